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
    EXPLOSION = "bin damage location slot"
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
    ENGAGED = "needed roll gear"
    RAMMING = "strike target"
    DISPLACED = "hex"
    FELL_ONTO = "needed roll target"
    DESIGNATED = "needed roll target weapon"
    SPOTTED = "target"
    SEARCHED = "needed roll club"
    FIRED_AT_GROUND = "weapon"
    CHARGED = "weapon"
    LAUNCHED = "weapon"
    HOMED_IN = "needed roll target"
    MISSILE_LOST = ""
    LURED = "needed roll target weapon"
    JAMMED = "weapon"
    BROKE_DOWN = "weapon"
    UNJAM_ROLL = "needed roll weapon"
    INTERCEPTED = "weapon"
    POD_ATTACHED = "munition location"
    POD_REMOVED = "munition"
    AIM_ROLL = "location roll"
    DEFLECTED = "points"
    PIERCING_ROLL = "needed roll"
    BLADE_ROLL = "needed roll"
    VENTING_ROLL = "needed roll"
    COMPONENT_SAVED = "location slot"
    BREACH_ROLL = "needed roll location"
    FLOODED = "location"
    ENGINE_ROLL = "needed roll"
    COOLED = "heat"
    DUMPING = "bin"
    DUMPED = "bin"
    SWITCHED = "item is_on"
    SINKS_SET = "off"
    POWERED_DOWN = ""
    CARGO_LIFTED = "tons"
    CARGO_LEFT = "tons"
    CARGO_LOST = "tons"
    SNOW_SETTLED = ""
    LIT_UP = "target"
    SEARCHLIGHT_ROLL = "needed roll"
    SEARCHLIGHT_SET = "is_on"
    IGNITION_ROLL = "needed roll hex"
    CAUGHT_FIRE = "hex"
    EXTINGUISHED = "hex"
    WOODS_THINNED = "hex woods"
    SHELTERED = "points"
    STRUCTURE_DAMAGED = "hex damage cf"
    BASEMENT = "levels"
    COLLAPSED = "hex"
    SKIDDED = "hex"
    REVEALED = "hex facing"
    AMBUSHED = "target"
    DROPPED = "hex"
    SCATTERED = "hex"
    EJECTED = "hex"
    AUTO_EJECT_SET = "is_on"
    CRIPPLED = ""
    LEFT = "fate"
    SCORED = "side score"
    SUPPORT_CALLED = "side support hex"
    OBSERVED = ""
    COVER_ROLL = "needed roll side support"
    SUPPORT_ROLL = "needed roll side support hex"
    MINES_FOUND = "hex"
    MINE_ROLL = "needed roll support"
    SWEEP_ROLL = "needed roll hex"
    GLANCED = ""
    COWL_STRUCK = "points"
    FLAW_ROLL = "needed roll quirk"
    WEAPON_ROLL = "needed roll weapon"
    MOUNT_ROLL = "needed roll location"
    SWIVELLED = "weapon facing"
    RANGE_SET = "is_long"
    JETTISONED = "weapon"


@rule
def succeeded(needed: int, roll: int) -> bool:
    return needed <= max(roll, LOWEST_ROLL)


@rule
def roll_against(
    battle: State, event: int, unit: int, needed: int, first: int = 0, second: int = 0, always: bool = False
) -> int:
    """Roll 2D6 against a target number. For a certain result no dice are thrown, unless `always`, and it is 0."""
    roll = two_d6(battle.dice) if always or LOWEST_ROLL < needed <= HIGHEST_ROLL else 0
    emit(battle, event, unit, needed, roll, first, second)
    return roll


@rule
def passes(battle: State, event: int, unit: int, needed: int, first: int = 0, second: int = 0) -> bool:
    return succeeded(needed, roll_against(battle, event, unit, needed, first, second))
