"""Every scenario behaves through every adapter."""

import math
import warnings

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import mechgym
from mechgym import InputError, aec_env, parallel_env
from tests.conformance.cases import best_bot, either_assist, every_potential, every_scenario, potentials_of
from tests.conformance.soundness import units_of
from tests.envs.playing import (
    check_observation,
    compare_with_single_envs,
    every_copy,
    frozen,
    make,
    make_vec,
    play_out,
    some_legal,
)

every_control = pytest.mark.parametrize("control", ["side", "unit"])
# PettingZoo says these of any `Dict` observation.
EXPECTED_WARNINGS = ("Observation is not a NumPy array", "Observation space for each agent probably should be")


def mixed(scenario):
    """Settings that bring a pool of opponents and every potential into play."""
    return {"opponent": ["random", best_bot(scenario)], "reward": every_potential(scenario) | {"gamma": 0.9}}


def can_only_wait(env, observation):
    return np.flatnonzero(observation["action_mask"]).tolist() == [env.battle.encode("option", "wait")]


@every_scenario
@pytest.mark.parametrize("settings", [{}, {"opponent": None, "assist": False, "previews": False}], ids=["usual", "raw"])
def test_gymnasium_finds_nothing_to_warn_of(scenario, settings):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(scenario, **{"opponent": best_bot(scenario)} | settings))


@every_scenario
@every_control
@pytest.mark.parametrize("has_opponent", [False, True], ids=["all sides", "one team"])
def test_pettingzoo_finds_no_fault(scenario, control, has_opponent):
    settings = {"control": control, "opponent": best_bot(scenario) if has_opponent else None, "max_rounds": 2}
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for message in EXPECTED_WARNINGS:
            warnings.filterwarnings("ignore", message)
        api_test(aec_env(scenario, **settings), 100)
        parallel_api_test(parallel_env(scenario, **settings), 200)
        seed_test(lambda: aec_env(scenario, **settings), 50)
        parallel_seed_test(lambda: parallel_env(scenario, **settings), 50)


@every_scenario
@either_assist
def test_every_observation_is_the_battles_and_lies_in_the_space(scenario, assist):
    env = make(scenario, opponent=best_bot(scenario), assist=assist, max_rounds=8)
    observation, info = env.reset(seed=0)
    seat, done = info["to_move"], False
    while not done:
        battle = env.unwrapped.battle
        check_observation(observation, env.observation_space)
        assert frozen(observation) == frozen(battle.observe())
        assert np.flatnonzero(env.action_masks()).tolist() == battle.legal_actions()
        assert battle.to_move == info["to_move"] == seat
        observation, _, terminated, truncated, info = env.step(some_legal(observation))
        done = terminated or truncated
    check_observation(observation, env.observation_space)
    assert frozen(observation) == frozen(env.unwrapped.battle.observe(side=seat))


@every_scenario
def test_the_round_cap_truncates_and_a_finished_battle_takes_no_step(scenario):
    env = make(scenario, opponent="random", max_rounds=1)
    _, reward, terminated, truncated, info = play_out(env, env.reset(seed=0)[0])[-1]
    assert (reward, terminated, truncated) == (0, False, True)
    assert (info["outcome"], info["cause"], info["rounds"]) == ("capped", "round_cap", 1)
    with pytest.raises(InputError, match="the battle is over: call reset"):
        env.step(0)


@every_scenario
def test_every_reset_draws_anew_and_the_splits_share_no_set_up(scenario):
    set_ups = set()
    for split in ("train", "eval"):
        env = make(scenario, opponent=None, split=split)
        for seed in range(10):
            for given in (seed, None):
                env.reset(seed=given)
                set_ups.add(env.unwrapped.battle.determinize(0, 0).to_bytes())  # all but the dice to come
    assert len(set_ups) == 40


@every_scenario
@every_copy
def test_a_copy_made_in_mid_game_plays_on_alike_and_apart(scenario, copied):
    env = make(scenario, max_rounds=6, record=True, **mixed(scenario))
    observation, _ = env.reset(seed=2)
    for _ in range(4):
        observation = env.step(some_legal(observation))[0]
    assert not env.unwrapped.battle.over
    twin = copied(env)
    first, second = (
        (frozen(play_out(one, observation)), one.unwrapped.battle.events(), frozen(one.reset())) for one in (env, twin)
    )
    assert first == second
    assert first[1]


@every_scenario
@pytest.mark.parametrize("max_rounds", [2, 200], ids=["truncated", "terminated"])
def test_shaping_telescopes_and_changes_no_battle(scenario, max_rounds):
    gamma, weights, bot = 0.97, every_potential(scenario), best_bot(scenario)
    shaped = make(scenario, opponent="random", max_rounds=max_rounds, reward=weights | {"gamma": gamma})
    plain = make(scenario, opponent="random", max_rounds=max_rounds)
    seat = shaped.reset(seed=4)[1]["to_move"]
    at_first = np.dot(list(weights.values()), potentials_of(shaped.unwrapped.battle, seat))
    steps, plain_steps = (play_out(env, env.reset(seed=4)[0], bot) for env in (shaped, plain))
    assert shaped.unwrapped.battle.to_bytes() == plain.unwrapped.battle.to_bytes()
    _, _, terminated, _, info = steps[-1]
    at_last = 0 if terminated else np.dot(list(weights.values()), potentials_of(shaped.unwrapped.battle, seat))
    assert (terminated, info["potential"]) == (max_rounds == 200, pytest.approx(at_last))
    assert not terminated or any(step[1] for step in steps[:-1])
    assert plain_steps[-1][1] == plain.unwrapped.battle.returns[seat]
    discounted = math.fsum(gamma**time * step[1] for time, step in enumerate(steps))
    assert discounted + at_first == pytest.approx(gamma ** (len(steps) - 1) * (plain_steps[-1][1] + gamma * at_last))


@every_scenario
@every_control
def test_one_agent_decides_and_the_others_can_only_wait(scenario, control):
    env, battle = parallel_env(scenario, control, max_rounds=2), mechgym.Battle(scenario, 5, max_rounds=2)
    observations, _ = env.reset(seed=5)
    while env.agents:
        for agent, observation in observations.items():
            check_observation(observation, env.observation_space(agent))
        (decider,) = (agent for agent in env.agents if not can_only_wait(env, observations[agent]))
        assert frozen(observations[decider]) == frozen(battle.observe())
        assert env.state() in env.state_space
        action = some_legal(observations[decider])
        battle.step(action)
        observations, *_, infos = env.step(dict.fromkeys(env.agents, 0) | {decider: action})
        assert not any(info["illegal_action"] for info in infos.values())
    assert env.battle.to_bytes() == battle.to_bytes()
    assert all(can_only_wait(env, observation) for observation in observations.values())


@every_scenario
@either_assist
def test_a_unit_in_play_decides_and_every_unit_gets_its_sides_return(scenario, assist):
    env, bot = aec_env(scenario, "unit", assist=assist), mechgym.agent(best_bot(scenario))
    env.reset(seed=1)
    battle = env.battle
    while not battle.over:
        own = units_of(battle, battle.to_move)
        in_play = [unit for unit in own if battle.scenario.is_in_play(battle.state, unit)]
        unit = (in_play or own)[0] if battle.acting_unit is None else battle.acting_unit
        assert (env.agent_selection, env.agents) == (env.possible_agents[unit], env.possible_agents)
        env.step(bot.act(battle))
    returns = [result for side, result in enumerate(battle.returns) for _ in units_of(battle, side)]
    assert list(env.rewards.values()) == returns


@every_scenario
def test_a_vector_matches_single_envs(scenario):
    settings = {"scenario": scenario, "max_rounds": 2, **mixed(scenario)}
    env = make(**settings)
    length = len(play_out(env, env.reset(seed=40)[0]))
    assert compare_with_single_envs(AutoresetMode.NEXT_STEP, 2 * length, **settings)


@every_scenario
def test_a_vectors_spaces_are_gymnasiums_without_a_copy_of_the_bounds_for_each_env(scenario):
    envs = make_vec(4, scenario, opponent="random")
    assert envs.observation_space == batch_space(envs.single_observation_space, 4)
    assert envs.action_space == batch_space(envs.single_action_space, 4)
    assert envs.reset(seed=0)[0] in envs.observation_space
    assert envs.observation_space.sample() in envs.observation_space
    assert all(box.low.strides[0] == box.high.strides[0] == 0 for box in envs.observation_space.values())
    assert envs.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP


@every_scenario
def test_stock_maskable_ppo_trains_and_never_plays_illegally(scenario):
    ppo = pytest.importorskip("sb3_contrib").MaskablePPO
    envs = mechgym.sb3_vec_env(scenario, 4, on_illegal="raise", max_rounds=2, **mixed(scenario))
    model = ppo("MultiInputPolicy", envs, n_steps=32, n_epochs=1, seed=0, device="cpu")
    before = model.policy.parameters_to_vector()
    after = model.learn(128).policy.parameters_to_vector()
    assert np.isfinite(after).all()
    assert (after != before).any()
