"""Line of sight through water (pp. 64-65)."""

from mechgym.core.battletech.fire.sight import Sightline, hexes_met, stance_of, top_of
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Board
from mechgym.core.battletech.terms import IMPOSSIBLE
from mechgym.core.battletech.terrain import depth_under, floor_of
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, first_crossing, length, line_between, next_crossing


@rule
def _wet_top(board: Board, mech: Mech) -> int:
    return min(top_of(board, stance_of(board, mech)), board.terrain[mech.hex].level)


@rule
def _floor_met(board: Board, hex: int) -> int:
    """Land stands in the way at any height."""
    if hex == NO_HEX:
        return -IMPOSSIBLE
    return floor_of(board.terrain[hex]) if board.terrain[hex].depth > 0 else IMPOSSIBLE


@rule
def look_under_water(board: Board, mech: Mech, other: Mech, sight: Sightline) -> bool:
    """Between two 'Mechs in water, along the line that `sight` has settled. Says whether only water lies between."""
    line, own_top, top = line_between(board.grid, mech.hex, other.hex), _wet_top(board, mech), _wet_top(board, other)
    sight.visible, sight.woods, sight.cover, sight.own_cover = True, 0, False, False
    crossing, last, is_all_water = first_crossing(board.grid, line), length(line) - 1, True
    for steps in range(1, last + 1):
        right, left = hexes_met(board, line, sight.veer, crossing)
        floor = max(_floor_met(board, right), _floor_met(board, left))
        limit = min(own_top if steps == 1 else IMPOSSIBLE, top if steps == last else IMPOSSIBLE, max(own_top, top))
        sight.visible &= floor < limit
        sight.cover |= steps == last and floor == top - 1 and own_top <= top and depth_under(board, other) > 1
        is_all_water &= floor != IMPOSSIBLE
        crossing = next_crossing(board.grid, line, crossing)
    sight.cover &= not other.prone
    return is_all_water
