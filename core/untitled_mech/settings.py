"""The keys of an Untitled Mech Game scenario."""

from typing import Annotated, ClassVar, Literal, Self

import pydantic

from mechgym.core.documents import Section
from mechgym.core.hexes import Facing
from mechgym.core.names import choice_of_words, names_of
from mechgym.core.sections import DrawnBoard, Entrant, Length, Patch, Share, Side
from mechgym.core.settings import Settings, Text, Texts
from mechgym.core.untitled_mech.construction.blueprint import Blueprint, PilotSpec
from mechgym.core.untitled_mech.construction.generator import LEAST_BUDGET, MOST_BUDGET
from mechgym.core.untitled_mech.terms import MAX_MECHS, Cover, Going, Initiative, Light, Role, Transfer

REENTRY_HEIGHT = 8
Budget = Annotated[int, pydantic.Field(ge=LEAST_BUDGET, le=MOST_BUDGET)]


class TerrainSettings(Patch):
    level: int | None = pydantic.Field(default=None, ge=0, le=20)
    going: Annotated[str, choice_of_words("going", names_of(Going))] | None = None
    cover: Annotated[str, choice_of_words("cover", names_of(Cover))] | None = None


class BoardSettings(DrawnBoard):
    usual_shares: ClassVar = {"woods": 0.12, "rough": 0.04, "water": 0.0, "buildings": 0.03, "mesas": 0.03}
    width: Length = 24
    height: Length = 18
    woods: Share | None = None
    rough: Share | None = None
    water: Share | None = None
    buildings: Share | None = None
    mesas: Share | None = None
    terrain: list[TerrainSettings] = pydantic.Field(default=[])


class EnvironmentSettings(Section):
    light: Annotated[str, choice_of_words("light", names_of(Light))] = "clear"
    medium: Literal["air", "water", "space"] = "air"
    pressure: Literal["normal", "high", "extreme"] = "normal"
    climate: Literal["desert", "cold"] | None = None
    days: int = pydantic.Field(default=0, ge=0, le=30)
    severity: int = pydantic.Field(default=20, ge=1, le=60)

    @pydantic.model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if bool(self.climate) != bool(self.days):
            raise ValueError("give a `climate` together with the `days` that were spent in it")
        if self.medium == "space" and self.pressure != "normal":
            raise ValueError("there is no pressure in space")
        return self


class RuleSettings(Section):
    extra_actions: bool = False
    commanders: bool = False
    protective_cover: bool = False
    dangerous_ejections: bool = False
    short_term_flight: bool = False
    transfer: Annotated[str, choice_of_words("way to transfer hits", names_of(Transfer))] = "reroll"
    initiative: Annotated[str, choice_of_words("kind of initiative", names_of(Initiative))] = "static"
    rerolls_initiative: bool = False

    @pydantic.model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if self.commanders and not self.extra_actions:
            raise ValueError("`commanders` lessen the penalty for `extra_actions`, so turn those on too")
        if self.rerolls_initiative and self.initiative == "static":
            raise ValueError("static initiative is not rolled: set `initiative` to die or pool")
        return self


class UnitSettings(Entrant):
    """With neither `mech` nor `build`, it is drawn."""

    mech: Text | None = None
    build: Blueprint | None = None
    budget: Budget | None = None
    pilot: PilotSpec | None = None
    role: Annotated[str, choice_of_words("role", names_of(Role))] = "significant"
    facing: Annotated[str, choice_of_words("facing", names_of(Facing))] | None = None
    drop: int = pydantic.Field(default=0, ge=0, le=100)
    from_orbit: bool = False

    @pydantic.model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(given is not None for given in (self.mech, self.build, self.budget)) > 1:
            raise ValueError("give one of a `mech`, a `build` and a `budget`")
        if self.pilot and self.mech is None:
            raise ValueError(
                "a `pilot` here is for a named `mech`. A `build` has its own, and so has one that is drawn"
            )
        if self.from_orbit and self.drop not in (0, REENTRY_HEIGHT):
            raise ValueError(f"a mech that comes `from_orbit` has a `drop` of {REENTRY_HEIGHT}")
        return self


class SideSettings(Side[UnitSettings]):
    most = MAX_MECHS
    surprised: bool = False


class UntitledMechSettings(Settings):
    game: Literal["untitled_mech"]
    board: BoardSettings = BoardSettings()
    environment: EnvironmentSettings = EnvironmentSettings()
    rules: RuleSettings = RuleSettings()
    sides: list[SideSettings] = pydantic.Field(min_length=2, max_length=2)
    budget: Budget = 120
    variety: int = pydantic.Field(default=64, ge=1, le=1000)
    pool: Annotated[Texts, pydantic.Field(min_length=1, max_length=1000)] | None = None

    @pydantic.model_validator(mode="after")
    def _draws_in_one_way(self) -> Self:
        if self.pool and self.budget != type(self).model_fields["budget"].default:
            raise ValueError("mechs are drawn from a `pool`, or generated to a `budget`, but not both")
        return self
