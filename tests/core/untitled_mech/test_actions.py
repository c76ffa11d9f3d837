"""What a turn's actions cost, and those that are neither moves nor attacks."""

import pytest

from tests.core.scripting import happened, offered, play, question, script
from tests.core.untitled_mech.footwork import (
    THRUSTERS,
    arena,
    attack,
    dice,
    finish_round,
    last_test,
    move,
    reach,
    skilled,
)
from tests.core.untitled_mech.tabletop import (
    BLADE,
    BLUE,
    GUN,
    PLAIN,
    ask_again,
    conditions,
    decline,
    ground,
    location,
    mech,
    red,
    state_of,
    turn_to,
    where,
)

FULL_ACTIONS = {"full_attack", "called_shot", "overwatch", "full_aim", "full_move", "run", "jump"}
POD = {"design": "Pod", "class": "LR", "forms": ["tank"], "modules": {"core": {}}, "running_gear": "wheels"}
TRANSFORMER = {"forms": ["humanoid", "fighter"], "propulsion": THRUSTERS | {"ma": 3}}


def gunfight(*weapons, **design):
    return arena(mech("1010", "N", *weapons or [GUN], **design), mech("1007", "S", GUN))


def crewed(*actions, **rules):
    crew = [{"action": action} for action in actions]
    blue = mech("1010", "N", GUN, cockpit={"crew": crew})
    return arena(blue, mech("1007", "S", GUN), rules={"extra_actions": True, **rules})


def fired_on(battle):
    """The Defense that blue has against red's next shot."""
    turn_to(battle, red(battle))
    return attack(battle, "weapon_1")[1]


def test_a_turn_is_two_half_actions():
    battle = gunfight()
    assert offered(battle) >= FULL_ACTIONS
    attack(battle, "weapon_1")
    assert (battle.acting_unit, offered(battle) & FULL_ACTIONS) == (BLUE, set())
    attack(battle, "weapon_1")
    assert battle.acting_unit == red(battle)


def test_or_one_full_action():
    battle = gunfight()
    play(battle, "full_aim")
    assert battle.acting_unit == red(battle)


def test_a_half_aim_adds_half_the_pool_to_one_attack():
    """The book's example, with a pool of 4, adds all of it. The rule wins."""
    battle = gunfight(pilot={"gunnery": 2})
    play(battle, "aim")
    assert attack(battle, "weapon_1", total=8, pool=4)[0] == 8 + 2


def test_a_full_aim_adds_the_pool_to_the_first_attack_of_the_next_turn():
    battle = gunfight()
    play(battle, "full_aim", "end_turn")
    escalation = 1
    assert attack(battle, "weapon_1", total=8)[0] == 8 + 5 + escalation
    assert attack(battle, "weapon_1", total=8)[0] == 8 + escalation


def test_any_other_action_spoils_an_aim():
    battle = gunfight()
    play(battle, "full_aim", "end_turn")
    move(battle, "1009")
    assert attack(battle, "weapon_1", total=8)[0] == 8 + 1


@pytest.mark.parametrize(("defense", "aim", "escalation"), [("dodge", 0, 1), ("no_defense", 5, 0)])
def test_so_does_a_defence(defense, aim, escalation):
    battle = gunfight()
    play(battle, "full_aim")
    script(battle, dice(5), 2, 5)
    play(battle, "weapon_1", defense, "end_turn")
    assert attack(battle, "weapon_1", total=8)[0] == 8 + aim + escalation


def test_a_guard_comes_first_costs_a_die_and_doubles_mettle_until_the_next_turn():
    battle = gunfight()
    play(battle, "guard")
    assert "guard" not in offered(battle)
    assert attack(battle, "weapon_1", total=4, pool=4)[0] == 4
    assert fired_on(battle) == 17 + 3
    turn_to(battle, BLUE)
    attack(battle, "weapon_1")
    assert "guard" not in offered(battle)
    assert fired_on(battle) == 17


def test_a_heavy_weapon_is_braced_until_its_mech_leaves_the_hex():
    battle = gunfight(GUN | {"tags": ["heavy"]})
    assert attack(battle, "weapon_1", total=10)[0] == 10 - 5
    play(battle, "brace", "end_turn")
    move(battle, "1010", "NE")
    assert attack(battle, "weapon_1", total=10)[0] == 10 + 1
    play(battle, "end_turn")
    move(battle, "1009", "N")
    assert attack(battle, "weapon_1", total=10)[0] == 10 - 5 + 2


def test_a_called_shot_costs_the_pool_and_may_reverse_a_96_to_69():
    battle = arena(mech("1010", "N", GUN), mech("1007", "S"))
    script(battle, dice(22), 9, 6)
    play(battle, "called_shot")
    decline(battle, "defense")
    assert happened(battle, "attacked")[-1]["total"] == 22 - 5
    assert {battle.describe(action) for action in battle.legal_actions()} == {
        "strike the left leg",
        "strike the right leg",
    }


def test_a_full_attack_uses_each_weapon_once():
    battle = gunfight(GUN | {"damage": 2}, GUN | {"damage": 2, "range": 6})
    script(battle, dice(5), dice(5))
    play(battle, "full_attack", "weapon_2")
    assert offered(battle) == {"decline", "weapon_1"}
    play(battle, "weapon_1")
    assert (len(happened(battle, "attacked")), battle.acting_unit) == (2, red(battle))


def test_reloading_is_a_half_action():
    battle = gunfight(GUN | {"clips": [1, 1]})
    attack(battle, "weapon_1")
    assert "weapon_1" not in offered(battle)
    play(battle, "ready", "end_turn")
    assert (battle.round, "weapon_1" in offered(battle), "ready" in offered(battle)) == (2, True, False)


def test_a_delayed_full_action_is_taken_after_another_turn_and_is_no_attack():
    battle = gunfight()
    play(battle, "delay", "end_turn")
    assert (question(battle), battle.acting_unit) == ("resume", BLUE)
    play(battle, "confirm")
    assert not offered(battle) & {"weapon_1", "full_attack", "overwatch", "guard", "delay"}
    move(battle, "0510", action="full_move")
    assert (where(battle, BLUE), battle.round, battle.acting_unit) == ("0510", 2, BLUE)


def test_a_delayed_half_action_stays_one():
    battle = gunfight()
    attack(battle, "weapon_1")
    play(battle, "delay", "end_turn", "confirm")
    assert "full_move" not in offered(battle)
    move(battle, "1009")
    assert battle.round == 2


def test_a_delayed_action_can_wait_for_a_friend_but_not_past_its_own_next_turn():
    battle = arena([mech("1010", "N"), mech("1210", "N")])
    play(battle, "delay", "end_turn", "decline", "end_turn")
    assert (question(battle), battle.round) == ("resume", 1)
    play(battle, "decline", "end_turn", "end_turn")
    assert (question(battle), battle.round, battle.acting_unit) == ("action", 2, red(battle))


def test_a_staggered_mech_has_one_half_action_for_so_many_whole_turns():
    battle = gunfight()
    state_of(battle, BLUE).staggered = 1
    finish_round(battle)
    assert not offered(battle) & FULL_ACTIONS
    attack(battle, "weapon_1")
    assert (battle.acting_unit, conditions(battle, BLUE)) == (red(battle), set())


def test_the_pilot_and_two_of_three_crew_act_at_3_less_mv():
    battle = crewed("half", "half", "half")
    assert offered(battle) == {"crew_0", "crew_1", "crew_2", "crew_3"}
    play(battle, "crew_2")
    assert attack(battle, "full_attack", total=10)[0] == 10 - 3
    assert not offered(battle) & FULL_ACTIONS
    attack(battle, "weapon_1")
    assert battle.acting_unit == BLUE
    attack(battle, "weapon_1")
    assert (battle.acting_unit, fired_on(battle)) == (red(battle), 17 - 3)


def test_a_pilot_who_acts_alone_loses_no_mv():
    battle = crewed("half")
    play(battle, "crew_0")
    assert attack(battle, "full_attack", total=10)[0] == 10
    assert battle.acting_unit == red(battle)


def test_crew_with_a_full_action_may_make_a_second_full_attack():
    battle = crewed("full")
    play(battle, "crew_1")
    assert [attack(battle, "full_attack", total=10)[0] for _ in range(2)] == [10 - 2, 10 - 2]


def test_without_the_optional_rule_crew_bring_no_action():
    battle = gunfight(cockpit={"crew": [{"action": "full"}]})
    play(battle, "full_aim")
    assert battle.acting_unit == red(battle)


@pytest.mark.parametrize(("total", "penalty"), [(9, 3), (10, 2), (14, 2), (15, 1), (30, 0)])
def test_a_commander_lessens_the_penalty_and_the_mech_may_still_guard(total, penalty):
    battle = crewed("half", "half", commanders=True)
    script(battle, dice(total))
    play(battle, "crew_2", "coordinate")
    assert "coordinate" not in offered(battle)
    play(battle, "guard")
    assert fired_on(battle) == 20 - penalty


def test_a_commander_coordinates_first_or_not_at_all():
    battle = crewed("half", "half", commanders=True)
    play(battle, "crew_2", "aim")
    assert "coordinate" not in offered(battle)


@pytest.mark.parametrize(
    ("light", "foe", "facing", "total", "needed"),
    [
        ("dim", "1007", "N", 15, 3 * 3),
        ("dark", "1007", "N", 15, 3 * 5),
        ("dark", "1003", "N", 15, 30),  # and not 7 x 5
        ("dark", "1007", "SE", 15 - 2, 3 * 5),
        ("dark", "1007", "S", 15 - 5, 3 * 5),
    ],
)
def test_pinpointing_is_harder_with_each_murky_hex_and_to_the_side_or_rear(light, foe, facing, total, needed):
    battle = arena(mech("1010", facing), mech(foe, "S"), environment={"light": light})
    script(battle, dice(15))
    play(battle, "pinpoint")
    assert last_test(battle) == (total, needed)


@pytest.mark.parametrize(("roll", "penalty"), [(14, 6), (15, 0)])
def test_a_pinpointed_foe_is_attacked_as_in_daylight(roll, penalty):
    battle = arena(mech("1010", "N", GUN), mech("1007", "S"), environment={"light": "dark"})
    script(battle, dice(roll))
    play(battle, "pinpoint")
    assert attack(battle, "weapon_1", total=10)[0] == 10 - penalty


def test_it_is_lost_again_once_it_has_been_out_of_sight():
    wall = ground("1108 1109", going="impassable", cover="total")
    battle = arena(mech("1010", "N", GUN), mech("1007", "SE"), wall, environment={"light": "dark"})
    script(battle, dice(15))
    play(battle, "pinpoint")
    assert "pinpoint" not in offered(battle)
    play(battle, "end_turn")
    move(battle, "1207")
    move(battle, "1007")
    assert "pinpoint" in offered(battle)


def test_transforming_is_a_half_action_that_changes_how_it_moves():
    battle = arena(mech("1020", "N", **TRANSFORMER))
    play(battle, "become_fighter")
    assert (reach(battle), "full_move" in offered(battle)) == (0, False)
    assert reach(battle, "half_move", altitude=1) == 6 + 2 * 3 - 1


def test_an_efficient_transformation_is_free_once_in_a_turn():
    battle = arena(mech("1020", "N", **TRANSFORMER, transformation={"efficient": True}))
    play(battle, "become_fighter")
    assert offered(battle) >= {"full_move", "guard"}
    play(battle, "become_humanoid")
    assert (battle.acting_unit, "full_move" in offered(battle)) == (BLUE, False)


def test_a_form_without_hands_cannot_use_what_it_held():
    battle = gunfight(GUN | {"damage": 3, "mount": "handheld", "in": "right arm"}, **TRANSFORMER)
    assert "weapon_1" in offered(battle)
    play(battle, "become_fighter")
    assert "weapon_1" not in offered(battle)


def test_dropping_a_pod_is_free_and_lightens_the_load():
    gun = GUN | {"clips": [20, {"shots": 700, "in": "pod", "external": True}]}
    battle = arena(mech("1020", "N", gun, modules=PLAIN["modules"] | {"pod": {"armor": 1}}))
    assert reach(battle) == 4  # 0.8 x 6, since 720 shots weigh 36 LP
    play(battle, "jettison")
    assert (reach(battle), reach(battle, "full_move"), "jettison" in offered(battle)) == (6, 12, False)


@pytest.mark.parametrize(("ejection", "has_time"), [("seat", True), ("none", False)])
def test_ejecting_is_a_half_action_and_climbing_out_takes_two(ejection, has_time):
    battle = gunfight(cockpit={"ejection": ejection})
    assert "eject" not in offered(battle)
    location(battle, BLUE, "core").sp = 4
    ask_again(battle)
    late = battle.clone()
    play(late, "aim")
    assert ("eject" in offered(late)) == has_time
    play(battle, "eject")
    assert (battle.over, battle.stats()[BLUE]["fate"], battle.stats()[BLUE]["pilot_alive"]) == (True, "abandoned", True)


def test_a_subunit_is_launched_by_a_half_action_and_acts_from_the_next_round():
    battle = arena(mech("1010", "N", BLADE, subunit=POD))
    play(battle, "aim", "eject")
    assert (battle.over, where(battle, 1), battle.acting_unit) == (False, "1010", red(battle))
    play(battle, "end_turn")
    assert (battle.round, battle.acting_unit, reach(battle)) == (2, 1, 6 + 2)


def test_a_barrier_is_switched_for_nothing_once_and_only_as_the_turn_begins():
    battle = gunfight(barrier={"value": 1, "tags": ["enclosing"]})
    could_fire, late = "weapon_1" in offered(battle), battle.clone()
    play(battle, "switch_barrier")
    assert ("weapon_1" in offered(battle)) != could_fire
    assert offered(battle) & {"switch_barrier", "guard", "full_aim"} == {"guard", "full_aim"}
    play(late, "aim")
    assert "switch_barrier" not in offered(late)


def test_eccm_stays_up_for_a_half_action_in_each_turn():
    battle = gunfight(electronics={"eccm": 1})
    script(battle, dice(12))
    play(battle, "counter_jamming", "end_turn", "end_turn", "counter_jamming")
    assert [test["needed"] for test in happened(battle, "tested")] == [12]


@pytest.mark.parametrize(("talents", "penalty"), [((), 0), (("hard_target",), 5)])
def test_a_run_doubles_mettle_against_shots_and_a_hard_target_costs_them_their_pool(talents, penalty):
    battle = gunfight(pilot=skilled(*talents, speed=3))
    move(battle, "1009", action="run")
    assert attack(battle, "weapon_1", total=10) == (10 - penalty, 6 * 3 - 1 + 2 * 3)


def test_a_run_leaves_no_mettle_against_blows():
    battle = gunfight()
    move(battle, "1008", action="run")
    assert attack(battle, "strike")[1] == 17 - 3
