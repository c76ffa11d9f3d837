"""Lines, cones, blasts and bursts."""

from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, Grid, distance, length, line_between
from mechgym.core.lancer.sheet import Power
from mechgym.core.lancer.space import Spot, gap, nearest_part, part_count, part_of, space_at
from mechgym.core.lancer.state import Battlefield
from mechgym.core.lancer.terms import Pattern


@rule
def _is_on_course(grid: Grid, start: int, aim: int, hex: int, is_cone: bool) -> bool:
    """In each ring around the start, a line takes the hex nearest its course, and a cone as many as it is far."""
    course, line = line_between(grid, start, aim), line_between(grid, start, hex)
    ring, scale = length(line), length(course)
    if ring == 0 or scale == 0:
        return False
    circle = 6 * ring * scale
    off = (line.facing * ring + line.second) * scale - (course.facing * scale + course.second) * ring
    off = (off + circle + circle // 2) % circle - circle // 2
    width = ring * scale if is_cone else scale
    return -width < 2 * off <= width


@rule
def origin_of(battle: Battlefield, user: Spot, power: Power, aim: int) -> Spot:
    """From where an area's cover, sight and knockback are worked out."""
    return space_at(battle, aim) if power.pattern == Pattern.BLAST else user


@rule
def covers(battle: Battlefield, user: Spot, power: Power, aim: int, target: Spot) -> bool:
    grid, origin = battle.grid, origin_of(battle, user, power, aim)
    if gap(grid, origin, target) > power.size:
        return False
    if power.pattern >= Pattern.BLAST:
        return True
    start = nearest_part(grid, user, aim)
    for part in range(part_count(target.size)):
        hex = part_of(grid, target.hex, part)
        is_near = hex != NO_HEX and distance(grid, start, hex) <= power.size
        if is_near and _is_on_course(grid, start, aim, hex, power.pattern == Pattern.CONE):
            return True
    return False
