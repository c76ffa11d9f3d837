"""An enum's members, as users write and read them."""

import enum
from collections.abc import Iterable
from typing import TypeVar

import pydantic

from mechgym.core.errors import one_of

E = TypeVar("E", bound=enum.Enum)


def names_of(members: Iterable[enum.Enum]) -> list[str]:
    return [member.name.lower() for member in members]


def member(kind: type[E], name: str) -> E:
    return kind[name.upper()]


def choice_of_words(what: str, names: Iterable[str]) -> pydantic.AfterValidator:
    valid = list(names)
    return pydantic.AfterValidator(lambda name: one_of(what, name.lower(), valid))


def spaced(member: enum.Enum) -> str:
    return member.name.lower().replace("_", " ")
