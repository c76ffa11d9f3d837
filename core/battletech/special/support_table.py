"""The figures of battlefield support (pp. 75-79). Where the text and its table differ, these follow the text."""

from mechgym.core.battletech.special.terms import Duty, Shell, Support
from mechgym.core.battletech.state import Battlefield
from mechgym.core.compiler import rule

_GUNS = 3
# These go by Support, up to the air cover.
_AIR_NUMBERS = (0, 4, 5, 6, 7, 7)
_AIR_GROUPINGS = (0, 2, 3, 4, 5, 3)
_AIR_COSTS = (0, 2, 3, 3, 4, 5, 1, 2)
_COVER_NUMBERS = ((0, 3, 4, 9, 11, 11), (0, 9, 9, 5, 6, 6))  # of light cover, and of heavy
# These go by gun.
_GUN_COSTS = (3, 4, 6)
_SHELL_GROUPINGS = ((3, 1, 0), (4, 2, 0), (5, 3, 1))  # by hexes from where it lands
_COPPERHEAD_GROUPINGS = (1, 2, 3)
# And these by density.
_MINE_NUMBERS = (9, 8, 7)
_MINE_GROUPINGS = (2, 4, 6)
_MINE_HALF_POINTS = (1, 4, 8)

ARTILLERY_NUMBER = 8
SHELL_RADIUS = 2
MOST_GROUPINGS_IN_A_HEX = 6
LONGEST_STRAFING_RUN = 5


@rule
def is_air_attack(kind: int) -> bool:
    return Support.LIGHT_STRIKE <= kind <= Support.STRAFING


@rule
def is_bombing(kind: int) -> bool:
    return kind == Support.LIGHT_BOMBING or kind == Support.HEAVY_BOMBING


@rule
def is_air_cover(kind: int) -> bool:
    return Support.LIGHT_AIR_COVER <= kind <= Support.HEAVY_AIR_COVER


@rule
def is_artillery(kind: int) -> bool:
    return Support.THUMPER <= kind < Support.LIGHT_MINEFIELD


@rule
def is_minefield(kind: int) -> bool:
    return kind >= Support.LIGHT_MINEFIELD


@rule
def shell_of(kind: int) -> int:
    return (kind - Support.THUMPER) // _GUNS


@rule
def is_attack(kind: int) -> bool:
    """Whether it can be called, and can do damage."""
    return is_air_attack(kind) or (is_artillery(kind) and shell_of(kind) <= Shell.COPPERHEAD)


@rule
def half_points_of(kind: int) -> int:
    if is_minefield(kind):
        return _MINE_HALF_POINTS[kind - Support.LIGHT_MINEFIELD]
    if not is_artillery(kind):
        return 2 * _AIR_COSTS[kind]
    points = _GUN_COSTS[(kind - Support.THUMPER) % _GUNS]
    return 2 * (points // 2 if shell_of(kind) >= Shell.ILLUMINATION else points)


@rule
def number_of(kind: int) -> int:
    """Of an air attack or a minefield."""
    return _MINE_NUMBERS[kind - Support.LIGHT_MINEFIELD] if is_minefield(kind) else _AIR_NUMBERS[kind]


@rule
def groupings_of(kind: int) -> int:
    """Of an air attack, a Copperhead or a minefield."""
    if is_artillery(kind):
        return _COPPERHEAD_GROUPINGS[(kind - Support.THUMPER) % _GUNS]
    return _MINE_GROUPINGS[kind - Support.LIGHT_MINEFIELD] if is_minefield(kind) else _AIR_GROUPINGS[kind]


@rule
def groupings_around(kind: int, hexes: int) -> int:
    """Of its gun's explosive shell, so far from where it lands. Light and smoke cover the same hexes."""
    return _SHELL_GROUPINGS[(kind - Support.THUMPER) % _GUNS][hexes] if hexes <= SHELL_RADIUS else 0


@rule
def cover_number(cover: int, attack: int) -> int:
    return _COVER_NUMBERS[cover - Support.LIGHT_AIR_COVER][attack]


@rule
def side_of_asset(battle: Battlefield, index: int) -> int:
    return int(index >= battle.backings[1].first)


@rule
def has_copperheads(battle: Battlefield, side: int) -> bool:
    """That the enemy knows of too, so that asking for TAG gives nothing away."""
    for index in range(battle.backings[side].first, battle.backings[side].end):
        asset = battle.assets[index]
        if (
            asset.is_shown
            and asset.duty != Duty.SPENT
            and is_artillery(asset.kind)
            and shell_of(asset.kind) == Shell.COPPERHEAD
        ):
            return True
    return False
