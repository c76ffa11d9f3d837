"""An area effect on all that is in one hex (pp. 75-77, 96)."""

from mechgym.core.battletech.damage.hit_location import land_blast
from mechgym.core.battletech.fire.sight import side_facing
from mechgym.core.battletech.landscape.devastation import blast_ground
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.hiding import reveal_all_in
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import Direction, HitTable
from mechgym.core.battletech.terrain import depth_under, is_submerged
from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, d6
from mechgym.core.state import NO_UNIT

_HIGHEST_ROLL_FOR_FRONT = 4


@rule
def roll_direction(dice: Dice) -> int:
    """Of an attack from the sky."""
    return Direction.FRONT if d6(dice) <= _HIGHEST_ROLL_FOR_FRONT else Direction.REAR


@rule
def table_from_above(board: Board, mech: Mech) -> int:
    return HitTable.PUNCH if depth_under(board, mech) > 0 else HitTable.FULL


@rule
def blast_hex(battle: Battlefield, hex: int, damage: int, origin: int, spared: int = NO_UNIT) -> None:
    """It strikes each 'Mech from the side of its origin, or if that is the hex itself, as a die says."""
    board = battle.board
    reveal_all_in(battle, hex)
    blast_ground(battle, hex, damage)
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        if mech.hex == hex and unit != spared and not is_submerged(board, mech):
            direction = roll_direction(battle.dice) if origin == hex else side_facing(board, mech, origin)
            land_blast(battle, unit, damage, direction, table_from_above(board, mech))
