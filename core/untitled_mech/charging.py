"""A charge: up to three times MA, with at most one bend, and its last four hexes in a straight line."""

from typing import NamedTuple

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, TURNS_BETWEEN, line_between, neighbour, step_from, turned
from mechgym.core.untitled_mech.mobility import UNREACHED, allowance_of, manner_for, toll_of, turn_radius
from mechgym.core.untitled_mech.movement import commit_to_route
from mechgym.core.untitled_mech.munitions import is_mined_for
from mechgym.core.untitled_mech.questions import Option
from mechgym.core.untitled_mech.routes import add_stride
from mechgym.core.untitled_mech.space import spot_at, spot_of
from mechgym.core.untitled_mech.state import Battlefield, Mech, has_talent, is_foe
from mechgym.core.untitled_mech.terms import MAX_MOVE, Manner, Step, Stroke, Talent

_RUN_UP = 4  # hexes, the target's included
_TIMES_ALLOWANCE = 3


class Course(NamedTuple):
    """So many hexes in one facing, and then so many in the next, of which the last is the target's."""

    first_facing: int
    first: int
    facing: int
    second: int


@rule
def _course_to(battle: Battlefield, mech: Mech, hex: int, is_clockwise: bool) -> Course:
    line = line_between(battle.grid, mech.hex, hex)
    if is_clockwise and line.second > 0:
        return Course(line.facing, line.first, turned(line.facing, 1), line.second)
    return Course(turned(line.facing, 1) if line.second > 0 else line.facing, line.second, line.facing, line.first)


@rule
def _cost_of_course(battle: Battlefield, mech: Mech, course: Course) -> int:
    """Or UNREACHED. Only at a turn radius of 1 may it turn before it sets out."""
    manner = manner_for(battle, mech, mech.altitude)
    allowance, turns = allowance_of(battle, mech, manner), TURNS_BETWEEN[mech.facing][course.first_facing]
    hex, cost = mech.hex, max(turns - 1, 0)
    if course.second < _RUN_UP or course.first + course.second - 1 > _TIMES_ALLOWANCE * allowance:
        return UNREACHED
    for step in range(course.first + course.second - 1):
        hex = neighbour(battle.grid, hex, course.first_facing if step < course.first else course.facing)
        if hex == NO_HEX or (manner == Manner.WALK and is_mined_for(battle, mech, hex)):
            return UNREACHED
        cost += toll_of(battle, mech, manner, allowance, hex)
    radius = turn_radius(cost)
    can_turn = radius == 1 or (turns == 0 and (course.first == 0 or course.first >= radius))
    return cost if can_turn and cost <= min(_TIMES_ALLOWANCE * allowance, MAX_MOVE) else UNREACHED


@rule
def _best_course(battle: Battlefield, mech: Mech, hex: int) -> tuple[Course, int]:
    one, other = _course_to(battle, mech, hex, True), _course_to(battle, mech, hex, False)
    cost, other_cost = _cost_of_course(battle, mech, one), _cost_of_course(battle, mech, other)
    return (one, cost) if cost <= other_cost else (other, other_cost)


@rule
def _end_of(battle: Battlefield, course: Course, target_hex: int) -> int:
    return step_from(battle.grid, target_hex, turned(course.facing, 3))


@rule
def can_charge(battle: Battlefield, unit: int, target: int) -> bool:
    """It keeps its altitude, and so must end within a level of its target."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    if not is_foe(other, mech.side) or mech.is_prone:
        return False
    course, cost = _best_course(battle, mech, other.hex)
    if cost == UNREACHED:
        return False
    return abs(spot_at(battle, _end_of(battle, course, other.hex), mech.altitude).z - spot_of(battle, other).z) <= 1


@rule
def charge(battle: Battlefield, unit: int, target: int) -> None:
    mech, move = battle.mechs[unit], battle.move
    course, cost = _best_course(battle, mech, battle.mechs[target].hex)
    move.option, move.altitude, move.manner = Option.CHARGE, mech.altitude, manner_for(battle, mech, mech.altitude)
    move.allowance, move.count, move.facing = allowance_of(battle, mech, move.manner), 0, course.facing
    hex = move.hex = _end_of(battle, course, battle.mechs[target].hex)
    for step in range(course.first + course.second - 2, -1, -1):
        facing = course.first_facing if step < course.first else course.facing
        add_stride(move, hex, facing, mech.altitude, cost)
        cost -= toll_of(battle, mech, move.manner, move.allowance, hex)
        hex = step_from(battle.grid, hex, turned(facing, 3))
    mech.posture.is_hard_target = has_talent(mech, Talent.HARD_TARGET)
    push(battle, Step.ARM, unit, target, Stroke.CHARGE)
    commit_to_route(battle, unit)
