"""The order of turns, surprise, escalation, and what a battle begins with."""

import pytest

from mechgym import Battle
from mechgym.core.loading import load_scenario
from tests.core.scripting import happened, offered, play, question, script
from tests.core.untitled_mech.footwork import (
    arena,
    attack,
    dice,
    finish_round,
    move,
    reach,
    skilled,
    turns_taken,
)
from tests.core.untitled_mech.tabletop import (
    BLUE,
    GUN,
    decline,
    location,
    mech,
    red,
    settings_for,
    state_of,
    turn_to,
    where,
)

SLOW = {"knowledge": 0, "discipline": 0, "survival": 0}
CANNON = GUN | {"damage": 8}  # as much as a plain core has


def opening(blues, reds, surprised=(), **settings):
    """A battle at its very first decision."""
    given = settings_for(blues, reds, **settings)
    given["sides"] = [{"units": units, "surprised": side in surprised} for side, units in enumerate(given["sides"])]
    return Battle(load_scenario(given), 0, record=True)


def escalations(battle):
    return [began["escalation"] for began in happened(battle, "round_began")]


def test_initiative_is_speed_and_the_best_of_discipline_knowledge_and_survival():
    blues = [mech("1010", "N", pilot=SLOW | {"speed": 5}), mech("1210", "N", pilot=SLOW | {"survival": 5})]
    reds = [
        mech("1020", "N", pilot={"knowledge": 2, "discipline": 2, "survival": 2}),
        mech("1220", "N", pilot=SLOW | {"discipline": 4}),
    ]
    battle = arena(blues, reds)
    finish_round(battle)
    assert turns_taken(battle)[:4] == [1, 3, 0, 2]  # 7, 6, 5 and 4


def test_ties_are_broken_by_lot_once_for_the_whole_battle():
    orders = set()
    for seed in range(8):
        battle = arena(mech("1010", "N", pilot=SLOW), mech("1020", "N", pilot=SLOW), seed=seed)
        finish_round(battle)
        finish_round(battle)
        assert turns_taken(battle)[:2] == turns_taken(battle)[2:4]
        orders.add(tuple(turns_taken(battle)[:2]))
    assert orders == {(0, 1), (1, 0)}


@pytest.mark.parametrize(
    ("kind", "rolls", "first"),
    [
        ("die", [1, 3], 1),  # 7 + 1 and 6 + 3
        ("die", [3, 3], 0),
        ("pool", [dice(20, 7), dice(21, 6)], 1),
        ("pool", [dice(22, 7), dice(21, 6)], 0),
    ],
)
def test_initiative_may_be_rolled_anew_in_each_round(kind, rolls, first):
    battle = arena(mech("1010", "N"), rules={"initiative": kind, "rerolls_initiative": True})
    script(battle, *rolls)
    finish_round(battle)
    assert battle.acting_unit == first


def test_a_mettle_point_buys_the_first_turn_of_one_round():
    battle = opening(mech("1010", "N"), mech("1020", "N"))
    assert (question(battle), battle.acting_unit) == ("seize", red(battle))
    play(battle, "confirm", "decline")
    finish_round(battle)
    decline(battle, "seize")
    assert turns_taken(battle) == [1, 0, 0]
    assert [unit["mettle_points"] for unit in battle.stats()] == [3, 2]


@pytest.mark.parametrize("slower", [0, 1])
def test_those_who_both_seize_it_keep_their_order(slower):
    pilots = [SLOW if side == slower else {} for side in range(2)]
    battle = opening(mech("1010", "N", pilot=pilots[0]), mech("1020", "N", pilot=pilots[1]))
    play(battle, "confirm")
    assert (question(battle), battle.acting_unit) == ("seize", 1 - slower)
    play(battle, "confirm")
    assert (question(battle), battle.acting_unit) == ("action", 1 - slower)


def test_the_surprised_lose_their_first_turn_and_make_no_attack_of_opportunity():
    battle = opening(mech("1010", "N", pilot=SLOW), mech("1009", "S"), surprised=[1])
    move(battle, "1012", "N")
    assert (question(battle), where(battle, BLUE)) == ("action", "1012")
    finish_round(battle)
    decline(battle, "seize")
    assert turns_taken(battle) == [0, 1]
    assert (battle.round, battle.acting_unit) == (2, 1)


def test_escalation_rises_for_each_round_without_damage_and_faster_from_the_sixth_and_the_eleventh():
    battle = arena(mech("1010", "N"))
    for _ in range(11):
        finish_round(battle)
    assert escalations(battle) == [0, 1, 2, 3, 4, 5, 7, 9, 11, 13, 15, 18]


def test_escalation_adds_to_attacks_and_penetrating_damage_holds_it():
    battle = arena(mech("1010", "N", GUN), mech("1007", "S"))
    finish_round(battle)
    assert attack(battle, "weapon_1", total=16) == (17, 17)
    finish_round(battle)
    assert escalations(battle) == [0, 1, 1]


def test_a_hit_that_the_armour_stops_does_not_hold_it():
    battle = arena(mech("1010", "N", GUN), mech("1007", "S", armor=4))
    attack(battle, "weapon_1", total=30)
    finish_round(battle)
    assert (len(happened(battle, "hit")), escalations(battle)) == (1, [0, 1])


@pytest.mark.parametrize(
    ("roles", "expected"),
    [
        (("significant", "significant"), [0, 0, 1]),
        (("player", "player"), [0, 1, 2]),
        (("trivial", "significant"), [0, 1, 2]),
        (("trivial", "trivial"), [0, 0, 1]),
    ],
)
def test_a_lost_player_and_the_last_trivial_mech_each_raise_it_once(roles, expected):
    reds = [mech(hex, "S", unit={"role": role}) for hex, role in zip(("1007", "2020"), roles, strict=True)]
    battle = arena(mech("1010", "N", CANNON), reds)
    attack(battle, "weapon_1", total=30)
    assert location(battle, red(battle), "core").lost
    finish_round(battle)
    finish_round(battle)
    assert escalations(battle) == expected


def test_a_foolhardy_rush_is_half_its_ma_and_comes_out_of_the_first_round():
    battle = opening(mech("1020", "N", pilot=skilled("foolhardy_rush")), mech("2424", "N"))
    assert (battle.round, question(battle), reach(battle)) == (0, "destination", 3)
    move(battle, "1018")
    decline(battle, "seize")
    assert (reach(battle), reach(battle, "full_move")) == (4, 8)
    finish_round(battle)
    turn_to(battle, BLUE)
    assert reach(battle) == 6


@pytest.mark.parametrize("slower", [0, 1])
def test_the_faster_pilot_rushes_first(slower):
    pilots = [skilled("foolhardy_rush") | (SLOW if side == slower else {}) for side in range(2)]
    battle = opening(mech("1010", "N", pilot=pilots[0]), mech("2020", "N", pilot=pilots[1]))
    assert (question(battle), battle.acting_unit) == ("destination", 1 - slower)


def test_nobody_who_is_surprised_rushes():
    battle = opening(mech("1010", "N"), mech("2020", "N", pilot=skilled("foolhardy_rush")), surprised=[1])
    assert (battle.round, question(battle)) == (1, "action")


def test_a_reinforcement_acts_in_the_round_in_which_it_arrives_and_beside_whoever_took_its_hex():
    battle = arena([mech("1012", "N"), mech("1010", "N", unit={"arrives": 2})])
    move(battle, "1010")
    finish_round(battle)
    turn_to(battle, 1)
    assert (battle.round, turns_taken(battle)) == (2, [0, 2, 0, 1])
    assert where(battle, 1) in {"1009", "1110", "1111", "1011", "0911", "0910"}


def test_the_last_of_32_units_can_be_watched():
    pod = {"design": "Pod", "class": "LR", "forms": ["tank"], "modules": {"core": {}}, "running_gear": "wheels"}
    blues = [mech(f"{column:02}10", "N", GUN, subunit=pod) for column in range(10, 18)]
    reds = [mech(f"{column:02}07", "S", subunit=pod) for column in range(10, 18)]
    battle = arena(blues, reds)
    turn_to(battle, 30)
    play(battle, "eject")
    turn_to(battle, BLUE)
    assert "overwatch" in offered(battle)
    play(battle, "overwatch")
    assert state_of(battle, BLUE).posture.in_view >> 31 == 1
