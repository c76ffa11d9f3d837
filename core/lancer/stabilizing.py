"""The Stabilize action, and its two choices."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, is_option, offer, unit_choice
from mechgym.core.events import emit
from mechgym.core.lancer.conditions import clear, curable
from mechgym.core.lancer.events import Event, tell_of
from mechgym.core.lancer.questions import POWERS, Option, Question
from mechgym.core.lancer.space import apart
from mechgym.core.lancer.state import Battlefield, is_fielded, lancer_of, power_of
from mechgym.core.lancer.terms import CURABLE, NO_GEAR, Condition, Cost, Deed, Kind, Stat


@rule
def is_unloaded(battle: Battlefield, unit: int) -> bool:
    sheet = lancer_of(battle, unit).sheet
    for position in range(sheet.listed_count):
        power = sheet.powers[sheet.listed[position]]
        is_empty = power.gear != NO_GEAR and sheet.gear[power.gear].unloaded and not sheet.gear[power.gear].destroyed
        if is_empty and includes(power.users, battle.bodies[unit].kind):
            return True
    return False


@rule
def reload(battle: Battlefield, unit: int) -> None:
    """All of a mech's weapons, or the first of a pilot's."""
    kind = battle.bodies[unit].kind
    for index in range(POWERS if unit < battle.unit_count else 0):
        power = power_of(battle, unit, index)
        if power.cost != Cost.NONE and power.gear != NO_GEAR and includes(power.users, kind):
            gear = lancer_of(battle, unit).sheet.gear[power.gear]
            was_unloaded, gear.unloaded = gear.unloaded, False
            if was_unloaded and kind == Kind.PILOT:
                return


@rule
def can_patch(battle: Battlefield, unit: int) -> bool:
    return lancer_of(battle, unit).repairs > 0 and battle.bodies[unit].hp < battle.bodies[unit].stats[Stat.HP]


@rule
def patch(battle: Battlefield, unit: int) -> None:
    body = battle.bodies[unit]
    tell_of(battle, Event.RESTORED, unit, Deed.REPAIR, body.stats[Stat.HP] - body.hp)
    lancer_of(battle, unit).repairs -= 1
    body.hp = body.stats[Stat.HP]


@rule
def offer_stabilize(battle: Battlefield, unit: int) -> None:
    if is_fielded(battle.bodies[unit]):
        ask(battle, Question.STABILIZE, battle.bodies[unit].side, unit)
        offer(battle, Option.COOL)
        if can_patch(battle, unit):
            offer(battle, Option.REPAIR)


@rule
def answer_stabilize(battle: Battlefield, unit: int, choice: int) -> None:
    if choice == Option.REPAIR:
        patch(battle, unit)
    else:
        tell_of(battle, Event.RESTORED, unit, Deed.COOL, battle.bodies[unit].heat)
        battle.bodies[unit].heat = 0
        clear(battle, unit, Condition.EXPOSED)
    offer_recoveries(battle, unit)


@rule
def offer_recoveries(battle: Battlefield, unit: int) -> None:
    """A unit is picked to clear one of its conditions."""
    body = battle.bodies[unit]
    ask(battle, Question.RECOVERY, body.side, unit)
    offer(battle, Option.DECLINE)
    if is_unloaded(battle, unit):
        offer(battle, Option.RELOAD)
    if body.burn > 0:
        offer(battle, Option.CLEAR_BURN)
    for friend in range(battle.first_units[body.side], battle.first_units[body.side + 1]):
        other = battle.bodies[friend]
        if is_fielded(other) and curable(other) != 0 and apart(battle, body, other) <= 1:
            offer(battle, unit_choice(friend))


@rule
def answer_recovery(battle: Battlefield, unit: int, choice: int) -> None:
    if choice == Option.RELOAD:
        reload(battle, unit)
        tell_of(battle, Event.RESTORED, unit, Deed.RELOAD)
    elif choice == Option.CLEAR_BURN:
        battle.bodies[unit].burn = 0
        emit(battle, Event.TOOK_ACTION, unit, choice)
    elif not is_option(choice):
        ask(battle, Question.CURE, battle.bodies[unit].side, unit, chosen_unit(choice))
        for condition in range(CURABLE):
            if includes(curable(battle.bodies[chosen_unit(choice)]), condition):
                offer(battle, Option.CLEAR_IMMOBILIZED + condition)
