"""Play whole battles through TorchRL's wrapper. `test_torchrl.py` starts this, apart."""

import itertools

import torch
from torchrl.envs import PettingZooWrapper, check_env_specs

import mechgym
from mechgym.core.game import GAMES, game_named

torch.manual_seed(0)
for game, make in itertools.product(GAMES, (mechgym.aec_env, mechgym.parallel_env)):
    ours = make(game_named(game).sample, max_rounds=3, on_illegal="raise", ending_info=False, reward={"gamma": 1})
    env = PettingZooWrapper(
        ours, group_map={"player": ours.possible_agents}, use_mask=True, categorical_actions=True, seed=0
    )
    check_env_specs(env)
    steps, battle = env.rollout(10_000), ours.battle
    assert (battle.over, len(steps)) == (True, battle.state.decisions)
    assert steps["next", "truncated"][-1].item() == battle.truncated
    assert steps["next", "player", "reward"].sum(0).ravel().tolist() == list(battle.returns)
    print("sound")
