"""Zones, the objective, and who has won a fight."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.lancer.casualties import is_working, remove, working_mechs
from mechgym.core.lancer.events import Event
from mechgym.core.lancer.mobility import is_contested
from mechgym.core.lancer.questions import Cause
from mechgym.core.lancer.space import apart, known_spot, spot_of, stands_in
from mechgym.core.lancer.state import Battlefield, Body, is_fielded, lancer_of, pinpoint
from mechgym.core.lancer.terms import CONTROL_ZONES, ENEMY, NO_ZONE, PLAYERS, Presence, Sitrep
from mechgym.core.state import NO_SIDE, NO_UNIT

UNDECIDED = -2  # as a winner, beside NO_SIDE for a draw


@rule
def has_objective(sitrep: int) -> bool:
    return sitrep in (Sitrep.ESCORT, Sitrep.EXTRACTION)


@rule
def mechs_in(battle: Battlefield, zone: int, side: int, viewer: int = NO_SIDE) -> int:
    """Only working mechs hold ground. A viewer counts hidden ones where it takes them to be."""
    count = 0
    for lancer in battle.lancers:
        mech = battle.bodies[lancer.mech]
        if lancer.side == side and is_fielded(mech) and is_working(battle, lancer):
            count += stands_in(battle, spot_of(mech) if viewer == NO_SIDE else known_spot(battle, mech, viewer), zone)
    return count


@rule
def holder_of(battle: Battlefield, zone: int, viewer: int = NO_SIDE) -> int:
    players, enemies = mechs_in(battle, zone, PLAYERS, viewer), mechs_in(battle, zone, ENEMY, viewer)
    return NO_SIDE if (players > 0) == (enemies > 0) else PLAYERS if players > 0 else ENEMY


@rule
def unscouted_zone(battle: Battlefield, body: Body) -> int:
    """That it stands in, while the true one is still to be found."""
    is_open = battle.sitrep == Sitrep.RECON and not includes(battle.scouted, battle.true_zone)
    for zone in range(1, CONTROL_ZONES + 1 if is_open else 0):
        if not includes(battle.scouted, zone) and stands_in(battle, spot_of(body), zone):
            return zone
    return NO_ZONE


@rule
def scout(battle: Battlefield, unit: int) -> None:
    zone = unscouted_zone(battle, battle.bodies[unit])
    if zone != NO_ZONE:
        battle.scouted |= 1 << zone
        pinpoint(battle.bodies[unit])
        emit(battle, Event.SCOUTED, NO_UNIT, zone, zone == battle.true_zone)


@rule
def extract(battle: Battlefield, unit: int) -> None:
    lancer, objective = lancer_of(battle, unit), battle.bodies[battle.objective]
    if is_fielded(objective) and apart(battle, battle.bodies[unit], objective) <= 1 and not is_contested(battle):
        objective.presence = Presence.EXTRACTED
    if unit == lancer.mech:
        lancer.meltdown = 0
    remove(battle, unit, Presence.EXTRACTED)


@rule
def score_round(battle: Battlefield) -> None:
    for side in range(2 if battle.sitrep == Sitrep.CONTROL else 0):
        held = 0
        for zone in range(1, CONTROL_ZONES + 1):
            held += holder_of(battle, zone) == side
        battle.scores[side] += held + (held == CONTROL_ZONES)
        emit(battle, Event.SCORED, NO_UNIT, side, battle.scores[side])


@rule
def early_result(battle: Battlefield) -> tuple[int, int]:
    """The winner and the cause, once nothing that is left to play could change them."""
    has_players, has_enemies = working_mechs(battle, PLAYERS) > 0, working_mechs(battle, ENEMY) > 0
    if has_objective(battle.sitrep) and not is_fielded(battle.bodies[battle.objective]):
        if battle.bodies[battle.objective].presence == Presence.EXTRACTED:
            return PLAYERS, int(Cause.EXTRACTION)
        return NO_SIDE, int(Cause.OBJECTIVE_LOST)
    match battle.sitrep:
        case Sitrep.BASIC:
            winner = (
                UNDECIDED
                if has_players and has_enemies
                else PLAYERS
                if has_players
                else ENEMY
                if has_enemies
                else NO_SIDE
            )
        case Sitrep.CONTROL:
            winner = UNDECIDED if has_players or has_enemies else winner_on_time(battle)
        case Sitrep.HOLDOUT:
            winner = UNDECIDED if has_enemies else PLAYERS
        case _:
            winner = UNDECIDED if has_players else ENEMY
    return winner, int(Cause.DEFEAT)


@rule
def is_decided(battle: Battlefield) -> bool:
    return early_result(battle)[0] != UNDECIDED


@rule
def winner_on_time(battle: Battlefield) -> int:
    wins = False
    match battle.sitrep:
        case Sitrep.CONTROL:
            if battle.scores[PLAYERS] == battle.scores[ENEMY]:
                return NO_SIDE
            wins = battle.scores[PLAYERS] > battle.scores[ENEMY]
        case Sitrep.GAUNTLET:
            wins = mechs_in(battle, 1, PLAYERS) > mechs_in(battle, 1, ENEMY)
        case Sitrep.HOLDOUT:
            wins = battle.holdout_points - mechs_in(battle, 1, ENEMY) >= 1
        case Sitrep.RECON:
            wins = holder_of(battle, battle.true_zone) == PLAYERS
    return PLAYERS if wins else ENEMY
