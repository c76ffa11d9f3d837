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
from mechgym.agents.arena.matches import Match
from mechgym.agents.tensor_files import read_tensors
from mechgym.agents.training import trials
from mechgym.agents.training.trainer import Trainer

ROLLOUT = 512
SETTINGS = (
    "ppo={rollout: 512, minibatch: 128}",
    "trials={count: 2, games: 4}",
    "score_games=4",
    "threads=1",
    "max_rounds=6",
)
BRIEF = ("--device", "cpu", *(f"--set={setting}" for setting in SETTINGS))


def checkpoint(folder):
    return read_tensors(Path(folder, "checkpoint.safetensors"), "checkpoint", 1)


def weights(folder):
    tensors = read_tensors(Path(folder, "policy.safetensors"), "policy", 1)[1]
    return torch.cat([torch.from_numpy(tensor).ravel() for tensor in tensors.values()])


def score_of(command, first, second, games=200):
    return json.loads(command("evaluate", "battletech-duel", first, second, f"--games={games}", "--json")[1])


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
    assert [point.step // ROLLOUT for point in logs.Scalars("score/tactician")] == [1, 2, 3]
    assert [point.step // ROLLOUT for point in logs.Scalars("trial/tactician")] == [2, 3]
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


QUICK = ("--device=cpu", "--set=ppo={rollout: 2048, minibatch: 512}", "--set=score_games=0", "--set=trials.count=0")


def test_a_short_run_learns_to_beat_its_opponent_more_often(command):
    """Both are played greedily, on the same battles. The first has had one update, at a negligible rate."""
    command("train", "--steps=1", "--out=before", *QUICK, "--set=ppo.learning_rate=1e-9")
    command("train", "--steps=150000", "--out=after", *QUICK, "--set=opponents=brawler")
    before, after = (score_of(command, run, "brawler")["wins"] for run in ("before", "after"))
    assert after > 3 * max(before, 15)


def agreement(folder, teacher):
    """The share of the teacher's decisions in which the policy would do the same."""
    policy, bot, same = mechgym.agent(folder), mechgym.agent(teacher), []
    for seed in range(8):
        battle = mechgym.Battle("battletech-duel", seed, split="eval")
        while not battle.over:
            same.append(policy.act(battle) == bot.act(battle))
            battle.step(bot.act(battle))
    return sum(same) / len(same)


def test_a_warm_start_takes_after_its_own_teacher(command):
    for teacher in ("brawler", "tactician"):
        imitation = f"--set=imitation={{teacher: {teacher}, steps: 40000, rollout: 4000, minibatch: 256}}"
        command("train", "--steps=40000", f"--out=of-{teacher}", *QUICK, imitation)
    for teacher, other in (("brawler", "tactician"), ("tactician", "brawler")):
        assert agreement(f"of-{teacher}", teacher) > max(agreement(f"of-{other}", teacher) + 0.05, 0.6)


def test_search_can_be_the_teacher(command):
    imitation = "--set=imitation={teacher: 'search:24', steps: 1, rollout: 1}"
    assert command("train", "--steps=1", "--out=run", *BRIEF, imitation, "--set=max_rounds=2")[0] == 0
    assert EventAccumulator("run/tensorboard").Reload().Scalars("train/imitation_loss")


def test_a_curriculum_changes_the_opponents_and_the_scenario(command):
    stages = "[{until: 0.5, opponents: random, scenarios: battletech-clan}]"
    command(
        "train", "--steps", 4 * ROLLOUT, "--out=run", *BRIEF, f"--set=curriculum={stages}", "--set=opponents=brawler"
    )
    header = checkpoint("run")[0]
    met = [opponent for _, opponent, *_ in header["progress"]["curve"]]
    assert met == sorted(met, reverse=True)
    assert set(met) == {"random", "brawler"}
    both = {name for scenario in ("duel", "clan") for name in mechgym.spec(f"battletech-{scenario}").options}
    assert set(header["blueprint"]["options"]) == both


def test_the_policy_that_is_kept_is_the_best_on_trial(command, monkeypatch):
    wins = iter([5, 9, 2])

    def play_match(*_, **__):
        won = next(wins)
        return Match(("win",) * won + ("loss",) * (10 - won), 1, 0)

    monkeypatch.setattr(trials, "play_match", play_match)
    printed = command("train", "--steps", 6 * ROLLOUT, "--out=run", *BRIEF, "--set=trials.count=3")[1]
    header, tensors = checkpoint("run")
    second = header["progress"]["trials"][1][0]
    kept, policy = read_tensors(Path("run/policy.safetensors"), "policy", 1)
    assert kept["origin"]["steps"] == second < header["progress"]["steps"]
    assert f"as it was after {second:,}" in printed
    assert (policy["embeddings"] == tensors["best.embeddings"]).all()
    assert (policy["embeddings"] != tensors["network.embeddings"]).any()


def test_a_killed_run_goes_on_to_the_same_policy_with_its_optimiser_and_league(command, monkeypatch):
    league, large = "league={share: 0.8, copies: 8, size: 2}", "network={unit_width: 32, surroundings: 1}"
    begun = ("train", "--steps", 8 * ROLLOUT, *BRIEF, f"--set={league}", f"--set={large}", "--set=checkpoint_seconds=0")
    command(*begun, "--out=whole")
    learn = Trainer._learn_from_rollout

    def die_midway(trainer):
        learn(trainer)
        if trainer.run.progress.steps > 6 * ROLLOUT:
            raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(Trainer, "_learn_from_rollout", die_midway)
        command(*begun, "--out=killed")
    assert len(checkpoint("killed")[0]["league"]["past"]) == 2
    assert command("train", "--resume", "killed", "--device=cpu")[0] == 0
    (whole, expected), (resumed, tensors) = checkpoint("whole"), checkpoint("killed")
    assert resumed["league"] == whole["league"]
    assert resumed["progress"]["curve"] == whole["progress"]["curve"]
    assert "itself" in {opponent for _, opponent, *_ in whole["progress"]["curve"]}
    assert {name: each.tobytes() for name, each in tensors.items()} == {n: e.tobytes() for n, e in expected.items()}


@pytest.mark.parametrize("flags", [("--resume",), ("--resume", "runs/a"), ("--resume", "--out", "runs/a")])
def test_a_run_is_resumed_with_its_settings_optimiser_and_curve(command, flags):
    command("train", "--steps", ROLLOUT, "--out", "runs/a", *BRIEF)
    (before, _), first_weights = checkpoint("runs/a"), weights("runs/a")
    assert command("train", *flags, "--steps", 3 * ROLLOUT)[0] == 0
    after, tensors = checkpoint("runs/a")
    assert after["progress"]["steps"] // ROLLOUT == 3
    assert after["progress"]["curve"][: len(before["progress"]["curve"])] == before["progress"]["curve"]
    assert tensors["optimizer.embeddings/step"] >= 3 * 4  # updates and minibatches
    assert not torch.equal(weights("runs/a"), first_weights)


def test_a_run_that_is_killed_before_its_first_update_resumes_to_the_same_policy(command, monkeypatch):
    command("train", "--steps", ROLLOUT, "--out=whole", *BRIEF)
    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "_learn_from_rollout", lambda _: sys.exit())
        with pytest.raises(SystemExit):
            command("train", "--steps", ROLLOUT, "--out=killed", *BRIEF)
    command("train", "--resume", "killed", "--device=cpu")
    assert torch.equal(weights("killed"), weights("whole"))


@pytest.mark.parametrize(("change", "count"), [("seed=0", 2), ("board.width=9", 1), ("trials.count=0", 0)])
def test_trials_on_other_terms_are_forgotten(command, change, count):
    command("train", "--steps", ROLLOUT, "--out=run", *BRIEF, "--set=trials.count=1")
    command("train", "--resume", "run", "--steps", 2 * ROLLOUT, f"--set={change}")
    assert len(checkpoint("run")[0]["progress"]["trials"]) == count


def test_resuming_a_finished_run_changes_nothing(command):
    command("train", "--steps", ROLLOUT, "--out", "run", *BRIEF)
    before = weights("run")
    assert command("train", "--resume", "run")[0] == 0
    assert torch.equal(weights("run"), before)


def test_a_run_stops_at_its_time_limit_and_says_so(command):
    status, _, errors = command("train", "--out", "run", *BRIEF, "--set", "max_minutes=0.001")
    assert status == 0
    assert "Stopped early by max_minutes" in errors
    progress = checkpoint("run")[0]["progress"]
    assert progress["trials"][-1][0] == progress["steps"]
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
    assert checkpoint("run")[0]["progress"]["steps"] >= steps + ROLLOUT


def test_the_command_that_began_a_run_resumes_it(command):
    begun = ("train", "battletech-duel", "--seed=3", "--out=run", *BRIEF)
    command(*begun, "--steps", ROLLOUT)
    assert command(*begun, "--resume", "--steps", 2 * ROLLOUT)[0] == 0
    assert checkpoint("run")[0]["progress"]["steps"] // ROLLOUT == 2


def test_a_users_recipe_in_the_folder_is_not_overwritten(refusal):
    Path("recipe.yaml").write_text("scenario: battletech-duel  # mine")
    assert "would overwrite recipe.yaml" in refusal("train", "recipe.yaml", "--out", ".")


def test_an_earlier_run_is_never_overwritten_or_resumed_as_another(command, refusal):
    command("train", "--steps", ROLLOUT, "--out", "run", *BRIEF)
    before = {path: path.read_bytes() for path in Path("run").glob("*.*")}
    assert "already holds a run" in refusal("train", "--out", "run")
    assert "another network" in refusal("train", "--resume", "run", "--set", "network.row_width=96")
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
        ("--set trials.against=brawlr", "Did you mean 'brawler'?"),
        ("--set shaping.strength=1e39", "less than or equal to 1000"),
        ("--set imitation.teacher=serch", "Did you mean 'search'?"),
        ("--set features.units=[own]", "a policy needs the unit feature 'present'"),
    ],
)
def test_bad_arguments_are_refused_before_anything_is_written(refusal, arguments, cause):
    assert cause in refusal("train", *arguments.split())
    assert not list(Path().iterdir())
