"""Where a move can end, facing which way, and at what cost.

The faster a mech goes, the wider it turns. So there is one search for each turn radius, with the MA that it allows.

A search sweeps over planes of bytes, which the compiler does many at a time.
"""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import Grid, turned
from mechgym.core.untitled_mech.mobility import SPEED_A_RADIUS, UNREACHED, toll_of_going, turn_radius
from mechgym.core.untitled_mech.munitions import is_mined_for
from mechgym.core.untitled_mech.points import Window, column_step, point_of, points_of, step_of, window_around
from mechgym.core.untitled_mech.state import Battlefield, Mech, Scratch, is_fielded
from mechgym.core.untitled_mech.terms import MAX_MOVE, Going, Manner

_WIDEST = MAX_MOVE // SPEED_A_RADIUS  # turn radius
_GOINGS = len(Going)
_BYTE = 255

# The planes. Each of the last three is the first of six, by facing.
PASSING = 0  # as the tolls, but UNREACHED in a hex with a foe's mines: no route passes those
TOLLS = 1
_RUNS = 2  # the tolls of the straight run that must lead up to a point after a turn
_PIVOTS, _SPARE = 8, 14  # the cost of being there, free to turn. Each sweep reads one set and writes the other
_PLANES = 20


@rule
def _overhang(rows: int) -> int:
    """Before the first plane and after the last. A run that would begin there is barred, but is still looked up."""
    return _WIDEST * column_step(rows)


def bytes_of_planes(columns: int, rows: int) -> int:
    return _PLANES * points_of(columns, rows) + 2 * _overhang(rows)


@rule
def plane_at(grid: Grid, plane: int) -> int:
    return _overhang(grid.rows) + plane * points_of(grid.columns, grid.rows)


@rule
def cost_at(battle: Battlefield, hex: int, facing: int) -> int:
    """Of the move that was last charted, or UNREACHED."""
    return battle.costs[facing * len(battle.facings) + point_of(battle.grid, hex)]


@rule
def least_cost(battle: Battlefield, hex: int, facings: int) -> int:
    least = UNREACHED
    for facing in range(6):
        cost = cost_at(battle, hex, facing)
        least = min(least, cost if includes(facings, facing) else UNREACHED)
    return least


@rule
def _fill(grid: Grid, scratch: Scratch, plane: int, planes: int, value: int) -> None:
    for index in range(plane_at(grid, plane), plane_at(grid, plane + planes)):
        scratch.planes[index] = value


@rule
def footing_in(level: int, going: int) -> int:
    """All that a hex's toll depends on, in one number. That of a point off the board is 0."""
    return 1 + level * _GOINGS + going


@rule
def _price_footings(battle: Battlefield, scratch: Scratch, mech: Mech) -> None:
    move, scratch.prices[0] = battle.move, UNREACHED
    for level in range(battle.highest_level + 1):
        rise = level - battle.terrain[mech.hex].level
        for going in range(_GOINGS):
            toll = toll_of_going(battle, mech, move.manner, move.allowance, going, rise)
            scratch.prices[footing_in(level, going)] = toll


@rule
def _bar(grid: Grid, scratch: Scratch, plane: int, hex: int) -> None:
    scratch.planes[plane_at(grid, plane) + point_of(grid, hex)] = UNREACHED


@rule
def set_tolls(battle: Battlefield, scratch: Scratch, mech: Mech, reach: int) -> Window:
    grid = battle.grid
    window, tolls, passing = window_around(grid, mech.hex, reach), plane_at(grid, TOLLS), plane_at(grid, PASSING)
    _fill(grid, scratch, PASSING, 2, UNREACHED)
    _price_footings(battle, scratch, mech)
    for point in range(window.first, window.first + window.size):
        scratch.planes[tolls + point] = scratch.planes[passing + point] = scratch.prices[battle.footings[point]]
    for other in battle.mechs:
        if is_fielded(other) and other.hex != mech.hex:
            _bar(grid, scratch, TOLLS, other.hex)
            _bar(grid, scratch, PASSING, other.hex)
    for hex in range(len(battle.terrain) if battle.is_mined and battle.move.manner == Manner.WALK else 0):
        if is_mined_for(battle, mech, hex):
            _bar(grid, scratch, PASSING, hex)
    return window


@rule
def _read(scratch: Scratch, index: int) -> int:
    """The masks here and in `_plus` change nothing, but show the compiler that a byte is wide enough."""
    return scratch.planes[index] & _BYTE


@rule
def _plus(cost: int, more: int) -> int:
    return cost + more & _BYTE


@rule
def _sweep_nimbly(grid: Grid, scratch: Scratch, window: Window, pivots: int, facing: int, tolls: int) -> None:
    """At a radius of 1, it may turn on the spot, or step any way for 1 more."""
    own, into = plane_at(grid, pivots + facing), plane_at(grid, _other_set(pivots) + facing)
    left, right = plane_at(grid, pivots + turned(facing, -1)), plane_at(grid, pivots + turned(facing, 1))
    step, toll = step_of(grid, facing), plane_at(grid, tolls)
    veer, swerve = step_of(grid, turned(facing, 1)), step_of(grid, turned(facing, 2))
    for point in range(window.first, window.first + window.size):
        here, behind = own + point, point - step
        aside = min(_read(scratch, here - veer), _read(scratch, here + veer), _read(scratch, here + step))
        aside = min(aside, _read(scratch, here - swerve), _read(scratch, here + swerve))
        ahead = min(_read(scratch, own + behind), _read(scratch, left + behind), _read(scratch, right + behind))
        entering = _plus(min(ahead, _plus(aside, 1)), _read(scratch, toll + point))
        turning = _plus(min(_read(scratch, left + point), _read(scratch, right + point)), 1)
        scratch.planes[into + point] = min(_read(scratch, here), entering, turning)


@rule
def _sweep(grid: Grid, scratch: Scratch, window: Window, pivots: int, facing: int, tolls: int, run: int) -> None:
    """It goes on one hex, or turns and goes on for a whole run."""
    own, into = plane_at(grid, pivots + facing), plane_at(grid, _other_set(pivots) + facing)
    left, right = plane_at(grid, pivots + turned(facing, -1)), plane_at(grid, pivots + turned(facing, 1))
    step, toll, runs = step_of(grid, facing), plane_at(grid, tolls), plane_at(grid, _RUNS + facing)
    for point in range(window.first, window.first + window.size):
        turning = min(_read(scratch, left + point - run * step), _read(scratch, right + point - run * step))
        ahead = min(_read(scratch, own + point - step), _plus(turning, _read(scratch, runs + point)))
        scratch.planes[into + point] = min(_read(scratch, own + point), _plus(ahead, _read(scratch, toll + point)))


@rule
def _other_set(pivots: int) -> int:
    return _PIVOTS + _SPARE - pivots


@rule
def _lengthen_runs(grid: Grid, scratch: Scratch, run: int) -> None:
    """From one hex shorter, to this many."""
    if run == 1:
        _fill(grid, scratch, _RUNS, 6, 0)
        return
    for facing in range(6):
        runs, passed = plane_at(grid, _RUNS + facing), plane_at(grid, PASSING) - (run - 1) * step_of(grid, facing)
        for point in range(points_of(grid.columns, grid.rows)):
            cost = _plus(_read(scratch, runs + point), _read(scratch, passed + point))
            scratch.planes[runs + point] = min(cost, UNREACHED)


@rule
def _note_ends(battle: Battlefield, scratch: Scratch, window: Window, facing: int, plane: int) -> None:
    """Of those that are within the search's limit."""
    ends, costs = plane_at(battle.grid, plane), facing * len(battle.facings)
    limit, climb = scratch.limit & _BYTE, scratch.climb & _BYTE
    for point in range(window.first, window.first + window.size):
        cost = _plus(_read(scratch, ends + point), climb) if _read(scratch, ends + point) <= limit else UNREACHED
        battle.costs[costs + point] = min(battle.costs[costs + point] & _BYTE, cost)


@rule
def _turn_on_the_spot(grid: Grid, scratch: Scratch, window: Window, pivots: int, facing: int) -> None:
    into = plane_at(grid, _other_set(pivots) + facing)
    left, right = plane_at(grid, pivots + turned(facing, -1)), plane_at(grid, pivots + turned(facing, 1))
    for point in range(window.first, window.first + window.size):
        turning = _plus(min(_read(scratch, left + point), _read(scratch, right + point)), 1)
        scratch.planes[into + point] = min(turning, UNREACHED)


@rule
def _search_nimbly(battle: Battlefield, scratch: Scratch, mech: Mech) -> None:
    grid, pivots, limit = battle.grid, _PIVOTS, scratch.limit
    window = window_around(grid, mech.hex, limit)
    _fill(grid, scratch, _PIVOTS, 12, UNREACHED)
    scratch.planes[plane_at(grid, _PIVOTS + mech.facing) + point_of(grid, mech.hex)] = 0
    for reach in range(1, limit + 1):
        reached = window_around(grid, mech.hex, reach)
        for facing in range(6):
            _sweep_nimbly(grid, scratch, reached, pivots, facing, TOLLS if reach == limit else PASSING)
        pivots = _other_set(pivots)
    for facing in range(6):
        _note_ends(battle, scratch, window, facing, pivots + facing)


@rule
def _set_out(battle: Battlefield, scratch: Scratch, mech: Mech, radius: int) -> None:
    """It must make a whole run before its first turn."""
    grid = battle.grid
    point, cost, costs = point_of(grid, mech.hex), 0, mech.facing * len(battle.facings)
    for _ in range(radius):
        point += step_of(grid, mech.facing)
        cost += scratch.planes[plane_at(grid, TOLLS) + point]
        if cost > scratch.limit:
            return
        battle.costs[costs + point] = min(battle.costs[costs + point], cost + scratch.climb)
        if scratch.planes[plane_at(grid, PASSING) + point] == UNREACHED:
            return
    scratch.planes[plane_at(grid, _PIVOTS + mech.facing) + point] = cost


@rule
def _search_widely(battle: Battlefield, scratch: Scratch, mech: Mech, window: Window, radius: int) -> None:
    grid, pivots, start = battle.grid, _PIVOTS, point_of(battle.grid, mech.hex)
    _fill(grid, scratch, _PIVOTS, 12, UNREACHED)
    _set_out(battle, scratch, mech, radius)
    for run in range(1, radius + 1):
        _lengthen_runs(grid, scratch, run)
    for _ in range(radius + 1, scratch.limit):
        for facing in range(6):
            _sweep(grid, scratch, window, pivots, facing, PASSING, radius)
        pivots = _other_set(pivots)
        scratch.planes[plane_at(grid, pivots + mech.facing) + start] = UNREACHED  # no route comes back to its start
    _finish_widely(battle, scratch, window, pivots, radius)


@rule
def _finish_widely(battle: Battlefield, scratch: Scratch, window: Window, pivots: int, radius: int) -> None:
    """A move may end in a turn on the spot, or with its last run cut short."""
    for facing in range(6):
        _turn_on_the_spot(battle.grid, scratch, window, pivots, facing)
        _note_ends(battle, scratch, window, facing, _other_set(pivots) + facing)
    for run in range(1, radius + 1):
        _lengthen_runs(battle.grid, scratch, run)
        for facing in range(6):
            _sweep(battle.grid, scratch, window, pivots, facing, TOLLS, run)
            _note_ends(battle, scratch, window, facing, _other_set(pivots) + facing)


@rule
def _note_facings(battle: Battlefield, window: Window) -> None:
    size = len(battle.facings)
    for point in range(window.first, window.first + window.size):
        facings = 0
        for facing in range(6):
            facings |= (battle.costs[facing * size + point] != UNREACHED) << facing
        battle.facings[point] = facings


@rule
def chart_move(battle: Battlefield, scratch: Scratch, mech: Mech) -> None:
    budget = battle.move.budget
    window = set_tolls(battle, scratch, mech, budget)
    for index in range(len(battle.costs)):
        battle.costs[index] = UNREACHED
    scratch.climb, scratch.limit = abs(battle.move.altitude - mech.altitude), min(budget, SPEED_A_RADIUS)
    _search_nimbly(battle, scratch, mech)
    for radius in range(2, turn_radius(budget) + 1):
        scratch.limit = min(budget, SPEED_A_RADIUS * radius)
        _search_widely(battle, scratch, mech, window, radius)
    _note_facings(battle, window)
