"""Find the designs that a scenario's units may have, and write each unit's start on its blank battle."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mechgym.core.decisions import MAX_UNITS
from mechgym.core.delta_dust.designs import MECHA, Design, build, design_in, roster
from mechgym.core.delta_dust.hangars import is_small_craft
from mechgym.core.delta_dust.set_up import Berth
from mechgym.core.delta_dust.settings import DeltaDustSettings, UnitSettings
from mechgym.core.delta_dust.specs import refuse_first
from mechgym.core.delta_dust.state import Battlefield
from mechgym.core.delta_dust.terms import NONE, Presence
from mechgym.core.documents import Document, Place
from mechgym.core.errors import InputError
from mechgym.core.hexes import NO_HEX, hex_named
from mechgym.core.sections import entrants_of
from mechgym.core.state import NO_UNIT


class Entry(NamedTuple):
    side: int
    place: Place
    unit: UnitSettings
    run: range  # among the designs


def _named(document: Document, names: Sequence[str], *place: str | int) -> list[Design]:
    with document.blaming(*place):
        return [design_in(document.beside(name, "delta_dust", "unit", *place)) for name in names]


def _designs_for(document: Document, settings: DeltaDustSettings, place: Place, unit: UnitSettings) -> list[Design]:
    if unit.build:
        return [build(document, (*place, "build"), unit.build)]
    if unit.unit:
        designs = _named(document, unit.unit, *place, "unit")
    elif settings.pool:
        designs = _named(document, settings.pool, "pool")
    else:
        designs = [design for design in roster() if design.sheet.kind in MECHA]
    return [
        build(document, place, one.spec.model_copy(update={"pilot": unit.pilot})) if unit.pilot else one
        for one in designs
    ]


def muster(document: Document, settings: DeltaDustSettings) -> tuple[list[Design], list[Entry]]:
    """The units of one entry share a run of designs."""
    designs: list[Design] = []
    runs: dict[Place, range] = {}
    entrants = entrants_of(settings.sides)
    if settings.pool and all(unit.unit or unit.build for _, _, unit in entrants):
        raise document.error(("pool",), "no unit is drawn from it")
    for _, place, unit in entrants:
        if place not in runs:
            first = len(designs)
            designs += _designs_for(document, settings, place, unit)
            runs[place] = range(first, len(designs))
    return designs, [Entry(side, place, unit, runs[place]) for side, place, unit in entrants]


def _check_altitude(blank: Battlefield, altitude: int, designs: Sequence[Design]) -> None:
    if blank.is_in_space:
        raise InputError("there is no altitude in space")
    for design in designs:
        if altitude and not design.spec.air_thrust:
            raise InputError(f"{design.name} cannot fly")
        if not altitude and design.spec.air_thrust and not design.spec.speed:
            raise InputError(f"{design.name} cannot land")


def enlist(
    document: Document, blank: Battlefield, berth: Berth, number: int, entry: Entry, designs: Sequence[Design]
) -> None:
    unit, given = blank.units[number], entry.unit
    unit.number, unit.side, unit.arrival, unit.carrier = number, entry.side, given.arrives, NO_UNIT
    unit.is_detected = unit.is_classified = not blank.has_stealth
    berth.first, berth.count, berth.hex, berth.altitude = entry.run.start, len(entry.run), NO_HEX, NONE
    if given.hex:
        with document.blaming(*entry.place, "hex"):
            berth.hex = hex_named(given.hex, blank.grid)
    if given.altitude is not None:
        with document.blaming(*entry.place, "altitude"):
            _check_altitude(blank, given.altitude, [designs[index] for index in entry.run])
        berth.altitude = given.altitude
    if given.aboard is not None:
        unit.presence, unit.carrier = Presence.DOCKED, min(blank.first_units[entry.side] + given.aboard, MAX_UNITS)
    blank.contacts[number] = unit


def check_hangars(document: Document, blank: Battlefield, entries: Sequence[Entry], designs: Sequence[Design]) -> None:
    """Whichever designs are drawn, they must fit."""
    used: Counter[int] = Counter()
    for unit, entry in zip(blank.units, entries, strict=True):
        if unit.carrier == NO_UNIT:
            continue
        with document.blaming(*entry.place, "aboard"):
            if unit.carrier >= blank.first_units[entry.side + 1]:
                raise InputError("its side has no unit of that number. They count from 0")
            sheets = [designs[index].sheet for index in entry.run]
            room = min(designs[index].sheet.hangar for index in entries[unit.carrier].run)
            used[unit.carrier] += max(sheet.size for sheet in sheets)
            needed = used[unit.carrier]
            faults = {
                "a hangar takes neither people nor warships": not all(map(is_small_craft, sheets)),
                f"that unit has {room} hangar space, and those aboard may need {needed}": needed > room,
            }
            refuse_first(faults)
