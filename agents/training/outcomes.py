"""How training battles end: what the round cap is worth, and the score against each opponent."""

import collections

import numpy as np
from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvObs, VecEnvStepReturn

from mechgym.agents.arena import Match


class Outcomes(VecEnvWrapper):
    """With a `cap_reward`, reaching the cap ends a battle for that reward, so that stalling is no way out."""

    def __init__(self, envs: VecEnv, cap_reward: float | None, gamma: float) -> None:
        super().__init__(envs)
        self._cap_reward, self._gamma = cap_reward, gamma
        self._endings: dict[str, list[tuple[str, int]]] = collections.defaultdict(list)

    def reset(self) -> VecEnvObs:
        return self.venv.reset()

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, dones, infos = self.venv.step_wait()
        for index in np.flatnonzero(dones):
            info = infos[index]
            self._endings[info["opponent"]].append((info["outcome"], info["rounds"]))
            if info["TimeLimit.truncated"] and self._cap_reward is not None:
                info["TimeLimit.truncated"] = False
                rewards[index] += self._cap_reward - self._gamma * info.get("potential", 0.0)  # an ending has none
        return observations, rewards, dones, infos

    def take_matches(self) -> dict[str, Match]:
        """The battles that have ended since the last call, by opponent."""
        endings, self._endings = self._endings, collections.defaultdict(list)
        return {
            opponent: Match(tuple(outcome for outcome, _ in games), 1, sum(rounds for _, rounds in games) / len(games))
            for opponent, games in endings.items()
        }
