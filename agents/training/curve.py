"""The learning curve: the score of the training battles against each opponent, and that of the trials."""

import io
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from mechgym.agents.arena.matches import Match
from mechgym.agents.training.league import PAST_SELF

_MOST_POINTS_DRAWN = 50
_LEAST_GAMES_SHOWN = 1000
_LINES = ("-", "--", "-.", ":")


class Point(NamedTuple):
    """The battles against one opponent in one rollout, or in one trial. Capped ones count as losses."""

    steps: int
    opponent: str
    games: int
    score: float


def points_of(steps: int, matches: Mapping[str, Match]) -> Iterator[Point]:
    """All of its past selves count as one opponent."""
    outcomes: dict[str, tuple[str, ...]] = {}
    for name, match in sorted(matches.items()):
        opponent = "itself" if name.startswith(PAST_SELF) else name
        outcomes[opponent] = outcomes.get(opponent, ()) + match.outcomes
    for opponent, games in outcomes.items():
        yield Point(steps, opponent, len(games), Match(games, 1, 0).strict_score)


def recent_scores(points: Sequence[Point]) -> dict[str, float]:
    games: dict[str, int] = {}
    totals: dict[str, float] = {}
    for point in reversed(points):
        if games.get(point.opponent, 0) < _LEAST_GAMES_SHOWN:
            games[point.opponent] = games.get(point.opponent, 0) + point.games
            totals[point.opponent] = totals.get(point.opponent, 0.0) + point.games * point.score
    return {opponent: totals[opponent] / games[opponent] for opponent in sorted(games)}


def draw_curve(points: Sequence[Point], trials: Sequence[Point], title: str) -> bytes:
    """As a PNG."""
    figure, picture = Figure(figsize=(7, 4), dpi=110, layout="constrained"), io.BytesIO()
    plot_curve(figure.add_subplot(), points, trials, title)
    figure.savefig(picture, format="png")
    return picture.getvalue()


def plot_curve(axes: Axes, points: Sequence[Point], trials: Sequence[Point], title: str) -> None:
    axes.set(title=_as_text(title), xlabel="decisions trained on", ylabel="score (capped = loss)", ylim=(0, 1))
    for number, opponent in enumerate(sorted({point.opponent for point in points})):
        own = np.array([(point.steps, point.games, point.score) for point in points if point.opponent == opponent])
        bins = np.array_split(own, min(len(own), _MOST_POINTS_DRAWN))
        steps, _, scores = np.transpose([np.average(part, axis=0, weights=part[:, 1]) for part in bins])
        label, marker = f"training against {_as_text(opponent)}", "." if len(bins) == 1 else ""
        axes.plot(steps, scores, _LINES[number % len(_LINES)], marker=marker, label=label)
    if trials:
        label = f"on trial against {_as_text(trials[-1].opponent)}"
        axes.plot([each.steps for each in trials], [each.score for each in trials], "ko", markersize=4, label=label)
    if points:
        axes.legend(loc="lower right", fontsize="small")
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.grid(alpha=0.3)


def _as_text(name: str) -> str:
    """Matplotlib would read what lies between dollar signs as a formula."""
    return name.replace("$", r"\$")
