"""Line of sight, intervening woods and partial cover (pp. 22-26)."""

from typing import NamedTuple

from mechgym.core.battletech.arcs import side_struck
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import IMPOSSIBLE, Veer
from mechgym.core.battletech.terrain import floor_of, height_of, submerges
from mechgym.core.compiler import I8, I16, Record, rule
from mechgym.core.hexes import (
    NO_HEX,
    Line,
    bearing,
    hex_along,
    is_divided,
    length,
    line_between,
    opposite_bearing,
    touches,
)

_WOODS_HEIGHT = 2
_WOODS_TO_BLOCK = 3


class Stance(NamedTuple):
    hex: int
    prone: bool


class Sightline(Record):
    """What lies between an attacker and a target."""

    distance: I16
    bearing: I8  # from the attacker
    veer: I8  # Veer; undecided unless the line is divided
    visible: bool
    woods: I16  # points that intervene
    cover: bool  # the target's
    own_cover: bool
    own_top: I16
    top: I16


@rule
def _pass_through(board: Board, sight: Sightline, hex: int, steps: int) -> None:
    """Note what a hex does to the line, so many steps from the attacker."""
    if hex == NO_HEX:
        return
    terrain = board.terrain[hex]
    beside_attacker, beside_target = steps == 1, steps == sight.distance - 1
    # What reaches this level intervenes: the top of both 'Mechs, or of one that stands beside it.
    limit = max(sight.own_top, sight.top)
    if beside_attacker:
        limit = sight.own_top
        sight.own_cover |= terrain.level == sight.own_top - 1 and sight.top <= sight.own_top
    if beside_target:
        limit = min(limit, sight.top)
        sight.cover |= terrain.level == sight.top - 1 and sight.own_top <= sight.top
    if terrain.level + _WOODS_HEIGHT >= limit:
        sight.woods += terrain.woods
    if terrain.level >= limit or sight.woods >= _WOODS_TO_BLOCK:
        sight.visible = False


@rule
def trace(board: Board, line: Line, attacker: Stance, target: Stance, veer: int, sight: Sightline) -> None:
    """Follow a line ring by ring. In each ring it touches one hex or two."""
    here, there = board.terrain[attacker.hex], board.terrain[target.hex]
    sight.distance, sight.bearing, sight.veer, sight.woods = length(line), bearing(line), veer, 0
    sight.own_top, sight.top = floor_of(here) + height_of(attacker.prone), floor_of(there) + height_of(target.prone)
    sight.own_cover, sight.cover = here.depth > 0, there.depth > 0
    sight.visible = not (submerges(here, attacker.prone) or submerges(there, target.prone))
    first, offset = 0, 0
    for steps in range(1, length(line)):
        if not sight.visible:
            break
        offset += line.first
        if offset >= length(line):
            first, offset = first + 1, offset - length(line)
        if touches(line, offset) and (offset == 0 or veer != Veer.LEFT):
            _pass_through(board, sight, hex_along(board.grid, line, first, steps - first), steps)
        if touches(line, length(line) - offset) and veer != Veer.RIGHT:
            _pass_through(board, sight, hex_along(board.grid, line, first + 1, steps - first - 1), steps)
    sight.cover &= not target.prone
    sight.own_cover &= not attacker.prone


@rule
def obstruction(sight: Sightline) -> int:
    """The modifier for what lies between, or IMPOSSIBLE."""
    return sight.woods + sight.cover if sight.visible else IMPOSSIBLE


@rule
def direction_of(sight: Sightline, target_facing: int) -> int:
    return side_struck(opposite_bearing(sight.bearing), target_facing, sight.veer)


@rule
def _shelter(sight: Sightline, target_facing: int) -> int:
    """A target prefers the higher modifier, then cover for its legs, then its better-armoured side."""
    is_best_side = direction_of(sight, target_facing) == side_struck(
        opposite_bearing(sight.bearing), target_facing, Veer.UNDECIDED
    )
    return obstruction(sight) * 4 + (sight.visible and sight.cover) * 2 + is_best_side


@rule
def look(board: Board, attacker: Stance, target: Stance, target_facing: int, veer: int, sight: Sightline) -> None:
    """Where the line is divided and its `veer` undecided, it runs as the target would choose."""
    line = line_between(board.grid, attacker.hex, target.hex)
    if not is_divided(line):
        trace(board, line, attacker, target, Veer.UNDECIDED, sight)
    elif veer != Veer.UNDECIDED:
        trace(board, line, attacker, target, veer, sight)
    else:
        trace(board, line, attacker, target, Veer.LEFT, sight)
        shelter_on_left = _shelter(sight, target_facing)
        trace(board, line, attacker, target, Veer.RIGHT, sight)
        if shelter_on_left >= _shelter(sight, target_facing):
            trace(board, line, attacker, target, Veer.LEFT, sight)


@rule
def veer_between(battle: Battlefield, unit: int, target: int) -> int:
    return battle.veers[unit * battle.unit_count + target]


@rule
def fix_veer(battle: Battlefield, unit: int, target: int, veer: int) -> None:
    """One choice holds for all attacks between the two, for the rest of the turn."""
    battle.veers[unit * battle.unit_count + target] = veer
    mirrored = Veer.RIGHT if veer == Veer.LEFT else Veer.LEFT if veer == Veer.RIGHT else Veer.UNDECIDED
    battle.veers[target * battle.unit_count + unit] = mirrored


@rule
def look_between(battle: Battlefield, unit: int, target: int, veer: int, sight: Sightline) -> None:
    mech, other = battle.mechs[unit], battle.mechs[target]
    look(battle.board, Stance(mech.hex, mech.prone), Stance(other.hex, other.prone), other.facing, veer, sight)


@rule
def look_at(battle: Battlefield, unit: int, target: int, sight: Sightline) -> None:
    look_between(battle, unit, target, veer_between(battle, unit, target), sight)
