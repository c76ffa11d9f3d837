"""Which rule carries out each step, and each answer. The steps of a turn name a lancer, and the others a body."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit
from mechgym.core.lancer.actions import answer_action, answer_preparation, answer_spring, answer_trigger, offer_spring
from mechgym.core.lancer.attacks import use_power
from mechgym.core.lancer.blows import answer_knockback, land_blow, offer_brace, offer_knockback, top_blow
from mechgym.core.lancer.cockpit import rampage
from mechgym.core.lancer.conditions import cure
from mechgym.core.lancer.deployment import deploy, offer_sites
from mechgym.core.lancer.devices import detonate, fire_drone
from mechgym.core.lancer.displacement import fall
from mechgym.core.lancer.effects import apply_effects, finish_use
from mechgym.core.lancer.movement import answer_altitude, begin_move, make_move, offer_destinations
from mechgym.core.lancer.questions import FIRST_POWER, Option, Question
from mechgym.core.lancer.reactions import alert_watchers, answer_overwatch, offer_overwatch
from mechgym.core.lancer.rests import answer_repair, offer_repairs
from mechgym.core.lancer.rounds import answer_activation, begin_fight, next_turn, start_round
from mechgym.core.lancer.stabilizing import answer_recovery, answer_stabilize, offer_stabilize
from mechgym.core.lancer.state import Battlefield, Scratch, lancer_of, prefetch_battle
from mechgym.core.lancer.terms import Step
from mechgym.core.lancer.turns import act, close_turn, count_down, end_turn, smoulder
from mechgym.core.lancer.volleys import answer_aim, offer_aims, offer_follow_ups, pick_power
from mechgym.core.lancer.wear import answer_trauma, check_overheating, check_structure, lose_hp, melt_down, take_heat
from mechgym.core.state import Task


@rule
def perform(battle: Battlefield, scratch: Scratch, task: Task) -> None:
    unit = task.unit
    match task.step:
        case Step.BEGIN_FIGHT:
            begin_fight(battle)
        case Step.DEPLOY:
            offer_sites(battle, unit)
        case Step.BEGIN_ROUND:
            start_round(battle)
        case Step.NEXT_TURN:
            next_turn(battle)
        case Step.ACT:
            act(battle, scratch, unit)
        case Step.RAMPAGE:
            rampage(battle, battle.lancers[unit])
        case Step.END_TURN:
            end_turn(battle, unit)
        case Step.BURN:
            smoulder(battle, unit)
        case Step.COUNT_DOWN:
            count_down(battle, unit)
        case Step.CLOSE_TURN:
            close_turn(battle, unit)
        case Step.REST:
            offer_repairs(battle, unit)
        case Step.GO_ON:
            offer_follow_ups(battle, unit)
        case Step.AIM:
            offer_aims(battle, unit, task.amount)
        case Step.USE:
            use_power(battle, unit, task.amount, task.target)
        case Step.FINISH_USE:
            finish_use(battle, unit, task.target, task.amount)
        case Step.BLOW:
            offer_brace(battle)
        case Step.EFFECTS:
            apply_effects(battle, top_blow(battle))
        case Step.KNOCK:
            offer_knockback(battle)
        case Step.DROP_BLOW:
            battle.blow_count -= 1
        case Step.ATTACKED:
            alert_watchers(battle, unit, True)
        case Step.LOSE_HP:
            lose_hp(battle, unit, task.target, task.amount)
        case Step.HEAT:
            take_heat(battle, unit, task.amount)
        case Step.STRUCTURE_CHECK:
            check_structure(battle, unit, task.target)
        case Step.OVERHEATING_CHECK:
            check_overheating(battle, unit)
        case Step.STABILIZE:
            offer_stabilize(battle, unit)
        case Step.PLAN_MOVE:
            offer_destinations(battle, scratch, unit)
        case Step.OVERWATCH:
            offer_overwatch(battle, unit, task.target)
        case Step.MOVE:
            make_move(battle, scratch, unit, task.target)
        case Step.SPRING:
            offer_spring(battle, unit)
        case Step.DETONATE:
            detonate(battle, unit)
        case Step.DRONE_FIRE:
            fire_drone(battle, unit)
        case Step.FALL:
            fall(battle)


@rule
def answer(battle: Battlefield, scratch: Scratch, choice: int) -> None:
    prefetch_battle(battle)
    unit, target, amount = battle.decision.unit, battle.decision.target, battle.decision.amount
    match battle.decision.question:
        case Question.DEPLOYMENT:
            deploy(battle, unit, chosen_hex(choice))
        case Question.ACTIVATION:
            answer_activation(battle, chosen_unit(choice))
        case Question.ACTION:
            answer_action(battle, unit, choice)
        case Question.ALTITUDE:
            answer_altitude(battle, unit, choice)
        case Question.DESTINATION:
            begin_move(battle, unit, choice)
        case Question.FOLLOW_UP if choice != Option.DECLINE:
            pick_power(battle, unit, choice - FIRST_POWER)
        case Question.TARGET:
            answer_aim(battle, unit, amount, choice)
        case Question.CONSUME:
            lancer_of(battle, unit).volley.consumes_lock = choice == Option.CONFIRM
        case Question.KNOCKBACK:
            answer_knockback(battle, choice == Option.CONFIRM)
        case Question.BRACE:
            land_blow(battle, choice == Option.BRACE)
        case Question.OVERWATCH:
            answer_overwatch(battle, unit, target, choice)
        case Question.PREPARATION:
            answer_preparation(battle, unit, choice)
        case Question.TRIGGER:
            answer_trigger(battle, unit, target, choice)
        case Question.SPRING:
            answer_spring(battle, unit, choice)
        case Question.STABILIZE:
            answer_stabilize(battle, unit, choice)
        case Question.RECOVERY:
            answer_recovery(battle, unit, choice)
        case Question.CURE:
            cure(battle, target, 1 << (choice - Option.CLEAR_IMMOBILIZED))
        case Question.TRAUMA:
            answer_trauma(battle, unit, choice)
        case Question.DETONATION if choice == Option.CONFIRM:
            melt_down(battle, unit)
        case Question.REST:
            answer_repair(battle, unit, choice)
