"""Untrained policies, and the battles that they play."""

import numpy as np
import torch

from mechgym.agents.names import agent
from mechgym.agents.policies.blueprint import Blueprint, Policy, Sizes
from mechgym.agents.training.network import RowNetwork
from mechgym.agents.training.rollouts import Field, Rollout

SMALL = Sizes(situation_width=32)
LARGE = Sizes(row_width=64, situation_width=64, unit_width=32, surroundings=2)


def blueprint_of(spec, sizes=SMALL, **shaping):
    return Blueprint(spec.game, spec.features, spec.options, shaping, sizes)


def opinionated(spec, sizes=SMALL, seed=0, **shaping):
    torch.manual_seed(seed)
    network = RowNetwork(blueprint_of(spec, sizes, **shaping))
    with torch.no_grad():
        for parameter in network.parameters():
            parameter.normal_(std=0.25)
    return network


def blank(spec, **shaping):
    """It rates all actions alike, and so plays the first. Its value is its potentials."""
    blueprint = blueprint_of(spec, **shaping)
    return Policy(blueprint, {name: np.zeros(shape, np.float32) for name, shape in blueprint.shapes.items()})


def rollout_of(scenario, policy, decisions=300, *, opponent="brawler", teacher=None, obedience=0.0, threads=1):
    rollout, rival = Rollout(), agent(opponent)
    field = Field(scenario, policy, [rival], teacher and agent(teacher), threads, cap_reward=-0.25)
    field.play(rollout, decisions, {rival.name: 1}, obedience, np.random.default_rng(0))
    return rollout
