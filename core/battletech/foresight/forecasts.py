"""What each legal choice of weapons fire promises, worked out with the rules' own functions and without rolling.

Previews show these figures to a learner, and bots weigh them.
"""

from typing import NamedTuple

from mechgym.core.battletech.condition import are_foes, can_fire, is_on_board
from mechgym.core.battletech.damage.cook_offs import NO_RISK, ammunition_number, fullest_inferno_bin, inferno_number
from mechgym.core.battletech.damage.criticals import CAPACITOR_BONUS
from mechgym.core.battletech.damage.heat import shutdown_number
from mechgym.core.battletech.damage.hit_location import share_exposed
from mechgym.core.battletech.designs.hardware import Trait
from mechgym.core.battletech.fire.ammunition import bin_named, has_explosive_ammunition, profile_of
from mechgym.core.battletech.fire.assisted_fire import likeliest_target
from mechgym.core.battletech.fire.engagements import Engagement, engage
from mechgym.core.battletech.fire.manual_fire import bins_on_offer, choose_mode, likeliest_weapon_target, plan_against
from mechgym.core.battletech.fire.postures import veer_named, with_second_posture
from mechgym.core.battletech.fire.salvos import (
    ALL,
    WARM,
    Arsenal,
    plan_broadside,
    plan_salvos,
    stock_arsenal,
    total_up,
    weapons_bearing,
)
from mechgym.core.battletech.fire.shots import expected_damage, expected_worth, least_hitting_roll, plan_shot
from mechgym.core.battletech.fire.sight import fix_veer
from mechgym.core.battletech.fire.site_fire import target_named
from mechgym.core.battletech.fire.spotting import (
    can_spot,
    designation_number,
    has_guided_munitions,
    worth_of_best_fire,
    worth_of_fire,
    worth_of_spotting,
)
from mechgym.core.battletech.foresight.appraisal import toughness
from mechgym.core.battletech.foresight.site_forecasts import harm_to_site
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.quirks.handling import heat_of
from mechgym.core.battletech.record_sheet import NO_BIN, Mech, Shot, has_trait
from mechgym.core.battletech.state import Battlefield, Salvo, Salvos
from mechgym.core.battletech.targets import is_ground, pick_of, quarry_of
from mechgym.core.battletech.terms import NOWHERE, Direction, Veer
from mechgym.core.compiler import Record, rule
from mechgym.core.decisions import chosen_unit, is_option
from mechgym.core.dice import chance_to_roll
from mechgym.core.hexes import distance
from mechgym.core.state import NO_UNIT

_PER_THROW_PAIR = 1 / 36**2
_FIRE_LOST_TO_SPOTTING = 0.2
_DAMAGE_OF_AN_ARROW = 18.75  # 20 on a roll of 4 or more, and otherwise 5
_SWEEP_OF_AN_ARROW = 8  # hexes


class Forecast(NamedTuple):
    """Of an attack. Harm is damage over toughness, and `heat` is what the attack itself builds."""

    hit_chance: float
    dealt: float
    harm: float
    taken: float
    heat: int


@rule
def no_attack(heat: int = 0) -> Forecast:
    return Forecast(0.0, 0.0, 0.0, 0.0, heat)


@rule
def shutdown_chance(heat: int) -> float:
    return 1.0 - chance_to_roll(shutdown_number(heat))


@rule
def explosion_chance(mech: Mech, heat: int) -> float:
    safety = 1.0
    if ammunition_number(heat) != NO_RISK and has_explosive_ammunition(mech):
        safety *= chance_to_roll(ammunition_number(heat))
    if inferno_number(heat) != NO_RISK and fullest_inferno_bin(mech) != NO_BIN:
        safety *= chance_to_roll(inferno_number(heat))
    return 1.0 - safety


@rule
def _of_salvo(battle: Battlefield, unit: int, engagement: Engagement, salvo: Salvo) -> Forecast:
    """Heat and pods count toward its harm."""
    approach = engagement.air if engagement.air.sight.visible else engagement.water
    share = _PER_THROW_PAIR * share_exposed(quarry_of(battle, unit, engagement.target), approach.cover)
    harm = _harm_of(battle, unit, engagement.target, salvo.worth * share, engagement.direction)
    return Forecast(chance_to_roll(salvo.best_needed), salvo.damage * share, harm, 0.0, salvo.heat)


@rule
def _harm_of(battle: Battlefield, unit: int, target: int, worth: float, direction: int) -> float:
    if is_ground(target):
        return harm_to_site(battle, battle.mechs[unit], target, worth)
    return worth / toughness(battle.mechs[target], direction)


@rule
def _of_shot(battle: Battlefield, unit: int, index: int, target: int, shot: Shot) -> Forecast:
    """An Arrow IV makes its roll only once it has found a target."""
    exposed = 1.0 if shot.aim != NOWHERE else share_exposed(quarry_of(battle, unit, target), shot.cover)
    is_arrow, share = has_trait(battle.mechs[unit].weapons[index].profile, Trait.ARTILLERY), _PER_THROW_PAIR * exposed
    chance = 0.0 if is_arrow else chance_to_roll(least_hitting_roll(shot))
    harm = _harm_of(battle, unit, target, expected_worth(shot) * share, shot.direction)
    return Forecast(chance, expected_damage(shot) * share, harm, 0.0, shot.heat)


@rule
def _of_target(battle: Battlefield, unit: int, target: int) -> Forecast:
    """With the usual salvo, or failing that the next that fires anything."""
    engagement, salvos, level = Engagement(), Salvos(), WARM
    engage(battle, unit, target, engagement)
    plan_salvos(battle.board, battle.mechs[unit], quarry_of(battle, unit, target), engagement, salvos)
    while salvos.plans[level].weapons == 0 and level < ALL:
        level += 1
    return _of_salvo(battle, unit, engagement, salvos.plans[level])


@rule
def _of_weapon(battle: Battlefield, unit: int, index: int, choice: int) -> Forecast:
    weapon = battle.mechs[unit].weapons[index]
    if is_option(choice):
        return no_attack(CAPACITOR_BONUS if choice == Option.CHARGE_CAPACITOR else heat_of(weapon, weapon.profile))
    return _of_best_shot(battle, unit, index, likeliest_weapon_target(battle, unit, index, choice))


@rule
def _of_best_shot(battle: Battlefield, unit: int, index: int, target: int) -> Forecast:
    shot = Shot()
    plan_against(battle, unit, index, target, Engagement(), shot)
    return _of_shot(battle, unit, index, target, shot)


@rule
def _of_bin(battle: Battlefield, unit: int, index: int, target: int, option: int) -> Forecast:
    mech, engagement, shot = battle.mechs[unit], Engagement(), Shot()
    if target == NO_UNIT:
        return no_attack(heat_of(mech.weapons[index], mech.weapons[index].profile))
    engage(battle, unit, target, engagement)
    plan_shot(mech, index, bin_named(mech, bins_on_offer(battle, unit, index, target), option), engagement, shot)
    return _of_shot(battle, unit, index, target, shot)


class _Trial(Record):
    shot: Shot


@rule
def _of_mode(battle: Battlefield, unit: int, index: int, target: int, option: int) -> Forecast:
    mech, other, trial = battle.mechs[unit], quarry_of(battle, unit, target), _Trial()
    trial.shot = mech.weapons[index].shot
    choose_mode(profile_of(mech, mech.weapons[index], trial.shot.bin), other, option, trial.shot)
    return _of_shot(battle, unit, index, target, trial.shot)


@rule
def _of_declared(battle: Battlefield, unit: int, choice: int) -> Forecast:
    mech, chance, dealt, harm = battle.mechs[unit], 0.0, 0.0, 0.0
    for index in range(mech.weapon_count):
        shot = mech.weapons[index].shot
        if shot.target != NO_UNIT and pick_of(shot.target) == choice:
            forecast = _of_shot(battle, unit, index, shot.target, shot)
            chance, dealt, harm = max(chance, forecast.hit_chance), dealt + forecast.dealt, harm + forecast.harm
    return Forecast(chance, dealt, harm, 0.0, 0)


@rule
def _of_posture(battle: Battlefield, unit: int, posture: int) -> Forecast:
    """With every weapon that it brings to bear on the best target."""
    mech, best, engagement, arsenal, salvo = battle.mechs[unit], no_attack(), Engagement(), Arsenal(), Salvo()
    for target in range(battle.unit_count if can_fire(mech) else 0):
        other = battle.mechs[target]
        if are_foes(mech, other):
            engage(battle, unit, target, engagement)
            stock_arsenal(mech, other, engagement, arsenal)
            total_up(mech, arsenal, weapons_bearing(mech, arsenal, posture, engagement.air.sight.bearing), 0, salvo)
            forecast = _of_salvo(battle, unit, engagement, salvo)
            best = Forecast(0.0, forecast.dealt, forecast.harm, 0.0, 0) if forecast.harm > best.harm else best
    return best


@rule
def _of_line(battle: Battlefield, unit: int, attacker: int, veer: int) -> Forecast:
    engagement, salvo = Engagement(), Salvo()
    fix_veer(battle, attacker, unit, veer)
    engage(battle, attacker, unit, engagement)
    fix_veer(battle, attacker, unit, Veer.UNDECIDED)
    plan_broadside(battle.mechs[attacker], battle.mechs[unit], engagement, salvo)
    return Forecast(0.0, 0.0, 0.0, _of_salvo(battle, attacker, engagement, salvo).dealt, 0)


@rule
def _best_fire(battle: Battlefield, unit: int) -> float:
    return worth_of_best_fire(battle, unit) * _PER_THROW_PAIR


@rule
def _gain_by_guidance(battle: Battlefield, side: int, target: int) -> float:
    """The damage that this side's munitions would add, if an undesignated target were designated."""
    other, gain = battle.mechs[target], 0.0
    for friend in range(battle.first_units[side], battle.first_units[side + 1]):
        if is_on_board(battle.mechs[friend]) and has_guided_munitions(battle.mechs[friend]):
            other.turn.is_designated = True
            guided = worth_of_fire(battle, friend, target) * _PER_THROW_PAIR
            other.turn.is_designated = False
            gain += max(guided - _best_fire(battle, friend), 0.0)
    for index in range(battle.missile_count):
        missile = battle.missiles[index]
        if battle.mechs[missile.unit].side == side and missile.round == battle.round:
            gain += _DAMAGE_OF_AN_ARROW * (distance(battle.board.grid, missile.hex, other.hex) <= _SWEEP_OF_AN_ARROW)
    return gain


@rule
def _of_designation(battle: Battlefield, unit: int, target: int) -> Forecast:
    """A hit makes it a spotter, which spoils its own aim."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    chance = chance_to_roll(designation_number(battle, unit, target))
    gain = 0.0 if other.turn.is_designated else _gain_by_guidance(battle, mech.side, target)
    dealt = chance * (gain - _FIRE_LOST_TO_SPOTTING * _best_fire(battle, unit) * can_spot(mech))
    return Forecast(chance, dealt, dealt / toughness(other, Direction.FRONT), 0.0, 0)


@rule
def _of_spotting(battle: Battlefield, unit: int, target: int) -> Forecast:
    dealt = worth_of_spotting(battle, unit, target) * _PER_THROW_PAIR
    return Forecast(0.0, dealt, dealt / toughness(battle.mechs[target], Direction.FRONT), 0.0, 0)


@rule
def forecast_fire(battle: Battlefield, choice: int) -> Forecast:
    """For any legal choice that is asked of a 'Mech before physical attacks."""
    unit, target, amount = battle.decision.unit, battle.decision.target, battle.decision.amount
    if choice == Option.HOLD or choice == Option.FIND_CLUB:
        return no_attack()
    match battle.decision.question:
        case Question.TARGET:
            return _of_target(battle, unit, likeliest_target(battle, unit, choice))
        case Question.PURPOSE if battle.assist:
            return _of_target(battle, unit, target_named(amount, choice))
        case Question.PURPOSE:
            return _of_best_shot(battle, unit, target, target_named(amount, choice))
        case Question.SALVO:
            engagement = Engagement()
            engage(battle, unit, target, engagement)
            return _of_salvo(battle, unit, engagement, battle.salvos.plans[choice - Option.FIRE_COOL])
        case Question.DESIGNATION:
            return _of_designation(battle, unit, chosen_unit(choice))
        case Question.SPOT if choice != Option.DECLINE:
            return _of_spotting(battle, unit, chosen_unit(choice))
        case Question.LINE:
            return _of_line(battle, unit, target, veer_named(choice))
        case Question.POSTURE:
            return _of_posture(battle, unit, choice - Option.STRAIGHT)
        case Question.SECOND_POSTURE:
            return _of_posture(battle, unit, with_second_posture(battle.mechs[unit].turn.posture, choice))
        case Question.WEAPON_TARGET:
            return _of_weapon(battle, unit, target, choice)
        case Question.BIN:
            return _of_bin(battle, unit, target, amount, choice)
        case Question.FLAMER | Question.RATE | Question.AIM:
            return _of_mode(battle, unit, target, amount, choice)
        case Question.PRIMARY:
            return _of_declared(battle, unit, choice)
    return no_attack()
