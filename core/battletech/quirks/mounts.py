"""Turning a directional torso mount, as torso twists are made. A decision's `target` is its first weapon."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import are_foes, is_helpless
from mechgym.core.battletech.designs.quirks import Quirk, WeaponQuirk
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.quirks.flaws import can_swivel
from mechgym.core.battletech.record_sheet import Mech, Weapon, has_quirk
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import IMPOSSIBLE, Step
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.events import emit
from mechgym.core.hexes import (
    BEARINGS,
    HALF_TURN,
    TURNS_BETWEEN,
    bearing,
    distance,
    line_between,
    relative_bearing,
    turned,
)


@rule
def _pointing(mech: Mech, weapon: Weapon) -> int:
    return turned(mech.facing, HALF_TURN if weapon.rear else weapon.swivel)


@rule
def _may_point(mech: Mech, weapon: Weapon, facing: int) -> bool:
    if not includes(weapon.quirks, WeaponQuirk.TURRET):
        return TURNS_BETWEEN[mech.facing][facing] % HALF_TURN == 0
    return TURNS_BETWEEN[_pointing(mech, weapon)][facing] <= (1 if has_quirk(mech, Quirk.SLOW_TRAVERSE) else HALF_TURN)


@rule
def _leads_mount(mech: Mech, index: int) -> bool:
    for earlier in range(index):
        if can_swivel(mech.weapons[earlier]) and mech.weapons[earlier].location == mech.weapons[index].location:
            return False
    return can_swivel(mech.weapons[index]) and not is_helpless(mech)


@rule
def offer_swivel(battle: Battlefield, unit: int, first: int) -> None:
    mech = battle.mechs[unit]
    for index in range(first, mech.weapon_count):
        if _leads_mount(mech, index):
            push(battle, Step.SWIVEL, unit, index + 1)
            ask(battle, Question.SWIVEL, mech.side, unit, index)
            for hexsides in range(6):
                facing = turned(_pointing(mech, mech.weapons[index]), hexsides)
                if _may_point(mech, mech.weapons[index], facing):
                    offer(battle, Option.FACE_N + facing)
            return


@rule
def _point(mech: Mech, weapon: Weapon, hexsides: int) -> None:
    if includes(weapon.quirks, WeaponQuirk.TURRET):
        weapon.swivel = hexsides
    elif weapon.rear != (hexsides != 0):
        weapon.rear, mech.appraisal.guns_stale = not weapon.rear, True


@rule
def swivel(battle: Battlefield, unit: int, first: int, facing: int) -> None:
    mech = battle.mechs[unit]
    if facing != _pointing(mech, mech.weapons[first]):
        emit(battle, Event.SWIVELLED, unit, first, facing)
    for index in range(first, mech.weapon_count):
        weapon = mech.weapons[index]
        if can_swivel(weapon) and weapon.location == mech.weapons[first].location:
            _point(mech, weapon, (facing - mech.facing + 6) % 6)


@rule
def best_pointing(battle: Battlefield, mech: Mech, weapon: Weapon) -> int:
    """Toward the nearest enemy."""
    grid, best, least, nearest, toward = battle.board.grid, _pointing(mech, weapon), BEARINGS, IMPOSSIBLE, 0
    for enemy in battle.mechs:
        if are_foes(mech, enemy) and distance(grid, mech.hex, enemy.hex) < nearest:
            nearest, toward = distance(grid, mech.hex, enemy.hex), bearing(line_between(grid, mech.hex, enemy.hex))
    for facing in range(6 if nearest != IMPOSSIBLE else 0):
        off = min(relative_bearing(toward, facing), BEARINGS - relative_bearing(toward, facing))
        if _may_point(mech, weapon, facing) and off < least:
            best, least = facing, off
    return best


@rule
def swivel_sensibly(battle: Battlefield, unit: int) -> None:
    """Under `assist`."""
    mech = battle.mechs[unit]
    for index in range(mech.weapon_count if mech.temperament.weapon_quirks != 0 else 0):
        if _leads_mount(mech, index):
            swivel(battle, unit, index, best_pointing(battle, mech, mech.weapons[index]))
