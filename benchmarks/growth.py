"""Plot how a decision's time and a battle's memory grow, from the duel to 12 v 12 on 16 times the area.

python -m benchmarks.growth --out growth.png

The job is to fill an observation, which grows with the board, and to preview each move against every enemy.
"""

import argparse
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from matplotlib.figure import Figure

import mechgym
from benchmarks import peers, workloads
from benchmarks.speed import DUEL, in_turns
from mechgym.core.loading import load_scenario
from mechgym.reports.tables import aligned

SIZES = ((1, 16, 17), (2, 23, 24), (4, 32, 34), (8, 45, 48), (12, 64, 68))  # 'Mechs a side, width and height
BATTLES = 64


class Size(NamedTuple):
    name: str
    area: int
    microseconds: float
    unobserved: float  # microseconds, in a playout
    state: float  # kilobytes
    observation: float


def scenario_of(count: int, width: int, height: int) -> Any:
    sides = [{"edge": edge, "units": [{"count": count}]} for edge in ("north", "south")]
    return load_scenario(DUEL, overrides={"board": {"width": width, "height": height}, "sides": sides})


def measure(count: int, width: int, height: int, seconds: float) -> Size:
    scenario = scenario_of(count, width, height)
    plays = {"observed": workloads.vector(scenario, BATTLES), "bare": workloads.playouts(scenario, "random", battles=4)}
    rates = in_turns({name: partial(peers.rate, play) for name, play in plays.items()}, 3, seconds)
    battle = mechgym.Battle(scenario, 0)
    sizes = len(battle.to_bytes()) / 1000, sum(array.nbytes for array in battle.observe().values()) / 1000
    return Size(f"{count} v {count}", width * height, 1e6 / rates["observed"], 1e6 / rates["bare"], *sizes)


def plot(sizes: list[Size]) -> Figure:
    figure, areas = Figure(figsize=(9, 3.6), layout="constrained"), [size.area / sizes[0].area for size in sizes]
    panels = (
        ("microseconds a decision", {"microseconds": "vector env", "unobserved": "playout, with no observation"}),
        ("kilobytes a battle", {"state": "state", "observation": "observation"}),
    )
    for axes, (title, lines) in zip(figure.subplots(1, 2), panels, strict=True):
        for (field, label), marker in zip(lines.items(), "os", strict=True):
            axes.loglog(areas, [getattr(size, field) for size in sizes], marker=marker, label=label)
        first = getattr(sizes[0], next(iter(lines)))
        axes.loglog(areas, [first * area for area in areas], ":", color="grey", label="in step with the area")
        axes.set_xticks(areas, [f"{area:.0f}x\n{size.name}" for area, size in zip(areas, sizes, strict=True)])
        axes.set_xticks([], minor=True)
        axes.set(title=title, xlabel="area, and forces")
        axes.legend()
    return figure


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--out", type=Path, default=Path("growth.png"))
    parser.add_argument("--seconds", type=float, default=1)
    given = parser.parse_args()
    measured = [measure(*size, given.seconds) for size in SIZES]
    rows = [(size.name, *(f"{value:,.1f}" for value in size[1:])) for size in measured]
    print(aligned([("forces", "hexes", "us", "us unobserved", "state, kB", "observation, kB"), *rows], text_columns=1))
    plot(measured).savefig(given.out, dpi=110)
