"""The keys of a Mobile Frame Zero scenario."""

from typing import Annotated, Any, Literal

import pydantic

from mechgym.core.documents import Section
from mechgym.core.frame_zero.terms import COVER_BRICKS, LEVEL_BRICKS, Objective
from mechgym.core.hexes import MAX_SIDE_LENGTH
from mechgym.core.names import choice_of_words
from mechgym.core.sections import ListedBoard, Patch
from mechgym.core.settings import HexLabel, Settings
from mechgym.core.state import MAX_SIDES

BEHAVIORS = {kind.name.lower(): kind for kind in Objective if kind is not Objective.NONE}

_USUAL_COVER = 0.1
_USUAL_PIECES = 12
_MOST_DESIGNS = 4000

Length = Annotated[int, pydantic.Field(ge=8, le=MAX_SIDE_LENGTH)]
Behavior = Annotated[str, choice_of_words("behavior", BEHAVIORS)]


class TerrainSettings(Patch):
    bricks: int = pydantic.Field(0, ge=0, le=60)
    pieces: int | None = pydantic.Field(None, ge=1, le=6000)
    ladder: bool = False
    roof: bool = False
    hostile: bool = False

    @property
    def piece_count(self) -> int:
        return self.pieces or (_USUAL_PIECES if self.bricks or self.roof else 0)

    @pydantic.model_validator(mode="after")
    def _makes_sense(self) -> "TerrainSettings":
        if not (self.bricks or self.roof) and (self.pieces or not self.hostile):
            raise ValueError(f"nothing is built here: give `bricks` (cover is {COVER_BRICKS} or more) or `roof`")
        if self.roof and self.bricks:
            raise ValueError("frames stand under a roof, so its hex cannot also have `bricks`")
        if self.ladder and self.bricks < LEVEL_BRICKS:
            raise ValueError(f"a ladder needs a structure at least {LEVEL_BRICKS} bricks high")
        return self


class BoardSettings(ListedBoard):
    """Each reset draws `cover` and `hostile` anew, around the fixed `terrain`."""

    width: Length = 24
    height: Length = 21
    cover: float | None = pydantic.Field(default=None, ge=0, le=0.3)
    hostile: float = pydantic.Field(default=0, ge=0, le=1)
    terrain: list[TerrainSettings] = pydantic.Field(default=[])

    @property
    def cover_share(self) -> float:
        return (0 if self.terrain else _USUAL_COVER) if self.cover is None else self.cover

    @property
    def has_hostile_terrain(self) -> bool:
        return self.hostile > 0 or any(terrain.hostile for terrain in self.terrain)


class FrameSettings(Section):
    dice: str
    name: str | None = pydantic.Field(None, min_length=1)
    hex: HexLabel | None = None

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"dice": given} if isinstance(given, str) else given


class CompanySettings(Section):
    """Without `frames`, it is drawn from the pool: `count` frames, or any legal number."""

    frames: list[FrameSettings] | None = None
    count: int | None = None
    spare: FrameSettings | None = None
    stations: list[HexLabel] | None = None

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        if type(given) is int:
            return {"count": given}
        return {"frames": given} if isinstance(given, list) else {} if given is None else given

    @pydantic.model_validator(mode="after")
    def _listed_or_drawn(self) -> "CompanySettings":
        if self.frames is not None and self.count is not None:
            raise ValueError("`count` is for a drawn company: leave it out, or leave out `frames`")
        if self.frames is None and self.spare is not None:
            raise ValueError("a drawn company draws its spare too: leave out `spare`, or list the `frames`")
        return self


class ObjectiveSettings(Section):
    behavior: Behavior = "fixed"
    hex: HexLabel | None = None

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"behavior": given} if isinstance(given, str) else given


def _as_companies(given: Any) -> Any:
    """A number of players stands for so many drawn companies."""
    if isinstance(given, list | tuple):
        return given
    if type(given) is not int or not 2 <= given <= MAX_SIDES:
        raise ValueError(f"the game is for 2 to {MAX_SIDES} players, not {given!r}: give a number, or companies")
    return [{}] * given


def _unless_none(given: Any) -> Any:
    return None if given == "none" else given


class FrameZeroSettings(Settings):
    game: Literal["frame_zero"]
    size: Literal["skirmish", "battle"] = "skirmish"
    board: BoardSettings = BoardSettings()
    sides: Annotated[list[CompanySettings], pydantic.BeforeValidator(_as_companies)] = pydantic.Field(
        min_length=2, max_length=MAX_SIDES
    )
    pool: list[str] | None = pydantic.Field(None, min_length=1, max_length=_MOST_DESIGNS)
    ruler: int = pydantic.Field(8, ge=2, le=16)
    doomsday: int = pydantic.Field(11, ge=1, le=100)
    rockets: int = pydantic.Field(3, ge=0, le=9)  # the most that the smallest company can carry
    split_range: bool = False
    climbing: bool = False
    turn_order: Literal["tactical", "per_unit"] = "tactical"
    special_objective: Annotated[
        ObjectiveSettings | None, pydantic.BeforeValidator(_unless_none, ObjectiveSettings | Literal["none"] | None)
    ] = None
