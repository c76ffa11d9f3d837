"""Recover the steps of a best route, from the merits that a search has left behind."""

from mechgym.core.battletech.merits import GAIN_OF_TURN, KEPT_ON_REVERSING, mp_of
from mechgym.core.battletech.routes import UNREACHED, Mover, headings_at
from mechgym.core.battletech.state import Board, Headings, Scratch, Stride
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, neighbour, turned

_EITHER_HAND = (-1, 1)


@rule
def _merit(headings: Headings, facing: int, backing: bool) -> int:
    return headings.backward[facing] if backing else headings.forward[facing]


@rule
def _undo_turn(scratch: Scratch, stride: Stride) -> bool:
    before = headings_at(scratch, scratch.numbers[stride.hex], mp_of(stride.merit) - 1)
    for hexsides in _EITHER_HAND:
        facing = turned(stride.facing, hexsides)
        if _merit(before, facing, stride.backing) + GAIN_OF_TURN == stride.merit:
            stride.facing, stride.merit = facing, _merit(before, facing, stride.backing)
            return True
    return False


@rule
def _undo_step(board: Board, scratch: Scratch, stride: Stride) -> bool:
    """Returns False for a step over the board's edge or by minimum movement, which nothing precedes."""
    way = turned(stride.facing, 3) if stride.backing else stride.facing
    hex = neighbour(board.grid, stride.hex, turned(way, 3))
    if hex == NO_HEX or scratch.numbers[hex] == UNREACHED:
        return False
    origin = scratch.waypoints[scratch.numbers[hex]]
    if not origin.charted or origin.onward[way] == UNREACHED:
        return False
    mp = mp_of(stride.merit) - board.exits[hex].mp[way]
    before = headings_at(scratch, scratch.numbers[hex], mp)
    going_on, reversing = (
        _merit(before, stride.facing, stride.backing),
        _merit(before, stride.facing, not stride.backing),
    )
    has_reversed = reversing & KEPT_ON_REVERSING > going_on
    stride.hex, stride.backing = hex, stride.backing != has_reversed
    stride.merit = reversing if has_reversed else going_on
    return True


@rule
def retrace(board: Board, scratch: Scratch, mover: Mover, hex: int, facing: int) -> int:
    """After a search: fill in the strides of the best route to this hex and facing, last first. Returns how many."""
    final, stride, count = headings_at(scratch, scratch.numbers[hex], mover.mp), Stride(), 0
    stride.hex, stride.facing, stride.backing = hex, facing, _merit(final, facing, True) > _merit(final, facing, False)
    stride.merit = _merit(final, facing, stride.backing)
    while mp_of(stride.merit) > 0:
        if not _undo_turn(scratch, stride):
            scratch.strides[count] = stride
            count += 1
            if not _undo_step(board, scratch, stride):
                break
    return count
