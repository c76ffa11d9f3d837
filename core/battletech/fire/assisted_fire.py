"""Declaring fire under `assist`: a target, then a salvo. The engine does the rest."""

from typing import Annotated

from mechgym.core.battletech.condition import are_foes, can_fire, is_quad, may_attack
from mechgym.core.battletech.damage.criticals import CAPACITOR_BONUS
from mechgym.core.battletech.damage.heat import heat_balance
from mechgym.core.battletech.designs.hardware import GearKind, Trait
from mechgym.core.battletech.fire.arcs import arc_of, bears, most_twist
from mechgym.core.battletech.fire.declaring import charge_capacitor, declare_shot, may_charge_capacitor, take_posture
from mechgym.core.battletech.fire.engagements import Engagement, engage
from mechgym.core.battletech.fire.salvos import (
    COOL,
    SPARING_ARMS,
    heat_limit,
    is_distinct,
    is_wasteful,
    plan_salvos,
    plan_sensible_shot,
    ration,
    sensible_rate,
)
from mechgym.core.battletech.fire.shots import make_burst
from mechgym.core.battletech.fire.site_fire import first_purpose, is_sensible, is_worth_attacking, offer_purposes
from mechgym.core.battletech.fire.spotting import spot_sensibly, worth_of_fire
from mechgym.core.battletech.fire.to_hit import is_ahead, secondary_modifier
from mechgym.core.battletech.gear import has_gear
from mechgym.core.battletech.melee.clubs import club_within_reach, find_club
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.quirks.mounts import swivel_sensibly
from mechgym.core.battletech.record_sheet import MAX_WEAPONS, NO_WEAPON, has_trait
from mechgym.core.battletech.state import SALVOS, Battlefield, Salvo
from mechgym.core.battletech.targets import PURPOSES, ground_target, quarry_of
from mechgym.core.battletech.terms import HIGHEST_ROLL, IMPOSSIBLE, SIDES, Arc, Club, Posture
from mechgym.core.battletech.whereabouts import nearest_enemy_distance
from mechgym.core.bits import includes
from mechgym.core.compiler import I8, Array, Record, rule
from mechgym.core.decisions import ask, chosen_hex, chosen_unit, hex_choice, is_hex, offer, unit_choice
from mechgym.core.hexes import BEARINGS, bearing, distance, length, line_between, relative_bearing
from mechgym.core.state import NO_UNIT

_CHARGING_DISTANCE = 6  # beyond its reach, within which a target is likely next turn


class _Rations(Record):
    """The longest burst of each weapon, settled before any of them spends a shot."""

    of: Annotated[Array[I8], MAX_WEAPONS]


@rule
def can_hit(battle: Battlefield, unit: int, target: int) -> bool:
    """With some weapon, in some posture."""
    return worth_of_fire(battle, unit, target) > 0


@rule
def offer_targets(battle: Battlefield, unit: int) -> None:
    spot_sensibly(battle, unit)
    swivel_sensibly(battle, unit)
    ask(battle, Question.TARGET, battle.mechs[unit].side, unit)
    offer(battle, Option.HOLD)
    for target in range(battle.unit_count):
        if can_hit(battle, unit, target):
            offer(battle, unit_choice(target))
    for hex in range(len(battle.board.sites)):
        if is_worth_attacking(battle, battle.mechs[unit].side, hex) and _purposes_for(battle, unit, hex) != 0:
            offer(battle, hex_choice(hex))


@rule
def _purposes_for(battle: Battlefield, unit: int, hex: int) -> int:
    """One bit for each Purpose that is sensible, and that it has a weapon for."""
    purposes, side = 0, battle.mechs[unit].side
    for purpose in PURPOSES:
        if is_sensible(battle, side, hex, purpose) and can_hit(battle, unit, ground_target(hex, purpose)):
            purposes |= 1 << purpose
    return purposes


@rule
def likeliest_target(battle: Battlefield, unit: int, choice: int) -> int:
    """A hex is taken to be attacked for its first purpose."""
    if not is_hex(choice):
        return chosen_unit(choice)
    return ground_target(chosen_hex(choice), first_purpose(_purposes_for(battle, unit, chosen_hex(choice))))


@rule
def answer_target(battle: Battlefield, unit: int, choice: int) -> None:
    if choice == Option.HOLD:
        _hold_fire(battle, unit)
    elif is_hex(choice):
        offer_purposes(battle, unit, NO_WEAPON, chosen_hex(choice), _purposes_for(battle, unit, chosen_hex(choice)))
    else:
        offer_salvos(battle, unit, chosen_unit(choice))


@rule
def offer_salvos(battle: Battlefield, unit: int, target: int) -> None:
    mech, engagement = battle.mechs[unit], Engagement()
    engage(battle, unit, target, engagement)
    plan_salvos(battle.board, mech, quarry_of(battle, unit, target), engagement, battle.salvos)
    ask(battle, Question.SALVO, mech.side, unit, target)
    if not is_distinct(battle.salvos, COOL):  # so that the default never costs heat or scarce shots
        offer(battle, Option.HOLD)
    for level in range(SALVOS):
        if is_distinct(battle.salvos, level):
            offer(battle, Option.FIRE_COOL + level)


@rule
def _hold_fire(battle: Battlefield, unit: int) -> None:
    """It squares up to an enemy at hand, or else uses the lull."""
    mech = battle.mechs[unit]
    if mech.turn.is_ambushing:
        return
    nearest = nearest_enemy_distance(battle, mech)
    if nearest == 1:
        _square_up(battle, unit)
    elif club_within_reach(battle.board, mech) != Club.NONE:
        find_club(battle, unit)
    if can_fire(mech) and nearest <= mech.appraisal.reach + _CHARGING_DISTANCE:
        _charge_capacitors(battle, unit)


@rule
def _square_up(battle: Battlefield, unit: int) -> None:
    """Twist toward an enemy at its side, to have both arms for it."""
    mech, posture = battle.mechs[unit], Posture.STRAIGHT
    if mech.prone or is_quad(mech) or most_twist(mech) == 0 or not may_attack(mech):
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
def _charge_capacitors(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    for index in range(mech.weapon_count if has_gear(mech, GearKind.CAPACITOR) else 0):
        has_room = heat_balance(battle.board, mech) + CAPACITOR_BONUS <= heat_limit(mech, COOL)
        if has_room and may_charge_capacitor(mech.weapons[index]):
            charge_capacitor(battle, unit, index)


@rule
def _declare_salvo(battle: Battlefield, unit: int, salvo: Salvo, engagement: Engagement) -> int:
    """Returns the weapons that are ready, but cannot hit this target."""
    mech, rations, idle = battle.mechs[unit], _Rations(), 0
    for index in range(mech.weapon_count):
        rations.of[index] = ration(mech, mech.weapons[index]) if includes(salvo.bursts, index) else 1
    for index in range(mech.weapon_count):
        weapon = mech.weapons[index]
        plan_sensible_shot(mech, index, quarry_of(battle, unit, engagement.target), engagement, weapon.shot)
        points_there = bears(mech, weapon, mech.turn.posture, engagement.air.sight.bearing)
        if weapon.shot.needed > HIGHEST_ROLL or not points_there:
            idle |= int(weapon.ready) << index
        elif includes(salvo.weapons, index):
            make_burst(min(sensible_rate(mech, weapon, weapon.shot.needed), rations.of[index]), weapon.shot)
            declare_shot(battle, unit, index, engagement)
    return idle


@rule
def answer_salvo(battle: Battlefield, unit: int, target: int, option: int) -> None:
    if option == Option.HOLD:
        _hold_fire(battle, unit)
        return
    mech, level, engagement = battle.mechs[unit], option - Option.FIRE_COOL, Engagement()
    take_posture(battle, unit, battle.salvos.posture)
    engage(battle, unit, target, engagement)
    idle = _declare_salvo(battle, unit, battle.salvos.plans[level], engagement)
    if mech.turn.is_ambushing:
        return
    for index in range(mech.weapon_count if battle.unit_count > SIDES and level != SPARING_ARMS else 0):
        has_room = heat_balance(battle.board, mech) + mech.weapons[index].profile.heat <= heat_limit(mech, level)
        if includes(idle, index) and has_room and not has_trait(mech.weapons[index].profile, Trait.ARTILLERY):
            _fire_at_another(battle, unit, index, target, is_ahead(mech, engagement.air.sight))
    _charge_capacitors(battle, unit)


@rule
def _plan_secondary_shot(battle: Battlefield, unit: int, index: int, target: int, engagement: Engagement) -> None:
    mech, other, sight = battle.mechs[unit], battle.mechs[target], engagement.air.sight
    weapon = mech.weapons[index]
    engage(battle, unit, target, engagement)
    engagement.number += secondary_modifier(mech, engagement.is_stealthy, sight)
    plan_sensible_shot(mech, index, other, engagement, weapon.shot)
    if not bears(mech, weapon, mech.turn.posture, sight.bearing) or weapon.shot.worth == 0:
        weapon.shot.needed = IMPOSSIBLE


@rule
def _fire_at_another(battle: Battlefield, unit: int, index: int, primary: int, primary_is_ahead: bool) -> None:
    """Turn a weapon that cannot hit the primary target on the easiest secondary one."""
    mech, engagement, best, lowest = battle.mechs[unit], Engagement(), NO_UNIT, HIGHEST_ROLL + 1
    weapon = mech.weapons[index]
    for target in range(battle.unit_count):
        other = battle.mechs[target]
        is_near = are_foes(mech, other) and distance(battle.board.grid, mech.hex, other.hex) <= mech.appraisal.reach
        if target != primary and is_near:
            _plan_secondary_shot(battle, unit, index, target, engagement)
            # A target in the forward arc would have to be the primary one.
            if weapon.shot.needed < lowest and (primary_is_ahead or not is_ahead(mech, engagement.air.sight)):
                best, lowest = target, weapon.shot.needed
    if best != NO_UNIT and not is_wasteful(mech, weapon, lowest):
        _plan_secondary_shot(battle, unit, index, best, engagement)
        declare_shot(battle, unit, index, engagement)
