"""What lies between two mechs: cover, smoke and darkness, and what those cost an attack."""

import enum
from typing import NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, Line, along, length, line_between, runs_between_hexes, turned
from mechgym.core.untitled_mech.electronics import detects
from mechgym.core.untitled_mech.points import point_of, step_of
from mechgym.core.untitled_mech.space import Spot, gap_between, spot_of
from mechgym.core.untitled_mech.state import Battlefield, Mech, Terrain, has_system, has_talent
from mechgym.core.untitled_mech.terms import FAR, Cover, Light, System, Talent

THICK_SMOKE = 11
_SPOTLIGHT_REACH = 3
_FULL_ASP = 5
_MINOR_TO_PINPOINT, _MAJOR_TO_PINPOINT, _MOST_TO_PINPOINT = 3, 5, 30
_TALLY_BITS = 10  # for each obstacle. A skyline has as many heights
_EACH_COVER = 1 | 1 << _TALLY_BITS | 1 << 2 * _TALLY_BITS
_FRACTION_BITS = 32  # enough that no rounding shows on the longest line


class Obstacle(enum.IntEnum):
    LIGHT = 0
    HEAVY = 1
    TOTAL = 2
    MINOR = 3
    MAJOR = 4
    DARK = 5


_TALLY_OF_COVER = (0, *(1 << _TALLY_BITS * Obstacle[cover.name] for cover in Cover if cover != Cover.NONE))


class Sight(NamedTuple):
    is_clear: bool
    tally: int  # of the hexes with each obstacle, in one number
    screened: int  # hexes, by anti-beam clouds
    smoke: int  # the strongest on the way
    chaff: int


@rule
def _count_in(tally: int, obstacle: int) -> int:
    return tally >> _TALLY_BITS * obstacle & (1 << _TALLY_BITS) - 1


@rule
def hexes_of(sight: Sight, obstacle: int) -> int:
    return _count_in(sight.tally, obstacle)


@rule
def open_air() -> Sight:
    return Sight(True, 0, 0, 0, 0)


@rule
def through_cover(sight: Sight, cover: int) -> Sight:
    is_clear = sight.is_clear & (cover != Cover.TOTAL)
    return Sight(is_clear, sight.tally + _TALLY_OF_COVER[cover], sight.screened, sight.smoke, sight.chaff)


@rule
def is_air_clear(battle: Battlefield) -> bool:
    return battle.environment.light == Light.CLEAR and not battle.is_veiled


@rule
def _haze_in(battle: Battlefield, terrain: Terrain) -> int:
    """As a tally."""
    light = battle.environment.light
    if terrain.smoke >= THICK_SMOKE:
        return 1 << _TALLY_BITS * Obstacle.MAJOR
    if light == Light.DARK and not terrain.is_lit:
        return 1 << _TALLY_BITS * Obstacle.DARK
    is_hazy = terrain.smoke > 0 or light == Light.DIM or (terrain.is_lit and light != Light.DARK)
    return is_hazy << _TALLY_BITS * Obstacle.MINOR


@rule
def _through_haze(battle: Battlefield, sight: Sight, terrain: Terrain) -> Sight:
    tally, screened = sight.tally + _haze_in(battle, terrain), sight.screened + (terrain.chaff > 0)
    return Sight(sight.is_clear, tally, screened, max(sight.smoke, terrain.smoke), max(sight.chaff, terrain.chaff))


@rule
def _cover_at(terrain: Terrain, z: int) -> int:
    """Cover is one hex tall, and higher ground is total cover."""
    return int(Cover.TOTAL) if z < terrain.level else terrain.cover * (z == terrain.level)


@rule
def skyline_of(terrain: Terrain) -> int:
    """The tally for each height, shifted up by that height."""
    skyline = 0
    for z in range(min(terrain.level + 1, _TALLY_BITS)):
        skyline |= _TALLY_OF_COVER[_cover_at(terrain, z)] << z
    return skyline


@rule
def _trace_terrain(battle: Battlefield, line: Line, start: Spot, end: Spot, veer: int) -> Sight:
    """Eyes are half a hex up."""
    sight, steps = open_air(), length(line)
    for step in range(1, steps):
        hex = along(battle.grid, line, step, veer)
        if hex != NO_HEX:
            z = start.z + (2 * (end.z - start.z) * step + steps) // (2 * steps)
            sight = through_cover(_through_haze(battle, sight, battle.terrain[hex]), _cover_at(battle.terrain[hex], z))
    return sight


@rule
def _trace_skyline(battle: Battlefield, line: Line, start: Spot, end: Spot, veer: int) -> int:
    """The same hexes at the same heights, for their cover alone. It adds up fractions in place of dividing."""
    grid, steps, tally = battle.grid, length(line), 0
    half_step = (1 << _FRACTION_BITS) // max(2 * steps, 1) + 1
    here, goal, ahead = point_of(grid, start.hex), point_of(grid, end.hex), step_of(grid, line.facing)
    straight, aside = here, step_of(grid, turned(line.facing, 1)) - ahead
    drift, height = (steps - veer) * half_step, (2 * start.z + 1) * steps * half_step
    cover = 0  # tallied a step late, which leaves out the last hex
    while here != goal:
        tally += cover & _EACH_COVER
        straight, drift = straight + ahead, drift + 2 * line.second * half_step
        here, height = straight + (drift >> _FRACTION_BITS) * aside, height + 2 * (end.z - start.z) * half_step
        cover = battle.skyline[here] >> (height >> _FRACTION_BITS)
    return tally


@rule
def _murk(tally: int) -> int:
    slight = _count_in(tally, Obstacle.LIGHT) + _count_in(tally, Obstacle.MINOR)
    grave = _count_in(tally, Obstacle.HEAVY) + _count_in(tally, Obstacle.MAJOR) + _count_in(tally, Obstacle.DARK)
    return FAR * (_count_in(tally, Obstacle.TOTAL) > 0) + slight + 2 * grave


@rule
def _sight_over_terrain(battle: Battlefield, line: Line, start: Spot, end: Spot) -> Sight:
    sight = _trace_terrain(battle, line, start, end, 0)
    other = _trace_terrain(battle, line, start, end, 1) if runs_between_hexes(line) else sight
    return other if _murk(other.tally) < _murk(sight.tally) else sight


@rule
def sight_along(battle: Battlefield, line: Line, start: Spot, end: Spot) -> Sight:
    """Without either end. Where the line runs between two hexes, it leans to the clearer side."""
    if not is_air_clear(battle) or max(start.z, end.z) >= _TALLY_BITS:
        return _sight_over_terrain(battle, line, start, end)
    tally = _trace_skyline(battle, line, start, end, 0)
    if runs_between_hexes(line) & (tally != 0):
        other = _trace_skyline(battle, line, start, end, 1)
        tally = other if _murk(other) < _murk(tally) else tally
    return Sight(_count_in(tally, Obstacle.TOTAL) == 0, tally, 0, 0, 0)


@rule
def sight_between(battle: Battlefield, start: Spot, end: Spot) -> Sight:
    return sight_along(battle, line_between(battle.grid, start.hex, end.hex), start, end)


@rule
def shelter_at(battle: Battlefield, spot: Spot) -> int:
    return min(battle.terrain[spot.hex].cover, Cover.HEAVY) * (spot.altitude == 0)


@rule
def shelter_of(battle: Battlefield, mech: Mech) -> int:
    return max(shelter_at(battle, spot_of(battle, mech)), mech.posture.shelter)


@rule
def sight_into(battle: Battlefield, sight: Sight, hex: int, shelter: int) -> Sight:
    """The target's own hex counts too."""
    return through_cover(sight if is_air_clear(battle) else _through_haze(battle, sight, battle.terrain[hex]), shelter)


@rule
def sight_of(battle: Battlefield, mech: Mech, other: Mech) -> Sight:
    between = sight_between(battle, spot_of(battle, mech), spot_of(battle, other))
    return sight_into(battle, between, other.hex, shelter_of(battle, other))


@rule
def sees(battle: Battlefield, unit: int, target: int) -> bool:
    mech, other = battle.mechs[unit], battle.mechs[target]
    return sight_of(battle, mech, other).is_clear and detects(battle, unit, target, gap_between(battle, mech, other))


@rule
def cover_penalty(sight: Sight, pool: int) -> int:
    return min(min(hexes_of(sight, Obstacle.LIGHT), pool) + 2 * hexes_of(sight, Obstacle.HEAVY), 2 * pool)


@rule
def _major_hexes(mech: Mech, sight: Sight) -> int:
    unlit = hexes_of(sight, Obstacle.DARK) - min(mech.sheet.spotlights, _SPOTLIGHT_REACH)
    return hexes_of(sight, Obstacle.MAJOR) + max(unlit, 0)


@rule
def visibility_penalty(mech: Mech, sight: Sight, pool: int) -> int:
    if sight.tally >> _TALLY_BITS * Obstacle.MINOR == 0:
        return 0
    asp = mech.sheet.asp * has_system(mech, System.ASP)
    if asp >= _FULL_ASP or (has_system(mech, System.RADAR) and (asp > 0 or min(sight.smoke, sight.chaff) == 0)):
        return 0
    minor, major = hexes_of(sight, Obstacle.MINOR), _major_hexes(mech, sight)
    penalty = max(min(min(minor, pool) + 2 * major, 2 * pool) - 2 * asp, 0)
    return penalty // 2 if has_talent(mech, Talent.BLIND_FIGHTING) else penalty


@rule
def pinpoint_difficulty(mech: Mech, sight: Sight) -> int:
    minor, major = hexes_of(sight, Obstacle.MINOR), _major_hexes(mech, sight)
    return min(_MINOR_TO_PINPOINT * minor + _MAJOR_TO_PINPOINT * major, _MOST_TO_PINPOINT)


@rule
def lose_track(battle: Battlefield) -> None:
    """A target stays pinpointed until the line of sight is broken."""
    for mech in battle.mechs:
        for target in range(battle.unit_count if mech.pinpointed else 0):
            if includes(mech.pinpointed, target) and not sight_of(battle, mech, battle.mechs[target]).is_clear:
                mech.pinpointed &= ~(1 << target)
