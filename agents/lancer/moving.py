"""Where a bot would rather stand."""

from mechgym.agents.lancer.weights import Weights
from mechgym.core.compiler import I32, Record, rule
from mechgym.core.decisions import hex_choice, is_offered
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.charts import is_charted, place_of
from mechgym.core.lancer.foresight.goals import Goal, goal_of, spaces_to
from mechgym.core.lancer.foresight.prospects import (
    Outlook,
    Prospect,
    dealt_with,
    prospect_at,
    provoked_damage,
    survey_foes,
)
from mechgym.core.lancer.menu import can_afford
from mechgym.core.lancer.mobility import boost_of, can_boost, is_on_its_feet
from mechgym.core.lancer.questions import Option, Question
from mechgym.core.lancer.reactions import is_driven
from mechgym.core.lancer.routes import UNREACHED, Way, find_ways, landing_at, way_to
from mechgym.core.lancer.space import FAR, Spot, hazard_under, spot_of
from mechgym.core.lancer.state import Battlefield, Body, Scratch, turn_of
from mechgym.core.lancer.terms import Stat

_RISK = 2.5  # of dangerous terrain or a mine, as damage
_WORTH_A_STEP = 1e-3


class Bearings(Record):
    """Its best moves, each with what it gains on staying."""

    hex: I32
    gain: float
    improves_fire: bool
    boost_gain: float
    boosts_first: bool  # a boost would give it a better shot
    dealt: float  # from where it stands
    later: float
    taken: float


@rule
def _standing_worth(
    battle: Battlefield, body: Body, prospect: Prospect, goal: Goal, spot: Spot, weights: Weights
) -> float:
    haste, to_go = 1.0 + weights.impatience * battle.fight_round, spaces_to(battle, goal, spot)
    caution = weights.caution * (1.0 + weights.frailty * (body.stats[Stat.STRUCTURE] - body.structure)) / haste
    worth = (
        weights.foresight * prospect.later
        - caution * prospect.taken
        - weights.closing * haste * (prospect.nearest % FAR)
    )
    worth += goal.stakes * (weights.holding * goal.stakes * (to_go == 0) - weights.advancing * to_go)
    return worth - weights.evasion * _RISK * (hazard_under(battle, spot) != NO_HEX)


@rule
def _boost_goes_farther(battle: Battlefield, unit: int) -> bool:
    """Than the walks that are on offer."""
    body = battle.bodies[unit]
    may_walk = battle.decision.question == Question.ACTION and is_driven(battle, unit) and is_on_its_feet(battle, body)
    may_boost = may_walk and can_afford(battle, unit, Option.BOOST) and can_boost(battle, unit)
    return may_boost and boost_of(body) > body.move.budget


@rule
def _way_to(battle: Battlefield, chart: Scratch, body: Body, hex: int) -> Way:
    """By the bot's own chart where it has drawn one, and otherwise as offered."""
    if is_charted(battle.grid, chart, hex):
        return way_to(chart, place_of(battle.grid, chart, hex), body.move.budget)
    return Way(battle.costs[hex], battle.risks[hex])


@rule
def take_bearings(battle: Battlefield, weights: Weights, bearings: Bearings) -> None:
    """It may fire before it moves, so a place is worth the better of the two shots."""
    unit, outlook = battle.decision.unit, Outlook()
    body, turn, goal = battle.bodies[unit], turn_of(battle, unit), goal_of(battle, unit)
    survey_foes(battle, unit, outlook)
    here, provoked = prospect_at(battle, outlook, spot_of(body), turn.has_acted), provoked_damage(battle, outlook)
    staying, after_boost = (
        _standing_worth(battle, body, here, goal, spot_of(body), weights),
        turn.actions - (not turn.free_action),
    )
    dealt, boosted = dealt_with(here, turn, turn.actions), dealt_with(here, turn, after_boost)
    bearings.hex, bearings.gain, bearings.dealt, bearings.later, bearings.taken = (
        NO_HEX,
        -1.0 * FAR,
        dealt,
        here.later,
        here.taken,
    )
    chart = Scratch()
    if _boost_goes_farther(battle, unit):
        find_ways(battle, chart, unit, boost_of(body))
    for hex in range(len(battle.costs)):
        way = _way_to(battle, chart, body, hex)
        if way.cost == UNREACHED:
            continue
        spot = landing_at(battle, body, hex)
        there = prospect_at(battle, outlook, spot, True)
        gain = _standing_worth(battle, body, there, goal, spot, weights) - staying
        gain -= weights.evasion * (provoked + _RISK * way.is_risky) + _WORTH_A_STEP * way.cost
        better, after = (
            max(dealt_with(there, turn, turn.actions) - dealt, 0.0),
            max(dealt_with(there, turn, after_boost) - boosted, 0.0),
        )
        if way.cost <= body.move.budget and gain + better > bearings.gain:
            bearings.hex, bearings.gain, bearings.improves_fire = hex, gain + better, better > 0.0
        if gain + after > bearings.boost_gain:
            bearings.boost_gain, bearings.boosts_first = gain + after, after > 0.0


@rule
def best_destination(battle: Battlefield, weights: Weights) -> int:
    bearings = Bearings()
    take_bearings(battle, weights, bearings)
    stays = bearings.hex == NO_HEX or (bearings.gain <= 0.0 and is_offered(battle, Option.DECLINE))
    return battle.choices[0] if stays else hex_choice(bearings.hex)
