"""Where a 'Mech can jump (p. 18): by any shortest path that crosses no hex too high for its jets.

UMUs move it in the same way, through water that is deep enough to cover it (p. 117).
"""

from mechgym.core.battletech.movement.movers import Mover, may_stop, place_at
from mechgym.core.battletech.movement.waypoints import UNREACHED, add_waypoint, forget_waypoints
from mechgym.core.battletech.state import Board, Reach, Scratch, Terrain
from mechgym.core.battletech.terms import Lift
from mechgym.core.battletech.terrain import edge_hex, edge_length, floor_of, hexes_from_edge, submerges
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, distance, neighbour


@rule
def take_off_level(board: Board, mover: Mover) -> int:
    """Beyond an edge, the ground is taken to lie as low as it does anywhere along it."""
    if mover.hex != NO_HEX:
        return floor_of(board.terrain[mover.hex])
    lowest = board.terrain[edge_hex(board.grid, mover.edge, 0)].level
    for position in range(edge_length(board.grid, mover.edge)):
        lowest = min(lowest, board.terrain[edge_hex(board.grid, mover.edge, position)].level)
    return lowest


@rule
def hexes_away(board: Board, mover: Mover, hex: int) -> int:
    if mover.hex == NO_HEX:
        return hexes_from_edge(board.grid, mover.edge, hex)
    return distance(board.grid, mover.hex, hex)


@rule
def _clears(mover: Mover, terrain: Terrain, ceiling: int) -> bool:
    """Jets must clear the surface of any water, and boosters only its bed."""
    if mover.lift == Lift.UMUS:
        return submerges(terrain, False)
    return (floor_of(terrain) if mover.lift == Lift.BOOSTERS else terrain.level) <= ceiling


@rule
def _fly_over(board: Board, scratch: Scratch, mover: Mover, hex: int, hexes: int, ceiling: int) -> None:
    if hex != NO_HEX and scratch.numbers[hex] == UNREACHED:
        is_open = _clears(mover, board.terrain[hex], ceiling) or hexes == 0
        add_waypoint(scratch, hex, is_open & (hexes_away(board, mover, hex) == hexes))


@rule
def _may_land(board: Board, mover: Mover, hex: int) -> bool:
    """Boosters cannot take it downhill."""
    is_too_low = mover.lift == Lift.BOOSTERS and floor_of(board.terrain[hex]) < take_off_level(board, mover)
    return may_stop(mover, board.terrain[hex], hex) and not is_too_low


@rule
def find_jumps(board: Board, scratch: Scratch, mover: Mover, reach: Reach) -> None:
    forget_waypoints(scratch)
    ceiling = take_off_level(board, mover) + mover.jump_mp
    if mover.hex == NO_HEX:
        for position in range(edge_length(board.grid, mover.edge)):
            _fly_over(board, scratch, mover, edge_hex(board.grid, mover.edge, position), 1, ceiling)
    else:
        _fly_over(board, scratch, mover, mover.hex, 0, ceiling)
    number = 0
    while number < scratch.count:
        number += 1
        hex = scratch.waypoints[number].hex
        hexes = hexes_away(board, mover, hex)
        if _may_land(board, mover, hex):
            place_at(reach, hex).jump = max(hexes, 1)  # a jump in place costs 1 MP
        if hexes < mover.jump_mp:
            for facing in range(6):
                _fly_over(board, scratch, mover, neighbour(board.grid, hex, facing), hexes + 1, ceiling)
