"""Resolving air attacks and artillery, once the 'Mechs have fired (pp. 75-79)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.damage.blasts import blast_hex, roll_direction, table_from_above
from mechgym.core.battletech.damage.hit_location import GROUPING, Hit, land_groups
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.shots import ARROW_NUMBER
from mechgym.core.battletech.fire.site_fire import enemy_in
from mechgym.core.battletech.landscape.fires import lay_smoke_screen
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.special.drops import scattered
from mechgym.core.battletech.special.mines import DELIBERATE_SWEEP, INCIDENTAL_SWEEP, known_groupings, sweep_mines
from mechgym.core.battletech.special.support_table import (
    ARTILLERY_NUMBER,
    SHELL_RADIUS,
    cover_number,
    groupings_around,
    groupings_of,
    is_air_cover,
    is_artillery,
    is_bombing,
    number_of,
    shell_of,
    side_of_asset,
)
from mechgym.core.battletech.special.terms import Duty, Shell, Support
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import HIGHEST_ROLL, IMPOSSIBLE, LOWEST_ROLL, Step
from mechgym.core.battletech.terrain import is_submerged
from mechgym.core.battletech.urban.structures import shelter_of, wear_down
from mechgym.core.compiler import rule
from mechgym.core.dice import d6, two_d6
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, Grid, distance, hex_around, hexes_within
from mechgym.core.state import NO_UNIT

_HOMING_RANGE = 8
_STRAY_DAMAGE = 5  # of a Copperhead that misses


@rule
def resolve_support(battle: Battlefield) -> None:
    """The next that is due."""
    for index in range(len(battle.assets)):
        asset = battle.assets[index]
        if asset.duty == Duty.CALLED and asset.round == battle.round and not is_air_cover(asset.kind):
            asset.duty = Duty.SPENT
            push(battle, Step.SUPPORT)
            if is_artillery(asset.kind):
                _fire_mission(battle, index)
            elif not _is_shot_down(battle, index):
                _air_attack(battle, index)
            return


@rule
def _is_shot_down(battle: Battlefield, attack: int) -> bool:
    """All the cover that was sent against it is spent."""
    is_down = False
    for index in range(len(battle.assets)):
        cover = battle.assets[index]
        if is_air_cover(cover.kind) and cover.duty == Duty.CALLED and cover.hex == attack:
            cover.duty, needed = Duty.SPENT, cover_number(cover.kind, battle.assets[attack].kind)
            is_down = is_down or passes(
                battle, Event.COVER_ROLL, NO_UNIT, needed, side_of_asset(battle, index), cover.kind
            )
    return is_down


@rule
def _margin_of_failure(battle: Battlefield, index: int, needed: int, hex: int) -> int:
    roll = two_d6(battle.dice) if LOWEST_ROLL < needed <= HIGHEST_ROLL else 0
    emit(
        battle, Event.SUPPORT_ROLL, NO_UNIT, needed, roll, side_of_asset(battle, index), battle.assets[index].kind, hex
    )
    return max(needed - max(roll, LOWEST_ROLL), 0)


@rule
def _point_of_impact(battle: Battlefield, index: int, needed: int) -> int:
    """NO_HEX if it scatters off the board."""
    hex = battle.assets[index].hex
    margin = _margin_of_failure(battle, index, needed, hex)
    if margin > 0:
        hex = scattered(battle, hex, d6(battle.dice) - 1, margin)
        emit(battle, Event.SCATTERED, NO_UNIT, hex)
    return hex


@rule
def _strike(battle: Battlefield, unit: int, damage: int) -> None:
    mech, hit = battle.mechs[unit], Hit()
    hit.direction, hit.table = roll_direction(battle.dice), table_from_above(battle.board, mech)
    hit.shelter, hit.meets_cowl = shelter_of(battle.board, mech), mech.temperament.cowl > 0
    land_groups(battle, unit, damage, GROUPING, hit)


@rule
def _air_attack(battle: Battlefield, index: int) -> None:
    asset = battle.assets[index]
    needed, damage = number_of(asset.kind), GROUPING * groupings_of(asset.kind)
    if is_bombing(asset.kind):
        hex = _point_of_impact(battle, index, needed)
        if hex != NO_HEX:
            blast_hex(battle, hex, damage, asset.hex)
    elif asset.kind == Support.STRAFING:
        _strafe(battle, index, needed, damage)
    elif _margin_of_failure(battle, index, needed, asset.hex) == 0:
        enemy = enemy_in(battle, side_of_asset(battle, index), asset.hex)
        if enemy == NO_UNIT or is_submerged(battle.board, battle.mechs[enemy]):
            wear_down(battle.board, asset.hex, damage)
        else:
            _strike(battle, enemy, damage)


@rule
def is_strafed(grid: Grid, start: int, end: int, hex: int) -> bool:
    return hex != NO_HEX and distance(grid, start, hex) + distance(grid, hex, end) == distance(grid, start, end)


@rule
def _strafe(battle: Battlefield, index: int, needed: int, damage: int) -> None:
    asset = battle.assets[index]
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        is_exposed = is_strafed(battle.board.grid, asset.hex, asset.last_hex, mech.hex) and not is_submerged(
            battle.board, mech
        )
        if is_exposed and _margin_of_failure(battle, index, needed, mech.hex) == 0:
            _strike(battle, unit, damage)


@rule
def _fire_mission(battle: Battlefield, index: int) -> None:
    """One at a plotted hex, which is known from the start, cannot miss."""
    asset = battle.assets[index]
    needed, asset.is_located = 0 if asset.is_located else ARTILLERY_NUMBER - asset.guidance, True
    if shell_of(asset.kind) == Shell.COPPERHEAD:
        _home_in(battle, index)
        return
    hex = _point_of_impact(battle, index, needed)
    if hex != NO_HEX:
        push(battle, Step.SHELL, index, hex, 0)
        if shell_of(asset.kind) == Shell.EXPLOSIVE:
            sweep_mines(battle, hex, _sweep_number(battle, index, hex))


@rule
def _sweep_number(battle: Battlefield, index: int, hex: int) -> int:
    """A shell that lands on its mark is taken to be meant for any enemy mines that its side knows to be there."""
    side = side_of_asset(battle, index)
    is_meant = hex == battle.assets[index].hex and known_groupings(battle, side, 1 - side, hex) > 0
    return DELIBERATE_SWEEP if is_meant else INCIDENTAL_SWEEP


@rule
def designated_near(battle: Battlefield, side: int, hex: int) -> int:
    """The nearest enemy that a Copperhead could home on, or NO_UNIT."""
    best, least = NO_UNIT, _HOMING_RANGE + 1
    for unit in range(battle.first_units[1 - side], battle.first_units[2 - side]):
        mech = battle.mechs[unit]
        if mech.turn.is_designated and is_on_board(mech) and not is_submerged(battle.board, mech):
            hexes = distance(battle.board.grid, hex, mech.hex)
            best, least = (unit, hexes) if hexes < least else (best, least)
    return best


@rule
def _home_in(battle: Battlefield, index: int) -> None:
    """As an Arrow IV does."""
    asset = battle.assets[index]
    target = designated_near(battle, side_of_asset(battle, index), asset.hex)
    hex = asset.hex if target == NO_UNIT else battle.mechs[target].hex
    if _margin_of_failure(battle, index, IMPOSSIBLE if target == NO_UNIT else ARROW_NUMBER, hex) == 0:
        _strike(battle, target, GROUPING * groupings_of(asset.kind))
    elif target != NO_UNIT:
        blast_hex(battle, hex, _STRAY_DAMAGE, hex)


@rule
def burst(battle: Battlefield, index: int, centre: int, number: int) -> None:
    """A shell's effect on one of the hexes around it, and then on the next."""
    board, asset = battle.board, battle.assets[index]
    if number + 1 < hexes_within(SHELL_RADIUS):
        push(battle, Step.SHELL, index, centre, number + 1)
    hex = hex_around(board.grid, centre, SHELL_RADIUS, number)
    groupings = 0 if hex == NO_HEX else groupings_around(asset.kind, distance(board.grid, centre, hex))
    if groupings == 0:
        return
    match shell_of(asset.kind):
        case Shell.ILLUMINATION:
            board.terrain[hex].surface |= 1 << Surface.LIT
        case Shell.SMOKE:
            lay_smoke_screen(board.terrain[hex])
        case _:
            blast_hex(battle, hex, GROUPING * groupings, asset.hex if hex == centre else centre)
