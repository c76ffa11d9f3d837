"""Draw a table: walls, trees and buildings with avenues between them, and patches of hostile terrain."""

from mechgym.core.compiler import I32, Record, rule
from mechgym.core.dice import Dice, below, between
from mechgym.core.frame_zero.state import Battlefield, Ground, Table
from mechgym.core.frame_zero.table import build, note_cover
from mechgym.core.frame_zero.terms import COVER_BRICKS, LEVEL_BRICKS, PIECES_A_HIT
from mechgym.core.hexes import NO_HEX, neighbour, turned
from mechgym.core.state import NO_UNIT

_TRIES_A_HEX = 6  # bounds the work where little room is left
_STREAK_STEPS = 28


class Landscape(Record):
    """How many hexes each is to cover."""

    cover: I32
    hostile: I32


@rule
def _is_bare(ground: Ground) -> bool:
    return ground.pieces == 0 and ground.frame == NO_UNIT and not ground.station


@rule
def _stands_apart(table: Table, hex: int) -> bool:
    for facing in range(6):
        beside = neighbour(table.grid, hex, facing)
        if beside != NO_HEX and table.ground[beside].pieces > 0:
            return False
    return True


@rule
def _raise_wall(battle: Battlefield, dice: Dice, start: int, length: int) -> int:
    """Straight, or with one bend. A wall of one hex is a tree. Returns the hexes built on."""
    table, hex, heading, bend = battle.table, start, below(dice, 6), between(dice, -1, 1)
    bricks = between(dice, COVER_BRICKS, LEVEL_BRICKS - 1)
    for built in range(length):
        if hex == NO_HEX or not _is_bare(table.ground[hex]):
            return built
        build(table.ground[hex], bricks, PIECES_A_HIT * between(dice, 1, 3), battle.climbing)
        hex = neighbour(table.grid, hex, turned(heading, bend * (built > 0)))
    return length


@rule
def _raise_building(battle: Battlefield, dice: Dice, start: int, size: int) -> int:
    """A block around one hex. Where frames climb, half have a ladder, and half a roofed porch."""
    table, storeys, facing, built = battle.table, between(dice, 1, 2), below(dice, 6), 0
    has_porch = battle.climbing and below(dice, 2) == 0
    for part in range(size):
        hex = start if part == 0 else neighbour(table.grid, start, turned(facing, part))
        if hex != NO_HEX and _is_bare(table.ground[hex]):
            ground, built = table.ground[hex], built + 1
            ground.roof = has_porch and part == 2
            ground.ladder = battle.climbing and part == 1 and below(dice, 2) == 0
            bricks = 0 if ground.roof else storeys * LEVEL_BRICKS
            build(ground, bricks, PIECES_A_HIT * (between(dice, 1, 2) + bricks // COVER_BRICKS), battle.climbing)
    return built


@rule
def _spill(table: Table, dice: Dice, most: int) -> int:
    """A wandering streak of hostile terrain. Returns the hexes that it adds."""
    hex, added = below(dice, len(table.ground)), 0
    for _ in range(_STREAK_STEPS):
        if hex != NO_HEX and added < most:
            added += not table.ground[hex].hostile
            table.ground[hex].hostile = True
            hex = neighbour(table.grid, hex, below(dice, 6))
    return added


@rule
def draw_table(battle: Battlefield, dice: Dice, landscape: Landscape) -> None:
    """Around whatever the scenario has already put there."""
    table, wanted = battle.table, int(landscape.cover)
    for _ in range(wanted * _TRIES_A_HEX):
        start = below(dice, len(table.ground)) if wanted > 0 else NO_HEX
        if start != NO_HEX and _stands_apart(table, start):
            if below(dice, 4) == 0:
                wanted -= _raise_building(battle, dice, start, min(between(dice, 3, 4), wanted))
            else:
                wanted -= _raise_wall(battle, dice, start, min(between(dice, 1, 4), wanted))
    wanted = landscape.hostile
    for _ in range(wanted * _TRIES_A_HEX):
        wanted -= _spill(table, dice, wanted) if wanted > 0 else 0
    for hex in range(len(table.ground)):
        note_cover(table, hex)
