"""Water that gets into a location (pp. 58, 65)."""

from mechgym.core.battletech.condition import is_under_water
from mechgym.core.battletech.damage.criticals import flood_location
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.record_sheet import Mech, Section
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import LOCATIONS, TORSOS
from mechgym.core.battletech.terrain import depth_under
from mechgym.core.compiler import rule
from mechgym.core.events import emit

_BREACH_NUMBER = 10


@rule
def _is_bare(mech: Mech, location: int) -> bool:
    section = mech.sections[location]
    return section.armor == 0 or (location in TORSOS and (section.rear_armor == 0 or mech.dumping))


@rule
def _is_sealed(section: Section) -> bool:
    return not (section.destroyed or section.flooded)


@rule
def would_flood(mech: Mech, depth: int) -> bool:
    for location in range(LOCATIONS):
        if is_under_water(mech, depth, location) and _is_sealed(mech.sections[location]) and _is_bare(mech, location):
            return True
    return False


@rule
def _flood(battle: Battlefield, unit: int, location: int) -> None:
    emit(battle, Event.FLOODED, unit, location)
    flood_location(battle.mechs[unit], location)


@rule
def flood_bare_locations(battle: Battlefield, unit: int) -> bool:
    """After it enters water or goes down in it. Says whether any has flooded."""
    mech, has_flooded = battle.mechs[unit], False
    depth = depth_under(battle.board, mech)
    for location in range(LOCATIONS if depth > 0 else 0):
        if is_under_water(mech, depth, location) and _is_sealed(mech.sections[location]) and _is_bare(mech, location):
            _flood(battle, unit, location)
            has_flooded = True
    return has_flooded


@rule
def check_hull(battle: Battlefield, unit: int, location: int) -> None:
    """After a location has taken damage."""
    mech = battle.mechs[unit]
    is_at_risk = is_under_water(mech, depth_under(battle.board, mech), location) and _is_sealed(mech.sections[location])
    if is_at_risk and (_is_bare(mech, location) or passes(battle, Event.BREACH_ROLL, unit, _BREACH_NUMBER, location)):
        _flood(battle, unit, location)
