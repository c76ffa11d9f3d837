"""Attacks out of turn: of opportunity, on combat patrol, on overwatch and by suppressing fire."""

import pytest

from tests.core.scripting import happened, offered, play, question
from tests.core.untitled_mech.footwork import THRUSTERS, arena, attack, finish_round, move, reach, skilled
from tests.core.untitled_mech.tabletop import (
    BLADE,
    BLUE,
    GUN,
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

BEAM = {"family": "beam", "damage": 2, "range": 5, "mount": "external"}
MACHINE_GUN = GUN | {"damage": 1, "rate": 4, "clips": [40]}
PATROLLER = skilled("mobility", "combat_patrol")


def melee(**design):
    """Red threatens 1010, 0910 and 1110."""
    return arena(mech("1010", "N", **design), mech("1009", "S"))


def is_interrupted(battle):
    return question(battle) == "reaction"


def test_a_hit_on_one_who_leaves_a_threatened_arc_stops_it_where_and_as_it_stands():
    battle = melee()
    move(battle, "1012", "N")
    assert (battle.acting_unit, offered(battle)) == (red(battle), {"decline", "strike", "grapple"})
    assert attack(battle, "strike", total=17) == (17, 17)
    assert (where(battle, BLUE), battle.stats()[BLUE]["facing"], battle.acting_unit) == ("1010", "N", BLUE)
    assert "full_move" not in offered(battle)


def test_a_miss_lets_it_go():
    battle = melee()
    move(battle, "1012", "N")
    attack(battle, "strike", total=16)
    assert where(battle, BLUE) == "1012"


def test_one_who_turns_to_flee_is_struck_in_the_back():
    battle = melee()
    move(battle, "1010", "S")
    move(battle, "1014", "S")
    assert attack(battle, "strike")[1] == 17 - 3


@pytest.mark.parametrize(("hex", "facing"), [("1110", "NE"), ("1010", "S")])
def test_a_move_within_the_arc_provokes_nothing(hex, facing):
    battle = melee()
    move(battle, hex, facing)
    assert (is_interrupted(battle), where(battle, BLUE)) == (False, hex)


def test_nor_does_one_behind_the_foe():
    battle = arena(mech("1010", "N"), mech("1009", "N"))
    move(battle, "1012", "N")
    assert (is_interrupted(battle), where(battle, BLUE)) == (False, "1012")


def test_passing_through_an_arc_provokes_as_it_leaves():
    battle = arena(mech("1012", "N"), mech("1110", "SW"))
    move(battle, "1007", "N")
    assert (is_interrupted(battle), where(battle, BLUE)) == (True, "1009")


def test_a_weapon_with_reach_threatens_further():
    whip = BLADE | {"tags": ["entangling"], "reach": 2}
    battle = arena(mech("1010", "N"), mech("1008", "S", whip))
    move(battle, "1011", "N")
    assert offered(battle) == {"decline", "weapon_1", "grapple"}


def test_each_foe_has_its_attack_until_one_hits():
    battle = arena(mech("1010", "N"), [mech("1009", "S"), mech("1110", "SW"), mech("0910", "SE")])
    move(battle, "1011", "N")
    attack(battle, "strike", total=5)
    attack(battle, "strike", total=17)
    assert [event.unit for event in battle.events() if event.kind == "reacted"] == [1, 2]
    assert (question(battle), where(battle, BLUE)) == ("action", "1010")


def test_disengaging_is_a_half_move_for_a_full_action_and_provokes_nothing():
    battle = arena(mech("1010", "N"), mech("1011", "N"))
    assert reach(battle, "disengage") == 6
    move(battle, "1004", action="disengage")
    assert (question(battle), battle.acting_unit, where(battle, BLUE)) == ("action", red(battle), "1004")
    finish_round(battle)
    assert "disengage" not in offered(battle)


@pytest.mark.parametrize("landing", ["1014", "1209"])
def test_a_jump_out_of_the_arc_provokes_however_it_would_begin(landing):
    battle = melee()
    move(battle, landing, action="jump")
    attack(battle, "strike", total=17)
    assert where(battle, BLUE) == "1010"


def test_so_does_a_climb_out_of_reach():
    battle = melee(propulsion=THRUSTERS)
    move(battle, "1010", action="half_move", altitude=1)
    assert not is_interrupted(battle)
    move(battle, "1010", action="half_move", altitude=3)
    attack(battle, "strike", total=17)
    assert battle.stats()[BLUE]["altitude"] == 1


def test_a_charge_that_is_stopped_makes_no_attack():
    battle = arena(mech("1012", "N"), [mech("1003", "S"), mech("1110", "SW")])
    play(battle, "charge")
    attack(battle, "strike", total=30)
    assert (where(battle, BLUE), question(battle), battle.acting_unit) == ("1009", "action", red(battle))


def test_assist_strikes_unasked_with_its_hardest_weapon():
    battle = arena(mech("1010", "N"), mech("1009", "S", BLADE), assist=True)
    move(battle, "1012", "N")
    assert [fired["weapon"] for fired in happened(battle, "fired", red(battle))] == [0]


def test_mobility_adds_mettle_and_lets_the_first_hit_of_a_round_move_it_a_hex():
    battle = melee(pilot=skilled("mobility"))
    move(battle, "1012", "N")
    assert attack(battle, "strike", total=20) == (20, 17 + 3)
    assert offered(battle) == {"1010", "1110", "1111", "1011", "0911", "0910"}
    play(battle, "1110")
    assert (where(battle, BLUE), battle.stats()[BLUE]["facing"]) == ("1110", "NW")
    move(battle, "1210", "NW")
    attack(battle, "strike", total=20)
    assert (question(battle), where(battle, BLUE)) == ("action", "1110")


def patrolling(*terrain):
    """Its arc reaches 1 + 3 hexes, to 1006."""
    battle = arena(mech("1010", "N", pilot=PATROLLER), mech("1003", "S"), *terrain)
    play(battle, "patrol")
    return battle


def test_a_patrol_closes_with_a_foe_that_moves_within_its_longer_arc():
    battle = patrolling()
    move(battle, "1006")
    assert not is_interrupted(battle)
    move(battle, "1007")
    assert (is_interrupted(battle), where(battle, BLUE)) == (True, "1007")
    attack(battle, "strike", total=17)
    assert where(battle, red(battle)) == "1006"


@pytest.mark.parametrize(("going", "end"), [("bad", "1007"), ("very_bad", "1010")])
def test_it_stays_put_where_its_ma_would_not_get_it_there(going, end):
    battle = patrolling(ground("1009 1008 1007", going=going))
    move(battle, "1006")
    move(battle, "1005", "S")
    assert (where(battle, BLUE), is_interrupted(battle)) == (end, end != "1010")


def test_a_patrol_ends_with_its_next_turn():
    battle = patrolling()
    move(battle, "1006")
    finish_round(battle)
    turn_to(battle, red(battle))
    move(battle, "1007")
    assert (where(battle, BLUE), where(battle, red(battle))) == ("1010", "1007")


def watching(foe, *terrain, weapon=BEAM):
    battle = arena(mech("1010", "N", weapon), foe, *terrain)
    play(battle, "overwatch")
    return battle


def test_overwatch_fires_once_and_with_no_penalty_on_a_foe_in_view_that_moves():
    battle = watching(mech("1003", "S"))
    move(battle, "1007")
    assert where(battle, red(battle)) == "1005"  # the first hex within its combat range
    assert attack(battle, "weapon_1", total=10) == (10, 17)
    move(battle, "1008")
    assert (where(battle, red(battle)), len(happened(battle, "fired"))) == ("1008", 1)


def test_it_loses_a_die_on_one_that_comes_around_a_corner():
    battle = watching(mech("1006", "SE"), ground("1007", going="impassable", cover="total"))
    move(battle, "1207")
    assert attack(battle, "weapon_1", total=4, pool=4)[0] == 4


def test_a_shot_that_is_passed_up_is_offered_again_as_the_move_ends():
    battle = watching(mech("1003", "S"))
    move(battle, "1008")
    play(battle, "decline")
    assert (is_interrupted(battle), where(battle, red(battle))) == (True, "1008")


def test_it_comes_before_the_foes_attack_and_may_prevent_it():
    battle = watching(mech("1007", "S", GUN), weapon=BEAM | {"damage": 4})
    play(battle, "weapon_1")
    attack(battle, "weapon_1", total=17, at=[7, 10])
    assert location(battle, red(battle), "weapon 1").lost
    assert (happened(battle, "fired", red(battle)), battle.acting_unit) == ([], red(battle))


def test_it_fires_at_the_weapons_whole_rate():
    battle = watching(mech("1006", "S"), weapon=MACHINE_GUN)
    move(battle, "1007")
    attack(battle, "weapon_1")
    assert happened(battle, "fired")[-1]["count"] == 4


def test_it_ends_with_its_next_turn():
    battle = watching(mech("1006", "S"))
    play(battle, "end_turn", "end_turn")
    move(battle, "1007")
    assert (question(battle), battle.acting_unit) == ("action", red(battle))


def suppressing(foes, weapon=MACHINE_GUN, **settings):
    battle = arena(mech("1010", "N", weapon), foes, **settings)
    play(battle, "suppress")
    return battle


def suppressed(battle):
    return {where(battle, unit) for unit in range(len(battle.stats())) if "suppressed" in conditions(battle, unit)}


@pytest.mark.parametrize(
    ("rate", "foe", "can"), [(4, "1005", True), (3, "1005", False), (4, "1004", False), (4, "1013", False)]
)
def test_suppressing_takes_rate_4_and_a_foe_in_front_within_combat_range(rate, foe, can):
    battle = arena(mech("1010", "N", MACHINE_GUN | {"rate": rate}), mech(foe, "S"))
    assert ("suppress" in offered(battle)) == can


@pytest.mark.parametrize(("side", "expected"), [("left", {"0809", "1007"}), ("right", {"1007", "1209"})])
def test_up_to_rate_8_it_covers_two_hexsides(side, expected):
    battle = suppressing([mech(hex, "S") for hex in ("0809", "1007", "1209")], MACHINE_GUN | {"rate": 8})
    play(battle, side)
    assert suppressed(battle) == expected


def test_from_rate_9_it_covers_three():
    battle = suppressing([mech(hex, "S") for hex in ("0809", "1007", "1209")], MACHINE_GUN | {"rate": 9})
    assert suppressed(battle) == {"0809", "1007", "1209"}


def test_the_suppressed_draw_a_shot_by_acting_and_both_attacks_lose_their_pool():
    battle = suppressing(mech("1007", "S", GUN))
    play(battle, "weapon_1")
    assert battle.acting_unit == BLUE
    attack(battle, "weapon_1", total=10, at=[2] * 5)
    assert [(attacked["target"], attacked["total"]) for attacked in happened(battle, "attacked")] == [(1, 5), (0, 5)]
    finish_round(battle)
    assert not suppressed(battle)


@pytest.mark.parametrize(
    ("picks", "draws_fire"),
    [(["guard"], False), (["advance", "1008", "face_s"], False), (["aim"], True), (["1008", "face_s"], True)],
)
def test_only_a_guard_and_a_tactical_advance_draw_none(picks, draws_fire):
    battle = suppressing(mech("1007", "S"))
    play(battle, *picks)
    assert is_interrupted(battle) == draws_fire


def test_it_has_as_many_shots_as_its_rate():
    battle = suppressing([mech(hex, "S") for hex in ("1007", "1008", "1006")], assist=True)
    state_of(battle, BLUE).sheet.weapons[0].accuracy = -50
    ask_again(battle)
    for facing in ("SE", "S") * 3:
        move(battle, where(battle, battle.acting_unit), facing)
        decline(battle, "defense")
    assert [fired["count"] for fired in happened(battle, "fired", BLUE)] == [1] * 4


def test_linked_weapons_add_up_their_rates_for_suppressing():
    twin = MACHINE_GUN | {"rate": 2, "link": "pair"}
    assert "suppress" in offered(arena(mech("1010", "N", twin, twin), mech("1005", "S")))
