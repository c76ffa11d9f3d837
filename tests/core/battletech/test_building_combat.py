"""Attacks on buildings, on 'Mechs inside them, and within them (pp. 26, 35, 71-72, 96, 107)."""

import pytest

from mechgym.core.battletech.damage.blasts import blast_hex
from mechgym.core.battletech.damage.hit_location import Hit, roll_location
from mechgym.core.battletech.landscape.devastation import take_toll
from mechgym.core.battletech.melee.physical import can_strike
from mechgym.core.battletech.targets import ground_target
from mechgym.core.battletech.terms import Direction, Hazard, HitTable, Mode, Purpose, Step
from tests.core.battletech.brawls import (
    BEYOND,
    HIT,
    MISS,
    SEVENS,
    THERE,
    await_blow,
    field,
    hits_on,
    piloting,
    ram,
    rams,
    strike,
)
from tests.core.battletech.duels import BLUE, HOME, LL, LT, RED, RL, RT, ahead, alone, loaded, mounted, rolling, seen
from tests.core.battletech.firefights import NEVER, at, finish_turn, firefight, is_asked, moved, number, planned
from tests.core.battletech.manoeuvres import CHEST, jets, move
from tests.core.battletech.tabletop import offered, play, question, script, two
from tests.core.battletech.townscape import HEAVY, building, cf_of, index_of, lodge, spot_of
from tests.core.scripting import resume_with

LEG = two(5)


def fire(battle, target, *rolls):
    """Each of blue's weapons that can, and then to the end of the turn."""
    script(battle, *rolls, SEVENS)
    while battle.round == 1 and not battle.over:
        if question(battle) == "weapon_target" and target in offered(battle):
            play(battle, target)
        else:
            battle.step(battle.default_action())


def gunner(*slots):
    return {"hex": HOME, "right_torso": list(slots), "sinks": 30}


def shelling(tabletop, slots, distance, ground=None, red="0101"):
    return firefight(tabletop, [gunner(*slots)], [at(red)], {ahead(distance): ground or building()})


def wall_at(label):
    return ground_target(index_of(label), Purpose.DEMOLISH)


def test_a_building_is_an_immobile_target(tabletop):
    assert number(shelling(tabletop, ["Medium Laser"], 7), target=wall_at(ahead(7))) == 4 + 4 - 4


def test_missiles_from_afar_roll_to_hit_a_building_and_on_the_cluster_table(tabletop):
    battle = shelling(tabletop, loaded("SRM 6"), 7)
    fire(battle, ahead(7), two(4), two(2))
    assert cf_of(battle, ahead(7)) == 40 - 2 * 2


def test_from_the_next_hex_every_missile_hits_a_building(tabletop):
    battle = shelling(tabletop, loaded("LRM 20"), 1)
    fire(battle, THERE, MISS, MISS)
    assert (seen(battle, "fired", "roll"), cf_of(battle, THERE)) == ([0], 20)


def test_an_ultra_autocannon_that_cannot_miss_may_still_jam(tabletop):
    battle = shelling(tabletop, loaded("Ultra AC/5"), 1)
    assert is_asked(battle, "weapon_target")
    script(battle, MISS)
    play(battle, THERE, "rate_2")
    finish_turn(battle)
    assert (seen(battle, "jammed", "weapon"), cf_of(battle, THERE)) == ([0], 30)


def test_example_of_a_hunchback_in_a_building(tabletop):
    blue = gunner(*loaded("AC/10"), *mounted("Small Laser", "Large Laser")) | {"left_torso": loaded("LRM 15")}
    battle = firefight(tabletop, [blue], [at(ahead(3))], {ahead(3): building(cf=38)})
    battle.state.mechs[BLUE].gunnery = 0
    fire(battle, RED)  # on a 7, nine of fifteen missiles hit
    assert sorted(seen(battle, "sheltered", "points")) == [3, 4, 4, 4, 4]
    assert (sorted(hits_on(battle, RED)), cf_of(battle, ahead(3))) == ([1, 4, 6], 19)


@pytest.mark.parametrize(("distance", "cf"), [(1, 40 - 12), (2, 40)])
def test_a_miss_strikes_the_building_only_from_the_next_hex(tabletop, distance, cf):
    battle = shelling(tabletop, loaded("SRM 6"), distance, red=ahead(distance))
    fire(battle, RED, MISS)
    assert (hits_on(battle, RED), cf_of(battle, ahead(distance))) == ([], cf)


def test_a_mech_on_the_roof_has_no_shelter(tabletop):
    battle = shelling(tabletop, ["Medium Laser"], 3, building(HEAVY), red=ahead(3))
    lodge(battle, RED, ahead(3), 2)
    fire(battle, RED)
    assert (hits_on(battle, RED), cf_of(battle, ahead(3))) == ([5], 90)


@pytest.mark.parametrize(("location", "hits", "cf"), [(LEG, [], 35), (CHEST, [5], 40)])
def test_a_building_that_gives_partial_cover_takes_the_hits_to_the_legs(tabletop, location, hits, cf):
    battle = shelling(tabletop, ["Medium Laser"], 2, building(height=1), red=ahead(3))
    fire(battle, RED, HIT, location)
    assert (seen(battle, "fired", "needed"), hits_on(battle, RED), cf_of(battle, ahead(2))) == ([5], hits, cf)


@pytest.mark.parametrize("target", [RED, ahead(3)])
def test_each_inferno_does_2_to_a_building_and_gets_in_on_a_5_or_6(tabletop, target):
    battle = shelling(tabletop, [*mounted("SRM 4"), "Ammo SRM 4 Inferno"], 3, red=ahead(3))
    fire(battle, target, *[HIT] * (target == RED), two(12), 1, 4, 5, 6)
    assert (seen(battle, "heated", "heat"), cf_of(battle, ahead(3))) == ([4], 32)


def test_infernos_that_strike_cover_damage_its_building(tabletop):
    battle = shelling(tabletop, [*mounted("SRM 4"), "Ammo SRM 4 Inferno"], 2, building(height=1), red=ahead(3))
    fire(battle, RED, HIT, two(12), LEG, LEG, LEG, CHEST)
    assert (seen(battle, "heated", "heat"), cf_of(battle, ahead(2))) == ([2], 34)


def test_a_narc_pod_cannot_be_fired_into_a_building(tabletop):
    assert number(shelling(tabletop, loaded("Narc"), 3, red=ahead(3))) is NEVER


def test_an_area_effect_does_double_to_a_building_and_all_of_it_to_those_inside(tabletop):
    battle, _ = alone(tabletop, building(HEAVY))
    with rolling(battle, 1, CHEST, CHEST):
        blast_hex(battle.state, index_of(HOME), 10, index_of(HOME))
    take_toll(battle.state)
    assert (hits_on(battle, BLUE), cf_of(battle, HOME)) == ([5, 5], 70)


def indoors(tabletop, *spots, weapon=("Medium Laser",)):
    """Blue is on the ground floor of a building of five hexes and four levels, and red's 'Mechs in these spots."""
    hexes = {ahead(step): building(HEAVY, cf=60, height=4) for step in range(5)}
    reds = [at(f"01{row:02}", tons=20) for row in range(1, len(spots) + 1)]
    battle = firefight(tabletop, [gunner(*weapon)], reds, hexes)
    for unit, (label, storey) in enumerate(spots, RED):
        lodge(battle, unit, label, storey)
    return battle


def test_each_hex_and_level_of_one_building_adds_1_and_a_fourth_blocks_sight(tabletop):
    numbers = {(1, 0): 5, (0, 1): 5, (1, 1): 6, (3, 0): 7, (0, 3): 7, (1, 2): 7, (4, 0): NEVER, (2, 2): NEVER}
    battle = indoors(tabletop, *[(ahead(hexes), storey) for hexes, storey in numbers])
    assert [number(battle, target=unit) for unit in range(RED, RED + len(numbers))] == list(numbers.values())


def test_example_of_combat_within_a_building(tabletop):
    """The 'Mechs stand where the example's sums put them."""
    wolverine, warhammer, locust = 1, 2, 3
    battle = indoors(tabletop, (HOME, 4), (ahead(2), 1), (THERE, 1), weapon=loaded("Machine Gun"))
    assert is_asked(battle, "weapon_target")
    moved(battle, BLUE, Mode.RUN)
    moved(battle, warhammer, Mode.RUN, 5)
    assert number(battle, target=wolverine) is NEVER
    assert [planned(battle, target=unit).needed for unit in (warhammer, locust)] == [13, 8]
    fire(battle, locust, HIT)
    assert (hits_on(battle, locust), cf_of(battle, THERE)) == ([], 58)


@pytest.mark.parametrize(
    ("own", "theirs", "prone", "table"),
    [(0, 1, False, HitTable.BELOW), (2, 1, False, HitTable.PUNCH), (0, 1, True, HitTable.FULL)],
)
def test_a_shot_from_another_level_has_its_own_hit_table(tabletop, own, theirs, prone, table):
    battle = indoors(tabletop, (THERE, theirs))
    lodge(battle, BLUE, HOME, own)
    battle.state.mechs[RED].prone, battle.state.mechs[RED].facing = prone, 1
    assert (planned(battle).table, planned(battle).direction) == (table, Direction.FRONT)


def test_hits_from_below(tabletop):
    (battle, _), hit = alone(tabletop), Hit()
    hit.table = HitTable.BELOW
    with rolling(battle, 1, 2, 3, 4, 5, 6):
        assert [roll_location(battle.state, BLUE, hit)[0] for _ in range(6)] == [LL, LL, LT, RT, RL, RL]


@pytest.mark.parametrize(
    ("own_ground", "storey", "is_allowed"),
    [(0, 0, False), (building(), 0, False), (building(HEAVY), 1, False), (building(HEAVY), 0, True)],
)
def test_a_mech_indoors_is_struck_only_from_its_own_floor_of_its_own_building(tabletop, own_ground, storey, is_allowed):
    battle, _, _ = field(tabletop, hexes={HOME: own_ground, THERE: building(HEAVY)})
    lodge(battle, RED, THERE, storey)
    assert can_strike(battle.state, BLUE, RED) == is_allowed


def test_a_building_shelters_from_a_kick_within_it(tabletop):
    battle, _, _ = field(tabletop, hexes=dict.fromkeys((HOME, THERE), building()))
    strike(battle, "kick_left", HIT)
    assert (hits_on(battle, RED), cf_of(battle, THERE)) == ([6], 36)


@pytest.mark.parametrize(("option", "cf"), [("kick_left", 30), ("punch_both", 30), ("punch_right", 35)])
def test_a_blow_at_a_building_cannot_miss(tabletop, option, cf):
    battle, _, _ = field(tabletop, distance=9, hexes={THERE: building()}, assist=False)
    strike(battle, option, MISS, MISS, target=THERE)
    assert (set(seen(battle, "struck", "roll")), cf_of(battle, THERE)) == ({0}, cf)


def run_up(tabletop, hexes):
    """With 8 MP, to a heavy building."""
    battle, _, _ = field(tabletop, {"walk": 5}, distance=9, hexes={ahead(hexes + 1): building(HEAVY)}, assist=False)
    move(battle, ahead(hexes), "run_n")
    return battle


def test_a_charge_at_a_building_ends_inside_it_with_the_damage_of_a_failed_entry(tabletop):
    battle = run_up(tabletop, 4)
    strike(battle, "charge_building", target=ahead(5))
    assert (spot_of(battle), hits_on(battle, BLUE)) == ((ahead(5), 0), [5, 4])
    assert (cf_of(battle, ahead(5)), piloting(battle, BLUE)) == (90 - 20 - 5, [(Hazard.BATTERED, 7)])


def test_a_charge_at_a_building_needs_the_mp_to_enter_it(tabletop):
    battle = run_up(tabletop, 5)
    await_blow(battle)
    play(battle, ahead(6))
    assert "charge_building" not in offered(battle)


def test_a_charge_at_a_mech_indoors_is_absorbed_and_adds_3_to_the_entry(tabletop):
    battle, _, _ = field(tabletop, {"walk": 5}, distance=3, hexes={ahead(3): building(height=3)})
    ram(battle, "walk_n", HIT)
    assert (hits_on(battle, RED), cf_of(battle, ahead(3))) == ([1, 1], 40 - 8 - 5)
    assert piloting(battle, BLUE)[0] == (Hazard.BUILDING, 5 + 1 + 3)


def test_death_from_above_cannot_reach_a_mech_indoors(tabletop):
    battle, _, _ = field(tabletop, {"walk": 4} | jets(4), distance=3, hexes={ahead(3): building(height=1)})
    assert not any(manner.startswith("jump") for manner in rams(battle))


def test_death_from_above_onto_a_roof_that_cannot_bear_it(tabletop):
    blue, hexes = {"walk": 4, "armor": 30} | jets(4), {ahead(3): building(height=1)}
    battle, _, _ = field(tabletop, blue, {"tons": 20}, distance=3, hexes=hexes)
    lodge(battle, RED, ahead(3), 1)
    resume_with(battle, Step.MOVE, BLUE)
    ram(battle, "jump_n", HIT)
    assert (cf_of(battle, ahead(3)), spot_of(battle)) == (0, (ahead(3), 0))
    assert seen(battle, "fell", "levels", unit=BLUE) == [1]


@pytest.mark.parametrize(("red", "is_offered"), [(ahead(3), True), (BEYOND, False)])
def test_assist_offers_a_building_only_if_an_enemy_is_in_it(tabletop, red, is_offered):
    battle = firefight(tabletop, [gunner("Medium Laser")], [at(red)], {ahead(3): building()}, assist=True)
    assert is_asked(battle, "target")
    assert (ahead(3) in offered(battle)) == is_offered
