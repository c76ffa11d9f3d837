"""Moves that a mech does not choose: being shoved, falling, and being dropped onto the field."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.attacks import scatter
from mechgym.core.untitled_mech.casualties import defeat
from mechgym.core.untitled_mech.damage import collide
from mechgym.core.untitled_mech.environment import is_protected, is_submerged
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.fitness import ram_damage
from mechgym.core.untitled_mech.holds import loosen_stretched_grips
from mechgym.core.untitled_mech.mobility import legs_of
from mechgym.core.untitled_mech.munitions import tread_on_mines
from mechgym.core.untitled_mech.sight import lose_track
from mechgym.core.untitled_mech.space import has_room, nearest_room, occupy
from mechgym.core.untitled_mech.state import Battlefield, Mech, is_active, is_fielded, pool_of
from mechgym.core.untitled_mech.terms import Condition, Cover, Fate, Hazard, Purpose, Skill
from mechgym.core.untitled_mech.trials import roll_at_once

_FALL_A_ROUND = 8
_PIVOT_DIFFICULTY = 25
_WORST_LANDING = 10  # degrees of failure
_DROP_A_ROUND, _DROP_A_GRADE_OF_DARK, _DROP_A_JET = 5, 5, -3  # to the difficulty of landing


@rule
def settle_in(battle: Battlefield, unit: int, hex: int) -> None:
    """All that follows from being in a new hex, or at a new altitude."""
    mech = battle.mechs[unit]
    occupy(battle, unit, hex)
    for index in range(mech.sheet.weapon_count):
        mech.sheet.weapons[index].is_braced = False
    mech.posture.shelter = Cover.NONE
    loosen_stretched_grips(battle)
    lose_track(battle)
    tread_on_mines(battle, mech)


@rule
def can_be_forced_into(battle: Battlefield, mech: Mech, hex: int) -> bool:
    return has_room(battle, hex) and (mech.altitude > 0 or battle.terrain[hex].level <= battle.terrain[mech.hex].level)


@rule
def force_into(battle: Battlefield, unit: int, hex: int) -> None:
    """Off a ledge, it is left in the air, to fall."""
    mech = battle.mechs[unit]
    if can_be_forced_into(battle, mech, hex):
        if mech.altitude == 0:
            drop = battle.terrain[mech.hex].level - battle.terrain[hex].level
            mech.altitude = min(drop, mech.fitness.ceiling) if mech.fitness.flight > 0 else drop
        emit(battle, Event.SHOVED, unit, hex, mech.facing)
        settle_in(battle, unit, hex)


@rule
def knock_prone(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    if is_fielded(mech) and not mech.is_prone:
        mech.is_prone = True
        emit(battle, Event.AFFLICTED, unit, Condition.PRONE)


@rule
def _crash(battle: Battlefield, unit: int, height: int) -> None:
    """A pilot who can turn the mech lands it on its legs, one after another, before its core."""
    mech = battle.mechs[unit]
    sheet = mech.sheet
    damage, legs = ram_damage(sheet) + height, legs_of(mech) & mech.fitness.present
    if (
        legs
        and is_active(mech)
        and roll_at_once(battle, Purpose.PIVOT, unit, pool_of(mech, Skill.PIVOT), _PIVOT_DIFFICULTY) >= 0
    ):
        for place in range(sheet.location_count):
            if includes(legs, place) and damage > 0:
                damage = collide(battle, unit, place, damage, 0, NO_UNIT)
    if damage > 0:
        collide(battle, unit, sheet.core, damage, 0, NO_UNIT)
    knock_prone(battle, unit)


@rule
def _fall(battle: Battlefield, unit: int, height: int) -> None:
    """No fall is faster than that of one round. Propulsion slows it, even for a mech that was knocked down."""
    mech = battle.mechs[unit]
    unbroken = min(height, _FALL_A_ROUND) - (mech.fitness.jets + mech.fitness.flight) * is_active(mech)
    mech.altitude = 0
    emit(battle, Event.FELL, unit, height)
    if unbroken > 0 and not (battle.environment.is_space or is_submerged(battle, mech)):
        _crash(battle, unit, unbroken)
    if is_fielded(mech):
        tread_on_mines(battle, mech)


@rule
def let_fall(battle: Battlefield) -> None:
    """Whoever is in the air and cannot fly."""
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        if is_fielded(mech) and mech.altitude > 0:
            if mech.fitness.flight == 0 or mech.is_prone or not is_active(mech):
                _fall(battle, unit, mech.altitude)
            else:
                mech.altitude = min(mech.altitude, mech.fitness.ceiling)
    loosen_stretched_grips(battle)


@rule
def _landing_margin(battle: Battlefield, unit: int) -> int:
    mech = battle.mechs[unit]
    if mech.fitness.flight > 0:
        return 0
    if not mech.sheet.has_drop_package:
        return -_WORST_LANDING - 1
    rounds = (mech.entrance.height + _FALL_A_ROUND - 1) // _FALL_A_ROUND
    needed = _DROP_A_ROUND * rounds + _DROP_A_GRADE_OF_DARK * battle.environment.light + _DROP_A_JET * mech.fitness.jets
    return roll_at_once(battle, Purpose.LANDING, unit, pool_of(mech, Skill.LANDING), needed)


@rule
def arrive(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    entrance = mech.entrance
    mech.hex = entrance.hex
    if entrance.is_from_orbit and not is_protected(mech, Hazard.REENTRY):
        defeat(battle, unit, Fate.BURNED_UP, NO_UNIT)
        return
    margin = _landing_margin(battle, unit) if entrance.height > 0 else 0
    hex = nearest_room(battle, scatter(battle, entrance.hex, -margin) if margin < 0 else entrance.hex)
    emit(battle, Event.ARRIVED, unit, hex)
    if mech.fitness.land == 0 and mech.fitness.flight > 0:
        mech.altitude = 1
    settle_in(battle, unit, hex)
    if margin < -_WORST_LANDING:
        _fall(battle, unit, entrance.height)
