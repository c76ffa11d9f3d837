"""PPO in plain torch, on the vector environment. Needs torch.

python torch_loop.py [UPDATES]
mechgym evaluate battletech-duel torch_loop:Trained brawler
"""

import sys
from typing import Any

import gymnasium
import numpy as np
import torch
from torch import Tensor, nn

import mechgym

SCENARIO, BATTLES, STEPS, GAMMA, LAMBDA, CLIP = "battletech-duel", 64, 32, 0.99, 0.8, 0.2
FILE = "torch_loop.pt"
TABLES = ("hexes", "units", "options")  # in the order of the actions


def layers(inputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, 32), nn.Tanh(), nn.Linear(32, 1))


class Policy(nn.Module):
    """Every action has a row of features, so a small network for each table scores the legal rows."""

    def __init__(self) -> None:
        super().__init__()
        features = mechgym.spec(SCENARIO).features
        self.scorers = nn.ModuleList(layers(len(features[table])) for table in TABLES)
        self.critic = layers(len(features["context"]))

    def forward(self, seen: dict[str, Tensor]) -> tuple[Any, Tensor]:
        tables = seen["hexes"].flatten(2).mT, seen["units"], seen["options"]
        masks = torch.split(seen["action_mask"].bool(), [rows.shape[1] for rows in tables], dim=1)
        logits = [
            torch.full(legal.shape, -1e9).masked_scatter(legal, 5 * scorer(rows[legal]))
            for scorer, rows, legal in zip(self.scorers, tables, masks, strict=True)
        ]
        return torch.distributions.Categorical(logits=torch.cat(logits, 1)), self.critic(seen["context"])[:, 0]


def tensors(observations: dict[str, Any]) -> dict[str, Tensor]:
    return {key: torch.from_numpy(array) for key, array in observations.items()}  # never overwritten, so not copied


class Trained:
    def __init__(self) -> None:
        self.policy = Policy()
        self.policy.load_state_dict(torch.load(FILE))

    def act_batch(self, observations: dict[str, Any]) -> Any:
        return self.policy(tensors(observations))[0].logits.argmax(1).numpy()


def train(updates: int) -> None:
    torch.manual_seed(0)
    shaping = {"strength": 1.0, "gamma": GAMMA}
    envs = gymnasium.make_vec(f"mechgym/{SCENARIO}-v0", BATTLES, opponent="brawler", reward=shaping)
    policy, outcomes = Policy(), list[str]()
    optimizer = torch.optim.Adam(policy.parameters(), 0.003)
    seen, has_ended = tensors(envs.reset(seed=0)[0]), torch.zeros(BATTLES, dtype=torch.bool)
    for update in range(1, updates + 1):
        steps = []
        with torch.no_grad():
            choices, value = policy(seen)
            for _ in range(STEPS):
                action, before = choices.sample(), seen
                observations, reward, terminated, truncated, info = envs.step(action.numpy())
                outcomes += list(info["outcome"][info["_outcome"]]) if "outcome" in info else []
                # The step after an ending only begins a new battle, and is not learnt from.
                # The round is observed, so the cap on rounds can be taken as an ending too.
                is_real, has_ended = ~has_ended, torch.from_numpy(terminated | truncated)
                log_chance, (choices, next_value) = choices.log_prob(action), policy(seen := tensors(observations))
                reward -= truncated * (1 + GAMMA * info.get("potential", 0))  # as a loss, so that stalling does not pay
                error = torch.from_numpy(reward).float() + GAMMA * next_value * ~has_ended - value
                steps.append((before, action, log_chance, value, error, has_ended, is_real))
                value = next_value
        advantage = torch.zeros(BATTLES)
        for before, action, log_chance, value, error, is_last, is_real in reversed(steps):
            advantage = error + GAMMA * LAMBDA * advantage * ~is_last
            choices, estimate = policy(before)
            ratio, weight = (choices.log_prob(action) - log_chance).exp(), advantage / (advantage.std() + 1e-8)
            gain = torch.min(ratio * weight, ratio.clamp(1 - CLIP, 1 + CLIP) * weight)
            optimizer.zero_grad()
            (((estimate - value - advantage) ** 2 - gain) * is_real).mean().backward()
            optimizer.step()
        if update % 20 == 0 or update == updates:
            wins = np.count_nonzero(np.array(outcomes) == "win")
            print(f"{update * STEPS * BATTLES:,} decisions: won {wins} of {len(outcomes)} against brawler")
            outcomes.clear()
    torch.save(policy.state_dict(), FILE)


if __name__ == "__main__":
    train(int(sys.argv[1]) if sys.argv[1:] else 100)
