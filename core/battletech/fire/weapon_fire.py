"""Rolling to hit with every shot that was declared, and what can go wrong for the firer (pp. 31, 96-108)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_helpless
from mechgym.core.battletech.damage.criticals import break_first_slot, capacitor_of
from mechgym.core.battletech.damage.hit_location import count_attack
from mechgym.core.battletech.damage.resolution import CRITICALS_BY_ROLL, critical_roll, explode
from mechgym.core.battletech.designs.hardware import Munition, Trait
from mechgym.core.battletech.designs.quirks import Quirk, WeaponQuirk
from mechgym.core.battletech.events import Event, passes, roll_against, succeeded
from mechgym.core.battletech.fire.ammunition import profile_of, shots_left, spend_shots
from mechgym.core.battletech.fire.declaring import feel_recoil, refund_shot
from mechgym.core.battletech.fire.shots import is_rapid_machine_gun, least_hitting_roll
from mechgym.core.battletech.fire.sight import Sightline, direction_of, hexes_met, look_at, veer_between
from mechgym.core.battletech.fire.site_fire import land_on_site, risk_kindling, stray_into_building
from mechgym.core.battletech.fire.weapon_hits import offer_interception
from mechgym.core.battletech.landscape.ground import is_plain
from mechgym.core.battletech.quirks.flaws import jam_for_good
from mechgym.core.battletech.quirks.handling import with_jacket
from mechgym.core.battletech.reckoning import reckon_shot
from mechgym.core.battletech.record_sheet import NO_BIN, Mech, Weapon, has_quirk, has_trait
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.targets import is_ground
from mechgym.core.battletech.terms import HIGHEST_ROLL, LOWEST_ROLL, Cover, Part, Step
from mechgym.core.battletech.whereabouts import occupant_of
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, d6
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, first_crossing, length, line_between, next_crossing
from mechgym.core.state import NO_UNIT

_ROUNDS_A_POINT = 3
_STANDARD_MACHINE_GUN_DAMAGE = 2
_UNJAMMING_MODIFIER = 3
_GLANCING_MARGIN = 1
_FEED_JAMS_NUMBER = 10
_LURED_MUNITIONS = (Munition.ARTEMIS_IV, Munition.NARC_EQUIPPED, Munition.SEMI_GUIDED)


@rule
def resolve_fire(battle: Battlefield, unit: int) -> None:
    """One shot a step, target by target (p. 31). In the sheet's order, weapons that open holes come first."""
    mech, first, lowest = battle.mechs[unit], 0, NO_UNIT
    for index in range(mech.weapon_count):
        target = mech.weapons[index].shot.target
        if target != NO_UNIT and (lowest == NO_UNIT or target < lowest):
            first, lowest = index, target
    if lowest != NO_UNIT:
        push(battle, Step.RESOLVE_FIRE, unit)
        _resolve_shot(battle, unit, first)


@rule
def _resolve_shot(battle: Battlefield, unit: int, index: int) -> None:
    mech = battle.mechs[unit]
    weapon = mech.weapons[index]
    shot = weapon.shot
    shot.needed += shot.spotter != NO_UNIT and battle.mechs[shot.spotter].turn.fired_from != 0
    feel_recoil(mech, weapon)
    if is_rapid_machine_gun(mech, weapon):
        _roll_burst(battle.dice, mech, weapon)
    if is_ground(shot.target):
        risk_kindling(battle, shot.target)
    if not (_is_lured(battle, unit, index) or _roll_to_hit(battle, unit, index)):
        _miss(battle, unit, weapon)
    elif is_ground(shot.target):
        land_on_site(battle, unit, weapon)
    else:
        push(battle, Step.LAND_SHOT, unit, index)
        offer_interception(battle, unit, index)


@rule
def _miss(battle: Battlefield, unit: int, weapon: Weapon) -> None:
    if has_trait(weapon.profile, Trait.STREAK):
        refund_shot(battle.mechs[unit], weapon)
    elif not (is_plain(battle.board) or is_ground(weapon.shot.target)):
        stray_into_building(battle, battle.mechs[unit], weapon)
    weapon.shot.target = NO_UNIT


@rule
def _roll_burst(dice: Dice, mech: Mech, weapon: Weapon) -> None:
    """Its heat was declared as an average, and one round was marked off."""
    shot = weapon.shot
    shot.damage = max(d6(dice) + shot.damage - _STANDARD_MACHINE_GUN_DAMAGE, 1)
    mech.turn.heat += with_jacket(weapon, shot.damage) - shot.heat
    spend_shots(mech, shot.bin, shot.damage * _ROUNDS_A_POINT - 1)


@rule
def jam_number(rate: int) -> int:
    """The highest roll that jams a burst."""
    return 1 + rate // 2 if rate > 1 else 0


@rule
def _roll_to_hit(battle: Battlefield, unit: int, index: int) -> bool:
    mech = battle.mechs[unit]
    weapon = mech.weapons[index]
    shot = weapon.shot
    jams_on = jam_number(shot.rate) if weapon.profile.rate > 1 else 0
    needed = least_hitting_roll(shot)
    may_glance = not is_ground(shot.target) and has_quirk(battle.mechs[shot.target], Quirk.LOW_PROFILE)
    may_glance = may_glance and not shot.is_locked
    is_fickle = includes(weapon.quirks, WeaponQuirk.FEED_PROBLEM)
    reckon_shot(battle, weapon, needed)
    roll = roll_against(battle, Event.FIRED, unit, needed, shot.target, index, jams_on > 0 or may_glance or is_fickle)
    shot.is_glancing = may_glance and roll - shot.needed <= _GLANCING_MARGIN
    if is_fickle and roll == LOWEST_ROLL:
        _risk_feed(battle, unit, index)
    count_attack(battle, unit, shot.target, succeeded(needed, roll))
    if LOWEST_ROLL <= roll <= jams_on:
        weapon.jammed = mech.appraisal.guns_stale = mech.appraisal.hull_stale = True
        emit(battle, Event.JAMMED, unit, index)
    elif roll == LOWEST_ROLL and shot.is_charged:
        emit(battle, Event.BROKE_DOWN, unit, index)
        break_first_slot(mech, Part.GEAR, capacitor_of(mech, index))
        break_first_slot(mech, Part.WEAPON, index)
    elif roll == LOWEST_ROLL and profile_of(mech, weapon, shot.bin).munition == Munition.CASELESS:
        _break_feed(battle, unit, index)
    return succeeded(needed, roll)


@rule
def _risk_feed(battle: Battlefield, unit: int, index: int) -> None:
    mech = battle.mechs[unit]
    weapon = mech.weapons[index]
    roll = roll_against(battle, Event.WEAPON_ROLL, unit, _FEED_JAMS_NUMBER, index)
    if roll >= _FEED_JAMS_NUMBER and not weapon.destroyed:
        jam_for_good(mech, weapon)
        if roll == HIGHEST_ROLL:
            _blow_breech(battle, unit, weapon)


@rule
def _blow_breech(battle: Battlefield, unit: int, weapon: Weapon) -> None:
    """The next round explodes, if there is one, or else a Gauss weapon itself."""
    mech, bin = battle.mechs[unit], weapon.shot.bin
    if weapon.explosion > 0 and not has_trait(weapon.profile, Trait.ONE_SHOT):
        weapon.destroyed = True
        explode(battle, unit, weapon.location, weapon.explosion)
    elif bin != NO_BIN and shots_left(mech, weapon.kind) > 0 and mech.bins[bin].shot_damage > 0:
        spend_shots(mech, bin, 1)
        explode(battle, unit, weapon.location, mech.bins[bin].shot_damage)


@rule
def _break_feed(battle: Battlefield, unit: int, index: int) -> None:
    mech = battle.mechs[unit]
    mech.weapons[index].destroyed = mech.appraisal.guns_stale = True
    emit(battle, Event.BROKE_DOWN, unit, index)
    for _ in range(CRITICALS_BY_ROLL[critical_roll(battle, unit, mech.weapons[index].location, 0)]):
        break_first_slot(mech, Part.WEAPON, index)


@rule
def _is_lured(battle: Battlefield, unit: int, index: int) -> bool:
    """Whether guided missiles hit a friend on their way who bears a Nemesis pod. If not, they fly on."""
    mech, grid = battle.mechs[unit], battle.board.grid
    shot = mech.weapons[index].shot
    if shot.is_indirect or is_ground(shot.target):
        return False
    if profile_of(mech, mech.weapons[index], shot.bin).munition not in _LURED_MUNITIONS:
        return False
    line = line_between(grid, mech.hex, battle.mechs[shot.target].hex)
    crossing = first_crossing(grid, line)
    for _ in range(length(line) - 1):
        for hex in hexes_met(battle.board, line, veer_between(battle, unit, shot.target), crossing):
            if (
                hex != NO_HEX
                and battle.board.terrain[hex].holder == mech.side
                and _hits_friend(battle, unit, index, hex)
            ):
                return True
        crossing = next_crossing(grid, line, crossing)
    return False


@rule
def _hits_friend(battle: Battlefield, unit: int, index: int, hex: int) -> bool:
    shot, friend, sight = battle.mechs[unit].weapons[index].shot, occupant_of(battle, hex), Sightline()
    look_at(battle, unit, friend, sight)
    if not (sight.visible and includes(battle.mechs[friend].pods, Munition.NEMESIS_POD)):
        return False
    if not passes(battle, Event.LURED, unit, shot.needed + 1, friend, index):
        return False
    shot.target, shot.direction = friend, direction_of(sight, battle.mechs[friend].facing)
    shot.cover = Cover.LEGS if sight.cover else Cover.NONE
    return True


@rule
def is_clearable(weapon: Weapon) -> bool:
    return weapon.jammed and has_trait(weapon.profile, Trait.CLEARS_JAMS) and not weapon.destroyed


@rule
def try_to_unjam(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    for index in range(0 if is_helpless(mech) else mech.weapon_count):
        weapon = mech.weapons[index]
        if is_clearable(weapon) and passes(battle, Event.UNJAM_ROLL, unit, mech.gunnery + _UNJAMMING_MODIFIER, index):
            weapon.jammed = False
            mech.appraisal.guns_stale = mech.appraisal.hull_stale = True
