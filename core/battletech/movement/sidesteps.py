"""The search's step for a quad, which may also shift sideways (p. 15). A hex's facings are lanes of one vector."""

from mechgym.core.battletech.movement.merits import KEPT_ON_REVERSING
from mechgym.core.battletech.movement.movers import Mover
from mechgym.core.battletech.movement.steps import MP_TO_SIDESTEP
from mechgym.core.battletech.movement.waypoints import merits_at
from mechgym.core.battletech.state import Scratch
from mechgym.core.compiler import rule
from mechgym.core.compiler.lanes import (
    LANES,
    Lanes,
    added,
    all_lanes,
    greater,
    load,
    masked,
    only_where,
    store,
)
from mechgym.core.hexes import HALF_TURN, TURNS_BETWEEN


def _facing(way: int, hexsides: int) -> tuple[int, ...]:
    return tuple(-int(facing < 6 and TURNS_BETWEEN[facing][way] == hexsides) for facing in range(LANES))


# By the way of a step, and then by the hexsides between that and the facing: all bits set in those lanes.
_FACINGS = tuple(tuple(_facing(way, hexsides) for hexsides in range(HALF_TURN + 1)) for way in range(6))


@rule
def _or_stepping(best: Lanes, merits: Lanes, gain: int, way: int, hexsides: int) -> Lanes:
    """The better of these, and those who step this way while facing so many hexsides from it."""
    stepping = masked(merits, load(_FACINGS[way][hexsides]))  # type: ignore[arg-type]
    return greater(best, only_where(stepping, added(stepping, all_lanes(gain))))


@rule
def _run_out(scratch: Scratch, number: int, mp: int) -> None:
    waypoint, running = scratch.waypoints[number], load(scratch.running[merits_at(scratch, number, mp)])
    for way in range(6):
        for hexsides in range(2):
            extra = MP_TO_SIDESTEP * hexsides
            there = scratch.running[merits_at(scratch, waypoint.onward[way], mp + extra)]
            store(there, _or_stepping(load(there), running, waypoint.gains[way] - extra, way, hexsides))


@rule
def _walk_out(scratch: Scratch, number: int, mp: int) -> None:
    """It may also go backward, but only on the level."""
    waypoint, here = scratch.waypoints[number], scratch.walking[merits_at(scratch, number, mp)]
    forward, backward, kept = load(here.forward), load(here.backward), all_lanes(KEPT_ON_REVERSING)
    advancing, backing = greater(forward, masked(backward, kept)), greater(backward, masked(forward, kept))
    for way in range(6):
        on_the_level = masked(backing, all_lanes(waypoint.level_exits[way]))
        for hexsides in range(2):
            extra = MP_TO_SIDESTEP * hexsides
            there = scratch.walking[merits_at(scratch, waypoint.onward[way], mp + extra)]
            gain = waypoint.gains[way] - extra
            store(there.forward, _or_stepping(load(there.forward), advancing, gain, way, hexsides))
            store(there.backward, _or_stepping(load(there.backward), on_the_level, gain, way, HALF_TURN - hexsides))


@rule
def step_out_on_all_fours(scratch: Scratch, mover: Mover, mp: int) -> None:
    for index in range(scratch.charted_count):
        _run_out(scratch, scratch.charted[index], mp)
        if mp < mover.walk_mp:
            _walk_out(scratch, scratch.charted[index], mp)
