"""Who stands where."""

from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import IMPOSSIBLE
from mechgym.core.battletech.terrain import edge_hex, edge_length
from mechgym.core.compiler import rule
from mechgym.core.hexes import distance
from mechgym.core.state import NO_UNIT


@rule
def occupant_of(battle: Battlefield, hex: int) -> int:
    for unit in range(battle.unit_count):
        if battle.mechs[unit].hex == hex and not battle.mechs[unit].aloft:
            return unit
    return NO_UNIT


@rule
def whereabouts(battle: Battlefield, mech: Mech) -> int:
    """Its hex, or until it enters, the middle of its edge."""
    grid, edge = battle.board.grid, battle.edges[mech.side]
    return mech.hex if is_on_board(mech) else edge_hex(grid, edge, edge_length(grid, edge) // 2)


@rule
def nearest_enemy_distance(battle: Battlefield, mech: Mech) -> int:
    nearest = IMPOSSIBLE
    for enemy in battle.mechs:
        if enemy.side != mech.side and enemy.in_play:
            nearest = min(nearest, distance(battle.board.grid, whereabouts(battle, mech), whereabouts(battle, enemy)))
    return nearest
