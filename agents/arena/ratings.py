"""Bradley-Terry ratings on the Elo scale, and the interquartile mean of several training seeds."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import choix
import numpy as np
from numpy.typing import NDArray
from scipy import stats

from mechgym.agents.arena.intervals import CONFIDENCE, Interval

ELO_A_LOGIT = 400 / math.log(10)
RESAMPLES = 1000

_QUARTER = 0.25
_MOST_ITERATIONS = 10_000

Floats = NDArray[np.float64]


class Meeting(NamedTuple):
    """A match between two agents, by their numbers. All meetings in one scenario met the same set-ups."""

    first: int
    second: int
    placings: Sequence[float]  # of the first, game by game
    sides: int


class Estimate(NamedTuple):
    value: float
    interval: Interval


def _by_set_up(meetings: Sequence[Meeting], agents: int) -> Floats:
    """For each set-up, the points that each agent took from each other."""
    set_ups = max(math.ceil(len(meeting.placings) / meeting.sides) for meeting in meetings)
    points = np.zeros((set_ups, agents, agents))
    for first, second, placings, sides in meetings:
        rows = np.arange(len(placings)) // sides
        points[:, first, second] += np.bincount(rows, placings, set_ups)
        points[:, second, first] += np.bincount(rows, np.subtract(1, placings), set_ups)
    return points


def ratings_of(
    scenarios: Sequence[Sequence[Meeting]], agents: int, anchor: int, resamples: int = RESAMPLES
) -> list[Estimate]:
    """The anchor's is 0. The bootstrap draws whole set-ups, within each scenario."""
    tables = [_by_set_up(meetings, agents) for meetings in scenarios]
    # One drawn game is added to each pairing, or an agent that never scored would have no finite rating.
    draws = 0.5 * (sum((table + table.transpose(0, 2, 1)).sum(axis=0) for table in tables) > 0)

    def fit(*picks: NDArray[np.int64]) -> Floats:
        counts = (np.bincount(own, minlength=len(table)) for own, table in zip(picks, tables, strict=True))
        points = draws + sum(np.tensordot(count, table, 1) for count, table in zip(counts, tables, strict=True))
        logits: Floats = choix.ilsr_pairwise_dense(points, max_iter=_MOST_ITERATIONS, tol=1e-6)
        return ELO_A_LOGIT * (logits - logits[anchor])  # type: ignore[no-any-return]

    rng, values = np.random.default_rng(0), fit(*(np.arange(len(table)) for table in tables))
    fits = [fit(*(rng.integers(len(table), size=len(table)) for table in tables)) for _ in range(resamples)]
    bounds = np.quantile(fits, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2], axis=0).T.tolist()
    return [Estimate(value, (low, high)) for value, (low, high) in zip(values.tolist(), bounds, strict=True)]


def interquartile_mean(scores: Sequence[float]) -> Estimate:
    """With Tukey and McLaughlin's interval, which unlike a bootstrap's holds for a handful of seeds."""
    trimmed = (int(_QUARTER * len(scores)) + 1e-9) / len(scores)  # the share that whole runs come to
    low, high = stats.mstats.trimmed_mean_ci(scores, (trimmed, trimmed), alpha=1 - CONFIDENCE).tolist()
    return Estimate(float(stats.trim_mean(scores, _QUARTER)), (max(low, 0.0), min(high, 1.0)))
