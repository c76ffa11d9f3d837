"""Where the sitrep wants a mech to be, by what its side knows."""

from typing import NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, distance
from mechgym.core.lancer.mobility import has_whole_move, is_contested
from mechgym.core.lancer.sitreps import mechs_in
from mechgym.core.lancer.space import FAR, Spot, ground_gap, space_at, spot_of, stands_in
from mechgym.core.lancer.state import Battlefield, Body, lancer_of
from mechgym.core.lancer.terms import CONTROL_ZONES, ENEMY, EXTRACTION_ZONE, LAST_ROUNDS, NO_ZONE, PLAYERS, Kind, Sitrep

_TAKEN, _OPPOSED = 9, 2  # hexes that a zone counts as farther, for a friend or a foe in it
_ESCORTING = 3.0  # the stakes of a move that takes the objective along


class Goal(NamedTuple):
    zone: int  # or NO_ZONE, for the objective
    hex: int  # NO_HEX where there is none
    stakes: float  # how much it matters in this round


@rule
def _best_zone(battle: Battlefield, body: Body, excluded: int) -> int:
    best, least = NO_ZONE, FAR
    for zone in range(1, CONTROL_ZONES + 1):
        is_here = body.kind == Kind.MECH and stands_in(battle, spot_of(body), zone)
        friends = mechs_in(battle, zone, body.side, body.side) - is_here
        spaces = 0 if is_here else distance(battle.grid, body.hex, battle.zone_centres[zone])
        spaces += _TAKEN * max(friends, 0) + _OPPOSED * mechs_in(battle, zone, 1 - body.side, body.side)
        if spaces < least and not includes(excluded, zone):
            best, least = zone, spaces
    return best


@rule
def knows_true_zone(battle: Battlefield, side: int) -> bool:
    return battle.sitrep == Sitrep.RECON and (side == ENEMY or includes(battle.scouted, battle.true_zone))


@rule
def goal_of(battle: Battlefield, unit: int) -> Goal:
    body, zone = battle.bodies[unit], 1
    stakes = battle.fight_round / max(LAST_ROUNDS[battle.sitrep], 1)
    if battle.sitrep == Sitrep.BASIC or body.kind != Kind.MECH:
        return Goal(NO_ZONE, NO_HEX, 0.0)
    match battle.sitrep:
        case Sitrep.CONTROL:
            zone, stakes = _best_zone(battle, body, 0), 1.0
        case Sitrep.RECON:
            zone = battle.true_zone if knows_true_zone(battle, body.side) else _best_zone(battle, body, battle.scouted)
            stakes = stakes if body.side == ENEMY else 1.0
        case Sitrep.HOLDOUT if body.side == PLAYERS:
            stakes = 0.0  # only the enemy's place counts
        case Sitrep.ESCORT | Sitrep.EXTRACTION:
            is_escort = body.side == PLAYERS and lancer_of(battle, unit).escorts and not is_contested(battle, PLAYERS)
            if not is_escort or not has_whole_move(battle, unit):
                return Goal(NO_ZONE, battle.bodies[battle.objective].hex, 1.0)
            zone, stakes = EXTRACTION_ZONE, _ESCORTING
    return Goal(zone, battle.zone_centres[zone], stakes)


@rule
def spaces_to(battle: Battlefield, goal: Goal, spot: Spot) -> int:
    """0 in its zone, or beside the objective."""
    if goal.hex == NO_HEX or (goal.zone != NO_ZONE and stands_in(battle, spot, goal.zone)):
        return 0
    if goal.zone == EXTRACTION_ZONE and not battle.landscape.has_own_zones:  # it runs along a whole edge
        return abs(battle.grid.cells[goal.hex].column - battle.grid.cells[spot.hex].column)
    spaces = ground_gap(battle.grid, spot, space_at(battle, goal.hex)) - 1
    return max(spaces, int(goal.zone != NO_ZONE))
