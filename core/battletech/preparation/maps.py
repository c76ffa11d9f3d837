"""Draw a map of some theme."""

from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.preparation.blocks import raise_outposts
from mechgym.core.battletech.preparation.landforms import Growth, raise_ridges, scatter
from mechgym.core.battletech.preparation.soft_ground import clear_lanes, soften
from mechgym.core.battletech.preparation.themes import Landscape, Theme
from mechgym.core.battletech.preparation.towns import draw_town
from mechgym.core.battletech.preparation.wilds import draw_desert, draw_jungle, draw_winter
from mechgym.core.battletech.state import Board, Site
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, below

__all__ = ["Landscape", "draw_map", "make_room"]


@rule
def _draw_temperate(board: Board, dice: Dice, landscape: Landscape) -> None:
    raise_ridges(board, dice, landscape.hills)
    scatter(board, dice, Growth.WATER, landscape.water)
    scatter(board, dice, Growth.WOODS, landscape.woods)
    scatter(board, dice, Growth.ROUGH, landscape.rough)
    if below(dice, 4) == 0:  # the ruins of a farm
        scatter(board, dice, Growth.RUBBLE, landscape.rough // 4)


@rule
def draw_map(board: Board, dice: Dice, landscape: Landscape) -> None:
    """The board must be flat and bare."""
    match landscape.theme:
        case Theme.TOWN:
            draw_town(board, dice, landscape)
        case Theme.DESERT:
            draw_desert(board, dice, landscape)
        case Theme.WINTER:
            draw_winter(board, dice, landscape)
        case Theme.JUNGLE:
            draw_jungle(board, dice, landscape)
        case _:
            _draw_temperate(board, dice, landscape)
    is_soft = landscape.sand + landscape.snow + landscape.mud + landscape.swamp > 0
    if is_soft:
        soften(board, dice, landscape)
    if landscape.theme != Theme.TOWN:  # whose streets are its lanes
        if landscape.buildings > 0:
            raise_outposts(board, dice, landscape.buildings)
        if is_soft or landscape.theme != Theme.TEMPERATE:
            clear_lanes(board, dice)


@rule
def make_room(board: Board, hex: int) -> None:
    """For a 'Mech that begins here, so that chance puts nobody in a lake, in a building or under a bridge."""
    terrain = board.terrain[hex]
    is_bridge = includes(terrain.surface, Surface.BRIDGE)
    if len(board.sites) > 0 and (is_bridge or terrain.height > 0):
        site = Site()
        if is_bridge:  # it becomes a causeway
            terrain.level, terrain.surface = terrain.level + board.sites[hex].deck, 1 << Surface.ROAD
            site.road = board.sites[hex].joins
        board.sites[hex] = site
    terrain.depth = terrain.height = 0
