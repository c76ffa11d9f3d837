"""Where a bot moves, whether it attacks first, and which die it can spare for its defence."""

from mechgym.agents.frame_zero.attacking import die_showing
from mechgym.agents.frame_zero.weights import Weights
from mechgym.core.compiler import Record, rule
from mechgym.core.decisions import chosen_hex, is_hex
from mechgym.core.frame_zero.forecasts import forecast_attack
from mechgym.core.frame_zero.hands import face_of, white_of
from mechgym.core.frame_zero.outposts import Holding, Outposts, appraise_stations, holding_at
from mechgym.core.frame_zero.placement import FAR
from mechgym.core.frame_zero.prospects import (
    Foes,
    Hand,
    hand_of,
    harm_incoming,
    prospect_at,
    size_up_foes,
    white_to_move,
    without_white,
)
from mechgym.core.frame_zero.scoring import lead_of
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.table import has_room_for_frame
from mechgym.core.frame_zero.targets import can_attack_from
from mechgym.core.frame_zero.terms import Color
from mechgym.core.hexes import NO_HEX, distance, hex_at

WORST = -1e9

_TIE_BREAK = 1e-4


class _Survey(Record):
    foes: Foes
    outposts: Outposts


@rule
def holding_worth(battle: Battlefield, holding: Holding, weights: Weights) -> float:
    attack = weights.raiding * holding.raid + weights.besieging * holding.siege
    urgency = 1 + weights.urgency * (lead_of(battle, battle.decision.side) <= 0)
    return weights.seizing * holding.swing + urgency * attack + weights.guarding * holding.guard


@rule
def _weigh(battle: Battlefield, survey: _Survey, hex: int, hand: Hand, weights: Weights) -> tuple[float, float]:
    """The worth of standing in a hex with these dice left, and beside that, the harm of attacking from it."""
    prospect = prospect_at(battle, battle.decision.unit, survey.foes, hex, hand)
    worth = holding_worth(battle, holding_at(battle, survey.outposts, hex), weights)
    worth += weights.spotting * prospect.spotted + weights.foresight * prospect.later - weights.caution * prospect.taken
    return worth - weights.closing * (prospect.nearest % FAR), prospect.dealt


@rule
def _harms_from_here(battle: Battlefield, hand: Hand) -> tuple[float, float]:
    """Of attacking before it moves: with its higher white die to spare, and without."""
    unit = battle.decision.unit
    frame = battle.frames[unit]
    if not can_attack_from(battle, frame, frame.hex):
        return 0.0, 0.0
    with_high = forecast_attack(battle, unit, frame.hex, max(hand.red, hand.high))
    return with_high.harm, forecast_attack(battle, unit, frame.hex, max(hand.red, hand.low)).harm


@rule
def best_move(battle: Battlefield, weights: Weights) -> int:
    """If it does as well, it attacks first, and so sees the result before it moves."""
    unit, survey = battle.decision.unit, _Survey()
    turn = battle.frames[unit].turn
    size_up_foes(battle, unit, turn.defense, survey.foes)
    appraise_stations(battle, unit, survey.outposts)
    best, most, rolled = battle.choices[0], WORST, hand_of(turn)
    with_high, without_high = _harms_from_here(battle, rolled)
    for position in range(battle.decision.count):
        choice = battle.choices[position]
        if is_hex(choice):
            hand = without_white(rolled, white_to_move(rolled, battle.steps[chosen_hex(choice)]))
            worth, harm_after = _weigh(battle, survey, chosen_hex(choice), hand, weights)
            harm_first = with_high if hand.high == rolled.high else without_high
            if worth + max(harm_first, harm_after) > most:
                most, attacks_first = worth + max(harm_first, harm_after), harm_first >= harm_after and harm_first > 0
                best = die_showing(battle, Color.RED, max(hand.red, hand.high)) if attacks_first else choice
    return best


@rule
def _best_outcome(battle: Battlefield, survey: _Survey, rolled: Hand, weights: Weights) -> float:
    """Of the rest of the turn with these dice, as though no cover were in the way."""
    table, start = battle.table, battle.frames[battle.decision.unit].hex
    cell, die, most = table.grid.cells[start], max(rolled.green, rolled.high), WORST
    with_high, without_high = _harms_from_here(battle, rolled)
    for columns in range(-die, die + 1):
        for diagonals in range(max(-die, -die - columns), min(die, die - columns) + 1):
            hex = hex_at(table.grid, cell.column + columns, cell.diagonal + diagonals)
            if hex == start or (hex != NO_HEX and has_room_for_frame(table.ground[hex])):
                hand = without_white(rolled, white_to_move(rolled, distance(table.grid, start, hex)))
                worth, harm_after = _weigh(battle, survey, hex, hand, weights)
                most = max(most, worth + max(with_high if hand.high == rolled.high else without_high, harm_after))
    return most


@rule
def best_defense(battle: Battlefield, weights: Weights) -> int:
    unit, survey = battle.decision.unit, _Survey()
    turn, best, most = battle.frames[unit].turn, battle.choices[0], WORST
    appraise_stations(battle, unit, survey.outposts)
    for position in range(battle.decision.count):
        option = battle.choices[position]
        defense, survey.foes = face_of(turn, option, Color.BLUE), Foes()
        size_up_foes(battle, unit, defense, survey.foes)
        worth = _best_outcome(battle, survey, without_white(hand_of(turn), white_of(turn, option)), weights)
        worth += _TIE_BREAK * defense - weights.enduring * harm_incoming(battle, defense)
        if worth > most:
            best, most = option, worth
    return best
