"""How a mech stands, and what it has done."""

from mechgym.core.accounts import Account, Accounting, Standing
from mechgym.core.compiler import rule
from mechgym.core.names import spaced
from mechgym.core.untitled_mech.construction.designs import Design
from mechgym.core.untitled_mech.state import MEANS, OTHER_MEANS, Battlefield, is_fielded
from mechgym.core.untitled_mech.terms import Fate, Presence


@rule
def account(battle: Battlefield, unit: int, own: Account) -> None:
    mech = battle.mechs[unit]
    if mech.presence == Presence.ABSENT:
        return
    own.design, own.hex, own.fate = mech.sheet.design, mech.hex, mech.fate
    own.kills, own.damage_taken = mech.totals.kills, mech.totals.damage_taken
    is_lost = mech.presence == Presence.DEFEATED
    own.standing = Standing.LOST if is_lost else Standing.FIELDED if is_fielded(mech) else Standing.AWAY
    for means in range(MEANS):
        own.dealt_by[means] = mech.dealt_by[means]


def _name_means(design: Design, means: int) -> str:
    return "parries and collisions" if means == OTHER_MEANS else design.attack_name(means)


ACCOUNTING = Accounting(account, _name_means, lambda fate: spaced(Fate(fate)))
