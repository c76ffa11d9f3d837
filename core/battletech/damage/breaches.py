"""Water that gets into a location (pp. 58, 65)."""

from mechgym.core.battletech.condition import is_under_water
from mechgym.core.battletech.damage.criticals import flood_location
from mechgym.core.battletech.damage.hit_tables import FRONT_TABLE
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.record_sheet import Mech, Section, has_quirk
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import HIGHEST_ROLL, LOCATIONS, LOWEST_ROLL, TORSOS
from mechgym.core.battletech.terrain import depth_under, height_of
from mechgym.core.compiler import rule
from mechgym.core.dice import two_d6
from mechgym.core.events import emit

_BREACH_NUMBER = 10
_POOR_SEALING_BONUS = 2
_LEAK_NUMBER = HIGHEST_ROLL - _POOR_SEALING_BONUS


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
def _springs_leak(battle: Battlefield, unit: int, depth: int) -> bool:
    """A poorly sealed hull is tested as it enters water, and again as it goes under."""
    mech = battle.mechs[unit]
    immersion = 0 if depth == 0 else 1 + (depth >= height_of(mech.prone))
    is_deeper, mech.temperament.immersion = immersion > mech.temperament.immersion, immersion
    if not (is_deeper and passes(battle, Event.FLAW_ROLL, unit, _LEAK_NUMBER, Quirk.POOR_SEALING)):
        return False
    location = FRONT_TABLE[two_d6(battle.dice) - LOWEST_ROLL]
    while not is_under_water(mech, depth, location):
        location = FRONT_TABLE[two_d6(battle.dice) - LOWEST_ROLL]
    if _is_sealed(mech.sections[location]):
        _flood(battle, unit, location)
    return True


@rule
def flood_bare_locations(battle: Battlefield, unit: int) -> bool:
    """After it enters water or goes down in it. Says whether any has flooded."""
    mech, has_flooded = battle.mechs[unit], False
    depth = depth_under(battle.board, mech)
    if has_quirk(mech, Quirk.POOR_SEALING):
        has_flooded = _springs_leak(battle, unit, depth)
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
    needed = _BREACH_NUMBER - _POOR_SEALING_BONUS * has_quirk(mech, Quirk.POOR_SEALING)
    if is_at_risk and (_is_bare(mech, location) or passes(battle, Event.BREACH_ROLL, unit, needed, location)):
        _flood(battle, unit, location)
