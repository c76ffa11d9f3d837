"""A frame's move ("When you move")."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, hex_choice, offer, settle_on
from mechgym.core.events import emit
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.hands import assign, best_die, cheapest_die, color_of, offer_dice
from mechgym.core.frame_zero.objective import follow, is_leading_objective
from mechgym.core.frame_zero.questions import Question
from mechgym.core.frame_zero.routes import find_routes
from mechgym.core.frame_zero.state import Battlefield, Scratch
from mechgym.core.frame_zero.stations import settle_stations
from mechgym.core.frame_zero.table import has_room_for_frame, put_frame
from mechgym.core.frame_zero.terms import Color, System


@rule
def offer_destinations(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    """Its own hex comes first, and forgoes the move."""
    frame, table = battle.frames[unit], battle.table
    die, climbs = best_die(frame.turn, Color.GREEN), frame.systems[System.MOVEMENT] > 0
    passes = climbs or frame.turn.sprinting
    # On a flat table, one that passes through cover goes wherever a climber could, and needs no search.
    count = find_routes(table, scratch, battle.steps, frame.hex, die, passes, climbs if battle.climbing else passes)
    offer(battle, hex_choice(frame.hex))
    for index in range(count):
        if has_room_for_frame(table.ground[scratch.reached[index]]):
            offer(battle, hex_choice(scratch.reached[index]))


@rule
def choose_destination(battle: Battlefield, unit: int, hex: int) -> None:
    frame = battle.frames[unit]
    frame.turn.moved = True
    if hex == frame.hex:
        return
    ask(battle, Question.MOVE_DIE, frame.side, unit, hex)
    if battle.assist:
        settle_on(battle, cheapest_die(frame.turn, Color.GREEN, battle.steps[hex]))
    else:
        offer_dice(battle, frame.turn, Color.GREEN, battle.steps[hex])


@rule
def answer_move_die(battle: Battlefield, scratch: Scratch, unit: int, hex: int, choice: int) -> None:
    die = assign(battle.frames[unit].turn, choice, Color.GREEN)
    is_leading = is_leading_objective(battle, scratch, unit, hex, die)
    put_frame(battle, unit, hex)
    emit(battle, Event.MOVED, unit, hex, battle.steps[hex], die, color_of(choice, Color.GREEN))
    if is_leading:
        follow(battle, hex)
    settle_stations(battle)
