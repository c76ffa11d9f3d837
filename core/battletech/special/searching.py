"""Looking for hidden 'Mechs: by walking up to them, and by active probe (pp. 82, 109)."""

from mechgym.core.battletech.condition import is_in_fight, is_on_board, is_under_water
from mechgym.core.battletech.designs.hardware import Jamming
from mechgym.core.battletech.fire.electronics import jamming_of, probe_reach
from mechgym.core.battletech.fire.engagements import has_sight
from mechgym.core.battletech.landscape.ground import has
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.hiding import (
    duck_back,
    flush_out_near,
    hidden_count,
    is_exposed_to,
    peek_out,
    reveal,
)
from mechgym.core.battletech.special.lairs import is_hiding_place, is_in_own_half
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import IMPOSSIBLE, Fate
from mechgym.core.battletech.terrain import depth_under, is_submerged
from mechgym.core.battletech.whereabouts import whereabouts
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, distance


@rule
def searched_by(side: int) -> int:
    return Surface.SEARCHED_BY_BLUE + side


@rule
def look_around(battle: Battlefield, unit: int) -> None:
    """As its move ends. Both sides know which hexes that has shown to be empty."""
    board, mech = battle.board, battle.mechs[unit]
    if not is_on_board(mech) or mech.fate != Fate.ALIVE or hidden_count(battle, 1 - mech.side) == 0:
        return
    flush_out_near(battle, unit, 1)
    for hex in range(len(board.terrain)):
        if board.terrain[hex].present and is_exposed_to(board, hex, mech.hex, 1):
            board.terrain[hex].surface |= 1 << searched_by(mech.side)


@rule
def _has_probe_under_water(board: Board, mech: Mech) -> bool:
    for index in range(mech.gear_count):
        probe = mech.gear[index]
        is_working = probe.probe_range > 0 and not (probe.lost or probe.off)
        if is_working and is_under_water(mech, depth_under(board, mech), probe.location):
            return True
    return is_submerged(board, mech)


@rule
def _detects(battle: Battlefield, unit: int, lurker: int) -> bool:
    mech, other = battle.mechs[unit], battle.mechs[lurker]
    lurkers = peek_out(battle, other.side)
    is_in_range = distance(battle.board.grid, mech.hex, other.hex) <= probe_reach(mech, jamming_of(battle, mech, other))
    is_too_deep = is_submerged(battle.board, other) and not _has_probe_under_water(battle.board, mech)
    is_detected = is_in_range and not is_too_deep and has_sight(battle, unit, lurker)
    duck_back(battle, other.side, lurkers)
    return is_detected


@rule
def probe_for_lurkers(battle: Battlefield, unit: int) -> bool:
    """Says whether its probe has revealed any."""
    mech, has_found = battle.mechs[unit], False
    if not is_on_board(mech) or mech.fate != Fate.ALIVE or probe_reach(mech, Jamming.NONE) == 0:
        return False
    for lurker in range(battle.first_units[1 - mech.side], battle.first_units[2 - mech.side]):
        if battle.mechs[lurker].absence == Absence.HIDDEN and _detects(battle, unit, lurker):
            reveal(battle, lurker)
            has_found = True
    return has_found


@rule
def could_hide(battle: Battlefield, side: int, hex: int) -> bool:
    """As far as the enemy knows."""
    return is_hiding_place(battle.board, hex) and not has(battle.board.terrain[hex], searched_by(1 - side))


@rule
def name_suspect(battle: Battlefield, side: int) -> None:
    """Of the hexes that could hide one of its 'Mechs, the nearest to the enemy. Those in its own half come first."""
    board, least = battle.board, 2 * IMPOSSIBLE**2
    battle.suspects[side] = NO_HEX
    for seeker in range(battle.first_units[1 - side], battle.first_units[2 - side]):
        if is_in_fight(battle.mechs[seeker]):
            start = whereabouts(battle, battle.mechs[seeker])
            for hex in range(len(board.terrain)):
                if could_hide(battle, side, hex):
                    hexes = distance(board.grid, start, hex) + IMPOSSIBLE**2 * (not is_in_own_half(battle, side, hex))
                    battle.suspects[side], least = (hex, hexes) if hexes < least else (battle.suspects[side], least)
            return
