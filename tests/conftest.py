import os
from pathlib import Path

import pytest

from mechgym.core.compiler import Mode, running
from mechgym.core.game import GAMES

os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
os.environ["SDL_VIDEODRIVER"] = "dummy"
pytest.register_assert_rewrite("tests.conformance.games", "tests.envs.playing")


def pytest_addoption(parser):
    parser.addoption(
        "--rewrite-transcripts", action="store_true", help="store the conformance suite's transcripts and fingerprints"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One process runs all of a file's tests for a game, since they share what they work out."""
    for item in items:
        games = [game for game in GAMES if game in item.name.replace("-", "_")]
        item.add_marker(pytest.mark.xdist_group("-".join([item.path.stem, *games[:1]])))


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
