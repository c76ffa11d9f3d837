"""What a shot does once it has hit: anti-missile fire, the cluster roll, heat, pods and damage (pp. 96-108, 118)."""

from mechgym.core.battletech.condition import is_under_water
from mechgym.core.battletech.damage.armor import after_deflection, impact_of
from mechgym.core.battletech.damage.hit_location import Hit, land_attack, roll_location
from mechgym.core.battletech.damage.resolution import first_intact
from mechgym.core.battletech.designs.hardware import ArmorType, Munition, Trait
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.ammunition import emptiest_of, loaded_bins, profile_of, shots_left, spend_shots
from mechgym.core.battletech.fire.arcs import bearing_from, bears
from mechgym.core.battletech.fire.clusters import cluster_hits
from mechgym.core.battletech.fire.sight import veer_between, wall_before
from mechgym.core.battletech.fire.site_fire import infernos_getting_in
from mechgym.core.battletech.landscape.ground import is_plain
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.quirks.flaws import interferes
from mechgym.core.battletech.quirks.handling import heat_of
from mechgym.core.battletech.record_sheet import NO_WEAPON, Mech, Profile, Shot, Weapon, has_trait, plays_by
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import IMPOSSIBLE, LOWEST_ROLL, NOWHERE, Cover, OptionalRule, Piercing
from mechgym.core.battletech.terrain import depth_under, is_inside
from mechgym.core.battletech.urban.structures import wear_down
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.dice import Dice, d6, two_d6
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT

_INTERCEPTION_MODIFIER = -4
_GLANCING_MODIFIER = -4
_INTERCEPTED_STREAK_ROLL = 7
_HIGHEST_ROLL_TO_SHOOT_DOWN = 3


@rule
def _may_intercept(board: Board, mech: Mech, index: int, bearing: int, is_torpedo: bool) -> bool:
    """Only a laser works under water, and only torpedoes come that way."""
    weapon = mech.weapons[index]
    is_free = (
        weapon.ready and has_trait(weapon.profile, Trait.ANTI_MISSILE) and not includes(mech.turn.intercepting, index)
    )
    if not is_free or (weapon.uses_ammunition and shots_left(mech, weapon.kind) == 0):
        return False
    is_wet = is_under_water(mech, depth_under(board, mech), weapon.location)
    is_suited = is_wet == is_torpedo and (not is_wet or has_trait(weapon.profile, Trait.ENERGY))
    return is_suited and bears(mech, weapon, mech.turn.posture, bearing)


@rule
def _interceptor_against(battle: Battlefield, unit: int, index: int) -> int:
    mech = battle.mechs[unit]
    profile, other = mech.weapons[index].profile, battle.mechs[mech.weapons[index].shot.target]
    is_guarded = includes(other.appraisal.traits, Trait.ANTI_MISSILE) and not (other.shut_down or other.unconscious)
    for system in range(other.weapon_count if is_guarded and has_trait(profile, Trait.MISSILE) else 0):
        whence = bearing_from(battle.board.grid, other, mech.hex)
        if _may_intercept(battle.board, other, system, whence, has_trait(profile, Trait.TORPEDO)):
            return system
    return NO_WEAPON


@rule
def offer_interception(battle: Battlefield, unit: int, index: int) -> None:
    if _interceptor_against(battle, unit, index) != NO_WEAPON:
        target = battle.mechs[unit].weapons[index].shot.target
        ask(battle, Question.INTERCEPT, battle.mechs[target].side, target, unit, index)
        offer(battle, Option.CONFIRM)
        if not battle.assist:
            offer(battle, Option.DECLINE)


@rule
def answer_interception(battle: Battlefield, unit: int, attacker: int, index: int, option: int) -> None:
    if option == Option.CONFIRM:
        mech, system = battle.mechs[unit], _interceptor_against(battle, attacker, index)
        battle.mechs[attacker].weapons[index].shot.interceptor = system
        mech.turn.intercepting |= 1 << system
        mech.turn.heat += heat_of(mech.weapons[system], mech.weapons[system].profile)
        mech.turn.is_interfering |= interferes(mech, mech.weapons[system])
        spend_shots(mech, emptiest_of(mech, loaded_bins(mech, mech.weapons[system].kind)), 1)
        emit(battle, Event.INTERCEPTED, unit, system)


@rule
def _projectiles_that_hit(dice: Dice, other: Mech, shot: Shot) -> int:
    is_intercepted = shot.interceptor != NO_WEAPON
    if shot.cluster == 0:
        return int(not is_intercepted or d6(dice) > _HIGHEST_ROLL_TO_SHOOT_DOWN)
    if shot.is_locked:
        return cluster_hits(shot.cluster, _INTERCEPTED_STREAK_ROLL) if is_intercepted else shot.cluster
    roll = two_d6(dice) + shot.cluster_modifier + _INTERCEPTION_MODIFIER * is_intercepted
    roll = max(roll + _GLANCING_MODIFIER, min(roll, LOWEST_ROLL)) if shot.is_glancing else roll
    if is_intercepted and roll < LOWEST_ROLL:
        is_laser = has_trait(other.weapons[shot.interceptor].profile, Trait.ENERGY)
        if is_laser or plays_by(other, OptionalRule.ENHANCED_MISSILE_DEFENSE):
            return 0
    return cluster_hits(shot.cluster, roll)


@rule
def _roll_heat(dice: Dice, mech: Mech, profile: Profile, shot: Shot) -> int:
    """Of each projectile."""
    if has_trait(profile, Trait.FLAMER) and not (shot.as_heat or plays_by(mech, OptionalRule.ENHANCED_FLAMERS)):
        return 0
    heat = profile.heat_dealt
    for _ in range(profile.heat_dice):
        heat += d6(dice)
    return heat


@rule
def _past_cover(battle: Battlefield, target: int, profile: Profile, hit: Hit, projectiles: int) -> int:
    """Heat needs no location, except to tell whether it strikes cover."""
    if hit.cover == Cover.NONE or hit.avoids_cover:
        return projectiles
    past = 0
    for _ in range(projectiles):
        past += roll_location(battle, target, hit)[0] != NOWHERE
    if hit.strikes_wall and profile.munition == Munition.INFERNO:
        wear_down(battle.board, hit.wall, (projectiles - past) * profile.brackets[0].against_buildings)
    return past


@rule
def _heat_up(battle: Battlefield, target: int, profile: Profile, heat: int) -> None:
    other = battle.mechs[target]
    if other.armor_type == ArmorType.REFLECTIVE:
        heat = after_deflection(other.armor_type, impact_of(profile), heat)
    if heat > 0:
        other.turn.outside_heat += heat
        emit(battle, Event.HEATED, target, heat)


@rule
def _attach_pod(battle: Battlefield, target: int, munition: int, hit: Hit) -> None:
    other = battle.mechs[target]
    location = first_intact(other, roll_location(battle, target, hit)[0])
    if location != NOWHERE:
        pods = other.sections[location].pods
        pods[munition - Munition.HOMING_POD] = min(pods[munition - Munition.HOMING_POD] + 1, IMPOSSIBLE)
        other.pods_stale = True
        emit(battle, Event.POD_ATTACHED, target, munition, location)


@rule
def _describe_hit(profile: Profile, shot: Shot, hit: Hit) -> None:
    hit.impact, hit.direction, hit.cover = impact_of(profile), shot.direction, shot.cover
    hit.is_aimed, hit.aim, hit.table = shot.aim != NOWHERE, shot.aim, shot.table
    hit.avoids_cover = hit.is_aimed or (has_trait(profile, Trait.TORPEDO) and shot.cover == Cover.BODY)
    if profile.munition == Munition.ARMOR_PIERCING:
        hit.piercing, hit.piercing_modifier = Piercing.AMMUNITION, profile.piercing


@rule
def _past_obstacles(battle: Battlefield, unit: int, target: int, weapon: Weapon, hit: Hit, projectiles: int) -> int:
    """Allow for buildings, and for a glancing blow. Returns the projectiles that go on to the 'Mech."""
    mech, other, shot = battle.mechs[unit], battle.mechs[target], weapon.shot
    if shot.is_glancing:
        emit(battle, Event.GLANCED, target)
        shot.damage, other.phase.is_grazed = shot.damage if shot.cluster > 0 else shot.damage // 2, True
    if shot.cover != Cover.NONE and not shot.is_indirect:
        hit.wall = wall_before(battle.board, mech, other, veer_between(battle, unit, target))
        hit.strikes_wall = hit.wall != NO_HEX
    profile = profile_of(mech, weapon, shot.bin)
    if profile.munition != Munition.INFERNO or not is_inside(battle.board, other):
        return projectiles
    wear_down(battle.board, other.hex, projectiles * profile.brackets[0].against_buildings)
    return infernos_getting_in(battle.dice, projectiles)


@rule
def land_shot(battle: Battlefield, unit: int, index: int) -> None:
    mech, hit = battle.mechs[unit], Hit()
    weapon = mech.weapons[index]
    shot, profile, target = weapon.shot, profile_of(mech, weapon, weapon.shot.bin), weapon.shot.target
    shot.target, projectiles = NO_UNIT, _projectiles_that_hit(battle.dice, battle.mechs[target], shot)
    if shot.cluster > 0 or projectiles == 0:
        emit(battle, Event.CLUSTER_ROLL, unit, projectiles, max(shot.cluster, 1))
    _describe_hit(profile, shot, hit)
    hit.means = index
    if not is_plain(battle.board):
        projectiles = _past_obstacles(battle, unit, target, weapon, hit, projectiles)
    heat, totals = _roll_heat(battle.dice, mech, profile, shot), battle.mechs[target].totals
    if profile.munition >= Munition.HOMING_POD and projectiles > 0:
        _attach_pod(battle, target, profile.munition, hit)
    elif has_trait(weapon.profile, Trait.ARRAY):
        land_attack(battle, unit, target, shot.damage, shot.damage, hit, projectiles)
    elif heat > 0 and (shot.as_heat or shot.damage == 0):
        _heat_up(battle, target, profile, heat * _past_cover(battle, target, profile, hit, projectiles))
    else:
        taken_before = totals.damage_taken
        land_attack(battle, unit, target, projectiles * shot.damage, profile.grouping or shot.damage, hit)
        if totals.damage_taken > taken_before:  # else cover took the heat as well
            _heat_up(battle, target, profile, heat)
    battle.mechs[target].phase.is_grazed = False
