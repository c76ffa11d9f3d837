"""Which rule carries out each step, and each answer."""

from mechgym.core.agenda import push
from mechgym.core.battletech.damage.cook_offs import answer_cook_off
from mechgym.core.battletech.damage.engine_explosions import take_blast
from mechgym.core.battletech.damage.heat import answer_coolant, offer_coolant, shed_heat
from mechgym.core.battletech.damage.piloting import feel_damage
from mechgym.core.battletech.fire.artillery import answer_homing, home_in
from mechgym.core.battletech.fire.assisted_fire import answer_salvo, answer_target, offer_targets
from mechgym.core.battletech.fire.manual_fire import (
    aim_weapon,
    answer_aim,
    answer_bin,
    answer_mode,
    answer_primary,
    answer_weapon_target,
)
from mechgym.core.battletech.fire.postures import answer_line, answer_posture, answer_second_posture, settle_lines
from mechgym.core.battletech.fire.spotting import answer_designation, answer_spot, offer_designation, offer_spotting
from mechgym.core.battletech.fire.weapon_fire import resolve_fire, try_to_unjam
from mechgym.core.battletech.fire.weapon_hits import answer_interception, land_shot
from mechgym.core.battletech.initiative import answer_edge, answer_selection, offer_edges
from mechgym.core.battletech.melee.brawling import resolve_blows
from mechgym.core.battletech.melee.displacement import answer_dodge, answer_refuge, arrive
from mechgym.core.battletech.melee.physical import answer_blade, answer_blow, answer_blow_target, offer_blow_targets
from mechgym.core.battletech.movement.getting_up import answer_getting_up
from mechgym.core.battletech.movement.moves import answer_destination, answer_manner, answer_ram, offer_move
from mechgym.core.battletech.phases import begin_phase, begin_turn, end_phase, next_phase, recover, select_or_resolve
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.state import Battlefield, Scratch
from mechgym.core.battletech.terms import Phase, Step
from mechgym.core.battletech.upkeep import answer_item, answer_upkeep, offer_upkeep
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
        case Step.DESIGNATE:
            offer_designation(battle, unit)
        case Step.DECLARE_FIRE if battle.assist:
            offer_targets(battle, unit)
        case Step.DECLARE_FIRE:
            push(battle, Step.SETTLE_LINE, unit)
            offer_spotting(battle, unit)
        case Step.SETTLE_LINE:
            settle_lines(battle, unit, task.target)
        case Step.AIM_WEAPON:
            aim_weapon(battle, unit, task.target)
        case Step.RESOLVE_FIRE:
            resolve_fire(battle, unit)
        case Step.LAND_SHOT:
            land_shot(battle, unit, task.target)
        case Step.HOME_IN:
            home_in(battle)
        case Step.UNJAM:
            try_to_unjam(battle, unit)
        case Step.DECLARE_BLOW:
            offer_blow_targets(battle, unit)
        case Step.RESOLVE_BLOWS:
            resolve_blows(battle, unit)
        case Step.ARRIVE:
            arrive(battle, unit, task.target, task.amount)
        case Step.COOL:
            push(battle, Step.SHED_HEAT, unit)
            offer_coolant(battle, unit)
        case Step.SHED_HEAT:
            shed_heat(battle, unit)
        case Step.RECOVER:
            recover(battle, unit)
        case Step.UPKEEP:
            offer_upkeep(battle, unit)
        case Step.END_PHASE:
            end_phase(battle)
        case Step.BLAST:
            take_blast(battle, unit, task.target, task.amount)
        case Step.TAKE_EFFECT:
            feel_damage(battle, unit)
        case Step.NEXT_PHASE:
            next_phase(battle)


@rule
def answer(battle: Battlefield, scratch: Scratch, choice: int) -> None:
    if battle.decision.question == Question.EDGE:
        answer_edge(battle, choice)
    elif battle.decision.question == Question.SELECTION:
        answer_selection(battle, choice)
    elif battle.phase == Phase.MOVEMENT:
        _answer_in_movement(battle, scratch, choice)
    elif battle.phase <= Phase.WEAPON_ATTACK:
        _answer_in_fire(battle, choice)
    else:
        _answer_after_fire(battle, choice)


@rule
def _answer_in_movement(battle: Battlefield, scratch: Scratch, choice: int) -> None:
    unit, target = battle.decision.unit, battle.decision.target
    match battle.decision.question:
        case Question.DESTINATION:
            answer_destination(battle, unit, choice)
        case Question.MANNER:
            answer_manner(battle, scratch, unit, target, choice)
        case Question.RAM:
            answer_ram(battle, scratch, unit, target, choice)
        case Question.GETTING_UP:
            answer_getting_up(battle, unit, choice)


@rule
def _answer_in_fire(battle: Battlefield, choice: int) -> None:
    unit, target, amount = battle.decision.unit, battle.decision.target, battle.decision.amount
    match battle.decision.question:
        case Question.TARGET:
            answer_target(battle, unit, choice)
        case Question.SALVO:
            answer_salvo(battle, unit, target, choice)
        case Question.DESIGNATION:
            answer_designation(battle, unit, choice)
        case Question.SPOT:
            answer_spot(battle, unit, choice)
        case Question.LINE:
            answer_line(battle, unit, target, choice)
        case Question.POSTURE:
            answer_posture(battle, unit, choice)
        case Question.SECOND_POSTURE:
            answer_second_posture(battle, unit, choice)
        case Question.WEAPON_TARGET:
            answer_weapon_target(battle, unit, target, choice)
        case Question.BIN:
            answer_bin(battle, unit, target, amount, choice)
        case Question.FLAMER | Question.RATE:
            answer_mode(battle, unit, target, amount, choice)
        case Question.AIM:
            answer_aim(battle, unit, target, amount, choice)
        case Question.PRIMARY:
            answer_primary(battle, unit, choice)
        case Question.INTERCEPT:
            answer_interception(battle, unit, target, amount, choice)
        case Question.HOMING:
            answer_homing(battle, target, choice)


@rule
def _answer_after_fire(battle: Battlefield, choice: int) -> None:
    unit, target, amount = battle.decision.unit, battle.decision.target, battle.decision.amount
    match battle.decision.question:
        case Question.BLOW_TARGET:
            answer_blow_target(battle, unit, choice)
        case Question.BLOW:
            answer_blow(battle, unit, target, choice)
        case Question.BLADE:
            answer_blade(battle, unit, target, choice)
        case Question.GIVE_WAY | Question.SWERVE:
            answer_refuge(battle, unit, choice, amount)
        case Question.DODGE:
            answer_dodge(battle, unit, target, choice)
        case Question.COOLANT:
            answer_coolant(battle, unit, choice)
        case Question.COOK_OFF:
            answer_cook_off(battle, unit, choice)
        case Question.UPKEEP:
            answer_upkeep(battle, unit, choice)
        case Question.DUMP | Question.SWITCH | Question.HEAT_SINK | Question.ITEM:
            answer_item(battle, unit, target, amount, choice)
