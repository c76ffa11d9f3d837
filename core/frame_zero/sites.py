"""Sensible fielding, for `assist` and for the bots. A merit is counted in hexes."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit
from mechgym.core.frame_zero.cover import is_in_cover
from mechgym.core.frame_zero.placement import FAR, is_covered_from_nearest_foe, nearest_foe, nearest_station
from mechgym.core.frame_zero.state import Battlefield, Frame
from mechgym.core.frame_zero.stations import sides_beside
from mechgym.core.frame_zero.systems import red_d6s
from mechgym.core.frame_zero.table import measure
from mechgym.core.frame_zero.terms import Range, Stage, System
from mechgym.core.hexes import NO_HEX, distance
from mechgym.core.state import NO_UNIT

_COVER = 3
_HARDSHIP = 6  # of hostile terrain, or of a height that the frame cannot leave
_STATION_GAP = 4  # so that one foe cannot seize two at once
_UNGUARDED = 6


@rule
def _middle(battle: Battlefield) -> int:
    grid = battle.table.grid
    return grid.rows // 2 * grid.stride + grid.columns // 2


@rule
def _nearest_friend(battle: Battlefield, side: int, hex: int) -> int:
    least = FAR
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        if battle.frames[unit].hex != NO_HEX:
            least = min(least, measure(battle.table, hex, battle.frames[unit].hex))
    return least


@rule
def _station_merit(battle: Battlefield, side: int, hex: int) -> int:
    """The defender keeps toward one side of the table, and the others behind their frames."""
    grid, gap = battle.table.grid, nearest_station(battle, side, hex)
    if battle.stage == Stage.DEFENSE_STATIONS:
        off_centre = abs(distance(grid, hex, _middle(battle)) - grid.rows // 3)
        return -off_centre - (0 if gap == FAR else abs(gap - _STATION_GAP))
    safety = min(nearest_foe(battle, side, hex)[1], 2 * battle.table.ruler)
    return safety - _nearest_friend(battle, side, hex) + 2 * min(gap, _STATION_GAP)


@rule
def _guard_merit(battle: Battlefield, side: int, hex: int) -> int:
    """Beside a station of its own, and best beside one that has no guard."""
    best = -FAR
    for station in battle.stations:
        if station.owner == side:
            is_guarded = sides_beside(battle, station.hex) >> side & 1
            best = max(best, (0 if is_guarded else _UNGUARDED) - 2 * measure(battle.table, hex, station.hex))
    return best


@rule
def _frame_merit(battle: Battlefield, side: int, unit: int, hex: int) -> int:
    frame, ground = battle.frames[unit], battle.table.ground[hex]
    is_stranded = ground.level > 0 and frame.systems[System.MOVEMENT] == 0 and not ground.ladder
    merit = -_HARDSHIP * (is_stranded or (ground.hostile and frame.systems[System.ENVIRONMENT] == 0))
    if battle.stage == Stage.ADVANCE_FRAMES:
        return merit + _guard_merit(battle, side, hex) + _COVER * is_in_cover(battle, unit, hex, _middle(battle))
    merit += _COVER * is_covered_from_nearest_foe(battle, unit, hex)
    if battle.stage == Stage.FINAL_DEFENSE:
        return merit + _guard_merit(battle, side, hex)
    # The first of a company keeps out of the corners, which leaves the rest room to gather round it.
    friend = _nearest_friend(battle, side, hex)
    straying = distance(battle.table.grid, hex, _middle(battle)) if friend == FAR else friend
    return merit - nearest_station(battle, battle.order[0], hex) - straying // 2


@rule
def objective_merit(battle: Battlefield, hex: int) -> int:
    """For moving the special objective there."""
    side, far = battle.decision.side, 2 * battle.table.ruler
    return min(nearest_foe(battle, side, hex)[1], far) - min(_nearest_friend(battle, side, hex), far)


@rule
def site_merit(battle: Battlefield, hex: int) -> int:
    """For the frame, station or objective that is being placed."""
    side, unit = battle.decision.side, battle.decision.unit
    if battle.stage == Stage.BATTLE:
        return objective_merit(battle, hex)
    return _station_merit(battle, side, hex) if unit == NO_UNIT else _frame_merit(battle, side, unit, hex)


@rule
def best_site(battle: Battlefield) -> int:
    best, most = battle.choices[0], -FAR * FAR
    for position in range(battle.decision.count):
        merit = site_merit(battle, chosen_hex(battle.choices[position]))
        if merit > most:
            best, most = battle.choices[position], merit
    return best


@rule
def _sturdiness(frame: Frame) -> int:
    return 2 * frame.systems[System.DEFENSE] - red_d6s(frame, Range.ARTILLERY)


@rule
def best_frame_to_field(battle: Battlefield) -> int:
    """Those that are fielded first draw the first fire."""
    best = battle.choices[0]
    for position in range(battle.decision.count):
        choice = battle.choices[position]
        if _sturdiness(battle.frames[chosen_unit(choice)]) > _sturdiness(battle.frames[chosen_unit(best)]):
            best = choice
    return best
