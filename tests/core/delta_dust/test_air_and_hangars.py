"""Air battles, and carriers."""

import pytest

from mechgym.core.delta_dust.terms import Arc
from tests.core.delta_dust.tabletop import (
    BLADE,
    BLUE,
    FIRE,
    GUN,
    HIT,
    MISS,
    NO_CRITICAL,
    RED,
    aboard,
    actors,
    aircraft,
    at,
    can_fire,
    choices,
    defense_met,
    field,
    fire,
    last_attack,
    lost,
    mecha,
    modifier_of,
    play_turn,
    stat,
    values,
    warship,
)
from tests.core.scripting import offered, play

DIVES = {"dive_to_attack", "dive_to_evade", "dive_for_speed"}
CRAFT = 1


def sky(blue, red):
    return field(blue, red, theatre="planet")


def presences(battle):
    return [unit["presence"] for unit in battle.stats()]


@pytest.mark.parametrize(
    ("kind", "altitude", "brackets"), [("kinetic", 1, 6), ("energy", 1, 6), ("electronic", 1, 3), ("kinetic", 0, 3)]
)
def test_unguided_range_penalties_double_against_an_air_target(kind, altitude, brackets):
    weapon = GUN | {"type": kind, "damage": 9, "attack_penalty": 1, "damage_penalty": 1}
    battle = fire(sky(mecha(10, weapon), aircraft(13, altitude)), 20, NO_CRITICAL)
    assert (last_attack(battle)["total"], lost(battle)) == (20 - brackets, 9 - brackets)


@pytest.mark.parametrize(("altitude", "arc", "damage"), [(0, Arc.UNDER, 2), (1, Arc.FORE, 5)])
def test_ground_fire_strikes_an_aircrafts_belly(altitude, arc, damage):
    battle = fire(sky(aircraft(10, altitude, GUN), aircraft(12, 3, reinforced={"under": 3})), HIT, NO_CRITICAL)
    assert (values(battle, "hit", "arc"), lost(battle)) == ([arc], damage)


@pytest.mark.parametrize(("weapon", "altitude"), [(BLADE, 1), (GUN | {"from_below": True}, 0)])
def test_melee_needs_the_same_altitude_and_a_mine_a_target_on_the_ground(weapon, altitude):
    results = [can_fire(sky(aircraft(10, 1, weapon), aircraft(10, level))) for level in (altitude, altitude + 1)]
    assert results == [True, False]


@pytest.mark.parametrize(("target", "levels", "bonus"), [(1, 1, 2), (1, 3, 6), (3, 3, 2), (4, 1, 0), (5, 1, 0)])
def test_a_dive_adds_to_attacks_up_to_twice_the_height_above_the_target(target, levels, bonus):
    battle = sky(aircraft(10, 4, GUN), aircraft(12, target, defenses=20))
    assert modifier_of(battle, orders={BLUE: ["dive_to_attack"] * levels + FIRE}) == bonus
    assert (stat(battle, BLUE, "altitude"), modifier_of(battle)) == (4 - levels, 0)


def test_hitting_the_deck_adds_to_the_defence_even_of_the_lower():
    assert defense_met(sky(aircraft(10, 5, GUN), aircraft(12, 3)), red=["dive_to_evade"] * 2) == 14


def test_a_dive_for_speed_adds_to_positioning():
    battle = play_turn(sky(aircraft(10, 3), mecha(20)), blue=["dive_for_speed"], until=("move", RED))
    assert stat(battle, BLUE, "positioning") == 28 + 2


def test_a_climb_is_of_one_level_and_takes_a_bracket():
    battle = sky(aircraft(10, 1, air_thrust=20), mecha(20))
    assert at(12) in choices(battle, "move")
    play_turn(battle, blue=["climb"], until=("move", BLUE))
    assert (stat(battle, BLUE, "altitude"), offered(battle) & {at(11), at(12)}) == (2, {at(11)})


@pytest.mark.parametrize(
    ("altitude", "speed", "ways"),
    [(0, 10, {"climb"}), (1, 0, {"climb"}), (1, 10, {"climb", *DIVES}), (5, 0, DIVES)],
)
def test_altitude_runs_up_to_5_and_only_what_has_speed_lands(altitude, speed, ways):
    assert offered(sky(aircraft(10, altitude, speed=speed), mecha(20))) == {"level", *ways}


def test_a_unit_does_not_dive_and_then_climb():
    battle = sky(aircraft(10, 3), mecha(20))
    play(battle, "dive_to_evade")
    assert offered(battle) == {"level", *DIVES}


@pytest.mark.parametrize(("catapults", "launched"), [(1, [1]), (2, [1, 2]), (5, [1, 2, 3])])
def test_an_action_launches_a_craft_from_each_catapult_after_the_move(catapults, launched):
    battle = field([warship(10, hangar=6, catapults=catapults), *[aboard()] * 3], mecha(20))
    play_turn(battle, blue=[at(11), "launch"])
    assert actors(battle, "launched") == launched
    assert {stat(battle, craft, "hex") for craft in launched} == {at(11)}
    assert actors(battle, "declared") == [4, 0]


def test_a_launched_craft_has_its_carriers_positioning_for_that_turn():
    battle = field([warship(10, hangar=2), aboard()], mecha(12, GUN | {"attack": -6}))
    play_turn(battle, 2, 9, blue=["launch"], orders={2: ["parry", "actions_2", *FIRE, CRAFT]})
    assert last_attack(battle)["total"] == 9 - 6 - 1


@pytest.mark.parametrize(("kind", "space"), [("light_mecha", 1), ("medium_mecha", 2), ("heavy_mecha", 3)])
def test_a_mecha_needs_hangar_space_by_its_weight(kind, space):
    forces = ([warship(10, hangar=2 + room), mecha(10, kind=kind), aboard()] for room in (space, space - 1))
    assert ["dock" in choices(field(blues, mecha(20)), "action", CRAFT) for blues in forces] == [True, False]


def test_a_docked_craft_is_out_of_reach_and_is_rearmed():
    battle = field([warship(10, hangar=2), mecha(11, GUN | {"ammo": 1})], mecha(14, GUN))
    play_turn(battle, MISS, orders={CRAFT: FIRE})
    assert not can_fire(battle, CRAFT)
    play_turn(battle, orders={CRAFT: [at(10), "dock"], 2: [*FIRE, CRAFT]})
    assert (presences(battle)[CRAFT], actors(battle, "lost_action")) == ("docked", [2])
    assert can_fire(play_turn(battle, blue=["launch"]), CRAFT)


def test_a_craft_misses_a_carrier_that_has_moved_off():
    battle = field([warship(10, hangar=2), mecha(10)], mecha(20), positioning=(13, 12, 11))
    play_turn(battle, blue=[at(9)], orders={CRAFT: ["dock"]})
    assert (presences(battle)[CRAFT], actors(battle, "lost_action")) == ("fielded", [CRAFT])


def test_docking_ends_a_crafts_turn_even_if_it_is_launched_again():
    battle = field([warship(10, hangar=4), mecha(10), aboard()], mecha(20), positioning=(12, 13, 11))
    carrier = ["parry", "actions_2", "launch", CRAFT]
    play_turn(battle, blue=carrier, orders={CRAFT: ["parry", "actions_3", "dock"]})
    assert (actors(battle, "docked"), actors(battle, "launched")) == ([CRAFT], [CRAFT])
    assert actors(battle, "declared").count(CRAFT) == 2


def test_a_carrier_takes_its_craft_with_it():
    battle = fire(field(mecha(10, GUN), [warship(12, hangar=2, durability=5), aboard()]), HIT)
    assert [unit["fate"] for unit in battle.stats()] == [None, "destroyed", "lost with carrier"]
    assert battle.returns == (1, -1)
