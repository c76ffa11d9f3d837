"""Comparing companies until no tie is left ("Ties for Defense", "Ties for Offense")."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, is_option, offer, unit_choice
from mechgym.core.dice import roll_die
from mechgym.core.events import emit
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.questions import Option, Question
from mechgym.core.frame_zero.scoring import Change, frames_of, score_at, set_scores_per_asset, starting_score
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.systems import is_standing, system_count
from mechgym.core.frame_zero.terms import MOST_ROCKETS, MOST_SYSTEMS, Stage, Status, Step
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT


@rule
def _roll_off(battle: Battlefield) -> None:
    """Put each run of tied sides in an order that the dice choose."""
    for position in range(battle.side_count - 1):
        tied = 1
        while position + tied < battle.side_count and score_at(battle, position + tied) == score_at(battle, position):
            tied += 1
        if tied > 1:
            winner = position + roll_die(battle.dice, tied) - 1
            battle.order[position], battle.order[winner] = battle.order[winner], battle.order[position]
            emit(battle, Event.WON_ROLL_OFF, NO_UNIT, battle.order[position])


@rule
def spare_of(battle: Battlefield, side: int) -> int:
    """The frame that it may add, or NO_UNIT."""
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        if battle.frames[unit].status == Status.SPARE and frames_of(battle, side) < battle.most_frames:
            return unit
    return NO_UNIT


@rule
def _may_remove(battle: Battlefield, side: int) -> bool:
    return frames_of(battle, side) > battle.least_frames


@rule
def _may_change(battle: Battlefield, side: int) -> bool:
    return spare_of(battle, side) != NO_UNIT or _may_remove(battle, side)


@rule
def _offer_changes(battle: Battlefield, side: int) -> None:
    if spare_of(battle, side) != NO_UNIT:
        offer(battle, Option.ADD_FRAME)
    if _may_remove(battle, side):
        offer(battle, Option.REMOVE_FRAME)


@rule
def compare_companies(battle: Battlefield) -> None:
    set_scores_per_asset(battle)
    _roll_off(battle)
    winner, loser = battle.order[0], battle.order[1]
    is_fielded = battle.frames[0].hex != NO_HEX
    is_tied = score_at(battle, 0) == score_at(battle, 1)
    if is_tied and not is_fielded and (_may_change(battle, winner) or _may_change(battle, loser)):
        push(battle, Step.COMPARE)
        ask(battle, Question.TIE, winner)
        if _may_change(battle, loser):
            offer(battle, Option.FORCE_CHOICE)
        _offer_changes(battle, winner)
    else:
        battle.stage = Stage.BATTLE if is_fielded else Stage.DEFENSE_STATIONS
        push(battle, Step.FIELD)


@rule
def answer_tie(battle: Battlefield, side: int, choice: int) -> None:
    if choice == Option.FORCE_CHOICE:
        ask(battle, Question.TIE, battle.order[1])
        _offer_changes(battle, battle.order[1])
    elif choice == Option.ADD_FRAME:
        spare = spare_of(battle, side)
        battle.frames[spare].status = Status.STANDING
        emit(battle, Event.JOINED, spare)
    else:
        ask(battle, Question.DISMISSAL, side)
        for unit in range(battle.first_units[side + 1] - 1, battle.first_units[side] - 1, -1):
            if is_standing(battle.frames[unit]):
                offer(battle, unit_choice(unit))


@rule
def answer_dismissal(battle: Battlefield, side: int, choice: int) -> None:
    """The company must still carry all its rockets, so the first frames with room take them over."""
    dismissed = battle.frames[chosen_unit(choice)]
    dismissed.status = Status.ABSENT
    emit(battle, Event.DISMISSED, chosen_unit(choice))
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        frame = battle.frames[unit]
        taken = min(dismissed.rockets, MOST_ROCKETS - frame.rockets) if is_standing(frame) else 0
        frame.rockets += taken
        dismissed.rockets -= taken


@rule
def lead_after(battle: Battlefield, choice: int) -> int:
    """The deciding side's starting lead after a choice. A frame yet to be picked is taken to be fully fitted."""
    side = battle.decision.side
    change = Change(side, 0, 0)
    if choice == Option.ADD_FRAME:
        change = Change(side, 1, system_count(battle.frames[spare_of(battle, side)]))
    elif choice != Option.FORCE_CHOICE:
        systems = MOST_SYSTEMS if is_option(choice) else system_count(battle.frames[chosen_unit(choice)])
        change = Change(side, -1, -systems)
    best_rival = 0
    for other in range(battle.side_count):
        best_rival = max(best_rival, starting_score(battle, other, change) if other != side else 0)
    return starting_score(battle, side, change) - best_rival
