"""The key to a picture's symbols."""

import functools
import itertools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PIL import Image

from mechgym.core.scene import Badge, Chip, Ground, Key, Marker, Part, Scene, Tile, Trait
from mechgym.envs.drawing.arrows import Arrow, draw_arrow, draw_intent
from mechgym.envs.drawing.captions import (
    grounds_in,
    has_heights,
    has_levels,
    has_strengths,
    holder_initial,
    marker_kinds,
    sample_tile,
)
from mechgym.envs.drawing.cards import draw_part
from mechgym.envs.drawing.chips import draw_badge, draw_chips
from mechgym.envs.drawing.counters import Look, draw_counter
from mechgym.envs.drawing.geometry import Point, corners, hexside
from mechgym.envs.drawing.markers import draw_marker, outline_zone, zone_colour, zone_tint
from mechgym.envs.drawing.overlays import draw_overlays
from mechgym.envs.drawing.palette import CHALK, INK, PAPER, TRAY, Colour, tile_colour
from mechgym.envs.drawing.pen import Pen, text_width, write
from mechgym.envs.drawing.scenery import draw_scenery
from mechgym.envs.drawing.structures import draw_structures, write_height, write_strength

_ROW, _MOST_ROWS = 36, 3
_MOST_ENTRIES = 33  # on a map with nearly every ground, the last of those for units give way
_ICON, _GAP, _MARGIN = 36, 14, 12
_LETTERS, _SMALLEST_LETTERS, _LEAST_GAP = 13, 9, 4
_HEX_RADIUS, _COUNTER_RADIUS = 16, 8.5

_Icon = Callable[[Image.Image, Point], None]
_Entry = tuple[_Icon, str]


class _Contents(NamedTuple):
    """All that a legend shows, and so the key under which it is cached."""

    key: Key
    side_names: tuple[str, ...]
    grounds: tuple[Ground, ...]
    has_levels: bool
    has_strengths: bool
    has_heights: bool
    markers: tuple[tuple[str, bool], ...]
    initial: str  # of the first side
    zones: tuple[tuple[str, Colour], ...]


def _paste_icon(image: Image.Image, pen: Pen, centre: Point) -> None:
    image.paste(pen.finish(), (round(centre[0] - _ICON / 2), round(centre[1] - _ROW / 2)))


def _hex_icon(tile: Tile) -> _Icon:
    def draw(image: Image.Image, centre: Point) -> None:
        pen, middle = Pen((_ICON, _ROW), TRAY), (_ICON / 2, _ROW / 2)
        pen.polygon(corners(middle, _HEX_RADIUS), tile_colour(tile))
        draw_scenery(pen, middle, _HEX_RADIUS, tile, seed=0)
        draw_structures(pen, _HEX_RADIUS, [(middle, tile, [None] * 6)])
        draw_overlays(pen, middle, _HEX_RADIUS, tile, seed=0)
        _paste_icon(image, pen, centre)
        write_strength(image, centre, _HEX_RADIUS, tile)
        write_height(image, (centre[0], centre[1] - 1), _HEX_RADIUS, tile)
        if tile.level and tile.ground:
            write(image, centre, f"L{tile.level}", 11, INK, "mm", bold=True, halo=PAPER)

    return draw


def draw_sample(tile: Tile) -> Image.Image:
    image = Image.new("RGB", (_ICON, _ROW), TRAY)
    _hex_icon(tile)(image, (_ICON / 2, _ROW / 2))
    return image


def _zone_icon(colour: Colour, index: int) -> _Icon:
    def draw(image: Image.Image, centre: Point) -> None:
        pen, middle, radius = Pen((_ICON, _ROW), TRAY), (_ICON / 2, _ROW / 2), _HEX_RADIUS - 1
        for coat in (tile_colour(Tile(0, (), 0)), zone_tint(colour, index)):
            pen.polygon(corners(middle, radius), coat)
        outline_zone(pen, [hexside(middle, radius, facing) for facing in range(6)], colour, index, radius)
        _paste_icon(image, pen, centre)

    return draw


def _part_icon(outer_share: float, inner_share: float) -> _Icon:
    def draw(image: Image.Image, centre: Point) -> None:
        pen = Pen((_ICON, _ROW), TRAY)
        draw_part(pen, (7, 5, _ICON - 7, _ROW - 5), Part("", 0, 0, outer_share, inner_share))
        _paste_icon(image, pen, centre)

    return draw


def _counter_icon(look: Look) -> _Icon:
    return lambda image, centre: draw_counter(image, centre, _COUNTER_RADIUS, look)


def _arrow_icon(damage: int) -> _Icon:
    return lambda image, at: draw_arrow(image, Arrow((at[0] - 16, at[1]), (at[0] + 14, at[1]), 0, damage))


def _intent_icon(image: Image.Image, at: Point) -> None:
    draw_intent(image, (at[0] - 16, at[1]), (at[0] + 5, at[1]), 8)


def _marker_icon(side: int | None, special: bool, initial: str) -> _Icon:
    return lambda image, at: draw_marker(image, at, _HEX_RADIUS, Marker("", 0, side, special), initial)


def _badge_icon(badge: Badge) -> _Icon:
    return lambda image, at: draw_badge(image, at, _COUNTER_RADIUS, badge)


def _chip_icon(chip: Chip) -> _Icon:
    def draw(image: Image.Image, at: Point) -> None:
        draw_chips(
            image, (at[0] - _ICON / 2 - 4, at[1] - 9, at[0] + _ICON / 2 - 2, at[1] + 9), (chip,), flush_right=True
        )

    return draw


def _map_entries(contents: _Contents) -> Iterator[_Entry]:
    key = contents.key
    for ground in contents.grounds:
        yield _hex_icon(sample_tile(ground)), "water (D: depth)" if ground is Ground.WATER else ground.value
    if contents.has_heights:
        yield _hex_icon(Tile(0, (Ground.MEDIUM_BUILDING,), 0, 40, 2)), f"{key.strength_name} (H: height)"
    elif contents.has_strengths:
        bearer = Ground.BRIDGE if Ground.BRIDGE in contents.grounds else Ground.WALL
        yield _hex_icon(Tile(0, (bearer,), 0, 12)), key.strength_name
    if Trait.HILLS in key.traits:
        yield _hex_icon(Tile(2, (), 0)), f"hill (L: {key.level_name})"
    elif contents.has_levels:
        yield _hex_icon(Tile(2, (Ground.BUILDING,), 0)), key.level_name
    for index, (name, colour) in enumerate(contents.zones):
        yield _zone_icon(colour, index), name
    if key.layer_names:
        yield _part_icon(0.5, 1), f"half {key.layer_names[0]}"
        yield _part_icon(0, 0.5), f"half {key.layer_names[1]}"
        yield _part_icon(0, 0), "lost"


def _unit_entries(contents: _Contents) -> Iterator[_Entry]:
    key = contents.key
    yield from ((_counter_icon(Look(side)), name) for side, name in enumerate(contents.side_names))
    for trait, icon, name in (
        (Trait.FACING, _counter_icon(Look(0, facing=1)), "facing"),
        (Trait.AIM, _counter_icon(Look(0, facing=1, aim=2)), "aim"),
        (Trait.PRONE, _counter_icon(Look(0, down=True)), "prone"),
        (None, _counter_icon(Look(0, destroyed=True)), "destroyed"),
        (None, _counter_icon(Look(0, acting=True)), "acting"),
        (Trait.TURNS, _counter_icon(Look(0, done=True)), "had its turn"),
        (Trait.TARGETS, _intent_icon, "named target"),
        (None, _arrow_icon(1), key.shot_names[0]),
        (None, _arrow_icon(0), key.shot_names[1]),
    ):
        if trait is None or trait in key.traits:
            yield icon, name
    yield from ((_badge_icon(badge), badge.name) for badge in key.badges)


def _marker_entries(contents: _Contents) -> Iterator[_Entry]:
    for name, special in contents.markers:
        yield _marker_icon(0, special, contents.initial), name
    if contents.markers:
        yield _marker_icon(None, contents.markers[0][1], ""), "nobody's"


def _flowed(entries: list[_Entry], count: int) -> list[list[_Entry]]:
    """In rows of about one length."""
    ends = list(itertools.accumulate(_ICON + text_width(name, _LETTERS) for _, name in entries))
    rows: list[list[_Entry]] = [[] for _ in range(count)]
    for entry, (start, end) in zip(entries, itertools.pairwise([0, *ends]), strict=True):
        rows[int(count * (start + end) / 2 / ends[-1])].append(entry)
    return rows


def _rows(contents: _Contents) -> list[list[_Entry]]:
    ground, units, markers = ([*entries(contents)] for entries in (_map_entries, _unit_entries, _marker_entries))
    chips = [(_chip_icon(chip), name) for chip, name in contents.key.chips]
    if contents.key.has_varied_ground:
        return _flowed((ground + markers + units + chips)[:_MOST_ENTRIES], _MOST_ROWS)
    return [ground, units, markers + chips] if chips else [ground + markers, units]


def _draw_row(image: Image.Image, y: float, entries: list[_Entry]) -> None:
    """A long row closes up, and then takes smaller letters."""
    for letters in range(_LETTERS, _SMALLEST_LETTERS - 1, -1):
        spare = image.width - 2 * _MARGIN - sum(_ICON + text_width(name, letters) for _, name in entries)
        gap = min(spare / max(len(entries), 1), _GAP)
        if gap >= _LEAST_GAP:
            break
    x = float(_MARGIN)
    for icon, name in entries:
        icon(image, (x + _ICON / 2, y))
        write(image, (x + _ICON + 2, y), name, letters, CHALK)
        x += _ICON + text_width(name, letters) + max(gap, _LEAST_GAP)


def legend_height(key: Key) -> int:
    return _ROW * (_MOST_ROWS if key.chips or key.has_varied_ground else 2)


@functools.lru_cache(maxsize=8)
def _legend(contents: _Contents, width: int) -> Image.Image:
    image = Image.new("RGB", (width, legend_height(contents.key)), TRAY)
    for row, entries in enumerate(_rows(contents)):
        _draw_row(image, (row + 0.5) * _ROW, entries)
    return image


def draw_legend(scene: Scene, width: int) -> Image.Image:
    """Cached, so copy it before drawing on it."""
    contents = _Contents(
        scene.key,
        scene.side_names,
        tuple(grounds_in(scene.tiles)),
        has_levels(scene),
        has_strengths(scene),
        has_heights(scene),
        tuple(marker_kinds(scene)),
        holder_initial(scene, Marker("", 0, 0)),
        tuple((zone.name, zone_colour(zone)) for zone in scene.zones),
    )
    return _legend(contents, width)
