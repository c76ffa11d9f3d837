"""What one mech's weapons could do to another, worked out once and then looked up for any two places."""

from typing import Annotated, NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import I8, I16, Array, Record, rule
from mechgym.core.lancer.foresight.forecasts import damage_of_hit, damage_of_miss
from mechgym.core.lancer.foresight.odds import chance_to_hit
from mechgym.core.lancer.modifiers import attack_bonus, circumstances_of, defense_against, minds_cover, own_accuracy
from mechgym.core.lancer.sheet import Power, has_tag, is_ready
from mechgym.core.lancer.sight import cover_in, is_blocked
from mechgym.core.lancer.space import FAR
from mechgym.core.lancer.state import Battlefield, has, lancer_of
from mechgym.core.lancer.targeting import needs_sight
from mechgym.core.lancer.terms import MAX_WEAPONS, Circumstance, Condition, Cost, Pattern, Roll, Tag

_MOST_ARMS = 8
_DIFFICULTIES = 4


class Arm(Record):
    mount: I8
    reach: I16
    threat: I16
    is_ranged: bool
    minds_cover: bool
    needs_sight: bool
    is_ordnance: bool
    is_superheavy: bool
    is_auxiliary: bool
    damage: Annotated[Array[float], _DIFFICULTIES]  # by the difficulty from cover and engagement


class Menace(Record):
    count: I8
    reach: I16  # of its longest arm
    arms: Annotated[Array[Arm], _MOST_ARMS]


class Firing(NamedTuple):
    spaces: int
    sight: int  # the cover, and whether the target can be seen
    is_engaged: bool
    has_moved: bool


@rule
def size_up(battle: Battlefield, user: int, target: int, menace: Menace) -> None:
    """A condition may have worn off by the time it fires, so only its gear can rule a weapon out."""
    body, sheet = battle.bodies[target], lancer_of(battle, user).sheet
    circumstances = circumstances_of(battle, user, target, FAR) & ~(1 << Circumstance.OVERWATCH)
    for index in range(MAX_WEAPONS):
        power = sheet.powers[index]
        if power.cost == Cost.NONE or menace.count == _MOST_ARMS:
            return
        if (
            includes(power.users, battle.bodies[user].kind)
            and is_ready(sheet.gear[power.gear])
            and not has_tag(power, Tag.THROWN)
        ):
            arm = menace.arms[menace.count]
            menace.count += 1
            _describe(arm, power, sheet.gear[power.gear].mount)
            menace.reach = max(menace.reach, arm.reach)
            of_hit = damage_of_hit(battle, user, index, target, circumstances)[0]
            needed = defense_against(power, body) - attack_bonus(battle, user, index, circumstances)
            accuracy = own_accuracy(battle, user, index, target, circumstances) + has(body, Condition.LOCK_ON)
            of_miss = damage_of_miss(body, power, of_hit)
            for difficulty in range(_DIFFICULTIES):
                chance = chance_to_hit(body, needed, accuracy - difficulty)
                arm.damage[difficulty] = chance * of_hit + (1.0 - chance) * of_miss


@rule
def _describe(arm: Arm, power: Power, mount: int) -> None:
    arm.mount, arm.threat, arm.reach = mount, power.threat, power.reach if power.reach > 0 else power.size
    arm.is_ranged, arm.needs_sight = power.roll == Roll.RANGED, needs_sight(power)
    arm.minds_cover = minds_cover(power) and power.pattern != Pattern.BLAST
    arm.is_ordnance, arm.is_auxiliary = has_tag(power, Tag.ORDNANCE), has_tag(power, Tag.AUXILIARY)
    arm.is_superheavy = power.cost == Cost.BARRAGE


@rule
def arm_damage(arm: Arm, firing: Firing) -> float:
    if firing.spaces > arm.reach or (arm.needs_sight and is_blocked(firing.sight)):
        return 0.0
    if arm.is_ordnance and (firing.has_moved or firing.spaces <= 1):
        return 0.0
    return arm.damage[cover_in(firing.sight) * arm.minds_cover + (firing.is_engaged and arm.is_ranged)]


@rule
def volley_damage(menace: Menace, firing: Firing) -> tuple[float, float]:
    """Of its best skirmish, and of its best barrage."""
    first = second = heaviest = on_mount = 0.0
    for position in range(menace.count if firing.spaces <= menace.reach else 0):
        arm = menace.arms[position]
        damage = arm_damage(arm, firing)
        if arm.is_superheavy:
            heaviest = max(heaviest, damage)
        else:
            on_mount = on_mount + damage if arm.is_auxiliary else max(on_mount, damage)
        if position + 1 == menace.count or menace.arms[position + 1].mount != arm.mount:
            first, second, on_mount = max(first, on_mount), max(second, min(first, on_mount)), 0.0
    return first, max(first + second, heaviest)


@rule
def overwatch_damage(menace: Menace, firing: Firing) -> float:
    most = 0.0
    for position in range(menace.count):
        arm = menace.arms[position]
        if firing.spaces <= arm.threat and not (arm.is_ordnance or arm.is_superheavy):
            most = max(most, arm_damage(arm, firing))
    return most
