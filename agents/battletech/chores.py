"""What a bot does in the End Phase, where `assist` does not do it."""

from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.damage.heat import dissipation, movement_heat, steady_heat
from mechgym.core.battletech.designs.hardware import GearKind, Quality
from mechgym.core.battletech.foresight.appraisal import is_spare
from mechgym.core.battletech.gear import MYOMER_HEAT, gear_of, has_gear
from mechgym.core.battletech.housekeeping import should_dump, should_unjam
from mechgym.core.battletech.movement.mobility import walking_mp
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import MAX_RANGE, NO_GEAR, Mech, has_quality
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Mode
from mechgym.core.battletech.upkeep import is_switched_on
from mechgym.core.battletech.whereabouts import nearest_enemy_distance
from mechgym.core.compiler import rule
from mechgym.core.decisions import is_offered

CHORE_QUESTIONS = (Question.UPKEEP, Question.DUMP, Question.SWITCH, Question.HEAT_SINK)

_STEALTH_HEAT = 10
_SHORT_RANGE = 6  # of a long gun, at which stealth adds nothing
_HARMLESS_HEAT = 4


@rule
def _heat_to_come(battle: Battlefield, mech: Mech, closing: int) -> int:
    """Its scale next turn before any is shed, after a run so much nearer and its usual salvo."""
    distance = min(max(nearest_enemy_distance(battle, mech) - closing, 1), MAX_RANGE)
    return mech.heat + steady_heat(mech) + movement_heat(mech, Mode.RUN, 0) + mech.appraisal.salvo_heat[distance]


@rule
def _should_switch_stealth(battle: Battlefield, mech: Mech) -> bool:
    """It is wanted beyond short range, while there are heat sinks to spare for it."""
    stealth = gear_of(mech, GearKind.STEALTH)
    if stealth == NO_GEAR:
        return False
    heat = _heat_to_come(battle, mech, 0) + (0 if has_gear(mech, GearKind.STEALTH) else _STEALTH_HEAT)
    is_affordable = heat - dissipation(battle.board, mech) <= _HARMLESS_HEAT
    return (is_affordable and nearest_enemy_distance(battle, mech) > _SHORT_RANGE) != is_switched_on(mech, stealth)


@rule
def _sinks_to_spare(battle: Battlefield, mech: Mech, weights: Weights) -> int:
    """Those that would keep its myomer too cool to work."""
    if weights.myomer == 0.0 or not has_quality(mech, Quality.TRIPLE_STRENGTH):
        return 0
    surplus = max(_heat_to_come(battle, mech, walking_mp(mech)) - MYOMER_HEAT, 0)
    return max(mech.heat_sinks - surplus // mech.sink_rating, 0)


@rule
def _best_chore(battle: Battlefield, mech: Mech, weights: Weights) -> int:
    if is_offered(battle, Option.RESTART):
        return Option.RESTART
    if is_offered(battle, Option.UNJAM) and should_unjam(battle, mech):
        return Option.UNJAM
    if is_offered(battle, Option.DUMP) and should_dump(battle, mech):
        return Option.DUMP
    if is_offered(battle, Option.SWITCH) and _should_switch_stealth(battle, mech):
        return Option.SWITCH
    if is_offered(battle, Option.SET_HEAT_SINKS) and _sinks_to_spare(battle, mech, weights) != mech.sinks_off:
        return Option.SET_HEAT_SINKS
    return Option.DECLINE


@rule
def _confirms(battle: Battlefield, mech: Mech, item: int, weights: Weights) -> bool:
    match battle.decision.question:
        case Question.DUMP:
            return is_spare(mech, mech.bins[item])
        case Question.SWITCH:
            return item == gear_of(mech, GearKind.STEALTH) and _should_switch_stealth(battle, mech)
    return item < _sinks_to_spare(battle, mech, weights)


@rule
def answer_chore(battle: Battlefield, mech: Mech, weights: Weights) -> int:
    if battle.decision.question == Question.UPKEEP:
        return _best_chore(battle, mech, weights)
    return Option.CONFIRM if _confirms(battle, mech, battle.decision.target, weights) else Option.DECLINE
