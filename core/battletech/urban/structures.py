"""Buildings and bridges: which hexes belong together, and how they are weakened (pp. 20, 66, 71, 73)."""

from mechgym.core.battletech.events import Event
from mechgym.core.battletech.landscape.ground import has, is_indoors, is_on_bridge
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.rounding import tenth_of
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.spots import hex_of, spot_under, storey_of
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terrain import is_inside
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, neighbour, turned
from mechgym.core.state import NO_UNIT

_MOST_WEAR = 20_000  # keeps the count within its field


@rule
def has_structure(board: Board, hex: int) -> bool:
    return board.terrain[hex].height > 0 or has(board.terrain[hex], Surface.BRIDGE)


@rule
def _root_of(board: Board, hex: int) -> int:
    while board.sites[hex].whole != hex:
        board.sites[hex].whole = board.sites[board.sites[hex].whole].whole
        hex = board.sites[hex].whole
    return hex


@rule
def _are_joined(board: Board, hex: int, way: int) -> bool:
    beside = neighbour(board.grid, hex, way)
    if beside == NO_HEX or not has_structure(board, beside):
        return False
    site, other = board.sites[hex], board.sites[beside]
    is_alike = has(board.terrain[hex], Surface.BRIDGE) == has(board.terrain[beside], Surface.BRIDGE)
    is_open = includes(site.joins, way) and includes(other.joins, turned(way, 3))
    return is_alike and is_open and site.construction == other.construction


@rule
def join_structures(board: Board) -> None:
    """Before play: find the buildings and bridges of several hexes."""
    for hex in range(len(board.sites)):
        board.sites[hex].whole = hex
    for hex in range(len(board.sites)):
        for way in range(6 if has_structure(board, hex) else 0):
            if _are_joined(board, hex, way):
                board.sites[_root_of(board, hex)].whole = _root_of(board, neighbour(board.grid, hex, way))
    for hex in range(len(board.sites)):
        if has_structure(board, hex):
            board.sites[hex].whole = _root_of(board, hex)
            board.sites[board.sites[hex].whole].hex_count += 1


@rule
def turn_buildings_into_hills(board: Board) -> None:
    """The simplified rule."""
    for hex in range(len(board.sites)):
        terrain, site = board.terrain[hex], board.sites[hex]
        if terrain.height > 0:
            terrain.level, terrain.height = terrain.level + terrain.height, 0
            terrain.woods, terrain.rough, terrain.rubble = 0, False, False
            terrain.surface &= ~(1 << Surface.PAVED | 1 << Surface.ROAD | 1 << Surface.JUNGLE)
            site.construction = site.cf = site.cf_before = site.road = 0


@rule
def is_same_building(board: Board, hex: int, other: int) -> bool:
    are_built_on = board.terrain[hex].height > 0 and board.terrain[other].height > 0
    return are_built_on and board.sites[hex].whole == board.sites[other].whole


@rule
def shelter_at(board: Board, spot: int) -> int:
    """The damage that a building takes from each hit on a 'Mech there."""
    return tenth_of(board.sites[hex_of(spot)].cf) if is_indoors(board, spot) else 0


@rule
def shelter_of(board: Board, mech: Mech) -> int:
    return shelter_at(board, spot_under(mech)) if is_inside(board, mech) else 0


@rule
def wear_down(board: Board, hex: int, damage: int) -> None:
    """By an attack, which counts as the phase ends."""
    if has_structure(board, hex):
        board.sites[hex].wear, board.is_worn = min(board.sites[hex].wear + damage, _MOST_WEAR), True


@rule
def condemn(board: Board, hex: int) -> None:
    """It collapses before anything else is done."""
    board.sites[hex].is_failing = board.is_failing = True


@rule
def weaken(battle: Battlefield, hex: int, damage: int) -> None:
    """At once."""
    if has_structure(battle.board, hex):
        sap(battle, hex, damage)
        emit(battle, Event.STRUCTURE_DAMAGED, NO_UNIT, hex, damage, battle.board.sites[hex].cf)


@rule
def settle_wear(battle: Battlefield, hex: int) -> None:
    """Without waiting for the phase to end."""
    site = battle.board.sites[hex]
    if site.wear > 0:
        weaken(battle, hex, site.wear)
        site.wear = 0


@rule
def sap(battle: Battlefield, hex: int, damage: int) -> None:
    """What can no longer bear a 'Mech comes down too."""
    board, site = battle.board, battle.board.sites[hex]
    site.cf, board.is_worn = max(site.cf - damage, 0), True
    if site.cf == 0:
        condemn(board, hex)
    for mech in battle.mechs:
        spot = mech.lair.spot if mech.absence == Absence.HIDDEN else spot_under(mech)
        if spot != NO_HEX and hex_of(spot) == hex and not mech.aloft:
            try_load(board, spot, mech.tons)


@rule
def is_borne(board: Board, spot: int) -> bool:
    """Whether a 'Mech's weight there rests on a building or a bridge."""
    return storey_of(spot) > 0 or is_on_bridge(board, spot)


@rule
def is_overloaded(board: Board, spot: int, tons: int) -> bool:
    return is_borne(board, spot) and tons > board.sites[hex_of(spot)].cf


@rule
def try_load(board: Board, spot: int, tons: int) -> None:
    if is_overloaded(board, spot, tons):
        condemn(board, hex_of(spot))
