"""The working memory of a search for routes on a board that is not plain. Numbers count from 1, and 0 is none."""

import enum
from typing import Annotated

from mechgym.core.compiler import I8, I16, I32, Array, Record, Span

NO_WAY = -1
MOST_MP = 127


class Gait(enum.IntEnum):
    FORWARD = 0  # a walk, by its last step
    BACKWARD = 1
    STRAIGHT = 2  # a run
    TURNED = 3  # a run that has changed its facing on this pavement


GAITS = len(Gait)


class Passage(Record):
    """One step out of a spot, whichever way the 'Mech faces."""

    is_charted: bool
    spot: I32  # or NO_HEX
    safety: I32  # against all that does not depend on the way so far
    mp: I8
    climb: I8
    piloting: I16  # what a roll needs there
    wall: I16  # and what the roll to break in needs, before its speed counts
    is_walled: bool
    is_wet: bool
    is_shared: bool


class Junction(Record):
    """A spot that the search has reached."""

    spot: I32
    other: I32  # the next in the same hex
    piloting: I16
    is_shared: bool
    is_paved: bool
    trails: Annotated[Array[I32], 6 * GAITS]  # the latest, by gait and then by facing
    passages: Annotated[Array[Passage], 12]  # by way: to the top of the next hex, and to below it


class Trail(Record):
    """A route to a junction, which no route of the same gait and facing betters for as few MP."""

    merit: I32
    junction: I32
    before: I32  # the trail that it extends
    rival: I32  # an earlier one to the same end
    following: I32  # the next that spends as many MP
    facing: I8
    gait: I8
    way: I8  # of its last step, or NO_WAY after a turn


class Trails(Record):
    junction_count: I32
    numbers: Span[I32]  # by hex: of its first junction
    junctions: Span[Junction]
    count: I32
    trails: Span[Trail]
    firsts: Annotated[Array[I32], MOST_MP + 1]  # by MP
