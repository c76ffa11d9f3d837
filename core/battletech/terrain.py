"""What a hex costs, and what it does to a 'Mech that stands in it (p. 17)."""

from mechgym.core.battletech.landscape.ground import (
    burns,
    entry_cost,
    floor_of,
    footing_at,
    is_indoors,
    is_plain,
    screen_at,
    surface_at,
)
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.landscape.weather import heat_of_climate, piloting_in
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.spots import hex_of, spot_under, storey_of
from mechgym.core.battletech.state import Board, Exits, Terrain
from mechgym.core.battletech.terms import IMPOSSIBLE, Edge, Plane
from mechgym.core.bits import includes
from mechgym.core.compiler import prefetch, rule
from mechgym.core.hexes import COLUMN_STEP, NO_HEX, Grid, neighbour, row_of, row_step, turned
from mechgym.core.state import NO_SIDE

MOST_LEVELS_A_STEP = 2

_LEVEL_EDGES = (Edge.NORTH, Edge.SOUTH)
_MOST_HEXES_PREFETCHED = 600


@rule
def exits_from(board: Board, hex: int) -> Exits:
    exits = board.exits[hex]
    if not exits.known:
        _measure_exits(board, hex, exits)
    return exits


@rule
def _measure_exits(board: Board, hex: int, exits: Exits) -> None:
    exits.known, exits.level = True, 0
    for way in range(6):
        exits.mp[way], beside = IMPOSSIBLE, neighbour(board.grid, hex, way)
        if beside != NO_HEX:
            terrain = board.terrain[beside]
            levels = abs(floor_of(terrain) - floor_of(board.terrain[hex]))
            exits.level |= (levels == 0) << way
            if levels <= MOST_LEVELS_A_STEP:
                exits.mp[way] = entry_cost(terrain) + levels


@rule
def prefetch_ground(board: Board) -> None:
    """On a large board, most of it would be fetched for nothing."""
    if len(board.terrain) <= _MOST_HEXES_PREFETCHED:
        prefetch(board.terrain, len(board.terrain))
        prefetch(board.grid.cells, len(board.terrain))


@rule
def prefetch_exits(board: Board) -> None:
    if len(board.exits) <= _MOST_HEXES_PREFETCHED:
        prefetch(board.exits, len(board.exits))


@rule
def copy_to_planes(board: Board, hex: int) -> None:
    terrain, size = board.terrain[hex], len(board.terrain)
    board.planes[Plane.LEVEL * size + hex] = terrain.level
    board.planes[Plane.WOODS * size + hex] = terrain.woods
    board.planes[Plane.DEPTH * size + hex] = terrain.depth
    board.planes[Plane.ROUGH * size + hex] = int(terrain.rough)
    board.planes[Plane.RUBBLE * size + hex] = int(terrain.rubble)
    board.planes[Plane.PRESENT * size + hex] = int(terrain.present)


@rule
def note_change(board: Board, hex: int) -> None:
    """Of its level, its woods or its going."""
    copy_to_planes(board, hex)
    board.exits[hex].known = False
    for way in range(6):
        if neighbour(board.grid, hex, way) != NO_HEX:
            board.exits[neighbour(board.grid, hex, way)].known = False


@rule
def leave_wreckage(board: Board, hex: int) -> None:
    board.terrain[hex].rough = True
    note_change(board, hex)


@rule
def height_of(prone: bool) -> int:
    return 1 if prone else 2


@rule
def submerges(terrain: Terrain, prone: bool) -> bool:
    return terrain.depth >= height_of(prone)


@rule
def depth_under(board: Board, mech: Mech) -> int:
    return 0 if mech.hex == NO_HEX or mech.aloft else max(board.terrain[mech.hex].depth - mech.storey, 0)


@rule
def is_submerged(board: Board, mech: Mech) -> bool:
    return depth_under(board, mech) >= height_of(mech.prone)


@rule
def find_footing(board: Board, mech: Mech) -> None:
    """Note what the ground and the weather do to it where it now is."""
    spot = spot_under(mech)
    mech.footing = piloting_in(board.weather) if spot == NO_HEX else footing_at(board, spot)
    mech.climate, mech.is_in_fire = heat_of_climate(board.weather), spot != NO_HEX and burns(board, spot)
    mech.is_in_snow = spot != NO_HEX and includes(surface_at(board, spot, False), Surface.SNOW)


@rule
def put_mech(board: Board, mech: Mech, spot: int) -> None:
    """Move a 'Mech's counter to a spot, or with NO_HEX off the board."""
    if mech.hex != NO_HEX and not mech.aloft and mech.storey == 0:
        board.terrain[mech.hex].holder = NO_SIDE
    mech.hex, mech.storey, mech.aloft = NO_HEX, 0, False
    if spot != NO_HEX:
        mech.hex, mech.storey = hex_of(spot), storey_of(spot)
    if spot != NO_HEX and mech.storey == 0:
        board.terrain[spot].holder = mech.side
    if not is_plain(board):
        find_footing(board, mech)


@rule
def lift_mech(board: Board, mech: Mech, level: int) -> None:
    """Until it is put down, it is over its hex but does not count for stacking."""
    hex = mech.hex
    put_mech(board, mech, NO_HEX)
    mech.hex, mech.aloft, mech.aloft_level = hex, True, level


@rule
def level_of(board: Board, mech: Mech) -> int:
    """Of its feet."""
    return mech.aloft_level if mech.aloft else floor_of(board.terrain[mech.hex]) + mech.storey


@rule
def woods_around(board: Board, mech: Mech) -> int:
    return 0 if mech.aloft or mech.storey > 0 else board.terrain[mech.hex].woods


@rule
def screen_around(board: Board, mech: Mech) -> int:
    """Smoke counts too, against weapons."""
    return 0 if mech.aloft else screen_at(board, spot_under(mech))


@rule
def is_inside(board: Board, mech: Mech) -> bool:
    return mech.hex != NO_HEX and not mech.aloft and is_indoors(board, spot_under(mech))


@rule
def edge_length(grid: Grid, edge: int) -> int:
    return grid.columns if edge in _LEVEL_EDGES else grid.rows


@rule
def edge_hex(grid: Grid, edge: int, position: int) -> int:
    match edge:
        case Edge.NORTH:
            return position
        case Edge.SOUTH:
            return (grid.rows - 1) * grid.stride + position
        case Edge.WEST:
            return position * grid.stride
    return position * grid.stride + grid.columns - 1


@rule
def middle_of_edge(grid: Grid, edge: int) -> int:
    return edge_hex(grid, edge, edge_length(grid, edge) // 2)


@rule
def crosses_edge(grid: Grid, edge: int, hex: int, facing: int) -> bool:
    """Whether a 'Mech that steps into this edge hex with this facing comes from beyond that edge."""
    back, here = turned(facing, 3), grid.cells[hex].column
    column, row = here + COLUMN_STEP[back], row_of(grid, hex) + row_step(here, back)
    match edge:
        case Edge.NORTH:
            return row < 0
        case Edge.SOUTH:
            return row >= grid.rows
        case Edge.WEST:
            return column < 0
    return column >= grid.columns


@rule
def hexes_from_edge(grid: Grid, edge: int, hex: int) -> int:
    """How many hexes a 'Mech enters on its shortest way here from beyond an edge."""
    match edge:
        case Edge.NORTH:
            return row_of(grid, hex) + 1
        case Edge.SOUTH:
            return grid.rows - row_of(grid, hex)
        case Edge.WEST:
            return grid.cells[hex].column + 1
    return grid.columns - grid.cells[hex].column
