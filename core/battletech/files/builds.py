"""Read how a 'Mech is built, from the lines of a `.mtf` file that name its engine, armour and the like."""

import functools
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mechgym.core.battletech.designs.hardware import ArmorType, Cockpit, Quality, StructureType, Tech
from mechgym.core.battletech.files.item_words import squashed
from mechgym.core.battletech.files.mtf_lines import Sheet
from mechgym.core.battletech.files.slot_lists import SlotLists, is_empty
from mechgym.core.battletech.files.spellings import PART_NAMES
from mechgym.core.battletech.terms import Location, Part

_Layout = Mapping[tuple[Part, Location], int]
_HEAD, _CENTER, _LEFT, _RIGHT = list(Location)[: Location.LEFT_ARM]

_TECH_BASES = {
    **dict.fromkeys(("innersphere", "is"), (Tech.INNER_SPHERE, False)),
    **dict.fromkeys(("mixed", "mixedischassis", "mixedinnerspherechassis"), (Tech.INNER_SPHERE, True)),
    "clan": (Tech.CLAN, False),
    "mixedclanchassis": (Tech.CLAN, True),
}
_CONFIG = re.compile(r"(biped|quadvee|quad|lam|tripod)(?:omni|battle|industrial)?(?:me(?:ch|k))?")
_ASIDE = re.compile(r"\b(is|inner sphere|clan|unknown technology base)\b|^[0-9.]+", re.IGNORECASE)
_SELF_EVIDENT = re.compile(r"standard|fusion|single|engine|gyro|cockpit|armou?r|structure|myomer|heatsinks?|system")


class _Kind(NamedTuple):
    """One make of a system. Those that lie in fixed slots list the ways in which they may lie."""

    layouts: tuple[_Layout, ...] = ()
    quality: Quality | None = None


def _engine(*sides: int, center: int = 6, quality: Quality | None = None) -> _Kind:
    slots = ({_CENTER: center, _LEFT: side, _RIGHT: side} for side in sides)
    return _Kind(tuple({(Part.ENGINE, at): count for at, count in each.items() if count} for each in slots), quality)


def _gyro(slots: int, quality: Quality | None = None) -> _Kind:
    return _Kind(({(Part.GYRO, _CENTER): slots},), quality)


_IN_HEAD = {(Part.COCKPIT, _HEAD): 1, (Part.SENSORS, _HEAD): 2, (Part.LIFE_SUPPORT, _HEAD): 2}
_IN_TORSO = {
    **{(Part.COCKPIT, _CENTER): 1, (Part.SENSORS, _HEAD): 2, (Part.SENSORS, _CENTER): 1},
    **{(Part.LIFE_SUPPORT, _LEFT): 1, (Part.LIFE_SUPPORT, _RIGHT): 1},
}
# By the line's key, and then by what it says besides the self-evident. The standard make says nothing else.
_KINDS: dict[str, dict[str, _Kind]] = {
    "engine": {
        "": _engine(0),
        "compact": _engine(0, center=3),
        "light": _engine(2),
        "xl": _engine(3, 2),
        "xxl": _engine(6, 4, quality=Quality.XXL_ENGINE),
        "primitive": _engine(0, quality=Quality.PRIMITIVE),
    },
    "gyro": {"": _gyro(4), "compact": _gyro(2), "xl": _gyro(6), "heavyduty": _gyro(4, Quality.HEAVY_DUTY_GYRO)},
    "cockpit": {
        "": _Kind((_IN_HEAD,)),
        "small": _Kind((_IN_HEAD | {(Part.LIFE_SUPPORT, _HEAD): 1},)),
        "torsomounted": _Kind((_IN_TORSO,)),
        "primitive": _Kind((_IN_HEAD,), Quality.PRIMITIVE),
    },
    "structure": dict.fromkeys(("", "endosteel", "endocomposite", "composite", "reinforced"), _Kind()),
    "armor": dict.fromkeys(
        (
            *("", "primitive", "ferrofibrous", "lightferrofibrous", "heavyferrofibrous", "stealth"),
            *("ballisticreinforced", "ferrolamellor", "hardened", "reflective"),
        ),
        _Kind(),
    ),
    "myomer": {"": _Kind(), "triplestrength": _Kind(quality=Quality.TRIPLE_STRENGTH)},
    "heat sinks": {"": _Kind(), "double": _Kind()},
    "ejection": {"": _Kind(), "fullheadejection": _Kind(quality=Quality.FULL_HEAD_EJECTION)},
    "heat sink kit": {"": _Kind()},
}
_SAME_KINDS = {
    **dict.fromkeys(("masc", "ismasc", "clmasc"), ""),  # it is gear, and has slots of its own
    "extralight": "xl",
    "laserreflective": "reflective",
    "tsm": "triplestrength",
}
_ARMOR_TYPES = {squashed(kind.name): kind for kind in ArmorType}
_STRUCTURE_TYPES = {squashed(kind.name): kind for kind in StructureType}
_COCKPITS = {squashed(kind.name): kind for kind in Cockpit}


class Frame(NamedTuple):
    """What must be known before the slots can be read."""

    tech: Tech
    is_mixed: bool
    is_quad: bool


@dataclass(frozen=True)
class Build:
    qualities: frozenset[Quality]
    armor_type: ArmorType
    structure_type: StructureType
    cockpit: Cockpit
    sink_rating: int
    has_stealth: bool
    is_standard: bool  # however it ejects: an introductory 'Mech may do so in its head


def read_frame(sheet: Sheet) -> Frame:
    line = sheet.values.get("techbase")
    base = _TECH_BASES.get(squashed(line.text) if line else "is")
    if line is None or base:
        return Frame(*(base or _TECH_BASES["is"]), _is_quad(sheet))
    raise sheet.error(line, f"the tech base must be Inner Sphere, Clan or Mixed, not {line.text!r:.40}")


def _is_quad(sheet: Sheet) -> bool:
    line = sheet.values.get("config")
    if line is not None:
        config = _CONFIG.fullmatch(squashed(line.text))
        if config is None or config[1] == "tripod":
            cause = "tripod" if config else f"not a biped or a quad: {line.text:.40}"
            raise sheet.unplayed(line, f"config {line.text!r:.60} is not played: only bipeds and quads are", cause)
        if config[1] in ("lam", "quadvee"):
            kind, legs = ("LAM", "biped") if config[1] == "lam" else ("QuadVee", "quad")
            sheet.set_aside(line, "config", kind, f"is played as a plain {legs}")
    for slot in sheet.third_leg:
        if not is_empty(slot):
            raise sheet.unplayed(slot, "a center leg is not played: only bipeds and quads are", "tripod")
    if line is None:
        return any(squashed(slot.text).startswith("hip") for slot in sheet.slots.get(Location.LEFT_ARM, ()))
    return squashed(line.text).startswith("quad")


def stated_kinds(sheet: Sheet) -> dict[str, str | None]:
    """The make that each line names, or None for one outside the Manual."""
    stated: dict[str, str | None] = {}
    if "config" in sheet.values and squashed(sheet.values["config"].text).startswith("quadvee"):
        stated["cockpit"] = None  # it has one of its own kind, which most files leave unsaid
    for key, kinds in _KINDS.items():
        if line := sheet.values.get(key):
            stated[key] = _kind_named(line.text) if _kind_named(line.text) in kinds else None
            if stated[key] is None:
                sheet.set_aside(line, key, " ".join(re.sub(r"[()/]", " ", _ASIDE.sub("", line.text)).split()))
    return stated


def read_build(lists: SlotLists, stated: Mapping[str, str | None]) -> Build:
    """Where a line is missing, the slots tell."""
    systems = Counter((held.filling.part, held.location) for held in lists)
    names = {_kind_named(held.filling.name) for held in lists if held.filling.part in (Part.EMPTY, Part.HEAT_SINK)}
    kinds = {
        key: _laid_out(lists, key, stated, systems) if makes[""].layouts else _shown(lists, key, stated, names)
        for key, makes in _KINDS.items()
    }
    return Build(
        qualities=frozenset(each for key, kind in kinds.items() if (each := _KINDS[key][kind].quality) is not None),
        armor_type=_ARMOR_TYPES.get(kinds["armor"], ArmorType.STANDARD),
        structure_type=_STRUCTURE_TYPES.get(kinds["structure"], StructureType.STANDARD),
        cockpit=_COCKPITS.get(kinds["cockpit"], Cockpit.STANDARD),
        sink_rating=2 if kinds["heat sinks"] == "double" else 1,
        has_stealth=kinds["armor"] == "stealth",
        is_standard=not any(kind for key, kind in kinds.items() if key != "ejection"),
    )


@functools.lru_cache(maxsize=1024)
def _kind_named(text: str) -> str:
    kind = _SELF_EVIDENT.sub("", squashed(_ASIDE.sub("", text)))
    return _SAME_KINDS.get(kind, kind)


def _shown(lists: SlotLists, key: str, stated: Mapping[str, str | None], names: set[str]) -> str:
    """The make of something whose slots, if it has any, bear its name."""
    kind = stated.get(key, "")
    shown = sorted(name for name in names if name and name in _KINDS[key] and name != kind)
    if kind is None or not shown:
        return kind or ""
    if len(shown) == 1 and not kind and (key not in stated or key == "myomer"):  # old files leave it as standard
        return shown[0]
    held = next(held for held in lists if _kind_named(held.filling.name) == shown[-1])
    raise lists.error(held, f"{held.line.text} does not agree with the `{key}:` line")


def _laid_out(lists: SlotLists, key: str, stated: Mapping[str, str | None], systems: _Layout) -> str:
    """The make of an engine, a gyro or a cockpit, whose slots must lie as that make's do."""
    parts = {part for part, _ in _KINDS[key][""].layouts[0]}
    found = {place: count for place, count in systems.items() if place[0] in parts}
    kind = stated.get(key, "")
    if kind is None:
        _spare_cockpits(lists)
        return ""
    for make in (kind,) if key in stated else _KINDS[key]:
        if found in _KINDS[key][make].layouts:
            return make
    wanted = _KINDS[key][kind].layouts[0]
    part, at = place = min(place for place in {*wanted, *found} if wanted.get(place) != found.get(place))
    fault = f"has {found.get(place, 0)} {PART_NAMES[part]} slots, and this {key} needs {wanted.get(place, 0)}"
    raise lists.sheet.error(lists.held[at][0].line, f"the {lists.places[at]} {fault}")


def _spare_cockpits(lists: SlotLists) -> None:
    """A command console, or a second crew member's seat, is listed as another cockpit."""
    for held in [held for held in lists if held.filling.part is Part.COCKPIT][1:]:
        lists.make_inert(held, "is a second one, and is inert")
