"""What each legal choice promises, worked out with the rules' own functions and without rolling.

Previews show these figures to a learner, and bots weigh them.
"""

from typing import NamedTuple

from mechgym.core.battletech.appraisal import toughness
from mechgym.core.battletech.condition import are_foes, has_ammunition
from mechgym.core.battletech.heat import NO_RISK, ammunition_number, shutdown_number
from mechgym.core.battletech.hit_location import ABOVE_COVER
from mechgym.core.battletech.manual_fire import number_against, veer_named
from mechgym.core.battletech.physical import BLOW_OPTIONS, plan_option
from mechgym.core.battletech.piloting import falling_damage, piloting_number
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.salvos import ALL, best_posture, expected_damage, plan_salvos, worth_of_posture
from mechgym.core.battletech.sight import Sightline, direction_of, look_at, look_between
from mechgym.core.battletech.state import Battlefield, Blow, Mech, Salvos
from mechgym.core.battletech.terms import IMPOSSIBLE, Strike
from mechgym.core.battletech.to_hit import common_number
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_unit
from mechgym.core.dice import chance_to_roll

_PER_THROW_PAIR = 1 / 36**2
_USUAL_SALVO = Option.FIRE_WARM - Option.FIRE_COOL


class Forecast(NamedTuple):
    """Of an attack. Harm is damage over toughness, and `heat` is what the attack itself builds."""

    hit_chance: float
    dealt: float
    harm: float
    taken: float
    heat: int


@rule
def shutdown_chance(heat: int) -> float:
    return 1.0 - chance_to_roll(shutdown_number(heat))


@rule
def explosion_chance(mech: Mech, heat: int) -> float:
    needed = ammunition_number(heat)
    return 1.0 - chance_to_roll(needed) if needed != NO_RISK and has_ammunition(mech) else 0.0


@rule
def _of_fire(target: Mech, sight: Sightline, needed: int, expected: int, heat: int) -> Forecast:
    dealt = expected * _PER_THROW_PAIR * (ABOVE_COVER if sight.cover else 1.0)
    harm = dealt / toughness(target, direction_of(sight, target.facing))
    return Forecast(chance_to_roll(needed), dealt, harm, 0.0, heat)


@rule
def _of_salvo(target: Mech, sight: Sightline, salvos: Salvos, level: int) -> Forecast:
    salvo = salvos.plans[level]
    return _of_fire(target, sight, salvo.best_needed, salvo.damage, salvo.heat)


@rule
def _of_target(battle: Battlefield, unit: int, target: int) -> Forecast:
    """With the usual salvo, or failing that the next that fires anything."""
    sight, salvos, level = Sightline(), Salvos(), _USUAL_SALVO
    look_at(battle, unit, target, sight)
    plan_salvos(battle.board, battle.mechs[unit], battle.mechs[target], sight, salvos)
    while salvos.plans[level].weapons == 0 and level < ALL:
        level += 1
    return _of_salvo(battle.mechs[target], sight, salvos, level)


@rule
def _of_weapon(battle: Battlefield, unit: int, index: int, target: int) -> Forecast:
    sight, weapon = Sightline(), battle.mechs[unit].weapons[index]
    needed = number_against(battle, unit, index, target, sight)
    return _of_fire(battle.mechs[target], sight, needed, expected_damage(weapon, needed), weapon.heat)


@rule
def _of_declared(battle: Battlefield, unit: int, target: int) -> Forecast:
    mech, sight, expected, lowest = battle.mechs[unit], Sightline(), 0, IMPOSSIBLE
    look_at(battle, unit, target, sight)
    for index in range(mech.weapon_count):
        weapon = mech.weapons[index]
        if weapon.target == target:
            expected, lowest = expected + expected_damage(weapon, weapon.needed), min(lowest, weapon.needed)
    return _of_fire(battle.mechs[target], sight, lowest, expected, 0)


@rule
def _of_posture(battle: Battlefield, unit: int, posture: int) -> Forecast:
    """With every weapon that it brings to bear on the best target."""
    mech, sight, best = battle.mechs[unit], Sightline(), _nothing()
    for target in range(battle.unit_count):
        other = battle.mechs[target]
        if are_foes(mech, other):
            look_at(battle, unit, target, sight)
            expected = worth_of_posture(mech, posture, sight, common_number(battle.board, mech, other, sight))
            forecast = _of_fire(other, sight, IMPOSSIBLE, expected, 0)
            best = forecast if forecast.harm > best.harm else best
    return best


@rule
def _of_line(battle: Battlefield, unit: int, attacker: int, veer: int) -> Forecast:
    mech, other, sight = battle.mechs[unit], battle.mechs[attacker], Sightline()
    look_between(battle, attacker, unit, veer, sight)
    common = common_number(battle.board, other, mech, sight)
    expected = worth_of_posture(other, best_posture(other, sight, common), sight, common)
    return Forecast(0.0, 0.0, 0.0, _of_fire(mech, sight, IMPOSSIBLE, expected, 0).dealt, 0)


@rule
def _of_blows(battle: Battlefield, unit: int, target: int, option: int) -> Forecast:
    mech, first, second = battle.mechs[unit], Blow(), Blow()
    if not plan_option(battle, unit, target, option, first, second):
        return _nothing()
    chance, taken = chance_to_roll(first.needed), 0.0
    dealt = chance * first.damage
    if second.strike != Strike.NONE:
        dealt += chance_to_roll(second.needed) * second.damage
        chance = max(chance, chance_to_roll(second.needed))
    if first.strike == Strike.KICK:
        taken = (1.0 - chance) * (1.0 - chance_to_roll(piloting_number(mech))) * falling_damage(mech.tons, 0, False)
    return Forecast(chance, dealt, dealt / toughness(battle.mechs[target], first.direction), taken, 0)


@rule
def _of_best_blow(battle: Battlefield, unit: int, target: int) -> Forecast:
    best = _nothing()
    for option in BLOW_OPTIONS:
        forecast = _of_blows(battle, unit, target, option)
        best = forecast if forecast.dealt > best.dealt else best
    return best


@rule
def _nothing() -> Forecast:
    return Forecast(0.0, 0.0, 0.0, 0.0, 0)


@rule
def forecast_of(battle: Battlefield, choice: int) -> Forecast:
    """For any legal choice in an attack phase."""
    unit, target = battle.decision.unit, battle.decision.target
    if choice == Option.HOLD:
        return _nothing()
    match battle.decision.question:
        case Question.TARGET:
            return _of_target(battle, unit, chosen_unit(choice))
        case Question.SALVO:
            sight = Sightline()
            look_at(battle, unit, target, sight)
            return _of_salvo(battle.mechs[target], sight, battle.salvos, choice - Option.FIRE_COOL)
        case Question.LINE:
            return _of_line(battle, unit, target, veer_named(choice))
        case Question.POSTURE:
            return _of_posture(battle, unit, choice - Option.STRAIGHT)
        case Question.WEAPON_TARGET:
            return _of_weapon(battle, unit, target, chosen_unit(choice))
        case Question.PRIMARY:
            return _of_declared(battle, unit, chosen_unit(choice))
        case Question.BLOW_TARGET:
            return _of_best_blow(battle, unit, chosen_unit(choice))
        case Question.BLOW:
            return _of_blows(battle, unit, target, choice)
    return _nothing()
