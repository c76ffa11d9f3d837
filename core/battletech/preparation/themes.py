"""The kinds of country that a map can be drawn as, and how much of each terrain they have."""

import enum

from mechgym.core.battletech import uses
from mechgym.core.compiler import I8, I16, Record

TALLEST_BUILDING = 4
CANAL_DEPTH, CANAL_BANK = 1, 1  # with its surface so far below the streets, a 'Mech can wade under a bridge


class Theme(enum.IntEnum):
    TEMPERATE = 0
    TOWN = 1
    DESERT = 2
    WINTER = 3
    JUNGLE = 4


class Landscape(Record):
    """The average share of hexes that each feature covers, in thousandths. A map has half to 1.5 times that."""

    hills: I16
    woods: I16
    water: I16
    rough: I16
    sand: I16
    snow: I16
    mud: I16
    swamp: I16
    buildings: I16
    theme: I8  # Theme


FEATURES = ("hills", "woods", "water", "rough", "sand", "snow", "mud", "swamp", "buildings")
USUAL_SHARES = {
    Theme.TEMPERATE: {"hills": 0.2, "woods": 0.14, "water": 0.03, "rough": 0.03},
    Theme.TOWN: {"hills": 0.03, "woods": 0.07, "water": 0.025, "rough": 0.02, "buildings": 0.24},
    Theme.DESERT: {"hills": 0.22, "rough": 0.08, "sand": 0.3},
    Theme.WINTER: {"hills": 0.18, "woods": 0.14, "water": 0.08, "rough": 0.02, "snow": 0.3},
    Theme.JUNGLE: {"hills": 0.12, "woods": 0.28, "water": 0.03, "mud": 0.06, "swamp": 0.08},
}


def landscape_uses(landscape: Landscape) -> set[str]:
    """The terrain beyond the basic that some map of it has."""
    theme = landscape.theme
    possible = {
        uses.JUNGLE: theme == Theme.JUNGLE and landscape.woods,
        uses.SAND: landscape.sand,
        uses.PAVEMENT: theme == Theme.TOWN,
        uses.ICE: theme == Theme.WINTER and landscape.water,
        uses.MUD: landscape.mud,
        uses.SNOW: landscape.snow,
        uses.SWAMP: landscape.swamp,
        uses.BUILDINGS: landscape.buildings,
        uses.BRIDGES: theme == Theme.TOWN and landscape.water,
    }
    return {use for use, is_possible in possible.items() if is_possible}


def landscape_storeys(landscape: Landscape) -> int:
    used = landscape_uses(landscape)
    return max(TALLEST_BUILDING * (uses.BUILDINGS in used), (CANAL_DEPTH + CANAL_BANK) * (uses.BRIDGES in used))
