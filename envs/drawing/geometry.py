"""Where hexes lie in a picture. Angles are in degrees, clockwise from north."""

import math
import random
from dataclasses import dataclass

from mechgym.core.hexes import COLUMN_STEP, row_step

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

HEXSIDE = 60
TO_HEXSIDE = 0.87  # from the centre, in radii
_COLUMN_PITCH, _ROW_PITCH = 1.5, math.sqrt(3)  # in radii
_LARGEST_RADIUS = 48.0


def towards(point: Point, angle: float, distance: float) -> Point:
    return point[0] + distance * math.sin(math.radians(angle)), point[1] - distance * math.cos(math.radians(angle))


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def ring(centre: Point, radius: float, count: int, first_angle: float = 0) -> list[Point]:
    return [towards(centre, first_angle + 360 * index / count, radius) for index in range(count)]


def scattered(centre: Point, distance: float, count: int, chance: random.Random) -> list[Point]:
    spots = ring(centre, distance, count, chance.uniform(0, 360))
    return [towards(spot, chance.uniform(0, 360), distance * 0.16) for spot in spots]


def hexside(centre: Point, radius: float, facing: int) -> tuple[Point, Point]:
    return towards(centre, (facing - 0.5) * HEXSIDE, radius), towards(centre, (facing + 0.5) * HEXSIDE, radius)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def corners(centre: Point, radius: float) -> list[Point]:
    """The hexside of facing `f` runs from corner `f` to the next."""
    return ring(centre, radius, 6, -HEXSIDE / 2)


@dataclass(frozen=True)
class Sheet:
    """A board at some scale, measured in pixels from its own top left."""

    columns: int
    rows: int
    radius: float  # from a hex's centre to its corners

    @classmethod
    def fitted(cls, columns: int, rows: int, width: float, height: float) -> "Sheet":
        across, down = cls(columns, rows, 1).extent
        return cls(columns, rows, min(width / across, height / down, _LARGEST_RADIUS))

    @property
    def extent(self) -> Point:
        return (self.columns * _COLUMN_PITCH + 0.5) * self.radius, (self.rows + 0.5) * _ROW_PITCH * self.radius

    def centre(self, column: int, row: int) -> Point:
        return (1 + column * _COLUMN_PITCH) * self.radius, (row + 0.5 + column % 2 / 2) * _ROW_PITCH * self.radius

    def beside(self, column: int, row: int, facing: int) -> tuple[int, int] | None:
        column, row = column + COLUMN_STEP[facing], row + row_step(column, facing)
        return (column, row) if 0 <= column < self.columns and 0 <= row < self.rows else None
