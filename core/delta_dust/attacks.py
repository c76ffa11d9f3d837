"""An attack from its lock to its last hit, and the sacrificial parry that may meet it."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.delta_dust.casualties import defeat
from mechgym.core.delta_dust.checks import Check, action_penalty, attribute_check, roll_check
from mechgym.core.delta_dust.contacts import expose
from mechgym.core.delta_dust.criticals import damage_component, is_in_one_piece, roll_criticals
from mechgym.core.delta_dust.detection import gets_lock, is_seduced
from mechgym.core.delta_dust.events import Event, Term
from mechgym.core.delta_dust.odds import (
    Odds,
    Setting,
    attack_check,
    blow_for,
    is_melee,
    odds_of,
    penalty_now,
    reaches,
    setting_from,
)
from mechgym.core.delta_dust.protection import into_hull, reaching_hull
from mechgym.core.delta_dust.questions import FIRST_COMPONENT, Option, Question
from mechgym.core.delta_dust.sheet import Component
from mechgym.core.delta_dust.state import Battlefield, Unit, gap_between, is_fielded, is_person, is_target_for
from mechgym.core.delta_dust.terms import NONE, Attribute, Difficulty, Fate, Purpose, Step
from mechgym.core.delta_dust.weapons import discharge, is_ready
from mechgym.core.delta_dust.wounds import hit_person
from mechgym.core.events import emit, reckon

SACRIFICE_NUMBER = 15


@rule
def can_fire_on(battle: Battlefield, unit: Unit, target: Unit, weapon: Component) -> bool:
    return (
        is_ready(unit, weapon)
        and is_target_for(target, unit.side)
        and reaches(unit, target, weapon, gap_between(battle, unit, target))
    )


@rule
def _fire_at_decoy(battle: Battlefield, unit: Unit, target: Unit, odds: Odds) -> None:
    """It is as hard to hit as what it mimics."""
    is_destroyed = roll_check(battle.dice, odds.check) >= odds.defense
    target.sheet.decoys -= is_destroyed
    emit(battle, Event.SEDUCED, unit.number, target.number, is_destroyed)


@rule
def _reckon_attack(battle: Battlefield, unit: Unit, weapon: Component, edge: int, fixed: int, total: int) -> None:
    own = attack_check(unit, weapon, 0)
    reckon(battle, Term.DICE if own.is_trained else Term.HALF_DICE, total - fixed)
    told = reckon(battle, Term.PILOT, own.fixed) + reckon(battle, Term.WEAPON, weapon.attack)
    told += reckon(battle, Term.POSITIONING, edge)
    reckon(battle, Term.OTHER, fixed - told)


@rule
def _fire(battle: Battlefield, unit: Unit, target: Unit, index: int, setting: Setting, odds: Odds) -> None:
    total = roll_check(battle.dice, odds.check)
    blow, attack, shot = blow_for(unit.sheet.components[index], odds, total), battle.attack, unit.last_shot
    attack.unit, attack.target, attack.weapon, attack.part = unit.number, target.number, index, unit.orders.part
    attack.arc, attack.hit, attack.damage, attack.is_parried = setting.arc, blow.hit, blow.damage, False
    shot.round, shot.start, shot.end, shot.hits, shot.damage = battle.round, unit.hex, target.hex, blow.hits, 0
    unit.totals.hits += blow.hits
    _reckon_attack(battle, unit, unit.sheet.components[index], setting.edge, odds.check.fixed, total)
    emit(battle, Event.ATTACKED, unit.number, target.number, index, total, odds.defense, blow.hits)
    if blow.hits > 0:
        push(battle, Step.HIT, target.number, blow.hits)
        _offer_sacrifice(battle, target, setting.gap)


@rule
def make_attack(battle: Battlefield, unit: Unit, index: int) -> None:
    """Even a shot that is not taken for want of a lock gives the attacker away."""
    target, weapon, penalty = battle.units[unit.orders.target], unit.sheet.components[index], penalty_now(battle, unit)
    unit.signature.radiates = True
    expose(battle, unit)
    if not gets_lock(battle, unit, target, weapon, action_penalty(unit.turn.actions, battle.cycle)):
        emit(battle, Event.FAILED_TO_LOCK, unit.number, target.number)
        return
    setting = setting_from(battle, unit, target, weapon, unit.hex, penalty)
    odds = odds_of(battle, unit, target, weapon, setting)
    discharge(unit, weapon)
    unit.totals.attacks += 1
    target.turn.attacks_drawn += not is_melee(weapon)
    if is_seduced(battle, target, weapon):
        _fire_at_decoy(battle, unit, target, odds)
    else:
        _fire(battle, unit, target, index, setting, odds)


@rule
def _offer_sacrifice(battle: Battlefield, unit: Unit, gap: int) -> None:
    """Once a turn, against a hit from Point Blank."""
    if gap > 0 or unit.turn.has_sacrificed or battle.attack.part != NONE:
        return
    ask(battle, Question.SACRIFICE, unit.side, unit.number)
    offer(battle, Option.DECLINE)
    for index in range(unit.sheet.component_count):
        if is_in_one_piece(unit.sheet.components[index], True):
            offer(battle, FIRST_COMPONENT + index)


@rule
def sacrifice_check(unit: Unit) -> Check:
    return attribute_check(unit.sheet.pilot, Difficulty.STRONG, Attribute.WITS, 0)


@rule
def sacrifice(battle: Battlefield, unit: Unit, index: int) -> None:
    total = roll_check(battle.dice, sacrifice_check(unit))
    unit.turn.has_sacrificed, battle.attack.is_parried = True, total >= SACRIFICE_NUMBER
    emit(battle, Event.CHECKED, unit.number, Purpose.SACRIFICE, total, battle.attack.is_parried)
    if battle.attack.is_parried:
        battle.attack.part = index


@rule
def _past_component(battle: Battlefield, target: Unit, damage: int) -> int:
    """What a component that is thrown in the way does not take. One that is aimed at takes it all."""
    attack = battle.attack
    component = target.sheet.components[attack.part]
    excess = max(damage - max(component.space - component.harm, 0), 0) * attack.is_parried
    damage_component(battle, target, attack.part, damage - excess)
    if attack.is_parried:
        attack.part, attack.is_parried = NONE, False
    return excess


@rule
def _record(attacker: Unit, weapon: int, target: Unit, damage: int) -> None:
    attacker.dealt_by[weapon] += damage
    attacker.totals.damage_dealt += damage
    attacker.last_shot.damage += damage
    target.totals.damage_taken += damage


@rule
def _hit_machine(battle: Battlefield, attacker: Unit, target: Unit, weapon: Component, damage: int) -> None:
    attack, sheet = battle.attack, target.sheet
    inside = into_hull(target, weapon, attack.arc, damage)
    emit(battle, Event.HIT, target.number, attack.arc, attack.hit, attack.damage, inside.damage)
    _record(attacker, attack.weapon, target, min(inside.damage, sheet.durability))
    sheet.durability = max(sheet.durability - inside.damage, 0)
    if sheet.durability == 0:
        defeat(battle, target, Fate.DESTROYED, attacker)
    elif inside.may_be_critical:
        roll_criticals(battle, attacker, target, weapon, damage, inside)


@rule
def land_hit(battle: Battlefield, target: Unit, hits: int) -> None:
    attack, attacker = battle.attack, battle.units[battle.attack.unit]
    weapon = attacker.sheet.components[attack.weapon]
    if hits == 0 or not is_fielded(target):
        return
    push(battle, Step.HIT, target.number, hits - 1)
    damage = reaching_hull(attacker, target, weapon, attack.arc, attack.damage)
    if attack.part != NONE:
        damage = _past_component(battle, target, damage)
        if damage == 0:
            return
    if is_person(target):
        _record(attacker, attack.weapon, target, hit_person(battle, attacker, target, weapon, damage))
    else:
        _hit_machine(battle, attacker, target, weapon, damage)
