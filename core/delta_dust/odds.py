"""An attack before it is rolled, and what each result of its roll would bring."""

from typing import NamedTuple

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.arcs import arc_presented, arc_struck
from mechgym.core.delta_dust.checks import Check, action_penalty, effective, skill_check
from mechgym.core.delta_dust.initiative import edge_over
from mechgym.core.delta_dust.motion import A_LEVEL, diving_bonus, is_airborne
from mechgym.core.delta_dust.sheet import Component
from mechgym.core.delta_dust.state import Battlefield, Unit, is_person
from mechgym.core.delta_dust.terms import DEFENSES, NONE, Arc, Attribute, Defense, Difficulty, Kind, Repair, Skill
from mechgym.core.delta_dust.weapons import repair_of
from mechgym.core.hexes import distance

AIMED_SHOT = 4  # the penalty for aiming at a component
_REAR_BONUS = 2
_CROWDING = (2, 2, 1, 0)  # for each earlier attack, by the weapon's type
_ATTACK_ATTRIBUTES = (Attribute.PERCEPTION, Attribute.PERCEPTION, Attribute.INTELLECT, Attribute.WITS)
_ATTACK_SKILLS = (Skill.GUNNERY, Skill.GUNNERY, Skill.ELECTRONICS, Skill.FIGHTING)
_DEFENSE_ATTRIBUTES = (Attribute.PHYSIQUE, Attribute.WITS, Attribute.INTELLECT, Attribute.PERCEPTION)
_DEFENSE_SKILLS = (Skill.PILOTING, Skill.PILOTING, Skill.ELECTRONICS, Skill.FIGHTING)


class Setting(NamedTuple):
    """The circumstances of an attack."""

    gap: int
    arc: int
    edge: int  # the attacker's, by positioning
    penalty: int  # for extra actions, and for aiming
    crowd: int  # earlier attacks on the target


class Odds(NamedTuple):
    check: Check
    defense: int
    shift: int  # added to its margin, for thresholds only
    lost_damage: int


class Blow(NamedTuple):
    hits: int
    hit: int  # how well they strike
    damage: int  # of each


@rule
def is_melee(weapon: Component) -> bool:
    return weapon.kind == Defense.MELEE


@rule
def reaches(attacker: Unit, target: Unit, weapon: Component, gap: int) -> bool:
    is_level = attacker.altitude == target.altitude
    return (
        gap <= weapon.range
        and (is_level or not is_melee(weapon))
        and not (weapon.strikes_from_below and is_airborne(target))
    )


@rule
def parry_of(unit: Unit) -> int:
    """The best that is ready. A carried weapon is put away to attack with another."""
    best = 0
    for index in range(unit.sheet.component_count):
        component = unit.sheet.components[index]
        is_holstered = component.is_external and component.tiers > 0 and unit.turn.carried not in (0, index + 1)
        if repair_of(component) == Repair.WORKING and not is_holstered:
            best = max(best, component.parry)
    return best


@rule
def defense_of(battle: Battlefield, unit: Unit, defense: int) -> int:
    pilot, is_close = unit.sheet.pilot, defense == Defense.MELEE
    bonus = unit.turn.parry + parry_of(unit) if is_close else unit.turn.dodge
    if is_person(unit):
        bonus += battle.terrain[unit.hex].concealment * (not is_close)
        return (
            effective(pilot, Attribute.WITS)
            + effective(pilot, Attribute.CLARITY if is_close else Attribute.PHYSIQUE)
            + bonus
        )
    return (
        effective(pilot, _DEFENSE_ATTRIBUTES[defense])
        + pilot.skills[_DEFENSE_SKILLS[defense]]
        + unit.sheet.defenses[defense]
        + bonus
    )


@rule
def target_number(battle: Battlefield, target: Unit, weapon: Component) -> int:
    total = A_LEVEL * target.turn.dive_defense
    for defense in range(DEFENSES):
        if weapon.halves[defense] > 0:
            total += defense_of(battle, target, defense) * weapon.halves[defense] // 2
    return total


@rule
def attack_check(attacker: Unit, weapon: Component, bonus: int) -> Check:
    skill = _ATTACK_SKILLS[weapon.kind]
    if is_person(attacker) and weapon.kind != Defense.ELECTRONIC:
        skill = Skill.BRAWLING if is_melee(weapon) else Skill.FIREARMS
    return skill_check(attacker.sheet.pilot, Difficulty.LIMITED, _ATTACK_ATTRIBUTES[weapon.kind], skill, bonus)


@rule
def odds_of(battle: Battlefield, attacker: Unit, target: Unit, weapon: Component, setting: Setting) -> Odds:
    sheet, is_ranged = attacker.sheet, not is_melee(weapon)
    brackets = setting.gap * (2 if is_airborne(target) and weapon.kind <= Defense.ENERGY else 1)
    range_penalty = max(brackets * weapon.attack_penalty - sheet.sniper * is_ranged, 0)
    corrected = (min(sheet.tracking, max(-setting.edge, 0)) + min(sheet.long_range, range_penalty)) * is_ranged
    crowding = _CROWDING[weapon.kind] * setting.crowd * (target.sheet.kind != Kind.WARSHIP)
    bonus = weapon.attack + sheet.targeting * is_ranged + setting.edge + diving_bonus(attacker, target)
    bonus += corrected - range_penalty - crowding - setting.penalty
    shift = _REAR_BONUS * (setting.arc == Arc.REAR) - corrected
    return Odds(
        attack_check(attacker, weapon, bonus),
        target_number(battle, target, weapon),
        shift,
        brackets * weapon.damage_penalty,
    )


@rule
def blow_for(weapon: Component, odds: Odds, total: int) -> Blow:
    if total < odds.defense:
        return Blow(0, 0, 0)
    margin, hit = max(total - odds.defense + odds.shift, 0), 0
    for tier in range(1, weapon.tiers):
        hit += margin >= weapon.thresholds[tier]
    damage = weapon.damage[hit]
    if weapon.concentrate_step > 0:
        damage = min(damage + margin // weapon.concentrate_step * weapon.concentrate_gain, weapon.most_damage)
    hits = min(1 + margin // weapon.assault_step, weapon.most_hits) if weapon.assault_step > 0 else 1
    return Blow(hits, hit, max(damage - odds.lost_damage, 0))


@rule
def setting_from(
    battle: Battlefield, attacker: Unit, target: Unit, weapon: Component, hex: int, penalty: int
) -> Setting:
    """Of an attack from this hex, with all else as it stands."""
    edge = edge_over(attacker, target)
    arc = arc_struck(attacker, target, weapon, arc_presented(battle, target, hex, target.came_from, target.hex, edge))
    return Setting(distance(battle.grid, hex, target.hex), arc, edge, penalty, target.turn.attacks_drawn)


@rule
def penalty_now(battle: Battlefield, unit: Unit) -> int:
    return action_penalty(unit.turn.actions, battle.cycle) + AIMED_SHOT * (unit.orders.part != NONE)
