"""Where a 'Mech can jump (p. 18): by any shortest path that crosses no hex too high for its jets.

UMUs move it in the same way, through water that is deep enough to cover it (p. 117).
"""

from mechgym.core.battletech.landscape.ground import floor_of, is_plain, level_at, top_spot, top_storey
from mechgym.core.battletech.movement.movers import Mover, may_stop, place_at
from mechgym.core.battletech.movement.passages import obstacle_in, safety_of_landing
from mechgym.core.battletech.movement.waypoints import UNREACHED, add_waypoint, forget_waypoints
from mechgym.core.battletech.state import Battlefield, Board, Scratch
from mechgym.core.battletech.terms import Lift
from mechgym.core.battletech.terrain import edge_hex, edge_length, hexes_from_edge, submerges
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, distance, neighbour
from mechgym.core.state import NO_UNIT


@rule
def take_off_level(board: Board, mover: Mover) -> int:
    """Beyond an edge, the ground is taken to lie as low as it does anywhere along it."""
    if mover.hex != NO_HEX:
        return floor_of(board.terrain[mover.hex]) + mover.storey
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
def _clears(board: Board, mover: Mover, hex: int, ceiling: int) -> bool:
    """Jets must clear the surface of any water, and boosters only its bed. Both must clear what is built there."""
    terrain = board.terrain[hex]
    if mover.lift == Lift.UMUS:
        return submerges(terrain, False)
    top = floor_of(terrain) + top_storey(board, hex)
    return (top if mover.lift == Lift.BOOSTERS else max(top, terrain.level)) <= ceiling


@rule
def _fly_over(board: Board, scratch: Scratch, mover: Mover, hex: int, hexes: int, ceiling: int) -> None:
    if hex != NO_HEX and scratch.numbers[hex] == UNREACHED:
        is_open = _clears(board, mover, hex, ceiling) or hexes == 0
        is_on_course = hexes <= hexes_away(board, mover, hex) + mover.is_weaving
        scratch.waypoints[add_waypoint(scratch, hex, is_open & is_on_course)].least_mp = hexes


@rule
def _note_landing(battle: Battlefield, mover: Mover, hex: int, mp: int, ceiling: int) -> None:
    """On whatever is built there. Boosters cannot take it downhill."""
    board = battle.board
    spot = hex if mover.lift == Lift.UMUS else top_spot(board, hex)
    if mover.lift == Lift.BOOSTERS and level_at(board, spot) < take_off_level(board, mover):
        return
    if is_plain(board):
        if may_stop(mover, board.terrain[hex], hex):
            place_at(battle.reach, hex).jump = mp
        return
    is_within_reach = mp <= mover.jump_mp and (mover.lift == Lift.UMUS or level_at(board, spot) <= ceiling)
    if is_within_reach and obstacle_in(battle, mover, spot) == NO_UNIT:
        place = place_at(battle.reach, spot)
        place.jump, place.landing = mp, safety_of_landing(battle, mover, spot)


@rule
def find_jumps(battle: Battlefield, scratch: Scratch, mover: Mover) -> None:
    board = battle.board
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
        hex, hexes = scratch.waypoints[number].hex, scratch.waypoints[number].least_mp
        mp = max(hexes_away(board, mover, hex) + mover.is_weaving, 1)  # a jump in place costs 1
        _note_landing(battle, mover, hex, mp, ceiling)
        if hexes < mover.jump_mp:
            for facing in range(6):
                _fly_over(board, scratch, mover, neighbour(board.grid, hex, facing), hexes + 1, ceiling)
