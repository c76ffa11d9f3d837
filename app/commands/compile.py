"""`mechgym compile`: build games ahead of their first use, on every core."""

import argparse
import contextlib
import functools
import io
import itertools
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from tqdm import tqdm

from mechgym.agents.bots import RANDOM, brain_of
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


def _translate(mode: Mode, name: str, share: int) -> None:
    from mechgym.core.compiler import build, program

    with running(mode):
        missing = [entry.function for entry in _entries(name) if not entry.is_cached]
    for rule in list(dict.fromkeys(itertools.chain(*map(program.reachable, missing))))[share::_SHARES]:
        build.bitcode(rule, mode is Mode.CHECKED)


def _build(mode: Mode, name: str, index: int) -> None:
    with running(mode), contextlib.redirect_stderr(io.StringIO()):  # the bar says as much
        _entries(name)[index].prepare()


def _missing(names: list[str]) -> list[tuple[str, int]]:
    """Each entry by a game that has it and its place there, since an entry cannot be sent to a worker."""
    places = {entry: (name, index) for name in names for index, entry in enumerate(_entries(name))}
    return sorted((place for entry, place in places.items() if not entry.is_cached), key=lambda place: place[1])


def run(given: argparse.Namespace) -> int:
    names, started = [one_of("game", name.replace("-", "_"), GAMES) for name in given.games or GAMES], time.monotonic()
    if current_mode() is Mode.INTERPRETED:
        raise InputError("MECHGYM_MODE is `interpreted`, in which nothing is compiled")
    if builds := _missing(names):
        translations = list(itertools.product(dict.fromkeys(name for name, _ in builds), range(_SHARES)))
        workers = ProcessPoolExecutor(min(os.cpu_count() or 1, len(translations)), multiprocessing.get_context("spawn"))
        with workers, tqdm(total=len(translations) + len(builds), disable=None, leave=False) as bar:
            for job, tasks in ((_translate, translations), (_build, builds)):
                for _ in workers.map(functools.partial(job, current_mode()), *zip(*tasks, strict=True)):
                    bar.update()
    if _missing(names):
        raise InputError(f"cannot keep compiled code in {shelf.folder()}: set MECHGYM_CACHE to another folder")
    titles = ", ".join(game_named(name).title for name in dict.fromkeys(names))
    print(f"Ready after {time.monotonic() - started:.0f} s, in {shelf.folder()}: {titles}")
    return 0
