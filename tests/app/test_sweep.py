import json
from pathlib import Path

import numpy as np
import pytest

from mechgym.agents.policies.files import load_policy
from mechgym.agents.training import sweeps
from mechgym.agents.training.learner import Learner
from tests.app.reading import Report

RECIPE = """scenario: delta-dust-duel
steps: 3000
opponents: brawler
trials: {count: 2, games: 10}
score_against: [random]
score_games: 10
ppo: {rollout: 1000, minibatch: 250}
"""


@pytest.fixture(autouse=True)
def short_legs(command, monkeypatch):
    monkeypatch.setattr(sweeps, "STEPS_A_LEG", 1000)
    Path("tiny.yaml").write_text(RECIPE)


def are_alike(*folders):
    one, other = (load_policy(Path(folder, "policy.safetensors")).tensors for folder in folders)
    return all(np.array_equal(one[name], other[name]) for name in one)


def test_a_sweep_trains_every_variant_and_seed_as_train_would(command):
    status, printed, _ = command(
        "sweep", "tiny.yaml", "--seeds=2", "--vary=ppo.entropy=0,0.1", "--out=out", "--workers=2"
    )
    seeds = json.loads(Path("out/results.json").read_text())["seeds"]
    assert status == 0
    assert [(each["agent"], len(each["scores"])) for each in seeds] == [("ppo.entropy=0", 2), ("ppo.entropy=0.1", 2)]
    assert "interquartile mean" in printed
    assert "ppo.entropy=0.1 v random" in Report("out").charts[0]
    command("train", "tiny.yaml", "--seed=1", "--set=ppo.entropy=0.1", "--set=threads=1", "--out=alone")
    assert are_alike("alone", "out/ppo.entropy=0.1/seed1")
    assert not are_alike("alone", "out/ppo.entropy=0/seed1")


def test_a_stopped_sweep_goes_on_from_its_last_leg(command, refusal, monkeypatch):
    arguments, legs, run = ("sweep", "tiny.yaml", "--seeds=1", "--out=out", "--workers=1"), [], sweeps.Leg.run

    def stop_at_the_second(leg):
        legs.append(leg.checkpoint is None)
        if len(legs) == 2:
            raise KeyboardInterrupt
        return run(leg)

    monkeypatch.setattr(sweeps.Leg, "run", stop_at_the_second)
    Path("tiny.yaml").write_text(RECIPE.replace("delta-dust-duel", "mine.yaml"))
    Path("mine.yaml").write_text("game: delta_dust\nsides: [1, 1]")
    assert command(*arguments)[0] == 130
    assert "holds a run that differs in: steps" in refusal(*arguments, "--steps=5000")
    Path("mine.yaml").write_text("game: delta_dust\nsides: [2, 2]")
    assert "whose scenarios or agents have since changed" in refusal(*arguments)
    Path("mine.yaml").write_text("game: delta_dust\nsides: [1, 1]")
    assert command(*arguments)[0] == 0
    assert legs.count(True) == 1


def test_a_run_that_fails_is_reported_and_the_others_are_scored(command, monkeypatch):
    def diverge_at_the_high_rate(learner, *_):
        if learner._ppo.learning_rate == 1:
            next(learner.policy.parameters()).data.fill_(np.nan)

    monkeypatch.setattr(Learner, "improve", diverge_at_the_high_rate)
    status, _, errors = command(
        "sweep", "tiny.yaml", "--seeds=1", "--vary=ppo.learning_rate=1,0.01", "--out=out", "--workers=1"
    )
    assert status == 0
    for text in (errors, Report("out").text):
        assert "ppo.learning_rate=1, seed 0, failed: training has diverged" in text
    assert [each["agent"] for each in json.loads(Path("out/results.json").read_text())["seeds"]] == [
        "ppo.learning_rate=0.01"
    ]


def test_a_sweep_keeps_its_runs_the_same_on_any_machine(refusal):
    assert "a sweep sets `threads` itself" in refusal("sweep", "tiny.yaml", "--out=out", "--set=threads=2")
