"""A 'Mech's record sheet, as a player reads it."""

import math
from collections.abc import Iterator

from mechgym.core.battletech.damage.heat import dissipation
from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.movement.mobility import jumping_mp, running_mp, walking_mp
from mechgym.core.battletech.picture import DIAGRAM, HEAT_SCALE, initials_of
from mechgym.core.battletech.preparation.sheets import armor_scale, structure_scale
from mechgym.core.battletech.record_sheet import Mech, Weapon
from mechgym.core.battletech.terms import Location, Part
from mechgym.core.battletech.wording import Words
from mechgym.core.panels import Line, Panel, Plate, figures_of, holding, line_of, listing
from mechgym.core.scene import Gauge

_HITS_TO_LOSE = {"warrior": 6, "engine": 3, "gyro": 2, "sensor": 2}


def _plate(mech: Mech, design: MechDesign, location: Location) -> Plate:
    section, armor, structure = mech.sections[location], armor_scale(design), structure_scale(design)
    layers = [Gauge("armor", math.ceil(section.armor / armor), section.full_armor // armor)]
    if section.full_rear_armor:
        layers.append(Gauge("rear", math.ceil(section.rear_armor / armor), section.full_rear_armor // armor))
    layers.append(Gauge("structure", math.ceil(section.structure / structure), section.full_structure // structure))
    return Plate(initials_of(mech, location), *DIAGRAM[location][1:], tuple(layers), section.destroyed)


def _damage_of(weapon: Weapon) -> str:
    short = weapon.profile.brackets[0]
    return f"{short.cluster} x {short.damage}" if short.cluster else str(short.damage)


def _weapons(words: Words, unit: int) -> Iterator[Line]:
    mech = words.battle.mechs[unit]
    for index in range(mech.weapon_count):
        weapon = mech.weapons[index]
        profile, state = weapon.profile, holding({"jammed": weapon.jammed, "charged": weapon.charged})
        name = words.weapon(unit, index) + f" ({state})" * bool(state)
        ranges = f"{profile.ranges.short}/{profile.ranges.medium}/{profile.ranges.long}"
        figures = profile.heat, _damage_of(weapon), profile.minimum or "", ranges
        yield line_of(name, initials_of(mech, Location(weapon.location)), *figures, lost=weapon.destroyed)


def _ammunition(mech: Mech, design: MechDesign) -> Iterator[Line]:
    for load, bin in zip(design.loads, mech.bins, strict=False):
        shots = f"{bin.shots} of {bin.full_shots}"
        yield line_of(load.ammunition.name, initials_of(mech, load.location), shots, lost=bin.dead)


def _criticals(words: Words, unit: int, location: Location) -> Iterator[Line]:
    section = words.battle.mechs[unit].sections[location]
    for index, slot in enumerate(words.design(unit).slots[location]):
        if slot.part != Part.EMPTY:
            yield line_of(
                index + 1, words.slot(unit, location, index), lost=section.slots[index].dead or section.destroyed
            )


def panels_of(words: Words, unit: int) -> Iterator[Panel]:
    mech, design, board = words.battle.mechs[unit], words.design(unit), words.battle.board
    movement = {"walk": walking_mp(mech), "run": running_mp(mech), "jump": jumping_mp(board, mech)}
    skills = {"gunnery": mech.gunnery, "piloting": mech.piloting, "sheds heat": dissipation(board, mech)}
    hits = zip(_HITS_TO_LOSE.items(), (mech.wounds, mech.engine_hits, mech.gyro_hits, mech.sensor_hits), strict=True)
    tracks = (Gauge(f"{name} hits", taken, max(most, taken), rising_is_bad=True) for (name, most), taken in hits)
    yield Panel("", figures_of(movement | skills), (Gauge("heat", mech.heat, HEAT_SCALE, rising_is_bad=True), *tracks))
    yield Panel("armor, rear armor and structure", plates=tuple(_plate(mech, design, place) for place in Location))
    yield from listing("weapons", ("", "in", "heat", "damage", "min", "range"), _weapons(words, unit))
    yield from listing("ammunition", ("", "in", "shots"), _ammunition(mech, design))
    for location in Location:
        yield from listing(words.location(unit, location), (), _criticals(words, unit, location))
