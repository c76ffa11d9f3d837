"""Carrying out an action, in its turn or as a prepared reaction."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import WAIT, ask, is_hex, offer
from mechgym.core.dice import roll_die
from mechgym.core.events import emit
from mechgym.core.lancer.cockpit import leave_mech, mount, set_control, shake_off, shut_down
from mechgym.core.lancer.conditions import afflict, clear, reveal
from mechgym.core.lancer.engagement import break_free, release
from mechgym.core.lancer.events import Event
from mechgym.core.lancer.harm import hurt
from mechgym.core.lancer.menu import can_use, is_possible, may_prepare, pay_for
from mechgym.core.lancer.mobility import boost_of, plan_leg
from mechgym.core.lancer.movement import begin_move, grant_move, offer_altitudes
from mechgym.core.lancer.questions import FIRST_POWER, POWERS, Option, Question
from mechgym.core.lancer.reactions import can_react, react
from mechgym.core.lancer.rolls import passes
from mechgym.core.lancer.sheet import is_attack
from mechgym.core.lancer.sitreps import extract, scout
from mechgym.core.lancer.stabilizing import reload
from mechgym.core.lancer.state import MOST_BUDGET, Battlefield, lancer_of, power_of, turn_of
from mechgym.core.lancer.terms import Condition, Control, Harm, Manner, Skill, Source, Stat, Step, Until
from mechgym.core.lancer.volleys import open_volley, pick_power
from mechgym.core.lancer.wear import start_meltdown

_OVERCHARGE_FACES = (0, 3, 6, 6)
_OVERCHARGE_FLAT = (1, 0, 0, 4)
_LAST_OVERCHARGE = len(_OVERCHARGE_FACES) - 1
_FUSE = 3  # turns, of which it may end any with the explosion


@rule
def overcharge_cost(battle: Battlefield, unit: int) -> tuple[int, int]:
    """The faces of the die, or 0, and the heat that is added to it."""
    has_coolant = battle.bodies[unit].stats[Stat.COOLANT] > 0
    stage = min(lancer_of(battle, unit).overcharges, _LAST_OVERCHARGE - has_coolant)
    return _OVERCHARGE_FACES[stage], _OVERCHARGE_FLAT[stage]


@rule
def _overcharge(battle: Battlefield, unit: int) -> None:
    lancer = lancer_of(battle, unit)
    faces, flat = overcharge_cost(battle, unit)
    lancer.overcharges, turn_of(battle, unit).free_action = min(lancer.overcharges + 1, _LAST_OVERCHARGE), True
    hurt(battle, unit, Harm.HEAT, flat + (roll_die(battle.dice, faces) if faces else 0))


@rule
def _boost(battle: Battlefield, unit: int) -> None:
    turn, body = turn_of(battle, unit), battle.bodies[unit]
    reveal(battle, unit)
    if battle.active == body.lancer and not turn.is_over:
        turn.boost, turn.must_boost = min(turn.boost + boost_of(body), MOST_BUDGET), True
    else:
        grant_move(battle, unit, Manner.WALK, boost_of(body))


@rule
def _open_attacks(battle: Battlefield, unit: int, option: int, allows_ordnance: bool) -> None:
    volley = open_volley(battle, unit, 1 if option >= FIRST_POWER else 2, allows_ordnance)
    volley.is_tech = option == Option.FULL_TECH
    if option < FIRST_POWER or is_attack(power_of(battle, unit, option - FIRST_POWER)):
        push(battle, Step.ATTACKED, unit)
    if option >= FIRST_POWER:
        pick_power(battle, unit, option - FIRST_POWER)
    else:
        push(battle, Step.GO_ON, unit)


@rule
def take_action(battle: Battlefield, unit: int, option: int, allows_ordnance: bool) -> None:
    lancer = lancer_of(battle, unit)
    if option < FIRST_POWER:
        emit(battle, Event.TOOK_ACTION, unit, option)
    match option:
        case Option.BOOST:
            _boost(battle, unit)
        case Option.HIDE:
            afflict(battle, unit, Condition.HIDDEN, Until.CLEARED, Source.OWN)
        case Option.EJECT | Option.DISMOUNT:
            leave_mech(battle, lancer, option == Option.EJECT)
        case Option.SELF_DESTRUCT:
            lancer.self_destructs = True
            start_meltdown(battle, unit, _FUSE, False)
        case Option.SHUT_DOWN:
            shut_down(battle, lancer)
        case Option.BREAK_FREE:
            break_free(battle, unit)
        case Option.RELOAD:
            reload(battle, unit)
        case Option.DISENGAGE:
            turn_of(battle, unit).disengaged = True
        case Option.STABILIZE:
            push(battle, Step.STABILIZE, unit)
        case Option.BOOT_UP:
            clear(battle, unit, Condition.SHUT_DOWN)
        case Option.MOUNT:
            mount(battle, lancer)
        case Option.AVERT_MELTDOWN:
            lancer.meltdown *= not passes(battle, unit, Skill.ENGINEERING)
        case Option.SHAKE_OFF:
            shake_off(battle, unit)
        case Option.SCOUT:
            scout(battle, unit)
        case Option.OVERCHARGE:
            _overcharge(battle, unit)
        case Option.LET_GO:
            release(battle, unit)
        case Option.EXTRACT:
            turn_of(battle, unit).is_over = True
            extract(battle, unit)
        case Option.HAND_OVER | Option.TAKE_BACK:
            set_control(battle, lancer, Control.AI if option == Option.HAND_OVER else Control.PILOT)
        case _:
            _open_attacks(battle, unit, option, allows_ordnance)


@rule
def answer_action(battle: Battlefield, unit: int, choice: int) -> None:
    turn = turn_of(battle, unit)
    push(battle, Step.ACT, battle.bodies[unit].lancer)
    if is_hex(choice) or choice == Option.DECLINE:
        begin_move(battle, unit, choice)
        turn.must_boost &= is_hex(choice)
        return
    match choice:
        case Option.END_TURN:
            turn.is_over = True
        case Option.STAND_UP:
            turn.is_spent = turn.has_acted = True
            clear(battle, unit, Condition.PRONE)
        case Option.JUMP:
            plan_leg(battle, unit, Manner.JUMP)
            push(battle, Step.PLAN_MOVE, unit)
        case Option.FLY:
            plan_leg(battle, unit, Manner.FLY)
            offer_altitudes(battle, unit)
        case Option.PREPARE:
            _offer_preparations(battle, unit)
        case _:
            is_first = not turn.has_acted
            pay_for(battle, unit, choice)
            take_action(battle, unit, choice, is_first)


@rule
def _offer_preparations(battle: Battlefield, unit: int) -> None:
    ask(battle, Question.PREPARATION, battle.bodies[unit].side, unit)
    for option in range(FIRST_POWER, FIRST_POWER + POWERS):
        if may_prepare(battle, unit, option):
            offer(battle, option)
    for option in range(Option.BOOST, Option.RELOAD + 1):
        if may_prepare(battle, unit, option):
            offer(battle, option)


@rule
def answer_preparation(battle: Battlefield, unit: int, choice: int) -> None:
    """To prepare counts as taking that action, and nothing more can be done in the turn."""
    pay_for(battle, unit, choice)
    turn_of(battle, unit).is_over = True
    ask(battle, Question.TRIGGER, battle.bodies[unit].side, unit, choice)
    for option in range(Option.WHEN_FOE_MOVES, Option.WHEN_FRIEND_MOVES + 1):
        offer(battle, option)


@rule
def answer_trigger(battle: Battlefield, unit: int, option: int, choice: int) -> None:
    prepared = lancer_of(battle, unit).prepared
    prepared.option, prepared.unit, prepared.trigger = option, unit, choice - Option.WHEN_FOE_MOVES  # type: ignore[assignment]
    emit(battle, Event.PREPARED, unit, option, prepared.trigger)


@rule
def offer_spring(battle: Battlefield, unit: int) -> None:
    prepared = lancer_of(battle, unit).prepared
    option = prepared.option
    if option == WAIT or prepared.was_declined or not can_react(battle, unit):
        return
    ask(battle, Question.SPRING, battle.bodies[unit].side, unit)
    offer(battle, Option.DECLINE)
    if can_use(battle, unit, option - FIRST_POWER) if option >= FIRST_POWER else is_possible(battle, unit, option):
        offer(battle, option)


@rule
def answer_spring(battle: Battlefield, unit: int, choice: int) -> None:
    """One that is declined is kept, but is not offered again in that turn."""
    if choice == Option.DECLINE:
        lancer_of(battle, unit).prepared.was_declined = True
    else:
        react(battle, unit, choice)
        take_action(battle, unit, choice, True)
