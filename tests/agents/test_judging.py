"""The compiled network, against the same arithmetic in plain NumPy."""

import math

import numpy as np
import pytest

import mechgym
from mechgym.agents.policies.layers import exponential
from mechgym.agents.policies.player import LearnedPlayer
from mechgym.core.compiler import Mode, allocate, running
from mechgym.core.hexes import Grid, distance, lay_grid
from tests.agents.minds import LARGE, SMALL, opinionated
from tests.conformance.cases import potentials_of


def through(tensor, inputs):
    return tensor[0] + inputs @ tensor[1:].astype(float)


def average(rows):
    return rows.sum(axis=0) / max(len(rows), 1)


def hex_row(observation, hex, rings):
    _, height, width = observation["hexes"].shape
    planes, grid = observation["hexes"].reshape(-1, height * width), allocate(Grid, {"cells": height * width})
    lay_grid(grid, width, height, width)
    away = np.array([distance(grid, hex, other) for other in range(height * width)])
    return np.concatenate([planes[:, away == ring].sum(axis=1) / max(6 * ring, 1) for ring in range(rings + 1)])


def expected_judgement(policy, spec, observation):
    tensors, sizes, units = policy.tensors, policy.blueprint.sizes, observation["units"]
    present, own, acting = (units[:, spec.unit_features.index(name)] == 1 for name in ("present", "own", "acting"))
    roles = [units[acting], units[present & own & ~acting], units[present & ~own]]
    codes = [average(through(tensors["unit"], rows).clip(0)) for rows in roles[1:]]
    situation = np.concatenate([observation["context"], *map(average, roles), *codes])
    gist = through(tensors["summary"], through(tensors["situation"], situation).clip(0)).clip(0)
    bias, query = np.split(through(tensors["outlook"], gist), 2)
    hexes, logits, rows = spec.height * spec.width, {}, {}
    for action in np.flatnonzero(observation["action_mask"]):
        option = action - hexes - spec.unit_count
        table = "hexes" if action < hexes else "units" if option < 0 else "options"
        is_hex, place = table == "hexes", option if option >= 0 else action - hexes
        row = hex_row(observation, action, sizes.surroundings) if is_hex else observation[table][place]
        hidden = through(tensors[table], row) + bias + (tensors["embeddings"][option] if option >= 0 else 0)
        logits[action], rows[action] = hidden.clip(0) @ query, (table, row)
    odds = {action: math.exp(lag) * (lag > -7) for action, x in logits.items() for lag in [x - max(logits.values())]}
    chances = {action: each / sum(odds.values()) for action, each in odds.items()}
    expected = [
        sum((chances[action] * row for action, (its, row) in rows.items() if its == table), np.zeros(length))
        for table, length in zip(("hexes", "units", "options"), policy.blueprint.row_lengths, strict=True)
    ]
    return chances, through(tensors["value"], through(tensors["hunch"], np.concatenate([gist, *expected])).clip(0))[0]


@pytest.mark.parametrize("mode", [Mode.COMPILED, Mode.CHECKED])
@pytest.mark.parametrize("sizes", [SMALL, LARGE], ids=["small", "large"])
def test_a_judgement_is_the_networks_arithmetic(sizes, mode):
    battle, bot = mechgym.Battle("delta-dust-squadron", 0), mechgym.agent("brawler")
    spec, kinds = battle.scenario.spec, set()
    policy = opinionated(spec, sizes, strength=3).as_policy()
    player = LearnedPlayer(policy, "policy")
    while not battle.over:
        chances, value = expected_judgement(policy, spec, battle.observe())
        with running(mode):
            judged = player.judge(battle.batch)
        assert dict(zip(judged.actions, judged.chances, strict=True)) == pytest.approx(chances, abs=1e-4)
        assert judged.value == pytest.approx(value + 3 * potentials_of(battle, battle.to_move)[0], abs=1e-3)
        assert player.act(battle) == judged.actions[0]
        assert judged.chances[0] == judged.chances.max()
        kinds.add(battle.decode(judged.actions[0]).kind)
        battle.step(bot.act(battle))
    assert kinds == {"hex", "unit", "option"}


@pytest.mark.parametrize("power", [0, -1e-9, -0.5, -7, -20])
def test_the_exponential_is_good_to_seven_digits(power):
    assert exponential(power) == pytest.approx(math.exp(power), rel=1e-7)
