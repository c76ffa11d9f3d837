"""Decisions a CPU-second in the vector environment, under uniformly random legal play.

    python benchmarks/speed.py

Observations with previews, masks, resets and the sampling of actions are all timed. Only the caller's
decisions count: not the opponent's, nor the steps in which a finished battle is reset.
"""

import argparse
import statistics
import time
from collections.abc import Iterator

import gymnasium
import numpy as np

import mechgym

WARM_UP_STEPS = 200  # until the battles are at all stages, and not all at their first move


def rates(scenario: str, opponent: str, battles: int, seconds: float) -> Iterator[float]:
    envs = gymnasium.make_vec(f"mechgym/{scenario}-v0", num_envs=battles, opponent=opponent)
    rng, (observations, _) = np.random.default_rng(0), envs.reset(seed=0)
    for _step in range(WARM_UP_STEPS):
        observations, _, terminated, truncated, _ = envs.step(mechgym.sample_actions(observations["action_mask"], rng))
    while True:
        decisions, started = 0, time.process_time()
        while time.process_time() - started < seconds:
            decisions += battles - int((terminated | truncated).sum())
            observations, _, terminated, truncated, _ = envs.step(
                mechgym.sample_actions(observations["action_mask"], rng)
            )
        yield decisions / (time.process_time() - started)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scenario", nargs="?", default="battletech-duel")
    parser.add_argument("--opponent", default="random")
    parser.add_argument("--battles", type=int, default=256)
    parser.add_argument("--repeats", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=3)
    given = parser.parse_args()
    measured = rates(given.scenario, given.opponent, given.battles, given.seconds)
    found = [next(measured) for _ in range(given.repeats)]
    print(f"{statistics.median(found):,.0f} decisions a CPU-second (median; {min(found):,.0f} to {max(found):,.0f})")
