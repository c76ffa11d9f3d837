"""Charges (pp. 35-36)."""

import pytest

from mechgym.core.battletech.terms import Fate, Hazard, Mode, Strike
from tests.core.battletech.brawls import (
    HIT,
    MISS,
    declare_ram,
    falls,
    field,
    hexes_of,
    hits_on,
    piloting,
    play_on,
    preview,
    ram,
    rams,
)
from tests.core.battletech.duels import BLUE, CT, HOME, RED, RL, ahead, seen
from tests.core.battletech.manoeuvres import CHEST, FAIL, PASS, beside, lane, solo, tumble
from tests.core.battletech.tabletop import offered, play, question, script, two

START, TARGET, BEHIND = ahead(2), ahead(3), ahead(4)
LASER = {"center_torso": ["Medium Laser"]}


def run_up(tabletop, blue=None, red=None, **settings):
    """Blue can just walk into red, after two hexes."""
    return field(tabletop, {"walk": 3} | (blue or {}), red, distance=3, **settings)


def test_p36_example_a_jagermech_charges_five_hexes_at_45_tons(tabletop):
    battle, _, _ = field(tabletop, {"tons": 65, "walk": 4}, {"tons": 45, "armor": 40}, distance=6)
    assert rams(battle) == {"run_n"}
    ram(battle, "run_n", HIT, *[two(6), two(8)] * 4, PASS, PASS, PASS)
    assert (seen(battle, "struck", "needed"), hits_on(battle, RED), hits_on(battle, BLUE)) == ([7], [5] * 6 + [3], [5])


def test_a_charge_that_hits_takes_the_hex_and_both_roll_at_two(tabletop):
    battle, _, _ = run_up(tabletop, red={"facing": "N"})
    ram(battle, "walk_n", HIT)
    assert (hexes_of(battle), seen(battle, "hit", "rear")) == ([TARGET, BEHIND], [True, True, False])
    assert (piloting(battle, RED), piloting(battle, BLUE)) == ([(Hazard.DISPLACED, 7)], [(Hazard.BATTERED, 7)])


@pytest.mark.parametrize(
    ("blue", "red", "ground", "needed"),
    [
        ({"piloting": 3}, {"piloting": 2}, 0, 3 + 1 + 1),
        ({"piloting": 5}, {"piloting": 7}, 0, 5 + 1 - 2),
        ({"walk": 5}, {}, "woods:2", 5 + 1 + 2),
        ({"left_leg": ["AES"] * 2, "right_leg": ["AES"] * 2}, {}, 0, 5 + 1 - 1),
    ],
)
def test_what_a_walking_charge_needs(tabletop, blue, red, ground, needed):
    battle, _, _ = run_up(tabletop, blue, red, hexes={TARGET: ground})
    ram(battle, "walk_n", HIT)
    assert seen(battle, "struck", "needed") == [needed]


@pytest.mark.parametrize(
    ("walk", "ground", "ways"),
    [
        (1, 0, set()),
        (2, 0, {"run_n"}),
        (3, 0, {"walk_n", "run_n"}),
        (3, "woods:1", {"run_n"}),
        (4, 1, {"walk_n", "run_n"}),
        (4, -1, {"walk_n", "run_n"}),
        (6, 2, set()),
        (5, "water:1", {"walk_n"}),
    ],
)
def test_a_charge_needs_the_mp_and_the_right_to_enter_a_hex_within_one_level(tabletop, walk, ground, ways):
    battle, _, _ = run_up(tabletop, {"walk": walk}, hexes=lane(0, 0, 0, ground))
    assert rams(battle) == ways


def test_misconception_a_charge_may_walk_and_may_go_round_a_corner(tabletop):
    corner = beside(START, "NE", "NE")
    battle, _, _ = field(tabletop, {"walk": 5}, {"hex": corner})
    ram(battle, "walk_ne", HIT)
    assert (hits_on(battle, RED), hexes_of(battle)) == ([5, 5, 5], [corner, beside(corner, "NE")])


@pytest.mark.parametrize(
    ("moved", "state", "can_charge"),
    [(False, None, False), (False, "shut_down", True), (False, "unconscious", True), (True, "prone", False)],
)
def test_a_target_must_be_standing_and_must_have_moved_unless_it_cannot(tabletop, moved, state, can_charge):
    def prepare(battle, _):
        red = battle.state.mechs[3]
        red.turn.moved = moved
        if state:
            setattr(red, state, True)

    battle, _ = solo(tabletop, prepare=prepare, foes=[TARGET], walk=3)
    assert (3 in offered(battle)) == can_charge


def test_a_mech_is_charged_by_one_at_most_and_not_while_it_is_charging(tabletop):
    blues = [tabletop.mech(HOME, "N", walk=3), tabletop.mech(ahead(5), "S", walk=3)]
    reds = [tabletop.mech(TARGET, "S", walk=1), tabletop.mech(beside(START, "SE"), "NW", walk=1)]
    battle = tabletop.battle(blues, reds, first=1)
    play(battle, 2, TARGET, "stand_still", 0, 2, "walk_n")
    assert (battle.acting_unit, 0 in offered(battle)) == (3, False)
    play(battle, beside(START, "SE"), "stand_still")
    assert (battle.acting_unit, 2 in offered(battle)) == (1, False)


def test_a_charger_waits_next_to_its_target_and_may_be_struck_but_not_pushed(tabletop):
    battle, _, _ = run_up(tabletop, LASER)
    declare_ram(battle, "walk_n")
    assert (question(battle), battle.acting_unit, hexes_of(battle)) == ("blow_target", RED, [START, TARGET])
    play(battle, BLUE)
    assert {"kick_left", "push"} & offered(battle) == {"kick_left"}


@pytest.mark.parametrize("faller", [BLUE, RED])
def test_no_charge_is_made_once_either_has_fallen_in_the_weapon_phase(tabletop, faller):
    battle, _, _ = run_up(tabletop, red=LASER)
    ram(battle, "walk_n", FAIL, until="target")
    battle.state.mechs[faller].phase.rolls_due = 1
    play_on(battle)
    assert (falls(battle, faller), seen(battle, "struck", "roll"), hexes_of(battle)) == ([(0, 5)], [], [START, TARGET])


def test_hexes_before_a_fall_add_no_damage(tabletop):
    battle, _, _ = field(tabletop, {"walk": 8}, distance=5, hexes=lane(0, 0, "rubble:1", 0, 0, 0, 0))
    script(battle, FAIL, *tumble(), PASS)
    play(battle, START, "walk_n", "stand_walking")
    ram(battle, "walk_n", HIT)
    assert hits_on(battle, RED) == [5, 5]


def test_hexes_count_from_the_last_change_of_direction(tabletop):
    """With red at hand, it backs two hexes to get a run of two."""
    battle, _, _ = field(tabletop, {"walk": 5, "hex": START}, distance=3, hexes=lane(0, 0, 0, 0, 0))
    ram(battle, "walk_n", HIT)
    assert hits_on(battle, RED) == [5, 5]


def test_a_charge_that_misses_goes_on_to_the_left_or_the_right(tabletop):
    battle, _, _ = run_up(tabletop)
    ram(battle, "walk_n", MISS, until="swerve")
    assert (battle.to_move, offered(battle)) == (BLUE, {beside(START, "NW"), beside(START, "NE")})
    play(battle, beside(START, "NE"))
    assert (hexes_of(battle), seen(battle, "piloting_roll", "roll")) == ([beside(START, "NE"), TARGET], [])


@pytest.mark.parametrize(("cliffs", "end"), [(["NW"], beside(START, "NE")), (["NW", "NE"], START)])
def test_a_charge_that_misses_keeps_out_of_prohibited_hexes(tabletop, cliffs, end):
    battle, _, _ = run_up(tabletop, hexes={beside(START, way): 3 for way in cliffs})
    ram(battle, "walk_n", MISS)
    assert hexes_of(battle) == [end, TARGET]


def test_against_a_cliff_nobody_moves_but_all_else_happens(tabletop):
    battle, _, _ = run_up(tabletop, hexes={BEHIND: 3})
    ram(battle, "walk_n", HIT)
    assert (hexes_of(battle), hits_on(battle, RED), hits_on(battle, BLUE)) == ([START, TARGET], [5, 5], [5])
    assert piloting(battle, RED) == piloting(battle, BLUE) == [(Hazard.BATTERED, 7)]


def test_a_target_that_is_destroyed_displaces_nobody(tabletop):
    battle, _, red = run_up(tabletop, red={"armor": 1}, others=[{"hex": BEHIND}])
    red.sections[CT].structure = 1
    ram(battle, "walk_n", HIT)
    assert (red.fate, hexes_of(battle)[::2], piloting(battle, 2)) == (Fate.CENTER_TORSO, [TARGET, BEHIND], [])


def test_water_covers_a_wading_mechs_legs_from_a_charge(tabletop):
    battle, _, _ = run_up(tabletop, {"walk": 5}, hexes=lane(0, 0, 0, "water:1", 0))
    ram(battle, "walk_n", HIT, two(5), CHEST)
    assert (seen(battle, "struck", "needed"), seen(battle, "hit_cover", "location")) == ([5 + 1 + 1], [RL])
    assert hits_on(battle, RED) == [5]


@pytest.mark.parametrize("depth", [1, 2])
def test_a_charge_from_under_water_meets_no_cover_and_does_half(tabletop, depth):
    hexes = lane("water:2", "water:2", f"water:{depth}", f"water:{depth}")
    battle, _, _ = field(tabletop, {"walk": 8, "tons": 100}, distance=2, hexes=hexes)
    ram(battle, "walk_n", PASS, HIT)
    assert (seen(battle, "struck", "needed"), hits_on(battle, RED), hits_on(battle, BLUE)) == ([6], [5], [2])


def test_misconception_umus_charge_and_do_not_leap(tabletop):
    battle, blue, _ = run_up(tabletop, {"walk": 1, "left_torso": ["UMU"] * 3}, hexes=lane(*["water:2"] * 5))
    declare_ram(battle, "jump_n", HIT)
    assert (blue.turn.mode, blue.aloft) == (Mode.JUMP, False)
    play_on(battle)
    assert (seen(battle, "struck", "needed", "strike"), hits_on(battle, RED)) == ([(5 + 3, Strike.CHARGE)], [5])


def test_the_preview_of_a_charge(tabletop):
    """It hits on 26 throws in 36, for 10. The roll at 7 then fails on 15, and the fall is for 5."""
    battle, _, _ = run_up(tabletop)
    play(battle, RED)
    assert preview(battle, "walk_n", "ram_chance") == pytest.approx(26 / 36)
    assert 40 * preview(battle, "walk_n", "damage_dealt") == pytest.approx(26 / 36 * (10 + 15 / 36 * 5))
