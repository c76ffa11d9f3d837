"""Every board of a library plays bot battles, observed and narrated, under bounds checks.

python -m benchmarks.board_soak LIBRARY...

Each plays once as it is, and once with weather, special case rules and an objective that are drawn by chance.
"""

import argparse
import random
import sys
import tempfile
import time
import traceback
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from benchmarks.library_soak import BOTS, Outcome, draw_rules, play
from mechgym.core.battletech import uses
from mechgym.core.battletech.files.board_file import parse_board
from mechgym.core.battletech.files.library import Entry, Library
from mechgym.core.battletech.keys.conditions import names_of
from mechgym.core.battletech.preparation.boards import terrain_uses
from mechgym.core.battletech.preparation.circumstances import WEATHER_KINDS
from mechgym.core.battletech.special.terms import Support
from mechgym.core.compiler import Mode, running
from mechgym.core.errors import InputError, NotesWarning
from mechgym.core.loading import load_scenario

ROUNDS = 10

Playable = tuple[Entry, set[str]]


def playable(entries: Sequence[Entry], inert: bool) -> Iterator[Playable]:
    """Each with the terrain that it has."""
    for entry in entries:
        try:
            yield entry, terrain_uses(parse_board(entry.file.text(), entry.file.title, inert=inert))
        except InputError:
            continue  # `mechgym check` says why


def _draw_side(chance: random.Random, is_dark: bool) -> dict[str, Any]:
    units = [chance.choice([{}, {}, {"hidden": True}, {"drop": [1, 3]}]) for _ in range(3)]
    listed = dict.fromkeys(chance.sample(names_of(Support, 1), chance.randrange(5)), 1)
    support = {"points": chance.choice([0, 0, 6]), "listed": listed}
    return {"units": units, "support": support, "searchlights": is_dark and chance.random() < 0.5}


def draw_circumstances(chance: random.Random, terrain: set[str]) -> dict[str, Any]:
    weather = {key: chance.choice(names_of(kind)) for key, kind in WEATHER_KINDS.items() if chance.random() < 0.2}
    rules = draw_rules(chance)
    has_buildings = uses.BUILDINGS in terrain and "simplified_buildings" not in rules
    goal = chance.choice(["last_standing", "hold", "break_through", *["destroy"] * has_buildings])
    sides = [_draw_side(chance, weather.get("light", "day") != "day") for _ in range(2)]
    return {"weather": weather, "optional_rules": rules, "objective": goal, "sides": sides}


def _trials(chance: random.Random, terrain: set[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    yield "tactician", {"sides": [{"units": [{"count": 2}]}] * 2}
    yield chance.choice(BOTS), draw_circumstances(chance, terrain) | {"assist": chance.random() < 0.5}


def soak(boards: Sequence[Playable], seed: int = 0, rounds: int = ROUNDS, inert: bool = False) -> Outcome:
    chance, outcome = random.Random(seed), Outcome()
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore", category=NotesWarning):
        fixed = {"game": "battletech", "board": Path(folder, "0.board"), "max_rounds": rounds, "inert": inert}
        for entry, terrain in boards:
            Path(folder, "0.board").write_text(entry.file.text(), encoding="utf-8")
            outcome.played.add(entry.file.place)
            for bot, settings in _trials(chance, terrain):
                outcome.battles, battle_seed = outcome.battles + 1, chance.randrange(10**6)
                try:
                    outcome.decisions += play(load_scenario(fixed | settings), bot, battle_seed)
                except Exception:
                    how = f"{bot}, seed={battle_seed}, {settings}"
                    outcome.faults.append(f"{entry.file.place}\n{how}\n{traceback.format_exc(limit=-2)}")
                    outcome.suspects.add(entry.file.place)
    return outcome


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("libraries", metavar="LIBRARY", nargs="+", type=Path, help="a folder or zip file")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="the cap on each battle")
    parser.add_argument("--sample", type=int, help="try only so many files of each library")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--inert", action="store_true", help="also play the boards that load only as inert")
    given, fault_count = parser.parse_args(), 0
    for path in given.libraries:
        entries, start = Library([path], given.inert).boards, time.process_time()
        count = min(given.sample or len(entries), len(entries))
        boards = list(playable(random.Random(given.seed).sample(entries, count), given.inert))
        with running(Mode.CHECKED):
            outcome = soak(boards, given.seed, given.rounds, given.inert)
        fault_count += len(outcome.faults)
        print(f"{path}: {len(boards):,} of {count:,} boards load. {outcome.report(start)}", flush=True)
    return int(fault_count > 0)


if __name__ == "__main__":
    sys.exit(main())
