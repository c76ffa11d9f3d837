"""The true value of each exact preview."""

from mechgym.core.delta_dust.terms import Presence
from tests.conformance.measuring import distance, happened, when_asked
from tests.core.scripting import question


@when_asked("move")
def brackets(battle, pick):
    return distance(battle.state.grid, battle.state.units[battle.acting_unit].hex, battle.encode(pick))


def range_to_unit(battle, pick):
    state = battle.state
    other = state.units[pick.value]
    seen = other if other.side == battle.to_move or other.is_detected else state.contacts[pick.value]
    return distance(state.grid, state.units[battle.acting_unit].hex, seen.hex) * (other.presence == Presence.FIELDED)


@when_asked("order", "sacrifice", but=("decline",))
def odds(battle, pick):
    """None where jamming or a decoy came between."""
    unit, units = battle.acting_unit, battle.state.units
    if question(battle) == "sacrifice":
        battle.step(battle.encode(pick))
        return happened(battle, unit, "checked")[0]["result"]
    if not units[units[unit].orders.target].is_classified:
        return 0
    battle.step(battle.encode(pick))
    first = next((event for event in battle.events() if event.kind not in ("moved", "detected", "classified")), None)
    if first and first.unit == unit and first.kind in ("failed_to_lock", "seduced"):
        return None
    return bool(first) and (first.unit, first.kind) == (unit, "attacked") and first.values["hits"] > 0


FACTS = {("hexes", "brackets"): brackets, ("units", "range"): range_to_unit}
AVERAGES = {("options", "odds"): odds}
