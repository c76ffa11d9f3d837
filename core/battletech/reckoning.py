"""The sums behind a target number, as the log shows them."""

from mechgym.core.battletech.record_sheet import Mech, Weapon
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import HIGHEST_ROLL, LOWEST_ROLL, Mode, Term
from mechgym.core.compiler import rule
from mechgym.core.events import is_recording, reckon


@rule
def is_worth_reckoning(battle: Battlefield, needed: int) -> bool:
    """A certain result has no number to explain."""
    return is_recording(battle) and LOWEST_ROLL < needed <= HIGHEST_ROLL


@rule
def movement_term(mech: Mech) -> int:
    return Term.WALKED + max(mech.turn.mode - Mode.WALK, 0)


@rule
def reckon_shot(battle: Battlefield, weapon: Weapon, needed: int) -> None:
    """By what was noted as it was declared."""
    if is_worth_reckoning(battle, needed):
        for term in range(len(weapon.terms)):
            needed -= reckon(battle, term, weapon.terms[term])
        reckon(battle, Term.OTHER, needed)
