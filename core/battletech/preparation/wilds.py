"""The lie of the land in deserts, in winter and in jungles. Their soft ground is laid afterwards."""

from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.preparation.landforms import (
    LARGEST_PATCH,
    TRIES_A_HEX,
    Growth,
    Patch,
    any_hex,
    hexes_to_cover,
    raise_ridges,
    scatter,
)
from mechgym.core.battletech.preparation.themes import Landscape
from mechgym.core.battletech.state import Board
from mechgym.core.bits import bits_of
from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, below, between
from mechgym.core.hexes import NO_HEX, neighbour, turned

_MESA_LEVEL = 2  # the highest cliff that a 'Mech can climb
_SMALLEST_MESA = 7
_FROZEN = bits_of((Surface.ICE, Surface.SHALLOWS))


@rule
def _hexes_around_at(board: Board, hex: int, level: int) -> int:
    """How many of its neighbours are at least so high."""
    count = 0
    for facing in range(6):
        beside = neighbour(board.grid, hex, facing)
        count += beside != NO_HEX and board.terrain[beside].level >= level
    return count


@rule
def _raise_mesa(board: Board, dice: Dice, most: int) -> int:
    """A flat top within cliffs, with a slope at one or two places, and a cap if it is broad."""
    top, hex = Patch(), any_hex(board, dice)
    size = min(between(dice, _SMALLEST_MESA, LARGEST_PATCH - 4), max(most, _SMALLEST_MESA))
    for _ in range(size * TRIES_A_HEX * 2):
        is_low = hex != NO_HEX and board.terrain[hex].level == 0
        if is_low and _hexes_around_at(board, hex, _MESA_LEVEL) >= min(top.count, 2):  # which keeps it compact
            board.terrain[hex].level, top.hexes[top.count] = _MESA_LEVEL, hex
            top.count += 1
        if not 0 < top.count < size:
            break
        hex = neighbour(board.grid, top.hexes[below(dice, top.count)], below(dice, 6))
    raised, cap = top.count, between(dice, _MESA_LEVEL, 2 * _MESA_LEVEL)
    for index in range(top.count):
        if _hexes_around_at(board, top.hexes[index], _MESA_LEVEL) == 6:
            board.terrain[top.hexes[index]].level = cap
        foot = neighbour(board.grid, top.hexes[index], below(dice, 6))
        if foot != NO_HEX and board.terrain[foot].level == 0 and below(dice, 2) == 0:
            board.terrain[foot].level = 1
            raised += 1
    return raised


@rule
def _raise_dune(board: Board, dice: Dice, heading: int, is_sandy: bool) -> int:
    """A low crescent. Those of one map lie the same way, as its wind left them."""
    hex, length, raised = any_hex(board, dice), between(dice, 3, 6), 0
    for step in range(length):
        if hex == NO_HEX or board.terrain[hex].level > 0:
            break
        board.terrain[hex].level, board.terrain[hex].surface = 1, int(is_sandy) << Surface.SAND
        hex, raised = neighbour(board.grid, hex, turned(heading, int(2 * step + 2 >= length))), raised + 1
    return raised


@rule
def draw_desert(board: Board, dice: Dice, landscape: Landscape) -> None:
    wanted, heading = hexes_to_cover(board, dice, landscape.hills), below(dice, 6)
    in_dunes = wanted // 3
    for _ in range(wanted):
        if wanted > in_dunes:
            wanted -= _raise_mesa(board, dice, wanted - in_dunes)
        elif wanted > 0:
            wanted -= _raise_dune(board, dice, heading, landscape.sand > 0)
    scatter(board, dice, Growth.WATER, landscape.water)
    scatter(board, dice, Growth.WOODS, landscape.woods)
    scatter(board, dice, Growth.ROUGH, landscape.rough)
    _shelve_shores(board)


@rule
def _shelve_shores(board: Board) -> None:
    """Water at the foot of a cliff is shallow, so that no step is too steep."""
    for hex in range(len(board.terrain)):
        terrain = board.terrain[hex]
        if terrain.depth > 0 and _hexes_around_at(board, hex, _MESA_LEVEL) > 0:
            terrain.depth, terrain.surface = 0, 1 << Surface.SHALLOWS


@rule
def _draw_wooded_hills(board: Board, dice: Dice, landscape: Landscape) -> None:
    raise_ridges(board, dice, landscape.hills)
    scatter(board, dice, Growth.WATER, landscape.water)
    scatter(board, dice, Growth.WOODS, landscape.woods)
    scatter(board, dice, Growth.ROUGH, landscape.rough)


@rule
def draw_winter(board: Board, dice: Dice, landscape: Landscape) -> None:
    _draw_wooded_hills(board, dice, landscape)
    for hex in range(len(board.terrain)):
        if board.terrain[hex].depth > 0:
            board.terrain[hex].depth, board.terrain[hex].surface = 0, _FROZEN


@rule
def draw_jungle(board: Board, dice: Dice, landscape: Landscape) -> None:
    _draw_wooded_hills(board, dice, landscape)
    for hex in range(len(board.terrain)):
        if board.terrain[hex].woods > 0:
            board.terrain[hex].surface = 1 << Surface.JUNGLE
