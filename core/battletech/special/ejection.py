"""A warrior leaves a 'Mech, by choice or automatically (p. 81). The 'Mech stays where it is, and counts as lost."""

from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.damage.warrior import FATAL_WOUNDS, wound
from mechgym.core.battletech.designs.hardware import Cockpit, Quality, StructureType
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.events import Event, roll_against
from mechgym.core.battletech.landscape.ground import has, is_water
from mechgym.core.battletech.landscape.terms import Rain, Snowfall, Surface, Wind
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import Mech, has_quality, has_quirk, plays_by
from mechgym.core.battletech.state import Battlefield, Board, Terrain, Weather
from mechgym.core.battletech.terms import Fate, Hazard, Location, Mode, OptionalRule
from mechgym.core.battletech.terrain import is_submerged
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, neighbour, turned

_WOODS_MODIFIER = (0, 2, 3)
_CLEAR_MODIFIER = -2
_WATER_MODIFIER = -1
_FOUL_WEATHER_MODIFIER = 2
_STORM_MODIFIER = 3
_PRONE_MODIFIER = 5
_UNCONSCIOUS_MODIFIER = 3
_WOUNDS_BY_THE_SKIN = 5


@rule
def has_ejection_seat(mech: Mech) -> bool:
    """A full-head system has its own rules."""
    has_none = mech.cockpit == Cockpit.TORSO_MOUNTED or has_quirk(mech, Quirk.NO_EJECTION)
    return plays_by(mech, OptionalRule.EJECTION) and not (has_none or has_quality(mech, Quality.FULL_HEAD_EJECTION))


@rule
def _can_eject(board: Board, mech: Mech) -> bool:
    is_manned = is_on_board(mech) and not mech.is_abandoned and mech.wounds < FATAL_WOUNDS
    return has_ejection_seat(mech) and is_manned and not is_submerged(board, mech)


@rule
def _may_choose_to(board: Board, mech: Mech) -> bool:
    is_idle = mech.turn.mp_spent == 0 and mech.turn.mode == Mode.STILL and not mech.turn.is_reckless
    return _can_eject(board, mech) and is_idle and not mech.unconscious and mech.fate == Fate.ALIVE


@rule
def offer_ejection(battle: Battlefield, mech: Mech) -> None:
    if _may_choose_to(battle.board, mech):
        offer(battle, Option.ABANDON)


@rule
def offer_to_abandon(battle: Battlefield, unit: int) -> None:
    """A 'Mech that has no move to be asked for."""
    if _may_choose_to(battle.board, battle.mechs[unit]):
        ask(battle, Question.ABANDON, battle.mechs[unit].side, unit)
        offer(battle, Option.DECLINE)
        offer(battle, Option.ABANDON)


@rule
def _landing_modifier(terrain: Terrain) -> int:
    if terrain.height > 0:
        return terrain.height
    if terrain.woods > 0 or has(terrain, Surface.SNOW):
        return _WOODS_MODIFIER[terrain.woods] + _CLEAR_MODIFIER * has(terrain, Surface.SNOW)
    return _WATER_MODIFIER if is_water(terrain) else 0 if terrain.rough or terrain.rubble else _CLEAR_MODIFIER


@rule
def _weather_modifier(weather: Weather) -> int:
    fouls = (
        (weather.snowfall == Snowfall.HEAVY) + (weather.wind == Wind.STRONG_GALE) + (weather.rain == Rain.TORRENTIAL)
    )
    return _FOUL_WEATHER_MODIFIER * fouls + _STORM_MODIFIER * (weather.wind == Wind.STORM)


@rule
def _head_damage(mech: Mech) -> int:
    """In whole points of structure. A reinforced one is kept in halves."""
    head = mech.sections[Location.HEAD]
    return (head.full_structure - head.structure) // (2 if mech.structure_type == StructureType.REINFORCED else 1)


@rule
def eject(battle: Battlefield, unit: int, is_automatic: bool) -> None:
    """Beyond the board's edge, the ground is taken to be as it is under the 'Mech."""
    board, mech = battle.board, battle.mechs[unit]
    behind = neighbour(board.grid, mech.hex, turned(mech.facing, 3))
    hex = mech.hex if behind == NO_HEX else behind
    needed = mech.piloting + _landing_modifier(board.terrain[hex]) + _weather_modifier(board.weather) + is_automatic
    needed += _PRONE_MODIFIER * mech.prone + _UNCONSCIOUS_MODIFIER * mech.unconscious + _head_damage(mech)
    emit(battle, Event.EJECTED, unit, hex)
    margin = needed - roll_against(battle, Event.PILOTING_ROLL, unit, needed, Hazard.EJECTING, 0, True)
    wounds = margin // 2 + has_quirk(mech, Quirk.DIFFICULT_EJECTION) if margin > 0 else 0
    if wounds > 0:
        wound(battle, unit, wounds)
    mech.is_abandoned = True


@rule
def eject_automatically(battle: Battlefield, unit: int) -> None:
    """As ammunition explodes."""
    if battle.mechs[unit].auto_ejects and _can_eject(battle.board, battle.mechs[unit]):
        eject(battle, unit, True)


@rule
def eject_by_the_skin(battle: Battlefield, unit: int) -> None:
    """As the head is destroyed."""
    mech = battle.mechs[unit]
    if plays_by(mech, OptionalRule.SKIN_OF_THE_TEETH) and mech.auto_ejects and _can_eject(battle.board, mech):
        if mech.wounds < _WOUNDS_BY_THE_SKIN:
            wound(battle, unit, _WOUNDS_BY_THE_SKIN - mech.wounds)
        eject(battle, unit, True)
