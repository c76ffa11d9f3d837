"""The number that an attack needs: gunnery, attacker, target, other, range (pp. 25-29)."""

from mechgym.core.battletech.arcs import arc_of, bears, torso_facing
from mechgym.core.battletech.condition import is_arm, is_damaged, is_immobile, is_leg
from mechgym.core.battletech.heat import aim_modifier
from mechgym.core.battletech.sight import Sightline, obstruction
from mechgym.core.battletech.state import Board, Mech, Weapon
from mechgym.core.battletech.terms import IMPOSSIBLE, Arc, Mode, Part
from mechgym.core.compiler import rule

_MODE_MODIFIER = (0, 1, 2, 3)
_HEXES_MODIFIER = (0,) * 3 + (1,) * 2 + (2,) * 2 + (3,) * 3 + (4,) * 8 + (5,) * 7 + (6,)
_PRONE_ATTACKER = 2
_SENSOR_HIT = 2
_SHOULDER_HIT = 4
_IMMOBILE_TARGET = -4


@rule
def attacker_movement_modifier(mode: int) -> int:
    return _MODE_MODIFIER[mode]


@rule
def target_movement_modifier(mode: int, hexes: int) -> int:
    return _HEXES_MODIFIER[min(hexes, len(_HEXES_MODIFIER) - 1)] + (mode == Mode.JUMP)


@rule
def prone_target_modifier(distance: int) -> int:
    return -2 if distance == 1 else 1


@rule
def posture_modifier(target: Mech, distance: int) -> int:
    """For a target that is prone or immobile."""
    return (prone_target_modifier(distance) if target.prone else 0) + _IMMOBILE_TARGET * is_immobile(target)


@rule
def target_modifier(board: Board, target: Mech, distance: int) -> int:
    """All that the target itself adds to any attack: its movement, its state, and the woods around it."""
    movement = target_movement_modifier(target.turn.mode, target.turn.hexes_moved)
    return movement + posture_modifier(target, distance) + board.terrain[target.hex].woods


@rule
def gunner_number(mech: Mech, mode: int, prone: bool) -> int:
    """All that the attacker adds, whichever weapon it fires."""
    handicaps = aim_modifier(mech.heat) + _SENSOR_HIT * min(mech.sensor_hits, 1) + _PRONE_ATTACKER * prone
    return mech.gunnery + attacker_movement_modifier(mode) + handicaps


@rule
def arm_modifier(mech: Mech, weapon: Weapon) -> int:
    """Only damage counts: an actuator that was never fitted does not."""
    if not is_arm(weapon.location):
        return 0
    arm = mech.sections[weapon.location]
    if is_damaged(arm, Part.SHOULDER):
        return _SHOULDER_HIT
    return is_damaged(arm, Part.UPPER_ARM) + is_damaged(arm, Part.LOWER_ARM)


@rule
def range_modifier(weapon: Weapon, distance: int) -> int:
    if distance > weapon.long:
        return IMPOSSIBLE
    bracket = 0 if distance <= weapon.short else 2 if distance <= weapon.medium else 4
    return bracket + max(weapon.minimum - distance + 1, 0)


@rule
def is_ahead(mech: Mech, sight: Sightline) -> bool:
    return arc_of(sight.bearing, torso_facing(mech.facing, mech.turn.posture)) == Arc.FORWARD


@rule
def secondary_modifier(mech: Mech, sight: Sightline) -> int:
    return 1 if is_ahead(mech, sight) else 2


@rule
def common_number(board: Board, mech: Mech, target: Mech, sight: Sightline) -> int:
    """What every weapon needs against a primary target, before its own range and arm."""
    own = gunner_number(mech, mech.turn.mode, mech.prone)
    return own + target_modifier(board, target, sight.distance) + obstruction(sight)


@rule
def weapon_number(mech: Mech, weapon: Weapon, posture: int, sight: Sightline, common: int) -> int:
    """Above 12 for a weapon that cannot hit. One in a leg cannot fire through its own 'Mech's cover."""
    if not (weapon.ready and bears(mech, weapon, posture, sight.bearing)):
        return IMPOSSIBLE
    if sight.own_cover and is_leg(weapon.location):
        return IMPOSSIBLE
    return min(common + range_modifier(weapon, sight.distance) + arm_modifier(mech, weapon), IMPOSSIBLE)
