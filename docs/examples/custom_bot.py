"""A bot that reads the previews by name, and takes the action that promises most.

mechgym evaluate battletech-duel custom_bot:Opportunist random brawler
"""

from typing import Any

import gymnasium
import numpy as np

import mechgym

WEIGHTS = {"harm_dealt": 1.0, "harm_taken": -0.5, "fall_chance": -0.1, "shutdown_chance": -0.3, "range": -0.05}


class Opportunist:
    def __init__(self, scenario: str = "battletech-duel") -> None:
        features = mechgym.spec(scenario).features
        self.weights = {table: np.array([WEIGHTS.get(name, 0) for name in features[table]]) for table in features}

    def act_batch(self, observations: dict[str, Any]) -> Any:
        hexes = np.einsum("bfhw,f->bhw", observations["hexes"], self.weights["hexes"])
        others = (observations[table] @ self.weights[table] for table in ("units", "options"))
        worths = np.concatenate([hexes.reshape(len(hexes), -1), *others], axis=1)
        return np.where(observations["action_mask"], worths, -np.inf).argmax(axis=1)


if __name__ == "__main__":  # it serves as an opponent too
    env, rng = gymnasium.make("mechgym/battletech-duel-v0", opponent=Opportunist()), np.random.default_rng(0)
    observation, info = env.reset(seed=0)
    while "outcome" not in info:
        observation, *_, info = env.step(mechgym.sample_actions(observation["action_mask"], rng))
    print(f"random play against {info['opponent']}: {info['outcome']}, after {info['rounds']} rounds")
