"""What the terrain of a hex in a `.board` file comes to under the rules here."""

import functools
import re
from dataclasses import dataclass
from typing import NamedTuple

from mechgym.core.errors import InputError, choices_hint

MAX_LEVEL = 120  # above or below the table, and of water's depth

_FEATURE = re.compile(r"(\w+)\s*:\s*([-+]?[0-9]{1,6})(?:\s*:\s*-?[0-9]+)?")
_WOODS_HEIGHT = 2
_GIRDER_ROLLS = (0, 0, 7, 6, 5)  # by the kind of building that the rubble was (p. 36)
_PLAYED_LEVELS = {"woods": range(1, 3), "water": range(MAX_LEVEL + 1), "rough": range(1, 2), "rubble": range(1, 5)}
_DECORATION = (
    *("fluff", "bldg_fluff", "ground_fluff", "road_fluff", "water_fluff", "arms", "legs", "none", "sky"),
    *("cliff_bottom", "incline_top", "incline_bottom", "incline_high_top", "incline_high_bottom"),
)
_NOT_PLAYED_YET = (
    *("building", "bridge", "road", "pavement", "ice", "mud", "swamp", "sand", "snow", "jungle", "fire", "smoke"),
)
_OUTSIDE_THE_MANUAL = (
    *("black_ice", "cliff_top", "deployment_zone", "elevator", "fortified", "fuel_tank", "geyser", "hazardous_liquid"),
    *("heavy_industrial", "impassable", "magma", "metal_deposit", "planted_fields", "rapids", "screen", "space"),
    *("tundra", "ultra_sublevel"),
)
# A structure's height, strength and so on are listed as terrains of their own.
_STRUCTURES = {"bldg_": "building", "bridge_": "bridge", "fuel_tank_": "fuel_tank"}


@dataclass(frozen=True)
class Ground:
    level: int = 0
    depth: int = 0
    woods: int = 0
    rough: bool = False
    rubble: bool = False
    girders: int = 0  # the roll that finds a club in the rubble, or 0


class Oddity(NamedTuple):
    """Terrain that is not played as it is written."""

    name: str
    why: str  # the end of a sentence about it
    instead: str = "is inert"


class Reading(NamedTuple):
    ground: Ground
    oddities: tuple[Oddity, ...]
    decoration: tuple[str, ...]


@functools.lru_cache(maxsize=2**16)
def read_hex(level: int, terrain: str) -> Reading:
    if abs(level) > MAX_LEVEL:
        raise InputError(f"its level must be from {-MAX_LEVEL} to {MAX_LEVEL}, not {level}")
    listed = _features(terrain)
    decoration = tuple(sorted(kind for kind in listed if kind in _DECORATION))
    foliage = listed.pop("foliage_elev", _WOODS_HEIGHT)
    played = {kind: _nearest_played(kind, listed[kind]) for kind in _PLAYED_LEVELS if kind in listed}
    oddities = {_odd_level(kind, listed[kind]) for kind in played if played[kind] != listed[kind]}
    oddities |= {_odd_kind(kind) for kind in listed if kind not in played and kind not in decoration}
    if foliage != _WOODS_HEIGHT and listed.get("woods") in _PLAYED_LEVELS["woods"]:
        oddities.add(Oddity(f"foliage_elev:{foliage}", "is outside the Manual, whose woods are all two levels high."))
    depth, woods, rough, rubble = (played.get(kind, 0) for kind in ("water", "woods", "rough", "rubble"))
    ground = Ground(level, depth, woods, rough > 0, rubble > 0, _GIRDER_ROLLS[rubble])
    return Reading(ground, tuple(sorted(oddities)), decoration)


def _features(terrain: str) -> dict[str, int]:
    levels: dict[str, int] = {}
    for text in filter(None, map(str.strip, terrain.lower().split(";"))):
        feature = _FEATURE.fullmatch(text)
        if not feature:
            raise InputError(f"expected terrain as `type:level`, not {text!r:.40}")
        kind, level = feature[1], int(feature[2])
        if levels.setdefault(kind, level) != level and kind in _PLAYED_LEVELS:
            raise InputError(f"{kind} is given twice, as {levels[kind]} and as {level}")
    return levels


def _nearest_played(kind: str, level: int) -> int:
    levels = _PLAYED_LEVELS[kind]
    return 0 if level < levels[0] else min(level, levels[-1])


def _odd_level(kind: str, level: int) -> Oddity:
    """Ultra-heavy woods are still woods, so to make them clear would change more than it must."""
    odd, nearest = Oddity(f"{kind}:{level}", "is outside the Manual."), _nearest_played(kind, level)
    return odd._replace(instead=f"is played as {kind}:{nearest}") if nearest else odd


def _odd_kind(kind: str) -> Oddity:
    kind = next((whole for prefix, whole in _STRUCTURES.items() if kind.startswith(prefix)), kind)
    if kind in _NOT_PLAYED_YET:
        return Oddity(kind, "is in the Manual, but this version does not play it.")
    if kind in _OUTSIDE_THE_MANUAL:
        return Oddity(kind, "is outside the Manual.")
    return Oddity(kind[:40], f"is unknown. {choices_hint(kind[:40], _PLAYED_LEVELS)}")
