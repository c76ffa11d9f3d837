"""What a mech and its pilot are built of, as the rules read it. Every weapon and action is a `Power`."""

from typing import Annotated

from mechgym.core.bits import includes
from mechgym.core.compiler import I8, I16, I32, I64, Array, Record, rule
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.questions import POWERS
from mechgym.core.lancer.terms import (
    MAX_BONUSES,
    MAX_GEAR,
    MAX_WEAPONS,
    STATS,
    Aim,
    Circumstance,
    Condition,
    Cost,
    Deed,
    GearKind,
    Harm,
    Kind,
    Pattern,
    Roll,
    Skill,
    Stat,
    Until,
    When,
)


class Throw(Record):
    count: I8
    faces: I8
    flat: I8


class Damage(Record):
    harm: Harm
    throw: Throw


class Effect(Record):
    deed: Deed
    when: When
    save: I8  # the skill that resists it, or NO_SKILL
    condition: Condition
    until: Until
    amount: I8


class Device(Record):
    """What a power deploys."""

    kind: Kind
    size: I8
    hp: I8
    armor: I8
    evasion: I8
    e_defense: I8
    aura: I8  # the radius in which friends have soft cover
    power: I8  # that it uses by itself, or NO_POWER


class Power(Record):
    cost: Cost
    gear: I8
    counts_as: I8  # the power whose use in a turn bars it
    users: I8  # a set of kinds
    roll: Roll
    skill: Skill  # the target's, in a save or a contest
    aim: Aim
    is_hostile: bool
    base_range: I8
    base_threat: I8
    reach: I16  # these two have their bonuses added
    threat: I16
    pattern: Pattern
    size: I8
    tags: I32
    accuracy: I8
    reliable: I8
    knockback: I8
    heat: Throw
    damage: Annotated[Array[Damage], 3]
    effects: Annotated[Array[Effect], 4]
    device: Device
    bonused: I64  # the set of statistics to which it has any bonus


class Gear(Record):
    kind: GearKind
    mount: I8
    worth: I8  # by which `assist` picks what to lose
    full_uses: I8
    uses: I8
    destroyed: bool
    unloaded: bool
    ticks: I8  # while it is active
    lies_at: I32  # where it was thrown, or NO_HEX


class Bonus(Record):
    stat: Stat
    amount: I16
    gear: I8
    powers: I64  # the set that it applies to
    circumstance: Circumstance
    while_active: bool
    once_a_round: bool


class Sheet(Record):
    design: I16
    size: I8
    stats: Annotated[Array[I16], STATS]
    pilot_stats: Annotated[Array[I16], STATS]
    gear_count: I8
    gear: Annotated[Array[Gear], MAX_GEAR]
    bonus_count: I8
    bonuses: Annotated[Array[Bonus], MAX_BONUSES]
    powers: Annotated[Array[Power], POWERS]  # in the order of their options
    weapon_count: I8  # the weapons past so many are blank
    listed_count: I8
    listed: Annotated[Array[I8], POWERS]  # the powers that are not blank


@rule
def list_powers(sheet: Sheet) -> None:
    """Sum up a finished sheet, so that the rules need not search it."""
    for index in range(POWERS):
        power = sheet.powers[index]
        if power.cost != Cost.NONE:
            sheet.listed[sheet.listed_count] = index
            sheet.listed_count += 1
            sheet.weapon_count = index + 1 if is_weapon(index) else sheet.weapon_count
        for position in range(sheet.bonus_count):
            power.bonused |= includes(sheet.bonuses[position].powers, index) << sheet.bonuses[position].stat


@rule
def has_tag(power: Power, tag: int) -> bool:
    return includes(power.tags, tag)


@rule
def is_weapon(index: int) -> bool:
    return index < MAX_WEAPONS


@rule
def is_attack(power: Power) -> bool:
    return Roll.MELEE <= power.roll <= Roll.TECH


@rule
def is_tech(power: Power) -> bool:
    return power.cost == Cost.QUICK_TECH or power.cost == Cost.FULL_TECH or power.roll == Roll.TECH


@rule
def does(power: Power, deed: int) -> bool:
    for effect in power.effects:
        if effect.deed == deed:
            return True
    return False


@rule
def is_ready(gear: Gear) -> bool:
    return not (gear.destroyed or gear.unloaded) and gear.uses != 0 and gear.lies_at == NO_HEX


@rule
def average(throw: Throw) -> float:
    return throw.count * (throw.faces + 1) / 2 + throw.flat
