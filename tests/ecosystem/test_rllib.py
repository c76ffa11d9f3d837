"""Against the real RLlib, which pins another Gymnasium, so `make test-slow` gives it an environment of its own."""

import re
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.apart import run_apart

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not find_spec("tree"), reason="ray[rllib] is not installed")]
EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


def test_ppo_trains_on_a_remote_worker_with_no_illegal_action(tmp_path):
    assert re.search(
        r"2,000 decisions, [1-9]\d* battles", run_apart(EXAMPLES / "rllib_self_play.py", "2", cwd=tmp_path)
    )


def test_its_wrappers_give_every_agent_its_return(tmp_path):
    assert run_apart(Path(__file__).with_name("rllib_trial.py"), cwd=tmp_path).split() == ["sound"] * 20
