"""What a frame can expect of its foes in a hex, and they of it. For previews and bots."""

from typing import Annotated, NamedTuple

from mechgym.core.compiler import I8, I16, I32, Array, Record, rule
from mechgym.core.decisions import unit_choice
from mechgym.core.frame_zero.attacks import chart_for, incoming_attack
from mechgym.core.frame_zero.cover import cover_of
from mechgym.core.frame_zero.forecasts import (
    UNROLLED,
    defense_dice,
    forecast_attack,
    forecast_of,
    harm_a_spot_point,
    stake_in,
)
from mechgym.core.frame_zero.hands import highest
from mechgym.core.frame_zero.odds import (
    CLOSE_HITS,
    OPEN_HITS,
    chance_of_at_least,
    hits_a_die,
    margin_over,
    margin_over_unrolled,
)
from mechgym.core.frame_zero.outposts import later_rounds
from mechgym.core.frame_zero.placement import FAR
from mechgym.core.frame_zero.spotting import can_spot_from
from mechgym.core.frame_zero.state import Battlefield, Frame, Table, Turn
from mechgym.core.frame_zero.systems import hits_to_destroy, is_armed_for, is_foe, red_d6s, red_d8s, sprints
from mechgym.core.frame_zero.table import measure, units_out_of_range
from mechgym.core.frame_zero.targets import can_attack_from
from mechgym.core.frame_zero.terms import MOST_FRAMES, RANGES, Color, Progress, Range, System

_USUAL_SPOT = 2
_NEXT_ROUND = 0.5  # how much an attack counts that cannot come before the next round
_EXCHANGES_KEPT = 16  # about as many distances from a foe as one move spans


class Reach(Record):
    """What one frame can do to another, once it has moved."""

    green_d6s: I8
    green_d8s: I8
    harm: Annotated[Array[float], RANGES]  # if every damage die hit


class Exchange(Record):
    """The harm that a frame and a foe can do each other from some distance."""

    units: I16  # 0 until it is worked out
    close: float  # from the foe's blows
    shooting: float  # from its fire, if every damage die hit
    later: float  # to the foe


class Foe(Record):
    unit: I16
    hex: I32
    spot_harm: float  # for a point of a spot on it
    threat: Reach
    prey: Reach  # what the frame can do to it in its next turn
    exchanges: Annotated[Array[Exchange], _EXCHANGES_KEPT]


class Foes(Record):
    count: I8
    listed: Annotated[Array[Foe], MOST_FRAMES]


class Hand(NamedTuple):
    """The dice that a frame would use: its best of each colour, and both white ones."""

    red: int
    green: int
    yellow: int
    high: int
    low: int


class Prospect(NamedTuple):
    dealt: float  # harm, as are the next three
    spotted: float
    taken: float
    later: float
    nearest: int


@rule
def hand_of(turn: Turn) -> Hand:
    whites = turn.piles[Color.WHITE].faces
    return Hand(highest(turn, Color.RED), highest(turn, Color.GREEN), highest(turn, Color.YELLOW), whites[0], whites[1])


@rule
def without_white(hand: Hand, face: int) -> Hand:
    """0 takes none away."""
    if face == 0:
        return hand
    return Hand(hand.red, hand.green, hand.yellow, hand.low if face == hand.high else hand.high, 0)


@rule
def white_to_move(hand: Hand, steps: int) -> int:
    """The lowest white die that a move needs, or 0."""
    return 0 if steps <= hand.green else hand.low if steps <= hand.low else hand.high


@rule
def _size_up(reach: Reach, frame: Frame, victim: Frame, defense: int, stake: float) -> None:
    reach.green_d6s, reach.green_d8s = frame.systems[System.MOVEMENT] + 1, sprints(frame)
    spot = _USUAL_SPOT if defense == UNROLLED else max(victim.spot, _USUAL_SPOT)
    for range_ in range(RANGES):
        rockets = min(frame.rockets, 1) if range_ == Range.DIRECT else 0
        if is_armed_for(frame, range_) or rockets > 0:
            d6s, d8s = red_d6s(frame, range_) + 1, red_d8s(frame, range_) + rockets
            if defense == UNROLLED:
                dice = margin_over_unrolled(d6s, d8s, spot, defense_dice(victim))
            else:
                dice = margin_over(d6s, d8s, defense - spot)
            reach.harm[range_] = dice * stake / hits_to_destroy(victim)


@rule
def _may_still_attack(frame: Frame, unit: int) -> bool:
    has_named_it = frame.turn.target == unit_choice(unit) and not frame.turn.attacked
    return frame.turn.progress == Progress.WAITING or has_named_it


@rule
def size_up_foes(battle: Battlefield, unit: int, defense: int, foes: Foes) -> None:
    """For a frame with this defence. `foes` must be blank."""
    frame, has_later_round = battle.frames[unit], later_rounds(battle) > 0
    stake = float(battle.companies[frame.side].worth)
    for other in range(battle.unit_count):
        enemy = battle.frames[other]
        if is_foe(enemy, frame.side):
            foe = foes.listed[foes.count]
            foes.count += 1
            foe.unit, foe.hex, foe.spot_harm = other, enemy.hex, harm_a_spot_point(battle, unit, other)
            if _may_still_attack(enemy, unit):
                _size_up(foe.threat, enemy, frame, defense, stake)
            elif has_later_round:
                _size_up(foe.threat, enemy, frame, UNROLLED, _NEXT_ROUND * stake)
            if has_later_round:
                _size_up(foe.prey, frame, enemy, UNROLLED, stake_in(battle, frame.side, enemy))


@rule
def _harm_at(table: Table, reach: Reach, units: int, range_: int) -> float:
    approach = units_out_of_range(table, units, range_)
    return reach.harm[range_] * chance_of_at_least(reach.green_d6s, reach.green_d8s, approach)


@rule
def _shooting_harm(table: Table, reach: Reach, units: int) -> float:
    return max(_harm_at(table, reach, units, Range.DIRECT), _harm_at(table, reach, units, Range.ARTILLERY))


@rule
def _exchange_at(table: Table, foe: Foe, units: int) -> Exchange:
    exchange = foe.exchanges[units % _EXCHANGES_KEPT]
    if exchange.units != units:
        exchange.units, exchange.shooting = units, _shooting_harm(table, foe.threat, units)
        exchange.close = _harm_at(table, foe.threat, units, Range.HAND_TO_HAND) * CLOSE_HITS
        blows = _harm_at(table, foe.prey, units, Range.HAND_TO_HAND) * CLOSE_HITS
        exchange.later = max(blows, _shooting_harm(table, foe.prey, units) * OPEN_HITS)
    return exchange


@rule
def _threat(battle: Battlefield, unit: int, hex: int, foe: Foe, exchange: Exchange) -> float:
    if exchange.shooting * OPEN_HITS <= exchange.close:  # cover could only lessen its fire
        return exchange.close
    cover = cover_of(battle, unit, hex, foe.hex, unit)
    return max(exchange.close, exchange.shooting * hits_a_die(battle.table, cover))


@rule
def prospect_at(battle: Battlefield, unit: int, foes: Foes, hex: int, hand: Hand) -> Prospect:
    """With the dice that are left once the frame is there."""
    frame, table = battle.frames[unit], battle.table
    dealt, spotted, taken, later, nearest = 0.0, 0.0, 0.0, 0.0, FAR
    if can_attack_from(battle, frame, hex):
        dealt = forecast_attack(battle, unit, hex, max(hand.red, hand.high)).harm
        hand = without_white(hand, hand.high if hand.high > hand.red else 0)
    for index in range(foes.count):
        foe = foes.listed[index]
        units = measure(table, hex, foe.hex)
        exchange = _exchange_at(table, foe, units)
        nearest, later = min(nearest, units), max(later, exchange.later)
        taken += _threat(battle, unit, hex, foe, exchange)
        gain = foe.spot_harm * (max(hand.yellow, hand.high) - battle.frames[foe.unit].spot)
        if gain > spotted and can_spot_from(battle, unit, hex, foe.unit):
            spotted = gain
    return Prospect(dealt, spotted, taken, later, nearest)


@rule
def harm_incoming(battle: Battlefield, defense: int) -> float:
    """Of the attack that waits for the acting frame to choose this defence."""
    dice, attacker = incoming_attack(battle) - defense, battle.frames[battle.attacker]
    if dice <= 0:
        return 0.0
    cover = chart_for(battle, attacker.turn.target, attacker.turn.range, attacker.hex)
    return -forecast_of(battle, battle.decision.side, attacker.turn.target, cover, dice).harm
