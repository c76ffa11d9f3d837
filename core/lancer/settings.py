"""The keys of a Lancer scenario."""

from typing import Annotated, ClassVar, Literal, Self

import pydantic

from mechgym.core.lancer.content.vocabulary import Armory, BuildSpec
from mechgym.core.lancer.terms import MAX_FIGHTS, MAX_LANCERS, Sitrep
from mechgym.core.names import choice_of_words, names_of
from mechgym.core.sections import DrawnBoard, Entrant, Length, Patch, Share, Side
from mechgym.core.settings import Settings, Text, Texts, as_list

SitrepName = Annotated[str, choice_of_words("sitrep", names_of(Sitrep))]


class TerrainSettings(Patch):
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


class BoardSettings(DrawnBoard):
    usual_shares: ClassVar = {"cover": 0.07, "foliage": 0.05, "difficult": 0.04, "dangerous": 0.015, "hills": 0.08}
    width: Length = 22
    height: Length = 18
    cover: Share | None = None
    foliage: Share | None = None
    difficult: Share | None = None
    dangerous: Share | None = None
    hills: Share | None = None
    terrain: list[TerrainSettings] = pydantic.Field(default=[])


class UnitSettings(Entrant):
    """With neither `mech` nor `build`, it is drawn from the pool."""

    built_by = "frame"
    mech: Text | None = None
    build: BuildSpec | None = None
    reserves: list[str] = pydantic.Field(default=[])

    @pydantic.model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if self.mech and self.build:
            raise ValueError("give either a `mech` or a `build`")
        if self.reserves and not (self.mech or self.build):
            raise ValueError("reserves are for a named `mech` or a `build`, not for one that is drawn")
        return self


class SideSettings(Side[UnitSettings]):
    most = MAX_LANCERS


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
