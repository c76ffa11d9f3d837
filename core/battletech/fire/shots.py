"""What one weapon needs and does against a target, with one kind of ammunition (pp. 25-31, 96-108)."""

from mechgym.core.battletech.condition import is_arm, is_immobile, is_under_water
from mechgym.core.battletech.damage.armor import after_deflection, impact_of, stops_piercing
from mechgym.core.battletech.damage.criticals import CAPACITOR_BONUS
from mechgym.core.battletech.damage.hit_location import is_hidden
from mechgym.core.battletech.designs.hardware import GearKind, Jamming, Munition, Trait
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.fire.ammunition import is_usable, profile_of, shots_left
from mechgym.core.battletech.fire.clusters import average_hits
from mechgym.core.battletech.fire.engagements import Approach, Engagement, SiteUnderFire
from mechgym.core.battletech.fire.to_hit import (
    IMMOBILE_TARGET,
    OUT_OF_RANGE,
    RANGE_MODIFIER,
    arm_modifier,
    bracket_of,
    minimum_range_modifier,
)
from mechgym.core.battletech.gear import has_gear
from mechgym.core.battletech.landscape.fires import ignition_number
from mechgym.core.battletech.landscape.weather import drift_of
from mechgym.core.battletech.quirks.handling import heat_of, inaccuracy_of, with_jacket
from mechgym.core.battletech.record_sheet import (
    NO_BIN,
    NO_WEAPON,
    Bracket,
    Mech,
    Profile,
    Shot,
    Weapon,
    has_quirk,
    has_trait,
    plays_by,
)
from mechgym.core.battletech.terms import (
    HIGHEST_ROLL,
    IMPOSSIBLE,
    LOWEST_ROLL,
    NOWHERE,
    Cover,
    Location,
    OptionalRule,
    Purpose,
)
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.dice import ways_to_roll
from mechgym.core.state import NO_UNIT

ARROW_NUMBER = 4
ARROW_DIRECT_RANGE = 17

_PRECISION = 2
_FLAK = -2
_BEACON_BONUS = 2
_WORTH_OF_BEACON = 1  # the most that its bonus makes up for, as a modifier to hit
_ARTEMIS_BONUS = (2, 3)  # IV and V
_HEAD_SHOT_MODIFIER = 3
_COMPUTED_AIM_MODIFIER = 3
_NO_ATTACK = 1 << Trait.DESIGNATOR | 1 << Trait.ANTI_MISSILE
_COMPUTABLE = 1 << Trait.BALLISTIC | 1 << Trait.ENERGY
_NOT_COMPUTABLE = 1 << Trait.FLAMER | 1 << Trait.MACHINE_GUN

# In points of damage, for weighing shots against each other.
_WORTH_OF_HEAT = 0.6
_WORTH_OF_POD = 4
_WORTH_OF_PIERCING = 3
_CHANCE_OF_LATER_DESIGNATION = 0.3
_AVERAGE_DIE = 3.5


@rule
def is_gun(weapon: Weapon) -> bool:
    """Whether it is declared in the Weapon Attack Phase."""
    return weapon.profile.traits & _NO_ATTACK == 0


@rule
def guns_in_array(mech: Mech, array: int) -> int:
    guns = 0
    for index in range(mech.weapon_count):
        guns += mech.weapons[index].array == array and not mech.weapons[index].destroyed
    return guns


@rule
def is_rapid_machine_gun(mech: Mech, weapon: Weapon) -> bool:
    return has_trait(weapon.profile, Trait.MACHINE_GUN) and plays_by(mech, OptionalRule.RAPID_FIRE_MACHINE_GUNS)


@rule
def _is_computed(mech: Mech, profile: Profile) -> bool:
    is_scattered = profile.brackets[0].cluster > 0 and not has_trait(profile, Trait.TIGHT_CLUSTER)
    is_suitable = profile.traits & _COMPUTABLE != 0 and profile.traits & _NOT_COMPUTABLE == 0 and not is_scattered
    return is_suitable and has_gear(mech, GearKind.TARGETING_COMPUTER)


@rule
def _evasion_against(profile: Profile, engagement: Engagement) -> int:
    if profile.munition == Munition.PRECISION:
        return max(engagement.evasion - _PRECISION, 0)
    is_guided = profile.munition == Munition.SEMI_GUIDED and engagement.is_designated
    return 0 if is_guided else engagement.evasion


@rule
def _homes_on_beacon(profile: Profile, engagement: Engagement) -> bool:
    return profile.munition == Munition.NARC_EQUIPPED and engagement.beacon != Munition.STANDARD


@rule
def _lob(profile: Profile, engagement: Engagement, approach: Approach, shot: Shot) -> int:
    """The modifier for indirect fire, or IMPOSSIBLE. Only water stops such a hit as cover."""
    shot.is_indirect, shot.cover = True, Cover.LEGS if engagement.is_wading else Cover.NONE
    if not (approach.is_open_to_lobs and has_trait(profile, Trait.INDIRECT)):
        return IMPOSSIBLE
    if profile.munition == Munition.SEMI_GUIDED and engagement.is_designated:
        return 0
    through_spotter = approach.spotting + approach.terrain + (approach.cover != Cover.NONE)
    if _homes_on_beacon(profile, engagement) and (approach.spotter == NO_UNIT or through_spotter > _WORTH_OF_BEACON):
        return 1
    shot.spotter = approach.spotter
    return IMPOSSIBLE if approach.spotter == NO_UNIT else 1 + through_spotter


@rule
def _guide(weapon: Weapon, profile: Profile, engagement: Engagement, shot: Shot) -> int:
    """Apply fire control and homing pods to the cluster roll. Returns what they add to hit."""
    shot.is_locked = has_trait(profile, Trait.STREAK) and engagement.jamming != Jamming.ANGEL
    if weapon.aid == GearKind.APOLLO:
        shot.cluster_modifier -= 1
        return -1
    if _homes_on_beacon(profile, engagement):
        shot.cluster_modifier += _BEACON_BONUS * (not shot.is_indirect or shot.spotter != NO_UNIT)
        return -int(engagement.beacon == Munition.IMPROVED_HOMING_POD)
    has_mark_v = weapon.aid == GearKind.ARTEMIS_V and profile.munition == Munition.ARTEMIS_V
    has_mark_iv = weapon.aid == GearKind.ARTEMIS_IV and profile.munition == Munition.ARTEMIS_IV
    is_guided = has_mark_v or has_mark_iv or has_trait(profile, Trait.OWN_ARTEMIS)
    if not is_guided or shot.is_indirect or engagement.jamming != Jamming.NONE:
        return 0
    shot.cluster_modifier += _ARTEMIS_BONUS[int(has_mark_v)]
    return -int(has_mark_v)


@rule
def _load(mech: Mech, index: int, profile: Profile, bracket: Bracket, distance: int, shot: Shot) -> None:
    weapon = mech.weapons[index]
    shot.damage, shot.cluster = bracket.damage + CAPACITOR_BONUS * weapon.charged, bracket.cluster
    shot.cluster_modifier, shot.is_charged = bracket.cluster_modifier, weapon.charged
    shot.misses_on_two = weapon.charged or profile.munition == Munition.CASELESS
    if has_trait(profile, Trait.HALVED_UP_CLOSE) and distance <= profile.minimum:
        shot.damage, shot.cluster = shot.damage if shot.cluster else shot.damage // 2, (shot.cluster + 1) // 2
    if has_trait(weapon.profile, Trait.ARRAY):
        shot.rate = min(guns_in_array(mech, index), shots_left(mech, weapon.kind))
        shot.cluster = shot.rate if shot.rate > 1 else 0


@rule
def _estimate(mech: Mech, profile: Profile, engagement: Engagement, shot: Shot) -> None:
    hits = 36 * shot.cluster if shot.is_locked else average_hits(shot.cluster, shot.cluster_modifier)
    size = max(profile.grouping or shot.damage, 1)
    left = after_deflection(engagement.armor_type, impact_of(profile), max(size - engagement.shelter, 0))
    shot.average = hits * shot.damage * left // size
    extra = 36 * _AVERAGE_DIE * profile.heat_dice * _WORTH_OF_HEAT
    if not has_trait(profile, Trait.FLAMER) or plays_by(mech, OptionalRule.ENHANCED_FLAMERS):
        extra += hits * profile.heat_dealt * _WORTH_OF_HEAT
    if profile.munition >= Munition.HOMING_POD and not includes(engagement.pods, profile.munition):
        extra += 36 * _WORTH_OF_POD
    if profile.munition == Munition.ARMOR_PIERCING and not stops_piercing(engagement.armor_type):
        extra += 36 * _WORTH_OF_PIERCING
    shot.worth = shot.average + int(extra)


@rule
def _plan_arrow(mech: Mech, profile: Profile, engagement: Engagement, shot: Shot) -> None:
    """It needs no sight, but a designated target. From afar, that is for the next turn to tell."""
    is_direct = engagement.air.sight.distance <= ARROW_DIRECT_RANGE
    shot.damage, shot.is_indirect = profile.brackets[0].damage, not is_direct
    is_barred = engagement.site.purpose != Purpose.NONE or mech.turn.is_ambushing
    shot.needed = IMPOSSIBLE if is_barred or (is_direct and not engagement.is_designated) else ARROW_NUMBER
    chance = 1.0 if is_direct else _CHANCE_OF_LATER_DESIGNATION * mech.side_has_designator
    shot.average = shot.worth = int(36 * shot.damage * chance)


@rule
def _clear(profile: Profile, bin: int, engagement: Engagement, shot: Shot) -> None:
    shot.target = shot.spotter = NO_UNIT
    shot.bin, shot.needed, shot.rate, shot.heat, shot.aim = bin, IMPOSSIBLE, 1, profile.heat, NOWHERE
    shot.direction, shot.interceptor, shot.average, shot.worth = engagement.direction, NO_WEAPON, 0, 0
    shot.is_indirect = shot.is_computed = shot.as_heat = shot.misses_on_two = shot.is_glancing = False
    shot.table = engagement.table


@rule
def _fires_overhead(mech: Mech, weapon: Weapon) -> bool:
    return is_arm(mech, weapon.location) and weapon.profile.traits & _COMPUTABLE != 0


@rule
def _flak_modifier(mech: Mech, profile: Profile, shot: Shot) -> int:
    """Against a dropping 'Mech. A hyper-assault Gauss rifle does better still, without a targeting computer."""
    modifier = _FLAK * has_quirk(mech, Quirk.ANTI_AIRCRAFT) + _FLAK * has_trait(profile, Trait.FLAK)
    if has_trait(profile, Trait.FLAK) and has_trait(profile, Trait.TIGHT_CLUSTER):
        modifier, shot.is_computed = modifier - 1 + shot.is_computed, False
    return modifier


@rule
def _allow_for_the_unusual(
    mech: Mech, weapon: Weapon, profile: Profile, engagement: Engagement, bracket: int, shot: Shot
) -> int:
    """Returns what weather, quirks and flak add."""
    shot.heat = heat_of(weapon, profile)
    modifier = drift_of(profile, engagement.fog, engagement.wind) + inaccuracy_of(mech, weapon, bracket)
    return modifier + (_flak_modifier(mech, profile, shot) if engagement.is_dropping else 0)


@rule
def _turn_on_site(profile: Profile, bracket: Bracket, site: SiteUnderFire, shot: Shot) -> None:
    """Every projectile strikes woods, and a building at hand. A shot that is not to damage is worth a point."""
    damage = bracket.against_buildings if site.is_built_on else bracket.against_woods
    shot.damage = damage + CAPACITOR_BONUS * shot.is_charged if site.purpose == Purpose.DEMOLISH else 0
    shot.is_locked |= site.is_at_hand or not site.is_built_on
    shot.average = shot.damage * (
        36 * max(shot.cluster, 1) if shot.is_locked else average_hits(shot.cluster, shot.cluster_modifier)
    )
    shot.needed, shot.worth = 0 if site.is_at_hand else shot.needed, shot.average
    if site.purpose == Purpose.IGNITE:
        shot.worth = ways_to_roll(ignition_number(profile, site.ignition))
    elif site.purpose == Purpose.SWEEP:
        shot.worth = 36 * profile.sweeps_mines
    if shot.worth == 0:
        shot.needed = IMPOSSIBLE


@rule
def plan_shot(mech: Mech, index: int, bin: int, engagement: Engagement, shot: Shot) -> None:
    """One shot at a primary target, whichever way the weapon points. It needs over 12 if it cannot hit."""
    weapon = mech.weapons[index]
    profile, is_wet = profile_of(mech, weapon, bin), is_under_water(mech, engagement.own_depth, weapon.location)
    approach, ranges = engagement.water if is_wet else engagement.air, profile.underwater if is_wet else profile.ranges
    _clear(profile, bin, engagement, shot)
    if has_trait(profile, Trait.ARTILLERY) and not is_wet:
        _plan_arrow(mech, profile, engagement, shot)
        shot.heat = heat_of(weapon, profile)
        return
    sight = approach.sight
    bracket = bracket_of(ranges, sight.distance)
    if bracket == OUT_OF_RANGE or (sight.visible and sight.own_cover and is_hidden(mech, Cover.LEGS, weapon.location)):
        return
    if approach.is_open_to_arms and _fires_overhead(mech, weapon):
        shot.cover = approach.cover_for_arms
        way = approach.terrain_for_arms + (shot.cover != Cover.NONE)
    elif sight.visible:
        shot.cover = approach.cover
        way = approach.terrain + (shot.cover != Cover.NONE)
    else:
        way = _lob(profile, engagement, approach, shot)
    if way >= IMPOSSIBLE or (engagement.is_indoors and profile.munition >= Munition.HOMING_POD):
        return
    _load(mech, index, profile, profile.brackets[bracket], sight.distance, shot)
    shot.is_computed = _is_computed(mech, profile)
    seen_as = bracket if shot.is_indirect else bracket_of(ranges, engagement.network_distance)
    needed = engagement.number + _evasion_against(profile, engagement) + way + arm_modifier(mech, weapon)
    needed += (RANGE_MODIFIER + engagement.is_stealthy) * seen_as + minimum_range_modifier(profile, sight.distance)
    needed += profile.brackets[bracket].modifier + _guide(weapon, profile, engagement, shot) - shot.is_computed
    if engagement.fog | engagement.wind | mech.temperament.quirks | weapon.quirks != 0 or engagement.is_dropping:
        needed += _allow_for_the_unusual(mech, weapon, profile, engagement, seen_as, shot)
    shot.needed = min(needed, IMPOSSIBLE)
    if engagement.site.purpose != Purpose.NONE:
        _turn_on_site(profile, profile.brackets[bracket], engagement.site, shot)
        return
    _estimate(mech, profile, engagement, shot)
    if is_rapid_machine_gun(mech, weapon):
        shot.heat, shot.average = with_jacket(weapon, shot.damage + 2), int(36 * (shot.damage - 2 + _AVERAGE_DIE))
        shot.worth = shot.average


@rule
def least_hitting_roll(shot: Shot) -> int:
    return max(shot.needed, LOWEST_ROLL + 1) if shot.misses_on_two else shot.needed


@rule
def expected_damage(shot: Shot) -> int:
    """In 36ths of 36ths."""
    return shot.average * ways_to_roll(least_hitting_roll(shot))


@rule
def expected_worth(shot: Shot) -> int:
    return shot.worth * ways_to_roll(least_hitting_roll(shot))


@rule
def plan_best_shot(mech: Mech, index: int, engagement: Engagement, shot: Shot) -> None:
    """With the ammunition that promises most, from its emptiest bin."""
    weapon, best, most = mech.weapons[index], NO_BIN, -1
    if not (weapon.ready and is_gun(weapon)):
        _clear(weapon.profile, NO_BIN, engagement, shot)
        return
    for bin in range(mech.bin_count if weapon.uses_ammunition else 0):
        if mech.bins[bin].kind == weapon.kind and is_usable(mech.bins[bin]):
            plan_shot(mech, index, bin, engagement, shot)
            worth = expected_worth(shot) + (shot.needed <= HIGHEST_ROLL)
            if worth > most or (worth == most and mech.bins[bin].shots < mech.bins[best].shots):
                best, most = bin, worth
    if weapon.uses_ammunition and best == NO_BIN:
        _clear(weapon.profile, NO_BIN, engagement, shot)
    elif best == NO_BIN or best != shot.bin:
        plan_shot(mech, index, best, engagement, shot)


@rule
def most_shots(mech: Mech, weapon: Weapon) -> int:
    return min(weapon.profile.rate, shots_left(mech, weapon.kind)) if weapon.profile.rate > 1 else 1


@rule
def make_burst(rate: int, shot: Shot) -> None:
    """Of a single shot by a rapid-fire weapon."""
    if rate > 1:
        shot.rate = shot.cluster = rate
        shot.heat *= rate
        shot.average = shot.worth = shot.average * (36 * rate if shot.is_locked else average_hits(rate, 0)) // 36


@rule
def aiming_modifier(profile: Profile, other: Mech, shot: Shot, location: int) -> int:
    """What aiming there adds to a planned shot, or IMPOSSIBLE (pp. 30, 114)."""
    is_single = shot.cluster == 0 and not (shot.is_indirect or has_trait(profile, Trait.ARTILLERY) or shot.as_heat)
    is_aided = shot.is_computed and not has_trait(profile, Trait.PULSE)
    is_there = not (other.sections[location].destroyed or is_hidden(other, shot.cover, location))
    if not (is_single and is_there and (is_aided or is_immobile(other))) or (is_aided and location == Location.HEAD):
        return IMPOSSIBLE
    is_covered = shot.cover != Cover.NONE and not has_quirk(other, Quirk.OVERSIZED)
    modifier = int(shot.is_computed and not is_aided) - is_covered
    if not is_immobile(other):
        return modifier + 1 + _COMPUTED_AIM_MODIFIER
    return modifier + (_HEAD_SHOT_MODIFIER - IMMOBILE_TARGET if location == Location.HEAD else 0)


@rule
def take_aim(profile: Profile, other: Mech, location: int, shot: Shot) -> None:
    needed = shot.needed + aiming_modifier(profile, other, shot, location)
    shot.needed, shot.aim = min(needed, IMPOSSIBLE), location
