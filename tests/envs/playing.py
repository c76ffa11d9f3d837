"""Ways of making and playing environments that their tests share."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest

import mechgym

DUEL = "battletech-duel"
LANCE = "battletech-lance"
# Marksmen on a tiny board, so that battles soon end, both by the rules and at the cap.
BRAWL = {
    "max_rounds": 7,
    "overrides": {
        "board": {"width": 3, "height": 3},
        "sides.0.units": [{"mech": "Aurochs", "gunnery": 0}],
        "sides.1.units": [{"mech": "Midge", "gunnery": 0}],
    },
}

every_scenario = pytest.mark.parametrize("scenario", mechgym.scenarios())
every_copy = pytest.mark.parametrize(
    "copied", [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))], ids=["deepcopy", "pickle"]
)


def make(scenario=DUEL, **settings):
    return gymnasium.make(f"mechgym/{scenario}-v0", **settings)


def make_vec(num_envs, scenario=DUEL, **settings):
    return gymnasium.make_vec(f"mechgym/{scenario}-v0", num_envs, **settings)


def some_legal(observation):
    """A varied legal action, or one for each row, that depends on nothing but the observation."""
    masks = observation["action_mask"]
    if masks.ndim == 2:
        return np.array([some_legal(row_of(observation, row)) for row in range(len(masks))])
    legal = np.flatnonzero(masks)
    return int(legal[int(observation["units"].view(np.uint32).sum() % 9973) % len(legal)])


def row_of(observations, row):
    return {key: array[row] for key, array in observations.items()}


def frozen(thing):
    """Whatever a step returns, as plain values that compare exactly."""
    if isinstance(thing, dict):
        return {key: frozen(value) for key, value in thing.items()}
    if isinstance(thing, list | tuple) or (isinstance(thing, np.ndarray) and thing.dtype == object):
        return [frozen(value) for value in thing]
    return (thing.dtype.str, thing.shape, thing.tobytes()) if isinstance(thing, np.ndarray) else thing


def check_observation(observation, space):
    """PettingZoo's own checks skip these for a flat `Dict`."""
    assert observation.keys() == space.keys()
    for key, array in observation.items():
        assert (array.dtype, array.shape) == (np.int8 if key == "action_mask" else np.float32, space[key].shape)
        assert (np.abs(array) <= 1).all(), key  # which no NaN is
    assert observation["action_mask"].any(axis=-1).all()
    assert observation["action_mask"].min() == 0


def play_out(env, observation, agent=None):
    """Every step to the end of a single environment's battle, played by a bot or else at random."""
    bot, steps = agent and mechgym.agent(agent), []
    while not steps or not any(steps[-1][2:4]):
        steps.append(env.step(bot.act(env.unwrapped.battle) if bot else some_legal(observation)))
        observation = steps[-1][0]
    return steps


def illegal_in(observation):
    return observation["action_mask"].argmin(axis=-1)
