"""Smooth shapes and quick lettering, on top of Pillow."""

import functools
import math
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from mechgym.envs.drawing.captions import latin
from mechgym.envs.drawing.geometry import Box, Point
from mechgym.envs.drawing.palette import Colour

_ELLIPSIS = "..."
_WIDE_SPACES_BELOW = 12  # the font's own space all but vanishes
_BOLD_FROM = 16  # smaller letters would clog if thickened by a whole pixel


class Pen:
    """Pillow does not smooth edges, so this draws several times too large and `finish` shrinks the result.

    Translucent colours blend with an opaque background, and replace what is on a transparent one.
    """

    def __init__(self, size: Point, background: Colour | None = None, zoom: int = 3) -> None:
        self._zoom = zoom
        pixels = math.ceil(size[0]) * zoom, math.ceil(size[1]) * zoom
        self._image = Image.new("RGB", pixels, background) if background else Image.new("RGBA", pixels)
        self._draw = ImageDraw.Draw(self._image, "RGBA")

    def _zoomed(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._zoom, y * self._zoom) for x, y in points]

    def _thickness(self, width: float) -> int:
        return max(round(width * self._zoom), 1)

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        self._draw.line(self._zoomed(points), colour, self._thickness(width))

    def stroke(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        """A line with round ends and joints."""
        self.line(points, colour, width)
        for point in points:
            self.disc(point, width / 2, colour)

    def polygon(self, points: Sequence[Point], fill: Colour, edge: Colour | None = None, width: float = 1) -> None:
        self._draw.polygon(self._zoomed(points), fill)
        if edge:
            self.stroke([*points, points[0]], edge, width)

    def disc(self, centre: Point, radius: float, fill: Colour) -> None:
        x, y = centre
        self._draw.ellipse(self._zoomed([(x - radius, y - radius), (x + radius, y + radius)]), fill)

    def box(self, box: Box, fill: Colour, rounding: float = 0) -> None:
        left, top, right, bottom = (round(edge * self._zoom) for edge in box)
        if right > left and bottom > top:
            self._draw.rounded_rectangle((left, top, right - 1, bottom - 1), int(rounding * self._zoom), fill)

    def finish(self) -> Image.Image:
        return self._image.reduce(self._zoom)


@functools.cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _spaced(text: str, size: int) -> str:
    return latin(text).replace(" ", "  " if size < _WIDE_SPACES_BELOW else " ")


@functools.lru_cache(maxsize=4096)
def text_width(text: str, size: int) -> float:
    return _font(size).getlength(_spaced(text, size))


@functools.lru_cache(maxsize=1024)
def shortened(text: str, size: int, width: float) -> str:
    text = latin(text)
    if text_width(text, size) <= width:
        return text
    while text and text_width(text + _ELLIPSIS, size) > width:
        text = text[:-1]
    return text.rstrip() + _ELLIPSIS


@functools.lru_cache(maxsize=4096)
def _stencil(text: str, size: int, anchor: str, spread: int) -> tuple[Image.Image, int, int]:
    """The letters as a mask, and its offset from the anchor. Setting type costs far more than pasting it."""
    font, text = _font(size), _spaced(text, size)
    left, top, right, bottom = map(int, font.getbbox(text, anchor=anchor, stroke_width=spread))
    mask = Image.new("L", (right - left + 1, bottom - top + 1))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor, stroke_width=spread)
    return mask, left, top


def write(
    image: Image.Image,
    at: Point,
    text: str,
    size: int,
    colour: Colour,
    anchor: str = "lm",
    *,
    bold: bool = False,
    halo: Colour | None = None,
) -> None:
    x, y = round(at[0]), round(at[1])
    if halo:
        mask, left, top = _stencil(text, size, anchor, 1)
        image.paste(halo, (x + left, y + top), mask)
    mask, left, top = _stencil(text, size, anchor, 0)
    image.paste(colour, (x + left, y + top), mask)
    if bold:
        image.paste(colour, (x + left + (size >= _BOLD_FROM), y + top), mask)


def stamp(image: Image.Image, sprite: Image.Image, centre: Point) -> None:
    image.paste(sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)), sprite)
