"""Change a network by one rollout: by MaskablePPO, or by imitating a teacher."""

from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib import MaskablePPO
from stable_baselines3.common.logger import Logger

from mechgym.agents.training.network import RowNetwork
from mechgym.agents.training.policy import RowBuffer, RowPolicy
from mechgym.agents.training.recipe import Imitation, PPOSettings
from mechgym.agents.training.rollouts import Rollout


class Learner(MaskablePPO):
    """It has no environment: whole battles are played for it in machine code, and it is given their decisions."""

    policy: RowPolicy

    def __init__(self, network: RowNetwork, ppo: PPOSettings, device: torch.device) -> None:
        self._ppo, self._share_left = ppo, 1.0
        super().__init__(
            RowPolicy,
            None,  # type: ignore[arg-type]
            learning_rate=lambda _: ppo.learning_rate * self._share_left,
            n_steps=1,
            batch_size=ppo.minibatch,
            n_epochs=ppo.epochs,
            clip_range=ppo.clip_range,
            vf_coef=ppo.value_weight,
            max_grad_norm=ppo.max_grad_norm,
            policy_kwargs={"network": network, "optimizer": ppo.optimizer},
            device=device,
            _init_setup_model=False,
        )
        self.observation_space, self.action_space, self.n_envs = spaces.Discrete(1), spaces.Discrete(1), 1
        self._setup_model()
        self.set_logger(Logger(None, []))

    def improve(self, rollout: Rollout, share_left: float, rng: np.random.Generator) -> None:
        """The learning rate and the entropy bonus fall with the share of the run that is left."""
        self._share_left, self.ent_coef = share_left, self._ppo.entropy * share_left
        self.rollout_buffer: Any = RowBuffer(rollout, self._ppo, rng, self.device)
        self.train()

    def imitate(self, rollout: Rollout, imitation: Imitation, rng: np.random.Generator) -> None:
        """It learns the teacher's actions, and what the positions are worth."""
        buffer, optimizer, losses = RowBuffer(rollout, self._ppo, rng, self.device), self.policy.optimizer, []
        optimizer.param_groups[0]["lr"] = imitation.learning_rate
        for _ in range(imitation.epochs):
            for batch in buffer.get(imitation.minibatch):
                values, log_chances, _ = self.policy.evaluate_actions(batch.observations, batch.actions)
                surprise = -log_chances.mean()
                optimizer.zero_grad()
                (surprise + self.vf_coef * (values - batch.returns).square().mean()).backward()  # type: ignore[no-untyped-call]
                torch.nn.utils.clip_grad_norm_(self.policy.parameters(), self.max_grad_norm)
                optimizer.step()
                losses.append(surprise.item())
        self.logger.record("train/imitation_loss", np.mean(losses))
