"""The worst that an enemy who has yet to move can do to us, judged by range and speed alone."""

from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.condition import can_fire, first_leg
from mechgym.core.battletech.damage.heat import heat_balance, movement_heat
from mechgym.core.battletech.fire.to_hit import attacker_movement_modifier, gunner_number, target_movement_modifier
from mechgym.core.battletech.foresight.appraisal import firepower_at, toughness
from mechgym.core.battletech.foresight.prospects import Contact, throttle
from mechgym.core.battletech.melee.blows import KICK_MODIFIER, can_kick_ahead, kick_damage
from mechgym.core.battletech.movement.mobility import jumping_mp, running_mp, walking_mp
from mechgym.core.battletech.movement.planning import MOVING_MODES
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import IMPOSSIBLE, Direction, Mode
from mechgym.core.compiler import I8, I16, Record, rule
from mechgym.core.dice import chance_to_roll

_TELLING_RANGES = (1, 3, 6, 9, 14)  # the far ends of the usual brackets
_MP_LOST_TO_GROUND = 0.25  # share of a walk or run that goes on turns and terrain
_MP_TO_CIRCLE = 3


class Standing(Record):
    """How we will stand once our move is made."""

    mode: I8
    number: I16  # our gunner's
    exposure: I16  # what our movement and our hex add to attacks on us
    balance: I16  # of heat


class _Reply(Record):
    mode: I8
    nearest: I16
    farthest: I16
    number: I16
    evasion: I16
    balance: I16
    gets_behind: bool


@rule
def _plan_reply(battle: Battlefield, enemy: Mech, distance: int, mode: int, reply: _Reply) -> bool:
    mp = (
        jumping_mp(battle.board, enemy)
        if mode == Mode.JUMP
        else running_mp(enemy)
        if mode == Mode.RUN
        else walking_mp(enemy)
    )
    hexes = mp if mode == Mode.JUMP else int(mp * (1 - _MP_LOST_TO_GROUND))
    reply.mode, reply.nearest = mode, max(distance - hexes, 1)
    reply.farthest = distance + (0 if mode == Mode.RUN else hexes)
    reply.number, reply.evasion = gunner_number(enemy, mode, False), target_movement_modifier(mode, hexes)
    reply.balance = heat_balance(battle.board, enemy) + movement_heat(enemy, mode, hexes)
    reply.gets_behind = mp > distance + (0 if mode == Mode.JUMP else _MP_TO_CIRCLE)
    return mp > 0


@rule
def _our_fire(mech: Mech, standing: Standing, distance: int, evasion: float) -> float:
    """A part of a point of evasion gives a result between those of the whole points."""
    needed, part = standing.number + int(evasion), evasion - int(evasion)
    damage = firepower_at(mech, distance, needed) * (1 - part) + firepower_at(mech, distance, needed + 1) * part
    return damage * throttle(mech, distance, standing.balance) * can_fire(mech)


@rule
def _kick(mech: Mech, needed: int) -> float:
    return kick_damage(mech, first_leg(mech)) * chance_to_roll(needed) * can_kick_ahead(mech)


@rule
def _outcome(mech: Mech, enemy: Mech, standing: Standing, reply: _Reply, distance: int, weights: Weights) -> float:
    dealt = _our_fire(mech, standing, distance, reply.evasion + weights.reply_cover)
    taken = firepower_at(enemy, distance, reply.number + standing.exposure) * throttle(enemy, distance, reply.balance)
    taken *= can_fire(enemy)
    if distance == 1:
        theirs = enemy.piloting + KICK_MODIFIER + attacker_movement_modifier(reply.mode) + standing.exposure
        taken += weights.being_kicked * _kick(enemy, theirs)
        ours = mech.piloting + KICK_MODIFIER + attacker_movement_modifier(standing.mode) + reply.evasion
        dealt += weights.kicking * _kick(mech, ours)
    harm_dealt, harm_taken = dealt / toughness(enemy, Direction.FRONT), taken / toughness(mech, Direction.FRONT)
    if reply.gets_behind and distance <= _TELLING_RANGES[1]:
        harm_dealt *= 1 - weights.outflanking * 0.5
        harm_taken += weights.outflanking * (taken / toughness(mech, Direction.REAR) - harm_taken)
    return harm_dealt - weights.caution * harm_taken


@rule
def worst_reply(battle: Battlefield, mech: Mech, contact: Contact, standing: Standing, weights: Weights) -> float:
    """Our harm less theirs, if the enemy picks the mode and the range that suit it best."""
    enemy, reply, worst = battle.mechs[contact.unit], _Reply(), float(IMPOSSIBLE)
    for mode in MOVING_MODES:
        if _plan_reply(battle, enemy, contact.distance, mode, reply):
            tried = 0
            for wished in _TELLING_RANGES:
                distance = min(max(wished, reply.nearest), reply.farthest)
                if distance != tried:
                    worst, tried = min(worst, _outcome(mech, enemy, standing, reply, distance, weights)), distance
    return 0.0 if worst == IMPOSSIBLE else worst
