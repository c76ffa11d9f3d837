"""Scores, and the tactical order that follows them ("Comparing Companies", "Running Score")."""

from typing import NamedTuple

from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.systems import is_standing, system_count
from mechgym.core.state import NO_UNIT

_STARTING_WORTH = 5


@rule
def frames_of(battle: Battlefield, side: int) -> int:
    count = 0
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        count += is_standing(battle.frames[unit])
    return count


@rule
def systems_of(battle: Battlefield, side: int) -> int:
    count = 0
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        count += system_count(battle.frames[unit]) if is_standing(battle.frames[unit]) else 0
    return count


@rule
def stations_of(battle: Battlefield, side: int) -> int:
    count = 0
    for station in battle.stations:
        count += station.owner == side
    return count


class Change(NamedTuple):
    """Frames and systems that one side's company might gain or lose."""

    side: int
    frames: int
    systems: int


@rule
def _size_after(battle: Battlefield, side: int, change: Change) -> tuple[int, int]:
    is_changed = side == change.side
    return frames_of(battle, side) + change.frames * is_changed, systems_of(battle, side) + change.systems * is_changed


@rule
def score_per_asset(battle: Battlefield, side: int, change: Change) -> int:
    """Those who tie for the most or the fewest all adjust."""
    frames, systems = _size_after(battle, side, change)
    most_frames = fewest_frames = most_systems = fewest_systems = True
    for other in range(battle.side_count):
        other_frames, other_systems = _size_after(battle, other, change)
        most_frames, fewest_frames = most_frames and frames >= other_frames, fewest_frames and frames <= other_frames
        most_systems = most_systems and systems >= other_systems
        fewest_systems = fewest_systems and systems <= other_systems
    return _STARTING_WORTH - most_frames + fewest_frames - most_systems + fewest_systems


@rule
def starting_score(battle: Battlefield, side: int, change: Change) -> int:
    return (_size_after(battle, side, change)[0] + stations_of(battle, side)) * score_per_asset(battle, side, change)


@rule
def set_scores_per_asset(battle: Battlefield) -> None:
    for side in range(battle.side_count):
        worth = battle.companies[side].worth = score_per_asset(battle, side, Change(side, 0, 0))
        emit(battle, Event.COMPARED, NO_UNIT, side, frames_of(battle, side), systems_of(battle, side), worth)
    recount(battle)


@rule
def score_at(battle: Battlefield, position: int) -> int:
    """Of the side at this position in tactical order."""
    return battle.companies[battle.order[position]].score


@rule
def position_of(battle: Battlefield, side: int) -> int:
    position = 0
    while battle.order[position] != side:
        position += 1
    return position


@rule
def lead_of(battle: Battlefield, side: int) -> int:
    """Over its best rival. Negative if it is behind."""
    return battle.companies[side].score - score_at(battle, 1 if battle.order[0] == side else 0)


@rule
def recount(battle: Battlefield) -> None:
    """Sides with equal scores keep the order that they had."""
    for side in range(battle.side_count):
        company = battle.companies[side]
        score = (frames_of(battle, side) + stations_of(battle, side)) * company.worth
        if score != company.score:
            company.score = score
            emit(battle, Event.SCORED, NO_UNIT, side, score)
    for start in range(1, battle.side_count):
        for position in range(start, 0, -1):
            if score_at(battle, position) > score_at(battle, position - 1):
                battle.order[position], battle.order[position - 1] = battle.order[position - 1], battle.order[position]
