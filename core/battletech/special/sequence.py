"""Where the battlefield's and the special case rules come into the sequence of play, on a board that is not plain."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.landscape.devastation import note_strengths, take_toll
from mechgym.core.battletech.landscape.fires import let_fires_burn
from mechgym.core.battletech.landscape.precipitation import settle_snow
from mechgym.core.battletech.landscape.weather import is_shining
from mechgym.core.battletech.special.calls import keep_observing
from mechgym.core.battletech.special.hiding import hidden_count
from mechgym.core.battletech.special.searching import name_suspect, probe_for_lurkers
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import SIDES, Phase, Step
from mechgym.core.battletech.urban.breaking_in import try_weakened_floors
from mechgym.core.compiler import rule
from mechgym.core.state import NO_UNIT


@rule
def _for_each_side(battle: Battlefield, step: Step) -> None:
    """The loser of the initiative first."""
    push(battle, step, NO_UNIT, battle.initiative)
    push(battle, step, NO_UNIT, 1 - battle.initiative)


@rule
def _for_each_absent(battle: Battlefield, step: Step, absence: Absence) -> None:
    for unit in range(battle.unit_count - 1, -1, -1):
        mech = battle.mechs[unit]
        if mech.absence == absence and (absence != Absence.IN_ORBIT or mech.drop_round <= battle.round):
            push(battle, step, unit)


@rule
def prepare_battle(battle: Battlefield) -> None:
    """Once the edges are settled."""
    _for_each_absent(battle, Step.HIDE, Absence.SEEKING_COVER)
    for side in range(SIDES - 1, -1, -1):
        push(battle, Step.PREPARE, NO_UNIT, side)


@rule
def open_turn(battle: Battlefield) -> None:
    """Those who cannot be selected to move count as having moved."""
    settle_snow(battle)
    for mech in battle.mechs:
        mech.turn.moved = mech.absence != Absence.NONE or mech.is_abandoned
    for side in range(SIDES):
        if hidden_count(battle, side) > 0:
            name_suspect(battle, side)


@rule
def open_phase(battle: Battlefield) -> None:
    """All this is done before the first selection."""
    note_strengths(battle.board)
    if battle.phase == Phase.MOVEMENT:
        _for_each_side(battle, Step.REVEAL)
        _for_each_absent(battle, Step.NOMINATE, Absence.IN_ORBIT)
        try_weakened_floors(battle)
    elif battle.phase == Phase.WEAPON_ATTACK:
        keep_observing(battle)
        push(battle, Step.LOOK_OUT)
        _for_each_side(battle, Step.REVEAL)
    elif battle.phase == Phase.END and battle.has_fires:
        let_fires_burn(battle)


@rule
def look_out(battle: Battlefield) -> None:
    """Searchlights, hidden spotters and support, once all who will fire are on the board."""
    if len(battle.assets) > 0:
        _for_each_side(battle, Step.COVER)
        _for_each_side(battle, Step.CALL)
    _for_each_absent(battle, Step.SPOT, Absence.HIDDEN)
    for unit in range(battle.unit_count - 1, -1, -1):
        if is_on_board(battle.mechs[unit]) and is_shining(battle.mechs[unit]):
            push(battle, Step.BEAM, unit)


@rule
def close_phase(battle: Battlefield) -> bool:
    """Says whether something is collapsing, so that the phase's end must wait."""
    for unit in range(battle.unit_count if battle.phase == Phase.MOVEMENT else 0):
        probe_for_lurkers(battle, unit)
    take_toll(battle)
    return battle.board.is_failing
