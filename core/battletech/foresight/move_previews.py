"""Previews of moves: for each hex the manner that trades best, and then each manner of one hex."""

from typing import NamedTuple

from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.features import HexFeature, OptionFeature
from mechgym.core.battletech.fire.sight import stance_at
from mechgym.core.battletech.fire.to_hit import attacker_movement_modifier, target_movement_modifier
from mechgym.core.battletech.foresight.appraisal import TYPICAL_NUMBER, firepower_at, toughness
from mechgym.core.battletech.foresight.forecasts import Forecast
from mechgym.core.battletech.foresight.prospects import (
    Contacts,
    Pose,
    Prospect,
    chance_of_falling,
    heat_after_moving,
    off_bearing,
    prospect,
    size_up,
    survey,
    survey_from,
)
from mechgym.core.battletech.melee.rams import strike_of
from mechgym.core.battletech.movement.declarations import is_boost
from mechgym.core.battletech.movement.getting_up import chance_to_stand, mode_of_standing, mp_to_stand
from mechgym.core.battletech.movement.merits import NO_ROUTE, SURE, hexes_of, mp_of, route_quality, safety_of
from mechgym.core.battletech.movement.mobility import as_declared
from mechgym.core.battletech.movement.movers import is_first_in_hex, place_at, spot_of
from mechgym.core.battletech.movement.planning import (
    MOVING_MODES,
    MP_TO_DROP,
    cannot_steer,
    has_route,
    may_stand_still,
    route_to,
)
from mechgym.core.battletech.questions import Option, is_manner, manner_option, mode_and_facing
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.spots import spot_under
from mechgym.core.battletech.state import Battlefield, Place, Ram
from mechgym.core.battletech.terms import Direction, Mode, Strike
from mechgym.core.compiler import rule
from mechgym.core.hexes import BEARINGS, BEARINGS_A_HEXSIDE, TURNS_BETWEEN, opposite_bearing, turned
from mechgym.core.view import View, put_hex, put_option

NO_FACING = -1

_FRONT_SIDE = 6  # in bearings
_HARM_OF_A_FALL = 0.3
_TIE_BREAK = 1e-4

# A facing's rank, from its highest bits down: how nearly it shows the front, its route's quality, how
# nearly it points at the enemy, and the facing itself. This table, by bearing, has all but the route.
_TIE_BITS = 7
_QUALITY_BITS = 23
_FACING_MASK = 7


def _facing_rank(off: int, facing: int) -> int:
    return (BEARINGS // 2 - max(off, _FRONT_SIDE)) << _QUALITY_BITS + _TIE_BITS | (BEARINGS // 2 - off) << 3 | facing


_FACING_RANKS = tuple(
    tuple(_facing_rank(off_bearing(bearing, facing), facing) for facing in range(6)) for bearing in range(BEARINGS)
)


class Ending(NamedTuple):
    pose: Pose
    outlook: Prospect
    fall: float  # its chance
    trade: float


@rule
def facing_toward(bearing: int) -> int:
    return turned((bearing + 1) // BEARINGS_A_HEXSIDE, 0)


@rule
def natural_facing(mech: Mech, place: Place, mode: int, bearing: int) -> int:
    """Of the facings that show its front, the one with the best route; failing that, the least turned away."""
    if mode == Mode.JUMP:
        return NO_FACING if place.jump == 0 else mech.facing if cannot_steer(mech) else facing_toward(bearing)
    routes, best = place.walking if mode == Mode.WALK else place.running, NO_FACING
    for facing in range(6):
        rank = _FACING_RANKS[bearing][facing] | route_quality(routes[facing]) << _TIE_BITS
        best = max(best, rank if routes[facing] != NO_ROUTE else NO_FACING)
    return best if best == NO_FACING else best & _FACING_MASK


@rule
def _walks_as_well(place: Place, facing: int, best: Pose) -> bool:
    """Whether the best pose so far is a walk that a run to this facing has no way to better."""
    run = place.running[facing]
    is_as_evasive = target_movement_modifier(Mode.WALK, best.hexes) >= target_movement_modifier(Mode.RUN, hexes_of(run))
    is_as_safe = safety_of(place.walking[facing]) >= safety_of(run)
    return (best.mode == Mode.WALK) & (best.facing == facing) & is_as_evasive & is_as_safe


@rule
def _best_ending(battle: Battlefield, mech: Mech, place: Place, contacts: Contacts) -> Ending:
    """Of the manners of ending in this place, the one that trades best."""
    survey(battle, mech, stance_at(spot_of(place), mech.turn.will_drop), contacts)
    bearing = contacts.enemies[contacts.nearest].bearing
    best = Ending(Pose(Mode.STILL, 0, mech.facing, False), Prospect(0.0, 0.0, 0.0, 0.0), 0.0, -1e9)
    if may_stand_still(mech, spot_of(place)):
        outlook = prospect(battle, mech, contacts, best.pose)
        best = Ending(best.pose, outlook, 0.0, outlook.harm_dealt - outlook.harm_taken)
    for mode in MOVING_MODES:
        facing = natural_facing(mech, place, mode, bearing) if has_route(place, mode) else NO_FACING
        if facing != NO_FACING and not (mode == Mode.RUN and _walks_as_well(place, facing, best.pose)):
            route = route_to(battle, mech, place, mode, facing)
            pose = Pose(as_declared(mech, mode), hexes_of(route), facing, mech.turn.will_drop)
            outlook, fall = prospect(battle, mech, contacts, pose), chance_of_falling(contacts, pose.mode, route)
            trade = outlook.harm_dealt - outlook.harm_taken - _HARM_OF_A_FALL * fall
            trade -= _TIE_BREAK * off_bearing(bearing, facing)
            if trade > best.trade:
                best = Ending(pose, outlook, fall, trade)
    return best


@rule
def _best_ending_from(battle: Battlefield, mech: Mech, place: Place, contacts: Contacts) -> Ending:
    """In this place, or on any of the levels of its hex that come after it."""
    best = _best_ending(battle, mech, place, contacts)
    while place.other != 0:
        place = battle.reach.places[place.other - 1]
        ending = _best_ending(battle, mech, place, contacts)
        best = ending if ending.trade > best.trade else best
    return best


@rule
def range_edge(mech: Mech, enemy: Mech, distance: int) -> float:
    """Who comes off better at this range, in an ordinary exchange."""
    dealt = firepower_at(mech, distance, TYPICAL_NUMBER) / toughness(enemy, Direction.FRONT)
    return dealt - firepower_at(enemy, distance, TYPICAL_NUMBER) / toughness(mech, Direction.FRONT)


@rule
def preview_destinations(battle: Battlefield, view: View, mech: Mech) -> None:
    contacts = Contacts()
    size_up(battle, mech, contacts)
    for index in range(battle.reach.count):
        if not is_first_in_hex(battle.reach, index):
            continue
        hex, weaving = battle.reach.places[index].hex, mech.turn.is_weaving
        pose, outlook, fall, _ = _best_ending_from(battle, mech, battle.reach.places[index], contacts)
        put_hex(view, hex, HexFeature.ATTACKER_MODIFIER, attacker_movement_modifier(pose.mode) + weaving)
        put_hex(view, hex, HexFeature.TARGET_MODIFIER, target_movement_modifier(pose.mode, pose.hexes) + weaving)
        put_hex(view, hex, HexFeature.FALL_CHANCE, fall)
        put_hex(view, hex, HexFeature.DAMAGE_DEALT, outlook.dealt)
        put_hex(view, hex, HexFeature.DAMAGE_TAKEN, outlook.taken)
        put_hex(view, hex, HexFeature.HARM_DEALT, outlook.harm_dealt)
        put_hex(view, hex, HexFeature.HARM_TAKEN, outlook.harm_taken)
        if contacts.count > 0:
            nearest = contacts.enemies[contacts.nearest]
            enemy = battle.mechs[nearest.unit]
            put_hex(view, hex, HexFeature.RANGE, nearest.distance)
            put_hex(view, hex, HexFeature.RANGE_EDGE, range_edge(mech, enemy, nearest.distance))
            put_hex(view, hex, HexFeature.FACING_OFF, off_bearing(nearest.bearing, pose.facing))
            if is_on_board(enemy):
                behind = off_bearing(opposite_bearing(nearest.bearing), enemy.facing)
                put_hex(view, hex, HexFeature.BEHIND_ENEMY, behind)
    if battle.reach.way_out.merit != NO_ROUTE:
        put_option(view, Option.LEAVE, OptionFeature.FALL_CHANCE, 1.0 - safety_of(battle.reach.way_out.merit) / SURE)


@rule
def _put_pose(battle: Battlefield, view: View, mech: Mech, contacts: Contacts, option: int, pose: Pose) -> None:
    _put_outlook(view, mech, contacts, option, pose, prospect(battle, mech, contacts, pose))


@rule
def _put_outlook(view: View, mech: Mech, contacts: Contacts, option: int, pose: Pose, outlook: Prospect) -> None:
    weaving = mech.turn.is_weaving
    put_option(view, option, OptionFeature.ATTACKER_MODIFIER, attacker_movement_modifier(pose.mode) + weaving)
    put_option(view, option, OptionFeature.TARGET_MODIFIER, target_movement_modifier(pose.mode, pose.hexes) + weaving)
    put_option(view, option, OptionFeature.DAMAGE_DEALT, outlook.dealt)
    put_option(view, option, OptionFeature.DAMAGE_TAKEN, outlook.taken)
    put_option(view, option, OptionFeature.HARM_DEALT, outlook.harm_dealt)
    put_option(view, option, OptionFeature.HARM_TAKEN, outlook.harm_taken)
    put_option(view, option, OptionFeature.HEAT_AFTER, heat_after_moving(mech, contacts, pose))
    if contacts.count > 0:
        off = off_bearing(contacts.enemies[contacts.nearest].bearing, pose.facing)
        put_option(view, option, OptionFeature.FACING_OFF, off)


@rule
def preview_manners(battle: Battlefield, view: View, mech: Mech) -> None:
    """Another level is offered last, and has the previews of the best manner there or beyond."""
    contacts, place = Contacts(), place_at(battle.reach, battle.decision.target)
    survey_from(battle, mech, stance_at(spot_of(place), mech.turn.will_drop), contacts)
    for position in range(battle.decision.count):
        option = battle.choices[position]
        if option == Option.STAND_STILL:
            _put_pose(battle, view, mech, contacts, option, Pose(Mode.STILL, 0, mech.facing, False))
        elif option == Option.OTHER_LEVEL:
            ending = _best_ending_from(battle, mech, battle.reach.places[place.other - 1], contacts)
            _put_outlook(view, mech, contacts, option, ending.pose, ending.outlook)
            put_option(view, option, OptionFeature.FALL_CHANCE, ending.fall)
        else:
            mode, facing = mode_and_facing(option)
            route, mode = route_to(battle, mech, place, mode, facing), as_declared(mech, mode)
            _put_pose(battle, view, mech, contacts, option, Pose(mode, hexes_of(route), facing, mech.turn.will_drop))
            put_option(view, option, OptionFeature.MP_COST, mp_of(route) + MP_TO_DROP * mech.turn.will_drop)
            put_option(view, option, OptionFeature.FALL_CHANCE, chance_of_falling(contacts, mode, route))


@rule
def preview_ram(battle: Battlefield, view: View, mech: Mech, ram: Ram, forecast: Forecast) -> None:
    """It fires no weapon. A jumper makes no roll until it comes down."""
    contacts, option = Contacts(), manner_option(ram.mode, ram.facing)
    pose = Pose(ram.mode, hexes_of(ram.merit), ram.facing, False)
    survey_from(battle, mech, stance_at(ram.spot, False), contacts)
    _put_pose(battle, view, mech, contacts, option, pose)
    outlook, is_aloft = prospect(battle, mech, contacts, pose), strike_of(mech, ram.mode) != Strike.CHARGE
    harm_taken = outlook.harm_taken + forecast.taken / toughness(mech, Direction.FRONT)
    put_option(view, option, OptionFeature.MP_COST, mp_of(ram.merit))
    put_option(
        view, option, OptionFeature.FALL_CHANCE, 0.0 if is_aloft else chance_of_falling(contacts, ram.mode, ram.merit)
    )
    put_option(view, option, OptionFeature.RAM_CHANCE, forecast.hit_chance)
    put_option(view, option, OptionFeature.DAMAGE_DEALT, forecast.dealt)
    put_option(view, option, OptionFeature.HARM_DEALT, forecast.harm)
    put_option(view, option, OptionFeature.DAMAGE_TAKEN, outlook.taken + forecast.taken)
    put_option(view, option, OptionFeature.HARM_TAKEN, harm_taken)


@rule
def pose_after_getting_up(mech: Mech, option: int, bearing: int) -> Pose:
    """A 'Mech that stands may face any way, and so is taken to face the enemy at this bearing."""
    if option == Option.STAND_STILL:
        return Pose(mech.turn.mode, mech.turn.hexes_moved, mech.facing, True)
    if is_manner(option):
        mode, facing = mode_and_facing(option)
        return Pose(as_declared(mech, mode), mech.turn.hexes_moved, facing, True)
    return Pose(as_declared(mech, mode_of_standing(option)), mech.turn.hexes_moved, facing_toward(bearing), False)


@rule
def preview_getting_up(battle: Battlefield, view: View, mech: Mech) -> None:
    lying, standing = Contacts(), Contacts()
    survey_from(battle, mech, stance_at(spot_under(mech), True), lying)
    survey_from(battle, mech, stance_at(spot_under(mech), False), standing)
    for position in range(battle.decision.count):
        option = battle.choices[position]
        if is_boost(option) or option == Option.ABANDON:
            continue
        pose = pose_after_getting_up(mech, option, lying.enemies[lying.nearest].bearing)
        _put_pose(battle, view, mech, lying if pose.prone else standing, option, pose)
        if pose.prone:
            put_option(view, option, OptionFeature.MP_COST, TURNS_BETWEEN[mech.facing][pose.facing])
        else:
            put_option(view, option, OptionFeature.MP_COST, mp_to_stand(mech, option))
            put_option(view, option, OptionFeature.FALL_CHANCE, 1.0 - chance_to_stand(mech, option))
