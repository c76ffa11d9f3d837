"""Where to hide, to drop, to lay mines and to plot artillery. A little chance keeps the enemy from knowing."""

from mechgym.agents.battletech.missions import is_attacker
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.landscape.ground import has, hazards_at
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.objectives import hexes_to_goal
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.mines import known_groupings
from mechgym.core.battletech.special.terms import Goal
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Edge
from mechgym.core.battletech.terrain import hexes_from_edge, middle_of_edge
from mechgym.core.battletech.urban.structures import has_structure, shelter_at
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, default_choice, is_hex
from mechgym.core.dice import Dice, below
from mechgym.core.hexes import distance
from mechgym.core.state import NO_SIDE, seed_bot_dice

_NOISE = 3
_AMBUSH_DEPTH = 0.65  # share of the way from the enemy to its own edge
_SAFE_FROM_EDGES = 5
_DROP_RANGE = 8
_USELESS = -1000.0


@rule
def _front_of(battle: Battlefield, side: int) -> int:
    """The hex from which a side sets out."""
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        if is_on_board(battle.mechs[unit]):
            return battle.mechs[unit].hex
    grid, edge = battle.board.grid, battle.edges[side]
    return middle_of_edge(grid, edge)


@rule
def _off_the_approach(battle: Battlefield, side: int, hex: int, share: float) -> float:
    """In hexes, from the point so far along the enemy's way. That ends at the objective, if it has a hex."""
    grid, start, goal = battle.board.grid, _front_of(battle, 1 - side), battle.objective.goal
    end = battle.objective.hex if goal == Goal.HOLD or goal == Goal.DESTROY else _front_of(battle, side)
    way = distance(grid, start, end)
    return abs(distance(grid, start, hex) - share * way) + abs(distance(grid, hex, end) - (1 - share) * way)


@rule
def _as_lair(battle: Battlefield, mech: Mech, hex: int) -> float:
    board, terrain = battle.board, battle.board.terrain[hex]
    worth = 2.0 * terrain.woods + terrain.level + shelter_at(board, hex) / 2 - 6.0 * terrain.depth
    return worth + _USELESS * has(terrain, Surface.FIRE) - _off_the_approach(battle, mech.side, hex, _AMBUSH_DEPTH)


@rule
def _as_drop_zone(battle: Battlefield, mech: Mech, hex: int) -> float:
    board, worth = battle.board, 0.0
    for edge in range(Edge.NORTH, Edge.WEST + 1):
        worth -= 2.0 * max(_SAFE_FROM_EDGES - hexes_from_edge(board.grid, edge, hex), 0)
    is_unsafe = hazards_at(board, hex, False) != 0 or has_structure(board, hex) or board.terrain[hex].holder != NO_SIDE
    worth += _USELESS * is_unsafe + board.terrain[hex].woods
    if is_attacker(battle, mech.side):
        return worth - hexes_to_goal(battle, hex)
    nearness = distance(board.grid, hex, _front_of(battle, mech.side))
    return worth - abs(distance(board.grid, hex, _front_of(battle, 1 - mech.side)) - _DROP_RANGE) - nearness / 2


@rule
def _as_trap(battle: Battlefield, side: int, hex: int) -> float:
    """The enemy will make for cover, and follow roads."""
    terrain = battle.board.terrain[hex]
    worth = 3.0 * (terrain.woods > 0) + has(terrain, Surface.ROAD) + 3.0 * has(terrain, Surface.OBJECTIVE)
    is_wasted = terrain.height + terrain.depth > 0 or terrain.holder == side
    is_wasted |= known_groupings(battle, side, side, hex) > 0
    return worth + _USELESS * is_wasted - _off_the_approach(battle, side, hex, 0.5) / 2


@rule
def _worth_of_site(battle: Battlefield, hex: int) -> float:
    decision = battle.decision
    match decision.question:
        case Question.LAIR:
            return _as_lair(battle, battle.mechs[decision.unit], hex)
        case Question.DROP_ZONE:
            return _as_drop_zone(battle, battle.mechs[decision.unit], hex)
    return _as_trap(battle, decision.side, hex)


@rule
def best_site(battle: Battlefield) -> int:
    best, most, dice = default_choice(battle), 3 * _USELESS, Dice()
    seed_bot_dice(battle, dice)
    for position in range(battle.decision.count):
        choice = battle.choices[position]
        if is_hex(choice):
            worth = _worth_of_site(battle, chosen_hex(choice)) + below(dice, 10 * _NOISE) / 10
            best, most = (choice, worth) if worth > most else (best, most)
    return best
