"""Which rule carries out each step, and each answer. A step that goes through all mechs has the next as its unit."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT, Task
from mechgym.core.untitled_mech.actions import (
    answer_action,
    answer_gear,
    answer_subject,
    answer_weapon,
    carry_out,
    conclude_trial,
)
from mechgym.core.untitled_mech.aftermath import finish_attack
from mechgym.core.untitled_mech.attacks import (
    declare_attack,
    launch,
    offer_fuse,
    offer_salvo,
    offer_targets,
    offer_weapons,
    salvo_of,
    set_fuse,
    strike_victims,
)
from mechgym.core.untitled_mech.damage import lose_location
from mechgym.core.untitled_mech.defense import answer_defense, offer_defense, offer_interception
from mechgym.core.untitled_mech.displacement import arrive, let_fall
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.hits import land_hit
from mechgym.core.untitled_mech.locations import answer_call, answer_shield, next_hit, offer_redirection, redirect
from mechgym.core.untitled_mech.maneuvers import offer_shoves, shove
from mechgym.core.untitled_mech.menu import offer_actions
from mechgym.core.untitled_mech.movement import (
    advance,
    answer_facing,
    offer_destinations,
    offer_facings,
    offer_slip,
    set_out,
    slip,
    stride,
)
from mechgym.core.untitled_mech.munitions import seek, set_off
from mechgym.core.untitled_mech.questions import (
    FIRST_ALTITUDE,
    FIRST_CLIP,
    FIRST_CREW,
    FIRST_FACING,
    FIRST_LOCATION,
    FIRST_WEAPON,
    Option,
    Question,
)
from mechgym.core.untitled_mech.reactions import answer_reaction, draw_fire, provoke, suppress
from mechgym.core.untitled_mech.rounds import begin_battle, end_round, next_turn, offer_seizure, seize, start_round
from mechgym.core.untitled_mech.state import Battlefield, Scratch, is_active
from mechgym.core.untitled_mech.terms import Step
from mechgym.core.untitled_mech.trials import offer_mettle, spend_mettle
from mechgym.core.untitled_mech.turns import end_turn, muster_crew, offer_crew, offer_resumption, resume
from mechgym.core.untitled_mech.weapons import answer_clip


@rule
def perform(battle: Battlefield, scratch: Scratch, task: Task) -> None:
    unit, target, amount = task.unit, task.target, task.amount
    match task.step:
        case Step.BEGIN_BATTLE:
            begin_battle(battle)
        case Step.BEGIN_ROUND:
            start_round(battle)
        case Step.ARRIVE:
            arrive(battle, unit)
        case Step.SEIZE:
            offer_seizure(battle)
        case Step.NEXT_TURN:
            next_turn(battle)
        case Step.MUSTER:
            offer_crew(battle, unit)
        case Step.ACT:
            offer_actions(battle, scratch, unit)
        case Step.DO:
            carry_out(battle, unit, target)
        case Step.END_TURN:
            end_turn(battle, unit)
        case Step.RESUME:
            offer_resumption(battle, unit, target)
        case Step.END_ROUND:
            end_round(battle)
        case Step.METTLE:
            offer_mettle(battle, unit)
        case Step.OUTCOME:
            conclude_trial(battle)
        case Step.PLAN_MOVE if is_active(battle.mechs[unit]):
            offer_destinations(battle, scratch, unit, target, amount)
        case Step.SET_OUT:
            set_out(battle, unit, target)
        case Step.STRIDE:
            stride(battle, unit, target)
        case Step.PROVOKE:
            provoke(battle, unit, target, amount)
        case Step.ADVANCE:
            advance(battle, unit, target)
        case Step.SLIP:
            offer_slip(battle, unit)
        case Step.REACT:
            draw_fire(battle, unit, target, amount)
        case Step.SHOVE:
            offer_shoves(battle, unit, target, amount)
        case Step.FALL:
            let_fall(battle)
        case Step.ARM:
            offer_weapons(battle, unit, amount, target)
        case Step.TARGET:
            offer_targets(battle, unit, target, amount)
        case Step.SALVO:
            offer_salvo(battle, unit)
        case Step.FUSE:
            offer_fuse(battle, unit)
        case Step.INTERCEPT:
            offer_interception(battle, unit)
        case Step.DEFEND:
            offer_defense(battle)
        case Step.LAUNCH:
            launch(battle)
        case Step.VICTIM:
            strike_victims(battle, unit)
        case Step.HIT:
            next_hit(battle, unit, target, amount)
        case Step.REDIRECT:
            offer_redirection(battle, unit)
        case Step.LAND_HIT:
            land_hit(battle, unit)
        case Step.AFTER_ATTACK:
            finish_attack(battle, unit, amount)
        case Step.SEEK:
            seek(battle, unit, target)
        case Step.SET_OFF:
            set_off(battle, unit, target)


@rule
def answer(battle: Battlefield, scratch: Scratch, choice: int) -> None:
    question, unit = battle.decision.question, battle.decision.unit
    target, amount, mech = battle.decision.target, battle.decision.amount, battle.mechs[unit]
    if choice == Option.DECLINE and question != Question.SHIELD:
        return
    match question:
        case Question.SEIZE:
            seize(battle, unit)
        case Question.CREW:
            muster_crew(mech, choice - FIRST_CREW)
        case Question.ACTION:
            answer_action(battle, unit, choice)
        case Question.RESUME:
            resume(battle, unit)
        case Question.ALTITUDE:
            push(battle, Step.PLAN_MOVE, unit, target, choice - FIRST_ALTITUDE)
        case Question.DESTINATION:
            offer_facings(battle, unit, chosen_hex(choice))
        case Question.FACING:
            answer_facing(battle, scratch, unit, choice - FIRST_FACING)
        case Question.WEAPON:
            answer_weapon(battle, unit, target, amount, choice)
        case Question.GEAR:
            answer_gear(battle, unit, target, choice - FIRST_WEAPON)
        case Question.CLIP:
            answer_clip(mech.sheet.weapons[target], choice - FIRST_CLIP, amount != 0)
        case Question.TARGET:
            declare_attack(battle, unit, target, amount, choice)
        case Question.SUBJECT:
            answer_subject(battle, unit, target, chosen_unit(choice))
        case Question.ARC:
            suppress(battle, unit, target, choice)
        case Question.SALVO:
            battle.attack.count = salvo_of(battle.attack, choice)
        case Question.FUSE:
            set_fuse(battle.attack, choice)
        case Question.REACTION:
            answer_reaction(battle, unit, target, amount, choice - FIRST_WEAPON)
        case Question.INTERCEPT:
            battle.attack.interceptor = unit
            emit(battle, Event.INTERCEPTED, unit, battle.attack.target)
        case Question.DEFENSE:
            answer_defense(battle, unit, choice)
        case Question.METTLE:
            spend_mettle(battle, unit, choice)
        case Question.SHIELD:
            answer_shield(battle, unit, choice)
        case Question.CALL:
            answer_call(battle, target, choice - FIRST_LOCATION)
        case Question.REDIRECT:
            redirect(battle, unit, choice - FIRST_LOCATION)
        case Question.SHOVE:
            shove(battle, unit, target, amount, choice)
        case Question.SLIP:
            slip(battle, unit, chosen_hex(choice), target)
        case Question.JETTISON:
            lose_location(battle, unit, choice - FIRST_LOCATION, NO_UNIT)
            push(battle, Step.FALL)
