import numpy as np
import pytest
import torch
from sb3_contrib import MaskablePPO

import mechgym
from mechgym.agents.training.outcomes import Outcomes
from mechgym.agents.training.policy import RowBuffer, RowPolicy
from tests.envs.playing import BRAWL, DUEL, some_legal


@pytest.fixture
def spec():
    return mechgym.Battle(DUEL, **BRAWL).scenario.spec


@pytest.fixture
def model(network):
    handover = []
    return MaskablePPO(
        RowPolicy,
        mechgym.sb3_vec_env(DUEL, 4, **BRAWL),
        n_steps=24,
        batch_size=32,
        learning_rate=0,
        policy_kwargs={"network": network, "handover": handover},
        rollout_buffer_class=RowBuffer,
        rollout_buffer_kwargs={"handover": handover},
        device="cpu",
        seed=0,
    )


def test_minibatches_hold_every_sample_once_as_it_was_played(model):
    model.learn(1)
    batches = list(model.rollout_buffer.get(32))
    assert [len(batch.observations) for batch in batches] == [32] * 3
    assert sorted(torch.cat([batch.returns for batch in batches]).tolist()) == sorted(
        model.rollout_buffer.returns.ravel()
    )
    for batch in batches:
        values, log_probabilities, _ = model.policy.evaluate_actions(batch.observations, batch.actions)
        assert torch.allclose(log_probabilities, batch.old_log_prob, atol=1e-5)
        assert torch.allclose(values.ravel(), batch.old_values, atol=1e-5)


def test_actions_are_drawn_with_the_probabilities_and_entropy_that_are_claimed(model):
    first, draws = {key: torch.as_tensor(array[:1]) for key, array in model.env.reset().items()}, 20_000
    rows = model.policy._read(first)
    with torch.no_grad():
        judged = model.policy.network(rows)
        actions = model.policy({key: array.expand(draws, *array.shape[1:]) for key, array in first.items()})[0]
        entropy = model.policy.evaluate_actions(rows, actions[:1])[2]
    expected = torch.distributions.Categorical(logits=judged.log_probabilities)
    shares = torch.stack([(actions == action).float().mean() for action in judged.actions])
    assert shares.sum() == pytest.approx(1)
    assert expected.probs.max() > 1.2 * expected.probs.min()
    assert ((shares - expected.probs).abs() < 5 * (expected.probs / draws).sqrt() + 1 / draws).all()
    assert entropy.item() == pytest.approx(expected.entropy().item(), abs=1e-5)


@pytest.mark.parametrize("cap_reward", [-1, 0.25])
def test_a_capped_battle_returns_the_cap_reward_whatever_the_shaping(cap_reward):
    """Both sides start at full strength, so the potentials of a whole battle cancel."""
    envs = Outcomes(mechgym.sb3_vec_env(DUEL, 16, reward={"strength": 3}, **BRAWL), cap_reward, gamma=1)
    envs.seed(0)
    observations, totals, returns = envs.reset(), np.zeros(16), {}
    for _ in range(60):
        observations, rewards, dones, infos = envs.step(some_legal(observations))
        totals += rewards
        for index in np.flatnonzero(dones):
            assert not infos[index]["TimeLimit.truncated"]
            returns.setdefault(infos[index]["outcome"], []).append(totals[index])
            totals[index] = 0
    for outcome, expected in {"capped": cap_reward, "win": 1, "loss": -1}.items():
        assert returns[outcome] == pytest.approx([expected] * len(returns[outcome]), abs=1e-5)
    assert len(envs.take_matches()["brawler"].outcomes) == sum(map(len, returns.values()))
