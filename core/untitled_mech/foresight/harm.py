"""Harm: what an attack is expected to do, as a share of a whole mech."""

import math
from typing import Annotated

from mechgym.core.bits import includes
from mechgym.core.compiler import I32, Array, Record, rule
from mechgym.core.untitled_mech.armor import breakage_threshold, is_behind_shield, lasting_resistance, resistance_of
from mechgym.core.untitled_mech.attacks import is_caught
from mechgym.core.untitled_mech.barriers import capacity_at, reactive_resistance, value_against
from mechgym.core.untitled_mech.defense import best_needed
from mechgym.core.untitled_mech.locations import chance_of_location, damage_of_hit, is_vital
from mechgym.core.untitled_mech.modifiers import full_bonus
from mechgym.core.untitled_mech.pools import chance_to_reach
from mechgym.core.untitled_mech.sheet import Location
from mechgym.core.untitled_mech.state import Attack, Battlefield, Mech
from mechgym.core.untitled_mech.terms import CLOUDS, GRAPPLE, MAX_LOCATIONS, RAM, Family, Limb, Tag
from mechgym.core.untitled_mech.weapons import HALF_ATTACK_RATE, is_intact, places_of, rate_of, shots_in

_VITAL, _ARMED, _LEG, _OTHER = 1.0, 0.6, 0.06, 0.02  # what losing it costs; `_ARMED` is for all of its weapons
_CRITICALS = 0.1  # of all hits: the doubles
_CRITICAL_COST = 0.2  # of one that penetrates, as a share of what its location is worth
_HOLD, _SMEAR = 0.03, 0.01
_NEGLIGIBLE = 0.004


class Stakes(Record):
    """What a mech's weapons could do, in all and by the locations that they need."""

    punch: I32
    punches: Annotated[Array[I32], MAX_LOCATIONS]


@rule
def _punch_of(mech: Mech, index: int) -> int:
    weapon = mech.sheet.weapons[index]
    hits = 1 + min(rate_of(weapon), HALF_ATTACK_RATE)
    return (weapon.damage + weapon.bonus) * hits // 2 * (shots_in(weapon) > 0 and is_intact(mech, index))


@rule
def weigh_stakes(stakes: Stakes, mech: Mech) -> None:
    stakes.punch = mech.sheet.weapons[RAM].damage
    for index in range(mech.sheet.weapon_count):
        punch, places = _punch_of(mech, index), places_of(mech, index)
        stakes.punch += punch
        for place in range(MAX_LOCATIONS):
            stakes.punches[place] += punch * includes(places, place)


@rule
def _importance(stakes: Stakes, mech: Mech, place: int) -> float:
    if is_vital(mech, place):
        return _VITAL
    bearing = _LEG if mech.sheet.locations[place].limb in (Limb.LEG, Limb.WING) else _OTHER
    return bearing + _ARMED * stakes.punches[place] / max(stakes.punch, 1)


@rule
def importance_of(mech: Mech, place: int) -> float:
    stakes = Stakes()
    weigh_stakes(stakes, mech)
    return _importance(stakes, mech, place)


@rule
def _hits_to_destroy(location: Location, damage: int, resistance: int) -> float:
    """Each hit wears the armour a little, so that the next one lets more through."""
    sp, through = max(location.sp, 1), max(damage - resistance, 0)
    hits_a_point = 1 / damage if location.armor.threshold == 0 else float(breakage_threshold(location.armor))
    wasted = max(resistance - damage, 0) * hits_a_point
    felt = (math.sqrt(through * through + 2 * sp / hits_a_point) - through) * hits_a_point
    return max(wasted + max(felt, sp / damage), 1.0)


@rule
def _damage_past_barrier(battle: Battlefield, attack: Attack, unit: int) -> int:
    return damage_of_hit(attack) - reactive_resistance(battle, attack, unit)


@rule
def _share_lost(
    battle: Battlefield, attack: Attack, unit: int, place: int, damage: int, critical_chance: float
) -> float:
    """Of a location, to one hit."""
    mech = battle.mechs[unit]
    location = mech.sheet.locations[place]
    damage -= lasting_resistance(battle, attack, unit, place)
    if damage <= 0:
        return 0.0
    resistance = resistance_of(location.armor, attack.tags)
    if is_behind_shield(battle, attack, mech, place):
        resistance += resistance_of(mech.sheet.shield.armor, attack.tags)
    criticals = critical_chance * _CRITICAL_COST * (damage > resistance)
    return min(1 / _hits_to_destroy(location, damage, resistance) + criticals, 1.0)


@rule
def harm_at(battle: Battlefield, attack: Attack, unit: int, place: int, critical_chance: float) -> float:
    """Of one hit, leaving any barrier's capacity aside."""
    share = _share_lost(battle, attack, unit, place, _damage_past_barrier(battle, attack, unit), critical_chance)
    return importance_of(battle.mechs[unit], place) * share


@rule
def harm_of_hit(battle: Battlefield, attack: Attack, unit: int) -> float:
    stakes = Stakes()
    weigh_stakes(stakes, battle.mechs[unit])
    return harm_to_stakes(battle, attack, unit, stakes)


@rule
def harm_to_stakes(battle: Battlefield, attack: Attack, unit: int, stakes: Stakes) -> float:
    """Of one hit, on a mech whose stakes are already weighed."""
    mech, total, rolls = battle.mechs[unit], 0.0, 0
    if attack.weapon == GRAPPLE or includes(attack.tags, Tag.TANGLER):
        return _HOLD / (1 + mech.control)
    if attack.tags & (CLOUDS | 1 << Tag.PAINTBALL | 1 << Tag.MINE):
        return _SMEAR / (1 + mech.paint.largest) * includes(attack.tags, Tag.PAINTBALL)
    is_everywhere, damage = includes(attack.tags, Tag.MEGA_BEAM), _damage_past_barrier(battle, attack, unit)
    for place in range(mech.sheet.location_count):
        if includes(mech.fitness.present, place):
            chance = 1 if is_everywhere else chance_of_location(mech, place)
            harm = _importance(stakes, mech, place) * _share_lost(battle, attack, unit, place, damage, _CRITICALS)
            total, rolls = total + chance * harm, rolls + chance
    harm = total if is_everywhere else total * attack.scattershot / max(rolls, 1)
    capacity = capacity_at(mech.sheet.barrier, value_against(battle, attack, unit))
    return harm / (1 + harm * capacity / max(attack.damage, 1))


@rule
def expected_hits(pool: int, needed: int, count: int, handling: int, family: int) -> float:
    """`needed` is what the dice alone must show."""
    hits = chance = chance_to_reach(pool, needed)
    for more in range(1, count):
        if chance < _NEGLIGIBLE:
            break
        margin = (10 * handling * (more + 1) + count - 1) // count if family == Family.ORDNANCE else more * handling
        chance = chance_to_reach(pool, needed + margin)
        hits += chance
    return hits


@rule
def dice_needed(battle: Battlefield, attack: Attack) -> int:
    return best_needed(battle, attack) - full_bonus(attack) + battle.mechs[attack.unit].choking


@rule
def chance_to_hit(battle: Battlefield, attack: Attack) -> float:
    return 0.0 if includes(attack.tags, Tag.MINE) else chance_to_reach(attack.pool, dice_needed(battle, attack))


@rule
def harm_to_those_caught(battle: Battlefield, attack: Attack) -> float:
    """Of one hit on each. That to friends counts against it."""
    total = 0.0
    for unit in range(battle.unit_count):
        if is_caught(battle, attack, unit):
            total += harm_of_hit(battle, attack, unit) * (
                -1 if battle.mechs[unit].side == battle.mechs[attack.unit].side else 1
            )
    return total


@rule
def harm_of_attack(battle: Battlefield, attack: Attack, shift: int) -> float:
    """With so much more on its roll."""
    weapon = battle.mechs[attack.unit].sheet.weapons[attack.weapon]
    hits = expected_hits(attack.pool, dice_needed(battle, attack) - shift, attack.count, weapon.handling, attack.family)
    if weapon.smart > 0:
        hits *= 1.0 + 0.5 * (1.0 - chance_to_hit(battle, attack))
    return hits * harm_to_those_caught(battle, attack)
