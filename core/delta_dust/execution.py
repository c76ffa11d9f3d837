"""A unit carries out what it has declared, as far as it still can."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.delta_dust.attacks import can_fire_on, make_attack
from mechgym.core.delta_dust.checks import roll_check
from mechgym.core.delta_dust.declaration import bonus_for, effort_check, firing_hex
from mechgym.core.delta_dust.events import Event, report
from mechgym.core.delta_dust.hangars import dock, has_room_for, offer_launches
from mechgym.core.delta_dust.motion import rating_of
from mechgym.core.delta_dust.odds import penalty_now
from mechgym.core.delta_dust.questions import FIRST_WEAPON, Option, Question
from mechgym.core.delta_dust.state import Battlefield, Unit, known
from mechgym.core.delta_dust.terms import Progress, Purpose, Step
from mechgym.core.delta_dust.weapons import can_charge, charge
from mechgym.core.state import NO_UNIT


@rule
def is_attacking(unit: Unit) -> bool:
    return unit.orders.option >= FIRST_WEAPON and unit.orders.target != NO_UNIT


@rule
def offer_order(battle: Battlefield, unit: Unit) -> None:
    """The default, which `assist` takes, is to act from whichever hex is nearer to its target."""
    orders, moves_first = unit.orders, True
    if orders.target != NO_UNIT:
        hex = known(battle, unit.side, orders.target).hex
        moves_first = firing_hex(battle, unit, orders.destination, hex) == orders.destination
    ask(battle, Question.ORDER, unit.side, unit.number)
    offer(battle, Option.MOVE_FIRST if moves_first else Option.ATTACK_FIRST)
    if is_attacking(unit) and orders.destination != unit.hex and not battle.assist:
        offer(battle, Option.ATTACK_FIRST if moves_first else Option.MOVE_FIRST)


@rule
def execute(battle: Battlefield, unit: Unit, option: int) -> None:
    unit.progress = Progress.IDLE
    push(battle, Step.ACT if option == Option.MOVE_FIRST else Step.MOVE, unit.number)
    push(battle, Step.MOVE if option == Option.MOVE_FIRST else Step.ACT, unit.number)


@rule
def _push_thrust(battle: Battlefield, unit: Unit) -> None:
    """Its positioning is rolled and its move declared already, so this serves the next turn."""
    total = roll_check(battle.dice, effort_check(unit, Option.PUSH, penalty_now(battle, unit)))
    unit.will_push, unit.signature.radiates = min(bonus_for(total), rating_of(battle, unit)), True
    report(battle, Event.CHECKED, unit, Purpose.THRUST, total, unit.will_push)


@rule
def _is_still_possible(battle: Battlefield, unit: Unit) -> bool:
    orders = unit.orders
    if orders.option == Option.DOCK:
        carrier = battle.units[orders.target]
        return has_room_for(battle, carrier, unit) and carrier.hex == unit.hex
    if orders.option < FIRST_WEAPON:
        return True
    weapon = unit.sheet.components[orders.option - FIRST_WEAPON]
    return can_fire_on(battle, unit, battle.units[orders.target], weapon) if is_attacking(unit) else can_charge(weapon)


@rule
def act(battle: Battlefield, unit: Unit) -> None:
    option = unit.orders.option
    if not _is_still_possible(battle, unit):
        report(battle, Event.LOST_ACTION, unit, option)
    elif is_attacking(unit):
        make_attack(battle, unit, option - FIRST_WEAPON)
    elif option >= FIRST_WEAPON:
        charge(battle, unit, option - FIRST_WEAPON)
    elif option == Option.PUSH:
        _push_thrust(battle, unit)
    elif option == Option.SEARCH:
        unit.signature.searches = unit.signature.radiates = True
    elif option == Option.LAUNCH:
        offer_launches(battle, unit, unit.sheet.catapults)
    elif option == Option.DOCK:
        dock(battle, unit, battle.units[unit.orders.target])
