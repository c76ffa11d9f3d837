"""Choosing a move and making it, space by space. A move that is interrupted keeps what is left of it."""

from typing import Annotated

from mechgym.core.agenda import push
from mechgym.core.compiler import I8, I32, Array, Record, rule
from mechgym.core.decisions import ask, chosen_hex, is_hex, offer
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, Facing, distance, hex_at, step_from, turned
from mechgym.core.lancer.casualties import set_down
from mechgym.core.lancer.charts import can_stop_in, draw_chart, is_charted, place_of
from mechgym.core.lancer.conditions import is_slowed, reveal
from mechgym.core.lancer.displacement import drop, enter, put
from mechgym.core.lancer.engagement import review_grapples
from mechgym.core.lancer.events import Event
from mechgym.core.lancer.hiding import review_hiding
from mechgym.core.lancer.mobility import can_fly, can_move, is_contested, is_towed_by, pay_for_leg, provokes
from mechgym.core.lancer.questions import FIRST_ALTITUDE, Option, Question
from mechgym.core.lancer.reactions import alert_watchers
from mechgym.core.lancer.routes import (
    UNREACHED,
    clear_chart,
    find_walks,
    is_stopped_at,
    landing_at,
    leap_cost,
    offer_leaps,
    offer_walks,
)
from mechgym.core.lancer.space import Spot, altitude_of, gap, ground_gap, has_room, spot_of, standing_at, takes_room
from mechgym.core.lancer.state import WIDEST_CHART, Battlefield, Scratch, has, is_foe, is_known_to, pinpoint, turn_of
from mechgym.core.lancer.terms import CEILING, Allowance, Condition, Flight, Kind, Manner, Stat, Step
from mechgym.core.state import NO_UNIT

_LONGEST_PATH = 48
_ASSISTED_ALTITUDE = 3  # above every melee weapon's usual reach


class _Path(Record):
    count: I8
    hexes: Annotated[Array[I32], _LONGEST_PATH]  # the last step first


@rule
def grant_move(battle: Battlefield, unit: int, manner: Manner, budget: int) -> None:
    body = battle.bodies[unit]
    if can_move(battle, unit) and not is_slowed(body):
        body.move.manner, body.move.allowance = (
            Manner.FLY if body.flying and manner == Manner.WALK else manner,
            Allowance.GRANTED,
        )
        body.move.budget, body.move.altitude = budget, altitude_of(battle, body) * (body.move.manner == Manner.FLY)
        push(battle, Step.PLAN_MOVE, unit)


@rule
def offer_altitudes(battle: Battlefield, unit: int) -> None:
    body = battle.bodies[unit]
    now = max(altitude_of(battle, body), 0)
    lowest = max(now - body.move.budget, 0)
    highest = min(now + body.move.budget, CEILING) if body.stats[Stat.FLIGHT] >= Flight.FLIES else 0
    ask(battle, Question.ALTITUDE, body.side, unit)
    for altitude in range(min(lowest, highest), highest + 1):
        if not battle.assist or altitude in (lowest, highest if highest < _ASSISTED_ALTITUDE else _ASSISTED_ALTITUDE):
            offer(battle, FIRST_ALTITUDE + altitude)


@rule
def answer_altitude(battle: Battlefield, unit: int, choice: int) -> None:
    battle.bodies[unit].move.altitude = choice - FIRST_ALTITUDE
    push(battle, Step.PLAN_MOVE, unit)


@rule
def offer_destinations(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    """To decline is to give up that move."""
    body = battle.bodies[unit]
    ask(battle, Question.DESTINATION, body.side, unit)
    clear_chart(battle)
    if body.move.allowance == Allowance.GRANTED and body.riding == NO_UNIT:
        offer(battle, Option.DECLINE)
    if body.move.manner == Manner.WALK:
        offer_walks(battle, scratch, unit)
    else:
        offer_leaps(battle, scratch, unit)
    if battle.decision.count == 0:
        offer(battle, Option.DECLINE)


@rule
def begin_move(battle: Battlefield, unit: int, choice: int) -> None:
    body = battle.bodies[unit]
    if not is_hex(choice):
        pay_for_leg(battle, unit, 0, True)
        return
    push(battle, Step.MOVE, unit, chosen_hex(choice))
    if provokes(battle, unit):
        for watcher in range(battle.unit_count - 1, -1, -1):
            if is_foe(battle.bodies[watcher], body.side):
                push(battle, Step.OVERWATCH, watcher, unit)


@rule
def _tow(battle: Battlefield, other: int, unit: int, start: Spot) -> None:
    """It mirrors the step, or where that way is barred, follows behind. A jockey is pulled off any other mech."""
    towed, grid = battle.bodies[other], battle.grid
    if towed.riding == unit:
        return
    was, now, here = grid.cells[start.hex], grid.cells[battle.bodies[unit].hex], grid.cells[towed.hex]
    mirrored = hex_at(grid, here.column + now.column - was.column, here.diagonal + now.diagonal - was.diagonal)
    for hex in (mirrored, start.hex):
        if hex != NO_HEX:
            spot = standing_at(battle, hex, towed.size)
            if gap(grid, spot, spot_of(battle.bodies[unit])) <= 1 and has_room(battle, spot, other):
                towed.riding = NO_UNIT
                put(battle, other, hex, spot.z)
                enter(battle, other)
                return


@rule
def _advance(battle: Battlefield, unit: int, spot: Spot, cost: int) -> bool:
    """One step, or a whole leap. Says whether it must stop as soon as it can."""
    body, start, was_hidden = (
        battle.bodies[unit],
        spot_of(battle.bodies[unit]),
        has(battle.bodies[unit], Condition.HIDDEN),
    )
    escorts = battle.objective != NO_UNIT and is_towed_by(battle, battle.objective, unit) and not is_contested(battle)
    body.riding, body.drift = NO_UNIT, body.drift + cost
    put(battle, unit, spot.hex, spot.z)
    if escorts:
        _tow(battle, battle.objective, unit, start)
        pinpoint(body)
    for other in range(battle.body_count):
        if other != battle.objective and is_towed_by(battle, other, unit):
            _tow(battle, other, unit, start)
    must_stop = enter(battle, unit)
    review_hiding(battle)
    return must_stop or was_hidden != has(body, Condition.HIDDEN)


@rule
def _bumps(battle: Battlefield, unit: int, spot: Spot) -> bool:
    """Into a hidden foe, which is then found."""
    for other in range(battle.body_count):
        body = battle.bodies[other]
        is_unseen = takes_room(body) and not is_known_to(body, battle.bodies[unit].side)
        if is_unseen and ground_gap(battle.grid, spot, spot_of(body)) == 0:
            reveal(battle, other)
            return True
    return False


@rule
def _find_path(battle: Battlefield, scratch: Scratch, unit: int, hex: int, path: _Path) -> None:
    body, grid = battle.bodies[unit], battle.grid
    draw_chart(battle, scratch, unit, body.move.budget)
    if not is_charted(grid, scratch, hex) or not can_stop_in(scratch, place_of(grid, scratch, hex)):
        return
    find_walks(battle, scratch, body, body.move.budget, True)
    if scratch.costs[place_of(grid, scratch, hex)] == UNREACHED:
        find_walks(battle, scratch, body, body.move.budget, False)
    while hex != body.hex and scratch.costs[place_of(grid, scratch, hex)] != UNREACHED:
        path.hexes[path.count] = hex
        path.count += 1
        hex = step_from(grid, hex, turned(scratch.headings[place_of(grid, scratch, hex)], Facing.S))


@rule
def _bumps_ahead(battle: Battlefield, scratch: Scratch, unit: int, path: _Path, position: int) -> bool:
    """Before it could next stop."""
    while not _bumps(battle, unit, standing_at(battle, path.hexes[position], battle.bodies[unit].size)):
        if can_stop_in(scratch, place_of(battle.grid, scratch, path.hexes[position])):
            return False
        position -= 1
    return True


@rule
def _walk(battle: Battlefield, scratch: Scratch, unit: int, destination: int) -> int:
    """Returns what it cost."""
    body, path, spent, must_stop, can_stop = battle.bodies[unit], _Path(), 0, False, True
    _find_path(battle, scratch, unit, destination, path)
    is_stopped = path.count > 0 and is_stopped_at(battle, unit, standing_at(battle, destination, body.size))
    for position in range(path.count - 1, -1, -1):
        if can_stop and (must_stop or _bumps_ahead(battle, scratch, unit, path, position)):
            break
        hex = path.hexes[position]
        place = place_of(battle.grid, scratch, hex)
        must_stop |= _advance(battle, unit, standing_at(battle, hex, body.size), scratch.costs[place] - spent)
        spent, can_stop = scratch.costs[place], can_stop_in(scratch, place)
        must_stop |= can_stop and alert_watchers(battle, unit, False)
    pay_for_leg(battle, unit, spent, is_stopped and body.hex == destination)
    return spent


@rule
def _leap(battle: Battlefield, scratch: Scratch, unit: int, hex: int) -> int:
    body = battle.bodies[unit]
    spaces = distance(battle.grid, body.hex, hex)
    if spaces > WIDEST_CHART:
        return 0
    draw_chart(battle, scratch, unit, spaces)
    cost, spot, height = leap_cost(battle, scratch, unit, hex), landing_at(battle, body, hex), body.z
    if cost == UNREACHED or _bumps(battle, unit, spot):
        return 0
    hovers = body.move.manner == Manner.FLY and body.stats[Stat.FLIGHT] == Flight.HOVERS
    ends_move = not hovers or is_stopped_at(battle, unit, spot)
    body.flying = body.move.altitude > 0 and body.stats[Stat.FLIGHT] >= Flight.FLIES
    _advance(battle, unit, spot, cost)
    if body.move.manner == Manner.JUMP and height > spot.z:
        drop(battle, unit, height - spot.z)
    alert_watchers(battle, unit, False)
    pay_for_leg(battle, unit, cost, ends_move)
    return cost


@rule
def make_move(battle: Battlefield, scratch: Scratch, unit: int, hex: int) -> None:
    """Overwatch may have changed things since it was chosen."""
    body, turn = battle.bodies[unit], turn_of(battle, unit)
    turn.must_boost = False
    if not can_move(battle, unit) or (is_slowed(body) and body.move.allowance != Allowance.STANDARD):
        return
    is_grounded = body.move.manner == Manner.FLY and body.kind == Kind.MECH and not can_fly(body)
    if is_grounded or (body.move.manner == Manner.JUMP and has(body, Condition.PRONE)):
        return
    cost = _walk(battle, scratch, unit, hex) if body.move.manner == Manner.WALK else _leap(battle, scratch, unit, hex)
    if cost > 0 and has(body, Condition.HIDDEN):
        emit(battle, Event.MOVED_UNSEEN, unit, cost)
    elif cost > 0:
        emit(battle, Event.MOVED, unit, body.hex, cost, body.move.manner, body.move.altitude)
    _make_way(battle, unit)
    review_grapples(battle)


@rule
def _make_way(battle: Battlefield, unit: int) -> None:
    """What it tows may have been stuck in the very place where it stops."""
    body = battle.bodies[unit]
    for other in range(battle.body_count if takes_room(body) else 0):
        towed = battle.bodies[other]
        if other != unit and takes_room(towed) and ground_gap(battle.grid, spot_of(body), spot_of(towed)) == 0:
            set_down(battle, other, spot_of(body))
            put(battle, other, towed.hex, towed.z)
