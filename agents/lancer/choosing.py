"""Answer any question of the game."""

from mechgym.agents.lancer.acting import ambush_weapon, best_action, option_worth
from mechgym.agents.lancer.moving import best_destination
from mechgym.agents.lancer.weights import Weights
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_unit, default_choice, is_hex, is_offered
from mechgym.core.lancer.blows import breaks, top_blow, wants_knockback
from mechgym.core.lancer.deployment import best_site
from mechgym.core.lancer.foresight.forecasts import forecast_use, stabilizing_edge
from mechgym.core.lancer.foresight.plans import Plans, draw_up
from mechgym.core.lancer.foresight.previews import prospect_here
from mechgym.core.lancer.harm import toll_of
from mechgym.core.lancer.questions import FIRST_POWER, Option, Question
from mechgym.core.lancer.rests import best_repair
from mechgym.core.lancer.space import FAR
from mechgym.core.lancer.state import Battlefield, is_fielded
from mechgym.core.lancer.terms import NO_POWER, Kind, Stat
from mechgym.core.lancer.wear import least_loss


@rule
def _best_turn(battle: Battlefield, weights: Weights) -> int:
    best, most = battle.choices[0], -1.0
    for position in range(battle.decision.count):
        unit = chosen_unit(battle.choices[position])
        if is_fielded(battle.bodies[unit]):
            prospect = prospect_here(battle, unit)
            keenness = prospect.later + weights.urgency * prospect.taken * (battle.bodies[unit].kind == Kind.MECH)
            if keenness > most:
                best, most = battle.choices[position], keenness
    return best


@rule
def _best_aim(battle: Battlefield, weights: Weights) -> int:
    best, most = battle.choices[0], -1.0 * FAR
    for position in range(battle.decision.count):
        choice = battle.choices[position]
        forecast = forecast_use(battle, battle.decision.unit, battle.decision.amount, choice)
        worth = forecast.harm + max(weights.guile, 0.01) * forecast.edge
        if not is_hex(choice) and worth > 0.0:
            body = battle.bodies[chosen_unit(choice)]
            worth *= 1.0 + weights.focus * (
                body.stats[Stat.STRUCTURE] - body.structure + 1.0 - body.hp / body.stats[Stat.HP]
            )
        if worth > most:
            best, most = choice, worth
    return best


@rule
def _best_option(battle: Battlefield, weights: Weights) -> int:
    """Declining is worth nothing."""
    plans, best, most = Plans(), battle.choices[0], -1.0 * FAR
    draw_up(battle, battle.decision.unit, plans)
    for position in range(battle.decision.count):
        option = battle.choices[position]
        worth = option_worth(battle, plans, option, weights)
        if battle.decision.question == Question.STABILIZE:
            worth = stabilizing_edge(battle, battle.decision.unit, option == Option.REPAIR)
        if worth > most:
            best, most = option, worth
    return best


@rule
def _braces(battle: Battlefield, weights: Weights) -> bool:
    unit = battle.decision.unit
    body = battle.bodies[unit]
    full, braced = toll_of(body, top_blow(battle), False), toll_of(body, top_blow(battle), True)
    saved = weights.bracing * (full.damage + full.burn - braced.damage - braced.burn)
    saved += (
        weights.keeping
        * (breaks(body, full) - breaks(body, braced))
        * (1 + body.stats[Stat.STRUCTURE] - body.structure)
    )
    prospect = prospect_here(battle, unit)
    return saved > 2.0 + prospect.later - prospect.skirmish


@rule
def _best_recovery(battle: Battlefield) -> int:
    if is_offered(battle, Option.CLEAR_BURN) and (
        battle.bodies[battle.decision.unit].burn > 3 or not is_offered(battle, Option.RELOAD)
    ):
        return Option.CLEAR_BURN
    return battle.choices[1]


@rule
def choose(battle: Battlefield, weights: Weights) -> int:
    match battle.decision.question:
        case Question.DEPLOYMENT:
            return best_site(battle)
        case Question.ACTIVATION:
            return _best_turn(battle, weights)
        case Question.ACTION:
            return best_action(battle, weights)
        case Question.DESTINATION:
            return best_destination(battle, weights)
        case Question.TARGET:
            return _best_aim(battle, weights)
        case Question.FOLLOW_UP | Question.OVERWATCH | Question.SPRING | Question.STABILIZE:
            return _best_option(battle, weights)
        case Question.PREPARATION if ambush_weapon(battle, battle.decision.unit) != NO_POWER:
            return FIRST_POWER + ambush_weapon(battle, battle.decision.unit)
        case Question.KNOCKBACK if wants_knockback(battle, top_blow(battle)):
            return Option.CONFIRM
        case Question.BRACE if _braces(battle, weights):
            return Option.BRACE
        case Question.RECOVERY:
            return _best_recovery(battle)
        case Question.CURE:
            return battle.choices[battle.decision.count - 1]
        case Question.TRAUMA:
            return least_loss(battle)
        case Question.REST:
            return best_repair(battle)
    return default_choice(battle)
