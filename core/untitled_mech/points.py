"""Hexes as the points of a plane, for the loops that meet many of them.

Columns lie end to end there, so that a step in one facing is the same distance from every point. A step off the
board lands in a gap between two columns, or in a margin, and so needs no test.
"""

from typing import NamedTuple

from mechgym.core.compiler import rule
from mechgym.core.hexes import COLUMN_STEP, DIAGONAL_STEP, Grid, row_of

_GAP = 2  # points between two columns
_BLOCK = 32  # points that are swept at once
_BLOCKS = 4 * _BLOCK  # and by the simplest sweeps


class Window(NamedTuple):
    """A run of points that holds all within some reach of a hex."""

    first: int
    size: int


class Box(NamedTuple):
    """The columns and rows that hold them, as two ranges."""

    left: int
    right: int
    top: int
    bottom: int


@rule
def _rounded_up(points: int, block: int) -> int:
    return points + block - 1 & -block


@rule
def column_step(rows: int) -> int:
    return rows + _GAP


@rule
def points_of(columns: int, rows: int) -> int:
    """Of a plane, with a margin of one step all round."""
    return _rounded_up((columns + 2) * column_step(rows) + _BLOCK, _BLOCKS)


@rule
def point_at(grid: Grid, column: int, row: int) -> int:
    return (column + 1) * column_step(grid.rows) + row - (column >> 1)


@rule
def point_of(grid: Grid, hex: int) -> int:
    return point_at(grid, grid.cells[hex].column, row_of(grid, hex))


@rule
def step_of(grid: Grid, facing: int) -> int:
    return COLUMN_STEP[facing] * column_step(grid.rows) + DIAGONAL_STEP[facing]


@rule
def box_around(grid: Grid, hex: int, reach: int) -> Box:
    column, row = grid.cells[hex].column, row_of(grid, hex)
    right, bottom = min(column + reach + 1, grid.columns), min(row + reach + 1, grid.rows)
    return Box(max(column - reach, 0), right, max(row - reach, 0), bottom)


@rule
def window_around(grid: Grid, hex: int, reach: int) -> Window:
    box = box_around(grid, hex, reach)
    first, end = point_at(grid, box.left, box.top), point_at(grid, box.right - 1, box.bottom)
    return Window(first, _rounded_up(end - first, _BLOCK))
