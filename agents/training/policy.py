"""The row network as a policy for MaskablePPO, and a rollout as its buffer."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.buffers import MaskableDictRolloutBufferSamples
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.policies import BasePolicy
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor

from mechgym.agents.training.experience import advantages_of
from mechgym.agents.training.network import RowNetwork, Verdict
from mechgym.agents.training.recipe import PPOSettings
from mechgym.agents.training.rollouts import Rollout
from mechgym.agents.training.rows import Rows
from mechgym.agents.training.soap import Soap

_ADAM_EPSILON = 1e-5


class RowPolicy(MaskableActorCriticPolicy):
    """It only learns. The battles are played by its compiled twin."""

    def __init__(
        self,
        observation_space: spaces.Space[Any],
        action_space: spaces.Space[Any],
        lr_schedule: Schedule,
        network: RowNetwork,
        optimizer: str,
    ) -> None:
        BasePolicy.__init__(self, observation_space, action_space)  # the parent would build layers of its own
        self.network, weights, rate = network, network.parameters(), lr_schedule(1)
        self.optimizer = (
            Soap(weights, rate)
            if optimizer == "soap"
            else torch.optim.Adam(weights, rate, eps=_ADAM_EPSILON, fused=True)
        )

    def evaluate_actions(self, obs: Any, actions: Tensor, action_masks: Any = None) -> Verdict:
        """`obs` are rows, which hold the actions, and only those that were legal."""
        verdict: Verdict = self.network(obs)
        return verdict


class RowBuffer:
    """What MaskablePPO's `train` asks of a rollout buffer."""

    def __init__(self, rollout: Rollout, ppo: PPOSettings, rng: np.random.Generator, device: torch.device) -> None:
        self._experience, self._rng, self._device = rollout.experience, rng, device
        self._order = rollout.experience.battle_by_battle()
        moments = rollout.experience.moments[self._order]
        self.values, self._chances = moments["worth"], moments["chance"]
        self.advantages = advantages_of(moments, rollout.endings, ppo.gamma, ppo.gae_lambda)
        self.returns = self.values + advantages_of(moments, rollout.endings, ppo.gamma, ppo.value_lambda)

    def get(self, batch_size: int) -> Iterator[MaskableDictRolloutBufferSamples]:
        """Minibatches of equal size, as near to this one as the rollout allows."""
        count = len(self._order)
        for picks in np.array_split(self._rng.permutation(count), max(round(count / batch_size), 1)):
            rows: Any = Rows.of(self._experience, self._order[picks], self._device)
            values, chances, advantages, returns = (
                torch.from_numpy(column[picks]).to(self._device)
                for column in (self.values, self._chances, self.advantages, self.returns)
            )
            yield MaskableDictRolloutBufferSamples(
                rows, rows.actions, values, chances.log(), advantages, returns, torch.empty(0)
            )
