"""The end of a mech, and what becomes of its pilot."""

from mechgym.core.compiler import rule
from mechgym.core.dice import d6
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, neighbour, turned
from mechgym.core.state import NO_SIDE, NO_UNIT, finish
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.fitness import refit
from mechgym.core.untitled_mech.holds import loosen_stretched_grips
from mechgym.core.untitled_mech.questions import Cause, Option
from mechgym.core.untitled_mech.space import nearest_room, occupy
from mechgym.core.untitled_mech.state import Battlefield, Mech, Posture, has_talent, is_fielded
from mechgym.core.untitled_mech.terms import Ejection, Fate, Limb, Presence, Purpose, Role, Talent
from mechgym.core.untitled_mech.trials import roll_at_once

_EJECTION_DIFFICULTY = 15
_EJECTION_DISTANCE = 4
_CUSHIONING = (0, 0, 1, 2, 2)  # by the kind of ejection system


@rule
def _lessened(mech: Mech, damage: int) -> int:
    if damage > 0 and has_talent(mech, Talent.IRON_JAW):
        return max(damage - (mech.sheet.pilot.mettle + 1) // 2, 1)
    return max(damage, 0)


@rule
def cheats_death(battle: Battlefield, unit: int) -> bool:
    """For all of its Mettle points."""
    pilot = battle.mechs[unit].sheet.pilot
    survives = pilot.points > 0
    pilot.points, pilot.health = 0, int(survives)
    if survives:
        emit(battle, Event.SPENT_METTLE, unit, Option.CONFIRM)
    return survives


@rule
def _survives(battle: Battlefield, unit: int, damage: int) -> bool:
    pilot = battle.mechs[unit].sheet.pilot
    pilot.health = max(pilot.health - damage, 0)
    if damage > 0:
        emit(battle, Event.PILOT_HURT, unit, damage, pilot.health)
    return pilot.health > 0 or cheats_death(battle, unit)


@rule
def harm_pilot(battle: Battlefield, unit: int, damage: int, source: int) -> None:
    mech = battle.mechs[unit]
    if not _survives(battle, unit, damage):
        defeat(battle, unit, Fate.PILOT_KILLED, source)
    elif damage > 0 and mech.sheet.is_bioenergetic:
        mech.is_agitated = True
        refit(battle, mech)


@rule
def hit_pilot(battle: Battlefield, unit: int, damage: int, source: int) -> None:
    mech = battle.mechs[unit]
    harm_pilot(battle, unit, _lessened(mech, damage - mech.sheet.cockpit_armor), source)


@rule
def _ejects_safely(battle: Battlefield, unit: int, fate: int) -> bool:
    mech = battle.mechs[unit]
    sheet = mech.sheet
    if fate in (Fate.ABANDONED, Fate.SHUT_DOWN, Fate.SEIZED_UP):
        return True
    if not battle.options.dangerous_ejections:
        return sheet.ejection != Ejection.NONE or cheats_death(battle, unit)
    pool = sheet.pilot.mettle + 2 * (sheet.locations[sheet.cockpit].limb == Limb.HEAD)
    pool -= 2 * (fate == Fate.EXPLODED) + 4 * (fate == Fate.COCKPIT_LOST) + 6 * (sheet.ejection == Ejection.NONE)
    margin = roll_at_once(battle, Purpose.EJECTION, unit, pool, _EJECTION_DIFFICULTY)
    if margin < 0:
        return cheats_death(battle, unit)
    damage = d6(battle.dice) - margin // 3 - _CUSHIONING[sheet.ejection] - sheet.cockpit_armor
    return _survives(battle, unit, _lessened(mech, damage))


@rule
def _landing_of_pilot(battle: Battlefield, mech: Mech) -> int:
    hex, facing = mech.hex, d6(battle.dice) - 1
    for _ in range(_EJECTION_DISTANCE * (mech.sheet.ejection != Ejection.NONE)):
        beyond = neighbour(battle.grid, hex, turned(mech.facing, facing))
        hex = hex if beyond == NO_HEX else beyond
    return hex


@rule
def _launch_subunit(battle: Battlefield, mech: Mech) -> None:
    """The same pilot flies it, with the same wounds and the Mettle points that are left."""
    subunit = battle.mechs[mech.subunit]
    subunit.sheet.pilot, subunit.facing, subunit.initiative = mech.sheet.pilot, mech.facing, mech.initiative
    subunit.has_gone, subunit.altitude = True, mech.altitude
    is_vacant = battle.terrain[mech.hex].occupant == NO_UNIT  # not always so for a mech that never arrived
    occupy(battle, mech.subunit, mech.hex if is_vacant else nearest_room(battle, mech.hex))
    emit(battle, Event.ARRIVED, mech.subunit, subunit.hex)


@rule
def _abandon(battle: Battlefield, unit: int, fate: int) -> None:
    mech = battle.mechs[unit]
    is_docked = mech.subunit != NO_UNIT and battle.mechs[mech.subunit].presence == Presence.DOCKED
    mech.pilot_lives = fate not in (Fate.PILOT_KILLED, Fate.BURNED_UP)
    if is_docked and mech.pilot_lives and fate != Fate.COCKPIT_LOST:
        _launch_subunit(battle, mech)
        return
    if is_docked:
        battle.mechs[mech.subunit].presence = Presence.DEFEATED
    mech.pilot_lives = mech.pilot_lives and _ejects_safely(battle, unit, fate)
    if mech.pilot_lives:
        emit(battle, Event.EJECTED, unit, _landing_of_pilot(battle, mech))
    else:
        emit(battle, Event.PERISHED, unit)


@rule
def defeat(battle: Battlefield, unit: int, fate: Fate, source: int) -> None:
    mech = battle.mechs[unit]
    if mech.presence == Presence.DEFEATED:
        return
    if is_fielded(mech):
        battle.terrain[mech.hex].occupant = NO_UNIT
    mech.presence, mech.fate, mech.posture = Presence.DEFEATED, fate, Posture()
    battle.players_lost += mech.role == Role.PLAYER
    if source != NO_UNIT and battle.mechs[source].side != mech.side:
        battle.mechs[source].totals.kills += 1
    emit(battle, Event.DEFEATED, unit, fate)
    _abandon(battle, unit, fate)
    loosen_stretched_grips(battle)


@rule
def has_mechs_left(battle: Battlefield, side: int) -> bool:
    for mech in battle.mechs:
        if mech.side == side and mech.presence in (Presence.AWAITED, Presence.FIELDED):
            return True
    return False


@rule
def ends_battle(battle: Battlefield) -> bool:
    winner = NO_SIDE
    if has_mechs_left(battle, 0) and has_mechs_left(battle, 1):
        return False
    for side in range(battle.side_count):
        if has_mechs_left(battle, side):
            battle.standings[side], winner = 1, side
    finish(battle, Cause.DEFEAT)
    emit(battle, Event.ENDED, NO_UNIT, Cause.DEFEAT, winner)
    return True
