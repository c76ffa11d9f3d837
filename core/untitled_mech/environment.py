"""What water, pressure and vacuum do to those who fight in them."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.untitled_mech.state import Battlefield, Mech
from mechgym.core.untitled_mech.terms import Going, Hazard

_CRUSHING = 2  # penetrating damage, for each grade of pressure


@rule
def is_protected(mech: Mech, hazard: int) -> bool:
    return includes(mech.sheet.protections, hazard)


@rule
def is_submerged_at(battle: Battlefield, hex: int, altitude: int) -> bool:
    return battle.environment.is_underwater or (altitude == 0 and battle.terrain[hex].going == Going.DEEP_WATER)


@rule
def is_submerged(battle: Battlefield, mech: Mech) -> bool:
    return is_submerged_at(battle, mech.hex, mech.altitude)


@rule
def is_swamped(battle: Battlefield, mech: Mech) -> bool:
    return is_submerged(battle, mech) and not is_protected(mech, Hazard.UNDERWATER)


@rule
def pressure_on(battle: Battlefield, mech: Mech) -> int:
    return 0 if is_protected(mech, Hazard.PRESSURE) else battle.environment.pressure


@rule
def crushing_of(battle: Battlefield, mech: Mech) -> int:
    return _CRUSHING * pressure_on(battle, mech)


@rule
def is_in_vacuum(battle: Battlefield, mech: Mech) -> bool:
    return battle.environment.is_space and not is_protected(mech, Hazard.SPACE)


@rule
def pools_lost_to_surroundings(battle: Battlefield, mech: Mech) -> int:
    """On a physical action. In space, a mech on the ground has a fixed surface under it."""
    return pressure_on(battle, mech) + (is_in_vacuum(battle, mech) and mech.altitude > 0) + mech.is_flooded
