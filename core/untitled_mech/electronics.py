"""Sensors, communications, and the electronic warfare that works against them."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.environment import is_swamped
from mechgym.core.untitled_mech.questions import Option
from mechgym.core.untitled_mech.space import gap_between
from mechgym.core.untitled_mech.state import Battlefield, Mech, has_system, is_active, is_fielded, pool_of
from mechgym.core.untitled_mech.terms import JAMMINGS, Cover, Jamming, Purpose, Skill, System
from mechgym.core.untitled_mech.trials import begin_trial

OFFENSIVE, DEFENSIVE = 0, JAMMINGS  # where each mode begins among a mech's jams
_LEAST_DETECTION = 20  # hexes. Better sensors have as many for each CP of their cost
_RADAR_FACTOR = 10
_MOST_ARRAYS_LOST = 4
_JAMMING_DIFFICULTY = 10


@rule
def jam_of(option: int) -> int:
    """ECCM has no offensive mode, so no option stands for one."""
    return option - Option.JAM_SENSORS + (option >= Option.SCREEN_SENSORS)


@rule
def _covers(battle: Battlefield, jammer: int, jam: int, unit: int) -> bool:
    """A screen that is beamed to one friend is shared, so it still covers its own mech."""
    mech, other = battle.mechs[jammer], battle.mechs[unit]
    centre, radius = battle.mechs[mech.jams[jam]], mech.sheet.electronics.radius
    if (mech.side == other.side) != (jam >= DEFENSIVE):
        return False
    return (unit == jammer and radius == 0) or (is_fielded(centre) and gap_between(battle, centre, other) <= radius)


@rule
def rating_on(battle: Battlefield, jam: int, unit: int) -> int:
    """The highest among the systems that now cover this mech."""
    best = 0
    for jammer in range(battle.unit_count):
        mech = battle.mechs[jammer]
        is_running = mech.jams[jam] != NO_UNIT and is_active(mech) and has_system(mech, System.ELECTRONICS)
        if is_running and _covers(battle, jammer, jam, unit):
            best = max(best, mech.sheet.electronics.ratings[jam % JAMMINGS])
    return best


@rule
def jamming_of(battle: Battlefield, jam: int, covered: int, hampered: int) -> int:
    """The rating that covers one mech, less the ECCM of the one that it works against."""
    rating = rating_on(battle, jam, covered)
    return max(rating - rating_on(battle, DEFENSIVE + Jamming.ECCM, hampered), 0) if rating > 0 else 0


@rule
def jamming_between(battle: Battlefield, kind: int, unit: int, target: int) -> int:
    jammed = jamming_of(battle, OFFENSIVE + kind, unit, unit)
    return jammed if target == NO_UNIT else jammed + jamming_of(battle, DEFENSIVE + kind, target, unit)


@rule
def sensor_class(battle: Battlefield, unit: int, target: int) -> int:
    """From 1 for Light Ranger. Each class below that costs a die."""
    mech = battle.mechs[unit]
    is_dimmed = is_swamped(battle, mech) and not has_system(mech, System.ASP)
    return (1 if is_dimmed else max(mech.fitness.sensors, 1)) - jamming_between(battle, Jamming.SENSOR, unit, target)


@rule
def detects(battle: Battlefield, unit: int, target: int, hexes: int) -> bool:
    if hexes <= _LEAST_DETECTION:
        return True
    mech = battle.mechs[unit]
    reach = max(2 * (sensor_class(battle, unit, target) - 1), 1) * _LEAST_DETECTION
    is_exposed = target == NO_UNIT or battle.terrain[battle.mechs[target].hex].cover < Cover.HEAVY
    return hexes <= reach * (_RADAR_FACTOR if has_system(mech, System.RADAR) and is_exposed else 1)


@rule
def dice_lost_to_jamming(battle: Battlefield, unit: int, target: int) -> int:
    return max(1 - sensor_class(battle, unit, target), 0)


@rule
def sensor_penalty(battle: Battlefield, mech: Mech, pool: int) -> int:
    if mech.fitness.sensors == 0:
        return pool
    is_murky = mech.fitness.sensors == 1 and is_swamped(battle, mech) and not has_system(mech, System.ASP)
    return min(mech.fitness.arrays_lost, _MOST_ARRAYS_LOST) + pool // 2 * is_murky


@rule
def can_communicate(battle: Battlefield, unit: int) -> bool:
    """The shortest range of all, 200 hexes, spans any board."""
    mech = battle.mechs[unit]
    return (
        is_active(mech) and mech.fitness.sensors > 0 and not mech.lost_comms and sensor_class(battle, unit, NO_UNIT) > 0
    )


@rule
def may_centre_on(battle: Battlefield, unit: int, jam: int, target: int) -> bool:
    mech, other = battle.mechs[unit], battle.mechs[target]
    electronics = mech.sheet.electronics
    if not has_system(mech, System.ELECTRONICS) or electronics.ratings[jam % JAMMINGS] == 0 or not is_fielded(other):
        return False
    if includes(mech.turn.kept, jam):
        return False
    if jam < DEFENSIVE and electronics.radius == 0:
        return other.side != mech.side and can_communicate(battle, unit)
    return (electronics.radius > 0 or other.side == mech.side) and gap_between(battle, mech, other) <= electronics.beam


@rule
def start_jamming(mech: Mech, jam: int, target: int) -> None:
    if not mech.sheet.electronics.is_variable:
        mech.jams[(jam + JAMMINGS) % (2 * JAMMINGS)] = NO_UNIT
    mech.jams[jam] = target
    mech.turn.kept |= 1 << jam


@rule
def run_jamming(battle: Battlefield, unit: int, jam: int, target: int) -> None:
    """What is running needs no test to be kept up."""
    mech = battle.mechs[unit]
    if mech.jams[jam] != NO_UNIT:
        start_jamming(mech, jam, target)
    else:
        needed = _JAMMING_DIFFICULTY + 2 * mech.sheet.electronics.ratings[jam % JAMMINGS]
        subject = target * len(mech.jams) + jam
        begin_trial(battle, Purpose.JAMMING, unit, subject, pool_of(mech, Skill.SYSTEMS), 0, needed)


@rule
def let_jamming_lapse(mech: Mech) -> None:
    for jam in range(len(mech.jams)):
        if not includes(mech.turn.kept, jam):
            mech.jams[jam] = NO_UNIT
