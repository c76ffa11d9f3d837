"""Who may react, overwatch, and what springs a prepared action."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import NO_CHOICE, WAIT, ask, offer
from mechgym.core.events import emit
from mechgym.core.lancer.conditions import is_stunned, reveal
from mechgym.core.lancer.engagement import is_grappling
from mechgym.core.lancer.events import Event
from mechgym.core.lancer.questions import FIRST_POWER, Option, Question
from mechgym.core.lancer.sight import can_see
from mechgym.core.lancer.space import apart, spot_of
from mechgym.core.lancer.state import (
    Battlefield,
    Preparation,
    has,
    is_fielded,
    is_known_to,
    lancer_of,
    pinpoint,
    power_of,
    turn_of,
)
from mechgym.core.lancer.targeting import aim_at, can_wield
from mechgym.core.lancer.terms import Aim, Condition, Control, Presence, Step, Trigger
from mechgym.core.lancer.volleys import open_volley, pick_power, threatens


@rule
def is_driven(battle: Battlefield, unit: int) -> bool:
    """Whether a player has it in hand."""
    lancer, body = lancer_of(battle, unit), battle.bodies[unit]
    if not is_fielded(body) or unit == lancer.pilot:
        return is_fielded(body)
    is_piloted = lancer.control == Control.PILOT and battle.bodies[lancer.pilot].presence == Presence.ABOARD
    return is_piloted or lancer.control == Control.AI


@rule
def can_react(battle: Battlefield, unit: int) -> bool:
    body = battle.bodies[unit]
    if body.has_reacted or is_stunned(body) or has(body, Condition.JAMMED) or has(body, Condition.BRACED):
        return False
    return is_driven(battle, unit) and not is_grappling(battle, unit)


@rule
def react(battle: Battlefield, unit: int, option: int) -> None:
    """Any reaction uses up or drops a prepared action."""
    lancer = lancer_of(battle, unit)
    battle.bodies[unit].has_reacted = True
    if lancer.prepared.unit == unit:
        lancer.prepared.option = WAIT
    emit(battle, Event.REACTED, unit, option)
    if option < FIRST_POWER or not power_of(battle, unit, option - FIRST_POWER).is_hostile:
        reveal(battle, unit)


@rule
def offer_overwatch(battle: Battlefield, unit: int, mover: int) -> None:
    body = battle.bodies[unit]
    if body.has_overwatched or not is_fielded(battle.bodies[mover]) or not can_react(battle, unit):
        return
    ask(battle, Question.OVERWATCH, body.side, unit, mover)
    offer(battle, Option.DECLINE)
    for index in range(lancer_of(battle, unit).sheet.weapon_count):
        if can_wield(battle, unit, index) and threatens(battle, unit, index, mover):
            offer(battle, FIRST_POWER + index)
            pinpoint(body)


@rule
def answer_overwatch(battle: Battlefield, unit: int, mover: int, choice: int) -> None:
    if choice != Option.DECLINE:
        battle.bodies[unit].has_overwatched = True
        react(battle, unit, choice)
        open_volley(battle, unit, 1, False, mover)
        push(battle, Step.ATTACKED, unit)
        pick_power(battle, unit, choice - FIRST_POWER)


@rule
def _has_in_reach(battle: Battlefield, unit: int, option: int, mover: int) -> bool:
    """Of an action that needs no target, whatever it can see is in reach."""
    if option >= FIRST_POWER:
        power = power_of(battle, unit, option - FIRST_POWER)
        is_meant = power.is_hostile == (battle.bodies[mover].side != battle.bodies[unit].side)
        if is_meant and power.aim not in (Aim.SELF, Aim.SPACE):
            return aim_at(battle, unit, option - FIRST_POWER, mover, power.reach) != NO_CHOICE
    return can_see(battle, spot_of(battle.bodies[unit]), spot_of(battle.bodies[mover]))


@rule
def _is_sprung(battle: Battlefield, prepared: Preparation, actor: int, has_attacked: bool) -> bool:
    watcher, body = battle.bodies[prepared.unit], battle.bodies[actor]
    if actor == prepared.unit or (body.side == watcher.side) != (prepared.trigger == Trigger.FRIEND_MOVES):
        return False
    if not is_known_to(body, watcher.side) or has_attacked != (prepared.trigger == Trigger.FOE_ATTACKS):
        return False
    if prepared.trigger == Trigger.FOE_CLOSES:
        return apart(battle, watcher, body) <= 1
    return has_attacked or _has_in_reach(battle, prepared.unit, prepared.option, actor)


@rule
def alert_watchers(battle: Battlefield, actor: int, has_attacked: bool) -> bool:
    """To a step or an attack. Says whether anyone's prepared action is triggered."""
    is_sprung = False
    if not has_attacked and turn_of(battle, actor).disengaged:
        return False
    for lancer in battle.lancers:
        prepared = lancer.prepared
        is_waiting = prepared.option != WAIT and not prepared.was_declined and can_react(battle, prepared.unit)
        if is_waiting and is_fielded(battle.bodies[actor]) and _is_sprung(battle, prepared, actor, has_attacked):
            pinpoint(battle.bodies[prepared.unit])  # the pause would give it away in any case
            push(battle, Step.SPRING, prepared.unit)
            is_sprung = True
    return is_sprung
