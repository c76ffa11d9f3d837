"""A battle's rounds: arrivals, initiative, the order of turns, and escalation."""

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.dice import d6
from mechgym.core.events import emit
from mechgym.core.state import NO_SIDE, NO_UNIT, begin_round
from mechgym.core.untitled_mech.barriers import rest_barrier
from mechgym.core.untitled_mech.casualties import ends_battle
from mechgym.core.untitled_mech.displacement import arrive
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.fitness import refit
from mechgym.core.untitled_mech.hazards import endure_the_round, weather_the_days
from mechgym.core.untitled_mech.pools import roll_pool
from mechgym.core.untitled_mech.questions import RUSH, Cause, Option, Question
from mechgym.core.untitled_mech.state import Battlefield, Mech, has_talent, is_active, is_fielded, is_foe, pool_of
from mechgym.core.untitled_mech.terms import FAR, MOST_ESCALATION, NONE, Initiative, Presence, Role, Skill, Step, Talent
from mechgym.core.untitled_mech.turns import begin_turn

TIE_BREAKS = 100  # the faces of a die that is rolled once
_LONG_FIGHT, _LONGER_FIGHT = 6, 11


@rule
def _roll_initiative(battle: Battlefield, mech: Mech) -> None:
    score = pool_of(mech, Skill.INITIATIVE)
    if battle.options.initiative == Initiative.DIE:
        score += d6(battle.dice)
    elif battle.options.initiative == Initiative.POOL:
        score = max(roll_pool(battle.dice, score), 0)
    mech.initiative = TIE_BREAKS * score + mech.initiative % TIE_BREAKS


@rule
def precedence(mech: Mech) -> int:
    return mech.initiative + FAR * TIE_BREAKS * mech.seizes


@rule
def _slowest_of(battle: Battlefield, units: int) -> int:
    slowest = NO_UNIT
    for unit in range(battle.unit_count):
        if includes(units, unit) and (
            slowest == NO_UNIT or precedence(battle.mechs[unit]) <= precedence(battle.mechs[slowest])
        ):
            slowest = unit
    return slowest


@rule
def _push_rushes(battle: Battlefield) -> None:
    """The slowest is pushed first, and so rushes last."""
    rushers = 0
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        rushers |= (has_talent(mech, Talent.FOOLHARDY_RUSH) and is_active(mech) and not mech.is_surprised) << unit
    while rushers:
        slowest = _slowest_of(battle, rushers)
        push(battle, Step.PLAN_MOVE, slowest, RUSH, battle.mechs[slowest].altitude)
        rushers &= ~(1 << slowest)


@rule
def begin_battle(battle: Battlefield) -> None:
    push(battle, Step.BEGIN_ROUND)
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        if mech.presence == Presence.AWAITED:
            _roll_initiative(battle, mech)
            weather_the_days(battle, unit)
        if mech.presence == Presence.AWAITED and mech.entrance.round == 1:
            arrive(battle, unit)
    _push_rushes(battle)


@rule
def start_round(battle: Battlefield) -> None:
    if ends_battle(battle):
        return
    if not begin_round(battle):
        emit(battle, Event.ENDED, NO_UNIT, Cause.ROUND_CAP, NO_SIDE)
        return
    emit(battle, Event.ROUND_BEGAN, NO_UNIT, battle.round, battle.escalation)
    push(battle, Step.NEXT_TURN)
    if not battle.assist:  # which keeps the points for rolls and hits
        push(battle, Step.SEIZE)
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        mech.has_gone = mech.seizes = mech.has_slipped = False
        mech.may_seize = not mech.is_surprised
        if battle.round > 1 and battle.options.rerolls_initiative and is_fielded(mech):
            _roll_initiative(battle, mech)
        if mech.presence == Presence.AWAITED and mech.entrance.round <= battle.round:
            push(battle, Step.ARRIVE, unit)


@rule
def _is_outpaced(battle: Battlefield, mech: Mech) -> bool:
    for other in battle.mechs:
        if is_foe(other, mech.side) and precedence(other) >= precedence(mech) and not other.is_surprised:
            return True
    return False


@rule
def offer_seizure(battle: Battlefield) -> None:
    """The slowest is asked first, so that whoever it overtakes can answer in kind."""
    outpaced = 0
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        if mech.may_seize and is_active(mech) and mech.sheet.pilot.points > 0:
            outpaced |= _is_outpaced(battle, mech) << unit
    if outpaced:
        slowest = _slowest_of(battle, outpaced)
        battle.mechs[slowest].may_seize = False
        push(battle, Step.SEIZE)
        ask(battle, Question.SEIZE, battle.mechs[slowest].side, slowest)
        offer(battle, Option.DECLINE)
        offer(battle, Option.CONFIRM)


@rule
def seize(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    mech.seizes, mech.sheet.pilot.points = True, mech.sheet.pilot.points - 1
    emit(battle, Event.SEIZED, unit)


@rule
def next_turn(battle: Battlefield) -> None:
    if ends_battle(battle):
        return
    best = NO_UNIT
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        if (
            mech.presence >= Presence.FIELDED
            and not mech.has_gone
            and (best == NO_UNIT or precedence(mech) > precedence(battle.mechs[best]))
        ):
            best = unit
    push(battle, Step.END_ROUND if best == NO_UNIT else Step.NEXT_TURN)
    if best != NO_UNIT:
        begin_turn(battle, best)


@rule
def _escalate(battle: Battlefield) -> None:
    has_trivials = False
    for mech in battle.mechs:
        has_trivials |= mech.role == Role.TRIVIAL and mech.presence in (Presence.AWAITED, Presence.FIELDED)
    rise = battle.players_lost + (not battle.has_bled) + (battle.had_trivials and not has_trivials)
    rise += (battle.round >= _LONG_FIGHT) + int(battle.round >= _LONGER_FIGHT)
    battle.escalation = min(battle.escalation + rise, MOST_ESCALATION)
    battle.has_bled, battle.players_lost, battle.had_trivials = False, 0, has_trivials


@rule
def end_round(battle: Battlefield) -> None:
    push(battle, Step.BEGIN_ROUND)
    push(battle, Step.FALL)
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        if is_fielded(mech):
            rest_barrier(mech)
            endure_the_round(battle, unit)
        mech.is_surprised, mech.rushed = False, 0
        if mech.rigged != NONE:
            mech.rigged = NONE
            refit(battle, mech)
    _escalate(battle)
