"""The map symbols of what lies flat on the ground, under any trees, roads and buildings."""

import random
from collections.abc import Callable

from mechgym.core.scene import Ground, Tile
from mechgym.envs.drawing.geometry import Point, scattered, towards
from mechgym.envs.drawing.palette import INK, WHITE, mixed, tile_colour
from mechgym.envs.drawing.pen import Pen

_GRAIN, _PUDDLE, _REED, _POOL = (168, 128, 60), (104, 76, 48), (52, 84, 52), (92, 140, 140)
_FLAKE, _CRACK = (150, 174, 206), (104, 156, 190)


def _sand(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    for spot in (*scattered(centre, radius * 0.6, 8, chance), *scattered(centre, radius * 0.26, 4, chance)):
        pen.disc(spot, radius * 0.04, _GRAIN)


def _pavement(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    """The joint between four slabs."""
    for angle in (0, 90):
        ends = [towards(centre, angle, radius * share) for share in (-0.3, 0.3)]
        pen.line(ends, mixed(tile_colour(tile), INK, 0.25), radius * 0.05)


def _ice(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    """Glints."""
    for shift, length in ((-0.26, 0.26), (0, 0.48), (0.26, 0.26)):
        middle = towards(centre, 135, radius * shift)
        ends = [towards(middle, 45, radius * length * side) for side in (-1, 1)]
        pen.stroke(ends, WHITE if shift else _CRACK, radius * 0.06)


def _mud(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    for spot in scattered(centre, radius * 0.4, 3, chance):
        ends = [towards(spot, 90, radius * 0.1 * side) for side in (-1, 1)]
        pen.stroke(ends, _PUDDLE, radius * chance.uniform(0.1, 0.16))


def _snow(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    for spot in scattered(centre, radius * 0.36, 2, chance):
        for angle in (0, 60, 120):
            pen.line([towards(spot, angle, radius * 0.15 * side) for side in (-1, 1)], _FLAKE, radius * 0.045)


def _swamp(pen: Pen, centre: Point, radius: float, tile: Tile, chance: random.Random) -> None:
    for spot in scattered((centre[0], centre[1] + radius * 0.12), radius * 0.38, 3, chance):
        pen.stroke([towards(spot, 90, radius * 0.2 * side) for side in (-1, 1)], _POOL, radius * 0.1)
        for angle in (-32, 0, 32):
            pen.line([spot, towards(spot, angle, radius * 0.28)], _REED, radius * 0.045)


_SYMBOLS: dict[Ground, Callable[[Pen, Point, float, Tile, random.Random], None]] = {
    Ground.PAVEMENT: _pavement,
    Ground.SAND: _sand,
    Ground.MUD: _mud,
    Ground.SWAMP: _swamp,
    Ground.ICE: _ice,
    Ground.SNOW: _snow,
}


def draw_surfaces(pen: Pen, centre: Point, radius: float, tile: Tile, seed: int) -> None:
    for ground, draw in _SYMBOLS.items():
        if ground in tile.ground:
            draw(pen, centre, radius, tile, random.Random(seed))
