"""The small phrases of the vocabulary: dice, damage and tags."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

import pydantic

from mechgym.core.errors import InputError, one_of, whole_number
from mechgym.core.lancer.terms import Harm, Tag
from mechgym.core.names import member, names_of

_THROW = re.compile(r"(?:(\d{1,2})?d(\d{1,2}))?([-+]?\d{1,2})?")
_MOST_DICE, _MOST_FACES, _MOST_VALUE = 20, 20, 50
_NUMBERED = ("accurate", "inaccurate", "reliable", "knockback", "limited", "thrown")
_OF_GEAR = ("unique", "ai", "nhp", "indestructible", "sidearm")
_IMPLIED = (Tag.THROWN, Tag.AUXILIARY)


class Handful(NamedTuple):
    dice: int
    faces: int
    flat: int

    @property
    def average(self) -> float:
        return self.dice * (self.faces + 1) / 2 + self.flat


def parse_throw(text: str) -> Handful:
    """`2d6+1`, `d3` or `4`."""
    found = _THROW.fullmatch(text.replace(" ", "").lower())
    if not found or not any(found.groups()):
        raise InputError(f"{text!r} is not a roll: write it like 2d6+1, or as a number")
    throw = Handful(int(found[1] or 1) * bool(found[2]), int(found[2] or 0), int(found[3] or 0))
    if throw.dice > _MOST_DICE or (found[2] and not 2 <= throw.faces <= _MOST_FACES) or throw.average < 0:
        raise InputError(
            f"{text!r} is past the limits: up to {_MOST_DICE} dice of 2 to {_MOST_FACES} faces, not negative"
        )
    return throw


def parse_damage(text: str) -> tuple[Handful, Harm]:
    """`1d6+1 kinetic`."""
    throw, _, harm = text.strip().rpartition(" ")
    if not throw:
        raise InputError(f"{text!r} needs both a roll and a type, as in 1d6+1 kinetic")
    return parse_throw(throw), member(Harm, one_of("type of damage", harm.lower(), names_of(Harm)))


def parse_tag(text: str) -> tuple[str, str]:
    """A name, and its value if it has one: `reliable 2`, `heat 1d3`, `arcing`."""
    name, _, value = text.strip().lower().partition(" ")
    flags = names_of(tag for tag in Tag if tag not in _IMPLIED)
    one_of("tag", name, [*flags, *_NUMBERED, "heat", *_OF_GEAR])
    if name == "heat":
        parse_throw(value)
    elif name in _NUMBERED:
        value = value or "1" * name.endswith("accurate")
        whole_number(f"the value of {name}", int(value) if value.isdecimal() else value, 1, _MOST_VALUE)
    elif value:
        raise InputError(f"the tag {name} takes no value, so not {value!r}")
    return name, value


def tag_value(tags: Iterable[str], wanted: str) -> int:
    """Summed, where the tag is given more than once. One without a value counts 1."""
    return sum(int(value or 1) for name, value in map(parse_tag, tags) if name == wanted)


def checked_by(parse: Callable[[str], object]) -> pydantic.AfterValidator:
    def check(text: str) -> str:
        parse(text)
        return text

    return pydantic.AfterValidator(check)
