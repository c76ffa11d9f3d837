"""Ways of making and playing environments that their tests share."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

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


def question_of(battle):
    return battle.scenario.game.vocabulary.questions.at(battle.state.decision.question).key


def by_name(observation, spec):
    """Each feature's values, under its table and name."""
    tables = {key: array if key in ("hexes", "context") else array.T for key, array in observation.items()}
    return {
        (table, name): values
        for table, names in spec.features.items()
        for name, values in zip(names, tables[table], strict=True)
    }


def run(envs, observations, count):
    """Every step's results. Where nothing else does, battles that end are reset by hand."""
    steps = []
    for _ in range(count):
        steps.append(envs.step(some_legal(observations)))
        observations, _, terminated, truncated, _ = steps[-1]
        if envs.metadata["autoreset_mode"] is AutoresetMode.DISABLED and (terminated | truncated).any():
            observations, _ = envs.reset(options={"reset_mask": terminated | truncated})
    return steps


def ending(infos, index):
    infos = infos.get("final_info", infos)
    return [infos[key][index] for key in ("outcome", "cause", "rounds", "seat", "returns", "potential")]


def compare_with_single_envs(mode, count, **settings):
    """Gymnasium's own vector of single environments gives env `i` the seed `seed + i`."""
    ours = make_vec(3, autoreset_mode=mode, **settings)
    theirs = make_vec(3, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **settings)
    starts = [envs.reset(seed=40) for envs in (ours, theirs)]
    assert frozen(starts[0]) == frozen(starts[1])
    ends = set()
    for got, expected in zip(run(ours, starts[0][0], count), run(theirs, starts[1][0], count), strict=True):
        check_observation(got[0], ours.observation_space)
        assert frozen(got[:4]) == frozen(expected[:4])
        assert frozen(got[4]["to_move"]) == frozen(expected[4]["to_move"])
        for index in np.flatnonzero(got[2] | got[3]):
            ends.add("terminated" if got[2][index] else "truncated")
            assert ending(got[4], index) == ending(expected[4], index)
        for key in ("final_obs", "_final_obs", "_final_info", "_outcome"):
            assert frozen(got[4].get(key)) == frozen(expected[4].get(key))
    return ends


def played_on_threads(scenario):
    """The battles of a vector environment, some way in."""
    envs = gymnasium.make_vec(f"mechgym/{scenario}-v0", 8, threads=2, opponent=["champion", "tactician"])
    observations, _ = envs.reset(seed=0)
    for _ in range(30):
        observations, *_ = envs.step(observations["action_mask"].argmax(axis=1))
    return [battle.to_bytes() for battle in envs.battles]
