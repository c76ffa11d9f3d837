"""The benchmarks count honestly. Nothing here is timed."""

import itertools

import pytest

import mechgym
from benchmarks import peers, speed, workloads
from mechgym.core.loading import load_scenario


def test_a_step_that_only_resets_a_battle_is_no_decision():
    play = workloads.vector(load_scenario(speed.DUEL, max_rounds=1), battles=8)
    counts = [play() for _ in range(50)]
    assert 0 < sum(counts) < 8 * 45  # a round has at most a few decisions a side


def test_playouts_count_the_decisions_of_the_same_battles_played_by_hand():
    bot, decisions = mechgym.agent("random"), 0
    for seed in range(3):
        battle = mechgym.Battle(speed.DUEL, seed)
        while not battle.over:
            battle.step(bot.act(battle))
            decisions += 1
    assert workloads.playouts(speed.DUEL, "random", battles=3)() == decisions


def test_each_of_two_duellists_has_a_turn_a_round():
    assert workloads.length_of(load_scenario(speed.DUEL, max_rounds=2), battles=3).unit_turns == 4


def test_a_rate_is_the_count_over_the_time():
    ticks = itertools.count()
    assert peers.rate(lambda: 10, 2, clock=lambda: next(ticks)) == 20 / 3


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (speed.Row("a", 150, "/s", 1.5, "chess", 100), ("1.5x 100", "met")),
        (speed.Row("a", 149, "/s", 1.5, "chess", 100), ("1.49x 100", "missed")),
        (speed.Row("a", 3, "s", 2, is_limit=True), ("", "missed")),
        (speed.Row("a", 150, "/s", 1.5, "chess", None), ("the peer is not installed", "")),
    ],
)
def test_a_row_is_judged_against_its_target(row, expected):
    assert row.cells()[3:] == expected
