"""What can happen. The log keeps each side's secrets from both."""

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.state import Battlefield, Unit, is_exposed
from mechgym.core.events import EventKinds, Terms, emit


class Event(EventKinds):
    ROUND_BEGAN = "round"
    ENDED = "cause winner"
    OUTPLANNED = "side bonus"
    OUTLED = "side bonus"
    DETECTED = "hex size"
    CLASSIFIED = ""
    FADED = ""
    CHANGED_ALTITUDE = "altitude"
    POSITIONED = "positioning"
    DECLARED = "option target hex actions"
    CHECKED = "purpose total result"
    MOVED = "hex"
    CHARGED = "weapon charge"
    LOST_ACTION = "option"
    FAILED_TO_LOCK = "target"
    SEDUCED = "target destroyed"
    ATTACKED = "target weapon total defense hits"
    HIT = "arc hit damage through"
    COMPONENT_HIT = "component damage state"
    CRITICAL = "effect"
    WOUNDED = "location wounds"
    SHOCK_ROLLED = "roll threshold"
    LAUNCHED = "carrier"
    DOCKED = "carrier"
    DEFEATED = "fate"


class Term(Terms):
    DICE = "2d10 show"
    HALF_DICE = "half of 2d10 is"
    PILOT = "pilot"
    WEAPON = "weapon"
    POSITIONING = "positioning"
    OTHER = "range and the rest"


@rule
def report(battle: Battlefield, kind: int, unit: Unit, a: int = 0, b: int = 0, c: int = 0, d: int = 0) -> None:
    """Log what a unit does, if its foes can see that."""
    if is_exposed(unit):
        emit(battle, kind, unit.number, a, b, c, d)
