"""A trained policy as a player. It always takes the action that it rates highest."""

import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from mechgym.agents.network import RowNetwork
from mechgym.agents.policy_file import load_policy
from mechgym.agents.rows import read_rows
from mechgym.core.batch import Batch
from mechgym.core.errors import InputError
from mechgym.core.features import FEATURE_TABLES
from mechgym.core.observer import batch_shown
from mechgym.core.players import Player, Watcher, awaiting, give_actions
from mechgym.core.scenario import Scenario


class LearnedPlayer(Player):
    """It observes the features that it was trained on, whichever the scenario would show."""

    def __init__(self, network: RowNetwork, name: str) -> None:
        self.network, self.name = network, name
        self._watcher: Watcher | None = None

    @classmethod
    def load(cls, path: Path) -> "LearnedPlayer":
        return cls(load_policy(path), str(path))

    def check(self, scenario: Scenario[Any]) -> None:
        blueprint = self.network.blueprint
        if blueprint.game != scenario.game.name:
            raise InputError(f"{self.name} plays {blueprint.game}, not {scenario.game.name}")
        if strange := [option for option in scenario.spec.options if option not in blueprint.options]:
            warnings.warn(f"{self.name} was not trained with these options: {', '.join(strange)}", stacklevel=1)

    def answer(self, batch: Batch, player: int) -> None:
        indices, scenario = awaiting(batch, player), batch.scenario
        if not len(indices):
            return
        if self._watcher is None or self._watcher.scenario is not scenario:
            features = self.network.blueprint.features
            self._watcher = Watcher(scenario, scenario.spec.showing(features))
        actions = self._choose(self._watcher.observe(batch, indices), scenario.spec.options)
        give_actions(self.name, batch, indices, actions)

    def act_batch(self, observations: Mapping[str, Any]) -> NDArray[np.int64]:
        """Observations that were copied or stored must have the features and options that it was trained on."""
        if batch_shown(observations) is not None:
            return super().act_batch(observations)
        blueprint, arrays = self.network.blueprint, {key: np.asarray(array) for key, array in observations.items()}
        if arrays["action_mask"].ndim == 1:
            arrays = {key: array[None] for key, array in arrays.items()}
        counts = {table: arrays[table].shape[1 if table == "hexes" else -1] for table in FEATURE_TABLES}
        is_alike = all(count == len(blueprint.features[table]) for table, count in counts.items())
        if not is_alike or arrays["options"].shape[1] != len(blueprint.options):
            raise InputError(f"{self.name} was trained on other features or options: call act(battle) instead")
        return self._choose(arrays, blueprint.options)

    def _choose(self, observations: Mapping[str, NDArray[Any]], options: tuple[str, ...]) -> NDArray[np.int64]:
        device = self.network.option_embeddings.device
        tensors = {key: torch.as_tensor(array, device=device) for key, array in observations.items()}
        rows = read_rows(tensors, self.network.blueprint.features["units"])
        return self.network.best_actions(rows, options).cpu().numpy()
