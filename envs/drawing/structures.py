"""What is built on the map. Walls run on into the next hex, and buildings of one height merge."""

from collections.abc import Sequence

from PIL import Image

from mechgym.core.scene import Ground, Tile
from mechgym.envs.drawing.captions import short_number
from mechgym.envs.drawing.geometry import HEXSIDE, TO_HEXSIDE, Point, bearing, between, corners, hexside, towards
from mechgym.envs.drawing.palette import BRICK, INK, PAPER, SHADOW, WHITE, mixed
from mechgym.envs.drawing.pen import Pen, write
from mechgym.envs.drawing.townscape import draw_townscape

Site = tuple[Point, Tile, Sequence[Tile | None]]  # a hex's centre, its tile, and by facing, the tiles beside it

_WALL_WIDTHS = {Ground.WALL: 0.62, Ground.LOW_WALL: 0.24}  # in radii, as are all the sizes here
_SHADE, _JOINT = (150, 152, 120), mixed(BRICK, WHITE, 0.4)
_MORTAR, _EAVES = mixed(BRICK, INK, 0.6), (58, 62, 74)
_AWNING, _TIMBER = (96, 150, 156), (255, 226, 150)
_SHADED_FACINGS, _SHADED_TOWARDS = (1, 2, 3), 135


def _wall_kind(tile: Tile | None) -> Ground | None:
    return next((ground for ground in _WALL_WIDTHS if tile and ground in tile.ground), None)


def _arms(site: Site, radius: float) -> list[Point]:
    """Where a wall ends: at each hexside that it shares with more wall, or failing that, to east and west."""
    centre, _, beside = site
    arms = [towards(centre, facing * HEXSIDE, radius * TO_HEXSIDE) for facing in range(6) if _wall_kind(beside[facing])]
    if len(arms) == 1:
        return [*arms, between(centre, arms[0], -0.66)]
    return arms or [towards(centre, angle, radius * 0.72) for angle in (90, 270)]


def _draw_walls(pen: Pen, radius: float, sites: list[Site]) -> None:
    """A coat at a time, so that they join without seams."""
    walls = [(site[0], _arms(site, radius), _WALL_WIDTHS[kind]) for site in sites if (kind := _wall_kind(site[1]))]
    for colour, thinning, shift in ((_SHADE, 0, 0.16), (_MORTAR, 0, 0), (BRICK, 0.13, 0)):
        for centre, arms, width in walls:
            thickness = radius * (width - thinning)
            middle = towards(centre, _SHADED_TOWARDS, radius * shift * width / _WALL_WIDTHS[Ground.WALL])
            pen.disc(middle, thickness / 2, colour)
            for arm in arms:
                end = (arm[0] + middle[0] - centre[0], arm[1] + middle[1] - centre[1])
                pen.line([middle, between(middle, end, 1 if thinning else 1.07)], colour, thickness)
    for centre, arms, width in walls:
        for arm in arms:
            _draw_courses(pen, centre, arm, radius * (width - 0.1) / 2, radius * 0.035)


def _draw_courses(pen: Pen, centre: Point, arm: Point, half_width: float, width: float) -> None:
    across = bearing(centre, arm) + 90
    pen.line([centre, arm], _JOINT, width)
    for share, side in ((0.3, 1), (0.55, -1), (0.8, 1)):
        spot = between(centre, arm, share)
        pen.line([spot, towards(spot, across, side * half_width)], _JOINT, width)


def _open_facings(site: Site) -> list[int]:
    _, tile, beside = site
    joined = [other and Ground.BUILDING in other.ground and other.level >= tile.level for other in beside]
    return [facing for facing in range(6) if not joined[facing]]


def _draw_buildings(pen: Pen, radius: float, sites: list[Site]) -> None:
    buildings = [site for site in sites if Ground.BUILDING in site[1].ground]
    edges = [
        (hexside(site[0], radius, facing), facing, site[1]) for site in buildings for facing in _open_facings(site)
    ]
    for (start, end), facing, tile in edges:
        if facing in _SHADED_FACINGS:
            reach = radius * (0.36 if tile.level > 1 else 0.22)
            pen.polygon([start, end, *(towards(point, 2 * HEXSIDE, reach) for point in (end, start))], SHADOW)
    for ends, _, _ in edges:
        pen.stroke(ends, _EAVES, radius * 0.14)


def _draw_roof(pen: Pen, centre: Point, radius: float) -> None:
    """An awning on posts."""
    points = corners(centre, radius * 0.8)
    for facing in range(6):
        pen.polygon([centre, points[facing - 1], points[facing]], mixed(_AWNING, WHITE, 0.7 * (facing % 2)))
    pen.stroke([*points, points[0]], _EAVES, radius * 0.05)
    for post in points:
        pen.disc(post, radius * 0.1, _EAVES)


def _draw_ladder(pen: Pen, centre: Point, radius: float) -> None:
    """On its side, above the hex's figures."""
    x, y = centre[0], centre[1] - radius * 0.54
    rails = [[(x - radius * 0.5, y + radius * side), (x + radius * 0.5, y + radius * side)] for side in (-0.16, 0.16)]
    rungs = [[between(start, end, share) for start, end in rails] for share in (0.12, 0.37, 0.63, 0.88)]
    for colour, width in ((INK, 0.14), (_TIMBER, 0.07)):
        for line in (*rails, *rungs):
            pen.stroke(line, colour, radius * width)


def draw_structures(pen: Pen, radius: float, sites: list[Site]) -> None:
    draw_townscape(pen, radius, [(centre, tile) for centre, tile, _ in sites])
    _draw_walls(pen, radius, sites)
    for centre, tile, _ in sites:
        if Ground.ROOF in tile.ground:
            _draw_roof(pen, centre, radius)
    _draw_buildings(pen, radius, sites)
    for centre, tile, _ in sites:
        if Ground.LADDER in tile.ground:
            _draw_ladder(pen, centre, radius)


def write_strength(image: Image.Image, centre: Point, radius: float, tile: Tile) -> None:
    if tile.strength:
        size = min(max(round(radius * (0.5 if tile.height else 0.58)), 9), 18)
        write(image, centre, short_number(tile.strength), size, WHITE, "mm", bold=True, halo=INK)


def write_height(image: Image.Image, centre: Point, radius: float, tile: Tile) -> None:
    """Of a roof or a bridge, above its strength."""
    if tile.height:
        at, size = (centre[0], centre[1] - radius * 0.48), max(round(radius * 0.42), 9)
        write(image, at, f"H{tile.height}", size, INK, "mm", bold=True, halo=PAPER)
