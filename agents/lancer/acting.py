"""How a bot spends its turn."""

from typing import NamedTuple

from mechgym.agents.lancer.moving import Bearings, take_bearings
from mechgym.agents.lancer.weights import Weights
from mechgym.core.bits import bits_of, includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import NO_CHOICE, hex_choice, is_offered, is_option
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.foresight.forecasts import Forecast, heat_edge
from mechgym.core.lancer.foresight.plans import Plans, draw_up
from mechgym.core.lancer.foresight.previews import forecast_option
from mechgym.core.lancer.menu import cost_of, may_prepare
from mechgym.core.lancer.mobility import is_contested
from mechgym.core.lancer.questions import FIRST_POWER, Option
from mechgym.core.lancer.sheet import average, has_tag
from mechgym.core.lancer.space import apart
from mechgym.core.lancer.state import Battlefield, is_fielded, lancer_of, power_of, turn_of
from mechgym.core.lancer.terms import MAX_WEAPONS, NO_GEAR, NO_POWER, PLAYERS, Control, Cost, Roll, Tag

_TRIFLE = 0.05
_PRESSING = 50.0
_URGENT = bits_of((Option.BOOT_UP, Option.MOUNT, Option.AVERT_MELTDOWN, Option.TAKE_BACK))


class _Pick(NamedTuple):
    option: int
    worth: float


@rule
def worth_of(battle: Battlefield, forecast: Forecast, heat: float, weights: Weights) -> float:
    body = battle.bodies[battle.decision.unit]
    return forecast.harm + weights.guile * forecast.edge - weights.coolness * heat_edge(body, heat)


@rule
def option_worth(battle: Battlefield, plans: Plans, option: int, weights: Weights) -> float:
    unit = battle.decision.unit
    forecast, heat = forecast_option(battle, unit, plans, option)
    if option == Option.STABILIZE:
        return weights.mending * forecast.edge
    if option == Option.OVERCHARGE:
        gain = weights.daring * (forecast.harm + weights.guile * forecast.edge)
        return gain - heat_edge(battle.bodies[unit], heat)
    worth = worth_of(battle, forecast, heat, weights)
    if option >= FIRST_POWER:
        power = power_of(battle, unit, option - FIRST_POWER)
        worth += weights.jamming * weights.guile * forecast.edge * (power.roll == Roll.TECH)
        is_limited = power.gear != NO_GEAR and lancer_of(battle, unit).sheet.gear[power.gear].uses > 0
        worth -= weights.thrift * (is_limited + 3 * has_tag(power, Tag.THROWN)) * (worth > 0.0)
    return worth


@rule
def ambush_weapon(battle: Battlefield, unit: int) -> int:
    """The ready weapon with most damage for its range, or NO_POWER."""
    best, most = NO_POWER, 0.0
    for index in range(MAX_WEAPONS):
        power = power_of(battle, unit, index)
        if (
            power.cost == Cost.QUICK
            and not has_tag(power, Tag.THROWN)
            and may_prepare(battle, unit, FIRST_POWER + index)
        ):
            promise = average(power.damage[0].throw) * min(max(power.reach, power.size) + 2, 12)
            if promise > most:
                best, most = index, promise
    return best


@rule
def _plain_worth(battle: Battlefield, bearings: Bearings, option: int, weights: Weights) -> float:
    """Of what no forecast covers."""
    unit = battle.decision.unit
    match option:
        case Option.BOOST:
            return bearings.boost_gain - max(bearings.gain, 0.0)
        case Option.HIDE:
            return weights.stealth * bearings.taken
        case Option.PREPARE:
            return (
                weights.ambush
                * min(bearings.later, bearings.taken)
                * (bearings.dealt == 0.0 and ambush_weapon(battle, unit) != NO_POWER)
            )
        case Option.BREAK_FREE | Option.SHAKE_OFF | Option.RELOAD:
            return 1.5
        case Option.SCOUT:
            return _PRESSING * (weights.holding > 0.0)
        case Option.EXTRACT:
            is_beside = apart(battle, battle.bodies[unit], battle.bodies[battle.objective]) <= 1
            return _PRESSING * (is_beside and not is_contested(battle, PLAYERS))
        case Option.SHUT_DOWN:
            return _PRESSING * (lancer_of(battle, unit).control == Control.CASCADE)
    return _PRESSING * (option < Option.BRACE and includes(_URGENT, option))


@rule
def _counts_as(battle: Battlefield, option: int) -> int:
    """A prepared shot is a skirmish."""
    if option < FIRST_POWER:
        return FIRST_POWER if option == Option.PREPARE else option
    return FIRST_POWER + power_of(battle, battle.decision.unit, option - FIRST_POWER).counts_as


@rule
def _best_at(
    battle: Battlefield, plans: Plans, bearings: Bearings, weights: Weights, costs: tuple[int, int], barred: int
) -> _Pick:
    best = _Pick(int(Option.END_TURN), _TRIFLE)
    for position in range(battle.decision.count):
        option = battle.choices[position]
        if not is_option(option) or option == Option.OVERCHARGE or _counts_as(battle, option) == barred:
            continue
        if costs[0] <= cost_of(battle, battle.decision.unit, option) <= costs[1]:
            worth = _plain_worth(battle, bearings, option, weights) + option_worth(battle, plans, option, weights)
            best = _Pick(option, worth) if worth > best.worth else best
    return best


@rule
def _goes_first(bearings: Bearings, option: int) -> int:
    """The higher of two quick actions goes first: a lock helps the shot, and hiding or an ambush comes last."""
    if option == Option.BOOST:
        return 3 if bearings.boosts_first else -1
    return 2 if option == Option.LOCK_ON else -2 if option == Option.HIDE else -3 if option == Option.PREPARE else 0


@rule
def _best_deed(battle: Battlefield, bearings: Bearings, weights: Weights) -> int:
    unit, plans, quick = battle.decision.unit, Plans(), (int(Cost.QUICK), int(Cost.QUICK_TECH))
    turn = turn_of(battle, unit)
    if is_fielded(battle.bodies[unit]):
        draw_up(battle, unit, plans)
    free = _best_at(battle, plans, bearings, weights, (int(Cost.PROTOCOL), int(Cost.FREE)), NO_CHOICE)
    if free.option != Option.END_TURN:
        return free.option
    first = _best_at(battle, plans, bearings, weights, quick, NO_CHOICE)
    if turn.actions == 2 and not turn.free_action:
        second = _best_at(battle, plans, bearings, weights, quick, _counts_as(battle, first.option))
        full = _best_at(battle, plans, bearings, weights, (int(Cost.FULL), int(Cost.FULL_TECH)), NO_CHOICE)
        if full.worth > max(first.worth + second.worth - 2 * _TRIFLE, _TRIFLE):
            return full.option
        is_ordnance = first.option >= FIRST_POWER and has_tag(
            power_of(battle, unit, first.option - FIRST_POWER), Tag.ORDNANCE
        )
        if (
            second.option != Option.END_TURN
            and not is_ordnance
            and _goes_first(bearings, second.option) > _goes_first(bearings, first.option)
        ):
            return second.option
    is_done = _goes_first(bearings, first.option) < 0 or first.option == Option.END_TURN
    if (
        is_done
        and is_offered(battle, Option.OVERCHARGE)
        and option_worth(battle, plans, Option.OVERCHARGE, weights) > _TRIFLE
    ):
        return Option.OVERCHARGE
    return first.option


@rule
def best_action(battle: Battlefield, weights: Weights) -> int:
    """It moves first if that gives it a better shot, or if it has none; otherwise, once it has fired."""
    body, bearings = battle.bodies[battle.decision.unit], Bearings()
    bearings.hex = NO_HEX
    if is_fielded(body):
        take_bearings(battle, weights, bearings)
    move = hex_choice(bearings.hex) if bearings.hex != NO_HEX else battle.choices[0]
    if (
        is_offered(battle, Option.FLY)
        and (body.flying or bearings.gain > _TRIFLE)
        and not turn_of(battle, battle.decision.unit).has_moved
    ):
        move, bearings.gain, bearings.improves_fire = (
            int(Option.FLY),
            1.0,
            bearings.improves_fire or bearings.dealt == 0.0,
        )
    if not is_offered(battle, Option.END_TURN):
        return move
    deed = _best_deed(battle, bearings, weights)
    is_early = cost_of(battle, battle.decision.unit, deed) == Cost.PROTOCOL or deed == Option.EXTRACT
    if is_offered(battle, Option.STAND_UP) and not is_early:
        return Option.STAND_UP
    can_wait = (
        bearings.improves_fire or bearings.dealt == 0.0 or deed == Option.END_TURN or _goes_first(bearings, deed) < 0
    )
    wants_move = bearings.gain > _TRIFLE * weights.closing and is_offered(battle, move) and move != Option.END_TURN
    return move if wants_move and (can_wait or deed == Option.BOOST) and not is_early else deed
