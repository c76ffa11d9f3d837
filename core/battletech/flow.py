"""Which rule carries out each step, and each answer."""

from mechgym.core.battletech.ammunition import answer_cook_off
from mechgym.core.battletech.assisted_fire import answer_salvo, answer_target, offer_targets
from mechgym.core.battletech.heat import shed_heat
from mechgym.core.battletech.initiative import answer_edge, answer_selection, offer_edges
from mechgym.core.battletech.manual_fire import (
    aim_weapon,
    answer_bin,
    answer_flamer,
    answer_line,
    answer_posture,
    answer_primary,
    answer_weapon_target,
    settle_lines,
)
from mechgym.core.battletech.movement import answer_destination, answer_getting_up, answer_manner, offer_move
from mechgym.core.battletech.phases import begin_phase, begin_turn, end_phase, next_phase, recover, select_or_resolve
from mechgym.core.battletech.physical import answer_blow, answer_blow_target, offer_blow_targets, resolve_blows
from mechgym.core.battletech.piloting import feel_damage
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.state import Battlefield, Scratch
from mechgym.core.battletech.terms import Step
from mechgym.core.battletech.weapon_fire import resolve_fire
from mechgym.core.compiler import rule
from mechgym.core.state import Task


@rule
def perform(battle: Battlefield, scratch: Scratch, task: Task) -> None:
    unit = task.unit
    match task.step:
        case Step.DEPLOY:
            offer_edges(battle)
        case Step.BEGIN_ROUND:
            begin_turn(battle)
        case Step.BEGIN_PHASE:
            begin_phase(battle)
        case Step.SELECT:
            select_or_resolve(battle)
        case Step.MOVE:
            offer_move(battle, scratch, unit)
        case Step.DECLARE_FIRE if battle.assist:
            offer_targets(battle, unit)
        case Step.DECLARE_FIRE | Step.SETTLE_LINE:
            settle_lines(battle, unit, task.target)
        case Step.AIM_WEAPON:
            aim_weapon(battle, unit, task.target)
        case Step.RESOLVE_FIRE:
            resolve_fire(battle, unit)
        case Step.DECLARE_BLOW:
            offer_blow_targets(battle, unit)
        case Step.RESOLVE_BLOWS:
            resolve_blows(battle, unit)
        case Step.SHED_HEAT:
            shed_heat(battle, unit)
        case Step.RECOVER:
            recover(battle, unit)
        case Step.END_PHASE:
            end_phase(battle)
        case Step.TAKE_EFFECT:
            feel_damage(battle, unit)
        case Step.NEXT_PHASE:
            next_phase(battle)


@rule
def answer(battle: Battlefield, scratch: Scratch, choice: int) -> None:
    unit, target = battle.decision.unit, battle.decision.target
    match battle.decision.question:
        case Question.EDGE:
            answer_edge(battle, choice)
        case Question.SELECTION:
            answer_selection(battle, choice)
        case Question.DESTINATION:
            answer_destination(battle, unit, choice)
        case Question.MANNER:
            answer_manner(battle, scratch, unit, target, choice)
        case Question.GETTING_UP:
            answer_getting_up(battle, unit, choice)
        case Question.TARGET:
            answer_target(battle, unit, choice)
        case Question.SALVO:
            answer_salvo(battle, unit, target, choice)
        case Question.LINE:
            answer_line(battle, unit, target, choice)
        case Question.POSTURE:
            answer_posture(battle, unit, choice)
        case Question.WEAPON_TARGET:
            answer_weapon_target(battle, unit, target, choice)
        case Question.FLAMER:
            answer_flamer(battle, unit, target, choice)
        case Question.BIN:
            answer_bin(battle, unit, target, choice)
        case Question.PRIMARY:
            answer_primary(battle, unit, choice)
        case Question.BLOW_TARGET:
            answer_blow_target(battle, unit, choice)
        case Question.BLOW:
            answer_blow(battle, unit, target, choice)
        case Question.COOK_OFF:
            answer_cook_off(battle, unit, choice)
