"""Barriers: what one stops, how it overloads, and how it resets."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.electronics import DEFENSIVE, OFFENSIVE, jamming_of
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.sheet import Barrier
from mechgym.core.untitled_mech.state import Attack, Battlefield, Mech, has_system, is_active
from mechgym.core.untitled_mech.terms import Family, Jamming, System, Tag, Ward

CAPACITY_A_POINT = 5


@rule
def has_ward(barrier: Barrier, ward: int) -> bool:
    return includes(barrier.wards, ward)


@rule
def is_shielded_by_barrier(mech: Mech) -> bool:
    barrier = mech.sheet.barrier
    system = System.RESERVOIR if barrier.is_emulated else System.BARRIER
    return barrier.is_on and barrier.value > 0 and barrier.turns != 0 and has_system(mech, system) and is_active(mech)


@rule
def barrier_value(battle: Battlefield, unit: int, assailant: int) -> int:
    """After jamming. `assailant` is whoever is in melee with it, or NO_UNIT."""
    if not is_shielded_by_barrier(battle.mechs[unit]):
        return 0
    jammed = jamming_of(battle, OFFENSIVE + Jamming.BARRIER, unit, unit)
    if assailant != NO_UNIT:
        jammed += jamming_of(battle, DEFENSIVE + Jamming.BARRIER, assailant, unit)
    return max(battle.mechs[unit].sheet.barrier.value - jammed, 0)


@rule
def guards_against(barrier: Barrier, family: int, tags: int) -> bool:
    wrong_kind = Ward.MATTER_ONLY if includes(tags, Tag.ENERGY) else Ward.ENERGY_ONLY
    wrong_reach = Ward.RANGED_ONLY if family == Family.MELEE else Ward.MELEE_ONLY
    return not (has_ward(barrier, wrong_kind) or has_ward(barrier, wrong_reach))


@rule
def value_against(battle: Battlefield, attack: Attack, unit: int) -> int:
    value = barrier_value(battle, unit, attack.unit if attack.family == Family.MELEE else NO_UNIT)
    return value if value > 0 and guards_against(battle.mechs[unit].sheet.barrier, attack.family, attack.tags) else 0


@rule
def capacity_at(barrier: Barrier, value: int) -> int:
    return max(CAPACITY_A_POINT * value - barrier.strain, 0)


@rule
def _wear_of(attack: Attack) -> int:
    return 2 if includes(attack.tags, Tag.DISRUPTOR) else 1


@rule
def reactive_resistance(battle: Battlefield, attack: Attack, unit: int) -> int:
    """It comes off a hit first. Behind the capacity it would never count: only an overload lets damage past that."""
    return value_against(battle, attack, unit) if has_ward(battle.mechs[unit].sheet.barrier, Ward.REACTIVE) else 0


@rule
def damage_stopped(battle: Battlefield, attack: Attack, unit: int, damage: int) -> int:
    barrier, value = battle.mechs[unit].sheet.barrier, value_against(battle, attack, unit)
    if value > 0 and has_ward(barrier, Ward.LAYERED):
        return damage
    bearable = (capacity_at(barrier, value) + _wear_of(attack) - 1) // _wear_of(attack)
    return min(damage, reactive_resistance(battle, attack, unit) + bearable)


@rule
def _shed_layers(barrier: Barrier, value: int, wear: int, overflows: bool) -> None:
    while value > 0 and wear > capacity_at(barrier, value):
        wear = (wear - capacity_at(barrier, value)) * overflows
        barrier.value, barrier.strain, value = barrier.value - 1, 0, value - 1
    barrier.strain += wear * (value > 0)


@rule
def strain_barrier(battle: Battlefield, attack: Attack, unit: int, damage: int) -> int:
    """Returns the damage that it stops."""
    barrier, value = battle.mechs[unit].sheet.barrier, value_against(battle, attack, unit)
    if value == 0 or damage == 0:
        return 0
    stopped, jammed = damage_stopped(battle, attack, unit, damage), barrier.value - value
    wear = max(damage - reactive_resistance(battle, attack, unit), 0) * _wear_of(attack)
    if has_ward(barrier, Ward.LAYERED):
        _shed_layers(barrier, value, wear, includes(attack.tags, Tag.DISRUPTOR))
    elif wear >= max(capacity_at(barrier, value), 1):
        barrier.value = 0
    else:
        barrier.strain += wear
    barrier.was_hit |= wear > 0
    emit(battle, Event.WARDED, unit, stopped, capacity_at(barrier, barrier.value - jammed))
    return stopped


@rule
def surge_of(battle: Battlefield, unit: int, other: int) -> int:
    return barrier_value(battle, unit, other) if has_ward(battle.mechs[unit].sheet.barrier, Ward.SURGE) else 0


@rule
def rest_barrier(mech: Mech) -> None:
    """As a round ends."""
    barrier = mech.sheet.barrier
    if barrier.was_hit and not has_ward(barrier, Ward.REGENERATING):
        barrier.calm = 0
    elif is_shielded_by_barrier(mech) and barrier.strain > 0:
        barrier.calm += 1
        if barrier.calm >= barrier.reset:
            barrier.calm, barrier.strain = 0, 0
    barrier.was_hit = False


@rule
def is_worth_switching(mech: Mech) -> bool:
    """Any other barrier costs nothing to leave on."""
    barrier = mech.sheet.barrier
    has_a_price = barrier.turns > 0 or barrier.is_emulated or has_ward(barrier, Ward.ENCLOSING)
    return barrier.value > 0 and barrier.turns != 0 and has_a_price
