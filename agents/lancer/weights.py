"""What a bot cares for. The unit is a point of harm from its own attack."""

from mechgym.core.compiler import Record


class Weights(Record):
    # Where a move leaves it.
    caution: float  # damage taken there
    frailty: float  # how much more that counts for each point of structure lost
    evasion: float  # overwatch and bad ground on the way
    foresight: float  # damage that it could deal after another move
    closing: float  # a space nearer to the nearest foe
    impatience: float  # how much that grows, and caution fades, with each round
    holding: float  # standing where the sitrep wants it
    advancing: float  # a space nearer to there
    # Actions.
    guile: float  # the edge from conditions, heat and systems
    jamming: float  # how much more it counts that from a tech attack
    focus: float  # a target's lost structure
    coolness: float  # what its own heat costs
    thrift: float  # a use of something limited, or a shot that must be reloaded
    daring: float  # what overcharging gains
    mending: float  # what stabilizing gains
    ambush: float  # the damage of a shot that it prepares
    stealth: float  # the damage that hiding avoids
    bracing: float  # damage saved, against the loss of its next turn
    keeping: float  # a point of structure or stress saved by that
    # Who goes next, beside the damage that it could deal.
    urgency: float  # the damage that threatens it
