"""The end of a unit, and of a battle."""

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.contacts import set_presence
from mechgym.core.delta_dust.events import Event
from mechgym.core.delta_dust.questions import Cause
from mechgym.core.delta_dust.state import Battlefield, Unit
from mechgym.core.delta_dust.terms import Fate, Presence
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT, finish


@rule
def defeat(battle: Battlefield, unit: Unit, fate: Fate, source: Unit) -> None:
    """A carrier takes all that is aboard with it."""
    for lost in battle.units:
        if lost.number == unit.number or (lost.presence == Presence.DOCKED and lost.carrier == unit.number):
            lost.fate = fate if lost.number == unit.number else Fate.LOST_WITH_CARRIER
            lost.hex, lost.is_detected, lost.is_classified = unit.hex, True, True
            set_presence(battle, lost, Presence.DEFEATED, NO_UNIT)
            source.totals.kills += 1
            emit(battle, Event.DEFEATED, lost.number, lost.fate)


@rule
def _has_units_left(battle: Battlefield, side: int) -> bool:
    for number in range(battle.first_units[side], battle.first_units[side + 1]):
        if battle.units[number].presence != Presence.DEFEATED:
            return True
    return False


@rule
def ends_battle(battle: Battlefield) -> bool:
    """An attack harms only its target's side, so one side is always left."""
    for side in range(battle.side_count):
        if not _has_units_left(battle, side):
            battle.standings[1 - side] = 1
            finish(battle, Cause.DEFEAT)
            emit(battle, Event.ENDED, NO_UNIT, Cause.DEFEAT, 1 - side)
            return True
    return False
