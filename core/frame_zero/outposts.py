"""What the stations make a hex worth to one frame, in points of lead. For previews and bots."""

from typing import Annotated, NamedTuple

from mechgym.core.compiler import I8, I32, Array, Record, rule
from mechgym.core.frame_zero.forecasts import UNROLLED, asset_value, average_move, chance_to_move
from mechgym.core.frame_zero.state import Battlefield, Frame, Station
from mechgym.core.frame_zero.stations import next_owner, sides_beside
from mechgym.core.frame_zero.systems import is_foe, is_standing
from mechgym.core.frame_zero.table import measure
from mechgym.core.frame_zero.terms import MOST_STATIONS, Progress

_LUCK = 1.4  # how much further than its average a frame may hope to move
_SHARED = 0.3  # what is left of a task that a friend is better placed for
_RETURNING = 0.5  # a guard's worth at a distance


class Outpost(Record):
    hex: I32
    is_seized: bool  # by the frame's standing beside it
    beside: float  # the change in the lead, if the frame ends its move beside it
    away: float
    raid: float  # its swing, if it is there for the taking
    siege: float  # its swing, if a foe guards it
    guard: float  # what would be lost, times the risk


class Outposts(Record):
    count: I8
    horizon: float  # how far the frame may get in its later turns
    posts: Annotated[Array[Outpost], MOST_STATIONS]


class Holding(NamedTuple):
    seized: int
    swing: float
    raid: float
    siege: float
    guard: float


@rule
def later_rounds(battle: Battlefield) -> int:
    """If the leader counts the clock down, and nobody else does."""
    return (battle.doomsday - 1) // 2


@rule
def _nearness(units: int, horizon: float) -> float:
    """1 beside a station, and 0 where there is no time left to reach it."""
    if units <= 1:
        return 1.0
    share = 1 - (units - 1) / horizon if units - 1 < horizon else 0.0
    return share * share


@rule
def _horizon(battle: Battlefield, frame: Frame) -> float:
    has_move_left = not frame.turn.moved and frame.turn.progress != Progress.FINISHED
    return _LUCK * average_move(frame) * (min(later_rounds(battle), 1) + has_move_left)


@rule
def _danger(battle: Battlefield, side: int, hex: int) -> float:
    """That a foe takes an unguarded station before a guard could come back."""
    danger = 0.0
    for frame in battle.frames:
        if is_foe(frame, side):
            danger = max(danger, _nearness(measure(battle.table, frame.hex, hex), _LUCK * _horizon(battle, frame)))
    return danger


@rule
def _has_nearer_friend(battle: Battlefield, unit: int, hex: int) -> bool:
    frame = battle.frames[unit]
    for friend in range(battle.first_units[frame.side], battle.first_units[frame.side + 1]):
        other = battle.frames[friend]
        if is_standing(other) and measure(battle.table, other.hex, hex) < measure(battle.table, frame.hex, hex):
            return True
    return False


@rule
def _appraise(battle: Battlefield, unit: int, station: Station, post: Outpost) -> None:
    side, sides = battle.frames[unit].side, sides_beside(battle, station.hex, unit)
    owner_beside, owner_away = next_owner(station.owner, sides | 1 << side), next_owner(station.owner, sides)
    now, worth = asset_value(battle, side, station.owner), battle.companies[side].worth
    post.hex, post.is_seized = station.hex, owner_beside == side != station.owner
    post.beside = asset_value(battle, side, owner_beside) - now
    post.away = asset_value(battle, side, owner_away) - now
    share = _SHARED if _has_nearer_friend(battle, unit, station.hex) else 1.0
    if owner_beside != side:
        post.siege = worth - now
        return
    post.raid = share * post.beside
    loss = worth + battle.companies[battle.order[1 if battle.order[0] == side else 0]].worth
    post.guard = loss * _danger(battle, side, station.hex) * (_SHARED if sides >> side & 1 else 1.0)


@rule
def appraise_stations(battle: Battlefield, unit: int, outposts: Outposts) -> None:
    outposts.count = len(battle.stations)
    outposts.horizon = _LUCK * average_move(battle.frames[unit]) * later_rounds(battle)
    for index in range(len(battle.stations)):
        _appraise(battle, unit, battle.stations[index], outposts.posts[index])


@rule
def holding_at(battle: Battlefield, outposts: Outposts, hex: int) -> Holding:
    """A frame can make for only one station at a time, but may stand beside several."""
    seized, swing, raid, siege, guard, backing = 0, 0.0, 0.0, 0.0, 0.0, 0.0
    for index in range(outposts.count):
        post = outposts.posts[index]
        units = measure(battle.table, hex, post.hex)
        nearness = _nearness(units, outposts.horizon)
        siege = max(siege, post.siege * nearness)
        if units == 1:
            seized, swing, guard = seized + post.is_seized, swing + post.beside, guard + post.guard
        else:
            swing, raid = swing + post.away, max(raid, post.raid * nearness)
            backing = max(backing, 0.0 if post.is_seized else _RETURNING * post.guard * nearness)
    return Holding(seized, swing, raid, siege, max(guard, backing))


@rule
def raid_this_turn(battle: Battlefield, unit: int, move: int = UNROLLED) -> float:
    """The best swing from seizing a station now, as the crow flies, times the chance of getting there."""
    frame, best = battle.frames[unit], 0.0
    for station in battle.stations:
        steps = measure(battle.table, frame.hex, station.hex) - 1
        chance = chance_to_move(frame, steps) if move == UNROLLED else 1.0 * (steps <= move)
        if chance > 0 and station.owner != frame.side and sides_beside(battle, station.hex) == 0:
            swing = battle.companies[frame.side].worth - asset_value(battle, frame.side, station.owner)
            best = max(best, chance * swing)
    return best
