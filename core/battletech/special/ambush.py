"""The point-blank shot of a 'Mech that an enemy has stumbled on (p. 82). It is declared and resolved at once."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import can_fire, is_on_board
from mechgym.core.battletech.damage.piloting import feel_damage
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.assisted_fire import offer_targets
from mechgym.core.battletech.fire.postures import offer_postures
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Fate, Posture, Step
from mechgym.core.compiler import rule
from mechgym.core.events import emit


@rule
def spring_ambush(battle: Battlefield, unit: int, prey: int) -> None:
    mech, other = battle.mechs[unit], battle.mechs[prey]
    if not can_fire(mech) or not is_on_board(other) or other.fate != Fate.ALIVE:
        return
    mech.turn.is_ambushing = mech.turn.has_ambushed = True
    mech.turn.prey = prey
    emit(battle, Event.AMBUSHED, unit, prey)
    push(battle, Step.END_AMBUSH, unit)
    push(battle, Step.RESOLVE_FIRE, unit)
    if battle.assist:
        offer_targets(battle, unit)
    else:
        offer_postures(battle, unit)


@rule
def end_ambush(battle: Battlefield, unit: int) -> None:
    """One that has held its fire is as free as any other that is revealed."""
    turn = battle.mechs[unit].turn
    turn.is_ambushing, turn.has_ambushed = False, turn.fired_from != 0
    turn.is_busy, turn.posture = turn.has_ambushed, turn.posture if turn.has_ambushed else Posture.STRAIGHT + 0
    feel_damage(battle, turn.prey)
