"""Building and shedding heat, and what it does (pp. 50-52)."""

from mechgym.core.battletech.ammunition import ask_cook_off
from mechgym.core.battletech.condition import has_ammunition
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.piloting import fall, piloting_number
from mechgym.core.battletech.state import Battlefield, Board, Mech
from mechgym.core.battletech.terms import IMPOSSIBLE, Fate, Hazard, Location, Mode
from mechgym.core.battletech.terrain import depth_under, is_submerged
from mechgym.core.battletech.warrior import wound
from mechgym.core.compiler import rule
from mechgym.core.events import emit

NO_RISK = 0

_HEAT_AN_ENGINE_HIT = 5
_LEAST_JUMP_HEAT = 3
_MOST_OUTSIDE_HEAT = 15
_MOST_SHED_BY_WATER = 6
_MOST_HEAT = 999  # the overflow box has no limit in the book, but its field has
_SHUTDOWN_MODIFIER = 3
_MODE_HEAT = (0, 1, 2)


@rule
def movement_heat(mode: int, hexes: int) -> int:
    return max(hexes, _LEAST_JUMP_HEAT) if mode == Mode.JUMP else _MODE_HEAT[mode]


@rule
def aim_modifier(heat: int) -> int:
    return (heat >= 8) + (heat >= 13) + (heat >= 17) + (heat >= 24)


@rule
def shutdown_number(heat: int) -> int:
    if heat >= 30:
        return IMPOSSIBLE
    return NO_RISK if heat < 14 else 4 + 2 * ((heat - 14) // 4)


@rule
def ammunition_number(heat: int) -> int:
    return 8 if heat >= 28 else 6 if heat >= 23 else 4 if heat >= 19 else NO_RISK


@rule
def dissipation(board: Board, mech: Mech) -> int:
    """Heat sinks work twice as well under water."""
    wet = 0
    if is_submerged(board, mech):
        wet = mech.heat_sinks
    elif depth_under(board, mech) > 0:
        wet = mech.sections[Location.LEFT_LEG].heat_sinks + mech.sections[Location.RIGHT_LEG].heat_sinks
    return mech.heat_sinks + min(wet, _MOST_SHED_BY_WATER)


@rule
def engine_heat(mech: Mech) -> int:
    return 0 if mech.shut_down else _HEAT_AN_ENGINE_HIT * mech.engine_hits


@rule
def heat_built(mech: Mech) -> int:
    return mech.turn.heat + min(mech.turn.outside_heat, _MOST_OUTSIDE_HEAT) + engine_heat(mech)


@rule
def heat_balance(board: Board, mech: Mech) -> int:
    """Where the scale would stand if the turn ended now. Below zero, heat sinks are idle."""
    return mech.heat + heat_built(mech) - dissipation(board, mech)


@rule
def shed_heat(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    heat = min(max(heat_balance(battle.board, mech), 0), _MOST_HEAT)
    if heat != mech.heat:
        emit(battle, Event.HEAT_CHANGED, unit, heat, heat_built(mech))
    mech.heat = heat
    _test_reactor(battle, unit)
    if mech.life_support_hit and heat >= 15:
        wound(battle, unit, 2 if heat >= 26 else 1)
    needed = ammunition_number(heat)
    is_at_risk = needed != NO_RISK and mech.fate == Fate.ALIVE and has_ammunition(mech)
    if is_at_risk and not passes(battle, Event.AMMUNITION_ROLL, unit, needed):
        ask_cook_off(battle, unit)


@rule
def _test_reactor(battle: Battlefield, unit: int) -> None:
    """Only a conscious warrior can override a shutdown, or restart while still hot."""
    mech = battle.mechs[unit]
    needed = shutdown_number(mech.heat)
    if needed == NO_RISK:
        if mech.shut_down:
            emit(battle, Event.RESTART_ROLL, unit, NO_RISK, 0)
        mech.shut_down = False
        return
    if mech.unconscious:
        needed = IMPOSSIBLE
    if mech.shut_down:
        mech.shut_down = not passes(battle, Event.RESTART_ROLL, unit, needed)
    elif not passes(battle, Event.SHUTDOWN_ROLL, unit, needed):
        mech.shut_down = True
        balance = IMPOSSIBLE if mech.unconscious else piloting_number(mech) + _SHUTDOWN_MODIFIER
        if not mech.prone and not passes(battle, Event.PILOTING_ROLL, unit, balance, Hazard.SHUTDOWN):
            fall(battle, unit, _SHUTDOWN_MODIFIER, 0)
