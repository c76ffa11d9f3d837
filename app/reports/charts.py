"""The charts of a report, each as the bytes of an SVG."""

import contextlib
import io
import math
import textwrap
import warnings
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from mechgym.reports.summaries import Data
from mechgym.reports.tables import printable

INKS = {"A": "#2166ac", "B": "#d95f02"}  # told apart with any colour vision

_SHADES = {"A": "Blues", "B": "Oranges"}
_GREY = "#555555"
_WIDTH, _ROW_HEIGHT = 8.4, 0.3
_LONGEST_LABEL = 44
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
}
_CORNERS = np.array([(math.cos(angle), math.sin(angle)) for angle in np.arange(6) * math.pi / 3])


class Mark(NamedTuple):
    label: str
    value: float
    interval: Sequence[float]


@contextlib.contextmanager
def _drawing(picture: io.BytesIO, height: float, width: float = _WIDTH) -> Iterator[Figure]:
    # The browser draws the letters, so it does not matter which of them our own font lacks.
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings(action="ignore", category=UserWarning):  # type: ignore[arg-type]
        figure = Figure(figsize=(width, height), dpi=150, layout="constrained")
        yield figure
        figure.savefig(picture, format="svg", metadata={"Date": None, "Creator": None})


def _label(text: str) -> str:
    """Paths differ at their ends."""
    text = printable(text)
    return text if len(text) <= _LONGEST_LABEL else f"{text[:14]}…{text[15 - _LONGEST_LABEL :]}"


def _rows(figure: Figure, labels: Sequence[str], measure: str) -> Axes:
    axes = figure.add_subplot(xlabel=measure, ylim=(max(len(labels), 1) - 0.4, -0.6), axisbelow=True)
    axes.set_yticks(range(len(labels)), list(map(_label, labels)))
    axes.grid(axis="x", alpha=0.3)
    return axes


def intervals(marks: Sequence[Mark], measure: str, even: float) -> bytes:
    with _drawing(picture := io.BytesIO(), 0.7 + _ROW_HEIGHT * len(marks)) as figure:
        axes, rows = _rows(figure, [mark.label for mark in marks], measure), range(len(marks))
        axes.axvline(even, color=_GREY, linewidth=0.8, linestyle=":")
        axes.hlines(rows, *zip(*(mark.interval for mark in marks), strict=True), color=INKS["A"], linewidth=2)
        axes.plot([mark.value for mark in marks], rows, "o", color=INKS["A"], markersize=5)
    return picture.getvalue()


def bars(values: Mapping[tuple[str, str], float], measure: str) -> bytes:
    """By force and name."""
    with _drawing(picture := io.BytesIO(), 0.7 + 0.8 * _ROW_HEIGHT * len(values)) as figure:
        axes = _rows(figure, [f"{force}: {name}" for force, name in values], measure)
        drawn = axes.barh(range(len(values)), list(values.values()), color=[INKS[force] for force, _ in values])
        axes.bar_label(drawn, fmt="%.3g", padding=3, color=_GREY)
    return picture.getvalue()


def lengths(rounds: Mapping[str, int]) -> bytes:
    with _drawing(picture := io.BytesIO(), 2.2) as figure:
        axes = figure.add_subplot(xlabel="rounds", ylabel="battles")
        axes.bar(list(map(int, rounds)), list(rounds.values()), color=_GREY)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    return picture.getvalue()


def sweep(key: str, marks: Sequence[Mark], places: Sequence[float]) -> bytes:
    with _drawing(picture := io.BytesIO(), 3.4) as figure:
        axes = figure.add_subplot(xlabel=_label(key), ylabel="A's score", ylim=(0, 1))
        places, marks = zip(*sorted(zip(places, marks, strict=True)), strict=True)
        axes.axhline(0.5, color=_GREY, linewidth=0.8, linestyle=":")
        axes.vlines(places, *zip(*(mark.interval for mark in marks), strict=True), color=INKS["A"], linewidth=2)
        axes.plot(places, [mark.value for mark in marks], "o-", color=INKS["A"], linewidth=1, markersize=4)
        axes.set_xticks(places, [textwrap.fill(_label(mark.label), 14) for mark in marks])
        axes.grid(axis="y", alpha=0.3)
    return picture.getvalue()


def _shade_hexes(axes: Axes, counts: Sequence[Sequence[int]], force: str) -> None:
    """Every second column lies half a hex lower."""
    grid = np.array(counts)
    rows, columns = np.indices(grid.shape).reshape(2, -1)
    centres = np.column_stack([1.5 * columns, -math.sqrt(3) * (rows + columns % 2 / 2)])
    shading = PowerNorm(0.6, 0, max(grid.max(), 1))
    hexes = PolyCollection(list(centres[:, None] + _CORNERS), array=grid.ravel(), cmap=_SHADES[force], norm=shading)
    hexes.set(edgecolor="#00000018", linewidth=0.3, rasterized=True)
    axes.add_collection(hexes)
    axes.set(aspect="equal", frame_on=False)
    axes.set_xticks([0, centres[-1, 0]], ["01", f"{grid.shape[1]:02}"])
    axes.set_yticks([0, -math.sqrt(3) * rows[-1]], ["01", f"{grid.shape[0]:02}"])
    axes.tick_params(length=0, labelsize=7, labelcolor=_GREY)
    axes.margins(0)


def heat_maps(maps: Sequence[Data]) -> bytes:
    """Of one seating."""
    aspect = len(maps[0]["stays"]) / len(maps[0]["stays"][0])
    panels = [(one, key, verb) for one in maps for key, verb in (("stays", "stands"), ("losses", "dies"))]
    with _drawing(picture := io.BytesIO(), 0.6 + min(2.2 * aspect, 6)) as figure:
        for number, (one, key, verb) in enumerate(panels, 1):
            title = f"{one['force']} {verb} (darkest: {np.max(one[key]):,})"
            _shade_hexes(axes := figure.add_subplot(1, len(panels), number), one[key], one["force"])
            axes.set_title(title, fontsize=9)
    return picture.getvalue()
