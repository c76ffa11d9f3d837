"""The worst that an enemy who has yet to move can do to us, judged by range and speed alone."""

from typing import Annotated

from mechgym.agents.battletech.firing import stake
from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.condition import can_fire, first_leg, is_on_board
from mechgym.core.battletech.damage.heat import heat_balance, movement_heat
from mechgym.core.battletech.fire.to_hit import attacker_movement_modifier, gunner_number, target_movement_modifier
from mechgym.core.battletech.foresight.appraisal import firepower_at, toughness
from mechgym.core.battletech.foresight.prospects import Contact, may_yet_turn, throttle
from mechgym.core.battletech.melee.blows import KICK_MODIFIER, can_kick_ahead, kick_damage
from mechgym.core.battletech.movement.mobility import jumping_mp, mp_on_foot
from mechgym.core.battletech.movement.planning import MOVING_MODES
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import IMPOSSIBLE, Direction, Mode
from mechgym.core.compiler import I8, I16, I64, Array, Record, rule
from mechgym.core.dice import chance_to_roll

_TELLING_RANGES = (1, 3, 6, 9, 14)  # the far ends of the usual brackets
_MP_LOST_TO_GROUND = 0.25  # share of a walk or run that goes on turns and terrain
_MP_TO_CIRCLE = 3
_RECOLLECTIONS = 251  # a prime
_KEY_FIELD = 10  # bits


class Standing(Record):
    """How we will stand once our move is made."""

    mode: I8
    number: I16  # our gunner's
    exposure: I16  # what our movement and our hex add to attacks on us
    balance: I16  # of heat
    can_fire: bool
    kick: I16  # its damage, or 0
    caution: float


class _Reply(Record):
    """What an enemy could do in one mode."""

    mp: I16
    hexes: I16
    number: I16
    evasion: I16
    balance: I16


class Foe(Record):
    """All of an enemy that a move is weighed by, and that does not depend on the move."""

    will_reply: bool
    can_fire: bool
    kick: I16  # its damage, or 0
    belief: float  # that things will stand with it as they now do
    stake: float
    broadside: float  # the worth of all our weapons against it, from the spot and in the mode now considered
    replies: Annotated[Array[_Reply], len(MOVING_MODES)]


class _Recollection(Record):
    key: I64
    worst: float


class Forebodings(Record):
    """Many moves leave it at the same range and as hard to hit, so the worst replies to them are remembered."""

    recollections: Annotated[Array[_Recollection], _RECOLLECTIONS]


@rule
def _plan_reply(board: Board, enemy: Mech, mode: int, reply: _Reply) -> None:
    reply.mp = jumping_mp(board, enemy) if mode == Mode.JUMP else mp_on_foot(enemy, mode)
    reply.hexes = reply.mp if mode == Mode.JUMP else int(reply.mp * (1 - _MP_LOST_TO_GROUND))
    reply.number, reply.evasion = gunner_number(enemy, mode, False), target_movement_modifier(mode, reply.hexes)
    reply.balance = heat_balance(board, enemy) + movement_heat(enemy, mode, reply.hexes)


@rule
def kick_of(mech: Mech) -> int:
    return kick_damage(mech, first_leg(mech)) * can_kick_ahead(mech)


@rule
def size_up_foe(battle: Battlefield, enemy: Mech, weights: Weights, foe: Foe) -> None:
    foe.will_reply = may_yet_turn(enemy) and is_on_board(enemy) and not enemy.prone
    foe.belief, foe.stake = 1 - weights.foresight if foe.will_reply else 1.0, stake(battle, enemy)
    foe.can_fire, foe.kick = can_fire(enemy), kick_of(enemy)
    for index in range(len(MOVING_MODES) if foe.will_reply else 0):
        _plan_reply(battle.board, enemy, MOVING_MODES[index], foe.replies[index])


@rule
def _our_fire(mech: Mech, standing: Standing, distance: int, evasion: float) -> float:
    """A part of a point of evasion gives a result between those of the whole points."""
    needed, part = standing.number + int(evasion), evasion - int(evasion)
    damage = firepower_at(mech, distance, needed) * (1 - part) + firepower_at(mech, distance, needed + 1) * part
    return damage * throttle(mech, distance, standing.balance) * standing.can_fire


@rule
def _outcome(
    mech: Mech, enemy: Mech, foe: Foe, standing: Standing, mode: int, gap: int, distance: int, weights: Weights
) -> float:
    """If the enemy, who is `gap` hexes away, moves in this mode to this distance."""
    reply = foe.replies[mode - Mode.WALK]
    dealt = _our_fire(mech, standing, distance, reply.evasion + weights.reply_cover)
    taken = firepower_at(enemy, distance, reply.number + standing.exposure) * throttle(enemy, distance, reply.balance)
    taken *= foe.can_fire
    if distance == 1:
        theirs = enemy.piloting + KICK_MODIFIER + attacker_movement_modifier(mode) + standing.exposure
        taken += weights.being_kicked * (foe.kick * chance_to_roll(theirs))
        ours = mech.piloting + KICK_MODIFIER + attacker_movement_modifier(standing.mode) + reply.evasion
        dealt += weights.kicking * (standing.kick * chance_to_roll(ours))
    harm_dealt, harm_taken = dealt / toughness(enemy, Direction.FRONT), taken / toughness(mech, Direction.FRONT)
    gets_behind = reply.mp > gap + (0 if mode == Mode.JUMP else _MP_TO_CIRCLE)
    if gets_behind and distance <= _TELLING_RANGES[1]:
        harm_dealt *= 1 - weights.outflanking * 0.5
        harm_taken += weights.outflanking * (taken / toughness(mech, Direction.REAR) - harm_taken)
    return harm_dealt - standing.caution * harm_taken


@rule
def _worst_reply(mech: Mech, enemy: Mech, foe: Foe, gap: int, standing: Standing, weights: Weights) -> float:
    """Our harm less theirs, if the enemy picks the mode and the range that suit it best."""
    worst = float(IMPOSSIBLE)
    for mode in MOVING_MODES:
        reply, tried = foe.replies[mode - Mode.WALK], 0
        for wished in _TELLING_RANGES:
            distance = min(max(wished, gap - reply.hexes, 1), gap + (0 if mode == Mode.RUN else reply.hexes))
            if reply.mp > 0 and distance != tried:
                worst, tried = min(worst, _outcome(mech, enemy, foe, standing, mode, gap, distance, weights)), distance
    return 0.0 if worst == IMPOSSIBLE else worst


@rule
def _key_of(contact: Contact, standing: Standing) -> int:
    """Never 0, since a sprint leaves no exposure below -1."""
    key = standing.balance << _KEY_FIELD | contact.unit
    return ((key << _KEY_FIELD | contact.distance) << _KEY_FIELD | standing.mode) << _KEY_FIELD | standing.exposure + 2


@rule
def feared_of(
    battle: Battlefield, mech: Mech, contact: Contact, foe: Foe, standing: Standing, weights: Weights, past: Forebodings
) -> float:
    key = _key_of(contact, standing)
    recollection = past.recollections[key % _RECOLLECTIONS]
    if recollection.key != key:
        worst = _worst_reply(mech, battle.mechs[contact.unit], foe, contact.distance, standing, weights)
        recollection.key, recollection.worst = key, worst
    return recollection.worst
