"""By which of the cheapest routes a move is made. A node is a point of the chart and a facing in one number."""

from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, Grid, distance, hex_around, hexes_within, step_from, turned
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.chart import PASSING, TOLLS, cost_at, least_cost, plane_at, set_tolls
from mechgym.core.untitled_mech.mobility import UNREACHED, keeps_its_pace, turn_radius
from mechgym.core.untitled_mech.points import Window, point_of, step_of
from mechgym.core.untitled_mech.space import ALL_ROUND
from mechgym.core.untitled_mech.state import Battlefield, Mech, Move, Scratch, is_foe
from mechgym.core.untitled_mech.terms import ATTACKS, Family, Manner

_NO_NODE = -1
_FACING_BITS = 3
NODES_A_POINT = 1 << _FACING_BITS


@rule
def _node_at(point: int, facing: int) -> int:
    return point << _FACING_BITS | facing


@rule
def _parts_of(node: int) -> tuple[int, int]:
    return node >> _FACING_BITS, node & NODES_A_POINT - 1


@rule
def _after(scratch: Scratch, position: int) -> int:
    """In the queue, which is a ring."""
    return position + 1 if position + 1 < len(scratch.queue) else 0


@rule
def _reach(scratch: Scratch, node: int, cost: int, origin: int, may_go_on: bool) -> None:
    if node == scratch.goal and cost < scratch.goal_cost:
        scratch.goal_cost, scratch.goal_from = cost, origin
    if may_go_on and cost < scratch.pivots[node]:
        scratch.pivots[node], scratch.pivot_from[node] = cost, origin
        if not scratch.is_queued[node]:
            scratch.is_queued[node], scratch.queue[scratch.tail] = True, node
            scratch.tail = _after(scratch, scratch.tail)


@rule
def _may_pass(grid: Grid, scratch: Scratch, point: int) -> bool:
    return scratch.planes[plane_at(grid, PASSING) + point] != UNREACHED


@rule
def _step(grid: Grid, scratch: Scratch, origin: int, heading: int, facing: int) -> None:
    """One that is not the way it faces costs 1 more."""
    point = _parts_of(origin)[0] + step_of(grid, heading)
    cost = scratch.pivots[origin] + (heading != facing) + scratch.planes[plane_at(grid, TOLLS) + point]
    if cost <= scratch.limit:
        _reach(scratch, _node_at(point, facing), cost, origin, _may_pass(grid, scratch, point))


@rule
def _run(grid: Grid, scratch: Scratch, origin: int, facing: int, hexes: int) -> None:
    point, cost = _parts_of(origin)[0], scratch.pivots[origin]
    for count in range(1, hexes + 1):
        point += step_of(grid, facing)
        cost += scratch.planes[plane_at(grid, TOLLS) + point]
        if cost > scratch.limit:
            return
        may_pass = _may_pass(grid, scratch, point)
        _reach(scratch, _node_at(point, facing), cost, origin, count == hexes and may_pass)
        if not may_pass:
            return


@rule
def _go_on_from(grid: Grid, scratch: Scratch, node: int, radius: int) -> None:
    (point, facing), cost = _parts_of(node), scratch.pivots[node]
    _step(grid, scratch, node, facing, facing)
    for side in (-1, 1):
        _run(grid, scratch, node, turned(facing, side), radius)
        _reach(scratch, _node_at(point, turned(facing, side)), cost + 1, node, radius == 1)
    for side in range(1, 6 if radius == 1 and cost + 2 <= scratch.limit else 0):
        _step(grid, scratch, node, turned(facing, side), facing)


@rule
def _search(grid: Grid, scratch: Scratch, mech: Mech, window: Window) -> None:
    """Until the goal is reached at the cost that was charted, which is the limit."""
    start, radius = _node_at(point_of(grid, mech.hex), mech.facing), turn_radius(scratch.limit)
    for node in range(_node_at(window.first, 0), _node_at(window.first + window.size, 0)):
        scratch.pivots[node], scratch.is_queued[node] = UNREACHED, False
    scratch.head, scratch.tail, scratch.goal_cost = 0, 0, UNREACHED
    _reach(scratch, start, 0, _NO_NODE, radius == 1)
    if radius > 1:
        scratch.pivots[start], scratch.pivot_from[start] = 0, _NO_NODE
        _run(grid, scratch, start, mech.facing, radius)
    while scratch.head != scratch.tail and scratch.goal_cost > scratch.limit:
        node = scratch.queue[scratch.head]
        scratch.head, scratch.is_queued[node] = _after(scratch, scratch.head), False
        if scratch.pivots[node] < scratch.limit:
            _go_on_from(grid, scratch, node, radius)


@rule
def add_stride(move: Move, hex: int, facing: int, altitude: int, cost: int) -> None:
    stride = move.strides[move.count]
    stride.hex, stride.facing, stride.altitude, stride.cost = hex, facing, altitude, cost
    move.count += 1


@rule
def _hex_behind(grid: Grid, hex: int, facing: int, origin: int) -> int:
    """On the way back to a point that is this one, a neighbour, or straight behind."""
    way = origin - point_of(grid, hex)
    for heading in range(6):
        if way == step_of(grid, heading):
            return step_from(grid, hex, heading)
    return hex if way == 0 else step_from(grid, hex, turned(facing, 3))


@rule
def _retrace(battle: Battlefield, scratch: Scratch, altitude: int) -> None:
    grid, move = battle.grid, battle.move
    hex, facing, origin, cost = move.hex, move.facing, scratch.goal_from, scratch.goal_cost
    while origin != _NO_NODE:
        add_stride(move, hex, facing, altitude, cost)
        cost -= scratch.planes[plane_at(grid, TOLLS) + point_of(grid, hex)]
        point, facing_there = _parts_of(origin)
        hex = _hex_behind(grid, hex, facing, point)
        if point_of(grid, hex) == point:
            facing, origin, cost = facing_there, scratch.pivot_from[origin], scratch.pivots[origin]


@rule
def _longest_reach(mech: Mech) -> int:
    reach = 0
    for index in range(ATTACKS):
        weapon = mech.sheet.weapons[index]
        reach = max(reach, weapon.range * (weapon.family == Family.MELEE))
    return reach


@rule
def _may_lead_through(battle: Battlefield, hex: int, cost: int) -> bool:
    return least_cost(battle, hex, ALL_ROUND) + distance(battle.grid, hex, battle.move.hex) <= cost


@rule
def _could_interrupt(battle: Battlefield, foe: Mech, cost: int) -> bool:
    """By fire, or by a blow."""
    if foe.posture.watching or foe.posture.suppressing or foe.posture.patrols:
        return True
    reach = _longest_reach(foe)
    for index in range(hexes_within(reach) if distance(battle.grid, foe.hex, battle.move.hex) <= cost + reach else 0):
        hex = hex_around(battle.grid, foe.hex, reach, index)
        if hex != NO_HEX and _may_lead_through(battle, hex, cost):
            return True
    return False


@rule
def _is_uneventful(battle: Battlefield, mech: Mech, cost: int) -> bool:
    """Whether nothing could happen on the way, by any route. Only a swimmer's may pass over mines."""
    move = battle.move
    if move.hex == mech.hex or move.manner == Manner.SWIM or not keeps_its_pace(mech, move.allowance):
        return False
    for other in battle.mechs:
        if other.grip.victim != NO_UNIT or other.pinpointed:
            return False
        if is_foe(other, mech.side) and _could_interrupt(battle, other, cost):
            return False
    return True


@rule
def trace_route(battle: Battlefield, scratch: Scratch, mech: Mech) -> None:
    """To the move's hex and facing. A jump or an uneventful move is one stride, and a flight climbs last."""
    grid, move = battle.grid, battle.move
    cost, climb, move.count = cost_at(battle, move.hex, move.facing), abs(move.altitude - mech.altitude), 0
    is_one_stride = move.manner == Manner.JUMP or _is_uneventful(battle, mech, cost)
    if climb > 0 or is_one_stride:
        add_stride(move, move.hex, move.facing, move.altitude, cost)
    if not is_one_stride:
        scratch.goal, scratch.limit = _node_at(point_of(grid, move.hex), move.facing), cost - climb
        _search(grid, scratch, mech, set_tolls(battle, scratch, mech, cost - climb))
        _retrace(battle, scratch, max(mech.altitude, 1) if move.manner == Manner.FLY else 0)
