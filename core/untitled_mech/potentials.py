"""A measure of who is ahead, for shaping rewards."""

from mechgym.core.compiler import rule
from mechgym.core.features import About, Declared
from mechgym.core.untitled_mech.sheet import Location
from mechgym.core.untitled_mech.state import Battlefield, Mech
from mechgym.core.untitled_mech.terms import Presence

_FOR_STANDING, _FOR_CORE, _FOR_THE_REST = 0.2, 0.5, 0.3


class Potential(Declared):
    STRENGTH = About(
        "the share of its mechs' structure and armour that a side has left, the core's above all, minus the other's"
    )


@rule
def soundness_of(location: Location) -> float:
    return 0.0 if location.lost else (location.sp + location.armor.dr) / (location.full_sp + location.armor.full_dr)


@rule
def strength_of(mech: Mech) -> float:
    sheet, rest = mech.sheet, 0.0
    if not Presence.DOCKED <= mech.presence <= Presence.FIELDED:
        return 0.0
    for place in range(sheet.location_count):
        rest += soundness_of(sheet.locations[place]) / sheet.location_count
    return _FOR_STANDING + _FOR_CORE * soundness_of(sheet.locations[sheet.core]) + _FOR_THE_REST * rest


@rule
def _strength_of_side(battle: Battlefield, side: int) -> float:
    """Each mech counts by its cost."""
    left, whole = 0.0, 0
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        mech = battle.mechs[unit]
        left, whole = left + mech.sheet.cost * strength_of(mech), whole + mech.sheet.cost
    return left / max(whole, 1)


@rule
def potential(battle: Battlefield, which: int, side: int) -> float:
    return _strength_of_side(battle, side) - _strength_of_side(battle, 1 - side)
