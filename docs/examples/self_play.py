"""Self-play in PettingZoo: every unit of both sides shares one linear policy, which learns by REINFORCE.

python self_play.py [BATTLES]
"""

import sys
from typing import Any

import numpy as np
import pettingzoo

import mechgym

SCENARIO, TABLES, LEARNING_RATE, DISCOUNT = "delta-dust-squadron", ("hexes", "units", "options"), 0.5, 0.9


class LinearPolicy:
    def __init__(self) -> None:
        self.ends = np.cumsum([0, *(len(mechgym.spec(SCENARIO).features[table]) for table in TABLES)])
        self.weights, self.rng = np.zeros(self.ends[-1]), np.random.default_rng(0)

    def choose(self, observation: dict[str, Any]) -> tuple[int, Any]:
        """An action, and the gradient of the logarithm of its chance."""
        hexes = observation["hexes"]
        tables = hexes.reshape(len(hexes), -1).T, observation["units"], observation["options"]
        rows = np.zeros((len(observation["action_mask"]), len(self.weights)))
        first = 0
        for table, start in zip(tables, self.ends, strict=False):  # each table has weights of its own
            rows[first : first + len(table), start : start + table.shape[1]] = table
            first += len(table)
        rows = rows[legal := np.flatnonzero(observation["action_mask"])]
        chances = np.exp((logits := rows @ self.weights) - logits.max())
        drawn = self.rng.choice(len(legal), p=(chances := chances / chances.sum()))
        return int(legal[drawn]), rows[drawn] - chances @ rows


def play(env: Any, policy: LinearPolicy, seed: int, learns: bool) -> str:
    """Returns the first agent's outcome."""
    env.reset(seed=seed)
    traces, outcomes = dict.fromkeys(env.agents, 0.0), {}
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, info = env.last()  # the reward since this agent last decided
        policy.weights += learns * LEARNING_RATE * reward * traces[agent]
        if terminated or truncated:
            action, outcomes[agent] = None, info["outcome"]
        else:
            action, gradient = policy.choose(observation)
            traces[agent] = DISCOUNT * traces[agent] + gradient
        env.step(action)
    return str(outcomes[env.possible_agents[0]])


if __name__ == "__main__":
    battles, policy = int(sys.argv[1]) if sys.argv[1:] else 300, LinearPolicy()
    among_themselves = pettingzoo.make("aec", f"mechgym/{SCENARIO}-v0", control="unit", reward={"strength": 1.0})
    against_random = mechgym.aec_env(SCENARIO, control="unit", opponent="random", split="eval")
    for stage, lessons in (("before", 0), ("after", battles)):
        for seed in range(lessons):
            play(among_themselves, policy, seed, learns=True)
        outcomes = [play(against_random, policy, seed, learns=False) for seed in range(battles // 5)]
        print(f"{stage} self-play: won {outcomes.count('win')} of {len(outcomes)} against random")
