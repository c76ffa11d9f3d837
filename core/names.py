"""An enum's members, as users write and read them."""

import enum
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

import pydantic

from mechgym.core.errors import one_of

E = TypeVar("E", bound=enum.Enum)


def names_of(members: Iterable[enum.Enum]) -> list[str]:
    return [member.name.lower() for member in members]


def member(kind: type[E], name: str) -> E:
    return kind[name.upper()]


def as_key(name: str) -> str:
    """`Full moon` and `full-moon` are `full_moon`."""
    return "_".join(name.lower().replace("-", " ").split())


@dataclass(frozen=True)
class Words:
    """Checks a setting that is one of some names. Editors are offered the same names, by the schema."""

    what: str
    names: tuple[str, ...]
    spelt: Callable[[str], str]

    def __call__(self, name: str) -> str:
        return one_of(self.what, self.spelt(name), self.names)


def choice_of_words(
    what: str, names: Iterable[str], spelt: Callable[[str], str] = str.lower
) -> pydantic.AfterValidator:
    return pydantic.AfterValidator(Words(what, tuple(names), spelt))


def spaced(member: enum.Enum) -> str:
    return member.name.lower().replace("_", " ")
