"""Redraw what a side cannot know: where hidden foes and their mines are, and which zone of a recon is true."""

from mechgym.core.bits import includes
from mechgym.core.compiler import entry, rule
from mechgym.core.dice import Dice, below, between
from mechgym.core.hexes import NO_HEX, hex_around, hexes_within
from mechgym.core.lancer.actions import offer_spring
from mechgym.core.lancer.deployment import offer_sites
from mechgym.core.lancer.hiding import is_concealed
from mechgym.core.lancer.menu import offer_actions
from mechgym.core.lancer.movement import offer_destinations
from mechgym.core.lancer.questions import Question
from mechgym.core.lancer.reactions import offer_overwatch
from mechgym.core.lancer.routes import clear_chart
from mechgym.core.lancer.space import Spot, altitude_of, floor_at, has_room, known_spot
from mechgym.core.lancer.stabilizing import offer_recoveries
from mechgym.core.lancer.state import Battlefield, Blow, Body, Scratch, is_fielded, is_known_to, place
from mechgym.core.lancer.terms import CONTROL_ZONES, NO_ZONE, PLAYERS, Kind
from mechgym.core.lancer.volleys import offer_aims, offer_follow_ups
from mechgym.core.redrawing import seed_redrawing, wipe_past_decisions

_MOST_ATTEMPTS = 4000
_TRIES_A_BODY = 64


@rule
def _is_secret(body: Body, side: int) -> bool:
    return is_fielded(body) and not is_known_to(body, side) and body.drift > 0


@rule
def _could_be_at(battle: Battlefield, unit: int, spot: Spot, is_strict: bool) -> bool:
    body = battle.bodies[unit]
    if body.kind == Kind.MINE:
        return spot.hex != body.seen
    return has_room(battle, spot, unit) and (not is_strict or is_concealed(battle, unit, spot))


@rule
def _relocate(battle: Battlefield, dice: Dice, unit: int) -> bool:
    """To somewhere within its drift where it would still be hidden, or failing that, where it fits."""
    body = battle.bodies[unit]
    radius, altitude = min(body.drift, max(battle.grid.columns, battle.grid.rows)), altitude_of(battle, body)
    for attempt in range(2 * _TRIES_A_BODY):
        hex = hex_around(battle.grid, body.seen, radius, below(dice, hexes_within(radius)))
        if hex != NO_HEX and floor_at(battle, hex, body.size) >= 0:
            spot = Spot(hex, floor_at(battle, hex, body.size) + altitude, body.size)
            if _could_be_at(battle, unit, spot, attempt < _TRIES_A_BODY):
                place(body, hex, spot.z)
                return True
    return False


@rule
def _relocate_all(battle: Battlefield, dice: Dice, side: int) -> bool:
    """All go back to where they were seen first, so that no true place bears on another's new one."""
    is_done = True
    for body in battle.bodies:
        if _is_secret(body, side):
            place(body, body.seen, known_spot(battle, body, side).z)
    for unit in range(len(battle.bodies)):
        if _is_secret(battle.bodies[unit], side):
            is_done &= _relocate(battle, dice, unit)
    return is_done


@rule
def _ask_again(battle: Battlefield, scratch: Scratch) -> None:
    """The questions whose choices depend on where the decider's own units are."""
    decision = battle.decision
    unit = decision.unit
    match decision.question:
        case Question.DEPLOYMENT:
            offer_sites(battle, unit)
        case Question.ACTION:
            offer_actions(battle, scratch, unit)
        case Question.DESTINATION:
            offer_destinations(battle, scratch, unit)
        case Question.FOLLOW_UP:
            offer_follow_ups(battle, unit)
        case Question.TARGET:
            offer_aims(battle, unit, decision.amount)
        case Question.OVERWATCH:
            offer_overwatch(battle, unit, decision.target)
        case Question.SPRING:
            offer_spring(battle, unit)
        case Question.RECOVERY:
            offer_recoveries(battle, unit)


@rule
def _wipe_leftovers(battle: Battlefield) -> None:
    wipe_past_decisions(battle)
    for position in range(battle.blow_count, len(battle.blows)):
        battle.blows[position] = Blow()
    if battle.over or battle.decision.question not in (Question.ACTION, Question.DESTINATION):
        clear_chart(battle)


@rule
def _redraw_true_zone(battle: Battlefield, dice: Dice) -> None:
    if battle.true_zone != NO_ZONE and not includes(battle.scouted, battle.true_zone):
        battle.true_zone = between(dice, 1, CONTROL_ZONES)
        while includes(battle.scouted, battle.true_zone):
            battle.true_zone = between(dice, 1, CONTROL_ZONES)


@entry("Lancer's hidden information")
def redraw_secrets(battle: Battlefield, scratch: Scratch, side: int, seed: int) -> None:
    """An enemy's open decision is asked anew, from places that leave it a decision."""
    dice = Dice()
    seed_redrawing(dice, seed)
    if side == PLAYERS:
        _redraw_true_zone(battle, dice)
    for _ in range(_MOST_ATTEMPTS):
        is_placed = _relocate_all(battle, dice, side)
        if battle.decision.side != side and not battle.over:
            _ask_again(battle, scratch)
        if is_placed and (battle.over or battle.decision.count > 1):
            break
    _wipe_leftovers(battle)
