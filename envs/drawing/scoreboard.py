"""The sides' scores in their order, and the clock."""

import functools

from PIL import Image

from mechgym.core.scene import Clock, Scene, Score
from mechgym.envs.drawing.captions import capitalised, ordinal
from mechgym.envs.drawing.palette import CHALK, FAILING, FAINT_CHALK, TRAY, Colour, legible_on, side_colour
from mechgym.envs.drawing.pen import Pen, shortened, stamp, text_width, write

_CAPTION, _PLAQUE = 28, 42
_PAD, _GAP, _ROUNDING = 8, 6, 4
_LETTERS, _LARGE_LETTERS = 13, 21
_MOST_PIPS, _PIP = 12, 10
_URGENT = 3  # or fewer left on the clock


@functools.cache
def _pip(colour: Colour) -> Image.Image:
    pen = Pen((_PIP, 14))
    pen.box((1, 0, _PIP - 2, 14), colour, 2)
    return pen.finish()


def _draw_clock(image: Image.Image, clock: Clock, right: float, y: float) -> None:
    colour, number = FAILING if clock.left <= _URGENT else CHALK, str(clock.left)
    write(image, (right, y), number, _LARGE_LETTERS, colour, "rm", bold=True)
    x = right - text_width(number.zfill(2), _LARGE_LETTERS) - _GAP
    for _ in range(clock.left if clock.left <= _MOST_PIPS else 0):
        stamp(image, _pip(colour), (x - _PIP / 2, y))
        x -= _PIP
    write(image, (x - _GAP, y), capitalised(clock.name), _LETTERS, CHALK, "rm", bold=True)


@functools.lru_cache(maxsize=32)
def _plaque(score: Score, title: str, width: int) -> Image.Image:
    pen, colour, points = Pen((width, _PLAQUE), TRAY), side_colour(score.side), str(score.points)
    pen.box((0, 0, width, _PLAQUE), colour, _ROUNDING)
    image, ink = pen.finish(), legible_on(colour)
    room = width - text_width(points, _LARGE_LETTERS) - 2 * _GAP - 2
    write(image, (_GAP, 14), shortened(title, _LETTERS + 1, room), _LETTERS + 1, ink, bold=True)
    write(image, (width - _GAP, 14), points, _LARGE_LETTERS, ink, "rm", bold=True)
    write(image, (_GAP, 32), shortened(score.detail, _LETTERS - 1, width - _GAP - 2), _LETTERS - 1, ink, bold=True)
    return image


def draw_scoreboard(image: Image.Image, scene: Scene, left: int, top: int, right: int) -> int:
    """Returns where it ends."""
    bottom = top + _CAPTION + (_PLAQUE + _GAP) * bool(scene.scores)
    image.paste(TRAY, (left, top, right, bottom))
    if scene.clock:
        _draw_clock(image, scene.clock, right - _PAD, top + _CAPTION / 2)
    if scene.scores:
        write(
            image,
            (left + _PAD, top + _CAPTION / 2),
            capitalised(scene.key.scores_name),
            _LETTERS,
            FAINT_CHALK,
            bold=True,
        )
        pitch = (right - left - _GAP) // len(scene.scores)
        for index, score in enumerate(scene.scores):
            plaque = _plaque(score, f"{ordinal(index + 1)} {scene.side_names[score.side]}", pitch - _GAP)
            image.paste(plaque, (left + _GAP + index * pitch, top + _CAPTION))
    return bottom
