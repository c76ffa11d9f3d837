"""Footprints, distances, and where there is room.

Size 2 covers a triangle of three hexes: its own, and those to the south and south-east. Size 3 covers its own
and the six around it.
"""

from typing import NamedTuple

from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, Facing, Grid, distance, neighbour
from mechgym.core.lancer.state import Battlefield, Body, Terrain, is_fielded, is_known_to
from mechgym.core.lancer.terms import Kind, Size
from mechgym.core.state import NO_SIDE, NO_UNIT

_PARTS = (0, 1, 1, 0, 3, 0, 7)  # by size
_PART_FACINGS = (Facing.S, Facing.SE, Facing.NE, Facing.N, Facing.NW, Facing.SW)  # after its own hex
FAR = 10_000


class Spot(NamedTuple):
    """Where something of some size is, or might be."""

    hex: int
    z: int
    size: int


@rule
def spot_of(body: Body) -> Spot:
    return Spot(body.hex, body.z, body.size)


@rule
def height_of(size: int) -> int:
    return (size + 1) // 2


@rule
def part_count(size: int) -> int:
    return _PARTS[size]


@rule
def part_of(grid: Grid, hex: int, part: int) -> int:
    """One hex of a footprint, or NO_HEX off the board."""
    return hex if part == 0 else neighbour(grid, hex, _PART_FACINGS[part - 1])


@rule
def ground_gap(grid: Grid, a: Spot, b: Spot) -> int:
    """Between the nearest hexes of two footprints. Each spans the same stretch on all three axes of the grid."""
    start, end = grid.cells[a.hex], grid.cells[b.hex]
    columns, diagonals = end.column - start.column, end.diagonal - start.diagonal
    ahead = max(columns, diagonals, columns + diagonals) - (a.size >= Size.TWO) - (b.size == Size.THREE)
    behind = -min(columns, diagonals, columns + diagonals) - (b.size >= Size.TWO) - (a.size == Size.THREE)
    return max(ahead, behind, 0)


@rule
def vertical_gap(a: Spot, b: Spot) -> int:
    return max(b.z - a.z - height_of(a.size) + 1, a.z - b.z - height_of(b.size) + 1, 0)


@rule
def gap(grid: Grid, a: Spot, b: Spot) -> int:
    return max(ground_gap(grid, a, b), vertical_gap(a, b))


@rule
def apart(battle: Battlefield, a: Body, b: Body) -> int:
    return gap(battle.grid, spot_of(a), spot_of(b))


@rule
def top_of(terrain: Terrain) -> int:
    return terrain.level + terrain.height


@rule
def space_at(battle: Battlefield, hex: int) -> Spot:
    return Spot(hex, top_of(battle.terrain[hex]), int(Size.ONE))


@rule
def footing_of(terrain: Terrain, size: int) -> int:
    """A body strides over smaller objects."""
    return terrain.level + terrain.height * (terrain.height >= height_of(size))


@rule
def floor_at(battle: Battlefield, hex: int, size: int) -> int:
    """The level of a body's feet, or -1 if it would be off the board."""
    floor = 0
    for part in range(part_count(size)):
        under = part_of(battle.grid, hex, part)
        if under == NO_HEX:
            return -1
        floor = max(floor, footing_of(battle.terrain[under], size))
    return floor


@rule
def standing_at(battle: Battlefield, hex: int, size: int) -> Spot:
    return Spot(hex, max(floor_at(battle, hex, size), 0), size)


@rule
def altitude_of(battle: Battlefield, body: Body) -> int:
    return body.z - floor_at(battle, body.hex, body.size)


@rule
def known_spot(battle: Battlefield, body: Body, side: int) -> Spot:
    """Where that side takes it to be."""
    if is_known_to(body, side):
        return spot_of(body)
    return Spot(body.seen, standing_at(battle, body.seen, body.size).z + altitude_of(battle, body), body.size)


@rule
def fits(battle: Battlefield, spot: Spot) -> bool:
    """Whether the terrain leaves it room."""
    for part in range(part_count(spot.size)):
        under = part_of(battle.grid, spot.hex, part)
        if under == NO_HEX or top_of(battle.terrain[under]) > spot.z:
            return False
    return True


@rule
def takes_room(body: Body) -> bool:
    return is_fielded(body) and body.kind != Kind.MINE and body.riding == NO_UNIT


@rule
def occupant(battle: Battlefield, spot: Spot, unit: int, viewer: int = NO_SIDE) -> int:
    """Another body in any of its hexes, at whatever height, or NO_UNIT. A viewer overlooks those hidden from it."""
    for other in range(battle.body_count):
        body = battle.bodies[other]
        counts = other != unit and takes_room(body) and (viewer == NO_SIDE or is_known_to(body, viewer))
        if counts and ground_gap(battle.grid, spot, spot_of(body)) == 0:
            return other
    return NO_UNIT


@rule
def has_room(battle: Battlefield, spot: Spot, unit: int, viewer: int = NO_SIDE) -> bool:
    return fits(battle, spot) and occupant(battle, spot, unit, viewer) == NO_UNIT


@rule
def nearest_room(battle: Battlefield, unit: int, near: Spot) -> int:
    """The nearest hex in which a body can stand, or NO_HEX."""
    best, least = NO_HEX, FAR
    for hex in range(len(battle.terrain)):
        spot = standing_at(battle, hex, battle.bodies[unit].size)
        if gap(battle.grid, near, spot) < least and has_room(battle, spot, unit):
            best, least = hex, gap(battle.grid, near, spot)
    return best


@rule
def nearest_part(grid: Grid, spot: Spot, hex: int) -> int:
    best = spot.hex
    for part in range(1, part_count(spot.size)):
        other = part_of(grid, spot.hex, part)
        if other != NO_HEX and distance(grid, other, hex) < distance(grid, best, hex):
            best = other
    return best


@rule
def stands_in(battle: Battlefield, spot: Spot, zone: int) -> bool:
    for part in range(part_count(spot.size)):
        under = part_of(battle.grid, spot.hex, part)
        if under != NO_HEX and battle.terrain[under].zone == zone:
            return True
    return False


@rule
def hazard_under(battle: Battlefield, spot: Spot) -> int:
    """The hex of dangerous terrain that it touches, or NO_HEX."""
    for part in range(part_count(spot.size)):
        under = part_of(battle.grid, spot.hex, part)
        if under != NO_HEX and battle.terrain[under].dangerous and spot.z <= top_of(battle.terrain[under]):
            return under
    return NO_HEX
