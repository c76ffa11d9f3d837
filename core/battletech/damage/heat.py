"""Building and shedding heat, and what it does (pp. 50-52)."""

from mechgym.core.battletech.condition import first_leg, is_fitted, is_helpless
from mechgym.core.battletech.damage.cook_offs import NO_RISK, check_ammunition, check_infernos
from mechgym.core.battletech.damage.piloting import fall, passes_piloting
from mechgym.core.battletech.damage.warrior import wound
from mechgym.core.battletech.designs.hardware import Cockpit, GearKind, Quality
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.gear import gear_of, has_gear, refresh_gear
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.quirks.flaws import note_pace
from mechgym.core.battletech.record_sheet import Mech, has_quality, has_quirk
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import IMPOSSIBLE, LOCATIONS, TORSOS, Fate, Hazard, Lift, Mode, Part
from mechgym.core.battletech.terrain import depth_under, is_submerged
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer, settle_on
from mechgym.core.events import emit

_HEAT_AN_ENGINE_HIT = 5
_LEAST_JUMP_HEAT = 3
_MOST_OUTSIDE_HEAT = 15
_MOST_SHED_BY_WATER = 6
_MOST_HEAT = 999  # the overflow box has no limit in the book, but its field has
_SHUTDOWN_MODIFIER = 3
_STEALTH_HEAT = 10
_SHED_BY_WING = 3
_SHED_LYING_IN_SNOW = 3
_SAVED_BY_COMPUTER = 4
_HEAT_OF_FLAWED_COOLING = 5
_LIFE_SUPPORT_QUIRK = 5
HEAT_OF_FIRE = 5
_MODE_HEAT = ((0, 1, 2, 0, 3), (2, 4, 6, 0, 9))  # by Mode, and the same for an XXL engine
_HEAT_TO_COOL = 14  # under `assist`: where the risk of shutdown begins


@rule
def _jump_heat(mech: Mech, hexes: int) -> int:
    """Improved jets and an XXL engine cancel out."""
    if mech.turn.lift != Lift.JETS:
        return int(mech.turn.lift == Lift.UMUS)
    hexes -= mech.wing_mp
    runs_hot, is_improved = has_quality(mech, Quality.XXL_ENGINE), has_quality(mech, Quality.IMPROVED_JETS)
    if runs_hot == is_improved:
        return max(hexes, _LEAST_JUMP_HEAT)
    return 2 * max(hexes, _LEAST_JUMP_HEAT) if runs_hot else max((hexes + 1) // 2, _LEAST_JUMP_HEAT)


@rule
def movement_heat(mech: Mech, mode: int, hexes: int) -> int:
    if mode == Mode.JUMP:
        return _jump_heat(mech, hexes)
    return 0 if mech.shut_down else _MODE_HEAT[int(has_quality(mech, Quality.XXL_ENGINE))][mode]


@rule
def aim_modifier(heat: int) -> int:
    return (heat >= 8) + (heat >= 13) + (heat >= 17) + (heat >= 24)


@rule
def shutdown_number(heat: int) -> int:
    if heat >= 30:
        return IMPOSSIBLE
    return NO_RISK if heat < 14 else 4 + 2 * ((heat - 14) // 4)


@rule
def sinks_on(mech: Mech) -> int:
    return max(mech.heat_sinks - mech.sinks_off, 0)


@rule
def shed_by_wing(mech: Mech) -> int:
    """For as long as a torso that carries it is left."""
    for torso in TORSOS:
        if is_fitted(mech.sections[torso], Part.PARTIAL_WING) and not mech.sections[torso].destroyed:
            return _SHED_BY_WING
    return 0


@rule
def _shed_by_snow(mech: Mech) -> int:
    in_legs = 0
    for location in range(first_leg(mech), LOCATIONS):
        in_legs += mech.sections[location].heat_sinks
    return _SHED_LYING_IN_SNOW if mech.prone else min(in_legs, 1)


@rule
def dissipation(board: Board, mech: Mech) -> int:
    """Heat sinks work twice as well under water."""
    wet = mech.heat_sinks if is_submerged(board, mech) else 0
    for location in range(first_leg(mech), LOCATIONS if wet == 0 and depth_under(board, mech) > 0 else 0):
        wet += mech.sections[location].heat_sinks
    by_water = min(min(wet, sinks_on(mech)) * mech.sink_rating, _MOST_SHED_BY_WATER)
    by_snow = _shed_by_snow(mech) if mech.is_in_snow else 0
    return sinks_on(mech) * mech.sink_rating + by_water + by_snow + shed_by_wing(mech) + mech.turn.coolant


@rule
def steady_heat(mech: Mech) -> int:
    """What it builds each turn, whatever it does."""
    engine = 0 if mech.shut_down else _HEAT_AN_ENGINE_HIT * mech.engine_hits
    flaws = _HEAT_OF_FLAWED_COOLING * mech.temperament.is_running_hot
    return engine + flaws + mech.climate + _STEALTH_HEAT * has_gear(mech, GearKind.STEALTH)


@rule
def _heat_due(mech: Mech) -> int:
    """Below zero, cold or a combat computer has some to spare."""
    room = _MOST_OUTSIDE_HEAT - max(mech.climate, 0)  # a hot climate is outside heat too
    outside = min(mech.turn.outside_heat + HEAT_OF_FIRE * mech.is_in_fire, room)
    return mech.turn.heat + outside + steady_heat(mech) - _SAVED_BY_COMPUTER * has_quirk(mech, Quirk.COMBAT_COMPUTER)


@rule
def heat_built(mech: Mech, more: int = 0) -> int:
    """Cold can take it below zero, but a combat computer cannot."""
    return max(_heat_due(mech) + more, min(mech.climate, 0))


@rule
def heat_after(board: Board, mech: Mech, more: int = 0) -> int:
    """Where the scale would stand if it built so much more, and the turn ended."""
    return min(max(mech.heat + heat_built(mech, more) - dissipation(board, mech), 0), _MOST_HEAT)


@rule
def heat_balance(board: Board, mech: Mech) -> int:
    """Where the scale would stand if the turn ended now, and all that is spare were used. It may be below zero."""
    return mech.heat + _heat_due(mech) - dissipation(board, mech)


@rule
def needs_coolant(board: Board, mech: Mech) -> bool:
    return heat_after(board, mech) >= _HEAT_TO_COOL


@rule
def offer_coolant(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    if has_gear(mech, GearKind.COOLANT_POD) and not is_helpless(mech) and heat_after(battle.board, mech) > 0:
        ask(battle, Question.COOLANT, mech.side, unit)
        offer(battle, Option.DECLINE)
        offer(battle, Option.CONFIRM)
        if battle.assist:
            settle_on(battle, Option.CONFIRM if needs_coolant(battle.board, mech) else Option.DECLINE)


@rule
def answer_coolant(battle: Battlefield, unit: int, option: int) -> None:
    mech = battle.mechs[unit]
    if option == Option.CONFIRM:
        mech.gear[gear_of(mech, GearKind.COOLANT_POD)].lost = mech.appraisal.hull_stale = True
        mech.turn.coolant = sinks_on(mech)
        refresh_gear(mech)
        emit(battle, Event.COOLED, unit, mech.turn.coolant)


@rule
def shed_heat(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    note_pace(mech)
    heat = heat_after(battle.board, mech)
    if heat != mech.heat:
        emit(battle, Event.HEAT_CHANGED, unit, heat, heat_built(mech))
    mech.heat = heat
    check_infernos(battle, unit)
    if mech.fate != Fate.ALIVE:
        return
    if not mech.powered_down:
        _test_reactor(battle, unit)
    if mech.life_support_hit:
        _bake_warrior(battle, unit)
    check_ammunition(battle, unit)


@rule
def _bake_warrior(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    first, second = (1, 15) if mech.cockpit == Cockpit.TORSO_MOUNTED else (15, 26)
    flaw = int(has_quirk(mech, Quirk.POOR_LIFE_SUPPORT)) - has_quirk(mech, Quirk.IMPROVED_LIFE_SUPPORT)
    heat = mech.heat + _LIFE_SUPPORT_QUIRK * flaw
    if heat >= first:
        wound(battle, unit, 2 if heat >= second else 1)


@rule
def shut_down(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    is_upright = mech.prone or passes_piloting(battle, unit, Hazard.SHUTDOWN, _SHUTDOWN_MODIFIER)
    mech.shut_down = True
    if not is_upright:
        fall(battle, unit, _SHUTDOWN_MODIFIER, 0)


@rule
def try_to_restart(battle: Battlefield, unit: int) -> None:
    """Only a conscious warrior can restart while still hot."""
    mech = battle.mechs[unit]
    needed = shutdown_number(mech.heat)
    needed = IMPOSSIBLE if mech.unconscious and needed != NO_RISK else needed
    mech.shut_down = not passes(battle, Event.RESTART_ROLL, unit, needed)


@rule
def _test_reactor(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    needed = shutdown_number(mech.heat)
    if mech.shut_down:
        try_to_restart(battle, unit)
    elif needed != NO_RISK and not passes(
        battle, Event.SHUTDOWN_ROLL, unit, IMPOSSIBLE if mech.unconscious else needed
    ):
        shut_down(battle, unit)
