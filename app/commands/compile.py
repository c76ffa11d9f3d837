"""`mechgym compile`: build games ahead of their first use, on every core."""

import argparse
import contextlib
import io
import itertools
import time
from typing import Any, NamedTuple

from tqdm import tqdm

from mechgym.agents.bots import RANDOM, brain_of
from mechgym.agents.crews.crew import Crew, checked_workers
from mechgym.agents.policies import judging
from mechgym.agents.training import experience, taping
from mechgym.core import relay
from mechgym.core.compiler import Entry, Mode, current_mode, running, shelf
from mechgym.core.errors import InputError, one_of
from mechgym.core.game import GAMES, game_named
from mechgym.envs import sampling

_SHARES = 8  # into which an entry's rules are dealt, so that no core is left with all of the largest


def _entries(name: str) -> list[Entry[..., Any]]:
    """The largest first."""
    game = game_named(name)
    policies = taping.play_and_tape, judging.judge, judging.play_best, judging.best_in_sight, experience.accumulate
    shared = *policies, RANDOM.reply, relay.run_course, relay.share_course, sampling.sample
    engine = game.engine
    return [engine.advance, brain_of(name).reply, engine.observe, engine.score, game.survey, *game.entries, *shared]


class _Translation(NamedTuple):
    mode: Mode
    game: str
    share: int
    frees_the_gil: bool = False

    def run(self) -> None:
        from mechgym.core.compiler import build, program

        with running(self.mode):
            missing = [entry.function for entry in _entries(self.game) if not entry.is_cached]
        for rule in list(dict.fromkeys(itertools.chain(*map(program.reachable, missing))))[self.share :: _SHARES]:
            build.bitcode(rule, self.mode is Mode.CHECKED)


class _Build(NamedTuple):
    mode: Mode
    game: str
    place: int
    frees_the_gil: bool = False

    def run(self) -> None:
        with running(self.mode), contextlib.redirect_stderr(io.StringIO()):  # the bar says as much
            _entries(self.game)[self.place].prepare()


def _missing(names: list[str]) -> list[tuple[str, int]]:
    """Each entry by a game that has it and its place there, since an entry cannot be sent to a worker."""
    places = {entry: (name, index) for name in names for index, entry in enumerate(_entries(name))}
    return sorted((place for entry, place in places.items() if not entry.is_cached), key=lambda place: place[1])


def run(given: argparse.Namespace) -> int:
    names, started = [one_of("game", name.replace("-", "_"), GAMES) for name in given.games or GAMES], time.monotonic()
    if current_mode() is Mode.INTERPRETED:
        raise InputError("MECHGYM_MODE is `interpreted`, in which nothing is compiled")
    builds = [_Build(current_mode(), *place) for place in _missing(names)]
    games = dict.fromkeys(build.game for build in builds)
    translations = [_Translation(current_mode(), game, share) for game in games for share in range(_SHARES)]
    workers = max(min(checked_workers(None), len(translations)), 1)
    with Crew(workers) as crew, tqdm(total=len(translations) + len(builds), disable=None, leave=False) as bar:
        for _ in itertools.chain(crew.run(translations), crew.run(builds)):
            bar.update()
    if _missing(names):
        raise InputError(f"cannot keep compiled code in {shelf.folder()}: set MECHGYM_CACHE to another folder")
    titles = ", ".join(game_named(name).title for name in dict.fromkeys(names))
    print(f"Ready after {time.monotonic() - started:.0f} s, in {shelf.folder()}: {titles}")
    return 0
