"""Line of sight through water (pp. 64-65)."""

from mechgym.core.battletech.fire.sight import Sightline, hexes_met, obstruction, stance_of, top_of
from mechgym.core.battletech.landscape.ground import floor_of
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Board
from mechgym.core.battletech.terms import IMPOSSIBLE, Veer
from mechgym.core.battletech.terrain import depth_under, is_submerged
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, first_crossing, is_divided, length, line_between, next_crossing


@rule
def is_wading(board: Board, mech: Mech) -> bool:
    return depth_under(board, mech) == 1 and not mech.prone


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
        sight.own_cover |= steps == 1 and floor == own_top - 1 and top <= own_top and depth_under(board, mech) > 1
        is_all_water &= floor != IMPOSSIBLE
        crossing = next_crossing(board.grid, line, crossing)
    sight.cover, sight.own_cover = sight.cover and not other.prone, sight.own_cover and not mech.prone
    return is_all_water


@rule
def veer_under_water(board: Board, mech: Mech, other: Mech) -> int:
    """Where only water joins two 'Mechs, the side of a divided line that shelters the other better, if either does."""
    if depth_under(board, mech) == 0 or depth_under(board, other) == 0:
        return Veer.UNDECIDED
    is_deep = is_submerged(board, mech) or is_submerged(board, other)
    if not (is_deep and is_divided(line_between(board.grid, mech.hex, other.hex))):
        return Veer.UNDECIDED
    left, right = Sightline(), Sightline()
    left.veer, right.veer = Veer.LEFT, Veer.RIGHT
    look_under_water(board, mech, other, left)
    look_under_water(board, mech, other, right)
    if obstruction(left) == obstruction(right):
        return Veer.UNDECIDED
    return Veer.LEFT if obstruction(left) > obstruction(right) else Veer.RIGHT
