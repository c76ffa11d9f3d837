"""Read a 'Mech from MegaMek's `.mtf` format, old or new. The slot lists say what it carries."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mechgym.core.battletech.design import STRUCTURE, Load, MechDesign, Mount
from mechgym.core.battletech.equipment import PART_NAMES, Filling, filling_named
from mechgym.core.battletech.terms import ARMS, LEGS, SLOT_COUNT, Location, Part
from mechgym.core.errors import InputError
from mechgym.core.files import path_of, read_text

MAX_MP = 20

_HEADINGS = {location.name.replace("_", " ").lower(): location for location in Location}
_ARMOR_KEYS = ("hd", "ct", "lt", "rt", "la", "ra", "ll", "rl")
_REAR_ARMOR_KEYS = {Location.CENTER_TORSO: "rtc", Location.LEFT_TORSO: "rtl", Location.RIGHT_TORSO: "rtr"}
_MOST_ARMOR = 99
_MOST_HEAT_SINKS = 99

_TECH_BASE = re.compile(r"\(+ ?(is|inner sphere|clan|is/clan|unknown technology base) ?\)+", re.IGNORECASE)
# What each line that describes the build must say, once any tech base in brackets is dropped.
_STANDARD_BUILD = {
    "config": r"biped( omnime[ck]h?)?",
    "techbase": r"inner sphere|is",
    "engine": r"(\d+ )?(fusion|standard)( engine)?",
    "structure": r"(is )?standard( structure)?",
    "armor": r"(is )?standard( armor)?",
    "myomer": r"standard",
    "gyro": r"standard( gyro)?",
    "cockpit": r"standard( cockpit)?",
    "heat sinks": r"\d+( (is )?single)?",
}
_READ_KEYS = {
    *_STANDARD_BUILD,
    *("chassis", "model", "mass", "walk mp", "jump mp"),
    *(f"{key} armor" for key in (*_ARMOR_KEYS, *_REAR_ARMOR_KEYS.values())),
}
_REQUIRED_PARTS = {
    Location.HEAD: {Part.COCKPIT: 1, Part.SENSORS: 2, Part.LIFE_SUPPORT: 2},
    Location.CENTER_TORSO: {Part.ENGINE: 6, Part.GYRO: 4},
    **{arm: {Part.SHOULDER: 1, Part.UPPER_ARM: 1} for arm in ARMS},
    **{leg: {Part.HIP: 1, Part.UPPER_LEG: 1, Part.LOWER_LEG: 1, Part.FOOT: 1} for leg in LEGS},
}
_ARM_PARTS = (Part.LOWER_ARM, Part.HAND, Part.HATCHET)
_FREE_PARTS = (Part.EMPTY, Part.HEAT_SINK, Part.JUMP_JET, Part.WEAPON, Part.AMMUNITION)


@dataclass(frozen=True)
class _Line:
    number: int
    text: str


@dataclass
class _Sheet:
    """A file's lines, sorted but not yet understood."""

    title: str
    values: dict[str, _Line] = field(default_factory=dict)
    bare_lines: list[str] = field(default_factory=list)  # old files open with the chassis and the model
    slots: dict[Location, list[_Line]] = field(default_factory=dict)

    def error(self, line: _Line | None, cause: str) -> InputError:
        return InputError(f"{self.title}{f', line {line.number}' if line else ''}: {cause}")

    def number(self, key: str, lowest: int, highest: int) -> int:
        line = self.values.get(key)
        if line is None:
            raise self.error(None, f"the `{key}:` line is missing")
        digits = re.fullmatch(r"([0-9]{1,6})(\.0+)?( [^0-9]+)?", line.text)
        if not digits or not lowest <= int(digits[1]) <= highest:
            raise self.error(line, f"{key} must be a whole number from {lowest} to {highest}, not {line.text!r:.40}")
        return int(digits[1])


def load_mech(path: str | os.PathLike[str]) -> MechDesign:
    """A biped with introductory equipment, from a `.mtf` file. Anything else is refused by name."""
    return parse_mech(read_text(path_of(path)), str(path))


def parse_mech(text: str, title: str) -> MechDesign:
    sheet = _sort_lines(text, title)
    if not sheet.slots and "mass" not in sheet.values:
        raise sheet.error(None, "not a .mtf unit file: it has no `mass:` line and no critical slots")
    _check_build(sheet)
    tons = sheet.number("mass", min(STRUCTURE), max(STRUCTURE))
    if tons not in STRUCTURE:
        raise sheet.error(sheet.values["mass"], f"mass must be a multiple of 5 tons, not {tons}")
    fillings = {location: list(_fillings(sheet, location)) for location in Location}
    slots, mounts, loads = _equip(sheet, fillings)
    design = MechDesign(
        name=_name(sheet),
        tons=tons,
        walk_mp=sheet.number("walk mp", 0, MAX_MP),
        heat_sinks=sheet.number("heat sinks", 0, _MOST_HEAT_SINKS),
        armor=tuple(sheet.number(f"{key} armor", 0, _MOST_ARMOR) for key in _ARMOR_KEYS),
        rear_armor=tuple(
            sheet.number(f"{key} armor", 0, _MOST_ARMOR) if (key := _REAR_ARMOR_KEYS.get(location)) else 0
            for location in Location
        ),
        slots=slots,
        mounts=mounts,
        loads=loads,
    )
    _check_counts(sheet, design)
    return design


def _sort_lines(text: str, title: str) -> _Sheet:
    sheet, listing, in_header = _Sheet(title), None, True
    for number, raw in enumerate(text.split("\n"), 1):
        line = " ".join(raw.split())
        if not line or line.startswith("#"):
            continue
        key, colon, value = (part.strip() for part in line.partition(":"))
        key = key.lower().replace("centre", "center")
        if colon and not value and key in _HEADINGS:
            if _HEADINGS[key] in sheet.slots:
                raise sheet.error(_Line(number, line), f"the {key} is listed twice")
            listing = sheet.slots[_HEADINGS[key]] = []
        elif colon and not value.lower().startswith("size:"):
            listing, in_header = None, in_header and key == "version"
            _note_value(sheet, key, _Line(number, value))
        elif listing is not None:
            listing.append(_Line(number, line))
        elif in_header:
            sheet.bare_lines.append(line)
    return sheet


def _note_value(sheet: _Sheet, key: str, line: _Line) -> None:
    earlier = sheet.values.setdefault(key, line)
    if key in _READ_KEYS and earlier.text.casefold() != line.text.casefold():
        raise sheet.error(line, f"`{key}:` was already given on line {earlier.number}, as {earlier.text!r:.40}")


def _name(sheet: _Sheet) -> str:
    named = [sheet.values[key].text for key in ("chassis", "model") if key in sheet.values]
    name = " ".join(named if "chassis" in sheet.values else sheet.bare_lines[:2]).strip()
    if not name:
        raise sheet.error(None, "the `chassis:` line is missing")
    return name


def _check_build(sheet: _Sheet) -> None:
    for key, pattern in _STANDARD_BUILD.items():
        line = sheet.values.get(key)
        if line and not re.fullmatch(pattern, " ".join(_TECH_BASE.sub(" ", line.text).lower().split())):
            raise sheet.error(line, f"{key} {line.text!r:.60} is not played: only introductory bipeds are")


def _spoken(location: Location) -> str:
    return location.name.replace("_", " ").lower()


def _fillings(sheet: _Sheet, location: Location) -> Iterator[tuple[_Line, Filling]]:
    if location not in sheet.slots:
        raise sheet.error(None, f"the critical slots of the {_spoken(location)} are missing")
    for index, line in enumerate(sheet.slots[location]):
        try:
            filling = filling_named(line.text)
        except InputError as error:
            raise sheet.error(line, f"{_spoken(location)}, slot {index + 1}: {error}") from None
        fits = (*_FREE_PARTS, *_REQUIRED_PARTS.get(location, ()), *(_ARM_PARTS if location in ARMS else ()))
        if filling.part not in fits:
            raise sheet.error(line, f"{line.text} does not belong in the {_spoken(location)}")
        if index < SLOT_COUNT[location]:
            yield line, filling
        elif filling.part is not Part.EMPTY:
            raise sheet.error(line, f"the {_spoken(location)} has only {SLOT_COUNT[location]} slots")
    if len(sheet.slots[location]) < SLOT_COUNT[location]:
        listed = len(sheet.slots[location])
        raise sheet.error(None, f"the {_spoken(location)} lists {listed} of its {SLOT_COUNT[location]} slots")


def _equip(
    sheet: _Sheet, fillings: dict[Location, list[tuple[_Line, Filling]]]
) -> tuple[tuple[tuple[tuple[Part, int], ...], ...], tuple[Mount, ...], tuple[Load, ...]]:
    """Gather slots into weapons and bins. Weapons are put in the order of firing: the biggest hits first."""
    found = [found for location in Location for found in _weapons_in(sheet, location, fillings[location])]
    found.sort(key=lambda found: (-found[0].weapon.hit_size, found[0].weapon.cluster))
    items = {(mount.location, slot): item for item, (mount, slots) in enumerate(found) for slot in slots}
    loads: list[Load] = []
    for location, held in fillings.items():
        for slot, (_, filling) in enumerate(held):
            if filling.part is Part.AMMUNITION and filling.weapon:
                items[location, slot] = len(loads)
                loads.append(Load(filling.weapon, location, filling.shots))
    slots = tuple(
        tuple((filling.part, items.get((location, slot), 0)) for slot, (_, filling) in enumerate(held))
        for location, held in fillings.items()
    )
    return slots, tuple(mount for mount, _ in found), tuple(loads)


def _weapons_in(
    sheet: _Sheet, location: Location, held: list[tuple[_Line, Filling]]
) -> Iterator[tuple[Mount, list[int]]]:
    unfinished: dict[Mount, list[int]] = {}
    for slot, (_, filling) in enumerate(held):
        if filling.part is Part.WEAPON and filling.weapon:
            mount = Mount(filling.weapon, location, filling.rear)
            unfinished.setdefault(mount, []).append(slot)
            if len(unfinished[mount]) == filling.weapon.slots:
                yield mount, unfinished.pop(mount)
    for mount, slots in unfinished.items():
        cause = f"{mount.weapon.name} fills {len(slots)} of its {mount.weapon.slots} slots in the {_spoken(location)}"
        raise sheet.error(held[slots[0]][0], f"{cause}, and weapons split between locations are not played")


def _check_counts(sheet: _Sheet, design: MechDesign) -> None:
    for location, parts in _REQUIRED_PARTS.items():
        for part, wanted in parts.items():
            if (count := design.count(part, location)) != wanted:
                cause = f"the {_spoken(location)} needs {wanted} {PART_NAMES[part][0]} slots, and has {count}"
                raise sheet.error(sheet.slots[location][0], cause)
    if ("jump mp" in sheet.values and sheet.number("jump mp", 0, MAX_MP) != design.jump_mp) or design.jump_mp > MAX_MP:
        raise sheet.error(sheet.values.get("jump mp"), f"jump mp does not match its {design.jump_mp} jump jets")
    if design.count(Part.HEAT_SINK) > design.heat_sinks:
        raise sheet.error(sheet.values["heat sinks"], f"its slots hold {design.count(Part.HEAT_SINK)} heat sinks")
