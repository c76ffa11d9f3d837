"""Small sets, kept as a whole number with one bit for each member."""

from collections.abc import Iterable

from mechgym.core.compiler import rule


@rule
def includes(members: int, member: int) -> bool:
    return members >> member & 1 == 1


def bits_of(members: Iterable[int]) -> int:
    return sum({1 << member for member in members})
