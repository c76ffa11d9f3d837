"""Troubles that last, and the actions that end them: fires, leaks, faults and a staggered powerplant."""

from mechgym.core.compiler import rule
from mechgym.core.untitled_mech.damage import suffer
from mechgym.core.untitled_mech.fitness import refit
from mechgym.core.untitled_mech.state import MOST_COUNTED, Battlefield, Mech, Trial, pool_of
from mechgym.core.untitled_mech.terms import NONE, Purpose, Skill
from mechgym.core.untitled_mech.trials import begin_trial

_STEADYING_DIFFICULTY = 15
_DEGREES_A_TURN = 5  # of being staggered
_RIGGING_DIFFICULTY = 15  # of a fault that has no test of its own


@rule
def worst_fire(mech: Mech) -> int:
    worst = NONE
    for place in range(mech.sheet.location_count):
        if mech.sheet.locations[place].fire > (0 if worst == NONE else mech.sheet.locations[worst].fire):
            worst = place
    return worst


@rule
def put_out_fires(mech: Mech) -> None:
    for location in mech.sheet.locations:
        location.fire = 0


@rule
def burn(battle: Battlefield, arsonist: int) -> None:
    """As the turn of whoever started the fires ends."""
    for unit in range(battle.unit_count):
        for place in range(battle.mechs[unit].sheet.location_count):
            location = battle.mechs[unit].sheet.locations[place]
            if location.fire == 0 or location.arsonist != arsonist:
                continue
            if location.is_catching:
                location.is_catching = False
            else:
                damage, location.fire = location.fire, location.fire // 2
                suffer(battle, unit, place, damage, arsonist)


@rule
def first_leak(mech: Mech) -> int:
    for place in range(mech.sheet.location_count):
        if mech.sheet.locations[place].leak > 0:
            return place
    return NONE


@rule
def first_fault(mech: Mech, counts_hydraulics: bool) -> int:
    """A leak, or else another fault."""
    for place in range(mech.sheet.location_count if first_leak(mech) == NONE else 0):
        location = mech.sheet.locations[place]
        if not location.lost and (location.shorted or (location.disabled and counts_hydraulics)):
            return place
    return first_leak(mech)


@rule
def mend(battle: Battlefield, mech: Mech, place: int) -> None:
    location, mech.riggings = mech.sheet.locations[place], 0
    if location.leak > 0:
        location.leak = 0
    elif location.shorted:
        location.shorted = False
    else:
        location.disabled = False
        refit(battle, mech)


@rule
def control_damage(battle: Battlefield, mech: Mech) -> None:
    mech.sheet.damage_control -= 1
    if worst_fire(mech) != NONE:
        put_out_fires(mech)
    elif first_fault(mech, False) != NONE:
        mend(battle, mech, first_fault(mech, False))


@rule
def attempt_repair(battle: Battlefield, unit: int) -> None:
    """A leak, or with none, its staggered powerplant."""
    mech = battle.mechs[unit]
    place = first_leak(mech)
    needed = _STEADYING_DIFFICULTY if place == NONE else mech.sheet.locations[place].leak
    begin_trial(battle, Purpose.REPAIR, unit, place, pool_of(mech, Skill.SYSTEMS), 0, needed)


@rule
def jury_rig(battle: Battlefield, unit: int) -> None:
    """A leak has a test of its own, and so the pool is added."""
    mech = battle.mechs[unit]
    pool, place = pool_of(mech, Skill.SYSTEMS), first_fault(mech, True)
    leak = mech.sheet.locations[place].leak
    needed = leak if leak > 0 else _RIGGING_DIFFICULTY
    begin_trial(battle, Purpose.JURY_RIG, unit, place, pool, pool * (leak > 0) - mech.riggings, needed)


@rule
def resolve_repair(battle: Battlefield, trial: Trial, margin: int) -> None:
    mech, place = battle.mechs[trial.unit], trial.target
    if margin >= 0 and place == NONE:
        mech.staggered = max(mech.staggered - 1 - margin // _DEGREES_A_TURN, 0)
    elif margin >= 0:
        mend(battle, mech, place)
    elif trial.purpose == Purpose.JURY_RIG:
        mech.rigged, mech.riggings = place, min(mech.riggings + 1, MOST_COUNTED)
        refit(battle, mech)
