"""Tune a bot's weights by automated matches, and print them as they stand in `configs/bots/`.

    python benchmarks/tune_bot.py battletech-duel --generations 60

An evolution strategy on the weights' logarithms. Opposite changes play the same battles, from the
`train` split, against the present weights and the bots below. Capped games count as losses.
"""

import argparse
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mechgym.agents.arena.matches import play_match
from mechgym.agents.bots import Bot, shipped_weights
from mechgym.core.dice import Split
from mechgym.core.errors import one_of
from mechgym.core.loading import load_scenario
from mechgym.core.scenario import Scenario

TRIALS = 12  # pairs of opposite changes in a generation
SPREAD = 0.35
STEP = 4.0  # logarithms moved for each unit of the score's slope; it shrinks to a fifth by the end
SHARES = {"itself": 0.5, "brawler": 0.35, "random": 0.15}


def strength(
    scenarios: Sequence[Scenario[Any]],
    bot: str,
    rivals: Mapping[str, Bot],
    games: int,
    weights: Mapping[str, float],
    seed: int,
) -> float:
    player = Bot(bot, weights)
    return sum(
        share * play_match(scenario, player, rivals[name], max(int(games * share), 2), seed, Split.TRAIN).strict_score
        for name, share in SHARES.items()
        for scenario in scenarios
    ) / len(scenarios)


def tune(scenarios: Sequence[Scenario[Any]], given: argparse.Namespace) -> None:
    bot, generations, threads = given.bot, given.generations, given.threads
    shipped, rng = shipped_weights(scenarios[0].game.name, bot), np.random.default_rng(given.seed)
    free = [one_of("weight", name, shipped) for name in given.only or shipped]

    def named(logarithms: NDArray[np.float64]) -> dict[str, float]:
        tuned = zip(free, np.exp(logarithms), strict=True)
        return {**shipped, **{name: float(f"{weight:.3g}") for name, weight in tuned}}

    centre = np.log([shipped[name] for name in free])
    with ThreadPoolExecutor(threads) as workers:
        for generation in range(generations):
            rivals = {"itself": Bot(bot, named(centre)), "brawler": Bot("brawler"), "random": Bot("random")}
            changes, seeds = (
                rng.choice([-SPREAD, SPREAD], (TRIALS, len(centre))),
                rng.integers(2**62, size=TRIALS).tolist(),
            )
            judge = partial(strength, scenarios, bot, rivals, given.games // len(scenarios))
            up, down = (np.array([*workers.map(judge, map(named, centre + sign * changes), seeds)]) for sign in (1, -1))
            slope = (up - down) @ changes / (2 * TRIALS * SPREAD**2)
            centre += STEP * (1 - 0.8 * generation / generations) * slope
            print(f"# {generation + 1}: {np.mean([up, down]):.3f} {named(centre)}", flush=True)
    print(f"{bot}:", *(f"  {name}: {weight}" for name, weight in named(centre).items()), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scenarios", nargs="+", help="of one game")
    parser.add_argument("--only", nargs="+", metavar="WEIGHT", help="leave the others as they are")
    parser.add_argument("--bot", default="tactician")
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--games", type=int, default=240, help="for each set of weights that is tried")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=2)
    given = parser.parse_args()
    tune([*map(load_scenario, given.scenarios)], given)
