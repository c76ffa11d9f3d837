"""Read a map from MegaMek's `.board` format."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from mechgym.core.battletech.files.grounds import EVERY_WAY, Ground
from mechgym.core.battletech.files.hex_reading import Reading, read_hex
from mechgym.core.battletech.files.refusals import Unplayed
from mechgym.core.battletech.files.terrain_names import Oddity
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.errors import InputError, counted, some_of
from mechgym.core.files import path_of, read_text
from mechgym.core.hexes import MAX_SIDE_LENGTH, label

MAX_LINES = 4 * MAX_SIDE_LENGTH**2

_HEX = re.compile(r'([-+]?[0-9]{1,6})(?:\s+"([^"]*)"(?:\s*"[^"]*")?)?\s*(?:(?:#|//).*)?')  # what follows the label
_SIZE_LINE = re.compile(r"size\s+([0-9]{1,6})\s+([0-9]{1,6})\s*(?:(?:#|//).*)?", re.IGNORECASE)
_FIRST_SIZE_LINE = re.compile(r"^[^\S\n]*(size\b.*)", re.IGNORECASE | re.MULTILINE)
_ROADS_STOP = re.compile(r"option\s+exit_roads_to_pavement\s+false", re.IGNORECASE)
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


@dataclass
class _Kind:
    """The hexes whose lines say the same. A board has few kinds, so each is only read once."""

    reading: Reading
    line: int  # of the first
    indices: list[int] = field(default_factory=list)


def load_board(path: str | os.PathLike[str], *, inert: bool = False) -> BoardMap:
    """A map of the BattleMech Manual's terrain, from a `.board` file.

    Other terrain is refused by name and hex. With `inert` it has no effect, and is listed in the board's `notes`.
    """
    return parse_board(read_text(path_of(path)), str(path), inert=inert)


def parse_board(text: str, title: str, *, inert: bool = False) -> BoardMap:
    """As in MegaMek, hexes are placed by the order of their lines, whatever their labels."""
    width, height = size_in(text, title)
    kinds, labels = _sort_hexes(text, title, width, height)
    if len(labels) != width * height:
        listed = len(labels)
        raise InputError(f"{title}: a {width} x {height} board has {width * height} hexes, but {listed} are listed")
    odd: defaultdict[Oddity, list[_Kind]] = defaultdict(list)
    grounds = [Ground()] * len(labels)
    for kind in kinds:
        for oddity in kind.reading.oddities:
            odd[oddity].append(kind)
        for index in kind.indices:
            grounds[index] = kind.reading.ground
    if not inert and (refused := {oddity: found for oddity, found in odd.items() if oddity.why}):
        raise _refusal(title, refused, width)
    notes = [f"`{oddity.name}` {oddity.instead} in {_places(found, width)}" for oddity, found in odd.items()]
    notes += _remarks(text, kinds, labels, width)
    return BoardMap(PurePath(title).stem, width, height, tuple(grounds), tuple(notes))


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
        raise InputError(f"{title}, line {number}: width and height must each be {bounds}, in {line[1].strip()!r:.40}")
    return int(numbers[1]), int(numbers[2])


def _sort_hexes(text: str, title: str, width: int, height: int) -> tuple[list[_Kind], list[str]]:
    """The kinds in the order in which they first appear, and every hex's label."""
    kinds: dict[str, _Kind] = {}
    labels: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        words = line.split(None, 2)
        is_hex = len(words) == 3 and words[0].lower() == "hex"
        if is_hex and words[2] not in kinds and (parts := _HEX.fullmatch(words[2])):
            try:
                kinds[words[2]] = _Kind(read_hex(int(parts[1]), parts[2] or ""), number)
            except InputError as error:
                raise error.within(f"{title}, line {number}: hex {label(len(labels), width)}") from None
        if is_hex and words[2] in kinds:
            kinds[words[2]].indices.append(len(labels))
            labels.append(words[1])
        elif not _is_remark(line.strip(), width, height):
            raise InputError(f'{title}, line {number}: expected `hex XXYY LEVEL "terrain" "theme"`, not {line!r:.60}')
    return list(kinds.values()), labels


def _is_remark(line: str, width: int, height: int) -> bool:
    if size := _SIZE_LINE.fullmatch(line):
        return (int(size[1]), int(size[2])) == (width, height)
    return not line or line.startswith(("#", "//")) or line.split(maxsplit=1)[0].lower() in _REMARKS


def _places(kinds: Sequence[_Kind], width: int) -> str:
    indices = sorted(index for kind in kinds for index in kind.indices)
    labels = ", ".join(label(index, width) for index in indices[:_HEXES_NAMED])
    return f"{counted(len(indices), 'hex')}: {labels}{', ...' * (len(indices) > _HEXES_NAMED)}"


def _refusal(title: str, odd: dict[Oddity, list[_Kind]], width: int) -> Unplayed:
    (first, (kind, *_)), *others = odd.items()
    fault = f"hex {label(kind.indices[0], width)}: the terrain `{first.name}` {first.why}"
    also = [f"`{oddity.name}` in hex {label(kinds[0].indices[0], width)}" for oddity, kinds in others]
    more = f" Also not played: {some_of(also, _HEXES_NAMED)}." * bool(others)
    message = f"{title}, line {kind.line}: {fault}{more} Add --inert, or set `inert`, to load the board all the same."
    return Unplayed(message, f"the terrain {first.name}")


def _remarks(text: str, kinds: Sequence[_Kind], labels: Sequence[str], width: int) -> Iterator[str]:
    if decoration := sorted({name for kind in kinds for name in kind.reading.decoration}):
        yield f"decoration is passed over: {', '.join(decoration)}"
    grounds = [kind.reading.ground for kind in kinds]
    may_meet = any(each.road == EVERY_WAY for each in grounds) and any(each.has(Surface.PAVED) for each in grounds)
    if may_meet and _ROADS_STOP.search(text):
        yield "`exit_roads_to_pavement` is passed over: a road that lists no exits leads onto any pavement beside it"
    if labels[:2] == ["0101", "0102"] and width > 1:
        yield "its hexes are labelled column by column, but are placed row by row, as MegaMek places them"
