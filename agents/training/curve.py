"""The learning curve: the score of the training battles against each opponent."""

import io
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

_MOST_POINTS_DRAWN = 50
_LEAST_GAMES_SHOWN = 1000
_LINES = ("-", "--", "-.", ":")


class Point(NamedTuple):
    """The battles against one opponent that ended in one rollout. Capped ones count as losses."""

    steps: int
    opponent: str
    games: int
    score: float


def recent_scores(points: Sequence[Point]) -> dict[str, float]:
    games: dict[str, int] = {}
    totals: dict[str, float] = {}
    for point in reversed(points):
        if games.get(point.opponent, 0) < _LEAST_GAMES_SHOWN:
            games[point.opponent] = games.get(point.opponent, 0) + point.games
            totals[point.opponent] = totals.get(point.opponent, 0.0) + point.games * point.score
    return {opponent: totals[opponent] / games[opponent] for opponent in sorted(games)}


def draw_curve(points: Sequence[Point], title: str) -> bytes:
    """As a PNG."""
    figure = Figure(figsize=(7, 4), dpi=110, layout="constrained")
    axes = figure.add_subplot(xlabel="decisions trained on", ylabel="score in training (capped = loss)", ylim=(0, 1))
    opponents, lines = sorted({point.opponent for point in points}), []
    for number, opponent in enumerate(opponents):
        own = np.array([(point.steps, point.games, point.score) for point in points if point.opponent == opponent])
        bins = np.array_split(own, min(len(own), _MOST_POINTS_DRAWN))
        steps, _, scores = np.transpose([np.average(part, axis=0, weights=part[:, 1]) for part in bins])
        lines += axes.plot(steps, scores, _LINES[number % len(_LINES)], marker="." if len(bins) == 1 else "")
    if lines:
        axes.legend(lines, [f"against {_as_text(opponent)}" for opponent in opponents], loc="lower right")
    axes.set_title(_as_text(title))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.grid(alpha=0.3)
    picture = io.BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()


def _as_text(name: str) -> str:
    """Matplotlib would read what lies between dollar signs as a formula."""
    return name.replace("$", r"\$")
