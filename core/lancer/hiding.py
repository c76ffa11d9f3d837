"""Where a character can hide, and when it is seen again."""

from mechgym.core.compiler import rule
from mechgym.core.lancer.conditions import reveal
from mechgym.core.lancer.engagement import is_engaged
from mechgym.core.lancer.sight import cover_in, is_blocked, veiled_parts, view_of
from mechgym.core.lancer.space import Spot, part_count, spot_of
from mechgym.core.lancer.state import Battlefield, has, is_character, is_fielded, is_foe
from mechgym.core.lancer.terms import Condition, Cover
from mechgym.core.state import NO_UNIT


@rule
def is_concealed(battle: Battlefield, unit: int, spot: Spot) -> bool:
    """From every foe that is in plain view itself. One that is hidden gives nothing away by looking."""
    body = battle.bodies[unit]
    if has(body, Condition.INVISIBLE) or veiled_parts(battle, spot) == part_count(body.size):
        return True
    for other in range(battle.body_count):
        foe = battle.bodies[other]
        if is_foe(foe, body.side) and not has(foe, Condition.HIDDEN) and not has(foe, Condition.DOWN_AND_OUT):
            view = view_of(battle, spot_of(foe), unit, spot)
            if not is_blocked(view) and cover_in(view) != Cover.HARD:
                return False
    return True


@rule
def can_hide(battle: Battlefield, unit: int) -> bool:
    body = battle.bodies[unit]
    if has(body, Condition.HIDDEN) or body.riding != NO_UNIT or is_engaged(battle, body) or rider_of(battle, unit) >= 0:
        return False
    return is_concealed(battle, unit, spot_of(body))


@rule
def rider_of(battle: Battlefield, unit: int) -> int:
    """A foe first, or NO_UNIT."""
    rider = NO_UNIT
    for other in range(battle.unit_count):
        body = battle.bodies[other]
        if body.riding == unit and (rider == NO_UNIT or body.side != battle.bodies[unit].side):
            rider = other
    return rider


@rule
def review_hiding(battle: Battlefield) -> None:
    for unit in range(battle.body_count):
        body = battle.bodies[unit]
        is_hiding = has(body, Condition.HIDDEN) and is_fielded(body) and is_character(body)
        if is_hiding and not is_concealed(battle, unit, spot_of(body)):
            reveal(battle, unit)
