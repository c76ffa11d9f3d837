"""What hangs over a hex and all that stands in it: light, smoke and flames."""

import random

from mechgym.core.scene import Ground, Tile
from mechgym.envs.drawing.geometry import Point, corners, ring, scattered, towards
from mechgym.envs.drawing.palette import Colour
from mechgym.envs.drawing.pen import Pen

_GLOW, _RAY = (255, 240, 120, 90), (196, 140, 0)
_HEAT, _EMBER, _FLAME, _HEART = (240, 90, 20, 110), (130, 28, 12), (238, 92, 24), (255, 216, 72)
_SMOKES = {Ground.LIGHT_SMOKE: ((96, 96, 104, 84), 4), Ground.HEAVY_SMOKE: ((44, 44, 50, 124), 7)}  # and its puffs
_TONGUE = ((0, -1), (0.3, -0.3), (0.5, -0.55), (0.62, 0.2), (0.3, 0.62), (-0.3, 0.62), (-0.62, 0.15), (-0.38, -0.35))


def _light(pen: Pen, centre: Point, radius: float) -> None:
    """A ray at each corner, clear of the hex's own symbols."""
    pen.polygon(corners(centre, radius), _GLOW)
    for ends in zip(corners(centre, radius * 0.72), corners(centre, radius * 0.92), strict=True):
        pen.line(ends, _RAY, radius * 0.06)


def _smoke(pen: Pen, centre: Point, radius: float, colour: Colour, puffs: int, chance: random.Random) -> None:
    for spot in scattered(centre, radius * 0.42, puffs, chance):
        pen.disc(spot, radius * chance.uniform(0.36, 0.46), colour)


def _fire(pen: Pen, centre: Point, radius: float, tile: Tile) -> None:
    """On a structure, the flames stand to either side of its figures."""
    pen.polygon(corners(centre, radius), _HEAT)
    for spot in ring(centre, radius * 0.6, 2, 90) if tile.strength else ring(centre, radius * 0.36, 3):
        for colour, size, drop in ((_EMBER, 0.42, 0), (_FLAME, 0.34, 0.01), (_HEART, 0.17, 0.09)):
            x, y = towards(spot, 180, radius * drop)
            pen.polygon([(x + across * size * radius, y + down * size * radius) for across, down in _TONGUE], colour)


def draw_overlays(pen: Pen, centre: Point, radius: float, tile: Tile, seed: int) -> None:
    if Ground.LIT in tile.ground:
        _light(pen, centre, radius)
    for ground, (colour, puffs) in _SMOKES.items():
        if ground in tile.ground:
            _smoke(pen, centre, radius, colour, puffs, random.Random(seed))
    if Ground.FIRE in tile.ground:
        _fire(pen, centre, radius, tile)
