"""What a 'Mech can still do, given its damage, heat and pilot (pp. 44-52)."""

from mechgym.core.battletech.designs.hardware import Cockpit, Quality
from mechgym.core.battletech.record_sheet import Mech, Section, has_quality, plays_by
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.terms import LOCATIONS, Fate, Location, Mode, OptionalRule, Part, Strike
from mechgym.core.battletech.terrain import height_of
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX

GYRO_DAMAGE_TO_DESTROY = 2

_SENSOR_HITS_TO_BLIND = 2
_SENSORLESS_MODIFIER = 4


@rule
def is_fitted(section: Section, part: int) -> bool:
    return includes(section.fitted, part)


@rule
def is_damaged(section: Section, part: int) -> bool:
    return includes(section.damaged, part)


@rule
def works(section: Section, part: int) -> bool:
    return is_fitted(section, part) and not is_damaged(section, part)


@rule
def is_quad(mech: Mech) -> bool:
    return has_quality(mech, Quality.QUAD)


@rule
def first_leg(mech: Mech) -> int:
    """Its legs are the locations from this one on."""
    return Location.LEFT_ARM if is_quad(mech) else Location.LEFT_LEG


@rule
def is_arm(mech: Mech, location: int) -> bool:
    return Location.LEFT_ARM <= location < first_leg(mech)


@rule
def is_leg(mech: Mech, location: int) -> bool:
    return location >= first_leg(mech)


@rule
def _lost_from(mech: Mech, first: int) -> int:
    lost = 0
    for location in range(first, LOCATIONS):
        lost += mech.sections[location].destroyed
    return lost


@rule
def legs_lost(mech: Mech) -> int:
    return _lost_from(mech, first_leg(mech))


@rule
def legs_left(mech: Mech) -> int:
    """As a biped would count them: a quad on three legs has 2, on two it has 1, and on one it has 0."""
    return min(max(2 + is_quad(mech) - legs_lost(mech), 0), 2)


@rule
def is_on_all_fours(mech: Mech) -> bool:
    return is_quad(mech) and legs_lost(mech) == 0


@rule
def arms_left(mech: Mech) -> int:
    return 2 - mech.sections[Location.LEFT_ARM].destroyed - mech.sections[Location.RIGHT_ARM].destroyed


@rule
def hips_hit(mech: Mech) -> int:
    """In the legs that it still has."""
    hits = 0
    for location in range(first_leg(mech), LOCATIONS):
        hits += is_damaged(mech.sections[location], Part.HIP) and not mech.sections[location].destroyed
    return hits


@rule
def has_enhanced_legs(mech: Mech) -> bool:
    for location in range(first_leg(mech), LOCATIONS):
        if not works(mech.sections[location], Part.AES):
            return False
    return True


@rule
def gyro_damage(mech: Mech) -> int:
    """As hits on a standard gyro."""
    return min(max(mech.gyro_hits - has_quality(mech, Quality.HEAVY_DUTY_GYRO), 0), GYRO_DAMAGE_TO_DESTROY)


@rule
def sensorless_modifier(mech: Mech) -> int:
    """To piloting and to blows: a warrior in the torso has no window."""
    is_dark = mech.head_sensor_hits >= _SENSOR_HITS_TO_BLIND or mech.sensor_hits > _SENSOR_HITS_TO_BLIND
    return _SENSORLESS_MODIFIER * (is_dark and mech.cockpit == Cockpit.TORSO_MOUNTED)


@rule
def is_under_water(mech: Mech, depth: int, location: int) -> bool:
    return depth >= height_of(mech.prone) or (depth > 0 and is_leg(mech, location))


@rule
def is_on_board(mech: Mech) -> bool:
    return mech.hex != NO_HEX


@rule
def is_in_fight(mech: Mech) -> bool:
    """An abandoned 'Mech is only in the way."""
    return mech.in_play and not mech.is_abandoned


@rule
def are_foes(mech: Mech, other: Mech) -> bool:
    """Whether the other is an enemy, and on the board."""
    return other.side != mech.side and is_on_board(other) and not other.is_abandoned


@rule
def is_helpless(mech: Mech) -> bool:
    return mech.shut_down or mech.unconscious or mech.is_abandoned or mech.fate != Fate.ALIVE


@rule
def is_immobile(mech: Mech) -> bool:
    """Having no MP does not make a 'Mech immobile (p. 17)."""
    return mech.shut_down or mech.unconscious or mech.is_abandoned or _lost_from(mech, Location.LEFT_ARM) == 4


@rule
def is_ramming(mech: Mech) -> bool:
    return mech.turn.blows[0].strike >= Strike.CHARGE


@rule
def may_attack(mech: Mech) -> bool:
    """Whether it has not given up this turn's attacks for something else."""
    is_taken_up = mech.turn.mode == Mode.SPRINT or mech.turn.is_busy or mech.absence != Absence.NONE
    return not (is_helpless(mech) or is_taken_up or is_ramming(mech))


@rule
def could_ever_stand(mech: Mech) -> bool:
    has_limbs = legs_left(mech) == 2 or (legs_left(mech) == 1 and (is_quad(mech) or arms_left(mech) > 0))
    return has_limbs and gyro_damage(mech) < GYRO_DAMAGE_TO_DESTROY


@rule
def fires_as_standing(mech: Mech) -> bool:
    """Whether being prone would cost it nothing."""
    return is_on_all_fours(mech) and hips_hit(mech) == 0


@rule
def _can_prop_itself_up(mech: Mech) -> bool:
    """A biped needs one arm to lean on, and may not have lost the other (p. 30)."""
    if is_quad(mech):
        return legs_lost(mech) < 4
    return arms_left(mech) >= 2 - plays_by(mech, OptionalRule.ONE_ARMED_PRONE_FIRE)


@rule
def is_blind(mech: Mech) -> bool:
    return mech.sensor_hits >= _SENSOR_HITS_TO_BLIND + (mech.cockpit == Cockpit.TORSO_MOUNTED)


@rule
def could_ever_fire(mech: Mech) -> bool:
    return not is_blind(mech) and (not mech.prone or _can_prop_itself_up(mech))


@rule
def can_fire(mech: Mech) -> bool:
    return could_ever_fire(mech) and may_attack(mech) and not mech.unjamming
