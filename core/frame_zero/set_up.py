"""Begin a battle: draw the companies and the table that the scenario leaves open."""

from typing import Annotated

from mechgym.core.agenda import push
from mechgym.core.compiler import I8, I16, Array, Record, Span, rule
from mechgym.core.dice import Dice, below, between
from mechgym.core.frame_zero.maps import Landscape, draw_table
from mechgym.core.frame_zero.state import Battlefield, Frame, Scratch
from mechgym.core.frame_zero.systems import system_count
from mechgym.core.frame_zero.terms import MOST_ROCKETS, MOST_SYSTEMS, SYSTEMS, WHITE_DICE, Status, Step
from mechgym.core.state import MAX_SIDES


class Pattern(Record):
    """A design, as compiled code reads it."""

    systems: Annotated[Array[I8], SYSTEMS]


class Muster(Record):
    """How many frames a drawn company has. Both are 0 for one that the scenario lists."""

    least: I8
    most: I8


class Stock(Record):
    landscape: Landscape
    rockets: I8
    musters: Annotated[Array[Muster], MAX_SIDES]
    pool_size: I16  # the designs that may be drawn come first
    patterns: Span[Pattern]


@rule
def commission(frame: Frame, stock: Stock, design: int, status: Status) -> None:
    frame.status, frame.design, frame.whites = status, design, WHITE_DICE
    for system in range(SYSTEMS):
        frame.systems[system] = stock.patterns[design].systems[system]
    frame.underfitted = system_count(frame) < MOST_SYSTEMS


@rule
def _draw_company(battle: Battlefield, stock: Stock, dice: Dice, side: int) -> None:
    first, count = battle.first_units[side], between(dice, stock.musters[side].least, stock.musters[side].most)
    for unit in range(first, min(first + count + 1, battle.first_units[side + 1])):
        status = Status.STANDING if unit < first + count else Status.SPARE
        commission(battle.frames[unit], stock, below(dice, stock.pool_size), status)
    for _ in range(stock.rockets):
        carrier = below(dice, count)
        while battle.frames[first + carrier].rockets == MOST_ROCKETS:
            carrier = (carrier + 1) % count
        battle.frames[first + carrier].rockets += 1


@rule
def set_up(battle: Battlefield, stock: Stock, scratch: Scratch, dice: Dice) -> None:
    draw_table(battle, dice, stock.landscape)
    for side in range(battle.side_count):
        if stock.musters[side].most > 0:
            _draw_company(battle, stock, dice, side)
    push(battle, Step.COMPARE)
