"""How a unit stands, and what it has done."""

from mechgym.core.accounts import Account, Accounting, Standing
from mechgym.core.compiler import rule
from mechgym.core.delta_dust.state import Battlefield, is_fielded
from mechgym.core.delta_dust.terms import MAX_COMPONENTS, Fate, Presence
from mechgym.core.hexes import NO_HEX
from mechgym.core.names import spaced


@rule
def account(battle: Battlefield, number: int, own: Account) -> None:
    unit = battle.units[number]
    is_lost = unit.presence == Presence.DEFEATED
    own.standing = Standing.LOST if is_lost else Standing.FIELDED if is_fielded(unit) else Standing.AWAY
    own.hex = NO_HEX if is_lost and unit.fate == Fate.LOST_WITH_CARRIER else unit.hex
    own.design, own.fate = unit.sheet.design, unit.fate
    own.kills, own.damage_taken = unit.totals.kills, unit.totals.damage_taken
    for index in range(MAX_COMPONENTS):
        own.dealt_by[index] = unit.dealt_by[index]


ACCOUNTING = Accounting(account, lambda design, means: design.components[means], lambda fate: spaced(Fate(fate)))
