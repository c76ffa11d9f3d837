"""Parts of a scenario that several games spell alike."""

import os
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

import pydantic

from mechgym.core.documents import Place, Section
from mechgym.core.settings import HexLabel

U = TypeVar("U", bound="Entrant")
Share = Annotated[float, pydantic.Field(ge=0, le=0.4)]
Length = Annotated[int, pydantic.Field(ge=8, le=100)]


class Patch(Section):
    """The same terrain in each of some hexes."""

    hexes: list[HexLabel] = pydantic.Field(min_length=1)


class ListedBoard(Section):
    """Of a game that reads no board files."""

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        if isinstance(given, str | os.PathLike):
            raise ValueError("this game reads no board files: list what is on the field under `board.terrain`")
        return given


class DrawnBoard(ListedBoard):
    """Each reset draws the shares anew, around the fixed `terrain`. With any of that, a share defaults to 0."""

    usual_shares: ClassVar[Mapping[str, float]]
    terrain: list[Any]

    @property
    def shares(self) -> dict[str, float]:
        given = {name: getattr(self, name) for name in self.usual_shares}
        return {
            name: self.usual_shares[name] * (not self.terrain) if share is None else share
            for name, share in given.items()
        }


class Entrant(Section):
    """One entry in a side's list of units. A name stands for the key that `named_by` gives."""

    named_by: ClassVar[str] = "mech"
    built_by: ClassVar[str] = "design"  # a mapping with this key stands for its `build`
    count: int = pydantic.Field(default=1, ge=1)
    hex: HexLabel | None = None
    arrives: int = pydantic.Field(default=1, ge=1, le=100)

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        if isinstance(given, Mapping) and cls.built_by in given:
            return {"build": given}
        return {cls.named_by: given} if isinstance(given, str | os.PathLike) else given

    @pydantic.model_validator(mode="after")
    def _starts_alone(self) -> Self:
        if self.hex and self.count > 1:
            raise ValueError("only one unit can start in a `hex`")
        return self


class Side(Section, Generic[U]):
    """A list stands for its `units`, and a number for so many that are drawn."""

    most: ClassVar[int]
    units: list[U] = pydantic.Field(min_length=1)

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        if type(given) is int:
            return {"units": [{"count": given}]}
        return {"units": given} if isinstance(given, list | tuple) else given

    @property
    def count(self) -> int:
        return sum(unit.count for unit in self.units)

    @pydantic.model_validator(mode="after")
    def _is_within_the_limit(self) -> Self:
        if self.count > self.most:
            raise ValueError(f"a side has up to {self.most} units, not {self.count}")
        return self


def entrants_of(sides: Sequence[Side[U]]) -> list[tuple[int, Place, U]]:
    """One for each unit: its side, where its entry stands in the scenario, and the entry."""
    return [
        (side, ("sides", side, "units", index), unit)
        for side, force in enumerate(sides)
        for index, unit in enumerate(force.units)
        for _ in range(unit.count)
    ]
