"""Declaring fire without `assist`: divided lines, posture, each weapon's target and bin, the primary."""

from mechgym.core.agenda import push
from mechgym.core.battletech.ammunition import bin_named, loaded_bins, offer_bins, spend_shot
from mechgym.core.battletech.arcs import POSTURES, may_take
from mechgym.core.battletech.condition import are_foes, can_fire, is_helpless
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.sight import (
    Sightline,
    direction_of,
    fix_veer,
    look_at,
    look_between,
    obstruction,
    veer_between,
)
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import HIGHEST_ROLL, IMPOSSIBLE, Step, Veer
from mechgym.core.battletech.to_hit import common_number, is_ahead, secondary_modifier, weapon_number
from mechgym.core.battletech.weapon_fire import declare_shot, is_firing_at, take_posture, withdraw_shot
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, offer, unit_choice
from mechgym.core.hexes import distance, is_divided, line_between
from mechgym.core.state import NO_UNIT


@rule
def _is_within_reach(battle: Battlefield, unit: int, target: int) -> bool:
    """Of a weapon or a fist."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    reach = mech.appraisal.reach if can_fire(mech) else 0
    return are_foes(mech, other) and distance(battle.board.grid, mech.hex, other.hex) <= max(reach, 1)


@rule
def _veer_matters(battle: Battlefield, unit: int, target: int) -> bool:
    """To this attack, or to one that comes back along the same line."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    if not is_divided(line_between(battle.board.grid, mech.hex, other.hex)):
        return False
    left, right = Sightline(), Sightline()
    look_between(battle, unit, target, Veer.LEFT, left)
    look_between(battle, unit, target, Veer.RIGHT, right)
    if not (left.visible and right.visible):
        return left.visible != right.visible
    if obstruction(left) != obstruction(right) or left.cover != right.cover or left.own_cover != right.own_cover:
        return True
    if direction_of(left, other.facing) != direction_of(right, other.facing):
        return True
    look_between(battle, target, unit, Veer.LEFT, left)
    look_between(battle, target, unit, Veer.RIGHT, right)
    return direction_of(left, mech.facing) != direction_of(right, mech.facing)


@rule
def settle_lines(battle: Battlefield, unit: int, first: int) -> None:
    """Each enemy on a divided line says which way it runs. Then the attacker takes its posture."""
    for target in range(first, battle.unit_count):
        is_open = _is_within_reach(battle, unit, target) and veer_between(battle, unit, target) == Veer.UNDECIDED
        if is_open and _veer_matters(battle, unit, target):
            sight = Sightline()
            look_at(battle, unit, target, sight)
            push(battle, Step.SETTLE_LINE, unit, target + 1)
            ask(battle, Question.LINE, battle.mechs[target].side, target, unit)
            offer(battle, Option.LINE_LEFT if sight.veer == Veer.LEFT else Option.LINE_RIGHT)
            offer(battle, Option.LINE_RIGHT if sight.veer == Veer.LEFT else Option.LINE_LEFT)
            return
    _offer_postures(battle, unit)


@rule
def veer_named(option: int) -> int:
    return Veer.LEFT if option == Option.LINE_LEFT else Veer.RIGHT


@rule
def answer_line(battle: Battlefield, unit: int, attacker: int, option: int) -> None:
    fix_veer(battle, attacker, unit, veer_named(option))


@rule
def _offer_postures(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    has_business = False
    for target in range(battle.unit_count):
        has_business |= _is_within_reach(battle, unit, target)
    if has_business and not is_helpless(mech) and (can_fire(mech) or not mech.prone):
        ask(battle, Question.POSTURE, mech.side, unit)
        for posture in range(POSTURES):
            if may_take(mech, posture):
                offer(battle, Option.STRAIGHT + posture)


@rule
def answer_posture(battle: Battlefield, unit: int, option: int) -> None:
    take_posture(battle, unit, option - Option.STRAIGHT)
    push(battle, Step.AIM_WEAPON, unit, 0)


@rule
def number_against(battle: Battlefield, unit: int, index: int, target: int, sight: Sightline) -> int:
    """What one weapon needs against a primary target. It also fills in the line of sight."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    weapon = mech.weapons[index]
    if not (are_foes(mech, other) and can_fire(mech)):
        return IMPOSSIBLE
    if weapon.uses_ammunition and loaded_bins(mech, weapon.kind) == 0:
        return IMPOSSIBLE
    look_at(battle, unit, target, sight)
    return weapon_number(mech, weapon, mech.turn.posture, sight, common_number(battle.board, mech, other, sight))


@rule
def aim_weapon(battle: Battlefield, unit: int, index: int) -> None:
    mech, sight = battle.mechs[unit], Sightline()
    if index == mech.weapon_count:
        _offer_primaries(battle, unit)
        return
    push(battle, Step.AIM_WEAPON, unit, index + 1)
    ask(battle, Question.WEAPON_TARGET, mech.side, unit, index)
    offer(battle, Option.HOLD)
    for target in range(battle.unit_count):
        if number_against(battle, unit, index, target, sight) <= HIGHEST_ROLL:
            offer(battle, unit_choice(target))


@rule
def answer_weapon_target(battle: Battlefield, unit: int, index: int, choice: int) -> None:
    if choice == Option.HOLD:
        return
    mech, target, sight = battle.mechs[unit], chosen_unit(choice), Sightline()
    declare_shot(battle, unit, index, target, sight, number_against(battle, unit, index, target, sight))
    weapon = mech.weapons[index]
    if weapon.uses_ammunition:
        ask(battle, Question.BIN, mech.side, unit, index)
        offer_bins(battle, mech, loaded_bins(mech, weapon.kind))
    elif weapon.can_heat:
        ask(battle, Question.FLAMER, mech.side, unit, index)
        offer(battle, Option.BURN)
        offer(battle, Option.HEAT_UP)


@rule
def answer_bin(battle: Battlefield, unit: int, index: int, option: int) -> None:
    mech = battle.mechs[unit]
    weapon = mech.weapons[index]
    weapon.bin = bin_named(mech, loaded_bins(mech, weapon.kind), option)
    spend_shot(mech, weapon.bin)


@rule
def answer_flamer(battle: Battlefield, unit: int, index: int, option: int) -> None:
    battle.mechs[unit].weapons[index].as_heat = option == Option.HEAT_UP


@rule
def _offer_primaries(battle: Battlefield, unit: int) -> None:
    """If any target is in the forward arc, one of those must be the primary."""
    mech, sight = battle.mechs[unit], Sightline()
    ask(battle, Question.PRIMARY, mech.side, unit)
    for must_be_ahead in (True, False):
        for target in range(battle.unit_count):
            if is_firing_at(mech, target):
                look_at(battle, unit, target, sight)
                if is_ahead(mech, sight) or not must_be_ahead:
                    offer(battle, unit_choice(target))
        if battle.decision.count > 0:
            return


@rule
def answer_primary(battle: Battlefield, unit: int, choice: int) -> None:
    mech, sight = battle.mechs[unit], Sightline()
    for index in range(mech.weapon_count):
        weapon = mech.weapons[index]
        if weapon.target != NO_UNIT and weapon.target != chosen_unit(choice):
            look_at(battle, unit, weapon.target, sight)
            weapon.needed += secondary_modifier(mech, sight)
            if weapon.needed > HIGHEST_ROLL:
                withdraw_shot(mech, index)
