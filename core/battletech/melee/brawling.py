"""Resolving physical attacks (pp. 34-40, 108-109)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_ramming
from mechgym.core.battletech.damage.criticals import break_slot
from mechgym.core.battletech.damage.hit_location import Hit, count_attack, describe_blunt_hit, land_hit
from mechgym.core.battletech.damage.piloting import call_for_roll
from mechgym.core.battletech.designs.hardware import MeleeTrait, Munition
from mechgym.core.battletech.events import Event, passes, roll_against, succeeded
from mechgym.core.battletech.melee.blows import UNWIELDY_MODIFIER, land_blow, reckon_blow, strain_legs
from mechgym.core.battletech.melee.collisions import resolve_blow_at_wall, resolve_charge, resolve_leap, resolve_push
from mechgym.core.battletech.melee.rams import rate_ram
from mechgym.core.battletech.quirks.flaws import strain_cooling
from mechgym.core.battletech.record_sheet import Blow, Mech
from mechgym.core.battletech.spots import hex_of, storey_of
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.targets import is_ground
from mechgym.core.battletech.terms import LOWEST_ROLL, Club, Direction, Fate, HitTable, Part, Step, Strike
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX

_BACKLASH_DAMAGE = 5
_BLADE_BREAKS_NUMBER = 10
_WORST_PODS_FIRST = (Munition.HAYWIRE_POD, Munition.IMPROVED_HOMING_POD, Munition.ECM_POD, Munition.NEMESIS_POD)


@rule
def renew_rams(battle: Battlefield) -> None:
    """As the phase begins: weapons fire may have felled either 'Mech, or stunned it."""
    for mech in battle.mechs:
        blow = mech.turn.blows[0]
        if mech.in_play and is_ramming(mech) and battle.mechs[blow.target].in_play:
            other = battle.mechs[blow.target]
            rate_ram(battle.board, mech, other, mech.turn.mode, mech.turn.hexes_moved, blow)
            if blow.strike == Strike.CHARGE and (mech.prone or other.prone or mech.unconscious):
                blow.end = NO_HEX


@rule
def queue_blows(battle: Battlefield) -> None:
    """The loser of the initiative first, and on each side those that displace last."""
    for side in (battle.initiative, 1 - battle.initiative):
        for displaces in (True, False):
            for position in range(battle.selected_count - 1, -1, -1):
                mech = battle.mechs[battle.order[position]]
                strike = mech.turn.blows[0].strike
                if mech.side == side and strike != Strike.NONE and (strike >= Strike.PUSH) == displaces:
                    push(battle, Step.RESOLVE_BLOWS, battle.order[position])


@rule
def _has_stayed(mech: Mech, spot: int) -> bool:
    """One that is destroyed may have been lifted out of its storey."""
    is_there = mech.hex == hex_of(spot) and (mech.aloft or mech.storey == storey_of(spot))
    return is_there and mech.fate != Fate.OFF_BOARD and mech.fate != Fate.CRUSHED


@rule
def _is_still_possible(battle: Battlefield, mech: Mech, blow: Blow) -> bool:
    """Not once either 'Mech has been displaced, though damage that destroys one stops nothing."""
    if blow.strike == Strike.NONE or blow.end == NO_HEX:
        return False
    return _has_stayed(mech, blow.start) and (
        is_ground(blow.target) or _has_stayed(battle.mechs[blow.target], blow.end)
    )


@rule
def resolve_blows(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    for blow in mech.turn.blows:
        mech.turn.heat += blow.heat  # a blade is powered as its attack is declared
        if blow.strike == Strike.DEATH_FROM_ABOVE:
            resolve_leap(battle, unit, blow)
        elif not _is_still_possible(battle, mech, blow):
            continue
        elif is_ground(blow.target):
            resolve_blow_at_wall(battle, unit, blow)
        elif blow.strike == Strike.CHARGE:
            resolve_charge(battle, unit, blow)
        elif blow.strike == Strike.PUSH:
            resolve_push(battle, unit, blow)
        elif blow.strike == Strike.BRUSH:
            _resolve_brush(battle, unit, blow)
        else:
            _resolve_swing(battle, unit, blow)


@rule
def _resolve_swing(battle: Battlefield, unit: int, blow: Blow) -> None:
    mech = battle.mechs[unit]
    reckon_blow(battle, unit, blow)
    roll = roll_against(battle, Event.STRUCK, unit, blow.needed, blow.target, blow.strike)
    count_attack(battle, unit, blow.target, succeeded(blow.needed, roll))
    strain_cooling(battle, unit)
    if succeeded(blow.needed, roll):
        land_blow(battle, unit, blow, blow.damage)
        _follow_through(battle, unit, blow)
    elif blow.strike == Strike.KICK:
        call_for_roll(mech, 0)
    elif includes(blow.traits, MeleeTrait.UNWIELDY):
        call_for_roll(mech, UNWIELDY_MODIFIER)
    elif includes(blow.traits, MeleeTrait.BACKLASH) and roll == LOWEST_ROLL:
        _strike_itself(battle, unit, _BACKLASH_DAMAGE, HitTable.FULL)
        call_for_roll(mech, 0)


@rule
def _follow_through(battle: Battlefield, unit: int, blow: Blow) -> None:
    mech = battle.mechs[unit]
    if blow.strike == Strike.KICK:
        call_for_roll(battle.mechs[blow.target], 0)
        strain_legs(battle, blow.target)
    elif blow.strike == Strike.CLUB and mech.club == Club.TREE:
        mech.club = Club.NONE
    elif blow.extends_blade and passes(battle, Event.BLADE_ROLL, unit, _BLADE_BREAKS_NUMBER):
        slots = mech.sections[blow.limb].slots
        for index in range(len(slots)):
            if slots[index].part == Part.MELEE and not slots[index].hit:
                break_slot(mech, blow.limb, index)
                return


@rule
def _strike_itself(battle: Battlefield, unit: int, damage: int, table: int) -> None:
    hit = Hit()
    describe_blunt_hit(hit, Direction.FRONT, table)
    land_hit(battle, unit, damage, hit)


@rule
def _resolve_brush(battle: Battlefield, unit: int, blow: Blow) -> None:
    if not passes(battle, Event.STRUCK, unit, blow.needed, unit, blow.strike):
        _strike_itself(battle, unit, blow.damage, HitTable.PUNCH)
        return
    for munition in _WORST_PODS_FIRST:
        for section in battle.mechs[unit].sections:
            if section.pods[munition - Munition.HOMING_POD] > 0 and not section.destroyed:
                section.pods[munition - Munition.HOMING_POD] -= 1
                emit(battle, Event.POD_REMOVED, unit, munition)
                return
