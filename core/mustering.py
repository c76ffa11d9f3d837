"""What a game declares so that any two of its forces can be compared."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Mustering:
    grounds: dict[int, str]  # shipped scenarios, by the fewest rows of units on a side for which each is taken
    side_for: Callable[[list[str]], dict[str, Any]] = lambda names: {"units": names}  # its keys, given files and names
    suffixes: tuple[str, ...] = ()  # of its units' and forces' files
    home_keys: tuple[str, ...] = ()  # of a side, which stay with its seat when the forces change ends
    draw_keys: tuple[str, ...] = ()  # of a scenario, which bear only on units that are drawn
    other_ground: str | None = None  # in another theatre, taken if fewer of its notes then say what cannot be played

    def ground_for(self, rows: int) -> str:
        return self.grounds[max(fewest for fewest in self.grounds if fewest <= rows)]
