"""Against the real TorchRL."""

from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.apart import run_apart

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not find_spec("torchrl"), reason="torchrl is not installed")]


def test_the_example_runs(tmp_path):
    printed = run_apart(Path(__file__).parents[2] / "docs" / "examples" / "torchrl_rollout.py", cwd=tmp_path)
    assert printed.count("with the groups ['blue', 'red']") == 2


def test_its_wrapper_draws_legal_actions_and_gives_every_agent_its_return(tmp_path):
    assert run_apart(Path(__file__).with_name("torchrl_trial.py"), cwd=tmp_path).count("sound") == 10
