"""Read a map from MegaMek's `.board` format."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

from mechgym.core.battletech.refusals import Unplayed
from mechgym.core.battletech.terrain_names import Ground, Oddity, Reading, read_hex
from mechgym.core.errors import InputError, counted, some_of
from mechgym.core.files import path_of, read_text
from mechgym.core.hexes import MAX_SIDE_LENGTH, label

MAX_LINES = 4 * MAX_SIDE_LENGTH**2

_HEX_LINE = re.compile(
    r'hex\s+(\S+)\s+([-+]?[0-9]{1,6})(?:\s+"([^"]*)"(?:\s*"[^"]*")?)?\s*(?:(?:#|//).*)?', re.IGNORECASE
)
_SIZE_LINE = re.compile(r"size\s+([0-9]{1,6})\s+([0-9]{1,6})\s*(?:(?:#|//).*)?", re.IGNORECASE)
_FIRST_SIZE_LINE = re.compile(r"^[^\S\n]*(size\b.*)", re.IGNORECASE | re.MULTILINE)
_REMARKS = ("tag", "option", "description", "note", "background", "end")
_HEXES_NAMED = 5


@dataclass(frozen=True)
class BoardMap:
    """`hexes` runs row by row from the top left. `notes` lists whatever of its file is not played."""

    name: str
    width: int
    height: int
    hexes: tuple[Ground, ...]
    notes: tuple[str, ...] = field(default=(), compare=False)

    def __hash__(self) -> int:
        return hash((self.name, self.width, self.height))  # quick, since every query looks its board up

    def __repr__(self) -> str:
        return f"<BoardMap {self.name}, {self.width} x {self.height}>"


class _Hex(NamedTuple):
    line: int
    label: str
    reading: Reading


def load_board(path: str | os.PathLike[str], *, inert: bool = False) -> BoardMap:
    """A map of levels, woods, water, rough and rubble, from a `.board` file.

    Other terrain is refused by name and hex. With `inert` it has no effect, and is listed in the board's `notes`.
    """
    return parse_board(read_text(path_of(path)), str(path), inert=inert)


def parse_board(text: str, title: str, *, inert: bool = False) -> BoardMap:
    """As in MegaMek, hexes are placed by the order of their lines, whatever their labels."""
    width, height = size_in(text, title)
    hexes = list(_hexes(text, title, width, height))
    if len(hexes) != width * height:
        raise InputError(f"{title}: a {width} x {height} board has {width * height} hexes, but {len(hexes)} are listed")
    odd: defaultdict[Oddity, list[int]] = defaultdict(list)
    for index, hex in enumerate(hexes):
        for oddity in hex.reading.oddities:
            odd[oddity].append(index)
    if odd and not inert:
        raise _refusal(title, hexes, odd, width)
    notes = [f"`{oddity.name}` {oddity.instead} in {_places(indices, width)}" for oddity, indices in odd.items()]
    grounds = tuple(hex.reading.ground for hex in hexes)
    return BoardMap(PurePath(title).stem, width, height, grounds, (*notes, *_passed_over(hexes, width)))


def size_in(text: str, title: str) -> tuple[int, int]:
    """Width and height, without reading the hexes."""
    if text.count("\n") > MAX_LINES:
        raise InputError(f"{title}: longer than the limit of {MAX_LINES:,} lines")
    line = _FIRST_SIZE_LINE.search(text)
    if line is None:
        raise InputError(f"{title}: not a .board file: it has no `size WIDTH HEIGHT` line")
    numbers = _SIZE_LINE.fullmatch(line[1])
    if not numbers or not all(1 <= int(number) <= MAX_SIDE_LENGTH for number in numbers.groups()):
        number, bounds = text.count("\n", 0, line.start()) + 1, f"from 1 to {MAX_SIDE_LENGTH}"
        raise InputError(f"{title}, line {number}: width and height must each be {bounds}, in {line[1]!r:.40}")
    return int(numbers[1]), int(numbers[2])


def _hexes(text: str, title: str, width: int, height: int) -> Iterator[_Hex]:
    count = 0
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if parts := _HEX_LINE.fullmatch(line):
            try:
                yield _Hex(number, parts[1], read_hex(int(parts[2]), parts[3] or ""))
            except InputError as error:
                raise InputError(f"{title}, line {number}: hex {label(count, width)}: {error}") from None
            count += 1
        elif not _is_remark(line, width, height):
            raise InputError(f'{title}, line {number}: expected `hex XXYY LEVEL "terrain" "theme"`, not {line!r:.60}')


def _is_remark(line: str, width: int, height: int) -> bool:
    if size := _SIZE_LINE.fullmatch(line):
        return (int(size[1]), int(size[2])) == (width, height)
    return not line or line.startswith(("#", "//")) or line.split(maxsplit=1)[0].lower() in _REMARKS


def _places(indices: Sequence[int], width: int) -> str:
    labels = ", ".join(label(index, width) for index in indices[:_HEXES_NAMED])
    return f"{counted(len(indices), 'hex')}: {labels}{', ...' * (len(indices) > _HEXES_NAMED)}"


def _refusal(title: str, hexes: Sequence[_Hex], odd: dict[Oddity, list[int]], width: int) -> Unplayed:
    (first, (index, *_)), *others = odd.items()
    place = f"{title}, line {hexes[index].line}: hex {label(index, width)}"
    why = first.why if first.why.endswith((".", "?")) else f"{first.why}."
    also = some_of([f"`{oddity.name}` (hex {label(indices[0], width)})" for oddity, indices in others], _HEXES_NAMED)
    message = f"{place}: the terrain `{first.name}` is not played: {why}{f' Nor is {also}.' * bool(others)}"
    return Unplayed(f"{message} With `inert`, the board loads without what is not played", f"terrain `{first.name}`")


def _passed_over(hexes: Sequence[_Hex], width: int) -> Iterator[str]:
    if decoration := sorted({kind for hex in hexes for kind in hex.reading.decoration}):
        yield f"decoration is passed over: {', '.join(decoration)}"
    labels = [hex.label for hex in hexes]
    if labels == sorted(labels) and 1 < width < len(hexes) and labels[1] == "0102":
        yield "its hexes are labelled column by column, but are placed row by row, as MegaMek places them"
