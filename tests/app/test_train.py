import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import torch
from PIL import Image
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import mechgym
from mechgym.agents.tensor_files import read_tensors

ROLLOUT = 16 * 32
SETTINGS = ("ppo={envs: 16, rollout: 32, minibatch: 128}", "score_games=4", "threads=1", "max_rounds=6")
BRIEF = ("--device", "cpu", *(f"--set={setting}" for setting in SETTINGS))


def checkpoint(folder):
    return read_tensors(Path(folder, "checkpoint.safetensors"), "checkpoint", 1)


def weights(folder):
    return torch.cat(
        [tensor.ravel() for tensor in read_tensors(Path(folder, "policy.safetensors"), "policy", 1)[1].values()]
    )


def test_a_run_leaves_a_policy_its_scores_a_curve_and_logs(command):
    status, printed, errors = command("train", "--steps", 3 * ROLLOUT, "--out", "run", *BRIEF)
    assert status == 0
    assert "100%" in errors
    scores = json.loads(Path("run/scores.json").read_text())["matches"]
    assert [(match["opponent"], match["games"]) for match in scores] == [
        ("random", 4),
        ("brawler", 4),
        ("tactician", 4),
    ]
    assert "policy  tactician" in printed
    assert Image.open("run/curve.png").format == "PNG"
    logs = EventAccumulator("run/tensorboard").Reload()
    assert [point.step for point in logs.Scalars("score/tactician")] == [ROLLOUT, 2 * ROLLOUT, 3 * ROLLOUT]
    assert logs.Scalars("train/value_loss")
    assert command("evaluate", "battletech-lance", "run", "random", "--games=2", "--set=max_rounds=2")[0] == 0
    listed = command("check", "run")[1].partition("run:\n")[0].splitlines()  # before the summary
    kinds = [line.split(": ")[1].split(",")[0].split(" with")[0] for line in listed]
    assert kinds == ["a run's checkpoint", "a BattleTech policy", "a recipe for 1"]


def test_the_seed_decides_the_policy(command):
    for seed in (1, 1, 2):
        command("train", "--steps", 2 * ROLLOUT, "--seed", seed, *BRIEF)
    first, again, other = (weights(f"runs/battletech-duel-seed{name}") for name in ("1", "1-2", "2"))
    assert torch.equal(first, again)
    assert not torch.equal(first, other)


def test_a_short_run_learns_to_beat_what_it_was(command):
    """Both are played greedily, on the same battles. The first has had one update, at a negligible rate."""
    quick = ("--device=cpu", "--set=ppo={envs: 64, rollout: 32, minibatch: 512}", "--set=score_games=0")
    command("train", "--steps=1", "--out=before", *quick, "--set=ppo.learning_rate=1e-9")
    command("train", "--steps=150000", "--out=after", *quick, "--set=opponents=brawler")
    result = json.loads(command("evaluate", "battletech-duel", "after", "before", "--games=200", "--json")[1])
    assert result["wins"] > 3 * max(result["losses"], 20)


@pytest.mark.parametrize("flags", [("--resume",), ("--resume", "runs/a"), ("--resume", "--out", "runs/a")])
def test_a_run_is_resumed_with_its_settings_optimiser_and_curve(command, flags):
    command("train", "--steps", ROLLOUT, "--out", "runs/a", *BRIEF)
    (before, _), first_weights = checkpoint("runs/a"), weights("runs/a")
    assert command("train", *flags, "--steps", 3 * ROLLOUT)[0] == 0
    after, tensors = checkpoint("runs/a")
    assert after["progress"]["steps"] == 3 * ROLLOUT
    assert after["progress"]["curve"][: len(before["progress"]["curve"])] == before["progress"]["curve"]
    assert tensors["optimizer.option_embeddings/step"] == 3 * 2 * 4  # updates, epochs and minibatches
    assert not torch.equal(weights("runs/a"), first_weights)


def test_resuming_a_finished_run_changes_nothing(command):
    command("train", "--steps", ROLLOUT, "--out", "run", *BRIEF)
    before = weights("run")
    assert command("train", "--resume", "run")[0] == 0
    assert torch.equal(weights("run"), before)


def test_a_run_stops_at_its_time_limit_and_says_so(command):
    status, _, errors = command("train", "--out", "run", *BRIEF, "--set", "max_minutes=0.001")
    assert status == 0
    assert "Stopped early by max_minutes" in errors
    assert Path("run/scores.json").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="a process cannot be sent Ctrl-C there")
def test_ctrl_c_leaves_a_checkpoint_that_plays_and_resumes(command):
    script = Path(__file__).parents[2] / "train.py"
    arguments = [sys.executable, script, "--out=run", *BRIEF, "--set=checkpoint_seconds=0"]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as process:
        while not (Path("run/curve.png").exists() and checkpoint("run")[0]["progress"]["steps"]):
            assert process.poll() is None
            time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        errors = process.communicate()[1]
    assert process.returncode == 130
    assert "Traceback" not in errors
    assert "mechgym train --resume run" in errors
    battle, steps = mechgym.Battle("battletech-duel", 0), checkpoint("run")[0]["progress"]["steps"]
    assert mechgym.agent("run").act(battle) in battle.legal_actions()
    assert command("train", "--resume", "run", "--steps", steps + ROLLOUT)[0] == 0
    assert checkpoint("run")[0]["progress"]["steps"] == steps + ROLLOUT


def test_the_command_that_began_a_run_resumes_it(command):
    begun = ("train", "battletech-duel", "--seed=3", "--out=run", *BRIEF)
    command(*begun, "--steps", ROLLOUT)
    assert command(*begun, "--resume", "--steps", 2 * ROLLOUT)[0] == 0
    assert checkpoint("run")[0]["progress"]["steps"] == 2 * ROLLOUT


def test_a_users_recipe_in_the_folder_is_not_overwritten(refusal):
    Path("recipe.yaml").write_text("scenario: battletech-duel  # mine")
    assert "would overwrite recipe.yaml" in refusal("train", "recipe.yaml", "--out", ".")


def test_an_earlier_run_is_never_overwritten_or_resumed_as_another(command, refusal):
    command("train", "--steps", ROLLOUT, "--out", "run", *BRIEF)
    before = {path: path.read_bytes() for path in Path("run").glob("*.*")}
    assert "already holds a run" in refusal("train", "--out", "run")
    assert "another network" in refusal("train", "--resume", "run", "--set", "network.row_width=8")
    assert "differs from battletech-lance in: description, scenario" in refusal(
        "train", "battletech-lance", "--resume", "run"
    )
    assert "resumed in its own folder" in refusal("train", "--resume", "run", "--out", "other")
    assert {path: path.read_bytes() for path in Path("run").glob("*.*")} == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--resume", "there is no run to resume"),
        ("--resume gone", "gone holds no run to resume"),
        ("--device abacus", "cannot train on the device 'abacus'"),
        ("--device meta", "cannot train on the device 'meta'"),
        ("--device cuda:99", "cannot train on the device 'cuda:99'"),
        ("--seed -1", "seed: input should be greater than or equal to 0"),
        ("--set opponents=brawlr", "Did you mean 'brawler'?"),
        ("--set score_against=[brawlr]", "Did you mean 'brawler'?"),
        ("--set features.units=[own]", "a policy needs the unit feature 'present'"),
    ],
)
def test_bad_arguments_are_refused_before_anything_is_written(refusal, arguments, cause):
    assert cause in refusal("train", *arguments.split())
    assert not list(Path().iterdir())
