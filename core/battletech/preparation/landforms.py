"""What any country is made of: ridges with slopes, lakes in the low ground, groves with thick hearts, rocky patches."""

import enum
from typing import Annotated

from mechgym.core.battletech.state import Board, Terrain
from mechgym.core.compiler import I16, I32, Array, Record, rule
from mechgym.core.dice import Dice, below, between
from mechgym.core.hexes import NO_HEX, hex_at, neighbour, turned

LARGEST_PATCH = 24
TRIES_A_HEX = 8  # bounds the work where little room is left
_RIDGE_HEIGHTS = (1, 1, 1, 1, 2, 2, 2, 3)


class Growth(enum.IntEnum):
    WATER = 0
    WOODS = 1
    ROUGH = 2
    RUBBLE = 3


# The least and most hexes in a patch of each Growth. The last patch is cut to what is still wanted.
_PATCH_SIZES = ((4, 16), (2, 9), (2, 5), (1, 3))


class Patch(Record):
    count: I16
    hexes: Annotated[Array[I32], LARGEST_PATCH]


@rule
def any_hex(board: Board, dice: Dice) -> int:
    return below(dice, board.grid.rows) * board.grid.stride + below(dice, board.grid.columns)


@rule
def hexes_to_cover(board: Board, dice: Dice, thousandths: int) -> int:
    return (board.grid.rows * board.grid.columns * thousandths * between(dice, 50, 150) + 50_000) // 100_000


@rule
def raise_peak(board: Board, peak: int, height: int) -> int:
    """Each ring around it is one level lower, so every hill can be climbed. Returns the hexes newly raised."""
    cell, raised = board.grid.cells[peak], 0
    for columns in range(1 - height, height):
        for diagonals in range(1 - height, height):
            level = height - max(abs(columns), abs(diagonals), abs(columns + diagonals))
            hex = hex_at(board.grid, cell.column + columns, cell.diagonal + diagonals)
            if hex != NO_HEX and level > board.terrain[hex].level:
                raised += board.terrain[hex].level == 0
                board.terrain[hex].level = level
    return raised


@rule
def _raise_ridge(board: Board, dice: Dice) -> int:
    """A wandering crest that tapers at both ends, with a shoulder here and there."""
    hex, heading, raised = any_hex(board, dice), below(dice, 6), 0
    length, height = between(dice, 3, 8), _RIDGE_HEIGHTS[below(dice, len(_RIDGE_HEIGHTS))]
    for step in range(length):
        raised += raise_peak(board, hex, min(height, step + 2, length - step + 1))
        shoulder = neighbour(board.grid, hex, turned(heading, 1 + below(dice, 2)))
        if shoulder != NO_HEX:
            raised += raise_peak(board, shoulder, max(height - 1, 1))
        hex = neighbour(board.grid, hex, turned(heading, (below(dice, 5) + 1) // 2 - 1 if step % 2 else 0))
        if hex == NO_HEX:
            break
    return raised


@rule
def is_bare(terrain: Terrain) -> bool:
    return terrain.depth + terrain.woods + terrain.rough + terrain.rubble + terrain.height + terrain.surface == 0


@rule
def _spread_to(board: Board, patch: Patch, hex: int, cover: Growth) -> None:
    if hex == NO_HEX or not is_bare(board.terrain[hex]) or (cover == Growth.WATER and board.terrain[hex].level > 0):
        return
    terrain = board.terrain[hex]
    terrain.depth, terrain.woods = int(cover == Growth.WATER), int(cover == Growth.WOODS)
    terrain.rough, terrain.rubble = cover == Growth.ROUGH, cover == Growth.RUBBLE
    patch.hexes[patch.count] = hex
    patch.count += 1


@rule
def _thicken(board: Board, dice: Dice, hex: int) -> None:
    """Water is deep only far from every shore. Woods are the likelier to be heavy, the more surround them."""
    terrain, wet, wooded = board.terrain[hex], 0, 0
    for facing in range(6):
        beside = neighbour(board.grid, hex, facing)
        if beside != NO_HEX:
            wet += board.terrain[beside].depth > 0
            wooded += board.terrain[beside].woods > 0
    if terrain.depth > 0 and wet == 6:
        terrain.depth = 2
    if terrain.woods > 0 and wooded > between(dice, 1, 5):
        terrain.woods = 2


@rule
def _grow_patch(board: Board, dice: Dice, cover: Growth, most: int) -> int:
    patch, size = Patch(), min(between(dice, _PATCH_SIZES[cover][0], _PATCH_SIZES[cover][1]), most)
    _spread_to(board, patch, any_hex(board, dice), cover)
    for _ in range(size * TRIES_A_HEX):
        if 0 < patch.count < size:
            _spread_to(
                board, patch, neighbour(board.grid, patch.hexes[below(dice, patch.count)], below(dice, 6)), cover
            )
    for index in range(patch.count):
        _thicken(board, dice, patch.hexes[index])
    return patch.count


@rule
def grow_patches(board: Board, dice: Dice, cover: Growth, wanted: int) -> None:
    for _ in range(wanted):
        if wanted > 0:
            wanted -= _grow_patch(board, dice, cover, wanted)


@rule
def scatter(board: Board, dice: Dice, cover: Growth, thousandths: int) -> None:
    grow_patches(board, dice, cover, hexes_to_cover(board, dice, thousandths))


@rule
def raise_ridges(board: Board, dice: Dice, thousandths: int) -> None:
    wanted = hexes_to_cover(board, dice, thousandths)
    for _ in range(wanted):
        if wanted > 0:
            wanted -= _raise_ridge(board, dice)
