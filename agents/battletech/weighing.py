"""What a spot, a mode and a facing are worth."""

from typing import Annotated

from mechgym.agents.battletech.firing import UNARMED_THREAT, heat_cost, stake
from mechgym.agents.battletech.missions import (
    Siege,
    harm_of_siege,
    size_up_siege,
    urge_to_close,
    worth_to_mission,
)
from mechgym.agents.battletech.replies import Foe, Forebodings, Standing, feared_of, kick_of, size_up_foe
from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.condition import can_fire, is_in_fight, is_on_board
from mechgym.core.battletech.fire.sight import stance_at
from mechgym.core.battletech.fire.to_hit import attacker_movement_modifier, gunner_number, target_movement_modifier
from mechgym.core.battletech.foresight.appraisal import overall_firepower, toughness
from mechgym.core.battletech.foresight.move_previews import facing_toward, range_edge
from mechgym.core.battletech.foresight.prospects import (
    Contact,
    Contacts,
    Pose,
    bears_fully,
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
)
from mechgym.core.battletech.landscape.ground import depth_at, is_plain, level_at, screen_at
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.spots import hex_of, spot_in
from mechgym.core.battletech.state import MAX_FORCE, Battlefield
from mechgym.core.battletech.terms import IMPOSSIBLE, Direction, Mode
from mechgym.core.battletech.whereabouts import whereabouts
from mechgym.core.compiler import I8, I16, I32, Array, Record, rule
from mechgym.core.hexes import BEARINGS, distance, opposite_bearing

ASTERN = BEARINGS // 2
_MOST_USEFUL_HEIGHT = 2
_CLOSE_COMPANY = 3
_ROUNDING = 1e-9  # more than sums in another order can differ by
_UNKNOWN = -2  # as a mode, an evasion or a harm


class Deliberation(Record):
    """A move is one of a thousand that are weighed. Each part of its worth is kept for as long as that holds."""

    # For the whole decision:
    caution: float
    closing: float
    dread: float  # of a route that is sure to go wrong
    stake: float
    toughest: float  # of its sides
    number: I16  # its gunner's, before it moves
    contacts: Contacts
    foes: Annotated[Array[Foe], MAX_FORCE]  # by contact
    forebodings: Forebodings
    # For one spot:
    spot: I32
    siege: Siege
    # For one mode of moving there:
    standing: Standing
    heat_cost: float
    # And for one target movement modifier:
    evasion: I8
    outlook: float


@rule
def _might_of(battle: Battlefield, side: int) -> float:
    """Its firepower, times how long it can last."""
    firepower, endurance = 0.0, 0.0
    for mech in battle.mechs:
        if mech.side == side and is_in_fight(mech):
            firepower += overall_firepower(mech) + UNARMED_THREAT
            endurance += toughness(mech, Direction.FRONT)
    return firepower * endurance


@rule
def _lead_in_race(battle: Battlefield, side: int) -> float:
    """From -1 to 1. A side that is ahead can refuse an even trade, and one that is behind should take it."""
    ours, theirs = _might_of(battle, side), _might_of(battle, 1 - side)
    return (ours - theirs) / (ours + theirs)


@rule
def begin_deliberation(battle: Battlefield, mech: Mech, weights: Weights, thought: Deliberation) -> None:
    lateness, is_basic = weights.impatience * battle.round / battle.max_rounds, is_plain(battle.board)
    closing = weights.closing * (1 + lateness)
    wariness = weights.caution * max(1 + weights.composure * _lead_in_race(battle, mech.side), 0.0)
    thought.caution, thought.stake = wariness * max(1 - lateness, 0.0), stake(battle, mech)
    thought.standing.caution = wariness
    thought.closing = closing if is_basic else urge_to_close(battle, mech, closing, weights)
    thought.dread = weights.falling if is_basic else weights.falling + weights.mishap
    thought.number = gunner_number(mech, Mode.STILL, False)
    for direction in range(len(mech.appraisal.toughness)):
        thought.toughest = max(thought.toughest, toughness(mech, direction))
    thought.standing.can_fire, thought.standing.kick = can_fire(mech), kick_of(mech)
    size_up(battle, mech, thought.contacts)
    for index in range(thought.contacts.count):
        size_up_foe(battle, battle.mechs[thought.contacts.enemies[index].unit], weights, thought.foes[index])


@rule
def consider_spot(battle: Battlefield, mech: Mech, spot: int, weights: Weights, thought: Deliberation) -> None:
    survey(battle, mech, stance_at(spot, False), thought.contacts)
    thought.spot, thought.standing.mode, thought.siege.worth = spot, _UNKNOWN, 0.0
    size_up_siege(battle, mech, spot, weights, thought.siege)


@rule
def _consider_mode(mech: Mech, pose: Pose, weights: Weights, thought: Deliberation) -> None:
    standing = thought.standing
    standing.mode, standing.number = pose.mode, thought.number + attacker_movement_modifier(pose.mode)
    standing.balance, thought.evasion = heat_after_moving(mech, thought.contacts, pose), _UNKNOWN
    thought.heat_cost = heat_cost(mech, standing.balance, weights)
    for index in range(thought.contacts.count):
        thought.foes[index].broadside = _UNKNOWN


@rule
def _consider_evasion(battle: Battlefield, mech: Mech, evasion: int, weights: Weights, thought: Deliberation) -> None:
    """With the replies of those who have yet to move, which do not depend on our facing."""
    contacts, standing, total = thought.contacts, thought.standing, 0.0
    thought.evasion, standing.exposure = evasion, evasion + screen_at(battle.board, thought.spot)
    for index in range(contacts.count if weights.foresight != 0.0 else 0):
        if thought.foes[index].will_reply:
            contact, foe = contacts.enemies[index], thought.foes[index]
            total += feared_of(battle, mech, contact, foe, standing, weights, thought.forebodings)
    thought.outlook = weights.evasion * evasion - thought.heat_cost + weights.foresight * total / contacts.count


@rule
def _exchange(battle: Battlefield, mech: Mech, pose: Pose, weights: Weights, thought: Deliberation) -> float:
    """Harm to the best target less harm from all, as things stand."""
    contacts, best, taken = thought.contacts, harm_of_siege(mech, thought.siege, pose), 0.0
    for index in range(contacts.count):
        contact, foe = contacts.enemies[index], thought.foes[index]
        if contact.outgoing != IMPOSSIBLE:
            enemy = battle.mechs[contact.unit]
            is_broadside = contact.kick == IMPOSSIBLE and bears_fully(mech, contact.bearing, pose.facing, False)
            dealt = foe.broadside
            if dealt == _UNKNOWN or not is_broadside:
                dealt = foe.belief * _harm_dealt(mech, enemy, contacts, contact, pose, weights) * foe.stake
                foe.broadside = dealt if is_broadside else foe.broadside
            best, taken = max(best, dealt), taken + foe.belief * _harm_taken(mech, enemy, contact, pose, weights)
    return best - thought.caution * taken * thought.stake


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
def _distance_to_friends(battle: Battlefield, mech: Mech, hex: int) -> int:
    nearest = 0
    for friend in battle.mechs:
        if friend.side == mech.side and is_on_board(friend) and friend.hex != mech.hex:
            away = distance(battle.board.grid, hex, friend.hex)
            nearest = away if nearest == 0 else min(nearest, away)
    return nearest


@rule
def worth_of_ground(battle: Battlefield, mech: Mech, thought: Deliberation, weights: Weights) -> float:
    """What the spot is worth for the turns to come, however it is reached."""
    spot, nearest = thought.spot, thought.contacts.enemies[thought.contacts.nearest]
    board, enemy, hex = battle.board, battle.mechs[nearest.unit], hex_of(spot)
    height = level_at(board, spot) - level_at(board, spot_in(whereabouts(battle, enemy), enemy.storey))
    worth = weights.height * min(max(height, -_MOST_USEFUL_HEIGHT), _MOST_USEFUL_HEIGHT)
    depth = depth_at(board, spot)
    worth += weights.woods * screen_at(board, spot) - weights.wading * depth * depth
    if not is_plain(board):
        worth += worth_to_mission(battle, mech, spot, weights)
    worth -= thought.closing * nearest.distance
    worth += weights.range_edge * range_edge(mech, enemy, nearest.distance)
    worth -= weights.straying * max(_distance_to_friends(battle, mech, hex) - _CLOSE_COMPANY, 0)
    if not may_yet_turn(enemy):
        worth += weights.behind_enemy * off_bearing(opposite_bearing(nearest.bearing), enemy.facing) / ASTERN
    return worth


@rule
def _consider_pose(battle: Battlefield, mech: Mech, pose: Pose, weights: Weights, thought: Deliberation) -> None:
    evasion = target_movement_modifier(pose.mode, pose.hexes)
    if thought.standing.mode != pose.mode:
        _consider_mode(mech, pose, weights, thought)
    if thought.evasion != evasion:
        _consider_evasion(battle, mech, evasion, weights, thought)


@rule
def worth_of_pose(battle: Battlefield, mech: Mech, pose: Pose, weights: Weights, thought: Deliberation) -> float:
    """In the spot that was last considered."""
    _consider_pose(battle, mech, pose, weights, thought)
    off = off_bearing(thought.contacts.enemies[thought.contacts.nearest].bearing, pose.facing) / ASTERN
    return thought.outlook + _exchange(battle, mech, pose, weights, thought) - weights.facing_away * off * off


@rule
def hope_of_mode(
    battle: Battlefield, mech: Mech, mode: int, hexes: int, weights: Weights, thought: Deliberation
) -> float:
    """No pose in this mode, after up to so many hexes, is worth more, as long as no weight is negative.

    It is that of a 'Mech which faces every foe at once, and shows each its toughest side.
    """
    pose = Pose(mode, hexes, facing_toward(thought.siege.bearing), False)
    _consider_pose(battle, mech, pose, weights, thought)
    contacts, best, taken = thought.contacts, harm_of_siege(mech, thought.siege, pose), 0.0
    for index in range(contacts.count):
        contact, foe = contacts.enemies[index], thought.foes[index]
        if contact.outgoing != IMPOSSIBLE:
            enemy, pose = battle.mechs[contact.unit], Pose(mode, hexes, facing_toward(contact.bearing), False)
            best = max(best, foe.belief * _harm_dealt(mech, enemy, contacts, contact, pose, weights) * foe.stake)
            damage = fire_taken(enemy, contact, pose) + weights.being_kicked * kick_taken(enemy, contact, pose)
            taken += foe.belief * damage
    return thought.outlook + best - thought.caution * taken / thought.toughest * thought.stake + _ROUNDING
