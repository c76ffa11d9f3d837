"""Features and options are declared once, by name, and a scenario selects those that it can use."""

import enum
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from mechgym.core.errors import InputError, one_of

FEATURE_TABLES = ("hexes", "units", "options", "context")


class Preview(enum.Enum):
    NO = ""
    EXACT = "exact"
    ESTIMATE = "estimate"


@dataclass(frozen=True, eq=False)
class About:
    """`scale` is the value that reads as 1. `needs` names what a scenario must use to have this."""

    meaning: str
    scale: float = 1
    preview: Preview = Preview.NO
    needs: str = ""


class Declared(enum.IntEnum):
    """Numbered members that each carry an `About`: features, options, questions and potentials."""

    about: About

    def __new__(cls, about: About) -> Self:
        number = len(cls.__members__)
        member = int.__new__(cls, number)
        member._value_, member.about = number, about
        return member

    @property
    def key(self) -> str:
        """The name that users and stored files know."""
        return self.name.lower()

    @classmethod
    def at(cls, number: int) -> Self:
        return cls(int(number))  # type: ignore[arg-type]

    @classmethod
    def by_key(cls) -> dict[str, Self]:
        return {member.key: member for member in cls}


@dataclass(frozen=True)
class Spec:
    """The sizes of a scenario's spaces, and the ordered names of its features and options."""

    game: str
    sides: int
    height: int
    width: int
    unit_count: int
    hex_features: tuple[str, ...]
    unit_features: tuple[str, ...]
    option_features: tuple[str, ...]
    context_features: tuple[str, ...]
    options: tuple[str, ...]

    @property
    def action_count(self) -> int:
        return self.height * self.width + self.unit_count + len(self.options)

    @property
    def features(self) -> dict[str, tuple[str, ...]]:
        """The names of each table's features, under its key in the observation."""
        names = (self.hex_features, self.unit_features, self.option_features, self.context_features)
        return dict(zip(FEATURE_TABLES, names, strict=True))

    def showing(self, features: Mapping[str, tuple[str, ...]]) -> "Spec":
        """The same actions, with other features in each table."""
        hexes, units, options, context = (features[table] for table in FEATURE_TABLES)
        return replace(self, hex_features=hexes, unit_features=units, option_features=options, context_features=context)

    @property
    def shapes(self) -> dict[str, tuple[int, ...]]:
        """The shape of each array in an observation."""
        return {
            "hexes": (len(self.hex_features), self.height, self.width),
            "units": (self.unit_count, len(self.unit_features)),
            "options": (len(self.options), len(self.option_features)),
            "context": (len(self.context_features),),
            "action_mask": (self.action_count,),
        }


@dataclass(frozen=True)
class Vocabulary:
    """Everything that a game can show or offer.

    Its unit features include `present`, `own` and `acting`, and its first option is `wait`.
    """

    hexes: type[Declared]
    units: type[Declared]
    options: type[Declared]
    context: type[Declared]
    questions: type[Declared]
    choices: type[Declared]

    def features(self, table: str) -> dict[str, Declared]:
        """A table's features by name. The context also flags the question that is being asked."""
        declared: dict[str, Declared] = getattr(self, table).by_key()
        if table == "context":
            return declared | {f"asks_{question.key}": question for question in self.questions}
        return declared


def checked_names(what: str, declared: Collection[str], names: Sequence[str]) -> list[str]:
    seen: list[str] = []
    for name in names:
        if one_of(what, name, declared) in seen:
            raise InputError(f"the {what} {name!r} is listed twice")
        seen.append(name)
    return seen


def select(
    what: str, declared: Mapping[str, Declared], pinned: Sequence[str] | None, uses: Collection[str], previews: bool
) -> tuple[str, ...]:
    """The pinned names, or else all that are declared, less those that this scenario has no use for."""
    names = list(declared) if pinned is None else checked_names(what, declared, pinned)

    def is_useful(about: About) -> bool:
        return (not about.needs or about.needs in uses) and (previews or about.preview is Preview.NO)

    return tuple(name for name in names if is_useful(declared[name].about))
