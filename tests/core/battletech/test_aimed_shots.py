"""Aimed shots (p. 30) and the targeting computer (p. 114)."""

import pytest

from mechgym.core.battletech.terms import Mode, Part
from tests.core.battletech.duels import CT, HD, HOME, LA, LT, RL, ahead, cripple, seen
from tests.core.battletech.firefights import (
    answer,
    at,
    finish_turn,
    firefight,
    is_asked,
    moved,
    number,
    slots,
)
from tests.core.battletech.tabletop import offered, play, question, script, two

COMPUTER = {"left_torso": ["Targeting Computer"]}
BODY = {"aim_center_torso", "aim_left_torso", "aim_right_torso", "aim_left_arm", "aim_right_arm"}
LEGS = {"aim_left_leg", "aim_right_leg"}
CLUSTER = ("LB 10-X AC", "Ammo LB 10-X AC Cluster")
HAG = ("Clan HAG 20", "Clan Ammo HAG 20")


def firing(tabletop, items=("Medium Laser",), immobile=True, hexes=None, **build):
    """Blue has picked its target, which is at short range."""
    battle = firefight(tabletop, [at(HOME, *items, **{"gunnery": 7} | build)], [at(ahead(3))], hexes)
    assert is_asked(battle, "posture")
    battle.state.mechs[1].unconscious = immobile
    play(battle, "straight", 1)
    return battle


def aims(battle):
    return offered(battle) - {"decline"} if question(battle) == "aim" else set()


@pytest.mark.parametrize(
    ("items", "build", "immobile", "expected"),
    [
        (("Medium Laser",), {}, False, set()),
        (("Medium Laser",), {}, True, BODY | LEGS | {"aim_head"}),
        (("Medium Laser",), COMPUTER, False, BODY | LEGS),
        (("Medium Laser",), COMPUTER, True, BODY | LEGS),
        (("Medium Pulse Laser",), COMPUTER, False, set()),
        (("Machine Gun", "Ammo Machine Gun"), COMPUTER, False, set()),
        (("SRM 4", "Ammo SRM 4"), {}, True, set()),
        (("Streak SRM 2", "Ammo Streak SRM 2"), {}, True, set()),
        (CLUSTER, {}, True, set()),
        (HAG, COMPUTER, True, set()),
    ],
)
def test_what_may_be_aimed_and_where(tabletop, items, build, immobile, expected):
    assert aims(firing(tabletop, items, immobile, **build)) == expected


@pytest.mark.parametrize(("rate", "may_aim"), [("rate_1", True), ("rate_2", False)])
def test_a_burst_cannot_be_aimed(tabletop, rate, may_aim):
    battle = firing(tabletop, ("Ultra AC/5", "Ammo Ultra AC/5"))
    play(battle, rate)
    assert bool(aims(battle)) == may_aim


@pytest.mark.parametrize(
    ("weapon", "build", "immobile", "aim", "modifier"),
    [
        ("Medium Laser", {}, True, "aim_left_arm", -4),
        ("Medium Laser", {}, True, "aim_head", 3),
        ("Medium Laser", COMPUTER, False, "aim_left_arm", 3),
        ("Medium Laser", COMPUTER, True, "aim_left_arm", -5),
        ("Large Pulse Laser", COMPUTER, True, "aim_left_arm", -4 - 2),
        ("Large Pulse Laser", COMPUTER, True, "decline", -4 - 2 - 1),
    ],
)
def test_what_aiming_adds(tabletop, weapon, build, immobile, aim, modifier):
    battle = firing(tabletop, (weapon,), immobile, **build)
    play(battle, aim)
    finish_turn(battle)
    assert seen(battle, "fired", "needed") == [7 + modifier]


def test_aiming_adds_to_the_true_number_of_a_shot_that_always_misses_on_a_2(tabletop):
    battle = firing(tabletop, ("AC/10", "Ammo AC/10 Caseless"), gunnery=4)
    play(battle, "aim_head")
    finish_turn(battle)
    assert seen(battle, "fired", "needed") == [4 + 3]


@pytest.mark.parametrize(("roll", "struck"), [(5, LT), (6, HD), (7, HD), (8, HD), (9, LT)])
def test_a_hit_lands_where_it_was_aimed_on_a_6_7_or_8(tabletop, roll, struck):
    battle = firing(tabletop)
    script(battle, two(12), two(roll), two(8))
    play(battle, "aim_head")
    assert seen(battle, "hit", "location") == [struck]


def test_cover_hides_the_legs_adds_nothing_and_leg_hits_are_rolled_again(tabletop):
    battle = firing(tabletop, hexes={ahead(2): 1})
    assert aims(battle) == BODY | {"aim_head"}
    script(battle, two(12), two(2), two(5), two(9), two(10))
    play(battle, "aim_center_torso")
    assert (seen(battle, "fired", "needed"), seen(battle, "hit", "location")) == ([7 - 4], [LA])


def test_from_under_water_only_a_waders_legs_can_be_aimed_at(tabletop):
    lake = {HOME: "water:2", ahead(1): "water:2", ahead(2): "water:2", ahead(3): "water:1"}
    battle = firing(tabletop, ("Large Laser",), hexes=lake)
    assert aims(battle) == LEGS
    script(battle, two(12), two(2), two(7), two(5), two(2))
    play(battle, "aim_left_leg")
    assert seen(battle, "hit", "location") == [RL]


def test_the_head_can_be_aimed_at_once_the_computer_is_off(tabletop):
    battle = firefight(tabletop, [at(HOME, "Medium Laser", **COMPUTER)], [at(ahead(3))])
    answer(battle, "upkeep", "switch", "confirm")
    finish_turn(battle)
    assert is_asked(battle, "posture")
    battle.state.mechs[1].unconscious = True
    play(battle, "straight", 1)
    assert "aim_head" in aims(battle)


@pytest.mark.parametrize(
    ("items", "gain"),
    [
        (("Medium Laser",), 1),
        (("Medium Pulse Laser",), 1),
        (("AC/10", "Ammo AC/10"), 1),
        (("LB 10-X AC", "Ammo LB 10-X AC"), 1),
        (HAG, 1),
        (CLUSTER, 0),
        (("Silver Bullet Gauss Rifle", "Ammo Silver Bullet Gauss Rifle"), 0),
        (("Flamer",), 0),
        (("Machine Gun", "Ammo Machine Gun"), 0),
        (("SRM 4", "Ammo SRM 4"), 0),
    ],
)
def test_which_weapons_a_computer_helps_until_it_is_hit(tabletop, items, gain):
    battle = firefight(tabletop, [at(HOME, *items, **COMPUTER)], [at(ahead(3))])
    aided = number(battle)
    cripple(battle.state.mechs[0], LT, Part.GEAR)
    assert number(battle) - aided == gain


def test_p31_example_six_weapons_and_a_targeting_computer(tabletop):
    """The target is 13 hexes off, behind cover, and the Clan weapons have the ranges that the example needs."""
    build = {
        "left_arm": slots("Clan Ultra AC/10", "Clan Ammo Ultra AC/10"),
        "right_arm": slots("Clan LB 5-X AC", "Clan Ammo LB 5-X AC Cluster"),
        "center_torso": ["Medium Laser (R)"] * 2,
    }
    blue = at("0814", "Clan Large Pulse Laser", "LRM 15", "Ammo LRM 15", **build | COMPUTER)
    battle = firefight(tabletop, [blue], [at("0801"), at("0617")], {"0802": 1})
    assert is_asked(battle, "posture")
    for unit, hexes in enumerate((1, 5, 3)):
        moved(battle, unit, Mode.WALK, hexes)
    play(battle, "straight")
    while battle.acting_unit == 0:
        targets = offered(battle) & {1, 2}
        play(battle, *targets) if targets else battle.step(battle.default_action())
    finish_turn(battle)
    assert sorted(seen(battle, "fired", "target", "needed")) == [(1, 7), (1, 9), (1, 10), (1, 11), (2, 9), (2, 9)]


def test_assist_aims_at_the_centre_of_an_immobile_target(tabletop):
    battle = firefight(tabletop, [at(HOME, "Medium Laser")], [at(ahead(3))], assist=True)
    assert is_asked(battle, "target")
    battle.state.mechs[1].unconscious = True
    script(battle, two(6), two(6))
    play(battle, 1)
    assert seen(battle, "hit", "location") == [CT]
