"""Read a map from MegaMek's `.board` format."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from mechgym.core.errors import InputError, choices_hint
from mechgym.core.files import path_of, read_text
from mechgym.core.hexes import MAX_SIDE_LENGTH, label

_MOST_LEVELS = 50
_HEX_LINE = re.compile(r'hex\s+\S+\s+(-?[0-9]{1,6})(?:\s+"([^"]*)"(?:\s+"[^"]*")?)?\s*(?:#.*)?', re.IGNORECASE)
_FEATURE = re.compile(r"(\w+)\s*:\s*(-?[0-9]{1,6})(?:\s*:\s*-?[0-9]+)?")
_REMARKS = ("tag", "option", "description", "note", "background", "end")
_DECORATION = ("fluff", "road_fluff", "ground_fluff", "water_fluff", "arms", "legs")
_TERRAINS = ("woods", "water", "rough", "rubble")
_PLAYED_LEVELS = {
    "woods": range(1, 3),
    "water": range(_MOST_LEVELS + 1),
    "rough": range(1, 2),
    "rubble": range(1, 5),  # the level says what kind of building it was
    "foliage_elev": range(2, 3),  # the Manual's woods are all two levels high
}


@dataclass(frozen=True)
class Ground:
    level: int = 0
    depth: int = 0
    woods: int = 0
    rough: bool = False
    rubble: bool = False


@dataclass(frozen=True)
class BoardMap:
    """`hexes` runs row by row from the top left."""

    name: str
    width: int
    height: int
    hexes: tuple[Ground, ...]

    def __hash__(self) -> int:
        return hash((self.name, self.width, self.height))  # quick, since every query looks its board up

    def __repr__(self) -> str:
        return f"<BoardMap {self.name}, {self.width} x {self.height}>"


def load_board(path: str | os.PathLike[str]) -> BoardMap:
    """A map of levels, woods, water, rough and rubble, from a `.board` file. Other terrain is refused."""
    return parse_board(read_text(path_of(path)), str(path))


def parse_board(text: str, title: str) -> BoardMap:
    """As in MegaMek, hexes are placed by the order of their lines, whatever their labels."""
    size: tuple[int, int] | None = None
    hexes: list[Ground] = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip()
        word = line.split(maxsplit=1)[0].lower() if line else "#"
        try:
            if word == "size" and size is None:
                size = _size(line)
            elif word == "hex" and size is not None:
                hexes.append(_ground(line, label(len(hexes), size[0])))
            elif not word.startswith("#") and word not in _REMARKS:
                expected = "a `hex` line" if size else "`size WIDTH HEIGHT`"
                raise InputError(f"expected {expected}, not {line!r:.40}")
        except InputError as error:
            raise InputError(f"{title}, line {number}: {error}") from None
    if size is None:
        raise InputError(f"{title}: not a .board file: it has no `size` line")
    width, height = size
    if len(hexes) != width * height:
        raise InputError(f"{title}: a {width} x {height} board has {width * height} hexes, but {len(hexes)} are listed")
    return BoardMap(Path(title).stem, width, height, tuple(hexes))


def _size(line: str) -> tuple[int, int]:
    numbers = re.fullmatch(r"\S+\s+([0-9]{1,6})\s+([0-9]{1,6})\s*(?:#.*)?", line)
    if not numbers or not all(1 <= int(number) <= MAX_SIDE_LENGTH for number in numbers.groups()):
        raise InputError(f"width and height must each be from 1 to {MAX_SIDE_LENGTH}, in {line!r:.40}")
    return int(numbers[1]), int(numbers[2])


def _ground(line: str, place: str) -> Ground:
    parts = _HEX_LINE.fullmatch(line)
    if not parts:
        raise InputError(f'expected `hex XXYY LEVEL "terrain" "theme"`, not {line!r:.60}')
    if abs(int(parts[1])) > _MOST_LEVELS:
        raise InputError(f"hex {place}: its level must be from {-_MOST_LEVELS} to {_MOST_LEVELS}, not {parts[1]}")
    ground, levels = Ground(int(parts[1])), dict[str, int]()
    for text in filter(None, map(str.strip, (parts[2] or "").lower().split(";"))):
        feature = _FEATURE.fullmatch(text)
        if not feature:
            raise InputError(f"hex {place}: expected terrain as `type:level`, not {text!r:.40}")
        kind, level = feature[1], int(feature[2])
        if kind not in _DECORATION:
            ground = _with_feature(ground, kind, level, place)
            if levels.setdefault(kind, level) != level:
                raise InputError(f"hex {place}: {kind} is given twice, as {levels[kind]} and as {level}")
    return ground


def _with_feature(ground: Ground, kind: str, level: int, place: str) -> Ground:
    if kind not in _PLAYED_LEVELS:
        raise InputError(f"hex {place}: the terrain {kind!r} is not played. {choices_hint(kind, _TERRAINS)}")
    if level not in _PLAYED_LEVELS[kind]:
        raise InputError(f"hex {place}: the terrain `{kind}:{level}` is not played at that level")
    match kind:
        case "woods":
            return replace(ground, woods=level)
        case "water":
            return replace(ground, depth=level)
        case "rough":
            return replace(ground, rough=True)
        case "rubble":
            return replace(ground, rubble=True)
    return ground
