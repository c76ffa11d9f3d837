import numpy as np
import pytest

import mechgym
from mechgym import InputError
from tests.envs.playing import BRAWL, DUEL, every_copy, frozen, make, some_legal

MaskablePPO = pytest.importorskip("sb3_contrib").MaskablePPO
vec_env = pytest.importorskip("stable_baselines3.common.vec_env")
evaluate_policy = pytest.importorskip("sb3_contrib.common.maskable.evaluation").evaluate_policy


@pytest.mark.parametrize("num_envs", [None, 4], ids=["gymnasium.make", "sb3_vec_env"])
def test_stock_maskable_ppo_trains_and_is_evaluated_with_no_wrapper(num_envs):
    settings = {"on_illegal": "raise", "max_rounds": 2, "reward": {"armor": 1}}
    env = mechgym.sb3_vec_env(DUEL, num_envs, **settings) if num_envs else make(**settings)
    model = MaskablePPO("MultiInputPolicy", env, n_steps=128 // (num_envs or 1), n_epochs=1, seed=0, device="cpu")
    before = model.policy.parameters_to_vector()
    after = model.learn(256).policy.parameters_to_vector()
    assert np.isfinite(after).all()
    assert (after != before).any()
    _, lengths = evaluate_policy(model, model.get_env(), 4, return_episode_rewards=True, warn=False)
    assert len(lengths) == 4


def test_it_steps_as_sb3s_own_vector_of_single_envs_does():
    ours, theirs = mechgym.sb3_vec_env(DUEL, 3, threads=2, **BRAWL), vec_env.DummyVecEnv([lambda: make(**BRAWL)] * 3)
    ours.seed(11)
    theirs.seed(11)
    observations, capped = ours.reset(), set()
    assert frozen(observations) == frozen(theirs.reset())
    assert ours.reset_infos == theirs.reset_infos
    for _ in range(150):
        assert (np.stack(ours.env_method("action_masks")) == theirs.env_method("action_masks")).all()
        actions = some_legal(observations)
        got, expected = ours.step(actions), theirs.step(actions)
        assert frozen(got[:3]) == frozen(expected[:3])
        for info, expected_info, done in zip(got[3], expected[3], got[2], strict=True):
            if done:  # ours tells who is to move in the battle that follows
                capped.add(info["TimeLimit.truncated"])
                del info["to_move"], expected_info["to_move"]
            assert frozen(info) == frozen(expected_info)
        observations = got[0]
    assert capped == {True, False}
    assert frozen(ours.reset()) == frozen(theirs.reset())


def test_options_attributes_and_methods_reach_the_battles():
    envs = mechgym.sb3_vec_env(DUEL, 3)
    envs.set_options([{"seat": 1}, {"seat": 0}, {"seat": 1}])
    observations = envs.reset()
    assert [battle.to_move for battle in envs.get_attr("battle")] == [1, 0, 1]
    assert (envs.env_method("action_masks", indices=[2]) == observations["action_mask"][2:]).all()
    assert not envs.has_attr("no_such_thing")
    with pytest.raises(InputError, match="concerns all the battles"):
        envs.env_method("set_opponent", "random", indices=[0])
    envs.env_method("set_opponent", None)
    movers = set()
    for _ in range(10):
        observations, _, _, infos = envs.step(some_legal(observations))
        movers.add(infos[0]["to_move"])
    assert movers == {0, 1}


@every_copy
def test_a_copy_made_in_mid_game_plays_on_alike(copied):
    envs = mechgym.sb3_vec_env(DUEL, 2, **BRAWL)
    observations = envs.step(some_legal(envs.reset()))[0]
    twin = copied(envs)
    for _ in range(40):
        actions = some_legal(observations)
        step = envs.step(actions)
        assert frozen(step) == frozen(twin.step(actions))
        observations = step[0]
