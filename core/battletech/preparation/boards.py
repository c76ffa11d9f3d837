"""Copy maps into the records that the rules play on, and say what of the rules they need."""

from collections.abc import Sequence

import numpy as np

from mechgym.core.battletech import uses
from mechgym.core.battletech.files.board_file import BoardMap
from mechgym.core.battletech.files.grounds import Ground
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.state import Board, Site, Terrain
from mechgym.core.battletech.terms import PLANES
from mechgym.core.compiler import Span
from mechgym.core.hexes import lay_grid
from mechgym.core.state import NO_SIDE

_TERRAIN_FIELDS = ("level", "depth", "woods", "rough", "rubble", "girders", "height", "smoke", "surface")
_SITE_FIELDS = ("road", "construction", "joins", "deck", "basement", "cf")
_USES = (
    (Surface.JUNGLE, uses.JUNGLE),
    (Surface.SAND, uses.SAND),
    (Surface.PAVED, uses.PAVEMENT),
    (Surface.ROAD, uses.PAVEMENT),
    (Surface.ICE, uses.ICE),
    (Surface.MUD, uses.MUD),
    (Surface.SNOW, uses.SNOW),
    (Surface.SWAMP, uses.SWAMP),
    (Surface.BRIDGE, uses.BRIDGES),
    (Surface.FIRE, uses.FIRE),
    (Surface.FIRE, uses.SMOKE),
    (Surface.LIGHT_SMOKE, uses.SMOKE),
    (Surface.HEAVY_SMOKE, uses.SMOKE),
)


def board_counts(width: int, height: int, has_sites: bool, prefix: str = "") -> dict[str, int]:
    """The room that a `Board` needs behind it."""
    per_hex = {"grid.cells": 1, "terrain": 1, "sites": int(has_sites), "exits": 1, "planes": PLANES}
    return {prefix + span: count * width * height for span, count in per_hex.items()}


def _kinds(hexes: Sequence[Ground]) -> dict[int, Ground]:
    """By identity: the hexes that a file spells alike share a `Ground`, so there are few."""
    return dict(zip(map(id, hexes), hexes, strict=True))


def copy_hexes(hexes: Sequence[Ground], terrain: Span[Terrain], sites: Span[Site]) -> None:
    """`sites` may have no room."""
    kinds = _kinds(hexes)
    numbers = {identity: number for number, identity in enumerate(kinds)}
    picks = np.array([numbers[id(ground)] for ground in hexes])
    terrain.as_array()["holder"] = NO_SIDE
    for span, fields in ((terrain, _TERRAIN_FIELDS), (sites, _SITE_FIELDS if len(sites) else ())):
        for field in fields:
            span.as_array()[field] = np.array([getattr(kind, field) for kind in kinds.values()])[picks]
    if len(sites):
        sites.as_array()["cf_before"] = sites.as_array()["cf"]


def lay_board(board: Board, width: int, height: int, drawn: BoardMap | None) -> None:
    """Without a map, the board is flat and bare."""
    lay_grid(board.grid, width, height, width)
    if drawn is None:
        board.terrain.as_array()["holder"] = NO_SIDE
    else:
        copy_hexes(drawn.hexes, board.terrain, board.sites)


def terrain_uses(drawn: BoardMap) -> set[str]:
    """The terrain beyond the basic that a battle on it has. Where there is fire, there will be smoke."""
    kinds = _kinds(drawn.hexes).values()
    used = {use for surface, use in _USES if any(kind.has(surface) for kind in kinds)}
    return used | {uses.BUILDINGS for kind in kinds if kind.height}


def storeys_of(drawn: BoardMap) -> int:
    """The most levels by which a roof or a bridge lies above the floor of its hex."""
    return max(kind.storeys for kind in _kinds(drawn.hexes).values())
