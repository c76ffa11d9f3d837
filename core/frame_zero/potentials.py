"""Measures of who is ahead, for shaping rewards: a side's own, less the average of its rivals'."""

from mechgym.core.compiler import rule
from mechgym.core.features import About, Declared
from mechgym.core.frame_zero.scoring import stations_of
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.systems import hits_to_destroy, is_standing
from mechgym.core.frame_zero.terms import MOST_SYSTEMS, WHITE_DICE

_POINTS = 100


class Potential(Declared):
    SCORE = About("the score, in hundreds")
    STRENGTH = About("the same, with each frame counted by the share of 6 hits that it can still take")


@rule
def strength_of(battle: Battlefield, side: int) -> float:
    """In points."""
    hits = 0
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        hits += hits_to_destroy(battle.frames[unit]) if is_standing(battle.frames[unit]) else 0
    return battle.companies[side].worth * (stations_of(battle, side) + hits / (MOST_SYSTEMS + WHITE_DICE))


@rule
def potential(battle: Battlefield, which: int, side: int) -> float:
    lead = 0.0
    for other in range(battle.side_count):
        points = strength_of(battle, other) if which == Potential.STRENGTH else float(battle.companies[other].score)
        lead += points if other == side else -points / (battle.side_count - 1)
    return lead / _POINTS
