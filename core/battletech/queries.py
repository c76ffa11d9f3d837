"""Ask the rules about a map, outside any battle."""

import weakref
from dataclasses import dataclass

from mechgym.core.battletech.files.board_file import BoardMap
from mechgym.core.battletech.files.mtf import MAX_MP
from mechgym.core.battletech.fire.sight import Sightline, look, obstruction, stance_at
from mechgym.core.battletech.landscape.ground import depth_at, has, is_plain, screen_at, top_spot
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.movement.jumps import find_jumps
from mechgym.core.battletech.movement.merits import NO_ROUTE
from mechgym.core.battletech.movement.mobility import running_mp_for
from mechgym.core.battletech.movement.movers import BARRED, Mover, forget_places
from mechgym.core.battletech.movement.planning import search_on_foot
from mechgym.core.battletech.preparation.boards import board_counts, lay_board, storeys_of, terrain_uses
from mechgym.core.battletech.preparation.demands import places_needed, scratch_counts
from mechgym.core.battletech.spots import hex_of, storey_of
from mechgym.core.battletech.state import Battlefield, Board, Scratch
from mechgym.core.battletech.terms import Veer
from mechgym.core.battletech.urban.structures import join_structures
from mechgym.core.compiler import allocate
from mechgym.core.errors import InputError, one_of, whole_number
from mechgym.core.hexes import Facing, label, parse_label


@dataclass(frozen=True)
class Sight:
    """`terrain_modifier` is the to-hit sum of woods, smoke and cover. It is 0 for a target that cannot be seen."""

    visible: bool
    partial_cover: bool
    terrain_modifier: int


_laid_out: weakref.WeakKeyDictionary[BoardMap, Battlefield] = weakref.WeakKeyDictionary()


def _empty_battle(drawn: BoardMap) -> Battlefield:
    """With room for the places of any move."""
    if not isinstance(drawn, BoardMap):
        raise InputError(f"expected a board from load_board, not {drawn!r:.60}")
    battle = _laid_out.get(drawn)
    if battle is None:
        width, height = drawn.width, drawn.height
        places = {"reach.places": places_needed(running_mp_for(MAX_MP), width, height, storeys_of(drawn))}
        empty = ("choices", "agenda", "log", "order", "veers", "missiles", "cargo", "assets", "mechs", "reach.rams")
        counts = board_counts(width, height, bool(terrain_uses(drawn)), "board.") | places | dict.fromkeys(empty, 0)
        battle = _laid_out[drawn] = allocate(Battlefield, counts | {"reach.numbers": width * height})
        lay_board(battle.board, width, height, drawn)
        join_structures(battle.board)
    return battle


def _spot(board: Board, drawn: BoardMap, text: str) -> int:
    """On a bridge, if the hex has one, and otherwise on the ground."""
    hex = parse_label(text, drawn.width, drawn.height, drawn.width)
    return top_spot(board, hex) if has(board.terrain[hex], Surface.BRIDGE) else hex


def sight(board: BoardMap, attacker: str, target: str) -> Sight:
    """What a standing 'Mech sees of another. A divided line runs as the target would choose."""
    laid, line = _empty_battle(board).board, Sightline()
    start, end = _spot(laid, board, attacker), _spot(laid, board, target)
    if start == end:
        raise InputError(f"two 'Mechs cannot both stand in hex {attacker}")
    look(laid, stance_at(start, False), stance_at(end, False), Facing.N, Veer.UNDECIDED, line)
    if not line.visible:
        return Sight(False, False, 0)
    return Sight(True, line.cover, obstruction(line) + screen_at(laid, end))


def reach(board: BoardMap, hex: str, facing: str, walk_mp: int, jump_mp: int = 0) -> dict[str, set[tuple[str, str]]]:
    """Every hex and facing in which a lone, undamaged 'Mech can end its move, by mode, on any level.

    In Depth 1 water, `jump_mp` should leave out any jets in the legs.
    """
    battle, mover = _empty_battle(board), Mover()
    forget_places(battle.reach)
    start, found = _spot(battle.board, board, hex), battle.reach
    mover.hex, mover.storey = hex_of(start), storey_of(start)
    mover.facing = Facing[one_of("facing", facing, Facing.__members__)]
    walk_mp, jump_mp = whole_number("walk_mp", walk_mp, 0, MAX_MP), whole_number("jump_mp", jump_mp, 0, MAX_MP)
    most_mp, storeys = max(running_mp_for(walk_mp), jump_mp), None if is_plain(battle.board) else storeys_of(board)
    scratch = allocate(Scratch, scratch_counts(most_mp, board.width, board.height, storeys))
    mover.walk_mp, mover.run_mp = (walk_mp, running_mp_for(walk_mp)) if walk_mp else (BARRED, BARRED)
    mover.lunge_mp, mover.jump_mp = mover.run_mp, jump_mp
    search_on_foot(battle, scratch, mover)
    if jump_mp and depth_at(battle.board, start) < 2:
        find_jumps(battle, scratch, mover)
    ends: dict[str, set[tuple[str, str]]] = {"walk": set(), "run": set(), "jump": set()}
    for place in (found.places[index] for index in range(found.count)):
        for way in Facing:
            reached = place.walking[way] != NO_ROUTE, place.running[way] != NO_ROUTE, place.jump > 0
            for mode_ends, is_reached in zip(ends.values(), reached, strict=True):
                if is_reached:
                    mode_ends.add((label(place.hex, board.width), way.name))
    return ends
