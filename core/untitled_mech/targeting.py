"""What a weapon can attack, and in which kinds of attack it can be used."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import distance
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.electronics import can_communicate, detects
from mechgym.core.untitled_mech.environment import is_submerged
from mechgym.core.untitled_mech.sheet import Weapon
from mechgym.core.untitled_mech.sight import sight_between
from mechgym.core.untitled_mech.space import Spot, gap_between, range_between, sides_toward, spot_at, spot_of
from mechgym.core.untitled_mech.state import Battlefield, Mech, has_tag, is_fielded, is_foe
from mechgym.core.untitled_mech.terms import ATTACKS, CLOUDS, NONE, RAM, Family, Size, Stroke, Tag
from mechgym.core.untitled_mech.weapons import (
    SUPPRESSING_RATE,
    arc_of,
    is_intact,
    is_quenched_by_water,
    is_ready,
    maximum_range,
    rate_of,
)


@rule
def can_arc(weapon: Weapon) -> bool:
    return weapon.family in (Family.PROJECTILE, Family.ORDNANCE) or weapon.throw > 0


@rule
def is_dropped(weapon: Weapon) -> bool:
    return has_tag(weapon, Tag.BOMB) and weapon.throw == 0


@rule
def bears_on(battle: Battlefield, unit: int, index: int, spot: Spot) -> bool:
    mech = battle.mechs[unit]
    weapon, here = mech.sheet.weapons[index], spot_of(battle, mech)
    if has_tag(weapon, Tag.MINE):
        return spot.hex == mech.hex and mech.altitude == 0
    if is_dropped(weapon):
        return distance(battle.grid, mech.hex, spot.hex) <= 1 and here.z > spot.z and mech.altitude > 0
    if range_between(battle, here, spot) > maximum_range(battle, mech, weapon):
        return False
    if arc_of(mech, weapon) & sides_toward(battle, mech, spot.hex) == 0:
        return False
    return can_arc(weapon) or sight_between(battle, here, spot).is_clear


@rule
def is_meant_for(weapon: Weapon, other: Mech) -> bool:
    return not has_tag(weapon, Tag.DEDICATED) or (has_tag(weapon, Tag.ANTI_PERSONNEL) and other.sheet.size != Size.MECH)


@rule
def is_in_reach(battle: Battlefield, unit: int, index: int, target: int) -> bool:
    mech = battle.mechs[unit]
    weapon = mech.sheet.weapons[index]
    return weapon.family == Family.MELEE and gap_between(battle, mech, battle.mechs[target]) <= weapon.range


@rule
def can_attack(battle: Battlefield, unit: int, index: int, stroke: int, target: int) -> bool:
    """With a weapon that is ready. A cloud may be laid on anyone, and a mine is laid at the mech's own feet."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    weapon = mech.sheet.weapons[index]
    if has_tag(weapon, Tag.MINE):
        return target == unit and mech.altitude == 0
    if not (is_foe(other, mech.side) or (is_fielded(other) and weapon.clips[weapon.clip].tags & CLOUDS != 0)):
        return False
    if stroke in (Stroke.SHIFT_GRIP, Stroke.WRENCH):
        return target == mech.grip.victim
    if stroke == Stroke.ESCAPE:
        return other.grip.victim == unit
    if stroke in (Stroke.OPPORTUNITY, Stroke.CHARGE) and not is_in_reach(battle, unit, index, target):
        return False
    if is_quenched_by_water(weapon) and is_submerged(battle, other):
        return False
    in_range = is_meant_for(weapon, other) and bears_on(battle, unit, index, spot_of(battle, other))
    return in_range and detects(battle, unit, target, gap_between(battle, mech, other))


@rule
def can_attack_hex(battle: Battlefield, unit: int, index: int, hex: int) -> bool:
    """With an area weapon. One with a mech in it is attacked by attacking that mech."""
    if battle.terrain[hex].occupant != NO_UNIT or not bears_on(battle, unit, index, spot_at(battle, hex, 0)):
        return False
    return detects(battle, unit, NO_UNIT, distance(battle.grid, battle.mechs[unit].hex, hex))


@rule
def _linked_rate(mech: Mech, index: int) -> int:
    rate = 0
    for other in range(mech.sheet.weapon_count):
        if includes(mech.sheet.weapons[index].link, other) and is_intact(mech, other):
            rate += rate_of(mech.sheet.weapons[other])
    return rate


@rule
def suits(mech: Mech, index: int, stroke: int) -> bool:
    weapon = mech.sheet.weapons[index]
    is_aimed = weapon.clips[weapon.clip].tags & (CLOUDS | 1 << Tag.MINE) == 0
    match stroke:
        case Stroke.FULL:
            return index < RAM and not includes(mech.turn.fired, index)
        case Stroke.CHARGE:
            return weapon.family == Family.MELEE
        case Stroke.OPPORTUNITY:
            return weapon.family == Family.MELEE and index != RAM
        case Stroke.OVERWATCH:
            return weapon.family != Family.MELEE and is_aimed
        case Stroke.SUPPRESSING:
            return weapon.family != Family.MELEE and is_aimed and _linked_rate(mech, index) >= SUPPRESSING_RATE
        case Stroke.CALLED:
            return is_aimed and weapon.clips[weapon.clip].area == NONE
    return True


@rule
def has_target(battle: Battlefield, unit: int, index: int, stroke: int) -> bool:
    for target in range(battle.unit_count):
        if can_attack(battle, unit, index, stroke, target):
            return True
    return False


@rule
def weapons_for(battle: Battlefield, unit: int, stroke: int, target: int) -> int:
    """Those that could attack this target, or with NO_UNIT, any. Overwatch and suppression need none yet."""
    mech, weapons = battle.mechs[unit], 0
    for index in range(ATTACKS):
        if mech.sheet.weapons[index].damage == 0 or not (suits(mech, index, stroke) and is_ready(battle, unit, index)):
            continue
        if target != NO_UNIT:
            weapons |= can_attack(battle, unit, index, stroke, target) << index
        elif stroke in (Stroke.OVERWATCH, Stroke.SUPPRESSING) or has_target(battle, unit, index, stroke):
            weapons |= 1 << index
    return weapons


@rule
def threatens(battle: Battlefield, unit: int, spot: Spot, extra: int) -> bool:
    """Whether any melee weapon of this mech's reaches there, given so many more hexes."""
    mech = battle.mechs[unit]
    gap, sides = range_between(battle, spot_of(battle, mech), spot), sides_toward(battle, mech, spot.hex)
    for index in range(ATTACKS):
        weapon = mech.sheet.weapons[index]
        if (
            weapon.damage > 0
            and gap <= weapon.range + extra
            and suits(mech, index, Stroke.OPPORTUNITY)
            and arc_of(mech, weapon) & sides
            and is_ready(battle, unit, index)
        ):
            return True
    return False


@rule
def has_spotter(battle: Battlefield, unit: int, spot: Spot) -> bool:
    for friend in range(battle.unit_count):
        spotter = battle.mechs[friend]
        if (
            friend != unit
            and spotter.side == battle.mechs[unit].side
            and can_communicate(battle, friend)
            and can_communicate(battle, unit)
            and sight_between(battle, spot_of(battle, spotter), spot).is_clear
        ):
            return True
    return False
