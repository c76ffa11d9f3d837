"""Darkness, and what lights it (pp. 62, 64)."""

from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.landscape.ground import has
from mechgym.core.battletech.landscape.terms import Light, Searchlight, Surface
from mechgym.core.battletech.landscape.weather import is_shining
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, neighbour

# By Light: the modifiers, and the heat on the target that takes 1 off them.
_WEAPON_MODIFIER = (0, 1, 2, 3)
_BLOW_MODIFIER = (0, 0, 0, 1)
_HEAT_A_POINT = (1, 25, 20, 15)
_SEARCHLIGHT_BREAKS_NUMBER = 7


@rule
def is_dark(board: Board) -> bool:
    return board.weather.light != Light.DAY


@rule
def is_lit(board: Board, hex: int) -> bool:
    """By an illumination round, or by a fire in it or beside it."""
    for way in range(6):
        beside = neighbour(board.grid, hex, way)
        if beside != NO_HEX and has(board.terrain[beside], Surface.FIRE):
            return True
    return has(board.terrain[hex], Surface.FIRE) or has(board.terrain[hex], Surface.LIT)


@rule
def is_illuminated(board: Board, mech: Mech, hex: int) -> bool:
    """Were it in this hex."""
    return is_shining(mech) or mech.turn.is_in_beam or is_lit(board, hex)


@rule
def darkness_around(board: Board, mech: Mech, hex: int, is_blow: bool) -> int:
    """What the lack of light adds to an attack on it, in this hex."""
    light = board.weather.light
    if light == Light.DAY or is_illuminated(board, mech, hex):
        return 0
    return max((_BLOW_MODIFIER[light] if is_blow else _WEAPON_MODIFIER[light]) - mech.heat // _HEAT_A_POINT[light], 0)


@rule
def darkness_over(board: Board, hex: int) -> int:
    """What it adds to fire at the hex itself."""
    return 0 if is_lit(board, hex) else _WEAPON_MODIFIER[board.weather.light]


@rule
def risk_searchlight(battle: Battlefield, unit: int) -> None:
    """After a hit on a torso."""
    if passes(battle, Event.SEARCHLIGHT_ROLL, unit, _SEARCHLIGHT_BREAKS_NUMBER):
        battle.mechs[unit].searchlight = Searchlight.NONE
