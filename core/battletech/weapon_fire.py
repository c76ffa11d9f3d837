"""Declaring a shot, and resolving all that were declared (pp. 24-33)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.hit_location import cluster_hits, count_attack, land_attack
from mechgym.core.battletech.sight import Sightline, direction_of, fix_veer
from mechgym.core.battletech.state import Battlefield, Mech
from mechgym.core.battletech.terms import HitTable, Posture, Step
from mechgym.core.compiler import rule
from mechgym.core.dice import two_d6
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT


@rule
def take_posture(battle: Battlefield, unit: int, posture: int) -> None:
    battle.mechs[unit].turn.posture = posture
    if posture != Posture.STRAIGHT:
        emit(battle, Event.TOOK_POSTURE, unit, posture)


@rule
def declare_shot(battle: Battlefield, unit: int, index: int, target: int, sight: Sightline, needed: int) -> None:
    """All that decides the shot is noted now, so no damage in this phase can change it."""
    mech = battle.mechs[unit]
    weapon = mech.weapons[index]
    weapon.target, weapon.needed, weapon.cover, weapon.as_heat = target, needed, sight.cover, False
    weapon.direction = direction_of(sight, battle.mechs[target].facing)
    mech.turn.heat += weapon.heat
    mech.turn.fired_from |= 1 << weapon.location
    fix_veer(battle, unit, target, sight.veer)


@rule
def withdraw_shot(mech: Mech, index: int) -> None:
    """A shot that turns out to be a certain miss need not be made (p. 25): no heat, no ammunition."""
    weapon = mech.weapons[index]
    weapon.target = NO_UNIT
    mech.turn.heat -= weapon.heat
    if weapon.uses_ammunition:
        mech.bins[weapon.bin].shots += 1
    mech.turn.fired_from = 0
    for other in range(mech.weapon_count):
        if mech.weapons[other].target != NO_UNIT:
            mech.turn.fired_from |= 1 << mech.weapons[other].location


@rule
def is_firing_at(mech: Mech, target: int) -> bool:
    for index in range(mech.weapon_count):
        if mech.weapons[index].target == target:
            return True
    return False


@rule
def resolve_fire(battle: Battlefield, unit: int) -> None:
    """One shot a step, target by target (p. 31). In the sheet's order, weapons that open holes come first."""
    mech, first, lowest = battle.mechs[unit], 0, NO_UNIT
    for index in range(mech.weapon_count):
        target = mech.weapons[index].target
        if target != NO_UNIT and (lowest == NO_UNIT or target < lowest):
            first, lowest = index, target
    if lowest != NO_UNIT:
        _resolve_shot(battle, unit, first)
        push(battle, Step.RESOLVE_FIRE, unit)


@rule
def _resolve_shot(battle: Battlefield, unit: int, index: int) -> None:
    weapon = battle.mechs[unit].weapons[index]
    target = weapon.target
    weapon.target = NO_UNIT
    is_hit = passes(battle, Event.FIRED, unit, weapon.needed, target, index)
    count_attack(battle, unit, target, is_hit)
    if not is_hit:
        return
    if weapon.as_heat:
        battle.mechs[target].turn.outside_heat += weapon.damage
        emit(battle, Event.HEATED, target, weapon.damage)
        return
    projectiles = 1
    if weapon.cluster > 0:
        projectiles = cluster_hits(weapon.cluster, two_d6(battle.dice))
        emit(battle, Event.CLUSTER_ROLL, unit, projectiles, weapon.cluster)
    damage = projectiles * weapon.damage
    land_attack(battle, unit, target, damage, weapon.grouping, weapon.direction, HitTable.FULL, weapon.cover)
