"""Whether a character can move, how far, and what goes with it."""

from mechgym.core.compiler import rule
from mechgym.core.lancer.conditions import is_slowed, is_stunned
from mechgym.core.lancer.engagement import are_grappling, is_grappling, is_held
from mechgym.core.lancer.harm import halved
from mechgym.core.lancer.space import altitude_of, apart
from mechgym.core.lancer.state import (
    MOST_BUDGET,
    Battlefield,
    Body,
    has,
    is_character,
    is_fielded,
    is_known_to,
    lancer_of,
    turn_of,
)
from mechgym.core.lancer.terms import ENEMY, PLAYERS, Allowance, Condition, Flight, Manner, Size, Stat
from mechgym.core.state import NO_SIDE, NO_UNIT


@rule
def is_immobilized(battle: Battlefield, unit: int) -> bool:
    return has(battle.bodies[unit], Condition.IMMOBILIZED) or is_held(battle, unit)


@rule
def can_move(battle: Battlefield, unit: int) -> bool:
    body = battle.bodies[unit]
    if not is_fielded(body) or is_stunned(body) or is_immobilized(battle, unit):
        return False
    return body.flying or is_on_its_feet(battle, body)


@rule
def is_on_its_feet(battle: Battlefield, body: Body) -> bool:
    return body.riding != NO_UNIT or altitude_of(battle, body) == 0


@rule
def can_fly(body: Body) -> bool:
    return body.stats[Stat.FLIGHT] > Flight.NONE and not has(body, Condition.PRONE)


@rule
def can_boost(battle: Battlefield, unit: int) -> bool:
    body = battle.bodies[unit]
    return can_move(battle, unit) and not is_slowed(body) and not is_grappling(battle, unit) and boost_of(body) > 0


@rule
def boost_of(body: Body) -> int:
    return min(body.stats[Stat.SPEED] + body.stats[Stat.BOOST], MOST_BUDGET)


@rule
def standard_left(battle: Battlefield, unit: int) -> int:
    """A pilot and its mech share one standard move."""
    turn = turn_of(battle, unit)
    return 0 if turn.is_spent else max(battle.bodies[unit].stats[Stat.SPEED] - turn.steps, 0)


@rule
def has_whole_move(battle: Battlefield, unit: int) -> bool:
    turn = turn_of(battle, unit)
    return turn.steps == 0 and not turn.is_spent


@rule
def plan_leg(battle: Battlefield, unit: int, manner: Manner) -> None:
    """The next stretch is part of its boost or of its standard move: whichever has more left."""
    body, turn, standard = battle.bodies[unit], turn_of(battle, unit), standard_left(battle, unit)
    boost = turn.boost if turn.boost > 0 and can_boost(battle, unit) else 0
    body.move.manner, body.move.altitude = manner, 0
    if manner == Manner.JUMP:
        body.move.allowance, body.move.budget = Allowance.STANDARD, halved(standard)
    elif boost > 0 and (turn.must_boost or boost >= standard):
        body.move.allowance, body.move.budget = Allowance.BOOST, boost
    else:
        body.move.allowance, body.move.budget = Allowance.STANDARD, standard


@rule
def pay_for_leg(battle: Battlefield, unit: int, cost: int, ends_move: bool) -> None:
    body, turn = battle.bodies[unit], turn_of(battle, unit)
    if body.move.allowance == Allowance.BOOST:
        turn.boost, turn.must_boost = 0 if ends_move else turn.boost - cost, False
    elif body.move.allowance == Allowance.STANDARD:
        turn.steps, turn.is_spent = turn.steps + cost, ends_move
    if battle.active == body.lancer and cost > 0:
        turn.has_acted = turn.has_moved = True
        turn.allowance = body.move.allowance
        turn.is_underway = not ends_move and cost < body.move.budget and body.move.allowance != Allowance.GRANTED


@rule
def provokes(battle: Battlefield, unit: int) -> bool:
    """Whether the move that it has planned sets off overwatch. To go straight on with the same one does not."""
    body, turn = battle.bodies[unit], turn_of(battle, unit)
    goes_on = turn.is_underway and turn.allowance == body.move.allowance
    return body.move.manner <= Manner.FLY and not (goes_on or turn.disengaged or has(body, Condition.HIDDEN))


@rule
def is_contested(battle: Battlefield, viewer: int = NO_SIDE) -> bool:
    """Whether the objective is adjacent to both sides. A viewer overlooks those hidden from it."""
    objective, sides = battle.bodies[battle.objective], 0
    for body in battle.bodies:
        is_near = is_fielded(body) and is_character(body) and apart(battle, body, objective) <= 1
        if is_near and not has(body, Condition.DOWN_AND_OUT) and (viewer == NO_SIDE or is_known_to(body, viewer)):
            sides |= 1 << body.side
    return sides == (1 << PLAYERS | 1 << ENEMY)


@rule
def is_towed_by(battle: Battlefield, other: int, unit: int) -> bool:
    """As the smaller in a grapple, or as the objective on its escort's standard move. Only size 1/2 is lifted."""
    body, towed = battle.bodies[unit], battle.bodies[other]
    if body.move.manner != Manner.WALK and (body.move.manner > Manner.FLY or towed.size > Size.HALF):
        return False
    if other == battle.objective:
        is_escort = lancer_of(battle, unit).escorts and body.move.allowance == Allowance.STANDARD
        return (
            is_escort and is_fielded(towed) and apart(battle, body, towed) <= 1 and not is_contested(battle, body.side)
        )
    return are_grappling(battle, unit, other) and is_held(battle, other)
