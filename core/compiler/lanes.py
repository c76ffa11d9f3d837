"""Eight 32-bit whole numbers that the processor works on at once, for the few loops where a profile asks for it.

These are the meanings; `lane_code` has the instructions. An entry cannot take or return lanes.
"""

from typing import Annotated, NewType

from mechgym.core.compiler.records import I32, Array

LANES = 8

Lanes = NewType("Lanes", tuple[int, ...])
StoredLanes = Annotated[Array[I32], LANES]


def load(stored: StoredLanes) -> Lanes:
    return Lanes(tuple(stored))


def store(stored: StoredLanes, lanes: Lanes) -> None:
    for lane, value in enumerate(lanes):
        stored[lane] = value


def lane_of(lanes: Lanes, lane: int) -> int:
    return lanes[lane]


def all_lanes(value: int) -> Lanes:
    return Lanes((value,) * LANES)


def picked(lanes: Lanes, order: tuple[int, ...]) -> Lanes:
    """`order` is a table of eight lane numbers."""
    return Lanes(tuple(lanes[lane] for lane in order))


def greater(first: Lanes, second: Lanes) -> Lanes:
    return Lanes(tuple(map(max, first, second)))


def added(first: Lanes, second: Lanes) -> Lanes:
    return Lanes(tuple(a + b for a, b in zip(first, second, strict=True)))


def masked(first: Lanes, second: Lanes) -> Lanes:
    return Lanes(tuple(a & b for a, b in zip(first, second, strict=True)))


def only_where(condition: Lanes, lanes: Lanes) -> Lanes:
    """Zero in each lane where the condition is."""
    return Lanes(tuple(value if holds else 0 for holds, value in zip(condition, lanes, strict=True)))


def any_lane(lanes: Lanes) -> bool:
    return any(lanes)
