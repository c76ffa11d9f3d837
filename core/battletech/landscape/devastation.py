"""What attacks and area effects do to the ground (pp. 61, 64, 71, 96). It all takes effect as the phase ends."""

from mechgym.core.battletech.events import Event
from mechgym.core.battletech.landscape.fires import BLAST_TO_EXTINGUISH, extinguish
from mechgym.core.battletech.landscape.ground import has, is_plain
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.state import Battlefield, Board, plays
from mechgym.core.battletech.terms import OptionalRule
from mechgym.core.battletech.terrain import note_change
from mechgym.core.battletech.urban.structures import weaken, wear_down
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT

_TERRAIN_FACTORS = ((0, 50, 90), (0, 60, 100))  # by woods, and the same for jungle
_MOST_DAMAGE = 10_000  # keeps a count within its field


@rule
def terrain_factor(board: Board, hex: int) -> int:
    terrain = board.terrain[hex]
    return max(_TERRAIN_FACTORS[int(has(terrain, Surface.JUNGLE))][terrain.woods] - board.sites[hex].felled, 0)


@rule
def fell_trees(battle: Battlefield, hex: int, damage: int) -> None:
    board = battle.board
    if board.terrain[hex].woods > 0 and plays(battle, OptionalRule.CLEARING_WOODS):
        board.sites[hex].felled, board.is_worn = min(board.sites[hex].felled + damage, _MOST_DAMAGE), True


@rule
def blast_ground(battle: Battlefield, hex: int, damage: int) -> None:
    """An area effect does double damage to woods and buildings, and may blow a fire out."""
    board = battle.board
    if not is_plain(board):
        fell_trees(battle, hex, 2 * damage)
        wear_down(board, hex, 2 * damage)
        board.sites[hex].blasted, board.is_worn = min(board.sites[hex].blasted + damage, _MOST_DAMAGE), True


@rule
def _thin_woods(battle: Battlefield, hex: int) -> None:
    board, terrain, site = battle.board, battle.board.terrain[hex], battle.board.sites[hex]
    left, light = terrain_factor(board, hex), _TERRAIN_FACTORS[int(has(terrain, Surface.JUNGLE))][1]
    woods = 0 if left == 0 else 1 if left < light else terrain.woods
    if woods != terrain.woods:
        terrain.woods, site.felled = woods, (light - left) * woods
        if woods == 0:
            terrain.rough, terrain.surface = True, terrain.surface & ~(1 << Surface.JUNGLE)
        note_change(board, hex)
        emit(battle, Event.WOODS_THINNED, NO_UNIT, hex, woods)


@rule
def take_toll(battle: Battlefield) -> None:
    """Of this phase's attacks."""
    board = battle.board
    for hex in range(len(board.sites) if board.is_worn else 0):
        site = board.sites[hex]
        if site.wear > 0:
            weaken(battle, hex, site.wear)
        if site.felled > 0:
            _thin_woods(battle, hex)
        if site.blasted >= BLAST_TO_EXTINGUISH:
            extinguish(battle, hex)
        site.wear = site.blasted = 0


@rule
def note_strengths(board: Board) -> None:
    """As a phase begins."""
    for hex in range(len(board.sites) if board.is_worn else 0):
        board.sites[hex].cf_before = board.sites[hex].cf
    board.is_worn = False
