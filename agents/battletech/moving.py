"""What a hex, a mode and a facing are worth."""

from mechgym.agents.battletech.firing import heat_cost, stake
from mechgym.agents.battletech.missions import (
    Siege,
    harm_of_siege,
    should_break_out,
    size_up_siege,
    urge_to_close,
    worth_to_mission,
)
from mechgym.agents.battletech.replies import Standing, worst_reply
from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.designs.hardware import Trait
from mechgym.core.battletech.fire.sight import stance_at
from mechgym.core.battletech.fire.to_hit import gunner_number, target_movement_modifier
from mechgym.core.battletech.foresight.appraisal import toughness
from mechgym.core.battletech.foresight.blow_forecasts import forecast_ram
from mechgym.core.battletech.foresight.move_previews import pose_after_getting_up, range_edge
from mechgym.core.battletech.foresight.prospects import (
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
)
from mechgym.core.battletech.landscape.ground import depth_at, is_plain, level_at, screen_at
from mechgym.core.battletech.movement.declarations import avoid_number, boost_named
from mechgym.core.battletech.movement.getting_up import chance_to_stand
from mechgym.core.battletech.movement.merits import NO_ROUTE, hexes_of, mp_of
from mechgym.core.battletech.movement.mobility import as_declared, boosts_engaged, mp_left, running_mp, walking_mp
from mechgym.core.battletech.movement.movers import spot_of
from mechgym.core.battletech.movement.planning import MOVING_MODES, may_stand_still, route_to
from mechgym.core.battletech.questions import Option, manner_option, mode_and_facing
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.spots import hex_of, spot_in, spot_under
from mechgym.core.battletech.state import Battlefield, Place, Ram
from mechgym.core.battletech.terms import IMPOSSIBLE, Direction, Mode
from mechgym.core.battletech.whereabouts import whereabouts
from mechgym.core.bits import includes
from mechgym.core.compiler import I8, Record, rule
from mechgym.core.decisions import NO_CHOICE, hex_choice, is_offered, unit_choice
from mechgym.core.dice import chance_to_roll
from mechgym.core.hexes import BEARINGS, distance, opposite_bearing
from mechgym.core.state import NO_UNIT

WORTHLESS = -1e9

_ASTERN = BEARINGS // 2
_MOST_USEFUL_HEIGHT = 2
_CLOSE_COMPANY = 3
_COST_OF_CARE = 2.0  # the rest of the move, which a careful stand gives up


class _Memo(Record):
    """Replies do not depend on our facing, so the last that was worked out often serves again."""

    mode: I8
    exposure: I8
    worth: float
    siege: Siege


@rule
def _lateness(battle: Battlefield, weights: Weights) -> float:
    return weights.impatience * battle.round / battle.max_rounds


@rule
def _dread(battle: Battlefield, weights: Weights) -> float:
    """Of a route that is sure to go wrong."""
    return weights.falling if is_plain(battle.board) else weights.falling + weights.mishap


@rule
def _will_reply(enemy: Mech) -> bool:
    return may_yet_turn(enemy) and is_on_board(enemy) and not enemy.prone


@rule
def _exchange(battle: Battlefield, mech: Mech, contacts: Contacts, siege: Siege, pose: Pose, weights: Weights) -> float:
    """Harm to the best target less harm from all, as things stand."""
    best, taken = harm_of_siege(mech, siege, pose), 0.0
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
def _replies(battle: Battlefield, mech: Mech, spot: int, contacts: Contacts, pose: Pose, weights: Weights) -> float:
    standing, total = Standing(), 0.0
    standing.mode, standing.number = pose.mode, gunner_number(mech, pose.mode, False)
    standing.exposure = target_movement_modifier(pose.mode, pose.hexes) + screen_at(battle.board, spot)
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
def _ground(battle: Battlefield, mech: Mech, spot: int, nearest: Contact, weights: Weights) -> float:
    """What the spot is worth for the turns to come, however it is reached."""
    board, enemy, hex = battle.board, battle.mechs[nearest.unit], hex_of(spot)
    height = level_at(board, spot) - level_at(board, spot_in(whereabouts(battle, enemy), enemy.storey))
    worth = weights.height * min(max(height, -_MOST_USEFUL_HEIGHT), _MOST_USEFUL_HEIGHT)
    depth, closing = depth_at(board, spot), weights.closing * (1 + _lateness(battle, weights))
    worth += weights.woods * screen_at(board, spot) - weights.wading * depth * depth
    if not is_plain(board):
        worth += worth_to_mission(battle, mech, spot, weights)
        closing = urge_to_close(battle, mech, closing, weights)
    worth -= closing * nearest.distance
    worth += weights.range_edge * range_edge(mech, enemy, nearest.distance)
    worth -= weights.straying * max(_distance_to_friends(battle, mech, hex) - _CLOSE_COMPANY, 0)
    if not may_yet_turn(enemy):
        worth += weights.behind_enemy * off_bearing(opposite_bearing(nearest.bearing), enemy.facing) / _ASTERN
    return worth


@rule
def _worth(
    battle: Battlefield, mech: Mech, spot: int, contacts: Contacts, pose: Pose, memo: _Memo, weights: Weights
) -> float:
    evasion = target_movement_modifier(pose.mode, pose.hexes)
    if memo.mode != pose.mode or memo.exposure != evasion:
        memo.mode, memo.exposure = pose.mode, evasion
        memo.worth = weights.evasion * evasion - heat_cost(mech, heat_after_moving(mech, contacts, pose), weights)
        if weights.foresight != 0.0:
            memo.worth += _replies(battle, mech, spot, contacts, pose, weights)
    off = off_bearing(contacts.enemies[contacts.nearest].bearing, pose.facing) / _ASTERN
    return memo.worth + _exchange(battle, mech, contacts, memo.siege, pose, weights) - weights.facing_away * off * off


@rule
def best_manner(
    battle: Battlefield, mech: Mech, place: Place, contacts: Contacts, weights: Weights
) -> tuple[int, float]:
    """The option that ends a move in this place best, and what it is worth."""
    spot = spot_of(place)
    survey(battle, mech, stance_at(spot, False), contacts)
    nearest, memo = contacts.enemies[contacts.nearest], _Memo()
    best, most = int(Option.STAND_STILL), WORTHLESS
    memo.exposure = -1
    size_up_siege(battle, mech, spot, weights, memo.siege)
    if may_stand_still(mech, spot):
        most = _worth(battle, mech, spot, contacts, Pose(Mode.STILL, 0, mech.facing, False), memo, weights)
    has_one_target = contacts.count == 1 and memo.siege.worth == 0.0
    for mode in MOVING_MODES:
        for facing in range(6):
            # Against one enemy, a jump has no reason to land facing far from it.
            if mode == Mode.JUMP and has_one_target and off_bearing(nearest.bearing, facing) > _ASTERN // 2:
                continue
            route = route_to(battle, mech, place, mode, facing)
            if route != NO_ROUTE:
                pose = Pose(as_declared(mech, mode), hexes_of(route), facing, False)
                worth = _worth(battle, mech, spot, contacts, pose, memo, weights)
                worth -= _dread(battle, weights) * chance_of_falling(contacts, pose.mode, route)
                if worth > most:
                    best, most = manner_option(mode, facing), worth
    return best, most + _ground(battle, mech, spot, nearest, weights)


@rule
def best_manner_or_level(battle: Battlefield, mech: Mech, place: Place, weights: Weights) -> int:
    contacts = Contacts()
    size_up(battle, mech, contacts)
    best, most = best_manner(battle, mech, place, contacts, weights)
    while place.other != 0:
        place = battle.reach.places[place.other - 1]
        if best_manner(battle, mech, place, contacts, weights)[1] > most:
            return Option.OTHER_LEVEL
    return best


@rule
def _worth_of_ram(battle: Battlefield, mech: Mech, ram: Ram, contacts: Contacts, weights: Weights) -> float:
    """Its weapons stay silent, and what the collision costs it counts in full, whatever its caution."""
    survey(battle, mech, stance_at(ram.spot, False), contacts)
    for index in range(contacts.count):
        contacts.enemies[index].outgoing_share, contacts.enemies[index].kick = 0.0, IMPOSSIBLE
    forecast, memo = forecast_ram(battle, mech, ram), _Memo()
    memo.exposure = -1
    worth = _worth(
        battle, mech, ram.spot, contacts, Pose(ram.mode, hexes_of(ram.merit), ram.facing, False), memo, weights
    )
    worth += weights.ramming * forecast.harm * stake(battle, battle.mechs[ram.target])
    worth -= max(weights.caution, 1.0) * forecast.taken / toughness(mech, Direction.FRONT) * stake(battle, mech)
    worth -= _dread(battle, weights) * chance_of_falling(contacts, ram.mode, ram.merit)
    return worth + _ground(battle, mech, ram.spot, contacts.enemies[contacts.nearest], weights)


@rule
def best_ram(battle: Battlefield, mech: Mech, target: int, contacts: Contacts, weights: Weights) -> tuple[int, float]:
    """Its index and its worth: among the rams on this target, or with NO_UNIT among all."""
    best, most = 0, WORTHLESS
    for index in range(battle.reach.ram_count):
        if target == NO_UNIT or target == battle.reach.rams[index].target:
            worth = _worth_of_ram(battle, mech, battle.reach.rams[index], contacts, weights)
            if worth > most:
                best, most = index, worth
    return best, most


@rule
def _is_out_of_the_fight(battle: Battlefield, mech: Mech, contacts: Contacts) -> bool:
    """Even at the end of a sprint, and once those who have yet to move have run toward it."""
    for index in range(contacts.count):
        contact = contacts.enemies[index]
        enemy = battle.mechs[contact.unit]
        closing = walking_mp(mech) // 2 + running_mp(enemy) * may_yet_turn(enemy)
        if contact.distance - closing <= mech.appraisal.reach:
            return False
    return not includes(mech.appraisal.traits, Trait.ARTILLERY)


@rule
def _haste(battle: Battlefield, mech: Mech, contacts: Contacts, weights: Weights) -> int:
    """For a 'Mech that would run as far as it can: what is worth declaring first, or NO_CHOICE.

    It never both sprints and boosts, which would risk a fall, and it saves its boosts for the fight.
    """
    if _is_out_of_the_fight(battle, mech, contacts):
        return Option.SPRINT if is_offered(battle, Option.SPRINT) and boosts_engaged(mech) == 0 else NO_CHOICE
    for option in range(Option.ENGAGE_MASC, Option.ENGAGE_SUPERCHARGER + 1):
        may_boost = is_offered(battle, option) and mech.turn.mode != Mode.SPRINT
        if may_boost and 1.0 - chance_to_roll(avoid_number(mech, boost_named(option))) < weights.boosting:
            return option
    return NO_CHOICE


@rule
def best_destination(battle: Battlefield, mech: Mech, weights: Weights) -> int:
    if battle.reach.count == 0 or should_break_out(battle, mech):
        return Option.LEAVE
    contacts, best, manner, most = Contacts(), battle.reach.places[0], 0, WORTHLESS
    size_up(battle, mech, contacts)
    for index in range(battle.reach.count):
        option, worth = best_manner(battle, mech, battle.reach.places[index], contacts, weights)
        if worth > most:
            best, manner, most = battle.reach.places[index], option, worth
    index, worth = best_ram(battle, mech, NO_UNIT, contacts, weights)
    if worth > most:
        return unit_choice(battle.reach.rams[index].target)
    mode, facing = mode_and_facing(manner)
    if mode == Mode.RUN and mp_of(best.running[facing]) >= mp_left(mech, Mode.RUN):
        survey(battle, mech, stance_at(spot_of(best), False), contacts)
        declaration = _haste(battle, mech, contacts, weights)
        if declaration != NO_CHOICE:
            return declaration
    return hex_choice(best.hex)


@rule
def best_way_up(battle: Battlefield, mech: Mech, weights: Weights) -> int:
    """Stand if that is likely enough, walking by preference. Otherwise turn toward the enemy."""
    contacts, best, most = Contacts(), battle.choices[0], WORTHLESS
    survey_from(battle, mech, stance_at(spot_under(mech), True), contacts)
    bearing = contacts.enemies[contacts.nearest].bearing
    for position in range(battle.decision.count):
        option = battle.choices[position]
        if option == Option.ABANDON:
            continue
        pose, chance = pose_after_getting_up(mech, option, bearing), chance_to_stand(mech, option)
        worth = -max(off_bearing(bearing, pose.facing), BEARINGS // 6) - pose.mode / 2
        if not pose.prone:
            worth = _ASTERN * (1 + chance) - pose.mode - _COST_OF_CARE * (option == Option.STAND_CAREFULLY)
            worth = worth if chance >= weights.least_chance_to_stand else WORTHLESS
        if worth > most:
            best, most = battle.choices[position], worth
    return best
