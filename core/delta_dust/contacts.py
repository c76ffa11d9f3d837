"""What its foes know of a unit that they have lost, or have not classified."""

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.checks import MOST_ROLL
from mechgym.core.delta_dust.events import Event
from mechgym.core.delta_dust.sheet import Sheet
from mechgym.core.delta_dust.state import Battlefield, Unit, is_exposed
from mechgym.core.delta_dust.terms import (
    ATTRIBUTES,
    DEFENSES,
    NONE,
    SKILLS,
    UNLIMITED,
    Defense,
    Kind,
    Presence,
    Progress,
    Size,
)
from mechgym.core.events import emit

_GUESSED_DEFENSE, _GUESSED_SPEED, _GUESSED_RANGE, _GUESSED_RANK = 12, 15, 6, 3
_GUESSED_DURABILITIES = (1, 14, 22, 32, 120, 240)  # by size


@rule
def guess_sheet(contact: Unit, size: int) -> None:
    """Middling figures, by which previews and bots weigh a contact that is not classified."""
    contact.sheet = Sheet()
    sheet, weapon = contact.sheet, contact.sheet.components[0]
    sheet.design, sheet.size, sheet.kind = NONE, size, Kind.WARSHIP if size >= Size.SHIP else Kind.MEDIUM_MECHA
    sheet.durability = sheet.full_durability = _GUESSED_DURABILITIES[size]
    sheet.speed = sheet.air_thrust = sheet.thrust = _GUESSED_SPEED
    sheet.armor, sheet.component_count, sheet.pilot.temper = size, 1, _GUESSED_RANK
    for attribute in range(ATTRIBUTES):
        sheet.pilot.attributes[attribute] = _GUESSED_RANK
    for skill in range(SKILLS):
        sheet.pilot.skills[skill] = _GUESSED_RANK
    for defense in range(DEFENSES):
        sheet.defenses[defense] = _GUESSED_DEFENSE - size
    weapon.space, weapon.tiers, weapon.damage[0], weapon.range = 1, 1, 3 * size, _GUESSED_RANGE
    weapon.halves[Defense.KINETIC], weapon.attack_penalty = 2, 1
    weapon.attack, weapon.critical = _GUESSED_RANK, MOST_ROLL
    weapon.pierce = weapon.barrier_weakness = weapon.after_armor = weapon.most_hits = 1
    weapon.ammo, weapon.cooldown = UNLIMITED, NONE


@rule
def note_place(battle: Battlefield, unit: Unit) -> None:
    """All that shows of a contact."""
    contact = battle.contacts[unit.number]
    contact.hex, contact.came_from, contact.altitude = unit.hex, unit.came_from, unit.altitude
    contact.positioning, contact.tie_break, contact.unseen_turns = unit.positioning, unit.tie_break, 0
    contact.orders.destination, contact.was_seen = unit.hex, True


@rule
def track(battle: Battlefield, unit: Unit, kind: int, value: int) -> None:
    """Log a change that shows even in a contact."""
    if unit.is_detected:
        note_place(battle, unit)
        emit(battle, kind, unit.number, value)


@rule
def classify(battle: Battlefield, unit: Unit) -> None:
    if not unit.is_classified:
        unit.is_classified = True
        emit(battle, Event.CLASSIFIED, unit.number)


@rule
def detect(battle: Battlefield, unit: Unit, apparent_size: int) -> None:
    contact = battle.contacts[unit.number]
    note_place(battle, unit)
    if not unit.is_detected:
        unit.is_detected = contact.is_detected = True
        emit(battle, Event.DETECTED, unit.number, unit.hex, apparent_size)


@rule
def expose(battle: Battlefield, unit: Unit) -> None:
    detect(battle, unit, unit.sheet.size)
    classify(battle, unit)


@rule
def fade(battle: Battlefield, unit: Unit) -> None:
    """Its foes keep the last that they saw of it."""
    if is_exposed(unit):
        battle.contacts[unit.number] = unit
        note_place(battle, unit)
    contact = battle.contacts[unit.number]
    if unit.is_detected:
        emit(battle, Event.FADED, unit.number)
    unit.is_detected = contact.is_detected = False
    contact.unseen_turns += 1


@rule
def set_presence(battle: Battlefield, unit: Unit, presence: Presence, carrier: int) -> None:
    """Who is in the battle, and in which hangar, is never a secret."""
    contact = battle.contacts[unit.number]
    unit.presence, unit.carrier, unit.progress = presence, carrier, Progress.IDLE
    contact.presence, contact.carrier = presence, carrier
