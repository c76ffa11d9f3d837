"""What users stored with a release opens, whole, in every later one.

Each folder here holds files as that format was first written. Never change or make them anew: add a folder, and a
migration. `spaces.json` has what programs that use those scenarios rely on.
"""

import csv
import dataclasses
import json
import shutil
from pathlib import Path

import pytest
import yaml

import mechgym
from mechgym.agents.tensor_files import read_tensors
from mechgym.agents.training.recipe import load_recipe

pytestmark = [
    pytest.mark.filterwarnings("ignore::mechgym.core.errors.NotesWarning"),
    pytest.mark.filterwarnings("ignore:.*though all its actions still play"),
]
FORMAT_1 = Path(__file__).with_name("format-1")
SPACES = json.loads((FORMAT_1 / "spaces.json").read_text())
NAMED_UNITS = {
    "battletech": {0: "Ox OX-1", 1: "Kiln", 2: "Ox OX-1"},
    "frame-zero": {0: "Point", 2: "Soldier"},
    "lancer": {0: "Pony", 2: "Ace"},
    "untitled-mech": {0: "Arsenal"},
    "delta-dust": {0: "Gadfly", 1: "Trooper"},
}


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(FORMAT_1, tmp_path, dirs_exist_ok=True)


@pytest.mark.parametrize("game", NAMED_UNITS)
def test_a_scenario_and_its_units_load_with_the_same_spaces_and_play(game):
    path = FORMAT_1 / "files" / f"{game}.yaml"
    assert json.loads(json.dumps(dataclasses.asdict(mechgym.spec(path)))) == SPACES[game]
    battle, bot = mechgym.Battle(path, 0), mechgym.agent("tactician")
    assert {unit: battle.stats()[unit]["name"] for unit in NAMED_UNITS[game]} == NAMED_UNITS[game]
    while not battle.over:
        battle.step(bot.act(battle))
    assert battle.round > 1


def test_a_recipe_and_a_runs_own_say_the_same():
    recipe = load_recipe(FORMAT_1 / "run" / "recipe.yaml", {})
    assert recipe == load_recipe(FORMAT_1 / "files" / "recipe.yaml", {})
    written = yaml.safe_load((FORMAT_1 / "run" / "recipe.yaml").read_text())
    assert {key: recipe.as_data()[key] for key in written} == written


def test_a_policy_plays_as_it_did(stored, answer):
    [before] = json.loads((stored / "run" / "scores.json").read_text())["matches"]
    now = answer("evaluate", "delta-dust-duel", "run", "random", "--games=4", "--set=max_rounds=4")
    assert now.keys() >= before.keys()
    if now["fingerprints"] == before["fingerprints"]:  # or else a rule has been corrected
        assert [now[key] for key in ("wins", "capped", "mean_rounds")] == [
            before[key] for key in ("wins", "capped", "mean_rounds")
        ]


def test_a_run_is_resumed(stored, command):
    def progress():
        return read_tensors(stored / "run" / "checkpoint.safetensors", "checkpoint", 1)[0]["progress"]

    before = progress()
    assert command("train", "--resume", "run", "--steps=1800", "--device=cpu")[0] == 0
    assert progress()["steps"] >= 1800 > before["steps"]
    assert progress()["curve"][: len(before["curve"])] == before["curve"]


@pytest.mark.parametrize(("file", "is_over"), [("replay.json", True), ("saved-game.json", False)])
def test_a_replay_is_shown_saved_again_whole_and_played_again(stored, file, is_over):
    replay = mechgym.Replay.load(stored / file)
    replay.save(stored / "again.json")
    before, again = (json.loads((stored / name).read_text()) for name in (file, "again.json"))
    assert (again["reel"], again["script"]) == (before["reel"], before["script"])
    assert replay.page().startswith("<!doctype html>")
    assert replay.battle().over == is_over


def test_a_reports_rows_are_played_again_and_its_keys_are_still_given(stored, command, answer):
    with (stored / "report" / "battles.csv").open(encoding="utf-8-sig") as file:
        for row in csv.DictReader(file):
            assert command("watch", "report/battles.csv", "--battle", row["battle"], "--out=row.json")[0] == 0
            battle = mechgym.Replay.load("row.json").battle()
            assert (str(battle.round), battle.cause) == (row["rounds"], row["cause"])
    now = answer("evaluate", "delta-dust-duel", "tactician", "random", "--games=2", "--out=new")
    assert now.keys() >= json.loads((stored / "report" / "results.json").read_text()).keys()
    assert (stored / "new" / "battles.csv").read_text("utf-8-sig").startswith(",".join(row))
