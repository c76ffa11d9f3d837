"""Firing arcs, torso twists and arm flips (pp. 24-25), and the side that an attack strikes (p. 32)."""

from mechgym.core.battletech.condition import arms_left, fires_as_standing, is_arm, is_leg, is_quad
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.record_sheet import Mech, Weapon, has_quirk
from mechgym.core.battletech.terms import TORSOS, Arc, Direction, Location, Posture, Veer
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import BEARINGS_A_HEXSIDE, Grid, bearing, line_between, relative_bearing, turned

POSTURES = Posture.TWIST_FAR_RIGHT + 1  # that can be taken at will
_TWISTS = (0, -1, 1, 0, 0, 0, -2, 2, -1, 1)  # by Posture
# Both tables go by relative bearing, clockwise from straight ahead.
_ARCS = (Arc.FORWARD,) * 5 + (Arc.RIGHT,) * 4 + (Arc.REAR,) * 7 + (Arc.LEFT,) * 4 + (Arc.FORWARD,) * 4
# Exactly on a corner the target chooses, and this table takes front before side before rear.
_DIRECTIONS = (
    (Direction.FRONT,) * 7
    + (Direction.RIGHT,) * 4
    + (Direction.REAR,) * 3
    + (Direction.LEFT,) * 4
    + (Direction.FRONT,) * 6
)


@rule
def arc_of(toward: int, facing: int) -> int:
    return _ARCS[relative_bearing(toward, facing)]


@rule
def bearing_from(grid: Grid, mech: Mech, hex: int) -> int:
    """What is in its own hex, above it or below it, is taken to be straight ahead."""
    return mech.facing * BEARINGS_A_HEXSIDE if hex == mech.hex else bearing(line_between(grid, mech.hex, hex))


@rule
def side_struck(bearing_to_attacker: int, facing: int, veer: int) -> int:
    """A divided line meets a corner of the target's hex, and strikes the side to which it veers."""
    nudge = 1 if veer == Veer.LEFT else -1 if veer == Veer.RIGHT else 0
    return _DIRECTIONS[relative_bearing(bearing_to_attacker, facing) + nudge]


@rule
def twist_of(posture: int) -> int:
    """In hexsides, clockwise."""
    return _TWISTS[posture]


@rule
def torso_facing(facing: int, posture: int) -> int:
    return turned(facing, twist_of(posture))


@rule
def is_flipped(posture: int) -> bool:
    return posture == Posture.FLIP_ARMS or posture >= Posture.TWIST_LEFT_FLIPPED


@rule
def propping_arm(posture: int) -> int:
    return Location.LEFT_ARM if posture == Posture.PROP_LEFT else Location.RIGHT_ARM


@rule
def most_twist(mech: Mech) -> int:
    """In hexsides."""
    return 0 if has_quirk(mech, Quirk.NO_TWIST) else 1 - is_quad(mech) + has_quirk(mech, Quirk.EXTENDED_TWIST)


@rule
def may_take(mech: Mech, posture: int) -> bool:
    if Posture.PROP_LEFT <= posture <= Posture.PROP_RIGHT:
        return mech.prone and not (is_quad(mech) or mech.sections[propping_arm(posture)].destroyed)
    if mech.prone:
        return is_quad(mech) and posture == Posture.STRAIGHT
    if posture == Posture.FLIP_ARMS:
        return mech.can_flip_arms and arms_left(mech) > 0 and not is_quad(mech)
    return abs(twist_of(posture)) <= most_twist(mech)


@rule
def arm_covers(arm: int, arc: int) -> bool:
    return arc == Arc.FORWARD or arc == (Arc.LEFT if arm == Location.LEFT_ARM else Arc.RIGHT)


@rule
def bears(mech: Mech, weapon: Weapon, posture: int, toward: int) -> bool:
    """Whether a weapon can point this way. Those in the legs follow the feet, and not a twist."""
    location, fixed_arc = weapon.location, Arc.REAR if weapon.rear else Arc.FORWARD
    if is_leg(mech, location):
        return (not mech.prone or fires_as_standing(mech)) and arc_of(toward, mech.facing) == fixed_arc
    if mech.cargo_tons > 0 and (is_arm(mech, location) or (location in TORSOS and not weapon.rear)):
        return False
    if Posture.PROP_LEFT <= posture <= Posture.PROP_RIGHT and includes(weapon.locations, propping_arm(posture)):
        return False
    arc = arc_of(toward, turned(torso_facing(mech.facing, posture), weapon.swivel))
    if not is_arm(mech, location):
        return arc == fixed_arc
    return arc == Arc.REAR if weapon.rear or is_flipped(posture) else arm_covers(location, arc)
