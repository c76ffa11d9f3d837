"""The cover that overhead arms reach over."""

from mechgym.core.battletech.fire.sight import hexes_met, skyline_of, stance_of, top_of
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Board
from mechgym.core.battletech.terms import Veer
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, first_crossing, line_between


@rule
def is_behind_wall(board: Board, mech: Mech, other: Mech, veer: int) -> bool:
    """Whether the hex beside it, on the way to the other, is just as high as it stands."""
    line, top = line_between(board.grid, mech.hex, other.hex), top_of(board, stance_of(board, mech))
    for hex in hexes_met(board, line, veer, first_crossing(board.grid, line)):
        if hex != NO_HEX and skyline_of(board, hex) == top:
            return True
    return False


@rule
def from_other_end(veer: int) -> int:
    return Veer.RIGHT if veer == Veer.LEFT else Veer.LEFT if veer == Veer.RIGHT else Veer.UNDECIDED
