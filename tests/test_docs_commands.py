"""Every command in the manual runs, on files of the names that it gives, with as little work as will do."""

import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from mechgym.agents.policies.player import champion_file
from mechgym.cli import command_line
from tests.core.archives import written, zipped
from tests.core.battletech.libraries import mech
from tests.core.battletech.tabletop import board_text
from tests.test_docs import PAGES, ROOT, blocks

STORED = ROOT / "tests" / "stored" / "format-1"
SHORT = "--set=max_rounds=2"
BRIEF_RUN = (
    f"{SHORT} --steps=64 --set=ppo.rollout=64 --set=imitation.rollout=64 --set=trials.count=0 --set=score_games=2"
)
BRIEFLY = {
    "evaluate": f"{SHORT} --games=10 --workers=1",
    "compare": f"{SHORT} --games=2 --workers=1",
    "train": f"{BRIEF_RUN} --set=threads=1 --device=cpu",
    "sweep": f"{BRIEF_RUN} --seeds=1 --workers=1",
}


def commands_of(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [shlex.split(line.replace("python train.py", "mechgym train"), comments=True) for line in lines]


def furnish(folder):
    """With the files that the manual's reader is taken to have."""
    shutil.copytree(STORED / "files", folder, dirs_exist_ok=True)
    shutil.copytree(STORED / "report", folder / "my-report")
    shutil.copytree(folder / "lancer-data", folder / "lancer-data" / "lib")
    for name in ("frames", "weapons", "systems", "talents"):
        (folder / "lancer-data" / f"{name}.json").unlink()
    units = {f"{model}.mtf": mech("Adder", model, tons=45, techbase="Clan") for model in ("Prime", *"ABCDEFGHIJ")}
    units |= {
        "a.mtf": mech("Atlas", "AS7-D"),
        "h.mtf": mech("Hunchback", "HBK-4G"),
        "ox.mtf": (folder / "ox.mtf").read_text(),
    }
    units |= {f"{model}.mtf": mech("Yak", str(model), tons=50) for model in range(20)}
    boards = {"16x17 Scattered Woods.board": board_text()}
    written(folder / "MegaMek", units | boards)
    pack = {path.name: path.read_bytes() for path in (STORED / "files" / "lancer-data").iterdir()}
    policies = {"battletech-duel-seed0": "battletech", "battletech-duel-seed1": "battletech", "my-run": "frame_zero"}
    files = {f"runs/{run}/policy.safetensors": champion_file(game).read_bytes() for run, game in policies.items()}
    files |= {"units.zip": zipped(units), "boards.zip": zipped(boards), "my-pack.lcp": zipped(pack)}
    files |= {
        "my-unit.mtf": units["ox.mtf"],
        "my-map.board": board_text(),
        "my-recipe.yaml": "scenario: delta-dust-duel",
    }
    files |= dict.fromkeys(("my.yaml", "my-scenario.yaml"), "game: delta_dust\nsides: [1, 2]")
    written(
        folder,
        files
        | {"rookie.json": (folder / "ace.json").read_text(), "my-game.json": (STORED / "saved-game.json").read_text()},
    )


def stop_at_once(_):
    raise KeyboardInterrupt


@pytest.fixture
def run_line(command, monkeypatch, tmp_path):
    furnish(tmp_path)
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "datasets"))
    monkeypatch.setattr("webbrowser.open", lambda address: True)
    monkeypatch.setattr("werkzeug.serving.BaseWSGIServer.serve_forever", stop_at_once)
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def run(name, *words):
        words, file = (words[:-2], words[-1]) if ">" in words else (words, None)
        if "--ray" in words:  # which is only ever started apart
            return command_line().parse_args([name, *words])
        is_new = name in ("watch", "export") and not words[0].endswith((".json", ".csv"))
        brief = f"{SHORT} {'--games=2' * (name == 'export')}" if is_new else BRIEFLY.get(name, "")
        status, printed, errors = command(name, *words, *brief.split())
        assert status == 0, errors
        return file and Path(file).write_text(printed)

    return run


def check_other(program, *words):
    """These take minutes, or install things. What they name must be there."""
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    match program, *words:
        case "make", target:
            assert subprocess.run(["make", "--dry-run", target], cwd=ROOT, capture_output=True).returncode == 0
        case "pip", "install", requirement:
            assert set(re.findall(r"\w+", requirement)) <= extras.keys()
        case "python", "-m", "pytest", *paths:
            assert all((ROOT / path).exists() for path in paths)
        case "python", "-m", module, *arguments:
            usage = subprocess.check_output([sys.executable, "-m", module, "--help"], cwd=ROOT, text=True)
            assert all(word in usage for word in arguments if word.startswith("--"))
        case _:
            assert (program, shutil.which(program, path=Path(sys.executable).parent) is not None) == (
                "tensorboard",
                True,
            )


@pytest.mark.parametrize("page", [page for page in PAGES if commands_of(page)], ids=lambda page: page.name)
def test_the_commands_run(page, run_line):
    for program, *words in commands_of(page):
        print(shlex.join([program, *words]))
        run_line(*words) if program == "mechgym" else check_other(program, *words)
