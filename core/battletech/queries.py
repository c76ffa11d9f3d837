"""Ask the rules about a map, outside any battle."""

import weakref
from dataclasses import dataclass

from mechgym.core.battletech.files.board_file import BoardMap
from mechgym.core.battletech.files.mtf import MAX_MP
from mechgym.core.battletech.fire.sight import Sightline, Stance, look, obstruction
from mechgym.core.battletech.movement.jumps import find_jumps
from mechgym.core.battletech.movement.merits import NO_ROUTE
from mechgym.core.battletech.movement.mobility import running_mp_for
from mechgym.core.battletech.movement.movers import BARRED, Mover
from mechgym.core.battletech.movement.routes import find_routes
from mechgym.core.battletech.preparation.boards import board_counts, lay_board
from mechgym.core.battletech.scenario import places_needed, scratch_counts
from mechgym.core.battletech.state import Board, Reach, Scratch
from mechgym.core.battletech.terms import Veer
from mechgym.core.compiler import allocate
from mechgym.core.errors import InputError, one_of, whole_number
from mechgym.core.hexes import Facing, label, parse_label


@dataclass(frozen=True)
class Sight:
    """`terrain_modifier` is the to-hit sum of woods and cover. It is 0 for a target that cannot be seen."""

    visible: bool
    partial_cover: bool
    terrain_modifier: int


_laid_out: weakref.WeakKeyDictionary[BoardMap, Board] = weakref.WeakKeyDictionary()


def _board(drawn: BoardMap) -> Board:
    if not isinstance(drawn, BoardMap):
        raise InputError(f"expected a board from load_board, not {drawn!r:.60}")
    board = _laid_out.get(drawn)
    if board is None:
        board = _laid_out[drawn] = allocate(Board, board_counts(drawn.width, drawn.height, True))
        lay_board(board, drawn.width, drawn.height, drawn)
    return board


def _hex(board: BoardMap, text: str) -> int:
    return parse_label(text, board.width, board.height, board.width)


def sight(board: BoardMap, attacker: str, target: str) -> Sight:
    """What a standing 'Mech sees of another. A divided line runs as the target would choose."""
    laid, line = _board(board), Sightline()
    start, end = _hex(board, attacker), _hex(board, target)
    if start == end:
        raise InputError(f"two 'Mechs cannot both stand in hex {attacker}")
    look(laid, Stance(start, False, 0), Stance(end, False, 0), Facing.N, Veer.UNDECIDED, line)
    if not line.visible:
        return Sight(False, False, 0)
    return Sight(True, line.cover, obstruction(line) + laid.terrain[end].woods)


def reach(board: BoardMap, hex: str, facing: str, walk_mp: int, jump_mp: int = 0) -> dict[str, set[tuple[str, str]]]:
    """Every hex and facing in which a lone, undamaged 'Mech can end its move, by mode.

    In Depth 1 water, `jump_mp` should leave out any jets in the legs.
    """
    laid, mover = _board(board), Mover()
    mover.hex, mover.facing = _hex(board, hex), Facing[one_of("facing", facing, Facing.__members__)]
    walk_mp, jump_mp = whole_number("walk_mp", walk_mp, 0, MAX_MP), whole_number("jump_mp", jump_mp, 0, MAX_MP)
    sizes = max(running_mp_for(walk_mp), jump_mp), board.width, board.height
    scratch = allocate(Scratch, scratch_counts(*sizes))
    found = allocate(Reach, {"places": places_needed(*sizes), "numbers": len(board.hexes)})
    mover.walk_mp, mover.run_mp = (walk_mp, running_mp_for(walk_mp)) if walk_mp else (BARRED, BARRED)
    mover.lunge_mp, mover.jump_mp = mover.run_mp, jump_mp
    find_routes(laid, scratch, mover, found)
    if jump_mp and laid.terrain[mover.hex].depth < 2:
        find_jumps(laid, scratch, mover, found)
    ends: dict[str, set[tuple[str, str]]] = {"walk": set(), "run": set(), "jump": set()}
    for place in (found.places[index] for index in range(found.count)):
        for way in Facing:
            reached = place.walking[way] != NO_ROUTE, place.running[way] != NO_ROUTE, place.jump > 0
            for mode_ends, is_reached in zip(ends.values(), reached, strict=True):
                if is_reached:
                    mode_ends.add((label(place.hex, board.width), way.name))
    return ends
