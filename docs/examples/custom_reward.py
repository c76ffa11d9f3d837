"""A reward of your own, beside the potentials that a game offers: a cost for each point of damage taken.

python custom_reward.py
"""

from typing import Any

import gymnasium

import mechgym


class Cautious(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Unlike a potential, this changes which policy is best."""

    def __init__(self, env: gymnasium.Env[Any, Any], cost: float) -> None:
        super().__init__(env)
        self.cost, self.battle_of = cost, lambda: env.get_wrapper_attr("battle")

    def damage_taken(self, side: int) -> int:
        return sum(unit["damage_taken"] for unit in self.battle_of().stats() if unit["side"] == side)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        side = self.battle_of().to_move
        before = self.damage_taken(side)
        observation, reward, terminated, truncated, info = self.env.step(action)
        return observation, float(reward) - self.cost * (self.damage_taken(side) - before), terminated, truncated, info


if __name__ == "__main__":
    shaped = gymnasium.make("mechgym/battletech-duel-v0", reward={"strength": 0.5, "gamma": 0.99})
    env, bot, total = Cautious(shaped, cost=0.002), mechgym.agent("tactician"), 0.0
    _, info = env.reset(seed=0)
    while "outcome" not in info:
        _, reward, _, _, info = env.step(bot.act(env.battle_of()))
        total += reward
    print(f"{info['outcome']}, with {env.damage_taken(info['seat'])} damage taken, and rewards of {total:.2f} in all")
