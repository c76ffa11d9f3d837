"""What a bot gives up when it takes damage."""

from mechgym.agents.frame_zero.moving import WORST, holding_worth
from mechgym.agents.frame_zero.weights import Weights
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, is_hex
from mechgym.core.frame_zero.outposts import Outposts, appraise_stations, holding_at
from mechgym.core.frame_zero.questions import Option
from mechgym.core.frame_zero.state import Battlefield, Frame
from mechgym.core.frame_zero.systems import hits_to_destroy
from mechgym.core.frame_zero.terms import System

_FREE_TO_RETURN = 0.3  # how much the ground counts, to a frame that has yet to move


@rule
def _usefulness(battle: Battlefield, frame: Frame, system: int, weights: Weights) -> float:
    worth = weights.ranged_weapon
    match system:
        case System.DEFENSE:
            worth = weights.defense
        case System.MOVEMENT:
            worth = weights.movement
        case System.COMMS:
            worth = weights.comms
        case System.HAND_WEAPON:
            worth = weights.hand_weapon
        case System.ENVIRONMENT:
            worth = weights.ranged_weapon * battle.table.ground[frame.hex].hostile
    return worth * (weights.second_system if frame.systems[system] > 1 else 1.0)


@rule
def _least_useful(battle: Battlefield, frame: Frame, weights: Weights) -> int:
    best, least = battle.choices[0], -WORST
    for position in range(battle.decision.count):
        choice = battle.choices[position]
        if Option.LOSE_DEFENSE <= choice < Option.LOSE_WHITE_DIE:
            usefulness = _usefulness(battle, frame, choice - Option.LOSE_DEFENSE, weights)
            if usefulness < least:
                best, least = choice, usefulness
    return best


@rule
def best_loss(battle: Battlefield, weights: Weights) -> int:
    unit, outposts = battle.decision.unit, Outposts()
    frame = battle.frames[unit]
    appraise_stations(battle, unit, outposts)
    best, most = _least_useful(battle, frame, weights), 0.0
    here, margin = holding_at(battle, outposts, frame.hex), hits_to_destroy(frame) - battle.decision.amount
    for position in range(battle.decision.count):
        if is_hex(battle.choices[position]):
            there = holding_at(battle, outposts, chosen_hex(battle.choices[position]))
            ground = holding_worth(battle, here, weights) - holding_worth(battle, there, weights)
            ground *= 1.0 if frame.turn.moved or there.swing < 0 else _FREE_TO_RETURN
            worth = weights.life * battle.companies[frame.side].worth / (max(margin, 0) + 1) - ground * (margin > 0)
            if worth > most:
                best, most = battle.choices[position], worth
    return best
