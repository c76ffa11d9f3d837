"""Harm: what an attack is expected to do, as a share of a whole unit."""

from typing import NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.delta_dust.arcs import arc_struck
from mechgym.core.delta_dust.checks import (
    LEAST_ROLL,
    MOST_ROLL,
    chance_of_at_least,
    chance_of_roll,
    chance_to_pass,
    total_of,
)
from mechgym.core.delta_dust.criticals import critical_number
from mechgym.core.delta_dust.detection import has_decoys_for, is_guided, lock_check, seduction_number
from mechgym.core.delta_dust.initiative import positioning_bonus, positioning_check
from mechgym.core.delta_dust.odds import Blow, Setting, blow_for, odds_of, reaches
from mechgym.core.delta_dust.potentials import WOUNDS_A_LIFE, share_left
from mechgym.core.delta_dust.protection import into_body, into_hull, reaching_hull
from mechgym.core.delta_dust.sheet import Component
from mechgym.core.delta_dust.state import Battlefield, Unit, is_person
from mechgym.core.delta_dust.terms import Hit, Location
from mechgym.core.delta_dust.weapons import is_ready, is_serviceable, needs_charging

_FOR_A_KILL = 0.3
_A_CRITICAL = 0.06


class Forecast(NamedTuple):
    chance: float  # to hit, once it has a lock and has passed any decoy
    harm: float


@rule
def _harm_of_blow(battle: Battlefield, attacker: Unit, target: Unit, weapon: Component, arc: int, blow: Blow) -> float:
    damage, left = reaching_hull(attacker, target, weapon, arc, blow.damage), share_left(target)
    if is_person(target):
        share = blow.hits * into_body(battle, target, weapon, Location.TORSO, damage) / WOUNDS_A_LIFE
    else:
        inside = into_hull(target, weapon, arc, damage)
        share = blow.hits * inside.damage / target.sheet.full_durability
        if inside.may_be_critical and share < left:
            criticals = chance_of_at_least(critical_number(target, weapon, inside.is_vital)) + (
                blow.hit == Hit.SMASHING
            )
            return share + _A_CRITICAL * blow.hits * criticals * (1 + (blow.hit > Hit.GLANCING)) / 2
    return share if share < left else left + _FOR_A_KILL


@rule
def _chance_to_get_through(attacker: Unit, target: Unit, weapon: Component, penalty: int) -> float:
    """Past its jamming and its decoys."""
    chance = 1.0
    if is_guided(weapon) and target.sheet.jamming > 0:
        chance = chance_to_pass(lock_check(attacker, penalty), target.sheet.jamming)
    return chance * (1.0 - chance_of_at_least(seduction_number(target))) if has_decoys_for(target, weapon) else chance


@rule
def forecast(battle: Battlefield, attacker: Unit, target: Unit, weapon: Component, setting: Setting) -> Forecast:
    if not reaches(attacker, target, weapon, setting.gap):
        return Forecast(0.0, 0.0)
    odds, chance, harm = odds_of(battle, attacker, target, weapon, setting), 0.0, 0.0
    last, last_harm = Blow(0, 0, 0), 0.0
    for roll in range(MOST_ROLL, LEAST_ROLL - 1, -1):
        blow = blow_for(weapon, odds, total_of(odds.check, roll))
        if blow.hits == 0:
            break
        if blow.hits != last.hits or blow.hit != last.hit or blow.damage != last.damage:
            last, last_harm = blow, _harm_of_blow(battle, attacker, target, weapon, setting.arc, blow)
        chance, harm = chance + chance_of_roll(roll), harm + chance_of_roll(roll) * last_harm
    return Forecast(chance, harm * _chance_to_get_through(attacker, target, weapon, setting.penalty))


@rule
def best_harm(battle: Battlefield, attacker: Unit, target: Unit, setting: Setting, weapons: int) -> float:
    """With any of these weapons. The setting's arc is the one that the target presents."""
    best = 0.0
    for index in range(attacker.sheet.component_count):
        if includes(weapons, index):
            weapon = attacker.sheet.components[index]
            arc = arc_struck(attacker, target, weapon, setting.arc)
            struck = Setting(setting.gap, arc, setting.edge, setting.penalty, setting.crowd)
            best = max(best, forecast(battle, attacker, target, weapon, struck).harm)
    return best


@rule
def ready_weapons(unit: Unit) -> int:
    weapons = 0
    for index in range(unit.sheet.component_count):
        weapons |= is_ready(unit, unit.sheet.components[index]) << index
    return weapons


@rule
def weapons_next_turn(unit: Unit) -> int:
    weapons = 0
    for index in range(unit.sheet.component_count):
        weapon = unit.sheet.components[index]
        weapons |= (is_serviceable(weapon) and weapon.cooling <= 1 and not needs_charging(weapon)) << index
    return weapons


@rule
def usual_edge(battle: Battlefield, unit: Unit, other: Unit) -> int:
    """By their positioning before the dice."""
    return positioning_bonus(positioning_check(battle, unit).fixed - positioning_check(battle, other).fixed)
