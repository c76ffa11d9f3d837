import numpy as np
import pytest
import torch

import mechgym
from mechgym.agents.network import best_of_each
from mechgym.agents.rows import Rows, read_rows
from tests.envs.playing import DUEL, LANCE, make_vec, some_legal


def observations_of(scenario, steps, count=24):
    envs = make_vec(count, scenario, opponent="brawler")
    observations, _ = envs.reset(seed=0)
    for _ in range(steps):
        observations = envs.step(some_legal(observations))[0]
    return observations


def rows_of(observations, scenario=DUEL):
    tensors = {key: torch.as_tensor(array) for key, array in observations.items()}
    return read_rows(tensors, mechgym.spec(scenario).unit_features)


def test_each_legal_action_has_its_own_row_and_no_other_has():
    observations, spec = observations_of(DUEL, 15), mechgym.spec(DUEL)
    every_row = [
        [*hexes.reshape(len(hexes), -1).T, *units, *options]
        for hexes, units, options in zip(*(observations[key] for key in ("hexes", "units", "options")), strict=True)
    ]
    listed = np.zeros((24, spec.action_count), np.int8)
    for table in rows_of(observations).tables:
        assert len(table.owners)
        for features, owner, action in zip(table.features, table.owners, table.actions, strict=True):
            listed[owner, action] += 1
            assert features.tolist() == every_row[owner][action].tolist()
    assert (listed == observations["action_mask"]).all()


def test_a_situation_averages_the_acting_unit_its_friends_and_its_enemies():
    observations, spec = observations_of(LANCE, 1, count=1), mechgym.spec(LANCE)
    units, situation = observations["units"][0], rows_of(observations, LANCE).situations[0].numpy()
    acting = units[:, spec.unit_features.index("acting")].argmax()
    groups = units[acting], np.delete(units[:4], acting, axis=0).mean(axis=0), units[4:].mean(axis=0)
    assert situation == pytest.approx(np.concatenate([observations["context"][0], *groups]), abs=1e-6)


def test_the_probabilities_of_each_decision_sum_to_one(network):
    judged = network(rows_of(observations_of(DUEL, 15)))
    assert np.bincount(judged.owners, judged.log_probabilities.exp().detach()) == pytest.approx(np.ones(24), abs=1e-5)


def test_huge_logits_keep_their_differences(network):
    """Nothing holds a decision's logits near zero, and in a long run they drift far from it together."""
    rows = rows_of(observations_of(DUEL, 0))
    with torch.no_grad():
        network.row_queries.weight[0] = 0
        network.row_biases.bias[0] = 100
        for layer in network.row_inputs:
            layer.linear.weight[0] = layer.linear.bias[0] = network.option_embeddings[:, 0] = 0
        before = network(rows).log_probabilities
        network.row_queries.bias[0] = 5
    assert torch.allclose(network(rows).log_probabilities, before, atol=1e-3)


def test_a_decision_is_judged_alike_in_any_company(network):
    early, late = rows_of(observations_of(DUEL, 3)), rows_of(observations_of(DUEL, 15))
    alone, together = network(late), network(Rows.joined([early, late]))
    is_late = together.owners >= len(early)
    assert torch.equal(together.actions[is_late], alone.actions)
    assert torch.allclose(together.log_probabilities[is_late], alone.log_probabilities, atol=1e-5)
    assert torch.allclose(together.values[len(early) :], alone.values, atol=1e-5)


def test_calibration_standardises_the_inputs(network):
    rows = rows_of(observations_of(DUEL, 15))
    network.calibrate(rows)
    layer, hexes = network.row_inputs[0], rows.tables[0].features
    standard = (hexes - hexes.mean(dim=0)) / hexes.std(dim=0).clamp(min=0.05)
    assert torch.allclose(layer(hexes), layer.linear(standard), atol=1e-4)


def test_the_best_of_each_owner_is_its_first_highest():
    scores, owners = torch.tensor([1.0, 5, 2, 5, -3, 2]), torch.tensor([0, 1, 0, 1, 2, 0])
    assert best_of_each(scores, owners, 3).tolist() == [2, 1, 4]


def test_scores_that_differ_only_by_rounding_are_equal():
    scores, owners = torch.tensor([3.0, 3.000001, 3.0, 3.01]), torch.tensor([0, 0, 1, 1])
    assert best_of_each(scores, owners, 2).tolist() == [0, 3]
