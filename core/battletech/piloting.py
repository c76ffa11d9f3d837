"""Piloting skill rolls and falls (pp. 53-57)."""

from mechgym.core.battletech.condition import GYRO_HITS_TO_DESTROY, is_damaged, is_immobile, legs_left
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.hit_location import land_groups
from mechgym.core.battletech.state import Battlefield, Mech
from mechgym.core.battletech.terms import IMPOSSIBLE, LEGS, Direction, Fate, Hazard, HitTable, Mode, Part
from mechgym.core.battletech.terrain import depth_under
from mechgym.core.battletech.warrior import roll_consciousness, wound
from mechgym.core.compiler import rule
from mechgym.core.dice import d6
from mechgym.core.events import emit
from mechgym.core.hexes import turned

STAGGERING_DAMAGE = 20

_GYRO_MODIFIER = 3
_HIP_MODIFIER = 2
_LOST_LEG_MODIFIER = 5
_FALL_GROUPING = 5
_SIDE_FALLEN_ON = (Direction.FRONT, Direction.RIGHT, Direction.RIGHT, Direction.REAR, Direction.LEFT, Direction.LEFT)


@rule
def piloting_number(mech: Mech) -> int:
    """The pilot's skill, with all that the 'Mech's damage adds to every roll."""
    needed = mech.piloting + _GYRO_MODIFIER * min(mech.gyro_hits, GYRO_HITS_TO_DESTROY)
    for location in LEGS:
        leg = mech.sections[location]
        needed += _LOST_LEG_MODIFIER if leg.destroyed else _HIP_MODIFIER * is_damaged(leg, Part.HIP) + leg.hobbles
    return needed + (mech.phase.damage >= STAGGERING_DAMAGE)


@rule
def rolls_after_moving(mech: Mech, mode: int) -> int:
    """Running strains a damaged gyro or hip. Landing strains those, and all else in the legs."""
    if mode < Mode.RUN:
        return 0
    rolls = min(mech.gyro_hits, 1)
    for location in LEGS:
        leg = mech.sections[location]
        if leg.destroyed:
            rolls += mode == Mode.JUMP
        else:
            rolls += is_damaged(leg, Part.HIP) + (leg.hobbles if mode == Mode.JUMP else 0)
    return rolls


@rule
def keeps_footing(battle: Battlefield, unit: int, hazard: Hazard, modifier: int = 0, levels: int = 0) -> bool:
    """Make a piloting skill roll, and on a failure fall so many levels."""
    mech = battle.mechs[unit]
    needed = IMPOSSIBLE if is_immobile(mech) else piloting_number(mech) + modifier
    if passes(battle, Event.PILOTING_ROLL, unit, needed, hazard):
        return True
    fall(battle, unit, modifier, levels)
    return False


@rule
def survives_rolls(battle: Battlefield, unit: int, hazard: Hazard, rolls: int) -> bool:
    """The first failure ends a sequence of rolls."""
    for _ in range(rolls):
        if not keeps_footing(battle, unit, hazard):
            return False
    return True


@rule
def falling_damage(tons: int, levels: int, in_water: bool) -> int:
    damage = (tons + 9) // 10 * (levels + 1)
    return damage // 2 if in_water else damage


@rule
def fall(battle: Battlefield, unit: int, modifier: int, levels: int) -> None:
    """`modifier` is that of the roll which was failed: it applies to the warrior's roll too."""
    mech = battle.mechs[unit]
    is_braced = not is_immobile(mech) and legs_left(mech) > 0
    needed = piloting_number(mech) + modifier + max(levels - 1, 0) if is_braced else IMPOSSIBLE
    if not passes(battle, Event.PILOTING_ROLL, unit, needed, Hazard.INJURY):
        wound(battle, unit, 1)
        roll_consciousness(battle, unit)

    hexsides = d6(battle.dice) - 1
    direction = _SIDE_FALLEN_ON[hexsides]
    damage = falling_damage(mech.tons, levels, depth_under(battle.board, mech) > 0)
    mech.prone, mech.facing = True, turned(mech.facing, hexsides)
    mech.totals.falls += 1
    emit(battle, Event.FELL, unit, levels, damage, mech.facing, direction)
    land_groups(battle, unit, damage, _FALL_GROUPING, direction, HitTable.FULL, False)
    roll_consciousness(battle, unit)
    mech.phase.rolls_due, mech.phase.must_fall = 0, False  # it is already down


@rule
def feel_damage(battle: Battlefield, unit: int) -> None:
    """As a phase ends: consciousness first, then every roll that its damage has called for."""
    mech = battle.mechs[unit]
    roll_consciousness(battle, unit)
    if mech.prone or mech.fate != Fate.ALIVE:
        return
    if mech.phase.must_fall:
        fall(battle, unit, 0, 0)
    else:
        survives_rolls(battle, unit, Hazard.BATTERED, mech.phase.rolls_due + (mech.phase.damage >= STAGGERING_DAMAGE))
