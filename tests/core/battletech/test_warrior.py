"""Wounds, blacking out and waking (pp. 57-58)."""

import pytest

from mechgym.core.battletech.damage.piloting import fall
from mechgym.core.battletech.damage.warrior import roll_consciousness, try_to_wake, wound
from mechgym.core.battletech.terms import Fate, Part
from tests.core.battletech.duels import (
    BLUE,
    CT,
    HD,
    HOME,
    LT,
    RED,
    ahead,
    alone,
    cripple,
    duel,
    finish_round,
    hit,
    rolling,
    seen,
)
from tests.core.battletech.tabletop import play, play_defaults_until, script, two

PASS, FAIL = two(12), two(2)
LASER = {"right_arm": ["Medium Laser"]}


def hurt(battle, points, *rolls):
    with rolling(battle, *rolls):
        wound(battle.state, BLUE, points)
        roll_consciousness(battle.state, BLUE)


@pytest.mark.parametrize(("location", "wounds"), [(HD, 1), (CT, 0)])
def test_any_hit_on_the_head_wounds_once(tabletop, location, wounds):
    battle, mech = alone(tabletop)
    hit(battle, location, 8)
    assert mech.wounds == wounds


@pytest.mark.parametrize(("wounds", "needed"), [(1, 3), (2, 5), (3, 7), (4, 10), (5, 11)])
@pytest.mark.parametrize("margin", [0, -1])
def test_the_consciousness_numbers(tabletop, wounds, needed, margin):
    battle, mech = alone(tabletop)
    hurt(battle, wounds, *[PASS] * (wounds - 1), two(needed + margin))
    assert mech.unconscious == (margin < 0)


def test_p58_example_an_explosion_takes_two_rolls(tabletop):
    battle, mech = alone(tabletop, left_torso=["Ammo AC/2"])
    mech.bins[0].shots = 1
    hit(battle, LT, 21, two(8), 1, two(7))
    with rolling(battle, PASS, PASS):
        roll_consciousness(battle.state, BLUE)
    assert seen(battle, "consciousness_roll", "needed") == [3, 5]


def test_an_unconscious_warrior_rolls_no_more(tabletop):
    battle, mech = alone(tabletop)
    hurt(battle, 2, FAIL)
    hurt(battle, 1)
    assert (mech.unconscious, mech.wounds) == (True, 3)


def test_the_sixth_wound_kills_and_the_mech_leaves_with_the_phase(tabletop):
    battle, mech = alone(tabletop)
    hurt(battle, 5, *[PASS] * 5)
    hurt(battle, 2)
    assert (mech.fate, mech.wounds, mech.in_play) == (Fate.PILOT, 6, True)
    finish_round(battle)
    assert battle.returns == (-1, 1)


def test_a_fall_wounds_before_it_damages(tabletop):
    battle, mech = alone(tabletop)
    with rolling(battle, two(4), two(3), 1, two(12), two(4)):
        fall(battle.state, BLUE, 0, 0)
    assert seen(battle, "consciousness_roll", "needed", "roll") == [(3, 3), (5, 4)]
    assert (mech.wounds, mech.unconscious) == (2, True)


def knocked_out(tabletop):
    """Blue's laser knocks red out in the first round. Red's own shot misses."""
    battle, _, red = duel(tabletop, LASER, LASER)
    play_defaults_until(battle, "target")
    script(battle, PASS, two(12), two(3), FAIL)
    play(battle, RED, BLUE)
    return battle, red


def test_a_warrior_blacks_out_after_all_fire_and_stays_standing(tabletop):
    battle, red = knocked_out(tabletop)
    assert seen(battle, "fired", "roll", unit=RED) == [3]
    assert (red.unconscious, red.prone) == (True, False)


@pytest.mark.parametrize(("roll", "wakes"), [(3, True), (2, False)])
def test_a_warrior_sits_out_a_whole_turn_before_trying_to_wake(tabletop, roll, wakes):
    battle, red = knocked_out(tabletop)
    assert (battle.round, seen(battle, "recovery_roll", "needed")) == (2, [])
    play(battle, HOME, "stand_still")
    script(battle, two(roll))
    play(battle, "hold")
    assert (battle.round, red.unconscious) == (3, not wakes)


def test_a_warrior_who_has_died_unconscious_makes_no_roll_to_wake(tabletop):
    battle, mech = alone(tabletop)
    hurt(battle, 3, FAIL)
    battle.state.round += 1
    wound(battle.state, BLUE, 3)
    try_to_wake(battle.state, BLUE)
    assert (mech.unconscious, mech.fate) == (True, Fate.PILOT)


@pytest.mark.parametrize(("roll", "wakes"), [(7, True), (6, False)])
def test_p58_example_three_wounds_wake_on_a_7(tabletop, roll, wakes):
    battle, mech = alone(tabletop)
    hurt(battle, 3, FAIL)
    battle.state.round += 1
    with rolling(battle, two(roll)):
        try_to_wake(battle.state, BLUE)
        roll_consciousness(battle.state, BLUE)
    assert mech.unconscious != wakes


@pytest.mark.parametrize(
    ("depth", "prone", "hits", "wounds"), [(2, False, 1, 1), (1, True, 1, 1), (1, False, 1, 0), (2, False, 0, 0)]
)
def test_a_warrior_without_life_support_drowns_under_water(tabletop, depth, prone, hits, wounds):
    battle, mech = alone(tabletop, f"water:{depth}")
    cripple(mech, HD, *[Part.LIFE_SUPPORT] * hits)
    play(battle, HOME, "stand_still")
    mech.prone = prone
    play(battle, ahead(3), "stand_still")
    assert (mech.wounds, len(seen(battle, "consciousness_roll", "needed"))) == (wounds, wounds)
