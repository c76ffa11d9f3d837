"""Roads, bridges, and the buildings that have a type and a height. Each runs on the ways that its tile gives."""

from collections.abc import Sequence

from mechgym.core.bits import includes
from mechgym.core.scene import Ground, Tile
from mechgym.envs.drawing.geometry import HEXSIDE, TO_HEXSIDE, Point, between, corners, hexside, towards
from mechgym.envs.drawing.palette import INK, SHADOW, Colour, mixed
from mechgym.envs.drawing.pen import Pen

Plot = tuple[Point, Tile]  # a hex's centre, and its tile

# Coats of paint from the lowest, each with its width in radii, as are all the sizes here.
_ROAD = (((206, 202, 190), 0.62), ((98, 100, 106), 0.52))
_BRIDGE = ((INK, 0.86), ((226, 208, 168), 0.76), ((98, 100, 106), 0.5))
_LANE_MARK, _CRACK = (236, 228, 190), (200, 30, 24)
# The sturdier a building, the darker its roof and the thicker its walls.
_BUILDINGS = {
    Ground.LIGHT_BUILDING: ((232, 196, 150), 0.04),
    Ground.MEDIUM_BUILDING: ((200, 128, 98), 0.09),
    Ground.HEAVY_BUILDING: ((128, 146, 176), 0.15),
    Ground.HARDENED_BUILDING: ((98, 102, 112), 0.22),
}
_RIVETS = {Ground.MEDIUM_BUILDING: (2, 5), Ground.HEAVY_BUILDING: (0, 1, 3, 4), Ground.HARDENED_BUILDING: range(6)}
_FOOTPRINT, _RIVET = 0.84, (214, 212, 200)
_SHADOW_A_LEVEL, _LONGEST_SHADOW, _SHADED_TOWARDS = 0.09, 0.5, 135
_ZIGZAG = ((-0.55, -0.3), (-0.3, -0.1), (-0.45, 0.1), (-0.2, 0.3), (-0.3, 0.55))


def _arms(centre: Point, radius: float, ways: int) -> list[Point]:
    return [towards(centre, way * HEXSIDE, radius * TO_HEXSIDE) for way in range(6) if includes(ways, way)]


def _pave(pen: Pen, radius: float, courses: list[tuple[Point, int]], coats: Sequence[tuple[Colour, float]]) -> None:
    """A coat at a time, so that they join without seams."""
    for colour, width in coats:
        for centre, ways in courses:
            pen.disc(centre, radius * width / 2, colour)
            for arm in _arms(centre, radius, ways):
                pen.line([centre, between(centre, arm, 1.02)], colour, radius * width)
    for centre, ways in courses:
        for arm in _arms(centre, radius, ways):
            pen.line([between(centre, arm, share) for share in (0.3, 0.7)], _LANE_MARK, radius * 0.05)


def _footprint(centre: Point, radius: float, joins: int, inset: float) -> list[list[Point]]:
    """A hex of its own, and a passage to each hexside beyond which the building goes on."""
    size = radius * (_FOOTPRINT - inset)
    shapes = [corners(centre, size)]
    for way in (way for way in range(6) if includes(joins, way)):
        near = hexside(centre, size, way)
        far = [towards(point, way * HEXSIDE, (radius * 1.04 - size) * TO_HEXSIDE) for point in near]
        shapes.append([near[0], *far, near[1]])
        if includes(joins, (way + 1) % 6):  # three of its hexes meet at this corner
            onward = towards(near[1], (way + 1) * HEXSIDE, (radius * 1.04 - size) * TO_HEXSIDE)
            shapes.append([near[1], far[1], towards(centre, (way + 0.5) * HEXSIDE, radius * 1.04), onward])
    return shapes


def _raise_buildings(pen: Pen, radius: float, plots: Sequence[Plot]) -> None:
    built = [(centre, tile, *_BUILDINGS[kind]) for centre, tile in plots for kind in tile.ground if kind in _BUILDINGS]
    for centre, tile, _, _ in built:
        shifted = towards(centre, _SHADED_TOWARDS, radius * min(tile.height * _SHADOW_A_LEVEL, _LONGEST_SHADOW))
        pen.polygon(corners(shifted, radius * _FOOTPRINT), SHADOW)
    for are_walls in (True, False):
        for centre, tile, roof, wall in built:
            for shape in _footprint(centre, radius, tile.joins, 0 if are_walls else wall):
                pen.polygon(shape, mixed(roof, INK, 0.7) if are_walls else roof)


def _mark_type(pen: Pen, centre: Point, radius: float, tile: Tile) -> None:
    """Two more rivets for each step up from light, so that colour is not needed."""
    for corner in (corner for ground in tile.ground for corner in _RIVETS.get(ground, ())):
        pen.disc(corners(centre, radius * 0.7)[corner], radius * 0.07, _RIVET)


def _mark_damage(pen: Pen, centre: Point, radius: float, tile: Tile) -> None:
    if Ground.WEAKENED in tile.ground:
        for side in (-1, 1):
            crack = [(centre[0] + side * (x - 0.12) * radius, centre[1] + side * y * radius) for x, y in _ZIGZAG]
            pen.stroke(crack, INK, radius * 0.13)
            pen.stroke(crack, _CRACK, radius * 0.07)
    if Ground.PIT in tile.ground:
        pen.disc(centre, radius * 0.42, INK)


def draw_townscape(pen: Pen, radius: float, plots: Sequence[Plot]) -> None:
    _pave(pen, radius, [(centre, tile.road) for centre, tile in plots if Ground.ROAD in tile.ground], _ROAD)
    _pave(pen, radius, [(centre, tile.joins) for centre, tile in plots if Ground.BRIDGE in tile.ground], _BRIDGE)
    _raise_buildings(pen, radius, plots)
    for centre, tile in plots:
        _mark_type(pen, centre, radius, tile)
        _mark_damage(pen, centre, radius, tile)
