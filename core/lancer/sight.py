"""Line of sight and cover.

A line runs between the centres of two hexes. It is blocked by whatever rises above the line from the top of the
attacker to the top of the target, and gives cover if that rises above the line between their middles.
"""

from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, Grid, Line, along, length, line_between, runs_between_hexes
from mechgym.core.lancer.relief import CANOPY, crest_index, crest_step, is_veiled
from mechgym.core.lancer.space import Spot, gap, ground_gap, height_of, part_count, part_of, spot_of, top_of
from mechgym.core.lancer.state import Battlefield, Body, Crest, has, is_fielded, power_of
from mechgym.core.lancer.terms import NO_LANCER, Condition, Cover, Kind, Size, Stat

BLOCKED = 4  # added to the cover, so that the lowest view is always the attacker's best
_CLEAR = 0

# What a line has passed is a set of covers, with BLOCKED if it has met a wall. This is the view that each set leaves.
_WALLED = BLOCKED | Cover.SOFT
_VIEW_PAST = tuple(passed & BLOCKED | min(passed % BLOCKED, Cover.HARD) for passed in range(2 * BLOCKED))


@rule
def is_blocked(view: int) -> bool:
    return view >= BLOCKED


@rule
def cover_in(view: int) -> int:
    return view % BLOCKED


@rule
def veiled_parts(battle: Battlefield, spot: Spot) -> int:
    """How many of its hexes lie in foliage or smoke."""
    count = 0
    for part in range(part_count(spot.size)):
        under = part_of(battle.grid, spot.hex, part)
        if under != NO_HEX:
            count += is_veiled(battle.terrain[under]) & (spot.z < top_of(battle.terrain[under]) + CANOPY)
    return count


@rule
def _spaces_from(grid: Grid, spot: Spot, hex: int, steps: int) -> int:
    """To a hex that is so many steps along a line from it."""
    return steps if spot.size < Size.TWO else ground_gap(grid, spot, Spot(hex, 0, 1))


@rule
def _views_past(grid: Grid, attacker: Spot, target: Spot, crest: Crest, step: int, steps: int) -> tuple[int, int]:
    """Out and back, by one hex of a line. Heights are multiplied by the line's length, to stay whole."""
    left = steps - step
    feet = attacker.z * left + target.z * step
    heights = height_of(attacker.size) * left + height_of(target.size) * step
    near, far = _spaces_from(grid, attacker, crest.hex, step), _spaces_from(grid, target, crest.hex, left)
    if 2 * crest.solid * steps > 2 * feet + heights:
        walled, top = _WALLED * (crest.wall * steps > feet + heights), crest.solid
        return walled | _cover_behind(target, top, far, near), walled | _cover_behind(attacker, top, near, far)
    veil = Cover.SOFT * (2 * crest.veil * steps > 2 * feet + heights)
    return veil * (near > 0), veil * (far > 0)


@rule
def _trace(battle: Battlefield, attacker: Spot, target: Spot, line: Line, veer: int, to_beat: int) -> tuple[int, int]:
    """The view along a line, and the view back. It is given up once neither can be better than `to_beat`.

    It skims the crests of the hexes that `along` gives, and looks closer only at those that rise high enough.
    """
    grid, steps, lowest, out, back = battle.grid, length(line), max(min(attacker.z, target.z), 0), 0, 0
    index, lean = crest_index(grid, line.start), -steps - veer
    straight, bent = crest_step(grid, line.facing), crest_step(grid, line.facing + 1)
    for step in range(1, steps):
        lean += 2 * line.second
        index, lean = (index + bent, lean - 2 * steps) if lean >= 0 else (index + straight, lean)
        if battle.crests[index].veil > lowest:
            ahead, behind = _views_past(grid, attacker, target, battle.crests[index], step, steps)
            out, back = out | ahead, back | behind
            if min(_VIEW_PAST[out], _VIEW_PAST[back]) >= to_beat:
                break
    return _VIEW_PAST[out], _VIEW_PAST[back]


@rule
def _cover_behind(target: Spot, top: int, from_target: int, from_attacker: int) -> int:
    """An attacker's own cover does not get in the way of a shot over it."""
    is_hard = (from_target == 1) & (top - target.z >= height_of(target.size))
    return Cover.HARD * is_hard | Cover.SOFT * (from_attacker > 1)


@rule
def _passes_through(grid: Grid, line: Line, veer: int, spot: Spot) -> bool:
    for step in range(1, length(line)):
        hex = along(grid, line, step, veer)
        if hex != NO_HEX and ground_gap(grid, spot, Spot(hex, 0, 1)) == 0:
            return True
    return False


@rule
def _best_lines(battle: Battlefield, attacker: Spot, target: Spot, guardian: Spot, enough: int) -> tuple[int, int]:
    """Out and back, or the first that are good enough. One clear line between any two hexes flanks all cover."""
    grid, best_out, best_back = battle.grid, 2 * BLOCKED, 2 * BLOCKED
    for near in range(part_count(attacker.size)):
        start = part_of(grid, attacker.hex, near)
        for far in range(part_count(target.size) if start != NO_HEX else 0):
            end = part_of(grid, target.hex, far)
            if end == NO_HEX:
                continue
            line = line_between(grid, start, end)
            for veer in range(1 + runs_between_hexes(line)):
                out, back = _trace(battle, attacker, target, line, veer, max(best_out, best_back))
                if guardian.hex != NO_HEX and _passes_through(grid, line, veer, guardian):
                    out += Cover.HARD - cover_in(out)
                best_out, best_back = min(best_out, out), min(best_back, back)
                if max(best_out, best_back) <= enough:
                    return best_out, best_back
    return best_out, best_back


@rule
def can_see(battle: Battlefield, attacker: Spot, target: Spot) -> bool:
    return not is_blocked(_best_lines(battle, attacker, target, Spot(NO_HEX, 0, 1), BLOCKED - 1)[0])


@rule
def _screened(view: int, is_screened: bool) -> int:
    return view + (is_screened & (cover_in(view) == Cover.NONE))


@rule
def unsheltered_views(battle: Battlefield, first: Spot, second: Spot) -> tuple[int, int]:
    """Each one's `view_of` the other, where neither `may_be_sheltered`."""
    out, back = _best_lines(battle, first, second, Spot(NO_HEX, 0, 1), _CLEAR)
    return _screened(out, veiled_parts(battle, second) > 0), _screened(back, veiled_parts(battle, first) > 0)


@rule
def _aura_of(battle: Battlefield, unit: int) -> int:
    body = battle.bodies[unit]
    is_deployed = body.kind >= Kind.DRONE and body.lancer != NO_LANCER
    return power_of(battle, unit, body.made_by).device.aura if is_deployed else 0


@rule
def _is_guardian(body: Body) -> bool:
    return body.kind == Kind.MECH and body.stats[Stat.GUARDIAN] > 0


@rule
def _shelters(battle: Battlefield, other: int, unit: int) -> bool:
    """Were it near enough."""
    body = battle.bodies[other]
    if not is_fielded(body) or body.side != battle.bodies[unit].side or other == unit or has(body, Condition.HIDDEN):
        return False
    return _is_guardian(body) or _aura_of(battle, other) > 0


@rule
def may_be_sheltered(battle: Battlefield, unit: int) -> bool:
    """Anywhere, by a guardian or an aura."""
    for other in range(battle.body_count):
        if _shelters(battle, other, unit):
            return True
    return False


@rule
def view_of(battle: Battlefield, attacker: Spot, unit: int, target: Spot) -> int:
    """Of a body, were it in that spot: the cover that it has, plus BLOCKED if it cannot be seen."""
    guardian, is_screened = Spot(NO_HEX, 0, 1), veiled_parts(battle, target) > 0
    for other in range(battle.body_count):
        if _shelters(battle, other, unit):
            body = battle.bodies[other]
            spaces = gap(battle.grid, spot_of(body), target)
            if not _is_guardian(body):
                is_screened |= spaces <= _aura_of(battle, other)
            elif spaces == 1 and body.size >= target.size:
                guardian = spot_of(body)
    return _screened(_best_lines(battle, attacker, target, guardian, _CLEAR)[0], is_screened)
