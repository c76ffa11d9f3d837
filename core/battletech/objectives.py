"""What a side may fight for, beside being the last one standing: a zone, a breakthrough, or a building's ruin."""

from mechgym.core.battletech.condition import is_in_fight, is_on_board
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.landscape.ground import has
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.questions import Cause
from mechgym.core.battletech.special.records import Objective
from mechgym.core.battletech.special.terms import Goal
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import IMPOSSIBLE, SIDES, Fate
from mechgym.core.battletech.terrain import hexes_from_edge
from mechgym.core.battletech.urban.structures import is_same_building
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, distance
from mechgym.core.state import NO_SIDE, NO_UNIT


@rule
def _nearest_building(board: Board, hex: int) -> int:
    best, least = NO_HEX, IMPOSSIBLE**2
    for site in range(len(board.terrain)):
        if board.terrain[site].height > 0 and distance(board.grid, hex, site) < least:
            best, least = site, distance(board.grid, hex, site)
    return best


@rule
def mark_objective(battle: Battlefield) -> None:
    """Without a hex, it lies in the middle of the board. A map that is drawn with no building has none to destroy."""
    board, objective = battle.board, battle.objective
    if objective.hex == NO_HEX:
        objective.hex = board.grid.rows // 2 * board.grid.stride + board.grid.columns // 2
    if objective.goal == Goal.DESTROY:
        objective.hex = _nearest_building(board, objective.hex)
        objective.goal = Goal.LAST_STANDING if objective.hex == NO_HEX else Goal.DESTROY
    for hex in range(len(board.terrain) if objective.goal == Goal.HOLD or objective.goal == Goal.DESTROY else 0):
        if objective.goal == Goal.HOLD:
            is_part = board.terrain[hex].present and distance(board.grid, objective.hex, hex) <= objective.radius
        else:
            is_part = is_same_building(board, objective.hex, hex)
            objective.needed += is_part
        if is_part and objective.cf > 0:
            board.sites[hex].cf = board.sites[hex].cf_before = objective.cf
        board.terrain[hex].surface |= int(is_part) << Surface.OBJECTIVE


@rule
def holds_ground(battle: Battlefield, side: int) -> bool:
    """With a 'Mech in the zone that is on the board, manned and not withdrawing."""
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        mech = battle.mechs[unit]
        is_able = is_in_fight(mech) and is_on_board(mech) and not mech.is_withdrawing
        if is_able and has(battle.board.terrain[mech.hex], Surface.OBJECTIVE):
            return True
    return False


@rule
def score_of(battle: Battlefield, side: int) -> int:
    """Turns held, 'Mechs through, or building hexes down."""
    board, objective, score = battle.board, battle.objective, 0
    if objective.goal == Goal.HOLD or side != objective.attacker:
        return objective.scores[side]
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        score += battle.mechs[unit].fate == Fate.BROKE_THROUGH
    for hex in range(len(board.terrain) if objective.goal == Goal.DESTROY else 0):
        score += has(board.terrain[hex], Surface.OBJECTIVE) and board.terrain[hex].height == 0
    return score


@rule
def _point_at_what_stands(board: Board, objective: Objective) -> None:
    for hex in range(len(board.terrain)):
        is_standing = has(board.terrain[hex], Surface.OBJECTIVE) and board.terrain[hex].height > 0
        if is_standing and board.terrain[objective.hex].height == 0:
            objective.hex = hex


@rule
def keep_score(battle: Battlefield) -> None:
    """As a turn ends."""
    objective = battle.objective
    if objective.goal == Goal.DESTROY:
        _point_at_what_stands(battle.board, objective)
    for side in range(SIDES):
        holds_alone = objective.goal == Goal.HOLD and holds_ground(battle, side) and not holds_ground(battle, 1 - side)
        score = score_of(battle, side) + holds_alone
        if score != objective.scores[side]:
            objective.scores[side] = score
            emit(battle, Event.SCORED, NO_UNIT, side, score)


@rule
def _could_break_through(battle: Battlefield, side: int) -> int:
    count = 0
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        count += is_in_fight(battle.mechs[unit]) and not battle.mechs[unit].is_withdrawing
    return count


@rule
def verdict(battle: Battlefield) -> tuple[int, int]:
    """The side that has gained the objective, or made that impossible, and the Cause. Or NO_SIDE."""
    objective, attacker = battle.objective, battle.objective.attacker
    for side in range(SIDES):
        if objective.scores[side] >= objective.needed:
            is_zone, is_line = objective.goal == Goal.HOLD, objective.goal == Goal.BREAK_THROUGH
            return side, (Cause.ZONE_HELD if is_zone else Cause.BROKE_THROUGH if is_line else Cause.DEMOLISHED) + 0
    is_stopped = objective.scores[attacker] + _could_break_through(battle, attacker) < objective.needed
    return 1 - attacker if objective.goal == Goal.BREAK_THROUGH and is_stopped else NO_SIDE, Cause.LINE_HELD + 0


@rule
def leader(objective: Objective) -> int:
    """Who wins as time runs out."""
    if objective.goal != Goal.HOLD:
        return 1 - objective.attacker
    return NO_SIDE if objective.scores[0] == objective.scores[1] else int(objective.scores[1] > objective.scores[0])


@rule
def progress(battle: Battlefield, side: int) -> float:
    """From 0 to 1."""
    objective = battle.objective
    return 0.0 if objective.goal == Goal.LAST_STANDING else min(score_of(battle, side) / objective.needed, 1.0)


@rule
def turns_left(battle: Battlefield) -> int:
    """After this one."""
    return min(battle.objective.deadline or battle.max_rounds, battle.max_rounds) - battle.round


@rule
def hexes_to_goal(battle: Battlefield, hex: int) -> int:
    """To the zone, to the building, or to the defenders' edge."""
    grid, objective = battle.board.grid, battle.objective
    if objective.goal == Goal.BREAK_THROUGH:
        return hexes_from_edge(grid, battle.edges[1 - objective.attacker], hex)
    return max(distance(grid, objective.hex, hex) - objective.radius, 0)
