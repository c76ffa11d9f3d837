"""Measures of who is ahead, for shaping rewards. They go only by what both sides know."""

from mechgym.core.compiler import rule
from mechgym.core.features import About, Declared
from mechgym.core.hexes import NO_HEX, distance
from mechgym.core.lancer.casualties import is_working
from mechgym.core.lancer.foresight.goals import knows_true_zone
from mechgym.core.lancer.sitreps import mechs_in
from mechgym.core.lancer.state import Battlefield
from mechgym.core.lancer.terms import ENEMY, EXTRACTION_ZONE, PLAYERS, Presence, Sitrep, Stat
from mechgym.core.state import NO_UNIT

_STRESS_SHARE = 0.3
_WORTH_ALIVE, _WORTH_WHOLE = 0.2, 0.8  # of a mech's strength
_DECISIVE_SCORE, _DECISIVE_MECHS = 10, 4  # the leads that count as 1


class Potential(Declared):
    STRENGTH = About(
        "the share of its structure and HP that a side has left, less a little for stress, minus the other's"
    )
    OBJECTIVE = About("how the sitrep stands, from -1 to 1: by score, by mechs in the zone, or by the objective's way")


@rule
def strength_of(battle: Battlefield, side: int) -> float:
    total, count = 0.0, 0
    for lancer in battle.lancers:
        mech = battle.bodies[lancer.mech]
        count += lancer.side == side
        if lancer.side == side and (is_working(battle, lancer) or mech.presence == Presence.EXTRACTED):
            whole = (mech.structure - 1 + mech.hp / mech.stats[Stat.HP]) / mech.stats[Stat.STRUCTURE]
            strain = 1.0 - mech.stress / mech.stats[Stat.STRESS]
            total += (_WORTH_ALIVE + _WORTH_WHOLE * whole) * (1.0 - _STRESS_SHARE * strain)
    return total / count


@rule
def _seen_in(battle: Battlefield, zone: int, side: int) -> int:
    return mechs_in(battle, zone, side, 1 - side)


@rule
def _players_standing(battle: Battlefield) -> float:
    match battle.sitrep:
        case Sitrep.CONTROL:
            return (battle.scores[PLAYERS] - battle.scores[ENEMY]) / _DECISIVE_SCORE
        case Sitrep.GAUNTLET:
            return (_seen_in(battle, 1, PLAYERS) - _seen_in(battle, 1, ENEMY)) / _DECISIVE_MECHS
        case Sitrep.HOLDOUT:
            return -_seen_in(battle, 1, ENEMY) / battle.holdout_points
        case Sitrep.RECON if knows_true_zone(battle, PLAYERS):
            return (
                0.5
                + 0.5 * (_seen_in(battle, battle.true_zone, PLAYERS) > 0)
                - 0.5 * (_seen_in(battle, battle.true_zone, ENEMY) > 0)
            )
        case Sitrep.ESCORT | Sitrep.EXTRACTION if (
            battle.objective != NO_UNIT and battle.bodies[battle.objective].hex != NO_HEX
        ):
            return (
                1.0
                - distance(battle.grid, battle.bodies[battle.objective].hex, battle.zone_centres[EXTRACTION_ZONE])
                / battle.grid.columns
            )
    return 0.0


@rule
def potential(battle: Battlefield, which: int, side: int) -> float:
    if which == Potential.STRENGTH:
        return strength_of(battle, side) - strength_of(battle, 1 - side)
    standing = min(max(_players_standing(battle), -1.0), 1.0)
    return standing if side == PLAYERS else -standing
