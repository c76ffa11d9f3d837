"""Whose turn is next, and the doomsday clock ("Rounds", "Per-unit Turn Order")."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, is_option, offer, unit_choice
from mechgym.core.dice import roll_die
from mechgym.core.events import emit
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.objective import may_move_objective, offer_objective_moves
from mechgym.core.frame_zero.questions import Cause, Option, Question
from mechgym.core.frame_zero.scoring import lead_of
from mechgym.core.frame_zero.state import Battlefield, Frame, Turn
from mechgym.core.frame_zero.systems import is_standing
from mechgym.core.frame_zero.terms import Progress, Step
from mechgym.core.state import NO_SIDE, NO_UNIT, begin_round, finish

ORDER_FACES = 20


@rule
def is_available(frame: Frame) -> bool:
    return is_standing(frame) and frame.turn.progress == Progress.WAITING


@rule
def frames_available(battle: Battlefield, side: int) -> int:
    count = 0
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        count += is_available(battle.frames[unit])
    return count


@rule
def _available_from(battle: Battlefield, position: int) -> int:
    """How many frames have yet to go, among the sides from this position in tactical order on."""
    count = 0
    for later in range(position, battle.side_count):
        count += frames_available(battle, battle.order[later])
    return count


@rule
def _roll_turn_order(battle: Battlefield, unit: int) -> None:
    frame = battle.frames[unit]
    first = roll_die(battle.dice, ORDER_FACES)
    second = roll_die(battle.dice, ORDER_FACES) if frame.underfitted else first
    frame.turn.order_dice[0], frame.turn.order_dice[1] = min(first, second), max(first, second) * (first != second)
    emit(battle, Event.ROLLED_ORDER, unit, frame.turn.order_dice[0], frame.turn.order_dice[1])


@rule
def start_round(battle: Battlefield) -> None:
    if not begin_round(battle):
        emit(battle, Event.ENDED, NO_UNIT, battle.cause, NO_SIDE)
        return
    emit(battle, Event.ROUND_BEGAN, NO_UNIT, battle.doomsday)
    for side in range(battle.side_count):
        battle.companies[side].may_move_objective = True
    for unit in range(battle.unit_count):
        if battle.per_unit_order and is_standing(battle.frames[unit]):
            _roll_turn_order(battle, unit)
    push(battle, Step.NEXT_TURN)


@rule
def _offer_in_tactical_order(battle: Battlefield, position: int) -> None:
    side = battle.order[position]
    ask(battle, Question.SELECTION, side, amount=position)
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        if is_available(battle.frames[unit]):
            offer(battle, unit_choice(unit))
    if _available_from(battle, position + 1) > 0:
        offer(battle, Option.PASS)


@rule
def _is_due(frame: Frame, number: int) -> bool:
    return is_available(frame) and frame.turn.order_dice[0] == number


@rule
def _offer_in_per_unit_order(battle: Battlefield) -> None:
    """Sides with frames on the same number go in tactical order."""
    due, number = NO_SIDE, ORDER_FACES + 1
    for position in range(battle.side_count):
        side = battle.order[position]
        for unit in range(battle.first_units[side], battle.first_units[side + 1]):
            frame = battle.frames[unit]
            if is_available(frame) and frame.turn.order_dice[0] < number:
                due, number = side, frame.turn.order_dice[0]
    ask(battle, Question.SELECTION, due, target=number)
    may_all_wait = True
    for unit in range(battle.first_units[due], battle.first_units[due + 1]):
        if _is_due(battle.frames[unit], number):
            offer(battle, unit_choice(unit))
            may_all_wait &= battle.frames[unit].turn.order_dice[1] > 0
    if may_all_wait:
        offer(battle, Option.PASS)


@rule
def _wait_for_later_dice(battle: Battlefield, side: int, number: int) -> None:
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        if _is_due(battle.frames[unit], number):
            dice = battle.frames[unit].turn.order_dice
            dice[0], dice[1] = dice[1], 0


@rule
def _offer_last_objective_move(battle: Battlefield) -> bool:
    """A side may have had no say in the round, if its frames all went in combat order."""
    for position in range(battle.side_count):
        if may_move_objective(battle, battle.order[position]):
            push(battle, Step.NEXT_TURN)
            offer_objective_moves(battle, battle.order[position])
            return True
    return False


@rule
def offer_next_turn(battle: Battlefield, position: int) -> None:
    if _available_from(battle, 0) == 0:
        if not _offer_last_objective_move(battle):
            _end_round(battle)
        return
    if battle.per_unit_order:
        _offer_in_per_unit_order(battle)
    else:
        _offer_in_tactical_order(battle, position)
    if may_move_objective(battle, battle.decision.side):
        offer(battle, Option.MOVE_OBJECTIVE)


@rule
def answer_selection(battle: Battlefield, side: int, position: int, choice: int) -> None:
    if not is_option(choice):
        push(battle, Step.NEXT_TURN)
        push(battle, Step.ACT, chosen_unit(choice))
        push(battle, Step.BEGIN_TURN, chosen_unit(choice))
    elif choice == Option.MOVE_OBJECTIVE:
        push(battle, Step.NEXT_TURN)  # from the top, since the scores may change
        offer_objective_moves(battle, side)
    else:
        if frames_available(battle, side) > 0:
            emit(battle, Event.PASSED, NO_UNIT, side)
        if battle.per_unit_order:
            _wait_for_later_dice(battle, side, battle.decision.target)
        push(battle, Step.NEXT_TURN, amount=position + 1)


@rule
def _end_round(battle: Battlefield) -> None:
    for frame in battle.frames:
        frame.turn = Turn()
        frame.spot = 0
    push(battle, Step.BEGIN_ROUND)
    push(battle, Step.OFFER_CLOCK)
    _count_down(battle, NO_SIDE)


@rule
def offer_clock(battle: Battlefield, position: int) -> None:
    if position + 1 < battle.side_count:
        push(battle, Step.OFFER_CLOCK, amount=position + 1)
    ask(battle, Question.CLOCK, battle.order[position])
    offer(battle, Option.PASS)
    offer(battle, Option.COUNT_DOWN)


@rule
def answer_clock(battle: Battlefield, side: int, choice: int) -> None:
    if choice == Option.COUNT_DOWN:
        _count_down(battle, side)


@rule
def _count_down(battle: Battlefield, side: int) -> None:
    battle.doomsday -= 1
    emit(battle, Event.COUNTED_DOWN, NO_UNIT, side, battle.doomsday)
    if battle.doomsday == 0:
        # The book has a winner and no runner-up.
        for other in range(battle.side_count):
            battle.standings[other] = lead_of(battle, other) >= 0
        finish(battle, Cause.DOOMSDAY)
        leader = battle.order[0]
        emit(battle, Event.ENDED, NO_UNIT, battle.cause, leader if lead_of(battle, leader) > 0 else NO_SIDE)
