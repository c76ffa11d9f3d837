"""What one step costs and risks, on any ground and in any weather (pp. 17-21, 59-68)."""

from mechgym.core.battletech.condition import is_immobile
from mechgym.core.battletech.landscape.ground import (
    GROUND_HAZARDS,
    burns,
    cost_of_care,
    depth_at,
    entry_modifier,
    footing_at,
    has_road,
    hazards_at,
    is_clear,
    is_on_bridge,
    level_at,
    terrain_cost,
)
from mechgym.core.battletech.movement.merits import (
    KEPT_ON_REVERSING,
    NO_ROUTE,
    SURE,
    after_odds,
    after_roll,
    gain_of_step,
    hexes_of,
)
from mechgym.core.battletech.movement.movers import Mover
from mechgym.core.battletech.movement.trail_records import Passage
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.mines import safety_from_mines
from mechgym.core.battletech.spots import hex_of
from mechgym.core.battletech.state import Battlefield, Board, plays
from mechgym.core.battletech.terms import Lift, OptionalRule
from mechgym.core.battletech.urban.breaking_in import WALL_MP, speed_modifier, throws_to_be_borne, wall_modifier
from mechgym.core.battletech.urban.storeys import follows_road, is_walled
from mechgym.core.battletech.urban.structures import is_overloaded
from mechgym.core.battletech.whereabouts import known_occupant
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.dice import ways_to_roll
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT

_SKID_MODIFIER = (-1,) * 3 + (0,) * 2 + (1,) * 3 + (2,) * 3 + (4,) * 7 + (5,) * 7 + (6,)  # by hexes moved


@rule
def skid_modifier(hexes: int) -> int:
    return _SKID_MODIFIER[min(hexes, len(_SKID_MODIFIER) - 1)]


@rule
def climb_between(board: Board, origin: int, spot: int) -> int:
    """Beyond the board's edge, the ground is taken to lie as high as the hex, or as its bridge."""
    if origin != NO_HEX:
        return level_at(board, spot) - level_at(board, origin)
    return 0 if is_on_bridge(board, spot) else -depth_at(board, spot)


@rule
def reckless_rolls(board: Board, origin: int, spot: int) -> int:
    """Beside the one for its first hex."""
    return (climb_between(board, origin, spot) != 0) + (not is_clear(board, spot))


@rule
def obstacle_in(battle: Battlefield, mover: Mover, spot: int) -> int:
    """Whom it knows to be there, or NO_UNIT."""
    unit = known_occupant(battle, mover.side, spot)
    return NO_UNIT if unit == mover.unit else unit


@rule
def _safety_against(board: Board, mover: Mover, spot: int, hazards: int) -> int:
    safety, needed = SURE, mover.piloting + footing_at(board, spot) + mover.on_terrain
    for hazard in GROUND_HAZARDS:
        if includes(hazards, hazard):
            safety = safety * ways_to_roll(needed + entry_modifier(board.terrain[hex_of(spot)], hazard)) // 36
    return safety


@rule
def _safety_underfoot(battle: Battlefield, mover: Mover, spot: int, safety: int) -> int:
    """From floors that give way, and from the mines that it knows of."""
    safety = safety * throws_to_be_borne(battle.board, spot, mover.tons) // 36
    return safety_from_mines(battle, mover.side, spot, safety) if battle.has_mines else safety


@rule
def safety_of_landing(battle: Battlefield, mover: Mover, spot: int) -> int:
    board = battle.board
    hazards = 0 if mover.lift == Lift.UMUS else hazards_at(board, spot, has_road(board, spot))
    return _safety_underfoot(battle, mover, spot, _safety_against(board, mover, spot, hazards))


@rule
def _lets_through(battle: Battlefield, mover: Mover, other: Mech, spot: int) -> bool:
    is_down = (other.prone or is_immobile(other)) and plays(battle, OptionalRule.PARTIALLY_OCCUPIED_HEXES)
    is_too_much = is_overloaded(battle.board, spot, mover.tons + other.tons)
    return (other.side == mover.side or is_down) and not is_too_much


@rule
def _cost_of_caution(board: Board, mover: Mover, origin: int, way: int, spot: int) -> int:
    return cost_of_care(board, spot, follows_road(board, origin, way, spot)) + mover.gloom


@rule
def step_mp(board: Board, mover: Mover, origin: int, way: int, spot: int) -> int:
    mp = terrain_cost(board, spot, follows_road(board, origin, way, spot)) + abs(climb_between(board, origin, spot))
    mp += WALL_MP[board.sites[hex_of(spot)].construction] if is_walled(board, spot) else 0
    return mp if mover.is_reckless else mp + _cost_of_caution(board, mover, origin, way, spot)


@rule
def chart_passage(battle: Battlefield, mover: Mover, origin: int, way: int, spot: int, passage: Passage) -> None:
    """It may pass someone only where nothing can happen, since it might otherwise have to stop there."""
    board = battle.board
    passage.is_charted, passage.spot = True, spot
    if spot == NO_HEX:
        return
    on_road = follows_road(board, origin, way, spot)
    hazards, rolls = hazards_at(board, spot, on_road), reckless_rolls(board, origin, spot) if mover.is_reckless else 0
    passage.climb, passage.piloting = climb_between(board, origin, spot), mover.piloting + footing_at(board, spot)
    passage.is_walled, passage.is_wet = is_walled(board, spot), depth_at(board, spot) > 0
    passage.mp = step_mp(board, mover, origin, way, spot)
    battle.reach.calls_for_care |= _cost_of_caution(board, mover, origin, way, spot) > 0
    if passage.is_walled:
        passage.wall = passage.piloting + wall_modifier(board, hex_of(spot)) + mover.on_walls
    safety = _safety_underfoot(battle, mover, spot, _safety_against(board, mover, spot, hazards) if hazards else SURE)
    for _ in range(rolls):
        safety = safety * ways_to_roll(passage.piloting) // 36
    other = obstacle_in(battle, mover, spot)
    is_eventful = hazards != 0 or rolls > 0 or passage.is_walled or safety < SURE
    if other != NO_UNIT and (is_eventful or not _lets_through(battle, mover, battle.mechs[other], spot)):
        passage.spot = NO_HEX
    # Fire is no mishap. The least of risks stands for it, so that a route goes round it if it can.
    passage.safety, passage.is_shared = max(safety - burns(board, spot), 0), other != NO_UNIT


@rule
def after_passage(mover: Mover, passage: Passage, merit: int, mp: int, backing: bool, reverses: bool) -> int:
    """The merit of a route that goes on by this step, or NO_ROUTE."""
    has_first_roll = mover.is_reckless and hexes_of(merit) == 0
    trips = backing and passage.climb != 0
    if passage.is_shared and (has_first_roll or trips):
        return NO_ROUTE
    merit = (merit & KEPT_ON_REVERSING if reverses else merit) + gain_of_step(mp)
    for _ in range(has_first_roll + trips):
        merit = after_roll(merit, passage.piloting)
    if passage.is_walled:
        merit = after_roll(merit, passage.wall + speed_modifier(hexes_of(merit)))
    return merit if passage.safety == SURE else after_odds(merit, passage.safety)
