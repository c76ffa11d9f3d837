"""What each answer that is not a move would gain: harm dealt, and harm that is averted."""

from typing import NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_unit, unit_choice
from mechgym.core.delta_dust.arcs import arc_presented
from mechgym.core.delta_dust.attacks import SACRIFICE_NUMBER, sacrifice_check
from mechgym.core.delta_dust.checks import action_penalty, chance_to_pass, total_of
from mechgym.core.delta_dust.declaration import bonus_for, effort_check, firing_hex
from mechgym.core.delta_dust.execution import is_attacking
from mechgym.core.delta_dust.foresight.harm import best_harm, forecast, ready_weapons, usual_edge, weapons_next_turn
from mechgym.core.delta_dust.foresight.outlook import (
    Outlook,
    declared_harm,
    has_declared_on,
    prospect_at,
    threat_in_this_turn,
    will_have_moved,
)
from mechgym.core.delta_dust.initiative import edge_over
from mechgym.core.delta_dust.motion import brackets_of
from mechgym.core.delta_dust.odds import Setting, is_melee, penalty_now, setting_from
from mechgym.core.delta_dust.potentials import WOUNDS_A_LIFE
from mechgym.core.delta_dust.protection import into_hull, reaching_hull
from mechgym.core.delta_dust.questions import FIRST_COMPONENT, FIRST_FOCUS, FIRST_PACE, FIRST_WEAPON, Option, Question
from mechgym.core.delta_dust.state import Battlefield, Unit, gap_between, is_exposed, is_fielded, known
from mechgym.core.delta_dust.terms import NONE, Arc
from mechgym.core.delta_dust.weapons import is_ready, is_serviceable, needs_charging

_AVERAGE_ROLL = 11
_SLIPS_AWAY = 0.25  # the chance that a foe which acts earlier moves out of reach
_PUSH_SHARE = 0.1  # of the next turn's harm, both ways
_A_LAUNCH, _A_SEARCH, _A_LEVEL_OF_HEIGHT = 0.5, 0.02, 0.01
_SAME_LEVEL_SHARE = 0.15  # of an attack, for each level that is traded


class Worth(NamedTuple):
    dealt: float
    averted: float
    chance: float


@rule
def worth_of_shot(battle: Battlefield, unit: Unit, index: int, number: int, penalty: int, crowd: int) -> Worth:
    """From the nearer of its two hexes, with so many more attacks made on the target first."""
    other, weapon = known(battle, unit.side, number), unit.sheet.components[index]
    now = setting_from(
        battle, unit, other, weapon, firing_hex(battle, unit, unit.orders.destination, other.hex), penalty
    )
    shot = forecast(battle, unit, other, weapon, Setting(now.gap, now.arc, now.edge, penalty, now.crowd + crowd))
    may_slip = will_have_moved(battle, unit, other) and now.gap + brackets_of(battle, other) > weapon.range
    return Worth(shot.harm * (1.0 - _SLIPS_AWAY * may_slip * (1 + is_melee(weapon))), 0.0, shot.chance)


@rule
def best_shot(battle: Battlefield, outlook: Outlook, weapons: int, penalty: int, crowd: int) -> Worth:
    unit, best = battle.units[outlook.number], Worth(0.0, 0.0, 0.0)
    for index in range(unit.sheet.component_count):
        for rival in range(outlook.count if includes(weapons, index) else 0):
            number = outlook.rivals[rival].number
            if known(battle, unit.side, number).is_detected:
                worth = worth_of_shot(battle, unit, index, number, penalty, crowd)
                best = worth if worth.dealt > best.dealt else best
    return best


@rule
def _of_charging(battle: Battlefield, outlook: Outlook, index: int) -> float:
    """A share of the shot that it leads to."""
    unit, best = battle.units[outlook.number], 0.0
    weapon = unit.sheet.components[index]
    for rival in range(outlook.count):
        other = known(battle, unit.side, outlook.rivals[rival].number)
        gap = min(max(gap_between(battle, unit, other) - 2 * brackets_of(battle, unit), 0), weapon.range)
        best = max(
            best,
            best_harm(battle, unit, other, Setting(gap, Arc.FORE, usual_edge(battle, unit, other), 0, 0), 1 << index),
        )
    return best / (1 + weapon.charge_time - weapon.charge)


@rule
def _is_out_of_ammunition(unit: Unit) -> bool:
    return weapons_next_turn(unit) == 0 and unit.sheet.components[0].full_ammo > 0


@rule
def _has_lost_foes(battle: Battlefield, outlook: Outlook) -> bool:
    side = battle.units[outlook.number].side
    return outlook.count > 0 and not is_exposed(known(battle, side, outlook.rivals[outlook.count - 1].number))


@rule
def worth_of_action(battle: Battlefield, outlook: Outlook, option: int, penalty: int) -> Worth:
    unit = battle.units[outlook.number]
    match option:
        case Option.PASS:
            return Worth(0.0, 0.0, 0.0)
        case Option.DODGE | Option.PARRY:
            bonus = bonus_for(total_of(effort_check(unit, option, penalty), _AVERAGE_ROLL))
            after = threat_in_this_turn(
                battle, outlook, bonus * (option == Option.PARRY), bonus * (option == Option.DODGE)
            )
            return Worth(0.0, threat_in_this_turn(battle, outlook, 0, 0) - after, 1.0)
        case Option.PUSH:
            there = prospect_at(battle, outlook, unit.orders.destination)
            return Worth(_PUSH_SHARE * there.later, _PUSH_SHARE * there.exposure, 1.0)
        case Option.SEARCH:
            return Worth(_A_SEARCH * _has_lost_foes(battle, outlook), 0.0, 1.0)
        case Option.LAUNCH:
            return Worth(_A_LAUNCH, 0.0, 1.0)
        case Option.DOCK:
            return Worth(_A_LAUNCH * _is_out_of_ammunition(unit), 0.0, 1.0)
    if needs_charging(unit.sheet.components[option - FIRST_WEAPON]):
        return Worth(_of_charging(battle, outlook, option - FIRST_WEAPON), 0.0, 1.0)
    return best_shot(battle, outlook, 1 << option - FIRST_WEAPON, penalty, 0)


@rule
def _left_after(unit: Unit, option: int) -> int:
    """The weapons that it could still fire after this first action, as far as that one uses them up."""
    weapons = ready_weapons(unit)
    if option < FIRST_WEAPON or not includes(weapons, option - FIRST_WEAPON):
        return weapons
    fired = unit.sheet.components[option - FIRST_WEAPON]
    for index in range(unit.sheet.component_count):
        weapons &= ~((unit.sheet.components[index].power > unit.power - fired.power) << index)
    is_spent = fired.cooldown != NONE or fired.charge_time > 0 or fired.ammo == 1
    return weapons & ~(is_spent << option - FIRST_WEAPON)


@rule
def worth_of_plan(battle: Battlefield, outlook: Outlook, option: int, actions: int) -> Worth:
    """Of a turn that begins with this action, and goes on with its best attack."""
    unit, penalty = battle.units[outlook.number], action_penalty(actions, 0)
    if is_attacking(unit):
        first = worth_of_shot(battle, unit, option - FIRST_WEAPON, unit.orders.target, penalty, 0)
    else:
        first = worth_of_action(battle, outlook, option, penalty)
    dealt = first.dealt
    for cycle in range(1, actions):
        crowd = cycle - (option < FIRST_WEAPON) + (outlook.friends > outlook.count)
        dealt += best_shot(battle, outlook, _left_after(unit, option), action_penalty(actions, cycle), crowd).dealt
    return Worth(dealt, first.averted, first.chance)


@rule
def _of_altitude(battle: Battlefield, outlook: Outlook, option: int) -> Worth:
    """Positioning is not rolled yet, so this goes by the harm of a usual turn."""
    unit = battle.units[outlook.number]
    here, turn = prospect_at(battle, outlook, unit.hex), unit.turn
    match option:
        case Option.CLIMB:
            return Worth(_A_LEVEL_OF_HEIGHT - _SAME_LEVEL_SHARE * here.later, 0.0, 1.0)
        case Option.DIVE_TO_ATTACK if outlook.count > 0:
            above = (
                unit.altitude
                + turn.dive_defense
                + turn.dive_speed
                - known(battle, unit.side, outlook.rivals[0].number).altitude
            )
            return Worth(2 * _SAME_LEVEL_SHARE * here.later * (above > 0), 0.0, 1.0)
        case Option.DIVE_TO_EVADE:
            return Worth(0.0, 2 * _SAME_LEVEL_SHARE * here.exposure, 1.0)
        case Option.DIVE_FOR_SPEED:
            return Worth(_PUSH_SHARE * here.later, _PUSH_SHARE * here.exposure, 1.0)
    return Worth(0.0, 0.0, 0.0)


@rule
def _of_focus(battle: Battlefield, outlook: Outlook, choice: int) -> Worth:
    """The harm from the foes that it would face, less that from the others."""
    unit, total = battle.units[outlook.number], 0.0
    for index in range(outlook.count):
        other = known(battle, unit.side, outlook.rivals[index].number)
        arc = arc_presented(battle, unit, other.hex, unit.hex, unit.orders.destination, edge_over(other, unit))
        setting = Setting(max(gap_between(battle, unit, other) - 1, 0), arc, edge_over(other, unit), 0, 0)
        harm = best_harm(battle, other, unit, setting, ready_weapons(other)) * other.is_detected
        total += harm if choice in (FIRST_FOCUS + arc, unit_choice(other.number)) else -harm
    return Worth(0.0, _SAME_LEVEL_SHARE * total, 1.0)


@rule
def _of_order(battle: Battlefield, unit: Unit, option: int) -> Worth:
    other, weapon = (
        known(battle, unit.side, unit.orders.target),
        unit.sheet.components[unit.orders.option - FIRST_WEAPON],
    )
    hex = unit.orders.destination if option == Option.MOVE_FIRST else unit.hex
    shot = forecast(
        battle, unit, other, weapon, setting_from(battle, unit, other, weapon, hex, penalty_now(battle, unit))
    )
    can_fire = is_fielded(other) and is_ready(unit, weapon)
    return Worth(shot.harm * can_fire, 0.0, shot.chance * can_fire)


@rule
def _of_sacrifice(battle: Battlefield, unit: Unit, index: int) -> Worth:
    """A weapon that is lost so counts against it."""
    attack, thrown = battle.attack, unit.sheet.components[index]
    weapon, chance = (
        battle.units[attack.unit].sheet.components[attack.weapon],
        chance_to_pass(sacrifice_check(unit), SACRIFICE_NUMBER),
    )
    damage = reaching_hull(battle.units[attack.unit], unit, weapon, attack.arc, attack.damage)
    before = into_hull(unit, weapon, attack.arc, damage).damage
    after = into_hull(unit, weapon, attack.arc, max(damage - thrown.space + thrown.harm, 0)).damage
    saved = (before - after) / max(unit.sheet.full_durability, WOUNDS_A_LIFE) + (
        after < unit.sheet.durability <= before
    )
    return Worth(
        -chance * _A_LAUNCH * is_serviceable(thrown) * (2 * (thrown.harm + damage) >= thrown.space),
        chance * saved,
        chance,
    )


@rule
def worth_of(battle: Battlefield, outlook: Outlook, choice: int) -> Worth:
    """Of an answer to the open decision."""
    unit = battle.units[outlook.number]
    penalty = action_penalty(unit.turn.actions, battle.cycle)
    match battle.decision.question:
        case _ if choice == Option.DECLINE:
            return Worth(0.0, 0.0, 0.0)
        case Question.ALTITUDE:
            return _of_altitude(battle, outlook, choice)
        case Question.ACTION:
            return worth_of_action(battle, outlook, choice, penalty)
        case Question.TARGET if unit.orders.option >= FIRST_WEAPON:
            return worth_of_shot(battle, unit, unit.orders.option - FIRST_WEAPON, chosen_unit(choice), penalty, 0)
        case Question.PACE:
            return worth_of_plan(battle, outlook, unit.orders.option, 1 + choice - FIRST_PACE)
        case Question.FOCUS:
            return _of_focus(battle, outlook, choice)
        case Question.ORDER if is_attacking(unit):
            return _of_order(battle, unit, choice)
        case Question.LAUNCH:
            return Worth(_A_LAUNCH, 0.0, 1.0)
        case Question.SACRIFICE:
            return _of_sacrifice(battle, unit, choice - FIRST_COMPONENT)
    return Worth(0.0, 0.0, 0.0)


@rule
def committed_against(battle: Battlefield, side: int, target: Unit) -> float:
    """The harm of the attacks that a side has declared on a foe, and has yet to make."""
    total = 0.0
    for number in range(battle.first_units[side], battle.first_units[side + 1]):
        if has_declared_on(battle.units[number], target):
            total += declared_harm(battle, battle.units[number], target, target.hex, 0)
    return total
