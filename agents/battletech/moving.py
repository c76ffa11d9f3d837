"""What a hex, a mode and a facing are worth."""

from mechgym.agents.battletech.firing import heat_cost, stake
from mechgym.agents.battletech.replies import Standing, worst_reply
from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.appraisal import toughness
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.merits import NO_ROUTE, hexes_of
from mechgym.core.battletech.move_previews import pose_after_getting_up, range_edge
from mechgym.core.battletech.movement import MOVING_MODES, may_stand_still, route_to
from mechgym.core.battletech.piloting import piloting_number
from mechgym.core.battletech.prospects import (
    Contact,
    Contacts,
    Pose,
    chance_of_falling,
    fire_dealt,
    fire_taken,
    heat_after_moving,
    kick_dealt,
    kick_taken,
    may_yet_turn,
    off_bearing,
    side_shown,
    size_up,
    survey,
    survey_from,
    whereabouts,
)
from mechgym.core.battletech.questions import Option, manner_option
from mechgym.core.battletech.sight import Stance
from mechgym.core.battletech.state import Battlefield, Mech, Place
from mechgym.core.battletech.terms import IMPOSSIBLE, Direction, Mode
from mechgym.core.battletech.terrain import floor_of
from mechgym.core.battletech.to_hit import gunner_number, target_movement_modifier
from mechgym.core.compiler import I8, Record, rule
from mechgym.core.decisions import hex_choice
from mechgym.core.dice import chance_to_roll
from mechgym.core.hexes import BEARINGS, distance, opposite_bearing

WORTHLESS = -1e9

_ASTERN = BEARINGS // 2
_MOST_USEFUL_HEIGHT = 2
_CLOSE_COMPANY = 3


class _Memo(Record):
    """Replies do not depend on our facing, so the last that was worked out often serves again."""

    mode: I8
    exposure: I8
    worth: float


@rule
def _lateness(battle: Battlefield, weights: Weights) -> float:
    return weights.impatience * battle.round / battle.max_rounds


@rule
def _will_reply(enemy: Mech) -> bool:
    return may_yet_turn(enemy) and is_on_board(enemy) and not enemy.prone


@rule
def _exchange(battle: Battlefield, mech: Mech, contacts: Contacts, pose: Pose, weights: Weights) -> float:
    """Harm to the best target less harm from all, as things stand."""
    best, taken = 0.0, 0.0
    for index in range(contacts.count):
        contact = contacts.enemies[index]
        if contact.outgoing != IMPOSSIBLE:
            enemy = battle.mechs[contact.unit]
            belief = 1 - weights.foresight if _will_reply(enemy) else 1.0
            best = max(best, belief * _harm_dealt(mech, enemy, contacts, contact, pose, weights) * stake(battle, enemy))
            taken += belief * _harm_taken(mech, enemy, contact, pose, weights)
    return best - weights.caution * max(1 - _lateness(battle, weights), 0.0) * taken * stake(battle, mech)


@rule
def _harm_dealt(mech: Mech, enemy: Mech, contacts: Contacts, contact: Contact, pose: Pose, weights: Weights) -> float:
    fire = fire_dealt(mech, contacts, contact, pose) * (1 + weights.flanking * (contact.direction == Direction.REAR))
    return (fire + weights.kicking * kick_dealt(mech, contact, pose)) / toughness(enemy, contact.direction)


@rule
def _harm_taken(mech: Mech, enemy: Mech, contact: Contact, pose: Pose, weights: Weights) -> float:
    shown = side_shown(contact, pose.facing)
    fire = fire_taken(enemy, contact, pose) * (1 + weights.being_flanked * (shown == Direction.REAR))
    return (fire + weights.being_kicked * kick_taken(enemy, contact, pose)) / toughness(mech, shown)


@rule
def _replies(battle: Battlefield, mech: Mech, hex: int, contacts: Contacts, pose: Pose, weights: Weights) -> float:
    standing, total = Standing(), 0.0
    standing.mode, standing.number = pose.mode, gunner_number(mech, pose.mode, False)
    standing.exposure = target_movement_modifier(pose.mode, pose.hexes) + battle.board.terrain[hex].woods
    standing.balance = heat_after_moving(mech, contacts, pose)
    for index in range(contacts.count):
        contact = contacts.enemies[index]
        if _will_reply(battle.mechs[contact.unit]):
            total += worst_reply(battle, mech, contact, standing, weights)
    return weights.foresight * total / contacts.count


@rule
def _distance_to_friends(battle: Battlefield, mech: Mech, hex: int) -> int:
    nearest = 0
    for friend in battle.mechs:
        if friend.side == mech.side and is_on_board(friend) and friend.hex != mech.hex:
            away = distance(battle.board.grid, hex, friend.hex)
            nearest = away if nearest == 0 else min(nearest, away)
    return nearest


@rule
def _ground(battle: Battlefield, mech: Mech, hex: int, nearest: Contact, weights: Weights) -> float:
    """What the hex is worth for the turns to come, however it is reached."""
    enemy, terrain = battle.mechs[nearest.unit], battle.board.terrain[hex]
    height = floor_of(terrain) - floor_of(battle.board.terrain[whereabouts(battle, enemy)])
    worth = weights.height * min(max(height, -_MOST_USEFUL_HEIGHT), _MOST_USEFUL_HEIGHT)
    worth += weights.woods * terrain.woods - weights.wading * terrain.depth * terrain.depth
    worth -= weights.closing * (1 + _lateness(battle, weights)) * nearest.distance
    worth += weights.range_edge * range_edge(mech, enemy, nearest.distance)
    worth -= weights.straying * max(_distance_to_friends(battle, mech, hex) - _CLOSE_COMPANY, 0)
    if not may_yet_turn(enemy):
        worth += weights.behind_enemy * off_bearing(opposite_bearing(nearest.bearing), enemy.facing) / _ASTERN
    return worth


@rule
def _worth(
    battle: Battlefield, mech: Mech, hex: int, contacts: Contacts, pose: Pose, memo: _Memo, weights: Weights
) -> float:
    evasion = target_movement_modifier(pose.mode, pose.hexes)
    if memo.mode != pose.mode or memo.exposure != evasion:
        memo.mode, memo.exposure = pose.mode, evasion
        memo.worth = weights.evasion * evasion - heat_cost(mech, heat_after_moving(mech, contacts, pose), weights)
        if weights.foresight != 0.0:
            memo.worth += _replies(battle, mech, hex, contacts, pose, weights)
    off = off_bearing(contacts.enemies[contacts.nearest].bearing, pose.facing) / _ASTERN
    return memo.worth + _exchange(battle, mech, contacts, pose, weights) - weights.facing_away * off * off


@rule
def best_manner(
    battle: Battlefield, mech: Mech, place: Place, contacts: Contacts, weights: Weights
) -> tuple[int, float]:
    """The option that ends a move in this place best, and what it is worth."""
    survey(battle, mech, Stance(place.hex, False), contacts)
    nearest, memo = contacts.enemies[contacts.nearest], _Memo()
    best, most = int(Option.STAND_STILL), WORTHLESS
    memo.exposure = -1
    if may_stand_still(mech, place.hex):
        most = _worth(battle, mech, place.hex, contacts, Pose(Mode.STILL, 0, mech.facing, False), memo, weights)
    for mode in MOVING_MODES:
        for facing in range(6):
            # Against one enemy, a jump has no reason to land facing far from it.
            if mode == Mode.JUMP and contacts.count == 1 and off_bearing(nearest.bearing, facing) > _ASTERN // 2:
                continue
            route = route_to(battle, mech, place, mode, facing)
            if route != NO_ROUTE:
                pose = Pose(mode, hexes_of(route), facing, False)
                worth = _worth(battle, mech, place.hex, contacts, pose, memo, weights)
                worth -= weights.falling * chance_of_falling(contacts, mode, route)
                if worth > most:
                    best, most = manner_option(mode, facing), worth
    return best, most + _ground(battle, mech, place.hex, nearest, weights)


@rule
def best_destination(battle: Battlefield, mech: Mech, weights: Weights) -> int:
    contacts, best, most = Contacts(), battle.reach.places[0].hex, WORTHLESS
    size_up(battle, mech, contacts)
    for index in range(battle.reach.count):
        worth = best_manner(battle, mech, battle.reach.places[index], contacts, weights)[1]
        if worth > most:
            best, most = battle.reach.places[index].hex, worth
    return hex_choice(best)


@rule
def best_way_up(battle: Battlefield, mech: Mech, weights: Weights) -> int:
    """Stand if that is likely enough, walking by preference. Otherwise turn toward the enemy."""
    contacts, best, most = Contacts(), battle.choices[0], WORTHLESS
    survey_from(battle, mech, Stance(mech.hex, True), contacts)
    bearing = contacts.enemies[contacts.nearest].bearing
    will_try = chance_to_roll(piloting_number(mech)) >= weights.least_chance_to_stand
    for position in range(battle.decision.count):
        pose = pose_after_getting_up(mech, battle.choices[position], bearing)
        turned_away = max(off_bearing(bearing, pose.facing), BEARINGS // 6)
        worth = -turned_away - pose.mode / 2 if pose.prone else _ASTERN - pose.mode if will_try else WORTHLESS
        if worth > most:
            best, most = battle.choices[position], worth
    return best
