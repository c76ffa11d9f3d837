"""Objectives, which bear their holder's initial, and zones of the map."""

import functools
import math

from PIL import Image

from mechgym.core.scene import Marker, Zone
from mechgym.envs.drawing.geometry import Point, Sheet, between, corners, hexside, towards
from mechgym.envs.drawing.palette import FAINT_INK, INK, WHITE, Colour, holder_colour, legible_on, mixed, side_colour
from mechgym.envs.drawing.pen import Pen, stamp, write

# In hex radii from the centre.
_POLE = ((-0.42, 0.6), (-0.42, -0.86))
_FLAG = ((-0.42, -0.78), (0.78, -0.78), (0.56, -0.36), (0.78, 0.06), (-0.42, 0.06))
_FLAG_MIDDLE = (0.08, -0.36)
_STAR_POINTS, _STAR_NOTCHES = 1.08, 0.56
_ZONE_OPACITY, _SPECIAL_ZONE = (34, 14), (255, 30, 200)


def _colour(side: int | None) -> Colour:
    return FAINT_INK if side is None else side_colour(side)


@functools.lru_cache(maxsize=64)
def _sprite(side: int | None, special: bool, radius: float) -> Image.Image:
    half = math.ceil(radius * 1.2) + 2
    pen, centre, fill = Pen((2 * half, 2 * half), zoom=4), (half, half), holder_colour(side)
    pen.polygon(corners(centre, radius * 0.9), mixed(fill, WHITE, 0.72), _colour(side), radius * 0.09)
    if special:
        star = [towards(centre, 36 * i, radius * (_STAR_NOTCHES if i % 2 else _STAR_POINTS)) for i in range(10)]
        pen.polygon(star, fill, INK, radius * 0.08)
    else:
        pole, flag = ([(half + x * radius, half + y * radius) for x, y in shape] for shape in (_POLE, _FLAG))
        pen.polygon(flag, fill, INK, radius * 0.055)
        pen.stroke(pole, INK, radius * 0.11)
        pen.stroke([towards(pole[0], angle, radius * 0.14) for angle in (90, 270)], INK, radius * 0.13)
    return pen.finish()


def draw_marker(image: Image.Image, centre: Point, radius: float, marker: Marker, initial: str) -> None:
    stamp(image, _sprite(marker.side, marker.special, radius), centre)
    across, down = (0, 0) if marker.special else _FLAG_MIDDLE
    at, ink = (centre[0] + across * radius, centre[1] + down * radius), legible_on(holder_colour(marker.side))
    write(image, at, initial, round(radius * 0.68), ink, "mm", bold=True)


def zone_colour(zone: Zone) -> Colour:
    return _SPECIAL_ZONE if zone.special else _colour(zone.side)


def zone_tint(colour: Colour, index: int) -> Colour:
    return (*colour, _ZONE_OPACITY[index % 2])


def outline_zone(pen: Pen, edges: list[tuple[Point, Point]], colour: Colour, index: int, radius: float) -> None:
    """Every other zone has a dashed border."""
    colour, width = mixed(colour, INK, 0.2), max(radius * 0.13, 1.5)
    for start, end in edges:
        pen.stroke([between(start, end, share) for share in ((0.3, 0.7) if index % 2 else (0, 1))], colour, width)


@functools.lru_cache(maxsize=4)
def draw_zone(zone: Zone, index: int, sheet: Sheet, stride: int) -> Image.Image:
    """A transparent sheet to lay over the map."""
    pen, edges = Pen(sheet.extent, zoom=2), []
    for hex in sorted(zone.hexes):
        row, column = divmod(hex, stride)
        centre = sheet.centre(column, row)
        pen.polygon(corners(centre, sheet.radius), zone_tint(zone_colour(zone), index))
        for facing in range(6):
            beside = sheet.beside(column, row, facing)
            if beside is not None and beside[1] * stride + beside[0] not in zone.hexes:
                edges.append(hexside(centre, sheet.radius, facing))
    outline_zone(pen, edges, zone_colour(zone), index, sheet.radius)
    return pen.finish()
