"""Begin a battle: draw the map, and the units and starting places that the scenario leaves open."""

from mechgym.core.agenda import push
from mechgym.core.compiler import I8, I16, I32, Record, Span, rule
from mechgym.core.delta_dust.contacts import guess_sheet
from mechgym.core.delta_dust.motion import altitude_nearest, lowest_altitude
from mechgym.core.delta_dust.sheet import Sheet
from mechgym.core.delta_dust.state import Battlefield, Scratch, Unit, put_in
from mechgym.core.delta_dust.terms import NONE, Size, Step
from mechgym.core.dice import Dice, below
from mechgym.core.hexes import NO_HEX

_DEPTH = 2  # of the strip in which a side starts
_STARTING_ALTITUDE = 3
_DRAWN_COVER, _DRAWN_CONCEALMENT, _CONCEALMENT_OF_COVER = 3, 3, 1


class Berth(Record):
    """What a scenario says of one unit. It has one of a run of sheets."""

    first: I16
    count: I16
    hex: I32  # or NO_HEX
    altitude: I8  # or NONE


class Stock(Record):
    berths: Span[Berth]
    sheets: Span[Sheet]


@rule
def _draw_map(battle: Battlefield, dice: Dice) -> None:
    """Cover conceals a little too. Hexes may be drawn twice."""
    for index in range(battle.cover + battle.concealment):
        terrain = battle.terrain[below(dice, len(battle.terrain))]
        if terrain.is_fixed:
            continue
        if index < battle.cover:
            terrain.cover, terrain.concealment = _DRAWN_COVER, _CONCEALMENT_OF_COVER
        else:
            terrain.concealment = _DRAWN_CONCEALMENT


@rule
def commission(battle: Battlefield, unit: Unit, sheet: Sheet, altitude: int) -> None:
    """Given NONE, only what cannot land starts in the air."""
    unit.sheet = sheet
    unit.power = sheet.battery
    usual = _STARTING_ALTITUDE * lowest_altitude(unit)
    unit.altitude = altitude_nearest(battle, unit, usual if altitude == NONE else altitude)


@rule
def edge_hex(battle: Battlefield, side: int, depth: int, row: int) -> int:
    """Blue comes from the west, and red from the east."""
    return row * battle.grid.stride + (battle.grid.columns - 1 - depth if side else depth)


@rule
def _rumour(battle: Battlefield, unit: Unit) -> None:
    """All that its foes know at first is the edge that it comes from."""
    contact = battle.contacts[unit.number]
    guess_sheet(contact, Size.MEDIUM)
    put_in(contact, edge_hex(battle, unit.side, 0, battle.grid.rows // 2))
    contact.unseen_turns = battle.grid.rows // 4


@rule
def set_up(battle: Battlefield, stock: Stock, scratch: Scratch, dice: Dice) -> None:
    _draw_map(battle, dice)
    for unit in battle.units:
        berth = stock.berths[unit.number]
        commission(battle, unit, stock.sheets[berth.first + below(dice, berth.count)], berth.altitude)
        drawn = edge_hex(battle, unit.side, below(dice, _DEPTH), below(dice, battle.grid.rows))
        put_in(unit, drawn if berth.hex == NO_HEX else berth.hex)
        _rumour(battle, unit)
    push(battle, Step.BEGIN_BATTLE)
