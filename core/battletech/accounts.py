"""How a 'Mech stands, and what it has done."""

from mechgym.core.accounts import Account, Accounting, Standing
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.record_sheet import MAX_WEAPONS, MEANS, Mech
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.spots import hex_of
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Fate, Strike
from mechgym.core.battletech.wording import FATES, spoken
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX


@rule
def is_lost(mech: Mech) -> bool:
    return mech.is_abandoned or not (mech.fate == Fate.ALIVE or mech.fate >= Fate.WITHDREW)


@rule
def account(battle: Battlefield, unit: int, own: Account) -> None:
    mech = battle.mechs[unit]
    own.design, own.kills, own.damage_taken = mech.design, mech.totals.kills, mech.totals.damage_taken
    own.hex = mech.hex if is_on_board(mech) else hex_of(mech.lair.spot) if mech.absence == Absence.HIDDEN else NO_HEX
    own.standing = Standing.AWAY if own.hex == NO_HEX else Standing.FIELDED
    if is_lost(mech):
        own.standing, own.fate = Standing.LOST, Fate.EJECTED if mech.fate == Fate.ALIVE else mech.fate
        own.hex = own.hex if mech.in_play else mech.last_hex
    for means in range(MEANS):
        own.dealt_by[means] = mech.totals.dealt_by[means]


def _name_means(design: MechDesign, means: int) -> str:
    if means < MAX_WEAPONS:
        return design.mounts[means].weapon.name
    strike = Strike(means - MAX_WEAPONS)
    return {Strike.NONE: "Arrow IV", Strike.CHOP: "physical weapon"}.get(strike) or spoken(strike)


ACCOUNTING = Accounting(account, _name_means, lambda fate: FATES[Fate(fate)])
