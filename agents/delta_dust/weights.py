"""What a bot weighs, each against the harm that it deals in this turn."""

from mechgym.core.compiler import Record


class Weights(Record):
    caution: float  # harm from the attacks that are declared on it
    bracing: float  # harm that a dodge, a parry, a dive or a sacrifice averts
    foresight: float  # harm that it could deal in the next turn
    wariness: float  # harm that its foes could deal it then
    closing: float  # a bracket nearer to the nearest foe
    impatience: float  # the share by which each turn adds to `closing`, and takes from its care for itself
    straying: float  # a bracket further from its friends
    hurrying: float  # pushing its thrust, where it has nothing in reach
    haste: float  # harm from extra actions, as a share of what is forecast
    focus: float  # how much more it counts harm to a unit that is nearly lost
    preemption: float  # harm to a foe, by what that foe has declared and is yet to do
    overkill: float  # harm that its friends have declared on a foe, beyond what that has left
    level_flight: float  # harm that a turn's climb must be worth
    altitude: float  # harm that a level is worth keeping for
