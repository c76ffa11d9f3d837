"""An area effect on all that is in one hex (pp. 75-77, 96)."""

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
