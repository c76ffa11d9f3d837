import numpy as np
import pytest
import torch

import mechgym
from mechgym.agents.training import pupil
from mechgym.agents.training.experience import Ending, advantages_of
from mechgym.agents.training.policy import RowBuffer
from mechgym.agents.training.recipe import PPOSettings
from mechgym.agents.training.rows import Rows
from mechgym.agents.training.taping import Moment
from mechgym.core.compiler import dtype_of
from mechgym.core.loading import load_scenario
from tests.agents.minds import LARGE, SMALL, blank, opinionated, rollout_of
from tests.envs.playing import BRAWL, DUEL

CPU = torch.device("cpu")
SQUADRON = load_scenario("delta-dust-squadron")


def rows_of(rollout):
    return Rows.of(rollout.experience, rollout.experience.battle_by_battle(), CPU)


def contents(rollout):
    rows = rows_of(rollout)
    tensors = [rows.situations, rows.expectations, rows.actions, *(part for table in rows.tables for part in table)]
    return [tensor.numpy().tobytes() for tensor in tensors], [
        (seed, *ending[1:]) for seed, ending in rollout.endings.items()
    ]


@pytest.mark.parametrize("sizes", [SMALL, LARGE], ids=["small", "large"])
def test_the_learner_finds_the_chances_and_values_with_which_it_played(sizes):
    network = opinionated(SQUADRON.spec, sizes, strength=2)
    network.calibrate(rows_of(rollout_of(SQUADRON, blank(SQUADRON.spec) if sizes == SMALL else network.as_policy())))
    rollout = rollout_of(SQUADRON, network.as_policy())
    batches = list(RowBuffer(rollout, PPOSettings(), np.random.default_rng(0), CPU).get(100))
    values = torch.cat([batch.old_values for batch in batches])
    assert sorted(values.tolist()) == sorted(rollout.experience.moments["worth"].tolist())
    assert len(batches) == round(len(rollout) / 100)
    for batch in batches:
        verdict = network(batch.observations)
        assert torch.allclose(verdict.log_chances, batch.old_log_prob, atol=5e-3)
        assert torch.allclose(verdict.values, batch.old_values, atol=5e-3)


def test_actions_are_drawn_with_the_chances_that_are_claimed():
    """Then the surprise of the actions that were drawn is, on average, the entropy."""
    network = opinionated(SQUADRON.spec)
    with torch.no_grad():
        verdict = network(rows_of(rollout_of(SQUADRON, network.as_policy(), 20_000)))
    gaps = verdict.log_chances + verdict.entropies
    assert gaps.std() > 0.3
    assert abs(gaps.mean()) < 4 * gaps.std() / len(gaps) ** 0.5


def test_a_policy_with_no_opinion_has_the_entropy_of_its_legal_actions():
    network = opinionated(SQUADRON.spec)
    for parameter in network.parameters():
        parameter.data.zero_()
    rows = rows_of(rollout_of(SQUADRON, network.as_policy()))
    counts = torch.cat([table.owners for table in rows.tables]).bincount()
    assert counts.min() >= 2
    assert torch.allclose(network(rows).entropies, counts.log(), atol=1e-5)


def test_calibration_standardises_the_inputs():
    network = opinionated(SQUADRON.spec)
    rows = rows_of(rollout_of(SQUADRON, blank(SQUADRON.spec)))
    network.calibrate(rows)
    layer, hexes = network.layers["hexes"], rows.tables[0].features
    standard = (hexes - hexes.mean(dim=0)) / hexes.std(dim=0).clamp(min=0.05)
    assert torch.allclose(layer(hexes), standard @ layer.weight + layer.bias, atol=1e-3)


class Forwarding:
    """A bot as a user's agent, which only Python can ask."""

    def __init__(self, name):
        self.act = mechgym.agent(name).act


def test_a_rollout_is_the_same_on_threads_and_with_tapes_that_run_out(monkeypatch):
    policy = opinionated(SQUADRON.spec).as_policy()
    expected = contents(rollout_of(SQUADRON, policy, 3000))
    assert contents(rollout_of(SQUADRON, policy, 3000, threads=3)) == expected
    monkeypatch.setattr(pupil, "_MOST_EXPECTED", 1)
    assert contents(rollout_of(SQUADRON, policy, 3000, threads=2)) == expected


def test_a_users_agent_serves_as_opponent_or_teacher_as_the_bot_does():
    scenario = load_scenario(DUEL, **BRAWL)
    policy = opinionated(scenario.spec).as_policy()
    compiled = contents(rollout_of(scenario, policy, teacher="tactician", obedience=0.5))
    assert contents(rollout_of(scenario, policy, teacher=Forwarding("tactician"), obedience=0.5)) == compiled
    against = rollout_of(scenario, policy, teacher="tactician", obedience=0.5, opponent=Forwarding("brawler"))
    assert contents(against) == compiled


def test_a_teachers_illegal_action_is_refused_though_it_is_not_played():
    teacher = Forwarding("brawler")
    teacher.act = lambda battle: 10_000
    with pytest.raises(mechgym.InputError, match="the teacher Forwarding chose the action 10000"):
        rollout_of(SQUADRON, blank(SQUADRON.spec), teacher=teacher)


def test_an_obedient_pupil_tapes_its_teachers_battles():
    rollout = rollout_of(SQUADRON, blank(SQUADRON.spec), 1, teacher="brawler", obedience=1.0)
    moments, bot, spec = rollout.experience.moments, mechgym.agent("brawler"), SQUADRON.spec
    for seed, (_, _, earned, _) in rollout.endings.items():
        battle, labels = mechgym.Battle(SQUADRON, seed), ([], [])
        while not battle.over:
            action = bot.act(battle)
            option = action - (spec.action_count - len(spec.options))
            labels[battle.to_move].append(action if option < 0 else -1 - option)
            battle.step(action)
        seat = labels.index(moments["action"][moments["seed"] == seed].tolist())
        assert earned == (-0.25 if battle.truncated else battle.returns[seat])


def test_a_capped_battle_returns_the_cap_reward():
    scenario = load_scenario(DUEL, **BRAWL)
    endings = rollout_of(scenario, blank(scenario.spec, strength=3), 1000).endings.values()
    assert {(each.outcome, each.earned) for each in endings} - {("draw", 0)} == {
        ("capped", -0.25),
        ("win", 1),
        ("loss", -1),
    }


def test_advantages_stop_at_the_end_of_each_battle():
    moments = np.zeros(5, dtype_of(Moment))
    moments["seed"], moments["worth"] = [7, 7, 7, 9, 9], [0.0, 0.5, 0.25, 0.5, -0.5]
    # The errors are 0.25, -0.375 and 0.75; then -0.75 and -0.5. Each takes a quarter of the next one's advantage.
    expected = [0.25 + (-0.375 + 0.75 / 4) / 4, -0.375 + 0.75 / 4, 0.75, -0.75 - 0.5 / 4, -0.5]
    endings = {7: Ending("", "win", 1.0, 3), 9: Ending("", "loss", -1.0, 2)}
    assert advantages_of(moments, endings, gamma=0.5, trust=0.5).tolist() == expected


def test_the_decisions_of_a_round_share_its_discount():
    moments = np.zeros(4, dtype_of(Moment))
    advantages = advantages_of(moments, {0: Ending("", "win", 1.0, 2)}, gamma=0.25, trust=1)
    assert advantages.tolist() == [0.125, 0.25, 0.5, 1]
