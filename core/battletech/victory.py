"""How a battle ends (p. 12)."""

from mechgym.core.battletech.condition import are_foes, could_ever_fire, fires_as_standing, is_in_fight, is_leg
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.arcs import POSTURES, bears, may_take
from mechgym.core.battletech.fire.engagements import Engagement, engage
from mechgym.core.battletech.fire.shots import plan_best_shot
from mechgym.core.battletech.movement.getting_up import could_ever_move
from mechgym.core.battletech.movement.mobility import cold_walking_mp
from mechgym.core.battletech.objectives import keep_score, leader, verdict
from mechgym.core.battletech.questions import Cause
from mechgym.core.battletech.record_sheet import Mech, Shot, Weapon
from mechgym.core.battletech.special.support_table import is_attack
from mechgym.core.battletech.special.terms import Absence, Duty, Goal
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
        count += is_in_fight(battle.mechs[unit])
    return count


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
        if is_in_fight(mech) and (could_ever_move(battle, mech) or mech.absence != Absence.NONE):
            return False
    for unit in range(battle.unit_count):
        for target in range(battle.unit_count):
            mech, other = battle.mechs[unit], battle.mechs[target]
            if are_foes(mech, other) and are_foes(other, mech) and _could_ever_harm(battle, unit, target):
                return False
    for asset in battle.assets:
        if is_attack(asset.kind) and asset.duty != Duty.SPENT:
            return False
    return battle.missile_count == 0 and battle.objective.goal == Goal.LAST_STANDING


@rule
def _outcome(battle: Battlefield) -> tuple[int, int]:
    """The winner or NO_SIDE, and the Cause. With the round cap for a cause, the battle goes on."""
    objective, blue_stands, red_stands = battle.objective, mechs_left(battle, 0) > 0, mechs_left(battle, 1) > 0
    if objective.goal != Goal.LAST_STANDING:
        keep_score(battle)
        winner, cause = verdict(battle)
        if winner != NO_SIDE:
            return winner, cause
    if blue_stands != red_stands:
        return int(red_stands), Cause.LAST_STANDING + 0
    if not blue_stands:
        return NO_SIDE, Cause.MUTUAL_DESTRUCTION + 0
    if objective.goal != Goal.LAST_STANDING and battle.round == objective.deadline:
        return leader(objective), Cause.DEADLINE + 0
    return NO_SIDE, (Cause.STALEMATE if _is_stalemate(battle) else Cause.ROUND_CAP) + 0


@rule
def check_victory(battle: Battlefield) -> None:
    """At the end of a turn, since 'Mechs that are lost in the same turn are lost together."""
    winner, cause = _outcome(battle)
    if winner != NO_SIDE:
        battle.standings[winner] = 1
    if cause != Cause.ROUND_CAP:
        finish(battle, cause)
        emit(battle, Event.ENDED, NO_UNIT, cause, winner)
