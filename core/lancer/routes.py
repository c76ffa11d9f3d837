"""Where a character can get to, by what its side knows of the field."""

from typing import NamedTuple

from mechgym.core.compiler import rule
from mechgym.core.decisions import hex_choice, offer
from mechgym.core.hexes import NO_HEX, along, distance, length, line_between
from mechgym.core.lancer.charts import (
    DIFFICULT,
    ENGAGING,
    RISKY,
    SOLID,
    can_stop_in,
    draw_chart,
    place_at,
    place_count,
    place_of,
    stops,
)
from mechgym.core.lancer.space import Spot, gap, ground_gap, height_of, spot_of, standing_at
from mechgym.core.lancer.state import Battlefield, Body, Scratch, has
from mechgym.core.lancer.terms import Condition, Manner
from mechgym.core.state import NO_UNIT

UNREACHED = 127
_STEP_DOWN = 2  # the most that it drops without climbing


class Way(NamedTuple):
    cost: int  # or UNREACHED
    is_risky: bool


@rule
def is_stopped_at(battle: Battlefield, unit: int, spot: Spot) -> bool:
    for other in range(battle.body_count):
        foe = battle.bodies[other]
        if stops(battle, foe, unit) and gap(battle.grid, spot, spot_of(foe)) <= 1:
            return True
    return False


@rule
def _step_cost(is_slow: bool, rise: int) -> int:
    """Climbing is at half speed, and covers a space forward as well."""
    climb = max(rise, -rise * (-rise > _STEP_DOWN))
    return max(1 + is_slow, 2 * climb)


@rule
def _step_out(chart: Scratch, place: int, floor: int, budget: int, barred: int, is_prone: bool, count: int) -> int:
    """To each neighbour. Returns how many places are then queued."""
    spent = chart.costs[place]
    for facing in range(6):
        beside = place + chart.steps[(place & 1) * 6 + facing]
        marks, known = chart.marks[beside], chart.costs[beside]
        if known <= spent + 1 or marks & barred:
            continue
        cost = spent + _step_cost(is_prone | (marks & DIFFICULT != 0), chart.floors[beside] - floor)
        if cost <= budget and cost < known:
            chart.costs[beside], chart.headings[beside], chart.queue[count] = cost, facing, beside
            count += known == UNREACHED
    return count


@rule
def find_walks(battle: Battlefield, chart: Scratch, body: Body, budget: int, shuns_risk: bool) -> None:
    """The cheapest way to each place on the chart."""
    barred, is_prone = SOLID | RISKY * shuns_risk, has(body, Condition.PRONE)
    for place in range(place_count(chart)):
        chart.costs[place] = UNREACHED
    start = place_of(battle.grid, chart, body.hex)
    chart.costs[start] = 0
    first, count = 0, _step_out(chart, start, body.z, budget, barred, is_prone, 0)
    for spent in range(1, budget):
        for position in range(first, count):
            place = chart.queue[position]
            first += (position == first) & (chart.costs[place] <= spent)
            if chart.costs[place] == spent and chart.marks[place] & ENGAGING == 0:
                count = _step_out(chart, place, chart.floors[place], budget, barred, is_prone, count)


@rule
def _runs_risks(chart: Scratch) -> bool:
    """Whether any walk that was found leads into one."""
    marks = 0
    for place in range(place_count(chart)):
        marks |= chart.marks[place] * (chart.costs[place] != UNREACHED)
    return marks & RISKY != 0


@rule
def find_ways(battle: Battlefield, chart: Scratch, unit: int, horizon: int) -> None:
    """On foot, both the safest and the shortest, for `way_to`."""
    body = battle.bodies[unit]
    draw_chart(battle, chart, unit, horizon)
    find_walks(battle, chart, body, horizon, False)
    for place in range(place_count(chart)):
        chart.shortest[place] = chart.costs[place]
    if _runs_risks(chart):
        find_walks(battle, chart, body, horizon, True)


@rule
def way_to(chart: Scratch, place: int, budget: int) -> Way:
    """A safe way is preferred wherever the move can pay for one."""
    safe, shortest = chart.costs[place], chart.shortest[place]
    is_open = can_stop_in(chart, place) & (shortest > 0) & (shortest != UNREACHED)
    is_risky = is_open & ((safe == UNREACHED) | ((shortest <= budget) & (budget < safe)))
    return Way(shortest if is_risky else safe if is_open else UNREACHED, is_risky)


@rule
def clear_chart(battle: Battlefield) -> None:
    for hex in range(len(battle.costs)):
        battle.costs[hex] = UNREACHED
    for hex in range(len(battle.risks)):
        battle.risks[hex] = False


@rule
def _offer_way(battle: Battlefield, hex: int, way: Way) -> None:
    battle.costs[hex], battle.risks[hex] = way.cost, way.is_risky
    if way.cost != UNREACHED:
        offer(battle, hex_choice(hex))


@rule
def offer_walks(battle: Battlefield, chart: Scratch, unit: int) -> None:
    budget = battle.bodies[unit].move.budget
    find_ways(battle, chart, unit, budget)
    for row in range(chart.top, chart.bottom):
        for column in range(chart.left, chart.right):
            place = place_at(chart, column, row)
            if chart.shortest[place] != UNREACHED:
                _offer_way(battle, row * battle.grid.stride + column, way_to(chart, place, budget))


@rule
def landing_at(battle: Battlefield, body: Body, hex: int) -> Spot:
    return Spot(hex, standing_at(battle, hex, body.size).z + body.move.altitude, body.size)


@rule
def _clears(battle: Battlefield, chart: Scratch, body: Body, hex: int, ceiling: int, stopping_marks: int) -> bool:
    line = line_between(battle.grid, body.hex, hex)
    for step in range(1, length(line)):
        between = along(battle.grid, line, step, 0)
        if between != NO_HEX:
            place = place_of(battle.grid, chart, between)
            if chart.marks[place] & stopping_marks or chart.floors[place] > ceiling:
                return False
    return True


@rule
def leap_cost(battle: Battlefield, chart: Scratch, unit: int, hex: int) -> int:
    """Of a move that is not on foot, to a hex within the chart's radius, or UNREACHED."""
    body = battle.bodies[unit]
    if not can_stop_in(chart, place_of(battle.grid, chart, hex)):
        return UNREACHED
    start = spot_of(battle.bodies[body.riding] if body.riding != NO_UNIT else body)
    spot, budget = landing_at(battle, body, hex), body.move.budget
    across = distance(battle.grid, body.hex, hex) if body.riding == NO_UNIT else ground_gap(battle.grid, start, spot)
    cost = max(across, abs(spot.z - body.z))
    match body.move.manner:
        case Manner.JUMP:
            is_level = spot.z <= body.z and _clears(battle, chart, body, hex, body.z, SOLID | ENGAGING)
            is_upward = across == 1 and spot.z <= body.z + height_of(body.size)
            cost = across if is_level or is_upward else UNREACHED
        case Manner.FLY:
            cost = cost if cost <= budget and _clears(battle, chart, body, hex, body.z + budget, 0) else UNREACHED
        case Manner.CLIMB_OUT:
            cost = gap(battle.grid, start, spot)
    return cost if 0 < cost <= budget else UNREACHED


@rule
def offer_leaps(battle: Battlefield, chart: Scratch, unit: int) -> None:
    body = battle.bodies[unit]
    radius = body.move.budget + 1
    draw_chart(battle, chart, unit, radius)
    for row in range(chart.top, chart.bottom):
        for column in range(chart.left, chart.right):
            hex = row * battle.grid.stride + column
            if distance(battle.grid, body.hex, hex) <= radius:
                cost, marks = leap_cost(battle, chart, unit, hex), chart.marks[place_at(chart, column, row)]
                _offer_way(battle, hex, Way(cost, cost != UNREACHED and body.move.altitude == 0 and marks & RISKY != 0))
