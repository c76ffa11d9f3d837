"""Whether a weapon is ready: its repair, its ammunition, its power, its charge and its cooldown."""

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.events import Event, report
from mechgym.core.delta_dust.sheet import Component
from mechgym.core.delta_dust.state import Battlefield, Unit
from mechgym.core.delta_dust.terms import Repair


@rule
def repair_of(component: Component) -> Repair:
    if 2 * component.harm < component.space:
        return Repair.WORKING
    if component.harm < component.space:
        return Repair.DISABLED
    return Repair.DESTROYED if 2 * component.harm <= 3 * component.space else Repair.TRASHED


@rule
def is_serviceable(weapon: Component) -> bool:
    """Whether it could fire, given time."""
    return weapon.tiers > 0 and repair_of(weapon) == Repair.WORKING and weapon.ammo != 0


@rule
def needs_charging(weapon: Component) -> bool:
    return weapon.charge < weapon.charge_time


@rule
def can_charge(weapon: Component) -> bool:
    return is_serviceable(weapon) and needs_charging(weapon) and weapon.cooling == 0


@rule
def is_ready(unit: Unit, weapon: Component) -> bool:
    """One that was charged in this turn fires in the next."""
    is_prepared = not needs_charging(weapon) and not weapon.was_charged and weapon.cooling == 0
    return is_serviceable(weapon) and is_prepared and weapon.power <= unit.power


@rule
def charge(battle: Battlefield, unit: Unit, index: int) -> None:
    weapon = unit.sheet.components[index]
    weapon.charge, weapon.was_charged = weapon.charge + 1, True
    report(battle, Event.CHARGED, unit, index, weapon.charge)


@rule
def discharge(unit: Unit, weapon: Component) -> None:
    unit.power -= weapon.power
    weapon.ammo -= weapon.ammo > 0
    weapon.charge, weapon.cooling = 0, weapon.cooldown + 1


@rule
def power_up(unit: Unit) -> None:
    """As a turn begins. Its barrier has the first call."""
    sheet = unit.sheet
    unit.power += sheet.output
    unit.turn.has_barrier = unit.power >= sheet.barrier_power
    unit.power -= sheet.barrier_power * (unit.turn.has_barrier and sheet.barrier > 0)


@rule
def wind_down(unit: Unit) -> None:
    """As a turn ends. A continuous charge is lost unless it was added to."""
    unit.power = min(unit.power, unit.sheet.battery)
    for index in range(unit.sheet.component_count):
        weapon = unit.sheet.components[index]
        weapon.charge *= weapon.was_charged or not weapon.is_continuous
        weapon.cooling, weapon.was_charged = max(weapon.cooling - 1, 0), False


@rule
def rearm(unit: Unit) -> None:
    unit.power = unit.sheet.battery
    for weapon in unit.sheet.components:
        weapon.ammo = weapon.full_ammo
