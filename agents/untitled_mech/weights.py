"""What a bot weighs, each against the harm that it deals in this turn."""

from mechgym.core.compiler import Record


class Weights(Record):
    caution: float  # harm from its foes' next turns
    foresight: float  # harm that it could deal in its next turn, from where it ends this one
    closing: float  # a hex nearer to the nearest foe
    impatience: float  # the share by which each round adds to `closing`, and takes from `caution`
    guile: float  # what aiming, feinting, knocking down and the like add to its next attack
    boldness: float  # the share of a run's or a charge's promise that it trusts
    thrift: float  # a Mettle point that is kept
    grit: float  # harm that a Mettle point averts
    focus: float  # how much more it counts harm to a mech that is nearly lost
    guarding: float  # harm that guarding or suppressing averts, as a share of `caution`
    tripping: float  # likewise, for knocking a foe down
    ambush: float  # harm of a shot on overwatch
    patience: float  # what a whole turn of moving costs it in the first round, for giving the foe the first blow
    soaring: float  # the turns for which it counts the edge that an altitude gives it
    entrenching: float  # the turns for which it counts what its cover would avert
