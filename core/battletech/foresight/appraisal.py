"""How hard a 'Mech hits and how much it can take: summaries that are kept beside its record sheet."""

from typing import Annotated

from mechgym.core.battletech.condition import is_fitted, is_leg, is_quad
from mechgym.core.battletech.damage.armor import armor_over, structure_lost_a_point
from mechgym.core.battletech.damage.criticals import holds_explosives
from mechgym.core.battletech.damage.hit_tables import FULL_TABLE
from mechgym.core.battletech.damage.resolution import first_intact
from mechgym.core.battletech.designs.hardware import Cockpit, Trait
from mechgym.core.battletech.fire.ammunition import is_explosive, is_usable, shots_left
from mechgym.core.battletech.fire.clusters import THROWS, average_hits
from mechgym.core.battletech.fire.engagements import Engagement, imagine_engagement
from mechgym.core.battletech.fire.salvos import Arsenal, sensible_rate
from mechgym.core.battletech.fire.shots import (
    expected_worth,
    guns_in_array,
    is_rapid_machine_gun,
    make_burst,
    plan_best_shot,
)
from mechgym.core.battletech.quirks.flaws import is_upset
from mechgym.core.battletech.record_sheet import (
    MAX_RANGE,
    NO_WEAPON,
    TARGET_NUMBERS,
    Appraisal,
    Bin,
    Mech,
    Profile,
    has_trait,
)
from mechgym.core.battletech.terms import LOCATIONS, NOWHERE, Direction, Fate, Location, Part
from mechgym.core.bits import includes
from mechgym.core.compiler import I16, Array, Record, rule
from mechgym.core.dice import ways_to_roll

TYPICAL_NUMBER = 6  # gunnery 4, and both 'Mechs walking
POINTS = 16  # firepower and toughness are stored in 16ths of a point of damage

_BEARABLE_HEAT = 3  # a turn, beyond what the heat sinks shed
_BENCHMARK_RANGES = (2, 5, 8, 12)
_ONE_SHOT_SHARE = 0.3

# The share of a 'Mech that goes with each Location, in hundredths. An explosion there adds to it, by Case.
_STAKES = (100, 100, 55, 55, 25, 25, 60, 60)
_EXPLOSION_STAKES = (30, 15, 3)
_STAKE_OF_AN_ENGINE_SLOT = 12
_QUAD_LEG_STAKE = 35
_SPARE_HEAD_STAKE = 20
_SLACK = 4  # keeps a location that is all but gone from outweighing the rest
_ARMOR_WORTH = (1.0, 1.3, 1.25, 1.0, 1.3)  # by ArmorType, against a usual mix of weapons
_ANTI_MISSILE_WORTH = 1.05


class _Stakes(Record):
    of: Annotated[Array[I16], LOCATIONS]


@rule
def reappraise(mech: Mech) -> None:
    if mech.appraisal.guns_stale:
        _check_weapons(mech)
        _share_out(mech)
        arsenal = Arsenal()
        for distance in range(1, MAX_RANGE + 1):
            _appraise_range(mech, distance, arsenal)
    if mech.appraisal.hull_stale:
        stakes = _Stakes()
        for location in range(LOCATIONS):
            stakes.of[location] = _stake_in(mech, location)
        for direction in range(len(FULL_TABLE)):
            mech.appraisal.toughness[direction] = _toughness(mech, direction, stakes)
    mech.appraisal.guns_stale = mech.appraisal.hull_stale = False


@rule
def _is_linked(mech: Mech, array: int) -> bool:
    weapon = mech.weapons[array]
    return not (weapon.destroyed or weapon.off or is_rapid_machine_gun(mech, weapon)) and guns_in_array(mech, array) > 0


@rule
def _is_ready(mech: Mech, index: int) -> bool:
    """While an array works, it fires in place of its guns."""
    weapon = mech.weapons[index]
    if weapon.destroyed or weapon.jammed or (weapon.uses_ammunition and shots_left(mech, weapon.kind) == 0):
        return False
    if weapon.is_loose or is_upset(mech, weapon):
        return False
    if has_trait(weapon.profile, Trait.ARRAY):
        return _is_linked(mech, index)
    return weapon.array == NO_WEAPON or not _is_linked(mech, weapon.array)


@rule
def is_spare(mech: Mech, bin: Bin) -> bool:
    """Whether it can explode, and no weapon is left to fire it."""
    for index in range(mech.weapon_count):
        weapon = mech.weapons[index]
        is_done_for = weapon.destroyed or (weapon.jammed and not has_trait(weapon.profile, Trait.CLEARS_JAMS))
        if weapon.kind == bin.kind and not is_done_for:
            return False
    return is_explosive(bin) and is_usable(bin)


@rule
def _note_profile(appraisal: Appraisal, profile: Profile) -> None:
    appraisal.traits |= profile.traits
    appraisal.munitions |= 1 << profile.munition
    if not has_trait(profile, Trait.DESIGNATOR):
        appraisal.reach = max(appraisal.reach, profile.ranges.long, profile.underwater.long)


@rule
def _check_weapons(mech: Mech) -> None:
    appraisal = mech.appraisal
    appraisal.reach, appraisal.traits, appraisal.munitions, appraisal.has_spare_ammunition = 0, 0, 0, False
    for index in range(mech.weapon_count):
        weapon = mech.weapons[index]
        weapon.ready = _is_ready(mech, index)
        if weapon.ready and not weapon.uses_ammunition:
            _note_profile(appraisal, weapon.profile)
        for bin in range(mech.bin_count if weapon.ready else 0):
            if mech.bins[bin].kind == weapon.kind and is_usable(mech.bins[bin]):
                _note_profile(appraisal, mech.bins[bin].profile)
    for bin in range(mech.bin_count):
        appraisal.has_spare_ammunition |= is_spare(mech, mech.bins[bin])


@rule
def _share_out(mech: Mech) -> None:
    appraisal, total, left, right, rear = mech.appraisal, 1, 0, 0, 0
    for index in range(mech.weapon_count):
        weapon = mech.weapons[index]
        bracket = weapon.profile.brackets[0]
        damage = bracket.damage * average_hits(bracket.cluster, 0) * weapon.ready
        if weapon.rear:
            rear += damage
        else:
            total += damage
            left += damage * (weapon.location == Location.LEFT_ARM and not is_quad(mech))
            right += damage * (weapon.location == Location.RIGHT_ARM and not is_quad(mech))
    appraisal.arm_share[0], appraisal.arm_share[1] = 100 * left // total, 100 * right // total
    appraisal.astern_share = min(100 * (rear + (left + right) * mech.can_flip_arms) // total, 100)


@rule
def _thriftiest(mech: Mech, arsenal: Arsenal, taken: int) -> int:
    """Of the weapons not yet taken, the one that does most for its heat."""
    best, best_worth, best_heat = NO_WEAPON, 0, 1
    for index in range(mech.weapon_count):
        shot = arsenal.shots[index]
        if not includes(taken, index) and expected_worth(shot) * best_heat > best_worth * shot.heat:
            best, best_worth, best_heat = index, expected_worth(shot), shot.heat
    return best


@rule
def _stock_typical_shots(mech: Mech, distance: int, arsenal: Arsenal) -> int:
    """Returns the weapons that do not fire ahead."""
    engagement, astern = Engagement(), 0
    imagine_engagement(distance, TYPICAL_NUMBER, engagement)
    for index in range(mech.weapon_count):
        weapon, shot = mech.weapons[index], arsenal.shots[index]
        plan_best_shot(mech, index, engagement, shot)
        make_burst(sensible_rate(mech, weapon, shot.needed), shot)
        if has_trait(weapon.profile, Trait.ONE_SHOT):
            shot.worth, shot.heat = int(shot.worth * _ONE_SHOT_SHARE), int(shot.heat * _ONE_SHOT_SHARE)
        astern |= int(weapon.rear or has_trait(weapon.profile, Trait.ARTILLERY)) << index
    return astern


@rule
def _appraise_range(mech: Mech, distance: int, arsenal: Arsenal) -> None:
    """What it can keep up turn after turn. The last weapon that fits counts in part."""
    firepower, allowance = mech.appraisal.firepower[distance], mech.heat_sinks * mech.sink_rating + _BEARABLE_HEAT
    for needed in range(TARGET_NUMBERS):
        firepower[needed] = 0
    room = allowance
    taken = _stock_typical_shots(mech, distance, arsenal) if distance <= mech.appraisal.reach else -1
    while room > 0:
        index = _thriftiest(mech, arsenal, taken)
        if index == NO_WEAPON:
            break
        shot = arsenal.shots[index]
        share = shot.worth * (1.0 if shot.heat <= room else room / shot.heat) * (POINTS / 36**2)
        for needed in range(TARGET_NUMBERS):
            firepower[needed] += int(ways_to_roll(needed + shot.needed - TYPICAL_NUMBER) * share)
        room, taken = max(room - shot.heat, 0), taken | 1 << index
    mech.appraisal.salvo_heat[distance] = allowance - room


@rule
def _stake_in(mech: Mech, location: int) -> int:
    section, stake = mech.sections[location], _STAKES[location]
    if is_quad(mech) and is_leg(mech, location):
        stake = _QUAD_LEG_STAKE
    elif location == Location.HEAD and mech.cockpit == Cockpit.TORSO_MOUNTED:
        stake = _SPARE_HEAD_STAKE
    elif location != Location.CENTER_TORSO and is_fitted(section, Part.ENGINE):
        for slot in section.slots:
            stake += _STAKE_OF_AN_ENGINE_SLOT * (slot.part == Part.ENGINE)
    return stake + _EXPLOSION_STAKES[section.case] * holds_explosives(mech, location)


@rule
def _toughness(mech: Mech, direction: int, stakes: _Stakes) -> int:
    """Damage from this side, over the share of the 'Mech that it may be expected to cost."""
    peril = 0.0
    for roll in range(len(THROWS)):
        location = first_intact(mech, FULL_TABLE[direction][roll])
        if location == NOWHERE and mech.fate != Fate.ALIVE:
            return 1
        if location != NOWHERE:
            armor = armor_over(mech, location, direction == Direction.REAR) * _ARMOR_WORTH[mech.armor_type]
            # Structure counts half, since every hit on it risks a critical.
            structure = mech.sections[location].structure / structure_lost_a_point(mech) / 2
            peril += THROWS[roll] * stakes.of[location] / (armor + structure + _SLACK)
    is_guarded = includes(mech.appraisal.traits, Trait.ANTI_MISSILE)
    return int(36 * 100 * POINTS / peril * (_ANTI_MISSILE_WORTH if is_guarded else 1.0))


@rule
def firepower_at(mech: Mech, distance: int, needed: int) -> float:
    """Expected damage ahead, when a shot needs this before its range and its weapon's own modifiers."""
    if distance > MAX_RANGE:
        return 0.0
    return mech.appraisal.firepower[distance][min(max(needed, 0), TARGET_NUMBERS - 1)] * (1 / POINTS)


@rule
def overall_firepower(mech: Mech) -> float:
    total = 0.0
    for distance in _BENCHMARK_RANGES:
        total += firepower_at(mech, distance, TYPICAL_NUMBER)
    return total / len(_BENCHMARK_RANGES)


@rule
def toughness(mech: Mech, direction: int) -> float:
    return mech.appraisal.toughness[direction] * (1 / POINTS)


@rule
def protection(mech: Mech) -> tuple[int, int]:
    """Points of armour and structure: those left, and those that it was built with."""
    left, full = 0, 0
    for location in range(LOCATIONS):
        section = mech.sections[location]
        left += section.armor + section.rear_armor + section.structure
        full += section.full_armor + section.full_rear_armor + section.full_structure
    return left, full
