"""A unit's counter. Its shape tells the side, and its point the facing."""

import functools
from typing import NamedTuple

from PIL import Image

from mechgym.core.scene import Token
from mechgym.envs.drawing.geometry import HEXSIDE, Point, ring, towards
from mechgym.envs.drawing.palette import HIGHLIGHT, INK, WHITE, WRECK, legible_on, mixed, side_colour
from mechgym.envs.drawing.pen import Pen, stamp, text_width, write

# Each side's shape: its corners, their distance in counter radii, and the first one's angle from the facing.
_SHAPES = ((32, 1.0, 0), (4, 1.2, 45), (6, 1.1, 30), (5, 1.14, 36), (8, 1.06, 22.5))
_SPRITE_RADII = 4.6
_SMALLEST_LETTERS = 8
_DONE_SHADE = 0.18


class Look(NamedTuple):
    """All that a counter shows, and so the key under which its sprite is cached."""

    side: int
    tag: str = ""
    facing: int | None = None
    aim: int | None = None
    down: bool = False
    destroyed: bool = False
    acting: bool = False
    done: bool = False

    @classmethod
    def of(cls, token: Token) -> "Look":
        if token.destroyed:
            return cls(token.side, token.tag, destroyed=True)
        return cls(token.side, token.tag, token.facing, token.aim, token.down, False, token.acting, token.done)


def _arrowhead(centre: Point, facing: int, length: float, spread: float, radius: float) -> list[Point]:
    angle = facing * HEXSIDE
    return [
        towards(centre, angle - spread, radius),
        towards(centre, angle, length),
        towards(centre, angle + spread, radius),
    ]


def _draw_aim(pen: Pen, centre: Point, radius: float, aim: int) -> None:
    barrel = [centre, towards(centre, aim * HEXSIDE, radius * 1.75)]
    pen.stroke(barrel, INK, radius * 0.46)
    pen.stroke(barrel, HIGHLIGHT, radius * 0.26)


def _draw_body(pen: Pen, centre: Point, radius: float, look: Look) -> None:
    count, reach, first_angle = _SHAPES[look.side % len(_SHAPES)]
    colour = side_colour(look.side)
    fill, rim = (WHITE, colour) if look.down else (colour, WHITE)
    if look.done and not look.down:
        fill, rim = mixed(colour, INK, _DONE_SHADE), mixed(colour, INK, _DONE_SHADE)
    if look.destroyed:
        fill, rim = WRECK, mixed(colour, WHITE, 0.3)
    for inset, paint in ((1.08, INK), (0.98, rim), (0.78 if look.down else 0.86, fill)):
        pen.polygon(ring(centre, radius * reach * inset, count, first_angle + (look.facing or 0) * HEXSIDE), paint)


def _draw_cross(pen: Pen, centre: Point, radius: float) -> None:
    for angle in (45, 135):
        arm = [towards(centre, angle, radius * 1.4), towards(centre, angle, -radius * 1.4)]
        pen.stroke(arm, WHITE, radius * 0.44)
        pen.stroke(arm, INK, radius * 0.3)


def _draw_tick(pen: Pen, centre: Point, radius: float) -> None:
    (x, y), size = towards(centre, 35, radius * 1.1), max(radius * 0.33, 4.5)
    pen.disc((x, y), size + 0.8, INK)
    pen.disc((x, y), size, WHITE)
    pen.stroke(
        [(x - size * 0.5, y), (x - size * 0.12, y + size * 0.42), (x + size * 0.5, y - size * 0.4)], INK, size * 0.3
    )


@functools.lru_cache(maxsize=512)
def _sprite(look: Look, radius: float) -> Image.Image:
    half = round(radius * _SPRITE_RADII / 2)
    pen, centre = Pen((2 * half, 2 * half), zoom=4), (half, half)
    if look.acting:
        for size, paint in ((1.62, INK), (1.54, HIGHLIGHT)):
            pen.disc(centre, radius * size, paint)
    if look.facing is not None:
        pen.polygon(_arrowhead(centre, look.facing, radius * 1.72, 46, radius), WHITE, INK, radius * 0.12)
    if look.aim is not None:
        _draw_aim(pen, centre, radius, look.aim)
    _draw_body(pen, centre, radius, look)
    if look.destroyed:
        _draw_cross(pen, centre, radius)
    if look.done:
        _draw_tick(pen, centre, radius)
    return pen.finish()


def _lettering(tag: str, radius: float) -> int:
    size = round(radius * 1.05)
    while size > _SMALLEST_LETTERS and text_width(tag, size) > radius * 1.55:
        size -= 1
    return size


def draw_counter(image: Image.Image, centre: Point, radius: float, look: Look) -> None:
    stamp(image, _sprite(look, radius), centre)
    colour = side_colour(look.side) if look.down else WHITE if look.destroyed else legible_on(side_colour(look.side))
    write(
        image,
        centre,
        look.tag,
        _lettering(look.tag, radius),
        colour,
        "mm",
        bold=True,
        halo=INK if look.destroyed else None,
    )
