"""Statuses and conditions, and how long they last."""

from mechgym.core.bits import bits_of, includes
from mechgym.core.compiler import rule
from mechgym.core.lancer.events import Event, tell_of
from mechgym.core.lancer.state import (
    MAX_AFFLICTIONS,
    Affliction,
    Battlefield,
    Body,
    has,
    is_character,
    is_fielded,
    pinpoint,
)
from mechgym.core.lancer.terms import CONDITIONS, CURABLE, LASTING, NO_LANCER, Condition, Kind, Source, Stat, Until

_STUNNING = bits_of((Condition.STUNNED, Condition.SHUT_DOWN, Condition.DOWN_AND_OUT))
_SLOWING = bits_of((Condition.SLOWED, Condition.PRONE))


@rule
def is_stunned(body: Body) -> bool:
    return body.conditions & _STUNNING != 0


@rule
def is_slowed(body: Body) -> bool:
    return body.conditions & _SLOWING != 0


@rule
def in_danger_zone(body: Body) -> bool:
    return body.kind == Kind.MECH and 2 * body.heat >= body.stats[Stat.HEAT_CAP]


@rule
def is_immune(body: Body, condition: int) -> bool:
    if not is_character(body):
        return condition != Condition.HIDDEN
    is_for_mechs = condition == Condition.EXPOSED and body.kind != Kind.MECH
    return (
        includes(body.stats[Stat.IMMUNITY], condition) or (condition == Condition.PRONE and body.flying) or is_for_mechs
    )


@rule
def ticks_until(battle: Battlefield, until: int, clock: int) -> int:
    """A turn that is underway is never the next one."""
    if until == Until.CLEARED:
        return LASTING
    if until == Until.THIS_TURN:
        return 1
    return (1 if until == Until.USERS_NEXT_START else 2) + (battle.active == clock)


@rule
def _slot_for(body: Body, condition: int, source: int, clock: int) -> Affliction:
    """The same affliction, or else a free slot, or else the one that is nearest its end."""
    best = 0
    for slot in range(MAX_AFFLICTIONS):
        held = body.afflictions[slot]
        if held.ticks > 0 and held.condition == condition and held.source == source and held.clock == clock:
            return held
        best = slot if held.ticks < body.afflictions[best].ticks else best
    body.afflictions[best].ticks = 0
    return body.afflictions[best]


@rule
def afflict(
    battle: Battlefield, unit: int, condition: int, until: int, source: int = Source.OTHER, user: int = NO_LANCER
) -> None:
    """`user` is the lancer whose turns some durations go by."""
    body = battle.bodies[unit]
    if is_immune(body, condition) or not is_fielded(body):
        return
    clock = battle.active if until == Until.THIS_TURN else body.lancer if until == Until.NEXT_TURN else user
    slot = _slot_for(body, condition, source, clock)
    slot.condition, slot.source, slot.clock = condition, source, clock  # type: ignore[assignment]
    slot.ticks = max(slot.ticks, ticks_until(battle, until, clock))
    if not has(body, condition):
        tell_of(battle, Event.AFFLICTED, unit, condition)
    _sum_up(battle, unit)
    if is_stunned(body) or has(body, Condition.IMMOBILIZED):
        body.flying = False


@rule
def _sum_up(battle: Battlefield, unit: int) -> None:
    body = battle.bodies[unit]
    before, body.conditions = body.conditions, 0
    for held in body.afflictions:
        body.conditions |= (held.ticks > 0) << held.condition
    if body.kind == Kind.MECH and battle.lancers[body.lancer].has_ejected:
        body.conditions |= 1 << Condition.IMPAIRED
    if not has(body, Condition.HIDDEN):
        pinpoint(body)
    for condition in range(CONDITIONS if before & ~body.conditions else 0):
        if includes(before & ~body.conditions, condition):
            tell_of(battle, Event.RECOVERED, unit, condition)


@rule
def clear(battle: Battlefield, unit: int, condition: int) -> None:
    body = battle.bodies[unit]
    if has(body, condition):
        for held in body.afflictions:
            held.ticks = 0 if held.condition == condition else held.ticks
        _sum_up(battle, unit)


@rule
def clear_all(battle: Battlefield, unit: int) -> None:
    body = battle.bodies[unit]
    for held in body.afflictions:
        held.ticks = 0
    body.conditions = 0
    _sum_up(battle, unit)


@rule
def clear_tech(battle: Battlefield, unit: int) -> None:
    for held in battle.bodies[unit].afflictions:
        held.ticks = 0 if held.source == Source.TECH else held.ticks
    _sum_up(battle, unit)


@rule
def curable(body: Body) -> int:
    """The set of conditions that Stabilize could clear: none that its own gear has caused."""
    conditions = 0
    for held in body.afflictions:
        if held.ticks > 0 and held.condition < CURABLE and held.source != Source.OWN:
            conditions |= 1 << held.condition
    return conditions


@rule
def cure(battle: Battlefield, unit: int, conditions: int) -> None:
    for held in battle.bodies[unit].afflictions:
        if includes(conditions, held.condition) and held.source != Source.OWN:
            held.ticks = 0
    _sum_up(battle, unit)


@rule
def tick_afflictions(battle: Battlefield, clock: int) -> None:
    for unit in range(len(battle.bodies)):
        body = battle.bodies[unit]
        if body.conditions != 0:
            for held in body.afflictions:
                held.ticks -= held.clock == clock and 0 < held.ticks < LASTING
            _sum_up(battle, unit)


@rule
def reveal(battle: Battlefield, unit: int) -> None:
    clear(battle, unit, Condition.HIDDEN)
