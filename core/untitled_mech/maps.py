"""Draw a battlefield, and leave the strips in which the sides deploy clear."""

import enum

from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, below
from mechgym.core.hexes import NO_HEX, neighbour
from mechgym.core.untitled_mech.chart import footing_in
from mechgym.core.untitled_mech.points import point_of
from mechgym.core.untitled_mech.sight import skyline_of
from mechgym.core.untitled_mech.state import Battlefield, Terrain
from mechgym.core.untitled_mech.terms import Cover, Going

DEPLOYMENT_DEPTH = 2
RELIEF_PLANES = 3
_TRIES_A_HEX = 4


class _Patch(enum.IntEnum):
    MESA = 0
    WOODS = 1
    ROUGH = 2
    WATER = 3
    BUILDINGS = 4


@rule
def _is_bare(battle: Battlefield, hex: int) -> bool:
    terrain, column = battle.terrain[hex], battle.grid.cells[hex].column
    is_untouched = terrain.going == Going.AVERAGE and terrain.level == 0 and not terrain.is_fixed
    return is_untouched and DEPLOYMENT_DEPTH < column < battle.grid.columns - 1 - DEPLOYMENT_DEPTH


@rule
def _paint(terrain: Terrain, patch: int, is_heart: bool) -> None:
    match patch:
        case _Patch.MESA:
            terrain.level = 1
        case _Patch.WOODS:
            terrain.going = Going.VERY_BAD if is_heart else Going.BAD
            terrain.cover = Cover.HEAVY if is_heart else Cover.LIGHT
        case _Patch.ROUGH:
            terrain.going = Going.BAD
        case _Patch.WATER:
            terrain.going = Going.DEEP_WATER
        case _Patch.BUILDINGS:
            terrain.going, terrain.cover = Going.IMPASSABLE, Cover.TOTAL


@rule
def _spread(battle: Battlefield, dice: Dice, patch: int, wanted: int) -> None:
    """Each patch is a hex and some of its neighbours. Buildings stand more thinly."""
    for _ in range(_TRIES_A_HEX * wanted):
        heart = below(dice, len(battle.terrain))
        for facing in range(-1, 6 if _is_bare(battle, heart) else -1):
            hex = heart if facing < 0 else neighbour(battle.grid, heart, facing)
            is_taken = facing < 0 or below(dice, 6) < (1 if patch == _Patch.BUILDINGS else 4)
            if wanted > 0 and is_taken and hex != NO_HEX and _is_bare(battle, hex):
                _paint(battle.terrain[hex], patch, facing < 0)
                wanted -= 1
        if wanted == 0:
            return


@rule
def _survey_ground(battle: Battlefield) -> None:
    """No rule changes the ground, so what moves, sights and observations read of it is laid out once."""
    hexes = len(battle.terrain)
    for hex in range(hexes):
        terrain, point = battle.terrain[hex], point_of(battle.grid, hex)
        battle.relief[hex] = terrain.level
        battle.relief[hexes + hex] = terrain.going
        battle.relief[2 * hexes + hex] = terrain.cover
        battle.skyline[point], battle.footings[point] = skyline_of(terrain), footing_in(terrain.level, terrain.going)
        battle.highest_level = max(battle.highest_level, terrain.level)


@rule
def draw_map(battle: Battlefield, dice: Dice) -> None:
    landscape = battle.landscape
    _spread(battle, dice, _Patch.MESA, landscape.mesas)
    _spread(battle, dice, _Patch.WATER, landscape.water)
    _spread(battle, dice, _Patch.WOODS, landscape.woods)
    _spread(battle, dice, _Patch.ROUGH, landscape.rough)
    _spread(battle, dice, _Patch.BUILDINGS, landscape.buildings)
    _survey_ground(battle)
