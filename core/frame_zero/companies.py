"""What a company may hold ("Company Size"), and the designs that companies are drawn from."""

import functools
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mechgym.core.documents import Document
from mechgym.core.errors import InputError, choices_hint
from mechgym.core.files import shipped
from mechgym.core.frame_zero.notation import Design, read_design

# By the size of the game and the number of players: stations, and the least and most frames.
_LIMITS = {
    "skirmish": {2: (3, 4, 6), 3: (2, 3, 5), 4: (2, 3, 4), 5: (1, 3, 4)},
    "battle": {2: (3, 5, 8), 3: (2, 4, 7), 4: (2, 4, 6), 5: (1, 3, 5)},
}


class Limits(NamedTuple):
    occasion: str
    stations: int
    least_frames: int
    most_frames: int

    @classmethod
    def of(cls, size: str, players: int) -> "Limits":
        return cls(f"a {size} for {players} players", *_LIMITS[size][players])

    def check_frames(self, count: int) -> None:
        if not self.least_frames <= count <= self.most_frames:
            allowed = f"{self.least_frames} to {self.most_frames}"
            raise InputError(f"in {self.occasion}, a company must have {allowed} mobile frames, not {count}")

    def check_stations(self, count: int) -> None:
        if count != self.stations:
            allowed = f"{self.stations} station{'s' * (self.stations > 1)}"
            raise InputError(f"in {self.occasion}, a company must have {allowed}, not {count}")


def check_rockets(designs: Sequence[Design], rockets: int) -> None:
    carried = sum(design.rockets for design in designs)
    if carried != rockets:
        hint = " Write a frame's rockets among its dice, as in 2Rd 1B 2Rd8." * (carried < rockets)
        raise InputError(f"a company must carry exactly {rockets} single-shot rockets, not {carried}.{hint}")


@functools.cache
def roster() -> dict[str, Design]:
    """The shipped designs, by name."""
    listed = Document.read(shipped("frame_zero", "frames.yaml")).data
    return {name: read_design(dice, name) for name, dice in listed.items()}


def find_design(text: str, name: str | None = None) -> Design:
    """Dice, or the name of a shipped design, which more dice may follow."""
    first, *rest = text.split(maxsplit=1) or [""]
    if not re.fullmatch(r"[^\W\d]{2,}", first):
        return read_design(text, name or "")
    for known, design in roster().items():
        if known.casefold() == first.casefold():
            extended = read_design(" ".join([design.dice, *rest]))
            return replace(extended, name=name or (known if extended.systems == design.systems else extended.name))
    raise InputError(f"unknown frame {first!r}. {choices_hint(first, roster())} Or give its dice, as in 2Rd 1B 1G 1Y.")
