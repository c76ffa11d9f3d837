"""Find the weapon that a `weaponquirk:` line means. Its slot is often that of another model, or of another year."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.designs.quirks import WeaponQuirk
from mechgym.core.battletech.files.slot_matching import filling_for
from mechgym.core.battletech.terms import Location, Part


class Claim(NamedTuple):
    """That a weapon has a quirk."""

    quirk: WeaponQuirk
    location: Location
    slot: int | None  # from 0
    name: str


class Bearer(NamedTuple):
    location: Location
    mount: int | None  # None for a physical weapon


def match_claims(design: MechDesign, claims: Sequence[Claim]) -> dict[Claim, Bearer]:
    """Those whose slot and name agree come first, so that the rest take the weapons that are left."""
    found: dict[Claim, Bearer] = {}
    searches: tuple[Callable[[MechDesign, Claim], Iterator[Bearer]], ...] = (_as_numbered, _by_name)
    for search in searches:
        for claim in (claim for claim in claims if claim not in found):
            taken = [bearer for other, bearer in found.items() if other.quirk is claim.quirk]
            # With none left, the line only repeats another.
            if bearers := sorted(search(design, claim), key=lambda bearer: bearer in taken):
                found[claim] = bearers[0]
    return found


def _as_numbered(design: MechDesign, claim: Claim) -> Iterator[Bearer]:
    """A name that is not understood leaves it to the slot, unless it may be that of something inert."""
    slots, name = design.slots[claim.location], _name_meant(design, claim)
    if claim.slot is None or claim.slot >= len(slots):
        return
    is_trusted = name is None and not any(slot.part is Part.INERT and slot.name == claim.name.lower() for slot in slots)
    # MegaMek closes the gaps in a file's slots as it loads them, except in the head.
    filled = [index for index, slot in enumerate(slots) if slot.part is not Part.EMPTY or slot.name]
    closed_up = [] if claim.location is Location.HEAD else filled[claim.slot : claim.slot + 1]
    for index in (*closed_up, claim.slot):
        held = _held(design, claim.location, index)
        if held and (is_trusted or held[0] == name):
            yield held[1]
            return


def _by_name(design: MechDesign, claim: Claim) -> Iterator[Bearer]:
    """From the nearest in its location."""
    name = _name_meant(design, claim)
    for index in sorted(range(len(design.slots[claim.location])), key=lambda index: abs(index - (claim.slot or 0))):
        if (held := _held(design, claim.location, index)) and held[0] == name:
            yield held[1]


def _name_meant(design: MechDesign, claim: Claim) -> str | None:
    """Without its tech base, which files often get wrong."""
    filling = filling_for(design, claim.name)
    item = filling and (filling.weapon or filling.melee or filling.gear)
    return item.name if item else None


def _held(design: MechDesign, location: Location, index: int) -> tuple[str, Bearer] | None:
    """The weapon in a slot, and its name. A C3 master is one for its TAG."""
    slot, melee = design.slots[location][index], design.melee[location]
    if slot.part is Part.WEAPON:
        return design.mounts[slot.item].weapon.name, Bearer(design.mounts[slot.item].location, slot.item)
    if slot.part is Part.MELEE and melee:
        return melee.name, Bearer(location, None)
    if slot.part is Part.GEAR and (fitting := design.fittings[slot.item]).gear.kind is GearKind.C3_MASTER:
        return fitting.gear.name, Bearer(location, fitting.mount)
    return None
