"""What a spot is worth beyond the fight at hand: for the objective, and for what it stands on."""

from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.condition import are_foes, is_in_fight, is_on_board
from mechgym.core.battletech.fire.engagements import stance_of_site
from mechgym.core.battletech.fire.sight import Sightline, look, stance_at
from mechgym.core.battletech.fire.site_fire import is_to_be_destroyed
from mechgym.core.battletech.fire.to_hit import IMMOBILE_TARGET, attacker_movement_modifier, gunner_number
from mechgym.core.battletech.foresight.appraisal import firepower_at, toughness
from mechgym.core.battletech.foresight.prospects import Pose, share_bearing
from mechgym.core.battletech.foresight.site_forecasts import harm_of_demolition
from mechgym.core.battletech.landscape.ground import is_plain
from mechgym.core.battletech.landscape.light import darkness_over
from mechgym.core.battletech.landscape.terms import Searchlight
from mechgym.core.battletech.landscape.weather import is_shining
from mechgym.core.battletech.movement.merits import NO_ROUTE, SURE, safety_of
from mechgym.core.battletech.movement.mobility import walking_mp
from mechgym.core.battletech.objectives import hexes_to_goal, turns_left
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.terms import Goal
from mechgym.core.battletech.spots import hex_of
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import Direction, Mode, Veer
from mechgym.core.battletech.urban.breaking_in import throws_to_be_borne
from mechgym.core.battletech.urban.structures import has_structure, is_borne
from mechgym.core.battletech.victory import mechs_left
from mechgym.core.battletech.whereabouts import whereabouts
from mechgym.core.compiler import I8, I16, Record, rule
from mechgym.core.hexes import Facing, distance

_USUAL_SALVO = 20  # points of damage
_DEMOLISHING_RANGE = 3
_GUARDING_RANGE = 4
_LEAST_SAFETY_TO_LEAVE = 0.5
_CALM_TURNS = 4  # that two forces need to come within range


class Siege(Record):
    """How the building that it is to destroy lies from one spot. Blank if it has none in sight."""

    distance: I16
    bearing: I8
    needed: I16  # before its own movement
    worth: float  # of a point of damage


@rule
def size_up_siege(battle: Battlefield, mech: Mech, spot: int, weights: Weights, siege: Siege) -> None:
    board, hex, sight = battle.board, battle.objective.hex, Sightline()
    if is_plain(board) or not is_to_be_destroyed(battle, mech.side, hex):
        return
    look(board, stance_at(spot, False), stance_of_site(board, hex), Facing.N, Veer.UNDECIDED, sight)
    if sight.visible and hex_of(spot) != hex:
        siege.distance, siege.bearing = sight.distance, sight.bearing
        siege.needed = (
            gunner_number(mech, Mode.STILL, False) + IMMOBILE_TARGET + sight.woods + darkness_over(board, hex)
        )
        siege.worth = harm_of_demolition(battle, mech.side, hex, 1.0) * worth_of_ruin(battle, mech.side, weights)


@rule
def worth_of_ruin(battle: Battlefield, side: int, weights: Weights) -> float:
    """It grows as the time runs out in which to win by any other way."""
    lateness = battle.round / (battle.round + turns_left(battle))
    return weights.demolition * (1 + weights.haste * lateness) * mechs_left(battle, 1 - side)


@rule
def harm_of_siege(mech: Mech, siege: Siege, pose: Pose) -> float:
    if siege.worth == 0.0:
        return 0.0
    damage = firepower_at(mech, siege.distance, siege.needed + attacker_movement_modifier(pose.mode))
    return siege.worth * damage * share_bearing(mech, siege.bearing, pose.facing, False)


@rule
def is_attacker(battle: Battlefield, side: int) -> bool:
    """Whether it is for this side to go and gain the objective."""
    objective = battle.objective
    return objective.goal == Goal.HOLD or (objective.goal != Goal.LAST_STANDING and objective.attacker == side)


@rule
def _urgency(battle: Battlefield, mech: Mech) -> float:
    """It doubles and doubles again as the turns that are left come down to those that it needs."""
    needed = hexes_to_goal(battle, whereabouts(battle, mech)) / max(walking_mp(mech), 1) + 1
    return 1.0 + 3.0 * min(needed / (turns_left(battle) + 1), 1.0) ** 2


@rule
def _worth_to_objective(battle: Battlefield, mech: Mech, hex: int, weights: Weights) -> float:
    hexes, goal = hexes_to_goal(battle, hex), battle.objective.goal
    if not is_attacker(battle, mech.side):
        return -weights.objective / 2 * max(hexes - _GUARDING_RANGE, 0) * (goal == Goal.DESTROY)
    if goal == Goal.DESTROY:
        hexes = abs(hexes - _DEMOLISHING_RANGE)
    return weights.holding * (goal == Goal.HOLD and hexes == 0) - weights.objective * _urgency(battle, mech) * hexes


@rule
def _is_frail(board: Board, mech: Mech, spot: int) -> bool:
    load = mech.tons * is_borne(board, spot)
    return has_structure(board, hex_of(spot)) and board.sites[hex_of(spot)].cf - load <= _USUAL_SALVO


@rule
def worth_to_mission(battle: Battlefield, mech: Mech, spot: int, weights: Weights) -> float:
    board = battle.board
    worth = -weights.frailty * (_is_frail(board, mech, spot) + 1.0 - throws_to_be_borne(board, spot, mech.tons) / 36)
    if battle.objective.goal == Goal.LAST_STANDING or mech.is_withdrawing:
        return worth
    return worth + _worth_to_objective(battle, mech, hex_of(spot), weights)


@rule
def _turns_of_calm(battle: Battlefield) -> int:
    latest = _CALM_TURNS
    for mech in battle.mechs:
        latest = max(latest, mech.last_attack.round)
    return max(battle.round - latest - 1, 0)


@rule
def urge_to_close(battle: Battlefield, mech: Mech, usual: float, weights: Weights) -> float:
    """Walls and darkness make it easy to wait for ever. One that is to break through wants no fight at all."""
    if battle.objective.goal == Goal.LAST_STANDING:
        return usual + weights.restlessness * _turns_of_calm(battle)
    return 0.0 if battle.objective.goal == Goal.BREAK_THROUGH and is_attacker(battle, mech.side) else usual


@rule
def should_break_out(battle: Battlefield, mech: Mech) -> bool:
    """One that is withdrawing stays for as long as it may."""
    route = battle.reach.way_out.merit
    is_worth_risk = safety_of(route) >= _LEAST_SAFETY_TO_LEAVE * SURE or turns_left(battle) == 0
    return route != NO_ROUTE and is_worth_risk and not mech.is_withdrawing


@rule
def wants_light(battle: Battlefield, unit: int) -> bool:
    """A searchlight speeds its way, and gives it away. In a fight, only the toughest shines, and only if it must."""
    mech = battle.mechs[unit]
    for other in range(battle.unit_count):
        enemy = battle.mechs[other]
        if are_foes(mech, enemy) and distance(battle.board.grid, mech.hex, enemy.hex) <= enemy.appraisal.reach:
            return _is_lamplighter(battle, mech)
    return True


@rule
def _is_lamplighter(battle: Battlefield, mech: Mech) -> bool:
    for other in battle.mechs:
        is_tougher = toughness(other, Direction.FRONT) > toughness(mech, Direction.FRONT)
        has_lamp = is_on_board(other) and other.searchlight != Searchlight.NONE
        if is_in_fight(other) and (has_lamp and is_tougher if other.side == mech.side else is_shining(other)):
            return False
    return True
