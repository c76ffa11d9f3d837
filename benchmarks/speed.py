"""Print the table of speeds, beside the peers and the targets.

    python -m benchmarks.speed --peers PYTHON...

The peers are no dependency. Each is run by the first of these Pythons that has it, and is left out if none has:

    pip install open_spiel "pettingzoo[classic]"
    pip install jaxmarl   # in an environment of its own

Everything takes turns, several times over, and each figure is the median of its turns. So a host that is busy slows
the peers as it slows us.
"""

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from benchmarks import peers, waiting, workloads
from mechgym.reports.tables import aligned

DUEL = "battletech-duel"
SMALLEST = (DUEL, "frame-zero-skirmish", "lancer-duel", "untitled-mech-duel", "delta-dust-duel")
CHESS, SMAX, CARTPOLE, ZOO_CHESS = "openspiel-chess", "smax-3m", "cartpole", "pettingzoo-chess"
PARTS = ("rates", "threads", "training", "waiting", "compiling")

Meter = Callable[[float], float]  # a rate, over so many seconds


class Row(NamedTuple):
    """The figure over the yardstick should be at least the target, or with `is_limit` at most."""

    what: str
    figure: float
    unit: str
    target: float
    against: str = ""
    yardstick: float | None = 1.0
    is_limit: bool = False

    def cells(self) -> tuple[str, ...]:
        figure = f"{_number(self.figure)} {self.unit}"
        target = f"{'at most ' * self.is_limit}{self.target:,g}{f'x {self.against}' * bool(self.against)}"
        if self.yardstick is None:
            return self.what, figure, target, "the peer is not installed", ""
        ratio = self.figure / self.yardstick
        is_met = ratio <= self.target if self.is_limit else ratio >= self.target
        comparison = f"{_number(ratio)}x {_number(self.yardstick)}" if self.against else ""
        return self.what, figure, target, comparison, "met" if is_met else "missed"


def _number(value: float) -> str:
    return f"{float(f'{value:.3g}'):,.10g}"


def _start_peer(name: str, pythons: Sequence[str], stack: contextlib.ExitStack) -> Meter | None:
    """On one core, since JAX would take them all."""
    pin = partial(os.sched_setaffinity, 0, {min(os.sched_getaffinity(0))}) if sys.platform == "linux" else None
    for python in pythons:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen([python, peers.__file__, name, "--serve"], text=True, preexec_fn=pin, **pipes)  # type: ignore[call-overload]
        stack.enter_context(process)
        if "ready\n" in iter(process.stdout.readline, ""):
            return partial(_ask_peer, process)
    return None


def _ask_peer(process: "subprocess.Popen[str]", seconds: float) -> float:
    assert process.stdout is not None
    print(seconds, file=process.stdin, flush=True)
    rate, _ready = process.stdout.readline(), process.stdout.readline()
    return float(rate)


def in_turns(meters: Mapping[str, Meter], turns: int, seconds: float) -> dict[str, float]:
    rounds = [{name: meter(seconds) for name, meter in meters.items()} for _ in range(turns)]
    return {name: statistics.median(each[name] for each in rounds) for name in meters}


def measure_rates(given: argparse.Namespace) -> dict[str, float]:
    plays = {scenario: workloads.vector(scenario) for scenario in SMALLEST} | {
        "playouts": workloads.playouts(DUEL, "random"),
        "single": workloads.single(DUEL),
        "aec": workloads.aec(DUEL),
        "tactician": workloads.playouts(DUEL, "tactician", counts_battles=True),
        "clones": workloads.clones(DUEL),
    }
    with contextlib.ExitStack() as stack:
        found = {name: _start_peer(name, [*given.peers, sys.executable], stack) for name in peers.PEERS}
        meters: dict[str, Meter] = {name: partial(peers.rate, play) for name, play in plays.items()}
        return in_turns(meters | {name: meter for name, meter in found.items() if meter}, given.turns, given.seconds)


def rows_of_rates(rates: Mapping[str, float]) -> Iterator[Row]:
    def row(what: str, key: str, target: float, peer: str) -> Row:
        return Row(what, rates[key], "decisions/s", target, peer, rates.get(peer))

    yield row(f"vector env, {DUEL}", DUEL, 1.5, CHESS)
    yield row("the same", DUEL, 1, SMAX)
    yield from (row(f"vector env, {scenario}", scenario, 1, CHESS) for scenario in SMALLEST[1:])
    yield row("random playouts, no observations", "playouts", 6, CHESS)
    yield row("one Gymnasium env", "single", 0.3, CARTPOLE)
    yield row("PettingZoo AEC", "aec", 40, ZOO_CHESS)
    yield Row("tactician against itself", rates["tactician"], "battles/s", 1000)
    step = 1e6 / rates[CARTPOLE] if CARTPOLE in rates else None
    yield Row("Battle.clone()", 1e6 / rates["clones"], "microseconds", 0.5, "a cartpole step", step, is_limit=True)


def in_other_units(rates: Mapping[str, float]) -> Iterator[tuple[str, ...]]:
    """The caller makes half of a battle's decisions."""
    yield "vector env", "decisions/s", "unit turns/s", "battles/s"
    for scenario in SMALLEST:
        length = workloads.length_of(scenario)
        battles = rates[scenario] / (length.decisions / 2)
        yield scenario, *map(_number, (rates[scenario], battles * length.unit_turns, battles))


def rows_of_threads(given: argparse.Namespace) -> Iterator[Row]:
    meters = {str(n): partial(peers.rate, workloads.vector(DUEL, threads=n), clock=time.perf_counter) for n in (1, 2)}
    rates = in_turns(meters, given.turns, given.seconds)
    yield Row("2 threads, by the clock", rates["2"], "decisions/s", 1.7, "one thread", rates["1"])


def rows_of_training(given: argparse.Namespace) -> Iterator[Row]:
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # as `mechgym train` does
    from benchmarks import learning

    ours, stock = learning.ours(learning.recipe_of(DUEL, 20)), learning.stock(learning.recipe_of(DUEL, 3))
    yield Row("training, by the clock", ours, "samples/s", 4, "stock MaskablePPO", stock)


def rows_of_waiting(given: argparse.Namespace) -> Iterator[Row]:
    waits = in_turns(
        {"step": lambda _: waiting.first_step(DUEL), "help": lambda _: waiting.help_text()}, given.turns, 0
    )
    yield Row("import and first step, warm", waits["step"], "s", 2, is_limit=True)
    yield Row("mechgym --help", waits["help"], "s", 0.5, is_limit=True)
    yield Row("mechgym compare, 10,000 duels on every core", waiting.comparison(), "s", 15, is_limit=True)
    yield Row("4,096 duels in a vector env", waiting.peak_gigabytes(DUEL, 4096), "GB", 1, is_limit=True)


def rows_of_compiling(given: argparse.Namespace) -> Iterator[Row]:
    for scenario in SMALLEST:
        limit = 150 if scenario == DUEL else 60
        yield Row(f"cold compile, {scenario}", waiting.cold_compile(scenario), "CPU-s", limit, is_limit=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peers", metavar="PYTHON", nargs="+", default=[], help="interpreters that have the peers")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="default: all, in about ten minutes")
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1, help="of each turn")
    given = parser.parse_args()
    rates = measure_rates(given) if "rates" in given.only else {}
    others = {"threads": rows_of_threads, "training": rows_of_training, "waiting": rows_of_waiting}
    rows = [*rows_of_rates(rates)] if rates else []
    for part, measure in (others | {"compiling": rows_of_compiling}).items():
        rows += measure(given) if part in given.only else ()
    print(aligned([("measure", "figure", "target", "ratio", ""), *map(Row.cells, rows)], text_columns=5))
    if rates:
        print(f"\n{aligned([*in_other_units(rates)], text_columns=1)}")


if __name__ == "__main__":
    main()
