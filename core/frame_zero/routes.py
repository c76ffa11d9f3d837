"""How far each hex is for a moving frame ("When you move", "Climbing")."""

from mechgym.core.compiler import I8, Span, rule
from mechgym.core.frame_zero.state import Ground, Scratch, Table
from mechgym.core.frame_zero.table import has_footing
from mechgym.core.hexes import NO_HEX, hex_at, neighbour
from mechgym.core.state import NO_UNIT

UNREACHED = 127


@rule
def _note(scratch: Scratch, steps: Span[I8], count: int, hex: int, cost: int) -> int:
    """Returns how many hexes have then been reached."""
    if steps[hex] == UNREACHED:
        scratch.reached[count] = hex
        count += 1
    steps[hex] = min(steps[hex], cost)
    return count


@rule
def _go_straight(table: Table, scratch: Scratch, steps: Span[I8], start: int, die: int, climbs: bool) -> int:
    """Through cover as though it were not there. One that cannot climb keeps to the ground."""
    cell, level, count = table.grid.cells[start], table.ground[start].level, 1
    for columns in range(-die, die + 1):
        for diagonals in range(max(-die, -die - columns), min(die, die - columns) + 1):
            hex = hex_at(table.grid, cell.column + columns, cell.diagonal + diagonals)
            if hex != NO_HEX and (climbs or level + table.ground[hex].level == 0):
                cost = max(abs(columns), abs(diagonals), abs(columns + diagonals))
                cost += abs(table.ground[hex].level - level)
                count = _note(scratch, steps, count, hex, cost) if cost <= die else count
    return count


@rule
def _step_cost(here: Ground, there: Ground, passes: bool) -> int:
    """For a frame that climbs only by ladders."""
    if not passes and (there.frame != NO_UNIT or not has_footing(there)):
        return UNREACHED
    if here.level == there.level:
        return 1
    has_ladder = here.ladder if here.level > there.level else there.ladder
    return 1 + abs(here.level - there.level) if has_ladder else UNREACHED


@rule
def find_routes(
    table: Table, scratch: Scratch, steps: Span[I8], start: int, die: int, passes: bool, climbs: bool
) -> int:
    """Fill in `steps`, and list the hexes within the die in `scratch.reached`. Returns how many there are.

    A frame that `climbs` has a movement system, and so also `passes` through cover.
    """
    for hex in range(len(steps)):
        steps[hex] = UNREACHED
    count = _note(scratch, steps, 0, start, 0)
    if passes:
        count = _go_straight(table, scratch, steps, start, die, climbs)
    for cost in range(0 if climbs else die):
        for index in range(count):
            hex = scratch.reached[index]
            for facing in range(6 if steps[hex] == cost else 0):
                beside = neighbour(table.grid, hex, facing)
                if beside != NO_HEX:
                    total = cost + _step_cost(table.ground[hex], table.ground[beside], passes)
                    count = _note(scratch, steps, count, beside, total) if total <= die else count
    return count
