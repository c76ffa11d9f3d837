"""Every 'Mech of a library plays bot battles, with `assist` on and off, observed and narrated, under bounds checks.

python benchmarks/library_soak.py LIBRARY...
"""

import argparse
import itertools
import random
import sys
import tempfile
import time
import traceback
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import mechgym
from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.files.library import Entry, Library
from mechgym.core.battletech.preparation.demands import has_fitting
from mechgym.core.battletech.settings import BUILDS_ON, ORDERS_OF_PLAY, RULE_NAMES
from mechgym.core.compiler import Mode, running
from mechgym.core.errors import InputError, NotesWarning
from mechgym.core.loading import load_scenario
from mechgym.core.scenario import Scenario
from mechgym.envs.spaces import observation_space

BOTS = ("random", "tactician")
# Small and wet, so that even random play comes to blows, and some of them under water.
BOARD = {"width": 10, "height": 10, "water": 0.1}
FORCE, ROUNDS = 4, 10

Playable = tuple[Entry, MechDesign]


@dataclass
class Outcome:
    """`faults` says how to repeat each, and `suspects` has the places of the 'Mechs that were in them."""

    played: set[str] = field(default_factory=set)
    suspects: set[str] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)
    battles: int = 0
    decisions: int = 0

    def report(self, start: float) -> str:
        """`start` is the process's time as the soak began."""
        summary = (
            f"{len(self.played - self.suspects):,} play without a fault. {len(self.faults):,} faults in"
            f" {self.battles:,} battles; {self.decisions:,} decisions in {time.process_time() - start:.0f} CPU-seconds"
        )
        return "\n".join([summary, *self.faults])


def playable(library: Library, entries: Sequence[Entry]) -> Iterator[Playable]:
    for entry in entries:
        try:
            yield entry, library.design(entry)
        except InputError:
            continue  # `mechgym check` says why


def play(scenario: Scenario[Any], bot: str, seed: int) -> int:
    """Returns how many decisions it took."""
    battle, agent = mechgym.Battle(scenario, seed, record=True), mechgym.agent(bot)
    space = observation_space(scenario.spec)
    while True:
        for table, values in battle.observe().items():
            if values not in space[table]:
                raise ValueError(f"in round {battle.round}, `{table}` lies outside its space")
        if battle.over:
            break
        action = agent.act(battle)
        battle.describe(action)
        battle.step(action)
    if unworded := [event for event in battle.events() if not event.text or "{" in event.text]:
        raise ValueError(f"an event has no words: {unworded[0]}")
    battle.stats(), battle.scene()
    return int(battle.state.decisions)


def draw_rules(chance: random.Random) -> list[str]:
    rules = [name for name in RULE_NAMES if name not in ORDERS_OF_PLAY and chance.random() < 0.3]
    rules = [name for name in rules if BUILDS_ON.get(name, name) in rules]
    return rules + chance.sample(ORDERS_OF_PLAY, chance.randrange(2))


def settings_for(group: Sequence[Playable], chance: random.Random, folder: Path, rounds: int) -> dict[str, Any]:
    """The units are copied out, since a scenario that named the library would list all of it again."""
    units = []
    for index, (entry, design) in enumerate(group):
        (path := folder / f"{index}.mtf").write_text(entry.file.text(), encoding="utf-8")
        units.append({"mech": path, "stealth": has_fitting(design, GearKind.STEALTH) and chance.random() < 0.5})
    sides = [{"edge": "north", "units": units[::2]}, {"units": units[1::2] or units}]
    fixed = {"game": "battletech", "board": BOARD, "inert": True}  # what is refused never comes this far
    return fixed | {"max_rounds": rounds, "optional_rules": draw_rules(chance), "sides": sides}


def soak(mechs: Sequence[Playable], seed: int = 0, force: int = FORCE, rounds: int = ROUNDS) -> Outcome:
    chance, outcome = random.Random(seed), Outcome()
    shuffled = chance.sample(mechs, len(mechs))
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore", category=NotesWarning):
        for start in range(0, len(shuffled), 2 * force):
            group = shuffled[start : start + 2 * force]
            _try_group(group, settings_for(group, chance, Path(folder), rounds), chance.randrange(10**6), outcome)
    return outcome


def _try_group(group: Sequence[Playable], settings: dict[str, Any], seed: int, outcome: Outcome) -> None:
    places = [entry.file.place for entry, _ in group]
    outcome.played.update(places)
    for assist, bot in itertools.product((True, False), BOTS):
        outcome.battles += 1
        try:
            outcome.decisions += play(load_scenario(settings, assist=assist), bot, seed)
        except Exception:
            stealth = [[unit["stealth"] for unit in side["units"]] for side in settings["sides"]]
            how = f"{bot}, assist={assist}, seed={seed}, optional_rules={settings['optional_rules']}, {stealth=}"
            outcome.faults.append(f"{places[::2]} against {places[1::2]}\n{how}\n{traceback.format_exc(limit=-2)}")
            outcome.suspects.update(places)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("libraries", metavar="LIBRARY", nargs="+", type=Path, help="a folder or zip file")
    parser.add_argument("--force", type=int, default=FORCE, help="'Mechs a side")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="the cap on each battle")
    parser.add_argument("--sample", type=int, help="try only so many files of each library")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--inert", action="store_true", help="also play the 'Mechs that load only as inert")
    given, fault_count = parser.parse_args(), 0
    for path in given.libraries:
        library, start = Library([path], given.inert), time.process_time()
        count = min(given.sample or len(library.mechs), len(library.mechs))
        mechs = list(playable(library, random.Random(given.seed).sample(library.mechs, count)))
        with running(Mode.CHECKED):
            outcome = soak(mechs, given.seed, given.force, given.rounds)
        fault_count += len(outcome.faults)
        print(f"{path}: {len(mechs):,} of {count:,} 'Mechs load. {outcome.report(start)}", flush=True)
    return int(fault_count > 0)


if __name__ == "__main__":
    sys.exit(main())
