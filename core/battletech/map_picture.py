"""The battlefield as a picture shows it: its hexes as they now are, its objective and its weather."""

import functools
from typing import NamedTuple

from mechgym.core.battletech.files.grounds import EVERY_WAY
from mechgym.core.battletech.landscape.light import is_dark
from mechgym.core.battletech.landscape.terms import USUAL_CF, Construction, Fog, Light, Rain, Snowfall, Surface, Wind
from mechgym.core.battletech.state import Board, Terrain
from mechgym.core.bits import bits_of, includes
from mechgym.core.hexes import NO_HEX, Facing, neighbour, turned
from mechgym.core.scene import Ground, Tile, Zone

_MILD = range(-30, 31)  # the temperatures that change no roll and no heat (pp. 62, 64)
_WOODS, _JUNGLES = (Ground.LIGHT_WOODS, Ground.HEAVY_WOODS), (Ground.LIGHT_JUNGLE, Ground.HEAVY_JUNGLE)
_SURFACES = {
    Surface.SAND: Ground.SAND,
    Surface.PAVED: Ground.PAVEMENT,
    Surface.ICE: Ground.ICE,
    Surface.MUD: Ground.MUD,
    Surface.SNOW: Ground.SNOW,
    Surface.SWAMP: Ground.SWAMP,
    Surface.ROAD: Ground.ROAD,
    Surface.BRIDGE: Ground.BRIDGE,
    Surface.FIRE: Ground.FIRE,
}
_BUILDINGS = {
    Construction.LIGHT: Ground.LIGHT_BUILDING,
    Construction.MEDIUM: Ground.MEDIUM_BUILDING,
    Construction.HEAVY: Ground.HEAVY_BUILDING,
    Construction.HARDENED: Ground.HARDENED_BUILDING,
}
_LIGHTS = {Light.DUSK: "dusk", Light.FULL_MOON: "full moon", Light.MOONLESS: "moonless night"}
_FOGS = {Fog.LIGHT: "light fog", Fog.HEAVY: "heavy fog"}
_RAINS = {Rain.MODERATE: "moderate rain", Rain.HEAVY: "heavy rain", Rain.TORRENTIAL: "torrential rain"}
_SNOWFALLS = {Snowfall.MODERATE: "moderate snowfall", Snowfall.HEAVY: "heavy snowfall"}
_WINDS = {Wind.MODERATE_GALE: "moderate gale", Wind.STRONG_GALE: "strong gale", Wind.STORM: "storm"}


class _Land(NamedTuple):
    """The fields of a `Terrain` that show."""

    level: int
    depth: int
    woods: int
    rough: bool
    rubble: bool
    smoke: int
    surface: int


class _Works(NamedTuple):
    """What is built in a hex."""

    road: int = 0
    joins: int = 0
    height: int = 0
    cf: int = 0
    grounds: tuple[Ground, ...] = ()


@functools.lru_cache(maxsize=2**14)
def _shared_tile(land: _Land, works: _Works, is_lit: bool) -> Tile:
    """A board has few kinds of hex, and shared tiles are quick to make and to compare."""
    light_growth, heavy_growth = _JUNGLES if includes(land.surface, Surface.JUNGLE) else _WOODS
    present = {
        light_growth: land.woods == 1,
        heavy_growth: land.woods == 2,
        Ground.ROUGH: land.rough,
        Ground.RUBBLE: land.rubble,
        Ground.WATER: land.depth > 0 or includes(land.surface, Surface.SHALLOWS),
        **{ground: includes(land.surface, surface) for surface, ground in _SURFACES.items()},
        **dict.fromkeys(works.grounds, True),
        Ground.LIGHT_SMOKE: land.smoke == 1,
        Ground.HEAVY_SMOKE: land.smoke == 2,
        Ground.LIT: is_lit,
    }
    grounds = tuple(ground for ground, is_there in present.items() if is_there)
    return Tile(land.level, grounds, land.depth, works.cf, works.height, works.road, works.joins)


def _has(terrain: Terrain, surface: Surface) -> bool:
    return includes(terrain.surface, surface)


def _around(board: Board, hex: int) -> list[tuple[int, int]]:
    """Each direction that stays on the board, and the hex there."""
    return [(way, beside) for way in range(6) if (beside := neighbour(board.grid, hex, way)) != NO_HEX]


def _leads(board: Board, hex: int, way: int) -> bool:
    """Whether a road or a bridge may leave the hex that way."""
    terrain, site = board.terrain[hex], board.sites[hex]
    by_bridge = _has(terrain, Surface.BRIDGE) and includes(site.joins, way)
    return by_bridge or (_has(terrain, Surface.ROAD) and includes(site.road, way))


def _course(board: Board, hex: int, ways: int) -> int:
    """A road or a bridge that may lead every way is drawn only to where it meets another, or reaches pavement."""
    if ways != EVERY_WAY:
        return ways
    is_paved = _has(board.terrain[hex], Surface.PAVED)
    return bits_of(
        way
        for way, beside in _around(board, hex)
        if _leads(board, beside, turned(way, 3)) or (_has(board.terrain[beside], Surface.PAVED) and not is_paved)
    )


def _wings(board: Board, hex: int) -> int:
    """The directions in which its building goes on."""
    site = board.sites[hex]
    return site.joins & bits_of(
        way
        for way, beside in _around(board, hex)
        if board.terrain[beside].height > 0
        and board.sites[beside].construction == site.construction
        and includes(board.sites[beside].joins, turned(way, 3))
    )


def _works(board: Board, hex: int) -> _Works:
    terrain, site = board.terrain[hex], board.sites[hex]
    road = _course(board, hex, site.road) if _has(terrain, Surface.ROAD) else 0
    marks = (Ground.WEAKENED,) * (2 * site.cf <= USUAL_CF[site.construction])
    if terrain.height > 0:
        grounds = _BUILDINGS[Construction(site.construction)], *marks, *(Ground.PIT,) * (site.pit > 0)
        return _Works(road, _wings(board, hex), terrain.height, site.cf, grounds)
    if _has(terrain, Surface.BRIDGE):
        return _Works(road, _course(board, hex, site.joins), site.deck, site.cf, marks)
    return _Works(road)


def _hexes_with(board: Board, surface: Surface) -> list[int]:
    hexes: list[int] = (board.terrain.as_array()["surface"] >> surface & 1).nonzero()[0].tolist()
    return hexes


def _lit_hexes(board: Board) -> set[int]:
    """After dark, a fire lights the hexes beside it (p. 64). It is drawn as itself."""
    fires = _hexes_with(board, Surface.FIRE) if is_dark(board) else []
    lit = {beside for hex in fires for _, beside in _around(board, hex)}
    return lit.union(_hexes_with(board, Surface.LIT)).difference(fires)


def tiles(board: Board) -> tuple[tuple[Tile, ...], ...]:
    grid, terrain, lit = board.grid, board.terrain.as_array(), _lit_hexes(board)
    lands = [*map(_Land, *(terrain[field].tolist() for field in _Land._fields))]
    built = {*_hexes_with(board, Surface.ROAD), *_hexes_with(board, Surface.BRIDGE)}
    works = {hex: _works(board, hex) for hex in built.union(terrain["height"].nonzero()[0].tolist())}
    rows = (range(row * grid.stride, row * grid.stride + grid.columns) for row in range(grid.rows))
    return tuple(tuple(_shared_tile(lands[hex], works.get(hex, _Works()), hex in lit) for hex in row) for row in rows)


def zones(board: Board) -> tuple[Zone, ...]:
    hexes = _hexes_with(board, Surface.OBJECTIVE)
    return (Zone("objective", frozenset(hexes), None, special=True),) if hexes else ()


def conditions(board: Board) -> tuple[str, ...]:
    """Only what bears on play: the wind's direction, for one, matters only to a fire."""
    weather = board.weather
    words = (
        _LIGHTS.get(Light(weather.light)),
        _FOGS.get(Fog(weather.fog)),
        _RAINS.get(Rain(weather.rain)),
        _SNOWFALLS.get(Snowfall(weather.snowfall)),
        _WINDS.get(Wind(weather.wind)),
        f"wind towards {Facing(weather.downwind).name}" if _hexes_with(board, Surface.FIRE) else None,
        None if weather.temperature in _MILD else f"{weather.temperature} C",
    )
    return tuple(filter(None, words))
