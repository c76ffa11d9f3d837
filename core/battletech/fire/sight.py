"""Line of sight, intervening woods and partial cover (pp. 22-26)."""

from typing import NamedTuple

from mechgym.core.battletech.fire.arcs import bearing_from, side_struck
from mechgym.core.battletech.landscape.ground import floor_of, has, is_plain, level_at
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.spots import hex_of, spot_in, storey_of
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import IMPOSSIBLE, Veer
from mechgym.core.battletech.terrain import height_of
from mechgym.core.battletech.urban.structures import is_same_building
from mechgym.core.compiler import I8, I16, Record, rule
from mechgym.core.hexes import (
    NO_HEX,
    Crossing,
    Line,
    bearing,
    first_crossing,
    hexes_touched,
    is_divided,
    length,
    line_between,
    next_crossing,
    opposite_bearing,
)

_WOODS_HEIGHT = 2
_WOODS_TO_BLOCK = 3
_MOST_WALLS = 3  # hexes and levels of one building, the target's own included


class Stance(NamedTuple):
    hex: int
    prone: bool
    raised: int  # levels above the floor of its hex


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
def stance_of(board: Board, mech: Mech) -> Stance:
    return Stance(
        mech.hex, mech.prone, mech.aloft_level - floor_of(board.terrain[mech.hex]) if mech.aloft else mech.storey
    )


@rule
def stance_at(spot: int, prone: bool) -> Stance:
    return Stance(hex_of(spot), prone, storey_of(spot))


@rule
def top_of(board: Board, stance: Stance) -> int:
    return floor_of(board.terrain[stance.hex]) + stance.raised + height_of(stance.prone)


@rule
def hexes_met(board: Board, line: Line, veer: int, crossing: Crossing) -> tuple[int, int]:
    """A divided line meets only the hexes on the side to which it veers."""
    right, left = hexes_touched(board.grid, line, crossing)
    if veer == Veer.UNDECIDED or crossing.offset == 0:
        return right, left
    return (NO_HEX, left) if veer == Veer.LEFT else (right, NO_HEX)


@rule
def _hindrance(board: Board, hex: int, limit: int) -> int:
    """In points of woods. Whatever reaches the limit's level intervenes, and ground or a building then blocks."""
    terrain = board.terrain[max(hex, 0)]
    points = (terrain.woods + terrain.smoke) * (terrain.level + _WOODS_HEIGHT >= limit)
    return (points + _WOODS_TO_BLOCK * (terrain.level + terrain.height >= limit)) * (hex != NO_HEX)


@rule
def skyline_of(board: Board, hex: int) -> int:
    return board.terrain[max(hex, 0)].level + board.terrain[max(hex, 0)].height


@rule
def _hides_legs(board: Board, right: int, left: int, top: int) -> bool:
    """Whether either hex lies one level below a 'Mech's top."""
    right_does = (right != NO_HEX) & (skyline_of(board, right) == top - 1)
    return right_does | ((left != NO_HEX) & (skyline_of(board, left) == top - 1))


@rule
def trace(board: Board, line: Line, attacker: Stance, target: Stance, veer: int, sight: Sightline) -> None:
    """A hex next to a 'Mech intervenes if it reaches that one's top; any other must reach the tops of both."""
    here, there = board.terrain[attacker.hex], board.terrain[target.hex]
    own_top, top, last = top_of(board, attacker), top_of(board, target), length(line) - 1
    own_cover, cover = here.depth > attacker.raised, there.depth > target.raised
    woods = _WOODS_TO_BLOCK * ((own_top <= here.level) | (top <= there.level))  # under water
    crossing, steps = first_crossing(board.grid, line), 1
    while (steps <= last) & (woods < _WOODS_TO_BLOCK):
        right, left = hexes_met(board, line, veer, crossing)
        limit = max(own_top, top)
        if steps == 1:
            limit = own_top
            own_cover |= (top <= own_top) & _hides_legs(board, right, left, own_top)
        if steps == last:
            limit = min(limit, top)
            cover |= (own_top <= top) & _hides_legs(board, right, left, top)
        woods += _hindrance(board, right, limit) + _hindrance(board, left, limit)
        crossing, steps = next_crossing(board.grid, line, crossing), steps + 1
    sight.distance, sight.bearing, sight.veer = max(length(line), 1), bearing(line), veer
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
def side_facing(board: Board, mech: Mech, hex: int) -> int:
    """The side that something from this hex strikes, where no line of sight has settled it."""
    return side_struck(bearing_from(board.grid, mech, hex), mech.facing, Veer.UNDECIDED)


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
def are_under_one_roof(board: Board, attacker: Stance, target: Stance) -> bool:
    """Or in one hex, with one on its roof."""
    if board.terrain[attacker.hex].height == 0 or not is_same_building(board, attacker.hex, target.hex):
        return False
    are_inside = (
        attacker.raised < board.terrain[attacker.hex].height and target.raised < board.terrain[target.hex].height
    )
    return are_inside or attacker.hex == target.hex


@rule
def _is_across_bridge(board: Board, attacker: Stance, target: Stance) -> bool:
    return attacker.hex == target.hex and has(board.terrain[target.hex], Surface.BRIDGE)


@rule
def levels_between(board: Board, attacker: Stance, target: Stance) -> int:
    """By which the target's feet are higher."""
    return level_at(board, spot_in(target.hex, 0)) + target.raised - level_at(board, attacker.hex) - attacker.raised


@rule
def _look_within(board: Board, line: Line, attacker: Stance, target: Stance, sight: Sightline) -> None:
    """Each hex and each level counts as a point of woods would (p. 72). A bridge hides what is right under it."""
    walls = length(line) + abs(levels_between(board, attacker, target))
    sight.distance, sight.bearing, sight.veer = max(length(line), 1), bearing(line), Veer.UNDECIDED
    sight.visible = walls <= _MOST_WALLS and (board.terrain[attacker.hex].height > 0 or walls == 0)
    sight.woods, sight.cover, sight.own_cover = walls, False, False


@rule
def look_along(
    board: Board, line: Line, attacker: Stance, target: Stance, target_facing: int, veer: int, sight: Sightline
) -> None:
    """Where the line is divided and its `veer` undecided, it runs as the target would choose."""
    if not is_plain(board) and (
        are_under_one_roof(board, attacker, target) or _is_across_bridge(board, attacker, target)
    ):
        _look_within(board, line, attacker, target, sight)
    elif not is_divided(line):
        trace(board, line, attacker, target, Veer.UNDECIDED, sight)
    elif veer != Veer.UNDECIDED:
        trace(board, line, attacker, target, veer, sight)
    else:
        right = Sightline()
        trace(board, line, attacker, target, Veer.LEFT, sight)
        trace(board, line, attacker, target, Veer.RIGHT, right)
        if _shelter(right, target_facing) > _shelter(sight, target_facing):
            sight.veer, sight.visible, sight.woods = right.veer, right.visible, right.woods
            sight.cover, sight.own_cover = right.cover, right.own_cover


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
    look(battle.board, stance_of(battle.board, mech), stance_of(battle.board, other), other.facing, veer, sight)
    if mech.hex == other.hex and not is_plain(battle.board):
        sight.bearing = bearing_from(battle.board.grid, mech, other.hex)


@rule
def wall_before(board: Board, mech: Mech, other: Mech, veer: int) -> int:
    """The hex of the building that gives the other its partial cover, or NO_HEX."""
    line, top = line_between(board.grid, mech.hex, other.hex), top_of(board, stance_of(board, other))
    if length(line) < 2:
        return NO_HEX
    crossing = first_crossing(board.grid, line)
    for _ in range(length(line) - 2):
        crossing = next_crossing(board.grid, line, crossing)
    for hex in hexes_met(board, line, veer, crossing):
        if hex != NO_HEX and board.terrain[hex].height > 0 and top - 1 <= skyline_of(board, hex) <= top:
            return hex
    return NO_HEX


@rule
def look_at(battle: Battlefield, unit: int, target: int, sight: Sightline) -> None:
    look_between(battle, unit, target, veer_between(battle, unit, target), sight)
