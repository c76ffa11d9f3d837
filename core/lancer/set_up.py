"""Begin a battle: draw the mechs and the map that the scenario leaves open."""

from mechgym.core.agenda import push
from mechgym.core.compiler import I16, Record, Span, rule
from mechgym.core.dice import Dice, below
from mechgym.core.lancer.maps import draw_map
from mechgym.core.lancer.rests import repair_fully
from mechgym.core.lancer.sheet import Sheet, list_powers
from mechgym.core.lancer.state import Battlefield, Lancer, Scratch
from mechgym.core.lancer.terms import STATS, Presence, Size, Step
from mechgym.core.state import NO_UNIT

DRAWN = -1


class Stock(Record):
    pool_size: I16  # the sheets that may be drawn come first
    designs: Span[I16]  # by lancer, or DRAWN
    sheets: Span[Sheet]


@rule
def _commission(battle: Battlefield, lancer: Lancer, sheet: Sheet) -> None:
    mech, pilot = battle.bodies[lancer.mech], battle.bodies[lancer.pilot]
    lancer.sheet = sheet
    list_powers(lancer.sheet)
    mech.size, pilot.size, pilot.presence, lancer.volley.only = sheet.size, Size.HALF, Presence.ABOARD, NO_UNIT
    for stat in range(STATS):
        pilot.stats[stat] = sheet.pilot_stats[stat]
    repair_fully(battle, lancer)


@rule
def set_up(battle: Battlefield, stock: Stock, scratch: Scratch, dice: Dice) -> None:
    draw_map(battle, dice)
    for index in range(len(battle.lancers)):
        design = below(dice, stock.pool_size) if stock.designs[index] == DRAWN else stock.designs[index]
        _commission(battle, battle.lancers[index], stock.sheets[design])
    push(battle, Step.BEGIN_FIGHT)
