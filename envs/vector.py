"""Many battles as one native Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import MultiDiscrete
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import ArrayLike, NDArray

from mechgym.core.battle import Battle, checked_seed
from mechgym.core.errors import InputError, one_of
from mechgym.core.observer import Observation
from mechgym.core.scenario import Scenario
from mechgym.core.slots import Order
from mechgym.envs import rendering, spaces
from mechgym.envs.table import Report, Table, Terms, seat_in

Flags = NDArray[np.bool_]


def _autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    names = [known.value for known in AutoresetMode]
    return mode if isinstance(mode, AutoresetMode) else AutoresetMode(one_of("autoreset_mode", mode, names))


class BattleVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Battle `i` plays as a single environment would with the seed `seed + i`, on any number of threads."""

    def __init__(
        self,
        scenario: Scenario[Any],
        terms: Terms,
        num_envs: int,
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
    ) -> None:
        self._table = Table(scenario, terms, render_mode, num_envs, threads)
        self.num_envs, self.autoreset_mode = int(num_envs), _autoreset_mode(autoreset_mode)
        self.metadata = {**rendering.METADATA, "autoreset_mode": self.autoreset_mode}
        self.render_mode = rendering.checked_mode(render_mode)
        self.single_observation_space = spaces.observation_space(scenario.spec)
        self.single_action_space = spaces.action_space(scenario.spec)
        self.observation_space = spaces.batched(self.single_observation_space, self.num_envs)
        self.action_space = MultiDiscrete(np.full(self.num_envs, scenario.spec.action_count))
        self._masks = np.zeros(0, bool)
        self._everyone = np.ones(self.num_envs, bool)

    @property
    def battles(self) -> list[Battle]:
        return [self._table.battle(index) for index in range(self.num_envs)]

    def set_opponent(self, opponent: object) -> None:
        self._table.set_opponent(opponent)

    def action_masks(self) -> Flags:
        self._table.require_start()
        return self._masks.copy()

    def sides_to_move(self) -> NDArray[np.int64]:
        return self._table.slots["to_move"].astype(np.int64)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A `seat` among the options, one for all or one each, holds until the next reset."""
        seats = self._one_each("seat", seat_in(options, "reset_mask"))
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone))
        if chosen.shape != self._everyone.shape or chosen.dtype != bool:
            raise InputError(f"reset_mask must hold {self.num_envs} booleans")
        if not chosen.all():
            self._table.require_callers_turn()
        which, seeds = np.flatnonzero(chosen).tolist(), self._seeds(seed)
        self._table.order_starts([seeds[index] for index in which], [seats[index] for index in which], which)
        super().reset(seed=seed if isinstance(seed, int) else None)
        return self._play(None), self._infos({"to_move": self.sides_to_move()})

    def _one_each(self, what: str, given: Any) -> list[Any]:
        each = list(given) if isinstance(given, list | tuple | np.ndarray) else [given] * self.num_envs
        if len(each) != self.num_envs:
            raise InputError(f"give one {what}, or one for each of the {self.num_envs} envs, not {len(each)}")
        return each

    def _seeds(self, seed: Any) -> list[int | None]:
        if seed is not None and not isinstance(seed, list | tuple | np.ndarray):
            seed = [checked_seed(seed) + index for index in range(self.num_envs)]
        goes_on = self._table.has_started
        return [None if one is None and goes_on else checked_seed(one) for one in self._one_each("seed", seed)]

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        observations, report = self.step_and_report(actions)
        slots = report.slots
        terminated, truncated = slots["terminated"].copy(), slots["truncated"].copy()
        infos = self._infos({"to_move": self.sides_to_move(), "illegal_action": slots["illegal"]})
        self._add_endings(infos, report, terminated | truncated)
        return observations, slots["reward"].copy(), terminated, truncated, infos

    def step_and_report(self, actions: ArrayLike) -> tuple[Observation, Report]:
        table = self._table
        table.require_callers_turn()
        slots = table.slots
        ended = slots["terminated"] | slots["truncated"]
        if self.autoreset_mode is AutoresetMode.DISABLED and ended.any():
            raise InputError(f"env {ended.argmax()}: the battle is over: call reset")
        slots["action"] = self._checked(actions)
        slots["order"] = np.where(ended, Order.DEAL_NEXT, Order.PLAY_OR_DEFAULT)
        table.vet()
        resets_at_once = self.autoreset_mode is AutoresetMode.SAME_STEP
        report = Report(np.empty_like(slots) if resets_at_once else slots)
        observations = self._play(report if resets_at_once else None)
        table.note_illegal(int(np.count_nonzero(report.slots["illegal"])))
        return observations, report

    def _checked(self, actions: ArrayLike) -> NDArray[np.integer]:
        given, count = np.asarray(actions), self._table.scenario.spec.action_count
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise InputError(f"actions must be {self.num_envs} whole numbers, not {given.dtype} of shape {given.shape}")
        if given.min() < 0 or given.max() >= count:
            index = int(((given < 0) | (given >= count)).argmax())
            raise InputError(f"env {index}: an action must be from 0 to {count - 1}, not {given[index]}")
        return given

    def _play(self, report: Report | None) -> Observation:
        observations = self._table.play_and_observe(report).stacked()
        self._masks = observations["action_mask"].view(bool).copy()
        return observations

    def _infos(self, columns: dict[str, NDArray[Any]]) -> dict[str, Any]:
        """Gymnasium pairs each key with a mask of the envs that have it."""
        infos = {key: column.copy() for key, column in columns.items()}
        return infos | {f"_{key}": self._everyone.copy() for key in columns}

    def final_info(self, report: Report, index: int) -> dict[str, Any]:
        info = self._table.final_info(report.slots[index])
        return info | {"battle": report.final_battles[index]} if index in report.final_battles else info

    def _add_endings(self, infos: dict[str, Any], report: Report, ended: Flags) -> None:
        for index in np.flatnonzero(ended).tolist():
            info = self.final_info(report, index)
            if self.autoreset_mode is AutoresetMode.SAME_STEP:
                info = {"final_obs": report.final_observations[index], "final_info": info}
            self._add_info(infos, info, index)

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode in (None, "human"):
            return None
        return tuple(rendering.render(battle, self.render_mode) for battle in self.battles)

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "_table"):  # Gymnasium 1.2 also closes one whose settings were refused
            self._table.close()
