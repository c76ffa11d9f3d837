"""Skidding, and its collisions (pp. 35, 68-71)."""

import pytest

from mechgym.core.agenda import push
from mechgym.core.battletech.fire.to_hit import gunner_number, posture_modifier
from mechgym.core.battletech.melee.blows import blow_number
from mechgym.core.battletech.movement.passages import skid_modifier
from mechgym.core.battletech.terms import Fate, Hazard, Mode, Step
from mechgym.core.battletech.urban.skids import begin_skid
from mechgym.core.hexes import Facing
from tests.core.battletech.brawls import (
    HIT,
    MISS,
    SEVENS,
    declare_ram,
    falls,
    field,
    hits_on,
    piloting,
    play_on,
)
from tests.core.battletech.duels import BLUE, CT, HOME, LL, RED, RL, ahead, seen
from tests.core.battletech.manoeuvres import CHEST, FAIL, PASS, beside, label_of, lane, solo, tumble
from tests.core.battletech.tabletop import play, question, script, two
from tests.core.battletech.townscape import (
    HEAVY,
    PAVED,
    SINGLE,
    building,
    cf_of,
    collapsed,
    go,
    spot_of,
)
from tests.core.scripting import resume_with

FOE, SECOND_FOE = 3, 4
SLIP = [FAIL, *tumble(0)]

C = beside(HOME, "N", "N")
E = beside(C, "NE", "NE")
G = beside(E, "N", "N")
H = beside(G, "NE")
ROW_1 = [beside(E, *["NE"] * steps) for steps in (1, 2)]
ROW_2 = [beside(G, *["N"] * steps) for steps in (1, 2, 3, 4)]
STREET = lane(PAVED, PAVED, PAVED) | dict.fromkeys((beside(C, "NE"), E, beside(E, "N"), G, *ROW_2), PAVED) | {H: 0}


def phoenix_hawk(tabletop, *rolls, first="woods:1", foes=()):
    """It runs along the street of the first diagram."""
    hexes = STREET | {ROW_1[0]: first, ROW_1[1]: building(height=3)}
    battle, mech = solo(tabletop, hexes, foes=foes, tons=45, walk=7, armor=30)
    for foe in range(FOE, battle.state.unit_count):
        battle.state.mechs[foe].piloting = 4
    go(battle, H, "run_ne", *rolls)
    return battle, mech


def skidding(tabletop, *grounds, hexes=8, rolls=(), foes=(), prepare=None, home=PAVED, **build):
    """A 'Mech that has run so many hexes skids north from HOME, over these grounds and then pavement."""
    ground = lane(home, *grounds, *[PAVED] * (11 - len(grounds)))
    battle, mech = solo(tabletop, ground, prepare, foes=foes, **{"walk": 1, "armor": 30} | build)
    mech.turn.mode, mech.turn.hexes_moved, mech.turn.heading = Mode.RUN, hexes, Facing.N
    script(battle, *tumble(0), *rolls, SEVENS)
    battle.state.decision.count = 0
    push(battle.state, Step.MOVE, BLUE)
    begin_skid(battle.state, BLUE, 0)
    resume_with(battle, Step.TAKE_EFFECT, RED)
    return battle, mech


def trail(battle):
    return [label_of(hex) for hex in seen(battle, "skidded", "hex")]


def have_moved(battle, _):
    for foe in range(FOE, battle.state.unit_count):
        battle.state.mechs[foe].phase.selected = battle.state.mechs[foe].turn.moved = True


def test_skid_modifiers_table():
    rows = {(0, 2): -1, (3, 4): 0, (5, 7): 1, (8, 10): 2, (11, 17): 4, (18, 24): 5, (25, 40): 6}
    assert all(skid_modifier(hexes) == modifier for ends, modifier in rows.items() for hexes in ends)


def test_example_of_a_run_that_rolls_after_each_turn(tabletop):
    battle, _ = phoenix_hawk(tabletop, two(10), two(5), two(6))
    assert (piloting(battle, BLUE), spot_of(battle)) == ([(Hazard.SKIDDING, needed) for needed in (4, 5, 6)], (H, 0))


@pytest.mark.parametrize(
    ("ground", "hex", "manner"), [(PAVED, beside(C, "NE"), "walk_ne"), (PAVED, C, "run_ne"), (0, E, "run_ne")]
)
def test_no_roll_for_a_walk_a_last_turn_or_a_turn_off_the_pavement(tabletop, ground, hex, manner):
    battle, _ = solo(tabletop, STREET | {C: ground}, walk=2 if hex == C else 4)
    go(battle, hex, manner)
    assert (spot_of(battle), piloting(battle, BLUE)) == ((hex, 0), [])


def test_example_of_a_skid_into_woods(tabletop):
    battle, mech = phoenix_hawk(tabletop, PASS, two(4), *tumble(0))
    assert (trail(battle), spot_of(battle), hits_on(battle, BLUE)) == (ROW_1[:1], (ROW_1[0], 0), [5, 3])
    assert mech.prone
    assert battle.acting_unit != BLUE


def test_example_of_a_skid_that_reaches_the_building(tabletop):
    battle, _ = phoenix_hawk(tabletop, PASS, *SLIP, first=0)
    assert (spot_of(battle), hits_on(battle, BLUE), cf_of(battle, ROW_1[1])) == ((ROW_1[1], 0), [5, 5, 1, 4], 40 - 18)


def test_example_of_a_collision(tabletop):
    rolls = [PASS, PASS, two(5), *tumble(2), two(11), two(3), 1, 1, 1, 6, 6, 6, CHEST]
    battle, _ = phoenix_hawk(tabletop, *rolls, foes=ROW_2[:2])
    assert seen(battle, "struck", "needed") == [11]
    assert seen(battle, "hit", "location", "damage", unit=FOE)[:6] == [(RL, 5)] * 3 + [(LL, 5)] * 2 + [(LL, 2)]
    assert hits_on(battle, BLUE) == [5, 3, 5]
    assert [spot_of(battle, unit)[0] for unit in (BLUE, FOE, SECOND_FOE)] == ROW_2[:3]
    assert piloting(battle, FOE)[:2] == [(Hazard.DODGING, 4), (Hazard.DISPLACED, 4 + 2 + 1)]
    assert piloting(battle, SECOND_FOE) == [(Hazard.DOMINO, 4)]
    play_on(battle)
    assert seen(battle, "moved", "mode", unit=FOE) == []


def test_example_of_a_skid_over_a_cliff(tabletop):
    corner = ahead(3)
    hexes = lane(*[(4, PAVED)] * 4, 0) | {beside(corner, "NE"): (4, PAVED)}
    battle, _ = solo(tabletop, hexes, tons=55, piloting=4, armor=40)
    go(battle, beside(corner, "NE"), "run_ne", *SLIP)
    assert (piloting(battle, BLUE), spot_of(battle)) == ([(Hazard.SKIDDING, 4)], (ahead(4), 0))
    assert (falls(battle, BLUE), sum(hits_on(battle, BLUE))) == ([(0, 6), (4, 30)], 36)


@pytest.mark.parametrize(("hexes", "length"), [(0, 0), (1, 1), (5, 3), (6, 3)])
def test_a_skid_is_half_the_hexes_run_and_each_does_half_a_fall(tabletop, hexes, length):
    battle, _ = skidding(tabletop, hexes=hexes)
    assert (spot_of(battle), sum(hits_on(battle, BLUE))) == ((ahead(length), 0), 5 + 3 * length)


@pytest.mark.parametrize(("fourth", "length"), [(0, 5), ("woods:2", 4)])
def test_example_of_terrain_that_shortens_a_skid(tabletop, fourth, length):
    battle, _ = skidding(tabletop, 0, 0, "woods:1", fourth, hexes=12)
    assert (spot_of(battle), sum(hits_on(battle, BLUE))) == ((ahead(length), 0), 5 + 3 * length)


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_water_ends_a_skid_with_no_more_damage(tabletop, depth):
    battle, _ = skidding(tabletop, f"water:{depth}")
    assert (spot_of(battle), hits_on(battle, BLUE), len(falls(battle, BLUE))) == ((ahead(1), 0), [5, 3], 1)


def test_a_skid_goes_down_one_level_and_crashes_into_a_rise(tabletop):
    battle, _ = skidding(tabletop, -1, 0)
    assert (spot_of(battle), hits_on(battle, BLUE)) == ((ahead(1), 0), [5, 3, 3])


def test_a_skid_off_the_board_destroys_the_mech(tabletop):
    _, mech = skidding(tabletop, hexes=24)
    assert mech.fate == Fate.OFF_BOARD


def test_a_skid_over_a_cliff_may_land_on_a_mech(tabletop):
    battle, _ = skidding(tabletop, -3, foes=[ahead(1)])
    assert (seen(battle, "fell_onto", "needed"), hits_on(battle, FOE)[:2]) == ([7], [5, 5])


def test_a_roof_that_cannot_bear_a_skidding_mech_comes_down_with_it(tabletop):
    battle, _ = skidding(tabletop, (-2, building()))
    assert (collapsed(battle), spot_of(battle), falls(battle, BLUE)) == ([ahead(1)], (ahead(1), 0), [(0, 5), (2, 15)])


def test_example_of_a_skid_through_a_building(tabletop):
    battle, _ = skidding(tabletop, 0, building(cf=30), hexes=12, armor=40)
    fall_and_two_hexes, wall, two_levels, two_more_hexes = [5, 5, 1], [3], [5, 1], [5, 1]
    assert hits_on(battle, BLUE) == fall_and_two_hexes + wall + two_levels + two_more_hexes
    assert (collapsed(battle), spot_of(battle)) == ([ahead(2)], (ahead(4), 0))


def test_a_basement_ends_a_skid(tabletop):
    battle, _ = skidding(tabletop, building(HEAVY, cf=45, basement=SINGLE), hexes=6)
    assert (falls(battle, BLUE), spot_of(battle)) == ([(0, 5), (1, 10)], (ahead(1), 0))
    assert cf_of(battle, ahead(1)) == 45 - 5 - 30


def test_a_mech_that_wrecks_a_building_from_an_upper_floor_falls_there(tabletop):
    battle, _ = skidding(tabletop, (-2, building(height=3)), hexes=12)
    assert (spot_of(battle), falls(battle, BLUE)) == ((ahead(1), 0), [(0, 5), (2, 15)])


def test_a_skid_goes_on_through_a_mech_that_it_misses(tabletop):
    battle, _ = skidding(tabletop, foes=[ahead(1)], rolls=[CHEST, CHEST, MISS])
    assert (spot_of(battle), spot_of(battle, FOE)) == ((ahead(4), 0), (ahead(1), 0))
    assert (hits_on(battle, BLUE), hits_on(battle, FOE)) == ([5, 3, 5, 4], [])


def test_a_skid_that_ends_on_a_mech_that_it_missed_displaces_it(tabletop):
    battle, _ = skidding(tabletop, hexes=2, foes=[ahead(1)], rolls=[CHEST, CHEST, MISS])
    assert (spot_of(battle), spot_of(battle, FOE)) == ((ahead(1), 0), (ahead(2), 0))


def test_a_mech_that_has_moved_cannot_dodge(tabletop):
    battle, _ = skidding(tabletop, hexes=2, foes=[ahead(1)], prepare=have_moved, rolls=[CHEST, CHEST, HIT])
    assert (piloting(battle, FOE), hits_on(battle, FOE)) == ([(Hazard.DISPLACED, 7)], [5, 5])


def test_a_mech_that_dodges_moves_at_once_and_not_again(tabletop):
    battle, _ = skidding(tabletop, hexes=2, foes=[ahead(1)], rolls=[CHEST, CHEST, HIT, PASS])
    assert (question(battle), battle.acting_unit) == ("destination", FOE)
    play(battle, ahead(2))
    play_on(battle)
    assert (spot_of(battle), spot_of(battle, FOE), hits_on(battle, FOE)) == ((ahead(1), 0), (ahead(2), 0), [])
    assert len(seen(battle, "moved", "mode", unit=FOE)) == 1


def test_a_prone_target_is_struck_on_the_full_table(tabletop):
    def prepare(battle, mech):
        have_moved(battle, mech)
        battle.state.mechs[FOE].prone = True

    battle, _ = skidding(tabletop, hexes=2, foes=[ahead(1)], prepare=prepare, rolls=[CHEST, CHEST, HIT])
    assert (seen(battle, "struck", "needed"), seen(battle, "hit", "location", unit=FOE)) == ([9], [CT, CT])


def test_a_skid_goes_on_over_a_mech_that_it_destroys(tabletop):
    def prepare(battle, mech):
        have_moved(battle, mech)
        for section in battle.state.mechs[FOE].sections:
            section.armor, section.structure = 0, 1

    battle, _ = skidding(tabletop, foes=[ahead(1)], prepare=prepare, rolls=[CHEST, CHEST, HIT])
    assert battle.state.mechs[FOE].fate != Fate.ALIVE
    assert spot_of(battle) == (ahead(4), 0)


def test_a_mech_that_its_skid_destroys_collides_with_nothing(tabletop):
    def prepare(_, mech):
        mech.sections[CT].armor, mech.sections[CT].structure = 0, 1

    battle, mech = skidding(tabletop, foes=[ahead(1)], prepare=prepare)
    assert (mech.fate, seen(battle, "struck", "needed")) == (Fate.CENTER_TORSO, [])


def test_a_collision_indoors_wears_the_building_at_once(tabletop):
    hall = building(HEAVY)
    battle, _ = skidding(tabletop, hall, hexes=2, foes=[ahead(1)], prepare=have_moved, rolls=[CHEST, CHEST, HIT])
    assert (hits_on(battle, FOE), cf_of(battle, ahead(1))) == ([], 90 - 10 - 10)
    assert (spot_of(battle), spot_of(battle, FOE)) == ((ahead(1), 0), (ahead(2), 0))


def test_a_skid_adds_1_to_its_own_attacks_and_2_to_those_against_it(tabletop):
    battle, mech = skidding(tabletop, hexes=2)
    other = battle.state.mechs[RED]
    assert (gunner_number(mech, Mode.RUN, False), posture_modifier(mech, 3)) == (4 + 2 + 1, 1 + 2)
    assert blow_number(other, mech, Mode.STILL) == 5 - 2 + 2


@pytest.mark.parametrize(("ground", "end", "attacks"), [(PAVED, 4, [11]), (0, 3, [])])
def test_a_charger_that_is_shot_down_on_pavement_skids_into_its_target(tabletop, ground, end, attacks):
    red = {"right_torso": ["Medium Laser"] * 4, "sinks": 20, "gunnery": 0}
    battle, _, _ = field(tabletop, {"walk": 3, "armor": 40}, red, distance=4, hexes={ahead(3): ground})
    declare_ram(battle, "run_n")
    play_on(battle, "target")
    script(battle, *[CHEST] * 4, *SLIP, CHEST, CHEST, HIT, SEVENS)
    play(battle, BLUE)
    play_on(battle)
    assert (spot_of(battle), seen(battle, "struck", "needed")) == ((ahead(end), 0), attacks)
    assert sum(hits_on(battle, RED)) == 15 * len(attacks)
