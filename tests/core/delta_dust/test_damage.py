"""Barriers, armour, the weapon tags that bear on them, components and critical hits."""

import pytest

from mechgym.core.delta_dust.terms import Critical
from tests.core.delta_dust.tabletop import (
    BLUE,
    FIRE,
    GUN,
    HIT,
    MISSILE,
    NO_CRITICAL,
    RED,
    choices,
    defense_met,
    duel,
    field,
    fire,
    last_attack,
    lost,
    mecha,
    play_turn,
    stat,
    values,
)
from tests.core.scripting import happened

CRITICAL = 16
GATLING = GUN | {"damage": 4, "assault": {"threshold": 2, "hits": 10}}
SWEEPER = GUN | {"damage": 2, "concentrate": {"threshold": 1, "gain": 1, "most": 10}}
TIERED = GUN | {"damage": [5, 6, 7]}
GLANCING, SOLID, SMASHING = 10, 14, 18
FITTED = {"equipment": {"pod": {"space": 10}, "core": {"space": 10, "mount": "internal"}}}


def struck(damage, tags=None, **target):
    """The durability that one hit takes, and whether a roll of 16 then makes it critical."""
    battle = fire(duel(GUN | {"damage": damage} | (tags or {}), **target), HIT, CRITICAL, [3])
    return lost(battle), bool(happened(battle, "critical"))


def test_the_books_example_of_shields_and_armour():
    assert struck(3, barrier=2, armor=3)[0] == 0
    assert struck(3, armor=5)[0] == 1


@pytest.mark.parametrize(
    ("armor", "result"),
    [(1, (2, True)), (3, (1, True)), (6, (1, True)), (7, (0, True)), (9, (0, True)), (10, (0, False))],
)
def test_a_hit_does_1_up_to_twice_its_damage_in_armour_and_may_be_critical_up_to_thrice(armor, result):
    assert struck(3, armor=armor) == result


def test_a_barrier_that_matches_the_damage_stops_it_and_any_critical_hit():
    assert (struck(3, barrier=3), struck(3, barrier=2)) == ((0, False), (1, True))


@pytest.mark.parametrize(("piercing", "damage"), [(1, 3), (3, 5), (5, 3), (8, 0), (20, 0)])
def test_armour_piercing_beyond_the_armour_overpenetrates_but_may_still_be_critical(piercing, damage):
    assert struck(5, {"armor_piercing": piercing}, armor=3) == (damage, True)


@pytest.mark.parametrize(
    ("tags", "damage"),
    [
        ({}, 20 - 5 - 3),
        ({"barrier_piercing": 2}, 20 - 3 - 3),
        ({"barrier_piercing": 9}, 20 - 0 - 3),
        ({"barrier_ignore": True}, 20 - 0 - 3),
        ({"barrier_weakness": 3}, 20 - 15 - 3),
        ({"pierce": 2}, 20 - 3 - 2),
        ({"pierce": 2, "barrier_weakness": 3, "barrier_piercing": 1, "armor_piercing": 1}, 20 - 7 - 1),
    ],
)
def test_the_tags_that_bear_on_barriers(tags, damage):
    assert struck(20, tags, barrier=5, armor=3)[0] == damage


@pytest.mark.parametrize(("value", "spaced", "damage"), [(6, True, 0), (6, False, 3), (5, True, 3)])
def test_a_spaced_barrier_that_matches_damage_and_piercing_stops_even_pierce(value, spaced, damage):
    assert struck(5, {"pierce": 2, "barrier_piercing": 1}, barrier={"value": value, "spaced": spaced})[0] == damage


@pytest.mark.parametrize(("focus", "barrier"), [("decline", 5), ("focus_fore", 8), ("focus_rear", 2), (0, 8), (1, 2)])
def test_a_dynamic_barrier_is_stronger_where_it_is_focused_and_weaker_elsewhere(focus, barrier):
    battle = field([mecha(10, GUN | {"damage": 20}), mecha(9)], mecha(12, barrier={"value": 5, "dynamic": True}))
    assert lost(fire(battle, HIT, NO_CRITICAL, orders={2: [focus]}), 2) == 20 - barrier


def test_the_books_example_of_after_armour_effect_among_the_tags():
    assert struck(8, {"after_armor": 4}, kind="warship", barrier=2, armor=3)[0] == 12


@pytest.mark.parametrize("kind", ["warship", "light_mecha"])
def test_the_books_example_of_after_armour_effect_for_warships(kind):
    assert struck(10, {"after_armor": 5}, kind=kind, barrier=2, armor=3)[0] == 25


def test_the_books_example_of_assault():
    battle = fire(duel(GATLING, armor=2), 17, *[CRITICAL, [3]] * 4)
    assert (last_attack(battle)["hits"], lost(battle), len(happened(battle, "critical"))) == (4, 8, 4)


def test_assault_stops_at_its_counter():
    assert last_attack(fire(duel(GUN | {"assault": {"threshold": 1, "hits": 3}}), 20))["hits"] == 3


@pytest.mark.parametrize(("margin", "damage"), [(0, 2), (5, 7), (10, 10)])
def test_the_books_example_of_concentrate(margin, damage):
    assert lost(fire(duel(SWEEPER), 10 + margin, NO_CRITICAL)) == damage


def test_concentrate_gains_for_each_whole_threshold():
    beam = SWEEPER | {"concentrate": {"threshold": 3, "gain": 2, "most": 10}}
    assert lost(fire(duel(beam), 18, NO_CRITICAL)) == 2 + 2 * 2


@pytest.mark.parametrize(("damage", "taken", "is_critical"), [(7, 6, False), (8, 14, True)])
def test_damage_above_vital_protection_is_doubled_and_more_often_critical(damage, taken, is_critical):
    battle = duel(GUN | {"damage": damage}, kind="warship", armor=1, vital_protection=6)
    fire(battle, HIT, CRITICAL - 4, [3])
    assert (lost(battle), bool(happened(battle, "critical"))) == (taken, is_critical)


@pytest.mark.parametrize(
    ("damage", "state"),
    [(4, "working"), (5, "disabled"), (9, "disabled"), (10, "destroyed"), (15, "destroyed"), (16, "trashed")],
)
def test_an_aimed_shot_costs_4_and_meets_the_barrier_but_no_armour(damage, state):
    battle = duel(GUN | {"damage": damage + 1}, barrier=1, armor=50, **FITTED)
    play_turn(battle, 14, blue=[*FIRE, "component_1"])
    assert (last_attack(battle)["total"], stat(battle, RED, "components")["pod"], lost(battle)) == (10, state, 0)


def test_only_an_external_component_can_be_aimed_at():
    assert choices(duel(**FITTED), "part", blue=FIRE) == {"decline", "component_1"}


def test_a_weapon_that_is_disabled_first_loses_its_attack():
    battle = play_turn(field(mecha(10, GUN), mecha(12, GUN)), 14, blue=[*FIRE, "component_1"], red=FIRE)
    assert (len(happened(battle, "lost_action", RED)), happened(battle, "attacked", RED)) == (1, [])


@pytest.mark.parametrize(
    ("hit", "roll", "effects"),
    [
        (GLANCING, 15, []),
        (GLANCING, 16, [Critical.SENSORS]),
        (SOLID, 15, []),
        (SOLID, 16, [Critical.DRIVE]),
        (SMASHING, 15, [Critical.DRIVE]),
        (SMASHING, 16, [Critical.DRIVE, Critical.DRIVE]),
    ],
)
def test_a_glance_hits_the_surface_and_a_smash_adds_a_vital_hit(hit, roll, effects):
    assert values(fire(duel(TIERED), hit, roll, [3, 3]), "critical", "effect") == effects


@pytest.mark.parametrize(("durability", "count"), [(10, 0), (9, 1)])
def test_a_unit_that_has_lost_more_than_half_is_2_easier_to_hit_critically(durability, count):
    battle = fire(duel(GUN | {"critical": 12}, durability=durability), HIT, 10, [3])
    assert len(happened(battle, "critical")) == count


def figures(battle):
    sheet = battle.state.units[RED].sheet
    keys = ("targeting", "radar", "optics", "speed", "air_thrust", "thrust", "armor", "jamming", "output", "barrier")
    return {key: getattr(sheet, key) for key in keys} | {"defenses": list(sheet.defenses), "wounds": sheet.pilot.wounds}


@pytest.mark.parametrize(
    ("hit", "faces", "changes"),
    [
        (GLANCING, (3, 4), {"targeting": -1, "radar": -1, "optics": -1}),
        (GLANCING, (5, 6), {"speed": 1, "thrust": 7}),
        (GLANCING, (7, 8), {"armor": 1}),
        (GLANCING, (9, 10), {"defenses": [4, 4, 2, 4], "jamming": 3}),
        (SOLID, (3, 4), {"speed": 2, "thrust": 5}),
        (SOLID, (5, 6), {"output": 2, "barrier": 1}),
        (SOLID, (7, 8), {"defenses": [3, 3, 3, 3]}),
        (SOLID, (9, 10), {"wounds": 3}),
    ],
)
def test_the_critical_effects(hit, faces, changes):
    for face in faces:
        battle = duel(TIERED, speed=3, armor=2, jamming=5, output=5, barrier=3)
        before = figures(battle)
        assert figures(fire(battle, hit, CRITICAL, [face], 2)) == before | changes


@pytest.mark.parametrize(("hit", "component", "damage"), [(GLANCING, 0, 5 - 1), (SOLID, 1, 6 - 1 - 2)])
def test_a_critical_hit_on_a_component_meets_armour_only_inside(hit, component, damage):
    battle = fire(duel(TIERED, barrier=1, armor=2, **FITTED), hit, CRITICAL, [1])
    assert [(event["component"], event["damage"]) for event in happened(battle, "component_hit")] == [
        (component, damage)
    ]


def test_a_pilot_in_shock_is_out_of_the_fight_but_a_warship_has_more_crew():
    fates = [
        stat(fire(duel(TIERED, kind=kind), SOLID, CRITICAL, [9], 20), RED, "fate") for kind in ("vehicle", "warship")
    ]
    assert fates == ["in shock", None]


def test_a_critical_effect_lasts():
    battle = fire(duel(MISSILE), HIT, CRITICAL, [9])
    assert (defense_met(battle), stat(battle, BLUE, "hits")) == (8, 1)
