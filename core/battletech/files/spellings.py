"""What the words in a critical slot stand for."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mechgym.core.battletech.designs.equipment import (
    Ammunition,
    GearType,
    MeleeType,
    WeaponType,
    gear_types,
    melee_types,
    weapon_types,
)
from mechgym.core.battletech.designs.hardware import Tech, Trait
from mechgym.core.battletech.files.item_words import Vocabulary, Words, squashed
from mechgym.core.battletech.files.refusals import Unplayed
from mechgym.core.battletech.terms import Part

PART_NAMES = {
    Part.ENGINE: "engine",
    Part.GYRO: "gyro",
    Part.COCKPIT: "cockpit",
    Part.SENSORS: "sensors",
    Part.LIFE_SUPPORT: "life support",
    Part.SHOULDER: "shoulder",
    Part.UPPER_ARM: "upper arm actuator",
    Part.LOWER_ARM: "lower arm actuator",
    Part.HAND: "hand actuator",
    Part.HIP: "hip",
    Part.UPPER_LEG: "upper leg actuator",
    Part.LOWER_LEG: "lower leg actuator",
    Part.FOOT: "foot actuator",
    Part.HEAT_SINK: "heat sink",
    Part.JUMP_JET: "jump jet",
    Part.UMU: "umu",
    Part.PARTIAL_WING: "partial wing",
}
_ONE_A_LOCATION = {Part.TALONS: "talons", Part.AES: "aes", Part.JUMP_BOOSTER: "jump booster"}
_UNHITTABLE = (
    *("case", "case ii", "triple-strength myomer", "endo steel", "endo-composite", "composite", "reinforced"),
    *("ferro-fibrous", "light ferro-fibrous", "heavy ferro-fibrous", "ferro-lamellor", "ballistic-reinforced"),
    *("hardened", "primitive", "reflective", "stealth"),
)
_HARMLESS = ("anti-personnel pod", "b-pod")
_DOUBLE_SINK_SLOTS = {Tech.INNER_SPHERE: 3, Tech.CLAN: 2}
_LONGEST_NAME = 120

_SUFFIX = re.compile(r"\(\s*(r|t|omnipod|armou?red|split)\s*\)|:\s*size\s*:\s*([0-9]{1,6}(?:\.[0-9]*)?)", re.IGNORECASE)
_BRACKETED_BASE = re.compile(r"[(\[]\s*(is|inner sphere|clan)\s*[)\]]", re.IGNORECASE | re.ASCII)
_BRACKETED_SHOTS = re.compile(r"(?<=ammo)\s*\(([0-9]{1,4})\)", re.IGNORECASE)
_PREFIXES = {"clan": Tech.CLAN, "cl": Tech.CLAN, "innersphere": Tech.INNER_SPHERE, "is": Tech.INNER_SPHERE}


@dataclass(frozen=True)
class Filling:
    """What one slot holds."""

    part: Part
    name: str = ""  # in lower case; a weapon, a bin and gear have their own
    slots: int | None = 1  # to a piece, or None if all that lie together are one
    tech: Tech | None = None  # if the two bases' makes differ
    weapon: WeaponType | None = None  # itself, or the one that this ammunition feeds
    ammunition: Ammunition | None = None
    shots: int = 0
    gear: GearType | None = None
    melee: MeleeType | None = None
    note: str = ""  # how it is played, if not as it is written
    rear: bool = False
    turret: bool = False
    armored: bool = False
    split: bool = False
    size: float = 0


def without_suffixes(text: str) -> str:
    return " ".join(_SUFFIX.sub(" ", text).split())


@functools.lru_cache(maxsize=8192)
def filling_named(text: str, tech: Tech = Tech.INNER_SPHERE) -> Filling:
    """`tech` settles a name that has no prefix, if both bases build the item."""
    name = without_suffixes(text)
    filling = _item_named(name, tech) if len(name) <= _LONGEST_NAME else None
    if filling is None:
        raise Unplayed(f"{name!r:.80} is outside the Manual", f"equipment outside the Manual: {name:.60}")
    return _with_suffixes(filling, text)


def inert_filling(text: str) -> Filling:
    return _with_suffixes(Filling(Part.INERT, f"{without_suffixes(text).lower():.60}"), text)


def _with_suffixes(filling: Filling, text: str) -> Filling:
    found = _SUFFIX.findall(text)
    marks = {mark.lower().replace("ou", "o") for mark, _ in found}
    size = max((float(size) for _, size in found if size), default=0)
    return replace(
        filling, rear="r" in marks, turret="t" in marks, armored="armored" in marks, split="split" in marks, size=size
    )


def _item_named(name: str, usual: Tech) -> Filling | None:
    counted = _BRACKETED_SHOTS.search(name)
    for stated, words in _readings(_BRACKETED_SHOTS.sub("", name)):
        makes = _catalogue().get(words - {"half"}, {})
        bases = (usual, *Tech) if stated is None else (stated,)
        if filling := next((makes[tech] for tech in bases if tech in makes), None):
            return _part_filled(filling, "half" in words, int(counted[1]) if counted else None)
    return None


def _readings(name: str) -> Iterator[tuple[Tech | None, Words]]:
    """With the tech base that the name states. `Claw` and `CLAMS` show that a prefix can only be tried."""
    bracketed = _BRACKETED_BASE.search(name)
    text = squashed(_BRACKETED_BASE.sub("", name))
    for prefix, tech in (*_PREFIXES.items(), ("", _PREFIXES[squashed(bracketed[1])] if bracketed else None)):
        if text.startswith(prefix):
            yield from ((tech, words) for words in _vocabulary().readings(text.removeprefix(prefix)))


def _part_filled(filling: Filling, is_half: bool, shots: int | None) -> Filling | None:
    if not is_half and shots is None:
        return filling
    if filling.ammunition is None or shots not in (None, filling.shots, filling.shots // 2):
        return None
    return replace(filling, shots=filling.shots // 2 if shots is None else shots)


def _parts() -> Iterator[tuple[str, Filling]]:
    yield "empty", Filling(Part.EMPTY)
    yield from ((name, Filling(Part.EMPTY, name)) for name in _UNHITTABLE)
    yield from ((name, Filling(part, name)) for part, name in PART_NAMES.items())
    yield from ((name, Filling(part, name, slots=None)) for part, name in _ONE_A_LOCATION.items())
    yield from ((name, Filling(Part.INERT, name, note="does nothing to a 'Mech")) for name in _HARMLESS)
    yield "improved jump jet", Filling(Part.JUMP_JET, "improved jump jet", slots=2)
    for tech, slots in _DOUBLE_SINK_SLOTS.items():
        yield "double heat sink", Filling(Part.HEAT_SINK, "double heat sink", slots, tech)


def _bins(weapon: WeaponType) -> Iterator[tuple[str, Filling]]:
    def bin_of(ammunition: Ammunition) -> Filling:
        return Filling(Part.AMMUNITION, tech=weapon.tech, weapon=weapon, ammunition=ammunition, shots=ammunition.shots)

    usual = bin_of(Ammunition.usual_for(weapon))
    if Trait.ARTILLERY in weapon.traits:
        as_homing = replace(usual, note="is played as homing missiles, the only kind in the Manual")
        yield from ((f"ammo {weapon.name} {kind}", as_homing) for kind in ("", "cluster"))
        yield f"ammo {weapon.name} homing", usual
    else:
        yield from ((f"ammo {ammunition.name}", bin_of(ammunition)) for ammunition in Ammunition.all_for(weapon))
        yield f"ammo {weapon.name}", usual


@functools.cache
def _named_fillings() -> list[tuple[str, Filling]]:
    """Where two share a name, the first has it."""
    named = list(_parts())
    for weapon in weapon_types():
        named.append((weapon.name, Filling(Part.WEAPON, slots=weapon.slots, tech=weapon.tech, weapon=weapon)))
        named += _bins(weapon) if weapon.shots else ()
    named += [(melee.name, Filling(Part.MELEE, melee.name.lower(), None, melee=melee)) for melee in melee_types()]
    gear = [gear for gear in gear_types() if gear.slots != 0]
    return named + [(each.name, Filling(Part.GEAR, slots=each.slots, tech=each.tech, gear=each)) for each in gear]


@functools.cache
def _vocabulary() -> Vocabulary:
    return Vocabulary(name for name, _ in _named_fillings())


@functools.cache
def _catalogue() -> dict[Words, dict[Tech, Filling]]:
    catalogue: dict[Words, dict[Tech, Filling]] = {}
    for name, filling in _named_fillings():
        makes = catalogue.setdefault(_vocabulary().readings(squashed(name))[0], {})
        for tech in Tech if filling.tech is None else (filling.tech,):
            makes.setdefault(tech, filling)
    return catalogue
