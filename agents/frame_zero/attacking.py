"""What a bot names, attacks with, and spots."""

from mechgym.agents.frame_zero.weights import Weights
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_unit, is_hex, is_option, unit_choice
from mechgym.core.frame_zero.forecasts import approach_for, forecast_attack, forecast_naming, harm_a_spot_point
from mechgym.core.frame_zero.hands import face_of, white_of
from mechgym.core.frame_zero.outposts import Outposts, appraise_stations, holding_at, later_rounds
from mechgym.core.frame_zero.prospects import hand_of, without_white
from mechgym.core.frame_zero.questions import Option
from mechgym.core.frame_zero.rounds import is_available
from mechgym.core.frame_zero.spotting import can_spot_from
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.systems import is_armed_for, is_foe
from mechgym.core.frame_zero.targets import may_name_range, range_of, rockets_of
from mechgym.core.frame_zero.terms import Color

_WORTHLESS = -1e6
_ANY_SPOT = 1e-3  # a spot that no friend can use may still serve a third side


@rule
def die_showing(battle: Battlefield, color: int, least: int) -> int:
    """Of the dice on offer that show enough, the highest coloured one, or else the lowest white one."""
    turn, best = battle.frames[battle.decision.unit].turn, battle.choices[0]
    for position in range(battle.decision.count):
        option = battle.choices[position]
        if Option.WHITE_HIGH <= option <= Option.DIE_1 and face_of(turn, option, color) >= least:
            best = option
            if option == Option.DIE_1:
                break
    return best


@rule
def points_guarded(battle: Battlefield, unit: int) -> float:
    outposts = Outposts()
    appraise_stations(battle, unit, outposts)
    return holding_at(battle, outposts, battle.frames[unit].hex).guard


@rule
def best_range(battle: Battlefield, target: int, guarded: float, weights: Weights) -> tuple[int, float]:
    unit = battle.decision.unit
    frame, best, most = battle.frames[unit], int(Option.NO_TARGET), _WORTHLESS
    for option in range(Option.HAND_TO_HAND, Option.ROCKETS_1 + frame.rockets):
        range_, rockets = range_of(option), rockets_of(option)
        if (rockets > 0 or is_armed_for(frame, range_)) and may_name_range(battle, frame, target, range_):
            reluctance = weights.approach + weights.leaving_post * guarded
            harm = forecast_naming(battle, unit, target, range_, rockets).harm
            worth = harm / (1 + reluctance * approach_for(battle, frame, target, range_))
            worth -= rockets * weights.rocket * (later_rounds(battle) > 0)
            if worth > most:
                best, most = option, worth
    return best, most


@rule
def best_target(battle: Battlefield, weights: Weights) -> int:
    """Never terrain, which the fire at a frame behind it wears down anyway."""
    best, most, guarded = battle.choices[0], 0.0, points_guarded(battle, battle.decision.unit)
    for position in range(battle.decision.count):
        target = battle.choices[position]
        if not (is_option(target) or is_hex(target)):
            worth = best_range(battle, target, guarded, weights)[1]
            worth *= 1 + weights.provoking * is_available(battle.frames[chosen_unit(target)])
            if worth > most:
                best, most = target, worth
    return best


@rule
def best_spot(battle: Battlefield, die: int) -> tuple[int, float]:
    unit = battle.decision.unit
    frame, best, most = battle.frames[unit], int(Option.NO_DIE), 0.0
    for target in range(battle.unit_count):
        foe = battle.frames[target]
        if is_foe(foe, frame.side) and die > foe.spot and can_spot_from(battle, unit, frame.hex, target):
            for_others = _ANY_SPOT * (1 + (foe.side == battle.order[0]))
            worth = (die - foe.spot) * (harm_a_spot_point(battle, unit, target) + for_others)
            if worth > most:
                best, most = unit_choice(target), worth
    return best, most


@rule
def best_attack_die(battle: Battlefield, weights: Weights) -> int:
    """After its move. A white die may do more as a spot."""
    unit = battle.decision.unit
    frame, best, most = battle.frames[unit], battle.choices[0], _WORTHLESS
    for position in range(battle.decision.count):
        option = battle.choices[position]
        hand = without_white(hand_of(frame.turn), white_of(frame.turn, option))
        worth = forecast_attack(battle, unit, frame.hex, face_of(frame.turn, option, Color.RED)).harm
        worth += weights.spotting * best_spot(battle, max(hand.yellow, hand.high))[1]
        if worth > most:
            best, most = option, worth
    return best
