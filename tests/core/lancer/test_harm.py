"""Damage, burn and heat, and both tables."""

import pytest

from tests.core.lancer.tabletop import (
    BLADE,
    BLUE,
    FAIL,
    GUN,
    HIT,
    MISS,
    ask_again,
    body,
    conditions,
    damage_to,
    field,
    give,
    harm_to,
    lancer,
    mech,
    own_next_turn,
    pass_turn,
    pilot_of,
    red,
    shoot,
    terrain_at,
    turn_to,
)
from tests.core.scripting import happened, offered, play, script


def hit_for(damage, *rolls, tags=(), statuses=(), **target):
    battle = field(mech("1010", GUN | {"damage": damage, "tags": list(tags)}), [mech("1015", **target), mech("2323")])
    give(battle, red(battle), *statuses)
    shoot(battle, HIT, *rolls)
    return battle


def resisting(stat, *harms):
    return [{"bonuses": [{"stat": stat, "to": list(harms)}]}]


def test_the_books_example_of_armour():
    battle = hit_for("12 kinetic", hp=15, armor=2)
    assert body(battle, red(battle)).hp == 5


def test_the_books_example_of_exposed_then_armour_then_resistance():
    battle = hit_for("5 energy", statuses=["exposed"], armor=2, systems=resisting("resistance", "energy"))
    assert damage_to(battle, red(battle)) == [4]


@pytest.mark.parametrize(
    ("damage", "given", "toll"),
    [
        ("2 kinetic", {"armor": 3}, []),
        ("5 kinetic", {"armor": 3, "tags": ["ap"]}, [(5, 0, 0)]),
        (
            "5 kinetic",
            {"armor": 3, "systems": resisting("resistance", "kinetic"), "tags": ["irreducible"]},
            [(5, 0, 0)],
        ),
        (["3 kinetic", "3 explosive"], {"armor": 2}, [(4, 0, 0)]),
        (["3 burn", "2 heat"], {"armor": 4, "statuses": ["exposed"]}, [(0, 3, 2)]),
        ("5 kinetic", {"systems": resisting("resistance", "kinetic") * 2}, [(3, 0, 0)]),
        ("5 kinetic", {"systems": resisting("resistance", "energy")}, [(5, 0, 0)]),
        ("4 heat", {"systems": resisting("resistance", "heat")}, [(0, 0, 2)]),
        (["2 kinetic", "4 burn"], {"systems": resisting("immunity", "burn")}, [(2, 0, 0)]),
        (
            "6 kinetic",
            {"armor": 2, "systems": resisting("resistance", "kinetic"), "statuses": ["shredded"]},
            [(6, 0, 0)],
        ),
        ("6 kinetic", {"armor": 4, "systems": [{"bonuses": ["armor 2"]}]}, [(2, 0, 0)]),
    ],
)
def test_what_gets_through(damage, given, toll):
    battle = hit_for(damage, **given)
    assert harm_to(battle, red(battle)) == toll


def test_the_books_example_of_burn():
    torch = GUN | {"damage": "2 burn"}
    battle = field(mech("1010", torch, torch), mech("1015", hp=30))
    target = body(battle, red(battle))
    play(battle, "barrage")
    shoot(battle, HIT)  # the second weapon is offered beside declining
    shoot(battle, HIT, weapon=2)
    turn_to(battle, red(battle))
    pass_turn(battle, 9)
    assert (target.hp, target.burn) == (22, 4)
    shoot(battle, HIT)
    assert (target.hp, target.burn) == (20, 6)
    turn_to(battle, red(battle))
    pass_turn(battle, 10)
    assert (target.hp, target.burn) == (20, 0)


def test_the_books_example_of_structure():
    battle = hit_for("20 kinetic", 6, hp=15, structure=3)
    assert (body(battle, red(battle)).structure, body(battle, red(battle)).hp) == (2, 10)


def worn(track, left, damage, *rolls, **target):
    """With so much structure or stress left before the hit."""
    battle = field(
        mech("1010", GUN | {"damage": damage}), [mech("1015", *target.pop("mounts", ()), **target), mech("2323")]
    )
    setattr(body(battle, red(battle)), track, left)
    shoot(battle, HIT, *rolls)
    return battle


@pytest.mark.parametrize(
    ("before", "rolls", "result"),
    [
        (4, [5], {"impaired"}),
        (4, [6], {"impaired"}),
        (3, [6, 5], {"impaired"}),
        (4, [1], {"stunned"}),
        (3, [1, 6, 10], {"stunned"}),
        (3, [6, 1, 9], None),
        (2, [1, 6, 6], None),
        (3, [1, 1], None),
        (1, [], None),
        (4, [3, 1], {"stunned"}),
    ],
    ids=[
        "glancing 5",
        "glancing 6",
        "lowest die",
        "direct at 3",
        "direct at 2, saved",
        "direct at 2",
        "direct at 1",
        "crushing",
        "last point",
        "trauma with nothing to lose",
    ],
)
def test_the_structure_table(before, rolls, result):
    battle = worn("structure", before, "10 kinetic", *rolls)
    assert (conditions(battle, red(battle)) if battle.stats()[red(battle)]["alive"] else None) == result


KNIFE, PLATES = BLADE | {"mount": "auxiliary"}, {"bonuses": ["hp 2"]}


@pytest.mark.parametrize("lowest", [2, 3, 4])
@pytest.mark.parametrize(("die", "choices"), [(3, {"gear_1", "gear_2"}), (4, {"gear_4", "gear_5"})])
def test_system_trauma_lets_its_owner_pick_a_mount_or_a_system(lowest, die, choices):
    battle = worn("structure", 4, "12 kinetic", lowest, die, mounts=[GUN, [GUN, KNIFE]], systems=[PLATES, {}])
    assert (battle.to_move, offered(battle)) == (1, choices)


def test_every_weapon_on_the_mount_is_lost():
    battle = worn("structure", 4, "10 kinetic", 2, 1, mounts=[GUN, [GUN, KNIFE]])
    play(battle, "gear_2")
    assert happened(battle, "lost_gear") == [{"gear": 1}, {"gear": 2}]
    turn_to(battle, red(battle))
    assert offered(battle) & {"weapon_1", "weapon_2"} == {"weapon_1"}


def test_with_no_mount_left_it_is_a_system_whose_bonus_goes_with_it():
    battle = worn("structure", 4, "12 kinetic", 2, 1, systems=[PLATES, {"tags": ["indestructible"]}])
    assert (happened(battle, "lost_gear"), body(battle, red(battle)).hp) == ([{"gear": 0}], 10)


def test_gear_with_no_uses_left_cannot_be_given_up():
    battle = field(mech("1010", GUN | {"tags": ["limited 1"]}, GUN), mech("1015", GUN | {"damage": "10 kinetic"}))
    shoot(battle, MISS)
    turn_to(battle, red(battle))
    shoot(battle, HIT, 2, 1, target=BLUE)
    assert happened(battle, "lost_gear") == [{"gear": 1}]


def test_one_hit_can_cost_two_points_of_structure():
    battle = worn("structure", 4, "23 kinetic", 6, 6, 6)
    assert (body(battle, red(battle)).structure, body(battle, red(battle)).hp) == (2, 7)


@pytest.mark.parametrize(
    ("heat", "rolls", "left", "stress"), [(6, [], 6, 4), (7, [6], 0, 3), (9, [6], 2, 3), (15, [6, 6, 6], 1, 2)]
)
def test_heat_over_the_cap_costs_stress_and_the_rest_carries_on(heat, rolls, left, stress):
    battle = worn("stress", 4, f"{heat} heat", *rolls)
    assert (body(battle, red(battle)).heat, body(battle, red(battle)).stress) == (left, stress)


@pytest.mark.parametrize(
    ("before", "rolls", "result", "turns"),
    [
        (4, [5], {"impaired"}, 0),
        (4, [2], {"exposed"}, 0),
        (3, [6, 4], {"exposed"}, 0),
        (4, [1], {"exposed"}, 0),
        (3, [1, 6, 10], {"exposed"}, 0),
        (3, [1, 6, 9, 4], {"exposed"}, 4),
        (2, [1, 6, 6], set(), 1),
        (3, [1, 1], set(), 1),
        (1, [6, 6, 6, 6], set(), 1),
    ],
    ids=[
        "shunt",
        "destabilised",
        "lowest die",
        "meltdown at 3",
        "at 2, passed",
        "at 2, failed",
        "at 1",
        "irreversible",
        "last point",
    ],
)
def test_the_overheating_table(before, rolls, result, turns):
    battle = worn("stress", before, "7 heat", *rolls)
    assert (conditions(battle, red(battle)), lancer(battle, red(battle)).meltdown) == (result, turns)


@pytest.mark.parametrize(("die", "turns"), [(10, 0), (9, 4)])
def test_a_full_action_and_a_check_avert_a_countdown(die, turns):
    battle = worn("stress", 3, "7 heat", 1, 6, FAIL, 4)
    turn_to(battle, red(battle))
    script(battle, die)
    play(battle, "avert_meltdown")
    assert lancer(battle, red(battle)).meltdown == turns


def test_a_meltdown_kills_the_pilot_and_bursts_for_4d6_halved_by_a_save():
    blues = [mech("1013", GUN | {"damage": "7 heat"}, hp=30), mech("1017", hp=30), mech("1018")]
    battle = field(blues, [mech("1015"), mech("2323")])
    body(battle, red(battle)).stress = 3
    turn_to(battle, BLUE)
    shoot(battle, HIT, 1, 1)
    turn_to(battle, red(battle))
    assert "avert_meltdown" not in offered(battle)
    pass_turn(battle, 6, 5, 3, 1, 9, 10)
    assert [damage_to(battle, unit) for unit in range(3)] == [[15], [8], []]
    assert [battle.stats()[unit]["presence"] for unit in (red(battle), pilot_of(battle, red(battle)))] == ["lost"] * 2
    assert terrain_at(battle, "1015").wreck == 0


@pytest.mark.parametrize("waits", [0, 1, 2])
def test_a_mech_self_destructs_at_the_end_of_whichever_of_its_next_three_turns_it_likes(waits):
    battle = field(mech("1010"), mech("2323"))
    play(battle, "self_destruct")
    own_next_turn(battle)
    for _ in range(waits):
        play(battle, "end_turn", "decline")
        turn_to(battle, BLUE)
    play(battle, "end_turn", *["confirm"] * (waits < 2))
    assert (battle.round, battle.returns) == (2 + waits, (-1, 1))


@pytest.mark.parametrize(("cap", "heat", "is_in"), [(6, 2, False), (6, 3, True), (7, 3, False), (7, 4, True)])
def test_the_danger_zone_begins_at_half_the_heat_cap(cap, heat, is_in):
    battle = field(mech("1010", GUN | {"tags": ["danger_zone"]}, heat_cap=cap), mech("1015"))
    body(battle, BLUE).heat = heat
    ask_again(battle)
    assert ("weapon_1" in offered(battle)) == is_in


def test_overshield_goes_first_and_does_not_stack():
    shield = {"actions": [{"cost": "free", "effects": ["overshield 5", "overshield 3"]}]}
    battle = field(mech("1010", systems=[shield]), mech("1015", GUN | {"damage": "7 kinetic"}))
    play(battle, "power_1")
    turn_to(battle, red(battle))
    shoot(battle, HIT, target=BLUE)
    assert (body(battle, BLUE).overshield, body(battle, BLUE).hp) == (0, 8)
