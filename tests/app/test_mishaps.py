"""Kills, full disks, damaged caches and forks leave nothing corrupt, and lose no finished work."""

import contextlib
import errno
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from mechgym.agents.tensor_files import read_tensors
from mechgym.core.compiler import shelf
from tests.apart import UNSHARE, skip_without_namespaces
from tests.envs.playing import played_on_threads

RECIPE = Path(__file__).parents[1] / "stored" / "format-1" / "files" / "recipe.yaml"
TRAIN = "train", RECIPE, "--steps=700", "--device=cpu", "--set=checkpoint_seconds=0"
EVALUATE = "evaluate", "delta-dust-duel", "brawler", "random", "--games=200", "--workers=1"


@pytest.fixture
def moments(monkeypatch, tmp_path):
    """Run a command, and copy its folder just before each file is put in place or removed, as a kill would leave it."""

    def run(command, *arguments):
        copies, replace, unlink = [], os.replace, os.unlink

        def after_a_copy(usual):
            def change(*paths, **more):
                if Path("out").exists():
                    copies.append(shutil.copytree("out", tmp_path / f"moment{len(copies)}"))
                usual(*paths, **more)

            return change

        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", after_a_copy(replace))
            patch.setattr(
                os, "unlink", lambda *paths, **more: (after_a_copy(unlink) if more else unlink)(*paths, **more)
            )
            assert command(*arguments, "--out=out")[0] == 0
        return copies

    return run


@pytest.fixture
def plain_curves(monkeypatch):
    """Drawing one takes longer than all else in a brief run."""
    monkeypatch.setattr("mechgym.agents.training.trainer.draw_curve", lambda *_: b"")


def trained(folder):
    tensors = read_tensors(Path(folder, "policy.safetensors"), "policy", 1)[1]
    return {name: tensor.tobytes() for name, tensor in tensors.items()}, Path(folder, "scores.json").read_text()


def reported(folder):
    return [Path(folder, name).read_bytes() for name in ("results.json", "battles.csv")]


@pytest.mark.usefixtures("plain_curves")
def test_training_that_is_killed_at_any_moment_goes_on_to_the_same_policy(command, moments):
    folders = moments(command, *TRAIN)
    assert len(folders) > 12
    for folder in folders:
        has_begun = (folder / "recipe.yaml").exists()
        assert command(*TRAIN, f"--out={folder}", *["--resume"] * has_begun)[0] == 0
        assert trained(folder) == trained("out")


def test_a_tournament_that_is_killed_at_any_moment_keeps_what_it_has_played(command, moments, monkeypatch):
    monkeypatch.setattr("mechgym.reports.pages.tournament_page", lambda *_: b"")
    folders = moments(command, *EVALUATE)
    assert len(folders) > 8
    for folder in folders:
        has_played = any(folder.glob(".unfinished/*.bin"))
        status, _, said = command(*EVALUATE, f"--out={folder}")
        assert (status, "resumed, with" in said) == (0, has_played)
        assert reported(folder) == reported("out")


def test_a_result_in_which_one_figure_has_changed_is_played_again(command, moments):
    folder = moments(command, *EVALUATE)[3]
    for path in folder.glob(".unfinished/*.bin"):
        path.write_bytes(path.read_bytes().replace(b'"win"', b'"loss"'))
    assert "resumed" not in command(*EVALUATE, f"--out={folder}")[2]
    assert reported(folder) == reported("out")


@pytest.mark.usefixtures("plain_curves")
@pytest.mark.parametrize(("arguments", "again", "result"), [(TRAIN, ["--resume"], trained), (EVALUATE, [], reported)])
@pytest.mark.parametrize("writes", [2, 5])
def test_a_disk_that_fills_is_named_and_the_work_goes_on_later(command, monkeypatch, arguments, again, result, writes):
    room = iter(range(writes))

    def sync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", sync)
        status, _, said = command(*arguments, "--out=full")
    assert status != 0
    assert said.splitlines()[-1].startswith("mechgym: full")
    assert said.endswith("No space left on device\n")
    assert list(Path("full").rglob("*.tmp")) == []
    assert command(*arguments, "--out=full", *again)[0] == command(*arguments, "--out=whole")[0] == 0
    assert result("full") == result("whole")


@pytest.mark.slow
@pytest.mark.parametrize("kilobytes", [8, 400, 700])
def test_training_on_a_real_disk_that_is_too_small_ends_with_one_message(tmp_path, kilobytes):
    skip_without_namespaces()
    script = f'mount -t tmpfs -o size={kilobytes}k none "$0" && cd "$0" && exec "$@"'
    training = [sys.executable, "-m", "mechgym", *map(str, TRAIN), "--out=run"]
    done = subprocess.run(
        [*UNSHARE, "sh", "-c", script, tmp_path, *training], capture_output=True, text=True, timeout=90
    )
    assert (done.returncode in (1, 2), "Traceback" in done.stderr) == (True, False)
    assert done.stderr.endswith("No space left on device\n")


def children_of(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


def is_running(pid):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")
def test_a_compile_that_is_killed_leaves_no_workers_and_one_whose_cache_is_damaged_mends_it(tmp_path, monkeypatch):
    assert subprocess.run([sys.executable, "-m", "mechgym", "compile", "delta_dust"]).returncode == 0
    cache, expected = tmp_path / "cache", played_on_threads("delta-dust-duel")
    shutil.copytree(shelf.folder(), cache, copy_function=os.symlink)
    monkeypatch.setenv("MECHGYM_CACHE", str(cache))
    for path in [*cache.glob("score-*.bin"), *cache.glob("run_course-*.bin")]:
        spoilt = bytearray(path.read_bytes())
        spoilt[len(spoilt) // 2] ^= 1
        path.unlink()
        path.write_bytes(spoilt)
    compiling = [sys.executable, "-m", "mechgym", "compile", "delta_dust"]
    with subprocess.Popen(compiling) as process:
        while (
            process.poll() is None and len(workers := children_of(process)) < min(len(os.sched_getaffinity(0)), 3) - 1
        ):
            time.sleep(0.01)
        process.send_signal(signal.SIGKILL)
    assert subprocess.run(compiling).returncode == 0
    assert not any(map(is_running, workers))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(played_on_threads, "delta-dust-duel").result() == expected


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_a_worker_plays_on_threads_as_its_parent_has(method):
    expected = played_on_threads("delta-dust-duel")
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        assert pool.submit(played_on_threads, "delta-dust-duel").result(timeout=120) == expected


def test_a_recipe_of_ones_own_is_not_taken_for_a_run(refusal):
    Path("mine").mkdir()
    shutil.copy(RECIPE, "mine/recipe.yaml")
    assert "holds no run to resume" in refusal("train", "--resume", "mine")
    assert Path("mine/recipe.yaml").read_bytes() == RECIPE.read_bytes()
