"""Lay a scenario's fixed terrain and starting places on its blank battle."""

from collections.abc import Collection

from mechgym.core.documents import Document
from mechgym.core.errors import InputError
from mechgym.core.hexes import hex_named, lay_grid
from mechgym.core.lancer.settings import LancerSettings, TerrainSettings
from mechgym.core.lancer.space import fits, part_count, part_of, standing_at
from mechgym.core.lancer.state import Battlefield, Lancer, Terrain
from mechgym.core.lancer.terms import EXTRACTION_ZONE, SECTION_HP, Harm, Sitrep
from mechgym.core.names import member

_ZONES_NEEDED: dict[Sitrep, set[int | str]] = {
    Sitrep.BASIC: set(),
    Sitrep.CONTROL: {1, 2, 3, 4},
    Sitrep.RECON: {1, 2, 3, 4},
    Sitrep.GAUNTLET: {1},
    Sitrep.HOLDOUT: {1},
    Sitrep.ESCORT: {"extraction"},
    Sitrep.EXTRACTION: {"extraction"},
}


def _fix(terrain: Terrain, given: TerrainSettings) -> None:
    """Entries that name the same hex add up."""
    terrain.level = given.level or terrain.level
    if given.size:
        terrain.height, terrain.hp = given.size, given.hp or SECTION_HP * given.size
    if given.dangerous:
        terrain.dangerous, terrain.hazard = True, member(Harm, given.dangerous)
    if given.zone:
        terrain.zone = EXTRACTION_ZONE if given.zone == "extraction" else given.zone
    terrain.foliage, terrain.difficult = terrain.foliage or given.foliage, terrain.difficult or given.difficult
    terrain.is_fixed = True


def lay_field(document: Document, settings: LancerSettings, blank: Battlefield) -> None:
    board = settings.board
    lay_grid(blank.grid, board.width, board.height, board.width)
    for name, share in board.shares.items():
        setattr(blank.landscape, name, round(share * len(blank.terrain)))
    for index, given in enumerate(board.terrain):
        with document.blaming("board", "terrain", index, "hexes"):
            for label in given.hexes:
                _fix(blank.terrain[hex_named(label, blank.grid)], given)
    zones = {given.zone for given in board.terrain if given.zone}
    blank.landscape.has_own_zones = bool(zones)
    for sitrep in settings.sitrep:
        needed = _ZONES_NEEDED[member(Sitrep, sitrep)]
        if zones and zones != needed:
            raise document.error(
                ("board", "terrain"),
                f"the zones of a {sitrep} sitrep are {sorted(needed, key=str) or 'none'}: give all of them, or none",
            )


def fix_start(blank: Battlefield, lancer: Lancer, label: str, sizes: Collection[int], taken: set[int]) -> None:
    """No map is drawn over it. A mech that is drawn from the pool needs room for the largest there."""
    lancer.start = hex_named(label, blank.grid)
    parts = {part_of(blank.grid, lancer.start, part) for size in sizes for part in range(part_count(size))}
    if not all(fits(blank, standing_at(blank, lancer.start, size)) for size in sizes):
        raise InputError(f"a mech of that size does not fit in {label}, for the edge of the field or a smaller object")
    if parts & taken:
        raise InputError(f"a mech in {label} would overlap another")
    taken |= parts
    for hex in parts:
        blank.terrain[hex].is_fixed = True
