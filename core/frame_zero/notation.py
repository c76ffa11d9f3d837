"""A frame's design, read and written in the book's die notation, such as `2Rd 1B 1G 1Y`."""

import re
from collections import Counter
from dataclasses import dataclass

from mechgym.core.errors import InputError
from mechgym.core.frame_zero.terms import (
    MOST_OF_A_TYPE,
    MOST_ROCKETS,
    MOST_SYSTEMS,
    SPLIT_WEAPONS_AT,
    WEAPON_AT,
    WHITE_DICE,
    Range,
    System,
)

_RANGES = {"h": Range.HAND_TO_HAND, "d": Range.DIRECT, "a": Range.ARTILLERY}
_COLORS = {"b": System.DEFENSE, "g": System.MOVEMENT, "y": System.COMMS, "e": System.ENVIRONMENT}
_RANGE_LETTERS = {range_: letter for letter, range_ in _RANGES.items()}
_TYPE_NAMES = {
    System.DEFENSE: "defensive",
    System.MOVEMENT: "movement",
    System.COMMS: "comms",
    System.HAND_WEAPON: "hand-to-hand weapon",
    System.DIRECT_WEAPON: "direct fire weapon",
    System.ARTILLERY_WEAPON: "artillery weapon",
    System.ENVIRONMENT: "environmental",
}
_EXAMPLES = "Write dice such as 2Rh, 2Rd & d8, 2Ra, 1B, 1G, 1Y, 1E, or 1Rd8 for a rocket"


def ranges_of(system: System) -> list[Range]:
    return [range_ for range_ in Range if system is WEAPON_AT[range_] or system in SPLIT_WEAPONS_AT[range_]]


def system_name(system: System) -> str:
    return f"{_TYPE_NAMES[system]} system" if system in _TYPE_NAMES else f"split-range weapon ({symbol_of(system)})"


def symbol_of(system: System) -> str:
    """The dice that one such system gives, if it is the first."""
    ranges = ranges_of(system)
    if ranges:
        return " & ".join(f"{2 // len(ranges)}R{_RANGE_LETTERS[range_]}" for range_ in ranges)
    return "1" + next(letter.upper() for letter, colored in _COLORS.items() if colored is system)


def write_dice(systems: tuple[System, ...], rockets: int = 0, whites: int = WHITE_DICE) -> str:
    """Weapons first, as the book has them."""
    counts, words = Counter(systems), []
    for system in sorted(counts, key=lambda system: (not ranges_of(system), system)):
        symbol, count = symbol_of(system), counts[system]
        if system in WEAPON_AT:
            words.append(symbol + " & d8" * (count - 1))
        else:
            words += [symbol] * count if ranges_of(system) else [f"{count}{symbol[1:]}"]
    return " ".join([*(words or [f"{whites}W"]), *[f"{rockets}Rd8"] * (rockets > 0)])


@dataclass(frozen=True)
class Design:
    name: str
    systems: tuple[System, ...]
    rockets: int = 0

    @property
    def dice(self) -> str:
        return write_dice(self.systems, self.rockets)

    @property
    def has_split_weapons(self) -> bool:
        return any(len(ranges_of(system)) > 1 for system in self.systems)


class _Reader:
    def __init__(self) -> None:
        self.systems: list[System] = []
        self.rockets, self.sprints = 0, False
        self.last_range: Range | None = None
        self.half: Range | None = None  # a single red die that awaits the other half of its split weapon

    def read(self, word: str) -> None:
        folded = word.lower()
        if found := re.fullmatch(r"([1-9])([bgye])", folded):
            self.systems += [_COLORS[found[2]]] * int(found[1])
        elif found := re.fullmatch(r"([1-3])r([hda])", folded):
            self._add_red_dice(int(found[1]), _RANGES[found[2]])
        elif found := re.fullmatch(r"([1-9])rd8", folded):
            self.rockets += int(found[1])
        elif found := re.fullmatch(r"r?d8|d8r([hda])", folded):
            self._add_second_weapon(word, _RANGES[found[1]] if found[1] else self.last_range)
        elif folded in ("gd8", "d8g"):
            self.sprints = True
        elif re.fullmatch(r"[0-9]+w", folded):
            if folded != f"{WHITE_DICE}w":
                raise InputError(f"every frame has {WHITE_DICE} white dice, not {word}")
        else:
            raise InputError(f"{word!r} is not in the die notation. {_EXAMPLES}")

    def _add_red_dice(self, count: int, range_: Range) -> None:
        self.systems += [WEAPON_AT[range_]] * (count // 2)
        self.last_range = range_
        if count % 2 and self.half is None:
            self.half = range_
        elif count % 2:
            if self.half is range_:
                raise InputError("a split-range weapon has its two dice at different ranges, as in 1Rd & 1Rh")
            self.systems += [system for system in System if set(ranges_of(system)) == {self.half, range_}]
            self.half = None

    def _add_second_weapon(self, word: str, range_: Range | None) -> None:
        if range_ is None or WEAPON_AT[range_] not in self.systems:
            raise InputError(f"{word} is a second weapon's die, and must follow the first's, as in 2Rd & d8")
        self.systems.append(WEAPON_AT[range_])


def read_design(text: str, name: str = "") -> Design:
    """Refused, with the rule that it breaks, if no frame may be built so."""
    reader = _Reader()
    words = re.findall(r"[^\s,&()]+", text)
    for word in words:
        reader.read(word)
    if not words:
        raise InputError(f"a frame needs dice: one with no systems is {WHITE_DICE}W")
    if reader.half is not None:
        raise InputError("a weapon gives 2 red dice at one range, or if it is split, 1 at each of two")
    systems = tuple(sorted(reader.systems))
    _check_limits(systems, reader.rockets)
    if reader.sprints and any(set(ranges_of(system)) - {Range.HAND_TO_HAND} for system in systems):
        raise InputError("only a frame with no direct fire or artillery weapon gets the green d8")
    return Design(name or write_dice(systems), systems, reader.rockets)


def _check_limits(systems: tuple[System, ...], rockets: int) -> None:
    if len(systems) > MOST_SYSTEMS:
        raise InputError(f"a frame carries at most {MOST_SYSTEMS} systems, not {len(systems)}")
    shares: Counter[System] = Counter()  # in halves
    for system in systems:
        ranges = ranges_of(system)
        for kind in [WEAPON_AT[range_] for range_ in ranges] or [system]:
            shares[kind] += 1 if len(ranges) > 1 else 2
    for kind, halves in shares.items():
        if halves > 2 * MOST_OF_A_TYPE:
            most = f"{MOST_OF_A_TYPE} {_TYPE_NAMES[kind]} systems"
            raise InputError(f"a frame carries at most {most}, not {halves / 2:g}")
    if rockets > MOST_ROCKETS:
        raise InputError(f"a frame carries at most {MOST_ROCKETS} single-shot rockets, not {rockets}")
