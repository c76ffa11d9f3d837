"""Control points: who holds whom, and what that costs the one who is held."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.environment import pools_lost_to_surroundings
from mechgym.core.untitled_mech.fitness import burden_level
from mechgym.core.untitled_mech.pools import roll_pool
from mechgym.core.untitled_mech.space import gap_between
from mechgym.core.untitled_mech.state import Battlefield, Mech, Smear, is_active, is_fielded, pool_of
from mechgym.core.untitled_mech.terms import GRAPPLE, Limb

_PENALTIES = (1, 2, 4, 6, 8)  # by the level of control


@rule
def strength_of_smear(smear: Smear) -> int:
    return smear.largest + smear.extra


@rule
def add_to_smear(smear: Smear, damage: int, place: int) -> None:
    is_first = smear.largest == 0
    if damage > smear.largest:
        smear.largest, smear.place = damage, place
    smear.extra = min(smear.extra + (not is_first), smear.largest)


@rule
def tally_control(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    mech.control = strength_of_smear(mech.tangle)
    for holder in battle.mechs:
        mech.control += holder.grip.points * (holder.grip.victim == unit)


@rule
def let_go(battle: Battlefield, mech: Mech) -> None:
    victim = mech.grip.victim
    mech.grip.victim, mech.grip.points = NO_UNIT, 0
    if victim != NO_UNIT:
        tally_control(battle, victim)


@rule
def loosen_stretched_grips(battle: Battlefield) -> None:
    """A hold ends once its victim is out of reach, or what held or was held is gone."""
    for mech in battle.mechs:
        if mech.grip.victim != NO_UNIT:
            victim, grapple = battle.mechs[mech.grip.victim], mech.sheet.weapons[GRAPPLE]
            is_whole = is_active(mech) and is_fielded(victim) and includes(victim.fitness.present, mech.grip.place)
            if not is_whole or grapple.damage == 0 or gap_between(battle, mech, victim) > grapple.range:
                let_go(battle, mech)


@rule
def next_holder(battle: Battlefield, unit: int, first: int) -> int:
    for holder in range(first, battle.unit_count if battle.mechs[unit].control else 0):
        if battle.mechs[holder].grip.victim == unit:
            return holder
    return NO_UNIT


@rule
def holder_of(battle: Battlefield, unit: int) -> int:
    return next_holder(battle, unit, 0)


@rule
def control_level(mech: Mech) -> int:
    return burden_level(100 * mech.control, mech.fitness.lift)


@rule
def _penalty_for(mech: Mech, held: int, limbs: int, used: int) -> int:
    standard = _PENALTIES[control_level(mech)]
    match mech.sheet.locations[held].limb:
        case Limb.CORE:
            return standard
        case Limb.EXPOSED:
            return standard * includes(used, held)
    return standard + limbs if includes(used, held) else standard // 2


@rule
def hindrance(battle: Battlefield, unit: int, used: int) -> int:
    """The worse of encumbrance and of being held, for an action that uses these locations."""
    mech = battle.mechs[unit]
    worst = mech.fitness.encumbrance
    if mech.control == 0:
        return worst
    if mech.tangle.largest > 0:
        worst = max(worst, _penalty_for(mech, mech.tangle.place, 0, used))
    for holder in battle.mechs:
        if holder.grip.victim == unit:
            worst = max(worst, _penalty_for(mech, holder.grip.place, holder.fitness.limbs, used))
    return worst


@rule
def is_dangling(battle: Battlefield, unit: int) -> bool:
    mech = battle.mechs[unit]
    if mech.control == 0 or mech.fitness.flight > 0:
        return False
    for holder in battle.mechs:
        if holder.grip.victim == unit and holder.altitude > 0:
            return True
    return False


@rule
def leverage(mech: Mech, other: Mech, counts_limbs: bool) -> int:
    """What the larger mech, and the one with more limbs, adds in a grapple."""
    ours, theirs = mech.fitness, other.fitness
    return (ours.bulk > theirs.bulk) + int(ours.bulk >= 2 * theirs.bulk) + (counts_limbs and ours.limbs > theirs.limbs)


@rule
def physical_penalty(battle: Battlefield, unit: int, pool: int, used: int) -> int:
    mech = battle.mechs[unit]
    pools = pools_lost_to_surroundings(battle, mech) + mech.is_prone + is_dangling(battle, unit)
    return pool * pools + hindrance(battle, unit, used)


@rule
def resisting_roll(battle: Battlefield, unit: int, skill: int) -> int:
    """The other side of an opposed test of strength."""
    mech = battle.mechs[unit]
    pool = pool_of(mech, skill) * is_active(mech)
    return max(roll_pool(battle.dice, pool) - physical_penalty(battle, unit, pool, 0) - mech.choking, 0)
