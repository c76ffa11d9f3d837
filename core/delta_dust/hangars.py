"""Carriers: the room that they have, launching, and docking."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer, unit_choice
from mechgym.core.delta_dust.contacts import fade, set_presence
from mechgym.core.delta_dust.events import Event
from mechgym.core.delta_dust.motion import altitude_nearest
from mechgym.core.delta_dust.questions import Option, Question
from mechgym.core.delta_dust.sheet import Sheet
from mechgym.core.delta_dust.state import Battlefield, Unit, is_fielded, known, put_in
from mechgym.core.delta_dust.terms import Kind, Presence
from mechgym.core.delta_dust.weapons import rearm
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT


@rule
def is_aboard(craft: Unit, carrier: Unit) -> bool:
    return craft.presence == Presence.DOCKED and craft.carrier == carrier.number


@rule
def space_used(battle: Battlefield, carrier: Unit) -> int:
    used = 0
    for craft in battle.units:
        used += craft.sheet.size * is_aboard(craft, carrier)
    return used


@rule
def is_small_craft(sheet: Sheet) -> bool:
    return sheet.kind not in (Kind.PERSON, Kind.WARSHIP)


@rule
def has_room_for(battle: Battlefield, carrier: Unit, craft: Unit) -> bool:
    if not (is_fielded(carrier) and carrier.side == craft.side and is_small_craft(craft.sheet)):
        return False
    return carrier.sheet.hangar > 0 and space_used(battle, carrier) + craft.sheet.size <= carrier.sheet.hangar


@rule
def offer_launches(battle: Battlefield, carrier: Unit, catapults: int) -> None:
    """The first launch of an action is not declined."""
    ask(battle, Question.LAUNCH, carrier.side, carrier.number, catapults)
    for craft in battle.units:
        if catapults > 0 and is_aboard(craft, carrier):
            offer(battle, unit_choice(craft.number))
    if battle.decision.count > 0 and catapults < carrier.sheet.catapults:
        offer(battle, Option.DECLINE)


@rule
def launch(battle: Battlefield, carrier: Unit, craft: Unit, catapults: int) -> None:
    """It has its carrier's positioning until it acts, in the next turn. Its foes place it where they do the carrier."""
    set_presence(battle, craft, Presence.FIELDED, NO_UNIT)
    put_in(craft, carrier.hex)
    craft.altitude, craft.positioning = altitude_nearest(battle, craft, carrier.altitude), carrier.positioning
    contact, seen = battle.contacts[craft.number], known(battle, 1 - carrier.side, carrier.number)
    put_in(contact, seen.hex)
    contact.unseen_turns = 0 if seen.is_detected else seen.unseen_turns
    craft.turn.was_launched = contact.turn.was_launched = True
    emit(battle, Event.LAUNCHED, craft.number, carrier.number)
    offer_launches(battle, carrier, catapults - 1)


@rule
def dock(battle: Battlefield, craft: Unit, carrier: Unit) -> None:
    rearm(craft)
    craft.turn.actions = 0  # it loses the rest, even if it is launched again in this turn
    set_presence(battle, craft, Presence.DOCKED, carrier.number)
    emit(battle, Event.DOCKED, craft.number, carrier.number)
    if battle.has_stealth and craft.is_detected:
        fade(battle, craft)
