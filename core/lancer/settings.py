"""The keys of a Lancer scenario."""

import os
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

import pydantic

from mechgym.core.documents import Section
from mechgym.core.lancer.content.vocabulary import Armory, BuildSpec
from mechgym.core.lancer.content.words import choice_of_words, names_of
from mechgym.core.lancer.terms import MAX_FIGHTS, MAX_LANCERS, Sitrep
from mechgym.core.scenario import HexLabel, Settings, Text, Texts, as_list

_LEAST_SIDE = 8
_USUAL_SHARES = {"cover": 0.07, "foliage": 0.05, "difficult": 0.04, "dangerous": 0.015, "hills": 0.08}

Share = Annotated[float, pydantic.Field(ge=0, le=0.4)]
Length = Annotated[int, pydantic.Field(ge=_LEAST_SIDE, le=100)]
SitrepName = Annotated[str, choice_of_words("sitrep", names_of(Sitrep))]


class TerrainSettings(Section):
    """The same terrain in each of some hexes."""

    hexes: list[HexLabel] = pydantic.Field(min_length=1)
    level: int = pydantic.Field(default=0, ge=0, le=20)
    size: int = pydantic.Field(default=0, ge=0, le=10)
    hp: int | None = pydantic.Field(default=None, ge=1, le=120)
    foliage: bool = False
    difficult: bool = False
    dangerous: Literal["kinetic", "energy", "explosive", "burn"] | None = None
    zone: Literal[1, 2, 3, 4, "extraction"] | None = None

    @pydantic.model_validator(mode="after")
    def _has_an_object_to_damage(self) -> Self:
        if self.hp and not self.size:
            raise ValueError("`hp` belongs to an object: give its `size` too")
        return self


class BoardSettings(Section):
    """Each reset draws the shares anew, around the fixed `terrain`. With any of that, a share defaults to 0."""

    width: Length = 22
    height: Length = 18
    cover: Share | None = None
    foliage: Share | None = None
    difficult: Share | None = None
    dangerous: Share | None = None
    hills: Share | None = None
    terrain: list[TerrainSettings] = pydantic.Field(default=[])

    @property
    def shares(self) -> dict[str, float]:
        given = {name: getattr(self, name) for name in _USUAL_SHARES}
        return {
            name: _USUAL_SHARES[name] * (not self.terrain) if share is None else share for name, share in given.items()
        }

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        if isinstance(given, str | os.PathLike):
            raise ValueError("Lancer reads no board files: list the field's features under `board.terrain`")
        return given


class UnitSettings(Section):
    """With neither `mech` nor `build`, it is drawn from the pool."""

    mech: Text | None = None
    build: BuildSpec | None = None
    count: int = pydantic.Field(default=1, ge=1, le=MAX_LANCERS)
    hex: HexLabel | None = None
    arrives: int = pydantic.Field(default=1, ge=1, le=100)
    reserves: list[str] = pydantic.Field(default=[])

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        if isinstance(given, Mapping) and "frame" in given:
            return {"build": given}
        return {"mech": given} if isinstance(given, str | os.PathLike) else given

    @pydantic.model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if self.mech and self.build:
            raise ValueError("give either a `mech` or a `build`")
        if self.reserves and not (self.mech or self.build):
            raise ValueError("reserves are for a named `mech` or a `build`, not for one that is drawn")
        if self.hex and self.count > 1:
            raise ValueError("only one mech can start in a `hex`")
        return self


class SideSettings(Section):
    units: list[UnitSettings] = pydantic.Field(min_length=1)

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
        if self.count > MAX_LANCERS:
            raise ValueError(f"a side has up to {MAX_LANCERS} mechs, not {self.count}")
        return self


class LancerSettings(Settings):
    game: Literal["lancer"]
    sitrep: Annotated[list[SitrepName], pydantic.BeforeValidator(as_list)] = pydantic.Field(
        default=["basic"], min_length=1, max_length=MAX_FIGHTS
    )
    between: Literal["rest", "full_repair"] = "rest"
    holdout_points: int = pydantic.Field(default=4, ge=1, le=MAX_LANCERS)
    board: BoardSettings = BoardSettings()
    sides: list[SideSettings] = pydantic.Field(min_length=2, max_length=2)
    pool: Annotated[Texts, pydantic.Field(min_length=1, max_length=1000)] | None = None
    gear: Armory = Armory()
