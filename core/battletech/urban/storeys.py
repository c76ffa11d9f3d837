"""Which spots of a hex a 'Mech can step into, or be forced into (pp. 20, 66-67)."""

from mechgym.core.battletech.landscape.ground import (
    floor_of,
    has,
    is_indoors,
    is_on_bridge,
    is_paved,
    level_at,
    top_spot,
    top_storey,
)
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.spots import hex_of, spot_in, storey_of
from mechgym.core.battletech.state import Board
from mechgym.core.battletech.terrain import MOST_LEVELS_A_STEP
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, neighbour, turned

_HEADROOM = 2


@rule
def is_walled(board: Board, spot: int) -> bool:
    """Whether entering it means breaking in: to a building, or through a bridge that is too low to pass under."""
    hex = hex_of(spot)
    if has(board.terrain[hex], Surface.BRIDGE):
        return storey_of(spot) == 0 and 0 < top_storey(board, hex) < _HEADROOM
    return is_indoors(board, spot)


@rule
def spot_at_level(board: Board, hex: int, level: int) -> int:
    """Where something comes to that enters a hex at this level, with no choice in the matter."""
    terrain, top = board.terrain[hex], top_storey(board, hex)
    storey = level - floor_of(terrain)
    if storey >= top:
        return spot_in(hex, top)
    return spot_in(hex, storey) if terrain.height > 0 and storey > board.sites[hex].pit else hex


@rule
def _is_within_a_step(board: Board, origin: int, spot: int) -> bool:
    return abs(level_at(board, spot) - level_at(board, origin)) <= MOST_LEVELS_A_STEP


@rule
def _may_mount(board: Board, origin: int, way: int, hex: int) -> bool:
    """A bridge is reached along its road, and a roof from indoors only on the level."""
    top = top_spot(board, hex)
    if has(board.terrain[hex], Surface.BRIDGE) and top != hex:
        is_from_below = has(board.terrain[hex_of(origin)], Surface.BRIDGE) and not is_on_bridge(board, origin)
        if is_from_below or not includes(board.sites[hex].joins, turned(way, 3)):
            return False
    if is_indoors(board, origin) and board.terrain[hex].height > 0:
        return level_at(board, top) == level_at(board, origin)
    return _is_within_a_step(board, origin, top)


@rule
def _spot_below_top(board: Board, origin: int, way: int, hex: int) -> int:
    if board.terrain[hex].height > 0:
        spot = spot_at_level(board, hex, level_at(board, origin))
        is_on_the_level = level_at(board, spot) == level_at(board, origin)
        if spot == top_spot(board, hex) or (
            is_indoors(board, origin) and storey_of(origin) > 0 and not is_on_the_level
        ):
            return NO_HEX
        return spot if _is_within_a_step(board, origin, spot) else NO_HEX
    if is_on_bridge(board, origin) or (is_walled(board, hex) and _may_mount(board, origin, way, hex)):
        return NO_HEX
    return hex if _is_within_a_step(board, origin, hex) else NO_HEX


@rule
def landing(board: Board, origin: int, way: int, on_top: bool) -> int:
    """The top spot of the next hex, or the one below that, if a step can lead there. Otherwise NO_HEX."""
    hex = neighbour(board.grid, hex_of(origin), way)
    if hex == NO_HEX:
        return NO_HEX
    if top_storey(board, hex) == 0:
        return hex if on_top and _is_within_a_step(board, origin, hex) else NO_HEX
    if on_top:
        return top_spot(board, hex) if _may_mount(board, origin, way, hex) else NO_HEX
    return _spot_below_top(board, origin, way, hex)


@rule
def leads_to(board: Board, origin: int, way: int, spot: int) -> bool:
    return landing(board, origin, way, spot == top_spot(board, hex_of(spot))) == spot


@rule
def doorstep(board: Board, hex: int) -> int:
    """Where a 'Mech comes in over the board's edge: along any bridge, and otherwise on the floor."""
    if has(board.terrain[hex], Surface.BRIDGE):
        return top_spot(board, hex)
    return hex if board.terrain[hex].depth <= MOST_LEVELS_A_STEP else NO_HEX


@rule
def _road_leads(board: Board, spot: int, way: int) -> bool:
    terrain = board.terrain[hex_of(spot)]
    is_all_paved = has(terrain, Surface.PAVED) or is_on_bridge(board, spot)
    return is_paved(board, spot) and (is_all_paved or includes(board.sites[hex_of(spot)].road, way))


@rule
def follows_road(board: Board, origin: int, way: int, spot: int) -> bool:
    """Beyond the board's edge, a road is taken to go on."""
    terrain = board.terrain[hex_of(spot)]
    if not (has(terrain, Surface.ROAD) and _road_leads(board, spot, turned(way, 3))):
        return False
    return origin == NO_HEX or _road_leads(board, origin, way)
