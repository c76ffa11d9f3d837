import functools
import shutil
import threading

import pytest

import mechgym
from mechgym import Battle
from mechgym.viewer.server import Server
from mechgym.viewer.sitting import Sitting
from tests.conformance.cases import finished

# It can look up no name, so it reaches nothing but our own server.
BROWSER_FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@pytest.fixture(scope="session")
def replay_of():
    @functools.cache
    def make(scenario, agent="tactician", max_rounds=None):
        battle = finished(Battle(scenario, 0, record=True, max_rounds=max_rounds), agent)
        return mechgym.Replay(battle, [agent] * battle.scenario.spec.sides)

    return make


@pytest.fixture
def serve(tmp_path):
    servers = []

    def start(battle, seat=0, opponent="brawler"):
        advisers = [mechgym.agent(name) for name in ("tactician", "champion")]
        server = Server(sitting := Sitting(battle, seat, mechgym.agent(opponent), advisers, tmp_path / "game.json"))
        threading.Thread(target=server.listener.serve_forever, args=(0.01,)).start()
        servers.append(server)
        return server, sitting

    yield start
    for server in servers:
        server.listener.shutdown()


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=BROWSER_FLAGS)


@pytest.fixture
def page(browser):
    """No script may fail on it, or open a dialog."""
    opened, faults = browser.new_page(viewport={"width": 1400, "height": 900}, reduced_motion="reduce"), []
    opened.on("pageerror", faults.append)
    opened.on("dialog", faults.append)
    yield opened
    opened.close()
    assert faults == []
