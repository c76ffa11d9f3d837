"""Feinting, knocking down and repositioning, which are opposed tests."""

import pytest

from tests.core.scripting import happened, offered, play, question
from tests.core.untitled_mech.footwork import CORE, arena, attack, finish_round, move, oppose, skilled
from tests.core.untitled_mech.tabletop import (
    BLUE,
    GUN,
    ask_again,
    conditions,
    ground,
    location,
    mech,
    red,
    state_of,
    where,
)


def melee(*terrain, foe="1009", **design):
    return arena(mech("1010", "N", **design), mech(foe, "S"), *terrain)


def places(battle):
    return [(unit["hex"], unit["facing"]) for unit in battle.stats()]


@pytest.mark.parametrize(("ours", "defense"), [(14, 17), (15, 17), (21, 17 - 6)])
def test_a_feint_takes_its_degrees_of_success_from_the_defence(ours, defense):
    battle = melee()
    oppose(battle, "feint", ours=ours, theirs=15)
    assert attack(battle, "strike")[1] == defense


def test_it_serves_one_attack_in_this_turn_or_the_next():
    battle = melee()
    oppose(battle, "feint", ours=21, theirs=15)
    finish_round(battle)
    assert [attack(battle, "strike")[1] for _ in range(2)] == [17 - 6, 17]


def test_it_is_lost_as_the_next_turn_ends():
    battle = melee()
    oppose(battle, "feint", ours=21, theirs=15)
    finish_round(battle)
    finish_round(battle)
    assert attack(battle, "strike")[1] == 17


def test_so_is_one_that_was_delayed():
    battle = melee()
    play(battle, "delay", "end_turn", "confirm")
    oppose(battle, "feint", ours=21, theirs=15)
    play(battle, "end_turn")
    assert attack(battle.clone(), "strike")[1] == 17 - 6
    finish_round(battle)
    assert attack(battle, "strike")[1] == 17


def test_any_action_but_an_attack_spoils_it():
    battle = melee()
    oppose(battle, "feint", ours=21, theirs=15)
    play(battle, "aim", "end_turn")
    assert attack(battle, "strike")[1] == 17


def test_it_does_not_help_a_shot():
    battle = arena(mech("1010", "N", GUN), mech("1009", "S"))
    oppose(battle, "feint", ours=21, theirs=15)
    assert attack(battle, "weapon_1")[1] == 17


def test_it_holds_against_a_foe_that_then_turns_its_back():
    battle = melee()
    oppose(battle, "feint", ours=21, theirs=15)
    play(battle, "end_turn")
    move(battle, "1009", "N")
    play(battle, "end_turn")
    assert attack(battle, "strike")[1] == 17 - 3 - 6


@pytest.mark.parametrize(
    ("foe", "facing", "can"), [("1009", "NE", True), ("1009", "N", False), ("1008", "S", False), ("1011", "N", False)]
)
def test_it_needs_a_foe_in_its_threatened_arc_that_can_see_it(foe, facing, can):
    assert ("feint" in offered(arena(mech("1010", "N"), mech(foe, facing)))) == can


def test_the_inscrutable_add_mettle_to_a_feint():
    battle = melee(pilot=skilled("inscrutable", deception=3))
    assert oppose(battle, "feint", ours=12, theirs=15, pool=6) == (12 + 3, 15)


@pytest.mark.parametrize(
    ("ours", "theirs", "prone", "damage"),
    [(15, 15, [1], 0), (24, 15, [1], 0), (25, 15, [1], 1), (14, 15, [], 0), (6, 15, [], 0), (5, 15, [0], 0)],
)
def test_a_knock_down_fells_the_foe_and_ten_degrees_either_way_do_more(ours, theirs, prone, damage):
    battle = arena(mech("1010", "N"), mech("1009", "S", armor=2))
    oppose(battle, "knock_down", ours=ours, theirs=theirs, then=[CORE])
    assert [unit for unit in range(2) if "prone" in conditions(battle, unit)] == prone
    assert location(battle, red(battle), "core").sp == 8 - damage


def test_its_damage_is_never_critical():
    battle = melee()
    oppose(battle, "knock_down", ours=30, theirs=5, then=[2, 2])
    assert (location(battle, red(battle), "core").sp, happened(battle, "critical")) == (7, [])


def test_it_has_a_die_more_after_a_half_move():
    battle = melee(foe="1007")
    move(battle, "1008")
    assert oppose(battle, "knock_down", ours=36, theirs=30, pool=6) == (36, 30)


def test_or_at_the_end_of_a_charge():
    battle = melee(foe="1004")
    assert oppose(battle, "charge", "knock_down", ours=36, theirs=30, pool=6) == (36, 30)


def test_and_a_die_less_after_a_guard():
    battle = melee()
    assert oppose(battle, "guard", "knock_down", ours=24, theirs=30, pool=4, then=[6]) == (24, 30)


def test_an_aim_is_wasted_on_it():
    battle = melee()
    assert oppose(battle, "aim", "knock_down", ours=10, theirs=15) == (10, 15)
    finish_round(battle)
    assert attack(battle, "strike", total=10)[0] == 10 + 1


def test_the_prone_lose_their_pool_in_defence_attack_and_opposed_tests_until_they_stand():
    battle = melee()
    oppose(battle, "knock_down", ours=15, theirs=15)
    assert "knock_down" not in offered(battle)
    assert attack(battle, "strike")[1] == 17 - 5
    assert oppose(battle.clone(), "reposition", ours=15, theirs=15) == (15 - 5, 15)
    assert attack(battle.clone(), "strike", total=10)[0] == 10 - 5
    play(battle, "stand")
    assert attack(battle, "strike", total=10)[0] == 10


@pytest.mark.parametrize(("ours", "shoves"), [(14, 0), (15, 1), (19, 1), (20, 2), (25, 3)])
def test_a_reposition_moves_the_foe_a_hex_and_one_more_for_5_degrees_and_the_winner_follows(ours, shoves):
    battle = melee()
    oppose(battle, "reposition", ours=ours, theirs=15)
    play(battle, *["1008", "1007", "1006"][:shoves])
    assert question(battle) == "action"
    assert places(battle) == [(f"10{10 - shoves:02}", "N"), (f"10{9 - shoves:02}", "S")]
    assert not happened(battle, "reacted")


def test_a_hex_may_be_traded_for_a_hexside_of_facing():
    battle = melee()
    oppose(battle, "reposition", ours=20, theirs=15)
    play(battle, "right", "1110")
    assert (places(battle), question(battle)) == ([("1010", "N"), ("1110", "SW")], "action")


def test_nobody_is_forced_into_a_mech_a_wall_or_higher_ground():
    terrain = ground("1008", going="impassable"), ground("1109", level=1), ground("0909", going="deep_water")
    battle = arena([mech("1010", "N"), mech("1110", "N")], mech("1009", "S"), *terrain)
    oppose(battle, "reposition", ours=15, theirs=15)
    assert offered(battle) == {"decline", "left", "right", "0909", "0910"}


def test_the_winner_does_not_follow_onto_a_mine():
    mine = {"family": "ordnance", "damage": 2, "count": 1, "tags": ["mine"]}
    battle = arena(mech("1010", "N"), mech("1009", "S", mine))
    play(battle, "end_turn", "weapon_1", "end_turn")
    oppose(battle, "reposition", ours=15, theirs=15)
    play(battle, "1008")
    assert (where(battle, BLUE), where(battle, red(battle))) == ("1010", "1008")


def test_a_mech_that_is_shut_down_does_not_resist():
    battle = melee()
    state_of(battle, red(battle)).shut_down = 2
    ask_again(battle)
    assert "feint" not in offered(battle)
    play(battle, "knock_down")
    assert happened(battle, "tested")[-1]["needed"] == 0
