"""How hard a 'Mech hits and how much it can take: summaries that are kept beside its record sheet."""

from mechgym.core.battletech.condition import holds_ammunition, shots_left
from mechgym.core.battletech.damage import first_intact
from mechgym.core.battletech.hit_location import FULL_TABLE, THROWS
from mechgym.core.battletech.salvos import expected_damage
from mechgym.core.battletech.state import MAX_RANGE, TARGET_NUMBERS, Mech
from mechgym.core.battletech.terms import IMPOSSIBLE, LOCATIONS, NOWHERE, TORSOS, Direction, Location
from mechgym.core.battletech.to_hit import arm_modifier, range_modifier
from mechgym.core.compiler import rule

TYPICAL_NUMBER = 6  # gunnery 4, and both 'Mechs walking
POINTS = 16  # firepower and toughness are stored in 16ths of a point of damage

_NO_WEAPON = -1
_BEARABLE_HEAT = 3  # a turn, beyond what the heat sinks shed
_BENCHMARK_RANGES = (2, 5, 8, 12)

# The share of a 'Mech that goes with each Location, in hundredths; ammunition there adds to it.
_STAKES = (100, 100, 55, 55, 25, 25, 60, 60)
_AMMUNITION_STAKE = 30
_SLACK = 4  # keeps a location that is all but gone from outweighing the rest


@rule
def reappraise(mech: Mech) -> None:
    if mech.appraisal.guns_stale:
        _check_weapons(mech)
        for distance in range(1, MAX_RANGE + 1):
            _appraise_range(mech, distance)
    if mech.appraisal.hull_stale:
        for direction in range(len(FULL_TABLE)):
            mech.appraisal.toughness[direction] = _toughness(mech, direction)
    mech.appraisal.guns_stale = mech.appraisal.hull_stale = False


@rule
def _check_weapons(mech: Mech) -> None:
    appraisal = mech.appraisal
    appraisal.reach, total, left, right, rear = 0, 1, 0, 0, 0
    for index in range(mech.weapon_count):
        weapon = mech.weapons[index]
        weapon.ready = not weapon.destroyed and not (weapon.uses_ammunition and shots_left(mech, weapon.kind) == 0)
        if weapon.ready:
            appraisal.reach = max(appraisal.reach, weapon.long)
            if weapon.rear:
                rear += weapon.average_damage
            else:
                total += weapon.average_damage
                left += weapon.average_damage * (weapon.location == Location.LEFT_ARM)
                right += weapon.average_damage * (weapon.location == Location.RIGHT_ARM)
    appraisal.arm_share[0], appraisal.arm_share[1] = 100 * left // total, 100 * right // total
    appraisal.astern_share = min(100 * (rear + (left + right) * mech.can_flip_arms) // total, 100)


@rule
def _modifier_at(mech: Mech, index: int, distance: int) -> int:
    weapon = mech.weapons[index]
    if not weapon.ready or weapon.rear or distance > weapon.long:
        return IMPOSSIBLE
    return range_modifier(weapon, distance) + arm_modifier(mech, weapon)


@rule
def _thriftiest(mech: Mech, distance: int, taken: int) -> int:
    """Of the weapons not yet taken, the one that does most for its heat."""
    best, best_damage, best_heat = _NO_WEAPON, 0, 1
    for index in range(mech.weapon_count):
        if taken >> index & 1 == 0:
            damage = expected_damage(mech.weapons[index], TYPICAL_NUMBER + _modifier_at(mech, index, distance))
            if damage * best_heat > best_damage * mech.weapons[index].heat:
                best, best_damage, best_heat = index, damage, mech.weapons[index].heat
    return best


@rule
def _appraise_range(mech: Mech, distance: int) -> None:
    """What it can keep up turn after turn. The last weapon that fits counts in part."""
    firepower, room, taken = mech.appraisal.firepower[distance], mech.heat_sinks + _BEARABLE_HEAT, 0
    for needed in range(TARGET_NUMBERS):
        firepower[needed] = 0
    while distance <= mech.appraisal.reach and room > 0:
        index = _thriftiest(mech, distance, taken)
        if index == _NO_WEAPON:
            break
        weapon, modifier = mech.weapons[index], _modifier_at(mech, index, distance)
        share = (1.0 if weapon.heat <= room else room / weapon.heat) * (POINTS / 36**2)
        for needed in range(TARGET_NUMBERS):
            firepower[needed] += int(expected_damage(weapon, needed + modifier) * share)
        room, taken = max(room - weapon.heat, 0), taken | 1 << index
    mech.appraisal.salvo_heat[distance] = mech.heat_sinks + _BEARABLE_HEAT - room


@rule
def _toughness(mech: Mech, direction: int) -> int:
    """Damage from this side, over the share of the 'Mech that it may be expected to cost."""
    peril = 0.0
    for roll in range(len(THROWS)):
        location = first_intact(mech, FULL_TABLE[direction][roll])
        if location == NOWHERE:
            return 1
        section = mech.sections[location]
        armor = section.rear_armor if direction == Direction.REAR and location in TORSOS else section.armor
        stake = _STAKES[location] + _AMMUNITION_STAKE * holds_ammunition(mech, location)
        # Structure counts half, since every hit on it risks a critical.
        peril += THROWS[roll] * stake / (armor + section.structure / 2 + _SLACK)
    return int(36 * 100 * POINTS / peril)


@rule
def firepower_at(mech: Mech, distance: int, needed: int) -> float:
    """Expected damage ahead, when a shot needs this before its range and arm modifiers."""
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
