"""What the rules say of every state."""

from mechgym.core.delta_dust.terms import CEILING, MAX_ACTIONS, Kind, Presence, Progress
from tests.core.scripting import question


def _check_unit(state, unit):
    sheet = unit.sheet
    assert 0 <= unit.hex < len(state.terrain)
    assert 0 <= unit.altitude <= CEILING * (sheet.air_thrust > 0 and not state.is_in_space)
    assert unit.power >= 0
    assert 0 <= sheet.durability <= sheet.full_durability
    assert sheet.durability > 0 or sheet.kind == Kind.PERSON or unit.presence == Presence.DEFEATED
    assert 0 <= unit.turn.actions <= MAX_ACTIONS
    assert unit.progress == Progress.IDLE or unit.presence == Presence.FIELDED
    assert state.has_stealth or (unit.is_detected and unit.is_classified)
    assert unit.is_classified or (unit.totals.attacks, unit.totals.damage_taken) == (0, 0)
    for component in list(sheet.components)[: sheet.component_count]:
        assert -1 <= component.ammo <= max(component.full_ammo, 0)
        assert 0 <= component.charge <= component.charge_time
    if unit.presence == Presence.DOCKED:
        assert sheet.kind not in (Kind.PERSON, Kind.WARSHIP)
        assert state.units[unit.carrier].sheet.hangar > 0
        assert state.units[unit.carrier].side == unit.side
        assert state.units[unit.carrier].presence != Presence.DEFEATED


def _check_order(battle):
    """Nobody who is yet to declare is worse placed than the unit that is declaring."""
    state = battle.state
    actor = state.units[battle.acting_unit]
    waiting = [
        unit.positioning for unit in state.units if unit.progress == Progress.TO_DECLARE and unit.side == actor.side
    ]
    assert actor.positioning == (min(waiting) if state.has_declarations else max(waiting))


def check_invariants(battle):
    state = battle.state
    for unit, contact in zip(state.units, state.contacts, strict=True):
        _check_unit(state, unit)
        assert contact.presence == unit.presence
        if unit.is_detected and not unit.is_classified:
            assert (contact.hex, contact.altitude) == (unit.hex, unit.altitude)
    if not battle.over and question(battle) == "move" and not state.has_stealth:
        _check_order(battle)
    if battle.cause == "defeat":
        left = {unit.side for unit in state.units if unit.presence != Presence.DEFEATED}
        assert left == {side for side, result in enumerate(battle.returns) if result > 0}
