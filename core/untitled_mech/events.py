"""What can happen."""

from mechgym.core.events import EventKinds, Terms


class Event(EventKinds):
    ROUND_BEGAN = "round escalation"
    ENDED = "cause winner"
    ARRIVED = "hex"
    SEIZED = ""
    TURN_BEGAN = ""
    TOOK_ACTION = "option"
    REACTED = "stroke"
    INTERCEPTED = "target"
    TESTED = "purpose total needed"
    SPENT_METTLE = "option"
    MOVED = "hex facing cost altitude manner"
    SHOVED = "hex facing"
    FELL = "height"
    FIRED = "weapon count target hex"
    ATTACKED = "target total defense hits"
    SCATTERED = "hex"
    PLANTED = "weapon trigger hex"
    SET_OFF = "weapon hex"
    LOST_ORDNANCE = "weapon count"
    REDIRECTED = "location"
    WARDED = "damage capacity"
    HIT = "location damage penetrating"
    WOUNDED = "location damage"
    CRITICAL = "location effect"
    LOST_LOCATION = "location"
    LOST_WEAPON = "weapon"
    PILOT_HURT = "damage health"
    AFFLICTED = "condition amount"
    DEFEATED = "fate"
    EJECTED = "hex"
    PERISHED = ""


class Term(Terms):
    POOL = "{}d6 show"
    RATE = "rate of fire"
    OTHER = "modifiers"
