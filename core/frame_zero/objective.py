"""The special objective: one more station, which begins as nobody's ("Basic Campaign Rules")."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_hex, hex_choice, offer
from mechgym.core.dice import d6
from mechgym.core.events import emit
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.placement import FAR
from mechgym.core.frame_zero.questions import Question
from mechgym.core.frame_zero.routes import UNREACHED, find_routes
from mechgym.core.frame_zero.state import Battlefield, Scratch, Station
from mechgym.core.frame_zero.stations import settle_stations
from mechgym.core.frame_zero.table import has_room_for_station, measure, put_station
from mechgym.core.frame_zero.terms import Objective
from mechgym.core.hexes import NO_HEX, distance, neighbour
from mechgym.core.state import NO_SIDE, NO_UNIT


@rule
def objective_of(battle: Battlefield) -> Station:
    return battle.stations[len(battle.stations) - 1]


@rule
def _unfairness(battle: Battlefield, hex: int) -> int:
    """Chiefly how much nearer one side is than another, and then how far it is from them all."""
    least, most = FAR, 0
    for side in range(battle.side_count):
        nearest = FAR
        for unit in range(battle.first_units[side], battle.first_units[side + 1]):
            if battle.frames[unit].hex != NO_HEX:
                nearest = min(nearest, measure(battle.table, hex, battle.frames[unit].hex))
        least, most = min(least, nearest), max(most, nearest)
    return (most - least + FAR * (least <= 1)) * FAR + most


@rule
def place_objective(battle: Battlefield) -> None:
    """Players would agree on a hex. This is the fairest."""
    if battle.objective == Objective.NONE or objective_of(battle).hex != NO_HEX:
        return
    best = NO_HEX
    for hex in range(len(battle.table.ground)):
        is_free = has_room_for_station(battle.table.ground[hex])
        if is_free and (best == NO_HEX or _unfairness(battle, hex) < _unfairness(battle, best)):
            best = hex
    put_station(battle, len(battle.stations) - 1, best)
    emit(battle, Event.PLACED_STATION, NO_UNIT, NO_SIDE, best)


@rule
def may_move_objective(battle: Battlefield, side: int) -> bool:
    is_owner = objective_of(battle).owner == side
    is_entitled = battle.objective == (Objective.OBEDIENT if is_owner else Objective.AFRAID)
    return is_entitled and battle.companies[side].may_move_objective


@rule
def offer_objective_moves(battle: Battlefield, side: int) -> None:
    """An obedient one moves once a round, and one that is afraid once for each side."""
    is_obedient = battle.objective == Objective.OBEDIENT
    for other in range(battle.side_count):
        battle.companies[other].may_move_objective &= other != side and not is_obedient
    table, start, reach = battle.table, objective_of(battle).hex, d6(battle.dice) if is_obedient else 1
    ask(battle, Question.OBJECTIVE, side, amount=reach)
    offer(battle, hex_choice(start))
    for hex in range(len(table.ground)):
        if distance(table.grid, start, hex) <= reach and has_room_for_station(table.ground[hex]):
            offer(battle, hex_choice(hex))


@rule
def _move_objective(battle: Battlefield, hex: int) -> None:
    if hex != objective_of(battle).hex:
        put_station(battle, len(battle.stations) - 1, hex)
        emit(battle, Event.OBJECTIVE_MOVED, NO_UNIT, hex)


@rule
def answer_objective(battle: Battlefield, choice: int) -> None:
    _move_objective(battle, chosen_hex(choice))
    settle_stations(battle)


@rule
def is_leading_objective(battle: Battlefield, scratch: Scratch, unit: int, hex: int, die: int) -> bool:
    """Whether it will follow a frame that is about to move to this hex: one that need not cross cover."""
    frame, objective = battle.frames[unit], objective_of(battle)
    if battle.objective != Objective.FOLLOWER or objective.owner != frame.side:
        return False
    if measure(battle.table, frame.hex, objective.hex) > 1:
        return False
    find_routes(battle.table, scratch, scratch.steps, frame.hex, die, False, False)
    return scratch.steps[hex] != UNREACHED


@rule
def follow(battle: Battlefield, leader_hex: int) -> None:
    """To the hex beside its leader that is nearest to where it was."""
    table, start, best = battle.table, objective_of(battle).hex, NO_HEX
    for facing in range(6):
        hex = neighbour(table.grid, leader_hex, facing)
        if hex == start or (hex != NO_HEX and has_room_for_station(table.ground[hex])):
            is_nearer = best == NO_HEX or distance(table.grid, start, hex) < distance(table.grid, start, best)
            best = hex if is_nearer else best
    if best != NO_HEX:
        _move_objective(battle, best)
