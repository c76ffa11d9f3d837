"""Fill in a record sheet as a force list leaves it: reloaded, short of shots, and damaged."""

import math
from collections.abc import Iterator
from dataclasses import replace

from mechgym.core.battletech.damage.criticals import break_slot, flood_location, is_open, wreck_location
from mechgym.core.battletech.designs.design import Load, MechDesign
from mechgym.core.battletech.designs.equipment import Ammunition
from mechgym.core.battletech.files.mtf_lines import PLACES, QUAD_PLACES
from mechgym.core.battletech.files.mul import SlotReport, UnitReport
from mechgym.core.battletech.files.refusals import Unplayed
from mechgym.core.battletech.files.slot_matching import Position, filling_for, match_slots
from mechgym.core.battletech.potentials import strength
from mechgym.core.battletech.preparation.sheets import armor_scale, fill_sheet, structure_scale
from mechgym.core.battletech.record_sheet import Mech, Ordeal, Turn
from mechgym.core.battletech.set_up import commission
from mechgym.core.battletech.terms import Fate, Location, Part
from mechgym.core.compiler import allocate, bytes_of, record_at

_FIELDS = {"front": "armor", "rear": "rear_armor", "internal": "structure"}


def _copy_of(mech: Mech) -> Mech:
    return record_at(Mech, bytes_of(mech).copy())


def _worn_value(worn: Mech, new: Mech) -> int:
    """A combat value is the root of offence times defence, so it falls with the root of the strength that is left."""
    commission(new)
    commission(worn)
    worn.appraisal.full_toughness = new.appraisal.full_toughness
    worn.appraisal.full_firepower = new.appraisal.full_firepower
    return max(round(new.value * math.sqrt(min(strength(worn) / strength(new), 1))), 1)


class Veteran:
    """`notes` says whatever of the report could not be applied as it is written."""

    def __init__(self, design: MechDesign, report: UnitReport, inert: bool) -> None:
        self.design, self._report, self._inert = design, report, inert
        self.notes: list[str] = []
        telling = [
            slot for slot in report.slots if slot.is_hit or slot.is_destroyed or slot.munition or slot.shots is not None
        ]
        self._positions = match_slots(design, telling)
        self.notes += self._mismatches(telling)
        shots = self._reload()
        self.sheet = allocate(Mech)
        fill_sheet(self.sheet, self.design)
        new = _copy_of(self.sheet)
        for index, count in shots.items():
            self.sheet.bins[index].shots = count
        self._damage()
        if (bytes_of(self.sheet) != bytes_of(new)).any() and self.sheet.fate == Fate.ALIVE:
            self.sheet.value = _worn_value(_copy_of(self.sheet), new)

    def _place(self, location: Location, slot: int | None = None) -> str:
        place = (QUAD_PLACES if self.design.is_quad else PLACES)[location]
        return place if slot is None else f"{place}, slot {slot + 1}"

    def _mismatches(self, reports: list[SlotReport]) -> Iterator[str]:
        for report in reports:
            what, position = (
                f"{self._place(report.location, report.slot)}: {report.item:.60}",
                self._positions.get(report),
            )
            if position is None:
                yield f"{what} is not in the 'Mech's own file, so its state is not applied"
            elif position[0] is not report.location:
                yield f"{what} is taken to be the one in the {self._place(*position)}"

    def _reload(self) -> dict[int, int]:
        """Swap munitions in the design. Returns the shots that are left, by load."""
        loads, shots = list(self.design.loads), {}
        for report, position in self._positions.items():
            for index, item in self._loads_at(position, report):
                place = self._place(report.location, report.slot)
                if (swapped := self._swapped(loads[index], item)) is None:
                    self._set_aside(place, item)
                    shots[index] = 0
                    continue
                loads[index] = swapped
                shots[index] = min(swapped.shots if report.shots is None else report.shots, swapped.shots)
                if shots[index] < (report.shots or 0):
                    self.notes.append(f"{place}: {report.shots} shots are played as {swapped.shots}, a full bin")
        self.design = replace(self.design, loads=tuple(loads))
        return shots

    def _loads_at(self, position: Position, report: SlotReport) -> list[tuple[int, str]]:
        """A bin's load or a one-shot weapon's, with what the list says it holds."""
        slot = self.design.slots[position[0]][position[1]]
        if slot.part is Part.AMMUNITION:
            return [(slot.item, report.item)]
        is_loaded = slot.part is Part.WEAPON and report.munition
        return [
            (index, report.munition)
            for index, load in enumerate(self.design.loads)
            if is_loaded and load.mount == slot.item
        ]

    def _swapped(self, load: Load, item: str) -> Load | None:
        filling, old = filling_for(self.design, item), load.ammunition
        if filling is None or filling.ammunition is None:
            return None
        new = replace(filling.ammunition, weapon=old.weapon)
        if new not in Ammunition.all_for(old.weapon):
            return None
        return replace(load, ammunition=new, shots=max(new.shots * load.shots // old.shots, 1))

    def _set_aside(self, place: str, item: str) -> None:
        if not self._inert:
            fault = f"{place}: {item!r:.80} is outside the Manual. Add --inert, or set `inert`, to play without it"
            raise Unplayed(fault, f"ammunition outside the Manual: {item:.60}")
        self.notes.append(f"{place}: {item:.60} is inert")

    def _damage(self) -> None:
        mech, report = self.sheet, self._report
        for (location, layer), points in report.points.items():
            self._set_points(location, layer, points)
        self._break_slots()
        for location in Location:
            if location in report.lost or mech.sections[location].structure == 0:
                wreck_location(mech, location)
        for location in sorted(report.breached):
            if not mech.sections[location].destroyed:
                flood_location(mech, location)
        mech.wounds = mech.wounds_rolled = max(mech.wounds, report.wounds)
        mech.phase, mech.turn = Ordeal(), Turn()

    def _set_points(self, location: Location, layer: str, points: int) -> None:
        section = self.sheet.sections[location]
        scale = structure_scale(self.design) if layer == "internal" else armor_scale(self.design)
        full = getattr(section, f"full_{_FIELDS[layer]}") // scale
        if points > full:
            self.notes.append(f"{self._place(location)}: {points} {layer} points are played as {full}, all that it has")
        setattr(section, _FIELDS[layer], min(points, full) * scale)

    def _break_slots(self) -> None:
        """A slot that is destroyed but not hit can still take a hit, so it is only marked if its item has no other."""
        broken = set()
        for report, (location, index) in sorted(self._positions.items(), key=lambda pair: not pair[0].is_hit):
            slot = self.design.slots[location][index]
            piece = slot.part, slot.item, None if slot.part in (Part.WEAPON, Part.GEAR) else location
            if report.is_hit or (report.is_destroyed and piece not in broken):
                broken.add(piece)
                if is_open(self.sheet.sections[location].slots[index]):
                    break_slot(self.sheet, location, index)
