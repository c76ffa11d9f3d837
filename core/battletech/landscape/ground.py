"""What a 'Mech stands on in a spot: what that costs, and which rolls it calls for (pp. 17, 20, 59-61)."""

from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.landscape.weather import piloting_in
from mechgym.core.battletech.spots import hex_of, spot_in, storey_of
from mechgym.core.battletech.state import Board, Terrain
from mechgym.core.battletech.terms import Hazard
from mechgym.core.bits import includes
from mechgym.core.compiler import rule

_DEEPEST = 3  # deeper water has the same rules
_WATER_COST = (0, 1, 3, 3)
_WATER_MODIFIER = (0, -1, 0, 1)
_ICE_MODIFIER = 3
_SAND_MODIFIER = 1
_SMOKE_HEIGHT = 2
_SOFT = 1 << Surface.MUD | 1 << Surface.SNOW | 1 << Surface.SWAMP
_ON_ROADS = 1 << Surface.ICE | 1 << Surface.SNOW  # all that a road does not lift a 'Mech out of
_ON_TOP = 1 << Surface.SNOW
_UNDERFOOT = (1 << Surface.SHALLOWS) - 1  # the surfaces that each call for a roll, with pavement among them
_HAZARD_OF = (Hazard.JUNGLE, Hazard.SAND, Hazard.SKIDDING, Hazard.ICE, Hazard.MUD, Hazard.SNOW, Hazard.SWAMP)
GROUND_HAZARDS = (Hazard.WATER, Hazard.RUBBLE, *(hazard for hazard in _HAZARD_OF if hazard != Hazard.SKIDDING))


@rule
def is_plain(board: Board) -> bool:
    """Whether the scenario has only basic terrain, fair weather and no special case, so that quicker rules will do."""
    return len(board.sites) == 0


@rule
def has(terrain: Terrain, surface: int) -> bool:
    return includes(terrain.surface, surface)


@rule
def floor_of(terrain: Terrain) -> int:
    return terrain.level - terrain.depth


@rule
def level_at(board: Board, spot: int) -> int:
    return floor_of(board.terrain[hex_of(spot)]) + storey_of(spot)


@rule
def depth_at(board: Board, spot: int) -> int:
    return max(board.terrain[hex_of(spot)].depth - storey_of(spot), 0)


@rule
def top_storey(board: Board, hex: int) -> int:
    """Of its roof or its bridge, if it has either."""
    terrain = board.terrain[hex]
    return terrain.depth + board.sites[hex].deck if has(terrain, Surface.BRIDGE) else terrain.height


@rule
def top_spot(board: Board, hex: int) -> int:
    return spot_in(hex, top_storey(board, hex))


@rule
def is_indoors(board: Board, spot: int) -> bool:
    return storey_of(spot) < board.terrain[hex_of(spot)].height


@rule
def is_on_bridge(board: Board, spot: int) -> bool:
    return has(board.terrain[hex_of(spot)], Surface.BRIDGE) and spot == top_spot(board, hex_of(spot))


@rule
def is_on_ground(board: Board, spot: int) -> bool:
    return storey_of(spot) == 0 and not is_on_bridge(board, spot)


@rule
def is_paved(board: Board, spot: int) -> bool:
    terrain = board.terrain[hex_of(spot)]
    is_street = (has(terrain, Surface.PAVED) or has(terrain, Surface.ROAD)) and terrain.height + terrain.depth == 0
    return is_on_bridge(board, spot) or is_street


@rule
def surface_at(board: Board, spot: int, on_road: bool) -> int:
    """Those of its hex's that bear on a 'Mech there."""
    surface = board.terrain[hex_of(spot)].surface & _UNDERFOOT & ~(1 << Surface.PAVED)
    if surface == 0 or is_indoors(board, spot):
        return 0
    return surface & (_ON_TOP if not is_on_ground(board, spot) else _ON_ROADS if on_road else surface)


@rule
def entry_cost(terrain: Terrain) -> int:
    """In MP, of the basic terrain."""
    return 1 + terrain.woods + terrain.rough + terrain.rubble + _WATER_COST[min(terrain.depth, _DEEPEST)]


@rule
def terrain_cost(board: Board, spot: int, on_road: bool) -> int:
    """In MP, apart from buildings, changes of level, and all that reckless movement saves."""
    terrain = board.terrain[hex_of(spot)]
    if on_road or not is_on_ground(board, spot):
        return 1
    return entry_cost(terrain) + (terrain.woods > 0 and has(terrain, Surface.JUNGLE))


@rule
def _softness(surface: int) -> int:
    soft = surface & _SOFT
    return includes(soft, Surface.MUD) + includes(soft, Surface.SNOW) + includes(soft, Surface.SWAMP)


@rule
def cost_of_care(board: Board, spot: int, on_road: bool) -> int:
    surface = surface_at(board, spot, on_road)
    return _softness(surface) + includes(surface, Surface.ICE)


@rule
def footing_at(board: Board, spot: int) -> int:
    """What the ground and the weather add to every piloting roll there. Whoever is in a road's hex may use it."""
    surface = surface_at(board, spot, has_road(board, spot))
    return _softness(surface) + _ICE_MODIFIER * includes(surface, Surface.ICE) + piloting_in(board.weather)


@rule
def burns(board: Board, spot: int) -> bool:
    """Whether a fire there heats a 'Mech. A new one does not until the next turn, nor any one on a high bridge."""
    terrain = board.terrain[hex_of(spot)]
    is_above_it = storey_of(spot) > 0 and terrain.height == 0
    return has(terrain, Surface.FIRE) and not (has(terrain, Surface.KINDLED) or is_above_it)


@rule
def is_treacherous(terrain: Terrain) -> bool:
    """Whether entering the basic terrain takes a piloting skill roll."""
    return (terrain.depth > 0) | terrain.rubble


@rule
def hazards_at(board: Board, spot: int, on_road: bool) -> int:
    """One bit for each Hazard that entering it takes a roll for."""
    terrain, surface = board.terrain[hex_of(spot)], surface_at(board, spot, on_road)
    hazards = int(depth_at(board, spot) > 0) << Hazard.WATER
    if terrain.rubble and not on_road and is_on_ground(board, spot):
        hazards |= 1 << Hazard.RUBBLE
    for index in range(len(_HAZARD_OF) if surface != 0 else 0):
        hazards |= int(includes(surface, index)) << _HAZARD_OF[index]
    return hazards


@rule
def has_road(board: Board, spot: int) -> bool:
    """A 'Mech that comes to a hex in any other way than by a step is taken to find its road."""
    return has(board.terrain[hex_of(spot)], Surface.ROAD)


@rule
def water_modifier(terrain: Terrain) -> int:
    return _WATER_MODIFIER[min(terrain.depth, _DEEPEST)]


@rule
def entry_modifier(terrain: Terrain, hazard: int) -> int:
    """Of one of those rolls alone."""
    match hazard:
        case Hazard.WATER:
            return water_modifier(terrain)
        case Hazard.JUNGLE:
            return terrain.woods
        case Hazard.SAND:
            return _SAND_MODIFIER
        case Hazard.MUD | Hazard.SWAMP:  # which the footing in a road's hex leaves out
            return int(has(terrain, Surface.ROAD))
    return 0


@rule
def is_clear(board: Board, spot: int) -> bool:
    """Pavement counts, as do roofs and bridges."""
    terrain = board.terrain[hex_of(spot)]
    is_bare = entry_cost(terrain) == 1 or not is_on_ground(board, spot)
    return is_bare and surface_at(board, spot, False) == 0 and not is_indoors(board, spot)


@rule
def screen_at(board: Board, spot: int) -> int:
    """What woods and smoke add to attacks on a 'Mech there."""
    terrain = board.terrain[hex_of(spot)]
    is_in_smoke = level_at(board, spot) < terrain.level + _SMOKE_HEIGHT
    return terrain.smoke * is_in_smoke + (terrain.woods if storey_of(spot) == 0 else 0)


@rule
def is_water(terrain: Terrain) -> bool:
    return terrain.depth > 0 or has(terrain, Surface.SHALLOWS)
