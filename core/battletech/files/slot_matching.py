"""Find the slots that a force list means. It may have been saved with another year's file for the same 'Mech."""

import itertools
from collections.abc import Iterator, Sequence

from mechgym.core.battletech.designs.design import MechDesign, Slot
from mechgym.core.battletech.designs.hardware import Tech
from mechgym.core.battletech.files.mul import SlotReport
from mechgym.core.battletech.files.refusals import Unplayed
from mechgym.core.battletech.files.spellings import Filling, filling_named
from mechgym.core.battletech.terms import Location, Part

Position = tuple[Location, int]

_SYSTEM = "system"  # all that a list calls these
_SYSTEMS = frozenset(
    {
        *(Part.ENGINE, Part.GYRO, Part.COCKPIT, Part.SENSORS, Part.LIFE_SUPPORT),
        *(
            Part.SHOULDER,
            Part.UPPER_ARM,
            Part.LOWER_ARM,
            Part.HAND,
            Part.HIP,
            Part.UPPER_LEG,
            Part.LOWER_LEG,
            Part.FOOT,
        ),
    }
)


def filling_for(design: MechDesign, item: str) -> Filling | None:
    try:
        return filling_named(item, Tech.CLAN if design.technology == "clan" else Tech.INNER_SPHERE)
    except Unplayed:
        return None


def match_slots(design: MechDesign, reports: Sequence[SlotReport]) -> dict[SlotReport, Position]:
    """Each goes to the slot that it names, if that holds its item. The rest then take the nearest that do."""
    found: dict[SlotReport, Position] = {}
    for places in (_as_numbered, _elsewhere):
        for report in (report for report in reports if report not in found):
            free = (at for at in places(design, report) if at not in found.values())
            if position := next((at for at in free if _holds(design, design.slots[at[0]][at[1]], report)), None):
                found[report] = position
    return found


def _as_numbered(design: MechDesign, report: SlotReport) -> Iterator[Position]:
    """MegaMek closes the gaps in a file's slots as it loads them, except in the head."""
    slots = design.slots[report.location]
    filled = [index for index, slot in enumerate(slots) if slot.part is not Part.EMPTY or slot.name]
    for numbering in (filled, range(len(slots)))[report.location is Location.HEAD :]:
        yield from ((report.location, index) for index in numbering[report.slot : report.slot + 1])


def _elsewhere(design: MechDesign, report: SlotReport) -> Iterator[Position]:
    """Only for an item that is known by its name."""
    if filling_for(design, report.item):
        for location in itertools.chain([report.location], Location):
            indices = sorted(range(len(design.slots[location])), key=lambda index: abs(index - report.slot))
            yield from ((location, index) for index in indices)


def _holds(design: MechDesign, slot: Slot, report: SlotReport) -> bool:
    if report.item.lower() == _SYSTEM:
        return slot.part in _SYSTEMS
    filling = filling_for(design, report.item)
    if filling is None:
        is_bin = slot.part is Part.AMMUNITION
        return slot.part is Part.INERT or (slot.part not in _SYSTEMS and is_bin == (report.shots is not None))
    if slot.part is not filling.part:
        return slot.part is Part.INERT and filling.part is not Part.AMMUNITION
    if filling.weapon:
        own = design.loads[slot.item].ammunition.weapon if filling.ammunition else design.mounts[slot.item].weapon
        return own.name == filling.weapon.name
    return filling.gear is None or filling.gear.kind is design.fittings[slot.item].gear.kind
