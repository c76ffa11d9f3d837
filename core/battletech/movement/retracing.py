"""Recover the steps of a best route, from the merits that a search has left behind."""

from mechgym.core.battletech.movement.merits import GAIN_OF_TURN, after_risking, mp_of
from mechgym.core.battletech.movement.movers import Mover
from mechgym.core.battletech.movement.steps import after_step, is_backward, step_cost
from mechgym.core.battletech.movement.waypoints import merit_within
from mechgym.core.battletech.state import Board, Scratch, Stride
from mechgym.core.battletech.terms import Mode
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, neighbour, turned

_EITHER_HAND = (-1, 1)


@rule
def _undo_turn(scratch: Scratch, mode: int, stride: Stride) -> bool:
    for hexsides in _EITHER_HAND:
        facing = turned(stride.facing, hexsides)
        before = merit_within(scratch, mode, stride.spot, mp_of(stride.merit) - 1, facing, stride.backing)
        if before + GAIN_OF_TURN == stride.merit:
            stride.facing, stride.merit = facing, before
            return True
    return False


@rule
def _undo_step_by(board: Board, scratch: Scratch, mover: Mover, mode: int, way: int, stride: Stride) -> bool:
    hex, facing = neighbour(board.grid, stride.spot, turned(way, 3)), stride.facing
    if hex == NO_HEX or is_backward(way, facing) != stride.backing:
        return False
    mp = mp_of(stride.merit) - step_cost(board, mover, hex, way, facing)
    for was_backing in (stride.backing, not stride.backing):
        before = merit_within(scratch, mode, hex, mp, facing, was_backing)
        arrival = after_step(board, mover, hex, way, facing, before, was_backing)
        if after_risking(arrival, board.terrain[stride.spot], mover.piloting) == stride.merit:
            stride.spot, stride.backing, stride.merit = hex, was_backing, before
            return True
    return False


@rule
def _undo_step(board: Board, scratch: Scratch, mover: Mover, mode: int, stride: Stride) -> bool:
    """Returns False for a step over the board's edge, which nothing precedes."""
    for way in range(6):
        if _undo_step_by(board, scratch, mover, mode, way, stride):
            return True
    return False


@rule
def retrace(board: Board, scratch: Scratch, mover: Mover, mode: int, hex: int, facing: int, merit: int) -> int:
    """After a search: fill in the strides of the route that ends so, last first. Returns how many."""
    stride, count = Stride(), 0
    stride.spot, stride.facing, stride.merit, stride.start = hex, facing, merit, NO_HEX
    if merit_within(scratch, mode, hex, mp_of(merit), facing, False) != merit:
        if mode != Mode.WALK:  # by minimum movement
            scratch.strides[0] = stride
            return 1
        stride.backing = True
    while mp_of(stride.merit) > 0:
        if not _undo_turn(scratch, mode, stride):
            scratch.strides[count] = stride
            count += 1
            if not _undo_step(board, scratch, mover, mode, stride):
                break
            scratch.strides[count - 1].start = stride.spot
    return count
