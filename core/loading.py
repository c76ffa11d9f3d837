"""Find a scenario by name, path or dict, and load it."""

import copy
import functools
import os
import re
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mechgym.core.documents import Document, anchored
from mechgym.core.errors import InputError, NotesWarning, choices_hint
from mechgym.core.files import YAML_SUFFIXES, shipped_files
from mechgym.core.game import GAMES, Game, game_named
from mechgym.core.scenario import Scenario

Source = str | os.PathLike[str] | Mapping[str, Any] | Scenario[Any]

_ENV_ID = re.compile(r"mechgym/([\w-]+)-v0")


def load_scenario(
    source: Source,
    *,
    previews: bool = True,
    assist: bool | None = None,
    max_rounds: int | None = None,
    overrides: Mapping[str, Any] | None = None,
) -> Scenario[Any]:
    source = _without_id(source)
    if not isinstance(previews, bool):
        raise InputError(f"previews must be True or False, not {previews!r}")
    if not isinstance(overrides, Mapping | None):
        raise InputError(f"overrides must map dotted paths to values, not be {overrides!r}")
    named = {key: value for key, value in (("assist", assist), ("max_rounds", max_rounds)) if value is not None}
    changes = {**(overrides or {}), **named}
    if isinstance(source, Scenario):
        if changes or (source.previews and not previews):
            raise InputError(f"{source.name} is already loaded, so its settings cannot be changed")
        return source
    if isinstance(source, str) and source in shipped_files("scenarios") and not changes:
        return _shipped_scenario(source, previews)
    return _load(source, previews, changes)


def _without_id(source: Any) -> Any:
    """An env id stands for its scenario."""
    return found[1] if isinstance(source, str) and (found := _ENV_ID.fullmatch(source)) else source


@functools.cache
def _shipped_scenario(name: str, previews: bool) -> Scenario[Any]:
    return _load(name, previews, {})


def game_of(source: object) -> Game:
    """Without checking the rest of the scenario."""
    return game_in(_find(_without_id(source))[1])


def game_in(document: Document) -> Game:
    if not isinstance(document.data, Mapping):
        raise document.error((), "not a scenario: expected `key: value` lines, starting with `game:`")
    if "game" not in document.data:
        raise document.error(("game",), f"this setting is required. {choices_hint('', GAMES)}")
    with document.blaming("game"):
        return game_named(document.data["game"])


def _load(source: object, previews: bool, overrides: Mapping[str, Any]) -> Scenario[Any]:
    name, document = _find(source)
    game = game_in(document)
    settings = document.validate(game.scenario.settings_model, overrides)
    if settings.game != game.name:
        raise document.error(("game",), "a scenario's game cannot be overridden")
    scenario = game.scenario(game, name, document, settings, previews)
    scenario.source, scenario.overrides = _anchored_source(source), anchored(dict(overrides), Path())
    if scenario.notes:
        warnings.warn(scenario.notes_in_brief, NotesWarning, stacklevel=1)
    return scenario


def _anchored_source(source: Any) -> str | dict[str, Any]:
    if isinstance(source, Mapping):
        return anchored(copy.deepcopy(dict(source)), Path())  # type: ignore[no-any-return]
    return source if source in shipped_files("scenarios") else str(Path(source).absolute())


def _find(source: object) -> tuple[str, Document]:
    if isinstance(source, Mapping):
        return "custom", Document("scenario", copy.deepcopy(dict(source)))
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"a scenario is a name, a path or a dict, not {source!r}")
    names = shipped_files("scenarios")
    if isinstance(source, str) and source in names:
        document = Document.read(names[source])
        document.title = source
        return source, document
    path = Path(source)
    if path.suffix.lower() not in YAML_SUFFIXES and not os.path.isfile(path):  # noqa: PTH113 (never raises)
        raise InputError(f"unknown scenario {str(source)!r}. {choices_hint(source, names)}")
    return path.stem, Document.read(path)
