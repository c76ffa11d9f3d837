"""The names of units and boards: how they are compared, and how a unit is told without reading its whole file."""

import functools
import itertools
import re
import unicodedata
from typing import NamedTuple

_NAME_LINE = re.compile(r"^[^\S\n]*(chassis|clanname|model)[^\S\n]*:[^\S\n]*(\S.*)", re.IGNORECASE | re.MULTILINE)
_BARE_LINE = re.compile(r"^[^\S\n]*(?!#|version[^\S\n]*:)(\S.*)", re.IGNORECASE | re.MULTILINE)
_MASS_LINE = re.compile(r"^mass:([0-9]{1,6})$", re.IGNORECASE | re.MULTILINE)
_TWO_NAMES = re.compile(r"([^()]+)\(([^()]+)\)(.*)")
_BLOCK = re.compile(r"<(unittype|name|model)>([^<]*)<", re.IGNORECASE)
_LONGEST_NAME = 200


def plain(text: str) -> str:
    """Without letter case, accents or extra spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join(
        (letters if letters.isascii() else "".join(itertools.filterfalse(unicodedata.combining, letters))).split()
    )


@functools.lru_cache(maxsize=2**16)
def key_of(name: str) -> str:
    """Without punctuation either, in which files of different years disagree."""
    return " ".join(re.findall(r"[^\W_]+|\+", plain(name)))


class Name(NamedTuple):
    """A Clan 'Mech's chassis has both its names, as in "Puma (Adder)". A board has no model."""

    chassis: str
    model: str = ""

    def __str__(self) -> str:
        return f"{self.chassis} {self.model}".strip()

    @property
    def is_base_model(self) -> bool:
        return key_of(self.model) in ("", "standard")

    @property
    def chassis_names(self) -> list[str]:
        both = _TWO_NAMES.fullmatch(self.chassis)
        if both is None or both[3]:
            return [self.chassis]
        first, second = both[1].strip(), both[2].strip()
        return [self.chassis, first, second, f"{second} ({first})"]

    @property
    def other_spellings(self) -> list[str]:
        """Those that name this model alone."""
        models = [self.model, "Standard"] if self.is_base_model else [self.model]
        orders = ((f"{name} {model}", f"{model} {name}") for name in self.chassis_names for model in models if model)
        return [spelling for order in orders for spelling in order]

    @property
    def short_forms(self) -> list[str]:
        """Those that other models may share."""
        return [*self.chassis_names, self.model]


def shorter_names(text: str) -> list[str]:
    """What "Puma (Adder) A" may be called in a file that gives one of its names, or "Rhino (Standard)" in a new one."""
    both = _TWO_NAMES.fullmatch(text)
    singles = [f"{both[1]} {both[3]}", f"{both[2]} {both[3]}"] if both and both[3].strip() else []
    return [*singles, key_of(text).removesuffix(" standard")]


def _tidy(text: str) -> str:
    return " ".join(text[:_LONGEST_NAME].split())


def name_in_mtf(text: str) -> Name:
    """Old files open with the chassis and the model on bare lines, and new ones have keys."""
    values: dict[str, str] = {}
    for line in _NAME_LINE.finditer(text):
        values.setdefault(line[1].lower(), _tidy(line[2]))
    if "chassis" not in values:
        lines = (_tidy(line[1]) for line in itertools.islice(_BARE_LINE.finditer(text), 2))
        return Name(*[*itertools.takewhile(lambda line: ":" not in line, lines), "", ""][:2])
    clan = values.get("clanname", "")
    chassis = f"{values['chassis']} ({clan})" if clan and f"({clan})" not in values["chassis"] else values["chassis"]
    return Name(chassis, values.get("model", ""))


def tons_in_mtf(text: str) -> int | None:
    """If its one `mass:` line is plain."""
    masses = _MASS_LINE.findall(text)
    return int(masses[0]) if len(masses) == 1 else None


def unit_in_blk(text: str) -> tuple[Name, str]:
    """The name and the type of a unit in MegaMek's format for everything but 'Mechs."""
    values: dict[str, str] = {}
    for block in _BLOCK.finditer(text):
        values.setdefault(block[1].lower(), _tidy(block[2]))
    return Name(values.get("name", ""), values.get("model", "")), values.get("unittype") or "unknown"
