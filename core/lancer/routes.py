"""Where a character can get to, by what its side knows of the field."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import hex_choice, offer
from mechgym.core.hexes import NO_HEX, along, distance, hex_around, hexes_within, length, line_between, neighbour
from mechgym.core.lancer.engagement import engages
from mechgym.core.lancer.mobility import is_towed_by
from mechgym.core.lancer.space import (
    Spot,
    apart,
    fits,
    floor_at,
    gap,
    ground_gap,
    hazard_under,
    height_of,
    part_count,
    part_of,
    spot_of,
    standing_at,
    takes_room,
    vertical_gap,
)
from mechgym.core.lancer.state import Battlefield, Body, Scratch, has, is_character, is_fielded, is_known_to, turn_of
from mechgym.core.lancer.terms import Condition, Kind, Manner, Size, Stat
from mechgym.core.state import NO_UNIT

UNREACHED = 127
_STEP_DOWN = 2  # the most that it drops without climbing

# Marks on a hex, for the body whose routes are being found.
_SOLID, _TAKEN, _ENGAGING, _RISKY, _DIFFICULT, _SURVEYED = (1 << bit for bit in range(6))


@rule
def _obstructs(other: Body, body: Body) -> bool:
    if other.side == body.side and is_character(other):
        return False
    return other.size >= body.size and not (other.kind == Kind.PILOT and body.kind == Kind.MECH)


@rule
def _stops(battle: Battlefield, foe: Body, unit: int) -> bool:
    """Whether coming adjacent to it ends a move that starts where the unit is."""
    body = battle.bodies[unit]
    is_new = engages(foe, body) and foe.size >= body.size and apart(battle, body, foe) > 1
    return is_new and not turn_of(battle, unit).disengaged


@rule
def is_stopped_at(battle: Battlefield, unit: int, spot: Spot) -> bool:
    for foe in battle.bodies:
        if _stops(battle, foe, unit) and gap(battle.grid, spot, spot_of(foe)) <= 1:
            return True
    return False


@rule
def _mark_around(battle: Battlefield, scratch: Scratch, unit: int, other: Body) -> None:
    body, stops = battle.bodies[unit], _stops(battle, other, unit)
    radius = 1 + (body.size >= Size.TWO) + (other.size >= Size.TWO)
    for index in range(hexes_within(radius)):
        hex = hex_around(battle.grid, other.hex, radius, index)
        if hex == NO_HEX:
            continue
        spot = standing_at(battle, hex, body.size)
        if gap(battle.grid, spot, spot_of(other)) <= 1:
            scratch.marks[hex] |= _ENGAGING * stops | _RISKY * (other.kind == Kind.MINE)
        if takes_room(other) and ground_gap(battle.grid, spot, spot_of(other)) == 0:
            scratch.marks[hex] |= _TAKEN | _SOLID * (
                _obstructs(other, body) and vertical_gap(spot, spot_of(other)) == 0
            )


@rule
def mark_bodies(battle: Battlefield, scratch: Scratch, unit: int, budget: int) -> None:
    body = battle.bodies[unit]
    for hex in range(len(scratch.marks)):
        scratch.marks[hex] = 0
    for index in range(len(battle.bodies)):
        other = battle.bodies[index]
        if index == unit or not is_fielded(other) or not is_known_to(other, body.side) or other.riding == unit:
            continue
        if ground_gap(battle.grid, spot_of(body), spot_of(other)) <= budget + 3 and not is_towed_by(
            battle, index, unit
        ):
            _mark_around(battle, scratch, unit, other)


@rule
def _survey(battle: Battlefield, scratch: Scratch, body: Body, hex: int) -> int:
    """Add the terrain's marks to a hex as it is first met."""
    if scratch.marks[hex] & _SURVEYED == 0:
        floor, marks = floor_at(battle, hex, body.size), _SURVEYED
        spot = Spot(hex, floor, body.size)
        marks |= _SOLID if floor < 0 else _TAKEN * (not fits(battle, spot))
        marks |= _RISKY * (
            not body.has_risked and body.stats[Stat.SEALED] == 0 and hazard_under(battle, spot) != NO_HEX
        )
        for part in range(part_count(body.size) if floor >= 0 and body.stats[Stat.ALL_TERRAIN] == 0 else 0):
            marks |= _DIFFICULT * battle.terrain[part_of(battle.grid, hex, part)].difficult
        scratch.floors[hex], scratch.marks[hex] = floor, scratch.marks[hex] | marks
    return scratch.marks[hex]


@rule
def can_stop_in(scratch: Scratch, hex: int) -> bool:
    return scratch.marks[hex] & (_TAKEN | _SOLID) == 0


@rule
def _step_cost(body: Body, marks: int, rise: int) -> int:
    """Climbing is at half speed, and covers a space forward as well."""
    climb = rise if rise > 0 else -rise if -rise > _STEP_DOWN else 0
    return max(2 if marks & _DIFFICULT or has(body, Condition.PRONE) else 1, 2 * climb)


@rule
def find_walks(battle: Battlefield, scratch: Scratch, unit: int, budget: int, shuns_risk: bool) -> bool:
    """The cheapest way to each hex, into the scratch. Says whether any risk was met."""
    body, count, met_risk = battle.bodies[unit], 1, False
    for hex in range(len(scratch.costs)):
        scratch.costs[hex] = UNREACHED
    scratch.queue[0], scratch.costs[body.hex] = body.hex, 0
    for spent in range(budget):
        for position in range(count):
            hex = scratch.queue[position]
            if scratch.costs[hex] != spent or (spent > 0 and scratch.marks[hex] & _ENGAGING):
                continue
            for facing in range(6):
                beside = neighbour(battle.grid, hex, facing)
                marks = _SOLID if beside == NO_HEX else _survey(battle, scratch, body, beside)
                met_risk |= marks & _RISKY != 0
                if marks & _SOLID or (shuns_risk and marks & _RISKY):
                    continue
                cost = spent + _step_cost(
                    body, marks, scratch.floors[beside] - (scratch.floors[hex] if spent else body.z)
                )
                if cost <= budget and cost < scratch.costs[beside]:
                    if scratch.costs[beside] == UNREACHED:
                        scratch.queue[count], count = beside, count + 1
                    scratch.costs[beside], scratch.came_from[beside] = cost, hex
    return met_risk


@rule
def clear_chart(battle: Battlefield) -> None:
    for hex in range(len(battle.costs)):
        battle.costs[hex], battle.risks[hex] = UNREACHED, False


@rule
def chart_walks(battle: Battlefield, scratch: Scratch, unit: int, horizon: int) -> None:
    """A safe way is preferred wherever its move can pay for one. A `horizon` beyond that shows what a boost offers."""
    body = battle.bodies[unit]
    mark_bodies(battle, scratch, unit, horizon)
    met_risk = find_walks(battle, scratch, unit, horizon, True)
    for hex in range(len(battle.costs)):
        if 0 < scratch.costs[hex] < UNREACHED and can_stop_in(scratch, hex):
            battle.costs[hex] = scratch.costs[hex]
    if met_risk:
        find_walks(battle, scratch, unit, horizon, False)
        for hex in range(len(battle.costs)):
            cost, is_needed = scratch.costs[hex], battle.costs[hex] == UNREACHED
            is_needed |= cost <= body.move.budget < battle.costs[hex]
            if is_needed and 0 < cost < UNREACHED and can_stop_in(scratch, hex):
                battle.costs[hex], battle.risks[hex] = cost, True


@rule
def landing_at(battle: Battlefield, body: Body, hex: int) -> Spot:
    return Spot(hex, standing_at(battle, hex, body.size).z + body.move.altitude, body.size)


@rule
def _clears(battle: Battlefield, scratch: Scratch, body: Body, hex: int, ceiling: int, stopping_marks: int) -> bool:
    line = line_between(battle.grid, body.hex, hex)
    for step in range(1, length(line)):
        between = along(battle.grid, line, step, 0)
        if between != NO_HEX and (
            _survey(battle, scratch, body, between) & stopping_marks or scratch.floors[between] > ceiling
        ):
            return False
    return True


@rule
def leap_cost(battle: Battlefield, scratch: Scratch, unit: int, hex: int) -> int:
    """Of a move that is not on foot, or UNREACHED."""
    body = battle.bodies[unit]
    start = spot_of(battle.bodies[body.riding] if body.riding != NO_UNIT else body)
    spot, budget = landing_at(battle, body, hex), body.move.budget
    across = distance(battle.grid, body.hex, hex) if body.riding == NO_UNIT else ground_gap(battle.grid, start, spot)
    cost = max(across, abs(spot.z - body.z))
    if _survey(battle, scratch, body, hex) & (_TAKEN | _SOLID):
        return UNREACHED
    match body.move.manner:
        case Manner.JUMP:
            is_level = spot.z <= body.z and _clears(battle, scratch, body, hex, body.z, _SOLID | _ENGAGING)
            is_upward = across == 1 and spot.z <= body.z + height_of(body.size)
            cost = across if is_level or is_upward else UNREACHED
        case Manner.FLY:
            cost = cost if cost <= budget and _clears(battle, scratch, body, hex, body.z + budget, 0) else UNREACHED
        case Manner.CLIMB_OUT:
            cost = gap(battle.grid, start, spot)
    return cost if 0 < cost <= budget else UNREACHED


@rule
def chart_leaps(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    body = battle.bodies[unit]
    radius = body.move.budget + 1
    mark_bodies(battle, scratch, unit, radius)
    for index in range(hexes_within(radius)):
        hex = hex_around(battle.grid, body.hex, radius, index)
        if hex != NO_HEX:
            battle.costs[hex] = leap_cost(battle, scratch, unit, hex)
            battle.risks[hex] = (
                battle.costs[hex] != UNREACHED and body.move.altitude == 0 and scratch.marks[hex] & _RISKY != 0
            )


@rule
def offer_charted(battle: Battlefield, budget: int) -> None:
    for hex in range(len(battle.costs)):
        if battle.costs[hex] <= budget:
            offer(battle, hex_choice(hex))
