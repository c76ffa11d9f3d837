"""The best route on foot to every hex and facing (pp. 14-19).

Of the routes that end alike, a player takes the safest, then the one through most hexes, then the
cheapest. A route's *merit* packs those three into one number, so that the better route is the greater.
"""

from mechgym.core.battletech.state import Arrival, Board, Place, Reach, Scratch, Terrain
from mechgym.core.battletech.terms import Edge, Mode
from mechgym.core.battletech.terrain import (
    MOST_LEVELS_A_STEP,
    edge_hex,
    edge_length,
    entry_cost,
    floor_of,
    is_treacherous,
    water_modifier,
)
from mechgym.core.compiler import I8, I32, Record, rule
from mechgym.core.dice import ways_to_roll
from mechgym.core.hexes import NO_HEX, TURNS_BETWEEN, Facing, neighbour, turned
from mechgym.core.state import NO_SIDE

NO_ROUTE = 0
NO_ARRIVAL = -1
ANY_FACING = -1
SURE = 36**3  # a safety of this cannot fail. Up to three rolls, safety is exact
WAYS_TO_ENTER = 12  # six facings, forward or backward

_FIELD = 7  # bits for the hexes, and for the MP
_MOST = (1 << _FIELD) - 1
_TURNS_CHEAPEST_FIRST = (0, 1, -1, 2, -2, 3)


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
def merit_of(safety: int, hexes: int, mp: int) -> int:
    return (safety << _FIELD | hexes) << _FIELD | _MOST - mp


@rule
def safety_of(merit: int) -> int:
    return merit >> 2 * _FIELD


@rule
def hexes_of(merit: int) -> int:
    return merit >> _FIELD & _MOST


@rule
def mp_of(merit: int) -> int:
    return _MOST - (merit & _MOST)


@rule
def route_quality(merit: int) -> int:
    """A merit without its MP, which no longer matter once a move is over."""
    return merit >> _FIELD


@rule
def safety_after(safety: int, terrain: Terrain, piloting: int) -> int:
    """What is left of a route's safety once it has entered this hex."""
    if terrain.depth > 0:
        safety = safety * ways_to_roll(piloting + water_modifier(terrain)) // 36
    if terrain.rubble:
        safety = safety * ways_to_roll(piloting) // 36
    return safety


@rule
def add_arrival(scratch: Scratch, hex: int, merit: int, previous: int) -> Arrival:
    assert scratch.arrival_count < len(scratch.arrivals), "the search for routes has run out of room"
    arrival = scratch.arrivals[scratch.arrival_count]
    arrival.hex, arrival.merit, arrival.previous = hex, merit, previous
    arrival.facing, arrival.backing = 0, False
    scratch.arrival_count += 1
    return arrival


@rule
def _way(hex: int, facing: int, backing: bool) -> int:
    return hex * WAYS_TO_ENTER + facing * 2 + backing


@rule
def _queue(scratch: Scratch, hex: int, facing: int, backing: bool, merit: int, previous: int) -> None:
    if merit > scratch.best[_way(hex, facing, backing)]:
        arrival = add_arrival(scratch, hex, merit, previous)
        arrival.facing, arrival.backing, arrival.next = facing, backing, scratch.queues[mp_of(merit)]
        scratch.queues[mp_of(merit)] = scratch.arrival_count - 1


@rule
def _may_pass(mover: Mover, terrain: Terrain, hex: int) -> bool:
    """Through a friend's hex, unless it might fall there and so share it."""
    is_free = terrain.holder == NO_SIDE or hex == mover.hex
    return is_free or (terrain.holder == mover.side and not is_treacherous(terrain))


@rule
def _step(board: Board, scratch: Scratch, mover: Mover, index: int, facing: int, backing: bool, mp: int) -> None:
    """Go on from an arrival that has now spent `mp`, and faces this way."""
    arrival = scratch.arrivals[index]
    hex = neighbour(board.grid, arrival.hex, turned(facing, 3) if backing else facing)
    if hex == NO_HEX:
        return
    terrain = board.terrain[hex]
    levels = abs(floor_of(terrain) - floor_of(board.terrain[arrival.hex]))
    mp += entry_cost(terrain) + levels
    if mp > mover.mp or levels > (0 if backing else MOST_LEVELS_A_STEP):
        return
    if _may_pass(mover, terrain, hex) and not (mover.mode == Mode.RUN and terrain.depth > 0):
        hexes = hexes_of(arrival.merit) + 1 if backing == arrival.backing else 1
        safety = safety_after(safety_of(arrival.merit), terrain, mover.piloting)
        _queue(scratch, hex, facing, backing, merit_of(safety, hexes, mp), index)


@rule
def _go_on(board: Board, scratch: Scratch, mover: Mover, index: int) -> None:
    arrival = scratch.arrivals[index]
    for hexsides in _TURNS_CHEAPEST_FIRST:
        mp = mp_of(arrival.merit) + abs(hexsides)
        if mp >= mover.mp:
            return
        facing = turned(arrival.facing, hexsides)
        _step(board, scratch, mover, index, facing, False, mp)
        if mover.mode == Mode.WALK:
            _step(board, scratch, mover, index, facing, True, mp)


@rule
def _enter(board: Board, scratch: Scratch, mover: Mover, hex: int, facing: int, levels: int) -> None:
    """A first step that follows no arrival: over the board's edge, or by minimum movement."""
    terrain = board.terrain[hex]
    if levels > MOST_LEVELS_A_STEP or not _may_pass(mover, terrain, hex):
        return
    mp = entry_cost(terrain) + levels
    if not (mover.may_stride and mp <= mover.mp and (mover.mode == Mode.WALK or terrain.depth == 0)):
        if not mover.may_lunge:
            return
        mp = mover.mp
    _queue(scratch, hex, facing, False, merit_of(safety_after(SURE, terrain, mover.piloting), 1, mp), NO_ARRIVAL)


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
            _queue(scratch, mover.hex, facing, mover.backing, merit_of(SURE, mover.hexes_moved, 0), NO_ARRIVAL)
    ahead = neighbour(board.grid, mover.hex, mover.facing) if mover.may_lunge else NO_HEX
    if ahead != NO_HEX:
        levels = abs(floor_of(board.terrain[ahead]) - floor_of(board.terrain[mover.hex]))
        _enter(board, scratch, mover, ahead, mover.facing, levels)


@rule
def search(board: Board, scratch: Scratch, mover: Mover) -> None:
    """Fill the scratch with arrivals, cheapest first. One that a cheaper arrival outdoes gets NO_ROUTE."""
    scratch.arrival_count = 0
    for mp in range(mover.mp + 1):
        scratch.queues[mp] = NO_ARRIVAL
    _set_out(board, scratch, mover)
    for mp in range(mover.mp + 1):
        index = scratch.queues[mp]
        while index != NO_ARRIVAL:
            arrival = scratch.arrivals[index]
            way = _way(arrival.hex, arrival.facing, arrival.backing)
            if arrival.merit > scratch.best[way]:
                scratch.best[way] = arrival.merit
                _go_on(board, scratch, mover, index)
            else:
                arrival.merit = NO_ROUTE
            index = arrival.next
    forget_search(scratch)


@rule
def forget_search(scratch: Scratch) -> None:
    for index in range(scratch.arrival_count):
        arrival = scratch.arrivals[index]
        scratch.best[_way(arrival.hex, arrival.facing, arrival.backing)] = NO_ROUTE


@rule
def _merit_facing(arrival: Arrival, mp: int, facing: int) -> int:
    """An arrival's merit once it has turned to this facing, if it can."""
    turns = TURNS_BETWEEN[arrival.facing][facing]
    return arrival.merit - turns if mp_of(arrival.merit) + turns <= mp else NO_ROUTE


@rule
def arrival_for(scratch: Scratch, mover: Mover, hex: int, facing: int) -> int:
    """After a search: the arrival by which the best route ends in this hex and facing."""
    best, best_merit = NO_ARRIVAL, NO_ROUTE
    for index in range(scratch.arrival_count):
        arrival = scratch.arrivals[index]
        if arrival.hex == hex and _merit_facing(arrival, mover.mp, facing) > best_merit:
            best, best_merit = index, _merit_facing(arrival, mover.mp, facing)
    return best


@rule
def forget_places(reach: Reach) -> None:
    for index in range(reach.count):
        reach.numbers[reach.places[index].hex] = 0
    reach.count = 0


@rule
def place_at(reach: Reach, hex: int) -> Place:
    """A hex's place, which is added if it is new."""
    if reach.numbers[hex] == 0:
        assert reach.count < len(reach.places), "a 'Mech reaches more hexes than there is room for"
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
    for index in range(scratch.arrival_count):
        arrival = scratch.arrivals[index]
        if arrival.merit != NO_ROUTE and may_stop(board, mover, arrival.hex):
            routes = place_at(reach, arrival.hex).routes[mover.mode - Mode.WALK]
            for facing in range(6):
                routes[facing] = max(routes[facing], _merit_facing(arrival, mover.mp, facing))
