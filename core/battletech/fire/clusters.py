"""How many projectiles of a cluster hit (p. 33)."""

from mechgym.core.battletech.terms import HIGHEST_ROLL, LOWEST_ROLL
from mechgym.core.compiler import rule

THROWS = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)  # of 36, from a roll of 2

# A row for each roll from 2, and a column for each weapon size from 2 to 30, and for 40.
_CLUSTER_TABLE = (
    (1, 1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 9, 9, 9, 10, 10, 12),
    (1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 9, 9, 9, 10, 10, 12),
    (1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11, 11, 12, 12, 18),
    (1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 13, 14, 15, 16, 16, 17, 17, 17, 18, 18, 24),
    (1, 2, 2, 3, 4, 4, 5, 5, 6, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 13, 14, 15, 16, 16, 17, 17, 17, 18, 18, 24),
    (1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 13, 14, 15, 16, 16, 17, 17, 17, 18, 18, 24),
    (2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 13, 14, 15, 16, 16, 17, 17, 17, 18, 18, 24),
    (2, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10, 11, 11, 12, 13, 14, 14, 15, 16, 17, 18, 19, 20, 21, 21, 22, 23, 23, 24, 32),
    (2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 10, 11, 11, 12, 13, 14, 14, 15, 16, 17, 18, 19, 20, 21, 21, 22, 23, 23, 24, 32),
    (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 40),
    (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 40),
)
_LAST_COLUMN = len(_CLUSTER_TABLE[0]) - 1


@rule
def cluster_hits(size: int, roll: int) -> int:
    """A modified roll stays within the table."""
    if size < 2:
        return 1
    return _CLUSTER_TABLE[min(max(roll, LOWEST_ROLL), HIGHEST_ROLL) - 2][min(size - 2, _LAST_COLUMN)]


@rule
def average_hits(size: int, modifier: int) -> int:
    """In 36ths."""
    if size < 2:
        return 36
    total = 0
    for index in range(len(THROWS)):
        total += THROWS[index] * cluster_hits(size, LOWEST_ROLL + index + modifier)
    return total
