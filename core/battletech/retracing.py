"""Recover the steps of a best route, from the merits that a search has left behind."""

from mechgym.core.battletech.merits import GAIN_OF_TURN, KEPT_ON_REVERSING, NO_ROUTE, mp_of
from mechgym.core.battletech.movers import BARRED, Mover
from mechgym.core.battletech.state import Board, Scratch, Stride
from mechgym.core.battletech.terms import Mode
from mechgym.core.battletech.waypoints import UNREACHED, merits_at
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, neighbour, turned

_EITHER_HAND = (-1, 1)


@rule
def _merit(scratch: Scratch, mode: int, hex: int, mp: int, facing: int, backing: bool) -> int:
    if mp == BARRED or scratch.numbers[hex] == UNREACHED:
        return NO_ROUTE
    at = merits_at(scratch, scratch.numbers[hex], mp)
    if mode == Mode.RUN:
        return NO_ROUTE if backing else scratch.running[at][facing]
    return scratch.walking[at].backward[facing] if backing else scratch.walking[at].forward[facing]


@rule
def _undo_turn(scratch: Scratch, mode: int, stride: Stride) -> bool:
    for hexsides in _EITHER_HAND:
        facing = turned(stride.facing, hexsides)
        before = _merit(scratch, mode, stride.hex, mp_of(stride.merit) - 1, facing, stride.backing)
        if before + GAIN_OF_TURN == stride.merit:
            stride.facing, stride.merit = facing, before
            return True
    return False


@rule
def _undo_step(board: Board, scratch: Scratch, mode: int, stride: Stride) -> bool:
    """Returns False for a step over the board's edge, which nothing precedes."""
    way = turned(stride.facing, 3) if stride.backing else stride.facing
    hex = neighbour(board.grid, stride.hex, turned(way, 3))
    if hex == NO_HEX:
        return False
    mp = mp_of(stride.merit) - board.exits[hex].mp[way]
    going_on = _merit(scratch, mode, hex, mp, stride.facing, stride.backing)
    reversing = _merit(scratch, mode, hex, mp, stride.facing, not stride.backing)
    has_reversed = reversing & KEPT_ON_REVERSING > going_on
    stride.hex, stride.backing = hex, stride.backing != has_reversed
    stride.merit = reversing if has_reversed else going_on
    return True


@rule
def retrace(board: Board, scratch: Scratch, mover: Mover, mode: int, hex: int, facing: int, merit: int) -> int:
    """After a search: fill in the strides of the route that ends so, last first. Returns how many."""
    mp, stride, count = mover.walk_mp if mode == Mode.WALK else mover.run_mp, Stride(), 0
    stride.hex, stride.facing, stride.merit = hex, facing, merit
    if _merit(scratch, mode, hex, mp, facing, False) != merit:
        if mode == Mode.RUN:  # by minimum movement
            scratch.strides[0] = stride
            return 1
        stride.backing = True
    while mp_of(stride.merit) > 0:
        if not _undo_turn(scratch, mode, stride):
            scratch.strides[count] = stride
            count += 1
            if not _undo_step(board, scratch, mode, stride):
                break
    return count
