"""What can happen. A `roll` of 0 means that the result was automatic."""

from mechgym.core.battletech.terms import HIGHEST_ROLL, LOWEST_ROLL
from mechgym.core.compiler import rule
from mechgym.core.dice import two_d6
from mechgym.core.events import EventKinds, emit
from mechgym.core.state import State


class Event(EventKinds):
    EDGE_TAKEN = "side edge"
    INITIATIVE = "winner winning_roll losing_roll"
    ENTERED_HEX = "hex facing"
    MOVED = "mode hex facing hexes"
    DROPPED_PRONE = ""
    PILOTING_ROLL = "needed roll hazard"
    FELL = "levels damage facing direction"
    TOOK_POSTURE = "posture"
    FIRED = "needed roll target weapon"
    CLUSTER_ROLL = "hits size"
    HEATED = "heat"
    STRUCK = "needed roll target strike"
    HIT_COVER = "location"
    HIT = "location damage rear"
    CRITICAL_ROLL = "location roll"
    CRITICAL_HIT = "location slot"
    EXPLOSION = "bin damage"
    LOCATION_LOST = "location"
    WOUNDED = "wounds"
    CONSCIOUSNESS_ROLL = "needed roll"
    RECOVERY_ROLL = "needed roll"
    HEAT_CHANGED = "heat built"
    SHUTDOWN_ROLL = "needed roll"
    RESTART_ROLL = "needed roll"
    AMMUNITION_ROLL = "needed roll"
    DESTROYED = "fate"
    ENDED = "cause winner"


@rule
def succeeded(needed: int, roll: int) -> bool:
    return needed <= max(roll, LOWEST_ROLL)


@rule
def passes(battle: State, event: int, unit: int, needed: int, first: int = 0, second: int = 0) -> bool:
    """Roll 2D6 against a target number. No dice are thrown for a result that is certain."""
    roll = two_d6(battle.dice) if LOWEST_ROLL < needed <= HIGHEST_ROLL else 0
    emit(battle, event, unit, needed, roll, first, second)
    return succeeded(needed, roll)
