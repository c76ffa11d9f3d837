"""Dodge and Parry: which a mech may use against an attack, and their scores."""

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer, settle_on
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.fitness import maneuver_value
from mechgym.core.untitled_mech.holds import hindrance, leverage
from mechgym.core.untitled_mech.modifiers import GROUND_DEFENSE
from mechgym.core.untitled_mech.questions import Option, Question
from mechgym.core.untitled_mech.space import aspect_of, gap_between, sides_toward
from mechgym.core.untitled_mech.state import (
    Attack,
    Battlefield,
    Mech,
    has_system,
    has_tag,
    has_talent,
    is_active,
    pool_of,
)
from mechgym.core.untitled_mech.terms import (
    GRAPPLE,
    NONE,
    UNLIMITED,
    Aspect,
    Family,
    Skill,
    Step,
    Stroke,
    System,
    Tag,
    Talent,
)
from mechgym.core.untitled_mech.weapons import arc_of, is_ready

LARGE_SHIELD = 4
_POINTS_A_RANK = 3
NO_SCORE = -1


@rule
def raises_shield(mech: Mech, sides: int) -> bool:
    return mech.posture.guards and has_system(mech, System.SHIELD) and mech.sheet.shield.arc & sides != 0


@rule
def parrying_weapon(battle: Battlefield, unit: int, sides: int) -> int:
    """One that is defensive, or else a destroyer. NONE for a limb, which it uses before a plain expendable one."""
    mech, best, most = battle.mechs[unit], NONE, -1
    for index in range(mech.sheet.weapon_count):
        weapon = mech.sheet.weapons[index]
        if weapon.family == Family.MELEE and arc_of(mech, weapon) & sides and is_ready(battle, unit, index):
            merit = 4 * weapon.accuracy * has_tag(weapon, Tag.DEFENSIVE) + 2 * has_tag(weapon, Tag.DESTROYER)
            merit -= weapon.clips[0].shots != UNLIMITED
            if merit > most and weapon.draw == NONE:
                best, most = index, merit
    return best


@rule
def mettle_in_defense(mech: Mech, is_melee: bool, aspect: int, guarding: int) -> int:
    """`guarding` is how many times it counts on guard. Half is added from the side, and none from the rear."""
    times = guarding if mech.posture.guards else 1
    if mech.posture.runs:
        times = 0 if is_melee else max(times, 2)
    return mech.sheet.pilot.mettle * times * (Aspect.REAR - aspect) // 2


@rule
def plain_defense(battle: Battlefield, unit: int, skill: int) -> int:
    mech = battle.mechs[unit]
    pool = pool_of(mech, skill)
    score = _POINTS_A_RANK * pool + maneuver_value(mech) - hindrance(battle, unit, 0)
    return score - pool * mech.is_prone - mech.sheet.is_cramped


@rule
def _score(battle: Battlefield, attack: Attack, unit: int, skill: int, guarding: int) -> int:
    mech, attacker = battle.mechs[unit], battle.mechs[attack.unit]
    aspect = aspect_of(sides_toward(battle, mech, attack.origin))
    score = plain_defense(battle, unit, skill) + mettle_in_defense(mech, attack.is_melee, aspect, guarding)
    if attack.stroke == Stroke.OPPORTUNITY and has_talent(mech, Talent.MOBILITY):
        score += mech.sheet.pilot.mettle
    if attack.weapon == GRAPPLE:
        score += leverage(mech, attacker, skill == Skill.PARRY)
    return score - attacker.feint * (attack.is_melee and attacker.feinted == unit)


@rule
def _shield_can_parry(mech: Mech, attack: Attack, sides: int) -> bool:
    if not raises_shield(mech, sides):
        return False
    if attack.area != NONE or includes(attack.tags, Tag.MEGA_BEAM):
        return mech.sheet.shield.bonus >= LARGE_SHIELD
    return attack.family != Family.ORDNANCE and not includes(attack.tags, Tag.PAINTBALL)


@rule
def _parry_score(battle: Battlefield, attack: Attack, unit: int) -> int:
    mech = battle.mechs[unit]
    sides = sides_toward(battle, mech, attack.origin)
    has_shield, index = _shield_can_parry(mech, attack, sides), NONE
    if attack.is_melee:
        index = parrying_weapon(battle, unit, sides)
    elif not has_shield:
        return NO_SCORE
    score = _score(battle, attack, unit, Skill.PARRY, 3 if has_shield and has_talent(mech, Talent.SHIELD_WALL) else 2)
    if index != NONE and has_tag(mech.sheet.weapons[index], Tag.DEFENSIVE):
        score += mech.sheet.weapons[index].accuracy
    return max(score + mech.sheet.shield.bonus * has_shield, 0)


@rule
def defense_score(battle: Battlefield, attack: Attack, unit: int, option: int) -> int:
    """NO_SCORE for a defence that it cannot use."""
    if option == Option.NO_DEFENSE:
        return 0
    if not is_active(battle.mechs[unit]) or attack.stroke == Stroke.BLAST:
        return NO_SCORE
    if option == Option.PARRY:
        return _parry_score(battle, attack, unit)
    return max(_score(battle, attack, unit, Skill.DODGE, 2), 0) if attack.area == NONE else NO_SCORE


@rule
def best_defense(battle: Battlefield, attack: Attack, unit: int) -> tuple[int, int]:
    """The option, and its score."""
    dodge, parry = defense_score(battle, attack, unit, Option.DODGE), defense_score(battle, attack, unit, Option.PARRY)
    if max(dodge, parry) == NO_SCORE:
        return int(Option.NO_DEFENSE), 0
    return (int(Option.PARRY), parry) if parry > dodge else (int(Option.DODGE), dodge)


@rule
def is_at_ground(attack: Attack) -> bool:
    return attack.target == NO_UNIT or attack.area != NONE or includes(attack.tags, Tag.MINE)


@rule
def best_needed(battle: Battlefield, attack: Attack) -> int:
    return GROUND_DEFENSE if is_at_ground(attack) else best_defense(battle, attack, attack.target)[1]


@rule
def offer_defense(battle: Battlefield) -> None:
    """Under `assist`, a choice is left only to a mech that would lose its aim."""
    attack = battle.attack
    attack.needed = GROUND_DEFENSE
    if is_at_ground(attack):
        return
    if attack.interceptor != NO_UNIT:
        answer_defense(battle, attack.interceptor, Option.PARRY)
        return
    unit, mech = attack.target, battle.mechs[attack.target]
    best = best_defense(battle, attack, unit)[0]
    ask(battle, Question.DEFENSE, mech.side, unit)
    offer(battle, best)
    for option in (Option.DODGE, Option.PARRY):
        if option != best and not battle.assist and defense_score(battle, attack, unit, option) != NO_SCORE:
            offer(battle, option)
    if mech.aim > 0 and best != Option.NO_DEFENSE:
        offer(battle, Option.NO_DEFENSE)


@rule
def answer_defense(battle: Battlefield, unit: int, option: int) -> None:
    attack = battle.attack
    attack.defense, attack.needed = option, defense_score(battle, attack, unit, option)
    if option != Option.NO_DEFENSE:
        battle.mechs[unit].aim = 0


@rule
def _can_intercept(battle: Battlefield, attack: Attack, unit: int) -> bool:
    mech, target = battle.mechs[unit], battle.mechs[attack.target]
    if mech.side != target.side or not (is_active(mech) and has_talent(mech, Talent.SHIELD_WALL)):
        return False
    sides = sides_toward(battle, mech, attack.origin)
    return gap_between(battle, mech, target) == 1 and _shield_can_parry(mech, attack, sides)


@rule
def offer_interception(battle: Battlefield, first: int) -> None:
    """Shield Wall. Under `assist`, a friend steps in whenever it has the better defence."""
    attack = battle.attack
    is_in_a_hold = attack.stroke in (Stroke.SHIFT_GRIP, Stroke.WRENCH, Stroke.ESCAPE)
    if is_at_ground(attack) or attack.interceptor != NO_UNIT or is_in_a_hold:
        return
    for unit in range(first, battle.unit_count):
        if _can_intercept(battle, attack, unit):
            push(battle, Step.INTERCEPT, unit + 1)
            ask(battle, Question.INTERCEPT, battle.mechs[unit].side, unit)
            offer(battle, Option.DECLINE)
            offer(battle, Option.CONFIRM)
            if battle.assist:
                settle_on(battle, Option.CONFIRM if should_intercept(battle, unit) else Option.DECLINE)
            return


@rule
def should_intercept(battle: Battlefield, unit: int) -> bool:
    return defense_score(battle, battle.attack, unit, Option.PARRY) > best_needed(battle, battle.attack)
