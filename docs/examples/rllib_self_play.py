"""Multi-agent PPO in RLlib, with one policy for every unit. Needs `ray[rllib]` and torch.

python rllib_self_play.py [ITERATIONS]
"""

import sys
from typing import Any

import ray
import torch
from ray.rllib.algorithms.ppo import PPOConfig
from ray.rllib.core.columns import Columns
from ray.rllib.core.rl_module.apis import ValueFunctionAPI
from ray.rllib.core.rl_module.rl_module import RLModuleSpec
from ray.rllib.core.rl_module.torch import TorchRLModule
from ray.rllib.env.wrappers.pettingzoo_env import PettingZooEnv
from ray.tune.registry import register_env

import mechgym

TABLES = ("hexes", "units", "options")


class MaskedModule(TorchRLModule, ValueFunctionAPI):  # type: ignore[misc]
    """RLlib's own modules take neither a `Dict` nor a mask."""

    def setup(self) -> None:
        shapes = {key: box.shape for key, box in self.observation_space.items()}
        lengths = shapes["hexes"][0], shapes["units"][1], shapes["options"][1]
        self.scorers = torch.nn.ModuleList(torch.nn.Linear(length, 1) for length in lengths)
        self.critic = torch.nn.Linear(shapes["context"][0], 1)

    def _forward(self, batch: dict[str, Any], **_: Any) -> dict[str, Any]:
        seen = batch[Columns.OBS]
        tables = seen["hexes"].flatten(2).mT, seen["units"], seen["options"]
        logits = torch.cat([scorer(rows)[..., 0] for scorer, rows in zip(self.scorers, tables, strict=True)], 1)
        return {Columns.ACTION_DIST_INPUTS: logits.masked_fill(seen["action_mask"] == 0, -1e9)}

    def compute_values(self, batch: dict[str, Any], embeddings: Any = None) -> Any:
        return self.critic(batch[Columns.OBS]["context"])[:, 0]


def make_env(_: object) -> Any:
    return PettingZooEnv(mechgym.aec_env("delta-dust-squadron", control="unit", max_rounds=8, on_illegal="raise"))


if __name__ == "__main__":
    ray.init(include_dashboard=False, num_cpus=2)
    register_env("mechgym", make_env)
    algorithm = (
        PPOConfig()
        .environment("mechgym", disable_env_checking=True)  # its check samples actions without their masks
        .env_runners(num_env_runners=1)
        .multi_agent(policies={"shared"}, policy_mapping_fn=lambda *_, **__: "shared")
        .rl_module(rl_module_spec=RLModuleSpec(MaskedModule))
        .training(train_batch_size_per_learner=1000, minibatch_size=250, num_epochs=2, lr=0.003)
        .build_algo()
    )
    for _ in range(int(sys.argv[1]) if sys.argv[1:] else 20):
        played = algorithm.train()["env_runners"]
        print(
            f"{played['num_env_steps_sampled_lifetime']:,.0f} decisions, {played['num_episodes_lifetime']:.0f} battles"
        )
    ray.shutdown()
