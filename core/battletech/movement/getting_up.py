"""A prone 'Mech's move: standing up, or turning where it lies (p. 19)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import (
    GYRO_DAMAGE_TO_DESTROY,
    could_ever_stand,
    gyro_damage,
    is_on_all_fours,
    legs_left,
)
from mechgym.core.battletech.damage.piloting import keeps_footing, piloting_number
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.movement.arrival import end_move
from mechgym.core.battletech.movement.declarations import declare, is_boost, offer_boosts
from mechgym.core.battletech.movement.mobility import (
    as_declared,
    cold_walking_mp,
    lifting_mp,
    may_use,
    may_use_minimum_movement,
    mp_left,
    walking_mp,
)
from mechgym.core.battletech.questions import Option, Question, manner_option, mode_and_facing
from mechgym.core.battletech.record_sheet import Mech, has_quirk, plays_by
from mechgym.core.battletech.special.ejection import offer_ejection
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Hazard, Mode, OptionalRule, Step
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.dice import chance_to_roll
from mechgym.core.hexes import TURNS_BETWEEN

STANDING_OPTIONS = (Option.STAND_WALKING, Option.STAND_RUNNING, Option.STAND_CAREFULLY)

_MP_TO_STAND = 2
_HEAT_TO_STAND = 1
_CAREFUL_MODIFIER = -2
_ARMLESS_MODIFIER = 2


@rule
def mode_of_standing(option: int) -> Mode:
    return Mode.RUN if option == Option.STAND_RUNNING else Mode.WALK


@rule
def _may_take_care(mech: Mech) -> bool:
    """A careful stand is a walk, and an attempt on one leg is always a run."""
    return plays_by(mech, OptionalRule.CAREFUL_STAND) and legs_left(mech) == 2


@rule
def _may_try_to_stand(mech: Mech, option: int) -> bool:
    mode = mode_of_standing(option)
    if not (could_ever_stand(mech) and may_use(mech, mode)) or mech.turn.halted:
        return False
    if option == Option.STAND_CAREFULLY:
        return _may_take_care(mech) and mech.turn.mp_spent == 0 and walking_mp(mech) > 0
    # One attempt is always allowed, on one leg or by minimum movement, and counts as running.
    return (mode == Mode.RUN and may_use_minimum_movement(mech)) or mp_left(mech, mode) >= _MP_TO_STAND


@rule
def mp_to_stand(mech: Mech, option: int) -> int:
    return walking_mp(mech) if option == Option.STAND_CAREFULLY else _MP_TO_STAND


@rule
def standing_modifier(mech: Mech, option: int) -> int:
    is_careful = option == Option.STAND_CAREFULLY and walking_mp(mech) > _MP_TO_STAND
    return _CAREFUL_MODIFIER * is_careful + _ARMLESS_MODIFIER * has_quirk(mech, Quirk.NO_ARMS)


@rule
def chance_to_stand(mech: Mech, option: int) -> float:
    return 1.0 if is_on_all_fours(mech) else chance_to_roll(piloting_number(mech) + standing_modifier(mech, option))


@rule
def has_hope_of_standing(mech: Mech) -> bool:
    """Whether any roll would do, if it had the MP."""
    option = Option.STAND_CAREFULLY if _may_take_care(mech) else Option.STAND_RUNNING
    return could_ever_stand(mech) and chance_to_stand(mech, option) > 0


@rule
def could_ever_move(battle: Battlefield, mech: Mech) -> bool:
    if mech.prone:
        return cold_walking_mp(mech) > 0 and has_hope_of_standing(mech)
    return cold_walking_mp(mech) > 0 or lifting_mp(battle.board, mech) > 0


@rule
def _hexsides_while_prone(mech: Mech, mode: int) -> int:
    if not may_use(mech, mode):
        return 0
    is_lame = gyro_damage(mech) == GYRO_DAMAGE_TO_DESTROY or legs_left(mech) < 2
    return min(mp_left(mech, mode), 1) if is_lame else mp_left(mech, mode)


@rule
def _has_a_chance(mech: Mech) -> bool:
    for option in STANDING_OPTIONS:
        if _may_try_to_stand(mech, option) and chance_to_stand(mech, option) > 0:
            return True
    return False


@rule
def offer_getting_up(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    ask(battle, Question.GETTING_UP, mech.side, unit)
    must_try = mech.is_withdrawing and mech.turn.mp_spent == 0 and _has_a_chance(mech)
    if not must_try:
        offer(battle, Option.STAND_STILL)
    for option in STANDING_OPTIONS:
        if _may_try_to_stand(mech, option):
            offer(battle, option)
    for facing in range(0 if must_try else 6):
        turns = TURNS_BETWEEN[mech.facing][facing]
        if 0 < turns <= _hexsides_while_prone(mech, Mode.WALK):
            offer(battle, manner_option(Mode.WALK, facing))
        elif 0 < turns <= _hexsides_while_prone(mech, Mode.RUN):
            offer(battle, manner_option(Mode.RUN, facing))
    if _may_try_to_stand(mech, Option.STAND_RUNNING):
        offer_boosts(battle, mech)
    offer_ejection(battle, mech)


@rule
def answer_getting_up(battle: Battlefield, unit: int, option: int) -> None:
    if option in STANDING_OPTIONS:
        _try_to_stand(battle, unit, option)
        push(battle, Step.MOVE, unit)
    elif is_boost(option) or option == Option.ABANDON:
        declare(battle, unit, option)
        push(battle, Step.MOVE, unit)
    else:
        _lie(battle.mechs[unit], option)
        end_move(battle, unit)


@rule
def _lie(mech: Mech, option: int) -> None:
    if option != Option.STAND_STILL:
        mode, facing = mode_and_facing(option)
        mech.turn.mp_spent += TURNS_BETWEEN[mech.facing][facing]
        mech.turn.mode, mech.facing = as_declared(mech, mode), facing


@rule
def _try_to_stand(battle: Battlefield, unit: int, option: int) -> None:
    mech = battle.mechs[unit]
    mech.turn.mode = as_declared(mech, mode_of_standing(option))
    mech.turn.mp_spent += mp_to_stand(mech, option)
    mech.turn.heat += _HEAT_TO_STAND
    mech.turn.halted = legs_left(mech) == 1 or option == Option.STAND_CAREFULLY
    if is_on_all_fours(mech) or keeps_footing(battle, unit, Hazard.STANDING_UP, standing_modifier(mech, option)):
        mech.prone, mech.turn.has_risen = False, True
