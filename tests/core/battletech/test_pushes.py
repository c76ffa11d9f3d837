"""Pushes, and the order of attacks that displace (pp. 34, 40)."""

import pytest

from mechgym.core.battletech.terms import Hazard, Part, Posture
from tests.core.battletech.brawls import (
    BEYOND,
    HIT,
    MISS,
    SEVENS,
    THERE,
    await_blow,
    blow,
    clinch,
    falls,
    field,
    hexes_of,
    hits_on,
    piloting,
    play_on,
    strike,
)
from tests.core.battletech.duels import BLUE, HOME, LA, RA, RED, cripple, seen, tear_off
from tests.core.battletech.manoeuvres import beside
from tests.core.battletech.tabletop import offered, play, script


def exchange(battle, options, *rolls):
    """Each declares its attack on the other."""
    play_on(battle, "blow_target")
    script(battle, *rolls, SEVENS)
    for _ in options:
        play(battle, 1 - battle.to_move, options[battle.to_move])
    play_on(battle)


@pytest.mark.parametrize(("facing", "side"), [("N", "S"), ("NE", "SW")])
def test_p40_example_a_push_drives_its_target_straight_on_and_the_attacker_follows(tabletop, facing, side):
    battle, _, _ = clinch(tabletop, {"hex": beside(THERE, side), "facing": facing}, {"facing": "NW"})
    strike(battle, "push", HIT)
    assert (seen(battle, "struck", "needed"), hexes_of(battle)) == ([4], [THERE, beside(THERE, facing)])
    assert (piloting(battle, RED), piloting(battle, BLUE), hits_on(battle, RED)) == ([(Hazard.DISPLACED, 5)], [], [])


def test_a_mech_that_fails_its_roll_falls_where_it_was_pushed_to(tabletop):
    battle, _, red = clinch(tabletop)
    strike(battle, "push", HIT, MISS)
    assert (hexes_of(battle), red.prone, falls(battle, RED)) == ([THERE, BEYOND], True, [(0, 5)])


def test_a_push_that_misses_does_nothing(tabletop):
    battle, _, _ = clinch(tabletop)
    strike(battle, "push", MISS)
    assert (hexes_of(battle), seen(battle, "piloting_roll", "needed")) == ([HOME, THERE], [])


@pytest.mark.parametrize(
    ("hex", "posture", "is_allowed"),
    [("0912", Posture.STRAIGHT, False), ("0912", Posture.TWIST_RIGHT, False), (THERE, Posture.TWIST_RIGHT, True)],
)
def test_misconception_a_push_goes_only_where_the_feet_point(tabletop, hex, posture, is_allowed):
    battle, blue, _ = clinch(tabletop, red={"hex": hex})
    blue.turn.posture = posture
    assert (blow(battle, "push") is not None) == is_allowed


@pytest.mark.parametrize(("level", "prone"), [(1, False), (-1, False), (0, True)])
def test_only_a_mech_that_stands_on_the_same_level_can_be_pushed(tabletop, level, prone):
    battle, _, red = clinch(tabletop, hexes={THERE: level})
    red.prone = prone
    assert blow(battle, "push") is None


def test_a_push_takes_two_arms_and_is_hindered_only_by_their_shoulders(tabletop):
    battle, blue, _ = clinch(tabletop, {"actuators": 2})
    cripple(blue, LA, Part.SHOULDER, Part.UPPER_ARM)
    assert blow(battle, "push", "needed") == 6
    cripple(blue, RA, Part.SHOULDER)
    assert blow(battle, "push", "needed") == 8
    tear_off(battle, LA)
    assert blow(battle, "push") is None


def test_against_a_cliff_nobody_moves_but_the_roll_is_made(tabletop):
    battle, _, _ = clinch(tabletop, hexes={BEYOND: 3})
    strike(battle, "push", HIT)
    assert (hexes_of(battle), piloting(battle, RED)) == ([HOME, THERE], [(Hazard.BATTERED, 5)])


@pytest.mark.parametrize(
    ("rolls", "hexes", "rolled"),
    [
        ([MISS, MISS], [HOME, THERE], [0, 0]),
        ([HIT, HIT], [HOME, THERE], [1, 1]),
        ([HIT, MISS], [THERE, BEYOND], [0, 1]),
        ([MISS, HIT], ["0813", HOME], [1, 0]),
    ],
)
def test_two_mechs_push_each_other(tabletop, rolls, hexes, rolled):
    battle, _, _ = clinch(tabletop)
    exchange(battle, ["push", "push"], *rolls)
    assert (hexes_of(battle), [len(piloting(battle, unit)) for unit in (BLUE, RED)]) == (hexes, rolled)
    assert seen(battle, "struck", "target") == [RED, BLUE]


@pytest.mark.parametrize(("loser", "targets"), [(BLUE, [RED]), (RED, [BLUE, RED])])
def test_the_loser_of_the_initiative_strikes_first_and_a_displaced_mech_strikes_nothing(tabletop, loser, targets):
    battle, _, _ = clinch(tabletop, first=loser)
    exchange(battle, ["push", "punch_both"], *[MISS, MISS] * (loser == RED), HIT)
    assert (list(dict.fromkeys(seen(battle, "struck", "target"))), hexes_of(battle)) == (targets, [THERE, BEYOND])


def test_a_side_lands_its_blows_before_it_pushes_their_target_away(tabletop):
    battle, _, _ = field(tabletop, others=[{"hex": "0813", "facing": "N"}], red={"facing": "S"})
    await_blow(battle, RED)
    script(battle, HIT, 1, HIT, SEVENS)
    play(battle, BLUE, "push", BLUE)
    assert "push" not in offered(battle), "a 'Mech is the target of one push at most"
    play(battle, "kick_left")
    play_on(battle)
    assert [event.unit for event in battle.events() if event.kind == "struck"] == [2, RED]


def test_a_mech_that_is_pushed_off_the_board_strikes_nobody_else(tabletop):
    corner = {"hex": "0801", "facing": "S"}
    battle, _, _ = field(tabletop, corner, {"hex": "0802", "facing": "N"}, [{"hex": "0902", "facing": "SE"}])
    await_blow(battle, RED)
    script(battle, HIT, SEVENS)
    play(battle, BLUE, "push")
    await_blow(battle)
    play(battle, 2, "kick_left")
    play_on(battle)
    assert (seen(battle, "struck", "target"), battle.over) == ([BLUE], True)


def test_a_vibroblade_builds_its_heat_even_if_its_wielder_is_pushed_away(tabletop):
    battle, _, _ = clinch(tabletop, red={"right_arm": ["Large Vibroblade"] * 4})
    battle.state.mechs[RED].heat = 10
    exchange(battle, ["push", "chop"], HIT)
    assert (seen(battle, "struck", "target"), battle.state.mechs[RED].heat) == ([RED], 10 + 7 - 10)
