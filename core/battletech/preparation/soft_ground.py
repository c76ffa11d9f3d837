"""Lay sand, snow, swamp and mud on a drawn map, and keep firm lanes through all that takes a roll to enter."""

from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.preparation.landforms import TRIES_A_HEX, Patch, any_hex, hexes_to_cover
from mechgym.core.battletech.preparation.themes import Landscape
from mechgym.core.battletech.state import Board, Terrain
from mechgym.core.bits import bits_of, includes
from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, below, between
from mechgym.core.hexes import NO_HEX, Facing, neighbour, row_of

_SOFT = bits_of((Surface.JUNGLE, Surface.SAND, Surface.ICE, Surface.MUD, Surface.SNOW, Surface.SWAMP))
_DRIFTS, _BOGS = (10, 24), (3, 9)  # the least and most hexes in a patch
_LOOKS_FOR_WET = 12
_LANE_SPACING = 6
_SOUTHWARD, _EASTWARD = (Facing.S, Facing.SE, Facing.SW), (Facing.NE, Facing.SE)
_FIRMNESS, _WHIM = 3, 5  # how much a lane prefers firm ground, and how much chance sways it


@rule
def _is_bog(surface: int) -> bool:
    return surface in (Surface.SWAMP, Surface.MUD)


@rule
def _can_take(terrain: Terrain, surface: int) -> bool:
    """Snow lies on woods and rocks too. Bogs lie low."""
    if terrain.depth + terrain.height + terrain.surface > 0:
        return False
    if surface == Surface.SNOW:
        return True
    return terrain.woods + terrain.rough + terrain.rubble == 0 and terrain.level <= (0 if _is_bog(surface) else 1)


@rule
def _is_by_wet_ground(board: Board, hex: int) -> bool:
    for facing in range(6):
        beside = neighbour(board.grid, hex, facing)
        if beside != NO_HEX:
            terrain = board.terrain[beside]
            if terrain.depth > 0 or includes(terrain.surface, Surface.SWAMP):
                return True
    return False


@rule
def _first_hex(board: Board, dice: Dice, surface: int) -> int:
    hex = any_hex(board, dice)
    for _ in range(_LOOKS_FOR_WET if _is_bog(surface) else 0):
        if not (_can_take(board.terrain[hex], surface) and _is_by_wet_ground(board, hex)):
            hex = any_hex(board, dice)
    return hex


@rule
def _lay_patch(board: Board, dice: Dice, surface: int, most: int) -> int:
    sizes = _BOGS if _is_bog(surface) else _DRIFTS
    patch, size, hex = Patch(), min(between(dice, sizes[0], sizes[1]), most), _first_hex(board, dice, surface)
    for _ in range(size * TRIES_A_HEX):
        if hex != NO_HEX and _can_take(board.terrain[hex], surface):
            board.terrain[hex].surface |= 1 << surface
            patch.hexes[patch.count] = hex
            patch.count += 1
        if not 0 < patch.count < size:
            break
        hex = neighbour(board.grid, patch.hexes[below(dice, patch.count)], below(dice, 6))
    return patch.count


@rule
def _cover(board: Board, dice: Dice, surface: int, thousandths: int) -> None:
    """What the map has of it already counts towards the share."""
    wanted = hexes_to_cover(board, dice, thousandths)
    for hex in range(len(board.terrain)):
        wanted -= includes(board.terrain[hex].surface, surface)
    for _ in range(wanted):
        if wanted > 0:
            wanted -= _lay_patch(board, dice, surface, wanted)


@rule
def soften(board: Board, dice: Dice, landscape: Landscape) -> None:
    _cover(board, dice, Surface.SWAMP, landscape.swamp)
    _cover(board, dice, Surface.MUD, landscape.mud)
    _cover(board, dice, Surface.SAND, landscape.sand)
    _cover(board, dice, Surface.SNOW, landscape.snow)


@rule
def _is_firm(terrain: Terrain) -> bool:
    return terrain.surface & _SOFT == 0 and terrain.depth + terrain.rubble + terrain.height == 0


@rule
def _make_firm(board: Board, hex: int) -> None:
    """Open water becomes a ford. A building is left for the lane to go round."""
    terrain = board.terrain[hex]
    if includes(terrain.surface, Surface.JUNGLE):
        terrain.woods = 0
    terrain.surface = int(terrain.depth > 0 or terrain.surface == 1 << Surface.SHALLOWS) << Surface.SHALLOWS
    terrain.depth, terrain.rubble = 0, False


@rule
def _next_in_lane(board: Board, dice: Dice, hex: int, runs_south: bool) -> int:
    best, best_merit = NO_HEX, -_WHIM * 2
    for index in range(len(_SOUTHWARD) if runs_south else len(_EASTWARD)):
        beside = neighbour(board.grid, hex, _SOUTHWARD[index] if runs_south else _EASTWARD[index])
        if beside != NO_HEX:
            terrain = board.terrain[beside]
            merit = _FIRMNESS * _is_firm(terrain) + below(dice, _WHIM) - _WHIM * (terrain.height > 0)
            if merit > best_merit:
                best, best_merit = beside, merit
    return best


@rule
def _clear_lane(board: Board, dice: Dice, start: int, runs_south: bool) -> None:
    grid, hex = board.grid, start
    while hex != NO_HEX:
        _make_firm(board, hex)
        has_arrived = row_of(grid, hex) == grid.rows - 1 if runs_south else grid.cells[hex].column == grid.columns - 1
        hex = NO_HEX if has_arrived else _next_in_lane(board, dice, hex, runs_south)


@rule
def clear_lanes(board: Board, dice: Dice) -> None:
    """From each edge to the opposite one. They wind round soft ground where they can, and so clear little of it."""
    grid = board.grid
    southward, eastward = max(grid.columns // _LANE_SPACING, 1), max(grid.rows // _LANE_SPACING, 1)
    for lane in range(southward):
        _clear_lane(board, dice, (lane * grid.columns + below(dice, grid.columns)) // southward, True)
    for lane in range(eastward):
        _clear_lane(board, dice, (lane * grid.rows + below(dice, grid.rows)) // eastward * grid.stride, False)
