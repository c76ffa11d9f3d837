"""Speed, the brackets that it moves a unit, and altitude."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.delta_dust.contacts import track
from mechgym.core.delta_dust.events import Event
from mechgym.core.delta_dust.questions import Option, Question
from mechgym.core.delta_dust.state import Battlefield, Unit, is_fielded
from mechgym.core.delta_dust.terms import CEILING, Step

A_LEVEL = 2  # the bonus for trading one
_SPEED_A_BRACKET = 10


@rule
def is_airborne(unit: Unit) -> bool:
    return unit.altitude > 0


@rule
def rating_of(battle: Battlefield, unit: Unit) -> int:
    """Its Thrust, Air Thrust or Speed, by where it is."""
    sheet = unit.sheet
    return sheet.thrust if battle.is_in_space else sheet.air_thrust if is_airborne(unit) else sheet.speed


@rule
def uses_thrust(battle: Battlefield, unit: Unit) -> bool:
    return (battle.is_in_space or is_airborne(unit)) and rating_of(battle, unit) > 0


@rule
def local_speed(battle: Battlefield, unit: Unit) -> int:
    return rating_of(battle, unit) + unit.pushed * uses_thrust(battle, unit)


@rule
def brackets_of(battle: Battlefield, unit: Unit) -> int:
    """A climb takes one of them."""
    speed = local_speed(battle, unit)
    usual = (speed + _SPEED_A_BRACKET - 1) // _SPEED_A_BRACKET
    brackets = unit.sheet.brackets if unit.sheet.brackets > 0 and speed > 0 else usual
    return max(brackets - unit.turn.has_climbed, 0)


@rule
def lowest_altitude(unit: Unit) -> int:
    """What has no Speed does not land."""
    return int(unit.sheet.speed == 0 and unit.sheet.air_thrust > 0)


@rule
def altitude_nearest(battle: Battlefield, unit: Unit, wanted: int) -> int:
    """Of those that it can be at."""
    if battle.is_in_space or unit.sheet.air_thrust == 0:
        return 0
    return max(wanted, lowest_altitude(unit))


@rule
def _levels_dived(unit: Unit) -> int:
    return unit.turn.dive_attack + unit.turn.dive_defense + unit.turn.dive_speed


@rule
def offer_altitudes(battle: Battlefield, unit: Unit) -> None:
    ask(battle, Question.ALTITUDE, unit.side, unit.number)
    offer(battle, Option.LEVEL)
    if unit.sheet.air_thrust > 0 and unit.altitude < CEILING and _levels_dived(unit) == 0:
        offer(battle, Option.CLIMB)
    if unit.altitude > lowest_altitude(unit):
        for option in (Option.DIVE_TO_ATTACK, Option.DIVE_TO_EVADE, Option.DIVE_FOR_SPEED):
            offer(battle, option)


@rule
def next_altitude(battle: Battlefield, first: int) -> None:
    if battle.is_in_space:
        return
    for number in range(first, battle.unit_count):
        if is_fielded(battle.units[number]):
            push(battle, Step.ALTITUDE, number + 1)
            offer_altitudes(battle, battle.units[number])
            return


@rule
def change_altitude(battle: Battlefield, unit: Unit, option: int) -> None:
    """A dive may go on for more levels, but a climb is of one."""
    turn = unit.turn
    if option == Option.LEVEL:
        return
    turn.has_climbed = option == Option.CLIMB
    turn.dive_attack += option == Option.DIVE_TO_ATTACK
    turn.dive_defense += option == Option.DIVE_TO_EVADE
    turn.dive_speed += option == Option.DIVE_FOR_SPEED
    unit.altitude += 1 if turn.has_climbed else -1
    track(battle, unit, Event.CHANGED_ALTITUDE, unit.altitude)
    if not turn.has_climbed:
        offer_altitudes(battle, unit)


@rule
def diving_bonus(unit: Unit, target: Unit) -> int:
    """No more than twice the height that it had over its target, before it dived."""
    above = unit.altitude + _levels_dived(unit) - target.altitude
    return A_LEVEL * min(unit.turn.dive_attack, max(above, 0))


@rule
def make_move(battle: Battlefield, unit: Unit) -> None:
    if is_fielded(unit) and battle.cycle == 0:
        unit.came_from, unit.hex = unit.hex, unit.orders.destination
        unit.signature.has_moved = unit.hex != unit.came_from
        if unit.signature.has_moved:
            track(battle, unit, Event.MOVED, unit.hex)
        elif unit.is_detected:
            battle.contacts[unit.number].came_from = unit.hex
