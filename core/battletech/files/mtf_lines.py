"""Sort the lines of a `.mtf` file, and keep what is to be said about them."""

import functools
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from mechgym.core.battletech.files.refusals import Unplayed
from mechgym.core.battletech.terms import Location
from mechgym.core.errors import InputError

PLACES = tuple(location.name.replace("_", " ").lower() for location in Location)
QUAD_PLACES = (*PLACES[: Location.LEFT_ARM], "front left leg", "front right leg", "rear left leg", "rear right leg")
INITIALS = ("hd", "ct", "lt", "rt", "la", "ra", "ll", "rl")
THIRD_LEG = "center leg"

_HEADINGS = {
    place: location for places in (PLACES, QUAD_PLACES) for location, place in zip(Location, places, strict=True)
}
_SAME_KEYS = {"fll armor": "la armor", "frl armor": "ra armor", "rll armor": "ll armor", "rrl armor": "rl armor"}
_SINGLE_KEYS = {
    *("chassis", "clanname", "model", "config", "techbase", "mass", "engine", "structure", "myomer", "gyro", "cockpit"),
    *("ejection", "heat sinks", "heat sink kit", "walk mp", "jump mp", "armor"),
    *(f"{initials} armor" for initials in (*INITIALS, "rtc", "rtl", "rtr")),
}
_REPEATED_KEYS = ("quirk", "weaponquirk", "nocrit")
_FLUFF_KEYS = ("overview", "capabilities", "deployment", "history", "notes")
_LONGEST_LINE = 300  # only fluff is longer, and it is most of a file
_WHOLE_NUMBER = re.compile(r"([0-9]{1,6})(\.0+)?( ?[^0-9.,]+)?")


class Line(NamedTuple):
    number: int
    text: str


@dataclass
class Sheet:
    """A file's lines, sorted but not yet understood."""

    title: str
    values: dict[str, Line] = field(default_factory=dict)
    repeated: dict[str, list[Line]] = field(default_factory=lambda: {key: [] for key in _REPEATED_KEYS})
    bare_lines: list[str] = field(default_factory=list)  # old files open with the chassis and the model
    slots: dict[Location, list[Line]] = field(default_factory=dict)
    third_leg: list[Line] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    outside: list[Unplayed] = field(default_factory=list)  # refusals that `inert` waives

    def error(self, line: Line | None, fault: str) -> InputError:
        return InputError(f"{self.title}{f', line {line.number}' if line else ''}: {fault}")

    def unplayed(self, line: Line | None, fault: str, cause: str) -> Unplayed:
        return Unplayed(str(self.error(line, fault)), cause)

    def set_aside(self, line: Line, key: str, kind: str, outcome: str = "is played as standard") -> None:
        """Pass over a line that names something outside the Manual."""
        fault, cause = f"{key} {kind!r:.60} is outside the Manual", f"{key} outside the Manual: {kind:.60}"
        self.outside.append(self.unplayed(line, fault, cause))
        self.notes.append(f"{key}: {kind:.60} {outcome}")

    def number(self, key: str, lowest: int, highest: int) -> int:
        line = self.values.get(key)
        if line is None:
            raise self.error(None, f"the `{key}:` line is missing")
        digits = _WHOLE_NUMBER.fullmatch(line.text.rpartition(":")[2].strip())  # patchwork armour puts its kind first
        if not digits or not lowest <= int(digits[1]) <= highest:
            raise self.error(line, f"{key} must be a whole number from {lowest} to {highest}, not {line.text!r:.40}")
        return int(digits[1])


def sort_lines(text: str, title: str) -> Sheet:
    sheet, in_header, in_fluff = Sheet(title), True, False
    listing: list[Line] | None = None
    for number, raw in enumerate(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        line, entry = _parted(raw.lstrip()[:_LONGEST_LINE])
        if not line or line[0] == "#":
            continue
        if entry:
            key, value = entry
            is_known = key in _SINGLE_KEYS
            in_header = in_header and key == "version"
            # Fluff runs over several lines, and one of them may well open with `Armor:`.
            in_fluff = key in _FLUFF_KEYS or (in_fluff and (not is_known or key in sheet.values))
            listing = None if value else _open_listing(sheet, key, Line(number, line))
            if not (in_fluff and is_known):
                _note_value(sheet, key, Line(number, value))
        elif listing is not None:
            listing.append(Line(number, line))
        elif in_header:
            sheet.bare_lines.append(line)
    return sheet


@functools.lru_cache(maxsize=8192)
def _parted(raw: str) -> tuple[str, tuple[str, str] | None]:
    """The line with single spaces, and its key and value unless it has no colon but a slot's `:SIZE:`."""
    line = " ".join(raw.split())
    key, colon, value = line.partition(":")
    key, value = key.rstrip().lower().replace("centre", "center").replace("armour", "armor"), value.lstrip()
    is_entry = colon and not value[:6].lower().replace(" ", "").startswith("size:")
    return line, (_SAME_KEYS.get(key, key), value) if is_entry else None


def _open_listing(sheet: Sheet, key: str, line: Line) -> list[Line] | None:
    if key not in _HEADINGS:
        return sheet.third_leg if key == THIRD_LEG else None
    if _HEADINGS[key] in sheet.slots:
        raise sheet.error(line, f"the {key} is listed twice")
    return sheet.slots.setdefault(_HEADINGS[key], [])


def _note_value(sheet: Sheet, key: str, line: Line) -> None:
    if key in _REPEATED_KEYS and line.text:
        sheet.repeated[key].append(line)
    elif key in _SINGLE_KEYS and line.text:
        earlier = sheet.values.setdefault(key, line)
        if earlier.text.casefold() != line.text.casefold():
            raise sheet.error(line, f"`{key}:` was already given on line {earlier.number}, as {earlier.text!r:.40}")
