"""Declaring fire without `assist`: each weapon's target, bin, mode and aim, and then the primary target.

While a weapon is being declared, a decision's `target` is the weapon, and its `amount` the 'Mech fired at.
"""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import can_fire, could_ever_fire, is_helpless, is_under_water
from mechgym.core.battletech.damage.cook_offs import volatile_bins
from mechgym.core.battletech.designs.hardware import Quality, Trait
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.ammunition import bin_named, loaded_bins, offer_bins, profile_of
from mechgym.core.battletech.fire.arcs import bears
from mechgym.core.battletech.fire.declaring import (
    charge_capacitor,
    declare_shot,
    feel_recoil,
    is_firing_at,
    may_charge_capacitor,
    pay_for_shot,
    withdraw_shot,
)
from mechgym.core.battletech.fire.engagements import Engagement, engage
from mechgym.core.battletech.fire.shots import (
    aiming_modifier,
    is_gun,
    make_burst,
    most_shots,
    plan_best_shot,
    plan_shot,
    take_aim,
)
from mechgym.core.battletech.fire.site_fire import first_purpose, may_be_attacked, offer_purposes
from mechgym.core.battletech.fire.to_hit import is_ahead, secondary_modifier
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.quirks.handling import heat_of
from mechgym.core.battletech.record_sheet import NO_BIN, Mech, Profile, Shot, Weapon, has_quality, has_trait, plays_by
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.targets import PURPOSES, ground_target, is_fair_game, is_ground, pick_of, quarry_of
from mechgym.core.battletech.terms import HIGHEST_ROLL, IMPOSSIBLE, LOCATIONS, Mode, OptionalRule, Step, Term
from mechgym.core.battletech.terrain import depth_under
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import (
    ask,
    chosen_hex,
    chosen_unit,
    hex_choice,
    is_hex,
    is_offered,
    is_option,
    offer,
    unit_choice,
)
from mechgym.core.events import emit
from mechgym.core.hexes import BEARINGS, distance
from mechgym.core.state import NO_UNIT


@rule
def _can_hit_with(mech: Mech, index: int, bin: int, engagement: Engagement) -> bool:
    shot = Shot()
    plan_shot(mech, index, bin, engagement, shot)
    return shot.needed <= HIGHEST_ROLL


@rule
def plan_against(battle: Battlefield, unit: int, index: int, target: int, engagement: Engagement, shot: Shot) -> None:
    """One weapon's best single shot at a primary target, in the posture that it has taken."""
    mech = battle.mechs[unit]
    shot.needed = IMPOSSIBLE
    if is_fair_game(battle, mech, target) and can_fire(mech):
        engage(battle, unit, target, engagement)
        if bears(mech, mech.weapons[index], mech.turn.posture, engagement.air.sight.bearing):
            plan_best_shot(mech, index, engagement, shot)


@rule
def number_against(battle: Battlefield, unit: int, index: int, target: int) -> int:
    shot = Shot()
    plan_against(battle, unit, index, target, Engagement(), shot)
    return shot.needed


@rule
def _purposes_for(battle: Battlefield, unit: int, index: int, hex: int) -> int:
    """One bit for each Purpose for which this weapon can hit the hex."""
    mech, purposes = battle.mechs[unit], 0
    if distance(battle.board.grid, mech.hex, hex) <= mech.appraisal.reach:
        for purpose in PURPOSES:
            if may_be_attacked(battle, hex, purpose):
                purposes |= (
                    int(number_against(battle, unit, index, ground_target(hex, purpose)) <= HIGHEST_ROLL) << purpose
                )
    return purposes


@rule
def likeliest_weapon_target(battle: Battlefield, unit: int, index: int, choice: int) -> int:
    """A hex is taken to be attacked for its first purpose."""
    if not is_hex(choice):
        return chosen_unit(choice)
    return ground_target(chosen_hex(choice), first_purpose(_purposes_for(battle, unit, index, chosen_hex(choice))))


@rule
def may_fire_blindly(mech: Mech) -> bool:
    """A sprinter cannot attack, but may fire for the heat (p. 15). Only myomer gives it a reason to."""
    is_able = mech.turn.mode == Mode.SPRINT and could_ever_fire(mech) and not (is_helpless(mech) or mech.prone)
    return is_able and has_quality(mech, Quality.TRIPLE_STRENGTH)


@rule
def _works_as_it_lies(board: Board, mech: Mech, weapon: Weapon) -> bool:
    """Whether it is in a medium that suits it, and can point anywhere at all."""
    if is_under_water(mech, depth_under(board, mech), weapon.location):
        is_suited = weapon.profile.underwater.long > 0
    else:
        is_suited = not has_trait(weapon.profile, Trait.TORPEDO)
    for bearing in range(BEARINGS if is_suited else 0):
        if bears(mech, weapon, mech.turn.posture, bearing):
            return True
    return False


@rule
def _may_fire_at_ground(board: Board, mech: Mech, weapon: Weapon) -> bool:
    """Where there is a reason to: ammunition to be rid of, or myomer to heat."""
    if not (weapon.ready and is_gun(weapon) and (can_fire(mech) or may_fire_blindly(mech))):
        return False
    if weapon.uses_ammunition:
        return loaded_bins(mech, weapon.kind) != 0 and _works_as_it_lies(board, mech, weapon)
    return has_quality(mech, Quality.TRIPLE_STRENGTH) and _works_as_it_lies(board, mech, weapon)


@rule
def aim_weapon(battle: Battlefield, unit: int, index: int) -> None:
    mech = battle.mechs[unit]
    if index == mech.weapon_count:
        _offer_primaries(battle, unit)
        return
    push(battle, Step.AIM_WEAPON, unit, index + 1)
    ask(battle, Question.WEAPON_TARGET, mech.side, unit, index)
    offer(battle, Option.HOLD)
    for target in range(battle.unit_count):
        if number_against(battle, unit, index, target) <= HIGHEST_ROLL:
            offer(battle, unit_choice(target))
    for hex in range(len(battle.board.sites) if mech.weapons[index].ready else 0):
        if _purposes_for(battle, unit, index, hex) != 0:
            offer(battle, hex_choice(hex))
    if mech.turn.is_ambushing:
        return
    if _may_fire_at_ground(battle.board, mech, mech.weapons[index]):
        offer(battle, Option.FIRE_AT_GROUND)
    if may_charge_capacitor(mech.weapons[index]) and can_fire(mech):
        offer(battle, Option.CHARGE_CAPACITOR)


@rule
def bins_on_offer(battle: Battlefield, unit: int, index: int, target: int) -> int:
    """Those whose ammunition can hit. At the ground, which is NO_UNIT, any can."""
    mech, engagement = battle.mechs[unit], Engagement()
    bins = loaded_bins(mech, mech.weapons[index].kind)
    if target != NO_UNIT:
        engage(battle, unit, target, engagement)
        for bin in range(mech.bin_count):
            if includes(bins, bin) and not _can_hit_with(mech, index, bin, engagement):
                bins &= ~(1 << bin)
    return bins


@rule
def bins_in_question(battle: Battlefield) -> int:
    """Those that the open decision chooses among: to feed a weapon, or to be lost to heat."""
    decision = battle.decision
    if decision.question == Question.BIN:
        return bins_on_offer(battle, decision.unit, decision.target, decision.amount)
    return volatile_bins(battle.mechs[decision.unit])


@rule
def answer_weapon_target(battle: Battlefield, unit: int, index: int, choice: int) -> None:
    if choice == Option.CHARGE_CAPACITOR:
        charge_capacitor(battle, unit, index)
    elif is_hex(choice):
        offer_purposes(battle, unit, index, chosen_hex(choice), _purposes_for(battle, unit, index, chosen_hex(choice)))
    elif choice != Option.HOLD:
        offer_loads(battle, unit, index, NO_UNIT if is_option(choice) else chosen_unit(choice))


@rule
def offer_loads(battle: Battlefield, unit: int, index: int, target: int) -> None:
    mech = battle.mechs[unit]
    weapon = mech.weapons[index]
    if not weapon.uses_ammunition:
        _load_from(battle, unit, index, target, NO_BIN)
        return
    weapon.shot.bin = NO_BIN
    if target != NO_UNIT:
        plan_against(battle, unit, index, target, Engagement(), weapon.shot)
    ask(battle, Question.BIN, mech.side, unit, index, target)
    offer_bins(battle, mech, bins_on_offer(battle, unit, index, target), weapon.shot.bin)


@rule
def answer_bin(battle: Battlefield, unit: int, index: int, target: int, option: int) -> None:
    bin = bin_named(battle.mechs[unit], bins_on_offer(battle, unit, index, target), option)
    _load_from(battle, unit, index, target, bin)


@rule
def _fire_at_ground(battle: Battlefield, unit: int, index: int, bin: int) -> None:
    mech = battle.mechs[unit]
    weapon = mech.weapons[index]
    weapon.shot.bin, weapon.shot.rate, weapon.shot.heat = bin, 1, heat_of(weapon, weapon.profile)
    pay_for_shot(mech, weapon)
    feel_recoil(mech, weapon)
    emit(battle, Event.FIRED_AT_GROUND, unit, index)


@rule
def _load_from(battle: Battlefield, unit: int, index: int, target: int, bin: int) -> None:
    if target == NO_UNIT:
        _fire_at_ground(battle, unit, index, bin)
        return
    mech, engagement = battle.mechs[unit], Engagement()
    weapon = mech.weapons[index]
    engage(battle, unit, target, engagement)
    plan_shot(mech, index, bin, engagement, weapon.shot)
    if has_trait(weapon.profile, Trait.FLAMER) and not (
        plays_by(mech, OptionalRule.ENHANCED_FLAMERS) or is_ground(target)
    ):
        ask(battle, Question.FLAMER, mech.side, unit, index, target)
        offer(battle, Option.BURN)
        offer(battle, Option.HEAT_UP)
    else:
        ask(battle, Question.RATE, mech.side, unit, index, target)
        for rate in range(most_shots(mech, weapon)):
            offer(battle, Option.RATE_1 + rate)


@rule
def choose_mode(profile: Profile, other: Mech, option: int, shot: Shot) -> None:
    """Change a planned shot by a flamer's mode, a rate of fire or an aim."""
    if option == Option.HEAT_UP:
        shot.as_heat, shot.average = True, 0
    elif Option.RATE_1 <= option <= Option.RATE_6:
        make_burst(1 + option - Option.RATE_1, shot)
    elif Option.AIM_HEAD <= option <= Option.AIM_RIGHT_LEG:
        take_aim(profile, other, option - Option.AIM_HEAD, shot)


@rule
def answer_mode(battle: Battlefield, unit: int, index: int, target: int, option: int) -> None:
    mech, other = battle.mechs[unit], quarry_of(battle, unit, target)
    shot = mech.weapons[index].shot
    profile = profile_of(mech, mech.weapons[index], shot.bin)
    choose_mode(profile, other, option, shot)
    ask(battle, Question.AIM, mech.side, unit, index, target)
    offer(battle, Option.DECLINE)
    for location in range(0 if is_ground(target) else LOCATIONS):
        if shot.needed + aiming_modifier(profile, other, shot, location) <= HIGHEST_ROLL:
            offer(battle, Option.AIM_HEAD + location)


@rule
def answer_aim(battle: Battlefield, unit: int, index: int, target: int, option: int) -> None:
    mech, engagement = battle.mechs[unit], Engagement()
    weapon = mech.weapons[index]
    choose_mode(profile_of(mech, weapon, weapon.shot.bin), quarry_of(battle, unit, target), option, weapon.shot)
    engage(battle, unit, target, engagement)
    declare_shot(battle, unit, index, engagement)


@rule
def _offer_primaries(battle: Battlefield, unit: int) -> None:
    """If any target is in the forward arc, one of those must be the primary. 'Mechs come before hexes."""
    mech = battle.mechs[unit]
    ask(battle, Question.PRIMARY, mech.side, unit)
    for must_be_ahead in (True, False):
        for target in range(battle.unit_count):
            if is_firing_at(mech, target):
                _offer_primary(battle, unit, target, must_be_ahead)
        for index in range(mech.weapon_count):
            if is_ground(mech.weapons[index].shot.target):
                _offer_primary(battle, unit, mech.weapons[index].shot.target, must_be_ahead)
        if battle.decision.count > 0:
            return


@rule
def _offer_primary(battle: Battlefield, unit: int, target: int, must_be_ahead: bool) -> None:
    engagement = Engagement()
    engage(battle, unit, target, engagement)
    if (is_ahead(battle.mechs[unit], engagement.air.sight) or not must_be_ahead) and not is_offered(
        battle, pick_of(target)
    ):
        offer(battle, pick_of(target))


@rule
def answer_primary(battle: Battlefield, unit: int, choice: int) -> None:
    mech, engagement = battle.mechs[unit], Engagement()
    for index in range(mech.weapon_count):
        shot = mech.weapons[index].shot
        if shot.target != NO_UNIT and pick_of(shot.target) != choice:
            engage(battle, unit, shot.target, engagement)
            modifier = secondary_modifier(mech, engagement.is_stealthy, engagement.air.sight)
            shot.needed = min(shot.needed + modifier * (not engagement.site.is_at_hand), IMPOSSIBLE)
            mech.weapons[index].terms[Term.SECOND_TARGET] = modifier
            if shot.needed > HIGHEST_ROLL:
                withdraw_shot(mech, index)
