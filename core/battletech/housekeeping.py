"""The End Phase's chores, as `assist` does them."""

from mechgym.core.battletech.condition import is_helpless
from mechgym.core.battletech.damage.heat import steady_heat
from mechgym.core.battletech.designs.hardware import GearKind, Quality
from mechgym.core.battletech.foresight.appraisal import POINTS, is_spare, overall_firepower
from mechgym.core.battletech.gear import MYOMER_HEAT, gear_of
from mechgym.core.battletech.movement.mobility import walking_mp
from mechgym.core.battletech.record_sheet import MAX_RANGE, NO_GEAR, Mech, has_quality
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terrain import depth_under
from mechgym.core.battletech.upkeep import (
    begin_dumping,
    has_clearable_jam,
    is_switched_on,
    may_dump,
    set_heat_sinks,
    switch,
)
from mechgym.core.battletech.whereabouts import nearest_enemy_distance
from mechgym.core.compiler import rule

_SAFE_DISTANCE = 8  # from which an enemy is unlikely to get behind it, or to catch it unarmed
_LEAST_STEALTH_DISTANCE = 7
_STEALTH_HEAT_LIMIT = 4
_USUAL_MOVEMENT_HEAT = 2


@rule
def should_unjam(battle: Battlefield, mech: Mech) -> bool:
    """When the jam has taken much of its firepower, or the enemy is far off."""
    is_weakened = 3 * overall_firepower(mech) * POINTS < 2 * mech.appraisal.full_firepower
    return has_clearable_jam(mech) and (is_weakened or nearest_enemy_distance(battle, mech) > mech.appraisal.reach)


@rule
def should_dump(battle: Battlefield, mech: Mech) -> bool:
    is_safe = nearest_enemy_distance(battle, mech) >= _SAFE_DISTANCE and depth_under(battle.board, mech) == 0
    return mech.appraisal.has_spare_ammunition and is_safe


@rule
def _dump_spare_ammunition(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    for bin in range(mech.bin_count):
        if is_spare(mech, mech.bins[bin]) and may_dump(battle.board, mech, bin):
            begin_dumping(battle, unit, bin)


@rule
def _tend_stealth(battle: Battlefield, unit: int, nearest: int) -> None:
    """It only helps beyond short range."""
    mech = battle.mechs[unit]
    stealth = gear_of(mech, GearKind.STEALTH)
    is_wanted = nearest >= _LEAST_STEALTH_DISTANCE and mech.heat <= _STEALTH_HEAT_LIMIT
    if stealth != NO_GEAR and is_wanted != is_switched_on(mech, stealth):
        switch(battle, unit, stealth)


@rule
def _tend_myomer(battle: Battlefield, unit: int, nearest: int) -> None:
    """Keep on only the heat sinks that would hold it at 9, after a run and its usual salvo."""
    mech = battle.mechs[unit]
    salvo = mech.appraisal.salvo_heat[min(max(nearest - walking_mp(mech), 1), MAX_RANGE)]
    surplus = mech.heat + steady_heat(mech) + _USUAL_MOVEMENT_HEAT + salvo - MYOMER_HEAT
    set_heat_sinks(battle, unit, min(max(mech.heat_sinks - max(surplus, 0) // mech.sink_rating, 0), mech.heat_sinks))


@rule
def needs_housekeeping(mech: Mech) -> bool:
    if is_helpless(mech):
        return mech.sinks_off > 0 and not mech.unconscious
    has_special_needs = mech.gear_count > 0 or has_quality(mech, Quality.TRIPLE_STRENGTH) or has_clearable_jam(mech)
    return has_special_needs or mech.appraisal.has_spare_ammunition


@rule
def keep_house(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    if is_helpless(mech):
        set_heat_sinks(battle, unit, 0)
        return
    nearest = nearest_enemy_distance(battle, mech)
    mech.unjamming = should_unjam(battle, mech)
    if should_dump(battle, mech):
        _dump_spare_ammunition(battle, unit)
    _tend_stealth(battle, unit, nearest)
    if has_quality(mech, Quality.TRIPLE_STRENGTH):
        _tend_myomer(battle, unit, nearest)
