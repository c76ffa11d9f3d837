"""Put up buildings on a drawn map: a block of a town at a time, or here and there in open country."""

import enum
from typing import NamedTuple

from mechgym.core.battletech.landscape.terms import USUAL_CF, Basement, Construction, Surface
from mechgym.core.battletech.preparation.landforms import TRIES_A_HEX, Patch, any_hex, hexes_to_cover
from mechgym.core.battletech.preparation.themes import TALLEST_BUILDING
from mechgym.core.battletech.state import Board
from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, below, between
from mechgym.core.hexes import NO_HEX, neighbour, turned

_SURROUNDED = 0b111111  # a cell's exits, away from every edge
_PAVED = 1 << Surface.PAVED


class District(enum.IntEnum):
    HOMES = 0
    WORKS = 1
    DOWNTOWN = 2
    OUTPOST = 3


# By District: types and basements to draw from, and the least and most levels and hexes of a building.
_TYPES = (
    (Construction.LIGHT, Construction.LIGHT, Construction.LIGHT, Construction.MEDIUM, Construction.MEDIUM),
    (Construction.LIGHT, Construction.MEDIUM, Construction.HEAVY, Construction.HEAVY, Construction.HARDENED),
    (Construction.MEDIUM, Construction.MEDIUM, Construction.HEAVY, Construction.HEAVY, Construction.HARDENED),
    (Construction.LIGHT, Construction.LIGHT, Construction.MEDIUM, Construction.HEAVY, Construction.HARDENED),
)
_BASEMENTS = (
    (Basement.NONE, Basement.NONE, Basement.NONE, Basement.UNKNOWN),
    (Basement.NONE, Basement.NONE, Basement.UNKNOWN, Basement.SINGLE),
    (Basement.NONE, Basement.UNKNOWN, Basement.SINGLE, Basement.DOUBLE),
    (Basement.NONE, Basement.NONE, Basement.UNKNOWN, Basement.UNKNOWN),
)
_LEVELS = ((1, 2), (1, 2), (2, TALLEST_BUILDING), (1, TALLEST_BUILDING))
_SIZES = ((1, 2), (2, 5), (1, 4), (1, 3))
_TALLEST = (0, 2, 3, TALLEST_BUILDING, TALLEST_BUILDING)  # by Construction


class Block(NamedTuple):
    """Columns and rows between streets. The ends are not included."""

    west: int
    east: int
    north: int
    south: int


@rule
def is_lot(board: Board, hex: int) -> bool:
    """Whether it can be built on. The edges stay open, for 'Mechs to enter by."""
    terrain = board.terrain[hex]
    is_taken = terrain.depth + terrain.woods + terrain.rough + terrain.rubble + terrain.height > 0
    return not is_taken and terrain.surface & ~_PAVED == 0 and board.grid.cells[hex].exits == _SURROUNDED


@rule
def found_structure(board: Board, hex: int, construction: int, basement: int) -> None:
    if len(board.sites) > 0:
        site = board.sites[hex]
        site.construction, site.basement = construction, basement
        site.cf = site.cf_before = USUAL_CF[construction]


@rule
def _join(board: Board, building: Patch, hex: int) -> None:
    """Add a hex to a building."""
    for index in range(building.count if len(board.sites) > 0 else 0):
        for facing in range(6):
            if neighbour(board.grid, hex, facing) == building.hexes[index]:
                board.sites[hex].joins |= 1 << facing
                board.sites[building.hexes[index]].joins |= 1 << turned(facing, 3)
    building.hexes[building.count] = hex
    building.count += 1


@rule
def _raise_building(board: Board, dice: Dice, first: int, district: int, most: int) -> int:
    """On level ground. Returns its hexes."""
    construction = _TYPES[district][below(dice, len(_TYPES[district]))]
    height = min(between(dice, _LEVELS[district][0], _LEVELS[district][1]), _TALLEST[construction])
    size = min(between(dice, _SIZES[district][0], _SIZES[district][1]), most)
    basement = _BASEMENTS[district][below(dice, len(_BASEMENTS[district]))]
    building, hex = Patch(), first
    for _ in range(size * TRIES_A_HEX):
        if hex != NO_HEX and is_lot(board, hex) and board.terrain[hex].level == board.terrain[first].level:
            board.terrain[hex].height = height
            found_structure(board, hex, construction, basement)
            _join(board, building, hex)
        if not 0 < building.count < size:
            break
        hex = neighbour(board.grid, building.hexes[below(dice, building.count)], below(dice, 6))
    return building.count


@rule
def build_up(board: Board, dice: Dice, block: Block, district: int, wanted: int) -> None:
    for _ in range(wanted * TRIES_A_HEX):
        if wanted > 0:
            row, column = between(dice, block.north, block.south - 1), between(dice, block.west, block.east - 1)
            wanted -= _raise_building(board, dice, row * board.grid.stride + column, district, wanted)


@rule
def raise_outposts(board: Board, dice: Dice, thousandths: int) -> None:
    wanted = hexes_to_cover(board, dice, thousandths)
    for _ in range(wanted * TRIES_A_HEX):
        if wanted > 0:
            wanted -= _raise_building(board, dice, any_hex(board, dice), District.OUTPOST, wanted)
