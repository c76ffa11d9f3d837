"""Many battles as one Stable-Baselines3 `VecEnv`."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from mechgym.core.errors import InputError
from mechgym.core.observer import Observation
from mechgym.core.scenario import Scenario
from mechgym.envs.table import Terms, seat_in
from mechgym.envs.vector import BattleVectorEnv


class BattleVecEnv(VecEnv):
    """The battles are one object, so an attribute or a method concerns all of them."""

    def __init__(
        self, scenario: Scenario[Any], terms: Terms, num_envs: int, threads: int = 1, render_mode: str | None = None
    ) -> None:
        self._envs = BattleVectorEnv(scenario, terms, num_envs, threads, AutoresetMode.SAME_STEP, render_mode)
        self._actions: NDArray[np.integer] = np.zeros(0, np.int64)
        super().__init__(num_envs, self._envs.single_observation_space, self._envs.single_action_space)

    def set_opponent(self, opponent: object) -> None:
        self._envs.set_opponent(opponent)

    def action_masks(self) -> NDArray[np.bool_]:
        return self._envs.action_masks()

    def reset(self) -> Observation:
        seats = [seat_in(options) for options in self._options]
        observations, infos = self._envs.reset(seed=self._seeds, options={"seat": seats})
        self.reset_infos = [{"to_move": side} for side in infos["to_move"].tolist()]
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[np.integer]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, report = self._envs.step_and_report(self._actions)
        slots, to_move = report.slots, self._envs.sides_to_move().tolist()
        infos = [
            {"to_move": side, "illegal_action": illegal, "TimeLimit.truncated": truncated}
            for side, illegal, truncated in zip(
                to_move, slots["illegal"].tolist(), slots["truncated"].tolist(), strict=True
            )
        ]
        for index, observation in report.final_observations.items():
            infos[index] |= {"terminal_observation": observation, **self._envs.final_info(report, index)}
        return observations, slots["reward"].astype(np.float32), slots["terminated"] | slots["truncated"], infos

    def close(self) -> None:
        self._envs.close()

    def get_images(self) -> Sequence[NDArray[np.uint8] | None]:
        return self._envs.render() or [None] * self.num_envs

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        if attr_name == "battle":
            battles = self._envs.battles
            return [battles[index] for index in self._get_indices(indices)]
        return [getattr(self._envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        self._require_all(attr_name, indices)
        setattr(self._envs, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> Any:
        if method_name == "action_masks":
            return self.action_masks() if indices is None else self.action_masks()[list(self._get_indices(indices))]
        self._require_all(method_name, indices)
        return [getattr(self._envs, method_name)(*args, **kwargs)] * self.num_envs

    def _require_all(self, name: str, indices: VecEnvIndices) -> None:
        if set(self._get_indices(indices)) != set(range(self.num_envs)):
            raise InputError(f"{name} concerns all the battles of this environment: leave out `indices`")

    def env_is_wrapped(
        self, wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]], indices: VecEnvIndices = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
