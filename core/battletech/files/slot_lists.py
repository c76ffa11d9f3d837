"""Read the critical slots of a `.mtf` file, and gather them into pieces of equipment."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mechgym.core.battletech.designs.hardware import Tech, Trait
from mechgym.core.battletech.files.item_words import squashed
from mechgym.core.battletech.files.mtf_lines import PLACES, QUAD_PLACES, Line, Sheet
from mechgym.core.battletech.files.refusals import Unplayed
from mechgym.core.battletech.files.spellings import PART_NAMES, Filling, filling_named, inert_filling, without_suffixes
from mechgym.core.battletech.terms import ARMS, INWARD, LEGS, SLOT_COUNT, Location, Part
from mechgym.core.errors import InputError

_ARM = (Part.SHOULDER, Part.UPPER_ARM)
_LEG = (Part.HIP, Part.UPPER_LEG, Part.LOWER_LEG, Part.FOOT)
_ONLY_IN_ARMS = frozenset({*_ARM, Part.LOWER_ARM, Part.HAND, Part.MELEE})
_ONLY_IN_LEGS = frozenset({*_LEG, Part.TALONS, Part.JUMP_BOOSTER})
_SYSTEMS = frozenset({Part.ENGINE, Part.GYRO, Part.COCKPIT, Part.SENSORS, Part.LIFE_SUPPORT})
_FEWEST_SPLIT_SLOTS = 8
_OUTSIDE_IN = (*ARMS, *LEGS, Location.LEFT_TORSO, Location.RIGHT_TORSO, Location.CENTER_TORSO, Location.HEAD)


class Held(NamedTuple):
    """One slot of the lists."""

    location: Location
    slot: int
    line: Line
    filling: Filling


class Piece:
    """One item, and the slots that it fills. Those of a split weapon run from the outer location inward."""

    def __init__(self, held: list[Held]) -> None:
        self.held, self.filling, self.location = held, held[0].filling, held[-1].location
        self.slot = (
            held[0].slot if len(held) == 1 else min(each.slot for each in held if each.location is self.location)
        )


class SlotLists:
    def __init__(self, sheet: Sheet, tech: Tech, is_quad: bool) -> None:
        self.sheet, self._tech, self._is_quad = sheet, tech, is_quad
        self.places = QUAD_PLACES if is_quad else PLACES
        self.held = [self._read(location) for location in Location]

    def __iter__(self) -> Iterator[Held]:
        return itertools.chain.from_iterable(self.held)

    def error(self, held: Held, fault: str) -> InputError:
        return self.sheet.error(held.line, f"{self._place(held)}: {fault}")

    def refill(self, held: Held, filling: Filling) -> Held:
        self.held[held.location][held.slot] = refilled = held._replace(filling=filling)
        return refilled

    def make_inert(self, held: Held, why: str) -> None:
        self.refill(held, replace(inert_filling(held.line.text), note=why))

    def notes(self) -> Iterator[str]:
        """One for each item in each location that is not played as it is written."""
        noted: dict[tuple[Location, str, str], list[str]] = {}
        for location, slot, line, filling in self:
            if note := filling.note or filling.turret * "is played without its turret":
                noted.setdefault((location, without_suffixes(line.text), note), []).append(str(slot + 1))
        for (location, name, note), slots in noted.items():
            yield f"{self.places[location]}, slot{'s' * (len(slots) > 1)} {', '.join(slots)}: {name:.60} {note}"

    def pieces(self) -> list[Piece]:
        """Everything that can be hit, by location and slot."""
        pieces: list[Piece] = []
        unfinished: list[Piece] = []
        for location in _OUTSIDE_IN:
            for alike in self._alike_in(location):
                pieces += self._finish_split(unfinished, alike) if unfinished else ()
                size = alike[0].filling.slots or len(alike) if alike else 1
                for start in range(0, len(alike), size):
                    piece = Piece(alike[start : start + size])
                    (pieces if len(piece.held) == size else unfinished).append(piece)
        for piece in unfinished:
            name = without_suffixes(piece.held[0].line.text)
            raise self.error(piece.held[0], f"{name:.60} fills {len(piece.held)} of its {piece.filling.slots} slots")
        return sorted(pieces, key=lambda piece: (piece.location, piece.slot))

    def _alike_in(self, location: Location) -> Iterator[list[Held]]:
        """The slots of each kind of item. Those marked as split come last, to be what is left over."""
        kinds: dict[object, list[Held]] = {}
        for held in self.held[location]:
            if held.filling.part is not Part.EMPTY:
                kinds.setdefault(_kind(held.filling), []).append(held)
        return (sorted(alike, key=lambda held: held.filling.split) for alike in kinds.values())

    def _finish_split(self, unfinished: list[Piece], alike: list[Held]) -> list[Piece]:
        """Weapons begun further out take the slots that they lack from `alike`."""
        finished = []
        for piece in [piece for piece in unfinished if _can_split(piece.filling)]:
            lacking = (piece.filling.slots or 0) - len(piece.held)
            is_beside = len(alike) >= lacking and INWARD[piece.location] == alike[0].location
            if is_beside and _kind(piece.filling) == _kind(alike[0].filling):
                taken = sorted(alike, key=lambda held: not held.filling.split)[:lacking]
                alike[:] = [held for held in alike if held not in taken]
                unfinished.remove(piece)
                finished.append(Piece(piece.held + taken))
        return finished

    def _place(self, held: Held) -> str:
        return f"{self.places[held.location]}, slot {held.slot + 1}"

    def _read(self, location: Location) -> list[Held]:
        place, lines = self.places[location], self.sheet.slots.get(location)
        is_leg = location in LEGS or (self._is_quad and location in ARMS)
        size = SLOT_COUNT[Location.LEFT_LEG if is_leg else location]
        if lines is None:
            raise self.sheet.error(None, f"the critical slots of the {place} are missing")
        if len(lines) < size:
            raise self.sheet.error(lines[-1] if lines else None, f"the {place} lists {len(lines)} of its {size} slots")
        for line in lines[size:]:
            if not is_empty(line):
                raise self.sheet.error(line, f"the {place} has only {size} slots")
        held = [self._understood(location, slot, line) for slot, line in enumerate(lines[:size])]
        self._check_limb(held, is_leg, is_arm=location in ARMS and not is_leg)
        return held

    def _understood(self, location: Location, slot: int, line: Line) -> Held:
        try:
            held = Held(location, slot, line, filling_named(line.text, self._tech))
        except Unplayed as refusal:
            held = Held(location, slot, line, replace(inert_filling(line.text), note="is inert"))
            self.sheet.outside.append(self.sheet.unplayed(line, f"{self._place(held)}: {refusal}", refusal.cause))
        if ammunition := held.filling.ammunition:
            if held.filling.armored:
                raise self.error(held, "a bin cannot be armored")
            if Trait.ONE_SHOT in ammunition.weapon.traits:
                raise self.error(held, "a one-shot weapon cannot have a bin")
        return held

    def _check_limb(self, held: list[Held], is_leg: bool, is_arm: bool) -> None:
        place, parts = self.places[held[0].location], [each.filling.part for each in held]
        barred = _ONLY_IN_ARMS | _SYSTEMS if is_leg else _ONLY_IN_LEGS | (_SYSTEMS if is_arm else _ONLY_IN_ARMS)
        for each in held:
            if each.filling.part in barred:
                raise self.error(each, f"{each.line.text} does not belong in the {place}")
        for part in _LEG if is_leg else (*_ARM, Part.LOWER_ARM, Part.HAND) if is_arm else ():
            if (count := parts.count(part)) > 1 or (count == 0 and part not in (Part.LOWER_ARM, Part.HAND)):
                raise self.sheet.error(held[0].line, f"the {place} has {count} {PART_NAMES[part]} slots, and needs 1")


def is_empty(line: Line) -> bool:
    return line.text == "-Empty-" or squashed(line.text) == "empty"


def _kind(filling: Filling) -> object:
    item = filling.weapon or filling.gear or filling
    return filling.part, item.name, filling.tech, filling.rear and filling.part is Part.WEAPON


def _can_split(filling: Filling) -> bool:
    return filling.part is Part.WEAPON and (filling.split or (filling.slots or 0) >= _FEWEST_SPLIT_SLOTS)
