"""A measure of who is ahead, for shaping rewards. Nothing that is hidden has been harmed, so it tells no secret."""

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.state import Battlefield, Unit, is_person
from mechgym.core.delta_dust.terms import Presence
from mechgym.core.features import About, Declared

_FOR_STANDING = 0.3
WOUNDS_A_LIFE = 10  # about as many as it takes to put a person into shock


class Potential(Declared):
    STRENGTH = About("the share of its units and of their durability that a side has left, minus the other's")


@rule
def share_left(unit: Unit) -> float:
    if is_person(unit):
        return max(1.0 - unit.sheet.pilot.wounds / WOUNDS_A_LIFE, 0.0)
    return unit.sheet.durability / unit.sheet.full_durability


@rule
def potential(battle: Battlefield, which: int, side: int) -> float:
    lead = 0.0
    for unit in battle.units:
        if unit.presence != Presence.DEFEATED:
            count = battle.first_units[unit.side + 1] - battle.first_units[unit.side]
            lead += (_FOR_STANDING + (1.0 - _FOR_STANDING) * share_left(unit)) / (
                count if unit.side == side else -count
            )
    return lead
