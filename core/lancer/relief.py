"""Summaries of the terrain: each hex's crest, for sight, and a plane for each feature that is observed."""

import enum

from mechgym.core.compiler import rule
from mechgym.core.hexes import COLUMN_STEP, DIAGONAL_STEP, Grid
from mechgym.core.lancer.space import top_of
from mechgym.core.lancer.state import Battlefield, Terrain


class Plane(enum.IntEnum):
    LEVEL = 0
    HEIGHT = 1
    OBJECT_HP = 2
    DIFFICULT = 3
    DANGEROUS = 4
    VEILED = 5


PLANES = len(Plane)
CANOPY = 2  # the height of foliage and smoke


def crest_count(columns: int, rows: int) -> int:
    return columns * (rows + columns // 2 + 2)


@rule
def crest_index(grid: Grid, hex: int) -> int:
    """Crests lie by diagonal, with a margin for a line that grazes the edge, so each facing is one fixed step."""
    cell = grid.cells[hex]
    return (cell.diagonal + (grid.columns >> 1) + 1) * grid.columns + cell.column


@rule
def crest_step(grid: Grid, facing: int) -> int:
    """The facing may be one past the last."""
    return DIAGONAL_STEP[facing] * grid.columns + COLUMN_STEP[facing]


@rule
def is_veiled(terrain: Terrain) -> bool:
    return terrain.foliage | (terrain.smoke != 0)


@rule
def start_of(battle: Battlefield, plane: int) -> int:
    return plane * len(battle.terrain)


@rule
def note_terrain(battle: Battlefield, hex: int) -> None:
    """Whatever changes a hex's terrain calls this afterwards."""
    _note_crest(battle, hex)
    _note_planes(battle, hex)


@rule
def _note_crest(battle: Battlefield, hex: int) -> None:
    terrain, crest = battle.terrain[hex], battle.crests[crest_index(battle.grid, hex)]
    crest.hex, crest.wall, crest.solid = hex, top_of(terrain), max(top_of(terrain), terrain.level + terrain.wreck)
    crest.veil = crest.solid + CANOPY * is_veiled(terrain)


@rule
def _note_planes(battle: Battlefield, hex: int) -> None:
    terrain, relief = battle.terrain[hex], battle.relief
    is_built_on = terrain.height > 0 or terrain.wreck > 0
    relief[start_of(battle, Plane.LEVEL) + hex] = terrain.level
    relief[start_of(battle, Plane.HEIGHT) + hex] = terrain.height if terrain.height > 0 else -terrain.wreck
    relief[start_of(battle, Plane.OBJECT_HP) + hex] = terrain.hp * is_built_on
    relief[start_of(battle, Plane.DIFFICULT) + hex] = terrain.difficult
    relief[start_of(battle, Plane.DANGEROUS) + hex] = terrain.dangerous
    relief[start_of(battle, Plane.VEILED) + hex] = 1 if terrain.foliage else -int(terrain.smoke != 0)
