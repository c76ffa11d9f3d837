"""A mech's weapons against one target, and the harm that they would do from any range and side."""

from typing import Annotated, NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import I16, I64, Array, Record, rule
from mechgym.core.untitled_mech.defense import mettle_in_defense, plain_defense
from mechgym.core.untitled_mech.foresight.harm import Stakes, expected_hits, harm_to_stakes, weigh_stakes
from mechgym.core.untitled_mech.modifiers import (
    GROUND_DEFENSE,
    LONG_RANGE_PENALTY,
    limited_rate,
    sight_penalty,
    size_up,
)
from mechgym.core.untitled_mech.pools import chance_to_reach, rate_bonus
from mechgym.core.untitled_mech.sight import Sight, open_air, through_cover
from mechgym.core.untitled_mech.space import ALL_ROUND, FRONT
from mechgym.core.untitled_mech.state import Attack, Battlefield, Mech, is_active
from mechgym.core.untitled_mech.targeting import can_arc
from mechgym.core.untitled_mech.terms import GRAPPLE, NONE, RAM, Aspect, Skill, Stroke
from mechgym.core.untitled_mech.weapons import arc_of, combat_range, is_ready, maximum_range, volley_of

_BARRELS = 4  # the most that are weighed
_FINDINGS = 37  # a prime, so that shots spread over them
_ASPECTS = len(Aspect)
_NEAR = 62  # hexes: as many ranges as fit in one set
_BLOCKED = -1  # in place of a tally
_LOW_BITS = (1 << 31) - 1  # of a key, whose remainder is then quicker to find


class Barrel(Record):
    """A weapon against one target, with all that does not depend on where the two stand."""

    harm: float  # of one hit
    pool: I16
    needed: I16  # on the dice, with neither rate nor the target's Mettle
    mettle: I16  # in the target's defence from its front
    half_count: I16
    full_count: I16
    half_bonus: I16
    full_bonus: I16
    handling: I16
    family: I16
    range: I16
    most_range: I16
    arc: I16
    is_melee: bool
    can_arc: bool


class Finding(Record):
    """Many hexes give a battery the same shot, so it keeps what it has worked out."""

    tally: I64  # of its sight
    ranges: I64
    shot: I64  # or 0, while it is empty
    half: float
    full: float


class Battery(Record):
    count: I16
    reach: I16
    arcs: I16
    ranges: I64  # the set of them, of both kinds, that are near
    barrels: Annotated[Array[Barrel], _BARRELS]
    findings: Annotated[Array[Finding], _FINDINGS]


class Firepower(NamedTuple):
    half: float  # of the best half attack
    full: float


class Risk(NamedTuple):
    harm: float
    chance: float  # of being stopped


@rule
def _load_barrel(
    battle: Battlefield, barrel: Barrel, unit: int, index: int, target: int, stakes: Stakes, rate: int
) -> None:
    mech, other, attack = battle.mechs[unit], battle.mechs[target], Attack()
    weapon = mech.sheet.weapons[index]
    size_up(battle, attack, unit, index, Stroke.HALF, target, False)
    barrel.harm, barrel.pool = harm_to_stakes(battle, attack, target, stakes), attack.pool
    defense, barrel.mettle = GROUND_DEFENSE * (attack.area != NONE), 0
    if attack.area == NONE and is_active(other):
        defense = plain_defense(battle, target, Skill.DODGE)
        barrel.mettle = mettle_in_defense(other, attack.is_melee, Aspect.FRONT, 2)
    barrel.needed, barrel.handling, barrel.family = defense - attack.bonus, weapon.handling, weapon.family
    barrel.half_count, barrel.full_count = limited_rate(rate, weapon.family, Stroke.HALF), rate
    barrel.half_bonus, barrel.full_bonus = rate_bonus(barrel.half_count), rate_bonus(rate)
    barrel.range, barrel.most_range = combat_range(battle, mech, weapon), maximum_range(battle, mech, weapon)
    barrel.arc, barrel.is_melee, barrel.can_arc = (
        arc_of(mech, weapon),
        attack.is_melee and weapon.throw == 0,
        can_arc(weapon),
    )


@rule
def load_battery(battle: Battlefield, battery: Battery, unit: int, target: int) -> None:
    """Its weapons in order, and then its body if there is room."""
    mech, loaded, stakes = battle.mechs[unit], 0, Stakes()
    weigh_stakes(stakes, battle.mechs[target])
    for index in range(GRAPPLE if is_active(mech) else 0):
        is_wanted = mech.sheet.weapons[index].damage > 0 and battery.count < _BARRELS and not includes(loaded, index)
        if is_wanted and is_ready(battle, unit, index):
            members, rate = volley_of(battle, unit, index, ALL_ROUND)
            barrel, loaded = battery.barrels[battery.count], loaded | members
            _load_barrel(battle, barrel, unit, index, target, stakes, rate)
            barrel.full_count *= index != RAM
            battery.count += barrel.harm > 0.0
    for number in range(battery.count):
        barrel = battery.barrels[number]
        for limit in (barrel.range, barrel.most_range):
            battery.ranges |= 1 << limit if limit < _NEAR else 0
        battery.reach, battery.arcs = max(battery.reach, barrel.most_range), battery.arcs | barrel.arc


@rule
def onslaught(battle: Battlefield, mech: Mech, battery: Battery, cover: int) -> float:
    """A whole turn of its attacks, from the next hex."""
    return in_a_turn(_work_out(battle, mech, battery, through_cover(open_air(), cover), 1, FRONT, Aspect.FRONT, 0))


@rule
def _work_out(
    battle: Battlefield, mech: Mech, battery: Battery, sight: Sight, gap: int, sides: int, aspect: int, shift: int
) -> Firepower:
    half, full = 0.0, 0.0
    for number in range(battery.count):
        barrel = battery.barrels[number]
        if gap > barrel.most_range or barrel.arc & sides == 0 or not (sight.is_clear or barrel.can_arc):
            continue
        penalty = sight_penalty(battle, mech, sight, barrel.pool, False) if sight.is_clear else 2 * barrel.pool
        if barrel.can_arc and sight.is_clear:
            penalty = min(penalty, barrel.pool // 2 + 1)
        penalty += LONG_RANGE_PENALTY * (gap > barrel.range)
        needed = barrel.needed + barrel.mettle * (Aspect.REAR - aspect) // 2 + penalty - shift
        hits = expected_hits(barrel.pool, needed - barrel.half_bonus, barrel.half_count, barrel.handling, barrel.family)
        half = max(half, hits * barrel.harm)
        if barrel.full_count > barrel.half_count:
            hits = expected_hits(
                barrel.pool, needed - barrel.full_bonus, barrel.full_count, barrel.handling, barrel.family
            )
        full += hits * barrel.harm * (barrel.full_count > 0)
    return Firepower(half, full)


@rule
def _ranges_covering(battery: Battery, gap: int) -> int:
    """A gap matters only for which of them it exceeds. One that is not near stands for itself."""
    return battery.ranges >> gap << gap if gap < _NEAR else -gap


@rule
def _shot_of(sight: Sight, sides: int, aspect: int, shift: int) -> int:
    """All else that matters, in one number."""
    return ((2 * shift + (min(sight.smoke, sight.chaff) > 0)) * _ASPECTS + aspect) * (ALL_ROUND + 1) + sides


@rule
def firepower_of(
    battle: Battlefield, mech: Mech, battery: Battery, sight: Sight, gap: int, sides: int, aspect: int, shift: int
) -> Firepower:
    if gap > battery.reach or sides & battery.arcs == 0:
        return Firepower(0.0, 0.0)
    tally, ranges = sight.tally if sight.is_clear else _BLOCKED, _ranges_covering(battery, gap)
    shot = _shot_of(sight, sides, aspect, shift)
    finding = battery.findings[(tally + ranges + shot & _LOW_BITS) % _FINDINGS]
    if (finding.tally != tally) | (finding.ranges != ranges) | (finding.shot != shot):
        finding.tally, finding.ranges, finding.shot = tally, ranges, shot
        finding.half, finding.full = _work_out(battle, mech, battery, sight, gap, sides, aspect, shift)
    return Firepower(finding.half, finding.full)


@rule
def in_a_turn(firepower: Firepower) -> float:
    return max(2 * firepower.half, firepower.full)


@rule
def opportunity(battery: Battery, aspect: int) -> Risk:
    best = Risk(0.0, 0.0)
    for number in range(battery.count):
        barrel = battery.barrels[number]
        if barrel.is_melee and barrel.full_count > 0:
            needed = barrel.needed + barrel.mettle * (Aspect.REAR - aspect) // 2 - barrel.half_bonus
            harm = barrel.harm * expected_hits(barrel.pool, needed, barrel.half_count, barrel.handling, barrel.family)
            best = Risk(harm, chance_to_reach(barrel.pool, needed)) if harm > best.harm else best
    return best
