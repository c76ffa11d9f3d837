"""Attacks, as arrows: solid where they told, and dashed where they did not."""

import functools
import math
from typing import NamedTuple

from PIL import Image

from mechgym.envs.drawing.geometry import Point, bearing, between, ring, towards
from mechgym.envs.drawing.palette import FAINT_INK, INK, WHITE, Colour, legible_on, mixed, side_colour
from mechgym.envs.drawing.pen import Pen, stamp, text_width, write

_HIT_WIDTH, _MISS_WIDTH, _CASING = 3.0, 1.6, 2.0
_DASH, _GAP = 7, 6
_HEAD_LENGTH, _HEAD_SPREAD = 12, 24
_MARGIN = 12
_RESULT_LETTERS, _RESULT_HEIGHT = 12, 16
_RESULT_PAPER = (255, 248, 214)
_FADED_OPACITY = 0.5
_DOT_PITCH, _DOT_RADIUS = 8, 1.8


class Arrow(NamedTuple):
    start: Point
    end: Point
    side: int
    damage: int
    faded: bool = False
    struck: bool = False


def _shaft(start: Point, end: Point, is_dashed: bool) -> list[list[Point]]:
    angle, length = bearing(start, end), max(math.dist(start, end) - _HEAD_LENGTH / 2, 0)
    dash = _DASH if is_dashed else length
    return [
        [towards(start, angle, along), towards(start, angle, min(along + dash, length))]
        for along in (range(0, int(length), _DASH + _GAP) if is_dashed else [0])
    ]


@functools.lru_cache(maxsize=64)
def _sprite(arrow: Arrow) -> Image.Image:
    across, down = arrow.end[0] - arrow.start[0], arrow.end[1] - arrow.start[1]
    width, height = abs(across) + 2 * _MARGIN, abs(down) + 2 * _MARGIN
    start, end = ((width - across) / 2, (height - down) / 2), ((width + across) / 2, (height + down) / 2)
    is_solid = arrow.struck or arrow.damage != 0
    pen, thickness = Pen((width, height), zoom=2), _HIT_WIDTH if is_solid else _MISS_WIDTH
    head = [end, *(towards(end, bearing(end, start) + turn, _HEAD_LENGTH) for turn in (-_HEAD_SPREAD, _HEAD_SPREAD))]
    opacity = round(255 * _FADED_OPACITY) if arrow.faded else 255
    for colour, extra in ((legible_on(side_colour(arrow.side)), _CASING), (side_colour(arrow.side), 0)):
        paint = (*colour, opacity)
        for dash in _shaft(start, end, is_dashed=not is_solid):
            pen.stroke(dash, paint, thickness + extra)
        pen.polygon(head, paint, paint if extra else None, extra)
    return pen.finish()


def point_along(arrow: Arrow, share: float) -> Point:
    return towards(arrow.start, bearing(arrow.start, arrow.end), math.dist(arrow.start, arrow.end) * share)


def draw_arrow(image: Image.Image, arrow: Arrow) -> None:
    stamp(image, _sprite(arrow), point_along(arrow, 0.5))


@functools.lru_cache(maxsize=16)
def _sights(radius: float) -> Image.Image:
    half = math.ceil(radius * 1.3) + 3
    pen, centre = Pen((2 * half, 2 * half)), (half, half)
    for colour, width in ((WHITE, 3.6), (INK, 1.6)):
        rim = ring(centre, radius, 32)
        pen.stroke([*rim, rim[0]], colour, width)
        for angle in range(0, 360, 90):
            pen.stroke([towards(centre, angle, radius * share) for share in (0.8, 1.3)], colour, width)
    return pen.finish()


@functools.cache
def _dot() -> Image.Image:
    pen = Pen((8, 8))
    pen.disc((4, 4), _DOT_RADIUS + 1, WHITE)
    pen.disc((4, 4), _DOT_RADIUS, INK)
    return pen.finish()


def draw_intent(image: Image.Image, start: Point, end: Point, radius: float) -> None:
    """An attack that is yet to be made: a dotted line, to sights around its target."""
    length = math.dist(start, end)
    for along in range(0, int(length - radius), _DOT_PITCH):
        stamp(image, _dot(), between(start, end, along / length))
    stamp(image, _sights(radius), end)


@functools.lru_cache(maxsize=64)
def _pill(width: int, rim: Colour) -> Image.Image:
    pen = Pen((width, _RESULT_HEIGHT))
    pen.box((0, 0, width, _RESULT_HEIGHT), rim, _RESULT_HEIGHT / 2)
    pen.box((1.4, 1.4, width - 1.4, _RESULT_HEIGHT - 1.4), _RESULT_PAPER, _RESULT_HEIGHT / 2 - 1.4)
    return pen.finish()


def draw_result(image: Image.Image, at: Point, arrow: Arrow) -> None:
    """Dark on pale, so that it is not taken for a counter."""
    text, fading = f"-{arrow.damage}", (1 - _FADED_OPACITY) * arrow.faded
    rim = mixed(side_colour(arrow.side), WHITE, fading)
    stamp(image, _pill(round(text_width(text, _RESULT_LETTERS)) + 10, rim), at)
    write(image, at, text, _RESULT_LETTERS, FAINT_INK if arrow.faded else INK, "mm", bold=True)
