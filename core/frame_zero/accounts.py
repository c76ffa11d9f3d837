"""How a frame stands, and what it has done."""

from mechgym.core.accounts import Account, Accounting, Standing
from mechgym.core.compiler import rule
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.terms import RANGES, Range, Status
from mechgym.core.frame_zero.wording import RANGE_NAMES
from mechgym.core.hexes import NO_HEX


@rule
def account(battle: Battlefield, unit: int, own: Account) -> None:
    frame = battle.frames[unit]
    own.design, own.kills, own.damage_taken = frame.design, frame.totals.kills, frame.totals.damage_taken
    if frame.status == Status.STANDING:
        own.standing, own.hex = Standing.AWAY if frame.hex == NO_HEX else Standing.FIELDED, frame.hex
    elif frame.status == Status.DESTROYED:
        own.standing, own.hex, own.fate = Standing.LOST, frame.last_hex, frame.destroyed_at
    for range_ in range(RANGES):
        own.dealt_by[range_] = frame.totals.dealt_at[range_]


ACCOUNTING = Accounting(account, lambda _, means: RANGE_NAMES[Range(means)], lambda fate: RANGE_NAMES[Range(fate)])
