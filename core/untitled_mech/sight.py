"""What lies between two mechs: cover, smoke and darkness, and what those cost an attack."""

from typing import NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import COLUMN_STEP, DIAGONAL_STEP, NO_HEX, Line, along, length, line_between
from mechgym.core.untitled_mech.electronics import detects
from mechgym.core.untitled_mech.space import Spot, gap_between, spot_of
from mechgym.core.untitled_mech.state import Battlefield, Mech, Terrain, has_system, has_talent
from mechgym.core.untitled_mech.terms import FAR, Cover, Light, System, Talent

THICK_SMOKE = 11
_SPOTLIGHT_REACH = 3
_FULL_ASP = 5
_TALLY_BITS = 16  # for each kind of cover, in one number that counts them all
_MINOR_TO_PINPOINT, _MAJOR_TO_PINPOINT, _MOST_TO_PINPOINT = 3, 5, 30


class Sight(NamedTuple):
    """Counts of hexes, but for the strongest `smoke` and `chaff` on the way."""

    is_clear: bool
    light: int
    heavy: int
    minor: int
    major: int
    dark: int
    screened: int  # by anti-beam clouds
    smoke: int
    chaff: int


@rule
def open_air() -> Sight:
    return Sight(True, 0, 0, 0, 0, 0, 0, 0, 0)


@rule
def _through(battle: Battlefield, sight: Sight, terrain: Terrain, cover: int) -> Sight:
    light, is_thick = battle.environment.light, terrain.smoke >= THICK_SMOKE
    is_dark = light == Light.DARK and not terrain.is_lit and not is_thick
    is_hazy = terrain.smoke > 0 or light == Light.DIM or (terrain.is_lit and light != Light.DARK)
    return Sight(
        sight.is_clear and cover != Cover.TOTAL,
        sight.light + (cover == Cover.LIGHT),
        sight.heavy + (cover == Cover.HEAVY),
        sight.minor + (is_hazy and not (is_thick or is_dark)),
        sight.major + is_thick,
        sight.dark + is_dark,
        sight.screened + (terrain.chaff > 0),
        max(sight.smoke, terrain.smoke),
        max(sight.chaff, terrain.chaff),
    )


@rule
def _cover_at(terrain: Terrain, height: int, steps: int) -> int:
    """Cover is one hex tall, and higher ground is total cover. A `height` is in hexes, times twice the steps."""
    above = height - 2 * steps * terrain.level
    return max(Cover.TOTAL * (above < 0), terrain.cover * (above < 2 * steps))


@rule
def _height_at(start: Spot, end: Spot, step: int, steps: int) -> int:
    """Eyes are half a hex up."""
    return 2 * (start.z * steps + (end.z - start.z) * step) + steps


@rule
def _trace_in_haze(battle: Battlefield, line: Line, start: Spot, end: Spot, veer: int) -> Sight:
    sight, steps = open_air(), length(line)
    for step in range(1, steps):
        hex = along(battle.grid, line, step, veer)
        if hex != NO_HEX:
            terrain = battle.terrain[hex]
            sight = _through(battle, sight, terrain, _cover_at(terrain, _height_at(start, end, step, steps), steps))
    return sight


@rule
def _count_of(tally: int, cover: int) -> int:
    return tally >> _TALLY_BITS * cover & (1 << _TALLY_BITS) - 1


@rule
def _trace(battle: Battlefield, line: Line, start: Spot, end: Spot, veer: int) -> Sight:
    """Most lines are in daylight and clear air, where only cover counts. This meets the hexes that `along` gives."""
    if battle.is_veiled or battle.environment.light != Light.CLEAR:
        return _trace_in_haze(battle, line, start, end, veer)
    grid, steps, tally = battle.grid, length(line), 0
    column, diagonal, drift = grid.cells[start.hex].column, grid.cells[start.hex].diagonal, steps - veer
    for step in range(1, steps):
        drift += 2 * line.second
        bends = drift >= 2 * steps
        drift -= 2 * steps * bends
        column, diagonal = column + COLUMN_STEP[line.facing + bends], diagonal + DIAGONAL_STEP[line.facing + bends]
        hex = (diagonal + (column >> 1)) * grid.stride + column
        if 0 <= hex < len(battle.terrain):
            tally += 1 << _TALLY_BITS * _cover_at(battle.terrain[hex], _height_at(start, end, step, steps), steps)
    light, heavy = _count_of(tally, Cover.LIGHT), _count_of(tally, Cover.HEAVY)
    return Sight(_count_of(tally, Cover.TOTAL) == 0, light, heavy, 0, 0, 0, 0, 0, 0)


@rule
def _murk(sight: Sight) -> int:
    return FAR * (not sight.is_clear) + sight.light + sight.minor + 2 * (sight.heavy + sight.major + sight.dark)


@rule
def _runs_between_hexes(line: Line) -> bool:
    """At any step. It does if 2 divides its length more often than it divides either leg."""
    return 0 < line.second & -line.second < length(line) & -length(line)


@rule
def sight_along(battle: Battlefield, line: Line, start: Spot, end: Spot) -> Sight:
    """Without either end. Where the line runs between two hexes, it leans to the clearer side."""
    sight = _trace(battle, line, start, end, 0)
    if not _runs_between_hexes(line) or _murk(sight) == 0:
        return sight
    other = _trace(battle, line, start, end, 1)
    return other if _murk(other) < _murk(sight) else sight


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
    return _through(battle, sight, battle.terrain[hex], shelter)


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
    return min(min(sight.light, pool) + 2 * sight.heavy, 2 * pool)


@rule
def _major_hexes(mech: Mech, sight: Sight) -> int:
    return sight.major + max(sight.dark - min(mech.sheet.spotlights, _SPOTLIGHT_REACH), 0)


@rule
def visibility_penalty(mech: Mech, sight: Sight, pool: int) -> int:
    if sight.minor + sight.major + sight.dark == 0:
        return 0
    asp = mech.sheet.asp * has_system(mech, System.ASP)
    if asp >= _FULL_ASP or (has_system(mech, System.RADAR) and (asp > 0 or min(sight.smoke, sight.chaff) == 0)):
        return 0
    penalty = max(min(min(sight.minor, pool) + 2 * _major_hexes(mech, sight), 2 * pool) - 2 * asp, 0)
    return penalty // 2 if has_talent(mech, Talent.BLIND_FIGHTING) else penalty


@rule
def pinpoint_difficulty(mech: Mech, sight: Sight) -> int:
    return min(_MINOR_TO_PINPOINT * sight.minor + _MAJOR_TO_PINPOINT * _major_hexes(mech, sight), _MOST_TO_PINPOINT)


@rule
def lose_track(battle: Battlefield) -> None:
    """A target stays pinpointed until the line of sight is broken."""
    for mech in battle.mechs:
        for target in range(battle.unit_count if mech.pinpointed else 0):
            if includes(mech.pinpointed, target) and not sight_of(battle, mech, battle.mechs[target]).is_clear:
                mech.pinpointed &= ~(1 << target)
