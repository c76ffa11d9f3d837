"""What a physical attack promises. `taken` is what the attack itself may cost the attacker."""

from mechgym.core.battletech.damage.piloting import falling_damage, piloting_number
from mechgym.core.battletech.designs.hardware import MeleeTrait
from mechgym.core.battletech.foresight.appraisal import toughness
from mechgym.core.battletech.foresight.forecasts import Forecast, forecast_fire, no_attack
from mechgym.core.battletech.foresight.site_forecasts import harm_to_site
from mechgym.core.battletech.landscape.ground import level_at
from mechgym.core.battletech.melee.blows import UNWIELDY_MODIFIER
from mechgym.core.battletech.melee.collisions import COLLISION_MODIFIER, LEAP_MODIFIER
from mechgym.core.battletech.melee.displacement import CRASH_LEVELS, LEVELS_TO_FALL, spot_forced_into
from mechgym.core.battletech.melee.physical import BLOW_OPTIONS, blow_target_named, plan_option
from mechgym.core.battletech.melee.rams import damage_to_rammer, plan_ram
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import Blow, Mech
from mechgym.core.battletech.rounding import tenth_of
from mechgym.core.battletech.spots import hex_of
from mechgym.core.battletech.state import Battlefield, Board, Ram
from mechgym.core.battletech.targets import hex_under, is_ground, quarry_of
from mechgym.core.battletech.terms import Direction, Strike
from mechgym.core.battletech.terrain import level_of
from mechgym.core.battletech.urban.structures import shelter_of
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.dice import chance_to_roll
from mechgym.core.hexes import NO_HEX, line_between, neighbour

_HARM_OF_A_POD = 0.03


@rule
def _risked_by_roll(mech: Mech, modifier: int) -> float:
    """The damage to expect from a piloting skill roll."""
    chance = 0.0 if mech.prone else 1.0 - chance_to_roll(piloting_number(mech) + modifier)
    return chance * falling_damage(mech.tons, 0, False)


@rule
def _risked_by_shove(board: Board, other: Mech, start: int, modifier: int) -> float:
    """By a 'Mech that is driven one hex away from this one. Off the board, it loses all that it has."""
    beyond = neighbour(board.grid, other.hex, line_between(board.grid, hex_of(start), other.hex).facing)
    if beyond == NO_HEX:
        return toughness(other, Direction.FRONT)
    drop = level_of(board, other) - level_at(board, spot_forced_into(board, other, beyond))
    return falling_damage(other.tons, drop, False) * 1.0 if drop >= LEVELS_TO_FALL else _risked_by_roll(other, modifier)


@rule
def forecast_ram(battle: Battlefield, mech: Mech, ram: Ram) -> Forecast:
    other, blow = battle.mechs[ram.target], Blow()
    plan_ram(battle, mech, ram, blow)
    chance, is_charge = chance_to_roll(blow.needed), blow.strike == Strike.CHARGE
    dealt = chance * (blow.damage + _risked_by_shove(battle.board, other, ram.spot, COLLISION_MODIFIER))
    recoil = _risked_by_roll(mech, COLLISION_MODIFIER if is_charge else LEAP_MODIFIER)
    taken = chance * (damage_to_rammer(mech, other, blow.strike) + recoil)
    taken += 0.0 if is_charge else (1.0 - chance) * falling_damage(mech.tons, CRASH_LEVELS, False)
    return Forecast(chance, dealt, dealt / toughness(other, blow.direction), taken, 0)


@rule
def _risked_by_breach(board: Board, mech: Mech, hex: int) -> float:
    """By charging into a building, which may come down on it."""
    return tenth_of(board.sites[hex].cf) * (1 + board.terrain[hex].height) + _risked_by_roll(mech, COLLISION_MODIFIER)


@rule
def _of_blows(battle: Battlefield, unit: int, target: int, option: int) -> Forecast:
    mech, other, first, second = battle.mechs[unit], quarry_of(battle, unit, target), Blow(), Blow()
    if not plan_option(battle, unit, target, option, first, second):
        return no_attack()
    chance, other_chance = chance_to_roll(first.needed), 0.0
    if second.strike != Strike.NONE:
        other_chance = chance_to_roll(second.needed)
    dealt, taken = chance * first.damage + other_chance * second.damage, 0.0
    if is_ground(target):
        taken = _risked_by_breach(battle.board, mech, hex_under(target)) * (first.strike == Strike.CHARGE)
        return Forecast(chance, dealt, harm_to_site(battle, mech, target, dealt), taken, first.heat)
    dealt = max(dealt - shelter_of(battle.board, other) * (chance + other_chance), 0.0) if dealt > 0.0 else dealt
    match first.strike:
        case Strike.BRUSH:
            taken = first.damage + second.damage * (second.strike != Strike.NONE) - dealt
            return Forecast(max(chance, other_chance), 0.0, max(chance, other_chance) * _HARM_OF_A_POD, taken, 0)
        case Strike.PUSH:
            dealt = chance * _risked_by_shove(battle.board, other, mech.hex, 0)
        case Strike.KICK:
            taken = (1.0 - chance) * _risked_by_roll(mech, 0)
        case Strike.CHOP if includes(first.traits, MeleeTrait.UNWIELDY):
            taken = (1.0 - chance) * _risked_by_roll(mech, UNWIELDY_MODIFIER)
    return Forecast(max(chance, other_chance), dealt, dealt / toughness(other, first.direction), taken, first.heat)


@rule
def _of_best_blow(battle: Battlefield, unit: int, target: int) -> Forecast:
    best = no_attack()
    for option in BLOW_OPTIONS:
        forecast = _of_blows(battle, unit, target, option)
        is_better = forecast.harm > best.harm or (best.hit_chance == 0.0 and forecast.hit_chance > 0.0)
        best = forecast if is_better else best
    return best


@rule
def forecast_of(battle: Battlefield, choice: int) -> Forecast:
    """For any legal choice that is asked of a 'Mech once all have moved."""
    decision = battle.decision
    if decision.question == Question.BLOW_TARGET and choice != Option.HOLD:
        return _of_best_blow(battle, decision.unit, blow_target_named(choice))
    if decision.question == Question.BLOW and choice != Option.HOLD:
        return _of_blows(battle, decision.unit, decision.target, choice)
    return forecast_fire(battle, choice)
