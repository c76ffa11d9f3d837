"""Before play, and in secret: buying support, laying minefields and plotting artillery (pp. 75-79).

A decision's `target` is the asset.
"""

from mechgym.core.agenda import push
from mechgym.core.battletech.landscape.ground import is_water
from mechgym.core.battletech.questions import Option, Question, support_named, support_option
from mechgym.core.battletech.special.mines import known_groupings
from mechgym.core.battletech.special.records import MOST_PLOTS, Asset, Backing
from mechgym.core.battletech.special.support_table import (
    MOST_GROUPINGS_IN_A_HEX,
    groupings_of,
    half_points_of,
    is_artillery,
    is_minefield,
    side_of_asset,
)
from mechgym.core.battletech.special.terms import Duty, Stage, Support
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Step
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_hex, hex_choice, offer
from mechgym.core.hexes import MAX_SIDE_LENGTH, Grid, row_of
from mechgym.core.state import NO_UNIT

_SHEET_COLUMNS, _SHEET_ROWS = 16, 17
_SHEET_HEXES = _SHEET_COLUMNS * _SHEET_ROWS
_PLOTS = 5  # for each selection, and at most on one sheet
_USUAL_SHEETS = 4
_PLOTS_FOR_TWO_MORE_SHEETS = 3


@rule
def half_points_left(battle: Battlefield, backing: Backing) -> int:
    left = backing.half_points
    for index in range(backing.first + backing.listed, backing.end):
        left -= half_points_of(battle.assets[index].kind)
    return left


@rule
def buy(battle: Battlefield, backing: Backing, kind: int) -> None:
    index = backing.first + backing.listed
    while battle.assets[index].kind != Support.NONE:
        index += 1
    battle.assets[index].kind = kind


@rule
def may_lay(battle: Battlefield, index: int, hex: int) -> bool:
    side, terrain = side_of_asset(battle, index), battle.board.terrain[hex]
    if not terrain.present or is_water(terrain):
        return False
    return known_groupings(battle, side, side, hex) + groupings_of(battle.assets[index].kind) <= MOST_GROUPINGS_IN_A_HEX


@rule
def lay(asset: Asset, hex: int) -> None:
    asset.hex, asset.groupings, asset.duty = hex, groupings_of(asset.kind), Duty.READY


@rule
def _sheet_of(grid: Grid, hex: int) -> int:
    return row_of(grid, hex) // _SHEET_ROWS * MAX_SIDE_LENGTH + grid.cells[hex].column // _SHEET_COLUMNS


@rule
def most_plots(grid: Grid) -> int:
    """To the nearest sheet, since those that are joined may share their half hexes."""
    sheets = (grid.columns * grid.rows + _SHEET_HEXES // 2) // _SHEET_HEXES
    return min(_PLOTS + _PLOTS_FOR_TWO_MORE_SHEETS * (max(sheets - _USUAL_SHEETS, 0) // 2), MOST_PLOTS)


@rule
def may_plot(battle: Battlefield, side: int, hex: int) -> bool:
    grid, on_its_sheet = battle.board.grid, 0
    if not battle.board.terrain[hex].present:
        return False
    for index in range(battle.backings[side].first, battle.backings[side].end):
        asset = battle.assets[index]
        for plot in range(asset.plot_count):
            on_its_sheet += (
                _PLOTS if asset.plots[plot] == hex else _sheet_of(grid, asset.plots[plot]) == _sheet_of(grid, hex)
            )
    return on_its_sheet < _PLOTS


@rule
def plot(asset: Asset, hex: int) -> None:
    asset.plots[asset.plot_count] = hex
    asset.plot_count += 1


@rule
def _offer_purchases(battle: Battlefield, side: int) -> None:
    left = half_points_left(battle, battle.backings[side])
    ask(battle, Question.PURCHASE, side)
    offer(battle, Option.DECLINE)
    for kind in range(Support.LIGHT_STRIKE, Support.HEAVY_MINEFIELD + 1):
        if half_points_of(kind) <= left:
            offer(battle, support_option(kind))


@rule
def _offer_sites(battle: Battlefield, side: int, index: int) -> None:
    """A minefield with nowhere to lie is lost."""
    asset = battle.assets[index]
    is_mined = is_minefield(asset.kind)
    ask(battle, Question.MINEFIELD if is_mined else Question.PLOT, side, NO_UNIT, index)
    if not is_mined:
        offer(battle, Option.DECLINE)
    for hex in range(len(battle.board.terrain)):
        if may_lay(battle, index, hex) if is_mined else may_plot(battle, side, hex):
            offer(battle, hex_choice(hex))
    if battle.decision.count == 0:
        asset.duty = Duty.SPENT
        push(battle, Step.PREPARE, NO_UNIT, side)


@rule
def offer_preparation(battle: Battlefield, side: int) -> None:
    backing = battle.backings[side]
    if backing.stage == Stage.BUYING:
        _offer_purchases(battle, side)
        return
    for index in range(backing.first, backing.end):
        asset = battle.assets[index]
        if asset.kind == Support.NONE or asset.duty != Duty.UNPREPARED:
            continue
        if is_minefield(asset.kind) or (is_artillery(asset.kind) and asset.plot_count < most_plots(battle.board.grid)):
            _offer_sites(battle, side, index)
            return
        asset.duty = Duty.READY
    backing.stage = Stage.READY


@rule
def answer_preparation(battle: Battlefield, side: int, index: int, choice: int) -> None:
    push(battle, Step.PREPARE, NO_UNIT, side)
    match battle.decision.question:
        case Question.PURCHASE if choice == Option.DECLINE:
            battle.backings[side].stage = Stage.PREPARING
        case Question.PURCHASE:
            buy(battle, battle.backings[side], support_named(choice))
        case Question.MINEFIELD:
            lay(battle.assets[index], chosen_hex(choice))
        case Question.PLOT if choice == Option.DECLINE:
            battle.assets[index].duty = Duty.READY
        case _:
            plot(battle.assets[index], chosen_hex(choice))
