"""What the special case rules and objectives keep track of."""

from typing import Annotated

from mechgym.core.battletech.terms import SIDES
from mechgym.core.compiler import I8, I16, I32, Array, Record

MOST_PLOTS = 14


class Asset(Record):
    """One selection of battlefield support."""

    kind: I8  # Support
    duty: I8  # Duty
    is_shown: bool  # whether the enemy knows its kind
    is_located: bool  # and its hex
    groupings: I8  # that a minefield has left
    guidance: I8  # what its observer has earned so far, off the target number
    plot_count: I8
    observer: I16  # who spots for its shell, or NO_UNIT
    probed_by: I16  # the last 'Mech to probe for this minefield
    round: I16  # in which it did, or in which the shell lands
    hex: I32  # of its target or its minefield; for air cover, the asset that it flies against
    last_hex: I32  # of a strafing run
    plots: Annotated[Array[I32], MOST_PLOTS]


class Backing(Record):
    """One side's support. Its listed assets come first, and then the room for those that it buys."""

    first: I16
    listed: I16
    end: I16
    half_points: I16  # that it has to spend before play
    stage: I8  # Stage


class Objective(Record):
    goal: I8  # Goal
    attacker: I8
    needed: I16  # turns, 'Mechs or building hexes
    deadline: I16  # the last turn, or 0
    hex: I32  # its middle
    radius: I8  # of a zone
    cf: I16  # that each hex of the building is given, or 0
    scores: Annotated[Array[I16], SIDES]
