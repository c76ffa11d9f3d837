"""`mechgym check`: whether users' files load, and as what."""

import argparse
import functools
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mechgym.agents.names import agent
from mechgym.agents.policies.files import describe_file
from mechgym.agents.training.recipe import load_recipe
from mechgym.commands import BAD_INPUT
from mechgym.commands.flags import settings_of
from mechgym.commands.tally import Tally
from mechgym.core.documents import Document
from mechgym.core.errors import InputError
from mechgym.core.files import YAML_SUFFIXES, shipped_files
from mechgym.core.folders import ZIP, StoredFile, contents_of
from mechgym.core.formats import Finding, Reader
from mechgym.core.game import GAMES, game_named
from mechgym.core.loading import game_in, load_scenario
from mechgym.core.settings import FileSettings
from mechgym.envs.opponents import Opponents

_MOST_FILES_LISTED = 20  # of a folder or zip file, unless --each asks for more


def run(given: argparse.Namespace) -> int:
    """Every file is tried, and one that fails makes the status that of bad input."""
    checker, failures = _Checker(settings_of(given), given.each), 0
    for path in given.files:
        try:
            failures += checker.check(path)
        except InputError as error:
            _complain(error)
            failures += 1
    return BAD_INPUT if failures else 0


def _complain(error: InputError) -> None:
    print(f"mechgym: {error}", file=sys.stderr)


def _tell(file: StoredFile, finding: Finding) -> None:
    print(f"{file.title}: {finding.summary}", *(f"  note: {note}" for note in finding.notes), sep="\n")


class _Checker:
    def __init__(self, settings: Mapping[str, Any], lists_each: bool) -> None:
        flags = Document("the command", {key: settings[key] for key in FileSettings.model_fields if key in settings})
        shared = flags.validate(FileSettings)
        self._libraries = [flags.path(text) for text in shared.library or ()]
        self._inert, self._lists_each = shared.inert, lists_each
        self._formats = [game.formats for game in map(game_named, GAMES) if game.formats]
        scenarios = Reader("YAML file", functools.partial(_check_yaml, settings=settings))
        self._readers = dict.fromkeys(YAML_SUFFIXES, scenarios) | {".safetensors": Reader("policy file", _check_policy)}
        self._needing_paths = set(self._readers)
        for formats in self._formats:
            self._readers |= formats.readers(self._libraries, shared.inert)

    def check(self, path: Path) -> int:
        """Returns how many files were refused."""
        file = StoredFile.at(path)
        if str(path) in shipped_files("scenarios"):
            _tell(file, self._readers[YAML_SUFFIXES[0]].read(file))
        elif os.path.isdir(path) or file.suffix == ZIP:  # noqa: PTH112 (never raises)
            return self._check_many(path)
        elif self._is_name(file):
            named = self._named(path.as_posix())
            _tell(named, self._readers[named.suffix].read(named))
        elif file.suffix in self._readers:
            _tell(file, self._readers[file.suffix].read(file))
        else:
            raise self._nothing_to_read(path)
        return 0

    def _is_name(self, file: StoredFile) -> bool:
        in_libraries = self._libraries and any(file.suffix in formats.library_suffixes for formats in self._formats)
        return not os.path.lexists(file.title) and bool(in_libraries or file.suffix not in self._readers)

    def _named(self, name: str) -> StoredFile:
        refusals = []
        for formats in self._formats:
            try:
                return formats.find(self._libraries, name)
            except InputError as error:
                refusals.append(error)
        raise refusals[0]

    def _nothing_to_read(self, path: Path) -> InputError:
        kinds = ", ".join([*(suffix for suffix, reader in self._readers.items() if not reader.passes_over), ZIP])
        return InputError(f"{path}: nothing that mechgym reads. It reads these kinds of file: {kinds}")

    def _check_many(self, path: Path) -> int:
        contents = contents_of(path, self._readers)
        files = self._worth_reading(contents.files)
        if not files and not contents.faults:
            raise self._nothing_to_read(path)
        tally = Tally(others=contents.others + len(contents.files) - len(files))
        lists_each = self._lists_each or len(files) <= _MOST_FILES_LISTED
        for fault in contents.faults:
            tally.refuse("folder or zip file", fault)
            _complain(fault)
        for file in files:
            self._check_one_of_many(file, tally, lists_each)
        print(f"{path}:", *(f"  {line}" for line in tally.lines(is_brief=not lists_each)), sep="\n")
        return tally.failures

    def _worth_reading(self, files: list[StoredFile]) -> list[StoredFile]:
        """An installation's other files are that program's own. A scenario in a zip file could name nothing."""
        for formats in self._formats:
            if formats.is_installation(files):
                return [file for file in files if file.suffix in formats.library_suffixes]
        files = [file for file in files if (claims := self._readers[file.suffix].claims) is None or claims(file)]
        return [file for file in files if file.suffix not in self._needing_paths or os.path.isfile(file.title)]  # noqa: PTH113

    def _check_one_of_many(self, file: StoredFile, tally: Tally, is_listed: bool) -> None:
        reader = self._readers[file.suffix]
        try:
            finding = reader.read(file)
        except InputError as error:
            tally.refuse(reader.noun, error)
            if is_listed:
                _complain(error)
        else:
            tally.count(reader, finding)
            if is_listed or (self._inert and finding.notes):
                _tell(file, finding)


def _check_yaml(file: StoredFile, settings: Mapping[str, Any]) -> Finding:
    document = Document.read(shipped_files("scenarios").get(file.title, Path(file.title)))
    if isinstance(document.data, Mapping) and "scenario" in document.data and "game" not in document.data:
        recipe = load_recipe(file.title, settings)
        scenario = recipe.load_scenario()
        with document.blaming():
            Opponents.of(recipe.agents, agent, scenario)
        plan = f"{recipe.steps:,} decisions of {recipe.scenario}, against {', '.join(recipe.opponents)}"
        return Finding(f"a recipe for {plan}", scenario.notes)
    if isinstance(document.data, Mapping) and (read := game_in(document).read_design):
        if "design" in document.data:
            return read(document)
        if "sides" not in {*document.data, *settings}:
            raise document.error((), "a scenario needs `sides:`, and a unit needs `design:` with its name")
    scenario = load_scenario(file.title, overrides=settings)
    spec = scenario.spec
    sizes = (
        f"{spec.sides} sides, {spec.unit_count} units, {spec.width} x {spec.height} hexes, {spec.action_count} actions"
    )
    return Finding("; ".join([f"a scenario of {scenario.game.title}: {sizes}", *scenario.draws]), scenario.notes)


def _check_policy(file: StoredFile) -> Finding:
    return Finding(describe_file(Path(file.title)))
