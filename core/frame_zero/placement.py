"""Where each frame and station may be placed ("Fielding Companies")."""

from mechgym.core.compiler import rule
from mechgym.core.frame_zero.cover import is_in_cover
from mechgym.core.frame_zero.scoring import frames_of
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.systems import is_foe, is_standing
from mechgym.core.frame_zero.table import has_room_for_frame, has_room_for_station, measure
from mechgym.core.frame_zero.terms import Stage
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT

ADVANCE_FRAMES = 2
FAR = 1000


@rule
def frames_fielded(battle: Battlefield, side: int) -> int:
    count = 0
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        count += battle.frames[unit].hex != NO_HEX
    return count


@rule
def nearest_foe(battle: Battlefield, side: int, hex: int) -> tuple[int, int]:
    """Of the frames on the table: which, and how far. NO_UNIT and FAR if there is none."""
    nearest, least = NO_UNIT, FAR
    for unit in range(battle.unit_count):
        frame = battle.frames[unit]
        if is_foe(frame, side) and frame.hex != NO_HEX and measure(battle.table, hex, frame.hex) < least:
            nearest, least = unit, measure(battle.table, hex, frame.hex)
    return nearest, least


@rule
def nearest_station(battle: Battlefield, owner: int, hex: int) -> int:
    """How far, or FAR."""
    least = FAR
    for station in battle.stations:
        if station.owner == owner and station.hex != NO_HEX:
            least = min(least, measure(battle.table, hex, station.hex))
    return least


@rule
def is_covered_from_nearest_foe(battle: Battlefield, unit: int, hex: int) -> bool:
    foe = nearest_foe(battle, battle.frames[unit].side, hex)[0]
    return foe != NO_UNIT and is_in_cover(battle, unit, hex, battle.frames[foe].hex)


@rule
def _leaves_room_for_offense(battle: Battlefield, hex: int) -> bool:
    """Whether they could all still stand out of range, with a station or a frame of the defender's here."""
    table, needed = battle.table, 0
    for position in range(1, battle.side_count):
        needed += frames_of(battle, battle.order[position])
    for site in range(len(table.ground)):
        ground = table.ground[site]
        if has_room_for_frame(ground) and not (ground.in_perimeter or ground.under_fire):
            needed -= measure(table, hex, site) > table.ruler
            if needed <= 1:  # the point frame stands within range
                return True
    return False


@rule
def _is_exposed_to(battle: Battlefield, site: int, hex: int) -> bool:
    """Whether the point frame could stand at a site, with one of the defender's frames in this hex."""
    table, point = battle.table, battle.first_units[battle.order[battle.side_count - 1]]
    is_at_limit = not table.ground[site].in_perimeter and measure(table, site, hex) == table.ruler
    return is_at_limit and has_room_for_frame(table.ground[site]) and not is_in_cover(battle, point, site, hex)


@rule
def _is_on_point(battle: Battlefield, site: int) -> bool:
    defender = battle.order[0]
    for unit in range(battle.first_units[defender], battle.first_units[defender + 1]):
        frame = battle.frames[unit]
        if is_standing(frame) and frame.hex != NO_HEX and _is_exposed_to(battle, site, frame.hex):
            return True
    return False


@rule
def _leaves_room_for_point(battle: Battlefield, hex: int) -> bool:
    for site in range(len(battle.table.ground)):
        if _is_exposed_to(battle, site, hex) or (battle.table.ground[site].under_fire and _is_on_point(battle, site)):
            return True
    return False


@rule
def _may_advance_to(battle: Battlefield, side: int, hex: int) -> bool:
    is_last = frames_fielded(battle, side) == ADVANCE_FRAMES - 1
    return _leaves_room_for_offense(battle, hex) and (not is_last or _leaves_room_for_point(battle, hex))


@rule
def has_room(battle: Battlefield, unit: int, hex: int) -> bool:
    """For this frame, or with NO_UNIT, for a station."""
    ground = battle.table.ground[hex]
    return has_room_for_station(ground) if unit == NO_UNIT else has_room_for_frame(ground)


@rule
def may_place(battle: Battlefield, side: int, unit: int, hex: int) -> bool:
    ground = battle.table.ground[hex]
    if not has_room(battle, unit, hex):
        return False
    match battle.stage:
        case Stage.DEFENSE_STATIONS:
            is_first = nearest_station(battle, side, hex) == FAR
            return (is_first or ground.in_perimeter) and _leaves_room_for_offense(battle, hex)
        case Stage.ADVANCE_FRAMES:
            return ground.in_perimeter and _may_advance_to(battle, side, hex)
        case Stage.POINT_FRAME:
            return _is_on_point(battle, hex)
        case Stage.OFFENSE_FRAMES:
            return not (ground.in_perimeter or ground.under_fire)
        case Stage.OFFENSE_STATIONS:
            return nearest_foe(battle, side, hex)[1] > battle.table.ruler
    return ground.in_perimeter or is_covered_from_nearest_foe(battle, unit, hex)


@rule
def mark_defenders_reach(battle: Battlefield, hex: int) -> None:
    """Note what lies within direct fire range of a station or a frame that the defender has just placed."""
    table = battle.table
    for site in range(len(table.ground)):
        if measure(table, hex, site) <= table.ruler:
            table.ground[site].in_perimeter |= battle.stage == Stage.DEFENSE_STATIONS
            table.ground[site].under_fire |= battle.stage == Stage.ADVANCE_FRAMES
