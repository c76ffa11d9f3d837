"""Which slot a critical hit strikes, what that breaks, and what goes with a lost location (pp. 44-49)."""

from mechgym.core.battletech.condition import GYRO_HITS_TO_DESTROY, is_leg
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.state import Battlefield, CriticalSlot, Mech, Section
from mechgym.core.battletech.terms import INWARD, NOWHERE, SLOT_COUNT, Fate, Location, Part
from mechgym.core.battletech.warrior import doom, kill_warrior
from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, d6
from mechgym.core.events import emit

ENGINE_HITS_TO_DESTROY = 3

_BLOCK = 6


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
        and mech.phase.criticals_in >> location & 1 == 0
        and INWARD[location] != NOWHERE
    ):
        location = INWARD[location]
    return location


@rule
def _break_leg_actuator(mech: Mech, location: int, part: int) -> None:
    if part == Part.HIP:
        mech.sections[location].hobbles = mech.turn.hobbles[location]
    else:
        mech.sections[location].hobbles += 1
        mech.turn.hobbles[location] += 1
    mech.phase.rolls_due += 1


@rule
def break_slot(mech: Mech, location: int, index: int) -> None:
    """Mark a slot, and lose what it holds. Whether ammunition explodes is for the caller to settle."""
    section = mech.sections[location]
    slot = section.slots[index]
    slot.hit = True
    section.open_slots -= 1
    section.damaged |= 1 << slot.part
    mech.phase.criticals_in |= 1 << location
    mech.appraisal.guns_stale = True
    match slot.part:
        case Part.ENGINE:
            mech.engine_hits += 1
            if mech.engine_hits >= ENGINE_HITS_TO_DESTROY:
                doom(mech, Fate.ENGINE)
        case Part.GYRO:
            mech.gyro_hits += 1
            mech.phase.rolls_due += mech.gyro_hits == 1
            mech.phase.must_fall |= mech.gyro_hits == GYRO_HITS_TO_DESTROY
        case Part.COCKPIT:
            kill_warrior(mech, Fate.COCKPIT)
        case Part.SENSORS:
            mech.sensor_hits += 1
        case Part.LIFE_SUPPORT:
            mech.life_support_hit = True
        case Part.HIP | Part.UPPER_LEG | Part.LOWER_LEG | Part.FOOT:
            _break_leg_actuator(mech, location, slot.part)
        case Part.HEAT_SINK:
            mech.heat_sinks -= 1
            section.heat_sinks -= 1
        case Part.JUMP_JET:
            mech.jump_jets -= 1
            section.jump_jets -= 1
        case Part.WEAPON:
            mech.weapons[slot.item].destroyed = True
        case Part.AMMUNITION:
            mech.bins[slot.item].shots = 0


@rule
def lose_location(battle: Battlefield, unit: int, location: int) -> None:
    """Everything in it is lost, and nothing explodes. A side torso takes its arm with it."""
    mech = battle.mechs[unit]
    section = mech.sections[location]
    if section.destroyed:
        return
    emit(battle, Event.LOCATION_LOST, unit, location)
    section.destroyed = mech.appraisal.hull_stale = True
    section.armor = section.rear_armor = section.structure = 0
    match location:
        case Location.HEAD:
            kill_warrior(mech, Fate.HEAD)
        case Location.CENTER_TORSO:
            doom(mech, Fate.CENTER_TORSO)
        case Location.LEFT_TORSO:
            lose_location(battle, unit, Location.LEFT_ARM)
        case Location.RIGHT_TORSO:
            lose_location(battle, unit, Location.RIGHT_ARM)
    if is_leg(location):
        mech.phase.must_fall = mech.turn.halted = True
    for index in range(SLOT_COUNT[location]):
        if is_open(section.slots[index]):
            break_slot(mech, location, index)
