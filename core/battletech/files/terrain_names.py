"""The names and levels of terrain in a `.board` file, and which of them the Manual has."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from mechgym.core.battletech.files.grounds import EVERY_WAY
from mechgym.core.errors import InputError, choices_hint

MAX_LEVEL = 120  # above or below the table, and of water's depth

_FEATURE = re.compile(r"(\w+)\s*:\s*([-+]?[0-9]{1,6})(?:\s*:\s*([-+]?[0-9]{1,10}))?")
_WOODS_HEIGHT, _THIN_SNOW = 2, 1
_ANY_LEVEL = ("sand", "pavement", "road", "ice", "mud")  # whose level only picks a picture
_PLAYED_LEVELS = {
    "woods": range(1, 3),
    "jungle": range(1, 3),
    "water": range(MAX_LEVEL + 1),
    "rough": range(1, 2),
    "rubble": range(1, 6),
    "snow": range(2, 3),
    "swamp": range(1, 2),
    "fire": range(1, 5),
    "smoke": range(1, 3),
    "building": range(1, 5),
    "bridge": range(1, 5),
}
# Where the nearest level is not the most alike: ultra rubble, light laser-inhibiting smoke, and chaff.
_STAND_INS = {("rubble", 6): 4, ("smoke", 3): 1, ("smoke", 5): 1}
# A structure's height, strength and so on are listed as terrains of their own.
_FIGURES = {
    **dict.fromkeys(("bldg_cf", "bldg_elev", "bldg_basement_type", "bldg_base_collapsed", "bldg_class"), "building"),
    **dict.fromkeys(("bridge_cf", "bridge_elev"), "bridge"),
}
_PLAYED = (*_PLAYED_LEVELS, *_ANY_LEVEL, *_FIGURES)
_DECORATION = (
    *("fluff", "bldg_fluff", "ground_fluff", "road_fluff", "water_fluff", "arms", "legs", "none", "sky"),
    *("cliff_bottom", "incline_top", "incline_bottom", "incline_high_top", "incline_high_bottom"),
    *("fortified", "metal_deposit"),  # which matter only to infantry and vehicles, and to sensors
)
_OUTSIDE_THE_MANUAL = (
    *("black_ice", "bldg_armor", "cliff_top", "deployment_zone", "elevator", "fuel_tank", "geyser", "hazardous_liquid"),
    *("heavy_industrial", "impassable", "magma", "planted_fields", "rapids", "screen", "space", "tundra"),
    "ultra_sublevel",
)


class Oddity(NamedTuple):
    """Terrain that is not played as it is written."""

    name: str
    why: str  # the end of a sentence that refuses it, or "" if the Manual has its own way to play it
    instead: str = "is inert"


@dataclass
class Listing:
    """A hex's terrain, sorted into what is played and what is not."""

    levels: dict[str, int] = field(default_factory=dict)
    exits: dict[str, int] = field(default_factory=dict)
    oddities: set[Oddity] = field(default_factory=set)
    decoration: set[str] = field(default_factory=set)

    def exits_of(self, kind: str) -> int:
        return self.exits.get(kind, EVERY_WAY)

    def note(self, name: str, instead: str) -> None:
        self.oddities.add(Oddity(name, "", instead))


def list_terrain(terrain: str) -> Listing:
    listing = Listing()
    given, listing.exits = _features(terrain)
    foliage = given.pop("foliage_elev", _WOODS_HEIGHT)
    if foliage != _WOODS_HEIGHT and any(given.get(kind) in _PLAYED_LEVELS[kind] for kind in ("woods", "jungle")):
        why = "is outside the Manual, whose woods are all two levels high."
        listing.oddities.add(Oddity(f"foliage_elev:{foliage}", why))
    for kind, level in given.items():
        if kind in _FIGURES and _FIGURES[kind] not in given:
            listing.oddities.add(Oddity(kind, f"is in a hex that has no `{_FIGURES[kind]}`."))
        elif (kind, level) != ("bldg_armor", 0):
            _sort(listing, kind, level)
    return listing


def _features(terrain: str) -> tuple[dict[str, int], dict[str, int]]:
    """Each kind's level, and the exits of those that give any."""
    levels: dict[str, int] = {}
    exits: dict[str, int] = {}
    for text in filter(None, map(str.strip, terrain.lower().split(";"))):
        feature = _FEATURE.fullmatch(text)
        if not feature:
            raise InputError(f"expected terrain as `type:level`, not {text!r:.40}")
        kind, level = feature[1], int(feature[2])
        if levels.setdefault(kind, level) != level and kind in _PLAYED:
            raise InputError(f"{kind} is given twice, as {levels[kind]} and as {level}")
        if feature[3]:
            exits[kind] = exits.get(kind, 0) | int(feature[3]) & EVERY_WAY  # higher bits only pick a picture
    return levels, exits


def _sort(listing: Listing, kind: str, level: int) -> None:
    if kind in _DECORATION:
        listing.decoration.add(kind)
    elif (kind, level) == ("snow", _THIN_SNOW):
        listing.decoration.add("thin snow")
    elif kind not in _PLAYED:
        listing.oddities.add(_odd_kind(kind))
    elif kind not in _PLAYED_LEVELS or level in _PLAYED_LEVELS[kind]:
        listing.levels[kind] = level
    else:
        _sort_odd_level(listing, kind, level)


def _sort_odd_level(listing: Listing, kind: str, level: int) -> None:
    """Ultra-heavy woods are still woods, so to make them clear would change more than it must."""
    odd, highest = Oddity(f"{kind}:{level}", "is outside the Manual."), _PLAYED_LEVELS[kind][-1]
    if level > highest:
        listing.levels[kind] = _STAND_INS.get((kind, level), highest)
        odd = odd._replace(instead=f"is played as {kind}:{listing.levels[kind]}")
    listing.oddities.add(odd)


def _odd_kind(kind: str) -> Oddity:
    kind = "fuel_tank" if kind.startswith("fuel_tank_") else kind
    if kind in _OUTSIDE_THE_MANUAL:
        return Oddity(kind, "is outside the Manual.")
    return Oddity(kind[:40], f"is unknown. {choices_hint(kind[:40], _PLAYED)}")
