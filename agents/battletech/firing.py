"""What an attack is worth: its harm, less the heat that it leaves and the fall that it risks."""

from mechgym.agents.battletech.missions import worth_of_ruin
from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.condition import is_in_fight
from mechgym.core.battletech.damage.heat import aim_modifier, heat_balance
from mechgym.core.battletech.designs.hardware import Quality
from mechgym.core.battletech.fire.ammunition import profile_of
from mechgym.core.battletech.fire.salvos import sensible_rate
from mechgym.core.battletech.fire.shots import aiming_modifier, is_gun
from mechgym.core.battletech.fire.sight import stance_of
from mechgym.core.battletech.fire.site_fire import is_to_be_destroyed
from mechgym.core.battletech.foresight.appraisal import overall_firepower, toughness
from mechgym.core.battletech.foresight.blow_forecasts import forecast_of
from mechgym.core.battletech.foresight.forecasts import explosion_chance, shutdown_chance
from mechgym.core.battletech.foresight.prospects import Contacts, likely_pose, prospect, survey_from
from mechgym.core.battletech.gear import MYOMER_HEAT
from mechgym.core.battletech.movement.mobility import MYOMER_MP, mp_lost_to_heat, walking_mp
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import Mech, has_quality
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.targets import hex_under, is_ground
from mechgym.core.battletech.terms import Direction, Location
from mechgym.core.battletech.whereabouts import nearest_enemy_distance
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, is_option

UNARMED_THREAT = 2.0
_HARM_OF_A_CHARGE = 0.02  # of a capacitor: 5 points, on a third of turns, to a usual target
_MOST_STOKING = 30  # heat
_KICKS = (Option.KICK_LEFT, Option.KICK_RIGHT)


@rule
def stake(battle: Battlefield, mech: Mech) -> float:
    """How much of its side's firepower rides on a 'Mech: 1 for an average one."""
    if battle.first_units[mech.side + 1] - battle.first_units[mech.side] == 1:
        return 1.0
    total, count = 0.0, 0
    for friend in battle.mechs:
        if friend.side == mech.side and is_in_fight(friend):
            total, count = total + overall_firepower(friend) + UNARMED_THREAT, count + 1
    return (overall_firepower(mech) + UNARMED_THREAT) * count / total if count > 0 else 1.0


@rule
def heat_cost(mech: Mech, balance: int, weights: Weights) -> float:
    if balance <= 0:
        return 0.0
    if has_quality(mech, Quality.TRIPLE_STRENGTH) and balance >= MYOMER_HEAT and mp_lost_to_heat(balance) < MYOMER_MP:
        return weights.lost_aim * aim_modifier(balance) - weights.myomer
    cost = (
        weights.heat * balance + weights.lost_mp * mp_lost_to_heat(balance) + weights.lost_aim * aim_modifier(balance)
    )
    return cost + weights.shutdown * shutdown_chance(balance) + weights.explosion * explosion_chance(mech, balance)


@rule
def _care_for_tomorrow(battle: Battlefield, mech: Mech, weights: Weights) -> float:
    contacts = Contacts()
    survey_from(battle, mech, stance_of(battle.board, mech), contacts)
    return max(1 - weights.desperation * prospect(battle, mech, contacts, likely_pose(mech)).harm_taken, 0.1)


@rule
def _once_stoked(battle: Battlefield, mech: Mech, balance: int) -> int:
    """While its weapons are declared one by one: the heat for its myomer, if those to come can make it up exactly."""
    if battle.decision.question != Question.WEAPON_TARGET or not has_quality(mech, Quality.TRIPLE_STRENGTH):
        return balance
    if not 0 < MYOMER_HEAT - balance <= _MOST_STOKING:
        return balance
    sums = 1  # one bit for each amount of heat that they can build
    for index in range(battle.decision.target + 1, mech.weapon_count):
        weapon = mech.weapons[index]
        if weapon.ready and is_gun(weapon) and not weapon.uses_ammunition:
            sums = (sums | sums << weapon.profile.heat) & (2 << _MOST_STOKING) - 1
    return MYOMER_HEAT if includes(sums, MYOMER_HEAT - balance) else balance


@rule
def _worth_of_charging(battle: Battlefield, mech: Mech) -> float:
    """Next turn's extra harm, if a target is likely then."""
    if nearest_enemy_distance(battle, mech) > mech.appraisal.reach + walking_mp(mech):
        return 0.0
    return _HARM_OF_A_CHARGE


@rule
def _is_wasteful(battle: Battlefield, mech: Mech, choice: int) -> bool:
    """A burst at long odds, or ammunition fired at nothing."""
    if choice == Option.FIRE_AT_GROUND:
        return mech.weapons[battle.decision.target].uses_ammunition
    if battle.decision.question != Question.RATE:
        return False
    weapon = mech.weapons[battle.decision.target]
    return choice - Option.RATE_1 >= sensible_rate(mech, weapon, weapon.shot.needed)


@rule
def best_aim(battle: Battlefield, mech: Mech) -> int:
    """At the centre, where that costs nothing."""
    weapon, other = mech.weapons[battle.decision.target], battle.mechs[battle.decision.amount]
    modifier = aiming_modifier(profile_of(mech, weapon, weapon.shot.bin), other, weapon.shot, Location.CENTER_TORSO)
    return Option.AIM_CENTER_TORSO if modifier <= 0 else Option.DECLINE


@rule
def _is_aimed_at_objective(battle: Battlefield, choice: int) -> bool:
    decision = battle.decision
    if decision.question == Question.SALVO and is_ground(decision.target):
        return is_to_be_destroyed(battle, decision.side, hex_under(decision.target))
    return is_hex(choice) and is_to_be_destroyed(battle, decision.side, chosen_hex(choice))


@rule
def best_attack(battle: Battlefield, mech: Mech, weights: Weights) -> int:
    """Among targets, salvos, postures or blows."""
    balance, care = heat_balance(battle.board, mech), _care_for_tomorrow(battle, mech, weights)
    # A target's heat is settled by the salvo.
    is_final = not (battle.assist and battle.decision.question in (Question.TARGET, Question.PURPOSE))
    best, most = battle.choices[0], -1e9
    for position in range(battle.decision.count):
        choice = battle.choices[position]
        if _is_wasteful(battle, mech, choice):
            continue
        forecast = forecast_of(battle, choice)
        worth = forecast.harm * (max(weights.kicking, 1.0) if choice in _KICKS else 1.0)
        if _is_aimed_at_objective(battle, choice):
            worth *= worth_of_ruin(battle, mech.side, weights)
        elif not (is_option(choice) or is_hex(choice)) and chosen_unit(choice) != battle.decision.unit:
            worth *= stake(battle, battle.mechs[chosen_unit(choice)])
        worth -= weights.stumbling * forecast.taken / toughness(mech, Direction.FRONT)
        worth += _worth_of_charging(battle, mech) if choice == Option.CHARGE_CAPACITOR else 0.0
        heat = balance + forecast.heat
        cost = min(heat_cost(mech, heat, weights), heat_cost(mech, _once_stoked(battle, mech, heat), weights))
        worth -= weights.coolness * care * cost * is_final
        if worth > most:
            best, most = choice, worth
    return best
