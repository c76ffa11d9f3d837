"""Where a move can end, facing which way, and by what route. A node is a hex and a facing in one number.

The faster a mech goes, the wider it turns. So there is one search for each turn radius, with the MA that it allows.
"""

from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, distance, neighbour, step_from, turned
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.environment import is_protected, is_submerged, is_submerged_at
from mechgym.core.untitled_mech.fitness import slowed
from mechgym.core.untitled_mech.holds import control_level
from mechgym.core.untitled_mech.munitions import is_mined_for
from mechgym.core.untitled_mech.state import Battlefield, Mech, Move, Scratch
from mechgym.core.untitled_mech.terms import Form, Gear, Going, Hazard, Locomotion, Manner

UNREACHED = 127
_SPEED_A_RADIUS = 8
_WHEEL_BONUS = 2
_WATER_TOLL = 3
_TOLLS = (1, 2, 3)  # by the going
_NO_NODE = -1


@rule
def manner_for(battle: Battlefield, mech: Mech, altitude: int) -> Manner:
    if altitude > 0 or mech.altitude > 0:
        return Manner.FLY
    return Manner.SWIM if mech.fitness.swim > 0 and is_submerged(battle, mech) else Manner.WALK


@rule
def allowance_of(battle: Battlefield, mech: Mech, manner: int) -> int:
    fitness = mech.fitness
    allowance = fitness.flight if manner == Manner.FLY else fitness.swim if manner == Manner.SWIM else fitness.land
    if manner in (Manner.WALK, Manner.JUMP):
        if mech.sheet.locomotion == Locomotion.MARINE and not is_submerged(battle, mech):
            return 0
        if allowance > 0 and fitness.gear == Gear.WHEELS and battle.terrain[mech.hex].going == Going.AVERAGE:
            allowance += _WHEEL_BONUS
    return max(slowed(allowance, max(fitness.encumbrance, control_level(mech))) - mech.rushed, 0)


@rule
def jump_of(battle: Battlefield, mech: Mech) -> tuple[int, int]:
    """How far, and how high. Only legs leap, and jets add their MA."""
    leap = (
        6 * allowance_of(battle, mech, Manner.JUMP) * (mech.sheet.form < Form.TANK and mech.fitness.gear == Gear.NONE)
    )
    return leap // 4 + mech.fitness.jets, max(leap // 20, 1) + mech.fitness.jets


@rule
def toll_of(battle: Battlefield, mech: Mech, manner: int, allowance: int, hex: int) -> int:
    """The MA that entering a hex straight ahead costs, or UNREACHED."""
    terrain, level = battle.terrain[hex], battle.terrain[mech.hex].level
    if terrain.occupant != NO_UNIT and hex != mech.hex:
        return UNREACHED
    if manner == Manner.FLY or manner == Manner.JUMP:
        return 1 if manner == Manner.FLY or terrain.level <= level + allowance else UNREACHED
    is_water = is_submerged_at(battle, hex, 0)
    if terrain.going == Going.IMPASSABLE or (terrain.level != level and not (manner == Manner.SWIM and is_water)):
        return UNREACHED
    if manner == Manner.SWIM and is_water:
        return 1 if is_protected(mech, Hazard.UNDERWATER) else _WATER_TOLL
    if is_water or manner == Manner.SWIM:
        return max(allowance, 1) if mech.fitness.land > 0 else UNREACHED
    return 1 if mech.fitness.gear == Gear.TREADS else _TOLLS[terrain.going]


@rule
def _reach(scratch: Scratch, node: int, cost: int, origin: int, may_go_on: bool) -> None:
    if cost < scratch.ends[node]:
        scratch.ends[node], scratch.end_from[node] = cost, origin
    if may_go_on and cost < scratch.pivots[node]:
        scratch.pivots[node], scratch.pivot_from[node] = cost, origin
        if not scratch.is_queued[node]:
            scratch.is_queued[node], scratch.queue[scratch.tail] = True, node
            scratch.tail = (scratch.tail + 1) % len(scratch.queue)


@rule
def _go(battle: Battlefield, scratch: Scratch, origin: int, heading: int, facing: int, hexes: int, limit: int) -> None:
    """Straight on for so many hexes. A step that is not the way it faces costs 1 more. No route passes a mine."""
    hex, cost = origin // 6, scratch.pivots[origin] + (heading != facing)
    for count in range(1, hexes + 1):
        hex = neighbour(battle.grid, hex, heading)
        if hex == NO_HEX:
            return
        toll = scratch.tolls[hex]
        cost += abs(toll)
        if cost > limit:
            return
        _reach(scratch, hex * 6 + facing, cost, origin, count == hexes and toll > 0)
        if toll < 0:
            return


@rule
def _search(battle: Battlefield, scratch: Scratch, mech: Mech, radius: int, limit: int) -> None:
    for node in range(len(scratch.ends)):
        scratch.ends[node] = UNREACHED
        scratch.pivots[node] = UNREACHED
    start = mech.hex * 6 + mech.facing
    scratch.head = scratch.tail = 0
    _reach(scratch, start, 0, _NO_NODE, radius == 1)
    if radius > 1:
        scratch.pivots[start], scratch.pivot_from[start] = 0, _NO_NODE
        _go(battle, scratch, start, mech.facing, mech.facing, radius, limit)
    while scratch.head != scratch.tail:
        node = scratch.queue[scratch.head]
        scratch.head, scratch.is_queued[node] = (scratch.head + 1) % len(scratch.queue), False
        facing, cost = node % 6, scratch.pivots[node]
        if cost >= limit:
            continue
        _go(battle, scratch, node, facing, facing, 1, limit)
        for side in (-1, 1):
            _go(battle, scratch, node, turned(facing, side), turned(facing, side), radius, limit)
            _reach(scratch, node - facing + turned(facing, side), cost + 1, node, radius == 1)
        for side in range(1, 6 if radius == 1 and cost + 2 <= limit else 0):
            _go(battle, scratch, node, turned(facing, side), facing, 1, limit)


@rule
def _set_tolls(battle: Battlefield, scratch: Scratch, mech: Mech) -> None:
    """Negative in a hex with a foe's mines."""
    move = battle.move
    for hex in range(len(battle.terrain)):
        if distance(battle.grid, mech.hex, hex) > move.budget:
            scratch.tolls[hex] = UNREACHED
            continue
        toll = toll_of(battle, mech, move.manner, move.allowance, hex)
        scratch.tolls[hex] = -toll if move.manner == Manner.WALK and is_mined_for(battle, mech, hex) else toll


@rule
def turn_radius(speed: int) -> int:
    return max((speed + _SPEED_A_RADIUS - 1) // _SPEED_A_RADIUS, 1)


@rule
def chart_routes(battle: Battlefield, scratch: Scratch, mech: Mech) -> None:
    _set_tolls(battle, scratch, mech)
    for node in range(len(battle.costs)):
        battle.costs[node] = UNREACHED
    for radius in range(1, turn_radius(battle.move.budget) + 1):
        _search(battle, scratch, mech, radius, min(battle.move.budget, _SPEED_A_RADIUS * radius))
        for node in range(len(battle.costs)):
            battle.costs[node] = min(battle.costs[node], scratch.ends[node])


@rule
def add_stride(move: Move, hex: int, facing: int, cost: int) -> None:
    stride = move.strides[move.count]
    stride.hex, stride.facing, stride.cost = hex, facing, cost
    move.count += 1


@rule
def trace_route(battle: Battlefield, scratch: Scratch, mech: Mech) -> None:
    """To the move's hex and facing, at the cost that was charted."""
    move = battle.move
    node = move.hex * 6 + move.facing
    cost = battle.costs[node]
    _set_tolls(battle, scratch, mech)
    _search(battle, scratch, mech, turn_radius(cost), cost)
    origin, move.count = scratch.end_from[node], 0
    while origin != _NO_NODE:
        hex, facing = node // 6, node % 6
        while distance(battle.grid, hex, origin // 6) > 1:
            add_stride(move, hex, facing, cost)
            hex, cost = step_from(battle.grid, hex, turned(facing, 3)), cost - abs(scratch.tolls[hex])
        add_stride(move, hex, facing, cost)
        node, origin, cost = origin, scratch.pivot_from[origin], scratch.pivots[origin]
