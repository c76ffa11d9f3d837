"""The map symbol of each kind of ground."""

import math
import random
from collections.abc import Callable

from mechgym.core.scene import Ground, Tile
from mechgym.envs.drawing.geometry import Point, between, corners, ring, scattered, towards
from mechgym.envs.drawing.palette import BRICK, INK, SHADOW, WHITE, Colour, mixed, tile_colour
from mechgym.envs.drawing.pen import Pen
from mechgym.envs.drawing.surfaces import draw_surfaces

_LIGHT_LEAVES, _HEAVY_LEAVES = (122, 166, 82), (52, 108, 62)
_LONE_LEAVES, _STRIPE = (84, 140, 72), (150, 84, 134)
_LIGHT_FRONDS, _HEAVY_FRONDS = (84, 176, 96), (30, 128, 84)
_SUNLIGHT = (232, 240, 160)
_ROCK, _MASONRY = (150, 134, 112), (176, 172, 170)
_LIT_FROM, _SHADED_TOWARDS = -45, 135
_MOST_WAVES = 3


def _tree(pen: Pen, centre: Point, size: float, leaves: Colour, chance: random.Random) -> None:
    lobes = ring(centre, size * 0.55, 6, chance.uniform(0, 360))
    leaves, edge = mixed(leaves, _SUNLIGHT, chance.choice((0, 0.1))), mixed(leaves, INK, 0.5)
    pen.disc(towards(centre, _SHADED_TOWARDS, size * 0.3), size, SHADOW)
    for lobe in lobes:
        pen.disc(lobe, size * 0.52, edge)
    for lobe in (*lobes, centre):
        pen.disc(lobe, size * 0.42, leaves)
    pen.disc(towards(centre, _LIT_FROM, size * 0.25), size * 0.4, mixed(leaves, _SUNLIGHT, 0.25))


def _light_woods(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    for spot in scattered(centre, radius * 0.42, 3, chance):
        _tree(pen, spot, radius * chance.uniform(0.23, 0.3), _LIGHT_LEAVES, chance)


def _heavy_woods(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    for spot in (*scattered(centre, radius * 0.52, 6, chance), centre):
        _tree(pen, spot, radius * chance.uniform(0.28, 0.35), _HEAVY_LEAVES, chance)


def _palm(pen: Pen, centre: Point, size: float, fronds: Colour, chance: random.Random) -> None:
    first = chance.uniform(0, 360)
    star = [towards(centre, first + index * 360 / 14, size * (0.36 if index % 2 else 1)) for index in range(14)]
    pen.disc(towards(centre, _SHADED_TOWARDS, size * 0.25), size * 0.7, SHADOW)
    pen.polygon(star, fronds, mixed(fronds, INK, 0.6), size * 0.09)
    pen.disc(centre, size * 0.15, _SUNLIGHT)


def _light_jungle(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    for spot in scattered(centre, radius * 0.42, 3, chance):
        _palm(pen, spot, radius * chance.uniform(0.3, 0.37), _LIGHT_FRONDS, chance)


def _heavy_jungle(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    for spot in (*scattered(centre, radius * 0.52, 6, chance), centre):
        _palm(pen, spot, radius * chance.uniform(0.34, 0.42), _HEAVY_FRONDS, chance)


def _rough(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    for x, y in (*scattered(centre, radius * 0.48, 4, chance), centre):
        size = radius * chance.uniform(0.13, 0.2)
        peak, foot = (x + size * chance.uniform(-0.3, 0.3), y - size * 0.7), y + size * 0.6
        pen.polygon([(x - size, foot), peak, (x + size, foot)], mixed(_ROCK, INK, 0.4))
        pen.polygon([(x - size, foot), peak, (x + size * 0.1, foot)], _ROCK)


def _rubble(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    for spot in (*scattered(centre, radius * 0.5, 6, chance), centre):
        size, angle = radius * chance.uniform(0.13, 0.2), chance.uniform(0, 180)
        slab = [towards(spot, angle + corner, size) for corner in (-30, 30, 150, 210)]
        pen.polygon(slab, _MASONRY, mixed(_MASONRY, INK, 0.65), radius * 0.035)


def _lone_tree(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    _tree(pen, centre, radius * 0.7, _LONE_LEAVES, chance)


def _debris(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    for spot in (*scattered(centre, radius * 0.46, 5, chance), centre):
        size, angle = radius * chance.uniform(0.11, 0.17), chance.uniform(0, 180)
        brick = [towards(spot, angle + corner, size) for corner in (-28, 28, 152, 208)]
        pen.polygon(brick, mixed(BRICK, WHITE, chance.choice((0.1, 0.35))), mixed(BRICK, INK, 0.45), radius * 0.03)


def _hazard(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    """Stripes, which run on into the next hex."""
    points = corners(centre, radius)
    for first, second, third, fourth in ((1, 0, 4, 5), (1, 2, 4, 3)):
        for share in (0.25, 0.75):
            ends = between(points[first], points[second], share), between(points[third], points[fourth], share)
            pen.line(ends, _STRIPE, radius * 0.05)


def _water(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    """One wave for each level of depth."""
    waves, foam = min(max(tile.depth, 1), _MOST_WAVES), mixed(tile_colour(tile), WHITE, 0.6)
    for wave in range(0 if Ground.ICE in tile.ground else waves):
        x, y = centre[0], centre[1] + (wave - (waves - 1) / 2) * radius * 0.24
        crest = [(x + step * radius * 0.05, y + math.sin(step * 0.8) * radius * 0.05) for step in range(-8, 9)]
        pen.line(crest, foam, radius * 0.055)


def _stars(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    for spot in scattered(centre, radius * chance.uniform(0.3, 0.55), 2, chance):
        pen.disc(spot, radius * chance.uniform(0.06, 0.09), WHITE)


_SYMBOLS: dict[Ground, Callable[[Pen, Point, float, Tile, random.Random], None]] = {
    Ground.SPACE: _stars,
    Ground.WATER: _water,
    Ground.HAZARD: _hazard,
    Ground.DEBRIS: _debris,
    Ground.ROUGH: _rough,
    Ground.RUBBLE: _rubble,
    Ground.LIGHT_WOODS: _light_woods,
    Ground.HEAVY_WOODS: _heavy_woods,
    Ground.LIGHT_JUNGLE: _light_jungle,
    Ground.HEAVY_JUNGLE: _heavy_jungle,
    Ground.TREE: _lone_tree,
}


def draw_scenery(pen: Pen, centre: Point, radius: float, tile: Tile, seed: int) -> None:
    """The seed varies the symbols from hex to hex, and keeps them still from frame to frame."""
    draw_surfaces(pen, centre, radius, tile, seed)
    for ground, draw in _SYMBOLS.items():
        if ground in tile.ground:
            draw(pen, centre, radius, tile, random.Random(seed))
