import json
import subprocess
import sys
from pathlib import Path

import pytest

import mechgym
from mechgym.core.compiler import Mode, running
from mechgym.core.game import game_named
from tests.core.battletech.tabletop import board_text, mtf_text

SCENARIO = """game: battletech
sides:
  - units: [{mech: Midge, hex: "0101", facing: S}]
  - units: [Kiln]
"""


def test_list_names_every_scenario_bot_and_unit(command):
    status, printed, _ = command("list")
    assert status == 0
    for name in (*mechgym.scenarios(), "random", "brawler", "tactician", "Midge: 20 tons", "Aurochs: 100 tons"):
        assert f"\n  {name}" in printed


def test_evaluate_prints_one_object_about_the_first_agent(command):
    status, printed, _ = command("evaluate", "battletech-duel", "brawler", "random", "--games", 60, "--json")
    result = json.loads(printed)
    assert (status, result["games"], result["version"]) == (0, 60, mechgym.__version__)
    assert result["wins"] + result["draws"] + result["losses"] + result["capped"] == 60
    assert result["score"] == pytest.approx((result["wins"] + (result["draws"] + result["capped"]) / 2) / 60)
    assert result["wins"] > result["losses"]
    assert result["interval"][0] < result["score"] <= result["interval"][1]
    assert result["scenario_hash"] == mechgym.Battle("battletech-duel").scenario.hash
    assert result["fingerprints"].keys() == {"rules", "bots"}


def test_evaluate_repeats_itself_for_a_seed_and_takes_settings(command):
    def result(*flags):
        return json.loads(
            command("evaluate", "battletech-duel", "tactician", "brawler", "--games=20", "--json", *flags)[1]
        )

    assert result("--seed", 1) == result("--seed", 1)
    assert result("--seed", 1)["mean_rounds"] != result("--seed", 2)["mean_rounds"]
    assert result("--set", "max_rounds=1")["capped"] == 20
    Path("field.board").write_text(board_text(width=6, height=6))
    assert result("--board", "field.board")["scenario_hash"] != result()["scenario_hash"]


def test_three_agents_play_a_round_robin(command):
    lines = command("evaluate", "battletech-duel", "tactician", "brawler", "random", "--games", 4)[1].splitlines()
    pairings = [["tactician", "brawler", "4"], ["tactician", "random", "4"], ["brawler", "random", "4"]]
    assert [line.split()[:3] for line in lines[1:4]] == pairings


def test_a_users_agent_is_found_in_the_working_folder_and_cannot_spoil_the_json(command, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("sitter.py").write_text(
        "class Sitter:\n def act(self, battle):\n  print('hm')\n  return battle.default_action()"
    )
    result = json.loads(command("evaluate", "battletech-duel", "sitter:Sitter", "brawler", "--games=2", "--json")[1])
    assert (result["agent"], result["wins"]) == ("sitter:Sitter", 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("battletech-dual random random", "Did you mean 'battletech-duel'?"),
        ("battletech-duel random tactitian", "Did you mean 'tactician'?"),
        ("battletech-duel random gone.safetensors", "gone.safetensors: no such file"),
        ("battletech-duel random gone:Agent", "cannot import the agent gone:Agent"),
        ("battletech-duel random random --games 0", "the number of games must be a whole number from 1"),
        ("battletech-duel random random --seed -1", "a seed must be a whole number from 0"),
        ("battletech-duel random random --set max_rounds", "--set takes KEY=VALUE"),
        ("battletech-duel random random --set max_round=3", "Did you mean 'max_rounds'?"),
        ("battletech-duel random random --board gone.board", "gone.board: no such file"),
    ],
)
def test_evaluate_refuses_bad_arguments(refusal, arguments, cause):
    assert cause in refusal("evaluate", *arguments.split())


def test_check_says_what_each_file_is(command):
    files = {
        "a.yaml": (SCENARIO, "a scenario of BattleTech: 2 sides, 2 units, 16 x 17 hexes"),
        "b.mtf": (mtf_text(tons=65), "the 'Mech Test: 65 tons"),
        "c.board": (board_text(width=5, height=4), "a board of 5 x 4 hexes"),
        "d.yml": ("scenario: a.yaml\nsteps: 5000", "a recipe for 5,000 decisions"),
    }
    for name, (text, _) in files.items():
        Path(name).write_text(text)
    status, printed, _ = command("check", *files)
    assert status == 0
    for line, (name, (_, summary)) in zip(printed.splitlines(), files.items(), strict=True):
        assert line.startswith(f"{name}: {summary}")
    assert command("check", ".")[1].startswith(printed)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", SCENARIO + "max_round: 5", "a.yaml, line 5: max_round: unknown setting. Did you mean 'max_rounds'?"),
        ("a.yaml", SCENARIO.replace("Kiln", "Kilm"), "line 4: sides.1.units.0.mech: unknown 'Mech 'Kilm'. Did you"),
        ("a.yaml", SCENARIO.replace("0101", "1718"), "line 3: sides.0.units.0.hex: hex 1718 is off the board"),
        ("a.yaml", SCENARIO.replace("]", "", 1), "not valid YAML"),
        ("a.yaml", "scenario: battletech-duel\nopponents: tactican", "a.yaml: unknown agent 'tactican'"),
        ("a.mtf", mtf_text()[:200], "a.mtf"),
        ("a.safetensors", "text", "a.safetensors: not a readable safetensors file"),
        ("a.txt", "text", "a.txt: nothing that mechgym reads"),
    ],
)
def test_check_gives_one_message_for_a_bad_file(refusal, name, text, cause):
    Path(name).write_text(text)
    assert cause in refusal("check", name)


def test_check_goes_on_after_a_bad_file(command):
    Path("good.yaml").write_text(SCENARIO)
    status, printed, errors = command("check", "gone.mtf", "good.yaml")
    assert (status, printed.split(":")[0], errors) == (2, "good.yaml", "mechgym: gone.mtf: no such file\n")


def test_without_torch_training_names_the_extra_and_the_rest_works(tmp_path):
    def run(*arguments):
        script = "import sys; sys.modules['torch'] = None; from mechgym.cli import main; sys.exit(main())"
        return subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, cwd=tmp_path)

    trained = run("train")
    assert (trained.returncode, trained.stderr.count("\n")) == (2, 1)
    assert "install the train extra" in trained.stderr
    assert run("evaluate", "battletech-duel", "brawler", "random", "--games=2").returncode == 0
    assert not list(tmp_path.iterdir())


def test_compile_builds_what_a_game_needs(command):
    with running(Mode.COMPILED):
        assert "Delta Dust" in str(command("compile", "delta-dust"))
        assert game_named("delta_dust").engine.advance.is_cached


def test_compile_names_the_games_that_there_are(refusal):
    assert "lancer" in refusal("compile", "lancr")
