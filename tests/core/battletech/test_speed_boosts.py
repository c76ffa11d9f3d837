"""MASC, superchargers, triple-strength myomer and hardened armour, as they change MP (pp. 13-14, 113-117)."""

import pytest

from mechgym.core.battletech.movement.mobility import jumping_mp, running_mp, walking_mp
from mechgym.core.battletech.terms import IMPOSSIBLE, Fate, Hazard, Mode, Part
from tests.core.battletech.duels import CT, LA, LL, LT, RA, RL, RT, cripple, rolling, seen
from tests.core.battletech.manoeuvres import (
    FAIL,
    HOME,
    PASS,
    is_moving,
    jets,
    lane,
    lying,
    manners,
    move,
    rolls,
    solo,
    tumble,
    without,
)
from tests.core.battletech.marches import RUNWAY, farthest, hot, long_without, next_move, under
from tests.core.battletech.tabletop import offered, play, script, two

MASC, SUPERCHARGER, SPRINT = "engage_masc", "engage_supercharger", "sprint"
BOTH = {"left_torso": ["ISMASC"] * 2, "right_torso": ["Supercharger"]}
MYOMER = {"lines": {"myomer": "Triple-Strength"}, "left_arm": ["Triple Strength Myomer"] * 6}
HIP, FOOT = 1, 4  # the die that picks each in a leg


def boosted(tabletop, hexes=RUNWAY, prepare=None, **build):
    return solo(under(tabletop, "sprinting"), hexes, prepare, **BOTH | build)


@pytest.mark.parametrize(
    ("declared", "mp", "strains"),
    [
        ((), 5, 0),
        ((MASC,), 6, 0),
        ((SUPERCHARGER,), 6, 0),
        ((MASC, SUPERCHARGER), 8, 0),
        ((SPRINT, MASC), 8, 1),
        ((SPRINT, SUPERCHARGER), 8, 1),
        ((SPRINT, SUPERCHARGER, MASC), 9, 2),
    ],
)
def test_p14_each_boost_takes_a_roll_and_lengthens_a_run_or_a_sprint(tabletop, declared, mp, strains):
    battle, _ = boosted(tabletop, walk=3)
    with rolling(battle, *[two(3) for each in declared if each != SPRINT]):
        play(battle, *declared)
    assert (farthest(battle, "run_n"), offered(battle) & set(declared)) == (mp, set())
    with rolling(battle, *[PASS] * strains):
        move(battle, "0810", "run_n")
    assert [needed for _, needed in rolls(battle)] == [5 + 2] * strains


def test_ruling_a_boost_commits_to_a_run(tabletop):
    battle, _ = boosted(tabletop, left_leg=["Jump Jet"])
    with rolling(battle, PASS):
        play(battle, MASC)
    assert {manner.split("_")[0] for manner in manners(battle, HOME)} == {"run"}
    assert SPRINT not in offered(battle)


@pytest.mark.parametrize("option", [MASC, SUPERCHARGER])
@pytest.mark.parametrize(
    ("turns", "numbers"),
    [
        pytest.param("xxxxx", [3, 5, 7, 11, IMPOSSIBLE], id="p116 table"),
        pytest.param("xxx-x", [3, 5, 7, 5], id="p116 one turn of rest"),
        pytest.param("xxx--x", [3, 5, 7, 3], id="p116 two turns of rest"),
        ("x-x", [3, 3]),
    ],
)
def test_the_avoid_number_rises_with_use_and_falls_with_rest(tabletop, option, turns, numbers):
    battle, _ = boosted(tabletop, lane(0), walk=1)
    for number, turn in enumerate(turns):
        if number > 0:
            next_move(battle)
        if turn == "x":
            script(battle, PASS if number < 4 or "-" in turns else two(7))
            play(battle, option)
    assert seen(battle, "engaged", "needed") == numbers


def test_each_system_has_its_own_avoid_number(tabletop):
    battle, _ = boosted(tabletop, lane(0), walk=1)
    with rolling(battle, PASS):
        play(battle, MASC)
    next_move(battle)
    with rolling(battle, PASS, PASS):
        play(battle, MASC, SUPERCHARGER)
    assert seen(battle, "engaged", "needed") == [3, 5, 3]


def test_p116_failed_masc_hits_each_leg_before_the_move_and_doubles_what_is_left(tabletop):
    battle, _ = boosted(tabletop, walk=5)
    with rolling(battle, FAIL, FOOT, FOOT, PASS, PASS):
        play(battle, MASC)
    assert seen(battle, "critical_hit", "location", "slot") == [(LL, 3), (RL, 3)]
    assert ([needed for _, needed in rolls(battle)], farthest(battle, "run_n")) == ([7, 7], 2 * 3)


@pytest.mark.parametrize(("lost", "struck"), [((), [LA, RA, LL, RL]), ((RA,), [LA, LL, RL])])
def test_failed_masc_hits_every_leg_that_a_quad_has_left(tabletop, lost, struck):
    battle, _ = boosted(tabletop, lane(0), long_without(*lost, prone=False), quad=True)
    with rolling(battle, FAIL, *[FOOT] * len(struck), *[PASS] * len(struck)):
        play(battle, MASC)
    assert seen(battle, "critical_hit", "location") == struck


def test_p46_a_hit_on_a_leg_with_no_slot_left_passes_to_the_torso(tabletop):
    def prepare(_, mech):
        cripple(mech, RL, Part.UPPER_LEG, Part.LOWER_LEG, Part.FOOT, Part.HIP)
        mech.phase.rolls_due = mech.phase.criticals_in = 0

    battle, _ = boosted(tabletop, lane(0), prepare, walk=10, piloting=2)
    with rolling(battle, FAIL, FOOT, 1, PASS):
        play(battle, MASC)
    assert seen(battle, "critical_hit", "location") == [LL, RT]


def test_a_mech_that_masc_trips_may_stand_again_at_a_run(tabletop):
    battle, mech = boosted(tabletop, walk=5)
    with rolling(battle, FAIL, FOOT, FOOT, FAIL, *tumble()):
        play(battle, MASC)
    assert (mech.prone, offered(battle) & {"stand_walking", "stand_running"}) == (True, {"stand_running"})


def test_ruling_a_sprinter_whose_hip_fails_has_the_mp_of_a_run(tabletop):
    battle, mech = boosted(tabletop, walk=8, piloting=2)
    with rolling(battle, FAIL, HIP, FOOT, PASS, PASS):
        play(battle, SPRINT, MASC)
    assert (mech.turn.mode, farthest(battle, "run_n")) == (Mode.SPRINT, 2 * (4 - 1))


def test_p13_a_prone_mech_engages_masc_as_it_declares_its_run(tabletop):
    battle, _ = boosted(tabletop, prepare=lying)
    assert SPRINT not in offered(battle)
    with rolling(battle, PASS, PASS):
        play(battle, MASC, "stand_running")
    assert (farthest(battle, "run_n"), SUPERCHARGER in offered(battle)) == (8 - 2, False)


def test_p116_masc_that_is_hit_in_a_fall_stops_at_once(tabletop):
    battle, mech = boosted(tabletop, lane(0, 0, 0, 0, 0, "rubble:1"))
    mech.sections[LT].armor = 0
    with rolling(battle, PASS, FAIL, PASS, 1, two(8), two(8), 1):
        play(battle, MASC)
        move(battle, "0807", "run_n")
    assert seen(battle, "critical_hit", "location", "slot") == [(LT, 0)]
    assert (running_mp(mech), mech.turn.mp_spent, is_moving(battle)) == (6, 6, False)


@pytest.mark.parametrize(("roll", "slots"), [(7, []), (8, [0]), (10, [0, 1]), (12, [0, 1, 2])])
def test_p116_a_failed_supercharger_is_lost_and_hits_the_top_of_the_center_torso(tabletop, roll, slots):
    battle, mech = boosted(tabletop)
    with rolling(battle, FAIL, two(roll)):
        play(battle, SUPERCHARGER)
    assert seen(battle, "critical_hit", "location", "slot") == [(CT, slot) for slot in slots]
    assert (mech.sections[RT].slots[0].hit, running_mp(mech)) == (True, 6)
    assert (mech.fate == Fate.ENGINE, is_moving(battle)) == (roll == 12, roll < 12)


def test_a_supercharger_passes_over_slots_that_are_already_hit(tabletop):
    def prepare(_, mech):
        cripple(mech, CT, Part.ENGINE)

    battle, _ = boosted(tabletop, prepare=prepare)
    with rolling(battle, FAIL, two(8)):
        play(battle, SUPERCHARGER)
    assert seen(battle, "critical_hit", "slot") == [1]


@pytest.mark.parametrize(
    ("prepare", "left"),
    [
        pytest.param(lambda _, mech: cripple(mech, LT, Part.GEAR), {SUPERCHARGER}, id="MASC is hit"),
        pytest.param(lambda _, mech: setattr(mech, "dumping", True), set(), id="dumping ammunition"),
        pytest.param(without(LL, prone=False), set(), id="one leg"),
    ],
)
def test_a_boost_must_work_and_its_mech_be_able_to_run(tabletop, prepare, left):
    battle, _ = boosted(tabletop, prepare=prepare)
    assert offered(battle) & {MASC, SUPERCHARGER} == left


@pytest.mark.parametrize(("heat", "walking", "running"), [(0, 4, 6), (8, 3, 5), (9, 5, 8), (10, 4, 6), (15, 3, 5)])
def test_p117_hot_myomer_adds_two_walking_mp_and_heat_still_takes_its_own(tabletop, heat, walking, running):
    battle, mech = solo(tabletop, RUNWAY, hot(heat), **MYOMER | jets(2))
    assert (farthest(battle, "walk_n"), farthest(battle, "run_n")) == (walking, running)
    assert jumping_mp(battle.state.board, mech) == 2


def test_p117_myomer_is_added_before_a_supercharger_doubles(tabletop):
    battle, _ = solo(tabletop, RUNWAY, hot(9), right_torso=["Supercharger"], **MYOMER)
    with rolling(battle, PASS):
        play(battle, SUPERCHARGER)
    assert farthest(battle, "run_n") == 2 * (4 + 2 - 1)


def test_p44_myomer_adds_nothing_on_one_leg(tabletop):
    _, mech = solo(tabletop, lane(0), without(LL), **MYOMER)
    mech.heat = 9
    assert walking_mp(mech) == 1 - 1


def test_p113_hardened_armour_costs_one_running_mp_and_adds_one_to_rolls(tabletop):
    battle, _ = solo(tabletop, RUNWAY | {"0813": "rubble:1"}, lines={"armor": "Hardened"})
    assert (farthest(battle, "walk_n"), farthest(battle, "run_n")) == (4, 5)
    with rolling(battle, PASS):
        move(battle, "0813", "walk_n")
    assert rolls(battle) == [(Hazard.RUBBLE, 6)]
