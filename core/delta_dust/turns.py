"""A turn: the search, altitude and positioning, and then a cycle of declaration and execution for each action."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.delta_dust.casualties import ends_battle
from mechgym.core.delta_dust.contacts import set_presence
from mechgym.core.delta_dust.declaration import begin_declaration, clear_orders
from mechgym.core.delta_dust.events import Event
from mechgym.core.delta_dust.execution import offer_order
from mechgym.core.delta_dust.initiative import next_in_order, roll_initiative
from mechgym.core.delta_dust.questions import Cause
from mechgym.core.delta_dust.state import Battlefield, Turn, Unit, is_fielded
from mechgym.core.delta_dust.terms import Presence, Progress, Step
from mechgym.core.delta_dust.weapons import power_up, wind_down
from mechgym.core.events import emit
from mechgym.core.state import NO_SIDE, NO_UNIT, begin_round


@rule
def begin_battle(battle: Battlefield) -> None:
    roll_initiative(battle)
    push(battle, Step.BEGIN_TURN)


@rule
def refresh(unit: Unit) -> None:
    unit.turn, unit.pushed, unit.will_push = Turn(), unit.will_push, 0
    clear_orders(unit)
    power_up(unit)


@rule
def begin_turn(battle: Battlefield) -> None:
    if not begin_round(battle):
        emit(battle, Event.ENDED, NO_UNIT, Cause.ROUND_CAP, NO_SIDE)
        return
    emit(battle, Event.ROUND_BEGAN, NO_UNIT, battle.round)
    battle.cycle = 0
    for unit in battle.units:
        if unit.presence == Presence.AWAITED and unit.arrival <= battle.round:
            set_presence(battle, unit, Presence.FIELDED, NO_UNIT)
        refresh(unit)
        refresh(battle.contacts[unit.number])
    for step in (Step.NEXT_DECLARATION, Step.POSITION, Step.ALTITUDE, Step.SEARCH):
        push(battle, step, 0)


@rule
def next_declaration(battle: Battlefield) -> None:
    """Where declarations are skipped, each unit chooses as it acts, and so the best placed is first."""
    if ends_battle(battle):
        return
    number = next_in_order(battle, Progress.TO_DECLARE, not battle.has_declarations)
    if number == NO_UNIT:
        push(battle, Step.NEXT_EXECUTION)
        return
    push(battle, Step.NEXT_DECLARATION)
    if not battle.has_declarations:
        push(battle, Step.EXECUTE, number)
    begin_declaration(battle, battle.units[number])


@rule
def next_execution(battle: Battlefield) -> None:
    if ends_battle(battle):
        return
    number = next_in_order(battle, Progress.DECLARED, True)
    push(battle, Step.END_CYCLE if number == NO_UNIT else Step.NEXT_EXECUTION)
    if number != NO_UNIT:
        offer_order(battle, battle.units[number])


@rule
def end_cycle(battle: Battlefield) -> None:
    battle.cycle, goes_on = battle.cycle + 1, False
    for unit in battle.units:
        if is_fielded(unit) and unit.turn.actions > battle.cycle:
            unit.progress, goes_on = Progress.TO_DECLARE, True
    if goes_on:
        push(battle, Step.NEXT_DECLARATION)
        return
    for unit in battle.units:
        wind_down(unit)
        wind_down(battle.contacts[unit.number])
    push(battle, Step.BEGIN_TURN)
