"""Flat-topped hexes. Label 0101 is top left, and columns with even labels sit half a hex lower."""

import enum
import re
from typing import Annotated, NamedTuple

from mechgym.core.compiler import I8, I16, I32, Array, Record, Span, rule
from mechgym.core.errors import InputError

NO_HEX = -1
MAX_SIDE_LENGTH = 250

# A bearing counts clockwise from north. Multiples of 4 point at a hexside, other even bearings
# exactly at a corner, and odd ones anywhere between those.
BEARINGS = 24
BEARINGS_A_HEXSIDE = 4
HALF_TURN = 3  # hexsides


class Facing(enum.IntEnum):
    N = 0
    NE = 1
    SE = 2
    S = 3
    SW = 4
    NW = 5


# One step in each facing, in axial coordinates: a column, and a diagonal that falls to the right.
# The first is repeated, so that the facing after any other can be looked up too.
COLUMN_STEP = (0, 1, 1, 0, -1, -1, 0)
DIAGONAL_STEP = (-1, -1, 0, 1, 1, 0, -1)

_WRAPPED = tuple(facing % 6 for facing in range(-6, 12))
TURNS_BETWEEN = tuple(tuple(min((a - b) % 6, (b - a) % 6) for b in range(6)) for a in range(6))


class Cell(Record):
    column: I16
    diagonal: I16
    exits: I8  # one bit a facing, set where a neighbour lies on the board


class Grid(Record):
    """A hex's index is `row * stride + column`. A board may use less than the whole array."""

    columns: I16
    rows: I16
    stride: I16
    steps: Annotated[Array[I32], 12]  # index to index, by the column's parity and the facing
    cells: Span[Cell]


@rule
def turned(facing: int, hexsides: int) -> int:
    """The facing after turning clockwise by -6 to 6 hexsides."""
    return _WRAPPED[facing + hexsides + 6]


@rule
def hex_at(grid: Grid, column: int, diagonal: int) -> int:
    row = diagonal + (column >> 1)
    hex = row * grid.stride + column
    return hex if (column >= 0) & (column < grid.columns) & (row >= 0) & (row < grid.rows) else NO_HEX


@rule
def row_of(grid: Grid, hex: int) -> int:
    cell = grid.cells[hex]
    return cell.diagonal + (cell.column >> 1)


@rule
def row_step(column: int, facing: int) -> int:
    """How many rows a step goes down, which depends on whether its column sits high or low."""
    return DIAGONAL_STEP[facing] + (((column & 1) + COLUMN_STEP[facing]) >> 1)


@rule
def lay_grid(grid: Grid, columns: int, rows: int, stride: int) -> None:
    grid.columns, grid.rows, grid.stride = columns, rows, stride
    for parity in range(2):
        for facing in range(6):
            grid.steps[parity * 6 + facing] = row_step(parity, facing) * stride + COLUMN_STEP[facing]
    for row in range(rows):
        for column in range(columns):
            cell = grid.cells[row * stride + column]
            cell.column, cell.diagonal, cell.exits = column, row - (column >> 1), 0
            for facing in range(6):
                if hex_at(grid, column + COLUMN_STEP[facing], cell.diagonal + DIAGONAL_STEP[facing]) != NO_HEX:
                    cell.exits |= 1 << facing


@rule
def step_from(grid: Grid, hex: int, facing: int) -> int:
    """The neighbour, where there is known to be one."""
    return hex + grid.steps[(grid.cells[hex].column & 1) * 6 + facing]


@rule
def neighbour(grid: Grid, hex: int, facing: int) -> int:
    return step_from(grid, hex, facing) if grid.cells[hex].exits >> facing & 1 else NO_HEX


@rule
def distance(grid: Grid, start: int, end: int) -> int:
    a, b = grid.cells[start], grid.cells[end]
    columns, diagonals = b.column - a.column, b.diagonal - a.diagonal
    return max(abs(columns), abs(diagonals), abs(columns + diagonals))


class Line(NamedTuple):
    """The way to another hex: so many steps in one facing, and so many in the next one clockwise."""

    start: int
    facing: int
    first: int
    second: int


@rule
def line_between(grid: Grid, start: int, end: int) -> Line:
    a, b = grid.cells[start], grid.cells[end]
    east, south = b.column - a.column, b.diagonal - a.diagonal
    north = -east - south
    if east >= 0 and north > 0:
        return Line(start, Facing.N, north, east)
    if north <= 0 and south < 0:
        return Line(start, Facing.NE, -south, -north)
    if south >= 0 and east > 0:
        return Line(start, Facing.SE, east, south)
    if east <= 0 and north < 0:
        return Line(start, Facing.S, -north, -east)
    if north >= 0 and south > 0:
        return Line(start, Facing.SW, south, north)
    return Line(start, Facing.NW, -east, -south)


@rule
def length(line: Line) -> int:
    return line.first + line.second


@rule
def is_divided(line: Line) -> bool:
    """Whether the line runs exactly along hexsides, as one that stays within its hex does not."""
    return line.first == line.second and line.first > 0


@rule
def runs_between_hexes(line: Line) -> bool:
    """At any step. It does if 2 divides its length more often than it divides either leg."""
    return 0 < line.second & -line.second < length(line) & -length(line)


@rule
def bearing(line: Line) -> int:
    beyond = (line.second > 0) + (line.second >= line.first) + (line.second > line.first)
    return line.facing * BEARINGS_A_HEXSIDE + beyond


@rule
def relative_bearing(absolute: int, facing: int) -> int:
    relative = absolute - facing * BEARINGS_A_HEXSIDE
    return relative + BEARINGS if relative < 0 else relative


@rule
def opposite_bearing(absolute: int) -> int:
    return relative_bearing(absolute, Facing.S)


class Crossing(NamedTuple):
    """Where a line crosses a ring of hexes that are equally far from its start.

    It passes through or to the left of `hex`, which may lie above or below the board. `offset` is how
    far from that hex's centre, in units of one hex divided by the line's length.
    """

    hex: int
    parity: int  # of the hex's column
    offset: int


@rule
def first_crossing(grid: Grid, line: Line) -> Crossing:
    return next_crossing(grid, line, Crossing(line.start, grid.cells[line.start].column & 1, 0))


@rule
def next_crossing(grid: Grid, line: Line, crossing: Crossing) -> Crossing:
    goes_left = crossing.offset >= line.second
    facing = line.facing if goes_left else turned(line.facing, 1)
    hex = crossing.hex + grid.steps[crossing.parity * 6 + facing]
    offset = crossing.offset - line.second if goes_left else crossing.offset + line.first
    return Crossing(hex, (crossing.parity + COLUMN_STEP[facing]) & 1, offset)


@rule
def hexes_touched(grid: Grid, line: Line, crossing: Crossing) -> tuple[int, int]:
    """The one or two hexes that a line meets there, if only at a corner: right and left, or NO_HEX."""
    right, left = crossing.hex, crossing.hex + grid.steps[crossing.parity * 6 + turned(line.facing, -1)]
    reach, end = length(line) + max(line.first, line.second), grid.rows * grid.stride
    meets_right = (3 * crossing.offset <= reach) & (right >= 0) & (right < end)
    meets_left = (3 * (length(line) - crossing.offset) <= reach) & (left >= 0) & (left < end)
    return right if meets_right else NO_HEX, left if meets_left else NO_HEX


@rule
def hexes_within(radius: int) -> int:
    """A bound for `hex_around`."""
    return (2 * radius + 1) * (2 * radius + 1)


@rule
def hex_around(grid: Grid, centre: int, radius: int, index: int) -> int:
    """Each hex within a radius has an index, and the other indices give NO_HEX."""
    columns, diagonals = index // (2 * radius + 1) - radius, index % (2 * radius + 1) - radius
    if abs(columns + diagonals) > radius:
        return NO_HEX
    return hex_at(grid, grid.cells[centre].column + columns, grid.cells[centre].diagonal + diagonals)


@rule
def along(grid: Grid, line: Line, steps: int, veer: int) -> int:
    """The hex so many steps down a line, or past its end. Between two hexes, a `veer` of 0 or 1 picks one."""
    seconds = (2 * steps * line.second + length(line) - veer) // (2 * length(line))
    firsts, cell = steps - seconds, grid.cells[line.start]
    column = cell.column + firsts * COLUMN_STEP[line.facing] + seconds * COLUMN_STEP[line.facing + 1]
    diagonal = cell.diagonal + firsts * DIAGONAL_STEP[line.facing] + seconds * DIAGONAL_STEP[line.facing + 1]
    return hex_at(grid, column, diagonal)


def label(hex: int, stride: int) -> str:
    """The number printed on a map: column, then row, from 1."""
    row, column = divmod(hex, stride)
    digits = 2 if max(row, column) < 99 else 3
    return f"{column + 1:0{digits}}{row + 1:0{digits}}"


def parse_label(text: object, columns: int, rows: int, stride: int) -> int:
    if not isinstance(text, str) or not re.fullmatch(r"([0-9]{2}){2,3}", text):
        raise InputError(f'{text!r} is not a hex label: give column and row as text, such as "0807"')
    half = len(text) // 2
    column, row = int(text[:half]) - 1, int(text[half:]) - 1
    if not (0 <= column < columns and 0 <= row < rows):
        last = label((rows - 1) * stride + columns - 1, stride)
        raise InputError(f"hex {text} is off the board, which runs from 0101 to {last}")
    return row * stride + column


def hex_named(text: str, grid: Grid) -> int:
    return parse_label(text, grid.columns, grid.rows, grid.stride)
