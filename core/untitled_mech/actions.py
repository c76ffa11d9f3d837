"""Paying for an action, and carrying it out."""

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_hex, is_hex, offer, unit_choice
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.attacks import offer_weapons, resolve_attack, take_up
from mechgym.core.untitled_mech.casualties import defeat
from mechgym.core.untitled_mech.charging import charge
from mechgym.core.untitled_mech.electronics import (
    can_communicate,
    dice_lost_to_jamming,
    jam_of,
    run_jamming,
    sensor_penalty,
    start_jamming,
)
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.fitness import refit
from mechgym.core.untitled_mech.holds import let_go, strength_of_smear, tally_control
from mechgym.core.untitled_mech.maneuvers import contest, escape, resolve_feint, resolve_knock_down, resolve_reposition
from mechgym.core.untitled_mech.menu import (
    gear_for,
    halves_for,
    is_offense,
    is_subject,
    is_transformation,
    may_take,
    needs_subject,
    pods_of,
)
from mechgym.core.untitled_mech.mobility import allowance_of, manner_for
from mechgym.core.untitled_mech.movement import offer_altitudes, offer_facings
from mechgym.core.untitled_mech.munitions import counter_ordnance, push_munitions, resolve_counter
from mechgym.core.untitled_mech.pools import chance_to_reach
from mechgym.core.untitled_mech.questions import FIRST_FORM, FIRST_LOCATION, FIRST_WEAPON, Option, Question
from mechgym.core.untitled_mech.reactions import keep_watch, offer_arcs, suppressors_of
from mechgym.core.untitled_mech.repairs import (
    attempt_repair,
    control_damage,
    jury_rig,
    put_out_fires,
    resolve_repair,
    worst_fire,
)
from mechgym.core.untitled_mech.sight import pinpoint_difficulty, shelter_of, sight_of
from mechgym.core.untitled_mech.space import aspect_of, sides_toward
from mechgym.core.untitled_mech.state import Battlefield, Mech, Smear, Turn, has_system, has_talent, is_active, pool_of
from mechgym.core.untitled_mech.terms import (
    BODY_FORMS,
    COVERS,
    GRAPPLE,
    MAX_LOCATIONS,
    Fate,
    Purpose,
    Skill,
    Step,
    Stroke,
    System,
    Talent,
    Trigger,
)
from mechgym.core.untitled_mech.trials import begin_trial, margin_of, result_of_trial
from mechgym.core.untitled_mech.weapons import ready_weapon

_ANY_WEAPON = -1  # as a set: each attack looks for its own targets
_COORDINATION_DIFFICULTY = 10
_DEGREES_A_CREW_MEMBER = 5
_SIGNAL_DIFFICULTY = 15
_KEEPS_A_HOLD = (Option.GRAPPLE, Option.FULL_GRAPPLE, Option.SHIFT_GRIP, Option.WRENCH, Option.ESCAPE)


@rule
def _pay(turn: Turn, halves: int) -> None:
    """A full action is split only once no half is left over."""
    if halves == 2 or (halves == 1 and turn.halves == 0):
        turn.fulls, turn.halves = turn.fulls - 1, turn.halves + 2
    turn.halves -= halves


@rule
def _count_action(battle: Battlefield, unit: int, option: int) -> None:
    """Anything but an attack spoils an aim and a feint. The opposed tests spoil them as they are rolled."""
    mech, halves = battle.mechs[unit], halves_for(battle, unit, option)
    _pay(mech.turn, halves)
    if halves == 0:
        return
    mech.turn.has_acted |= option != Option.COORDINATE
    mech.turn.has_momentum, mech.turn.last_was_half_move = mech.turn.last_was_half_move, option == Option.HALF_MOVE
    if not is_offense(option) or option == Option.PATROL:
        mech.aim, mech.feinted = 0, NO_UNIT


@rule
def answer_action(battle: Battlefield, unit: int, choice: int) -> None:
    mech = battle.mechs[unit]
    turn = mech.turn
    if is_hex(choice):
        _count_action(battle, unit, Option.HALF_MOVE)
        offer_facings(battle, unit, chosen_hex(choice))
        return
    if choice != Option.END_TURN:
        emit(battle, Event.TOOK_ACTION, unit, choice)
    if choice == Option.DELAY:
        mech.posture.delayed = 2 if turn.fulls > 0 else 1
    if choice in (Option.END_TURN, Option.DELAY):
        turn.fulls = turn.halves = 0
        return
    is_free = halves_for(battle, unit, choice) == 0
    _count_action(battle, unit, choice)
    push(battle, Step.DO, unit, choice)
    if is_offense(choice) and choice < Option.OVERWATCH:
        push(battle, Step.REACT, 0, unit, Stroke.OVERWATCH)
    if not is_free and choice not in (Option.GUARD, Option.ADVANCE):
        push(battle, Step.REACT, 0, unit, Stroke.SUPPRESSING)


@rule
def _offer_subjects(battle: Battlefield, unit: int, option: int) -> None:
    ask(battle, Question.SUBJECT, battle.mechs[unit].side, unit, option)
    for target in range(battle.unit_count):
        if is_subject(battle, unit, option, target):
            offer(battle, unit_choice(target))


@rule
def _is_on_the_air(battle: Battlefield, unit: int) -> bool:
    """It has a radar, or a radio and a friend to talk to."""
    mech, has_friend = battle.mechs[unit], False
    for other in range(battle.unit_count):
        has_friend |= other != unit and battle.mechs[other].side == mech.side and is_active(battle.mechs[other])
    return has_system(mech, System.RADAR) or (has_friend and can_communicate(battle, unit))


@rule
def _pinpoint(battle: Battlefield, unit: int, target: int) -> None:
    """A radio analyzer tracks the foe's signals instead, if that is the easier test."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    sight = sight_of(battle, mech, other)
    pool = max(pool_of(mech, Skill.SPOTTING) - dice_lost_to_jamming(battle, unit, target), 0)
    bonus = strength_of_smear(other.paint) - sight.smoke // 2 - sensor_penalty(battle, mech, pool)
    bonus -= pool * aspect_of(sides_toward(battle, mech, other.hex)) // 2
    needed, systems = pinpoint_difficulty(mech, sight), pool_of(mech, Skill.SYSTEMS)
    if (
        has_system(mech, System.RADIO_ANALYZER)
        and _is_on_the_air(battle, target)
        and chance_to_reach(systems, _SIGNAL_DIFFICULTY) > chance_to_reach(pool, needed - bonus)
    ):
        pool, bonus, needed = systems, 0, _SIGNAL_DIFFICULTY
    begin_trial(battle, Purpose.PINPOINT, unit, target, pool, bonus, needed)


@rule
def answer_subject(battle: Battlefield, unit: int, option: int, target: int) -> None:
    match option:
        case Option.PINPOINT:
            _pinpoint(battle, unit, target)
        case Option.FEINT | Option.KNOCK_DOWN | Option.REPOSITION:
            contest(battle, unit, option, target, battle.mechs[unit].turn.has_momentum)
        case Option.CHARGE:
            charge(battle, unit, target)
        case Option.EXTINGUISH:
            battle.mechs[target].sheet.locations[worst_fire(battle.mechs[target])].fire = 0
        case _:
            run_jamming(battle, unit, jam_of(option), target)


@rule
def answer_weapon(battle: Battlefield, unit: int, target: int, stroke: int, option: int) -> None:
    index = option - FIRST_WEAPON
    battle.mechs[unit].grip.is_kept |= index == GRAPPLE
    if option == Option.KNOCK_DOWN:
        contest(battle, unit, option, target, True)
    elif stroke == Stroke.OVERWATCH:
        keep_watch(battle, unit, index)
    elif stroke == Stroke.SUPPRESSING:
        offer_arcs(battle, unit, index)
    else:
        if stroke == Stroke.FULL:
            push(battle, Step.ARM, unit, NO_UNIT, stroke)
        take_up(battle, unit, index, stroke, target)


@rule
def _offer_each(battle: Battlefield, members: int, first: int) -> None:
    """Weapons or locations, by the option for the first."""
    for member in range(MAX_LOCATIONS):
        if includes(members, member):
            offer(battle, first + member)


@rule
def answer_gear(battle: Battlefield, unit: int, option: int, index: int) -> None:
    if option == Option.BRACE:
        battle.mechs[unit].sheet.weapons[index].is_braced = True
    else:
        ready_weapon(battle, unit, index)


@rule
def _transform(battle: Battlefield, mech: Mech, form: int) -> None:
    mech.sheet.form, mech.turn.has_transformed = BODY_FORMS[form], True
    refit(battle, mech)
    push(battle, Step.FALL)


@rule
def _begin_move(battle: Battlefield, unit: int, option: int) -> None:
    mech = battle.mechs[unit]
    posture = mech.posture
    if option == Option.RUN:
        posture.runs, posture.is_hard_target = True, has_talent(mech, Talent.HARD_TARGET)
    elif option == Option.ADVANCE:
        posture.shelter = COVERS[shelter_of(battle, mech)]
        posture.guards |= has_talent(mech, Talent.GUARDED_ADVANCE)
    offer_altitudes(battle, unit, option)


@rule
def _begin_offense(battle: Battlefield, unit: int, option: int) -> None:
    mech = battle.mechs[unit]
    mech.grip.is_kept |= option in _KEEPS_A_HOLD
    match option:
        case Option.SHIFT_GRIP | Option.WRENCH:
            take_up(battle, unit, GRAPPLE, Stroke.WRENCH if option == Option.WRENCH else Stroke.SHIFT_GRIP, NO_UNIT)
        case Option.ESCAPE:
            escape(battle, unit)
        case Option.FULL_GRAPPLE:
            take_up(battle, unit, GRAPPLE, Stroke.FULL, NO_UNIT)
        case Option.FULL_ATTACK:
            offer_weapons(battle, unit, Stroke.FULL, NO_UNIT)
        case Option.CALLED_SHOT:
            offer_weapons(battle, unit, Stroke.CALLED, NO_UNIT)
        case Option.OVERWATCH:
            offer_weapons(battle, unit, Stroke.OVERWATCH, NO_UNIT)
        case Option.SUPPRESS:
            ask(battle, Question.WEAPON, mech.side, unit, NO_UNIT, Stroke.SUPPRESSING)
            _offer_each(battle, suppressors_of(battle, unit), FIRST_WEAPON)
        case Option.PATROL:
            mech.posture.patrols = True
            mech.posture.patrol_left = allowance_of(battle, mech, manner_for(battle, mech, mech.altitude))
        case _:
            take_up(battle, unit, option - FIRST_WEAPON, Stroke.HALF, NO_UNIT)


@rule
def _tend(battle: Battlefield, unit: int, option: int) -> None:
    mech = battle.mechs[unit]
    match option:
        case Option.SWITCH_BARRIER:
            mech.sheet.barrier.is_on, mech.turn.has_switched = not mech.sheet.barrier.is_on, True
        case Option.JETTISON:
            ask(battle, Question.JETTISON, mech.side, unit, option)
            _offer_each(battle, pods_of(mech), FIRST_LOCATION)
        case Option.LET_GO:
            let_go(battle, mech)
        case Option.GUARD:
            mech.posture.guards = True
        case Option.AIM | Option.FULL_AIM:
            mech.aim = 1 + (option == Option.FULL_AIM)
        case Option.STAND:
            mech.is_prone = False
        case Option.BRACE | Option.READY:
            ask(battle, Question.GEAR, mech.side, unit, option)
            _offer_each(battle, gear_for(battle, unit, option), FIRST_WEAPON)
        case Option.EJECT:
            defeat(battle, unit, Fate.ABANDONED, NO_UNIT)
            push(battle, Step.FALL)
        case Option.EVADE | Option.SHOOT_DOWN | Option.JAM_SEEKERS | Option.DEFUSE:
            counter_ordnance(battle, unit, option)
        case Option.DETONATE:
            push_munitions(battle, unit, Trigger.SIGNAL, Step.SET_OFF)
        case Option.EXTINGUISH_ALL:
            put_out_fires(mech)
        case Option.DAMAGE_CONTROL:
            control_damage(battle, mech)
        case Option.REPAIR:
            attempt_repair(battle, unit)
        case Option.JURY_RIG:
            jury_rig(battle, unit)
        case Option.VENT:
            mech.sheet.energy = 0
        case Option.COORDINATE:
            mech.turn.has_coordinated = True
            begin_trial(battle, Purpose.COORDINATE, unit, 0, pool_of(mech, Skill.COMMAND), 0, _COORDINATION_DIFFICULTY)


@rule
def carry_out(battle: Battlefield, unit: int, option: int) -> None:
    """The fire that it drew may have taken away what the action needs. A guard draws none."""
    mech = battle.mechs[unit]
    if not is_active(mech) or not (option == Option.GUARD or may_take(battle, unit, option, _ANY_WEAPON)):
        return
    if needs_subject(option):
        _offer_subjects(battle, unit, option)
    elif is_offense(option):
        _begin_offense(battle, unit, option)
    elif option == Option.HALF_MOVE or option >= Option.FULL_MOVE:
        _begin_move(battle, unit, option)
    elif is_transformation(option):
        _transform(battle, mech, option - FIRST_FORM)
    else:
        _tend(battle, unit, option)


@rule
def conclude_trial(battle: Battlefield) -> None:
    trial, margin = battle.trial, margin_of(battle.trial)
    unit, target, mech = trial.unit, trial.target, battle.mechs[trial.unit]
    if trial.purpose != Purpose.ATTACK:
        emit(battle, Event.TESTED, unit, trial.purpose, result_of_trial(trial), trial.needed)
    match trial.purpose:
        case Purpose.ATTACK:
            resolve_attack(battle, margin)
        case Purpose.FEINT:
            resolve_feint(mech, target, margin)
        case Purpose.KNOCK_DOWN:
            resolve_knock_down(battle, unit, target, margin)
        case Purpose.REPOSITION:
            resolve_reposition(battle, unit, target, margin)
        case Purpose.BREAK_AWAY if margin >= 0:
            push(battle, Step.SET_OUT, unit, target + 1)
        case Purpose.UNTANGLE if margin >= 0:
            mech.tangle = Smear()
            tally_control(battle, unit)
        case Purpose.PINPOINT if margin >= 0:
            mech.pinpointed |= 1 << target
        case Purpose.JAMMING if margin >= 0:
            start_jamming(mech, target % len(mech.jams), target // len(mech.jams))
        case Purpose.EVADE | Purpose.SHOOT_DOWN | Purpose.JAM_SEEKERS | Purpose.DEFUSE:
            resolve_counter(battle, trial, margin)
        case Purpose.REPAIR | Purpose.JURY_RIG:
            resolve_repair(battle, trial, margin)
        case Purpose.COORDINATE if margin >= 0:
            mech.posture.crew = max(mech.posture.crew - 1 - margin // _DEGREES_A_CREW_MEMBER, 0)
