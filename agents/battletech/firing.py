"""What an attack is worth: its harm, less the heat that it leaves and the fall that it risks."""

from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.appraisal import overall_firepower, toughness
from mechgym.core.battletech.condition import mp_lost_to_heat
from mechgym.core.battletech.forecasts import explosion_chance, forecast_of, shutdown_chance
from mechgym.core.battletech.heat import aim_modifier, heat_balance
from mechgym.core.battletech.prospects import Contacts, likely_pose, prospect, survey_from
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.sight import Stance
from mechgym.core.battletech.state import Battlefield, Mech
from mechgym.core.battletech.terms import Direction
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_unit, is_option

_UNARMED_THREAT = 2.0
_KICKS = (Option.KICK_LEFT, Option.KICK_RIGHT)


@rule
def stake(battle: Battlefield, mech: Mech) -> float:
    """How much of its side's firepower rides on a 'Mech: 1 for an average one."""
    if battle.first_units[mech.side + 1] - battle.first_units[mech.side] == 1:
        return 1.0
    total, count = 0.0, 0
    for friend in battle.mechs:
        if friend.side == mech.side and friend.in_play:
            total, count = total + overall_firepower(friend) + _UNARMED_THREAT, count + 1
    return (overall_firepower(mech) + _UNARMED_THREAT) * count / total


@rule
def heat_cost(mech: Mech, balance: int, weights: Weights) -> float:
    if balance <= 0:
        return 0.0
    cost = (
        weights.heat * balance + weights.lost_mp * mp_lost_to_heat(balance) + weights.lost_aim * aim_modifier(balance)
    )
    return cost + weights.shutdown * shutdown_chance(balance) + weights.explosion * explosion_chance(mech, balance)


@rule
def _care_for_tomorrow(battle: Battlefield, mech: Mech, weights: Weights) -> float:
    contacts = Contacts()
    survey_from(battle, mech, Stance(mech.hex, mech.prone), contacts)
    return max(1 - weights.desperation * prospect(battle, mech, contacts, likely_pose(mech)).harm_taken, 0.1)


@rule
def best_attack(battle: Battlefield, mech: Mech, weights: Weights) -> int:
    """Among targets, salvos, postures or blows."""
    balance, care = heat_balance(battle.board, mech), _care_for_tomorrow(battle, mech, weights)
    is_final = battle.decision.question != Question.TARGET  # a target's heat is settled by the salvo
    best, most = battle.choices[0], -1e9
    for position in range(battle.decision.count):
        choice = battle.choices[position]
        forecast = forecast_of(battle, choice)
        worth = forecast.harm * (max(weights.kicking, 1.0) if choice in _KICKS else 1.0)
        if not is_option(choice):
            worth *= stake(battle, battle.mechs[chosen_unit(choice)])
        worth -= weights.caution * forecast.taken / toughness(mech, Direction.FRONT)
        worth -= care * heat_cost(mech, balance + forecast.heat, weights) * is_final
        if worth > most:
            best, most = choice, worth
    return best
