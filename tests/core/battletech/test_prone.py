"""Dropping, lying and standing up (pp. 19, 44, 48)."""

import pytest

from mechgym.core.battletech.condition import is_immobile
from mechgym.core.battletech.fire.to_hit import evasion_of, posture_modifier
from mechgym.core.battletech.terms import Hazard, Location, Mode, Part
from tests.core.battletech.duels import cripple, rolling
from tests.core.battletech.manoeuvres import (
    CHEST,
    FACINGS,
    FAIL,
    HOME,
    PASS,
    is_moving,
    lane,
    lying,
    manners,
    move,
    rolls,
    solo,
    tumble,
    where,
    without,
)
from tests.core.battletech.tabletop import happened, offered, play, question, two

STANDING = {"stand_walking", "stand_running"}
ONE_HEXSIDE = {"stand_still", "walk_ne", "walk_nw"}
LA, RA, LL, RL = Location.LEFT_ARM, Location.RIGHT_ARM, Location.LEFT_LEG, Location.RIGHT_LEG


def lying_with(location, *parts):
    def prepare(battle, mech):
        cripple(mech, location, *parts)
        mech.prone = True

    return prepare


def test_dropping_costs_one_mp_and_no_heat_damage_or_facing(tabletop):
    battle, mech = solo(tabletop, lane(0))
    with rolling(battle):
        play(battle, "drop_prone", "walk_n")
    assert (where(battle), mech.prone, mech.turn.mp_spent, mech.turn.heat) == ((HOME, "N"), True, 1, 1)
    assert battle.stats()[0]["damage_taken"] == 0


def test_a_mech_that_will_drop_moves_one_mp_less(tabletop):
    battle, _ = solo(tabletop, lane(*[0] * 8))
    play(battle, "drop_prone")
    assert ["walk_n" in manners(battle, hex) for hex in ("0809", "0808")] == [True, False]
    assert min(offered(battle)) == "0807"
    assert "stand_still" not in manners(battle, HOME)


def test_dropping_cannot_follow_minimum_movement(tabletop):
    battle, _ = solo(tabletop, lane(0, "water:2") | {"0813": 0})
    assert "0811" in offered(battle)
    play(battle, "drop_prone")
    assert offered(battle) == {HOME, "0813"}


def test_p30_running_seven_hexes_and_dropping(tabletop):
    battle, mech = solo(tabletop, lane(*[0] * 8), walk=5)
    play(battle, "drop_prone")
    move(battle, "0805", "run_n")
    assert [evasion_of(mech) + posture_modifier(mech, distance) for distance in (2, 1)] == [4, 1]


def test_ruling_a_mech_that_runs_and_drops_makes_no_roll_for_its_gyro(tabletop):
    battle, mech = solo(tabletop, prepare=lambda _, mech: cripple(mech, Location.CENTER_TORSO, Part.GYRO))
    play(battle, "drop_prone")
    with rolling(battle):
        move(battle, "0808", "run_n")
    assert mech.prone


def test_misconception_a_prone_mech_turns_or_stands_but_does_not_crawl(tabletop):
    battle, _ = solo(tabletop, prepare=lying, walk=2)
    assert offered(battle) == ONE_HEXSIDE | STANDING | {"walk_se", "walk_sw", "run_s"}


def test_turning_while_prone_is_a_walk_at_one_mp_a_hexside(tabletop):
    battle, mech = solo(tabletop, prepare=lying)
    with rolling(battle):
        play(battle, "walk_sw")
    assert (where(battle), mech.prone, mech.turn.mp_spent, mech.turn.heat) == ((HOME, "SW"), True, 2, 1)


def test_lying_still_builds_no_heat(tabletop):
    battle, mech = solo(tabletop, prepare=lying)
    battle.step(battle.default_action())
    assert (mech.prone, mech.turn.mode, mech.turn.heat, is_moving(battle)) == (True, Mode.STILL, 0, False)


@pytest.mark.parametrize(("option", "farthest", "heat"), [("walk", "0810", 1 + 1), ("run", "0808", 2 + 1)])
def test_standing_costs_two_mp_and_one_heat_and_the_move_goes_on(tabletop, option, farthest, heat):
    battle, mech = solo(tabletop, lane(*[0] * 8), lying, facing="S")
    with rolling(battle, two(5)):
        play(battle, {"walk": "stand_walking", "run": "stand_running"}[option])
    assert min(offered(battle)) == farthest
    assert manners(battle, HOME) == {f"{option}_{facing.lower()}" for facing in FACINGS}
    move(battle, farthest, f"{option}_n")
    assert (rolls(battle), mech.prone, mech.turn.heat) == ([(Hazard.STANDING_UP, 5)], False, heat)


def test_p57_a_failed_attempt_is_another_fall(tabletop):
    battle, mech = solo(tabletop, {HOME: 1}, lying, tons=70)
    with rolling(battle, two(4), two(5), 1, CHEST, CHEST):
        play(battle, "stand_walking")
    assert [hit["damage"] for hit in happened(battle, "hit")] == [5, 2]
    assert (rolls(battle), mech.prone, mech.wounds) == ([(Hazard.STANDING_UP, 5), (Hazard.INJURY, 5)], True, 0)


def test_a_failed_attempt_turns_it_from_the_way_it_lay(tabletop):
    battle, _ = solo(tabletop, prepare=lying, facing="SW")
    with rolling(battle, FAIL, *tumble(hexsides=3)):
        play(battle, "stand_walking")
    assert where(battle) == (HOME, "NE")


@pytest.mark.parametrize(("option", "attempts", "heat"), [("stand_walking", 2, 1 + 2), ("stand_running", 3, 2 + 3)])
def test_attempts_go_on_in_the_declared_mode_while_mp_last(tabletop, option, attempts, heat):
    battle, mech = solo(tabletop, prepare=lying, armor=30)
    for attempt in range(attempts):
        assert offered(battle) & STANDING == ({option} if attempt else STANDING)
        with rolling(battle, FAIL, *tumble()):
            play(battle, option)
    assert (is_moving(battle), mech.turn.heat) == (False, heat)


def test_a_mech_may_stand_in_the_phase_that_it_fell_and_keeps_its_hexes(tabletop):
    battle, mech = solo(tabletop, lane(0, 0, "rubble:1", 0, 0))
    with rolling(battle, FAIL, *tumble()):
        move(battle, "0808", "run_n")
    assert offered(battle) & STANDING == {"stand_running"}
    with rolling(battle, PASS):
        play(battle, "stand_running")
    assert min(offered(battle)) == "0809"
    move(battle, "0809", "run_n")
    assert (mech.turn.hexes_moved, mech.turn.mp_spent, mech.turn.heat) == (3, 6, 3)


@pytest.mark.parametrize(
    ("piloting", "lost", "dice", "stands"), [(2, (), [], True), (8, (LL,), [PASS, 1, CHEST], False)]
)
def test_misconception_a_2_need_not_fail_nor_a_12_pass(tabletop, piloting, lost, dice, stands):
    battle, mech = solo(tabletop, prepare=without(*lost), piloting=piloting)
    # No dice are thrown to stand. After a failure they are for consciousness, facing and location.
    with rolling(battle, *dice):
        play(battle, "stand_running")
    assert mech.prone != stands


def test_standing_up_in_water_takes_no_roll_for_the_water(tabletop):
    battle, _ = solo(tabletop, lane("water:1"), lying)
    with rolling(battle, PASS):
        play(battle, "stand_walking")
        move(battle, HOME, "walk_s")
    assert rolls(battle) == [(Hazard.STANDING_UP, 5)]


def test_with_one_mp_a_mech_makes_one_attempt_as_a_run(tabletop):
    battle, mech = solo(tabletop, prepare=lying, walk=1)
    assert offered(battle) & STANDING == {"stand_running"}
    with rolling(battle, FAIL, *tumble()):
        play(battle, "stand_running")
    assert (is_moving(battle), mech.turn.mode) == (False, Mode.RUN)


@pytest.mark.parametrize(
    ("lost", "expected"),
    [
        ((LA, RA), STANDING),
        ((LL,), {"stand_running"}),
        ((LL, RA), {"stand_running"}),
        ((LL, LA, RA), set()),
    ],
)
def test_which_limbs_it_takes_to_stand(tabletop, lost, expected):
    battle, _ = solo(tabletop, prepare=without(*lost))
    assert (question(battle), offered(battle) & STANDING) == ("getting_up", expected)


def test_a_prone_mech_with_one_leg_turns_one_hexside_as_a_walk(tabletop):
    battle, _ = solo(tabletop, prepare=without(LL))
    assert offered(battle) == ONE_HEXSIDE | {"stand_running"}


def test_a_one_legged_mech_has_one_attempt_a_turn_which_counts_as_running(tabletop):
    battle, mech = solo(tabletop, prepare=without(LL))
    with rolling(battle, two(9), *tumble()):
        play(battle, "stand_running")
    assert rolls(battle)[0] == (Hazard.STANDING_UP, 10)
    assert (is_moving(battle), mech.turn.mode, mech.turn.heat) == (False, Mode.RUN, 2 + 1)


def test_a_one_legged_mech_rolls_once_with_every_modifier_and_then_only_picks_a_facing(tabletop):
    def prepare(battle, mech):
        without(LL)(battle, mech)
        cripple(mech, Location.CENTER_TORSO, Part.GYRO)

    battle, mech = solo(tabletop, prepare=prepare, piloting=3)
    with rolling(battle, PASS):
        play(battle, "stand_running", "run_se")
    assert (rolls(battle), where(battle), mech.prone) == ([(Hazard.STANDING_UP, 3 + 5 + 3)], (HOME, "SE"), False)


def test_on_two_legs_a_damaged_gyro_takes_a_second_roll_for_the_run(tabletop):
    battle, _ = solo(tabletop, lane(0), lying_with(Location.CENTER_TORSO, Part.GYRO))
    with rolling(battle, PASS, PASS):
        play(battle, "stand_running")
        move(battle, HOME, "run_n")
    assert rolls(battle) == [(Hazard.STANDING_UP, 8), (Hazard.RUNNING_DAMAGED, 8)]


def test_a_destroyed_gyro_allows_one_hexside_and_no_standing(tabletop):
    battle, mech = solo(tabletop, prepare=lying_with(Location.CENTER_TORSO, Part.GYRO, Part.GYRO))
    assert (offered(battle), is_immobile(mech)) == (ONE_HEXSIDE, False)


def test_losing_a_leg_in_a_fall_ends_the_move(tabletop):
    def prepare(battle, mech):
        mech.sections[RL].armor, mech.sections[RL].structure, mech.prone = 0, 5, True

    battle, mech = solo(tabletop, prepare=prepare)
    with rolling(battle, FAIL, PASS, 1, two(5)):
        play(battle, "stand_running")
    assert (mech.sections[RL].destroyed, is_moving(battle)) == (True, False)


def test_a_warrior_knocked_out_by_a_fall_moves_no_further(tabletop):
    battle, mech = solo(tabletop, prepare=lying)
    with rolling(battle, FAIL, FAIL, FAIL, 1, CHEST):
        play(battle, "stand_running")
    assert (mech.unconscious, is_moving(battle)) == (True, False)


def two_bad_hips(battle, mech):
    cripple(mech, LL, Part.HIP)
    cripple(mech, RL, Part.HIP)


@pytest.mark.parametrize(
    ("prepare", "immobile"),
    [
        pytest.param(two_bad_hips, False, id="two hips"),
        pytest.param(lambda _, mech: setattr(mech, "heat", 20), False, id="heat"),
        pytest.param(without(LL, RL), False, id="no legs"),
        pytest.param(without(LL, RL, LA, RA), True, id="no limbs"),
        pytest.param(lambda _, mech: setattr(mech, "shut_down", True), True, id="shut down"),
        pytest.param(lambda _, mech: setattr(mech, "unconscious", True), True, id="unconscious"),
    ],
)
def test_misconception_having_no_mp_is_not_being_immobile(tabletop, prepare, immobile):
    battle, mech = solo(tabletop, prepare=prepare)
    assert [moved["mode"] for moved in happened(battle, "moved", 0)] == [Mode.STILL]
    assert is_immobile(mech) == immobile
