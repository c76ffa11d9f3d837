"""The modifiers that every attack shares: attacker, target, arm and range (pp. 25-29)."""

from mechgym.core.battletech.condition import (
    arms_left,
    fires_as_standing,
    is_arm,
    is_damaged,
    is_immobile,
    is_quad,
    works,
)
from mechgym.core.battletech.damage.heat import aim_modifier
from mechgym.core.battletech.designs.hardware import Cockpit, Munition
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.fire.arcs import arc_of, torso_facing
from mechgym.core.battletech.fire.sight import Sightline
from mechgym.core.battletech.record_sheet import Mech, Profile, Ranges, Weapon, has_quirk, plays_by
from mechgym.core.battletech.terms import IMPOSSIBLE, Arc, Mode, OptionalRule, Part
from mechgym.core.bits import includes
from mechgym.core.compiler import rule

OUT_OF_RANGE = 3  # the bracket after short, medium and long
RANGE_MODIFIER = 2  # a bracket

_MODE_MODIFIER = (0, 1, 2, 3, 2)
_HEXES_MODIFIER = (0,) * 3 + (1,) * 2 + (2,) * 2 + (3,) * 3 + (4,) * 8 + (5,) * 7 + (6,)
_PRONE_ATTACKER = 2
_SENSOR_HIT = 2
_SHOULDER_HIT = 4
_DROPPING_EVASION = 3
_HURTLING_TARGET = 2
_BROKEN_MORALE = 3

IMMOBILE_TARGET = -4


@rule
def attacker_movement_modifier(mode: int) -> int:
    return _MODE_MODIFIER[mode]


@rule
def target_movement_modifier(mode: int, hexes: int) -> int:
    return _HEXES_MODIFIER[min(hexes, len(_HEXES_MODIFIER) - 1)] + (mode == Mode.JUMP) - (mode == Mode.SPRINT)


@rule
def evasion_of(target: Mech) -> int:
    return target_movement_modifier(target.turn.mode, target.turn.hexes_moved) + extra_evasion(target)


@rule
def extra_evasion(target: Mech) -> int:
    """The part of its movement modifier that its hexes and its mode do not give."""
    return target.turn.is_weaving + _DROPPING_EVASION * target.turn.has_landed


@rule
def unsteadiness(mech: Mech) -> int:
    """What a skid, a weaving jump or broken morale adds to its weapons and its blows."""
    is_broken = mech.is_withdrawing and plays_by(mech, OptionalRule.BROKEN_MORALE)
    return mech.turn.has_skidded + mech.turn.is_weaving + _BROKEN_MORALE * is_broken


@rule
def prone_target_modifier(distance: int) -> int:
    return -2 if distance == 1 else 1


@rule
def helplessness_modifier(target: Mech) -> int:
    """For a target that is immobile, or that has skidded or been dropped."""
    hurtles = target.turn.has_skidded + target.turn.has_landed
    return _HURTLING_TARGET * hurtles + IMMOBILE_TARGET * is_immobile(target)


@rule
def posture_modifier(target: Mech, distance: int) -> int:
    return helplessness_modifier(target) + (prone_target_modifier(distance) if target.prone else 0)


@rule
def _prone_attacker_modifier(mech: Mech) -> int:
    if is_quad(mech):
        return 0 if fires_as_standing(mech) else _PRONE_ATTACKER
    return _PRONE_ATTACKER + (arms_left(mech) < 2)


@rule
def gunner_number(mech: Mech, mode: int, prone: bool) -> int:
    """All that the attacker adds, whichever weapon it fires."""
    sensor_hits = min(mech.sensor_hits, 1 + (mech.cockpit == Cockpit.TORSO_MOUNTED))
    handicaps = aim_modifier(mech.heat) + _SENSOR_HIT * sensor_hits + (_prone_attacker_modifier(mech) if prone else 0)
    distractions = mech.turn.is_spotting + includes(mech.pods, Munition.HAYWIRE_POD)
    distractions += unsteadiness(mech) + has_quirk(mech, Quirk.SENSOR_GHOSTS)
    return mech.gunnery + attacker_movement_modifier(mode) + handicaps + distractions


@rule
def arm_modifier(mech: Mech, weapon: Weapon) -> int:
    """Only damage counts: an actuator that was never fitted does not."""
    if not is_arm(mech, weapon.location):
        return 0
    arm = mech.sections[weapon.location]
    lame = is_damaged(arm, Part.UPPER_ARM) + is_damaged(arm, Part.LOWER_ARM)
    return (_SHOULDER_HIT if is_damaged(arm, Part.SHOULDER) else lame) - works(arm, Part.AES)


@rule
def bracket_of(ranges: Ranges, distance: int) -> int:
    return (distance > ranges.short) + (distance > ranges.medium) + (distance > ranges.long)


@rule
def minimum_range_modifier(profile: Profile, distance: int) -> int:
    return max(profile.minimum - distance + 1, 0)


@rule
def is_ahead(mech: Mech, sight: Sightline) -> bool:
    return arc_of(sight.bearing, torso_facing(mech.facing, mech.turn.posture)) == Arc.FORWARD


@rule
def secondary_modifier(mech: Mech, is_stealthy: bool, sight: Sightline) -> int:
    if is_stealthy:
        return IMPOSSIBLE
    arc = arc_of(sight.bearing, torso_facing(mech.facing, mech.turn.posture))
    return 0 if arc != Arc.REAR and has_quirk(mech, Quirk.MULTI_TRAC) else 1 if arc == Arc.FORWARD else 2
