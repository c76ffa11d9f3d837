"""Begin a battle: draw whatever the scenario leaves open, and put the 'Mechs in their places."""

from typing import Annotated

from mechgym.core.agenda import push
from mechgym.core.battletech.appraisal import POINTS, overall_firepower, reappraise
from mechgym.core.battletech.maps import Landscape, draw_map
from mechgym.core.battletech.state import MAX_FORCE, Battlefield, Mech, Scratch
from mechgym.core.battletech.terms import SIDES, Direction, Edge, Step
from mechgym.core.battletech.terrain import copy_to_planes, put_mech
from mechgym.core.compiler import I8, I16, I32, Array, Record, Span, rule
from mechgym.core.dice import Dice, below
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


class Stock(Record):
    draws_map: bool
    landscape: Landscape
    tolerance: I16  # the most by which one force's value may exceed the other's, in thousandths
    pool_size: I16  # the designs that may be drawn come first
    designs: Span[Mech]
    berths: Span[Berth]


class _Draw(Record):
    designs: Annotated[Array[I16], SIDES * MAX_FORCE]


@rule
def _draw_designs(stock: Stock, dice: Dice, draw: _Draw) -> int:
    """Returns by how many thousandths the stronger force exceeds the weaker."""
    blue, red = 0, 0
    for unit in range(len(stock.berths)):
        berth = stock.berths[unit]
        draw.designs[unit] = below(dice, stock.pool_size) if berth.design == DRAWN else berth.design
        value = stock.designs[draw.designs[unit]].value
        blue, red = (blue + value, red) if berth.side == 0 else (blue, red + value)
    return (1000 * abs(blue - red) + min(blue, red) - 1) // min(blue, red)


@rule
def _draw_forces(stock: Stock, dice: Dice, best: _Draw) -> None:
    """The first draw that is even enough, or else the most even of many."""
    draw, least_gap = _Draw(), _draw_designs(stock, dice, best)
    for _ in range(_MOST_DRAWS if stock.pool_size > 0 else 0):
        if least_gap <= stock.tolerance:
            return
        gap = _draw_designs(stock, dice, draw)
        if gap < least_gap:
            least_gap = gap
            for unit in range(len(stock.berths)):
                best.designs[unit] = draw.designs[unit]


@rule
def commission(mech: Mech) -> None:
    """Note how strong a 'Mech is when new."""
    mech.in_play = mech.appraisal.guns_stale = mech.appraisal.hull_stale = True
    reappraise(mech)
    mech.appraisal.full_toughness = mech.appraisal.toughness[Direction.FRONT]
    mech.appraisal.full_firepower = int(overall_firepower(mech) * POINTS)


@rule
def set_up(battle: Battlefield, stock: Stock, scratch: Scratch, dice: Dice) -> None:
    if stock.draws_map:
        draw_map(battle.board, dice, stock.landscape)
    draw, anyone_enters = _Draw(), False
    _draw_forces(stock, dice, draw)
    for unit in range(battle.unit_count):
        battle.mechs[unit] = stock.designs[draw.designs[unit]]
        mech, berth = battle.mechs[unit], stock.berths[unit]
        mech.side, mech.gunnery, mech.piloting, mech.facing = berth.side, berth.gunnery, berth.piloting, berth.facing
        commission(mech)
        put_mech(battle.board, mech, berth.hex)
        anyone_enters |= berth.hex == NO_HEX
        if stock.draws_map and berth.hex != NO_HEX:
            battle.board.terrain[berth.hex].depth = 0  # nobody is placed in a lake by chance
    for hex in range(len(battle.board.terrain)):
        copy_to_planes(battle.board, hex)
    push(battle, Step.BEGIN_ROUND)
    if anyone_enters and battle.edges[0] == Edge.NONE:
        push(battle, Step.DEPLOY)
