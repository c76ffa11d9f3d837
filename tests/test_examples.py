"""Each example runs as a user would run it, but briefly. Those for RLlib and TorchRL are in `tests/ecosystem`."""

import re
import runpy
import shutil
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"
BRIEFLY = {
    "custom_bot": ([], r"against Opportunist: (win|loss)"),
    "custom_reward": ([], r"with [1-9]\d* damage taken.*\nblue_0 earned -?\d"),
    "maskable_ppo": (["2000"], r"Using c\w+ device"),
    "self_play": (["15"], r"after self-play: won \d of 3"),
    "torch_loop": (["2"], r"4,096 decisions: won \d+ of [1-9]"),
    "tree_search": (["4"], r"against random: [-+][01], after"),
}


def test_no_example_is_left_out():
    assert {path.stem for path in EXAMPLES.glob("*.py")} == {*BRIEFLY, "rllib_self_play", "torchrl_rollout"}


@pytest.mark.parametrize("name", BRIEFLY)
def test_an_example_and_the_commands_at_its_head_run(name, command, capsys, monkeypatch):
    (arguments, said), file = BRIEFLY[name], shutil.copy(EXAMPLES / f"{name}.py", ".")
    monkeypatch.setattr(sys, "argv", [file, *arguments])
    monkeypatch.syspath_prepend(Path.cwd())
    example = runpy.run_path(file, run_name="__main__")
    assert re.search(said, capsys.readouterr().out)
    for line in re.findall(r"^mechgym (.*)", example["__doc__"], re.MULTILINE):
        status, printed, errors = command(*line.split(), "--games=2", "--workers=1")
        assert (status, name in printed, "forfeit" in errors) == (0, True, False)
