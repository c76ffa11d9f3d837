"""BattleTech's files and geometry, outside any battle. Hexes are printed labels, and facings "N", "NE", ..."""

from mechgym.core.battletech.files.board_file import load_board
from mechgym.core.battletech.files.mtf import load_mech
from mechgym.core.battletech.queries import reach, sight

__all__ = ["load_board", "load_mech", "reach", "sight"]
