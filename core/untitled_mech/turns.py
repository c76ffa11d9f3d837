"""One mech's turn: its start, its crew, its end, and an action that it has delayed."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.barriers import is_shielded_by_barrier
from mechgym.core.untitled_mech.casualties import ends_battle
from mechgym.core.untitled_mech.electronics import let_jamming_lapse
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.holds import let_go
from mechgym.core.untitled_mech.munitions import push_munitions, run_timers
from mechgym.core.untitled_mech.questions import FIRST_CREW, Option, Question
from mechgym.core.untitled_mech.repairs import burn
from mechgym.core.untitled_mech.state import Battlefield, Mech, Posture, Turn, is_active, is_fielded
from mechgym.core.untitled_mech.terms import NONE, Step, Trigger
from mechgym.core.untitled_mech.weapons import tend_weapons


@rule
def _grant(turn: Turn, halves: int) -> None:
    turn.fulls, turn.halves = turn.fulls + halves // 2, turn.halves + halves % 2


@rule
def begin_turn(battle: Battlefield, unit: int) -> None:
    """A mech that is lost, surprised or shut down takes no actions, but its fuses, clouds and fires go on."""
    mech = battle.mechs[unit]
    battle.active, mech.has_gone, mech.grip.is_kept = unit, True, False
    mech.posture = Posture()
    mech.turn = Turn()
    mech.turn.profile, mech.turn.began_staggered = NONE, mech.staggered > 0
    _grant(mech.turn, 1 if mech.staggered > 0 else 2)
    push(battle, Step.END_TURN, unit)
    if is_fielded(mech):
        tend_weapons(mech)
    if is_active(mech) and not mech.is_surprised:
        emit(battle, Event.TURN_BEGAN, unit)
        push(battle, Step.ACT, unit)
        push(battle, Step.MUSTER, unit)
    push_munitions(battle, unit, Trigger.SEEKING, Step.SEEK)


@rule
def offer_crew(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    if battle.options.extra_actions and is_active(mech) and mech.staggered == 0:
        ask(battle, Question.CREW, mech.side, unit)
        for count in range(mech.sheet.pilot.crew_count + 1):
            offer(battle, FIRST_CREW + count)


@rule
def muster_crew(mech: Mech, count: int) -> None:
    """Once any of them acts, the pilot counts towards the penalty too."""
    for member in range(count):
        _grant(mech.turn, mech.sheet.pilot.crew_halves[member])
    mech.posture.crew = count + (count > 0)


@rule
def _count_down(mech: Mech) -> None:
    """The turn in which a mech is staggered or shut down does not count towards the end of that."""
    turn, barrier = mech.turn, mech.sheet.barrier
    if barrier.turns > 0 and is_shielded_by_barrier(mech):
        barrier.turns -= 1
    if not turn.was_staggered_now:
        mech.staggered, mech.shut_down = max(mech.staggered - turn.began_staggered, 0), max(mech.shut_down - 1, 0)
    mech.drained, mech.feint_turns = max(mech.drained - 1, 0), max(mech.feint_turns - 1, 0)
    if mech.feint_turns == 0:
        mech.feinted = NO_UNIT


@rule
def end_turn(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    _count_down(mech)
    if not mech.grip.is_kept:
        let_go(battle, mech)
    mech.turn.fulls, mech.turn.halves, mech.turn.fired, battle.active = 0, 0, 0, NO_UNIT
    let_jamming_lapse(mech)
    if is_fielded(mech):
        push(battle, Step.RESUME, 0, unit)
    push(battle, Step.FALL)
    burn(battle, unit)
    run_timers(battle, unit)


@rule
def offer_resumption(battle: Battlefield, first: int, last: int) -> None:
    """After each other mech's turn."""
    for unit in range(first, battle.unit_count):
        mech = battle.mechs[unit]
        if unit != last and mech.posture.delayed > 0 and is_active(mech):
            if not ends_battle(battle):
                push(battle, Step.RESUME, unit + 1, last)
                ask(battle, Question.RESUME, mech.side, unit)
                offer(battle, Option.DECLINE)
                offer(battle, Option.CONFIRM)
            return


@rule
def resume(battle: Battlefield, unit: int) -> None:
    """It goes on with the same turn, so what it may do once in a turn is not renewed."""
    mech = battle.mechs[unit]
    _grant(mech.turn, mech.posture.delayed)
    mech.turn.is_delayed, mech.turn.has_acted, mech.posture.delayed = True, True, 0
    push(battle, Step.ACT, unit)
