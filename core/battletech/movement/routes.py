"""The best route on foot to every hex and facing, walking and running at once (pp. 14-19).

The search takes each MP in turn. For every hex reached so far, it works out the best merit of each
facing within that many MP, and hands it on to the hex ahead. A hex's facings are lanes of one vector.
"""

from mechgym.core.battletech.landscape.ground import entry_cost, floor_of
from mechgym.core.battletech.movement.merits import (
    GAIN_OF_TURN,
    KEPT_ON_REVERSING,
    NO_ROUTE,
    SURE,
    after_risking,
    merit_of,
)
from mechgym.core.battletech.movement.movers import ANY_FACING, BARRED, Mover, may_pass, may_stop, place_at
from mechgym.core.battletech.movement.sidesteps import step_out_on_all_fours
from mechgym.core.battletech.movement.steps import step_out_freely
from mechgym.core.battletech.movement.waypoints import (
    UNREACHED,
    add_waypoint,
    chart_exits,
    forget_waypoints,
    merits_at,
    prepare_waypoints,
)
from mechgym.core.battletech.state import Board, Reach, Scratch, Waypoint
from mechgym.core.battletech.terrain import MOST_LEVELS_A_STEP, crosses_edge, edge_hex, edge_length
from mechgym.core.compiler import rule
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
from mechgym.core.hexes import NO_HEX, neighbour, turned

_TO_THE_LEFT = (5, 0, 1, 2, 3, 4, 6, 7)  # by lane
_TO_THE_RIGHT = (1, 2, 3, 4, 5, 0, 6, 7)
_ABOUT = (3, 4, 5, 0, 1, 2, 6, 7)


@rule
def find_routes(board: Board, scratch: Scratch, mover: Mover, reach: Reach) -> None:
    """The scratch is left as `retrace` needs it."""
    forget_waypoints(scratch)
    _set_out(board, scratch, mover)
    scratch.walkable_count = scratch.count
    for mp in range(max(mover.walk_mp, mover.run_mp)):
        _chart_newly_reached(board, scratch, mover, mp)
        if mover.backs_over_slopes:
            step_out_freely(board, scratch, mover, mp)
        elif mover.sidesteps:
            step_out_on_all_fours(scratch, mover, mp)
        else:
            _step_out(scratch, mover, mp)
        _settle(board, scratch, mover, mp + 1)
    _note_places(board, scratch, mover, reach)
    if mover.lunge_mp != BARRED:
        _note_lunges(board, mover, reach)


@rule
def _begin(board: Board, scratch: Scratch, mover: Mover, hex: int, facing: int, hexes: int, mp: int) -> None:
    if scratch.numbers[hex] == UNREACHED:
        prepare_waypoints(board, scratch, add_waypoint(scratch, hex, True), 0, mover.walk_mp, mover.run_mp)
    at, merit = merits_at(scratch, scratch.numbers[hex], mp), merit_of(SURE, hexes, mp)
    if mp <= mover.walk_mp:
        merits = scratch.walking[at].backward if mover.backing else scratch.walking[at].forward
        merits[facing] = merit
    if mp <= mover.run_mp:
        scratch.running[at][facing] = merit


@rule
def _set_out(board: Board, scratch: Scratch, mover: Mover) -> None:
    if mover.hex != NO_HEX:
        for facing in range(6):
            if facing == mover.facing or mover.facing == ANY_FACING:
                _begin(board, scratch, mover, mover.hex, facing, mover.hexes_moved, 0)
        return
    for position in range(edge_length(board.grid, mover.edge)):
        hex = edge_hex(board.grid, mover.edge, position)
        terrain = board.terrain[hex]
        for facing in range(6):
            if terrain.depth <= MOST_LEVELS_A_STEP and crosses_edge(board.grid, mover.edge, hex, facing):
                _begin(board, scratch, mover, hex, facing, 1, entry_cost(terrain) + terrain.depth)


@rule
def _chart_newly_reached(board: Board, scratch: Scratch, mover: Mover, mp: int) -> None:
    first, first_unseen = scratch.charted_count, scratch.count + 1
    while scratch.waypoints[scratch.first_uncharted].charted and scratch.first_uncharted < scratch.count:
        scratch.first_uncharted += 1
    for number in range(scratch.first_uncharted, first_unseen):
        merits = load(scratch.running[merits_at(scratch, number, mp)])
        if mp < mover.walk_mp:
            merits = greater(merits, _walking_merits(scratch, number, mp))
        scratch.charted[scratch.charted_count] = number
        scratch.charted_count += any_lane(merits) & (not scratch.waypoints[number].charted)
    for index in range(first, scratch.charted_count):
        chart_exits(board, scratch, scratch.waypoints[scratch.charted[index]], max(mover.walk_mp, mover.run_mp) - mp)
    prepare_waypoints(board, scratch, first_unseen, mp, mover.walk_mp, mover.run_mp)
    if mp < mover.walk_mp:
        scratch.walkable_count = scratch.count


@rule
def _walking_merits(scratch: Scratch, number: int, mp: int) -> Lanes:
    walking = scratch.walking[merits_at(scratch, number, mp)]
    return greater(load(walking.forward), load(walking.backward))


@rule
def _stepped(merits: Lanes, waypoint: Waypoint) -> Lanes:
    return only_where(merits, added(merits, load(waypoint.gains)))


@rule
def _step_out(scratch: Scratch, mover: Mover, mp: int) -> None:
    for index in range(scratch.charted_count):
        number = scratch.charted[index]
        waypoint = scratch.waypoints[number]
        running = _stepped(load(scratch.running[merits_at(scratch, number, mp)]), waypoint)
        for way in range(6):
            scratch.running[merits_at(scratch, waypoint.onward[way], mp)][way] = lane_of(running, way)
        if mp < mover.walk_mp:
            _walk_out(scratch, number, mp)


@rule
def _walk_out(scratch: Scratch, number: int, mp: int) -> None:
    """A walk may also go backward, but only on the level."""
    waypoint, here = scratch.waypoints[number], scratch.walking[merits_at(scratch, number, mp)]
    forward, backward, kept = load(here.forward), load(here.backward), all_lanes(KEPT_ON_REVERSING)
    advancing = _stepped(greater(forward, masked(backward, kept)), waypoint)
    backs_turned = picked(greater(backward, masked(forward, kept)), _ABOUT)
    backing = _stepped(masked(backs_turned, load(waypoint.level_exits)), waypoint)
    for way in range(6):
        there = scratch.walking[merits_at(scratch, waypoint.onward[way], mp)]
        there.forward[way], there.backward[turned(way, 3)] = lane_of(advancing, way), lane_of(backing, way)


@rule
def _settle(board: Board, scratch: Scratch, mover: Mover, mp: int) -> None:
    """Join those who enter each hex with this MP to those who were there already."""
    for number in range(1, scratch.count + 1):
        before, now = merits_at(scratch, number, mp - 1), merits_at(scratch, number, mp)
        if scratch.waypoints[number].hinders:
            _hinder_arrivals(board, scratch, mover, number, mp)
        store(scratch.running[now], _stay_or_turn(load(scratch.running[before]), load(scratch.running[now])))
        if mp <= mover.walk_mp:
            earlier, later = scratch.walking[before], scratch.walking[now]
            store(later.forward, _stay_or_turn(load(earlier.forward), load(later.forward)))
            store(later.backward, _stay_or_turn(load(earlier.backward), load(later.backward)))


@rule
def _stay_or_turn(before: Lanes, arrivals: Lanes) -> Lanes:
    """With one more MP, a 'Mech that is already in the hex may keep its facing, or change it by a hexside."""
    turning = added(greater(picked(before, _TO_THE_LEFT), picked(before, _TO_THE_RIGHT)), all_lanes(GAIN_OF_TURN))
    return greater(greater(before, turning), arrivals)


@rule
def _hinder_arrivals(board: Board, scratch: Scratch, mover: Mover, number: int, mp: int) -> None:
    """Someone may bar the way, or the ground may call for rolls. A run may not enter water."""
    hex, at = scratch.waypoints[number].hex, merits_at(scratch, number, mp)
    terrain, running, walking = board.terrain[hex], scratch.running[at], scratch.walking[at]
    arrivals = greater(load(running), _walking_merits(scratch, number, mp)) if mp <= mover.walk_mp else load(running)
    if not any_lane(arrivals):
        return
    is_open = may_pass(mover, terrain, hex)
    for facing in range(6):
        is_runnable = is_open and terrain.depth == 0
        running[facing] = after_risking(running[facing], terrain, mover.piloting) if is_runnable else NO_ROUTE
    for facing in range(6 if mp <= mover.walk_mp else 0):
        walking.forward[facing] = after_risking(walking.forward[facing] * is_open, terrain, mover.piloting)
        walking.backward[facing] = after_risking(walking.backward[facing] * is_open, terrain, mover.piloting)


@rule
def _note_places(board: Board, scratch: Scratch, mover: Mover, reach: Reach) -> None:
    for number in range(1, scratch.count + 1):
        walking = running = all_lanes(NO_ROUTE)
        if mover.walk_mp != BARRED and number <= scratch.walkable_count:
            walking = _walking_merits(scratch, number, mover.walk_mp)
        if mover.run_mp != BARRED:
            running = load(scratch.running[merits_at(scratch, number, mover.run_mp)])
        hex = scratch.waypoints[number].hex
        if any_lane(greater(walking, running)) and may_stop(mover, board.terrain[hex], hex):
            place = place_at(reach, hex)
            store(place.walking, walking)
            store(place.running, running)


@rule
def _note_lunges(board: Board, mover: Mover, reach: Reach) -> None:
    """Minimum movement: one step straight ahead, whatever it would cost, counts as a run."""
    if mover.hex != NO_HEX:
        ahead = neighbour(board.grid, mover.hex, mover.facing)
        if ahead != NO_HEX:
            _note_lunge(board, mover, reach, ahead, mover.facing, floor_of(board.terrain[mover.hex]))
        return
    for position in range(edge_length(board.grid, mover.edge)):
        hex = edge_hex(board.grid, mover.edge, position)
        for facing in range(6):
            if crosses_edge(board.grid, mover.edge, hex, facing):
                _note_lunge(board, mover, reach, hex, facing, board.terrain[hex].level)


@rule
def _note_lunge(board: Board, mover: Mover, reach: Reach, hex: int, facing: int, floor: int) -> None:
    terrain = board.terrain[hex]
    if abs(floor_of(terrain) - floor) <= MOST_LEVELS_A_STEP and may_stop(mover, terrain, hex):
        routes = place_at(reach, hex).running
        routes[facing] = max(routes[facing], after_risking(merit_of(SURE, 1, mover.lunge_mp), terrain, mover.piloting))
