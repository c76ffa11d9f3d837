"""A moment of a battle as a picture shows it, in terms that suit every game."""

import enum
from dataclasses import dataclass


class Ground(enum.Enum):
    LIGHT_WOODS = "light woods"
    HEAVY_WOODS = "heavy woods"
    ROUGH = "rough"
    RUBBLE = "rubble"
    WATER = "water"


@dataclass(frozen=True)
class Tile:
    level: int
    ground: tuple[Ground, ...]
    depth: int  # of its water


@dataclass(frozen=True)
class Gauge:
    name: str
    value: int
    full: int
    rising_is_bad: bool = False


@dataclass(frozen=True)
class Part:
    """One box of a unit's damage diagram, on a small grid. The shares left run from 0 to 1."""

    name: str
    column: int
    row: int
    outer_share: float
    inner_share: float


@dataclass(frozen=True)
class Token:
    tag: str  # two or three characters, unique in the battle
    name: str
    side: int
    hex: int | None  # None while it is off the board
    facing: int | None
    aim: int | None  # the facing of its weapons, if that differs
    down: bool
    destroyed: bool
    acting: bool
    gauges: tuple[Gauge, ...]
    parts: tuple[Part, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Shot:
    """A unit's latest attack, between the hexes where the two then stood."""

    side: int
    start: int
    end: int
    damage: int
    text: str


@dataclass(frozen=True)
class Scene:
    """A hex is numbered `row * stride + column`. `tiles` holds rows, and `stride` may exceed their length."""

    title: str
    status: str
    side_names: tuple[str, ...]
    stride: int
    tiles: tuple[tuple[Tile, ...], ...]
    tokens: tuple[Token, ...]
    shots: tuple[Shot, ...]
    layer_names: tuple[str, str] = ("armor", "structure")  # what a part's outer and inner shares are of
