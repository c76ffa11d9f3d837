"""Critical hits, harm to pilots, and ejection."""

import pytest

from tests.core.scripting import happened, offered
from tests.core.untitled_mech.gunnery import (
    HIT,
    RED,
    act,
    changed,
    dice,
    duel,
    fire,
    next_turn,
    on,
    roll_of,
    shots_left,
    sp,
    strike,
)
from tests.core.untitled_mech.tabletop import BLADE, GUN, conditions, state_of

COCKPIT, OTHER, WEAPON, PROPULSION, SENSORS, POWERPLANT = range(1, 7)
SHIELD_MOUNT, AMMO, COMMS, HYDRAULICS, LEAKAGE, ELECTRICAL = ([OTHER, face] for face in range(1, 7))
INNER_GUN = GUN | {"damage": 2, "mount": "internal", "in": "left arm"}
WRECKER = GUN | {"damage": 8}
NORTH = 1  # on the die for an ejection, which counts from the mech's front
DANGER = {"dangerous_ejections": True}


def critical(name, *rolls, damage=4, **keywords):
    battle = duel(GUN | {"damage": damage}, **keywords)
    fire(battle, HIT, on(battle, name, double=True), *rolls)
    return battle


def fate(battle):
    return battle.stats()[RED]["fate"]


def health(battle):
    return state_of(battle, RED).sheet.pilot.health


def pilot_lives(battle):
    return battle.stats()[RED]["pilot_alive"]


def test_a_double_that_does_not_penetrate_does_1_damage_and_no_more():
    assert sp(critical("core", foe={"armor": 4}))["core"] == 7


def test_a_result_that_the_location_cannot_suffer_is_rolled_again():
    battle = critical("left leg", COCKPIT, WEAPON, PROPULSION, SENSORS, POWERPLANT, *SHIELD_MOUNT, 2, 3, 4)
    assert [event.text for event in battle.events() if event.kind == "critical"] == [
        "Plain (R0) takes a critical hit in its left leg: hydraulics"
    ]


def test_a_double_on_an_exposed_weapon_is_a_plain_hit():
    assert sp(critical("weapon 1", damage=2, arms=[GUN | {"damage": 5}]))["weapon 1"] == 3


@pytest.mark.parametrize(
    ("design", "left"),
    [
        ({}, 7 - 4),
        ({"armor": 1, "cockpit": {"armor": 2}}, 7 - 1),
        ({"pilot": {"fortitude": 3, "talents": "iron_jaw"}}, 8 - 2),
        ({"armor": 3, "pilot": {"fortitude": 3, "talents": "iron_jaw"}}, 8 - 1),
        ({"pilot": {"talents": "physical_toughness"}}, 7 + 3 - 4),
    ],
)
def test_a_cockpit_hit_goes_to_the_pilot(design, left):
    battle = critical("core", COCKPIT, foe=design)
    assert (health(battle), sp(battle)["core"]) == (left, 8)


def test_a_mech_is_lost_with_its_pilot():
    battle = critical("core", COCKPIT, damage=7, foe={"cockpit": {"ejection": "seat"}})
    assert (fate(battle), pilot_lives(battle)) == ("pilot killed", False)


def test_all_its_mettle_points_let_a_pilot_survive():
    battle = critical("core", COCKPIT, damage=7, points=2)
    assert (fate(battle), health(battle), battle.stats()[RED]["mettle_points"]) == (None, 1, 0)


def test_a_weapon_hit_goes_to_one_weapon_at_random():
    battle = critical("left arm", WEAPON, 2, arms=[INNER_GUN | {"damage": 1}] * 2)
    next_turn(battle, RED)
    assert (sp(battle)["left arm"], {"weapon_1", "weapon_2"} & offered(battle)) == (5, {"weapon_1"})


def test_a_weapon_has_as_many_sp_as_its_damage():
    assert not happened(critical("left arm", WEAPON, damage=1, arms=[INNER_GUN]), "lost_weapon")


def test_a_propulsion_hit_destroys_what_lies_in_that_location():
    battle = critical("left leg", PROPULSION, foe={"propulsion": {"ma": 6, "in": ["left leg", "right leg"]}})
    assert (state_of(battle, RED).fitness.jets, sp(battle)["left leg"]) == (3, 1)


def test_a_shield_mount_hit_takes_the_shield_away():
    battle = critical("left arm", SHIELD_MOUNT, damage=3, foe={"shield": {"arm": "left arm", "armor": 2}})
    strike(battle, "left arm")
    assert sp(battle)["left arm"] == 5 - 1 - 3


@pytest.mark.parametrize(("face", "arm"), [(1, 0), (2, 4)])
def test_an_ammunition_hit_spoils_a_clip_or_on_a_1_destroys_the_location(face, arm):
    battle = critical("left arm", AMMO, face, damage=1, arms=[INNER_GUN])
    assert (sp(battle)["left arm"], shots_left(battle, unit=RED)) == (arm, 0)


def test_ammunition_that_explodes_in_the_core_is_the_end():
    assert fate(critical("core", AMMO, 1, arms=[INNER_GUN | {"in": "core"}])) == "exploded"


def test_a_comms_hit_silences_the_mech():
    assert state_of(critical("core", COMMS), RED).lost_comms


def test_a_hydraulics_hit_does_half_damage_and_stops_the_location():
    battle = critical("left arm", HYDRAULICS, at="1011", arms=[BLADE])
    next_turn(battle, RED)
    assert (sp(battle)["left arm"], "weapon_1" in offered(battle)) == (3, False)


@pytest.mark.parametrize(("total", "left"), [(12, 4), (11, 2)])
def test_a_leak_costs_1_sp_a_round_until_it_is_stopped_against_10_and_half_the_damage(total, left):
    battle = critical("core", LEAKAGE)
    next_turn(battle, RED)
    act(battle, "repair", dice(total))
    next_turn(battle, RED)
    next_turn(battle, RED)
    assert sp(battle)["core"] == left


def test_an_electrical_hit_costs_a_die_with_that_location_only():
    battle = critical("left arm", ELECTRICAL, arms=[INNER_GUN, GUN])
    next_turn(battle, RED)
    assert [roll_of(battle, weapon)[0] for weapon in ("weapon_1", "weapon_2")] == [4, 5]


@pytest.mark.parametrize(
    ("total", "powerplant", "outcome"),
    [
        (5, {}, (None, set())),
        (6, {}, (None, {"staggered"})),
        (8, {}, (None, {"staggered"})),
        (9, {}, ("shut down", set())),
        (10, {}, ("shut down", set())),
        (11, {}, ("exploded", set())),
        (10, {"hot": True}, ("exploded", set())),
        (6, {"source": "bioenergy"}, (None, set())),
    ],
)
def test_the_books_table_for_a_powerplant_hit(total, powerplant, outcome):
    lands = [NORTH] * (outcome[0] == "shut down")
    battle = critical("core", POWERPLANT, dice(total, 2), *lands, foe={"powerplant": powerplant})
    assert (fate(battle), conditions(battle, RED), sp(battle)["core"]) == (*outcome, 8 - 2)


def test_each_earlier_powerplant_hit_adds_1_and_it_staggers_for_the_damage_taken():
    battle = critical("core", POWERPLANT, dice(5, 2))
    fire(battle, HIT, on(battle, "core", double=True), POWERPLANT, dice(5, 2))
    first = "full_move" in offered(battle)
    assert [first] + [next_turn(battle, RED) or "full_move" in offered(battle) for _ in range(2)] == [
        False,
        False,
        True,
    ]


def test_a_hurt_pilot_makes_a_bioenergy_powerplant_hot():
    battle = critical("core", COCKPIT, foe={"powerplant": {"source": "bioenergy"}})
    fire(battle, HIT, on(battle, "core", double=True), POWERPLANT, dice(6, 2))
    assert conditions(battle, RED) == {"staggered"}


@pytest.mark.parametrize(("face", "hex"), [(1, "1010"), (4, "1018")])
def test_an_ejection_seat_throws_its_pilot_four_hexes_at_random(face, hex):
    battle = duel(WRECKER, foe={"cockpit": {"ejection": "seat"}})
    fire(battle, HIT, on(battle, "core"), face)
    assert any(event.kind == "ejected" and event.text.endswith(hex) for event in battle.events())


@pytest.mark.parametrize("points", [0, 1])
def test_with_no_ejection_system_only_mettle_saves_the_pilot(points):
    battle = duel(WRECKER, points=points)
    fire(battle, HIT, on(battle, "core"), *[NORTH] * points)
    assert pilot_lives(battle) == bool(points)


@pytest.mark.parametrize(
    ("cockpit", "total", "harm"),
    [
        ({"ejection": "seat"}, 15, 5),
        ({"ejection": "seat"}, 18, 4),
        ({"ejection": "escape_pod"}, 15, 4),
        ({"ejection": "maneuver_pod"}, 15, 3),
        ({"ejection": "vehicle_pod", "armor": 2}, 17, 1),
    ],
)
def test_a_dangerous_ejection_is_mettle_against_15_and_then_a_die_of_damage(cockpit, total, harm):
    battle = duel(WRECKER, foe={"cockpit": cockpit}, rules=DANGER)
    fire(battle, HIT, on(battle, "core"), dice(total, 3), 5, NORTH)
    assert (pilot_lives(battle), health(battle)) == (True, 7 - harm)


@pytest.mark.parametrize(
    ("cockpit", "name", "rolls", "pool"),
    [
        ({"ejection": "seat", "in": "head"}, "core", [], 5 + 2),
        ({"ejection": "seat", "in": "head"}, "head", [], 5 + 2 - 4),
        ({"ejection": "seat"}, "core", [POWERPLANT, 6, 6], 5 - 2),
        ({"in": "head"}, "core", [], 5 + 2 - 6),
    ],
)
def test_the_dice_of_a_dangerous_ejection_and_its_failure(cockpit, name, rolls, pool):
    battle = duel(WRECKER, foe={"cockpit": cockpit}, rules=DANGER)
    changed(battle, state_of(battle, RED).sheet.pilot, mettle=5)
    fire(battle, HIT, on(battle, name, double=bool(rolls)), *rolls, [2] * pool)
    assert (happened(battle, "tested")[-1]["total"], pilot_lives(battle)) == (2 * pool, False)
