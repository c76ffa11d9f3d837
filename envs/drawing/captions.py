"""The words and shares that both kinds of drawing take from a scene."""

import unicodedata

from mechgym.core.bits import bits_of
from mechgym.core.hexes import Facing
from mechgym.core.scene import Gauge, Ground, Marker, Scene, Tile

_MOST_CHARACTERS = 200
# What is never seen without something else.
_BEARERS = {Ground.LADDER: Ground.BUILDING, Ground.WEAKENED: Ground.LIGHT_BUILDING, Ground.PIT: Ground.LIGHT_BUILDING}


def plain(text: str) -> str:
    """One line with no control characters, so that a name from a user's file cannot drive a terminal."""
    kept = "".join(char for char in text if char.isprintable() or char.isspace())
    return " ".join(kept.split())[:_MOST_CHARACTERS]


def latin(text: str) -> str:
    """Plain text in the letters that Pillow's own font has."""
    letters = unicodedata.normalize("NFKD", plain(text))
    return "".join(char if char.isascii() else "?" for char in letters if not unicodedata.combining(char))


def clamped(share: float) -> float:
    return min(max(share, 0.0), 1.0)


def filled_share(gauge: Gauge) -> float:
    return clamped(gauge.value / gauge.full) if gauge.full > 0 else 0.0


def soundness(gauge: Gauge) -> float:
    """From 0 at its worst to 1 at its best, whichever way the gauge runs."""
    return 1 - filled_share(gauge) if gauge.rising_is_bad else filled_share(gauge)


def reading(gauge: Gauge) -> str:
    return str(gauge.value) if gauge.rising_is_bad else f"{gauge.value}/{gauge.full}"


def grounds_in(tiles: tuple[tuple[Tile, ...], ...]) -> list[Ground]:
    present = {ground for row in tiles for tile in row for ground in tile.ground}
    return [ground for ground in Ground if ground in present]


def has_levels(scene: Scene) -> bool:
    return any(tile.level for row in scene.tiles for tile in row)


def has_strengths(scene: Scene) -> bool:
    return any(tile.strength for row in scene.tiles for tile in row)


def short_number(number: int) -> str:
    """In three characters."""
    return str(number) if number < 1000 else f"{min(number // 1000, 99)}k"


def has_heights(scene: Scene) -> bool:
    return any(tile.height for row in scene.tiles for tile in row)


def sample_tile(ground: Ground) -> Tile:
    """For a key."""
    grounds = (_BEARERS[ground], ground) if ground in _BEARERS else (ground,)
    ways = bits_of((Facing.N, Facing.S))
    return Tile(0, grounds, 1, road=ways * (ground is Ground.ROAD), joins=ways * (ground is Ground.BRIDGE))


def holder_initial(scene: Scene, marker: Marker) -> str:
    return "" if marker.side is None else latin(scene.side_names[marker.side])[:1].upper()


def marker_kinds(scene: Scene) -> list[tuple[str, bool]]:
    """Each name among its markers, and whether that one is special."""
    return list(dict.fromkeys((marker.name, marker.special) for marker in scene.markers))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def tile_at(scene: Scene, hex: int) -> Tile:
    row, column = divmod(hex, scene.stride)
    return scene.tiles[row][column]
