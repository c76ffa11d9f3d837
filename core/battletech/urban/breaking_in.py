"""Entering a building, and falling into its basement (pp. 66-67)."""

from mechgym.core.battletech.damage.hit_location import GROUPING, Hit, describe_blunt_hit, land_groups
from mechgym.core.battletech.damage.piloting import SIDE_BY_HEXSIDES, passes_piloting, tumble
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.landscape.ground import is_indoors
from mechgym.core.battletech.landscape.terms import Basement
from mechgym.core.battletech.rounding import tenth_of
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.spots import hex_of, spot_in, spot_under, storey_of
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import IMPOSSIBLE, LOWEST_ROLL, Hazard, HitTable
from mechgym.core.battletech.terrain import is_inside, note_change
from mechgym.core.battletech.urban.storeys import is_walled
from mechgym.core.battletech.urban.structures import has_structure, is_borne, weaken
from mechgym.core.compiler import rule
from mechgym.core.dice import two_d6
from mechgym.core.events import emit
from mechgym.core.hexes import turned

CHARGING_MODIFIER = 1  # beside the 2 that a charge adds to all the rolls of its phase
WALL_MP = (0, 1, 2, 3, 4)  # by Construction
_WALL_MODIFIER = (0, 0, 1, 2, 5)
_SPEED_MODIFIER = (0,) * 3 + (1,) * 2 + (2,) * 2 + (3,) * 3 + (4,) * 8 + (5,) * 7 + (6,)  # by hexes moved
_NO, _ONE, _TWO = Basement.NONE, Basement.SINGLE, Basement.DOUBLE
_BASEMENTS = (_TWO, _ONE, _ONE, _NO, _NO, _NO, _NO, _NO, _ONE, _ONE, _TWO)  # from a roll of 2
_THROWS_WITHOUT_BASEMENT = 24


@rule
def wall_modifier(board: Board, hex: int) -> int:
    return _WALL_MODIFIER[board.sites[hex].construction]


@rule
def speed_modifier(hexes: int) -> int:
    return _SPEED_MODIFIER[min(hexes, len(_SPEED_MODIFIER) - 1)]


@rule
def _has_floor_to_try(board: Board, spot: int) -> bool:
    return storey_of(spot) == 0 and is_indoors(board, spot) and board.sites[spot].pit == 0


@rule
def throws_to_be_borne(board: Board, spot: int, tons: int) -> int:
    """Of 36: that the floor holds as a 'Mech of this weight comes to it, and nothing comes down on it."""
    if not has_structure(board, hex_of(spot)):
        return 36
    site = board.sites[hex_of(spot)]
    cf = site.cf - (tenth_of(tons) if is_walled(board, spot) else 0)
    if cf <= 0 or (is_borne(board, spot) and tons > cf):
        return 0
    if not _has_floor_to_try(board, spot) or tons <= site.cf_before or site.basement == Basement.NONE:
        return 36
    return _THROWS_WITHOUT_BASEMENT if site.basement == Basement.UNKNOWN else 0


@rule
def hit_wall(battle: Battlefield, unit: int, direction: int) -> None:
    hit = Hit()
    describe_blunt_hit(hit, direction, HitTable.FULL)
    land_groups(battle, unit, tenth_of(battle.board.sites[battle.mechs[unit].hex].cf), GROUPING, hit)


@rule
def break_in(battle: Battlefield, unit: int, way: int, modifier: int) -> bool:
    """Into the building where it now stands, going this way. With IMPOSSIBLE it has no roll. Says if it is unharmed."""
    board, mech = battle.board, battle.mechs[unit]
    total = modifier + wall_modifier(board, mech.hex) + speed_modifier(mech.turn.hexes_moved)
    is_unharmed = modifier != IMPOSSIBLE and passes_piloting(battle, unit, Hazard.BUILDING, total)
    if not is_unharmed:
        hit_wall(battle, unit, SIDE_BY_HEXSIDES[turned(way, -mech.facing)])
    weaken(battle, mech.hex, tenth_of(mech.tons))
    return (board.sites[mech.hex].is_failing or try_basement(battle, unit)) and is_unharmed


@rule
def try_basement(battle: Battlefield, unit: int) -> bool:
    """Says whether the floor holds."""
    board, mech = battle.board, battle.mechs[unit]
    if not _has_floor_to_try(board, spot_under(mech)):
        return True
    site = board.sites[mech.hex]
    if site.basement == Basement.UNKNOWN:
        site.basement = _BASEMENTS[two_d6(battle.dice) - LOWEST_ROLL]
    if site.basement == Basement.NONE or mech.tons <= site.cf_before:
        return True
    site.pit = site.basement - Basement.NONE
    _lower_floor(battle, mech.hex, site.pit)
    emit(battle, Event.BASEMENT, unit, site.pit)
    tumble(battle, unit, 0, site.pit)
    weaken(battle, mech.hex, tenth_of(mech.tons) * site.pit)
    return False


@rule
def try_weakened_floors(battle: Battlefield) -> None:
    """As a Movement Phase begins, under those who stand over a basement that is known."""
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        if is_inside(battle.board, mech) and battle.board.sites[mech.hex].basement > Basement.NONE:
            try_basement(battle, unit)


@rule
def _lower_floor(battle: Battlefield, hex: int, levels: int) -> None:
    """Storeys count from the floor, so whoever is upstairs is on a higher one."""
    terrain = battle.board.terrain[hex]
    terrain.level, terrain.height = terrain.level - levels, terrain.height + levels
    note_change(battle.board, hex)
    for mech in battle.mechs:
        mech.storey += levels * (mech.hex == hex and mech.storey > 0)
        if mech.absence == Absence.HIDDEN and hex_of(mech.lair.spot) == hex:
            mech.lair.spot = spot_in(hex, storey_of(mech.lair.spot) + levels)
