"""What a bot cares for. The unit is a point of lead, and the harm of its own attack counts 1."""

from mechgym.core.compiler import Record


class Weights(Record):
    # Where a move leaves it.
    caution: float  # harm taken
    enduring: float  # harm from an attack that is already declared
    spotting: float
    foresight: float  # harm that it could deal in the next round
    closing: float  # a hex nearer to the nearest foe
    seizing: float  # the swing from stations seized or abandoned now
    raiding: float
    besieging: float
    guarding: float
    urgency: float  # how much more than its harm a side that is behind makes of stations

    # Naming a target.
    approach: float  # a unit that it must first move
    leaving_post: float  # the same, for each point that it guards
    provoking: float  # making a foe take its turn early
    rocket: float  # keeping one, while there are rounds to come

    # Who goes next. A frame's keenness begins with the harm of its best attack.
    patience: float  # the keenness below which it passes
    last_word: float  # the same, added in what may be the last round
    keen_to_raid: float
    keen_to_spot: float  # a comms system
    loath_to_guard: float

    # Taking damage: what it would rather keep.
    defense: float
    movement: float
    comms: float
    hand_weapon: float
    ranged_weapon: float
    second_system: float  # its share of the worth of the first of its type
    life: float  # the share of a frame that one hit is, against the ground that it could give

    hurrying: float  # above 0, it counts the clock down while it leads
