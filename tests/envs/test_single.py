import gymnasium
import numpy as np
import pytest

import mechgym
from mechgym import InputError
from tests.envs.playing import (
    DUEL,
    frozen,
    illegal_in,
    make,
    play_out,
    some_legal,
)


def set_up_of(env):
    battle = env.unwrapped.battle
    return battle.scene().tiles, tuple(unit["name"] for unit in battle.stats())


def test_the_reward_is_the_outcome_and_the_last_info_tells_it():
    env, seen = make(opponent="brawler"), set()
    for seed in range(20):
        observation, info = env.reset(seed=seed)
        seat = info["to_move"]
        *earlier, (_, reward, terminated, truncated, info) = play_out(env, observation, "brawler")
        assert all(step[1] == 0 and "outcome" not in step[4] for step in earlier)
        battle = env.unwrapped.battle
        assert (terminated, truncated) == (not battle.truncated, battle.truncated)
        assert (info["seat"], info["rounds"], info["cause"]) == (seat, battle.round, battle.cause)
        own, other = (battle.stats()[side]["alive"] for side in (seat, 1 - seat))
        assert reward == own - other == info["returns"][seat] == -info["returns"][1 - seat]
        assert info["outcome"] == ("capped" if truncated else {1: "win", 0: "draw", -1: "loss"}[reward])
        seen.add((seat, reward))
    assert seen >= {(0, 1), (0, -1), (1, 1), (1, -1)}


def test_the_seat_is_drawn_from_the_seed_or_set_without_changing_the_set_up():
    env = make()
    seats = [env.reset(seed=seed)[1]["to_move"] for seed in range(200)]
    assert 70 < sum(seats) < 130
    assert [env.reset(seed=seed)[1]["to_move"] for seed in range(200)] == seats
    for seed in range(5):
        set_ups = set()
        for seat in (0, 1):
            assert env.reset(seed=seed, options={"seat": seat})[1]["to_move"] == seat
            set_ups.add(set_up_of(env))
        assert len(set_ups) == 1
    assert {env.reset()[1]["to_move"] for _ in range(30)} == {0, 1}


def test_one_seed_fixes_all_later_battles_and_no_seed_fixes_none():
    def second_battle(seed):
        env = make()
        env.reset(seed=seed)
        return frozen(play_out(env, env.reset()[0]))

    assert second_battle(5) == second_battle(np.int64(5)) != second_battle(6)
    assert second_battle(None) != second_battle(None)


@pytest.mark.parametrize("split", ["train", "eval"])
def test_without_an_opponent_the_caller_plays_the_battle_of_that_seed(split):
    env, battle, bot = make(opponent=None, split=split), mechgym.Battle(DUEL, 3, split=split), mechgym.agent("brawler")
    _, info = env.reset(seed=3)
    movers = []
    while not battle.over:
        movers.append(info["to_move"])
        assert movers[-1] == battle.to_move
        action = bot.act(battle)
        battle.step(action)
        observation, reward, _, _, info = env.step(action)
        assert frozen(observation) == frozen(battle.observe())
    assert set(movers) == {0, 1}
    assert reward == battle.returns[movers[-1]] != 0
    assert env.unwrapped.battle.to_bytes() == battle.to_bytes()


def test_an_illegal_action_plays_the_default_and_is_flagged():
    env, twin = make(), make()
    observation, _ = env.reset(seed=0)
    twin.reset(seed=0)
    for _ in range(6):
        *result, info = env.step(illegal_in(observation))
        *expected, twin_info = twin.step(twin.unwrapped.battle.default_action())
        assert frozen(result) == frozen(expected)
        assert (info["illegal_action"], twin_info["illegal_action"]) == (True, False)
        observation = result[0]
    assert env.step(some_legal(observation))[4]["illegal_action"] is False


def test_an_illegal_action_can_raise_instead_and_play_goes_on():
    env, twin = make(on_illegal="raise"), make()
    observation, _ = env.reset(seed=0)
    with pytest.raises(InputError, match="is not legal"):
        env.step(illegal_in(observation))
    assert frozen(play_out(env, observation)) == frozen(play_out(twin, twin.reset(seed=0)[0]))


@pytest.mark.parametrize("action", [-1, 10**4, 2**70, 1.0, "3", None, True, np.array([1, 2])])
def test_an_action_outside_the_space_always_raises(action):
    env = make()
    env.reset(seed=0)
    before = env.unwrapped.battle.to_bytes()
    with pytest.raises(InputError, match="an action must be a whole number from 0 to"):
        env.step(action)
    assert env.unwrapped.battle.to_bytes() == before


def test_returned_arrays_are_the_callers_to_keep_or_spoil():
    keeper, spoiler = make(max_rounds=10), make(max_rounds=10)
    kept, copies, done = [keeper.reset(seed=1)[0]], [], False
    spoilt = spoiler.reset(seed=1)[0]
    while not done:
        copies.append(frozen(kept[-1]))
        assert frozen(spoilt) == copies[-1]
        for array in spoilt.values():
            array.fill(1)
        assert (spoiler.action_masks() == keeper.action_masks()).all()
        action = some_legal(kept[-1])
        spoilt = spoiler.step(action)[0]
        observation, _, *ends, _ = keeper.step(action)
        kept.append(observation)
        done = any(ends)
    keeper.reset()
    assert frozen(kept[:-1]) == copies
    assert len({id(array) for observation in kept for array in observation.values()}) == 5 * len(kept)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"oponent": "random"}, "unknown setting 'oponent'. Did you mean 'opponent'"),
        ({"split": "test"}, "unknown split 'test'"),
        ({"on_illegal": "ignore"}, "unknown on_illegal 'ignore'"),
        ({"overrides": {"board.widht": 9}}, "Did you mean 'width'"),
    ],
)
def test_a_bad_setting_is_refused(settings, cause):
    with pytest.raises(InputError, match=cause):
        make(**settings)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"options": {"seat": 2}}, "the seat must be a whole number from 0 to 1"),
        ({"options": {"seet": 0}}, "Did you mean 'seat'"),
        ({"options": ["seat"]}, "must be a dict"),
        ({"seed": -1}, "a seed must be a whole number"),
    ],
)
def test_a_bad_reset_begins_no_battle(arguments, cause):
    env = make()
    with pytest.raises(InputError, match=cause):
        env.reset(**arguments)
    for call in (lambda: env.step(0), env.action_masks):
        with pytest.raises(InputError, match="call reset first"):
            call()


def test_the_custom_id_plays_a_users_file(tmp_path):
    path = tmp_path / "my.yaml"
    path.write_text("game: battletech\nboard: {width: 6, height: 5}\nsides: [{units: [Midge, Maul]}, {units: [Kiln]}]")
    env = gymnasium.make("mechgym/custom-v0", scenario=str(path))
    observation = play_out(env, env.reset(seed=0)[0])[-1][0]
    assert (observation["hexes"].shape[1:], len(observation["units"])) == ((5, 6), 3)
    with pytest.raises(InputError, match="needs a scenario"):
        gymnasium.make("mechgym/custom-v0")
