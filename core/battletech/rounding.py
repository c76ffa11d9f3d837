"""The book's fractions."""

from mechgym.core.compiler import rule


@rule
def tenth_of(points: int) -> int:
    """Rounded up."""
    return (points + 9) // 10
