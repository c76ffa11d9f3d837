"""What a 'Mech may expect to deal and take where a move ends: estimates for previews and bots.

An enemy that has yet to move is taken to stay where it is, to face us, and to be as hard to hit as
its walk would make it.
"""

from typing import Annotated, NamedTuple

from mechgym.core.battletech.condition import (
    can_fire,
    first_leg,
    is_helpless,
    is_in_fight,
    is_on_board,
    is_quad,
    may_attack,
)
from mechgym.core.battletech.damage.heat import HEAT_OF_FIRE, heat_balance, movement_heat
from mechgym.core.battletech.damage.hit_location import share_exposed
from mechgym.core.battletech.damage.piloting import modifier_after_moving, piloting_number, rolls_after_moving
from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.fire.arcs import arc_of, side_struck
from mechgym.core.battletech.fire.electronics import network_distance, network_of
from mechgym.core.battletech.fire.salvos import WARM, heat_limit
from mechgym.core.battletech.fire.sight import Sightline, Stance, direction_of, look_along, stance_of
from mechgym.core.battletech.fire.to_hit import (
    attacker_movement_modifier,
    extra_evasion,
    gunner_number,
    helplessness_modifier,
    prone_target_modifier,
    target_movement_modifier,
)
from mechgym.core.battletech.foresight.appraisal import firepower_at, toughness
from mechgym.core.battletech.gear import has_gear
from mechgym.core.battletech.landscape.ground import (
    burns,
    footing_at,
    is_indoors,
    is_plain,
    level_at,
    screen_at,
)
from mechgym.core.battletech.landscape.light import darkness_around
from mechgym.core.battletech.landscape.weather import gunnery_in, is_shining
from mechgym.core.battletech.melee.blows import KICK_MODIFIER, OUT_OF_REACH, can_kick_ahead, kick_damage, table_for
from mechgym.core.battletech.movement.merits import SURE, safety_of
from mechgym.core.battletech.movement.mobility import walking_mp
from mechgym.core.battletech.quirks.handling import knack_for
from mechgym.core.battletech.record_sheet import MAX_RANGE, Mech
from mechgym.core.battletech.spots import spot_in
from mechgym.core.battletech.state import MAX_FORCE, Battlefield, Board
from mechgym.core.battletech.terms import IMPOSSIBLE, Arc, Direction, Hazard, Mode, Strike, Veer
from mechgym.core.battletech.terrain import is_inside, level_of, screen_around
from mechgym.core.battletech.urban.structures import shelter_at, shelter_of
from mechgym.core.battletech.whereabouts import whereabouts
from mechgym.core.compiler import I8, I16, I32, I64, Array, Record, rule
from mechgym.core.dice import chance_to_roll
from mechgym.core.hexes import (
    BEARINGS,
    BEARINGS_A_HEXSIDE,
    bearing,
    length,
    line_between,
    opposite_bearing,
    relative_bearing,
)
from mechgym.core.state import NO_UNIT

_LEAST_THROTTLE = 0.2
_HEXES_A_BRACKET = 5  # of a usual weapon
_TWIST_REACH = 8  # in bearings: with a twist, every weapon reaches this far round
_FORWARD_REACH = 4
_OFF_BEARINGS = tuple(
    tuple(min((absolute - ahead) % BEARINGS, (ahead - absolute) % BEARINGS) for absolute in range(BEARINGS))
    for ahead in range(0, BEARINGS, BEARINGS_A_HEXSIDE)
)
_USUAL_HIT = 8  # points of damage


class Pose(NamedTuple):
    """How a move ends."""

    mode: int
    hexes: int
    facing: int
    prone: bool


class Prospect(NamedTuple):
    """Damage dealt to the best target, and taken from all. Harm is damage over toughness."""

    dealt: float
    taken: float
    harm_dealt: float
    harm_taken: float


class Contact(Record):
    """One enemy, and how things stand with it from one hex, whatever the manner of getting there."""

    unit: I16
    hex: I32
    horizon: I16  # beyond this range neither can harm the other
    is_set: bool  # its facing is final for this turn
    mode: I8
    evasion: I16  # what its movement, its state and its hex add to our attacks
    number: I16  # its gunner's, or IMPOSSIBLE
    balance: I16  # of its heat
    spotted_from: I16  # the range of the nearest friend in our C3 network, or IMPOSSIBLE
    is_stealthy: bool
    murk: I16  # what darkness and weather add to our shots
    # From the hex that was last surveyed:
    distance: I16
    bearing: I8
    direction: I8  # the side of it that we would strike
    outgoing: I16  # all that it and the ground add to our shots, or IMPOSSIBLE
    incoming: I16  # what its shots need, before our movement, or IMPOSSIBLE
    kick: I16  # the same two for kicks
    kicked: I16
    outgoing_share: float  # of our firepower that would count
    incoming_share: float


class Contacts(Record):
    count: I16
    nearest: I16
    balance: I16  # of our heat, before we move

    network: I64
    numbers: Annotated[Array[I16], 2]  # our gunner's before we move, upright and prone, or IMPOSSIBLE
    footing: Annotated[Array[float], len(Mode)]  # by Mode: the chance of passing the rolls that end the move
    enemies: Annotated[Array[Contact], MAX_FORCE]


@rule
def off_bearing(absolute: int, facing: int) -> int:
    """How far round something lies, to either side: 0 ahead, 12 astern."""
    return _OFF_BEARINGS[facing][absolute]


@rule
def bears_fully(mech: Mech, absolute: int, facing: int, prone: bool) -> bool:
    return off_bearing(absolute, facing) <= (_FORWARD_REACH if prone or is_quad(mech) else _TWIST_REACH)


@rule
def share_bearing(mech: Mech, absolute: int, facing: int, prone: bool) -> float:
    """The share of its firepower that it can turn this way."""
    if bears_fully(mech, absolute, facing, prone):
        return 1.0
    appraisal, relative = mech.appraisal, relative_bearing(absolute, facing)
    left = appraisal.arm_share[0] if relative >= BEARINGS // 2 else 0
    right = appraisal.arm_share[1] if relative <= BEARINGS // 2 else 0
    if is_quad(mech):
        return appraisal.astern_share / 100 * (off_bearing(absolute, facing) > _TWIST_REACH)
    if prone:
        return max(left, right) / 100 if off_bearing(absolute, facing) <= _TWIST_REACH else 0.0
    return max(left, right, appraisal.astern_share) / 100


@rule
def throttle(mech: Mech, distance: int, balance: int) -> float:
    """The share of its usual salvo that it can afford, when its heat would otherwise end at `balance`."""
    heat, room = mech.appraisal.salvo_heat[min(distance, MAX_RANGE)], heat_limit(mech, WARM) - balance
    return 1.0 if heat <= max(room, 0) else max(room / heat, _LEAST_THROTTLE)


@rule
def likely_pose(mech: Mech) -> Pose:
    if mech.turn.moved or is_helpless(mech) or mech.prone or walking_mp(mech) == 0:
        return Pose(mech.turn.mode, mech.turn.hexes_moved, mech.facing, mech.prone)
    return Pose(Mode.WALK, walking_mp(mech) - 1, mech.facing, False)


@rule
def may_yet_turn(mech: Mech) -> bool:
    return not (mech.turn.moved or is_helpless(mech))


@rule
def _may_kick(mech: Mech, prone: bool, levels_up: int, target_is_prone: bool) -> bool:
    is_able = not prone and may_attack(mech) and can_kick_ahead(mech)
    return is_able and table_for(Strike.KICK, levels_up, target_is_prone) != OUT_OF_REACH


@rule
def _usual_bracket(distance: int) -> int:
    return min(max(distance - 1, 0) // _HEXES_A_BRACKET, 2)


@rule
def _note_electronics(mech: Mech, contact: Contact) -> None:
    """Roughly, since weapons' brackets differ."""
    bracket, networked = _usual_bracket(contact.distance), _usual_bracket(min(contact.distance, contact.spotted_from))
    contact.outgoing += contact.is_stealthy * networked - 2 * (bracket - networked)
    contact.incoming += has_gear(mech, GearKind.STEALTH) * bracket


@rule
def _note_fire(board: Board, mech: Mech, here: Stance, enemy: Mech, sight: Sightline, contact: Contact) -> None:
    evasion = contact.evasion + (prone_target_modifier(sight.distance) if enemy.prone else 0)
    exposure = screen_at(board, spot_taken(here)) + (prone_target_modifier(sight.distance) if here.prone else 0)
    contact.outgoing, contact.outgoing_share = evasion + sight.woods + sight.cover, share_exposed(enemy, sight.cover)
    contact.incoming = contact.number + exposure + sight.woods + sight.own_cover
    contact.incoming_share = throttle(enemy, sight.distance, contact.balance) * share_exposed(mech, sight.own_cover)
    if mech.active_gear != 0 or contact.is_stealthy:
        _note_electronics(mech, contact)
    if not is_plain(board):
        _note_surroundings(board, mech, here, enemy, contact)
    if contact.is_set:
        contact.direction = direction_of(sight, enemy.facing)
        contact.incoming_share *= share_bearing(enemy, opposite_bearing(sight.bearing), enemy.facing, enemy.prone)
    if contact.distance == 1 and not enemy.aloft:
        levels_up, is_walled_off = level_of(board, enemy) - level_at(board, spot_taken(here)), is_inside(board, enemy)
        is_sheltered = is_indoors(board, spot_taken(here))
        if _may_kick(mech, here.prone, levels_up, enemy.prone) and (is_sheltered or not is_walled_off):
            contact.kick = mech.piloting + KICK_MODIFIER + evasion
        faces_us = not contact.is_set or arc_of(opposite_bearing(sight.bearing), enemy.facing) == Arc.FORWARD
        if faces_us and _may_kick(enemy, enemy.prone, -levels_up, here.prone) and (is_walled_off or not is_sheltered):
            contact.kicked = enemy.piloting + KICK_MODIFIER + attacker_movement_modifier(contact.mode) + exposure


@rule
def spot_taken(stance: Stance) -> int:
    return spot_in(stance.hex, stance.raised)


@rule
def _share_past(shelter: int) -> float:
    return max(1.0 - shelter / _USUAL_HIT, 0.0)


@rule
def _darkness_for(board: Board, viewer: Mech, target: Mech, hex: int) -> int:
    """A searchlight is taken to be turned on the target."""
    return gunnery_in(board.weather) + (0 if is_shining(viewer) else darkness_around(board, target, hex, False))


@rule
def _note_surroundings(board: Board, mech: Mech, here: Stance, enemy: Mech, contact: Contact) -> None:
    contact.outgoing += contact.murk
    contact.incoming += _darkness_for(board, enemy, mech, here.hex) + extra_evasion(mech)
    contact.outgoing_share *= _share_past(shelter_of(board, enemy))
    contact.incoming_share *= _share_past(shelter_at(board, spot_taken(here)))


@rule
def _size_up_enemy(battle: Battlefield, mech: Mech, network: int, unit: int, contact: Contact) -> None:
    enemy = battle.mechs[unit]
    pose, hex = likely_pose(enemy), whereabouts(battle, enemy)
    contact.unit, contact.hex, contact.is_set, contact.mode = unit, hex, not may_yet_turn(enemy), pose.mode
    contact.horizon = max(mech.appraisal.reach, enemy.appraisal.reach, 1) if is_on_board(enemy) else -1
    contact.evasion = target_movement_modifier(pose.mode, pose.hexes) + battle.board.terrain[hex].woods
    contact.evasion += helplessness_modifier(enemy)
    if not is_plain(battle.board) and is_on_board(enemy):
        contact.evasion += screen_around(battle.board, enemy) - battle.board.terrain[hex].woods + extra_evasion(enemy)
        contact.murk = _darkness_for(battle.board, mech, enemy, hex)
    contact.number = gunner_number(enemy, pose.mode, enemy.prone) if can_fire(enemy) else IMPOSSIBLE
    contact.balance, contact.is_stealthy = heat_balance(battle.board, enemy), has_gear(enemy, GearKind.STEALTH)
    contact.spotted_from = network_distance(battle, mech, network, hex)


@rule
def _note_footing(mech: Mech, modifier: int, contacts: Contacts) -> None:
    for mode in range(len(contacts.footing)):
        contacts.footing[mode] = 1.0
        for _ in range(0 if mech.turn.will_drop or mech.turn.halted else rolls_after_moving(mech, mode)):
            needed = piloting_number(mech) + modifier_after_moving(mech, mode) + modifier
            contacts.footing[mode] *= chance_to_roll(needed)


@rule
def _note_ground(board: Board, mech: Mech, spot: int, contacts: Contacts) -> None:
    """Its heat and its rolls go by the spot where it would stand, and not by the one where it does."""
    contacts.balance = heat_balance(board, mech) + HEAT_OF_FIRE * (int(burns(board, spot)) - mech.is_in_fire)
    _note_footing(mech, footing_at(board, spot) - mech.footing + knack_for(mech, Hazard.LANDING_DAMAGED), contacts)


@rule
def size_up(battle: Battlefield, mech: Mech, contacts: Contacts) -> None:
    """For the acting 'Mech, note all that does not depend on where it goes. A `survey` from some hex must follow."""
    contacts.count, contacts.balance = 0, heat_balance(battle.board, mech)
    contacts.network = 0 if battle.decision.unit == NO_UNIT else network_of(battle, battle.decision.unit)
    for prone in range(2):
        contacts.numbers[prone] = gunner_number(mech, Mode.STILL, prone == 1) if can_fire(mech) else IMPOSSIBLE
    _note_footing(mech, 0, contacts)
    for unit in range(battle.first_units[1 - mech.side], battle.first_units[2 - mech.side]):
        if is_in_fight(battle.mechs[unit]):
            _size_up_enemy(battle, mech, contacts.network, unit, contacts.enemies[contacts.count])
            contacts.count += 1


@rule
def survey(battle: Battlefield, mech: Mech, here: Stance, contacts: Contacts) -> None:
    """See how things would stand with every enemy from one hex."""
    contacts.nearest, sight = 0, Sightline()
    if not is_plain(battle.board):
        _note_ground(battle.board, mech, spot_taken(here), contacts)
    for index in range(contacts.count):
        contact = contacts.enemies[index]
        line, enemy = line_between(battle.board.grid, here.hex, contact.hex), battle.mechs[contact.unit]
        contact.distance, contact.bearing, contact.direction = length(line), bearing(line), Direction.FRONT
        contact.outgoing = contact.incoming = contact.kick = contact.kicked = IMPOSSIBLE
        if contact.distance <= contact.horizon:
            look_along(battle.board, line, here, stance_of(battle.board, enemy), enemy.facing, Veer.UNDECIDED, sight)
            if sight.visible:
                _note_fire(battle.board, mech, here, enemy, sight, contact)
        if contact.distance < contacts.enemies[contacts.nearest].distance:
            contacts.nearest = index


@rule
def survey_from(battle: Battlefield, mech: Mech, here: Stance, contacts: Contacts) -> None:
    """For when only one hex matters."""
    size_up(battle, mech, contacts)
    survey(battle, mech, here, contacts)


@rule
def heat_after_moving(mech: Mech, contacts: Contacts, pose: Pose) -> int:
    """Before it fires."""
    return contacts.balance + (0 if mech.turn.moved else movement_heat(mech, pose.mode, pose.hexes))


@rule
def fire_dealt(mech: Mech, contacts: Contacts, contact: Contact, pose: Pose) -> float:
    needed = contacts.numbers[int(pose.prone)] + attacker_movement_modifier(pose.mode) + contact.outgoing
    share = share_bearing(mech, contact.bearing, pose.facing, pose.prone) * contact.outgoing_share
    share *= throttle(mech, contact.distance, heat_after_moving(mech, contacts, pose))
    return firepower_at(mech, contact.distance, needed) * share


@rule
def fire_taken(enemy: Mech, contact: Contact, pose: Pose) -> float:
    needed = contact.incoming + target_movement_modifier(pose.mode, pose.hexes)
    return firepower_at(enemy, contact.distance, needed) * contact.incoming_share


@rule
def kick_dealt(mech: Mech, contact: Contact, pose: Pose) -> float:
    if contact.kick == IMPOSSIBLE or arc_of(contact.bearing, pose.facing) != Arc.FORWARD:
        return 0.0
    return kick_damage(mech, first_leg(mech)) * chance_to_roll(contact.kick + attacker_movement_modifier(pose.mode))


@rule
def kick_taken(enemy: Mech, contact: Contact, pose: Pose) -> float:
    if contact.kicked == IMPOSSIBLE:
        return 0.0
    return kick_damage(enemy, first_leg(enemy)) * chance_to_roll(
        contact.kicked + target_movement_modifier(pose.mode, pose.hexes)
    )


@rule
def side_shown(contact: Contact, facing: int) -> int:
    return side_struck(contact.bearing, facing, Veer.UNDECIDED)


@rule
def prospect(battle: Battlefield, mech: Mech, contacts: Contacts, pose: Pose) -> Prospect:
    dealt, taken, harm_dealt, harm_taken = 0.0, 0.0, 0.0, 0.0
    for index in range(contacts.count):
        contact = contacts.enemies[index]
        if contact.outgoing != IMPOSSIBLE:
            enemy = battle.mechs[contact.unit]
            damage = fire_dealt(mech, contacts, contact, pose) + kick_dealt(mech, contact, pose)
            harm = damage / toughness(enemy, contact.direction)
            if harm > harm_dealt:
                dealt, harm_dealt = damage, harm
            damage = fire_taken(enemy, contact, pose) + kick_taken(enemy, contact, pose)
            taken += damage
            harm_taken += damage / toughness(mech, side_shown(contact, pose.facing))
    return Prospect(dealt, taken, harm_dealt, harm_taken)


@rule
def chance_of_falling(contacts: Contacts, mode: int, route: int) -> float:
    """On the way, or on the rolls that end the move."""
    return 1.0 - contacts.footing[mode] * (1.0 if safety_of(route) == SURE else safety_of(route) / SURE)
