"""What can happen. The log is public: it never says where a hidden character or a mine is.

A `target` or a `body` is a unit, or past the units, a deployed object.
"""

from mechgym.core.compiler import rule
from mechgym.core.events import EventKinds, Terms, emit
from mechgym.core.lancer.state import Battlefield
from mechgym.core.state import NO_UNIT


class Event(EventKinds):
    FIGHT_BEGAN = "fight sitrep"
    DEPLOYED = "hex"
    ROUND_BEGAN = "round"
    TURN_BEGAN = ""
    TOOK_ACTION = "option"
    MOVED = "hex steps manner altitude"
    MOVED_UNSEEN = "steps"
    SHOVED = "body hex"
    FELL = "body spaces"
    USED = "body power"
    ATTACKED = "body target total defense outcome"
    LOST_SIGHT = "body target"
    CHECKED = "body skill total needed"
    CONTESTED = "body target total against"
    HARMED = "body damage burn heat"
    AFFLICTED = "body condition"
    RECOVERED = "body condition"
    RESTORED = "body deed amount"
    LOST_STRUCTURE = "structure"
    LOST_STRESS = "stress"
    ROLLED_STRUCTURE = "lowest ones"
    ROLLED_STRESS = "lowest ones"
    LOST_GEAR = "gear"
    MELTING = "turns"
    MELTED_DOWN = ""
    CASCADED = ""
    DESTROYED = "body"
    BROKE_TERRAIN = "hex hp"
    PLACED = "body power"
    REACTED = "option"
    PREPARED = "option trigger"
    GRAPPLED = "target"
    RELEASED = "target"
    LEFT_MECH = "hex"
    SCOUTED = "zone is_true"
    SCORED = "side score"
    FIGHT_ENDED = "cause winner"
    ENDED = "cause winner"


class Term(Terms):
    D20 = "the d20 shows"
    BONUS = "bonus"
    ACCURACY = "{} accuracy gives"
    DIFFICULTY = "{} difficulty gives"


@rule
def tell_of(battle: Battlefield, kind: int, body: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0) -> None:
    """An event about any body. It belongs to a unit only if that body is one."""
    emit(battle, kind, body if body < battle.unit_count else NO_UNIT, body, a, b, c, d)
