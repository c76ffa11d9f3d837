"""Compile every game, side by side. Otherwise the tests' processes would wait for one another to do it."""

import itertools
from concurrent.futures import ProcessPoolExecutor

import mechgym
from mechgym.core.compiler import Mode, running
from mechgym.core.game import GAMES, game_named


def compile_game(game, mode):
    with running(mode):
        battle = mechgym.Battle(game_named(game).sample, 0)
        battle.observe()
        mechgym.agent("tactician").act(battle)


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        list(workers.map(compile_game, *zip(*itertools.product(GAMES, (Mode.CHECKED, Mode.COMPILED)), strict=True)))
