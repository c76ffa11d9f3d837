"""How sure a mean of games is, when games that share a set-up are not independent."""

import math
from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

CONFIDENCE = 0.95

# Where nearly every pair is split, the few that are not may be missed by chance. The variance allows for so many more.
_UNSEEN_GROUPS = 3

Interval = tuple[float, float]


def paired_interval(points: Sequence[float], group: int, confidence: float = CONFIDENCE) -> Interval:
    """Wilson's, for as many independent games as would vary as much as the groups do.

    A game's points run from 0 to 1, and every `group` games in a row share a set-up.
    """
    games, mean, z = len(points), float(np.mean(points)), NormalDist().inv_cdf((1 + confidence) / 2)
    errors, most = np.add.reduceat(np.subtract(points, mean), np.arange(0, games, group)), mean * (1 - mean)
    squares = float(errors @ errors) + _UNSEEN_GROUPS * group**2 * most
    count = max(most * games**2 / squares if squares > 1e-12 else 0, len(errors))
    centre = mean + z**2 / (2 * count)
    spread = z * math.sqrt(most / count + z**2 / (4 * count**2))
    scale = 1 + z**2 / count
    return max(min((centre - spread) / scale, mean), 0.0), min(max((centre + spread) / scale, mean), 1.0)
