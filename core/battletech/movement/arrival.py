"""The end of a move: its heat, and the rolls that running and landing call for (pp. 14, 19)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.damage.heat import movement_heat
from mechgym.core.battletech.damage.piloting import (
    crosses_safely,
    feel_damage,
    modifier_after_moving,
    rolls_after_moving,
    stays_dry,
    survives_rolls,
)
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.landscape.ground import has_road, is_plain
from mechgym.core.battletech.movement.planning import MP_TO_DROP
from mechgym.core.battletech.special.mines import probe_for_mines, set_off_mines
from mechgym.core.battletech.spots import spot_under
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Hazard, Lift, Mode, Step
from mechgym.core.battletech.urban.structures import try_load
from mechgym.core.compiler import rule
from mechgym.core.events import emit


@rule
def end_move(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    mode = mech.turn.mode
    mech.turn.moved = True
    mech.turn.heat += movement_heat(mech, mode, mech.turn.mp_spent)
    if is_on_board(mech):
        emit(battle, Event.MOVED, unit, mode, mech.hex, mech.facing, mech.turn.hexes_moved)
    if mech.turn.will_drop:
        mech.prone = True
        mech.turn.mp_spent += MP_TO_DROP
        emit(battle, Event.DROPPED_PRONE, unit)
    # A 'Mech that has stood up on one leg is halted, and has made its only roll.
    if not (mech.prone or mech.turn.halted or mech.aloft):
        _roll_for_arrival(battle, unit)
    stays_dry(battle, unit)
    if is_on_board(mech) and not is_plain(battle.board):
        _come_to_rest(battle, unit)


@rule
def _come_to_rest(battle: Battlefield, unit: int) -> None:
    """Whoever is hidden nearby comes out once all else is settled."""
    mech = battle.mechs[unit]
    push(battle, Step.FLUSH, unit)
    if mech.turn.mode == Mode.JUMP and not mech.aloft and not mech.turn.has_alighted:
        try_load(battle.board, spot_under(mech), mech.tons)
        if set_off_mines(battle, unit, spot_under(mech)):
            feel_damage(battle, unit)
    probe_for_mines(battle, unit)


@rule
def _roll_for_arrival(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    mode = mech.turn.mode
    has_ground_to_try = mode == Mode.JUMP and mech.turn.lift != Lift.UMUS and not mech.turn.has_alighted
    if has_ground_to_try and not crosses_safely(battle, unit, True, has_road(battle.board, mech.hex)):
        return
    hazard = Hazard.LANDING_DAMAGED if mode == Mode.JUMP else Hazard.RUNNING_DAMAGED
    survives_rolls(battle, unit, hazard, rolls_after_moving(mech, mode), modifier_after_moving(mech, mode))
