"""Copy designs into the records that the rules play on."""

import functools

from mechgym.core.battletech.designs.combat_value import combat_value
from mechgym.core.battletech.designs.design import Fitting, Load, MechDesign, Mount
from mechgym.core.battletech.designs.equipment import Ammunition, weapon_types
from mechgym.core.battletech.designs.hardware import ArmorType, StructureType, Tech, Trait
from mechgym.core.battletech.record_sheet import NO_WEAPON, Bin, Gear, Mech, Melee, Profile, Section, Weapon
from mechgym.core.battletech.terms import Location, Part
from mechgym.core.bits import bits_of
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT

_FIRST_ONE_SHOT_KIND = 1000


def armor_scale(design: MechDesign) -> int:
    """The damage that one point can take."""
    return 2 if design.armor_type is ArmorType.HARDENED else 1


def structure_scale(design: MechDesign) -> int:
    return 2 if design.structure_type is StructureType.REINFORCED else 1


def fill_sheet(mech: Mech, design: MechDesign) -> None:
    mech.tons, mech.value, mech.qualities = design.tons, combat_value(design), bits_of(design.qualities)
    mech.armor_type, mech.structure_type, mech.cockpit = design.armor_type, design.structure_type, design.cockpit
    mech.walk_mp, mech.jump_jets, mech.umus = design.walk_mp, design.count(Part.JUMP_JET), design.count(Part.UMU)
    mech.wing_mp, mech.booster_mp, mech.can_flip_arms = design.wing_mp, design.booster_mp, design.can_flip_arms
    mech.heat_sinks, mech.sink_rating, mech.hex, mech.uplink = design.heat_sinks, design.sink_rating, NO_HEX, NO_UNIT
    mech.weapon_count, mech.bin_count, mech.gear_count = len(design.mounts), len(design.loads), len(design.fittings)
    for location in Location:
        _fill_section(mech.sections[location], design, location)
    for index, mount in enumerate(design.mounts):
        _fill_weapon(mech.weapons[index], mount, index)
    for bin, load in zip(mech.bins, design.loads, strict=False):
        _fill_bin(bin, load)
    for gear, fitting in zip(mech.gear, design.fittings, strict=False):
        _fill_gear(gear, fitting)


def _fill_section(section: Section, design: MechDesign, location: Location) -> None:
    section.armor = section.full_armor = design.armor[location] * armor_scale(design)
    section.rear_armor = section.full_rear_armor = design.rear_armor[location] * armor_scale(design)
    section.structure = section.full_structure = design.structure[location] * structure_scale(design)
    section.jump_jets = design.count(Part.JUMP_JET, location)
    section.heat_sinks = design.count(Part.HEAT_SINK, location)
    section.case, held = design.case[location], design.slots[location]
    section.fitted = bits_of(slot.part for slot in held)
    section.open_slots = sum(slot.part is not Part.EMPTY for slot in held)
    for slot, (part, item, armored, _) in zip(section.slots, held, strict=False):
        slot.part, slot.item, slot.armored = part, item, armored
    if melee := design.melee[location]:
        figures = melee.modifier, melee.damage(design.tons), melee.powered_damage, melee.heat
        section.melee = Melee(bits_of(melee.traits), *figures)  # type: ignore[call-arg]


@functools.cache
def _kinds() -> dict[tuple[Tech, str], int]:
    return {weapon.feed: kind for kind, weapon in enumerate(weapon_types())}


@functools.cache
def _profile(ammunition: Ammunition) -> Profile:
    fired, profile = ammunition.fired, Profile()
    profile.traits, profile.munition = bits_of(fired.traits), ammunition.munition
    for figure in ("heat", "rate", "grouping", "heat_dealt", "heat_dice", "piercing", "minimum"):
        setattr(profile, figure, getattr(fired, figure))
    profile.ignition, profile.sweeps_mines = ammunition.ignition, ammunition.sweeps_mines
    profile.ranges.short, profile.ranges.medium, profile.ranges.long = fired.ranges
    profile.underwater.short, profile.underwater.medium, profile.underwater.long = fired.underwater
    for index, bracket in enumerate(profile.brackets):
        for figure in ("modifier", "damage", "cluster", "cluster_modifier"):
            setattr(bracket, figure, getattr(fired, figure)[index])
        bracket.against_woods = ammunition.against_woods[index]
        bracket.against_buildings = ammunition.against_buildings[index]
    return profile


def _fill_weapon(weapon: Weapon, mount: Mount, index: int) -> None:
    kind = mount.weapon
    weapon.kind = _FIRST_ONE_SHOT_KIND + index if Trait.ONE_SHOT in kind.traits else _kinds()[kind.feed]
    weapon.location, weapon.rear = mount.location, mount.rear
    weapon.locations = bits_of(place for place in (mount.location, mount.split_into) if place is not None)
    weapon.uses_ammunition, weapon.explosion = kind.shots > 0, kind.explosion
    weapon.array = NO_WEAPON if mount.array is None else mount.array
    weapon.profile, weapon.shot.target = _profile(Ammunition.usual_for(kind)), NO_UNIT


def _fill_bin(bin: Bin, load: Load) -> None:
    bin.kind = _kinds()[load.ammunition.weapon.feed] if load.mount is None else _FIRST_ONE_SHOT_KIND + load.mount
    bin.location, bin.shot_damage, bin.profile = (
        load.location,
        load.ammunition.shot_explosion,
        _profile(load.ammunition),
    )
    bin.shots = bin.full_shots = load.shots


def _fill_gear(gear: Gear, fitting: Fitting) -> None:
    gear.kind, gear.location = fitting.gear.kind, fitting.location
    gear.probe_range, gear.boosted = fitting.gear.probe_range, fitting.gear.boosted
    gear.weapon = NO_WEAPON if fitting.mount is None else fitting.mount
