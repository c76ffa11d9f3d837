"""The best route on foot to every spot and facing, on a board that is not plain.

Here a hex may have several spots, and a step's rolls depend on the way so far. So the search keeps whole routes, and
extends them in the order of their MP.
"""

from mechgym.core.battletech.landscape.ground import footing_at, is_paved
from mechgym.core.battletech.movement.merits import GAIN_OF_TURN, NO_ROUTE, SURE, after_roll, hexes_of, merit_of, mp_of
from mechgym.core.battletech.movement.movers import ANY_FACING, BARRED, Mover, place_at, start_of
from mechgym.core.battletech.movement.passages import after_passage, chart_passage, skid_modifier
from mechgym.core.battletech.movement.steps import MP_TO_SIDESTEP, is_backward
from mechgym.core.battletech.movement.trail_records import NO_WAY, Gait, Junction, Passage, Trails
from mechgym.core.battletech.spots import hex_of
from mechgym.core.battletech.state import Battlefield, Board, Reach, Scratch
from mechgym.core.battletech.terms import Mode
from mechgym.core.battletech.terrain import crosses_edge, edge_hex, edge_length
from mechgym.core.battletech.urban.storeys import doorstep, landing
from mechgym.core.compiler import rule
from mechgym.core.hexes import HALF_TURN, NO_HEX, TURNS_BETWEEN, turned

_EITHER_HAND = (-1, 1)


@rule
def _forget(trails: Trails, most_mp: int) -> None:
    for number in range(1, trails.junction_count + 1):
        trails.numbers[hex_of(trails.junctions[number].spot)] = 0
    for mp in range(most_mp + 1):
        trails.firsts[mp] = 0
    trails.junction_count = trails.count = 0


@rule
def junction_at(trails: Trails, spot: int) -> int:
    number = trails.numbers[hex_of(spot)]
    while number != 0 and trails.junctions[number].spot != spot:
        number = trails.junctions[number].other
    return number


@rule
def _reach(board: Board, trails: Trails, mover: Mover, spot: int, is_shared: bool) -> int:
    """Its junction's number."""
    number = junction_at(trails, spot)
    if number == 0:
        number = trails.junction_count = trails.junction_count + 1
        assert number < len(trails.junctions), "the search has come upon more spots than it has room for"
        trails.junctions[number] = Junction()
        junction = trails.junctions[number]
        junction.spot, junction.other, junction.is_shared = spot, trails.numbers[hex_of(spot)], is_shared
        junction.piloting, junction.is_paved = mover.piloting + footing_at(board, spot), is_paved(board, spot)
        trails.numbers[hex_of(spot)] = number
    return number


@rule
def _add(trails: Trails, junction: int, gait: int, facing: int, merit: int, before: int, way: int) -> None:
    """Unless a rival is as good. One that spends as many MP has not been extended yet, and gives up its place."""
    ends, mp, number = trails.junctions[junction].trails, mp_of(merit), 0
    rival = ends[gait * 6 + facing]
    while rival != 0:
        other = trails.trails[rival]
        if mp_of(other.merit) <= mp and other.merit >= merit:
            return
        number, rival = rival if mp_of(other.merit) == mp else number, other.rival
    if number == 0:
        number = trails.count = trails.count + 1
        trails.trails[number].rival, trails.trails[number].following = ends[gait * 6 + facing], trails.firsts[mp]
        ends[gait * 6 + facing] = trails.firsts[mp] = number
    trail = trails.trails[number]
    trail.merit, trail.junction, trail.before = merit, junction, before
    trail.facing, trail.gait, trail.way = facing, gait, way


@rule
def passage_from(battle: Battlefield, mover: Mover, junction: Junction, way: int, on_top: bool) -> Passage:
    passage = junction.passages[2 * way + (not on_top)]
    if not passage.is_charted:
        chart_passage(battle, mover, junction.spot, way, landing(battle.board, junction.spot, way, on_top), passage)
    return passage


@rule
def _mp_for(mover: Mover, gait: int) -> int:
    return mover.walk_mp if gait < Gait.STRAIGHT else mover.run_mp


@rule
def _may_back_over(mover: Mover, junction: Junction, passage: Passage) -> bool:
    return passage.climb == 0 or (mover.backs_over_slopes and abs(passage.climb) == 1 and not junction.is_shared)


@rule
def _step(board: Board, trails: Trails, mover: Mover, number: int, way: int, passage: Passage) -> None:
    trail = trails.trails[number]
    junction, merit, is_running = trails.junctions[trail.junction], trail.merit, trail.gait >= Gait.STRAIGHT
    backing = is_backward(way, trail.facing)
    mp = passage.mp + MP_TO_SIDESTEP * (TURNS_BETWEEN[trail.facing][way] % HALF_TURN != 0)
    if passage.spot == NO_HEX or mp_of(merit) + mp > _mp_for(mover, trail.gait):
        return
    if (is_running and passage.is_wet) or (backing and not _may_back_over(mover, junction, passage)):
        return
    if trail.gait == Gait.TURNED:
        merit = after_roll(merit, junction.piloting + skid_modifier(hexes_of(merit)))
    merit = after_passage(mover, passage, merit, mp, backing, backing != (trail.gait == Gait.BACKWARD))
    if merit != NO_ROUTE:
        gait = Gait.STRAIGHT if is_running else Gait.BACKWARD if backing else Gait.FORWARD
        _add(
            trails,
            _reach(board, trails, mover, passage.spot, passage.is_shared),
            gait,
            trail.facing,
            merit,
            number,
            way,
        )


@rule
def _extend(battle: Battlefield, trails: Trails, mover: Mover, number: int) -> None:
    """A run does not turn on pavement that it shares, since it could skid there."""
    trail = trails.trails[number]
    junction, is_running = trails.junctions[trail.junction], trail.gait >= Gait.STRAIGHT
    if mp_of(trail.merit) >= _mp_for(mover, trail.gait):
        return
    may_skid = is_running and junction.is_paved
    if not (may_skid and junction.is_shared):
        for hexsides in _EITHER_HAND:
            gait, facing = Gait.TURNED + 0 if may_skid else trail.gait, turned(trail.facing, hexsides)
            _add(trails, trail.junction, gait, facing, trail.merit + GAIN_OF_TURN, number, NO_WAY)
    for hexsides in range(0, 6, 1 if mover.sidesteps else HALF_TURN):
        way = turned(trail.facing, hexsides)
        if not (is_running and is_backward(way, trail.facing)):
            for on_top in (True, False):
                _step(battle.board, trails, mover, number, way, passage_from(battle, mover, junction, way, on_top))


@rule
def _enter(board: Board, trails: Trails, mover: Mover, passage: Passage, facing: int, gait: int, mp: int) -> None:
    """By a first step that no trail precedes."""
    merit = after_passage(mover, passage, merit_of(SURE, 0, 0), mp, False, False)
    if merit != NO_ROUTE:
        _add(trails, _reach(board, trails, mover, passage.spot, passage.is_shared), gait, facing, merit, 0, facing)


@rule
def _lunge(board: Board, trails: Trails, mover: Mover, passage: Passage, facing: int) -> None:
    """Minimum movement: one step straight ahead, whatever it would cost, counts as a run."""
    if passage.spot != NO_HEX and mover.lunge_mp != BARRED:
        _enter(board, trails, mover, passage, facing, Gait.STRAIGHT, mover.lunge_mp)


@rule
def _come_over_edge(battle: Battlefield, trails: Trails, mover: Mover, hex: int, facing: int) -> None:
    board, passage = battle.board, Passage()
    chart_passage(battle, mover, NO_HEX, facing, doorstep(board, hex), passage)
    if passage.spot != NO_HEX and passage.mp <= mover.walk_mp:
        _enter(board, trails, mover, passage, facing, Gait.FORWARD, passage.mp)
    if passage.spot != NO_HEX and passage.mp <= mover.run_mp and not passage.is_wet:
        _enter(board, trails, mover, passage, facing, Gait.STRAIGHT, passage.mp)
    _lunge(board, trails, mover, passage, facing)


@rule
def _set_out(battle: Battlefield, trails: Trails, mover: Mover) -> None:
    start, merit = _reach(battle.board, trails, mover, start_of(mover), False), merit_of(SURE, mover.hexes_moved, 0)
    for facing in range(6):
        if facing != mover.facing and mover.facing != ANY_FACING:
            continue
        if mover.walk_mp != BARRED:
            _add(trails, start, Gait.BACKWARD if mover.backing else Gait.FORWARD, facing, merit, 0, NO_WAY)
        if mover.run_mp != BARRED:
            _add(trails, start, Gait.STRAIGHT, facing, merit, 0, NO_WAY)
        for on_top in (True, False):
            _lunge(
                battle.board,
                trails,
                mover,
                passage_from(battle, mover, trails.junctions[start], facing, on_top),
                facing,
            )


@rule
def find_trails(battle: Battlefield, trails: Trails, mover: Mover) -> None:
    grid, most_mp = battle.board.grid, max(mover.walk_mp, mover.run_mp)
    _forget(trails, max(most_mp, mover.lunge_mp))
    if mover.hex != NO_HEX:
        _set_out(battle, trails, mover)
    for position in range(edge_length(grid, mover.edge) if mover.hex == NO_HEX else 0):
        for facing in range(6):
            if crosses_edge(grid, mover.edge, edge_hex(grid, mover.edge, position), facing):
                _come_over_edge(battle, trails, mover, edge_hex(grid, mover.edge, position), facing)
    for mp in range(most_mp):
        number = trails.firsts[mp]
        while number != 0:
            _extend(battle, trails, mover, number)
            number = trails.trails[number].following


@rule
def best_trail(trails: Trails, junction: Junction, gait: int, facing: int, most_mp: int) -> int:
    """Its merit, or NO_ROUTE."""
    number, best = junction.trails[gait * 6 + facing], NO_ROUTE
    while number != 0:
        trail = trails.trails[number]
        best, number = max(best, trail.merit) if mp_of(trail.merit) <= most_mp else best, trail.rival
    return best


@rule
def best_run(trails: Trails, junction: Junction, facing: int, most_mp: int) -> int:
    straight = best_trail(trails, junction, Gait.STRAIGHT, facing, most_mp)
    return max(straight, best_trail(trails, junction, Gait.TURNED, facing, most_mp))


@rule
def note_trail_ends(trails: Trails, reach: Reach) -> None:
    for number in range(1, trails.count + 1):
        trail = trails.trails[number]
        junction = trails.junctions[trail.junction]
        if not junction.is_shared:
            place = place_at(reach, junction.spot)
            routes = place.walking if trail.gait < Gait.STRAIGHT else place.running
            routes[trail.facing] = max(routes[trail.facing], trail.merit)


@rule
def _trail_to(trails: Trails, spot: int, mode: int, facing: int, merit: int) -> int:
    junction, first = trails.junctions[junction_at(trails, spot)], Gait.FORWARD if mode == Mode.WALK else Gait.STRAIGHT
    for gait in range(first, first + 2):
        number = junction.trails[gait * 6 + facing]
        while number != 0:
            if trails.trails[number].merit == merit:
                return number
            number = trails.trails[number].rival
    return 0


@rule
def retrace_trail(scratch: Scratch, mover: Mover, spot: int, mode: int, facing: int, merit: int) -> int:
    """After a search: fill in the strides of the route that ends so, last first. Returns how many."""
    trails, count = scratch.trails, 0
    number = _trail_to(trails, spot, mode, facing, merit)
    while number != 0:
        trail = trails.trails[number]
        number = trail.before
        if trail.way != NO_WAY:
            stride, count = scratch.strides[count], count + 1
            stride.spot, stride.merit, stride.way = trails.junctions[trail.junction].spot, trail.merit, trail.way
            stride.facing, stride.backing = trail.facing, trail.gait == Gait.BACKWARD
            stride.start = start_of(mover) if number == 0 else trails.junctions[trails.trails[number].junction].spot
            stride.may_skid = number != 0 and trails.trails[number].gait == Gait.TURNED
    return count
