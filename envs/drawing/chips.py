"""Chips, which lie in rows on a card, and badges, which lie beside a counter."""

import functools
import math

from PIL import Image

from mechgym.core.scene import Badge, Chip, Hue
from mechgym.envs.drawing.geometry import Box, Point, ring, towards
from mechgym.envs.drawing.palette import ASH, FAINT_INK, INK, WHITE, hue_colour, legible_on, mixed
from mechgym.envs.drawing.pen import Pen, stamp, text_width, write

_GAP, _PAD, _ROUNDING = 3, 4, 3.5
_SMALLEST_LETTERS = 7
_BADGE_SHARE, _SMALLEST_BADGE = 0.38, 6.0  # of a counter's radius; in pixels
_BADGE_ANGLE = 142  # towards a corner of the hex, and so not at a neighbour
_SHIELD = ((-0.95, -1), (0.95, -1), (0.95, 0.35), (0.6, 0.9), (0, 1.25), (-0.6, 0.9), (-0.95, 0.35))


@functools.lru_cache(maxsize=256)
def _chip(chip: Chip, width: int, height: int, letters: int) -> Image.Image:
    """A lost one is hollow and struck through."""
    pen, fill = Pen((width, height)), mixed(ASH, WHITE, 0.45) if chip.lost else hue_colour(chip.hue)
    pen.box((0, 0, width, height), mixed(fill, INK, 0.25 if chip.lost else 0.5), _ROUNDING)
    pen.box((1, 1, width - 1, height - 1), fill, _ROUNDING - 1)
    if chip.lost:
        pen.line([(2, height - 2), (width - 2, 2)], INK, 1.3)
    image, ink = pen.finish(), FAINT_INK if chip.lost else legible_on(fill)
    write(image, (width / 2, height / 2), chip.text, letters, ink, "mm", bold=not chip.lost)
    return image


def draw_chips(image: Image.Image, box: Box, chips: tuple[Chip, ...], flush_right: bool = False) -> float:
    """They shrink to fit, and any that still do not are left out. Returns where they end."""
    left, top, right, bottom = box
    height = round(bottom - top)
    for letters in range(max(round(height * 0.62), _SMALLEST_LETTERS), _SMALLEST_LETTERS - 1, -1):
        widths = [round(max(text_width(chip.text, letters), letters) + _PAD * letters / 6) for chip in chips]
        length = sum(widths) + _GAP * (len(chips) - 1)
        if length <= right - left:
            break
    x = right - length if flush_right else left
    for chip, width in zip(chips, widths, strict=True):
        if x + width <= right + 1:
            stamp(image, _chip(chip, width, height, letters), (x + width / 2, top + height / 2))
            x += width + _GAP
    return x - _GAP


@functools.lru_cache(maxsize=64)
def _badge(hue: Hue, on_right: bool, size: float) -> Image.Image:
    """A shield on the left, and a diamond on the right."""
    half = math.ceil(size * 1.5) + 2
    pen, fill = Pen((2 * half, 2 * half), zoom=4), hue_colour(hue)
    outline = (
        ring((half, half), size * 1.35, 4) if on_right else [(half + x * size, half + y * size) for x, y in _SHIELD]
    )
    pen.polygon(outline, fill, legible_on(fill), max(size * 0.15, 1))
    return pen.finish()


def draw_badge(image: Image.Image, centre: Point, size: float, badge: Badge) -> None:
    centre = round(centre[0]), round(centre[1])
    stamp(image, _badge(badge.hue, badge.on_right, size), centre)
    write(image, centre, str(badge.value), round(size * 1.7), legible_on(hue_colour(badge.hue)), "mm", bold=True)


def draw_badges_beside(image: Image.Image, centre: Point, radius: float, badges: tuple[Badge, ...]) -> None:
    size = max(radius * _BADGE_SHARE, _SMALLEST_BADGE)
    for badge in badges:
        angle = _BADGE_ANGLE if badge.on_right else -_BADGE_ANGLE
        draw_badge(image, towards(centre, angle, radius + size * 0.35), size, badge)
