import csv
import functools
import json
import math
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from mechgym.agents.arena.contenders import Contender
from mechgym.agents.policies.player import champion_file
from mechgym.reports.battles import script_in
from mechgym.reports.folder import ResultsFolder
from tests.app.reading import Report, rows_in

DICER = """
import os, random, signal
import numpy
from dicing.helper import pick

class Dicer:
    def __init__(self):
        self.rng = numpy.random.default_rng(int(open("weights.txt").read()))

    def act(self, battle):
        if battle.round == 2 and os.path.exists(MARK):
            os.remove(MARK)
            os.kill(os.getpid(), signal.SIGKILL)
        return pick(battle.legal_actions(), random.random() + self.rng.random())
"""


def write_dicer(folder, mark):
    """An agent in a package, with weights in a file and dice of its own. It kills its worker once for each mark."""
    (folder / "dicing").mkdir()
    (folder / "dicing" / "agent.py").write_text(DICER.replace("MARK", repr(str(mark))))
    (folder / "dicing" / "helper.py").write_text("def pick(legal, luck):\n    return legal[int(luck / 2 * len(legal))]")
    (folder / "weights.txt").write_text("7")


def mechgym_command(*arguments):
    return [sys.executable, "-m", "mechgym", *map(str, arguments)]


@pytest.fixture
def result(answer):
    return functools.partial(answer, "evaluate")


def test_a_round_robin_on_several_scenarios_has_matrices_ratings_and_files(command):
    scenarios = "delta-dust-duel,frame-zero-three-way"
    status, printed, _ = command("evaluate", scenarios, "random", "tactician", "brawler", "--games", 18, "--out", "out")
    data, rows, report = json.loads(Path("out/results.json").read_text()), rows_in("out"), Report("out")
    assert status == 0
    assert [match["sides"] for match in data["matches"]] == [2] * 3 + [3] * 6
    overall = [(rating["agent"], rating["rating"]) for rating in data["ratings"] if rating["scenario"] == "all"]
    assert [agent for agent, _ in overall] == ["tactician", "brawler", "random"]
    assert overall[0][1] == 0
    assert "the row's score against 2 of the column" in printed
    assert [row["battle"] for row in rows] == [str(number) for number in range(1, 9 * 18 + 1)]
    assert sum(row["outcome"] == "win" for row in rows) == sum(match["wins"] for match in data["matches"])
    assert len(report.charts) == 3
    assert all(address.startswith("data:") for address in report.addresses)
    assert sorted(path.name for path in Path("out").iterdir()) == ["battles.csv", "report.html", "results.json"]


def test_every_row_plays_its_battle_again_from_another_folder(command, monkeypatch):
    Path("mine.yaml").write_text("game: frame_zero\nsides: 3")
    command("evaluate", "mine.yaml", "brawler", "tactician", "--games", 6, "--set", "doomsday=5", "--out", "out")
    monkeypatch.chdir("out")
    for row in rows_in("."):
        battle = script_in(Path("battles.csv"), int(row["battle"])).play()
        assert (battle.cause, battle.round) == (row["cause"], int(row["rounds"]))
        assert (1 + battle.returns[int(row["seat"])]) / 2 == float(row["placing"])
    assert command("watch", "battles.csv", "--battle", 5, "--out", "five.html")[0] == 0


def test_a_row_is_found_after_a_spreadsheet_has_sorted_and_saved_the_file(command):
    command("evaluate", "delta-dust-duel", "random", "random", "--games", 4, "--out", "out")
    rows = rows_in("out")
    with Path("saved.csv").open("w", encoding="utf-16", newline="") as file:
        lines = [["My duels"], [], [f" {name.title()}" for name in rows[0]], *(row.values() for row in reversed(rows))]
        csv.writer(file, delimiter=";").writerows(lines)
    assert script_in(Path("saved.csv"), 3).actions == json.loads(rows[2]["replay"])["actions"]


def test_a_row_whose_scenario_has_changed_is_refused(command, refusal):
    Path("mine.yaml").write_text("game: frame_zero\nsides: 2")
    command("evaluate", "mine.yaml", "random", "random", "--games", 2, "--out", "out")
    assert "has no battle 3" in refusal("watch", "out/battles.csv", "--battle", 3)
    Path("mine.yaml").write_text("game: frame_zero\nsides: 2\ndoomsday: 4")
    assert "have changed since this battle was played" in refusal("watch", "out/battles.csv", "--battle", 1)


def test_a_row_whose_battle_a_change_leaves_alone_is_shown_with_a_warning(command):
    Path("mine.yaml").write_text("game: frame_zero\nsides: 2")
    command("evaluate", "mine.yaml", "random", "random", "--games", 2, "--out", "out")
    Path("mine.yaml").write_text("game: frame_zero\nsides: 2\nmax_rounds: 39")
    status, _, said = command("watch", "out/battles.csv", "--battle", 1, "--out=row.json")
    assert (status, said.startswith("mechgym: warning: mine, its files or mechgym have changed")) == (0, True)


def test_the_runs_of_several_seeds_get_an_interquartile_mean(result):
    for seed in range(2):
        Path(f"runs/seed{seed}").mkdir(parents=True)
        shutil.copy(champion_file("delta_dust"), f"runs/seed{seed}/policy.safetensors")
    data = result("delta-dust-squadron", "ours=runs/seed*,random,tactician", "brawler", "--games", 30)
    scores = sorted(match["score"] for match in data["matches"])
    [ours] = data["seeds"]
    assert (ours["agent"], ours["opponent"], sorted(ours["scores"])) == ("ours", "brawler", scores)
    assert ours["interquartile_mean"] == pytest.approx((scores[1] + scores[2]) / 2) != sum(scores) / 4


def test_an_agent_with_other_weights_is_another_agent(command, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    write_dicer(Path(), "mark")
    first, again = (Contender.named("dicing.agent:Dicer").digest for _ in range(2))
    Path("weights.txt").write_text("8")
    assert first == again != Contender.named("dicing.agent:Dicer").digest


def test_an_agent_that_does_not_pickle_is_made_afresh_with_its_module(command, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("locked.py").write_text(
        "import threading\nmade = []\nclass Locked:\n def __init__(self):\n  self.lock = threading.Lock()\n"
        "  made.append(1)\n  self.number = len(made)\n def act(self, battle): ..."
    )
    contender = Contender.named("locked:Locked")
    assert [contender.player().agent.number for _ in range(2)] == [1, 1]


def test_one_folder_takes_one_command_at_a_time(refusal):
    with ResultsFolder(Path("out")).claimed():
        assert "another command is writing to out" in refusal(
            "evaluate", "lancer-duel", "random", "random", "--out=out"
        )


def test_a_decided_match_stops_early_and_says_so(result):
    data = result("delta-dust-duel", "tactician", "random", "--games", 5000, "--until-decided")
    assert (data["games"], data["stopped_early"]) == (100, True)
    assert data["confidence"] == pytest.approx(1 - 0.05 / (1 + math.ceil(math.log2(5000 / 100))))


def test_forfeits_are_reported_and_the_tournament_goes_on(command, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("broken.py").write_text("class Broken:\n def act(self, battle):\n  raise ValueError('=1+1 <b>')")
    arguments = "delta-dust-duel", "broken:Broken", "brawler", "random", "--games=4", "--workers=1", "--out=out"
    status, _, errors = command("evaluate", *arguments)
    assert status == 0
    assert "broken:Broken forfeited 8 games: raised ValueError: =1+1 <b>" in errors
    assert [row["cause"] == "forfeit" for row in rows_in("out")] == [True] * 8 + [False] * 4
    assert "b" not in Report("out").tags


def test_processes_give_the_same_result_as_one_worker_though_one_dies(tmp_path):
    def run(out, workers):
        arguments = "evaluate", "delta-dust-duel", "dicing.agent:Dicer", "brawler", "--games=140", "--set=max_rounds=6"
        subprocess.run(mechgym_command(*arguments, "--out", out, "--workers", workers), cwd=tmp_path, check=True)
        return [(tmp_path / out / name).read_bytes() for name in ("results.json", "battles.csv")]

    write_dicer(tmp_path, mark := tmp_path / "mark")
    alone = run("alone", 1)
    mark.touch()
    assert run("shared", 2) == alone
    assert not mark.exists()


def test_a_killed_tournament_resumes_and_counts_nothing_twice(command, tmp_path):
    arguments = "evaluate", "battletech-duel", "tactician", "brawler", "--games=1500", "--workers=1"
    with subprocess.Popen(mechgym_command(*arguments, "--out=killed"), cwd=tmp_path) as process:
        while len(list(Path("killed").glob(".unfinished/*.bin"))) < 2 and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(signal.SIGKILL)
    assert "resumed, with" in command(*arguments, "--out=killed")[2]
    command(*arguments, "--out=whole")
    assert rows_in("killed") == rows_in("whole")


def test_finished_results_are_not_overwritten(command, refusal):
    arguments = "evaluate", "delta-dust-duel", "random", "random", "--games=2", "--out=out"
    assert command(*arguments)[0] == 0
    assert "this would overwrite out/results.json" in refusal(*arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("lancer-duel,lancer-duel random random", "a scenario is listed twice"),
        ("lancer-duel, random random", "has an empty place in its list"),
        ("lancer-duel runs/* random", "no policy file or run's folder matches runs/*"),
        ("lancer-duel a=random,brawler a=random,tactician", "two sets of runs are called a"),
        ("lancer-duel random argparse:Action", "is made with no arguments, and is missing a required argument"),
        ("lancer-duel random random --workers 0", "the number of workers must be a whole number from 1"),
        ("lancer-duel random random --ray somewhere", "a Ray address is HOST:PORT"),
    ],
)
def test_bad_arguments_are_refused(refusal, arguments, cause):
    assert cause in refusal("evaluate", *arguments.split())
