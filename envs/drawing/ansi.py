"""Colour for terminals."""

import itertools
from collections.abc import Iterable

from mechgym.envs.drawing.palette import WHITE, Colour, legible_on

Span = tuple[str, str]  # text, and the parameters of its escape sequence ("" for none)

BOLD, FAINT = "1", "2"
_CUBE_START, _CUBE_STEPS = 16, (0, 95, 135, 175, 215, 255)


def _index(colour: Colour) -> int:
    """The nearest in the 256-colour palette, which more terminals have than true colour."""
    red, green, blue = (min(range(6), key=lambda step: abs(_CUBE_STEPS[step] - part)) for part in colour)
    return _CUBE_START + 36 * red + 6 * green + blue


def ink(colour: Colour) -> str:
    return f"38;5;{_index(colour)}"


def lettered_on(colour: Colour) -> str:
    letters = "97" if legible_on(colour) == WHITE else ink((0, 0, 0))
    return f"{BOLD};{letters};48;5;{_index(colour)}"


def joined(spans: Iterable[Span], colour: bool) -> str:
    if not colour:
        return "".join(text for text, _ in spans)
    runs = ((style, "".join(text for text, _ in run)) for style, run in itertools.groupby(spans, lambda span: span[1]))
    return "".join(f"\x1b[{style}m{text}\x1b[0m" if style else text for style, text in runs)
