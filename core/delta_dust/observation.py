"""What a side sees. Every unit comes through `known`."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import WAIT, is_option
from mechgym.core.delta_dust.checks import action_penalty
from mechgym.core.delta_dust.features import (
    FIRST_DEFENSE,
    FIRST_IS_KIND,
    ContextFeature,
    HexFeature,
    OptionFeature,
    UnitFeature,
)
from mechgym.core.delta_dust.foresight.outlook import has_declared_on
from mechgym.core.delta_dust.hangars import is_aboard
from mechgym.core.delta_dust.initiative import edge_over
from mechgym.core.delta_dust.motion import brackets_of, local_speed
from mechgym.core.delta_dust.odds import defense_of
from mechgym.core.delta_dust.potentials import Potential, potential, share_left
from mechgym.core.delta_dust.previews import write_previews
from mechgym.core.delta_dust.questions import FIRST_COMPONENT, FIRST_WEAPON, Option, Question
from mechgym.core.delta_dust.sheet import Component
from mechgym.core.delta_dust.state import Battlefield, Unit, is_fielded, known
from mechgym.core.delta_dust.terms import DEFENSES, Arc, Location, Presence, Progress
from mechgym.core.delta_dust.weapons import is_ready, is_serviceable, needs_charging
from mechgym.core.hexes import row_of
from mechgym.core.view import View, put_context, put_hex, put_option, put_unit


@rule
def observe(battle: Battlefield, view: View) -> None:
    for hex in range(len(battle.terrain)):
        put_hex(view, hex, HexFeature.COVER, battle.terrain[hex].cover)
        put_hex(view, hex, HexFeature.CONCEALMENT, battle.terrain[hex].concealment)
    for number in range(battle.unit_count):
        _write_unit(battle, view, known(battle, view.side, number))
    put_context(view, ContextFeature.ROUND, battle.round / battle.max_rounds)
    put_context(view, ContextFeature.COMMAND, battle.commands[view.side].bonus - battle.commands[1 - view.side].bonus)
    put_context(view, ContextFeature.STRENGTH_LEAD, potential(battle, Potential.STRENGTH, view.side))
    if not view.deciding:
        put_option(view, WAIT, OptionFeature.OFFERED, 1)
        return
    _write_decision(battle, view, battle.units[battle.decision.unit])
    if view.previews:
        write_previews(battle, view)


@rule
def _write_unit(battle: Battlefield, view: View, unit: Unit) -> None:
    row, is_own = unit.number, unit.side == view.side
    put_unit(view, row, UnitFeature.OWN, is_own)
    if unit.presence == Presence.DEFEATED:
        return
    put_unit(view, row, UnitFeature.PRESENT, 1)
    put_unit(view, row, UnitFeature.DOCKED, unit.presence == Presence.DOCKED)
    put_unit(view, row, UnitFeature.DETECTED, unit.is_detected)
    put_unit(view, row, UnitFeature.CLASSIFIED, unit.is_classified)
    put_unit(view, row, UnitFeature.SIZE, unit.sheet.size)
    if is_own or unit.is_classified:
        _write_sheet(battle, view, unit)
        _write_arms(view, unit)
    if is_fielded(unit):
        _write_place(battle, view, unit)
    if is_fielded(unit) and (is_own or unit.is_detected):
        _write_turn(battle, view, unit)


@rule
def _write_sheet(battle: Battlefield, view: View, unit: Unit) -> None:
    row, sheet, aboard = unit.number, unit.sheet, 0
    for number in range(battle.unit_count * (sheet.hangar > 0)):
        aboard += is_aboard(known(battle, view.side, number), unit)
    for defense in range(DEFENSES):
        put_unit(view, row, FIRST_DEFENSE + defense, defense_of(battle, unit, defense))
    put_unit(view, row, FIRST_IS_KIND + sheet.kind, 1)
    put_unit(view, row, UnitFeature.SHARE_LEFT, share_left(unit))
    put_unit(view, row, UnitFeature.DURABILITY, sheet.durability)
    put_unit(view, row, UnitFeature.ARMOR, sheet.armor + sheet.body_armor[Location.TORSO])
    put_unit(view, row, UnitFeature.FORE_ARMOR, sheet.reinforcement[Arc.FORE])
    put_unit(view, row, UnitFeature.BARRIER, sheet.barrier * unit.turn.has_barrier)
    put_unit(view, row, UnitFeature.SPEED, local_speed(battle, unit))
    put_unit(view, row, UnitFeature.BRACKETS, brackets_of(battle, unit))
    put_unit(view, row, UnitFeature.POWER, unit.power)
    put_unit(view, row, UnitFeature.TARGETING, sheet.targeting)
    put_unit(view, row, UnitFeature.FIRE_CONTROL, sheet.tracking + sheet.long_range + sheet.sniper)
    put_unit(view, row, UnitFeature.JAMMING, sheet.jamming)
    put_unit(view, row, UnitFeature.DECOYS, sheet.decoys)
    put_unit(view, row, UnitFeature.STEALTH, sheet.stealth)
    put_unit(view, row, UnitFeature.SENSORS, sheet.radar + sheet.optics)
    put_unit(view, row, UnitFeature.ABOARD, aboard)
    put_unit(view, row, UnitFeature.WOUNDS, sheet.pilot.wounds)


@rule
def _write_arms(view: View, unit: Unit) -> None:
    ready, firepower, reach, charged = 0, 0, 0, 0.0
    for index in range(unit.sheet.component_count):
        weapon = unit.sheet.components[index]
        charged = max(charged, weapon.charge / max(weapon.charge_time, 1))
        if is_ready(unit, weapon):
            ready, firepower, reach = ready + 1, max(firepower, _highest_damage(weapon)), max(reach, weapon.range)
    put_unit(view, unit.number, UnitFeature.READY_WEAPONS, ready)
    put_unit(view, unit.number, UnitFeature.FIREPOWER, firepower)
    put_unit(view, unit.number, UnitFeature.REACH, reach)
    put_unit(view, unit.number, UnitFeature.CHARGE, charged)


@rule
def _highest_damage(weapon: Component) -> int:
    return max(weapon.damage[weapon.tiers - 1], weapon.most_damage)


@rule
def _write_place(battle: Battlefield, view: View, unit: Unit) -> None:
    """Units may share a hex, so each plane is a count."""
    grid, together = battle.grid, 0
    put_unit(view, unit.number, UnitFeature.FIELDED, 1)
    put_unit(view, unit.number, UnitFeature.COLUMN, grid.cells[unit.hex].column / grid.columns)
    put_unit(view, unit.number, UnitFeature.ROW, row_of(grid, unit.hex) / grid.rows)
    put_unit(view, unit.number, UnitFeature.ALTITUDE, unit.altitude)
    if unit.side != view.side and not unit.is_detected:
        put_unit(view, unit.number, UnitFeature.UNSEEN, unit.unseen_turns)
        put_hex(view, unit.hex, HexFeature.LAST_SEEN, 1)
        return
    for number in range(battle.first_units[unit.side], battle.first_units[unit.side + 1]):
        other = known(battle, view.side, number)
        together += is_fielded(other) and other.hex == unit.hex and (other.is_detected or other.side == view.side)
    put_hex(view, unit.hex, HexFeature.OWN_UNITS if unit.side == view.side else HexFeature.FOES, together)


@rule
def _write_turn(battle: Battlefield, view: View, unit: Unit) -> None:
    row, targeted, bound = unit.number, 0, 0
    for number in range(battle.unit_count):
        other = known(battle, view.side, number)
        targeted += has_declared_on(other, unit)
        if other.progress == Progress.DECLARED and other.orders.destination == unit.orders.destination:
            bound += -1 if other.side == view.side else 1
    put_hex(view, unit.orders.destination, HexFeature.BOUND_HERE, bound)
    put_unit(view, row, UnitFeature.POSITIONING, unit.positioning)
    put_unit(view, row, UnitFeature.TO_DECLARE, unit.progress == Progress.TO_DECLARE)
    put_unit(view, row, UnitFeature.DECLARED, unit.progress == Progress.DECLARED)
    put_unit(view, row, UnitFeature.ACTIONS, unit.turn.actions)
    put_unit(view, row, UnitFeature.TARGETED_BY, targeted)
    put_unit(view, row, UnitFeature.CROWDED, unit.turn.attacks_drawn)
    if view.deciding:
        actor = battle.units[battle.decision.unit]
        put_unit(view, row, UnitFeature.EDGE, edge_over(actor, unit))
        put_unit(view, row, UnitFeature.AIMS_AT_ACTOR, has_declared_on(unit, actor))
        put_unit(view, row, UnitFeature.IS_TARGET, actor.orders.target == row)


@rule
def _write_decision(battle: Battlefield, view: View, unit: Unit) -> None:
    put_unit(view, unit.number, UnitFeature.ACTING, 1)
    put_hex(view, unit.hex, HexFeature.ACTING_UNIT, 1)
    put_context(view, ContextFeature.CYCLE, battle.cycle)
    put_context(view, ContextFeature.PENALTY, action_penalty(unit.turn.actions, battle.cycle))
    for place in range(battle.decision.count):
        if is_option(battle.choices[place]):
            _write_option(battle, view, unit, battle.choices[place])


@rule
def _write_option(battle: Battlefield, view: View, unit: Unit, option: int) -> None:
    put_option(view, option, OptionFeature.OFFERED, 1)
    if option >= FIRST_WEAPON:
        _write_component(view, option, unit.sheet.components[option - FIRST_WEAPON])
        put_option(view, option, OptionFeature.CHARGES, needs_charging(unit.sheet.components[option - FIRST_WEAPON]))
    elif FIRST_COMPONENT <= option < Option.PASS:
        owner = known(
            battle, view.side, battle.decision.target if battle.decision.question == Question.PART else unit.number
        )
        _write_component(view, option, owner.sheet.components[option - FIRST_COMPONENT])


@rule
def _write_component(view: View, option: int, component: Component) -> None:
    put_option(view, option, OptionFeature.SPACE, component.space - component.harm)
    if is_serviceable(component):
        put_option(view, option, OptionFeature.DAMAGE, _highest_damage(component))
        put_option(view, option, OptionFeature.RANGE, component.range)
        put_option(view, option, OptionFeature.SCARCITY, max(1 / component.ammo, 0.0))
