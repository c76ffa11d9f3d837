"""Which arc an attack strikes, and the armour and barrier that it meets there."""

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.motion import is_airborne
from mechgym.core.delta_dust.sheet import Component
from mechgym.core.delta_dust.state import Battlefield, Unit
from mechgym.core.delta_dust.terms import Arc, Kind
from mechgym.core.hexes import distance

_DOGFIGHT = 1  # brackets
_DISTANT = 7


@rule
def arc_presented(battle: Battlefield, target: Unit, attacker_hex: int, start: int, end: int, edge: int) -> int:
    """By a target whose last move was from `start` to `end`. `edge` is the attacker's, by positioning."""
    gap, reinforcement = distance(battle.grid, attacker_hex, end), target.sheet.reinforcement
    closing = distance(battle.grid, attacker_hex, start) - gap
    if gap >= _DISTANT:
        return int(Arc.FLANK if reinforcement[Arc.FLANK] > reinforcement[Arc.FORE] else Arc.FORE)
    if closing < 0:
        return int(Arc.REAR)
    is_broadside = closing == 0 and target.sheet.kind == Kind.WARSHIP
    return int(Arc.FLANK if is_broadside or (gap <= _DOGFIGHT and edge > 0) else Arc.FORE)


@rule
def arc_struck(attacker: Unit, target: Unit, weapon: Component, presented: int) -> int:
    is_ground_fire = is_airborne(target) and not is_airborne(attacker)
    return int(Arc.UNDER) if is_ground_fire or weapon.strikes_from_below else presented


@rule
def armor_in(target: Unit, arc: int) -> int:
    return target.sheet.armor + target.sheet.reinforcement[arc]


@rule
def barrier_against(target: Unit, attacker: Unit, arc: int) -> int:
    """A barrier that is focused is half as strong again there, and half as strong elsewhere."""
    turn, barrier = target.turn, target.sheet.barrier * target.turn.has_barrier
    if turn.focus_arc == 0 and turn.focus_foe == 0:
        return barrier
    is_faced = turn.focus_arc == arc + 1 or turn.focus_foe == attacker.number + 1
    return barrier + (barrier + 1) // 2 if is_faced else barrier // 2
