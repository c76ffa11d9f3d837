import json
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

from mechgym.agents.policies.player import champion_file
from tests.apart import run_apart, skip_without_namespaces
from tests.app.test_evaluate import mechgym_command, write_dicer
from tests.app.test_sweep import RECIPE
from tests.core.battletech.tabletop import mtf_text

pytestmark = pytest.mark.slow
COMMANDS = {
    "there": "evaluate mine.yaml dicing.agent:Dicer my.safetensors --games=1200",
    "swept": "sweep tiny.yaml --seeds=1 --set=scenario=mine.yaml --set=opponents=my.safetensors",
    "compared": "compare odd.mtf Kiln --games=140",
}


@pytest.mark.skipif(not find_spec("ray"), reason="the ray extra is not installed")
def test_a_cluster_that_loses_a_node_and_a_worker_gives_the_results_of_local_cores(tmp_path):
    skip_without_namespaces()
    files, mark = tmp_path / "files", tmp_path / "mark"
    for folder in (files, tmp_path / "private"):
        folder.mkdir()
    write_dicer(files, mark)
    shutil.copy(champion_file("delta_dust"), files / "my.safetensors")
    texts = {"mine.yaml": "game: delta_dust\nmax_rounds: 4\nsides: [1, 1]", "tiny.yaml": RECIPE, "odd.mtf": mtf_text()}
    for name, text in texts.items():
        (files / name).write_text(text)
    for out, arguments in COMMANDS.items():
        subprocess.run(
            mechgym_command(*arguments.split(), f"--out=../local-{out}", "--workers=1"), cwd=files, check=True
        )
    mark.touch()
    commands = [f"{arguments} --out=../{out}" for out, arguments in COMMANDS.items()]
    run_apart(Path(__file__).with_name("ray_trial.py"), *commands, cwd=tmp_path)
    assert not mark.exists()
    for out in COMMANDS:
        on_ray, here = (
            json.loads((tmp_path / folder / "results.json").read_text()) for folder in (out, f"local-{out}")
        )
        assert on_ray == here
