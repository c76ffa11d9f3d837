"""How a battle ends (p. 12)."""

from mechgym.core.battletech.condition import are_foes, could_ever_fire, fires_as_standing, is_leg
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.arcs import POSTURES, bears, may_take
from mechgym.core.battletech.fire.engagements import Engagement, engage
from mechgym.core.battletech.fire.shots import plan_best_shot
from mechgym.core.battletech.movement.getting_up import has_hope_of_standing
from mechgym.core.battletech.movement.mobility import cold_walking_mp, lifting_mp
from mechgym.core.battletech.questions import Cause
from mechgym.core.battletech.record_sheet import Mech, Shot, Weapon
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import HIGHEST_ROLL
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.state import NO_SIDE, NO_UNIT, finish

_ANY_ODDS = -40  # a gunner's number that no modifiers can raise past 12


@rule
def mechs_left(battle: Battlefield, side: int) -> int:
    count = 0
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        count += battle.mechs[unit].in_play
    return count


@rule
def _could_ever_move(battle: Battlefield, mech: Mech) -> bool:
    if mech.prone:
        return cold_walking_mp(mech) > 0 and has_hope_of_standing(mech)
    return cold_walking_mp(mech) > 0 or lifting_mp(battle.board, mech) > 0


@rule
def _could_ever_bear(mech: Mech, weapon: Weapon, bearing: int) -> bool:
    """With an MP to spend, even a 'Mech that cannot leave its hex can turn to face any way."""
    for posture in range(POSTURES):
        if may_take(mech, posture) and bears(mech, weapon, posture, bearing):
            return True
    return cold_walking_mp(mech) > 0 and (fires_as_standing(mech) or not is_leg(mech, weapon.location))


@rule
def _could_ever_harm(battle: Battlefield, unit: int, target: int) -> bool:
    mech, engagement, shot = battle.mechs[unit], Engagement(), Shot()
    engage(battle, unit, target, engagement)
    engagement.number = _ANY_ODDS
    sight = engagement.air.sight
    for index in range(mech.weapon_count if could_ever_fire(mech) else 0):
        plan_best_shot(mech, index, engagement, shot)
        if shot.needed <= HIGHEST_ROLL and _could_ever_bear(mech, mech.weapons[index], sight.bearing):
            return True
    return sight.distance == 1 and not mech.prone


@rule
def _is_stalemate(battle: Battlefield) -> bool:
    for mech in battle.mechs:
        if mech.in_play and _could_ever_move(battle, mech):
            return False
    for unit in range(battle.unit_count):
        for target in range(battle.unit_count):
            mech, other = battle.mechs[unit], battle.mechs[target]
            if are_foes(mech, other) and are_foes(other, mech) and _could_ever_harm(battle, unit, target):
                return False
    return battle.missile_count == 0


@rule
def check_victory(battle: Battlefield) -> None:
    """At the end of a turn, since 'Mechs that are lost in the same turn are lost together."""
    blue_stands, red_stands = mechs_left(battle, 0) > 0, mechs_left(battle, 1) > 0
    winner = NO_SIDE
    if blue_stands != red_stands:
        winner = 0 if blue_stands else 1
        battle.standings[winner] = 1
        finish(battle, Cause.LAST_STANDING)
    elif not blue_stands:
        finish(battle, Cause.MUTUAL_DESTRUCTION)
    elif _is_stalemate(battle):
        finish(battle, Cause.STALEMATE)
    if battle.over:
        emit(battle, Event.ENDED, NO_UNIT, battle.cause, winner)
