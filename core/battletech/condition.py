"""What a 'Mech can still do, given its damage, heat and pilot (pp. 44-52)."""

from mechgym.core.battletech.state import Board, Mech, Section
from mechgym.core.battletech.terms import ARMS, LEGS, Fate, Location, Mode, Part
from mechgym.core.battletech.terrain import depth_under
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX

GYRO_HITS_TO_DESTROY = 2
SENSOR_HITS_TO_BLIND = 2

_HEAT_A_LOST_MP = 5
_MOST_MP_LOST_TO_HEAT = 5


@rule
def is_fitted(section: Section, part: int) -> bool:
    return section.fitted >> part & 1 == 1


@rule
def is_damaged(section: Section, part: int) -> bool:
    return section.damaged >> part & 1 == 1


@rule
def works(section: Section, part: int) -> bool:
    return is_fitted(section, part) and not is_damaged(section, part)


@rule
def legs_left(mech: Mech) -> int:
    return 2 - mech.sections[Location.LEFT_LEG].destroyed - mech.sections[Location.RIGHT_LEG].destroyed


@rule
def arms_left(mech: Mech) -> int:
    return 2 - mech.sections[Location.LEFT_ARM].destroyed - mech.sections[Location.RIGHT_ARM].destroyed


@rule
def is_arm(location: int) -> bool:
    return location in ARMS


@rule
def is_leg(location: int) -> bool:
    return location in LEGS


@rule
def is_on_board(mech: Mech) -> bool:
    return mech.hex != NO_HEX


@rule
def are_foes(mech: Mech, other: Mech) -> bool:
    """Whether the other is an enemy, and on the board."""
    return other.side != mech.side and is_on_board(other)


@rule
def is_helpless(mech: Mech) -> bool:
    return mech.shut_down or mech.unconscious or mech.fate != Fate.ALIVE


@rule
def is_immobile(mech: Mech) -> bool:
    """Having no MP does not make a 'Mech immobile (p. 17)."""
    return mech.shut_down or mech.unconscious or legs_left(mech) + arms_left(mech) == 0


@rule
def cold_walking_mp(mech: Mech) -> int:
    if legs_left(mech) < 2:
        return min(legs_left(mech), mech.walk_mp)
    hips, hobbles = 0, 0
    for leg in LEGS:
        hips += is_damaged(mech.sections[leg], Part.HIP)
        hobbles += mech.sections[leg].hobbles
    mp = mech.walk_mp if hips == 0 else (mech.walk_mp + 1) // 2 if hips == 1 else 0
    return max(mp - hobbles, 0)


@rule
def mp_lost_to_heat(heat: int) -> int:
    return min(heat // _HEAT_A_LOST_MP, _MOST_MP_LOST_TO_HEAT)


@rule
def walking_mp(mech: Mech) -> int:
    return max(cold_walking_mp(mech) - mp_lost_to_heat(mech.heat), 0)


@rule
def running_mp_for(walking: int) -> int:
    return (3 * walking + 1) // 2


@rule
def running_mp(mech: Mech) -> int:
    return running_mp_for(walking_mp(mech)) if legs_left(mech) == 2 else 0


@rule
def jumping_mp(board: Board, mech: Mech) -> int:
    """Jets do not fire under water."""
    depth = depth_under(board, mech)
    if mech.prone or depth > 1:
        return 0
    if depth == 1:
        return mech.jump_jets - mech.sections[Location.LEFT_LEG].jump_jets - mech.sections[Location.RIGHT_LEG].jump_jets
    return mech.jump_jets


@rule
def mp_left(mech: Mech, mode: int) -> int:
    """Walking or running. Damage from a fall on the way counts at once."""
    full = walking_mp(mech) if mode == Mode.WALK else running_mp(mech)
    return 0 if mech.turn.halted else max(full - mech.turn.mp_spent, 0)


@rule
def could_ever_stand(mech: Mech) -> bool:
    has_limbs = legs_left(mech) == 2 or (legs_left(mech) == 1 and arms_left(mech) > 0)
    return has_limbs and mech.gyro_hits < GYRO_HITS_TO_DESTROY


@rule
def could_ever_fire(mech: Mech) -> bool:
    """A prone 'Mech needs one arm to lean on, and may not have lost the other (p. 30)."""
    return mech.sensor_hits < SENSOR_HITS_TO_BLIND and not (mech.prone and arms_left(mech) < 2)


@rule
def can_fire(mech: Mech) -> bool:
    return could_ever_fire(mech) and not is_helpless(mech)


@rule
def shots_left(mech: Mech, kind: int) -> int:
    shots = 0
    for index in range(mech.bin_count):
        if mech.bins[index].kind == kind:
            shots += mech.bins[index].shots
    return shots


@rule
def has_ammunition(mech: Mech) -> bool:
    for index in range(mech.bin_count):
        if mech.bins[index].shots > 0:
            return True
    return False


@rule
def holds_ammunition(mech: Mech, location: int) -> bool:
    for index in range(mech.bin_count):
        if mech.bins[index].location == location and mech.bins[index].shots > 0:
            return True
    return False
