"""A 'Mech's record sheet, as a player reads it."""

import math
from collections.abc import Iterator

from mechgym.core.battletech.damage.heat import dissipation
from mechgym.core.battletech.damage.warrior import FATAL_WOUNDS
from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.designs.hardware import Cockpit, Quality
from mechgym.core.battletech.movement.mobility import jumping_mp, running_mp, walking_mp
from mechgym.core.battletech.picture import DIAGRAM, HEAT_SCALE, initials_of
from mechgym.core.battletech.preparation.sheets import armor_scale, structure_scale
from mechgym.core.battletech.record_sheet import Mech, Weapon, has_quality
from mechgym.core.battletech.terms import Location, Part
from mechgym.core.battletech.wording import Words
from mechgym.core.panels import Line, Panel, Plate, figures_of, holding, line_of, listing
from mechgym.core.scene import Gauge

_DEADLY_ENGINE_HITS, _HITS_TO_LOSE = 3, 2  # the last, for a standard gyro or sensors


def _tracks(mech: Mech) -> Iterator[Gauge]:
    yield Gauge("heat", mech.heat, HEAT_SCALE, rising_is_bad=True)
    for name, hits, most in (
        ("warrior", mech.wounds, FATAL_WOUNDS),
        ("engine", mech.engine_hits, _DEADLY_ENGINE_HITS),
        ("gyro", mech.gyro_hits, _HITS_TO_LOSE + has_quality(mech, Quality.HEAVY_DUTY_GYRO)),
        ("sensor", mech.sensor_hits, _HITS_TO_LOSE + (mech.cockpit == Cockpit.TORSO_MOUNTED)),
    ):
        yield Gauge(f"{name} hits", hits, max(most, hits), rising_is_bad=True)


def _plate(mech: Mech, design: MechDesign, location: Location) -> Plate:
    section, armor, structure = mech.sections[location], armor_scale(design), structure_scale(design)
    layers = [Gauge("armor", math.ceil(section.armor / armor), section.full_armor // armor)]
    if section.full_rear_armor:
        layers.append(Gauge("rear", math.ceil(section.rear_armor / armor), section.full_rear_armor // armor))
    layers.append(Gauge("structure", math.ceil(section.structure / structure), section.full_structure // structure))
    return Plate(initials_of(mech, location), *DIAGRAM[location][1:], tuple(layers), section.destroyed)


def _damage_of(weapon: Weapon) -> str:
    """At each range, if that matters."""
    each = [f"{one.cluster}x{one.damage}" if one.cluster else str(one.damage) for one in weapon.profile.brackets]
    return each[0] if len(set(each)) == 1 else "/".join(each)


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
    yield Panel("", figures_of(movement | skills), tuple(_tracks(mech)))
    yield Panel("armor, rear armor and structure", plates=tuple(_plate(mech, design, place) for place in Location))
    yield from listing("weapons", ("", "in", "heat", "damage", "min", "range"), _weapons(words, unit))
    yield from listing("ammunition", ("", "in", "shots"), _ammunition(mech, design))
    for location in Location:
        yield from listing(words.location(unit, location), (), _criticals(words, unit, location))
