"""The odds of the best die of a handful, and of the damage charts."""

from collections.abc import Callable

from mechgym.core.compiler import rule
from mechgym.core.frame_zero.cover import Cover
from mechgym.core.frame_zero.state import Table
from mechgym.core.frame_zero.terms import PIECES_A_HIT, Chart

HIGHEST_FACE = 8
CLOSE_HITS, OPEN_HITS, COVERED_HITS = 3 / 6, 2 / 6, 1 / 6  # for each damage die

_MOST_D6S, _MOST_D8S = 6, 4
_BLOW_THROUGH = 1 / 16  # roughly what a die gains against cover that one hit ruins


def _by_dice(value: Callable[[int, int, int], float]) -> tuple[tuple[tuple[float, ...], ...], ...]:
    return tuple(
        tuple(tuple(value(d6s, d8s, face) for face in range(HIGHEST_FACE + 1)) for d8s in range(_MOST_D8S + 1))
        for d6s in range(_MOST_D6S + 1)
    )


def _beats(d6s: int, d8s: int, face: int) -> float:
    ways: int = min(face, 6) ** d6s * face**d8s
    throws: int = 6**d6s * 8**d8s
    return (throws - ways) / throws


_CHANCE_TO_BEAT = _by_dice(_beats)
_MARGIN_OVER = _by_dice(lambda d6s, d8s, face: sum(_beats(d6s, d8s, above) for above in range(face, HIGHEST_FACE)))


@rule
def chance_of_at_least(d6s: int, d8s: int, face: int) -> float:
    return 1.0 if face <= 0 else _CHANCE_TO_BEAT[d6s][d8s][min(face - 1, HIGHEST_FACE)]


@rule
def margin_over(d6s: int, d8s: int, number: int) -> float:
    """By how much the best die beats a number, on average, with a failure counted as 0."""
    return _MARGIN_OVER[d6s][d8s][min(max(number, 0), HIGHEST_FACE)] - min(number, 0) * (d6s + d8s > 0)


@rule
def margin_over_unrolled(d6s: int, d8s: int, spot: int, defense_dice: int) -> float:
    """The same with a spot, against the best of some d6 that have yet to be rolled."""
    margin = 0.0
    for defense in range(7):
        chance = chance_of_at_least(defense_dice, 0, defense) - chance_of_at_least(defense_dice, 0, defense + 1)
        margin += chance * margin_over(d6s, d8s, defense - spot)
    return margin


@rule
def margin_of_attack(attack: int, defense_dice: int) -> float:
    """The damage dice that a known attack gets, on average, against a defence that has yet to be rolled."""
    return attack - margin_over(defense_dice, 0, 0) + margin_over(defense_dice, 0, attack)


@rule
def hits_a_die(table: Table, cover: Cover) -> float:
    """On the target."""
    if cover.chart == Chart.NO_COVER:
        return OPEN_HITS
    if cover.chart == Chart.BEHIND_TERRAIN:
        return COVERED_HITS + _BLOW_THROUGH * (table.ground[cover.hex].pieces <= PIECES_A_HIT)
    return COVERED_HITS if cover.chart == Chart.BEHIND_FRAME else CLOSE_HITS
