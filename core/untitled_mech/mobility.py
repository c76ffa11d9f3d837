"""How a mech moves: in what manner, with how much MA, and at what toll for each hex."""

from mechgym.core.compiler import rule
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.environment import is_protected, is_submerged
from mechgym.core.untitled_mech.fitness import slowed
from mechgym.core.untitled_mech.holds import control_level
from mechgym.core.untitled_mech.state import Battlefield, Mech
from mechgym.core.untitled_mech.terms import Form, Gear, Going, Hazard, Limb, Locomotion, Manner

UNREACHED = 127
RUN_FACTOR = 6  # times MA
_RUN_A_HEX_LEAPT, _RUN_A_LEVEL_LEAPT = 4, 20
SPEED_A_RADIUS = 8
_WHEEL_BONUS = 2
_WATER_TOLL = 3
_TOLLS = (1, 2, 3)  # by the going


@rule
def manner_for(battle: Battlefield, mech: Mech, altitude: int) -> Manner:
    if altitude > 0 or mech.altitude > 0:
        return Manner.FLY
    return Manner.SWIM if mech.fitness.swim > 0 and is_submerged(battle, mech) else Manner.WALK


@rule
def allowance_of(battle: Battlefield, mech: Mech, manner: int) -> int:
    fitness = mech.fitness
    allowance = fitness.flight if manner == Manner.FLY else fitness.swim if manner == Manner.SWIM else fitness.land
    if manner in (Manner.WALK, Manner.JUMP) and mech.sheet.locomotion == Locomotion.MARINE:
        allowance *= is_submerged(battle, mech)
    if manner == Manner.WALK and allowance > 0 and fitness.gear == Gear.WHEELS:
        allowance += _WHEEL_BONUS * (battle.terrain[mech.hex].going == Going.AVERAGE)
    return max(slowed(allowance, max(fitness.encumbrance, control_level(mech))) - mech.rushed, 0)


@rule
def keeps_its_pace(mech: Mech, allowance: int) -> bool:
    """Whether a mech with so much MA here is sure to have some in any other hex."""
    return mech.sheet.locomotion != Locomotion.MARINE and allowance > _WHEEL_BONUS


@rule
def legs_of(mech: Mech) -> int:
    legs = 0
    for place in range(mech.sheet.location_count):
        legs |= (mech.sheet.locations[place].limb == Limb.LEG) << place
    return legs


@rule
def jump_of(battle: Battlefield, mech: Mech) -> tuple[int, int]:
    """How far, and how high. Only legs leap, and jets add their MA."""
    has_legs = mech.sheet.form < Form.TANK and legs_of(mech) & mech.fitness.usable != 0
    run, jets = RUN_FACTOR * allowance_of(battle, mech, Manner.JUMP) * has_legs, mech.fitness.jets
    return run // _RUN_A_HEX_LEAPT + jets, max(run // _RUN_A_LEVEL_LEAPT, 1) + jets


@rule
def toll_of_going(battle: Battlefield, mech: Mech, manner: int, allowance: int, going: int, rise: int) -> int:
    """For an empty hex that is so many levels above the mech's own."""
    if manner == Manner.FLY:
        return 1
    if manner == Manner.JUMP:
        return 1 if rise <= battle.move.rise else UNREACHED
    is_water = battle.environment.is_underwater or going == Going.DEEP_WATER
    if going == Going.IMPASSABLE or (rise != 0 and not (manner == Manner.SWIM and is_water)):
        return UNREACHED
    if manner == Manner.SWIM and is_water:
        return 1 if is_protected(mech, Hazard.UNDERWATER) else _WATER_TOLL
    if is_water or manner == Manner.SWIM:
        return max(allowance, 1) if mech.fitness.land > 0 else UNREACHED
    return 1 if mech.fitness.gear == Gear.TREADS else _TOLLS[going]


@rule
def toll_of(battle: Battlefield, mech: Mech, manner: int, allowance: int, hex: int) -> int:
    """The MA that entering a hex straight ahead costs, or UNREACHED."""
    terrain = battle.terrain[hex]
    if terrain.occupant != NO_UNIT and hex != mech.hex:
        return UNREACHED
    return toll_of_going(battle, mech, manner, allowance, terrain.going, terrain.level - battle.terrain[mech.hex].level)


@rule
def turn_radius(speed: int) -> int:
    return max((speed + SPEED_A_RADIUS - 1) // SPEED_A_RADIUS, 1)
