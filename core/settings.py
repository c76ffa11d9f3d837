"""The keys that the scenarios of every game have, and the kinds of value that they share."""

import os
from typing import Annotated, Any

import pydantic

from mechgym.core.documents import Document, Section, readable_format
from mechgym.core.errors import one_of
from mechgym.core.files import shipped_files

FORMAT = 1
MAX_ROUNDS = 10_000


def _as_label(given: Any) -> Any:
    """YAML reads 1012 as a number. One below 1000 has lost a zero, and which is not ours to guess."""
    if isinstance(given, int) and given < 1000:
        raise ValueError(f'{given} is not a hex label: give two digits each for column and row, such as "0807"')
    return str(given) if isinstance(given, int) else given


def _as_text(given: Any) -> Any:
    return os.fspath(given) if isinstance(given, os.PathLike) else given


def as_list(given: Any) -> Any:
    """One value stands for a list of it."""
    return given if isinstance(given, list | tuple) else [given]


HexLabel = Annotated[str, pydantic.BeforeValidator(_as_label)]
Text = Annotated[str, pydantic.BeforeValidator(_as_text)]
Texts = Annotated[list[Text], pydantic.BeforeValidator(as_list)]


class Selection(Section):
    """Features and options by name, in order. A table that is left out has all of its game's."""

    hexes: list[str] | None = None
    units: list[str] | None = None
    options: list[str] | None = None
    context: list[str] | None = None
    choices: list[str] | None = None

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        lists = shipped_files("features")
        return Document.read(lists[one_of("list of features", given, lists)]).data


class FileSettings(Section):
    """Where users' units and boards are found, and what becomes of whatever in them is not played."""

    library: Texts | None = None
    inert: bool = False


class Settings(FileSettings):
    """The keys that every game's scenarios share."""

    format: Annotated[int, readable_format(FORMAT)] = FORMAT
    game: str
    description: str = ""
    max_rounds: int = pydantic.Field(40, ge=1, le=MAX_ROUNDS)
    assist: bool = True
    features: Selection = Selection()
