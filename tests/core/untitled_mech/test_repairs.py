"""The actions that end fires, leaks, faults and a staggered powerplant."""

import pytest

from tests.core.scripting import offered, play, script
from tests.core.untitled_mech.footwork import arena, attack, dice, finish_round, last_test, skilled
from tests.core.untitled_mech.tabletop import BLUE, ask_again, conditions, location, mech, red, state_of

RIGGER = skilled("jury_rigging", tech=3)  # a pool of 6


def troubled(faults, unit=BLUE, friend="1110", **design):
    battle = arena([mech("1010", "N", **design), mech(friend, "N")], mech("1009", "S"))
    for name, fault in faults.items():
        location(battle, unit, name).arsonist = red(battle)
        for field, value in fault.items():
            setattr(location(battle, unit, name), field, value)
    ask_again(battle)
    return battle


def fires(battle, unit=BLUE):
    return [location(battle, unit, name).fire for name in ("head", "core")]


TWO_FIRES = {"head": {"fire": 1}, "core": {"fire": 2}}


def test_a_half_action_puts_out_the_worst_fire_and_a_full_action_all():
    battle = troubled(TWO_FIRES)
    other = battle.clone()
    play(battle, "extinguish")
    assert (fires(battle), battle.acting_unit) == ([1, 0], BLUE)
    play(other, "extinguish_all")
    assert (fires(other), other.acting_unit) == ([0, 0], 1)


def test_a_friend_beside_it_can_put_one_out():
    assert "extinguish" not in offered(troubled(TWO_FIRES, 1, friend="1210"))
    battle = troubled(TWO_FIRES, 1)
    play(battle, "extinguish")
    assert fires(battle, 1) == [1, 0]


def test_damage_control_ends_all_fires_or_one_leak_or_one_electrical_fault_for_each_use():
    faults = TWO_FIRES | {"left arm": {"leak": 12}, "left leg": {"shorted": True}, "right leg": {"shorted": True}}
    battle = troubled(faults, add_ons={"damage_control": 3})
    play(battle, "damage_control")
    assert (fires(battle), location(battle, BLUE, "left arm").leak) == ([0, 0], 12)
    play(battle, "damage_control")
    finish_round(battle)
    play(battle, "damage_control")
    assert location(battle, BLUE, "left arm").sp == 5
    assert [location(battle, BLUE, leg).shorted for leg in ("right leg", "left leg")] == [False, True]
    assert "damage_control" not in offered(battle)


@pytest.mark.parametrize(("roll", "sp"), [(11, 4), (12, 5)])
def test_a_leak_costs_1_sp_in_each_round_until_a_test_stops_it(roll, sp):
    battle = troubled({"left arm": {"leak": 12}})
    script(battle, dice(roll))
    play(battle, "repair")
    finish_round(battle)
    assert location(battle, BLUE, "left arm").sp == sp


@pytest.mark.parametrize(("roll", "turns"), [(14, 4), (15, 3), (19, 3), (20, 2)])
def test_a_test_against_15_takes_a_turn_off_being_staggered_and_one_more_for_5_degrees(roll, turns):
    """The turn in which it is rolled counts too."""
    battle = troubled({})
    state_of(battle, BLUE).staggered = 5
    finish_round(battle)
    script(battle, dice(roll))
    play(battle, "repair")
    assert (state_of(battle, BLUE).staggered, conditions(battle, BLUE)) == (turns, {"staggered"})


def test_a_jury_rig_takes_the_talent_and_adds_the_pool_where_there_is_a_test_already():
    assert "jury_rig" not in offered(troubled({"left arm": {"leak": 12}}))
    battle = troubled({"left arm": {"leak": 12}}, pilot=RIGGER)
    script(battle, dice(6, 6))
    play(battle, "jury_rig")
    assert (last_test(battle), location(battle, BLUE, "left arm").leak) == ((6 + 6, 12), 0)


def test_a_failure_still_holds_until_the_round_ends_and_each_further_try_is_1_harder():
    battle = troubled({"left leg": {"disabled": True}}, pilot=RIGGER)
    assert state_of(battle, BLUE).fitness.land == 3
    script(battle, dice(14, 6))
    play(battle, "jury_rig")
    assert (last_test(battle), state_of(battle, BLUE).fitness.land) == ((14, 15), 6)
    finish_round(battle)
    assert state_of(battle, BLUE).fitness.land == 3
    script(battle, dice(16, 6))
    play(battle, "jury_rig")
    finish_round(battle)
    assert (last_test(battle), state_of(battle, BLUE).fitness.land) == ((16 - 1, 15), 6)


def test_the_next_fault_starts_afresh():
    battle = troubled({"head": {"shorted": True}, "core": {"shorted": True}}, pilot=RIGGER)
    script(battle, dice(6, 6), dice(30, 6), dice(10, 6))
    play(battle, "jury_rig", "jury_rig")
    finish_round(battle)
    play(battle, "jury_rig")
    assert last_test(battle) == (10, 15)
    assert attack(battle, "strike", total=10)[0] == 10 + 1  # with all five dice, and escalation


def test_a_leak_that_is_rigged_does_no_damage_in_that_round():
    battle = troubled({"left arm": {"leak": 30}}, pilot=RIGGER)
    script(battle, dice(6, 6))
    play(battle, "jury_rig")
    for sp in (5, 4):
        finish_round(battle)
        assert location(battle, BLUE, "left arm").sp == sp
