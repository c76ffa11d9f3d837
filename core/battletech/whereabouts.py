"""Who stands where."""

from mechgym.core.battletech.condition import is_in_fight, is_on_board
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.spots import spot_under
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import IMPOSSIBLE
from mechgym.core.battletech.terrain import middle_of_edge
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, distance
from mechgym.core.state import NO_UNIT


@rule
def occupant_of(battle: Battlefield, spot: int) -> int:
    for unit in range(battle.unit_count):
        if spot_under(battle.mechs[unit]) == spot and not battle.mechs[unit].aloft:
            return unit
    return NO_UNIT


@rule
def lurker_at(battle: Battlefield, spot: int) -> int:
    """The 'Mech of either side that is hidden there, or NO_UNIT."""
    for unit in range(battle.unit_count):
        if battle.mechs[unit].absence == Absence.HIDDEN and battle.mechs[unit].lair.spot == spot:
            return unit
    return NO_UNIT


@rule
def known_occupant(battle: Battlefield, side: int, spot: int) -> int:
    """A side knows of its own hidden 'Mechs."""
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        is_lurking = mech.absence == Absence.HIDDEN and mech.side == side and mech.lair.spot == spot
        if is_lurking or (spot_under(mech) == spot and not mech.aloft):
            return unit
    return NO_UNIT


@rule
def whereabouts(battle: Battlefield, mech: Mech) -> int:
    """As both sides know it: its hex, where it is suspected of hiding, or until it enters, the middle of its edge."""
    if is_on_board(mech):
        return mech.hex
    grid, edge = battle.board.grid, battle.edges[mech.side]
    if mech.absence == Absence.HIDDEN and battle.suspects[mech.side] != NO_HEX:
        return battle.suspects[mech.side]
    return middle_of_edge(grid, edge)


@rule
def nearest_enemy_distance(battle: Battlefield, mech: Mech) -> int:
    nearest = IMPOSSIBLE
    for enemy in battle.mechs:
        if enemy.side != mech.side and is_in_fight(enemy):
            nearest = min(nearest, distance(battle.board.grid, whereabouts(battle, mech), whereabouts(battle, enemy)))
    return nearest
