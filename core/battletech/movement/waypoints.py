"""The working memory of a search for routes: the hexes that it has come upon, and the steps between them."""

from mechgym.core.battletech.landscape.ground import is_treacherous
from mechgym.core.battletech.movement.merits import NO_ROUTE, gain_of_step
from mechgym.core.battletech.state import Board, Scratch, Walking, Waypoint
from mechgym.core.battletech.terms import Mode
from mechgym.core.battletech.terrain import exits_from
from mechgym.core.compiler import rule
from mechgym.core.compiler.lanes import all_lanes, store
from mechgym.core.hexes import step_from
from mechgym.core.state import NO_SIDE

UNREACHED = 0  # the number of a spare waypoint, which takes whatever is handed on through a closed exit
SPARE_WAYPOINTS = 2  # that one, and the one behind the last


@rule
def forget_waypoints(scratch: Scratch) -> None:
    for number in range(1, scratch.count + 1):
        scratch.numbers[scratch.waypoints[number].hex] = UNREACHED
    scratch.count, scratch.charted_count, scratch.first_uncharted = 0, 0, 1


@rule
def add_waypoint(scratch: Scratch, hex: int, is_wanted: bool) -> int:
    """If it is wanted, and the hex has none yet. Returns the hex's number."""
    number, following = scratch.numbers[hex], scratch.count + 1
    is_new = is_wanted & (number == UNREACHED)
    scratch.waypoints[following].hex = hex
    scratch.numbers[hex] = number = following if is_new else number
    scratch.count += is_new
    return number


@rule
def merits_at(scratch: Scratch, number: int, mp: int) -> int:
    """Where a waypoint's merits within so many MP lie, in `walking` and in `running`."""
    return mp * len(scratch.waypoints) + number


@rule
def prepare_waypoints(board: Board, scratch: Scratch, first: int, least_mp: int, walk_mp: int, run_mp: int) -> None:
    """Those from this number on, which are new, and out of reach with fewer MP."""
    for number in range(first, scratch.count + 1):
        waypoint, terrain = scratch.waypoints[number], board.terrain[scratch.waypoints[number].hex]
        waypoint.charted, waypoint.hinders = False, is_treacherous(terrain) | (terrain.holder != NO_SIDE)
        waypoint.least_mp = least_mp
        for mp in range(least_mp, walk_mp + 1):
            scratch.walking[merits_at(scratch, number, mp)] = Walking()
        for mp in range(least_mp, max(walk_mp, run_mp) + 1):
            store(scratch.running[merits_at(scratch, number, mp)], all_lanes(0))


@rule
def chart_exits(board: Board, scratch: Scratch, waypoint: Waypoint, mp_left: int) -> None:
    hex, exits = waypoint.hex, exits_from(board, waypoint.hex)
    waypoint.charted = True
    for way in range(6):
        waypoint.gains[way], waypoint.level_exits[way] = gain_of_step(exits.mp[way]), -(exits.level >> way & 1)
    for way in range(6):
        is_open = exits.mp[way] <= mp_left
        number = add_waypoint(scratch, step_from(board.grid, hex, way) * is_open, is_open)  # if closed, any hex will do
        waypoint.onward[way] = merits_at(scratch, number, exits.mp[way]) * is_open


@rule
def merit_within(scratch: Scratch, mode: int, hex: int, mp: int, facing: int, backing: bool) -> int:
    """Of the best route that a search has found, by the direction of its last step."""
    number = scratch.numbers[hex]
    if number == UNREACHED or mp < scratch.waypoints[number].least_mp:
        return NO_ROUTE
    at = merits_at(scratch, number, mp)
    if mode != Mode.WALK:
        return NO_ROUTE if backing else scratch.running[at][facing]
    return scratch.walking[at].backward[facing] if backing else scratch.walking[at].forward[facing]
