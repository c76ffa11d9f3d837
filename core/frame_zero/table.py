"""Standing and measuring on the table ("The Ruler, Ranges, and Cover")."""

from mechgym.core.compiler import rule
from mechgym.core.frame_zero.state import Battlefield, Ground, Table
from mechgym.core.frame_zero.terms import COVER_BRICKS, LEVEL_BRICKS, Range
from mechgym.core.hexes import NO_HEX, distance
from mechgym.core.state import NO_UNIT

_MOST_PIECES_NOTED = 127  # well past the top of the feature's scale


@rule
def is_cover(ground: Ground) -> bool:
    return ground.bricks >= COVER_BRICKS


@rule
def has_footing(ground: Ground) -> bool:
    """Open ground, or the top of a structure that can be climbed."""
    return ground.bricks < COVER_BRICKS or ground.level > 0


@rule
def has_room_for_frame(ground: Ground) -> bool:
    return has_footing(ground) and ground.frame == NO_UNIT and not ground.station


@rule
def has_room_for_station(ground: Ground) -> bool:
    return has_room_for_frame(ground) and ground.level == 0


@rule
def build(ground: Ground, bricks: int, pieces: int, climbing: bool) -> None:
    ground.bricks, ground.pieces = bricks, pieces
    ground.level = bricks // LEVEL_BRICKS if climbing else 0


@rule
def note_cover(table: Table, hex: int) -> None:
    ground = table.ground[hex]
    pieces = min(ground.pieces, _MOST_PIECES_NOTED)
    table.cover[hex] = pieces if is_cover(ground) or ground.roof else -pieces


@rule
def measure(table: Table, start: int, end: int) -> int:
    """Ruler units between those who stand in two hexes. A level is as far as a hex."""
    return max(distance(table.grid, start, end), abs(table.ground[start].level - table.ground[end].level))


@rule
def units_out_of_range(table: Table, units: int, range_: int) -> int:
    """How far a frame must move to have at this range a target that is so far away."""
    if range_ == Range.HAND_TO_HAND:
        return max(units - 1, 0)
    if range_ == Range.DIRECT:
        return max(units - table.ruler, 2 - units, 0)
    return max(table.ruler + 1 - units, 0)


@rule
def put_frame(battle: Battlefield, unit: int, hex: int) -> None:
    """NO_HEX takes it off the table."""
    frame, ground = battle.frames[unit], battle.table.ground
    if frame.hex != NO_HEX:
        ground[frame.hex].frame = NO_UNIT
    frame.hex = hex
    if hex != NO_HEX:
        ground[hex].frame = unit


@rule
def put_station(battle: Battlefield, index: int, hex: int) -> None:
    station, ground = battle.stations[index], battle.table.ground
    if station.hex != NO_HEX:
        ground[station.hex].station = False
    station.hex, ground[hex].station = hex, True
