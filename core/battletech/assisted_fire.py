"""Declaring fire under `assist`: a target, then a salvo. The engine twists, picks bins and spare targets."""

from mechgym.core.battletech.ammunition import emptiest_of, loaded_bins, spend_shot
from mechgym.core.battletech.arcs import arc_of
from mechgym.core.battletech.condition import are_foes, can_fire, is_helpless
from mechgym.core.battletech.heat import heat_balance
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.salvos import (
    HEAT_LIMITS,
    SPARING_ARMS,
    best_posture,
    is_distinct,
    is_wasteful,
    plan_salvos,
    worth_of_posture,
)
from mechgym.core.battletech.sight import Sightline, look_at
from mechgym.core.battletech.state import SALVOS, Battlefield
from mechgym.core.battletech.terms import HIGHEST_ROLL, Arc, Posture
from mechgym.core.battletech.to_hit import common_number, is_ahead, secondary_modifier, weapon_number
from mechgym.core.battletech.weapon_fire import declare_shot, take_posture
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, offer, unit_choice
from mechgym.core.hexes import BEARINGS, bearing, distance, length, line_between, relative_bearing
from mechgym.core.state import NO_UNIT


@rule
def can_hit(battle: Battlefield, unit: int, target: int) -> bool:
    """With some weapon, in some posture."""
    mech, other, sight = battle.mechs[unit], battle.mechs[target], Sightline()
    if not (are_foes(mech, other) and can_fire(mech)):
        return False
    if distance(battle.board.grid, mech.hex, other.hex) > mech.appraisal.reach:
        return False
    look_at(battle, unit, target, sight)
    common = common_number(battle.board, mech, other, sight)
    return sight.visible and worth_of_posture(mech, best_posture(mech, sight, common), sight, common) > 0


@rule
def offer_targets(battle: Battlefield, unit: int) -> None:
    ask(battle, Question.TARGET, battle.mechs[unit].side, unit)
    offer(battle, Option.HOLD)
    for target in range(battle.unit_count):
        if can_hit(battle, unit, target):
            offer(battle, unit_choice(target))


@rule
def answer_target(battle: Battlefield, unit: int, choice: int) -> None:
    if choice == Option.HOLD:
        _square_up(battle, unit)
        return
    mech, target, sight = battle.mechs[unit], chosen_unit(choice), Sightline()
    look_at(battle, unit, target, sight)
    plan_salvos(battle.board, mech, battle.mechs[target], sight, battle.salvos)
    ask(battle, Question.SALVO, mech.side, unit, target)
    if not is_distinct(battle.salvos, 0):  # so that the default never costs heat or scarce shots
        offer(battle, Option.HOLD)
    for level in range(SALVOS):
        if is_distinct(battle.salvos, level):
            offer(battle, Option.FIRE_COOL + level)


@rule
def _square_up(battle: Battlefield, unit: int) -> None:
    """A 'Mech that holds its fire twists toward an enemy at its side, to have both arms for it."""
    mech, posture = battle.mechs[unit], Posture.STRAIGHT
    if mech.prone or is_helpless(mech):
        return
    for other in battle.mechs:
        if are_foes(mech, other):
            line = line_between(battle.board.grid, mech.hex, other.hex)
            if length(line) == 1:
                if arc_of(bearing(line), mech.facing) == Arc.FORWARD:
                    return
                is_to_right = relative_bearing(bearing(line), mech.facing) <= BEARINGS // 2
                posture = Posture.TWIST_RIGHT if is_to_right else Posture.TWIST_LEFT
    take_posture(battle, unit, posture)


@rule
def _fire(battle: Battlefield, unit: int, index: int, target: int, sight: Sightline, needed: int) -> None:
    mech = battle.mechs[unit]
    declare_shot(battle, unit, index, target, sight, needed)
    if mech.weapons[index].uses_ammunition:
        spend_shot(mech, emptiest_of(mech, loaded_bins(mech, mech.weapons[index].kind)))


@rule
def answer_salvo(battle: Battlefield, unit: int, target: int, option: int) -> None:
    if option == Option.HOLD:
        _square_up(battle, unit)
        return
    mech, level, sight = battle.mechs[unit], option - Option.FIRE_COOL, Sightline()
    take_posture(battle, unit, battle.salvos.posture)
    look_at(battle, unit, target, sight)
    common, idle = common_number(battle.board, mech, battle.mechs[target], sight), 0
    for index in range(mech.weapon_count):
        needed = weapon_number(mech, mech.weapons[index], mech.turn.posture, sight, common)
        if battle.salvos.plans[level].weapons >> index & 1:
            _fire(battle, unit, index, target, sight, needed)
        elif needed > HIGHEST_ROLL and mech.weapons[index].ready:
            idle |= 1 << index
    for index in range(mech.weapon_count):
        has_room = heat_balance(battle.board, mech) + mech.weapons[index].heat <= HEAT_LIMITS[level]
        if idle >> index & 1 and has_room and level != SPARING_ARMS:
            _fire_at_another(battle, unit, index, target, is_ahead(mech, sight))


@rule
def _fire_at_another(battle: Battlefield, unit: int, index: int, primary: int, primary_is_ahead: bool) -> None:
    """Turn a weapon that cannot hit the primary target on the easiest secondary one."""
    mech, sight = battle.mechs[unit], Sightline()
    weapon = mech.weapons[index]
    if weapon.uses_ammunition and loaded_bins(mech, weapon.kind) == 0:
        return
    best, lowest = NO_UNIT, HIGHEST_ROLL + 1
    for target in range(battle.unit_count):
        if target != primary and are_foes(mech, battle.mechs[target]):
            look_at(battle, unit, target, sight)
            common = common_number(battle.board, mech, battle.mechs[target], sight) + secondary_modifier(mech, sight)
            needed = weapon_number(mech, weapon, mech.turn.posture, sight, common)
            # A target in the forward arc would have to be the primary one.
            if needed < lowest and (primary_is_ahead or not is_ahead(mech, sight)):
                best, lowest = target, needed
    if best != NO_UNIT and not is_wasteful(mech, weapon, lowest):
        look_at(battle, unit, best, sight)
        _fire(battle, unit, index, best, sight, lowest)
