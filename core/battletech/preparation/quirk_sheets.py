"""Add a design's quirks to its record sheet, where a scenario plays them."""

from mechgym.core.battletech.designs.design import MechDesign, Mount
from mechgym.core.battletech.designs.quirks import Quirk, WeaponQuirk
from mechgym.core.battletech.preparation.sheets import armor_scale
from mechgym.core.battletech.record_sheet import Mech, Weapon
from mechgym.core.battletech.terms import Location
from mechgym.core.bits import bits_of
from mechgym.core.hexes import Facing

_COWL_ARMOR = 3
_SENSOR_RANGE = 4
_CLAN_SENSOR_RANGE = 5
_SENSOR_BONUS = 2


def add_quirks(mech: Mech, design: MechDesign) -> None:
    temperament, head = mech.temperament, mech.sections[Location.HEAD]
    temperament.quirks, temperament.cowl = bits_of(design.quirks), _COWL_ARMOR * (Quirk.COWL in design.quirks)
    head.full_armor = max(head.full_armor - design.weak_head * armor_scale(design), 0)
    head.armor = max(head.armor - design.weak_head * armor_scale(design), 0)
    mech.can_flip_arms |= Quirk.HYPER_EXTENDING in design.quirks and not design.is_quad
    for section, modifier in zip(mech.sections, design.melee_modifiers, strict=True):
        section.melee.modifier += modifier
    for weapon, mount in zip(mech.weapons, design.mounts, strict=False):
        _add_weapon_quirks(mech, weapon, mount)
        if WeaponQuirk.STATIC_FEED in mount.quirks:
            _fix_feed(mech, weapon, design)
    if Quirk.IMPROVED_SENSORS in design.quirks:
        _improve_sensors(mech, design)


def _add_weapon_quirks(mech: Mech, weapon: Weapon, mount: Mount) -> None:
    weapon.quirks = bits_of(mount.quirks)
    mech.temperament.weapon_quirks |= weapon.quirks
    weapon.destroyed |= WeaponQuirk.NON_FUNCTIONAL in mount.quirks
    if WeaponQuirk.TURRET in mount.quirks and weapon.rear:
        weapon.rear, weapon.swivel = False, Facing.S


def _fix_feed(mech: Mech, weapon: Weapon, design: MechDesign) -> None:
    """To the ammunition of its first bin."""
    bins = [index for index in range(mech.bin_count) if mech.bins[index].kind == weapon.kind]
    for index in bins:
        mech.bins[index].dead |= design.loads[index].ammunition != design.loads[bins[0]].ammunition


def _improve_sensors(mech: Mech, design: MechDesign) -> None:
    probes = [gear for gear in mech.gear if gear.probe_range]
    for probe in probes:
        probe.probe_range += _SENSOR_BONUS
    if not probes:
        mech.temperament.sensor_range = _CLAN_SENSOR_RANGE if design.technology == "clan" else _SENSOR_RANGE
