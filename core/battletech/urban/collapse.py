"""A building or a bridge comes down (pp. 20, 73-74)."""

from typing import Annotated

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.damage.hit_location import GROUPING, Hit, describe_blunt_hit, land_hit
from mechgym.core.battletech.damage.warrior import doom
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.landscape.ground import floor_of
from mechgym.core.battletech.landscape.terms import GIRDER_ROLLS, Construction, Surface
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.rounding import tenth_of
from mechgym.core.battletech.special.hiding import reveal
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.spots import hex_of, spot_under
from mechgym.core.battletech.state import MAX_FORCE, Battlefield, Board
from mechgym.core.battletech.terms import SIDES, Direction, Fate, HitTable, Jolt, Step
from mechgym.core.battletech.terrain import find_footing, level_of, lift_mech, note_change
from mechgym.core.battletech.urban.structures import has_structure, is_borne
from mechgym.core.compiler import I8, I32, Array, Record, rule
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT

_MOST_HEXES_TOLD = 64  # in one collapse, so that the log has room


@rule
def _condemn_what_is_left(board: Board) -> None:
    """Of each structure that is losing more than half its hexes."""
    for site in board.sites:
        board.sites[site.whole].fallen_count += site.is_failing
    for hex in range(len(board.sites)):
        whole = board.sites[board.sites[hex].whole]
        if has_structure(board, hex) and 2 * whole.fallen_count > whole.hex_count:
            board.sites[hex].is_failing = True


@rule
def _is_caught(board: Board, mech: Mech) -> bool:
    return is_on_board(mech) and not mech.aloft and board.sites[mech.hex].is_failing


@rule
def _bring_down_riders(battle: Battlefield) -> None:
    """The lowest lands first, and so is pushed last."""
    board = battle.board
    while True:
        highest = NO_UNIT
        for unit in range(battle.unit_count):
            mech = battle.mechs[unit]
            is_higher = highest == NO_UNIT or mech.storey > battle.mechs[highest].storey
            if _is_caught(board, mech) and is_borne(board, spot_under(mech)) and is_higher:
                highest = unit
        if highest == NO_UNIT:
            return
        mech = battle.mechs[highest]
        lift_mech(board, mech, level_of(board, mech))
        push(battle, Step.ARRIVE, highest, mech.hex, Jolt.PLUNGE)


class _Burials(Record):
    damage: Annotated[Array[I32], SIDES * MAX_FORCE]
    table: Annotated[Array[I8], SIDES * MAX_FORCE]


@rule
def _note_burial(battle: Battlefield, unit: int, burials: _Burials) -> None:
    mech = battle.mechs[unit]
    terrain, site = battle.board.terrain[mech.hex], battle.board.sites[mech.hex]
    storey, mech.turn.is_under_ruin = level_of(battle.board, mech) - floor_of(terrain), False
    if site.pit > 0 and storey == 0:
        doom(mech, Fate.BURIED)
    elif terrain.height > 0:
        burials.damage[unit] = tenth_of(site.cf_before * max(terrain.height - storey, 1))
        burials.table[unit] = HitTable.PUNCH if storey < terrain.height else HitTable.FULL


@rule
def _leave_rubble(board: Board, hex: int) -> None:
    """It fills any basement. A bridge over water leaves nothing."""
    terrain, site = board.terrain[hex], board.sites[hex]
    if terrain.depth == 0:
        terrain.rubble, terrain.girders = True, GIRDER_ROLLS[site.construction]
        terrain.surface &= ~(1 << Surface.PAVED | 1 << Surface.ROAD)
    terrain.level, terrain.height, terrain.surface = (
        terrain.level + site.pit,
        0,
        terrain.surface & ~(1 << Surface.BRIDGE),
    )
    site.construction, site.is_failing = Construction.NONE, False
    site.cf = site.wear = site.pit = site.deck = 0
    note_change(board, hex)


@rule
def collapse(battle: Battlefield) -> None:
    """All that is failing. Every 'Mech takes the collapse's damage before any falls."""
    board, burials, told = battle.board, _Burials(), 0
    board.is_failing = False
    _condemn_what_is_left(board)
    for unit in range(battle.unit_count - 1, -1, -1):
        mech = battle.mechs[unit]
        if mech.absence == Absence.HIDDEN and board.sites[hex_of(mech.lair.spot)].is_failing:
            reveal(battle, unit)
        if _is_caught(board, mech) or mech.turn.is_under_ruin:
            _note_burial(battle, unit, burials)
            push(battle, Step.TAKE_EFFECT, unit)
    _bring_down_riders(battle)
    for unit in range(battle.unit_count - 1, -1, -1):
        if burials.damage[unit] > 0:
            push(battle, Step.BURY, unit, burials.table[unit], burials.damage[unit])
    for hex in range(len(board.sites)):
        if board.sites[hex].is_failing:
            told += 1
            if told <= _MOST_HEXES_TOLD:
                emit(battle, Event.COLLAPSED, NO_UNIT, hex)
            _leave_rubble(board, hex)
    for mech in battle.mechs:
        find_footing(board, mech)


@rule
def bury(battle: Battlefield, unit: int, table: int, damage: int) -> None:
    """One grouping a step, since a tower can do hundreds of points."""
    hit = Hit()
    describe_blunt_hit(hit, Direction.FRONT, table)
    land_hit(battle, unit, min(damage, GROUPING), hit)
    if damage > GROUPING and battle.mechs[unit].fate == Fate.ALIVE:
        push(battle, Step.BURY, unit, table, damage - GROUPING)
