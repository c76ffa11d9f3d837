"""Damage, step by step: armour, structure, critical rolls, transfer and explosions (pp. 41-47)."""

from mechgym.core.battletech.condition import holds_ammunition
from mechgym.core.battletech.criticals import break_slot, location_for_criticals, lose_location, roll_slot
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.state import Battlefield, Mech
from mechgym.core.battletech.terms import HIGHEST_ROLL, INWARD, NOWHERE, TORSOS, Fate, Location, Part
from mechgym.core.battletech.warrior import doom, kill_warrior, wound
from mechgym.core.compiler import rule
from mechgym.core.dice import two_d6
from mechgym.core.events import emit

_CRITICALS_BY_ROLL = (0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3)
_WOUNDS_AN_EXPLOSION = 2


@rule
def first_intact(mech: Mech, location: int) -> int:
    """Where a hit on this location lands, or NOWHERE."""
    while location != NOWHERE and mech.sections[location].destroyed:
        location = INWARD[location]
    return location


@rule
def take_hit(battle: Battlefield, unit: int, location: int, damage: int, rear: bool, through_armor: bool) -> None:
    """One hit from outside, resolved from start to finish."""
    mech = battle.mechs[unit]
    emit(battle, Event.HIT, unit, location, damage, rear and location in TORSOS)
    if location == Location.HEAD:
        wound(battle, unit, 1)
    location = first_intact(mech, location)
    while damage > 0 and location != NOWHERE:
        damage -= _strip_armor(mech, location, damage, rear)
        damage = _damage_structure(battle, unit, location, damage, int(through_armor))
        location, through_armor = first_intact(mech, INWARD[location]), False


@rule
def _note_damage(mech: Mech, points: int) -> None:
    mech.phase.damage += points
    mech.totals.damage_taken += points
    mech.appraisal.hull_stale = True


@rule
def _strip_armor(mech: Mech, location: int, damage: int, rear: bool) -> int:
    section = mech.sections[location]
    if rear and location in TORSOS:
        stopped = min(damage, section.rear_armor)
        section.rear_armor -= stopped
    else:
        stopped = min(damage, section.armor)
        section.armor -= stopped
    _note_damage(mech, stopped)
    return stopped


@rule
def _damage_structure(battle: Battlefield, unit: int, location: int, damage: int, extra_rolls: int) -> int:
    """Returns the damage that is left to transfer."""
    mech = battle.mechs[unit]
    section = mech.sections[location]
    taken = min(damage, section.structure)
    section.structure -= taken
    _note_damage(mech, taken)
    is_lost = section.structure == 0
    if is_lost and location == Location.CENTER_TORSO:  # before a critical in the wreck can claim the kill
        doom(mech, Fate.CENTER_TORSO)
    for _ in range(extra_rolls + (taken > 0)):
        # In a location that is being destroyed, only what can explode is still worth a roll.
        if not section.destroyed and (not is_lost or holds_ammunition(mech, location)):
            _roll_criticals(battle, unit, location, is_lost)
    if is_lost:
        lose_location(battle, unit, location)
    return damage - taken


@rule
def _roll_criticals(battle: Battlefield, unit: int, location: int, is_lost: bool) -> None:
    mech = battle.mechs[unit]
    roll = two_d6(battle.dice)
    emit(battle, Event.CRITICAL_ROLL, unit, location, roll)
    if roll == HIGHEST_ROLL and location not in TORSOS:
        lose_location(battle, unit, location)
        return
    if not is_lost:
        location = location_for_criticals(mech, location)
    section = mech.sections[location]
    for _ in range(_CRITICALS_BY_ROLL[roll]):
        if section.open_slots > 0:
            _critical_hit(battle, unit, location, roll_slot(battle.dice, section))


@rule
def _critical_hit(battle: Battlefield, unit: int, location: int, index: int) -> None:
    mech = battle.mechs[unit]
    slot = mech.sections[location].slots[index]
    shots = mech.bins[slot.item].shots if slot.part == Part.AMMUNITION else 0
    emit(battle, Event.CRITICAL_HIT, unit, location, index)
    break_slot(mech, location, index)
    if shots > 0:
        _explode(battle, unit, slot.item, shots)


@rule
def cook_off(battle: Battlefield, unit: int, bin: int) -> None:
    """Heat sets off a bin, as a critical hit to its slot would."""
    mech = battle.mechs[unit]
    location = mech.bins[bin].location
    slots = mech.sections[location].slots
    for index in range(len(slots)):
        if slots[index].part == Part.AMMUNITION and slots[index].item == bin:
            _critical_hit(battle, unit, location, index)


@rule
def _explode(battle: Battlefield, unit: int, bin: int, shots: int) -> None:
    """An explosion starts inside the armour, and travels inward inside it."""
    mech = battle.mechs[unit]
    damage, location = shots * mech.bins[bin].shot_damage, mech.bins[bin].location
    emit(battle, Event.EXPLOSION, unit, bin, damage)
    wound(battle, unit, _WOUNDS_AN_EXPLOSION)
    while damage > 0 and location != NOWHERE:
        structure = mech.sections[location].structure
        if structure > 0:  # else it is already being destroyed, and may have more criticals to come
            if location == Location.CENTER_TORSO and damage >= structure:
                kill_warrior(mech, Fate.AMMUNITION)
            damage = _damage_structure(battle, unit, location, damage, 0)
        location = first_intact(mech, INWARD[location])
