"""What each answer that is not a move would gain: harm dealt, and harm that is averted."""

from typing import NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_unit, unit_choice
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.defense import best_needed, defense_score
from mechgym.core.untitled_mech.electronics import jam_of
from mechgym.core.untitled_mech.foresight.harm import (
    chance_to_hit,
    dice_needed,
    harm_at,
    harm_of_attack,
    harm_of_hit,
    harm_to_those_caught,
    importance_of,
)
from mechgym.core.untitled_mech.foresight.outlook import Outlook, Prospect, harm_on_overwatch, prospect_here
from mechgym.core.untitled_mech.holds import hindrance, physical_penalty
from mechgym.core.untitled_mech.maneuvers import skills_for
from mechgym.core.untitled_mech.menu import is_subject, is_weapon, needs_subject
from mechgym.core.untitled_mech.modifiers import limited_rate, plan_attack, size_up
from mechgym.core.untitled_mech.munitions import munition_at, weapon_behind, worst_threat
from mechgym.core.untitled_mech.pools import EXTRA_DIE, chance_to_reach, hits_for
from mechgym.core.untitled_mech.questions import FIRST_LOCATION, FIRST_WEAPON, Option, Question
from mechgym.core.untitled_mech.repairs import first_leak, worst_fire
from mechgym.core.untitled_mech.sight import pinpoint_difficulty, sight_of, visibility_penalty
from mechgym.core.untitled_mech.state import Attack, Battlefield, Mech, is_foe, pool_of
from mechgym.core.untitled_mech.targeting import can_attack, suits
from mechgym.core.untitled_mech.terms import (
    ATTACKS,
    GRAPPLE,
    NONE,
    RAM,
    STROKES,
    Family,
    Jamming,
    Purpose,
    Skill,
    Stroke,
)
from mechgym.core.untitled_mech.trials import margin_of, poor_dice
from mechgym.core.untitled_mech.weapons import can_be_readied, is_ready, rate_of, shots_in

_CALLED_SHOT = 1.5  # what choosing between two locations adds
_OVERWATCH = 0.6  # the chance that it comes to a shot
_A_POINT_OF_DAMAGE = 0.04
_EVEN_CHANCE = 0.5
_SURE = 100  # added to a roll


class Worth(NamedTuple):
    dealt: float
    averted: float
    chance: float


@rule
def worth_of_shot(battle: Battlefield, unit: int, index: int, stroke: int, choice: int) -> Worth:
    attack = Attack()
    plan_attack(battle, attack, unit, index, STROKES[stroke], choice)
    harm = harm_of_attack(battle, attack, 0) * (_CALLED_SHOT if stroke == Stroke.CALLED else 1.0)
    return Worth(harm, 0.0, chance_to_hit(battle, attack))


@rule
def _better(one: Worth, other: Worth) -> Worth:
    return other if other.dealt + other.averted > one.dealt + one.averted else one


@rule
def _best_shot(battle: Battlefield, unit: int, weapons: int, stroke: int, only: int) -> Worth:
    """With any of these weapons, at one target, or with NO_UNIT, at any."""
    best = Worth(-1.0, 0.0, 0.0)
    for index in range(ATTACKS):
        if includes(weapons, index) and suits(battle.mechs[unit], index, stroke) and is_ready(battle, unit, index):
            for target in range(battle.unit_count):
                if only in (NO_UNIT, target) and can_attack(battle, unit, index, stroke, target):
                    best = _better(best, worth_of_shot(battle, unit, index, stroke, unit_choice(target)))
    return best if best.dealt > -1.0 else Worth(0.0, 0.0, 0.0)


@rule
def _full_attack(battle: Battlefield, unit: int) -> Worth:
    mech, best = battle.mechs[unit], Worth(0.0, 0.0, 0.0)
    for target in range(battle.unit_count):
        total, chance, counted = 0.0, 0.0, 0
        for index in range(RAM if is_foe(battle.mechs[target], mech.side) else 0):
            if mech.sheet.weapons[index].damage > 0 and not includes(counted, index):
                shot = _best_shot(battle, unit, 1 << index, Stroke.FULL, target)
                total, chance = total + max(shot.dealt, 0.0), max(chance, shot.chance)
                counted |= mech.sheet.weapons[index].link * (shot.dealt > 0.0)
        best = _better(best, Worth(total, 0.0, chance))
    return best


@rule
def _charge(battle: Battlefield, unit: int, target: int) -> Worth:
    mech, attack, best = battle.mechs[unit], Attack(), Worth(0.0, 0.0, 0.0)
    for index in range(GRAPPLE):
        if suits(mech, index, Stroke.CHARGE) and is_ready(battle, unit, index):
            size_up(battle, attack, unit, index, Stroke.CHARGE, target, False)
            attack.count = limited_rate(rate_of(mech.sheet.weapons[index]), Family.MELEE, Stroke.CHARGE)
            best = _better(best, Worth(harm_of_attack(battle, attack, 0), 0.0, chance_to_hit(battle, attack)))
    return best


@rule
def _chance_in_contest(battle: Battlefield, unit: int, option: int, target: int) -> float:
    """Against an average roll."""
    own, theirs = skills_for(option)
    pool, other_pool = pool_of(battle.mechs[unit], own), pool_of(battle.mechs[target], theirs)
    needed = (
        7 * other_pool // 2 - physical_penalty(battle, target, other_pool, 0) + physical_penalty(battle, unit, pool, 0)
    )
    return chance_to_reach(pool, needed)


@rule
def _shifted(battle: Battlefield, outlook: Outlook, here: Prospect, own: int, theirs: int, chance: float) -> Worth:
    """Of adding to its next attack, and of taking from all of its foes'."""
    after = prospect_here(battle, outlook, own, -theirs)
    return Worth(chance * (after.half - here.half), chance * (here.taken - after.taken), chance)


@rule
def _on_subject(battle: Battlefield, outlook: Outlook, here: Prospect, option: int, target: int) -> Worth:
    unit, mech, other = outlook.unit, battle.mechs[outlook.unit], battle.mechs[target]
    pool, ratings = pool_of(mech, Skill.GUNNERY), mech.sheet.electronics.ratings
    match option:
        case Option.CHARGE:
            return _charge(battle, unit, target)
        case Option.KNOCK_DOWN:
            chance = _chance_in_contest(battle, unit, option, target)
            return Worth(
                _shifted(battle, outlook, here, pool, 0, chance).dealt,
                chance * here.taken / (2 * outlook.count),
                chance,
            )
        case Option.FEINT:
            return _shifted(battle, outlook, here, pool, 0, _chance_in_contest(battle, unit, option, target))
        case Option.REPOSITION:
            return _shifted(battle, outlook, here, 1, 1, _chance_in_contest(battle, unit, option, target))
        case Option.PINPOINT:
            sight = sight_of(battle, mech, other)
            chance = chance_to_reach(pool_of(mech, Skill.SPOTTING), pinpoint_difficulty(mech, sight))
            return _shifted(battle, outlook, here, 2 * visibility_penalty(mech, sight, pool), 0, chance)
        case Option.EXTINGUISH:
            return Worth(0.0, _A_POINT_OF_DAMAGE * other.sheet.locations[worst_fire(other)].fire, 1.0)
        case Option.JAM_SENSORS | Option.SCREEN_SENSORS:
            dice = max(ratings[Jamming.SENSOR] + 1 - battle.mechs[outlook.rivals[0].unit].fitness.sensors, 0)
            chance = 1.0 if mech.jams[jam_of(option)] != NO_UNIT else _EVEN_CHANCE
            return _shifted(
                battle,
                outlook,
                here,
                0,
                7 * dice // 2 * ((option == Option.JAM_SENSORS) == (other.side != mech.side)),
                chance,
            )
    return Worth(0.0, 0.0, 0.0)


@rule
def _threat_of_seekers(battle: Battlefield, unit: int, is_seeking: bool) -> float:
    threat = worst_threat(battle, unit, is_seeking)
    return (
        _A_POINT_OF_DAMAGE
        * weapon_behind(battle, threat).damage
        * (0.25 if is_seeking else munition_at(battle, threat).count)
    )


@rule
def _upkeep(battle: Battlefield, outlook: Outlook, here: Prospect, option: int) -> Worth:
    """Rough prices, for the actions that end some trouble."""
    mech = battle.mechs[outlook.unit]
    pool = pool_of(mech, Skill.GUNNERY)
    match option:
        case Option.STAND:
            return Worth(
                _shifted(battle, outlook, here, 2 * pool, 0, 1.0).dealt + _A_POINT_OF_DAMAGE, here.taken / 2, 1.0
            )
        case Option.BRACE:
            return _shifted(battle, outlook, here, 2 * pool, 0, 1.0)
        case Option.READY:
            return Worth(2 * _A_POINT_OF_DAMAGE * _is_short_of_shots(mech), 0.0, 1.0)
        case Option.ESCAPE:
            return _shifted(
                battle,
                outlook,
                here,
                hindrance(battle, outlook.unit, 0),
                hindrance(battle, outlook.unit, 0),
                _EVEN_CHANCE,
            )
        case Option.EVADE | Option.SHOOT_DOWN | Option.JAM_SEEKERS | Option.DEFUSE:
            return Worth(
                0.0, _EVEN_CHANCE * _threat_of_seekers(battle, outlook.unit, option != Option.DEFUSE), _EVEN_CHANCE
            )
        case Option.DAMAGE_CONTROL | Option.EXTINGUISH_ALL:
            return Worth(0.0, 2 * _A_POINT_OF_DAMAGE, 1.0)
        case Option.REPAIR | Option.JURY_RIG:
            return Worth(
                here.half * _EVEN_CHANCE * max(mech.staggered - 1, 0),
                2 * _A_POINT_OF_DAMAGE * (first_leak(mech) != NONE),
                _EVEN_CHANCE,
            )
        case Option.VENT:
            return Worth(0.0, here.taken * (2 * mech.sheet.energy > mech.sheet.energy_room), 1.0)
        case Option.DETONATE:
            return Worth(2 * _A_POINT_OF_DAMAGE, 0.0, 1.0)
    return Worth(0.0, 0.0, 0.0)


@rule
def _is_short_of_shots(mech: Mech) -> bool:
    for index in range(mech.sheet.weapon_count):
        weapon = mech.sheet.weapons[index]
        if can_be_readied(mech, index) and (shots_in(weapon) == 0 or weapon.lies_at != NO_HEX):
            return True
    return False


@rule
def _of_action(battle: Battlefield, outlook: Outlook, here: Prospect, option: int) -> Worth:
    unit, mech, best = outlook.unit, battle.mechs[outlook.unit], Worth(0.0, 0.0, 0.0)
    pool = pool_of(mech, Skill.GUNNERY)
    if is_weapon(option):
        return _best_shot(battle, unit, 1 << option - FIRST_WEAPON, Stroke.HALF, NO_UNIT)
    if needs_subject(option):
        for target in range(battle.unit_count):
            if is_subject(battle, unit, option, target):
                best = _better(best, _on_subject(battle, outlook, here, option, target))
        return best
    match option:
        case Option.FULL_ATTACK:
            return _full_attack(battle, unit)
        case Option.CALLED_SHOT:
            return _best_shot(battle, unit, -1, Stroke.CALLED, NO_UNIT)
        case Option.FULL_GRAPPLE | Option.WRENCH:
            return _best_shot(battle, unit, 1 << GRAPPLE, Stroke.HALF, NO_UNIT)
        case Option.AIM | Option.FULL_AIM:
            return _shifted(battle, outlook, here, pool * (1 + (option == Option.FULL_AIM)) // 2, 0, 1.0)
        case Option.GUARD:
            return _shifted(battle, outlook, here, -EXTRA_DIE, mech.sheet.pilot.mettle, 1.0)
        case Option.SUPPRESS:
            return _shifted(battle, outlook, here, 0, pool, 1.0)
        case Option.OVERWATCH:
            return Worth(_OVERWATCH * harm_on_overwatch(battle, outlook), 0.0, _OVERWATCH)
    return _upkeep(battle, outlook, here, option)


@rule
def _of_mettle(battle: Battlefield, option: int) -> Worth:
    """A test that is no attack is priced as a point of damage."""
    trial, attack, mech = battle.trial, battle.attack, battle.mechs[battle.trial.unit]
    margin, (dice, shown) = margin_of(trial), poor_dice(trial)
    if option == Option.REROLL:
        chance, after = chance_to_reach(dice, shown - margin), max(margin + 7 * dice // 2 - shown, 0)
    else:
        after = margin + mech.sheet.pilot.mettle
        chance = 1.0 * (after >= 0)
    if trial.purpose != Purpose.ATTACK:
        return Worth(0.0, _A_POINT_OF_DAMAGE * (chance - (margin >= 0)), chance)
    handling = mech.sheet.weapons[attack.weapon].handling
    hits = chance * hits_for(after, attack.count, handling, attack.family) - hits_for(
        margin, attack.count, handling, attack.family
    )
    return Worth(hits * harm_to_those_caught(battle, attack), 0.0, chance)


@rule
def _of_location(battle: Battlefield, place: int) -> Worth:
    decision, attack = battle.decision, battle.attack
    match decision.question:
        case Question.CALL:
            return Worth(
                harm_at(battle, attack, decision.target, place, 1.0 * includes(attack.criticals, place)), 0.0, 1.0
            )
        case Question.REDIRECT:
            before = harm_at(battle, attack, decision.unit, attack.place, 1.0 * attack.is_critical)
        case Question.SHIELD:
            before = harm_of_hit(battle, attack, decision.unit)
        case _:
            return Worth(0.0, -importance_of(battle.mechs[decision.unit], place), 1.0)
    return Worth(0.0, before - harm_at(battle, attack, decision.unit, place, 0.0), 1.0)


@rule
def _of_defense(battle: Battlefield, option: int) -> Worth:
    attack = battle.attack
    shift = best_needed(battle, attack) - defense_score(battle, attack, battle.decision.unit, option)
    chance = chance_to_reach(attack.pool, dice_needed(battle, attack) - shift)
    return Worth(0.0, harm_of_attack(battle, attack, _SURE) - harm_of_attack(battle, attack, shift), chance)


@rule
def needs_outlook(question: int) -> bool:
    return question in (
        Question.ACTION,
        Question.SUBJECT,
        Question.DESTINATION,
        Question.FACING,
        Question.ALTITUDE,
        Question.SLIP,
    )


@rule
def worth_of(battle: Battlefield, outlook: Outlook, here: Prospect, choice: int) -> Worth:
    """Of an answer to the open decision. The outlook is only read where the question `needs_outlook`."""
    decision = battle.decision
    unit, target, amount = decision.unit, decision.target, decision.amount
    if choice in (Option.DECLINE, Option.END_TURN) or (needs_outlook(decision.question) and outlook.count == 0):
        return Worth(0.0, 0.0, 0.0)
    match decision.question:
        case Question.ACTION:
            return _of_action(battle, outlook, here, choice)
        case Question.SUBJECT:
            return _on_subject(battle, outlook, here, target, chosen_unit(choice))
        case Question.WEAPON | Question.REACTION if is_weapon(choice):
            return _best_shot(battle, unit, 1 << choice - FIRST_WEAPON, amount, target)
        case Question.TARGET:
            return worth_of_shot(battle, unit, target, amount, choice)
        case Question.METTLE:
            return _of_mettle(battle, choice)
        case Question.CALL | Question.REDIRECT | Question.SHIELD | Question.JETTISON:
            return _of_location(battle, choice - FIRST_LOCATION)
        case Question.DEFENSE:
            return _of_defense(battle, choice)
    return Worth(0.0, 0.0, 0.0)
