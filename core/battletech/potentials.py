"""Measures of who is ahead, for shaping rewards. Each runs from -1 to 1, and is zero-sum."""

from mechgym.core.battletech.condition import could_ever_stand, is_in_fight, legs_left
from mechgym.core.battletech.foresight.appraisal import POINTS, overall_firepower, protection
from mechgym.core.battletech.objectives import progress
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Direction, Fate
from mechgym.core.compiler import rule
from mechgym.core.features import About, Declared

_UNARMED_SHARE = 0.25  # a 'Mech with no weapons can still kick
_CRIPPLED_SHARE = 0.5


class Potential(Declared):
    STRENGTH = About("share of fighting strength left: toughness times firepower, halved if crippled")
    ARMOR = About("share of armour and structure left")
    KILLS = About("share of 'Mechs left")
    OBJECTIVE = About("share of the objective gained: turns held, 'Mechs through, or building hexes down")


@rule
def strength(mech: Mech) -> float:
    """From 1 when new to 0 when destroyed."""
    if not is_in_fight(mech):
        return 0.0
    appraisal = mech.appraisal
    hull = min(appraisal.toughness[Direction.FRONT] / appraisal.full_toughness, 1.0)
    guns = min(overall_firepower(mech) * POINTS / max(appraisal.full_firepower, 1), 1.0)
    footing = 1.0 if legs_left(mech) == 2 and could_ever_stand(mech) else _CRIPPLED_SHARE
    return hull * (_UNARMED_SHARE + (1 - _UNARMED_SHARE) * guns) * footing


@rule
def _share_left(mech: Mech, which: int) -> float:
    """One that has broken through is no loss."""
    if mech.fate == Fate.BROKE_THROUGH:
        return 1.0
    if which == Potential.STRENGTH:
        return strength(mech)
    left, full = protection(mech)
    return is_in_fight(mech) * (left / full if which == Potential.ARMOR else 1.0)


@rule
def side_share(battle: Battlefield, which: int, side: int) -> float:
    """Each 'Mech counts by its combat value."""
    left, full = 0.0, 0.0
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        mech = battle.mechs[unit]
        left += mech.value * _share_left(mech, which)
        full += mech.value
    return left / full


@rule
def potential(battle: Battlefield, which: int, side: int) -> float:
    if which == Potential.OBJECTIVE:
        return progress(battle, side) - progress(battle, 1 - side)
    return side_share(battle, which, side) - side_share(battle, which, 1 - side)
