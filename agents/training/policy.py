"""The row network as a policy for MaskablePPO, and a rollout buffer that keeps only the legal rows."""

from collections.abc import Generator
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.buffers import MaskableDictRolloutBuffer, MaskableDictRolloutBufferSamples
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.policies import BasePolicy
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor

from mechgym.agents.network import Judgement, RowNetwork, best_of_each
from mechgym.agents.rows import Rows, read_rows

_ADAM_EPSILON = 1e-5


class RowPolicy(MaskableActorCriticPolicy):
    """The masks come with the observations, so those that MaskablePPO passes are not needed.

    The rows that it acts on are left in `handover`, which spares the buffer from reading them again.
    """

    def __init__(
        self,
        observation_space: spaces.Dict,
        action_space: spaces.Space[Any],
        lr_schedule: Schedule,
        network: RowNetwork,
        handover: list[Rows],
    ) -> None:
        BasePolicy.__init__(self, observation_space, action_space)  # the parent would build layers of its own
        self.network, self._handover = network, handover
        self.optimizer = torch.optim.Adam(network.parameters(), lr_schedule(1), eps=_ADAM_EPSILON, fused=True)

    def _read(self, observations: Any) -> Rows:
        return read_rows(observations, self.network.blueprint.features["units"])

    def forward(self, obs: Any, deterministic: bool = False, action_masks: Any = None) -> tuple[Tensor, Tensor, Tensor]:
        rows = self._read(obs)
        self._handover[:] = [rows]
        judged: Judgement = self.network(rows)
        scores = judged.log_probabilities
        if not deterministic:  # the highest after adding Gumbel noise is a fair draw
            scores = scores - torch.empty_like(scores).exponential_().log()
        chosen = best_of_each(scores, judged.owners, len(rows))
        return judged.actions[chosen], judged.values, judged.log_probabilities[chosen]

    def _predict(self, observation: Any, deterministic: bool = False, action_masks: Any = None) -> Tensor:
        return self.forward(observation, deterministic)[0]

    def predict_values(self, obs: Any) -> Tensor:
        judged: Judgement = self.network(self._read(obs))
        return judged.values

    def evaluate_actions(self, obs: Any, actions: Tensor, action_masks: Any = None) -> tuple[Tensor, Tensor, Tensor]:
        """`obs` are rows, from our buffer."""
        owners, legal, log_probabilities, values = self.network(obs)
        zeros = values.new_zeros(len(obs))
        chosen = zeros.index_add(0, owners, log_probabilities * (legal == actions[owners]))
        return values, chosen, -zeros.index_add(0, owners, log_probabilities.exp() * log_probabilities)


class RowBuffer(MaskableDictRolloutBuffer):
    """A minibatch is some whole steps of all the battles, so that none need be picked apart."""

    def __init__(self, *args: Any, handover: list[Rows], **kwargs: Any) -> None:
        self._handover = handover
        super().__init__(*args, **kwargs)

    def reset(self) -> None:
        self._steps: list[Rows] = []
        self.actions = np.zeros((self.buffer_size, self.n_envs), np.int64)
        shape = (6, self.buffer_size, self.n_envs)
        self.rewards, self.returns, self.episode_starts, self.values, self.log_probs, self.advantages = np.zeros(
            shape, np.float32
        )
        self.pos, self.full = 0, False

    def add(  # type: ignore[override]
        self, obs: Any, action: Any, reward: Any, episode_start: Any, value: Tensor, log_prob: Tensor, **_: Any
    ) -> None:
        step = self.pos
        self._steps.append(self._handover.pop())
        self.actions[step], self.rewards[step], self.episode_starts[step] = action.ravel(), reward, episode_start
        self.values[step], self.log_probs[step] = value.cpu().numpy().ravel(), log_prob.cpu().numpy()
        self.pos, self.full = step + 1, step + 1 == self.buffer_size

    def get(self, batch_size: int | None = None) -> Generator[MaskableDictRolloutBufferSamples, None, None]:  # type: ignore[override]
        assert self.full
        size = self.buffer_size if batch_size is None else batch_size // self.n_envs
        for steps in np.array_split(np.random.permutation(self.buffer_size), max(self.buffer_size // size, 1)):
            columns = self.actions, self.values, self.log_probs, self.advantages, self.returns
            rows: Any = Rows.joined([self._steps[step] for step in steps])
            numbers = [self.to_torch(column[steps].ravel(), copy=False) for column in columns]
            yield MaskableDictRolloutBufferSamples(rows, *numbers, torch.empty(0))  # type: ignore[call-arg]
