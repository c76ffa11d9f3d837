"""A mech's sheet: its locations, its weapons and its pilot."""

from collections.abc import Iterator

from mechgym.core.names import spaced
from mechgym.core.panels import Line, Panel, Plate, figures_of, holding, line_of, listing
from mechgym.core.scene import Gauge
from mechgym.core.untitled_mech.fitness import maneuver_value
from mechgym.core.untitled_mech.picture import boxes_of
from mechgym.core.untitled_mech.sheet import Location
from mechgym.core.untitled_mech.state import Mech
from mechgym.core.untitled_mech.terms import UNLIMITED, Family
from mechgym.core.untitled_mech.weapons import is_intact
from mechgym.core.untitled_mech.wording import Words


def _layers(location: Location) -> tuple[Gauge, ...]:
    return Gauge("DR", location.armor.dr, location.armor.full_dr), Gauge("SP", location.sp, location.full_sp)


def _weapon(mech: Mech, index: int, name: str) -> Line:
    weapon = mech.sheet.weapons[index]
    clip = weapon.clips[weapon.clip]
    shots = "" if clip.shots == UNLIMITED else f"{clip.shots} of {clip.full_shots}"
    figures = spaced(Family(weapon.family)), weapon.damage, weapon.rate, weapon.range, shots
    return line_of(name, *figures, lost=not is_intact(mech, index))


def _faults(name: str, location: Location) -> Iterator[Line]:
    faults = {
        "disabled": location.disabled,
        "shorted": location.shorted,
        "leaking": location.leak,
        "on fire": location.fire,
    }
    if holding(faults) and not location.lost:
        yield line_of(name, holding(faults))


def panels_of(words: Words, unit: int) -> Iterator[Panel]:
    mech, design = words.battle.mechs[unit], words.design(unit)
    sheet, pilot, fresh = mech.sheet, mech.sheet.pilot, design.sheet.pilot
    figures = {"CP": f"{design.cost:g}", "MA": mech.fitness.land, "flight": mech.fitness.flight or "none"}
    tracks = (("pilot's health", pilot.health, fresh.health), ("Mettle points", pilot.points, fresh.points))
    gauges = tuple(Gauge(name, left, max(left, full)) for name, left, full in tracks)
    yield Panel("", figures_of(figures | {"maneuver": maneuver_value(mech), "Mettle": pilot.mettle}), gauges)
    plates = (Plate(name, *box, _layers(place), place.lost) for name, place, box in boxes_of(design, sheet))
    yield Panel("DR above SP", plates=tuple(plates))
    weapons = (_weapon(mech, index, name) for index, name in enumerate(design.weapons))
    yield from listing("weapons", ("", "", "damage", "rate", "range", "shots"), weapons)
    places = zip(design.locations, sheet.locations, strict=False)
    yield from listing("faults", ("", ""), (line for place in places for line in _faults(*place)))
