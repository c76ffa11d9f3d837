"""What an attack needs, and its accuracy and difficulty."""

from mechgym.core.compiler import rule
from mechgym.core.lancer.bonuses import bonus_to
from mechgym.core.lancer.conditions import in_danger_zone, is_slowed, is_stunned
from mechgym.core.lancer.engagement import is_engaged
from mechgym.core.lancer.sheet import Power, has_tag
from mechgym.core.lancer.sight import cover_in, view_of
from mechgym.core.lancer.space import Spot
from mechgym.core.lancer.state import Battlefield, Body, has, lancer_of, power_of, turn_of
from mechgym.core.lancer.terms import ASSUMED_E_DEFENSE, STUNNED_EVASION, Circumstance, Condition, Roll, Stat, Tag
from mechgym.core.state import NO_UNIT

_CLOSE = 3


@rule
def circumstances_of(battle: Battlefield, user: int, target: int, spaces: int) -> int:
    attacker, body, volley = battle.bodies[user], battle.bodies[target], lancer_of(battle, user).volley
    is_hampered = is_slowed(body) or is_stunned(body) or has(body, Condition.IMMOBILIZED)
    return (
        1 << Circumstance.ALWAYS
        | in_danger_zone(attacker) << Circumstance.DANGER_ZONE
        | (not turn_of(battle, user).has_moved) << Circumstance.STEADY
        | (volley.from_hiding or has(attacker, Condition.HIDDEN)) << Circumstance.FROM_HIDING
        | (volley.only != NO_UNIT) << Circumstance.OVERWATCH
        | (spaces <= _CLOSE) << Circumstance.CLOSE
        | has(body, Condition.LOCK_ON) << Circumstance.TARGET_LOCKED
        | is_hampered << Circumstance.TARGET_HAMPERED
        | (body.size > attacker.size) << Circumstance.TARGET_LARGER
    )


@rule
def defense_against(power: Power, body: Body) -> int:
    if power.roll == Roll.TECH or has_tag(power, Tag.SMART):
        return body.stats[Stat.E_DEFENSE] if body.stats[Stat.E_DEFENSE] > 0 else ASSUMED_E_DEFENSE
    return min(body.stats[Stat.EVASION], STUNNED_EVASION) if is_stunned(body) else body.stats[Stat.EVASION]


@rule
def attack_bonus(battle: Battlefield, user: int, index: int, circumstances: int) -> int:
    stat = Stat.TECH_ATTACK if power_of(battle, user, index).roll == Roll.TECH else Stat.GRIT
    return battle.bodies[user].stats[stat] + bonus_to(lancer_of(battle, user), Stat.ATTACK, index, circumstances)


@rule
def minds_cover(power: Power) -> bool:
    return (power.roll == Roll.RANGED or has_tag(power, Tag.THROWN)) and not has_tag(power, Tag.SEEKING)


@rule
def has_lock_for(battle: Battlefield, user: int, target: int) -> bool:
    body = battle.bodies[target]
    return has(body, Condition.LOCK_ON) and body.side != battle.bodies[user].side and user < battle.unit_count


@rule
def own_accuracy(battle: Battlefield, user: int, index: int, target: int, circumstances: int) -> int:
    """All but what depends on where they stand."""
    accuracy = power_of(battle, user, index).accuracy - has(battle.bodies[user], Condition.IMPAIRED)
    accuracy += bonus_to(lancer_of(battle, user), Stat.ACCURACY, index, circumstances)
    return accuracy + has(battle.bodies[target], Condition.PRONE) - has(battle.bodies[target], Condition.BRACED)


@rule
def difficulty_of(battle: Battlefield, user: int, index: int, origin: Spot, target: int, spot: Spot) -> int:
    """From cover and engagement."""
    power = power_of(battle, user, index)
    cover = cover_in(view_of(battle, origin, target, spot)) if minds_cover(power) else 0
    is_pressed = power.roll == Roll.RANGED and not (
        lancer_of(battle, user).volley.from_hiding or turn_of(battle, user).disengaged
    )
    return cover + (is_pressed and is_engaged(battle, battle.bodies[user]))
