"""One battle as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from mechgym.core.battle import Battle, checked_action, checked_seed
from mechgym.core.errors import InputError
from mechgym.core.observer import Observation
from mechgym.core.scenario import Scenario
from mechgym.core.slots import Order
from mechgym.envs import rendering, spaces
from mechgym.envs.table import Table, Terms, seat_in


class BattleEnv(gymnasium.Env[Observation, int]):
    """Each step is one of the caller's decisions. The reward is that of the side which made it."""

    metadata = rendering.METADATA

    def __init__(self, scenario: Scenario[Any], terms: Terms, render_mode: str | None = None) -> None:
        self._table = Table(scenario, terms, render_mode)
        self.observation_space: gymnasium.Space[Any] = spaces.observation_space(scenario.spec)
        self.action_space = spaces.action_space(scenario.spec)
        self.render_mode = rendering.checked_mode(render_mode)
        self._action_count = scenario.spec.action_count
        self._mask: NDArray[np.int8] | None = None

    @property
    def battle(self) -> Battle:
        return self._table.battle()

    def set_opponent(self, opponent: object) -> None:
        self._table.set_opponent(opponent)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        table = self._table
        battle_seed = None if seed is None and table.has_started else checked_seed(seed)
        table.order_starts([battle_seed], [seat_in(options)], [0])
        super().reset(seed=None if seed is None else int(seed))
        return self._play(), {"to_move": table.first_slot.to_move}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        table = self._table
        table.require_callers_turn()
        slot = table.first_slot
        if slot.terminated or slot.truncated:
            raise InputError("the battle is over: call reset")
        slot.action, slot.order = checked_action(action, self._action_count), Order.PLAY_OR_DEFAULT
        table.vet()
        observation = self._play()
        info = {"to_move": slot.to_move, "illegal_action": slot.illegal}
        if slot.illegal:
            table.note_illegal(1)
        if slot.terminated or slot.truncated:
            info |= table.final_info(table.slots[0])
        return observation, slot.reward, slot.terminated, slot.truncated, info

    def _play(self) -> Observation:
        observation = self._table.play_and_observe().single()
        self._mask = observation["action_mask"].copy()
        return observation

    def action_masks(self) -> NDArray[np.bool_]:
        """What is legal now, under the name that MaskablePPO looks for."""
        self._table.require_start()
        assert self._mask is not None
        return self._mask.astype(bool)

    def render(self) -> Any:
        return rendering.render(self.battle, self.render_mode)

    def close(self) -> None:
        self._table.close()
