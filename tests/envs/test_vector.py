import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

import mechgym
from mechgym import InputError
from tests.envs.playing import (
    BRAWL,
    compare_with_single_envs,
    every_copy,
    frozen,
    illegal_in,
    make_vec,
    row_of,
    run,
    some_legal,
)

every_mode = pytest.mark.parametrize("mode", AutoresetMode)
MIXED = {"opponent": ["random", "brawler"], "reward": {"armor": 1, "gamma": 0.9}}
MIXED_BRAWL = MIXED | BRAWL


@every_mode
@pytest.mark.parametrize("opponent", [MIXED["opponent"], None])
def test_each_autoreset_mode_matches_single_envs(mode, opponent):
    assert compare_with_single_envs(mode, 400, **MIXED_BRAWL | {"opponent": opponent}) == {"terminated", "truncated"}


@every_mode
def test_threads_and_batch_size_change_nothing(mode):
    def steps(num_envs, threads):
        envs = make_vec(num_envs, threads=threads, autoreset_mode=mode, **MIXED_BRAWL)
        return run(envs, envs.reset(seed=7)[0], 60)

    def first_two(results):
        return frozen([(row_of(step[0], slice(2)), *(column[:2] for column in step[1:4])) for step in results])

    alone = steps(7, 1)
    assert frozen(steps(7, 3)) == frozen(steps(7, 20)) == frozen(alone)
    assert first_two(steps(2, 2)) == first_two(alone)


def test_seats_that_are_asked_for_outlast_autoresets():
    envs = make_vec(3, autoreset_mode="SameStep", **MIXED_BRAWL)
    steps = run(envs, envs.reset(seed=0, options={"seat": [1, 0, None]})[0], 200)
    assert [{step[4]["to_move"][index] for step in steps} for index in range(3)] == [{1}, {0}, {0, 1}]
    assert envs.reset(options={"seat": 1})[1]["to_move"].tolist() == [1, 1, 1]


def test_each_env_can_have_its_own_seed():
    observations, _ = make_vec(3).reset(seed=[9, 8, 9])
    assert frozen(row_of(observations, 0)) == frozen(row_of(observations, 2)) != frozen(row_of(observations, 1))


def test_without_autoreset_a_finished_battle_must_be_reset():
    envs = make_vec(2, autoreset_mode=AutoresetMode.DISABLED, max_rounds=1)
    observations, truncated = envs.reset(seed=0)[0], np.zeros(2, bool)
    while not truncated.any():
        observations, _, _, truncated, _ = envs.step(some_legal(observations))
    with pytest.raises(InputError, match=f"env {truncated.argmax()}: the battle is over"):
        envs.step(some_legal(observations))


def test_an_illegal_action_is_flagged_for_its_env_or_raises_before_any_moves():
    lenient, strict = make_vec(3), make_vec(3, on_illegal="raise")
    lenient.reset(seed=0)
    observations, _ = strict.reset(seed=0)
    actions = some_legal(observations)
    actions[2] = illegal_in(observations)[2]
    with pytest.raises(InputError, match=r"env 2: action \d+ .* is not legal"):
        strict.step(actions)
    *expected, infos = lenient.step(actions)
    assert infos["illegal_action"].tolist() == [False, False, True]
    actions[2] = strict.battles[2].default_action()
    assert frozen(strict.step(actions)[:4]) == frozen(expected)


@pytest.mark.parametrize("actions", [[0, -1], [0, 10**4], [0], [0.0, 1.0], [[0], [1]], 3])
def test_actions_outside_the_space_raise_before_any_battle_moves(actions):
    envs = make_vec(2)
    envs.reset(seed=0)
    before = [battle.to_bytes() for battle in envs.battles]
    with pytest.raises(InputError, match="action"):
        envs.step(actions)
    assert [battle.to_bytes() for battle in envs.battles] == before


@every_mode
def test_nothing_that_was_returned_is_overwritten(mode):
    envs = make_vec(3, autoreset_mode=mode, **MIXED_BRAWL)
    observations, kept, copies = envs.reset(seed=0)[0], [], []
    for _ in range(60):
        kept.append((*run(envs, observations, 1), envs.action_masks()))
        copies.append(frozen(kept[-1]))
        observations = kept[-1][0][0]
    assert frozen(kept) == copies


@every_mode
@every_copy
def test_a_copy_made_in_mid_game_plays_on_alike_and_apart(mode, copied):
    envs = make_vec(3, threads=2, autoreset_mode=mode, **MIXED_BRAWL)
    observations = run(envs, envs.reset(seed=0)[0], 5)[-1][0]
    twin = copied(envs)
    assert frozen(run(envs, observations, 50)) == frozen(run(twin, observations, 50))


def test_gymnasiums_episode_statistics_see_the_outcomes():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(make_vec(4, **BRAWL))
    infos = [step[4] for step in run(envs, envs.reset(seed=0)[0], 100) if "episode" in step[4]]
    seen = {(info["outcome"][i], info["episode"]["r"][i]) for info in infos for i in np.flatnonzero(info["_episode"])}
    assert {("loss", -1), ("capped", 0)} <= seen <= {("win", 1), ("loss", -1), ("draw", 0), ("capped", 0)}


def test_single_envs_play_alike_in_other_processes():
    ours = make_vec(2, **MIXED_BRAWL)
    theirs = make_vec(2, vectorization_mode="async", vector_kwargs={"context": "spawn"}, **MIXED_BRAWL)
    try:
        got, expected = ([step[:4] for step in run(envs, envs.reset(seed=0)[0], 30)] for envs in (ours, theirs))
    finally:
        theirs.close()
    assert frozen(got) == frozen(expected)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: make_vec(0), "num_envs must be a whole number"),
        (lambda: make_vec(2, threads=0), "threads must be a whole number"),
        (lambda: make_vec(2, autoreset_mode="same_step"), "Did you mean 'SameStep'"),
        (lambda: make_vec(2).step([0, 0]), "call reset first"),
        (lambda: make_vec(2).reset(seed=[1, 2, 3]), "one for each of the 2 envs"),
        (lambda: make_vec(2).reset(options={"reset_mask": np.array([0, 1])}), "must hold 2 booleans"),
        (lambda: make_vec(2).reset(options={"reset_mask": np.array([True, False])}), "call reset first"),
    ],
)
def test_misuse_is_refused(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_a_learner_that_forgets_its_mask_is_warned_once():
    envs = gymnasium.make_vec("mechgym/delta-dust-duel-v0", 200)
    observations, _ = envs.reset(seed=0)
    with pytest.warns(UserWarning, match="have been illegal") as told:  # noqa: PT031
        for _ in range(12):
            observations, *_ = envs.step(illegal_in(observations))
    assert len(told) == 1


def test_an_env_id_stands_for_its_scenario_and_an_agent_may_name_itself():
    class Named:
        name = "snapshot 7"

        def act(self, battle):
            return battle.default_action()

    assert mechgym.spec("mechgym/delta-dust-duel-v0") == mechgym.spec("delta-dust-duel")
    assert mechgym.agent(Named()).name == "snapshot 7"
