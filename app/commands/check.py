"""`mechgym check`: whether users' files load, and as what."""

import argparse
import functools
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from mechgym.agents.names import agent
from mechgym.agents.training.recipe import load_recipe
from mechgym.commands import BAD_INPUT
from mechgym.commands.flags import settings_of
from mechgym.core.documents import Document
from mechgym.core.errors import InputError, needs_extra
from mechgym.core.files import YAML_SUFFIXES, shipped_files
from mechgym.core.game import GAMES, game_named
from mechgym.core.loading import load_scenario
from mechgym.envs.opponents import Opponents

Reader = Callable[[Path], str]


def run(given: argparse.Namespace) -> int:
    """Every file is tried, and one that fails makes the status that of bad input."""
    readers, failures = _readers(settings_of(given)), 0
    for path in _files(given.files, readers):
        try:
            print(f"{path}: {_reader_for(path, readers)(path)}")
        except InputError as error:
            print(f"mechgym: {error}", file=sys.stderr)
            failures += 1
    return BAD_INPUT if failures else 0


def _readers(settings: Mapping[str, Any]) -> dict[str, Reader]:
    readers: dict[str, Reader] = dict.fromkeys(YAML_SUFFIXES, functools.partial(_check_yaml, settings=settings))
    readers[".safetensors"] = _check_policy
    for game in map(game_named, GAMES):
        readers |= game.readers
    return readers


def _files(paths: list[Path], readers: Mapping[str, Reader]) -> Iterator[Path]:
    """A folder stands for the files of known kinds below it, or for itself if it has none."""
    for path in paths:
        below = sorted(file for file in path.rglob("*") if file.suffix.lower() in readers) if path.is_dir() else []
        yield from below or [path]


def _reader_for(path: Path, readers: Mapping[str, Reader]) -> Reader:
    if str(path) in shipped_files("scenarios"):
        return readers[YAML_SUFFIXES[0]]
    if path.is_dir() or path.suffix.lower() not in readers:
        raise InputError(f"{path}: nothing that mechgym reads. It reads these kinds of file: {', '.join(readers)}")
    return readers[path.suffix.lower()]


def _check_yaml(path: Path, settings: Mapping[str, Any]) -> str:
    document = Document.read(shipped_files("scenarios").get(str(path), path))
    if isinstance(document.data, Mapping) and "scenario" in document.data and "game" not in document.data:
        recipe = load_recipe(path, settings)
        with document.blaming():
            Opponents.of([*recipe.opponents, *recipe.score_against], agent, recipe.load_scenario())
        return f"a recipe for {recipe.steps:,} decisions of {recipe.scenario}, against {', '.join(recipe.opponents)}"
    scenario = load_scenario(str(path), overrides=settings)
    spec = scenario.spec
    sizes = (
        f"{spec.sides} sides, {spec.unit_count} units, {spec.width} x {spec.height} hexes, {spec.action_count} actions"
    )
    return f"a {scenario.game.title} scenario: {sizes}"


def _check_policy(path: Path) -> str:
    with needs_extra("train", "reading a trained policy"):
        from mechgym.agents.policy_file import describe_file
    return describe_file(path)
