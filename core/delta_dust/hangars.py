"""Carriers: the room that they have, launching, and docking."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer, unit_choice
from mechgym.core.delta_dust.contacts import fade, set_presence
from mechgym.core.delta_dust.events import Event
from mechgym.core.delta_dust.motion import lowest_altitude
from mechgym.core.delta_dust.questions import Option, Question
from mechgym.core.delta_dust.state import Battlefield, Unit, is_fielded, known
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
def has_room_for(battle: Battlefield, carrier: Unit, craft: Unit) -> bool:
    is_small_craft = craft.sheet.kind not in (Kind.PERSON, Kind.WARSHIP)
    is_open = is_fielded(carrier) and carrier.side == craft.side and carrier.sheet.hangar > 0
    return is_open and is_small_craft and space_used(battle, carrier) + craft.sheet.size <= carrier.sheet.hangar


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
    """It acts from the next turn on, and until that turn's search, is seen no better than when it docked."""
    set_presence(battle, craft, Presence.FIELDED, NO_UNIT)
    craft.hex = craft.came_from = craft.orders.destination = carrier.hex
    craft.altitude = max(carrier.altitude * (craft.sheet.air_thrust > 0), lowest_altitude(craft)) * (
        not battle.is_in_space
    )
    contact, seen = battle.contacts[craft.number], known(battle, 1 - carrier.side, carrier.number)
    contact.hex = contact.came_from = contact.orders.destination = seen.hex
    contact.unseen_turns = seen.unseen_turns * (not seen.is_detected)
    emit(battle, Event.LAUNCHED, craft.number, carrier.number)
    offer_launches(battle, carrier, catapults - 1)


@rule
def dock(battle: Battlefield, craft: Unit, carrier: Unit) -> None:
    rearm(craft)
    set_presence(battle, craft, Presence.DOCKED, carrier.number)
    emit(battle, Event.DOCKED, craft.number, carrier.number)
    if battle.has_stealth and craft.is_detected:
        fade(battle, craft)
