"""Who holds each station ("Seizing Stations", "Contested Stations")."""

from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.scoring import recount
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.table import measure
from mechgym.core.hexes import NO_HEX, neighbour
from mechgym.core.state import NO_SIDE, NO_UNIT


@rule
def sides_beside(battle: Battlefield, hex: int, absentee: int = NO_UNIT) -> int:
    """One bit for each side that has a frame, other than the absentee, within hand-to-hand range."""
    table, sides = battle.table, 0
    for facing in range(6):
        beside = neighbour(table.grid, hex, facing)
        unit = NO_UNIT if beside == NO_HEX else table.ground[beside].frame
        if unit not in (NO_UNIT, absentee) and measure(table, hex, beside) == 1:
            sides |= 1 << battle.frames[unit].side
    return sides


@rule
def next_owner(owner: int, sides: int) -> int:
    """Of a station that has these sides beside it. Nobody holds one that several foes contest."""
    if sides == 0 or (owner != NO_SIDE and sides >> owner & 1):
        return owner
    side = 0
    while sides >> side & 1 == 0:
        side += 1
    return side if sides == 1 << side else NO_SIDE


@rule
def settle_stations(battle: Battlefield) -> None:
    has_changed = False
    for station in battle.stations:
        owner = next_owner(station.owner, sides_beside(battle, station.hex))
        if owner != station.owner:
            emit(battle, Event.STATION_CHANGED_HANDS, NO_UNIT, station.hex, owner, station.owner)
            station.owner, has_changed = owner, True
    if has_changed:
        recount(battle)
