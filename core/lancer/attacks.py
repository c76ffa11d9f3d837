"""Using a power: the roll against each target, and the one roll for damage."""

from typing import Annotated

from mechgym.core.agenda import push
from mechgym.core.compiler import I16, Array, Record, rule
from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex
from mechgym.core.dice import roll_die
from mechgym.core.hexes import NO_HEX, hex_around, hexes_within
from mechgym.core.lancer.areas import covers, origin_of
from mechgym.core.lancer.bonuses import bonus_to, spend_bonuses
from mechgym.core.lancer.conditions import clear
from mechgym.core.lancer.engagement import is_engaged
from mechgym.core.lancer.events import Event, tell_of
from mechgym.core.lancer.harm import credited, damage_terrain, halved
from mechgym.core.lancer.modifiers import (
    attack_bonus,
    circumstances_of,
    defense_against,
    difficulty_of,
    has_lock_for,
    own_accuracy,
)
from mechgym.core.lancer.questions import POWERS
from mechgym.core.lancer.rolls import passes, roll_aloud, roll_d20, wins_contest
from mechgym.core.lancer.sheet import Power, average, has_tag, is_attack
from mechgym.core.lancer.space import Spot, apart, nearest_part, spot_of, top_of
from mechgym.core.lancer.state import Battlefield, Blow, has, lancer_of, pinpoint, power_of
from mechgym.core.lancer.targeting import aimed_body, is_in_area
from mechgym.core.lancer.terms import (
    ASSUMED_E_DEFENSE,
    CRITICAL_ROLL,
    HARMS,
    NO_GEAR,
    OBJECT_EVASION,
    Aim,
    Circumstance,
    Condition,
    Deed,
    Harm,
    Kind,
    Outcome,
    Roll,
    Skill,
    Stat,
    Step,
    Tag,
    When,
)
from mechgym.core.state import NO_UNIT

_MOST_FACES = 20


class _Damage(Record):
    plain: Annotated[Array[I16], HARMS]
    critical: Annotated[Array[I16], HARMS]
    plain_bonus: I16
    critical_bonus: I16
    heat: I16  # from overkill


class _Tally(Record):
    by_face: Annotated[Array[I16], _MOST_FACES + 1]


@rule
def _roll_dice(
    battle: Battlefield, count: int, faces: int, power: Power, crits: bool, rolled: _Damage
) -> tuple[int, int]:
    """The sum for a hit, and for a critical hit, which keeps the highest half of twice the dice."""
    plain, best, tally = 0, 0, _Tally()
    for die in range(count * (1 + crits)):
        face = roll_die(battle.dice, faces)
        while face == 1 and has_tag(power, Tag.OVERKILL):
            face, rolled.heat = roll_die(battle.dice, faces), rolled.heat + 1
        plain, tally.by_face[face] = plain + face * (die < count), tally.by_face[face] + 1
    for face in range(faces, 0, -1):
        kept = min(tally.by_face[face], count)
        best, count = best + kept * face, count - kept
    return plain, best


@rule
def _roll_damage(battle: Battlefield, power: Power, crits: bool, rolled: _Damage) -> None:
    for damage in power.damage:
        plain, best = _roll_dice(battle, damage.throw.count, damage.throw.faces, power, crits, rolled)
        rolled.plain[damage.harm] += max(plain + damage.throw.flat, 0)
        rolled.critical[damage.harm] += max(best + damage.throw.flat, 0)


@rule
def deals_bonus_damage(battle: Battlefield, user: int, index: int) -> bool:
    return (
        Roll.MELEE <= power_of(battle, user, index).roll <= Roll.RANGED and not lancer_of(battle, user).volley.is_extra
    )


@rule
def _roll_bonus(battle: Battlefield, user: int, index: int, circumstances: int, crits: bool, rolled: _Damage) -> None:
    lancer = lancer_of(battle, user)
    dice = bonus_to(lancer, Stat.BONUS_DICE, index, circumstances)
    flat = bonus_to(lancer, Stat.BONUS_DAMAGE, index, circumstances)
    plain, best = _roll_dice(battle, max(dice, 0), 6, lancer.sheet.powers[index], crits, rolled)
    rolled.plain_bonus, rolled.critical_bonus = max(plain + flat, 0), max(best + flat, 0)
    spend_bonuses(lancer, Stat.BONUS_DICE, index, circumstances)
    spend_bonuses(lancer, Stat.BONUS_DAMAGE, index, circumstances)


@rule
def _attack(battle: Battlefield, user: int, index: int, origin: Spot, target: int, circumstances: int) -> Outcome:
    power, body, lancer = power_of(battle, user, index), battle.bodies[target], lancer_of(battle, user)
    if has(body, Condition.INVISIBLE) and roll_die(battle.dice, 2) == 1:
        tell_of(battle, Event.LOST_SIGHT, user, target)
        return Outcome.MISS
    locks = lancer.volley.consumes_lock and has_lock_for(battle, user, target)
    accuracy = own_accuracy(battle, user, index, target, circumstances) + locks
    accuracy -= difficulty_of(battle, user, index, origin, target, spot_of(body))
    total = roll_aloud(battle, attack_bonus(battle, user, index, circumstances), accuracy)
    defense = defense_against(power, body)
    is_critical = total >= CRITICAL_ROLL and power.roll != Roll.TECH
    outcome = Outcome.MISS if total < defense else Outcome.CRIT if is_critical else Outcome.HIT
    tell_of(battle, Event.ATTACKED, user, target, total, defense, outcome)
    spend_bonuses(lancer, Stat.ACCURACY, index, circumstances)
    spend_bonuses(lancer, Stat.ATTACK, index, circumstances)
    if locks:
        clear(battle, target, Condition.LOCK_ON)
    return outcome


@rule
def is_willing(battle: Battlefield, user: int, power: Power, target: int) -> bool:
    """A friend lets a tech attack in, and takes no heat from it."""
    return power.roll == Roll.TECH and battle.bodies[target].side == battle.bodies[user].side


@rule
def contesting_skill(power: Power) -> int:
    """A search is by Systems. A pilot's every skill is its grit."""
    return Skill.SYSTEMS if power.aim >= Aim.HIDDEN else Skill.HULL


@rule
def _takes_hold(battle: Battlefield, user: int, power: Power, target: int) -> bool:
    """For whatever is not an attack."""
    attacker, body = battle.bodies[user], battle.bodies[target]
    if power.roll == Roll.SAVE:
        return not passes(battle, target, power.skill, attacker.stats[Stat.SAVE_TARGET])
    if power.roll != Roll.CONTEST or attacker.riding == target:
        return True
    if body.kind == Kind.MINE:
        wins = passes(battle, user, contesting_skill(power))
    else:
        wins = wins_contest(battle, user, contesting_skill(power), target, power.skill)
    return wins and (power.aim != Aim.HIDDEN or apart(battle, attacker, body) <= attacker.stats[Stat.SENSORS])


@rule
def _add_blow(battle: Battlefield, user: int, index: int, origin: Spot, target: int) -> int:
    """Roll against one target. Returns the circumstances in which it did."""
    assert battle.blow_count < len(battle.blows), "too many blows are pending"
    attacker, body, power = battle.bodies[user], battle.bodies[target], power_of(battle, user, index)
    circumstances = circumstances_of(battle, user, target, apart(battle, attacker, body))
    battle.blows[battle.blow_count] = Blow()
    blow = battle.blows[battle.blow_count]
    battle.blow_count += 1
    blow.user, blow.power, blow.target, blow.tags = user, index, target, power.tags
    blow.origin = nearest_part(battle.grid, origin, body.hex)
    blow.knockback = power.knockback + bonus_to(lancer_of(battle, user), Stat.KNOCKBACK, index, circumstances)
    if power.is_hostile:
        pinpoint(body)
    if is_attack(power) and not is_willing(battle, user, power, target):
        blow.outcome = _attack(battle, user, index, origin, target, circumstances)
        totals = battle.bodies[credited(battle, user)].totals
        totals.attacks, totals.hits = totals.attacks + 1, totals.hits + (blow.outcome != Outcome.MISS)
    else:
        blow.outcome = Outcome.HIT if _takes_hold(battle, user, power, target) else Outcome.MISS
    push(battle, Step.BLOW)
    return circumstances


@rule
def _fill_in(blow: Blow, power: Power, rolled: _Damage, is_one_of_many: bool) -> None:
    main, total = power.damage[0].harm, 0
    for harm in range(HARMS):
        if blow.outcome != Outcome.MISS:
            blow.amounts[harm] = rolled.critical[harm] if blow.outcome == Outcome.CRIT else rolled.plain[harm]
        elif has_tag(power, Tag.HALVED):
            blow.amounts[harm] = halved(rolled.plain[harm])
        total += blow.amounts[harm] * (harm != Harm.HEAT)
    bonus = (
        rolled.critical_bonus if blow.outcome == Outcome.CRIT else rolled.plain_bonus * (blow.outcome == Outcome.HIT)
    )
    bonus = halved(bonus) if is_one_of_many else bonus
    blow.amounts[main if main < Harm.BURN else Harm.KINETIC] += bonus
    blow.amounts[main] += max(power.reliable - total - bonus, 0)


@rule
def _strike_terrain(battle: Battlefield, user: int, index: int, hex: int, rolled: _Damage) -> None:
    power, attacker = power_of(battle, user, index), battle.bodies[user]
    damage, always = 0, 1 << Circumstance.ALWAYS
    for harm in range(HARMS):
        damage += rolled.plain[harm]
    if is_attack(power):
        accuracy = power.accuracy + bonus_to(lancer_of(battle, user), Stat.ACCURACY, index, always)
        accuracy -= has(attacker, Condition.IMPAIRED) + (power.roll == Roll.RANGED and is_engaged(battle, attacker))
        needed = ASSUMED_E_DEFENSE if has_tag(power, Tag.SMART) else OBJECT_EVASION
        damage *= roll_d20(battle.dice, attack_bonus(battle, user, index, always), accuracy) >= needed
    if max(damage, power.reliable) > 0:
        damage_terrain(battle, hex, max(damage, power.reliable))


@rule
def _sweep_terrain(battle: Battlefield, user: int, index: int, aim: int, rolled: _Damage) -> None:
    power, spot = power_of(battle, user, index), spot_of(battle.bodies[user])
    centre = origin_of(battle, spot, power, aim).hex
    for position in range(hexes_within(power.size + 1)):
        hex = hex_around(battle.grid, centre, power.size + 1, position)
        if hex != NO_HEX and battle.terrain[hex].height > 0:
            section = Spot(hex, battle.terrain[hex].level, 2 * battle.terrain[hex].height)
            if covers(battle, spot, power, aim, Spot(hex, min(max(spot.z, section.z), top_of(battle.terrain[hex])), 1)):
                _strike_terrain(battle, user, index, hex, rolled)


@rule
def deals_damage(power: Power) -> bool:
    return average(power.damage[0].throw) > 0


@rule
def acts_on_targets(power: Power) -> bool:
    for effect in power.effects:
        if effect.deed != Deed.NOTHING and effect.when != When.USE:
            return True
    return deals_damage(power) or power.knockback > 0


@rule
def _pay(battle: Battlefield, user: int, index: int, choice: int) -> None:
    power = power_of(battle, user, index)
    if power.gear != NO_GEAR and user < battle.unit_count:
        gear = lancer_of(battle, user).sheet.gear[power.gear]
        gear.uses -= gear.uses > 0
        gear.unloaded = has_tag(power, Tag.LOADING)
        if has_tag(power, Tag.THROWN):
            gear.lies_at = chosen_hex(choice) if is_hex(choice) else battle.bodies[chosen_unit(choice)].hex


@rule
def use_power(battle: Battlefield, user: int, index: int, choice: int) -> None:
    power, first, rolled = power_of(battle, user, index), battle.blow_count, _Damage()
    is_area, aim = power.aim == Aim.AREA, chosen_hex(choice)
    aimed = NO_UNIT if is_area or power.aim == Aim.SPACE else aimed_body(battle, user, index, choice)
    origin, circumstances, best = origin_of(battle, spot_of(battle.bodies[user]), power, aim), 0, 0
    tell_of(battle, Event.USED, user, index)
    _pay(battle, user, index, choice)
    push(battle, Step.FINISH_USE, user, choice, index)
    finishing = battle.agenda[battle.task_count - 1]
    for target in range(len(battle.bodies) if acts_on_targets(power) else 0):
        if target == aimed or (
            is_area and is_in_area(battle, user, power, aim, target, spot_of(battle.bodies[target]))
        ):
            met = _add_blow(battle, user, index, origin, target)
            outcome = battle.blows[battle.blow_count - 1].outcome
            circumstances, best = met if best == 0 else circumstances, max(best, int(outcome))
    at_terrain = deals_damage(power) and (is_area or aimed == NO_UNIT) and power.roll != Roll.TECH
    if best > Outcome.MISS or at_terrain or has_tag(power, Tag.HALVED):
        _roll_damage(battle, power, best == Outcome.CRIT, rolled)
    if best > Outcome.MISS and deals_bonus_damage(battle, user, index) and deals_damage(power):
        _roll_bonus(battle, user, index, circumstances, best == Outcome.CRIT, rolled)
    for position in range(first, battle.blow_count):
        if not is_willing(battle, user, power, battle.blows[position].target):
            _fill_in(battle.blows[position], power, rolled, battle.blow_count - first > 1)
    if at_terrain and is_area:
        _sweep_terrain(battle, user, index, aim, rolled)
    elif at_terrain:
        _strike_terrain(battle, user, index, aim, rolled)
    finishing.amount += POWERS * rolled.heat
