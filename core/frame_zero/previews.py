"""Write what a player would work out before choosing into the rows of the legal actions."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, is_option
from mechgym.core.frame_zero.features import HexFeature, OptionFeature, UnitFeature
from mechgym.core.frame_zero.forecasts import (
    UNROLLED,
    Forecast,
    approach_for,
    best_attack_of,
    best_naming,
    forecast_attack,
    forecast_naming,
    harm_a_spot_point,
)
from mechgym.core.frame_zero.hands import best_die, face_of, white_of
from mechgym.core.frame_zero.odds import margin_over
from mechgym.core.frame_zero.outposts import Outposts, appraise_stations, holding_at, raid_this_turn
from mechgym.core.frame_zero.prospects import (
    Foes,
    hand_of,
    harm_incoming,
    prospect_at,
    size_up_foes,
    white_to_move,
    without_white,
)
from mechgym.core.frame_zero.questions import Option, Question
from mechgym.core.frame_zero.sites import objective_merit, site_merit
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.systems import red_d6s, red_d8s
from mechgym.core.frame_zero.table import measure
from mechgym.core.frame_zero.targets import has_target, range_of, rockets_of
from mechgym.core.frame_zero.terms import Color, Progress
from mechgym.core.frame_zero.ties import lead_after
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT
from mechgym.core.view import View, put_hex, put_option, put_unit


@rule
def write_previews(battle: Battlefield, view: View) -> None:
    decision = battle.decision
    unit = decision.unit
    if unit != NO_UNIT and battle.frames[unit].hex != NO_HEX:
        _preview_ranges(battle, view, battle.frames[unit].hex)
    if decision.question in (Question.MOVE, Question.LOSS):
        _preview_destinations(battle, view, unit)
    for position in range(decision.count):
        choice = battle.choices[position]
        if is_option(choice):
            _preview_option(battle, view, unit, choice)
        elif is_hex(choice):
            _preview_hex(battle, view, unit, choice)
        else:
            _preview_unit(battle, view, unit, choice)


@rule
def _preview_ranges(battle: Battlefield, view: View, hex: int) -> None:
    for other in range(battle.unit_count):
        if battle.frames[other].hex != NO_HEX:
            put_unit(view, other, UnitFeature.RANGE, measure(battle.table, hex, battle.frames[other].hex))


@rule
def _preview_destinations(battle: Battlefield, view: View, unit: int) -> None:
    turn, is_moving = battle.frames[unit].turn, battle.decision.question == Question.MOVE
    if not is_hex(battle.choices[0 if is_moving else battle.decision.count - 1]):
        return
    foes, outposts, hand = Foes(), Outposts(), hand_of(turn)
    size_up_foes(battle, unit, UNROLLED if turn.progress == Progress.WAITING else turn.defense, foes)
    appraise_stations(battle, unit, outposts)
    for position in range(battle.decision.count):
        if is_hex(battle.choices[position]):
            hex = chosen_hex(battle.choices[position])
            steps = battle.steps[hex] if is_moving else 0
            white = white_to_move(hand, steps)
            prospect = prospect_at(battle, unit, foes, hex, without_white(hand, white))
            holding = holding_at(battle, outposts, hex)
            put_hex(view, hex, HexFeature.STEPS, steps if is_moving else 1)
            put_hex(view, hex, HexFeature.WHITE_NEEDED, white)
            put_hex(view, hex, HexFeature.STATIONS_SEIZED, holding.seized)
            put_hex(view, hex, HexFeature.RANGE, prospect.nearest)
            put_hex(view, hex, HexFeature.SWING, holding.swing)
            put_hex(view, hex, HexFeature.RAID, holding.raid)
            put_hex(view, hex, HexFeature.SIEGE, holding.siege)
            put_hex(view, hex, HexFeature.GUARD, holding.guard)
            put_hex(view, hex, HexFeature.HARM_DEALT, prospect.dealt)
            put_hex(view, hex, HexFeature.HARM_SPOTTED, prospect.spotted)
            put_hex(view, hex, HexFeature.HARM_TAKEN, prospect.taken)
            put_hex(view, hex, HexFeature.HARM_LATER, prospect.later)


@rule
def _preview_hex(battle: Battlefield, view: View, unit: int, choice: int) -> None:
    hex = chosen_hex(choice)
    match battle.decision.question:
        case Question.FRAME_SITE | Question.STATION_SITE:
            put_hex(view, hex, HexFeature.SITE_MERIT, site_merit(battle, hex))
        case Question.OBJECTIVE:
            put_hex(view, hex, HexFeature.OBJECTIVE_MERIT, objective_merit(battle, hex))
        case Question.TARGET:
            put_hex(view, hex, HexFeature.HARM_DEALT, best_naming(battle, unit, choice)[0].harm)


@rule
def _put_naming(view: View, row: int, forecast: Forecast, approach: int) -> None:
    put_unit(view, row, UnitFeature.DAMAGE_DEALT, forecast.damage)
    put_unit(view, row, UnitFeature.HARM_DEALT, forecast.harm)
    put_unit(view, row, UnitFeature.APPROACH, approach)


@rule
def _preview_unit(battle: Battlefield, view: View, unit: int, choice: int) -> None:
    row = chosen_unit(choice)
    match battle.decision.question:
        case Question.DISMISSAL:
            put_unit(view, row, UnitFeature.LEAD_AFTER, lead_after(battle, choice))
        case Question.SELECTION:
            forecast, approach = best_attack_of(battle, row)
            _put_naming(view, row, forecast, approach)
            put_unit(view, row, UnitFeature.RAID, raid_this_turn(battle, row))
        case Question.TARGET:
            forecast, approach = best_naming(battle, unit, choice)
            _put_naming(view, row, forecast, approach)
        case Question.SPOT:
            gain = best_die(battle.frames[unit].turn, Color.YELLOW) - battle.frames[row].spot
            put_unit(view, row, UnitFeature.HARM_DEALT, gain * harm_a_spot_point(battle, unit, row))


@rule
def _put_forecast(view: View, option: int, forecast: Forecast) -> None:
    put_option(view, option, OptionFeature.DAMAGE_DEALT, forecast.damage)
    put_option(view, option, OptionFeature.HARM_DEALT, forecast.harm)


@rule
def _preview_option(battle: Battlefield, view: View, unit: int, option: int) -> None:
    match battle.decision.question:
        case Question.TIE:
            put_option(view, option, OptionFeature.LEAD_AFTER, lead_after(battle, option))
        case Question.RANGE:
            _preview_range(battle, view, unit, option)
        case Question.DEFENSE:
            _preview_defense(battle, view, unit, option)
        case Question.MOVE | Question.ATTACK if option != Option.NO_DIE:
            frame = battle.frames[unit]
            _put_forecast(
                view, option, forecast_attack(battle, unit, frame.hex, face_of(frame.turn, option, Color.RED))
            )
            _preview_move_left(battle, view, unit, option)
        case Question.USE_SPOT:
            frame = battle.frames[unit]
            forecast = forecast_attack(battle, unit, frame.hex, frame.turn.attack, option == Option.USE_SPOT)
            _put_forecast(view, option, forecast)


@rule
def _preview_range(battle: Battlefield, view: View, unit: int, option: int) -> None:
    frame, range_, rockets = battle.frames[unit], range_of(option), rockets_of(option)
    best_red = margin_over(red_d6s(frame, range_), red_d8s(frame, range_) + rockets, 0)
    put_option(view, option, OptionFeature.BEST_RED, best_red)
    put_option(view, option, OptionFeature.APPROACH, approach_for(battle, frame, frame.turn.target, range_))
    _put_forecast(view, option, forecast_naming(battle, unit, frame.turn.target, range_, rockets))


@rule
def _preview_move_left(battle: Battlefield, view: View, unit: int, option: int) -> int:
    turn = battle.frames[unit].turn
    hand = without_white(hand_of(turn), white_of(turn, option))
    move = 0 if turn.moved else max(hand.green, hand.high)
    put_option(view, option, OptionFeature.MOVE_LEFT, move)
    put_option(view, option, OptionFeature.RAID, raid_this_turn(battle, unit, move))
    return move


@rule
def _preview_defense(battle: Battlefield, view: View, unit: int, option: int) -> None:
    frame, foes = battle.frames[unit], Foes()
    defense, move = face_of(frame.turn, option, Color.BLUE), _preview_move_left(battle, view, unit, option)
    hand = without_white(hand_of(frame.turn), white_of(frame.turn, option))
    size_up_foes(battle, unit, defense, foes)
    taken = prospect_at(battle, unit, foes, frame.hex, hand).taken + harm_incoming(battle, defense)
    put_option(view, option, OptionFeature.HARM_TAKEN, taken)
    if has_target(battle, frame):
        approach = approach_for(battle, frame, frame.turn.target, frame.turn.range)
        hand = without_white(hand, white_to_move(hand, approach))
        attack = max(hand.red, hand.high) if approach <= move else 0
        _put_forecast(view, option, forecast_attack(battle, unit, frame.hex, attack))
