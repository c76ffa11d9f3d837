"""Write what a player would work out before choosing into the rows of the legal actions."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, is_option
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.attacks import is_willing
from mechgym.core.lancer.blows import breaks, top_blow
from mechgym.core.lancer.deployment import site_merit
from mechgym.core.lancer.features import ContextFeature, HexFeature, OptionFeature, UnitFeature
from mechgym.core.lancer.foresight.forecasts import Forecast, forecast_use, heat_edge, own_heat
from mechgym.core.lancer.foresight.goals import goal_of, spaces_to
from mechgym.core.lancer.foresight.plans import Plans, draw_up, forecast_action, planned
from mechgym.core.lancer.foresight.prospects import (
    Outlook,
    Prospect,
    dealt_with,
    prospect_at,
    provoked_damage,
    survey_foes,
)
from mechgym.core.lancer.harm import toll_of
from mechgym.core.lancer.questions import FIRST_GEAR, FIRST_POWER, POWERS, Option, Question
from mechgym.core.lancer.routes import landing_at
from mechgym.core.lancer.sheet import is_attack
from mechgym.core.lancer.space import gap, known_spot, spot_of
from mechgym.core.lancer.state import Battlefield, Body, is_fielded, lancer_of, power_of, turn_of
from mechgym.core.lancer.targeting import aim_at
from mechgym.core.lancer.wear import worth_lost
from mechgym.core.state import NO_UNIT
from mechgym.core.view import View, put_context, put_hex, put_option, put_unit


@rule
def write_previews(battle: Battlefield, view: View) -> None:
    unit = battle.decision.unit
    if unit != NO_UNIT and is_fielded(battle.bodies[unit]):
        _preview_ranges(battle, view, battle.bodies[unit])
    match battle.decision.question:
        case Question.DEPLOYMENT:
            for position in range(battle.decision.count):
                hex = chosen_hex(battle.choices[position])
                put_hex(view, hex, HexFeature.SITE_MERIT, site_merit(battle, unit, hex))
        case Question.ACTIVATION:
            for position in range(battle.decision.count):
                _preview_turn(battle, view, chosen_unit(battle.choices[position]))
        case Question.ACTION | Question.DESTINATION if is_fielded(battle.bodies[unit]):
            _preview_moves(battle, view, unit)
            _preview_actions(battle, view, unit)
        case Question.FOLLOW_UP | Question.OVERWATCH | Question.SPRING | Question.STABILIZE | Question.PREPARATION if (
            is_fielded(battle.bodies[unit])
        ):
            _preview_actions(battle, view, unit)
        case Question.TARGET:
            _preview_aims(battle, view, unit, battle.decision.amount)
        case Question.BRACE:
            for option in (Option.DECLINE, Option.BRACE):
                toll = toll_of(battle.bodies[unit], top_blow(battle), option == Option.BRACE)
                put_option(view, option, OptionFeature.TAKEN, toll.damage + toll.burn)
                put_option(view, option, OptionFeature.BREAKS, breaks(battle.bodies[unit], toll))
        case Question.TRAUMA:
            for position in range(battle.decision.count):
                lost = worth_lost(lancer_of(battle, unit).sheet, battle.choices[position] - FIRST_GEAR)
                put_option(view, battle.choices[position], OptionFeature.HARM, lost)


@rule
def _preview_ranges(battle: Battlefield, view: View, body: Body) -> None:
    for other in range(battle.unit_count):
        if is_fielded(battle.bodies[other]):
            spot = known_spot(battle, battle.bodies[other], body.side)
            put_unit(view, other, UnitFeature.RANGE, gap(battle.grid, spot_of(body), spot))


@rule
def prospect_here(battle: Battlefield, unit: int) -> Prospect:
    outlook = Outlook()
    survey_foes(battle, unit, outlook)
    return prospect_at(battle, outlook, spot_of(battle.bodies[unit]), False)


@rule
def _preview_turn(battle: Battlefield, view: View, unit: int) -> None:
    if is_fielded(battle.bodies[unit]):
        prospect = prospect_here(battle, unit)
        put_unit(view, unit, UnitFeature.HARM, prospect.later)
        put_unit(view, unit, UnitFeature.EDGE, prospect.taken)


@rule
def _preview_moves(battle: Battlefield, view: View, unit: int) -> None:
    body, turn, outlook, goal = battle.bodies[unit], turn_of(battle, unit), Outlook(), goal_of(battle, unit)
    survey_foes(battle, unit, outlook)
    here, provoked = prospect_at(battle, outlook, spot_of(body), turn.has_acted), provoked_damage(battle, outlook)
    dealt, to_go = dealt_with(here, turn, turn.actions), spaces_to(battle, goal, spot_of(body))
    put_context(view, ContextFeature.NEAREST, here.nearest)
    put_context(view, ContextFeature.DEALT, dealt)
    put_context(view, ContextFeature.LATER, here.later)
    put_context(view, ContextFeature.TAKEN, here.taken)
    put_context(view, ContextFeature.GOAL, to_go)
    for position in range(battle.decision.count):
        if is_hex(battle.choices[position]):
            hex = chosen_hex(battle.choices[position])
            spot = landing_at(battle, body, hex)
            there, left = prospect_at(battle, outlook, spot, True), spaces_to(battle, goal, spot)
            put_hex(view, hex, HexFeature.STEPS, battle.costs[hex])
            put_hex(view, hex, HexFeature.RISKY, battle.risks[hex])
            put_hex(view, hex, HexFeature.RANGE, there.nearest)
            put_hex(view, hex, HexFeature.COVER, there.cover)
            put_hex(view, hex, HexFeature.DEALT, dealt_with(there, turn, turn.actions) - dealt)
            put_hex(view, hex, HexFeature.LATER, there.later - here.later)
            put_hex(view, hex, HexFeature.TAKEN, there.taken + provoked - here.taken)
            put_hex(view, hex, HexFeature.CLOSING, here.nearest - there.nearest)
            put_hex(view, hex, HexFeature.PROGRESS, to_go - left)
            put_hex(view, hex, HexFeature.AT_GOAL, goal.hex != NO_HEX and left == 0)


@rule
def forecast_option(battle: Battlefield, unit: int, plans: Plans, option: int) -> tuple[Forecast, float]:
    """For the open decision. Within an action, each weapon stands alone."""
    question = battle.decision.question
    if option < FIRST_POWER or question not in (Question.FOLLOW_UP, Question.OVERWATCH):
        return forecast_action(battle, unit, plans, option)
    index = option - FIRST_POWER
    forecast = planned(plans, index)
    if question == Question.OVERWATCH:
        choice = aim_at(battle, unit, index, battle.decision.target, power_of(battle, unit, index).threat)
        forecast = forecast_use(battle, unit, index, choice)
    return forecast, own_heat(power_of(battle, unit, index))


@rule
def offers_deeds(battle: Battlefield) -> bool:
    """Whether any choice is one that takes a plan to judge."""
    for position in range(battle.decision.count):
        if Option.BARRAGE <= battle.choices[position] < FIRST_POWER + POWERS:
            return True
    return False


@rule
def _preview_actions(battle: Battlefield, view: View, unit: int) -> None:
    if not offers_deeds(battle):
        return
    plans = Plans()
    draw_up(battle, unit, plans)
    for position in range(battle.decision.count):
        option = battle.choices[position]
        if is_option(option):
            forecast, heat = forecast_option(battle, unit, plans, option)
            put_option(view, option, OptionFeature.CHANCE, forecast.chance)
            put_option(view, option, OptionFeature.HARM, forecast.harm)
            put_option(view, option, OptionFeature.EDGE, forecast.edge)
            put_option(view, option, OptionFeature.HEAT_COST, heat_edge(battle.bodies[unit], heat))


@rule
def _preview_aims(battle: Battlefield, view: View, unit: int, index: int) -> None:
    power = power_of(battle, unit, index)
    for position in range(battle.decision.count):
        choice = battle.choices[position]
        forecast = forecast_use(battle, unit, index, choice)
        if is_hex(choice):
            put_hex(view, chosen_hex(choice), HexFeature.DEALT, forecast.harm)
            put_hex(view, chosen_hex(choice), HexFeature.EDGE, forecast.edge)
            continue
        is_rolled = is_attack(power) and not is_willing(battle, unit, power, chosen_unit(choice))
        put_unit(view, chosen_unit(choice), UnitFeature.HIT_CHANCE, forecast.chance * is_rolled)
        put_unit(view, chosen_unit(choice), UnitFeature.HARM, forecast.harm)
        put_unit(view, chosen_unit(choice), UnitFeature.EDGE, forecast.edge)
