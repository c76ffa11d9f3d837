"""What a round's end, and the days before a battle, do to a mech and its pilot."""

from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.casualties import defeat, harm_pilot
from mechgym.core.untitled_mech.criticals import hit_powerplant
from mechgym.core.untitled_mech.damage import suffer
from mechgym.core.untitled_mech.environment import is_protected, is_submerged
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.fitness import refit
from mechgym.core.untitled_mech.state import Battlefield, is_fielded, pool_of
from mechgym.core.untitled_mech.terms import Critical, Fate, Purpose, Skill
from mechgym.core.untitled_mech.trials import roll_at_once

_BREATH_DIFFICULTY = 15
_SEIZES_UP = 6  # points of wear
_BREACH_DAMAGE = 2  # the book gives none, and this is the least of which the core takes any


@rule
def weather_the_days(battle: Battlefield, unit: int) -> None:
    mech, environment = battle.mechs[unit], battle.environment
    for _ in range(0 if is_protected(mech, environment.climate) else environment.days):
        if mech.wear < _SEIZES_UP:
            mech.wear += (
                roll_at_once(battle, Purpose.EXPOSURE, unit, pool_of(mech, Skill.UPKEEP), environment.severity) < 0
            )
    if mech.wear > 0:
        refit(battle, mech)
    if mech.wear == _SEIZES_UP:
        mech.hex = mech.entrance.hex
        defeat(battle, unit, Fate.SEIZED_UP, NO_UNIT)


@rule
def _hold_breath(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    mech.breath += 1
    rolls = mech.breath - pool_of(mech, Skill.ENDURANCE)
    if (
        rolls > 0
        and roll_at_once(battle, Purpose.BREATH, unit, mech.sheet.pilot.mettle, _BREATH_DIFFICULTY + rolls - 1) < 0
    ):
        mech.choking += 1
        harm_pilot(battle, unit, 1, NO_UNIT)


@rule
def endure_the_round(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    for place in range(mech.sheet.location_count):
        if mech.sheet.locations[place].leak > 0 and mech.rigged != place:
            suffer(battle, unit, place, 1, NO_UNIT)
    if not is_submerged(battle, mech):
        mech.is_flooded, mech.breath, mech.choking = False, 0, 0
    elif mech.is_breached and is_fielded(mech):
        emit(battle, Event.CRITICAL, unit, mech.sheet.core, Critical.POWERPLANT)
        hit_powerplant(battle, unit, _BREACH_DAMAGE, NO_UNIT)
    if mech.is_flooded and is_fielded(mech) and not mech.sheet.pilot.has_suit:
        _hold_breath(battle, unit)
    if mech.vacuum > 0 and is_fielded(mech):
        mech.vacuum -= 1
        if mech.vacuum == 0:
            harm_pilot(battle, unit, mech.sheet.pilot.health, NO_UNIT)
