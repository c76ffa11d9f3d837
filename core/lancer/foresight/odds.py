"""The exact chances of a d20 with accuracy or difficulty."""

from mechgym.core.compiler import rule
from mechgym.core.lancer.rolls import fails_outright, skill_accuracy
from mechgym.core.lancer.state import Body, has
from mechgym.core.lancer.terms import Condition

_MOST_ACCURACY = 12
_LOWEST, _HIGHEST = -5, 27  # as totals, the one is certain and the other cannot be reached


def _chance(needed: int, accuracy: int) -> float:
    dice = abs(accuracy)
    ways = {0: 1} if dice == 0 else {face: face**dice - (face - 1) ** dice for face in range(1, 7)}
    sign = 1 if accuracy > 0 else -1
    return float(
        sum(count * min(max(21 - needed + sign * face, 0), 20) for face, count in ways.items()) / (20 * 6**dice)
    )


_CHANCES = tuple(
    tuple(_chance(needed, accuracy) for needed in range(_LOWEST, _HIGHEST + 1))
    for accuracy in range(-_MOST_ACCURACY, _MOST_ACCURACY + 1)
)


@rule
def chance_to_reach(needed: int, accuracy: int) -> float:
    """That the dice alone come to so much."""
    row = min(max(accuracy, -_MOST_ACCURACY), _MOST_ACCURACY) + _MOST_ACCURACY
    return _CHANCES[row][min(max(needed, _LOWEST), _HIGHEST) - _LOWEST]


@rule
def chance_to_pass(body: Body, skill: int, needed: int) -> float:
    return (
        0.0 if fails_outright(body, skill) else chance_to_reach(needed - body.stats[skill], skill_accuracy(body, skill))
    )


@rule
def chance_to_hit(body: Body, needed: int, accuracy: int) -> float:
    return chance_to_reach(needed, accuracy) * (0.5 if has(body, Condition.INVISIBLE) else 1.0)
