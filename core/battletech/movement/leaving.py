"""Ways off the board, for a 'Mech that is withdrawing or breaking through (p. 81)."""

from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.movement.merits import NO_ROUTE, SURE, merit_of
from mechgym.core.battletech.movement.movers import Mover, link_place
from mechgym.core.battletech.movement.trail_records import Gait, Junction, Trails
from mechgym.core.battletech.movement.trails import best_trail
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.terms import Goal
from mechgym.core.battletech.spots import hex_of
from mechgym.core.battletech.state import Battlefield, Ram, Scratch
from mechgym.core.battletech.terms import Edge, Fate, Mode
from mechgym.core.battletech.terrain import crosses_edge, hexes_from_edge, put_mech
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, turned
from mechgym.core.state import NO_UNIT

_MP_TO_LEAVE = 1


@rule
def exit_edge(battle: Battlefield, mech: Mech) -> int:
    """The one by which it may leave, if any."""
    if mech.is_withdrawing:
        return battle.edges[mech.side]
    is_attacking = battle.objective.goal == Goal.BREAK_THROUGH and battle.objective.attacker == mech.side
    return battle.edges[1 - mech.side] if is_attacking else Edge.NONE + 0


@rule
def _consider(out: Ram, spot: int, facing: int, mode: int, merit: int) -> None:
    if merit > out.merit:
        out.spot, out.facing, out.mode, out.merit = spot, facing, mode, merit


@rule
def _consider_steps(battle: Battlefield, trails: Trails, mover: Mover, junction: Junction, way: int) -> None:
    out, spot = battle.reach.way_out, junction.spot
    cost = _MP_TO_LEAVE + (0 if mover.is_reckless else mover.gloom)
    for gait in (Gait.FORWARD, Gait.BACKWARD):
        for facing in (way, turned(way, 3)):
            _consider(out, spot, facing, Mode.WALK, best_trail(trails, junction, gait, facing, mover.walk_mp - cost))
    _consider(out, spot, way, Mode.RUN, best_trail(trails, junction, Gait.STRAIGHT, way, mover.run_mp - cost))


@rule
def find_way_out(battle: Battlefield, scratch: Scratch, mech: Mech, mover: Mover) -> None:
    """The safest, after the searches for routes and for jumps."""
    grid, trails, edge = battle.board.grid, scratch.trails, exit_edge(battle, mech)
    if edge == Edge.NONE or mech.turn.will_drop:
        return
    for number in range(1, trails.junction_count + 1):
        junction = trails.junctions[number]
        for way in range(0 if junction.is_shared else 6):
            if crosses_edge(grid, edge, hex_of(junction.spot), turned(way, 3)):
                _consider_steps(battle, trails, mover, junction, way)
    for number in range(1, scratch.count + 1 if mover.jump_mp > 0 else 0):
        waypoint = scratch.waypoints[number]
        if hexes_from_edge(grid, edge, waypoint.hex) == 1 and waypoint.least_mp < mover.jump_mp:
            hexes = waypoint.least_mp + 1
            _consider(battle.reach.way_out, waypoint.hex, mech.facing, Mode.JUMP, merit_of(SURE, hexes, hexes))


@rule
def _is_homeward(battle: Battlefield, mech: Mech, hex: int) -> bool:
    grid, edge = battle.board.grid, battle.edges[mech.side]
    return hexes_from_edge(grid, edge, hex) < hexes_from_edge(grid, edge, mech.hex)


@rule
def keep_homeward(battle: Battlefield, mech: Mech) -> None:
    """A withdrawing 'Mech that can get nearer to its edge may go nowhere else."""
    reach = battle.reach
    if not (mech.is_withdrawing and is_on_board(mech)) or mech.turn.hexes_moved > 0:
        return
    count, rams, has_way = reach.count, reach.ram_count, reach.way_out.merit != NO_ROUTE
    for index in range(count):
        has_way |= _is_homeward(battle, mech, reach.places[index].hex)
    if not has_way:
        return
    reach.count = reach.ram_count = 0
    for index in range(count):
        reach.numbers[reach.places[index].hex] = 0
    for index in range(count):
        if _is_homeward(battle, mech, reach.places[index].hex):
            reach.places[reach.count] = reach.places[index]
            link_place(reach)
    for index in range(rams):
        reach.rams[reach.ram_count] = reach.rams[index]
        reach.ram_count += _is_homeward(battle, mech, hex_of(reach.rams[index].spot))


@rule
def depart(battle: Battlefield, unit: int) -> None:
    """It takes its cargo with it."""
    mech = battle.mechs[unit]
    for cargo in battle.cargo:
        cargo.carrier = NO_UNIT if cargo.carrier == unit else cargo.carrier
    mech.fate = Fate.WITHDREW if mech.is_withdrawing else Fate.BROKE_THROUGH
    mech.in_play, mech.cargo_tons, mech.turn.moved = False, 0, True
    put_mech(battle.board, mech, NO_HEX)
    emit(battle, Event.LEFT, unit, mech.fate)
