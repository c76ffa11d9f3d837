"""The ground around a body that is to move, marked with what its side knows to be in the way."""

from mechgym.core.compiler import rule
from mechgym.core.hexes import COLUMN_STEP, NO_HEX, Grid, hex_at, row_of, row_step
from mechgym.core.lancer.engagement import engages
from mechgym.core.lancer.mobility import is_towed_by
from mechgym.core.lancer.space import (
    Spot,
    apart,
    footing_of,
    gap,
    ground_gap,
    part_count,
    part_of,
    spot_of,
    takes_room,
    top_of,
    vertical_gap,
)
from mechgym.core.lancer.state import (
    Battlefield,
    Body,
    Scratch,
    Terrain,
    is_character,
    is_fielded,
    is_known_to,
    turn_of,
)
from mechgym.core.lancer.terms import Kind, Size, Stat

SOLID, TAKEN, ENGAGING, RISKY, DIFFICULT = (1 << bit for bit in range(5))
_NO_FLOOR = -1


@rule
def place_at(chart: Scratch, column: int, row: int) -> int:
    return chart.origin + row * chart.width + column


@rule
def place_of(grid: Grid, chart: Scratch, hex: int) -> int:
    """Of a hex that is on the chart."""
    return place_at(chart, grid.cells[hex].column, row_of(grid, hex))


@rule
def is_charted(grid: Grid, chart: Scratch, hex: int) -> bool:
    column, row = grid.cells[hex].column, row_of(grid, hex)
    return (chart.left <= column) & (column < chart.right) & (chart.top <= row) & (row < chart.bottom)


@rule
def place_count(chart: Scratch) -> int:
    return chart.width * (chart.bottom - chart.top + 2)


@rule
def can_stop_in(chart: Scratch, place: int) -> bool:
    return chart.marks[place] & (TAKEN | SOLID) == 0


@rule
def _frame(grid: Grid, chart: Scratch, centre: int, radius: int) -> None:
    column, row = grid.cells[centre].column, row_of(grid, centre)
    chart.left, chart.right = max(column - radius, 0), min(column + radius + 1, grid.columns)
    chart.top, chart.bottom = max(row - radius, 0), min(row + radius + 1, grid.rows)
    chart.width = (chart.right - chart.left + 3) & ~1
    chart.origin = (1 - chart.top) * chart.width + 1 - chart.left
    for parity in range(2):
        for facing in range(6):
            chart.steps[parity * 6 + facing] = (
                row_step(parity - chart.origin, facing) * chart.width + COLUMN_STEP[facing]
            )
    for place in range(place_count(chart)):
        chart.marks[place] = SOLID


@rule
def _survey(battle: Battlefield, hex: int, size: int) -> tuple[int, int]:
    """`floor_at` a hex, and its marks from `fits`, `hazard_under` and difficult terrain, all in one pass."""
    floor, highest, hazard, is_difficult = 0, 0, _NO_FLOOR, False
    for part in range(part_count(size)):
        under = part_of(battle.grid, hex, part)
        if under == NO_HEX:
            return _NO_FLOOR, SOLID
        terrain = battle.terrain[under]
        floor, highest = max(floor, footing_of(terrain, size)), max(highest, top_of(terrain))
        hazard = max(hazard, top_of(terrain) if terrain.dangerous else _NO_FLOOR)
        is_difficult |= terrain.difficult
    return floor, TAKEN * (highest > floor) | RISKY * (hazard >= floor) | DIFFICULT * is_difficult


@rule
def _survey_one(terrain: Terrain) -> tuple[int, int]:
    """The same for a body that covers one hex, and so stands on top of whatever is there."""
    return top_of(terrain), RISKY * terrain.dangerous | DIFFICULT * terrain.difficult


@rule
def _mark_terrain(battle: Battlefield, chart: Scratch, body: Body) -> None:
    size, ignored = body.size, DIFFICULT * (body.stats[Stat.ALL_TERRAIN] != 0)
    ignored |= RISKY * (body.has_risked or body.stats[Stat.SEALED] != 0)
    for row in range(chart.top, chart.bottom):
        for column in range(chart.left, chart.right):
            hex, place = row * battle.grid.stride + column, place_at(chart, column, row)
            floor, marks = _survey_one(battle.terrain[hex]) if size < Size.TWO else _survey(battle, hex, size)
            chart.floors[place], chart.marks[place] = floor, marks & ~ignored


@rule
def _obstructs(other: Body, body: Body) -> bool:
    if other.side == body.side and is_character(other):
        return False
    return other.size >= body.size and not (other.kind == Kind.PILOT and body.kind == Kind.MECH)


@rule
def stops(battle: Battlefield, foe: Body, unit: int) -> bool:
    """Whether coming adjacent to it ends a move that starts where the unit is."""
    body = battle.bodies[unit]
    is_new = engages(foe, body) and foe.size >= body.size and apart(battle, body, foe) > 1
    return is_new and not turn_of(battle, unit).disengaged


@rule
def _mark_around(battle: Battlefield, chart: Scratch, unit: int, other: Body) -> None:
    body, grid, there = battle.bodies[unit], battle.grid, spot_of(other)
    beside = ENGAGING * stops(battle, other, unit) | RISKY * (other.kind == Kind.MINE)
    radius, cell = 1 + (body.size >= Size.TWO) + (other.size >= Size.TWO), grid.cells[other.hex]
    for columns in range(-radius, radius + 1):
        for diagonals in range(max(-columns, 0) - radius, min(-columns, 0) + radius + 1):
            hex = hex_at(grid, cell.column + columns, cell.diagonal + diagonals)
            if hex == NO_HEX or not is_charted(grid, chart, hex):
                continue
            place = place_of(grid, chart, hex)
            spot = Spot(hex, max(chart.floors[place], 0), body.size)
            chart.marks[place] |= beside * (gap(grid, spot, there) <= 1)
            if ground_gap(grid, spot, there) == 0 and takes_room(other):
                chart.marks[place] |= TAKEN | SOLID * (_obstructs(other, body) and vertical_gap(spot, there) == 0)


@rule
def draw_chart(battle: Battlefield, chart: Scratch, unit: int, radius: int) -> None:
    """It is true of every hex within the radius."""
    body = battle.bodies[unit]
    _frame(battle.grid, chart, body.hex, radius)
    _mark_terrain(battle, chart, body)
    for index in range(battle.body_count):
        other = battle.bodies[index]
        if index == unit or not is_fielded(other) or not is_known_to(other, body.side) or other.riding == unit:
            continue
        is_near = ground_gap(battle.grid, spot_of(body), spot_of(other)) <= radius + 1
        if is_near and not is_towed_by(battle, index, unit):
            _mark_around(battle, chart, unit, other)
