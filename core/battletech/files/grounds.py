"""One hex of a map, before any battle."""

from dataclasses import dataclass

from mechgym.core.battletech.landscape.terms import Basement, Construction, Surface
from mechgym.core.bits import includes

EVERY_WAY = 0b111111  # one bit a direction


@dataclass(frozen=True)
class Ground:
    """Each field means what its namesake does in a `Terrain` or a `Site`."""

    level: int = 0
    depth: int = 0
    woods: int = 0
    rough: bool = False
    rubble: bool = False
    girders: int = 0  # the roll that finds a club in the rubble, or 0
    height: int = 0  # of its building
    smoke: int = 0
    surface: int = 0  # one bit a Surface
    road: int = 0
    construction: Construction = Construction.NONE
    joins: int = 0
    deck: int = 0
    basement: Basement = Basement.UNKNOWN
    cf: int = 0

    def has(self, surface: Surface) -> bool:
        return includes(self.surface, surface)

    @property
    def storeys(self) -> int:
        """The levels from its floor up to its roof or its bridge."""
        return self.depth + self.deck if self.has(Surface.BRIDGE) else self.height
