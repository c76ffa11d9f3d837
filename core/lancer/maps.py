"""Draw a battlefield: the sitrep's zones first, and then hills, cover and bad ground around them."""

import enum
from typing import NamedTuple

from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, below, between
from mechgym.core.hexes import NO_HEX, distance, hex_around, hexes_within, neighbour, row_of
from mechgym.core.lancer.relief import note_terrain
from mechgym.core.lancer.state import Battlefield, Terrain
from mechgym.core.lancer.terms import CONTROL_ZONES, ENEMY, EXTRACTION_ZONE, NO_ZONE, PLAYERS, SECTION_HP, Harm, Sitrep
from mechgym.core.state import NO_SIDE

_DEPTH = 3  # of a deployment zone
_ZONE_SIDE = 4
_HOLDOUT_COLUMNS, _HOLDOUT_ROWS = 10, 5
_TRIES_A_HEX = 4
_FORTIFIED_ONE_IN = 3
_HAZARDS = (Harm.KINETIC, Harm.ENERGY, Harm.EXPLOSIVE, Harm.BURN)


class _Box(NamedTuple):
    left: int
    top: int
    columns: int
    rows: int


class _Patch(enum.IntEnum):
    HILL = 0
    FOLIAGE = 1
    DIFFICULT = 2
    DANGEROUS = 3


@rule
def _stake_out(battle: Battlefield, box: _Box, zone: int, side: int) -> None:
    grid = battle.grid
    zone = NO_ZONE if battle.landscape.has_own_zones else zone
    for row in range(max(box.top, 0), min(box.top + box.rows, grid.rows)):
        for column in range(max(box.left, 0), min(box.left + box.columns, grid.columns)):
            terrain = battle.terrain[row * grid.stride + column]
            terrain.zone = terrain.zone if zone == NO_ZONE else zone
            terrain.deploying |= 0 if side == NO_SIDE else 1 << side


@rule
def _stake_quadrants(battle: Battlefield, dice: Dice) -> None:
    """Each western zone is matched by one in the opposite quadrant."""
    columns, rows = battle.grid.columns, battle.grid.rows
    for half in range(2):
        left = between(dice, min(_DEPTH + 1, columns // 2 - _ZONE_SIDE), columns // 2 - _ZONE_SIDE)
        top = half * (rows - rows // 2) + below(dice, rows // 2 - _ZONE_SIDE + 1)
        _stake_out(battle, _Box(left, top, _ZONE_SIDE, _ZONE_SIDE), 1 + half, NO_SIDE)
        opposite = _Box(columns - left - _ZONE_SIDE, rows - top - _ZONE_SIDE, _ZONE_SIDE, _ZONE_SIDE)
        _stake_out(battle, opposite, CONTROL_ZONES - half, NO_SIDE)


@rule
def _stake_zones(battle: Battlefield, dice: Dice, sitrep: int) -> None:
    columns, rows = battle.grid.columns, battle.grid.rows
    west, east = _Box(0, 0, _DEPTH, rows), _Box(columns - _DEPTH, 0, _DEPTH, rows)
    match sitrep:
        case Sitrep.HOLDOUT:
            middle = _Box(
                (columns - _HOLDOUT_COLUMNS) // 2, (rows - _HOLDOUT_ROWS) // 2, _HOLDOUT_COLUMNS, _HOLDOUT_ROWS
            )
            _stake_out(battle, middle, 1, PLAYERS)
            _stake_out(battle, _Box(0, 0, _DEPTH - 1, rows), NO_ZONE, ENEMY)
            _stake_out(battle, _Box(columns - _DEPTH + 1, 0, _DEPTH, rows), NO_ZONE, ENEMY)
        case Sitrep.ESCORT:
            _stake_out(battle, west, NO_ZONE, PLAYERS)
            _stake_out(battle, east, EXTRACTION_ZONE, NO_SIDE)
            for top in (0, rows - _DEPTH):
                _stake_out(battle, _Box(columns // 2, top, columns // 2 - _DEPTH, _DEPTH), NO_ZONE, ENEMY)
        case Sitrep.GAUNTLET:
            _stake_out(battle, west, NO_ZONE, PLAYERS)
            _stake_out(battle, _Box(columns - _ZONE_SIDE, rows // 4, _ZONE_SIDE, rows - rows // 4 * 2), 1, ENEMY)
        case _:
            _stake_out(battle, west, EXTRACTION_ZONE if sitrep == Sitrep.EXTRACTION else NO_ZONE, PLAYERS)
            _stake_out(battle, east, NO_ZONE, ENEMY)
    if sitrep in (Sitrep.CONTROL, Sitrep.RECON):
        _stake_quadrants(battle, dice)


@rule
def _find_centres(battle: Battlefield) -> None:
    for zone in range(1, EXTRACTION_ZONE + 1):
        columns = rows = count = 0
        for hex in range(len(battle.terrain)):
            if battle.terrain[hex].zone == zone:
                columns, rows, count = (
                    columns + battle.grid.cells[hex].column,
                    rows + row_of(battle.grid, hex),
                    count + 1,
                )
        battle.zone_centres[zone] = rows // count * battle.grid.stride + columns // count if count else NO_HEX


@rule
def _is_open(terrain: Terrain) -> bool:
    return not terrain.is_fixed and terrain.height == 0 and terrain.deploying == 0


@rule
def _raise(terrain: Terrain, height: int) -> None:
    terrain.height, terrain.hp = height, SECTION_HP * height
    terrain.foliage = terrain.difficult = terrain.dangerous = False


@rule
def _raise_walls(battle: Battlefield, dice: Dice, wanted: int) -> None:
    for _ in range(_TRIES_A_HEX * wanted):
        hex, heading, height = below(dice, len(battle.terrain)), below(dice, 6), (1, 1, 1, 2, 2, 3)[below(dice, 6)]
        for _ in range(between(dice, 1, 4)):
            if wanted == 0 or hex == NO_HEX or not _is_open(battle.terrain[hex]) or battle.terrain[hex].zone != NO_ZONE:
                break
            _raise(battle.terrain[hex], height)
            hex, wanted = neighbour(battle.grid, hex, heading), wanted - 1
        if wanted == 0:
            return


@rule
def _fortify(battle: Battlefield, dice: Dice) -> None:
    for hex in range(len(battle.terrain)):
        terrain, is_beside = battle.terrain[hex], False
        for facing in range(6):
            beside = neighbour(battle.grid, hex, facing)
            is_beside |= beside != NO_HEX and battle.terrain[beside].zone != NO_ZONE
        if is_beside and terrain.zone == NO_ZONE and _is_open(terrain) and below(dice, _FORTIFIED_ONE_IN) == 0:
            _raise(terrain, between(dice, 1, 2))


@rule
def _paint(terrain: Terrain, patch: int, hazard: Harm) -> bool:
    """Says whether that was new there."""
    is_new = False
    match patch:
        case _Patch.HILL:
            is_new, terrain.level = terrain.level == 0, 1
        case _Patch.FOLIAGE:
            is_new, terrain.foliage = not terrain.foliage, True
        case _Patch.DIFFICULT:
            is_new, terrain.difficult = not terrain.difficult, True
        case _Patch.DANGEROUS if terrain.zone == NO_ZONE:
            is_new, terrain.dangerous, terrain.hazard = not terrain.dangerous, True, hazard
    return is_new


@rule
def _scatter(battle: Battlefield, dice: Dice, patch: int, wanted: int) -> None:
    """Each patch is a hex and most of those around it. A hill is wider, and rises to a second level."""
    radius = 2 if patch == _Patch.HILL else 1
    for _ in range(_TRIES_A_HEX * wanted):
        centre, hazard = below(dice, len(battle.terrain)), _HAZARDS[below(dice, len(_HAZARDS))]
        for index in range(hexes_within(radius)):
            hex = hex_around(battle.grid, centre, radius, index)
            if (
                hex != NO_HEX
                and _is_open(battle.terrain[hex])
                and (distance(battle.grid, centre, hex) < radius or below(dice, 3) > 0)
            ):
                wanted -= _paint(battle.terrain[hex], patch, hazard)
        if patch == _Patch.HILL and _is_open(battle.terrain[centre]):
            battle.terrain[centre].level = 2
        if wanted <= 0:
            return


@rule
def draw_map(battle: Battlefield, dice: Dice) -> None:
    """For the fight to come. What the scenario fixes stays, with any damage that it has taken."""
    landscape, sitrep = battle.landscape, battle.sitreps[battle.fight]
    for hex in range(len(battle.terrain)):
        terrain = battle.terrain[hex]
        zone = terrain.zone if landscape.has_own_zones else NO_ZONE
        if not terrain.is_fixed:
            battle.terrain[hex] = Terrain()
        terrain.zone, terrain.deploying, terrain.smoke = zone, 0, 0
    _stake_zones(battle, dice, sitrep)
    _find_centres(battle)
    battle.true_zone = between(dice, 1, CONTROL_ZONES) if sitrep == Sitrep.RECON else NO_ZONE
    _scatter(battle, dice, _Patch.HILL, landscape.hills)
    _scatter(battle, dice, _Patch.FOLIAGE, landscape.foliage)
    _scatter(battle, dice, _Patch.DIFFICULT, landscape.difficult)
    _scatter(battle, dice, _Patch.DANGEROUS, landscape.dangerous)
    _raise_walls(battle, dice, landscape.cover)
    if sitrep in (Sitrep.GAUNTLET, Sitrep.HOLDOUT) and landscape.cover > 0:
        _fortify(battle, dice)
    for hex in range(len(battle.terrain)):
        note_terrain(battle, hex)
