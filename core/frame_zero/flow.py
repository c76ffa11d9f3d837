"""Which rule carries out each step, and each answer."""

from mechgym.core.compiler import rule
from mechgym.core.frame_zero.attacks import declare_attack, offer_spot_use, resolve_attack
from mechgym.core.frame_zero.damage import answer_loss, fall, hit_covering_frame, take_damage
from mechgym.core.frame_zero.fielding import answer_fielding, answer_site, field_next
from mechgym.core.frame_zero.movement import answer_move_die
from mechgym.core.frame_zero.objective import answer_objective
from mechgym.core.frame_zero.questions import Option, Question
from mechgym.core.frame_zero.rounds import answer_clock, answer_selection, offer_clock, offer_next_turn, start_round
from mechgym.core.frame_zero.spotting import answer_spot, answer_spot_die
from mechgym.core.frame_zero.state import Battlefield, Scratch, prefetch_battle
from mechgym.core.frame_zero.terms import Step
from mechgym.core.frame_zero.ties import answer_dismissal, answer_tie, compare_companies
from mechgym.core.frame_zero.turns import (
    act,
    answer_defense,
    answer_move,
    answer_range,
    answer_target,
    begin_turn,
    end_turn,
)
from mechgym.core.state import Task


@rule
def perform(battle: Battlefield, scratch: Scratch, task: Task) -> None:
    unit = task.unit
    match task.step:
        case Step.COMPARE:
            compare_companies(battle)
        case Step.FIELD:
            field_next(battle, task.amount)
        case Step.BEGIN_ROUND:
            start_round(battle)
        case Step.NEXT_TURN:
            offer_next_turn(battle, task.amount)
        case Step.BEGIN_TURN:
            begin_turn(battle, unit)
        case Step.ACT:
            act(battle, scratch, unit)
        case Step.RESOLVE_ATTACK:
            offer_spot_use(battle, unit)
        case Step.HIT_COVERING_FRAME:
            hit_covering_frame(battle, unit, task.amount)
        case Step.TAKE_DAMAGE:
            take_damage(battle, unit, task.amount)
        case Step.FALL:
            fall(battle, unit, task.amount)
        case Step.END_TURN:
            end_turn(battle, unit)
        case Step.OFFER_CLOCK:
            offer_clock(battle, task.amount)


@rule
def answer(battle: Battlefield, scratch: Scratch, choice: int) -> None:
    prefetch_battle(battle)
    side, unit, target = battle.decision.side, battle.decision.unit, battle.decision.target
    match battle.decision.question:
        case Question.TIE:
            answer_tie(battle, side, choice)
        case Question.DISMISSAL:
            answer_dismissal(battle, side, choice)
        case Question.FIELDING:
            answer_fielding(battle, side, choice)
        case Question.FRAME_SITE | Question.STATION_SITE:
            answer_site(battle, side, unit, choice)
        case Question.SELECTION:
            answer_selection(battle, side, battle.decision.amount, choice)
        case Question.OBJECTIVE:
            answer_objective(battle, choice)
        case Question.TARGET:
            answer_target(battle, unit, choice)
        case Question.RANGE:
            answer_range(battle, unit, choice)
        case Question.DEFENSE:
            answer_defense(battle, unit, choice)
        case Question.MOVE:
            answer_move(battle, unit, choice)
        case Question.MOVE_DIE:
            answer_move_die(battle, scratch, unit, target, choice)
        case Question.ATTACK:
            declare_attack(battle, unit, choice)
        case Question.USE_SPOT:
            resolve_attack(battle, unit, choice == Option.USE_SPOT)
        case Question.LOSS:
            answer_loss(battle, unit, choice)
        case Question.SPOT:
            answer_spot(battle, unit, choice)
        case Question.SPOT_DIE:
            answer_spot_die(battle, unit, target, choice)
        case Question.CLOCK:
            answer_clock(battle, side, choice)
