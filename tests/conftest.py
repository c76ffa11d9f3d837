import gc
import json
import os
from pathlib import Path

import pytest

from mechgym.cli import main
from mechgym.core.compiler import Mode, running
from mechgym.core.game import GAMES

os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
os.environ["SDL_VIDEODRIVER"] = "dummy"
pytest.register_assert_rewrite("tests.conformance.games", "tests.envs.playing")


def pytest_addoption(parser):
    parser.addoption("--examples", type=int, help="fuzz each reader with so many, from new seeds")
    parser.addoption(
        "--rewrite-transcripts", action="store_true", help="store the conformance suite's transcripts and fingerprints"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One process runs all of a file's tests for a game, since they share what they work out."""
    for item in items:
        games = [game for game in GAMES if game in item.name.replace("-", "_")]
        item.add_marker(pytest.mark.xdist_group("-".join([item.path.stem, *games[:1]])))


def pytest_collection_finish():
    """Spare the collector from walking every test and all of torch, again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def interpreted():
    """Run the rules as plain Python, so that a test of one rule needs no compile."""
    with running(Mode.INTERPRETED):
        yield


@pytest.fixture(scope="session")
def megamek():
    """MegaMek's files and answers, which lie beside the checkout and are not part of it."""
    folder = Path(__file__).parents[2] / "shared" / "megamek"
    if not folder.is_dir():
        pytest.skip("MegaMek's reference files are not in ../shared/megamek")
    return folder


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Run `mechgym` in an empty folder. Returns the exit status, and what it printed to each stream."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        capsys.readouterr()
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


@pytest.fixture
def answer(command):
    """What a command that must succeed prints with --json."""

    def run(*arguments):
        status, printed, _ = command(*arguments, "--json")
        assert status == 0
        return json.loads(printed)

    return run


@pytest.fixture
def refusal(command):
    """The one message with which a command must fail."""

    def run(*arguments):
        status, printed, errors = command(*arguments)
        [message] = [line for line in errors.splitlines() if "(once)" not in line]
        assert (status, printed) == (2, "")
        return message

    return run
