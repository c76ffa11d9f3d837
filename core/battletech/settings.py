"""The keys of a BattleTech scenario."""

import os
from typing import Annotated, Any, Literal

import pydantic

from mechgym.core.battletech.state import MAX_FORCE
from mechgym.core.battletech.terms import SIDES, Edge
from mechgym.core.documents import Section
from mechgym.core.errors import one_of
from mechgym.core.hexes import MAX_SIDE_LENGTH, Facing
from mechgym.core.scenario import HexLabel, Settings

EDGE_NAMES = {edge.name.lower(): edge for edge in Edge if edge is not Edge.NONE}

_MOST_DESIGNS = 4000


def _as_text(given: Any) -> Any:
    return os.fspath(given) if isinstance(given, os.PathLike) else given


Text = Annotated[str, pydantic.BeforeValidator(_as_text)]
Skill = Annotated[int, pydantic.Field(ge=0, le=8)]
Share = Annotated[float, pydantic.Field(ge=0, le=0.6)]
Length = Annotated[int, pydantic.Field(ge=2, le=MAX_SIDE_LENGTH)]
FacingName = Annotated[str, pydantic.AfterValidator(lambda name: one_of("facing", name.upper(), Facing.__members__))]
EdgeName = Annotated[str, pydantic.AfterValidator(lambda name: one_of("edge", name.lower(), EDGE_NAMES))]


class BoardSettings(Section):
    """A `.board` file, or the size and landscape of a map that each reset draws anew."""

    file: Text | None = None
    width: Length = 16
    height: Length = 17
    hills: Share = 0.2
    woods: Share = 0.14
    water: Share = 0.03
    rough: Share = 0.03

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"file": given} if isinstance(given, str | os.PathLike) else given

    @pydantic.model_validator(mode="after")
    def _file_stands_alone(self) -> "BoardSettings":
        others = sorted(self.model_fields_set - {"file"})
        if self.file is not None and others:
            raise ValueError(f"a board from a file cannot also have `{others[0]}`: set `board` itself to the file")
        return self


class UnitSettings(Section):
    """Without `mech` it is drawn from the pool, and without `hex` it enters by its side's edge."""

    mech: Text | None = None
    count: int = pydantic.Field(1, ge=1, le=MAX_FORCE)
    gunnery: Skill = 4
    piloting: Skill = 5
    hex: HexLabel | None = None
    facing: FacingName | None = None

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"mech": given} if isinstance(given, str | os.PathLike) else given

    @pydantic.model_validator(mode="after")
    def _placed_whole(self) -> "UnitSettings":
        if (self.hex is None) != (self.facing is None):
            raise ValueError("`hex` and `facing` go together: give both, or neither to enter by an edge")
        if self.hex is not None and self.count > 1:
            raise ValueError(f"{self.count} 'Mechs cannot share hex {self.hex}")
        return self


class SideSettings(Section):
    edge: EdgeName | None = None
    units: list[UnitSettings] = pydantic.Field(min_length=1)

    @pydantic.model_validator(mode="after")
    def _within_limit(self) -> "SideSettings":
        if sum(unit.count for unit in self.units) > MAX_FORCE:
            raise ValueError(f"a side has at most {MAX_FORCE} 'Mechs")
        return self


class BattleTechSettings(Settings):
    game: Literal["battletech"]
    board: BoardSettings = BoardSettings()
    sides: list[SideSettings] = pydantic.Field(min_length=SIDES, max_length=SIDES)
    pool: list[Text] | None = pydantic.Field(None, min_length=1, max_length=_MOST_DESIGNS)
    balance: float = pydantic.Field(0.1, ge=0, le=30)
