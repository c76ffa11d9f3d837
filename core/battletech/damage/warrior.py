"""The MechWarrior's wounds and consciousness (p. 58)."""

from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Fate
from mechgym.core.compiler import rule
from mechgym.core.events import emit

FATAL_WOUNDS = 6

_CONSCIOUSNESS_NUMBER = (0, 3, 5, 7, 10, 11)


@rule
def doom(mech: Mech, fate: Fate) -> None:
    """Destroy a 'Mech. It still makes its declared attacks, and leaves when the phase ends."""
    if mech.fate == Fate.ALIVE:
        mech.fate = fate


@rule
def kill_warrior(mech: Mech, fate: Fate) -> None:
    mech.wounds = mech.wounds if mech.is_abandoned else FATAL_WOUNDS
    doom(mech, fate)


@rule
def wound(battle: Battlefield, unit: int, points: int) -> None:
    """Consciousness is rolled for later, since no damage has its effect in the middle of an attack."""
    mech = battle.mechs[unit]
    if mech.wounds < FATAL_WOUNDS and not mech.is_abandoned:
        mech.wounds = min(mech.wounds + points, FATAL_WOUNDS)
        emit(battle, Event.WOUNDED, unit, mech.wounds)
    if mech.wounds == FATAL_WOUNDS:
        doom(mech, Fate.PILOT)


@rule
def roll_consciousness(battle: Battlefield, unit: int) -> None:
    """Once for each new wound, until one roll fails."""
    mech = battle.mechs[unit]
    while mech.wounds_rolled < mech.wounds:
        mech.wounds_rolled += 1
        is_at_risk = mech.fate == Fate.ALIVE and not (mech.unconscious or mech.is_abandoned)
        if is_at_risk and not passes(battle, Event.CONSCIOUSNESS_ROLL, unit, _CONSCIOUSNESS_NUMBER[mech.wounds_rolled]):
            mech.unconscious, mech.knocked_out_in = True, battle.round


@rule
def try_to_wake(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    is_alive = mech.wounds < FATAL_WOUNDS and not mech.is_abandoned  # one who dies in this phase is still on the board
    if mech.unconscious and mech.knocked_out_in < battle.round and is_alive:
        mech.unconscious = not passes(battle, Event.RECOVERY_ROLL, unit, _CONSCIOUSNESS_NUMBER[mech.wounds])
