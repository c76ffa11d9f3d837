"""Pools of six-sided dice: rolling them, and their exact odds."""

from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, d6
from mechgym.core.untitled_mech.state import MAX_DICE
from mechgym.core.untitled_mech.terms import Family

EXTRA_DIE = 3  # what each die past the tenth adds
FAILED = -1000  # the result of a pool with no dice
_RESULTS = 6 * MAX_DICE + 2


def _chances_to_reach(dice: int) -> tuple[float, ...]:
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(total - 6, 0) : total]) for total in range(len(ways) + 6)]
    return tuple(sum(ways[needed:]) / 6**dice for needed in range(_RESULTS))


_CHANCES = tuple(chance for dice in range(MAX_DICE + 1) for chance in _chances_to_reach(dice))


@rule
def past_the_cap(pool: int) -> int:
    return EXTRA_DIE * max(pool - MAX_DICE, 0)


@rule
def roll_pool(dice: Dice, pool: int) -> int:
    total = past_the_cap(pool)
    for _ in range(min(pool, MAX_DICE)):
        total += d6(dice)
    return total if pool > 0 else FAILED


@rule
def chance_to_reach(pool: int, needed: int) -> float:
    if pool < 1:
        return 0.0
    return _CHANCES[min(pool, MAX_DICE) * _RESULTS + min(max(needed - past_the_cap(pool), 0), _RESULTS - 1)]


@rule
def rate_bonus(rate: int) -> int:
    """The book's table is the whole part of a square root."""
    bonus = 1
    while (bonus + 1) * (bonus + 1) <= rate:
        bonus += 1
    return bonus


@rule
def hits_for(margin: int, count: int, handling: int, family: int) -> int:
    if margin < 0:
        return 0
    hits = margin * count // (10 * handling) if family == Family.ORDNANCE else 1 + margin // handling
    return min(max(hits, 1), count)
