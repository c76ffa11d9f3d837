"""Answer any question of the game."""

from mechgym.agents.frame_zero.attacking import (
    best_attack_die,
    best_range,
    best_spot,
    best_target,
    die_showing,
    points_guarded,
)
from mechgym.agents.frame_zero.moving import WORST, best_defense, best_move
from mechgym.agents.frame_zero.suffering import best_loss
from mechgym.agents.frame_zero.weights import Weights
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_unit, is_offered, is_option
from mechgym.core.frame_zero.forecasts import best_attack_of
from mechgym.core.frame_zero.hands import best_die
from mechgym.core.frame_zero.outposts import later_rounds, raid_this_turn
from mechgym.core.frame_zero.questions import Option, Question
from mechgym.core.frame_zero.scoring import lead_of
from mechgym.core.frame_zero.sites import best_frame_to_field, best_site
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.terms import Color, System
from mechgym.core.frame_zero.ties import lead_after


@rule
def _best_change(battle: Battlefield) -> int:
    best = battle.choices[0]
    for position in range(battle.decision.count):
        if lead_after(battle, battle.choices[position]) > lead_after(battle, best):
            best = battle.choices[position]
    return best


@rule
def _keenness(battle: Battlefield, unit: int, weights: Weights) -> float:
    keenness = best_attack_of(battle, unit)[0].harm + weights.keen_to_raid * raid_this_turn(battle, unit)
    keenness += weights.keen_to_spot * battle.frames[unit].systems[System.COMMS]
    return keenness / (1 + weights.loath_to_guard * points_guarded(battle, unit))


@rule
def _best_selection(battle: Battlefield, weights: Weights) -> int:
    if weights.guarding > 0 and is_offered(battle, Option.MOVE_OBJECTIVE):
        return Option.MOVE_OBJECTIVE
    best, most = battle.choices[0], WORST
    for position in range(battle.decision.count):
        choice = battle.choices[position]
        worth = weights.patience + weights.last_word * (later_rounds(battle) == 0) if choice == Option.PASS else WORST
        worth = worth if is_option(choice) else _keenness(battle, chosen_unit(choice), weights)
        if worth > most:
            best, most = choice, worth
    return best


@rule
def _choose_for_frame(battle: Battlefield, weights: Weights) -> int:
    decision = battle.decision
    turn = battle.frames[decision.unit].turn
    match decision.question:
        case Question.TARGET:
            return best_target(battle, weights)
        case Question.RANGE:
            return best_range(battle, turn.target, points_guarded(battle, decision.unit), weights)[0]
        case Question.DEFENSE:
            return best_defense(battle, weights)
        case Question.MOVE:
            return best_move(battle, weights)
        case Question.MOVE_DIE:
            return die_showing(battle, Color.GREEN, battle.steps[decision.target])
        case Question.ATTACK:
            return best_attack_die(battle, weights)
        case Question.USE_SPOT:
            return Option.USE_SPOT
        case Question.SPOT:
            return best_spot(battle, best_die(turn, Color.YELLOW))[0]
        case Question.SPOT_DIE:
            return die_showing(battle, Color.YELLOW, best_die(turn, Color.YELLOW))
    return best_loss(battle, weights)


@rule
def choose(battle: Battlefield, weights: Weights) -> int:
    match battle.decision.question:
        case Question.TIE | Question.DISMISSAL:
            return _best_change(battle)
        case Question.FIELDING:
            return best_frame_to_field(battle)
        case Question.FRAME_SITE | Question.STATION_SITE | Question.OBJECTIVE:
            return best_site(battle)
        case Question.SELECTION:
            return _best_selection(battle, weights)
        case Question.CLOCK:
            hurries = weights.hurrying > 0 and lead_of(battle, battle.decision.side) > 0
            return Option.COUNT_DOWN if hurries else Option.PASS
    return _choose_for_frame(battle, weights)
