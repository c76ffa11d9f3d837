"""Landing from orbit, as the Movement Phase ends (pp. 79-80)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.damage.piloting import piloting_number
from mechgym.core.battletech.damage.warrior import doom
from mechgym.core.battletech.events import Event, roll_against
from mechgym.core.battletech.landscape.ground import top_spot
from mechgym.core.battletech.melee.displacement import come_down_on
from mechgym.core.battletech.record_sheet import Lair
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Fate, Hazard, Step
from mechgym.core.compiler import rule
from mechgym.core.dice import d6
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, neighbour
from mechgym.core.state import NO_UNIT

_MOST_MARGIN_TO_SURVIVE = 7


@rule
def scattered(battle: Battlefield, hex: int, way: int, hexes: int) -> int:
    """NO_HEX once it is off the board."""
    for _ in range(hexes):
        hex = NO_HEX if hex == NO_HEX else neighbour(battle.board.grid, hex, way)
    return hex


@rule
def _next_to_drop(battle: Battlefield, side: int) -> int:
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        if battle.mechs[unit].absence == Absence.DROPPING:
            return unit
    return NO_UNIT


@rule
def drop_next(battle: Battlefield, side: int) -> None:
    """The sides take turns."""
    unit = _next_to_drop(battle, side)
    unit = _next_to_drop(battle, 1 - side) if unit == NO_UNIT else unit
    if unit != NO_UNIT:
        push(battle, Step.DROP, NO_UNIT, 1 - battle.mechs[unit].side)
        push(battle, Step.FLUSH, unit)
        _drop(battle, unit)


@rule
def _drop(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    hex, mech.facing, mech.absence = mech.lair.spot, mech.lair.facing, Absence.NONE
    mech.lair = Lair()
    mech.turn.has_landed = mech.turn.is_busy = mech.phase.selected = True
    emit(battle, Event.DROPPED, unit, hex)
    needed = piloting_number(mech)
    margin = max(needed - roll_against(battle, Event.PILOTING_ROLL, unit, needed, Hazard.DROPPING, 0, True), 0)
    if margin > _MOST_MARGIN_TO_SURVIVE:
        doom(mech, Fate.BURNT_UP)
        return
    way = d6(battle.dice) - 1
    for _ in range(margin):
        hex = scattered(battle, hex, way, d6(battle.dice))
    if hex == NO_HEX:
        doom(mech, Fate.OFF_BOARD)
    else:
        come_down_on(battle, unit, top_spot(battle.board, hex), way, margin)
