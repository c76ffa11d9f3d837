"""Minefields: setting them off, finding them and clearing them (p. 79)."""

from mechgym.core.battletech.damage.hit_location import GROUPING, land_blast
from mechgym.core.battletech.designs.hardware import Jamming
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.electronics import jamming_of, probe_reach
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.records import Asset
from mechgym.core.battletech.special.support_table import is_minefield, number_of, side_of_asset
from mechgym.core.battletech.special.terms import Duty
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Direction, HitTable, Mode
from mechgym.core.compiler import rule
from mechgym.core.dice import two_d6, ways_to_roll
from mechgym.core.events import emit
from mechgym.core.hexes import distance
from mechgym.core.state import NO_UNIT

DELIBERATE_SWEEP = 5
INCIDENTAL_SWEEP = 10
_DETECTION_NUMBER = 10


@rule
def is_laid_in(asset: Asset, hex: int) -> bool:
    return is_minefield(asset.kind) and asset.duty == Duty.READY and asset.hex == hex


@rule
def is_known_to(battle: Battlefield, side: int, index: int) -> bool:
    """Whether a side knows an asset's hex."""
    return battle.assets[index].is_located or side_of_asset(battle, index) == side


@rule
def known_groupings(battle: Battlefield, side: int, owner: int, hex: int) -> int:
    groupings = 0
    for index in range(battle.backings[owner].first, battle.backings[owner].end):
        if is_laid_in(battle.assets[index], hex) and is_known_to(battle, side, index):
            groupings += battle.assets[index].groupings
    return groupings


@rule
def safety_from_mines(battle: Battlefield, side: int, spot: int, safety: int) -> int:
    for index in range(len(battle.assets)):
        if is_laid_in(battle.assets[index], spot) and is_known_to(battle, side, index):
            safety = safety * (36 - ways_to_roll(number_of(battle.assets[index].kind))) // 36
    return safety


@rule
def _locate(battle: Battlefield, asset: Asset) -> None:
    if not asset.is_located:
        emit(battle, Event.MINES_FOUND, NO_UNIT, asset.hex)
    asset.is_shown = asset.is_located = True
    battle.board.terrain[asset.hex].surface |= 1 << Surface.MINED


@rule
def set_off_mines(battle: Battlefield, unit: int, spot: int) -> bool:
    """Both sides', under a 'Mech that enters their hex on the ground. Says whether any hits it."""
    is_hit = False
    for asset in battle.assets:
        if is_laid_in(asset, spot):
            _locate(battle, asset)
            if passes(battle, Event.MINE_ROLL, unit, number_of(asset.kind), asset.kind):
                land_blast(battle, unit, GROUPING * asset.groupings, Direction.FRONT, HitTable.KICK)
                asset.groupings, is_hit = asset.groupings - 1, True
                asset.duty = Duty.READY if asset.groupings > 0 else Duty.SPENT
    return is_hit


@rule
def _probe_hex(battle: Battlefield, unit: int, owner: int, hex: int) -> bool:
    """One roll for all of its minefields."""
    is_found = two_d6(battle.dice) >= _DETECTION_NUMBER
    for index in range(battle.backings[owner].first, battle.backings[owner].end):
        asset = battle.assets[index]
        if is_laid_in(asset, hex):
            asset.probed_by, asset.round = unit, battle.round
            if is_found:
                _locate(battle, asset)
    return is_found


@rule
def _is_unjammed(battle: Battlefield, mech: Mech, hex: int) -> bool:
    """Whether its probe still reaches a hex through whatever ECM lies on the way."""
    marker = Mech()
    marker.hex = hex
    return max(distance(battle.board.grid, mech.hex, hex), 1) <= probe_reach(mech, jamming_of(battle, mech, marker))


@rule
def probe_for_mines(battle: Battlefield, unit: int) -> bool:
    """Once a move for each hex that its probe comes to cover. Says whether it finds any."""
    mech, has_found = battle.mechs[unit], False
    reach, backing = probe_reach(mech, Jamming.NONE) if battle.has_mines else 0, battle.backings[1 - mech.side]
    for index in range(backing.first, backing.end if reach > 0 and mech.turn.mode != Mode.STILL else 0):
        asset = battle.assets[index]
        is_new = not asset.is_located and (asset.probed_by != unit or asset.round != battle.round)
        is_near = is_laid_in(asset, asset.hex) and distance(battle.board.grid, mech.hex, asset.hex) <= reach
        if is_new and is_near and _is_unjammed(battle, mech, asset.hex):
            has_found |= _probe_hex(battle, unit, 1 - mech.side, asset.hex)
    return has_found


@rule
def sweep_mines(battle: Battlefield, hex: int, needed: int) -> None:
    """The roll is made whether or not there are any, so that it gives nothing away."""
    if battle.has_mines and passes(battle, Event.SWEEP_ROLL, NO_UNIT, needed, hex):
        battle.board.terrain[hex].surface &= ~(1 << Surface.MINED)
        for asset in battle.assets:
            if is_laid_in(asset, hex):
                asset.groupings, asset.duty = 0, Duty.SPENT
