"""Every 'Mech and board of a BattleTech library plays bot battles, observed and narrated."""

import itertools
import tempfile
import traceback
import warnings
from dataclasses import dataclass, field
from pathlib import Path

import mechgym
from mechgym.core.battletech import uses
from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.files.board_file import parse_board
from mechgym.core.battletech.preparation.boards import terrain_uses
from mechgym.core.battletech.preparation.demands import has_fitting
from mechgym.core.compiler import Mode, running
from mechgym.core.errors import NotesWarning
from mechgym.envs.spaces import observation_space
from tests.conformance.chances import Chance
from tests.conformance.games.battletech.draws import draw_circumstances, draw_rules
from tests.conformance.soundness import check_telling
from tests.envs.playing import check_observation

BOTS = ("random", "tactician")
# Small and wet, so that even random play comes to blows, and some of them under water.
BOARD = {"width": 10, "height": 10, "water": 0.1}
MECHS_A_BATTLE, ROUNDS = 8, 10


@dataclass
class Outcome:
    """`faults` says how to repeat each, and `suspects` has the places of the files that were in them."""

    played: set = field(default_factory=set)
    suspects: set = field(default_factory=set)
    faults: list = field(default_factory=list)

    def attempt(self, entries, settings, bot, seed):
        places = [entry.file.place for entry in entries]
        self.played.update(places)
        try:
            with running(Mode.CHECKED), warnings.catch_warnings(action="ignore", category=NotesWarning):
                play({"game": "battletech", "max_rounds": ROUNDS, "inert": True} | settings, bot, seed)
        except Exception:
            self.faults.append(f"{places}\n{bot}, {seed=}, {settings}\n{traceback.format_exc(limit=-2)}")
            self.suspects.update(places)


def play(settings, bot, seed):
    battle, agent = mechgym.Battle(settings, seed, record=True), mechgym.agent(bot)
    space = observation_space(battle.scenario.spec)
    while not battle.over:
        battle.describe(action := agent.act(battle))
        battle.step(action)
        check_observation(battle.observe(), space)
    check_telling(battle)


def _loaded(entries, load):
    for entry in entries:
        try:
            yield entry, load(entry)
        except mechgym.InputError:
            continue  # `mechgym check` says why


def _copied(entry, path):
    """A scenario that named the library would list all of it again."""
    path.write_text(entry.file.text(), encoding="utf-8")
    return path


def soak_mechs(library, entries):
    chance, outcome = Chance(0), Outcome()
    mechs = list(_loaded(chance.sample(entries, len(entries)), library.design))
    with tempfile.TemporaryDirectory() as folder:
        for start in range(0, len(mechs), MECHS_A_BATTLE):
            group = mechs[start : start + MECHS_A_BATTLE]
            units = [
                {"mech": _copied(entry, Path(folder, f"{index}.mtf"))}
                | chance.some(0.5, stealth=has_fitting(design, GearKind.STEALTH))
                for index, (entry, design) in enumerate(group)
            ]
            sides = [{"units": units[::2]}, {"units": units[1::2] or units}]
            settings = {"board": BOARD, "optional_rules": draw_rules(chance), "sides": sides}
            for assist, bot in itertools.product((True, False), BOTS):
                outcome.attempt([entry for entry, _ in group], settings | {"assist": assist}, bot, start)
    return outcome


def soak_boards(entries):
    """Each plays once as it is, and once in circumstances that are drawn by chance."""
    chance, outcome = Chance(0), Outcome()
    with tempfile.TemporaryDirectory() as folder:
        for entry, board in _loaded(entries, lambda entry: parse_board(entry.file.text(), entry.file.title)):
            fixed, seed = {"board": _copied(entry, Path(folder, "0.board")), "balance": 30}, chance.randrange(10**6)
            outcome.attempt([entry], fixed | {"sides": [{"units": [{"count": 2}]}] * 2}, "tactician", seed)
            drawn = draw_circumstances(chance, uses.BUILDINGS in terrain_uses(board)) | chance.switches("assist")
            outcome.attempt([entry], fixed | drawn, chance.choice(BOTS), seed)
    return outcome
