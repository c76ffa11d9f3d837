"""The best route on foot to every hex and facing (pp. 14-19).

The search takes each MP in turn. For every hex reached so far, it works out the best merit of each
facing within that many MP, and hands it on to the hex ahead. Its inner loops treat all facings alike,
since a branch that the processor cannot predict costs more than the work that it would skip.
"""

from mechgym.core.battletech.merits import GAIN_OF_TURN, KEPT_ON_REVERSING, SURE, after_risking, gain_of_step, merit_of
from mechgym.core.battletech.state import Board, Headings, Place, Reach, Scratch, Terrain, Waypoint
from mechgym.core.battletech.terms import Edge, Mode
from mechgym.core.battletech.terrain import (
    MOST_LEVELS_A_STEP,
    edge_hex,
    edge_length,
    entry_cost,
    exits_from,
    floor_of,
    is_treacherous,
)
from mechgym.core.compiler import I8, I32, Record, rule
from mechgym.core.compiler.lanes import (
    Lanes,
    added,
    all_lanes,
    any_lane,
    greater,
    lane_of,
    load,
    masked,
    only_where,
    picked,
    store,
)
from mechgym.core.hexes import NO_HEX, TURNS_BETWEEN, Facing, neighbour, step_from, turned
from mechgym.core.state import NO_SIDE

ANY_FACING = -1
UNREACHED = 0  # the number of a spare waypoint, which takes whatever is handed on through a closed exit
SPARE_WAYPOINTS = 2  # that one, and the one behind the last

_TO_THE_LEFT = (5, 0, 1, 2, 3, 4, 6, 7)  # by lane
_TO_THE_RIGHT = (1, 2, 3, 4, 5, 0, 6, 7)
_ABOUT = (3, 4, 5, 0, 1, 2, 6, 7)


class Mover(Record):
    """A 'Mech about to spend MP in one mode."""

    hex: I32  # or NO_HEX, to enter by the edge
    edge: I8  # Edge
    facing: I8  # or ANY_FACING
    side: I8
    mode: I8  # Mode
    mp: I8
    piloting: I8
    hexes_moved: I8
    backing: bool
    may_stride: bool  # move in the usual way
    may_lunge: bool  # use the rule of minimum movement


@rule
def forget_waypoints(scratch: Scratch) -> None:
    for number in range(1, scratch.count + 1):
        scratch.numbers[scratch.waypoints[number].hex] = UNREACHED
    scratch.count = scratch.reached_count = 0


@rule
def add_waypoint(scratch: Scratch, hex: int, is_wanted: bool) -> None:
    """If it is wanted, and the hex has none yet."""
    is_new = is_wanted & (scratch.numbers[hex] == UNREACHED)
    scratch.waypoints[scratch.count + 1].hex = hex
    scratch.count += is_new
    scratch.numbers[hex] += is_new * scratch.count


@rule
def headings_at(scratch: Scratch, number: int, mp: int) -> Headings:
    return scratch.headings[mp * len(scratch.waypoints) + number]


@rule
def _may_pass(mover: Mover, terrain: Terrain, hex: int) -> bool:
    """Through a friend's hex, unless it might fall there and so share it."""
    is_free = terrain.holder == NO_SIDE or hex == mover.hex
    return is_free or (terrain.holder == mover.side and not is_treacherous(terrain))


@rule
def _blank_headings(board: Board, scratch: Scratch, mover: Mover, first: int, least_mp: int) -> None:
    """For the waypoints from this number on, which are new, and out of reach with fewer MP."""
    last, layer = scratch.count, len(scratch.waypoints)
    for number in range(first, last + 1):
        waypoint = scratch.waypoints[number]
        waypoint.charted, waypoint.is_treacherous = False, is_treacherous(board.terrain[waypoint.hex])
    for mp in range(least_mp, mover.mp + 1):
        for index in range(mp * layer + first, mp * layer + last + 1):
            scratch.headings[index] = Headings()


@rule
def _begin_at(board: Board, scratch: Scratch, mover: Mover, hex: int, mp: int) -> Headings:
    if scratch.numbers[hex] == UNREACHED:
        add_waypoint(scratch, hex, True)
        _blank_headings(board, scratch, mover, scratch.count, 0)
    return headings_at(scratch, scratch.numbers[hex], mp)


@rule
def _chart_exits(board: Board, scratch: Scratch, mover: Mover, waypoint: Waypoint, mp_left: int) -> None:
    """A run may not enter water."""
    hex, exits = waypoint.hex, exits_from(board, waypoint.hex)
    waypoint.charted = True
    barred = exits.wet if mover.mode == Mode.RUN else 0
    for way in range(6):
        is_open = (exits.mp[way] <= mp_left) & (barred >> way & 1 == 0)
        beside = step_from(board.grid, hex, way) * is_open  # where it is closed, any hex will do
        is_open &= _may_pass(mover, board.terrain[beside], beside)
        add_waypoint(scratch, beside, is_open)
        waypoint.gains[way], waypoint.level_exits[way] = gain_of_step(exits.mp[way]), -(exits.level >> way & 1)
        waypoint.onward[way] = is_open * (exits.mp[way] * len(scratch.waypoints) + scratch.numbers[beside])


@rule
def _roll_on_entering(terrain: Terrain, mover: Mover, arrivals: Headings) -> None:
    for facing in range(6):
        arrivals.forward[facing] = after_risking(arrivals.forward[facing], terrain, mover.piloting)
        arrivals.backward[facing] = after_risking(arrivals.backward[facing], terrain, mover.piloting)


@rule
def _stay_or_turn(before: Lanes, arrivals: Lanes) -> Lanes:
    """With one more MP, a 'Mech that is already in the hex may keep its facing, or change it by a hexside."""
    turning = added(greater(picked(before, _TO_THE_LEFT), picked(before, _TO_THE_RIGHT)), all_lanes(GAIN_OF_TURN))
    return greater(greater(before, turning), arrivals)


@rule
def _step_forward(scratch: Scratch, waypoint: Waypoint, merits: Lanes, mp: int) -> None:
    stepped = only_where(merits, added(merits, load(waypoint.gains)))
    for way in range(6):
        headings_at(scratch, waypoint.onward[way], mp).forward[way] = lane_of(stepped, way)


@rule
def _step_backward(scratch: Scratch, waypoint: Waypoint, merits: Lanes, mp: int) -> None:
    """Only on the level."""
    backing = masked(picked(merits, _ABOUT), load(waypoint.level_exits))
    stepped = only_where(backing, added(backing, load(waypoint.gains)))
    for way in range(6):
        headings_at(scratch, waypoint.onward[way], mp).backward[turned(way, 3)] = lane_of(stepped, way)


@rule
def _enter(board: Board, scratch: Scratch, mover: Mover, hex: int, facing: int, levels: int) -> None:
    """A first step that follows no other: over the board's edge, or by minimum movement."""
    terrain = board.terrain[hex]
    if levels > MOST_LEVELS_A_STEP or not _may_pass(mover, terrain, hex):
        return
    mp = entry_cost(terrain) + levels
    if not (mover.may_stride and mp <= mover.mp and (mover.mode == Mode.WALK or terrain.depth == 0)):
        if not mover.may_lunge:
            return
        mp = mover.mp
    _begin_at(board, scratch, mover, hex, mp).forward[facing] = merit_of(SURE, 1, mp)


@rule
def _crosses_edge(board: Board, edge: int, hex: int, facing: int) -> bool:
    """Whether a 'Mech that steps into this edge hex with this facing comes from beyond that edge."""
    if neighbour(board.grid, hex, turned(facing, 3)) != NO_HEX:
        return False
    match edge:
        case Edge.NORTH:
            return TURNS_BETWEEN[facing][Facing.S] <= 1
        case Edge.SOUTH:
            return TURNS_BETWEEN[facing][Facing.N] <= 1
        case Edge.WEST:
            return Facing.N < facing < Facing.S
    return facing > Facing.S


@rule
def _set_out(board: Board, scratch: Scratch, mover: Mover) -> None:
    if mover.hex == NO_HEX:
        for position in range(edge_length(board.grid, mover.edge)):
            hex = edge_hex(board.grid, mover.edge, position)
            for facing in range(6):
                if _crosses_edge(board, mover.edge, hex, facing):
                    _enter(board, scratch, mover, hex, facing, board.terrain[hex].depth)
        return
    for facing in range(6):
        if mover.may_stride and (facing == mover.facing or mover.facing == ANY_FACING):
            start = _begin_at(board, scratch, mover, mover.hex, 0)
            merits = start.backward if mover.backing else start.forward
            merits[facing] = merit_of(SURE, mover.hexes_moved, 0)
    ahead = neighbour(board.grid, mover.hex, mover.facing) if mover.may_lunge else NO_HEX
    if ahead != NO_HEX:
        levels = abs(floor_of(board.terrain[ahead]) - floor_of(board.terrain[mover.hex]))
        _enter(board, scratch, mover, ahead, mover.facing, levels)


@rule
def _is_reached(headings: Headings) -> bool:
    return any_lane(greater(load(headings.forward), load(headings.backward)))


@rule
def _settle(board: Board, scratch: Scratch, mover: Mover, mp: int) -> None:
    """Join those who enter each hex with this MP to those who were there already."""
    for number in range(1, scratch.count + 1):
        before, now = headings_at(scratch, number, mp - 1), headings_at(scratch, number, mp)
        if scratch.waypoints[number].is_treacherous:
            _roll_on_entering(board.terrain[scratch.waypoints[number].hex], mover, now)
        store(now.forward, _stay_or_turn(load(before.forward), load(now.forward)))
        if mover.mode == Mode.WALK:
            store(now.backward, _stay_or_turn(load(before.backward), load(now.backward)))


@rule
def _chart_newly_reached(board: Board, scratch: Scratch, mover: Mover, mp: int) -> None:
    first, first_unseen = scratch.reached_count, scratch.count + 1
    for number in range(1, first_unseen):
        scratch.reached[scratch.reached_count] = number
        scratch.reached_count += _is_reached(headings_at(scratch, number, mp)) & (not scratch.waypoints[number].charted)
    for index in range(first, scratch.reached_count):
        _chart_exits(board, scratch, mover, scratch.waypoints[scratch.reached[index]], mover.mp - mp)
    _blank_headings(board, scratch, mover, first_unseen, mp)


@rule
def _step_out(scratch: Scratch, mover: Mover, mp: int) -> None:
    for index in range(scratch.reached_count):
        waypoint, here = scratch.waypoints[scratch.reached[index]], headings_at(scratch, scratch.reached[index], mp)
        forward = load(here.forward)
        if mover.mode == Mode.WALK:
            backward, kept = load(here.backward), all_lanes(KEPT_ON_REVERSING)
            _step_backward(scratch, waypoint, greater(backward, masked(forward, kept)), mp)
            forward = greater(forward, masked(backward, kept))
        _step_forward(scratch, waypoint, forward, mp)


@rule
def search(board: Board, scratch: Scratch, mover: Mover) -> None:
    """Fill the scratch with waypoints and their headings."""
    forget_waypoints(scratch)
    _set_out(board, scratch, mover)
    for mp in range(mover.mp):
        _chart_newly_reached(board, scratch, mover, mp)
        _step_out(scratch, mover, mp)
        _settle(board, scratch, mover, mp + 1)


@rule
def forget_places(reach: Reach) -> None:
    for index in range(reach.count):
        reach.numbers[reach.places[index].hex] = 0
    reach.count = 0


@rule
def place_at(reach: Reach, hex: int) -> Place:
    """A hex's place, which is added if it is new."""
    if reach.numbers[hex] == 0:
        reach.places[reach.count] = Place()
        reach.places[reach.count].hex = hex
        reach.count += 1
        reach.numbers[hex] = reach.count
    return reach.places[reach.numbers[hex] - 1]


@rule
def may_stop(board: Board, mover: Mover, hex: int) -> bool:
    return board.terrain[hex].holder == NO_SIDE or hex == mover.hex


@rule
def find_routes(board: Board, scratch: Scratch, mover: Mover, reach: Reach) -> None:
    search(board, scratch, mover)
    for number in range(1, scratch.count + 1):
        hex, final = scratch.waypoints[number].hex, headings_at(scratch, number, mover.mp)
        if _is_reached(final) and may_stop(board, mover, hex):
            store(
                place_at(reach, hex).routes[mover.mode - Mode.WALK], greater(load(final.forward), load(final.backward))
            )
