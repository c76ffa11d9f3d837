"""A unit's record card: its name, damage diagram, gauges, chips and notes."""

import functools

from PIL import Image

from mechgym.core.scene import Gauge, Part, Token
from mechgym.envs.drawing.captions import clamped, filled_share, reading, soundness
from mechgym.envs.drawing.chips import draw_badge, draw_chips
from mechgym.envs.drawing.geometry import Box
from mechgym.envs.drawing.palette import (
    ASH,
    EMPTY,
    FAINT_INK,
    HIGHLIGHT,
    INK,
    PAPER,
    TABLE,
    WHITE,
    WRECK,
    Colour,
    condition_colour,
    legible_on,
    mixed,
    side_colour,
)
from mechgym.envs.drawing.pen import Pen, shortened, text_width, write

SHORTEST_CARD, TALL_RACKED_CARD = 18, 96
_BODY_FROM, _NOTES_FROM, _ROOMY_FROM = 48, 70, 124  # the heights at which a card gains each
_PAD, _ROUNDING = 6, 4
_LARGEST_PART, _NAMED_PART = 46, 17
_DIAGRAM_SHARE = 0.53
_TALLEST_PART, _WIDEST_PART = 1.4, 1.7  # as multiples of its other dimension
_INNER_SHARE = 0.22  # of a part's height
_TALLEST_GAUGE = 44
_SNUG_RACKED_CARD = 74
_RACKED_SIZES = ((17, 23), (13, 15), (20, 25))  # a heading, its letters and a rack: on a snug card, and on a tall one
_DONE_SHADE = 0.45

_Words = list[tuple[float, float, str, int, str]]  # x, y, text, size, anchor


def draw_part(pen: Pen, box: Box, part: Part) -> None:
    """The outer layer drains from the box, and the inner one from the dark bar at its foot."""
    left, top, right, bottom = box
    if part.inner_share <= 0:
        pen.box(box, INK)
        pen.line([(left + 2, top + 2), (right - 2, bottom - 2)], EMPTY, 1.3)
        pen.line([(left + 2, bottom - 2), (right - 2, top + 2)], EMPTY, 1.3)
        return
    pen.box(box, FAINT_INK)
    left, top, right, bottom = left + 1, top + 1, right - 1, bottom - 1
    foot, outer = bottom - round((bottom - top) * _INNER_SHARE), clamped(part.outer_share)
    pen.box((left, top, right, bottom), WHITE)
    pen.box((left, foot - (foot - top) * outer, right, foot), condition_colour(outer))
    pen.box((left, foot - 0.5, right, foot), FAINT_INK)
    pen.box((left, foot, left + (right - left) * clamped(part.inner_share), bottom), INK)


def _draw_diagram(pen: Pen, words: _Words, box: Box, parts: tuple[Part, ...]) -> float:
    """Returns its right edge."""
    left, top, right, bottom = box
    columns, rows = max(part.column for part in parts) + 1, max(part.row for part in parts) + 1
    width = int(min((right - left) / columns, _LARGEST_PART))
    height = int(min((bottom - top) / rows, width * _TALLEST_PART))
    width = min(width, round(height * _WIDEST_PART))
    top = round((top + bottom - rows * height) / 2)
    for part in parts:
        x, y = left + part.column * width, top + part.row * height
        draw_part(pen, (x, y, x + width - 2, y + height - 2), part)
        if min(width, height) >= _NAMED_PART and part.inner_share > 0:
            words.append((x + width / 2 - 1, y + height * 0.38, part.name, max(int(width * 0.4), 9), "mm"))
    return left + columns * width


def _draw_bar(pen: Pen, box: Box, gauge: Gauge) -> None:
    left, top, right, bottom = box
    pen.box(box, EMPTY)
    pen.box((left, top, left + (right - left) * filled_share(gauge), bottom), condition_colour(soundness(gauge)))


def _draw_gauges(pen: Pen, words: _Words, box: Box, gauges: tuple[Gauge, ...], size: int) -> None:
    left, top, right, bottom = box
    pitch = int(min((bottom - top) / len(gauges), _TALLEST_GAUGE))
    top = round((top + bottom - pitch * len(gauges)) / 2)
    size = max(min(size, pitch - 2), 1)
    height = min(pitch - 2, size + 10)
    for index, gauge in enumerate(gauges):
        y = top + index * pitch + (pitch - height) // 2
        _draw_bar(pen, (left, y, right, y + height), gauge)
        name = shortened(gauge.name, size, right - left - text_width(reading(gauge), size) - 10)
        words.append((left + 4, y + height / 2, name, size, "lm"))
        words.append((right - 4, y + height / 2, reading(gauge), size, "rm"))


def _draw_body(pen: Pen, words: _Words, box: Box, token: Token, size: int) -> None:
    left, top, right, bottom = box
    if token.parts:
        left = _draw_diagram(pen, words, (left, top, left + (right - left) * _DIAGRAM_SHARE, bottom), token.parts) + 4
    if token.gauges:
        _draw_gauges(pen, words, (left, top, right, bottom), token.gauges, size)


def _wrapped(notes: tuple[str, ...], size: int, width: float, most_lines: int) -> list[str]:
    lines: list[str] = []
    for note in notes if most_lines else ():
        if lines and (len(lines) == most_lines or text_width(f"{lines[-1]}, {note}", size) <= width):
            lines[-1] += f", {note}"
        else:
            lines.append(note)
    return [shortened(line, size, width) for line in lines]


def _heading_colour(token: Token) -> Colour:
    return WRECK if token.destroyed else mixed(side_colour(token.side), TABLE, _DONE_SHADE * token.done)


def _write_heading(image: Image.Image, token: Token, place: str, width: float, height: int, size: int) -> None:
    place = f"acting {place}" if token.acting else f"done {place}" if token.done else place
    ink = legible_on(_heading_colour(token))
    place_ink = HIGHLIGHT if token.acting and ink == WHITE else ink
    name = shortened(f"{token.tag} {token.name}", size, width - text_width(place, size - 2) - 3 * _PAD)
    write(image, (_PAD, height / 2), name, size, ink, bold=True)
    write(image, (width - _PAD, height / 2), place, size - 2, place_ink, "rm", bold=True)


def _blank(token: Token, width: int, height: int, heading: int) -> Pen:
    pen, rim = Pen((width, height), TABLE, zoom=2), 2 * token.acting
    pen.box((0, 0, width, height), HIGHLIGHT if token.acting else TABLE, _ROUNDING)
    pen.box((rim, rim, width - rim, height - rim), ASH if token.destroyed else PAPER, _ROUNDING)
    colour = _heading_colour(token)
    pen.box((rim, rim, width - rim, heading), colour, _ROUNDING)
    pen.box((rim, heading / 2, width - rim, heading), colour)
    return pen


def _strip(token: Token, place: str, width: int, height: int) -> Image.Image:
    """A heading and bare gauges, for when there are too many units for whole cards."""
    pen, heading_width = _blank(token, width, height, height), width * 0.72
    pitch = (height - 4) / max(len(token.gauges), 1)
    for index, gauge in enumerate(token.gauges):
        _draw_bar(pen, (heading_width, 3 + index * pitch, width - 4, 2 + (index + 1) * pitch), gauge)
    image = pen.finish()
    _write_heading(image, token, place, heading_width, height, 12)
    return image


def _draw_badges(image: Image.Image, token: Token, top: int, pitch: int) -> int:
    """At the end of a row. Returns where they begin."""
    right = image.width - _PAD
    for badge in sorted(token.badges, key=lambda badge: not badge.on_right):
        draw_badge(image, (right - pitch * 0.4, top + pitch / 2 + 1), pitch * 0.35, badge)
        right -= pitch
    return right


def _draw_racks(image: Image.Image, token: Token, top: int, pitch: int) -> None:
    """Rows after the first are named. Notes go under them, or where there is no room, after the last."""
    right, size, end = image.width - _PAD, pitch // 2 + 1, 0.0
    first_right, racks = _draw_badges(image, token, top, pitch), token.racks[: (image.height - top) // pitch]
    below = top + len(racks) * pitch
    lines = _wrapped(token.notes, size, right - _PAD, (image.height - below - 2) // (size + 1))
    for row, rack in enumerate(racks):
        y, left = top + row * pitch, float(_PAD)
        if row and (lines or not token.notes):
            write(image, (left, y + pitch / 2), rack.name, size, FAINT_INK)
            left += text_width(rack.name, size) + _PAD
        end = draw_chips(image, (left, y + 2, right if row else first_right, y + pitch - 1), rack.chips)
    notes_top = below + min((image.height - below - len(lines) * (size + 1)) / 2 - 1, _PAD)
    for index, line in enumerate(lines):
        write(image, (_PAD, notes_top + (index + 0.5) * (size + 1)), line, size, INK)
    if len(racks) > 1 and not lines:
        for line in _wrapped(token.notes, size, right - end - _PAD, 1):
            write(image, (end + _PAD, below - pitch / 2), line, size, INK)


def _racked_card(token: Token, place: str, width: int, height: int) -> Image.Image:
    """Any diagram and gauges go between the heading and the racks."""
    growth = clamped((height - _SNUG_RACKED_CARD) / (TALL_RACKED_CARD - _SNUG_RACKED_CARD))
    heading, size, pitch = (round(least + (most - least) * growth) for least, most in _RACKED_SIZES)
    pen, top = _blank(token, width, height, heading), heading + 1
    words: _Words = []
    if token.gauges or token.parts:
        top = max(height - pitch * len(token.racks) - (size + 2) * bool(token.notes), top + pitch)
        _draw_body(pen, words, (_PAD, heading + 1, width - _PAD, top), token, size - 2)
    image = pen.finish()
    _write_heading(image, token, place, width, heading, size)
    for x, y, text, letters, anchor in words:
        write(image, (x, y), text, letters, INK, anchor)
    _draw_racks(image, token, top, pitch)
    return image


@functools.lru_cache(maxsize=128)
def draw_card(token: Token, place: str, width: int, height: int) -> Image.Image:
    if height < _BODY_FROM:
        return _strip(token, place, width, height)
    if token.racks:
        return _racked_card(token, place, width, height)
    is_roomy = height >= _ROOMY_FROM
    heading, size, note_lines, pad = (26, 13, 2, _PAD) if is_roomy else (17, 11, int(height >= _NOTES_FROM), 1)
    notes_top = height - pad - note_lines * (size + 3)
    pen = _blank(token, width, height, heading)
    words: _Words = []
    _draw_body(pen, words, (_PAD, heading + pad, width - _PAD, notes_top), token, size - 1)
    for index, line in enumerate(_wrapped(token.notes, size, width - 2 * _PAD, note_lines)):
        words.append((_PAD, notes_top + (index + 0.5) * (size + 3), line, size, "lm"))
    image = pen.finish()
    _write_heading(image, token, place, width, heading, size + 2)
    for x, y, text, letters, anchor in words:
        write(image, (x, y), text, letters, INK, anchor)
    return image
