"""Control points: taking a hold, what it costs the one who is held, and how it ends.

The plain mech's hand deals 1, and its arm adds 1. It has one limb that can grapple.
"""

import pytest

from tests.core.scripting import happened, offered, play, question, script
from tests.core.untitled_mech.footwork import (
    RIGHT_ARM,
    THRUSTERS,
    arena,
    attack,
    dice,
    finish_round,
    hold,
    last_test,
    move,
    oppose,
    reach,
)
from tests.core.untitled_mech.tabletop import (
    BLADE,
    BLUE,
    GUN,
    PLAIN,
    ask_again,
    conditions,
    location,
    mech,
    place_of,
    red,
    state_of,
    turn_to,
    where,
)

TWO_HANDED = PLAIN["modules"] | {"left arm": {"hand": True}}
HANDLESS = PLAIN["modules"] | {"right arm": {}}
LIFT = 32


def melee(*weapons, foe=None, **design):
    return arena(mech("1010", "N", *weapons, **design), foe or mech("1009", "S"))


def holding(points, place="core", foe=None, **design):
    battle = melee(foe=foe, **design)
    hold(battle, BLUE, red(battle), points, place)
    return battle


def held(points, place="core", *weapons, by=None):
    """From behind, so that blue's way north is open."""
    battle = arena(mech("1010", "N", *weapons), by or mech("1011", "N"))
    hold(battle, red(battle), BLUE, points, place)
    return battle


def control(battle, unit=1):
    return state_of(battle, unit).control


def test_a_grapple_deals_control_points_in_place_of_damage_whatever_the_armour():
    battle = melee(foe=mech("1009", "S", armor=4))
    attack(battle, "grapple", total=30)
    core = location(battle, red(battle), "core")
    assert (control(battle), conditions(battle, red(battle)), core.sp, core.armor.dr) == (2, {"grappled"}, 8, 4)


def test_it_takes_a_hand_a_tail_or_an_entangling_weapon():
    assert "grapple" not in offered(melee(modules=HANDLESS))
    assert "grapple" in offered(melee(modules=HANDLESS | {"tail": {}}))
    assert "grapple" in offered(melee(BLADE | {"tags": ["entangling"]}, modules=HANDLESS))


def test_improving_a_hold_adds_to_it_against_a_lessened_defence():
    battle = melee()
    attack(battle, "grapple", total=17)
    assert attack(battle, "grapple", total=16, at=RIGHT_ARM) == (16, 17 - 1)
    assert (control(battle), state_of(battle, BLUE).grip.place) == (4, place_of(battle, red(battle), "core"))


@pytest.mark.parametrize(
    ("points", "penalty", "hexes"),
    [(1, 1, 6), (LIFT, 1, 6), (LIFT + 1, 2, 4), (2 * LIFT + 1, 4, 3), (3 * LIFT + 1, 6, 2), (6 * LIFT + 1, 8, 1)],
)
def test_the_table_of_control_points(points, penalty, hexes):
    battle = held(points, by=mech("1110", "SW"))
    assert reach(battle) == hexes
    assert attack(battle, "strike", total=10)[0] == 10 - penalty
    turn_to(battle, red(battle))
    assert attack(battle, "strike")[1] == 17 - penalty


@pytest.mark.parametrize(("points", "penalty"), [(1, 2), (2 * LIFT + 1, 4)])
def test_only_the_worse_of_a_hold_and_encumbrance_counts(points, penalty):
    battle = held(points, "core", GUN | {"damage": 5, "clips": [1000]}, by=mech("1110", "SW"))
    assert (reach(battle), attack(battle, "strike", total=10)[0]) == (3, 10 - penalty)


@pytest.mark.parametrize(("place", "penalty"), [("left arm", 4 + 2), ("right arm", 4 // 2)])
def test_an_arm_in_two_hands_takes_2_more_and_the_rest_half(place, penalty):
    """The book's example has a penalty of 3, which its table does not."""
    battle = held(2 * LIFT + 1, place, BLADE, by=mech("1009", "S", modules=TWO_HANDED))
    assert attack(battle, "weapon_1", total=10)[0] == 10 - penalty


@pytest.mark.parametrize(("choice", "penalty"), [("weapon_1", 2), ("ram", 0)])
def test_a_hold_on_an_external_weapon_hinders_nothing_else(choice, penalty):
    battle = held(LIFT + 1, "weapon 1", GUN, by=mech("1009", "S"))
    assert attack(battle, choice, total=10)[0] == 10 - penalty


@pytest.mark.parametrize(("size", "bonus"), [("LS", 0), ("HR", 1), ("MR", 1), ("LR", 2)])
def test_the_larger_mech_adds_1_and_one_of_twice_the_size_2(size, bonus):
    """Their modules have 32, 25, 18 and 11 Spaces."""
    foe = mech("1009", "S", **{"class": size}, sensors={"in": "head"})
    assert attack(melee(foe=foe), "grapple", total=5)[0] == 5 + bonus
    battle = melee(foe=foe)
    turn_to(battle, red(battle))
    assert attack(battle, "grapple")[1] == 17 + bonus


def test_more_limbs_add_1_to_a_grapple_and_to_its_parry():
    battle = melee(modules=TWO_HANDED)
    assert attack(battle, "grapple", total=5)[0] == 5 + 1
    turn_to(battle, red(battle))
    assert attack(battle, "grapple")[1] == 17 + 1


@pytest.mark.parametrize(("action", "most"), [("grapple", 20), ("full_grapple", 60)])
def test_lp_10_applies_up_to_20_points_with_half_actions_and_60_with_full_ones(action, most):
    modules = {"head": {}, "core": {}, "arm": {"hand": True}, "right leg": {}, "left leg": {}}
    small = {"class": "LR", "modules": modules | {"tail": {}}, "sensors": {"in": "head"}}
    battle = holding(most - 1, **small)
    assert state_of(battle, BLUE).fitness.lift == 10
    for _ in range(2):
        attack(battle, action, total=30)
        finish_round(battle)
    assert control(battle) == most


def test_the_points_of_two_holders_add_up():
    battle = arena(mech("1010", "N"), [mech("1009", "S"), mech("1011", "N")])
    hold(battle, 1, BLUE, LIFT)
    hold(battle, 2, BLUE, 1)
    assert attack(battle, "strike", total=10)[0] == 10 - 2


@pytest.mark.parametrize(("action", "points"), [("grapple", 5), ("strike", 0)])
def test_a_hold_lapses_with_a_turn_that_has_no_grapple_even_one_that_misses(action, points):
    battle = holding(5)
    finish_round(battle)
    attack(battle, action)
    assert control(battle) == 5
    play(battle, "end_turn")
    assert control(battle) == points


def test_a_called_grapple_that_misses_keeps_it_too():
    battle = holding(5)
    finish_round(battle)
    attack(battle, "called_shot", "grapple")
    assert (battle.acting_unit, control(battle)) == (red(battle), 5)


def test_a_hold_from_an_attack_of_opportunity_must_be_kept_up_in_the_next_turn():
    battle = melee()
    move(battle, "1012", "N")
    attack(battle, "grapple", total=17)
    play(battle, "end_turn")
    assert control(battle, BLUE) == 2
    play(battle, "end_turn")
    assert control(battle, BLUE) == 0


def test_letting_go_is_free():
    battle = holding(5)
    play(battle, "let_go")
    assert (control(battle), "full_move" in offered(battle)) == (0, True)


@pytest.mark.parametrize(("ours", "end", "points"), [(15, "1010", 5), (16, "1008", 0)])
def test_leaving_takes_an_opposed_test_and_the_hold_ends_out_of_reach(ours, end, points):
    battle = held(5)
    assert oppose(battle, "1008", "face_n", ours=ours, theirs=15) == (ours - 1, 15)
    if question(battle) == "reaction":
        play(battle, "decline")
    assert (where(battle, BLUE), control(battle, BLUE), "full_move" in offered(battle)) == (end, points, False)


def test_turning_takes_none():
    battle = held(5)
    move(battle, "1010", "S")
    assert (battle.stats()[BLUE]["facing"], happened(battle, "tested")) == ("S", [])


def test_climbing_away_takes_one():
    battle = melee(propulsion=THRUSTERS)
    hold(battle, red(battle), BLUE, 5)
    oppose(battle, "half_move", "altitude_3", "1010", "face_n", ours=5, theirs=30)
    assert (battle.stats()[BLUE]["altitude"], control(battle, BLUE)) == (0, 5)


def test_each_holder_must_be_beaten():
    battle = arena(mech("1010", "N"), [mech("1111", "NW"), mech("1011", "N")])
    hold(battle, 1, BLUE, 1)
    hold(battle, 2, BLUE, 1)
    assert oppose(battle, "1008", "face_n", ours=30, theirs=5, then=[dice(30), dice(5)]) == (5 - 1, 30)
    assert (question(battle), where(battle, BLUE)) == ("action", "1010")


def test_an_escape_is_an_attack_that_takes_points_off_until_the_hold_breaks():
    battle = held(3)
    attack(battle, "escape", total=30)
    assert control(battle, BLUE) == 1
    attack(battle, "escape", total=30)
    assert (conditions(battle, BLUE), control(battle, red(battle))) == (set(), 0)


def test_two_mechs_may_hold_each_other():
    battle = held(3, by=mech("1009", "S"))
    attack(battle, "grapple", total=30)
    assert (control(battle, BLUE), control(battle, red(battle))) == (3, 2)


def test_shifting_a_grip_takes_a_roll_and_moves_it_anywhere():
    battle = holding(5)
    attack(battle, "shift_grip", total=16)
    play(battle, "location_1")
    assert (state_of(battle, BLUE).grip.place, control(battle)) == (place_of(battle, red(battle), "head"), 5)


@pytest.mark.parametrize(("points", "damage"), [(2 * LIFT - 2, 0), (2 * LIFT + 1, 2), (6 * LIFT + 1, 4)])
def test_dismembering_deals_1_or_2_for_each_limb_past_the_armour(points, damage):
    battle = holding(points, "left arm", mech("1009", "S", armor=3), modules=TWO_HANDED)
    attack(battle, "wrench", total=30)
    arm = location(battle, red(battle), "left arm")
    assert (arm.sp, arm.armor.dr) == (5 - damage, 3)


def test_a_pod_loses_armour_instead_and_is_torn_off_with_the_last():
    foe = mech("1009", "S", modules=PLAIN["modules"] | {"pod": {"armor": 2}})
    battle = holding(2 * LIFT + 1, "pod", foe)
    attack(battle, "wrench", total=30)
    assert location(battle, red(battle), "pod").armor.dr == 1
    attack(battle, "wrench", total=30)
    assert (location(battle, red(battle), "pod").lost, control(battle)) == (True, 0)


@pytest.mark.parametrize(("points", "can_fire"), [(2 * LIFT, True), (2 * LIFT + 1, False)])
def test_a_weapon_that_is_held_with_over_twice_its_owners_lp_cannot_attack(points, can_fire):
    assert ("weapon_1" in offered(held(points, "weapon 1", GUN, by=mech("1009", "S")))) == can_fire


@pytest.mark.parametrize(("points", "is_dropped"), [(6 * LIFT, False), (6 * LIFT + 1, True)])
def test_over_six_times_disarms_it(points, is_dropped):
    battle = holding(points, "weapon 1", mech("1009", "S", GUN))
    attack(battle, "wrench", total=30)
    assert location(battle, red(battle), "weapon 1").lost == is_dropped


def test_one_that_cannot_fly_loses_its_pool_too_in_a_fliers_hold():
    battle = held(1, by=mech("1009", "S", propulsion=THRUSTERS))
    state_of(battle, red(battle)).altitude = 1
    ask_again(battle)
    assert attack(battle, "strike", total=10)[0] == 10 - 1 - 5


@pytest.mark.parametrize(("roll", "points"), [(12, 4), (13, 0)])
def test_tangler_rounds_come_off_with_a_test_against_three_times_their_damage(roll, points):
    battle = arena(mech("1010", "N", GUN | {"clips": [{"shots": 5, "tags": ["tangler"]}]}), mech("1007", "S"))
    attack(battle, "weapon_1", total=17)
    script(battle, dice(roll))
    play(battle, "end_turn", "escape")
    assert (last_test(battle), control(battle)) == ((roll - 1, 12), points)
