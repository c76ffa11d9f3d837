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


@rule
def _hexes_met(board: Board, line: Line, veer: int, steps: int, first: int, offset: int) -> tuple[int, int]:
    """In each ring around its start, a line touches one hex or two: here the right one, then the left."""
    meets_right = touches(line, offset) & ((offset == 0) | (veer != Veer.LEFT))
    meets_left = touches(line, length(line) - offset) & (veer != Veer.RIGHT)
    right = hex_along(board.grid, line, first, steps - first)
    left = hex_along(board.grid, line, first + 1, steps - first - 1)
    return right if meets_right else NO_HEX, left if meets_left else NO_HEX


@rule
def _hindrance(board: Board, hex: int, limit: int) -> int:
    """In points of woods. Whatever reaches the limit's level intervenes, and ground that does so blocks."""
    terrain = board.terrain[max(hex, 0)]
    points = terrain.woods * (terrain.level + _WOODS_HEIGHT >= limit) + _WOODS_TO_BLOCK * (terrain.level >= limit)
    return points * (hex != NO_HEX)


@rule
def _is_at_level(board: Board, hex: int, level: int) -> bool:
    return (hex != NO_HEX) & (board.terrain[max(hex, 0)].level == level)


@rule
def trace(board: Board, line: Line, attacker: Stance, target: Stance, veer: int, sight: Sightline) -> None:
    """A hex next to a 'Mech intervenes if it reaches that one's top; any other must reach the tops of both."""
    here, there = board.terrain[attacker.hex], board.terrain[target.hex]
    own_top, top = floor_of(here) + height_of(attacker.prone), floor_of(there) + height_of(target.prone)
    own_cover, cover, last = here.depth > 0, there.depth > 0, length(line) - 1
    woods = _WOODS_TO_BLOCK * (submerges(here, attacker.prone) | submerges(there, target.prone))
    steps, first, offset = 0, 0, 0
    while (steps < last) & (woods < _WOODS_TO_BLOCK):
        carry = offset + line.first >= length(line)
        steps, first, offset = steps + 1, first + carry, offset + line.first - carry * length(line)
        right, left = _hexes_met(board, line, veer, steps, first, offset)
        limit = own_top if steps == 1 else max(own_top, top)
        limit = min(limit, top) if steps == last else limit
        woods += _hindrance(board, right, limit) + _hindrance(board, left, limit)
        if steps == 1 and top <= own_top:
            own_cover |= _is_at_level(board, right, own_top - 1) | _is_at_level(board, left, own_top - 1)
        if steps == last and own_top <= top:
            cover |= _is_at_level(board, right, top - 1) | _is_at_level(board, left, top - 1)
    sight.distance, sight.bearing, sight.veer = length(line), bearing(line), veer
    sight.visible, sight.woods = woods < _WOODS_TO_BLOCK, woods
    sight.own_cover, sight.cover = own_cover and not attacker.prone, cover and not target.prone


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
    look_along(board, line_between(board.grid, attacker.hex, target.hex), attacker, target, target_facing, veer, sight)


@rule
def look_along(
    board: Board, line: Line, attacker: Stance, target: Stance, target_facing: int, veer: int, sight: Sightline
) -> None:
    """Where the line is divided and its `veer` undecided, it runs as the target would choose."""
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
