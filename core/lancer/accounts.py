"""How a mech stands, and what it has done. Its pilot and its devices count with it."""

from mechgym.core.accounts import Account, Accounting, Standing
from mechgym.core.compiler import rule
from mechgym.core.lancer.content.designs import Design
from mechgym.core.lancer.state import MEANS, MELTDOWN_BLAST, Battlefield, lancer_of
from mechgym.core.lancer.terms import Downfall, Presence
from mechgym.core.names import spaced


@rule
def account(battle: Battlefield, unit: int, own: Account) -> None:
    mech, lancer = battle.bodies[unit], lancer_of(battle, unit)
    if unit != lancer.mech:
        return
    own.design, own.hex, own.damage_taken = lancer.sheet.design, mech.hex, mech.totals.damage_taken
    own.kills = mech.totals.kills + battle.bodies[lancer.pilot].totals.kills
    own.standing = Standing.FIELDED if mech.presence == Presence.FIELDED else Standing.AWAY
    if mech.presence >= Presence.WRECKED:
        own.standing, own.fate = Standing.LOST, lancer.downfall if mech.structure == 0 else Downfall.LEFT_BEHIND
    for means in range(MEANS):
        own.dealt_by[means] = lancer.dealt_by[means]


def _name_means(design: Design, means: int) -> str:
    return "reactor meltdown" if means == MELTDOWN_BLAST else design.powers[means]


ACCOUNTING = Accounting(account, _name_means, lambda fate: spaced(Downfall(fate)))
