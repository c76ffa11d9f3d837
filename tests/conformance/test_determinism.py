"""A scenario, a seed and the actions decide a battle, however it is loaded, copied or run."""

import pickle

import pytest
import yaml

import mechgym
from mechgym import Battle
from mechgym.core.compiler import Mode, running
from mechgym.core.files import shipped_files
from mechgym.core.loading import load_scenario
from tests.conformance.cases import (
    best_bot,
    bots_of,
    either_assist,
    every_case,
    every_potential,
    every_scenario,
    finished,
    positions,
    states_of,
)
from tests.envs.playing import frozen, make_vec, question_of, row_of, some_legal


def actions_of(battle, agent):
    player = mechgym.agent(agent)
    return [player.act(now) for now in states_of(battle, agent) if not now.over]


def after(battle, actions):
    for action in actions:
        battle.step(action)
    return battle


def in_each_mode(function, *arguments):
    results = []
    for mode in (Mode.COMPILED, Mode.INTERPRETED):
        with running(mode):
            results.append(function(*arguments))
    return results


@every_scenario
def test_a_name_a_path_and_a_dict_give_the_same_scenario(scenario, tmp_path):
    text = shipped_files("scenarios")[scenario].read_text()
    path = tmp_path / "Mine.YML"
    path.write_text(text)
    loaded = [load_scenario(source) for source in (scenario, path, str(path), yaml.safe_load(text))]
    assert [one.name for one in loaded] == [scenario, "Mine", "Mine", "custom"]
    assert len({(one.hash, one.spec) for one in loaded}) == 1


@every_case
def test_the_settings_of_a_scenario_load_again_and_it_pickles(case):
    assert load_scenario(case.scenario.settings.as_data()).hash == case.scenario.hash
    assert pickle.loads(pickle.dumps(case.scenario)).hash == case.scenario.hash


@every_scenario
def test_the_seed_and_the_split_decide_the_battle(scenario):
    first, again, other, held_out = (
        finished(Battle(scenario, seed, split=split, max_rounds=3), "random").stats()
        for seed, split in [(1, "train"), (1, "train"), (2, "train"), (1, "eval")]
    )
    assert other != first == again != held_out
    assert Battle(scenario).to_bytes() != Battle(scenario).to_bytes()


@every_scenario
@either_assist
def test_a_clone_a_pickle_and_a_replay_from_the_seed_continue_alike(scenario, assist):
    def start():
        return Battle(scenario, 3, assist=assist, max_rounds=8, record=True)

    whole = start()
    actions = actions_of(whole, best_bot(scenario))
    for cut in (len(actions) // 3, len(actions) * 2 // 3):
        replay = after(start(), actions[:cut])
        before, told = replay.to_bytes(), replay.events()
        for twin in (replay.clone(), pickle.loads(pickle.dumps(replay))):
            assert frozen(twin.observe()) == frozen(replay.observe())
            assert actions_of(twin, best_bot(scenario)) == actions[cut:]
            assert (twin.to_bytes(), twin.events()) == (whole.to_bytes(), whole.events())
        assert (replay.to_bytes(), replay.events()) == (before, told)
        assert after(replay, actions[cut:]).to_bytes() == whole.to_bytes()
        assert whole.events()[: len(told)] == told


@every_scenario
@either_assist
def test_threads_and_batch_size_change_nothing(scenario, assist):
    settings = {"opponent": ["random", best_bot(scenario)], "reward": every_potential(scenario), "max_rounds": 3}
    alone, threaded, fewer = (
        make_vec(count, scenario, threads=threads, assist=assist, **settings)
        for count, threads in [(5, 1), (5, 3), (2, 2)]
    )
    observations, ends = alone.reset(seed=7)[0], 0
    assert frozen(threaded.reset(seed=7)[0]) == frozen(observations)
    assert frozen(fewer.reset(seed=7)[0]) == frozen(row_of(observations, slice(2)))
    while ends <= alone.num_envs:  # so that some battles began by autoreset
        actions = some_legal(observations)
        observations, *columns, infos = alone.step(actions)
        assert frozen(threaded.step(actions)) == frozen([observations, *columns, infos])
        first_two = [row_of(observations, slice(2)), *(column[:2] for column in columns)]
        assert frozen(fewer.step(actions[:2])[:4]) == frozen(first_two)
        ends += (columns[1] | columns[2]).sum()


@every_case
def test_compiled_and_interpreted_set_ups_agree_byte_for_byte(case):
    compiled, interpreted = in_each_mode(lambda: Battle(case.scenario, 1).to_bytes())
    assert compiled == interpreted


@every_case
def test_compiled_and_interpreted_play_agree_byte_for_byte(case):
    """Whole battles are too slow to interpret, so this takes one step from each kind of decision."""

    def outcome(position):
        seen = [frozen(position.observe(side=side)) for side in range(case.scenario.spec.sides)]
        actions = [mechgym.agent(bot).act(position) for bot in bots_of(case.scenario.game.name)]
        return seen, actions, [after(position.clone(), [action]).to_bytes() for action in sorted(set(actions))]

    for position in positions(case, 1):
        compiled, interpreted = in_each_mode(outcome, position)
        for what, one, other in zip(("observations", "actions", "states"), compiled, interpreted, strict=True):
            if one != other:  # pytest would take minutes to show the difference
                pytest.fail(f"the {what} differ at {question_of(position)} in {position}")
