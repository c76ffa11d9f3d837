"""The decisions of a whole side: what support to buy and to call, and when to come out of hiding."""

from mechgym.agents.battletech.missions import is_attacker
from mechgym.agents.battletech.siting import best_site
from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.foresight.order_forecasts import net_harm, prospect_of_order
from mechgym.core.battletech.objectives import progress
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.special.calls import has_nothing_in_reach
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Phase
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_unit, default_choice, is_offered

# The most damage for the points first. Mines and cover take up what is left.
_SHOPPING_LIST = (Option.HEAVY_STRIKE, Option.LIGHT_STRIKE, Option.LIGHT_AIR_COVER, Option.LIGHT_MINEFIELD)
_TURNS_TO_SAVE_SUPPORT = 12


@rule
def _best_purchase(battle: Battlefield) -> int:
    for option in _SHOPPING_LIST:
        if is_offered(battle, option):
            return option
    return Option.DECLINE


@rule
def _most_promising(battle: Battlefield, least: float) -> int:
    """The default, unless an order nets more harm than this."""
    best, most = default_choice(battle), least
    for position in range(battle.decision.count):
        harm = net_harm(prospect_of_order(battle, battle.choices[position]))
        best, most = (battle.choices[position], harm) if harm > most else (best, most)
    return best


@rule
def _is_fight_on(battle: Battlefield, side: int) -> bool:
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        if battle.mechs[unit].totals.damage_taken > 0:
            return True
    return False


@rule
def _best_to_reveal(battle: Battlefield, weights: Weights) -> int:
    """To fire, once it has a good shot. To move, once its friends or the objective need it."""
    side = battle.decision.side
    if battle.phase == Phase.MOVEMENT:
        is_needed = is_attacker(battle, side) or _is_fight_on(battle, side) or progress(battle, 1 - side) > 0.0
        return battle.choices[1] if is_needed or battle.round > weights.patience else Option.DECLINE
    for position in range(1, battle.decision.count):
        if prospect_of_order(battle, battle.choices[position]).harm_dealt > weights.ambush:
            return battle.choices[position]
    return Option.DECLINE


@rule
def _idle_observer(battle: Battlefield) -> int:
    for position in range(1, battle.decision.count):
        if has_nothing_in_reach(battle, battle.mechs[chosen_unit(battle.choices[position])]):
            return battle.choices[position]
    return Option.DECLINE


@rule
def best_order(battle: Battlefield, weights: Weights) -> int:
    match battle.decision.question:
        case Question.PURCHASE:
            return _best_purchase(battle)
        case Question.MINEFIELD | Question.PLOT:
            return best_site(battle)
        case Question.REVEAL:
            return _best_to_reveal(battle, weights)
        case Question.OBSERVER:
            return _idle_observer(battle)
        case Question.CALL:
            return _most_promising(battle, weights.support * max(1 - battle.round / _TURNS_TO_SAVE_SUPPORT, 0.0))
        case Question.AIR_COVER:
            return _most_promising(battle, weights.support / 4)
    return _most_promising(battle, -1.0)
