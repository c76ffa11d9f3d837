"""Rewards of your own, beside the potentials that a game offers: one for a side, and one for each unit.

python custom_reward.py
"""

from typing import Any

import gymnasium
from pettingzoo.utils import BaseParallelWrapper

import mechgym


class Cautious(gymnasium.Wrapper[Any, Any, Any, Any]):
    """A cost for each point of damage taken. Unlike a potential, this changes which policy is best."""

    def __init__(self, env: gymnasium.Env[Any, Any], cost: float) -> None:
        super().__init__(env)
        self.cost = cost

    @property
    def battle(self) -> Any:
        return self.env.get_wrapper_attr("battle")

    def damage_taken(self, side: int) -> int:
        return sum(unit["damage_taken"] for unit in self.battle.stats() if unit["side"] == side)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        side = self.battle.to_move
        before = self.damage_taken(side)
        observation, reward, terminated, truncated, info = self.env.step(action)
        return observation, float(reward) - self.cost * (self.damage_taken(side) - before), terminated, truncated, info


class PaidForDamage(BaseParallelWrapper):  # type: ignore[misc]
    """Each unit's agent gets a little for the damage that it deals."""

    def step(self, actions: dict[str, int]) -> tuple[Any, ...]:
        before = self.unwrapped.battle.stats()
        observations, rewards, terminations, truncations, infos = self.env.step(actions)
        after = self.unwrapped.battle.stats()
        for agent, info in infos.items():
            if (unit := info["unit"]) >= 0:
                rewards[agent] += 0.01 * (after[unit]["damage_dealt"] - before[unit]["damage_dealt"])
        return observations, rewards, terminations, truncations, infos


def play_a_side() -> None:
    shaped = gymnasium.make("mechgym/battletech-duel-v0", reward={"strength": 0.5, "gamma": 0.99})
    env, bot, total = Cautious(shaped, cost=0.002), mechgym.agent("tactician"), 0.0
    _, info = env.reset(seed=0)
    while "outcome" not in info:
        _, reward, _, _, info = env.step(bot.act(env.battle))
        total += reward
    print(f"{info['outcome']}, with {env.damage_taken(info['seat'])} damage taken, and rewards of {total:.2f} in all")


def play_a_team() -> None:
    env = PaidForDamage(mechgym.parallel_env("battletech-lance", control="unit", opponent="brawler"))
    env.reset(seed=0)
    bot, totals = mechgym.agent("tactician"), dict.fromkeys(env.agents, 0.0)
    while env.agents:
        _, rewards, *_ = env.step(dict.fromkeys(env.agents, bot.act(env.unwrapped.battle)))  # only the decider's counts
        totals = {agent: total + rewards[agent] for agent, total in totals.items()}
    print(*(f"{agent} earned {total:.2f}" for agent, total in totals.items()), sep=", ")


if __name__ == "__main__":
    play_a_side()
    play_a_team()
