"""Play whole battles through RLlib's wrappers and its own episodes. `test_rllib.py` starts this, apart."""

import itertools

import numpy as np
from ray.rllib.env.multi_agent_episode import MultiAgentEpisode
from ray.rllib.env.wrappers.pettingzoo_env import ParallelPettingZooEnv, PettingZooEnv

import mechgym
from mechgym.core.game import GAMES, game_named

WRAPPERS = {mechgym.aec_env: PettingZooEnv, mechgym.parallel_env: ParallelPettingZooEnv}

for game, make, control in itertools.product(GAMES, WRAPPERS, ("side", "unit")):
    ours = make(game_named(game).sample, control, on_illegal="raise")
    env, episode, bot = WRAPPERS[make](ours), MultiAgentEpisode(), mechgym.agent("brawler")
    seen, infos = env.reset(seed=1)
    episode.add_env_reset(observations=seen, infos=infos)
    returns = dict.fromkeys(ours.possible_agents, 0.0)
    while not episode.is_done:
        assert all(each in env.observation_space[agent] for agent, each in seen.items())
        masks = {agent: each["action_mask"] for agent, each in seen.items()}
        actions = {agent: bot.act(ours.battle) if mask.sum() > 1 else np.argmax(mask) for agent, mask in masks.items()}
        seen, rewards, terminateds, truncateds, infos = env.step(actions)
        episode.add_env_step(seen, actions, rewards, infos, terminateds=terminateds, truncateds=truncateds)
        returns = {agent: total + rewards.get(agent, 0) for agent, total in returns.items()}
    assert (terminateds["__all__"], truncateds["__all__"]) == (not ours.battle.truncated, ours.battle.truncated)
    assert returns == {agent: ours.battle.returns[info["seat"]] for agent, info in infos.items()}
    print("sound")
