"""What a frame's systems give it ("Mobile Frames", "Split-range Weapons")."""

from mechgym.core.compiler import rule
from mechgym.core.frame_zero.state import Frame
from mechgym.core.frame_zero.terms import MOST_OF_A_TYPE, SPLIT_WEAPONS_AT, SYSTEMS, WEAPON_AT, Range, Status, System


@rule
def is_standing(frame: Frame) -> bool:
    return frame.status == Status.STANDING


@rule
def is_foe(frame: Frame, side: int) -> bool:
    return frame.status == Status.STANDING and frame.side != side


@rule
def system_count(frame: Frame) -> int:
    count = 0
    for system in range(SYSTEMS):
        count += frame.systems[system]
    return count


@rule
def hits_to_destroy(frame: Frame) -> int:
    return system_count(frame) + frame.whites


@rule
def red_d6s(frame: Frame, range_: int) -> int:
    first, second = SPLIT_WEAPONS_AT[range_]
    return 2 * (frame.systems[WEAPON_AT[range_]] > 0) + frame.systems[first] + frame.systems[second]


@rule
def red_d8s(frame: Frame, range_: int) -> int:
    return int(frame.systems[WEAPON_AT[range_]] == MOST_OF_A_TYPE)


@rule
def sprints(frame: Frame) -> bool:
    """Rockets are not systems, so they do not cost it the green d8."""
    return red_d6s(frame, Range.DIRECT) + red_d6s(frame, Range.ARTILLERY) == 0


@rule
def is_armed_for(frame: Frame, range_: int) -> bool:
    """Whether it can name a target at this range without rockets."""
    return range_ == Range.HAND_TO_HAND or red_d6s(frame, range_) > 0


@rule
def covers_safely(frame: Frame) -> bool:
    return frame.systems[System.DEFENSE] == MOST_OF_A_TYPE
