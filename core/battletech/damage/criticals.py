"""Which slot a critical hit strikes, what that breaks, and what goes with a lost location (pp. 44-49)."""

from mechgym.core.battletech.condition import GYRO_DAMAGE_TO_DESTROY, gyro_damage, is_leg, is_on_board
from mechgym.core.battletech.damage.warrior import doom, kill_warrior
from mechgym.core.battletech.designs.hardware import Cockpit, GearKind, Trait
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.ammunition import shots_left
from mechgym.core.battletech.gear import refresh_gear
from mechgym.core.battletech.record_sheet import (
    NO_GEAR,
    NO_WEAPON,
    CriticalSlot,
    Gear,
    Mech,
    Section,
    Weapon,
    has_trait,
)
from mechgym.core.battletech.special.ejection import eject_by_the_skin
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import IMPOSSIBLE, INWARD, LOCATIONS, NOWHERE, SLOT_COUNT, Fate, Location, Part
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, d6
from mechgym.core.events import emit

ENGINE_HITS_TO_DESTROY = 3
CAPACITOR_BONUS = 5  # in damage, and in heat for each turn that it holds a charge

_BLOCK = 6
_COOLANT_EXPLOSION = 10
_LIMB_OF_TORSO = Location.LEFT_ARM - Location.LEFT_TORSO
_SIDE_TORSOS = (Location.LEFT_TORSO, Location.RIGHT_TORSO)


@rule
def is_open(slot: CriticalSlot) -> bool:
    return slot.part != Part.EMPTY and not slot.hit


@rule
def _block_is_open(section: Section, first: int) -> bool:
    for index in range(first, first + _BLOCK):
        if is_open(section.slots[index]):
            return True
    return False


@rule
def roll_slot(dice: Dice, section: Section) -> int:
    """One die for the block, unless only one can be hit, and one for the slot. Both are rolled again."""
    upper, lower = _block_is_open(section, 0), _block_is_open(section, _BLOCK)
    while True:
        in_lower = d6(dice) > 3 if upper and lower else lower
        index = in_lower * _BLOCK + d6(dice) - 1
        if is_open(section.slots[index]):
            return index


@rule
def location_for_criticals(mech: Mech, location: int) -> int:
    """Criticals pass inward only from a location that had nothing to hit as this phase began."""
    while (
        mech.sections[location].open_slots == 0
        and not includes(mech.phase.criticals_in, location)
        and INWARD[location] != NOWHERE
    ):
        location = INWARD[location]
    return location


@rule
def _explosion_of_weapon(mech: Mech, weapon: Weapon) -> int:
    if weapon.destroyed:
        return 0
    if weapon.charged:
        return weapon.profile.brackets[0].damage + CAPACITOR_BONUS
    if weapon.jammed and has_trait(weapon.profile, Trait.CLEARS_JAMS):
        return weapon.profile.brackets[0].damage
    is_expended = has_trait(weapon.profile, Trait.ONE_SHOT) and shots_left(mech, weapon.kind) == 0
    return 0 if is_expended else weapon.explosion


@rule
def explosion_of(mech: Mech, slot: CriticalSlot) -> int:
    """The damage that a critical hit here would set off."""
    match slot.part:
        case Part.AMMUNITION:
            return mech.bins[slot.item].shots * mech.bins[slot.item].shot_damage
        case Part.WEAPON:
            return _explosion_of_weapon(mech, mech.weapons[slot.item])
        case Part.GEAR if not mech.gear[slot.item].lost:
            gear = mech.gear[slot.item]
            if gear.kind == GearKind.CAPACITOR and gear.weapon != NO_WEAPON:
                return _explosion_of_weapon(mech, mech.weapons[gear.weapon])
            return _COOLANT_EXPLOSION * (gear.kind == GearKind.COOLANT_POD)
    return 0


@rule
def holds_explosives(mech: Mech, location: int) -> bool:
    for slot in mech.sections[location].slots:
        if slot.part >= Part.WEAPON and explosion_of(mech, slot) > 0:
            return True
    return False


@rule
def _break_leg_actuator(mech: Mech, location: int, part: int) -> None:
    if part == Part.HIP:
        mech.sections[location].hobbles = mech.turn.hobbles[location]
    else:
        mech.sections[location].hobbles += 1
        mech.turn.hobbles[location] += 1
    mech.phase.rolls_due += 1


@rule
def _break_gyro(mech: Mech) -> None:
    was_destroyed = gyro_damage(mech) == GYRO_DAMAGE_TO_DESTROY
    mech.gyro_hits += 1
    mech.phase.rolls_due += gyro_damage(mech) < GYRO_DAMAGE_TO_DESTROY
    mech.phase.must_fall |= gyro_damage(mech) == GYRO_DAMAGE_TO_DESTROY and not was_destroyed


@rule
def _break_gear(mech: Mech, gear: Gear) -> None:
    gear.lost = True
    if gear.weapon != NO_WEAPON:
        mech.weapons[gear.weapon].charged = False
        mech.weapons[gear.weapon].destroyed |= gear.kind == GearKind.C3_MASTER
    refresh_gear(mech)


@rule
def _break_piece(mech: Mech, location: int, part: int, item: int) -> None:
    section = mech.sections[location]
    match part:
        case Part.ENGINE:
            mech.engine_hits += 1
            if mech.engine_hits >= ENGINE_HITS_TO_DESTROY:
                doom(mech, Fate.ENGINE)
        case Part.GYRO:
            _break_gyro(mech)
        case Part.COCKPIT:
            kill_warrior(mech, Fate.COCKPIT)
        case Part.SENSORS:
            mech.sensor_hits += 1
            mech.head_sensor_hits += location == Location.HEAD
        case Part.LIFE_SUPPORT:
            mech.life_support_hit = True
        case Part.HIP | Part.UPPER_LEG | Part.LOWER_LEG | Part.FOOT:
            _break_leg_actuator(mech, location, part)
        case Part.HEAT_SINK:
            mech.heat_sinks -= 1
            section.heat_sinks -= 1
        case Part.JUMP_JET:
            mech.jump_jets -= 1
            section.jump_jets -= 1
        case Part.UMU:
            mech.umus -= 1
        case Part.JUMP_BOOSTER:
            mech.booster_mp = 0
        case Part.PARTIAL_WING:
            mech.wing_mp = max(mech.wing_mp - 1, 0)
        case Part.WEAPON:
            mech.weapons[item].destroyed, mech.weapons[item].charged = True, False
        case Part.AMMUNITION:
            mech.bins[item].dead = True
        case Part.GEAR:
            _break_gear(mech, mech.gear[item])


@rule
def _disable_slot(mech: Mech, location: int, index: int) -> None:
    """A piece is lost with its first slot, and the others only soak up hits."""
    section = mech.sections[location]
    slot, was_working = section.slots[index], True
    for other in section.slots:
        was_working &= not (other.dead and other.part == slot.part and other.item == slot.item)
    slot.dead = mech.appraisal.guns_stale = mech.appraisal.hull_stale = True
    section.damaged |= 1 << slot.part
    if was_working:
        _break_piece(mech, location, slot.part, slot.item)


@rule
def break_slot(mech: Mech, location: int, index: int) -> None:
    """Mark a slot, and lose what it holds. Whether that explodes is for the caller to settle."""
    section = mech.sections[location]
    slot = section.slots[index]
    slot.hit, slot.armored = True, False
    section.open_slots -= 1
    mech.phase.criticals_in |= 1 << location
    mech.phase.engine_hits += slot.part == Part.ENGINE
    if slot.part == Part.AMMUNITION:
        mech.bins[slot.item].shots = 0
    _disable_slot(mech, location, index)


@rule
def first_open_slot(mech: Mech, location: int, part: int, item: int) -> int:
    """Of this piece, or NOWHERE."""
    slots = mech.sections[location].slots
    for index in range(len(slots)):
        if slots[index].part == part and slots[index].item == item and not slots[index].hit:
            return index
    return NOWHERE


@rule
def break_first_slot(mech: Mech, part: int, item: int) -> bool:
    """The uppermost of a weapon or a piece of gear, wherever that is. Says whether one was left."""
    for location in range(LOCATIONS):
        index = first_open_slot(mech, location, part, item)
        if index != NOWHERE:
            break_slot(mech, location, index)
            return True
    return False


@rule
def capacitor_of(mech: Mech, weapon: int) -> int:
    for index in range(mech.gear_count):
        if mech.gear[index].weapon == weapon:
            return index
    return NO_GEAR


@rule
def wreck_location(mech: Mech, location: int) -> None:
    """Everything in it is lost, and nothing explodes."""
    section = mech.sections[location]
    section.destroyed = mech.appraisal.hull_stale = True
    section.armor = section.rear_armor = section.structure = 0
    if location == Location.HEAD and mech.cockpit != Cockpit.TORSO_MOUNTED:
        kill_warrior(mech, Fate.HEAD)
    elif location == Location.CENTER_TORSO:
        doom(mech, Fate.CENTER_TORSO)
    elif location in _SIDE_TORSOS and not mech.sections[location + _LIMB_OF_TORSO].destroyed:
        wreck_location(mech, location + _LIMB_OF_TORSO)
    elif is_leg(mech, location):
        mech.phase.must_fall = mech.turn.halted = True
    for index in range(SLOT_COUNT[location]):
        if is_open(section.slots[index]):
            break_slot(mech, location, index)


@rule
def lose_location(battle: Battlefield, unit: int, location: int) -> None:
    """A side torso takes its limb with it, which then lies in the hex."""
    mech = battle.mechs[unit]
    if mech.sections[location].destroyed:
        return
    emit(battle, Event.LOCATION_LOST, unit, location)
    if location in _SIDE_TORSOS:
        blow_off(battle, unit, location + _LIMB_OF_TORSO)
    elif location == Location.HEAD:
        eject_by_the_skin(battle, unit)
    wreck_location(mech, location)


@rule
def blow_off(battle: Battlefield, unit: int, location: int) -> None:
    mech = battle.mechs[unit]
    if location != Location.HEAD and mech.sections[location].structure > 0 and is_on_board(mech):
        terrain = battle.board.terrain[mech.hex]
        terrain.limbs = min(terrain.limbs + 1, IMPOSSIBLE)
    lose_location(battle, unit, location)


@rule
def flood_location(mech: Mech, location: int) -> None:
    """Nothing in it works, nor in a side torso's limb, but all of it can still take critical hits (p. 65)."""
    section = mech.sections[location]
    section.flooded = True
    if location == Location.HEAD and mech.cockpit != Cockpit.TORSO_MOUNTED:
        kill_warrior(mech, Fate.FLOODED)
    elif location == Location.CENTER_TORSO:
        doom(mech, Fate.FLOODED)
    elif location in _SIDE_TORSOS:
        flood_location(mech, location + _LIMB_OF_TORSO)
    for index in range(SLOT_COUNT[location]):
        if section.slots[index].part != Part.EMPTY:
            _disable_slot(mech, location, index)
