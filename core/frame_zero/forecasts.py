"""What an attack or a spot is likely to do, for previews and bots. Harm is damage, priced in points of lead."""

from typing import NamedTuple

from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, unit_choice
from mechgym.core.frame_zero.attacks import chart_for, defense_of, spot_on
from mechgym.core.frame_zero.cover import Cover
from mechgym.core.frame_zero.hands import whites_to_roll
from mechgym.core.frame_zero.odds import (
    chance_of_at_least,
    hits_a_die,
    margin_of_attack,
    margin_over,
    margin_over_unrolled,
)
from mechgym.core.frame_zero.rounds import is_available
from mechgym.core.frame_zero.scoring import lead_of
from mechgym.core.frame_zero.state import Battlefield, Frame
from mechgym.core.frame_zero.systems import (
    hits_to_destroy,
    is_armed_for,
    is_foe,
    is_standing,
    red_d6s,
    red_d8s,
    sprints,
)
from mechgym.core.frame_zero.table import measure, units_out_of_range
from mechgym.core.frame_zero.targets import may_name_range, units_to
from mechgym.core.frame_zero.terms import PIECES_A_HIT, RANGES, Progress, Range, System
from mechgym.core.state import NO_SIDE

UNROLLED = -1  # in place of a die

_LEAST_RIVALRY, _RIVALRY_A_POINT = 0.2, 0.05
_GUARDS_SHARE = 0.4  # of a station's swing, for which its guard's life counts
_RUINED_COVER = 0.3  # in points


class Forecast(NamedTuple):
    damage: float
    harm: float


@rule
def rivalry(battle: Battlefield, side: int, other: int) -> float:
    """How much another side's points matter: wholly for the best rival, and less for one further behind."""
    behind = battle.companies[side].score - lead_of(battle, side) - battle.companies[other].score
    return max(1 - _RIVALRY_A_POINT * behind, _LEAST_RIVALRY)


@rule
def asset_value(battle: Battlefield, side: int, owner: int) -> float:
    """What an asset adds to a side's lead, by who owns it."""
    if owner == NO_SIDE:
        return 0.0
    return battle.companies[owner].worth * (1.0 if owner == side else -rivalry(battle, side, owner))


@rule
def stake_in(battle: Battlefield, side: int, frame: Frame) -> float:
    """What a frame's destruction would change a side's lead by, with the stations that it guards."""
    stake = abs(asset_value(battle, side, frame.side))
    for station in battle.stations:
        if station.owner == frame.side and measure(battle.table, station.hex, frame.hex) == 1:
            stake += _GUARDS_SHARE * (battle.companies[side].worth + battle.companies[frame.side].worth)
    return stake


@rule
def forecast_of(battle: Battlefield, side: int, target: int, cover: Cover, dice: float) -> Forecast:
    """Harm to the side's own frame is negative."""
    damage = dice * hits_a_die(battle.table, cover)
    if is_hex(target):
        pieces = battle.table.ground[chosen_hex(target)].pieces
        return Forecast(damage, _RUINED_COVER * min(damage * PIECES_A_HIT / pieces, 1.0))
    frame = battle.frames[chosen_unit(target)]
    harm = stake_in(battle, side, frame) * min(damage / hits_to_destroy(frame), 1.0)
    return Forecast(damage, -harm if frame.side == side else harm)


@rule
def defense_dice(frame: Frame) -> int:
    """In all estimates, each action is taken to have one white die to choose from."""
    return frame.systems[System.DEFENSE] + 1


@rule
def chance_to_move(frame: Frame, units: int) -> float:
    return chance_of_at_least(frame.systems[System.MOVEMENT] + 1, sprints(frame), units)


@rule
def average_move(frame: Frame) -> float:
    return margin_over(frame.systems[System.MOVEMENT] + 1, sprints(frame), 0)


@rule
def _has_yet_to_roll(battle: Battlefield, target: int) -> bool:
    return not is_hex(target) and battle.frames[chosen_unit(target)].turn.progress == Progress.WAITING


@rule
def damage_dice(battle: Battlefield, target: int, attack: int, uses_spot: bool = True) -> float:
    """For an attack with this die."""
    total = attack + spot_on(battle, target) if uses_spot and attack > 0 else attack
    if _has_yet_to_roll(battle, target):
        return margin_of_attack(total, defense_dice(battle.frames[chosen_unit(target)]))
    return float(max(total - defense_of(battle, target), 0))


@rule
def forecast_attack(battle: Battlefield, unit: int, hex: int, attack: int, uses_spot: bool = True) -> Forecast:
    """On the frame's named target, from a hex that is in range."""
    frame = battle.frames[unit]
    target = frame.turn.target
    cover = chart_for(battle, target, frame.turn.range, hex, unit)
    return forecast_of(battle, frame.side, target, cover, damage_dice(battle, target, attack, uses_spot))


@rule
def approach_for(battle: Battlefield, frame: Frame, target: int, range_: int) -> int:
    return units_out_of_range(battle.table, units_to(battle, frame.hex, target), range_)


@rule
def forecast_naming(battle: Battlefield, unit: int, target: int, range_: int, rockets: int) -> Forecast:
    """Before the frame has rolled."""
    frame, spot = battle.frames[unit], spot_on(battle, target)
    d6s, d8s = red_d6s(frame, range_) + min(whites_to_roll(battle, frame), 1), red_d8s(frame, range_) + rockets
    if _has_yet_to_roll(battle, target):
        dice = margin_over_unrolled(d6s, d8s, spot, defense_dice(battle.frames[chosen_unit(target)]))
    else:
        dice = margin_over(d6s, d8s, defense_of(battle, target) - spot)
    sure = forecast_of(battle, frame.side, target, chart_for(battle, target, range_, frame.hex, unit), dice)
    chance = chance_to_move(frame, approach_for(battle, frame, target, range_))
    return Forecast(chance * sure.damage, chance * sure.harm)


@rule
def best_naming(battle: Battlefield, unit: int, target: int) -> tuple[Forecast, int]:
    """The forecast at the range that does most harm, and the approach that it needs."""
    frame, best, approach = battle.frames[unit], Forecast(0.0, 0.0), 0
    for range_ in range(RANGES):
        if may_name_range(battle, frame, target, range_):
            forecast = forecast_naming(battle, unit, target, range_, not is_armed_for(frame, range_))
            if abs(forecast.harm) > abs(best.harm):
                best, approach = forecast, approach_for(battle, frame, target, range_)
    return best, approach


@rule
def best_attack_of(battle: Battlefield, unit: int) -> tuple[Forecast, int]:
    """The same, on whichever foe it would harm most."""
    best = Forecast(0.0, 0.0), 0
    for target in range(battle.unit_count):
        if is_foe(battle.frames[target], battle.frames[unit].side):
            naming = best_naming(battle, unit, unit_choice(target))
            best = naming if naming[0].harm > best[0].harm else best
    return best


@rule
def _chance_to_attack(battle: Battlefield, frame: Frame, target: int) -> float:
    chance = 0.0
    for range_ in range(RANGES):
        if is_armed_for(frame, range_) or (range_ == Range.DIRECT and frame.rockets > 0):
            chance = max(chance, chance_to_move(frame, approach_for(battle, frame, target, range_)))
    return chance


@rule
def harm_a_spot_point(battle: Battlefield, unit: int, target: int) -> float:
    """What each point of a frame's spot on a foe is worth, if a friend can still attack that foe this round."""
    side, chance = battle.frames[unit].side, 0.0
    for friend in range(battle.first_units[side], battle.first_units[side + 1]):
        frame = battle.frames[friend]
        is_to_come = is_available(frame) or (is_standing(frame) and frame.turn.target == unit_choice(target))
        if friend != unit and is_to_come and not frame.turn.attacked:
            chance = max(chance, _chance_to_attack(battle, frame, unit_choice(target)))
    cover = chart_for(battle, unit_choice(target), Range.DIRECT, battle.frames[unit].hex)
    return chance * forecast_of(battle, side, unit_choice(target), cover, 1.0).harm
