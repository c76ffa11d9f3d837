"""What a punch, a kick or a hatchet needs and does (pp. 34-40)."""

from mechgym.core.battletech.arcs import arc_of, arm_covers, side_struck, torso_facing
from mechgym.core.battletech.condition import are_foes, is_damaged, is_helpless, works
from mechgym.core.battletech.state import Battlefield, Blow, Mech, Section
from mechgym.core.battletech.terms import (
    HIGHEST_ROLL,
    LEGS,
    Arc,
    HitTable,
    Part,
    Posture,
    Strike,
    Veer,
)
from mechgym.core.battletech.terrain import floor_of
from mechgym.core.battletech.to_hit import attacker_movement_modifier, target_modifier
from mechgym.core.compiler import rule
from mechgym.core.hexes import bearing, length, line_between, opposite_bearing

OUT_OF_REACH = -1
KICK_MODIFIER = -2

_HATCHET_MODIFIER = -1
_AIMED_CHOP_MODIFIER = 4
_ACTUATOR_MODIFIER = 2


@rule
def table_for(strike: int, levels_up: int, target_is_prone: bool) -> int:
    """Which hit table a blow uses on a target so many levels higher, or OUT_OF_REACH."""
    if target_is_prone:
        reaches = (levels_up == 0 and strike != Strike.PUNCH) or (levels_up == 1 and strike != Strike.KICK)
        return HitTable.FULL if reaches else OUT_OF_REACH
    if levels_up == 0:
        return HitTable.PUNCH if strike == Strike.PUNCH else HitTable.KICK if strike == Strike.KICK else HitTable.FULL
    if levels_up == 1 and strike != Strike.KICK:
        return HitTable.KICK
    return HitTable.PUNCH if levels_up == -1 and strike != Strike.PUNCH else OUT_OF_REACH


@rule
def has_both_hips(mech: Mech) -> bool:
    for leg in LEGS:
        if not works(mech.sections[leg], Part.HIP):
            return False
    return True


@rule
def kick_damage(mech: Mech) -> int:
    return (mech.tons + 4) // 5


@rule
def _kick(mech: Mech, leg: Section, blow: Blow) -> None:
    lame = is_damaged(leg, Part.UPPER_LEG) + is_damaged(leg, Part.LOWER_LEG)
    blow.needed = KICK_MODIFIER + _ACTUATOR_MODIFIER * lame + is_damaged(leg, Part.FOOT)
    blow.damage = kick_damage(mech) >> lame


@rule
def _lame_actuators(arm: Section) -> int:
    """One that was never fitted hinders a blow as much as a damaged one."""
    return 2 - works(arm, Part.UPPER_ARM) - works(arm, Part.LOWER_ARM)


@rule
def _punch(mech: Mech, arm: Section, blow: Blow) -> None:
    lame = _lame_actuators(arm)
    blow.needed = _ACTUATOR_MODIFIER * lame + (not works(arm, Part.HAND))
    blow.damage = max((mech.tons + 9) // 10 >> lame, 1)


@rule
def _chop(mech: Mech, arm: Section, blow: Blow) -> None:
    blow.needed = _HATCHET_MODIFIER + _ACTUATOR_MODIFIER * _lame_actuators(arm)
    blow.damage = (mech.tons + 4) // 5


@rule
def _limb_is_able(mech: Mech, strike: int, limb: int, direction: int) -> bool:
    """Whether a limb is whole enough, has not fired, and can reach this bearing."""
    section = mech.sections[limb]
    if section.destroyed or mech.turn.fired_from >> limb & 1:
        return False
    if strike == Strike.KICK:
        return has_both_hips(mech) and arc_of(direction, mech.facing) == Arc.FORWARD
    if mech.turn.posture == Posture.FLIP_ARMS or not works(section, Part.SHOULDER):
        return False
    has_hatchet = works(section, Part.HATCHET)
    is_armed_for_it = has_hatchet and works(section, Part.HAND) if strike == Strike.CHOP else not has_hatchet
    return is_armed_for_it and arm_covers(limb, arc_of(direction, torso_facing(mech.facing, mech.turn.posture)))


@rule
def plan_blow(battle: Battlefield, unit: int, target: int, strike: int, limb: int, aim: int, blow: Blow) -> bool:
    """Fill in a blow, and say whether it can be made. `aim` is the table that a hatchet asks for."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    if mech.prone or is_helpless(mech) or not are_foes(mech, other):
        return False
    line = line_between(battle.board.grid, mech.hex, other.hex)
    if length(line) != 1 or not _limb_is_able(mech, strike, limb, bearing(line)):
        return False
    here, there = battle.board.terrain[mech.hex], battle.board.terrain[other.hex]
    table = table_for(strike, floor_of(there) - floor_of(here), other.prone)
    if table == OUT_OF_REACH or (aim != HitTable.FULL and (table != HitTable.FULL or other.prone)):
        return False
    match strike:
        case Strike.PUNCH:
            _punch(mech, mech.sections[limb], blow)
        case Strike.KICK:
            _kick(mech, mech.sections[limb], blow)
        case _:
            _chop(mech, mech.sections[limb], blow)
    blow.strike, blow.limb, blow.target = strike, limb, target
    blow.table = table if aim == HitTable.FULL else aim
    blow.direction = side_struck(opposite_bearing(bearing(line)), other.facing, Veer.UNDECIDED)
    blow.needed += mech.piloting + attacker_movement_modifier(mech.turn.mode) + target_modifier(battle.board, other, 1)
    blow.needed += _AIMED_CHOP_MODIFIER * (aim != HitTable.FULL)
    return _allow_for_water(here.depth, there.depth, other.prone, blow) and blow.needed <= HIGHEST_ROLL


@rule
def _allow_for_water(own_depth: int, depth: int, target_is_prone: bool, blow: Blow) -> bool:
    """A blow that lands under water must begin there, and does half damage."""
    begins_under = own_depth > (0 if blow.strike == Strike.KICK else 1)
    lands_under = depth > (0 if target_is_prone or blow.table == HitTable.KICK else 1)
    blow.cover = depth == 1 and blow.table == HitTable.FULL and not target_is_prone
    blow.needed += blow.cover
    if lands_under:
        blow.damage //= 2
    return begins_under or not lands_under
