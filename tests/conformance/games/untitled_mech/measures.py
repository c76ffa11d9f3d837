"""The true value of each exact preview."""

from mechgym.core.untitled_mech.terms import Presence
from tests.conformance.measuring import distance, happened, when_asked
from tests.core.scripting import question


@when_asked("action", "destination")
def cost(battle, pick):
    """In the facing that is offered first. None where anything happened on the way."""
    unit = battle.acting_unit
    battle.step(battle.encode(pick))
    if not battle.over and not battle.events() and question(battle) == "facing":
        battle.step(battle.default_action())
    first = battle.events()[:1]
    return happened(battle, unit, "moved")[0]["cost"] if first and first[0].kind == "moved" else None


def range_to_unit(battle, pick):
    state = battle.state
    one, other = state.mechs[battle.acting_unit], state.mechs[pick.value]
    if {one.presence, other.presence} != {Presence.FIELDED}:
        return 0
    low, high = sorted(state.terrain[mech.hex].level + mech.altitude for mech in (one, other))
    return max(distance(state.grid, one.hex, other.hex), high - low)


@when_asked("target")
def hits(battle, pick):
    """With the best defence, and no Mettle. None if a friend steps in."""
    unit = battle.acting_unit
    battle.step(battle.encode(pick))
    while not battle.over and not happened(battle, unit, "attacked", "planted"):
        battle.step(battle.default_action())
    if any(event.kind == "intercepted" for event in battle.events()):
        return None
    return happened(battle, unit, "attacked", "planted")[0].get("hits", 0) > 0


FACTS = {("hexes", "cost"): cost, ("units", "range"): range_to_unit}
AVERAGES = {("units", "hit_chance"): hits}
