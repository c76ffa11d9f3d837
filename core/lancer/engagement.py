"""Engagement and grapples."""

from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.lancer.events import Event
from mechgym.core.lancer.rolls import wins_contest
from mechgym.core.lancer.space import Spot, apart, gap, spot_of
from mechgym.core.lancer.state import Battlefield, Body, has, is_character, is_fielded, is_foe
from mechgym.core.lancer.terms import Condition, Kind, Skill
from mechgym.core.state import NO_SIDE, NO_UNIT


@rule
def engages(foe: Body, body: Body) -> bool:
    """Were they adjacent. Nobody engages the hidden or is engaged by them, and no pilot engages a mech."""
    is_unseen = has(foe, Condition.HIDDEN) or has(body, Condition.HIDDEN)
    return is_foe(foe, body.side) and not is_unseen and not (foe.kind == Kind.PILOT and body.kind == Kind.MECH)


@rule
def is_engaged_at(battle: Battlefield, body: Body, spot: Spot) -> bool:
    for other in range(battle.body_count):
        foe = battle.bodies[other]
        if engages(foe, body) and gap(battle.grid, spot, spot_of(foe)) <= 1:
            return True
    return False


@rule
def is_engaged(battle: Battlefield, body: Body) -> bool:
    return is_character(body) and is_engaged_at(battle, body, spot_of(body))


@rule
def grapplers_size(battle: Battlefield, unit: int) -> int:
    """Of all who have seized it, together."""
    size = 0
    for other in range(battle.unit_count):
        size += battle.bodies[other].size * (battle.bodies[other].grappling == unit)
    return size


@rule
def is_grappling(battle: Battlefield, unit: int) -> bool:
    """On either side of a grapple."""
    return battle.bodies[unit].grappling != NO_UNIT or grapplers_size(battle, unit) > 0


@rule
def _larger_side(battle: Battlefield, seized: int) -> int:
    body, size = battle.bodies[seized], grapplers_size(battle, seized)
    return body.upper_hand if size == body.size else body.side if size < body.size else 1 - body.side


@rule
def is_held(battle: Battlefield, unit: int) -> bool:
    """In a grapple in which it does not count as the larger."""
    body = battle.bodies[unit]
    if body.grappling != NO_UNIT and _larger_side(battle, body.grappling) != body.side:
        return True
    return grapplers_size(battle, unit) > 0 and _larger_side(battle, unit) != body.side


@rule
def are_grappling(battle: Battlefield, unit: int, other: int) -> bool:
    return battle.bodies[unit].grappling == other or battle.bodies[other].grappling == unit


@rule
def seize(battle: Battlefield, unit: int, target: int) -> None:
    battle.bodies[unit].grappling, battle.bodies[target].upper_hand = target, NO_SIDE
    emit(battle, Event.GRAPPLED, unit, target)


@rule
def release(battle: Battlefield, unit: int) -> None:
    body = battle.bodies[unit]
    emit(battle, Event.RELEASED, unit, body.grappling)
    body.grappling = NO_UNIT


@rule
def review_grapples(battle: Battlefield) -> None:
    for unit in range(battle.unit_count):
        body = battle.bodies[unit]
        if body.grappling != NO_UNIT:
            seized = battle.bodies[body.grappling]
            if not (is_fielded(body) and is_fielded(seized)) or apart(battle, body, seized) > 1:
                release(battle, unit)
        if body.flying and is_fielded(body) and is_held(battle, unit):
            body.flying = False


@rule
def wrestle(battle: Battlefield, unit: int) -> None:
    """As its turn starts, in a grapple between equals in which it has nothing to lose."""
    body = battle.bodies[unit]
    for other in range(len(battle.bodies)):
        if are_grappling(battle, unit, other):
            seized = other if body.grappling == other else unit
            is_even = grapplers_size(battle, seized) == battle.bodies[seized].size
            if is_even and battle.bodies[seized].upper_hand != body.side:
                wins = wins_contest(battle, unit, Skill.HULL, other, Skill.HULL)
                battle.bodies[seized].upper_hand = body.side if wins else 1 - body.side
                return


@rule
def break_free(battle: Battlefield, unit: int) -> None:
    """From each who has seized it."""
    for other in range(battle.unit_count):
        if battle.bodies[other].grappling == unit and wins_contest(battle, unit, Skill.HULL, other, Skill.HULL):
            release(battle, other)
