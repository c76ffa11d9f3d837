"""What the terrain of a hex in a `.board` file comes to under the Manual's rules."""

import functools
from dataclasses import replace
from typing import NamedTuple

from mechgym.core.battletech.files.grounds import Ground
from mechgym.core.battletech.files.terrain_names import MAX_LEVEL, Listing, Oddity, list_terrain
from mechgym.core.battletech.landscape.terms import GIRDER_ROLLS, USUAL_CF, Basement, Construction, Surface
from mechgym.core.bits import bits_of
from mechgym.core.errors import InputError

MAX_HEIGHT, MAX_CF = 60, 10_000

_HIGHEST_TOP = 127  # a level is kept in a byte
_USUAL_HEIGHT, _HIGHEST_BOOK_CF = 2, 150  # (pp. 66, 67)
_GIRDER_ROLLS = (*GIRDER_ROLLS, 0)  # the last is a wall's rubble
_SURFACES = {
    "jungle": Surface.JUNGLE,
    "sand": Surface.SAND,
    "pavement": Surface.PAVED,
    "ice": Surface.ICE,
    "mud": Surface.MUD,
    "snow": Surface.SNOW,
    "swamp": Surface.SWAMP,
    "road": Surface.ROAD,
    "bridge": Surface.BRIDGE,
    "fire": Surface.FIRE,
}
_SMOKES = {1: Surface.LIGHT_SMOKE, 2: Surface.HEAVY_SMOKE}
# By `bldg_basement_type`, which follows an older Basements Table that also said how a 'Mech lands.
_BASEMENTS = (
    *(Basement.UNKNOWN, Basement.NONE, Basement.DOUBLE, Basement.SINGLE, Basement.SINGLE),
    Basement.NONE,  # too small for a 'Mech
    *(Basement.SINGLE, Basement.DOUBLE),
)


class Reading(NamedTuple):
    ground: Ground
    oddities: tuple[Oddity, ...]
    decoration: tuple[str, ...]


@functools.lru_cache(maxsize=2**16)
def read_hex(level: int, terrain: str) -> Reading:
    _within("its level", level, -MAX_LEVEL, MAX_LEVEL)
    listing = list_terrain(terrain)
    _make_way_for_building(listing)
    _settle_water(listing)
    _settle_growth(listing)
    ground = _open_ground(level, listing)
    if "building" in listing.levels:
        ground = _with_building(ground, listing)
    elif "bridge" in listing.levels:
        ground = _with_bridge(ground, listing)
    return Reading(ground, tuple(sorted(listing.oddities)), tuple(sorted(listing.decoration)))


def _within(name: str, number: int, least: int, most: int) -> int:
    if not least <= number <= most:
        raise InputError(f"{name} must be from {least} to {most}, not {number}")
    return number


def _pass_over(listing: Listing, kinds: tuple[str, ...], where: str) -> None:
    for kind in kinds:
        if listing.levels.pop(kind, None) is not None:
            listing.note(kind, f"{where} is passed over")


def _make_way_for_building(listing: Listing) -> None:
    """The Manual's building fills its hex."""
    if "building" in listing.levels:
        _pass_over(listing, ("water", "woods", "jungle", "rough", "rubble"), "under a building")
        _pass_over(listing, ("bridge",), "in a building's hex")


def _settle_water(listing: Listing) -> None:
    """Ice is solid, no snow lies on water (p. 61), and a road over water is a bridge (p. 20)."""
    levels = listing.levels
    if "water" in levels:
        _pass_over(listing, ("snow",), "on water")
        if "ice" in levels:
            levels["water"] = 0
    if levels.get("water"):
        if "road" in levels and "bridge" not in levels:
            del levels["road"]
            levels["bridge"], listing.exits["bridge"] = Construction.MEDIUM, listing.exits_of("road")
            listing.note("road", "over water is played as a medium bridge")
        _pass_over(listing, ("road", "pavement"), "under water")


def _settle_growth(listing: Listing) -> None:
    if "jungle" in listing.levels:
        _pass_over(listing, ("woods",), "in a jungle")
    if listing.levels.get("fire", 1) > 1:
        listing.note(f"fire:{listing.levels['fire']}", "is an inferno's, and burns as any other fire")


def _open_ground(level: int, listing: Listing) -> Ground:
    levels = listing.levels
    surfaces = [surface for kind, surface in _SURFACES.items() if kind in levels]
    surfaces += [Surface.SHALLOWS] * (levels.get("water") == 0)
    surfaces += [_SMOKES[levels["smoke"]]] if "smoke" in levels else []
    return Ground(
        level,
        depth=levels.get("water", 0),
        woods=levels.get("jungle", levels.get("woods", 0)),
        rough="rough" in levels,
        rubble="rubble" in levels,
        girders=_GIRDER_ROLLS[levels.get("rubble", 0)],
        smoke=0 if "fire" in levels else levels.get("smoke", 0),  # it shows once the fire is out (p. 64)
        surface=bits_of(surfaces),
        road=listing.exits_of("road") if "road" in levels else 0,
    )


def _with_structure(ground: Ground, listing: Listing, kind: str, cf_name: str) -> Ground:
    construction = Construction(listing.levels[kind])
    cf = _within(f"`{cf_name}`", listing.levels.get(cf_name, USUAL_CF[construction]), 1, MAX_CF)
    if cf > _HIGHEST_BOOK_CF:
        listing.note(cf_name, f"is above the Manual's {_HIGHEST_BOOK_CF}, and is played as written")
    return replace(ground, construction=construction, cf=cf, joins=listing.exits_of(kind))


def _with_building(ground: Ground, listing: Listing) -> Ground:
    levels, tallest = listing.levels, min(MAX_HEIGHT, _HIGHEST_TOP - ground.level)
    height = _within("`bldg_elev`", levels.get("bldg_elev", _USUAL_HEIGHT), 1, tallest)
    basement = _within("`bldg_basement_type`", levels.get("bldg_basement_type", 0), 0, len(_BASEMENTS) - 1)
    if levels.get("bldg_class"):
        listing.note("bldg_class", "is passed over, which leaves an ordinary building")
    if levels.get("bldg_base_collapsed"):
        listing.note("bldg_base_collapsed", "is passed over, which leaves the floor whole")
    built = _with_structure(ground, listing, "building", "bldg_cf")
    return replace(built, height=height, basement=_BASEMENTS[basement])


def _with_bridge(ground: Ground, listing: Listing) -> Ground:
    highest = min(MAX_LEVEL - ground.depth, _HIGHEST_TOP - ground.level)
    deck = _within("`bridge_elev`", listing.levels.get("bridge_elev", 0), 0, highest)
    return replace(_with_structure(ground, listing, "bridge", "bridge_cf"), deck=deck)
