"""What a power is likely to do. Harm is damage, by how much its target matters. Edge is all else, priced alike."""

from typing import NamedTuple

from mechgym.core.compiler import rule
from mechgym.core.decisions import NO_CHOICE, chosen_hex, chosen_unit, hex_choice, is_hex, unit_choice
from mechgym.core.lancer.areas import origin_of
from mechgym.core.lancer.attacks import acts_on_targets, deals_bonus_damage, is_willing
from mechgym.core.lancer.bonuses import bonus_to
from mechgym.core.lancer.casualties import is_working
from mechgym.core.lancer.conditions import curable, in_danger_zone, is_immune
from mechgym.core.lancer.foresight.odds import chance_to_hit, chance_to_pass
from mechgym.core.lancer.harm import armor_against, ignores, resists
from mechgym.core.lancer.modifiers import (
    attack_bonus,
    circumstances_of,
    defense_against,
    difficulty_of,
    has_lock_for,
    own_accuracy,
)
from mechgym.core.lancer.sheet import Effect, Power, average, has_tag, is_attack
from mechgym.core.lancer.space import FAR, Spot, gap, known_spot, space_at, spot_of
from mechgym.core.lancer.stabilizing import can_patch, is_unloaded
from mechgym.core.lancer.state import Battlefield, Body, has, is_fielded, is_known_to, lancer_of, power_of
from mechgym.core.lancer.targeting import aim_at
from mechgym.core.lancer.terms import (
    NO_POWER,
    NO_SKILL,
    NO_ZONE,
    Aim,
    Condition,
    Deed,
    Harm,
    Kind,
    Roll,
    Stat,
    Tag,
    When,
)
from mechgym.core.lancer.volleys import is_struck
from mechgym.core.state import NO_UNIT

# By condition: what it is worth on a foe. Those that help are negative.
_CONDITION_EDGE = (1.5, 1.2, 3.5, 0.9, 1.5, 0.5, 8.0, 1.8, 6.0, -3.5, 0.0, 0.0, 0.0, 0.0, -0.1, -3.0)
_MATTERS = (1.0, 0.2, 0.5, 0.2, 0.3, 1.0)  # by kind
_HEAT_EDGE, _STRESS_EDGE = 0.45, 6.0
_BREAKING = 0.25  # what is added for a hit that should cost structure
_NEAR = 12


class Forecast(NamedTuple):
    chance: float
    damage: float
    harm: float
    edge: float


@rule
def added(a: Forecast, b: Forecast) -> Forecast:
    return Forecast(max(a.chance, b.chance), a.damage + b.damage, a.harm + b.harm, a.edge + b.edge)


@rule
def heat_edge(body: Body, heat: float) -> float:
    """What so much heat costs it. The risk of stress sets in as the average nears its cap."""
    if heat <= 0.0 or body.kind != Kind.MECH:
        return max(heat, 0.0)
    risk = min(
        max((body.heat + heat - body.stats[Stat.HEAT_CAP] + 0.5 * min(heat, 2.0) - 0.5) / min(heat, 2.0), 0.0), 1.0
    )
    return _HEAT_EDGE * heat + risk * _STRESS_EDGE * (1 + 4 * (body.stress <= 2))


@rule
def own_heat(power: Power) -> float:
    return average(power.heat) + has_tag(power, Tag.OVERKILL) * power.damage[0].throw.count / 4


@rule
def _through_armor(body: Body, power: Power, amount: float, spread: float) -> float:
    """Where armour nearly stops the average, the high rolls still get through."""
    if ignores(body, power.damage[0].harm, power.tags) or amount == 0.0:
        return 0.0
    amount *= 1 + has(body, Condition.EXPOSED)
    left = amount - armor_against(body, power.tags)
    left = max(left, (left + spread) / 3, 0.0)
    return left / 2 if resists(body, power.damage[0].harm, power.tags, False) else left


@rule
def damage_of_hit(battle: Battlefield, user: int, index: int, target: int, circumstances: int) -> tuple[float, float]:
    """On average, with burn, and then the heat."""
    power, body, lancer = power_of(battle, user, index), battle.bodies[target], lancer_of(battle, user)
    plain = burn = heat = spread = 0.0
    for damage in power.damage:
        amount = 0.0 if ignores(body, damage.harm, power.tags) else average(damage.throw)
        plain, spread = plain + amount * (damage.harm < Harm.BURN), spread + damage.throw.count
        burn, heat = burn + amount * (damage.harm == Harm.BURN), heat + amount * (damage.harm == Harm.HEAT)
    if plain > 0.0 and deals_bonus_damage(battle, user, index):
        plain += 3.5 * bonus_to(lancer, Stat.BONUS_DICE, index, circumstances)
        plain += bonus_to(lancer, Stat.BONUS_DAMAGE, index, circumstances)
    return _through_armor(body, power, plain, spread) + 1.5 * burn, heat


@rule
def damage_of_miss(body: Body, power: Power, of_hit: float) -> float:
    if has_tag(power, Tag.HALVED):
        return max(of_hit - armor_against(body, power.tags), 0.0) / 2
    return _through_armor(body, power, 1.0 * power.reliable, 0.0)


@rule
def matters(battle: Battlefield, body: Body) -> float:
    is_idle = body.kind == Kind.MECH and not is_working(battle, battle.lancers[body.lancer])
    return 0.05 if is_idle or has(body, Condition.DOWN_AND_OUT) else _MATTERS[body.kind]


@rule
def _restoring_edge(battle: Battlefield, target: int, effect: Effect) -> float:
    body = battle.bodies[target]
    match effect.deed:
        case Deed.OVERSHIELD:
            return 0.8 * max(effect.amount - body.overshield, 0) * (effect.amount >= 2 * body.overshield)
        case Deed.REPAIR:
            return 1.0 * effect.amount * (body.stats[Stat.HP] - body.hp >= effect.amount)
        case Deed.COOL:
            return 2 * _HEAT_EDGE * min(effect.amount, body.heat) * in_danger_zone(body)
        case Deed.CURE:
            return 1.0 * body.burn + (curable(body) != 0)
        case Deed.RELOAD:
            return 4.0 * (target < battle.unit_count and is_unloaded(battle, target))
    return 0.0


@rule
def _effect_edge(battle: Battlefield, user: int, effect: Effect, target: int) -> float:
    """For its user's side, if it takes hold."""
    body, attacker = battle.bodies[target], battle.bodies[user]
    sign = -1.0 if body.side == attacker.side else 1.0
    match effect.deed:
        case Deed.INFLICT:
            is_new = not (has(body, effect.condition) or is_immune(body, effect.condition))
            edge = _CONDITION_EDGE[effect.condition] * is_new
            edge *= body.stats[Stat.ARMOR] if effect.condition == Condition.SHREDDED else 1
        case Deed.PUSH | Deed.PULL:
            edge = 0.2 + 1.5 * (battle.terrain[known_spot(battle, body, attacker.side).hex].zone != NO_ZONE)
        case Deed.REVEAL:
            edge = 3.0
        case Deed.GRAPPLE:
            edge = 1.0 * (attacker.size > body.size and attacker.grappling != target)
        case _:
            edge = -_restoring_edge(battle, target, effect)
    fails = (
        1.0 if effect.save == NO_SKILL else 1.0 - chance_to_pass(body, effect.save, attacker.stats[Stat.SAVE_TARGET])
    )
    return sign * edge * fails * (0.15 if effect.when == When.CRIT else 1.0) * matters(battle, body)


@rule
def _chance_against(battle: Battlefield, user: int, index: int, origin: Spot, target: int, circumstances: int) -> float:
    power, body, attacker = power_of(battle, user, index), battle.bodies[target], battle.bodies[user]
    if power.roll == Roll.SAVE:
        return 1.0 - chance_to_pass(body, power.skill, attacker.stats[Stat.SAVE_TARGET])
    if not is_attack(power) or is_willing(battle, user, power, target):
        return 0.5 if power.roll == Roll.CONTEST and attacker.riding != target else 1.0
    accuracy = own_accuracy(battle, user, index, target, circumstances) + has_lock_for(battle, user, target)
    accuracy -= difficulty_of(battle, user, index, origin, target, known_spot(battle, body, attacker.side))
    return chance_to_hit(
        body, defense_against(power, body) - attack_bonus(battle, user, index, circumstances), accuracy
    )


@rule
def forecast_on(battle: Battlefield, user: int, index: int, origin: Spot, target: int) -> Forecast:
    power, body, attacker = power_of(battle, user, index), battle.bodies[target], battle.bodies[user]
    spaces = gap(battle.grid, spot_of(attacker), known_spot(battle, body, attacker.side))
    circumstances = circumstances_of(battle, user, target, spaces)
    chance = _chance_against(battle, user, index, origin, target, circumstances)
    of_hit, heat = damage_of_hit(battle, user, index, target, circumstances)
    damage = chance * of_hit + (1.0 - chance) * damage_of_miss(body, power, of_hit)
    weight = matters(battle, body) * (-1.0 if body.side == attacker.side else 1.0)
    weight /= 1 + body.drift * (not is_known_to(body, attacker.side) and power.aim == Aim.AREA) / 2
    edge = weight * heat_edge(body, heat)
    for effect in power.effects:
        if effect.deed != Deed.NOTHING and effect.when != When.USE:
            edge += _effect_edge(battle, user, effect, target)
    harm = (
        damage * (1.0 + _BREAKING * (of_hit >= body.hp + body.overshield))
        if body.kind == Kind.MECH
        else min(damage, 1.0 * body.hp)
    )
    return Forecast(chance, damage * (weight > 0.0), harm * weight, chance * edge)


@rule
def nearest_foe(battle: Battlefield, side: int, spot: Spot) -> int:
    """How far off a working mech is thought to be, or FAR."""
    least = FAR
    for lancer in battle.lancers:
        mech = battle.bodies[lancer.mech]
        if lancer.side != side and is_fielded(mech) and is_working(battle, lancer):
            least = min(least, gap(battle.grid, spot, known_spot(battle, mech, side)))
    return least


@rule
def stabilizing_edge(battle: Battlefield, unit: int, repairs: bool) -> float:
    body = battle.bodies[unit]
    if repairs:
        return 1.0 * (body.stats[Stat.HP] - body.hp) * can_patch(battle, unit)
    return _HEAT_EDGE * body.heat * (1 + in_danger_zone(body)) + _CONDITION_EDGE[Condition.EXPOSED] * has(
        body, Condition.EXPOSED
    )


@rule
def _users_edge(battle: Battlefield, user: int, power: Power, effect: Effect, site: Spot) -> float:
    """Most of what a mech does for itself matters only with a foe near."""
    spaces = nearest_foe(battle, battle.bodies[user].side, site)
    match effect.deed:
        case Deed.ACTIVATE:
            return 3.0 * (spaces <= _NEAR and lancer_of(battle, user).sheet.gear[power.gear].ticks == 0)
        case Deed.QUICK_ACTION:
            return 3.0 * (spaces <= _NEAR // 2)
        case Deed.STABILIZE:
            return max(max(stabilizing_edge(battle, user, True), stabilizing_edge(battle, user, False)) - 6.0, 0.0)
        case Deed.DEPLOY if power.device.power != NO_POWER:
            strike = power_of(battle, user, power.device.power)
            is_near = spaces <= strike.reach + strike.size + 1
            return average(strike.damage[0].throw) * is_near * (
                1.5 if power.device.kind == Kind.DRONE else 0.15
            ) - 0.001 * min(abs(spaces - strike.reach), 99)
    return _effect_edge(battle, user, effect, user) * (spaces <= _NEAR)


@rule
def forecast_use(battle: Battlefield, user: int, index: int, choice: int) -> Forecast:
    power, spot, total = power_of(battle, user, index), spot_of(battle.bodies[user]), Forecast(0.0, 0.0, 0.0, 0.0)
    origin = origin_of(battle, spot, power, chosen_hex(choice))
    if power.aim != Aim.AREA and not is_hex(choice):
        total = forecast_on(battle, user, index, origin, chosen_unit(choice))
    for target in range(battle.body_count if is_hex(choice) and acts_on_targets(power) else 0):
        if is_struck(battle, user, index, choice, target):
            total = added(total, forecast_on(battle, user, index, origin, target))
    for effect in power.effects:
        if effect.deed != Deed.NOTHING and effect.when == When.USE:
            site = space_at(battle, chosen_hex(choice)) if power.aim == Aim.SPACE else spot
            total = added(total, Forecast(0.0, 0.0, 0.0, _users_edge(battle, user, power, effect, site)))
    return total


@rule
def best_use(battle: Battlefield, user: int, index: int) -> Forecast:
    """Of those that are aimed straight at a body. What it deploys is taken to go beside it."""
    power, body, best = power_of(battle, user, index), battle.bodies[user], Forecast(0.0, 0.0, 0.0, 0.0)
    if power.aim in (Aim.SELF, Aim.SPACE):
        return forecast_use(battle, user, index, unit_choice(user) if power.aim == Aim.SELF else hex_choice(body.hex))
    only = lancer_of(battle, user).volley.only
    for target in range(battle.body_count):
        other = battle.bodies[target]
        if is_fielded(other) and (other.side != body.side) == power.is_hostile and only in (NO_UNIT, target):
            choice = aim_at(battle, user, index, target, power.reach if only == NO_UNIT else power.threat)
            if choice != NO_CHOICE:
                forecast = forecast_use(battle, user, index, choice)
                best = forecast if forecast.harm + forecast.edge > best.harm + best.edge else best
    return best
