"""The mud that rain makes, and the snow that settles (pp. 62-63)."""

from mechgym.core.battletech.events import Event
from mechgym.core.battletech.landscape.ground import entry_cost, has, is_water, surface_at
from mechgym.core.battletech.landscape.terms import Rain, Surface
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terrain import find_footing
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT

_SETTLES_IN = (0, 20, 15)  # the turn, by Snowfall


@rule
def soak_ground(board: Board) -> None:
    """Before play."""
    rain = board.weather.rain
    for hex in range(len(board.terrain) if rain != Rain.NONE else 0):
        terrain = board.terrain[hex]
        is_street = has(terrain, Surface.PAVED) or has(terrain, Surface.ROAD)
        is_open = entry_cost(terrain) == 1 and surface_at(board, hex, False) == 0
        is_frozen_water = is_water(terrain) and has(terrain, Surface.ICE)
        if terrain.present and terrain.depth + terrain.height == 0 and not (is_street or is_frozen_water):
            terrain.surface |= int(is_open or rain != Rain.MODERATE) << Surface.MUD
            terrain.surface |= int(rain == Rain.TORRENTIAL and has(terrain, Surface.SHALLOWS)) << Surface.SWAMP


@rule
def settle_snow(battle: Battlefield) -> None:
    """As a turn begins."""
    board = battle.board
    if battle.round == _SETTLES_IN[board.weather.snowfall]:
        for terrain in board.terrain:
            terrain.surface |= int(terrain.present and not is_water(terrain)) << Surface.SNOW
        emit(battle, Event.SNOW_SETTLED, NO_UNIT)
        for mech in battle.mechs:
            find_footing(board, mech)
