"""Begin a battle: draw the map, and the mechs and starting places that the scenario leaves open."""

from typing import Annotated

from mechgym.core.agenda import push
from mechgym.core.compiler import I16, Array, Record, Span, rule
from mechgym.core.dice import Dice, Split, below
from mechgym.core.hexes import NO_HEX
from mechgym.core.untitled_mech.fitness import refit
from mechgym.core.untitled_mech.maps import DEPLOYMENT_DEPTH, draw_map
from mechgym.core.untitled_mech.rounds import TIE_BREAKS
from mechgym.core.untitled_mech.sheet import Sheet
from mechgym.core.untitled_mech.space import facing_toward
from mechgym.core.untitled_mech.state import Battlefield, Mech, Scratch
from mechgym.core.untitled_mech.terms import NONE, Presence, Step

_SHORT_TERM_FUEL = 200  # hexes


class Draw(Record):
    """A run of sheets for each split, of which a mech gets one."""

    first: Annotated[Array[I16], len(Split)]
    count: I16  # 0 in a subunit's row


class Stock(Record):
    draws: Span[Draw]  # by unit
    subunits: Span[I16]  # by sheet: that of its subunit, or NONE
    sheets: Span[Sheet]


@rule
def _commission(battle: Battlefield, mech: Mech, sheet: Sheet, presence: Presence) -> None:
    mech.sheet, mech.presence = sheet, presence
    if battle.options.short_term_flight and sheet.propulsion.fuel > 0:
        mech.sheet.propulsion.fuel = _SHORT_TERM_FUEL
    refit(battle, mech)


@rule
def _pick_entrance(battle: Battlefield, mech: Mech, dice: Dice) -> None:
    """Blue comes from the west and red from the east, each facing the middle of the other's edge."""
    grid, entrance = battle.grid, mech.entrance
    far_column = 0 if mech.side else grid.columns - 1
    if entrance.hex == NO_HEX:
        column = abs(grid.columns - 1 - far_column - below(dice, DEPLOYMENT_DEPTH))
        entrance.hex = below(dice, grid.rows) * grid.stride + column
    opposite = grid.rows // 2 * grid.stride + far_column
    mech.facing = facing_toward(battle, entrance.hex, opposite) if entrance.facing == NONE else entrance.facing


@rule
def set_up(battle: Battlefield, stock: Stock, scratch: Scratch, dice: Dice) -> None:
    draw_map(battle, dice)
    for unit in range(battle.unit_count):
        mech, draw = battle.mechs[unit], stock.draws[unit]
        if draw.count > 0:
            design = draw.first[battle.split] + below(dice, draw.count)
            _commission(battle, mech, stock.sheets[design], Presence.AWAITED)
            _pick_entrance(battle, mech, dice)
            mech.initiative = below(dice, TIE_BREAKS)
            if stock.subunits[design] != NONE:
                _commission(battle, battle.mechs[mech.subunit], stock.sheets[stock.subunits[design]], Presence.DOCKED)
    push(battle, Step.BEGIN_BATTLE)
