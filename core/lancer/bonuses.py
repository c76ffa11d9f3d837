"""What a mech's gear adds to its statistics and its attacks, for as long as that gear works."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.lancer.questions import POWERS
from mechgym.core.lancer.sheet import Bonus, has_tag, is_weapon
from mechgym.core.lancer.state import Battlefield, Lancer
from mechgym.core.lancer.terms import (
    MAX_SPEED,
    MOST_ARMOR,
    SENSORS,
    STATS,
    Circumstance,
    Control,
    Cost,
    Flight,
    GearKind,
    Pattern,
    Roll,
    Stat,
    Tag,
)


@rule
def is_in_force(lancer: Lancer, index: int) -> bool:
    """An AI has none of its pilot's talents."""
    gear = lancer.sheet.gear[index]
    return not gear.destroyed and (gear.kind != GearKind.TALENT or lancer.control == Control.PILOT)


@rule
def _is_live(lancer: Lancer, bonus: Bonus) -> bool:
    return is_in_force(lancer, bonus.gear) and (lancer.sheet.gear[bonus.gear].ticks > 0 or not bonus.while_active)


@rule
def _applies(lancer: Lancer, position: int, stat: int, power: int, circumstances: int) -> bool:
    bonus = lancer.sheet.bonuses[position]
    if bonus.stat != stat or not includes(bonus.powers, power) or includes(lancer.bonuses_spent, position):
        return False
    return includes(circumstances, bonus.circumstance) and _is_live(lancer, bonus)


@rule
def bonus_to(lancer: Lancer, stat: int, power: int, circumstances: int) -> int:
    total = 0
    for position in range(lancer.sheet.bonus_count if includes(lancer.sheet.powers[power].bonused, stat) else 0):
        if _applies(lancer, position, stat, power, circumstances):
            total += lancer.sheet.bonuses[position].amount
    return total


@rule
def spend_bonuses(lancer: Lancer, stat: int, power: int, circumstances: int) -> None:
    for position in range(lancer.sheet.bonus_count):
        if lancer.sheet.bonuses[position].once_a_round and _applies(lancer, position, stat, power, circumstances):
            lancer.bonuses_spent |= 1 << position


@rule
def _combined(stat: int, value: int, amount: int) -> int:
    if stat >= Stat.RESISTANCE:
        return value | amount
    return max(value, amount) if stat == Stat.FLIGHT else value + amount


@rule
def refit(battle: Battlefield, lancer: Lancer) -> None:
    """Work its statistics out anew, once gear has been lost, repaired or switched."""
    sheet, mech = lancer.sheet, battle.bodies[lancer.mech]
    for stat in range(STATS):
        mech.stats[stat] = sheet.stats[stat]
    for position in range(sheet.bonus_count):
        bonus = sheet.bonuses[position]
        if bonus.stat < STATS and _is_live(lancer, bonus):
            mech.stats[bonus.stat] = _combined(bonus.stat, mech.stats[bonus.stat], bonus.amount)
    mech.stats[Stat.ARMOR] = min(max(mech.stats[Stat.ARMOR], 0), MOST_ARMOR)
    mech.stats[Stat.SPEED] = min(max(mech.stats[Stat.SPEED], 0), MAX_SPEED)
    mech.stats[Stat.HP], mech.stats[Stat.HEAT_CAP] = max(mech.stats[Stat.HP], 1), max(mech.stats[Stat.HEAT_CAP], 1)
    mech.hp, mech.heat = min(mech.hp, mech.stats[Stat.HP]), min(mech.heat, mech.stats[Stat.HEAT_CAP])
    mech.flying = mech.flying and mech.stats[Stat.FLIGHT] >= Flight.FLIES
    if mech.stats[Stat.AI] == 0:
        lancer.control = Control.PILOT
    for index in range(POWERS):
        _extend(lancer, index, mech.stats[Stat.SENSORS])


@rule
def _extend(lancer: Lancer, index: int, sensors: int) -> None:
    """Range never enlarges a pattern. Threat is a melee weapon's reach, unless it is thrown."""
    power, always = lancer.sheet.powers[index], 1 << Circumstance.ALWAYS
    power.reach, power.threat = sensors if power.base_range == SENSORS else power.base_range, power.base_threat
    if is_weapon(index) and power.cost != Cost.NONE:
        power.threat += bonus_to(lancer, Stat.THREAT, index, always)
        if power.roll == Roll.MELEE and power.pattern == Pattern.NONE and not has_tag(power, Tag.THROWN):
            power.reach = power.threat
        elif power.roll == Roll.RANGED and power.reach > 0:
            power.reach += bonus_to(lancer, Stat.RANGE, index, always)
