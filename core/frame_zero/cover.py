"""Whether a frame is in cover, and behind what ("The Ruler, Ranges, and Cover", "Climbing")."""

from typing import NamedTuple

from mechgym.core.compiler import rule
from mechgym.core.frame_zero.state import Battlefield, Ground
from mechgym.core.frame_zero.systems import covers_safely
from mechgym.core.frame_zero.table import is_cover
from mechgym.core.frame_zero.terms import Chart
from mechgym.core.hexes import NO_HEX, length, line_between, neighbour, turned
from mechgym.core.state import NO_UNIT

# Of two kinds of cover, the defender has the one that ranks higher. Terrain adds its pieces.
_OWN_FRAME, _TERRAIN, _FOES_FRAME, _SAFE_FRAME = 1, 2, 40_000, 40_001


class Cover(NamedTuple):
    chart: int
    hex: int  # of the terrain or the frame that covers, or NO_HEX


@rule
def _stands_above(ground: Ground, level: int) -> bool:
    """Whether a structure is cover to a frame at this level. Lesser differences of height do not count."""
    return is_cover(ground) if level == 0 else ground.level > level


@rule
def _rank(battle: Battlefield, defender: int, level: int, hex: int, mover: int) -> int:
    """How well what is in a hex would cover a frame beside it, or 0."""
    if hex == NO_HEX:
        return 0
    ground = battle.table.ground[hex]
    if _stands_above(ground, level):
        return _TERRAIN + ground.pieces
    if ground.frame in (NO_UNIT, mover) or ground.level != level:
        return 0
    frame = battle.frames[ground.frame]
    if covers_safely(frame):
        return _SAFE_FRAME
    return _OWN_FRAME if frame.side == battle.frames[defender].side else _FOES_FRAME


@rule
def cover_of(battle: Battlefield, defender: int, hex: int, attacker_hex: int, mover: int = NO_UNIT) -> Cover:
    """The cover that a frame has in a hex. A `mover` is taken to have left the hex where it stands."""
    table = battle.table
    ground, attacker_level = table.ground[hex], table.ground[attacker_hex].level
    if ground.level > attacker_level or (ground.level < attacker_level and ground.roof):
        return Cover(Chart.BEHIND_TERRAIN, hex)
    line = line_between(table.grid, hex, attacker_hex)
    if ground.level < attacker_level or length(line) <= 1:
        return Cover(Chart.NO_COVER, NO_HEX)
    # In whole or in part between: the one or two neighbours that are nearer to the attacker.
    first = neighbour(table.grid, hex, line.facing)
    second = neighbour(table.grid, hex, turned(line.facing, 1)) if line.second > 0 else NO_HEX
    first_rank = _rank(battle, defender, ground.level, first, mover)
    second_rank = _rank(battle, defender, ground.level, second, mover)
    rank = max(first_rank, second_rank)
    if rank == 0:
        return Cover(Chart.NO_COVER, NO_HEX)
    chart = Chart.BEHIND_TERRAIN if _TERRAIN <= rank < _FOES_FRAME else Chart.BEHIND_FRAME
    return Cover(chart, first if rank == first_rank else second)


@rule
def is_in_cover(battle: Battlefield, defender: int, hex: int, attacker_hex: int, mover: int = NO_UNIT) -> bool:
    return cover_of(battle, defender, hex, attacker_hex, mover).hex != NO_HEX
