"""Work out an attack before it is rolled: its pool, its modifiers, its rate and its damage."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.barriers import surge_of
from mechgym.core.untitled_mech.electronics import dice_lost_to_jamming, jamming_between, sensor_penalty
from mechgym.core.untitled_mech.environment import is_swamped
from mechgym.core.untitled_mech.fitness import maneuver_value, melee_damage
from mechgym.core.untitled_mech.holds import leverage, physical_penalty
from mechgym.core.untitled_mech.pools import rate_bonus
from mechgym.core.untitled_mech.questions import Option
from mechgym.core.untitled_mech.sheet import Weapon
from mechgym.core.untitled_mech.sight import (
    Obstacle,
    Sight,
    cover_penalty,
    hexes_of,
    shelter_of,
    sight_between,
    sight_into,
    visibility_penalty,
)
from mechgym.core.untitled_mech.space import Spot, range_between, sides_toward, spot_at, spot_of
from mechgym.core.untitled_mech.state import Attack, Battlefield, Mech, has_tag, has_talent, is_active, pool_of
from mechgym.core.untitled_mech.targeting import can_arc, has_spotter, is_dropped
from mechgym.core.untitled_mech.terms import (
    GRAPPLE,
    NONE,
    RAM,
    STRIKE,
    Cover,
    Family,
    Jamming,
    Skill,
    Stroke,
    Tag,
    Talent,
    Trigger,
)
from mechgym.core.untitled_mech.weapons import HALF_ATTACK_RATE, combat_range, places_of, volley_of

LONG_RANGE_PENALTY = 4
GROUND_DEFENSE = 15  # of a hex
_WATER_DRAG = 2
_CHAFF_A_HEX = 2


@rule
def _attack_pool(battle: Battlefield, attack: Attack, is_thrown: bool) -> int:
    mech = battle.mechs[attack.unit]
    skill = Skill.GUNNERY
    if attack.family == Family.MELEE:
        skill = Skill.THROWING if is_thrown else Skill.WRESTLING if attack.weapon == GRAPPLE else Skill.MELEE
    pool = pool_of(mech, skill) - (mech.posture.guards and battle.active == attack.unit)
    pool -= dice_lost_to_jamming(battle, attack.unit, attack.target)
    if attack.stroke == Stroke.OVERWATCH and not includes(mech.posture.in_view, attack.target):
        pool -= 1
    places = places_of(mech, attack.weapon) | 1 << mech.sheet.core
    for place in range(mech.sheet.location_count):
        if mech.sheet.locations[place].shorted and includes(places, place) and mech.rigged != place:
            return pool - 1
    return pool


@rule
def is_suppressed(battle: Battlefield, unit: int) -> bool:
    for mech in battle.mechs:
        if includes(mech.posture.suppressed, unit) and is_active(mech):
            return True
    return False


@rule
def _weapon_bonus(mech: Mech, weapon: Weapon, stroke: int, pool: int) -> int:
    is_unwieldy = has_tag(weapon, Tag.HEAVY) and not weapon.is_braced
    aim = 0 if is_unwieldy or stroke == Stroke.SEEKING else mech.aim
    accuracy = weapon.accuracy * (aim > 0 or not has_tag(weapon, Tag.SCOPED)) + has_tag(weapon, Tag.TRACER)
    return accuracy + pool * aim // 2 - pool * is_unwieldy


@rule
def _attacker_bonus(battle: Battlefield, attack: Attack) -> int:
    unit, pool, mech = attack.unit, attack.pool, battle.mechs[attack.unit]
    bonus = maneuver_value(mech) + battle.escalation - mech.sheet.is_cramped - sensor_penalty(battle, mech, pool)
    bonus -= physical_penalty(battle, unit, pool, places_of(mech, attack.weapon)) + pool * is_suppressed(battle, unit)
    if has_talent(mech, Talent.KILLING_SPREE):
        bonus += min(mech.totals.kills, mech.sheet.pilot.mettle)
    if is_swamped(battle, mech):
        bonus -= pool // 2 if attack.family == Family.MELEE else pool
    if attack.family == Family.ORDNANCE:
        bonus -= jamming_between(battle, Jamming.ORDNANCE, unit, attack.target)
    return bonus


@rule
def _is_at_a_mover(battle: Battlefield, attack: Attack) -> bool:
    return attack.target != NO_UNIT and is_active(battle.mechs[attack.target])


@rule
def _pools_lost(battle: Battlefield, attack: Attack, weapon: Weapon) -> int:
    is_bodily = attack.weapon == RAM or (attack.weapon == GRAPPLE and not has_tag(weapon, Tag.ENTANGLING))
    is_hasty = attack.stroke == Stroke.SUPPRESSING or (attack.stroke == Stroke.CHARGE and not is_bodily)
    pools = int(is_hasty or attack.stroke == Stroke.CALLED) + (is_dropped(weapon) and _is_at_a_mover(battle, attack))
    if attack.target == NO_UNIT:
        return pools
    target = battle.mechs[attack.target]
    pools += target.sheet.size * (not includes(attack.tags, Tag.ANTI_PERSONNEL))
    return pools + (target.posture.is_hard_target and not attack.is_melee)


@rule
def _damage_of(battle: Battlefield, attack: Attack) -> int:
    mech = battle.mechs[attack.unit]
    if attack.family != Family.MELEE:
        return mech.sheet.weapons[attack.weapon].damage
    damage = melee_damage(mech, attack.weapon)
    return max(damage - _WATER_DRAG, 1) if is_swamped(battle, mech) else damage


@rule
def load_attack(battle: Battlefield, attack: Attack, unit: int, index: int, stroke: Stroke, target: int) -> None:
    """What the weapon itself brings."""
    mech = battle.mechs[unit]
    weapon = mech.sheet.weapons[index]
    clip = weapon.clips[weapon.clip]
    attack.unit, attack.weapon, attack.weapons, attack.stroke, attack.target = unit, index, 1 << index, stroke, target
    attack.family, attack.tags, attack.area, attack.scattershot = weapon.family, clip.tags, clip.area, clip.scattershot
    attack.origin, attack.interceptor, attack.slot, attack.trigger = mech.hex, NO_UNIT, NONE, Trigger.NONE
    attack.cover, attack.is_indirect, attack.was_felt, attack.is_melee = Cover.NONE, False, False, False
    attack.damage, attack.defense = _damage_of(battle, attack), Option.NO_DEFENSE


@rule
def size_up(
    battle: Battlefield, attack: Attack, unit: int, index: int, stroke: Stroke, target: int, is_thrown: bool
) -> None:
    """All that does not depend on where the two stand."""
    mech = battle.mechs[unit]
    weapon = mech.sheet.weapons[index]
    load_attack(battle, attack, unit, index, stroke, target)
    attack.is_melee = weapon.family == Family.MELEE and not is_thrown
    attack.pool = max(_attack_pool(battle, attack, is_thrown), 0)
    attack.bonus = _weapon_bonus(mech, weapon, stroke, attack.pool) + _attacker_bonus(battle, attack)
    attack.bonus -= attack.pool * _pools_lost(battle, attack, weapon)
    if index == GRAPPLE:
        attack.bonus += leverage(mech, battle.mechs[target], True)
    if index >= STRIKE and target != NO_UNIT:
        attack.damage += surge_of(battle, unit, target)


@rule
def limited_rate(rate: int, family: int, stroke: int) -> int:
    if stroke == Stroke.SUPPRESSING:
        return 1
    is_unlimited = family == Family.ORDNANCE or stroke in (Stroke.FULL, Stroke.OVERWATCH)
    return rate if is_unlimited else min(rate, HALF_ATTACK_RATE)


@rule
def sight_penalty(battle: Battlefield, mech: Mech, sight: Sight, pool: int, is_pinpointed: bool) -> int:
    cover = 0 if battle.options.protective_cover else cover_penalty(sight, pool)
    return cover if is_pinpointed else cover + visibility_penalty(mech, sight, pool)


@rule
def _take_the_line(battle: Battlefield, attack: Attack, spot: Spot) -> None:
    """Fire goes over cover whenever that costs less. The cover in the target's own hex still counts."""
    mech, pool, target = battle.mechs[attack.unit], attack.pool, attack.target
    weapon = mech.sheet.weapons[attack.weapon]
    shelter = 0 if target == NO_UNIT else shelter_of(battle, battle.mechs[target])
    sight = sight_into(battle, sight_between(battle, spot_of(battle, mech), spot), spot.hex, shelter)
    is_pinpointed = target != NO_UNIT and includes(mech.pinpointed, target)
    penalty = sight_penalty(battle, mech, sight, pool, is_pinpointed)
    light, heavy = hexes_of(sight, Obstacle.LIGHT), hexes_of(sight, Obstacle.HEAVY)
    attack.cover = Cover.HEAVY if heavy else Cover.LIGHT if light else Cover.NONE
    if can_arc(weapon) and not attack.is_melee:
        lobbed = shelter * (not battle.options.protective_cover)
        if sight.is_clear:
            lobbed += pool // 2 + (0 if is_pinpointed else visibility_penalty(mech, sight, pool))
        else:
            lobbed += pool if has_spotter(battle, attack.unit, spot) else 2 * pool
            attack.cover = Cover.TOTAL
        if lobbed < penalty or not sight.is_clear:
            penalty, attack.is_indirect = lobbed, True
    attack.bonus -= penalty
    if attack.family == Family.BEAM:
        attack.damage = max(attack.damage - min(_CHAFF_A_HEX * sight.screened, sight.chaff), 0)


@rule
def plan_attack(battle: Battlefield, attack: Attack, unit: int, index: int, stroke: Stroke, choice: int) -> None:
    """`choice` is a mech or a hex. An area attack on a mech is one on its hex."""
    mech = battle.mechs[unit]
    weapon = mech.sheet.weapons[index]
    target = NO_UNIT if is_hex(choice) else chosen_unit(choice)
    spot = spot_at(battle, chosen_hex(choice), 0) if target == NO_UNIT else spot_of(battle, battle.mechs[target])
    gap = range_between(battle, spot_of(battle, mech), spot)
    is_thrown = weapon.family == Family.MELEE and weapon.throw > 0 and gap > weapon.range
    size_up(battle, attack, unit, index, stroke, target, is_thrown)
    attack.hex, attack.z = spot.hex, spot.z
    attack.weapons, rate = volley_of(battle, unit, index, sides_toward(battle, mech, spot.hex))
    attack.count = limited_rate(rate, weapon.family, stroke)
    if is_dropped(weapon) and not _is_at_a_mover(battle, attack):
        attack.bonus, attack.is_indirect = attack.bonus - attack.pool // 2, True
    if not (stroke == Stroke.SEEKING or is_dropped(weapon) or spot.hex == mech.hex):
        attack.bonus -= LONG_RANGE_PENALTY * (not attack.is_melee and gap > combat_range(battle, mech, weapon))
        _take_the_line(battle, attack, spot)


@rule
def full_bonus(attack: Attack) -> int:
    return attack.bonus + rate_bonus(attack.count * attack.scattershot)
