"""What an End Phase does to an illegal design, and to a weapon that is being jettisoned."""

from mechgym.core.battletech.damage.armor import critical_modifier
from mechgym.core.battletech.damage.criticals import blow_off, location_for_criticals, roll_slot
from mechgym.core.battletech.damage.hit_tables import FRONT_TABLE
from mechgym.core.battletech.damage.resolution import critical_hit, first_intact, suffer_criticals
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.record_sheet import Mech, has_quirk
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import HIGHEST_ROLL, LOWEST_ROLL, NOWHERE, TORSOS, Part
from mechgym.core.compiler import rule
from mechgym.core.dice import d6, two_d6
from mechgym.core.events import emit

_TURNS_BETWEEN_FAILURES = 6
_FAILURE_NUMBER = 6
_FAILURE_MODIFIER = 4
_HITS_OF_A_COLLAPSE = 4


@rule
def _collapse_torso(battle: Battlefield, unit: int, location: int) -> None:
    section = battle.mechs[unit].sections[location]
    for _ in range(_HITS_OF_A_COLLAPSE):
        if section.open_slots > 0:
            critical_hit(battle, unit, location, roll_slot(battle.dice, section))


@rule
def _fail_in(battle: Battlefield, unit: int, location: int) -> None:
    mech = battle.mechs[unit]
    roll = max(two_d6(battle.dice) + _FAILURE_MODIFIER + critical_modifier(mech), 0)
    emit(battle, Event.CRITICAL_ROLL, unit, location, roll)
    if roll <= HIGHEST_ROLL:
        suffer_criticals(battle, unit, location, roll, False)
    elif location in TORSOS:
        _collapse_torso(battle, unit, location_for_criticals(mech, location))
    else:
        blow_off(battle, unit, location)


@rule
def risk_failure(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    is_due = has_quirk(mech, Quirk.ILLEGAL_DESIGN) and battle.round % _TURNS_BETWEEN_FAILURES == 0
    if is_due and passes(battle, Event.FLAW_ROLL, unit, _FAILURE_NUMBER, Quirk.ILLEGAL_DESIGN):
        for _ in range(d6(battle.dice)):
            location = first_intact(mech, FRONT_TABLE[two_d6(battle.dice) - LOWEST_ROLL])
            if location != NOWHERE:
                _fail_in(battle, unit, location)


@rule
def _empty_slots_of(mech: Mech, index: int) -> None:
    for section in mech.sections:
        for slot in section.slots:
            if slot.part == Part.WEAPON and slot.item == index:
                section.open_slots -= not slot.hit
                slot.part = Part.EMPTY


@rule
def finish_jettisoning(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    for index in range(mech.weapon_count if mech.temperament.is_jettisoning else 0):
        weapon = mech.weapons[index]
        if weapon.is_loose:
            emit(battle, Event.JETTISONED, unit, index)
            weapon.is_loose, weapon.charged, weapon.quirks = False, False, 0
            weapon.destroyed = mech.appraisal.guns_stale = mech.appraisal.hull_stale = True
            _empty_slots_of(mech, index)
    mech.temperament.is_jettisoning = False
