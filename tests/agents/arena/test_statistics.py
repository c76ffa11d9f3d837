"""The intervals cover the truth as often as they claim, in simulated matches whose truth is known."""

import math

import numpy as np
import pytest

from mechgym.agents.arena.intervals import paired_interval
from mechgym.agents.arena.ratings import Meeting, interquartile_mean, ratings_of
from mechgym.agents.arena.tournament import confidence_at_each, is_decided, looks_at


def paired_games(rng, set_ups, score, seat_edge=0.0, set_up_edge=0.0):
    """A set-up favours one seat, or one agent from both seats. Neither changes the mean score."""
    by_seat = seat_edge * rng.choice([-1, 1], (set_ups, 1)) * np.array([1, -1])
    by_set_up = set_up_edge * rng.choice([-1, 1], (set_ups, 1))
    return (rng.random((set_ups, 2)) < score + by_seat + by_set_up).ravel().astype(float)


def covers(interval, truth):
    return interval[0] <= truth <= interval[1]


@pytest.mark.parametrize("set_ups", [50, 500])
@pytest.mark.parametrize(
    ("score", "edges"),
    [(0.5, (0, 0)), (0.55, (0.4, 0)), (0.55, (0, 0.4)), (0.9, (0.05, 0.05))],
    ids=["independent", "lopsided forces", "pairs agree", "one-sided"],
)
def test_a_scores_interval_covers_it_95_times_in_100(set_ups, score, edges):
    rng = np.random.default_rng(0)
    hits = [covers(paired_interval(paired_games(rng, set_ups, score, *edges), 2), score) for _ in range(2000)]
    assert 0.935 < np.mean(hits) < (0.97 if set_ups > 100 else 0.995)


@pytest.mark.parametrize("set_ups", [10, 50, 500])
@pytest.mark.parametrize("unsplit", [1, 3, 6])
def test_it_does_so_when_nearly_every_pair_is_split_or_drawn(set_ups, unsplit):
    rng, chance, hits = np.random.default_rng(0), unsplit / set_ups, []
    for _ in range(1000):
        pairs = np.where(rng.random((set_ups, 1)) < 0.5, [1, 0], [0.5, 0.5])
        pairs[rng.random(set_ups) < chance] = 1
        hits.append(covers(paired_interval(pairs.ravel(), 2), (1 + chance) / 2))
    assert np.mean(hits) > 0.935


def test_it_does_so_for_three_sides():
    rng, hits = np.random.default_rng(0), []
    for _ in range(2000):
        chances = rng.dirichlet([1, 1, 1], 100)  # of winning from each seat, in each set-up
        hits.append(covers(paired_interval((rng.random((100, 3)) < chances).ravel().astype(float), 3), 1 / 3))
    assert np.mean(hits) == pytest.approx(0.96, abs=0.02)


def test_an_interval_that_ignored_the_pairing_would_not():
    rng = np.random.default_rng(0)
    hits = [covers(paired_interval(paired_games(rng, 500, 0.5, 0, 0.5), 1), 0.5) for _ in range(1000)]
    assert np.mean(hits) < 0.88


def stopped_early(rng, score):
    games, looks = paired_games(rng, 1000, score, 0.2), looks_at(2000, 2, stops_early=True)
    confidence = confidence_at_each(looks)
    played = next((look for look in looks if is_decided(games[:look], 2, confidence)), looks[-1])
    return played, paired_interval(games[:played], 2, confidence)


@pytest.mark.parametrize("score", [0.5, 0.53, 0.6])
def test_the_interval_still_covers_the_score_when_a_match_may_stop_early(score):
    rng = np.random.default_rng(0)
    assert np.mean([covers(stopped_early(rng, score)[1], score) for _ in range(1500)]) >= 0.945


def test_a_clear_match_stops_long_before_its_end():
    rng = np.random.default_rng(0)
    assert np.mean([stopped_early(rng, 0.75)[0] for _ in range(100)]) < 120


def chance_by_elo(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def test_two_agents_ratings_differ_by_elos_formula_with_one_draw_added():
    [rating, anchor] = ratings_of([[Meeting(0, 1, [1] * 76 + [0] * 24, 2)]], 2, anchor=1, resamples=20)
    assert (rating.value, anchor) == (pytest.approx(400 * math.log10(76.5 / 24.5), abs=0.01), (0, (0, 0)))


def test_an_agent_that_never_scores_has_a_finite_rating():
    meetings = [Meeting(0, 1, [1, 0] * 50, 2), Meeting(0, 2, [1] * 100, 2), Meeting(1, 2, [1] * 100, 2)]
    ratings = ratings_of([meetings], 3, anchor=0, resamples=20)
    assert [rating.value for rating in ratings] == pytest.approx([0, 0, -400 * math.log10(201)], abs=0.1)


def test_a_ratings_interval_covers_it_about_95_times_in_100():
    rng, truth, hits = np.random.default_rng(0), [0, 60, -150], []
    for _ in range(120):
        chances = {(one, other): chance_by_elo(truth[one] - truth[other]) for one, other in ((0, 1), (0, 2), (1, 2))}
        meetings = [Meeting(*pair, paired_games(rng, 100, chance, 0, 0.2), 2) for pair, chance in chances.items()]
        ratings = ratings_of([meetings], 3, anchor=0, resamples=100)
        hits += [covers(ratings[agent].interval, truth[agent]) for agent in (1, 2)]
    assert 0.92 <= np.mean(hits) <= 0.98  # two standard errors either way


def test_the_interquartile_mean_leaves_out_a_quarter_at_each_end():
    assert interquartile_mean([0.0, 0.9, 0.5, 0.4, 0.6, 0.1, 1.0, 0.7]).value == pytest.approx(0.55)


@pytest.mark.parametrize("seeds", [3, 5, 10])
def test_its_interval_covers_the_middle_of_the_seeds_scores(seeds):
    rng = np.random.default_rng(0)
    hits = [covers(interquartile_mean(rng.normal(0.6, 0.03, seeds)).interval, 0.6) for _ in range(800)]
    assert np.mean(hits) == pytest.approx(0.94, abs=0.035)
