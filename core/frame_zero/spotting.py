"""Spotting a target for others ("Finally, Spot")."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, is_option, offer, settle_on, unit_choice
from mechgym.core.events import emit
from mechgym.core.frame_zero.cover import is_in_cover
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.hands import assign, best_die, cheapest_die, color_of, offer_dice
from mechgym.core.frame_zero.questions import Option, Question
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.systems import is_foe
from mechgym.core.frame_zero.table import measure
from mechgym.core.frame_zero.terms import MOST_OF_A_TYPE, Color, System


@rule
def can_spot_from(battle: Battlefield, unit: int, hex: int, target: int) -> bool:
    comms, target_hex = battle.frames[unit].systems[System.COMMS], battle.frames[target].hex
    if comms == MOST_OF_A_TYPE:
        return True
    is_near = measure(battle.table, hex, target_hex) <= battle.table.ruler
    return is_near and (comms > 0 or not is_in_cover(battle, target, target_hex, hex, unit))


@rule
def offer_spots(battle: Battlefield, unit: int) -> None:
    """The high spot always stands, so only a frame whose spot can be bettered is offered."""
    frame = battle.frames[unit]
    ask(battle, Question.SPOT, frame.side, unit)
    offer(battle, Option.NO_DIE)
    for target in range(battle.unit_count):
        is_bettered = best_die(frame.turn, Color.YELLOW) > battle.frames[target].spot
        if is_bettered and is_foe(battle.frames[target], frame.side) and can_spot_from(battle, unit, frame.hex, target):
            offer(battle, unit_choice(target))


@rule
def answer_spot(battle: Battlefield, unit: int, choice: int) -> None:
    if is_option(choice):
        return
    frame, target = battle.frames[unit], chosen_unit(choice)
    ask(battle, Question.SPOT_DIE, frame.side, unit, target)
    if battle.assist:
        settle_on(battle, cheapest_die(frame.turn, Color.YELLOW, best_die(frame.turn, Color.YELLOW)))
    else:
        offer_dice(battle, frame.turn, Color.YELLOW, battle.frames[target].spot + 1)


@rule
def answer_spot_die(battle: Battlefield, unit: int, target: int, choice: int) -> None:
    frame = battle.frames[unit]
    spot = battle.frames[target].spot = assign(frame.turn, choice, Color.YELLOW)
    frame.totals.spots += 1
    emit(battle, Event.SPOTTED, unit, target, spot, color_of(choice, Color.YELLOW))
