"""A dataset's episodes are those that its environment gives."""

import json
import shutil
from pathlib import Path

import minari
import numpy as np
import pytest

STORED = Path(__file__).parents[1] / "stored" / "format-1"


@pytest.fixture(autouse=True)
def datasets(tmp_path, monkeypatch):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "datasets"))
    return tmp_path / "datasets"


def check_against_its_environment(dataset):
    env = dataset.recover_environment()
    for episode, about in zip(dataset, dataset.storage.get_episode_metadata(dataset.episode_indices), strict=True):
        first, _ = env.reset(seed=about["seed"], options=about["options"])
        seen, rewards, terminations, truncations, _ = zip(*map(env.step, episode.actions), strict=True)
        for key, stored in episode.observations.items():
            np.testing.assert_array_equal(stored, [each[key] for each in (first, *seen)])
        assert (tuple(episode.rewards), tuple(episode.terminations)) == (rewards, terminations)
        assert tuple(episode.truncations) == truncations


@pytest.mark.parametrize("scenario", ["battletech-duel", "frame-zero-three-way", "delta-dust-fleet"])
def test_new_battles_are_the_first_agents_in_each_seat(command, scenario):
    arguments = scenario, "tactician", "brawler", "--games=3", "--set=max_rounds=4", "--dataset=ours/bots-v0"
    status, printed, _ = command("export", *arguments)
    dataset = minari.load_dataset("ours/bots-v0")
    assert (status, printed.split(",")[0]) == (0, f"3 episodes and {dataset.total_steps} decisions")
    assert list(minari.list_local_datasets()) == ["ours/bots-v0"]
    assert [about["options"]["seat"] for about in dataset.storage.get_episode_metadata([0, 1])] == [0, 1]
    check_against_its_environment(dataset)


def test_a_reports_battles_are_everyones_or_one_players(command):
    command("evaluate", "delta-dust-duel", "tactician", "random", "--games=4", "--out=report")
    command("export", "report/battles.csv", "--dataset=all-v0")
    command("export", "report/battles.csv", "--dataset=one-v0", "--player=tactician")
    everyones, one = map(minari.load_dataset, ("all-v0", "one-v0"))
    results = json.loads(Path("report/results.json").read_text())
    assert (len(everyones), sum(episode.rewards.sum() for episode in everyones)) == (8, 0)
    assert sum(episode.rewards.sum() for episode in one) == results["wins"] - results["losses"] > 0
    check_against_its_environment(one)
    assert everyones.env_spec is None  # its episodes have different opponents


@pytest.mark.filterwarnings("ignore:.*though all its actions still play")
def test_of_a_game_in_the_browser_your_own_decisions_are_kept_as_far_as_they_go(command):
    assert command("export", STORED / "saved-game.json", "--dataset=mine-v0")[0] == 0
    [episode] = minari.load_dataset("mine-v0")
    assert (episode.terminations.any(), episode.truncations.tolist().index(True)) == (False, len(episode) - 1)
    assert episode.observations["action_mask"][np.arange(len(episode)), episode.actions].all()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("delta-dust-duel --dataset=mine", "NAME-v0"),
        ("delta-dust-duel --dataset=../mine-v0", "NAME-v0"),
        ("delta-dust-duel random random random --dataset=mine-v0", "not 3 agents"),
        ("delta-dust-duel --player=you --dataset=mine-v0", "--player has no use"),
        ("replay.json --games=3 --dataset=mine-v0", "--games has no use"),
        ("replay.json --player=brawlr --dataset=mine-v0", "Did you mean 'brawler'"),
        ("replay.json saved-game.json --dataset=mine-v0", "has other spaces"),
        ("replay.json tactician --dataset=mine-v0", "is neither"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*though all its actions still play")
def test_a_refusal_leaves_no_dataset(refusal, datasets, arguments, cause):
    for name in ("replay.json", "saved-game.json"):
        shutil.copy(STORED / name, name)
    assert cause in refusal("export", *arguments.split())
    assert list(datasets.glob("*")) == []


def test_a_dataset_is_not_overwritten(command, refusal):
    arguments = "export", "delta-dust-duel", "--games=1", "--dataset=mine-v0"
    assert command(*arguments)[0] == 0
    assert "is already in" in refusal(*arguments)
