"""Line of sight and cover.

A line runs between the centres of two hexes. It is blocked by whatever rises above the line from the top of the
attacker to the top of the target, and gives cover if that rises above the line between their middles.
"""

from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, Grid, Line, along, length, line_between
from mechgym.core.lancer.space import Spot, gap, ground_gap, height_of, part_count, part_of, spot_of, top_of
from mechgym.core.lancer.state import Battlefield, Terrain, has, is_fielded, power_of
from mechgym.core.lancer.terms import NO_LANCER, Condition, Cover, Kind, Stat

BLOCKED = 4  # added to the cover, so that the lowest view is always the attacker's best
_CANOPY = 2  # the height of foliage and smoke


@rule
def is_blocked(view: int) -> bool:
    return view >= BLOCKED


@rule
def cover_in(view: int) -> int:
    return view % BLOCKED


@rule
def _is_veiled(terrain: Terrain) -> bool:
    return terrain.foliage or terrain.smoke != 0


@rule
def veiled_parts(battle: Battlefield, spot: Spot) -> int:
    """How many of its hexes lie in foliage or smoke."""
    count = 0
    for part in range(part_count(spot.size)):
        under = part_of(battle.grid, spot.hex, part)
        if under != NO_HEX and _is_veiled(battle.terrain[under]):
            count += spot.z < top_of(battle.terrain[under]) + _CANOPY
    return count


@rule
def _trace(battle: Battlefield, attacker: Spot, target: Spot, line: Line, veer: int, guardian: Spot) -> int:
    """Heights are doubled, and multiplied by the line's length, to stay whole."""
    cover, blocked, steps = 0, False, length(line)
    for step in range(1, steps):
        hex = along(battle.grid, line, step, veer)
        if hex == NO_HEX:
            continue
        terrain, left = battle.terrain[hex], steps - step
        feet, heights = (
            attacker.z * left + target.z * step,
            height_of(attacker.size) * left + height_of(target.size) * step,
        )
        top = max(top_of(terrain), terrain.level + terrain.wreck)
        if guardian.hex != NO_HEX and ground_gap(battle.grid, guardian, Spot(hex, 0, 1)) == 0:
            cover = max(cover, int(Cover.HARD))
        if 2 * top * steps > 2 * feet + heights:
            blocked |= top_of(terrain) * steps > feet + heights
            cover = max(cover, _cover_from(battle.grid, attacker, target, Spot(hex, top, 1), blocked))
        elif _is_veiled(terrain) and 2 * (top + _CANOPY) * steps > 2 * feet + heights:
            cover = max(cover, int(Cover.SOFT) * (ground_gap(battle.grid, attacker, Spot(hex, 0, 1)) > 0))
    return cover + BLOCKED * blocked


@rule
def _cover_from(grid: Grid, attacker: Spot, target: Spot, top: Spot, blocked: bool) -> int:
    """An attacker's own cover does not get in the way of a shot over it."""
    if ground_gap(grid, target, top) == 1 and top.z - target.z >= height_of(target.size):
        return Cover.HARD
    return Cover.SOFT if blocked or ground_gap(grid, attacker, top) > 1 else Cover.NONE


@rule
def _best_line(battle: Battlefield, attacker: Spot, target: Spot, guardian: Spot) -> int:
    """One clear line between any two of their hexes flanks all cover."""
    best = 2 * BLOCKED
    for pair in range(part_count(attacker.size) * part_count(target.size)):
        start = part_of(battle.grid, attacker.hex, pair // part_count(target.size))
        end = part_of(battle.grid, target.hex, pair % part_count(target.size))
        if start != NO_HEX and end != NO_HEX:
            line = line_between(battle.grid, start, end)
            for veer in range(2 - length(line) % 2):  # only a line of even length can run between two hexes
                best = min(best, _trace(battle, attacker, target, line, veer, guardian))
                if best == 0:
                    return 0
    return best


@rule
def view_of_space(battle: Battlefield, attacker: Spot, target: Spot) -> int:
    return _best_line(battle, attacker, target, Spot(NO_HEX, 0, 1))


@rule
def view_of(battle: Battlefield, attacker: Spot, unit: int, target: Spot) -> int:
    """Of a body, were it in that spot: the cover that it has, plus BLOCKED if it cannot be seen."""
    guardian, is_screened, side = Spot(NO_HEX, 0, 1), veiled_parts(battle, target) > 0, battle.bodies[unit].side
    for other in range(len(battle.bodies)):
        body = battle.bodies[other]
        if body.side != side or other == unit or not is_fielded(body) or has(body, Condition.HIDDEN):
            continue
        if body.kind == Kind.MECH and body.stats[Stat.GUARDIAN] > 0 and body.size >= target.size:
            guardian = spot_of(body) if gap(battle.grid, spot_of(body), target) == 1 else guardian
        elif body.kind >= Kind.DRONE and body.lancer != NO_LANCER:
            aura = power_of(battle, other, body.made_by).device.aura
            is_screened |= aura > 0 and gap(battle.grid, spot_of(body), target) <= aura
    view = _best_line(battle, attacker, target, guardian)
    return view + (is_screened and cover_in(view) == Cover.NONE)


@rule
def view_between(battle: Battlefield, attacker: int, target: int) -> int:
    return view_of(battle, spot_of(battle.bodies[attacker]), target, spot_of(battle.bodies[target]))
