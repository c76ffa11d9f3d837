"""The sequence of play (pp. 10-12)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.appraisal import reappraise
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.initiative import offer_selection, roll_initiative
from mechgym.core.battletech.physical import is_in_contact
from mechgym.core.battletech.state import Battlefield, Ordeal, Turn
from mechgym.core.battletech.terms import Fate, Phase, Posture, Step, Veer
from mechgym.core.battletech.terrain import is_submerged, put_mech
from mechgym.core.battletech.victory import check_victory
from mechgym.core.battletech.warrior import try_to_wake, wound
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_SIDE, NO_UNIT, begin_round


@rule
def begin_turn(battle: Battlefield) -> None:
    if not begin_round(battle):
        emit(battle, Event.ENDED, NO_UNIT, battle.cause, NO_SIDE)
        return
    for mech in battle.mechs:
        mech.turn = Turn()
    for index in range(len(battle.veers)):
        battle.veers[index] = Veer.UNDECIDED
    roll_initiative(battle)
    battle.phase = Phase.MOVEMENT
    push(battle, Step.BEGIN_PHASE)


@rule
def _for_each_on_board(battle: Battlefield, step: Step) -> None:
    for unit in range(battle.unit_count - 1, -1, -1):
        if is_on_board(battle.mechs[unit]):
            push(battle, step, unit)


@rule
def _any_in_contact(battle: Battlefield) -> bool:
    for mech in battle.mechs:
        if is_on_board(mech) and is_in_contact(battle, mech):
            return True
    return False


@rule
def begin_phase(battle: Battlefield) -> None:
    battle.selected_count = 0
    push(battle, Step.END_PHASE)
    if battle.phase == Phase.HEAT:
        _for_each_on_board(battle, Step.SHED_HEAT)
    elif battle.phase == Phase.END:
        _for_each_on_board(battle, Step.RECOVER)
    elif battle.phase != Phase.PHYSICAL_ATTACK or _any_in_contact(battle):
        push(battle, Step.SELECT)


@rule
def select_or_resolve(battle: Battlefield) -> None:
    """Attacks are resolved once all are declared, in the same order."""
    if offer_selection(battle) or battle.phase == Phase.MOVEMENT:
        return
    step = Step.RESOLVE_FIRE if battle.phase == Phase.WEAPON_ATTACK else Step.RESOLVE_BLOWS
    for position in range(battle.selected_count - 1, -1, -1):
        push(battle, step, battle.order[position])


@rule
def recover(battle: Battlefield, unit: int) -> None:
    """The End Phase, for one 'Mech."""
    mech = battle.mechs[unit]
    try_to_wake(battle, unit)
    mech.turn.posture = Posture.STRAIGHT
    if mech.life_support_hit and is_submerged(battle.board, mech):
        wound(battle, unit, 1)


@rule
def end_phase(battle: Battlefield) -> None:
    push(battle, Step.NEXT_PHASE)
    if battle.phase == Phase.MOVEMENT:  # its damage came from falls, and had its effect at once
        return
    for unit in range(battle.unit_count - 1, -1, -1):
        mech = battle.mechs[unit]
        if mech.in_play and (mech.phase.damage > 0 or mech.phase.rolls_due > 0 or mech.wounds > mech.wounds_rolled):
            push(battle, Step.TAKE_EFFECT, unit)


@rule
def next_phase(battle: Battlefield) -> None:
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        mech.phase = Ordeal()
        if mech.in_play and mech.fate != Fate.ALIVE:
            emit(battle, Event.DESTROYED, unit, mech.fate)
            mech.in_play = False
            put_mech(battle.board, mech, NO_HEX)
        if mech.in_play:
            reappraise(mech)
    if battle.phase == Phase.END:
        check_victory(battle)
        push(battle, Step.BEGIN_ROUND)
    else:
        battle.phase += 1
        push(battle, Step.BEGIN_PHASE)
