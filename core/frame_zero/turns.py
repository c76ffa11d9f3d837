"""The course of a frame's turn, and how two turns overlap ("A Mobile Frame's Turn", "Combat Order")."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_hex, chosen_unit, is_hex, is_option, offer
from mechgym.core.events import emit
from mechgym.core.frame_zero.attacks import declare_attack, offer_attack_dice
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.hands import assign, best_die, color_of, highest, offer_dice, roll_dice
from mechgym.core.frame_zero.movement import choose_destination, offer_destinations
from mechgym.core.frame_zero.questions import Option, Question
from mechgym.core.frame_zero.spotting import offer_spots
from mechgym.core.frame_zero.state import Battlefield, Pile, Scratch
from mechgym.core.frame_zero.systems import is_standing
from mechgym.core.frame_zero.targets import can_attack_from, offer_ranges, offer_targets, range_of, rockets_of
from mechgym.core.frame_zero.terms import COLORS, Color, Progress, Step


@rule
def begin_turn(battle: Battlefield, unit: int) -> None:
    """The first part of a turn, up to the frame's defence."""
    frame = battle.frames[unit]
    frame.turn.progress = Progress.UNDERWAY
    ask(battle, Question.TARGET, frame.side, unit)
    offer_targets(battle, frame)


@rule
def answer_target(battle: Battlefield, unit: int, choice: int) -> None:
    frame = battle.frames[unit]
    frame.turn.target = choice
    if is_option(choice):
        roll_dice(battle, unit, False, 0)
        _offer_defense(battle, unit)
    else:
        ask(battle, Question.RANGE, frame.side, unit)
        offer_ranges(battle, frame, choice)


@rule
def answer_range(battle: Battlefield, unit: int, choice: int) -> None:
    turn, rockets = battle.frames[unit].turn, rockets_of(choice)
    turn.range = range_of(choice)
    if is_hex(turn.target):
        emit(battle, Event.NAMED_TERRAIN, unit, chosen_hex(turn.target), turn.range, rockets)
    else:
        emit(battle, Event.NAMED_FRAME, unit, chosen_unit(turn.target), turn.range, rockets)
    roll_dice(battle, unit, True, rockets)
    _offer_defense(battle, unit)


@rule
def _offer_defense(battle: Battlefield, unit: int) -> None:
    frame = battle.frames[unit]
    ask(battle, Question.DEFENSE, frame.side, unit)
    offer_dice(battle, frame.turn, Color.BLUE)
    if not battle.assist or highest(frame.turn, Color.BLUE) == 0:
        offer(battle, Option.NO_DIE)


@rule
def answer_defense(battle: Battlefield, unit: int, choice: int) -> None:
    turn = battle.frames[unit].turn
    turn.defense = assign(turn, choice, Color.BLUE)
    emit(battle, Event.DEFENDED, unit, turn.defense, color_of(choice, Color.BLUE))


@rule
def act(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    """Whatever is next of moving and attacking, in either order, and then spotting."""
    frame = battle.frames[unit]
    turn = frame.turn
    if not is_standing(frame):
        push(battle, Step.END_TURN, unit)
    elif not turn.moved:
        push(battle, Step.ACT, unit)
        ask(battle, Question.MOVE, frame.side, unit)
        offer_destinations(battle, scratch, unit)
        if best_die(turn, Color.GREEN) > 0 and can_attack_from(battle, frame, frame.hex):
            offer_attack_dice(battle, frame)
    elif not (turn.attacked or is_option(turn.target)):
        push(battle, Step.ACT, unit)
        ask(battle, Question.ATTACK, frame.side, unit)
        offer(battle, Option.NO_DIE)
        if can_attack_from(battle, frame, frame.hex):
            offer_attack_dice(battle, frame)
    else:
        push(battle, Step.END_TURN, unit)
        offer_spots(battle, unit)


@rule
def answer_move(battle: Battlefield, unit: int, choice: int) -> None:
    if is_hex(choice):
        choose_destination(battle, unit, chosen_hex(choice))
    else:
        declare_attack(battle, unit, choice)


@rule
def end_turn(battle: Battlefield, unit: int) -> None:
    turn = battle.frames[unit].turn
    turn.progress = Progress.FINISHED
    for color in range(COLORS):
        turn.piles[color] = Pile()
    if turn.provoked:
        push(battle, Step.ACT, chosen_unit(turn.target))
