"""Where mechs stand, which way they face, and how far apart they are."""

from typing import NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import (
    BEARINGS,
    BEARINGS_A_HEXSIDE,
    NO_HEX,
    bearing,
    distance,
    line_between,
    relative_bearing,
    turned,
)
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.state import Battlefield, Mech, is_fielded, is_foe
from mechgym.core.untitled_mech.terms import FAR, Aspect, Going, Presence

ALL_ROUND = 0b111111
FRONT = 0b100011
_SIDES = 0b010100
_SIDES_AT = tuple(
    1 << (relative + 1) // BEARINGS_A_HEXSIDE % 6 | 1 << (relative + 2) // BEARINGS_A_HEXSIDE % 6
    for relative in range(BEARINGS)
)


class Spot(NamedTuple):
    hex: int
    altitude: int
    z: int  # above the lowest ground


@rule
def spot_at(battle: Battlefield, hex: int, altitude: int) -> Spot:
    return Spot(hex, altitude, battle.terrain[hex].level + altitude)


@rule
def spot_of(battle: Battlefield, mech: Mech) -> Spot:
    return spot_at(battle, mech.hex, mech.altitude)


@rule
def range_between(battle: Battlefield, start: Spot, end: Spot) -> int:
    return max(distance(battle.grid, start.hex, end.hex), abs(start.z - end.z))


@rule
def gap_between(battle: Battlefield, mech: Mech, other: Mech) -> int:
    return range_between(battle, spot_of(battle, mech), spot_of(battle, other))


@rule
def sides_at(absolute: int, facing: int) -> int:
    """The hexside through which a bearing leaves, or both if it leaves by their corner."""
    return _SIDES_AT[relative_bearing(absolute, facing)]


@rule
def sides_toward(battle: Battlefield, mech: Mech, hex: int) -> int:
    if hex == mech.hex:
        return ALL_ROUND
    return sides_at(bearing(line_between(battle.grid, mech.hex, hex)), mech.facing)


@rule
def aspect_of(sides: int) -> Aspect:
    """On a corner, the defender has the better of the two."""
    if sides & FRONT:
        return Aspect.FRONT
    return Aspect.SIDE if sides & _SIDES else Aspect.REAR


@rule
def facing_toward(battle: Battlefield, start: int, end: int) -> int:
    line = line_between(battle.grid, start, end)
    return turned(line.facing, line.second >= max(line.first, 1))


@rule
def has_room(battle: Battlefield, hex: int) -> bool:
    return hex != NO_HEX and battle.terrain[hex].occupant == NO_UNIT and battle.terrain[hex].going != Going.IMPASSABLE


@rule
def nearest_room(battle: Battlefield, near: int) -> int:
    best, least = NO_HEX, FAR
    for hex in range(len(battle.terrain)):
        if has_room(battle, hex) and distance(battle.grid, near, hex) < least:
            best, least = hex, distance(battle.grid, near, hex)
    return best


@rule
def nearest_foe(battle: Battlefield, side: int, spot: Spot, passed: int) -> int:
    """Of those that are not passed over."""
    best, least = NO_UNIT, FAR
    for unit in range(battle.unit_count):
        if is_foe(battle.mechs[unit], side) and not includes(passed, unit):
            gap = range_between(battle, spot, spot_of(battle, battle.mechs[unit]))
            if gap < least:
                best, least = unit, gap
    return best


@rule
def occupy(battle: Battlefield, unit: int, hex: int) -> None:
    mech = battle.mechs[unit]
    if is_fielded(mech):
        battle.terrain[mech.hex].occupant = NO_UNIT
    battle.terrain[hex].occupant, mech.hex, mech.presence = unit, hex, Presence.FIELDED
