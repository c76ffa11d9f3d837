"""The printed map: everything on the board that does not move."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from mechgym.core.hexes import label
from mechgym.core.scene import Ground, Tile
from mechgym.envs.drawing.geometry import HEXSIDE, Box, Point, Sheet, corners, towards
from mechgym.envs.drawing.overlays import draw_overlays
from mechgym.envs.drawing.palette import INK, PAPER, TABLE, WHITE, mixed, tile_colour
from mechgym.envs.drawing.pen import Pen, write
from mechgym.envs.drawing.scenery import draw_scenery
from mechgym.envs.drawing.structures import draw_structures, write_height, write_strength

Tiles = tuple[tuple[Tile, ...], ...]

# The least radius of a hex, in pixels, at which each detail is legible.
_SYMBOLS_FROM, _STRENGTHS_FROM, _HEIGHTS_FROM, _LABELS_FROM = 7, 9, 12, 18
_TINT_WITHOUT_SYMBOLS = 2.0
_GRID, _SLOPE_SHADE = (60, 56, 30, 60), (50, 34, 10, 44)
_CONTOUR, _CLIFF, _SHORE = (122, 86, 46), (62, 38, 20), (58, 108, 150)
_HEIGHT_INK, _DEPTH_INK = (70, 42, 16), (16, 52, 98)
_LABEL_INK, _QUIET_LABEL_INK = 0.55, 0.34  # labels give way to the figures on structures
_DARK_GROUNDS = frozenset({Ground.HEAVY_WOODS, Ground.HEAVY_JUNGLE, Ground.HEAVY_SMOKE})
_CLIFF_LEVELS = 2
_REACH = 1.6  # in radii from a hex's centre, of all that is drawn for it
_SHADED_FACINGS = (1, 2, 3)  # the light comes from the north-west


class _Hex(NamedTuple):
    column: int
    row: int
    centre: Point
    tile: Tile


class _Border(NamedTuple):
    ends: tuple[Point, Point]
    facing: int
    drop: int
    is_shore: bool


def _borders(hexes: list[_Hex], tiles: Tiles, sheet: Sheet) -> Iterator[_Border]:
    """The hexsides where the ground falls away, or water meets land."""
    for column, row, centre, tile in hexes:
        for facing in range(6):
            beside = sheet.beside(column, row, facing)
            other = tile if beside is None else tiles[beside[1]][beside[0]]
            is_shore = Ground.WATER in tile.ground and Ground.WATER not in other.ground
            if is_shore or (tile.level > other.level and Ground.BUILDING not in tile.ground):
                points = corners(centre, sheet.radius)
                yield _Border((points[facing], points[(facing + 1) % 6]), facing, tile.level - other.level, is_shore)


def _neighbours(hex: _Hex, tiles: Tiles, sheet: Sheet) -> list[Tile | None]:
    places = (sheet.beside(hex.column, hex.row, facing) for facing in range(6))
    return [None if place is None else tiles[place[1]][place[0]] for place in places]


def _shade_slope(pen: Pen, border: _Border, radius: float) -> None:
    if border.drop > 0 and border.facing in _SHADED_FACINGS:
        reach = radius * 0.2 * min(border.drop, _CLIFF_LEVELS)
        start, end = border.ends
        pen.polygon([start, end, towards(end, 2 * HEXSIDE, reach), towards(start, 2 * HEXSIDE, reach)], _SLOPE_SHADE)


def _outline(pen: Pen, border: _Border, radius: float) -> None:
    if border.drop >= _CLIFF_LEVELS:
        pen.stroke(border.ends, _CLIFF, radius * 0.17)
    elif border.drop > 0:
        pen.stroke(border.ends, _CONTOUR, max(radius * 0.085, 0.6))
    else:
        pen.stroke(border.ends, _SHORE, radius * 0.06)


def _write_label(image: Image.Image, hex: _Hex, sheet: Sheet, ink_share: float) -> None:
    x, y = hex.centre
    text, ground = label(hex.row * sheet.columns + hex.column, sheet.columns), tile_colour(hex.tile)
    is_dark = not _DARK_GROUNDS.isdisjoint(hex.tile.ground) or hex.tile.depth > 1
    colour = mixed(ground, WHITE, 0.85) if is_dark else mixed(ground, INK, ink_share)
    write(image, (x, y - sheet.radius * 0.6), text, max(round(sheet.radius * 0.34), 9), colour, "mm")


def _write_level(image: Image.Image, centre: Point, radius: float, tile: Tile) -> None:
    words = [f"L{tile.level}"] * (tile.level != 0) + [f"D{tile.depth}"] * (tile.depth > 0)
    if words:
        colour = _DEPTH_INK if tile.depth else _HEIGHT_INK
        at, size = (centre[0], centre[1] + radius * 0.52), max(round(radius * 0.44), 9)
        write(image, at, " ".join(words), size, colour, "mm", bold=True, halo=PAPER if tile.ground else None)


def _write_figures(image: Image.Image, hexes: list[_Hex], sheet: Sheet, has_structures: bool) -> None:
    ink_share = _QUIET_LABEL_INK if has_structures else _LABEL_INK
    for hex in hexes:
        if sheet.radius >= _LABELS_FROM and not hex.tile.strength:
            _write_label(image, hex, sheet, ink_share)
        if sheet.radius >= _HEIGHTS_FROM:
            _write_level(image, hex.centre, sheet.radius, hex.tile)
            write_height(image, hex.centre, sheet.radius, hex.tile)
        if sheet.radius >= (_HEIGHTS_FROM if hex.tile.height else _STRENGTHS_FROM):
            write_strength(image, hex.centre, sheet.radius, hex.tile)


@functools.lru_cache(maxsize=8)
def draw_terrain(tiles: Tiles, sheet: Sheet) -> Image.Image:
    """Cached, so copy it before drawing on it."""
    return draw_part_of_terrain(tiles, sheet, (0, 0, *sheet.extent))


def draw_part_of_terrain(tiles: Tiles, sheet: Sheet, box: Box) -> Image.Image:
    (left, top, right, bottom), radius = box, sheet.radius
    pen, reach = Pen((right - left, bottom - top), TABLE), _REACH * radius
    hexes = [
        _Hex(column, row, (x - left, y - top), tile)
        for row, line in enumerate(tiles)
        for column, tile in enumerate(line)
        for x, y in [sheet.centre(column, row)]
        if left - reach < x < right + reach and top - reach < y < bottom + reach
    ]
    has_symbols = radius >= _SYMBOLS_FROM
    for hex in hexes:
        pen.polygon(corners(hex.centre, radius), tile_colour(hex.tile, 1 if has_symbols else _TINT_WITHOUT_SYMBOLS))
    for hex in hexes if has_symbols else ():
        pen.line(corners(hex.centre, radius)[:4], _GRID, 1)
    borders = list(_borders(hexes, tiles, sheet))
    for border in borders:
        _shade_slope(pen, border, radius)
    for hex in hexes:
        if has_symbols or hex.tile.strength:
            draw_scenery(pen, hex.centre, radius, hex.tile, hex.row * sheet.columns + hex.column)
    for border in borders:
        _outline(pen, border, radius)
    draw_structures(
        pen, radius, [(hex.centre, hex.tile, _neighbours(hex, tiles, sheet)) for hex in hexes if hex.tile.ground]
    )
    for hex in hexes:
        draw_overlays(pen, hex.centre, radius, hex.tile, hex.row * sheet.columns + hex.column)
    image = pen.finish()
    _write_figures(image, hexes, sheet, any(tile.strength for line in tiles for tile in line))
    return image
