"""Begin a battle: draw whatever the scenario leaves open, and put the 'Mechs in their places."""

from typing import Annotated

from mechgym.core.agenda import push
from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.fire.electronics import link_networks
from mechgym.core.battletech.foresight.appraisal import POINTS, overall_firepower, reappraise
from mechgym.core.battletech.gear import refresh_gear
from mechgym.core.battletech.landscape.fires import lay_smoke
from mechgym.core.battletech.landscape.ground import has, is_plain, top_spot
from mechgym.core.battletech.landscape.light import is_dark
from mechgym.core.battletech.landscape.precipitation import soak_ground
from mechgym.core.battletech.landscape.terms import Searchlight, Surface
from mechgym.core.battletech.objectives import mark_objective
from mechgym.core.battletech.preparation.maps import draw_map, make_room
from mechgym.core.battletech.preparation.sheet_drawing import Atlas, Shelf, draw_from, draw_sheets
from mechgym.core.battletech.preparation.themes import Landscape
from mechgym.core.battletech.quirks.flaws import roll_ramshackle
from mechgym.core.battletech.record_sheet import Mech, has_quirk
from mechgym.core.battletech.special.lairs import must_lie_low
from mechgym.core.battletech.special.sequence import prepare_battle
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.special.withdrawal import is_well_armed
from mechgym.core.battletech.state import MAX_FORCE, Battlefield, Board, Scratch, plays
from mechgym.core.battletech.terms import SIDES, Direction, Edge, OptionalRule, Step
from mechgym.core.battletech.terrain import copy_to_planes, depth_under, height_of, put_mech
from mechgym.core.battletech.urban.structures import join_structures, turn_buildings_into_hills
from mechgym.core.compiler import I8, I16, I32, Array, Record, Span, rule
from mechgym.core.dice import Dice, Split, below, between
from mechgym.core.hexes import NO_HEX

DRAWN = -1

_MOST_DRAWS = 2000


class Berth(Record):
    """One place in a force."""

    design: I16  # or DRAWN
    side: I8
    gunnery: I8
    piloting: I8
    hex: I32  # or NO_HEX, to enter by its side's edge
    facing: I8
    network: I16  # for C3
    stealth: bool  # whether it begins with that on
    is_hidden: bool
    first_drop: I16  # the turns between which it is dropped, or 0
    last_drop: I16
    has_searchlight: bool
    auto_ejects: bool


class Stock(Record):
    draws_map: bool
    needs_edges: bool  # even if nobody enters by one
    landscape: Landscape
    tolerance: I16  # the most by which one force's value may exceed the other's, in thousandths
    atlas: Atlas
    pools: Annotated[Array[Annotated[Array[Shelf], len(Split)]], SIDES]  # of picks
    picks: Span[I16]  # designs
    designs: Span[Mech]
    berths: Span[Berth]


class _Draw(Record):
    designs: Annotated[Array[I16], SIDES * MAX_FORCE]


@rule
def _draw_designs(stock: Stock, dice: Dice, split: int, draw: _Draw) -> int:
    """Returns by how many thousandths the stronger force exceeds the weaker."""
    blue, red = 0, 0
    for unit in range(len(stock.berths)):
        berth = stock.berths[unit]
        draw.designs[unit] = berth.design
        if berth.design == DRAWN:
            draw.designs[unit] = stock.picks[draw_from(stock.pools[berth.side][split], dice)]
        value = stock.designs[draw.designs[unit]].value
        blue, red = (blue + value, red) if berth.side == 0 else (blue, red + value)
    return (1000 * abs(blue - red) + min(blue, red) - 1) // min(blue, red)


@rule
def _draw_forces(stock: Stock, dice: Dice, split: int, best: _Draw) -> None:
    """The first draw that is even enough, or else the most even of many."""
    draw, least_gap = _Draw(), _draw_designs(stock, dice, split, best)
    for _ in range(_MOST_DRAWS if len(stock.picks) > 0 else 0):
        if least_gap <= stock.tolerance:
            return
        gap = _draw_designs(stock, dice, split, draw)
        if gap < least_gap:
            least_gap = gap
            for unit in range(len(stock.berths)):
                best.designs[unit] = draw.designs[unit]


@rule
def commission(mech: Mech) -> None:
    """Note how strong a 'Mech is when new."""
    mech.in_play = mech.appraisal.guns_stale = mech.appraisal.hull_stale = True
    refresh_gear(mech)
    reappraise(mech)
    mech.appraisal.full_toughness = mech.appraisal.toughness[Direction.FRONT]
    mech.appraisal.full_firepower = int(overall_firepower(mech) * POINTS)


@rule
def _lay_ground(board: Board, stock: Stock, dice: Dice, split: int) -> None:
    if stock.draws_map:
        draw_map(board, dice, stock.landscape)
        for berth in stock.berths:
            if berth.hex != NO_HEX:
                make_room(board, berth.hex)
    elif len(stock.atlas.sheets) > 0:
        draw_sheets(board, dice, stock.atlas, split)
    grid = board.grid
    for row in range(len(board.terrain) // grid.stride):
        for column in range(grid.stride):
            board.terrain[row * grid.stride + column].present = row < grid.rows and column < grid.columns


@rule
def _set_scene(battle: Battlefield, dice: Dice) -> None:
    board = battle.board
    if plays(battle, OptionalRule.SIMPLIFIED_BUILDINGS):
        turn_buildings_into_hills(board)
    for site in board.sites:
        site.cf_before = site.cf
    join_structures(board)
    soak_ground(board)
    mark_objective(battle)
    if board.weather.downwind == DRAWN:
        board.weather.downwind = below(dice, 6)
    if battle.has_fires:
        lay_smoke(board)


@rule
def _prepare_for_circumstances(board: Board, dice: Dice, mech: Mech, berth: Berth) -> None:
    """A searchlight matters only in the dark, and one that is hidden begins with it off."""
    roll_ramshackle(dice, mech)
    mech.auto_ejects, mech.was_well_armed = berth.auto_ejects, is_well_armed(mech)
    if is_dark(board) and (berth.has_searchlight or has_quirk(mech, Quirk.SEARCHLIGHT)):
        mech.searchlight = Searchlight.OFF if berth.is_hidden else Searchlight.ON
    if berth.first_drop > 0:
        mech.absence, mech.drop_round = Absence.IN_ORBIT, between(dice, berth.first_drop, berth.last_drop)
    elif berth.is_hidden and berth.hex == NO_HEX:
        mech.absence = Absence.SEEKING_COVER
    elif berth.is_hidden:
        mech.absence, mech.facing = Absence.HIDDEN, 0
        mech.lair.spot, mech.lair.facing, mech.lair.prone = berth.hex, berth.facing, must_lie_low(board, berth.hex)


@rule
def _take_berth(board: Board, mech: Mech, berth: Berth) -> None:
    """One that is placed in a bridge's hex stands on the bridge."""
    spot = NO_HEX if mech.absence != Absence.NONE else berth.hex
    if spot != NO_HEX and has(board.terrain[spot], Surface.BRIDGE):
        spot = top_spot(board, spot)
    put_mech(board, mech, spot)
    mech.temperament.immersion = min(depth_under(board, mech), height_of(False))


@rule
def set_up(battle: Battlefield, stock: Stock, scratch: Scratch, dice: Dice) -> None:
    _lay_ground(battle.board, stock, dice, battle.split)
    if not is_plain(battle.board):
        _set_scene(battle, dice)
    draw, anyone_enters = _Draw(), stock.needs_edges
    _draw_forces(stock, dice, battle.split, draw)
    for unit in range(battle.unit_count):
        battle.mechs[unit] = stock.designs[draw.designs[unit]]
        mech, berth = battle.mechs[unit], stock.berths[unit]
        mech.side, mech.gunnery, mech.piloting, mech.facing = berth.side, berth.gunnery, berth.piloting, berth.facing
        mech.network, mech.optional_rules = berth.network, battle.optional_rules
        for index in range(mech.gear_count):
            gear = mech.gear[index]
            gear.off = gear.kind == GearKind.STEALTH and not berth.stealth
            battle.has_ecm |= gear.kind == GearKind.ECM or gear.kind == GearKind.ANGEL_ECM
        if not is_plain(battle.board):
            _prepare_for_circumstances(battle.board, dice, mech, berth)
        commission(mech)
        _take_berth(battle.board, mech, berth)
        anyone_enters |= berth.hex == NO_HEX
    link_networks(battle)
    for hex in range(len(battle.board.terrain)):
        copy_to_planes(battle.board, hex)
    push(battle, Step.BEGIN_ROUND)
    if not is_plain(battle.board):
        prepare_battle(battle)
    if anyone_enters and battle.edges[0] == Edge.NONE:
        push(battle, Step.DEPLOY)
