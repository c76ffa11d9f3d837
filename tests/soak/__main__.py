"""Play scenarios of every game, with options drawn by chance, under invariants and bounds checks.

python -m tests.soak [--decisions N]
python -m tests.soak --library units.zip      # instead, every 'Mech and board of a BattleTech library
"""

import argparse
import collections
import faulthandler
import itertools
import os
import sys
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path

from tqdm import tqdm

from mechgym.core.battletech.files.library import Library
from mechgym.core.errors import NotesWarning
from mechgym.core.game import GAMES
from tests.soak import libraries
from tests.soak.bouts import Pace, play_bout

MOST_SECONDS_A_BOUT = 900  # machine code that never returns can only be ended with its process


def _watched_bout(number, pace):
    faulthandler.dump_traceback_later(MOST_SECONDS_A_BOUT, exit=True)
    with warnings.catch_warnings(action="ignore", category=NotesWarning):
        tally = play_bout(number, pace)
    faulthandler.cancel_dump_traceback_later()
    return tally


def _tallies(numbers, pace, workers):
    """In order, so that the same bouts are played on any number of workers."""
    with ProcessPoolExecutor(workers) as pool:
        ahead = collections.deque()
        try:
            for number in numbers:
                ahead.append((number, pool.submit(_watched_bout, number, pace)))
                if len(ahead) > 4 * workers:
                    yield ahead[0][1].result()
                    ahead.popleft()
        except BrokenProcessPool:
            sys.exit(f"a worker has crashed or hung, in one of the bouts {[number for number, _ in ahead]}")
        finally:
            pool.shutdown(cancel_futures=True)


def soak_options(given):
    numbers = (number for number in itertools.count(given.first) if given.game in (None, GAMES[number % len(GAMES)]))
    totals, by_scenario, started = collections.Counter(), collections.Counter(), time.monotonic()
    with tqdm(total=given.decisions, unit_scale=True, disable=None) as bar:
        for tally in _tallies(numbers, Pace(audited=given.audited), given.workers):
            totals.update(decisions=tally.decisions, battles=tally.battles, audits=tally.audits)
            totals.update(bouts=1, faults=bool(tally.fault))
            by_scenario[tally.scenario] += tally.decisions
            bar.update(tally.decisions)
            if tally.fault:
                bar.write(tally.fault)
            if totals["decisions"] >= given.decisions:
                break
    print(*(f"{decisions:>13,}  {name}" for name, decisions in sorted(by_scenario.items())), sep="\n")
    print(", ".join(f"{count:,} {name}" for name, count in totals.items()), f"in {time.monotonic() - started:.0f} s")
    return totals["faults"]


def soak_library(path):
    library, faults = Library([path]), []
    outcomes = libraries.soak_mechs(library, library.mechs), libraries.soak_boards(library.boards)
    for noun, entries, outcome in zip(("'Mechs", "boards"), (library.mechs, library.boards), outcomes, strict=True):
        sound = len(outcome.played - outcome.suspects)
        print(f"{path}: {len(outcome.played):,} of {len(entries):,} {noun} load, and {sound:,} play without a fault")
        faults += outcome.faults
    print(*faults, sep="\n")
    return len(faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--decisions", type=int, default=100_000_000)
    parser.add_argument("--first", type=int, default=0, metavar="BOUT", help="with --decisions 1, to see a fault again")
    parser.add_argument("--game", choices=GAMES)
    audited = "check the game's own invariants at one decision in N, as well as at every ending"
    parser.add_argument("--audited", type=int, default=Pace.audited, metavar="N", help=audited)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--library", type=Path, nargs="+", metavar="PATH")
    given = parser.parse_args()
    return int(bool(sum(map(soak_library, given.library)) if given.library else soak_options(given)))


if __name__ == "__main__":
    sys.exit(main())
