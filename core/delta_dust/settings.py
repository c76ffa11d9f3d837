"""The keys of a Delta Dust scenario."""

from typing import Annotated, ClassVar, Literal, Self

import pydantic

from mechgym.core.delta_dust.specs import DesignSpec, Modifier, PilotSpec, Rating, refuse_first
from mechgym.core.delta_dust.terms import CEILING, MAX_PER_SIDE
from mechgym.core.sections import DrawnBoard, Entrant, Length, Patch, Share, Side
from mechgym.core.settings import Settings, Texts

_LONGEST_POOL = 500  # so that a run of designs for every unit can be numbered in 16 bits
Pool = Annotated[Texts, pydantic.Field(min_length=1, max_length=_LONGEST_POOL)]


class TerrainSettings(Patch):
    cover: Rating | None = None
    concealment: Rating | None = None


class BoardSettings(DrawnBoard):
    usual_shares: ClassVar = {"cover": 0.0, "concealment": 0.0}
    width: Length = 14
    height: Length = 10
    cover: Share | None = None
    concealment: Share | None = None
    terrain: list[TerrainSettings] = pydantic.Field(default=[])


class UnitSettings(Entrant):
    """`unit` names a design, or lists those that it is drawn from. With no `build` either, the scenario's `pool` is."""

    named_by = "unit"
    unit: Pool | None = None
    build: DesignSpec | None = None
    pilot: PilotSpec | None = None
    altitude: int | None = pydantic.Field(default=None, ge=0, le=CEILING)
    aboard: int | None = pydantic.Field(default=None, ge=0)

    @pydantic.model_validator(mode="after")
    def _hangs_together(self) -> Self:
        is_placed = self.hex or self.altitude is not None or self.arrives > 1
        is_aboard = self.aboard is not None
        faults = {
            "give either a `unit` or a `build`": self.unit and self.build,
            "a `build` has its own `pilot`": self.build and self.pilot,
            "a unit that starts `aboard` a carrier has no `hex`, `altitude` or `arrives`": is_aboard and is_placed,
        }
        refuse_first(faults)
        return self


class SideSettings(Side[UnitSettings]):
    most = MAX_PER_SIDE
    organised: bool = True
    planning: Modifier = 0


class DeltaDustSettings(Settings):
    game: Literal["delta_dust"]
    theatre: Literal["space", "planet"] = "space"
    stealth: bool = False
    strategic_initiative: bool = False
    declarations: bool = True
    board: BoardSettings = BoardSettings()
    sides: list[SideSettings] = pydantic.Field(min_length=2, max_length=2)
    pool: Pool | None = None

    @pydantic.model_validator(mode="after")
    def _plans_only_with_strategy(self) -> Self:
        if any(side.planning for side in self.sides) and not self.strategic_initiative:
            raise ValueError("a side's `planning` adds to `strategic_initiative`, so turn that on")
        return self
