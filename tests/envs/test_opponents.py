import numpy as np
import pytest

import mechgym
from mechgym import InputError
from tests.envs.playing import (
    DUEL,
    check_observation,
    every_copy,
    frozen,
    illegal_in,
    make,
    make_vec,
    play_out,
    some_legal,
)


class ByBattle:
    def __init__(self):
        self.calls = 0

    def act(self, battle):
        assert not battle.over
        self.calls += 1
        return some_legal(battle.observe())


class ByObservations:
    def __init__(self):
        self.seen = []

    def act_batch(self, observations):
        self.seen.append((observations, frozen(observations)))
        return some_legal(observations)


class Vandal:
    """Plays as `ByBattle` does, then tampers with the battle that it was given."""

    def __init__(self):
        self.dice = []

    def act(self, battle):
        self.dice.append(bytes(battle.state.dice))
        action = some_legal(battle.observe())
        battle.step(battle.default_action())
        return action


class Broken:
    def __init__(self, reply):
        self.reply = reply

    def act_batch(self, observations):
        return self.reply(observations)


def played(env, seed=0):
    steps = play_out(env, env.reset(seed=seed)[0])
    del steps[-1][-1]["opponent"]  # its name is no part of its play
    return frozen(steps)


def episode(opponent, seed=0, **settings):
    return played(make(opponent=opponent, max_rounds=8, **settings), seed)


@pytest.mark.parametrize("name", ["random", "brawler", "tactician"])
def test_an_opponent_plays_as_that_agent_plays_a_battle(name):
    env, battle, bot = make(opponent=name), mechgym.Battle(DUEL, 1), mechgym.agent(name)
    play_out(env, env.reset(seed=1, options={"seat": 0})[0])
    while not battle.over:
        battle.step(bot.act(battle) if battle.to_move else some_legal(battle.observe()))
    assert env.unwrapped.battle.to_bytes() == battle.to_bytes()
    assert episode(name) == episode(bot) == episode([name]) == episode({name: 3, Broken(None): 0})


def test_a_users_agent_may_act_on_battles_or_on_observations():
    watcher = ByObservations()
    assert episode(ByBattle()) == episode(watcher) == episode(f"{__name__}:ByBattle")
    assert episode(watcher) != episode("random")
    for observations, as_it_was in watcher.seen:
        check_observation(observations, make_vec(1).observation_space)
        assert frozen(observations) == as_it_was


def test_a_users_agent_can_neither_alter_the_battle_nor_see_its_dice():
    assert episode(Vandal()) == episode(ByBattle())
    vandal, battle = Vandal(), mechgym.Battle(DUEL, 0)
    before = battle.to_bytes()
    mechgym.agent(vandal).act(battle)
    assert battle.to_bytes() == before
    assert vandal.dice != [bytes(battle.state.dice)]


@pytest.mark.parametrize("agent", [ByBattle, ByObservations])
def test_a_users_agent_plays_alike_on_any_number_of_threads(agent):
    def steps(threads):
        envs = make_vec(5, opponent=agent(), threads=threads, max_rounds=2)
        results = [envs.reset(seed=0)]
        for _ in range(20):
            results.append(envs.step(some_legal(results[-1][0])))
        return frozen(results)

    assert steps(1) == steps(3)


@pytest.mark.parametrize("pool", [dict, list])
def test_each_battle_draws_one_opponent_from_a_pool_by_weight(pool):
    rare, common = ByBattle(), ByBattle()
    env, met_rare = make(opponent=pool([(rare, 1), (common, 3)]), max_rounds=1), 0
    for seed in range(200):
        rare.calls = common.calls = 0
        play_out(env, env.reset(seed=seed)[0])
        assert (rare.calls > 0) != (common.calls > 0)
        met_rare += rare.calls > 0
    assert 30 < met_rare < 70  # 50, give or take three standard deviations


@pytest.mark.parametrize("maker", [make, lambda **settings: make_vec(3, threads=2, **settings)], ids=["one", "vector"])
def test_set_opponent_takes_over_at_once_and_for_later_battles(maker):
    old, new = ByBattle(), ByBattle()
    env = maker(opponent=["random", old])
    observation, first_info = env.reset(seed=0)
    with pytest.raises(InputError, match="unknown agent"):
        env.set_opponent("nobody")
    env.set_opponent(new)
    old.calls = 0
    for _ in range(6):
        observation, *_, info = env.step(some_legal(observation))
        assert np.all(info["to_move"] == first_info["to_move"])
    assert new.calls > 0
    new.calls, observation = 0, env.reset()[0]
    for _ in range(6):
        observation = env.step(some_legal(observation))[0]
    assert new.calls > old.calls == 0


def test_an_opponent_leaves_at_once_but_a_first_one_joins_at_the_next_reset():
    def movers(observation):
        return {step[4]["to_move"] for step in play_out(env, observation)[:-1]}

    env = make(max_rounds=3)
    observation, _ = env.reset(seed=0)
    env.set_opponent(None)
    assert movers(observation) == {0, 1}
    observation, _ = env.reset()
    env.set_opponent("random")
    assert movers(observation) == {0, 1}
    assert movers(env.reset(options={"seat": 1})[0]) == {1}


@pytest.mark.parametrize(
    ("reply", "error", "cause"),
    [
        (illegal_in, InputError, r"the agent Broken played illegally: action \d+ .* is not legal"),
        (lambda _: [10**6], InputError, "the agent Broken played illegally: an action must be"),
        (lambda _: [1.5], InputError, "Broken must give one whole number for each of 1 battles"),
        (lambda _: [1, 2], InputError, "Broken must give one whole number for each of 1 battles"),
        (lambda _: 1 / 0, ZeroDivisionError, "division"),
    ],
)
def test_after_an_opponent_fails_only_a_reset_goes_on(reply, error, cause):
    env = make(max_rounds=8)
    observation, _ = env.reset(seed=0)
    env.set_opponent(Broken(reply))
    with pytest.raises(error, match=cause):
        play_out(env, observation)
    env.set_opponent("random")
    with pytest.raises(InputError, match="unfinished: call reset"):
        env.step(0)
    assert played(env) == episode("random")


@pytest.mark.parametrize("agent", ["random", "tactician", ByBattle(), ByObservations()])
def test_any_agent_can_play_the_callers_part_in_a_vector_env(agent):
    envs, player, ends = make_vec(3, threads=2, max_rounds=2, on_illegal="raise"), mechgym.agent(agent), 0
    observations, _ = envs.reset(seed=0)
    for _ in range(20):
        actions = player.act_batch(observations)
        for action, battle in zip(actions, envs.battles, strict=True):
            assert battle.over or action == player.act(battle)
        observations, _, _, truncated, _ = envs.step(actions)
        ends += truncated.sum()
    assert ends > 3


def test_a_bot_refuses_observations_whose_battles_it_cannot_find():
    envs, bot = make_vec(2), mechgym.agent("brawler")
    stale, _ = envs.reset(seed=0)
    latest = envs.step(bot.act_batch(stale))[0]
    for given in (stale, {key: array.copy() for key, array in latest.items()}, {k: a[:1] for k, a in latest.items()}):
        with pytest.raises(InputError, match="the latest observations"):
            bot.act_batch(given)


@every_copy
@pytest.mark.parametrize("agent", [ByBattle, ByObservations])
def test_an_env_with_a_users_agent_can_be_copied(copied, agent):
    env = make(opponent=agent(), max_rounds=4)
    observation, _ = env.reset(seed=0)
    for _ in range(3):
        observation = env.step(some_legal(observation))[0]
    twin = copied(env)
    assert frozen(play_out(env, observation)) == frozen(play_out(twin, observation))


@pytest.mark.parametrize(
    ("opponent", "cause"),
    [
        ("tactican", "unknown agent 'tactican'. Did you mean 'tactician'"),
        (ByBattle, r"ByBattle is a class: give an instance"),
        (len, r"needs an act\(battle\) or act_batch\(observations\) method"),
        ([], "a pool needs an opponent with a weight above 0"),
        ({"random": 0}, "a pool needs an opponent with a weight above 0"),
        ({"random": -1, "brawler": 2}, "must be a number from 0 up"),
        ({"random": float("inf")}, "must be a number from 0 up"),
    ],
)
def test_a_bad_opponent_is_refused(opponent, cause):
    with pytest.raises(InputError, match=cause):
        make(opponent=opponent)


def test_the_final_info_names_the_opponent_that_was_drawn():
    env, met = make(opponent=["random", "brawler"], max_rounds=2), set()
    for seed in range(8):
        steps = play_out(env, env.reset(seed=seed)[0])
        alone = make(opponent=steps[-1][-1]["opponent"], max_rounds=2)
        assert frozen(play_out(alone, alone.reset(seed=seed)[0])) == frozen(steps)
        met.add(steps[-1][-1]["opponent"])
    assert met == {"random", "brawler"}
