"""What a new process costs: its time to start or to compile, and its memory."""

import functools
import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

_FIRST_STEP = """
import gymnasium, mechgym
env = gymnasium.make("mechgym/{scenario}-v0", opponent="tactician")
env.reset(seed=0)
env.step(0)
"""
_MANY_BATTLES = """
from benchmarks import workloads
workloads.vector("{scenario}", {battles})
print(*(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    output: str


@functools.cache
def _bytecode() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory()


def _cost_of(*arguments: str, cache: str | None = None) -> Cost:
    """Python keeps its bytecode, as it does for an installed package. The first process writes that."""
    variables = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": _bytecode().name}
    variables |= {"MECHGYM_CACHE": cache} if cache else {}
    before, started = os.times(), time.perf_counter()
    done = subprocess.run([sys.executable, *arguments], env=variables, check=True, capture_output=True, text=True)
    after = os.times()
    used = after.children_user + after.children_system - before.children_user - before.children_system
    return Cost(time.perf_counter() - started, used, done.stdout)


def first_step(scenario: str) -> float:
    return _cost_of("-c", _FIRST_STEP.format(scenario=scenario)).seconds


def help_text() -> float:
    return _cost_of("-m", "mechgym", "--help").seconds


def comparison() -> float:
    return _cost_of("-m", "mechgym", "compare", "Kiln", "Drover", "--games", "10000").seconds


def cold_compile(scenario: str) -> float:
    """CPU-seconds to the first step against a bot, from an empty cache."""
    with tempfile.TemporaryDirectory() as cache:
        return _cost_of("-c", _FIRST_STEP.format(scenario=scenario), cache=cache).cpu_seconds


def peak_gigabytes(scenario: str, battles: int) -> float:
    """Of the whole process, as Linux counts it."""
    return int(_cost_of("-c", _MANY_BATTLES.format(scenario=scenario, battles=battles)).output) * 1024 / 1e9
