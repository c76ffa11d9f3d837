"""What lies between two mechs: cover, smoke and darkness, and what those cost an attack."""

from typing import NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, Line, along, length, line_between
from mechgym.core.untitled_mech.electronics import detects
from mechgym.core.untitled_mech.space import Spot, gap_between, spot_of
from mechgym.core.untitled_mech.state import Battlefield, Mech, Terrain, has_system, has_talent
from mechgym.core.untitled_mech.terms import FAR, Cover, Light, System, Talent

THICK_SMOKE = 11
_SPOTLIGHT_REACH = 3
_FULL_ASP = 5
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
def _trace(battle: Battlefield, line: Line, start: Spot, end: Spot, veer: int) -> Sight:
    """Eyes are half a hex up. Cover is one hex tall, and higher ground is total cover."""
    sight, steps = open_air(), length(line)
    for step in range(1, steps):
        hex = along(battle.grid, line, step, veer)
        if hex != NO_HEX:
            terrain = battle.terrain[hex]
            # Of the line above the ground there, in units that make one hex 2 * steps tall.
            height = 2 * (start.z * (steps - step) + end.z * step - terrain.level * steps) + steps
            cover = int(Cover.TOTAL) if height < 0 else terrain.cover * (height < 2 * steps)
            sight = _through(battle, sight, terrain, cover)
    return sight


@rule
def _murk(sight: Sight) -> int:
    return FAR * (not sight.is_clear) + sight.light + sight.minor + 2 * (sight.heavy + sight.major + sight.dark)


@rule
def sight_between(battle: Battlefield, start: Spot, end: Spot) -> Sight:
    """Without either end. Where the line runs between two hexes, it leans to the clearer side."""
    line = line_between(battle.grid, start.hex, end.hex)
    sight = _trace(battle, line, start, end, 0)
    if length(line) & 1 or _murk(sight) == 0:
        return sight
    other = _trace(battle, line, start, end, 1)
    return other if _murk(other) < _murk(sight) else sight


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
