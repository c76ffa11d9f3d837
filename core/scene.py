"""A moment of a battle as a picture shows it, in terms that suit every game.

Replays store these, so a new field needs a default, and no name or value may change.
"""

import enum
from dataclasses import dataclass
from typing import Annotated

import pydantic

# A set is stored in order, so that one battle always gives one file.
_SORTED = pydantic.WrapSerializer(lambda members, dump: sorted(dump(members)), when_used="json")


class Ground(enum.Enum):
    LIGHT_WOODS = "light woods"
    HEAVY_WOODS = "heavy woods"
    LIGHT_JUNGLE = "light jungle"
    HEAVY_JUNGLE = "heavy jungle"
    ROUGH = "rough"
    RUBBLE = "rubble"
    WATER = "water"
    WALL = "wall"
    LOW_WALL = "low wall"
    TREE = "tree"
    BUILDING = "building"
    LADDER = "ladder"
    ROOF = "roof"  # units stand under it
    DEBRIS = "debris"
    HAZARD = "hostile terrain"
    SPACE = "open space"
    SAND = "sand"
    MUD = "mud"
    SWAMP = "swamp"
    ICE = "ice"
    SNOW = "deep snow"
    PAVEMENT = "pavement"
    ROAD = "road"
    BRIDGE = "bridge"
    LIGHT_BUILDING = "light building"  # these four rise by a tile's `height`, where a BUILDING's roof is its `level`
    MEDIUM_BUILDING = "medium building"
    HEAVY_BUILDING = "heavy building"
    HARDENED_BUILDING = "hardened building"
    WEAKENED = "weakened"
    PIT = "open basement"
    FIRE = "fire"
    LIGHT_SMOKE = "light smoke"
    HEAVY_SMOKE = "heavy smoke"
    LIT = "lit"


class Hue(enum.Enum):
    WHITE = "white"
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    GREY = "grey"


class Trait(enum.Enum):
    """Something that only some games have."""

    HILLS = "hills"
    FACING = "facing"
    AIM = "aim"
    PRONE = "prone"
    TURNS = "turns"  # units are `done` one by one
    TARGETS = "targets"  # units name a `target` before they attack


@dataclass(frozen=True)
class Tile:
    level: int
    ground: tuple[Ground, ...]
    depth: int  # of its water
    strength: int = 0  # what is left of whatever can be destroyed here
    height: int = 0  # of its roof or its bridge, above its level
    road: int = 0  # one bit for each facing in which its road runs on
    joins: int = 0  # and its bridge or its building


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
class Chip:
    """A system, a die or the like. Its few characters must tell what it is without its hue."""

    text: str
    hue: Hue
    lost: bool = False


@dataclass(frozen=True)
class Rack:
    """A row of chips on a unit's card."""

    name: str
    chips: tuple[Chip, ...]


@dataclass(frozen=True)
class Badge:
    """A digit that lies beside a unit. Each side of the unit holds one, in a shape of its own."""

    name: str
    value: int
    hue: Hue
    on_right: bool = False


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
    racks: tuple[Rack, ...] = ()
    badges: tuple[Badge, ...] = ()
    done: bool = False  # it has had its turn this round
    target: int | None = None  # the hex that it means to attack
    footprint: tuple[int, ...] = ()  # all the hexes that it covers, if there are several
    small: bool = False
    unit: int = 0  # as in `Battle.stats()`
    unseen: bool = False  # by its foes, for whom its hex is only where it was last known to be


@dataclass(frozen=True)
class Marker:
    """An objective that stands in a hex: a flag, or if it is special, a star."""

    name: str
    hex: int
    side: int | None  # that holds it
    special: bool = False


@dataclass(frozen=True)
class Zone:
    name: str
    hexes: Annotated[frozenset[int], _SORTED]
    side: int | None  # whose it is
    special: bool = False  # it stands out in a colour that no side and no ground has


@dataclass(frozen=True)
class Score:
    side: int
    points: int
    detail: str


@dataclass(frozen=True)
class Clock:
    name: str
    left: int


@dataclass(frozen=True)
class Shot:
    """A unit's latest attack, between the hexes where the two then stood."""

    side: int
    start: int
    end: int
    damage: int
    text: str
    struck: bool = False  # it is drawn as a hit even with no damage
    at_ground: bool = False


@dataclass(frozen=True)
class Key:
    """What a scenario's scenes can show, and the game's words for it. It is the same in them all."""

    traits: Annotated[frozenset[Trait], _SORTED] = frozenset()
    layer_names: tuple[str, str] | None = None  # what a part's outer and inner shares are of
    shot_names: tuple[str, str] = ("damage", "no damage")  # for a solid arrow and a dashed one
    level_name: str = "level"
    strength_name: str = "strength"
    scores_name: str = "scores"
    chips: tuple[tuple[Chip, str], ...] = ()  # samples, and what each means
    badges: tuple[Badge, ...] = ()  # samples
    most_cards: int = 0  # if given, the picture is large enough for so many, and each side's start a row
    has_varied_ground: bool = False  # more kinds than one row of a legend holds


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
    key: Key = Key()
    markers: tuple[Marker, ...] = ()
    zones: tuple[Zone, ...] = ()
    scores: tuple[Score, ...] = ()  # in the order in which they are shown
    clock: Clock | None = None
    conditions: tuple[str, ...] = ()  # that hold on the whole board, such as weather
