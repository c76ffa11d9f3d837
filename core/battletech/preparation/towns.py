"""Draw a town: a grid of streets, perhaps a canal, a paved and tall centre, and homes, works and parks around it."""

from typing import Annotated

from mechgym.core.battletech.landscape.terms import GIRDER_ROLLS, Basement, Construction, Surface
from mechgym.core.battletech.preparation.blocks import Block, District, build_up, found_structure, is_lot
from mechgym.core.battletech.preparation.landforms import (
    Growth,
    grow_patches,
    hexes_to_cover,
    is_bare,
    raise_ridges,
    scatter,
)
from mechgym.core.battletech.preparation.themes import CANAL_BANK, CANAL_DEPTH, Landscape
from mechgym.core.battletech.state import Board
from mechgym.core.bits import includes
from mechgym.core.compiler import I16, Array, Record, rule
from mechgym.core.dice import Dice, below, between
from mechgym.core.hexes import MAX_SIDE_LENGTH, NO_HEX, Facing, neighbour

_LEAST_GAP, _MOST_GAP = 4, 6  # from one street to the next
_MOST_LINES = MAX_SIDE_LENGTH // _LEAST_GAP + 3
_HIGHEST_HILL = 2  # so that a canal's level bank leaves no step too steep
_BRIDGES = (Construction.MEDIUM, Construction.HEAVY, Construction.HARDENED, Construction.HARDENED)
_DOWNTOWN = 36  # in hundredths of the squared way from the centre to an edge
_ALL_LOTS = 1000


class _Streets(Record):
    """The columns or the rows that streets follow, between two more that lie just off the board."""

    count: I16
    lines: Annotated[Array[I16], _MOST_LINES]


@rule
def _plan_streets(dice: Dice, streets: _Streets, length: int) -> None:
    """Centred, so that neither edge is favoured."""
    streets.lines[0], streets.lines[1], streets.count = -1, 0, 2
    gap = between(dice, _LEAST_GAP, _MOST_GAP)
    while streets.lines[streets.count - 1] + gap < length - 2:
        streets.lines[streets.count] = streets.lines[streets.count - 1] + gap
        streets.count, gap = streets.count + 1, between(dice, _LEAST_GAP, _MOST_GAP)
    margin = (length - 1 - streets.lines[streets.count - 1] + below(dice, 2)) // 2
    for index in range(1, streets.count):
        streets.lines[index] += margin
    streets.lines[streets.count] = length
    streets.count += 1


@rule
def _flood(board: Board, hex: int) -> None:
    board.terrain[hex].level, board.terrain[hex].depth = -CANAL_BANK, CANAL_DEPTH
    for facing in range(6):
        bank = neighbour(board.grid, hex, facing)
        if bank != NO_HEX:
            board.terrain[bank].level = min(board.terrain[bank].level, 0)


@rule
def _dig_canal(board: Board, dice: Dice, streets: _Streets, runs_south: bool) -> None:
    """It winds between two neighbouring streets, and so only ever crosses the others."""
    grid, index = board.grid, between(dice, 1, streets.count - 3)
    least, most = streets.lines[index] + 1, streets.lines[index + 1] - 1
    line = between(dice, least, most)
    along, across = (grid.stride, 1) if runs_south else (1, grid.stride)
    for step in range(grid.rows if runs_south else grid.columns):
        _flood(board, step * along + line * across)
        if below(dice, 4) == 0:
            line = min(max(line + 2 * below(dice, 2) - 1, least), most)
            _flood(board, step * along + line * across)


@rule
def _dig_canals(board: Board, dice: Dice, avenues: _Streets, streets: _Streets, thousandths: int) -> None:
    """A share too small for a whole canal is the chance of one."""
    grid, runs_south = board.grid, below(dice, 2) == 0
    beside = avenues if runs_south else streets
    length = (grid.rows if runs_south else grid.columns) * 6 // 5  # with its bends
    canals = (hexes_to_cover(board, dice, thousandths) + below(dice, length)) // length
    for _ in range(min(canals, beside.count - 3)):
        _dig_canal(board, dice, beside, runs_south)


@rule
def _lay_road(board: Board, hex: int, first_way: int, second_way: int) -> None:
    board.terrain[hex].surface |= 1 << Surface.ROAD
    if len(board.sites) > 0:
        board.sites[hex].road |= 1 << first_way | 1 << second_way


@rule
def _lay_cross_street(board: Board, row: int, west: int, east: int) -> None:
    """From one avenue or edge to the next. A row of hexes zigzags."""
    for column in range(max(west, 0), min(east + 1, board.grid.columns)):
        westward, eastward = (Facing.NW, Facing.NE) if column & 1 else (Facing.SW, Facing.SE)
        back, on = eastward if column == west else westward, westward if column == east else eastward
        _lay_road(board, row * board.grid.stride + column, back, on)


@rule
def _lay_streets(board: Board, dice: Dice, avenues: _Streets, streets: _Streets) -> None:
    """Every avenue and one street cross the whole town, so all are connected whatever else is left out."""
    for avenue in range(1, avenues.count - 1):
        for row in range(board.grid.rows):
            _lay_road(board, row * board.grid.stride + avenues.lines[avenue], Facing.N, Facing.S)
    high_street = between(dice, 1, streets.count - 2)
    for street in range(1, streets.count - 1):
        for avenue in range(avenues.count - 1):
            if street == high_street or below(dice, 5) > 0:
                _lay_cross_street(board, streets.lines[street], avenues.lines[avenue], avenues.lines[avenue + 1])


@rule
def _span_canals(board: Board, dice: Dice) -> None:
    """In the order of the hexes, so that the second hex of a bridge finds the type of its first."""
    for hex in range(len(board.terrain)):
        terrain = board.terrain[hex]
        if terrain.depth > 0 and includes(terrain.surface, Surface.ROAD):
            terrain.surface, drawn = 1 << Surface.BRIDGE, _BRIDGES[below(dice, len(_BRIDGES))]
            if len(board.sites) > 0:
                site = board.sites[hex]
                site.road, site.joins, site.deck = 0, site.road, CANAL_BANK
                found_structure(board, hex, _type_of_span(board, hex, drawn), Basement.NONE)


@rule
def _type_of_span(board: Board, hex: int, drawn: int) -> int:
    for facing in range(6):
        beside = neighbour(board.grid, hex, facing)
        if beside != NO_HEX and includes(board.sites[hex].joins, facing) and board.sites[beside].cf > 0:
            return board.sites[beside].construction
    return drawn


@rule
def _lots_in(board: Board, block: Block) -> int:
    lots = 0
    for row in range(block.north, block.south):
        for column in range(block.west, block.east):
            lots += is_lot(board, row * board.grid.stride + column)
    return lots


@rule
def _pave(board: Board, block: Block, margin: int) -> None:
    """With a margin of 1, the streets around it too."""
    grid = board.grid
    for row in range(max(block.north - margin, 0), min(block.south + margin, grid.rows)):
        for column in range(max(block.west - margin, 0), min(block.east + margin, grid.columns)):
            terrain = board.terrain[row * grid.stride + column]
            if terrain.depth + terrain.woods + terrain.rubble == 0:
                terrain.surface |= 1 << Surface.PAVED


@rule
def _plant_park(board: Board, dice: Dice, block: Block) -> int:
    planted = 0
    for row in range(block.north, block.south):
        for column in range(block.west, block.east):
            terrain = board.terrain[row * board.grid.stride + column]
            if is_bare(terrain) and below(dice, 3) > 0:
                terrain.woods, planted = 1 + (below(dice, 4) == 0), planted + 1
    return planted


@rule
def _district_of(board: Board, dice: Dice, block: Block) -> int:
    columns, rows = board.grid.columns, board.grid.rows
    east, south = 100 * (block.west + block.east - columns) // columns, 100 * (block.north + block.south - rows) // rows
    if (east * east + south * south) // 100 <= _DOWNTOWN + between(dice, -10, 10):
        return District.DOWNTOWN
    return District.WORKS if below(dice, 4) == 0 else District.HOMES


@rule
def _fill_blocks(board: Board, dice: Dice, avenues: _Streets, streets: _Streets, landscape: Landscape) -> None:
    area, trees = board.grid.columns * board.grid.rows, hexes_to_cover(board, dice, landscape.woods)
    lots = _lots_in(board, Block(0, board.grid.columns, 0, board.grid.rows))
    parks = min(landscape.woods * 2, _ALL_LOTS // 2)  # of a thousand blocks
    density = landscape.buildings * area * _ALL_LOTS // max(lots * (_ALL_LOTS - parks), 1)
    for street in range(streets.count - 1):
        for avenue in range(avenues.count - 1):
            west, north = avenues.lines[avenue] + 1, streets.lines[street] + 1
            block = Block(west, avenues.lines[avenue + 1], north, streets.lines[street + 1])
            if below(dice, _ALL_LOTS) < parks:
                trees -= _plant_park(board, dice, block)
            else:
                _fill_block(board, dice, block, density)
    grow_patches(board, dice, Growth.WOODS, trees)


@rule
def _fill_block(board: Board, dice: Dice, block: Block, density: int) -> None:
    """`density` is the average of how many of a thousand lots are built on. The centre is denser."""
    district, lots = _district_of(board, dice, block), _lots_in(board, block)
    if district != District.HOMES:
        _pave(board, block, int(district == District.DOWNTOWN))
    density = density * (115 if district == District.DOWNTOWN else 85) // 100
    build_up(board, dice, block, district, min((lots * density + below(dice, _ALL_LOTS)) // _ALL_LOTS, lots))


@rule
def draw_town(board: Board, dice: Dice, landscape: Landscape) -> None:
    avenues, streets = _Streets(), _Streets()  # from north to south, and from west to east
    _plan_streets(dice, avenues, board.grid.columns)
    _plan_streets(dice, streets, board.grid.rows)
    raise_ridges(board, dice, landscape.hills)
    for hex in range(len(board.terrain)):
        board.terrain[hex].level = min(board.terrain[hex].level, _HIGHEST_HILL)
    _dig_canals(board, dice, avenues, streets, landscape.water)
    _lay_streets(board, dice, avenues, streets)
    _span_canals(board, dice)
    scatter(board, dice, Growth.RUBBLE, landscape.rough)
    for hex in range(len(board.terrain)):
        board.terrain[hex].girders = GIRDER_ROLLS[Construction.MEDIUM] * board.terrain[hex].rubble
    _fill_blocks(board, dice, avenues, streets, landscape)
