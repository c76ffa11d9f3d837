"""What happened in a battle, moment by moment, in terms that need none of its rules.

Whatever many moments share is kept once, in a table, and named by its place there. Replays store all this, so a new
field needs a default, and no name may change.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from typing import Literal

from mechgym.core.errors import InputError
from mechgym.core.hexes import MAX_SIDE_LENGTH
from mechgym.core.panels import Panel
from mechgym.core.scene import Clock, Key, Marker, Scene, Score, Shot, Tile, Token, Zone
from mechgym.core.state import MAX_SIDES

Places = tuple[int, ...]

DECISION = "decision"  # the kind of an entry that is no event


@dataclass(frozen=True)
class Trail:
    side: int
    hexes: tuple[int, ...]  # only its ends, unless the game's events tell each step


@dataclass(frozen=True)
class Setting:
    markers: tuple[Marker, ...]
    zones: tuple[Zone, ...]
    scores: tuple[Score, ...]
    clock: Clock | None
    conditions: tuple[str, ...]


@dataclass(frozen=True)
class Frame:
    """One moment, in one view."""

    title: str
    status: str
    map: int
    setting: int
    tokens: Places
    sheets: Places  # one for each token
    shots: Places
    trails: Places


@dataclass(frozen=True)
class Entry:
    """A line of the log."""

    text: str
    kind: str
    side: int | None
    round: int
    tag: str = ""  # of the unit that a decision is for


@dataclass(frozen=True)
class Pick:
    action: int
    kind: Literal["hex", "unit", "option"]
    target: int  # the hex or the unit
    text: str
    chance: float


@dataclass(frozen=True)
class Insight:
    """What an agent makes of a decision. A policy also has the return that it expects."""

    picks: tuple[Pick, ...]
    value: float | None


@dataclass(frozen=True)
class Moment:
    round: int
    to_move: int | None
    log: tuple[Entry, ...]  # since the moment before
    frames: Places  # one for each view
    insight: Insight | None


@dataclass
class Tables:
    tiles: list[Tile] = field(default_factory=list)
    maps: list[Places] = field(default_factory=list)  # of tiles, row by row
    settings: list[Setting] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    panels: list[Panel] = field(default_factory=list)
    sheets: list[Places] = field(default_factory=list)  # of panels
    shots: list[Shot] = field(default_factory=list)
    trails: list[Trail] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)


TABLES = tuple(each.name for each in fields(Tables))


@dataclass(frozen=True)
class Heading:
    game: str
    side_names: tuple[str, ...]
    agents: tuple[str, ...]
    views: tuple[int | None, ...]  # sides, or None for a view from which nothing is hidden
    columns: int
    rows: int
    stride: int
    key: Key


@dataclass
class Reel:
    heading: Heading
    tables: Tables = field(default_factory=Tables)
    moments: list[Moment] = field(default_factory=list)

    def tiles_of(self, map: int) -> tuple[tuple[Tile, ...], ...]:
        tiles, columns = [self.tables.tiles[place] for place in self.tables.maps[map]], self.heading.columns
        return tuple(tuple(tiles[start : start + columns]) for start in range(0, len(tiles), columns))

    def scene_of(self, frame: Frame) -> Scene:
        heading, tables = self.heading, self.tables
        tokens, shots = (
            tuple(getattr(tables, name)[at] for at in getattr(frame, name)) for name in ("tokens", "shots")
        )
        ground = heading.side_names, heading.stride, self.tiles_of(frame.map)
        return Scene(
            frame.title, frame.status, *ground, tokens, shots, heading.key, **vars(tables.settings[frame.setting])
        )

    def check(self) -> None:
        """Of one that was read from a file: that all which it names is there."""
        for what, numbers, limit in self._references():
            if not all(number is None or 0 <= number < limit for number in numbers):
                raise InputError(f"a damaged replay: it names {what} that it does not have")
        heading, tables = self.heading, self.tables
        shapes = (
            bool(self.moments and heading.views) and 2 <= len(heading.side_names) == len(heading.agents) <= MAX_SIDES,
            0 < heading.columns <= heading.stride <= MAX_SIDE_LENGTH and 0 < heading.rows <= MAX_SIDE_LENGTH,
            all(len(map) == heading.columns * heading.rows for map in tables.maps),
            all(len(frame.sheets) == len(frame.tokens) for frame in tables.frames),
            all(len(moment.frames) == len(heading.views) for moment in self.moments),
        )
        if not all(shapes):
            raise InputError("a damaged replay: the sizes of its parts do not agree")

    def _references(self) -> Iterator[tuple[str, Iterable[int | None], int]]:
        tables, moments, heading = self.tables, self.moments, self.heading
        for name in ("tokens", "sheets", "shots", "trails"):
            yield name, (at for frame in tables.frames for at in getattr(frame, name)), len(getattr(tables, name))
        yield "maps", (frame.map for frame in tables.frames), len(tables.maps)
        yield "settings", (frame.setting for frame in tables.frames), len(tables.settings)
        yield "tiles", (at for map in tables.maps for at in map), len(tables.tiles)
        yield "panels", (at for sheet in tables.sheets for at in sheet), len(tables.panels)
        yield "frames", (at for moment in moments for at in moment.frames), len(tables.frames)
        yield "sides", self._sides(), len(heading.side_names)
        yield "hexes", self._hexes(), heading.stride * heading.rows

    def _sides(self) -> Iterator[int | None]:
        tables = self.tables
        yield from self.heading.views
        yield from (moment.to_move for moment in self.moments)
        yield from (token.side for token in tables.tokens)
        yield from (shot.side for shot in tables.shots)
        yield from (trail.side for trail in tables.trails)
        yield from (line.side for moment in self.moments for line in moment.log)
        for setting in tables.settings:
            yield from (marker.side for marker in setting.markers)
            yield from (zone.side for zone in setting.zones)
            yield from (score.side for score in setting.scores)

    def _hexes(self) -> Iterator[int | None]:
        tables = self.tables
        yield from (hex for token in tables.tokens for hex in (token.hex, token.target, *token.footprint))
        yield from (hex for shot in tables.shots for hex in (shot.start, shot.end))
        yield from (hex for trail in tables.trails for hex in trail.hexes)
        yield from (marker.hex for setting in tables.settings for marker in setting.markers)
        yield from (hex for setting in tables.settings for zone in setting.zones for hex in zone.hexes)
