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
from mechgym.core.untitled_mech.terms import Form, Gear, Going, Hazard, Limb, Locomotion, Manner

UNREACHED = 127
RUN_FACTOR = 6  # times MA
_RUN_A_HEX_LEAPT, _RUN_A_LEVEL_LEAPT = 4, 20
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
    if manner in (Manner.WALK, Manner.JUMP) and mech.sheet.locomotion == Locomotion.MARINE:
        allowance *= is_submerged(battle, mech)
    if manner == Manner.WALK and allowance > 0 and fitness.gear == Gear.WHEELS:
        allowance += _WHEEL_BONUS * (battle.terrain[mech.hex].going == Going.AVERAGE)
    return max(slowed(allowance, max(fitness.encumbrance, control_level(mech))) - mech.rushed, 0)


@rule
def legs_of(mech: Mech) -> int:
    legs = 0
    for place in range(mech.sheet.location_count):
        legs |= (mech.sheet.locations[place].limb == Limb.LEG) << place
    return legs


@rule
def jump_of(battle: Battlefield, mech: Mech) -> tuple[int, int]:
    """How far, and how high. Only legs leap, and jets add their MA."""
    has_legs = mech.sheet.form < Form.TANK and legs_of(mech) & mech.fitness.usable != 0
    run, jets = RUN_FACTOR * allowance_of(battle, mech, Manner.JUMP) * has_legs, mech.fitness.jets
    return run // _RUN_A_HEX_LEAPT + jets, max(run // _RUN_A_LEVEL_LEAPT, 1) + jets


@rule
def toll_of(battle: Battlefield, mech: Mech, manner: int, allowance: int, hex: int) -> int:
    """The MA that entering a hex straight ahead costs, or UNREACHED."""
    terrain, level = battle.terrain[hex], battle.terrain[mech.hex].level
    if terrain.occupant != NO_UNIT and hex != mech.hex:
        return UNREACHED
    if manner == Manner.FLY:
        return 1
    if manner == Manner.JUMP:
        return 1 if terrain.level <= level + battle.move.rise else UNREACHED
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
    move = battle.move
    climb = abs(move.altitude - mech.altitude)
    _set_tolls(battle, scratch, mech)
    for node in range(len(battle.costs)):
        battle.costs[node] = UNREACHED
    for radius in range(1, turn_radius(move.budget) + 1):
        _search(battle, scratch, mech, radius, min(move.budget, _SPEED_A_RADIUS * radius))
        for node in range(len(battle.costs)):
            battle.costs[node] = min(battle.costs[node], scratch.ends[node] + climb)


@rule
def add_stride(move: Move, hex: int, facing: int, altitude: int, cost: int) -> None:
    stride = move.strides[move.count]
    stride.hex, stride.facing, stride.altitude, stride.cost = hex, facing, altitude, cost
    move.count += 1


@rule
def _retrace(battle: Battlefield, scratch: Scratch, node: int, altitude: int) -> None:
    """Back from the end of the last search. Between two of its nodes, a route is straight."""
    origin, cost = scratch.end_from[node], scratch.ends[node]
    while origin != _NO_NODE:
        hex, facing = node // 6, node % 6
        while distance(battle.grid, hex, origin // 6) > 1:
            add_stride(battle.move, hex, facing, altitude, cost)
            hex, cost = step_from(battle.grid, hex, turned(facing, 3)), cost - abs(scratch.tolls[hex])
        add_stride(battle.move, hex, facing, altitude, cost)
        node, origin, cost = origin, scratch.pivot_from[origin], scratch.pivots[origin]


@rule
def trace_route(battle: Battlefield, scratch: Scratch, mech: Mech) -> None:
    """To the move's hex and facing, at the cost that was charted. A jump is one stride, and a flight climbs last."""
    move = battle.move
    node, climb = move.hex * 6 + move.facing, abs(move.altitude - mech.altitude)
    cost, move.count = battle.costs[node], 0
    if climb > 0 or move.manner == Manner.JUMP:
        add_stride(move, move.hex, move.facing, move.altitude, cost)
    if move.manner != Manner.JUMP:
        _set_tolls(battle, scratch, mech)
        _search(battle, scratch, mech, turn_radius(cost - climb), cost - climb)
        _retrace(battle, scratch, node, max(mech.altitude, 1) if move.manner == Manner.FLY else 0)
