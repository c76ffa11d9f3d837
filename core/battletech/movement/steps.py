"""One step from hex to hex in any way that the rules allow (pp. 15-16).

The search for routes has a quicker way for a 'Mech that only goes straight ahead, or back on the level.
"""

from mechgym.core.battletech.landscape.ground import floor_of
from mechgym.core.battletech.movement.merits import KEPT_ON_REVERSING, NO_ROUTE, after_roll, gain_of_step
from mechgym.core.battletech.movement.movers import Mover, may_stop
from mechgym.core.battletech.movement.waypoints import merits_at
from mechgym.core.battletech.state import Board, Scratch
from mechgym.core.battletech.terms import IMPOSSIBLE
from mechgym.core.battletech.terrain import exits_from
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import HALF_TURN, TURNS_BETWEEN, step_from

MP_TO_SIDESTEP = 1


@rule
def is_backward(way: int, facing: int) -> bool:
    return TURNS_BETWEEN[facing][way] > 1


@rule
def is_slope(board: Board, hex: int, way: int) -> bool:
    return not includes(exits_from(board, hex).level, way)


@rule
def _may_back_over(board: Board, mover: Mover, hex: int, way: int) -> bool:
    """By the optional rule. It might fall in either hex, so neither may hold anyone else."""
    onward = step_from(board.grid, hex, way)
    here, there = board.terrain[hex], board.terrain[onward]
    has_room = may_stop(mover, here, hex) and may_stop(mover, there, onward)
    return mover.backs_over_slopes and abs(floor_of(there) - floor_of(here)) == 1 and has_room


@rule
def step_cost(board: Board, mover: Mover, hex: int, way: int, facing: int) -> int:
    """In MP, or IMPOSSIBLE."""
    cost, is_lateral = exits_from(board, hex).mp[way], TURNS_BETWEEN[facing][way] % HALF_TURN != 0
    if cost == IMPOSSIBLE or (is_lateral and not mover.sidesteps):
        return IMPOSSIBLE
    if is_backward(way, facing) and is_slope(board, hex, way) and not _may_back_over(board, mover, hex, way):
        return IMPOSSIBLE
    return cost + MP_TO_SIDESTEP * is_lateral


@rule
def after_step(board: Board, mover: Mover, hex: int, way: int, facing: int, merit: int, was_backing: bool) -> int:
    """The merit of a route that goes on by an allowed step, before any rolls for the ground that it enters."""
    if merit == NO_ROUTE:
        return NO_ROUTE
    backing = is_backward(way, facing)
    merit = merit if backing == was_backing else merit & KEPT_ON_REVERSING
    merit += gain_of_step(step_cost(board, mover, hex, way, facing))
    return after_roll(merit, mover.piloting) if backing and is_slope(board, hex, way) else merit


@rule
def _hand_on(board: Board, scratch: Scratch, mover: Mover, number: int, mp: int, way: int, facing: int) -> None:
    hex, at = scratch.waypoints[number].hex, merits_at(scratch, number, mp)
    spent = mp + step_cost(board, mover, hex, way, facing)
    if spent > max(mover.walk_mp, mover.run_mp):
        return
    onward = merits_at(scratch, scratch.numbers[step_from(board.grid, hex, way)], spent)
    if not is_backward(way, facing):
        running = after_step(board, mover, hex, way, facing, scratch.running[at][facing], False)
        scratch.running[onward][facing] = max(scratch.running[onward][facing], running)
    if spent <= mover.walk_mp:
        here, there = scratch.walking[at], scratch.walking[onward]
        after_forward = after_step(board, mover, hex, way, facing, here.forward[facing], False)
        after_backward = after_step(board, mover, hex, way, facing, here.backward[facing], True)
        merits = there.backward if is_backward(way, facing) else there.forward
        merits[facing] = max(merits[facing], after_forward, after_backward)


@rule
def step_out_freely(board: Board, scratch: Scratch, mover: Mover, mp: int) -> None:
    for index in range(scratch.charted_count):
        for way in range(6):
            for facing in range(6):
                _hand_on(board, scratch, mover, scratch.charted[index], mp, way, facing)
