"""The part of an observation that shows varied ground, buildings, fire and the weather."""

from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.features import EASTWARD, NORTHWARD, ContextFeature, HexFeature, UnitFeature
from mechgym.core.battletech.landscape.devastation import terrain_factor
from mechgym.core.battletech.landscape.ground import has
from mechgym.core.battletech.landscape.light import darkness_around
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.landscape.weather import heat_of_climate
from mechgym.core.battletech.state import Battlefield, Board, Weather
from mechgym.core.battletech.urban.structures import has_structure
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, neighbour
from mechgym.core.view import View, put_context, put_hex, put_unit


@rule
def _show_ground(board: Board, view: View, hex: int) -> None:
    terrain = board.terrain[hex]
    for surface in range(Surface.JUNGLE, Surface.SWAMP + 1):
        if has(terrain, surface):
            put_hex(view, hex, HexFeature.JUNGLE + surface - Surface.JUNGLE, 1)
    put_hex(view, hex, HexFeature.ROAD, has(terrain, Surface.ROAD))
    put_hex(view, hex, HexFeature.FIRE, has(terrain, Surface.FIRE))


@rule
def _show_structure(board: Board, view: View, hex: int) -> None:
    terrain, site = board.terrain[hex], board.sites[hex]
    put_hex(view, hex, HexFeature.BUILDING, terrain.height)
    put_hex(view, hex, HexFeature.BRIDGE, (site.deck + 1) * has(terrain, Surface.BRIDGE))
    put_hex(view, hex, HexFeature.CONSTRUCTION, site.construction)
    put_hex(view, hex, HexFeature.CF, site.cf)


@rule
def _show_light(board: Board, view: View, hex: int) -> None:
    """That it sheds."""
    if has(board.terrain[hex], Surface.FIRE) or has(board.terrain[hex], Surface.LIT):
        put_hex(view, hex, HexFeature.LIT, 1)
    for way in range(6 if has(board.terrain[hex], Surface.FIRE) else 0):
        if neighbour(board.grid, hex, way) != NO_HEX:
            put_hex(view, neighbour(board.grid, hex, way), HexFeature.LIT, 1)


@rule
def _show_weather(weather: Weather, view: View) -> None:
    put_context(view, ContextFeature.CLIMATE, heat_of_climate(weather))
    put_context(view, ContextFeature.FOG, weather.fog)
    put_context(view, ContextFeature.NIGHT, weather.light)
    put_context(view, ContextFeature.RAIN, weather.rain)
    put_context(view, ContextFeature.SNOWFALL, weather.snowfall)
    put_context(view, ContextFeature.WIND, weather.wind)
    put_context(view, ContextFeature.DOWNWIND_EAST, EASTWARD[weather.downwind])
    put_context(view, ContextFeature.DOWNWIND_NORTH, NORTHWARD[weather.downwind])


@rule
def show_landscape(battle: Battlefield, view: View) -> None:
    board = battle.board
    for hex in range(len(board.terrain)):
        terrain = board.terrain[hex]
        if terrain.surface != 0:
            _show_ground(board, view, hex)
            _show_light(board, view, hex)
        if has_structure(board, hex):
            _show_structure(board, view, hex)
        if terrain.woods + terrain.smoke > 0:
            put_hex(view, hex, HexFeature.TERRAIN_FACTOR, terrain_factor(board, hex))
            put_hex(view, hex, HexFeature.SMOKE, terrain.smoke)
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        put_unit(view, unit, UnitFeature.SEARCHLIGHT, mech.searchlight * mech.in_play)
        if is_on_board(mech):
            put_unit(view, unit, UnitFeature.DARKNESS, darkness_around(board, mech, mech.hex, False))
            put_unit(view, unit, UnitFeature.SKIDDED, mech.turn.has_skidded)
    _show_weather(board.weather, view)
