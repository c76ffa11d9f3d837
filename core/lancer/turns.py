"""A lancer's turn, from its start to its end."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import WAIT, ask, offer
from mechgym.core.events import emit
from mechgym.core.lancer.bonuses import refit
from mechgym.core.lancer.cockpit import is_aboard
from mechgym.core.lancer.conditions import tick_afflictions
from mechgym.core.lancer.devices import tick_smoke
from mechgym.core.lancer.engagement import review_grapples, wrestle
from mechgym.core.lancer.events import Event
from mechgym.core.lancer.harm import feel_burn, risk_terrain
from mechgym.core.lancer.hiding import review_hiding
from mechgym.core.lancer.menu import offer_actions
from mechgym.core.lancer.questions import Option, Question
from mechgym.core.lancer.reactions import is_driven
from mechgym.core.lancer.sitreps import is_decided
from mechgym.core.lancer.space import apart
from mechgym.core.lancer.state import Battlefield, Lancer, Scratch, Turn, has, is_fielded, lancer_of
from mechgym.core.lancer.terms import LASTING, NO_LANCER, Condition, Control, Flight, Kind, Stat, Step
from mechgym.core.lancer.volleys import open_volley
from mechgym.core.lancer.wear import melt_down
from mechgym.core.state import NO_UNIT

_CHOOSES_WITHIN = 2  # turns left on the fuse of a mech that self-destructs


@rule
def _tick(battle: Battlefield, index: int) -> None:
    lancer, has_lapsed = battle.lancers[index], False
    tick_afflictions(battle, index)
    tick_smoke(battle, index)
    for position in range(lancer.sheet.gear_count):
        gear = lancer.sheet.gear[position]
        if 0 < gear.ticks < LASTING:
            gear.ticks, has_lapsed = gear.ticks - 1, True
    if has_lapsed:
        refit(battle, lancer)
    review_hiding(battle)


@rule
def actor_of(battle: Battlefield, lancer: Lancer) -> int:
    """Who acts next in its turn, or NO_UNIT. An AI goes before its pilot."""
    mech, pilot = battle.bodies[lancer.mech], battle.bodies[lancer.pilot]
    is_there = (is_fielded(pilot) or is_aboard(battle, lancer)) and not has(pilot, Condition.DOWN_AND_OUT)
    if lancer.control == Control.AI:
        if is_fielded(mech) and not lancer.turns[0].is_over:
            return lancer.mech
        return lancer.pilot if is_there and not lancer.turns[1].is_over else NO_UNIT
    if lancer.turns[0].is_over or not is_there:
        return NO_UNIT
    return lancer.pilot if is_fielded(pilot) else lancer.mech


@rule
def refresh(lancer: Lancer) -> None:
    for seat in range(2):
        lancer.turns[seat] = Turn()
        lancer.turns[seat].actions = 2


@rule
def begin_turn(battle: Battlefield, index: int) -> None:
    lancer = battle.lancers[index]
    mech, actor = battle.bodies[lancer.mech], actor_of(battle, lancer)
    battle.active, lancer.has_gone, lancer.bonuses_spent, lancer.prepared.option = index, True, 0, WAIT
    if actor != NO_UNIT:
        emit(battle, Event.TURN_BEGAN, actor)
    mech.has_overwatched = battle.bodies[lancer.pilot].has_overwatched = False
    for other in battle.lancers:
        other.prepared.was_declined = battle.bodies[other.mech].has_reacted = battle.bodies[other.pilot].has_reacted = (
            False
        )
    _tick(battle, index)
    if has(mech, Condition.BRACED):
        lancer.turns[0].actions, lancer.turns[0].is_braced, lancer.turns[0].is_spent = 1, True, True
    lancer.escorts = False
    if actor != NO_UNIT and is_fielded(battle.bodies[actor]):
        objective = battle.objective
        lancer.escorts = objective != NO_UNIT and apart(battle, battle.bodies[actor], battle.bodies[objective]) <= 1
        wrestle(battle, actor)
    push(battle, Step.END_TURN, index)
    push(battle, Step.RAMPAGE, index)
    push(battle, Step.ACT, index)


@rule
def act(battle: Battlefield, scratch: Scratch, index: int) -> None:
    lancer = battle.lancers[index]
    actor = actor_of(battle, lancer)
    review_grapples(battle)
    review_hiding(battle)
    if actor != NO_UNIT and not is_decided(battle):
        open_volley(battle, actor, 0, False)
        offer_actions(battle, scratch, actor)


@rule
def end_turn(battle: Battlefield, index: int) -> None:
    lancer = battle.lancers[index]
    mech = battle.bodies[lancer.mech]
    push(battle, Step.CLOSE_TURN, index)
    if is_decided(battle):
        return
    mech.flying &= lancer.turns[0].has_moved or (
        mech.stats[Stat.FLIGHT] == Flight.HOVERS and is_driven(battle, lancer.mech)
    )
    push(battle, Step.FALL)
    push(battle, Step.COUNT_DOWN, lancer.mech)
    for device in range(lancer.first_device, lancer.first_device + battle.device_count):
        body = battle.bodies[device]
        body.is_armed = body.kind == Kind.MINE and is_fielded(body)
        if body.kind == Kind.DRONE and is_fielded(body):
            push(battle, Step.BURN, device)
            push(battle, Step.DRONE_FIRE, device)
    push(battle, Step.BURN, lancer.pilot)
    push(battle, Step.BURN, lancer.mech)


@rule
def smoulder(battle: Battlefield, unit: int) -> None:
    feel_burn(battle, unit)
    risk_terrain(battle, unit)


@rule
def count_down(battle: Battlefield, unit: int) -> None:
    lancer = lancer_of(battle, unit)
    if lancer.meltdown == 0:
        return
    lancer.meltdown -= 1
    if lancer.meltdown == 0:
        melt_down(battle, unit)
    elif lancer.self_destructs and lancer.meltdown <= _CHOOSES_WITHIN:
        ask(battle, Question.DETONATION, lancer.side, unit)
        offer(battle, Option.DECLINE)
        offer(battle, Option.CONFIRM)


@rule
def close_turn(battle: Battlefield, index: int) -> None:
    _tick(battle, index)
    battle.active = NO_LANCER
    battle.lancers[index].turns[0].disengaged = battle.lancers[index].turns[1].disengaged = False
    push(battle, Step.NEXT_TURN)
