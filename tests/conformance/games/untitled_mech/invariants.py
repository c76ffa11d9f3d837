"""What the rules say of every state."""

from mechgym.core.untitled_mech.terms import CEILING, Limb, Presence
from tests.core.scripting import question


def _check_sheet(mech):
    sheet = mech.sheet
    locations = list(sheet.locations)[: sheet.location_count]
    assert [location.last_roll for location in locations] == sorted({location.last_roll for location in locations})
    assert locations[-1].last_roll == 100
    for location in locations:
        assert 0 <= location.sp <= location.full_sp
        assert 0 <= location.armor.dr <= location.armor.full_dr
        assert location.lost or location.sp > 0 or location.limb == Limb.POD
    for weapon in list(sheet.weapons)[: sheet.weapon_count]:
        assert all(-1 <= clip.shots <= max(clip.full_shots, 0) for clip in weapon.clips)
    assert sheet.pilot.points >= 0
    assert 0 <= sheet.energy <= sheet.energy_room


def _check_on_field(state, unit, mech):
    sheet, terrain = mech.sheet, state.terrain[mech.hex]
    assert terrain.occupant == unit
    assert not sheet.locations[sheet.core].lost
    assert not sheet.locations[sheet.cockpit].lost
    assert sheet.pilot.health > 0
    assert 0 <= mech.facing < 6
    assert mech.altitude >= 0
    assert min(mech.turn.fulls, mech.turn.halves) >= 0
    holds = sum(other.grip.points for other in state.mechs if other.grip.victim == unit)
    assert mech.control == holds + mech.tangle.largest + mech.tangle.extra


def _check_at_rest(mech):
    """Between actions, whatever was to fall has fallen."""
    assert mech.altitude <= (CEILING if mech.fitness.flight else 0)


def check_invariants(battle):
    state = battle.state
    fielded = {unit: mech for unit, mech in enumerate(state.mechs) if mech.presence == Presence.FIELDED}
    assert (state.terrain.as_array()["occupant"] >= 0).sum() == len(fielded)
    for mech in state.mechs:
        if mech.presence != Presence.ABSENT:
            _check_sheet(mech)
    for unit, mech in fielded.items():
        _check_on_field(state, unit, mech)
        if not battle.over and question(battle) == "action":
            _check_at_rest(mech)
    assert sum(mech.totals.damage_dealt for mech in state.mechs) <= sum(
        mech.totals.damage_taken for mech in state.mechs
    )
    if battle.cause == "defeat":
        left = {mech.side for mech in state.mechs if mech.presence in (Presence.AWAITED, Presence.FIELDED)}
        assert left == {side for side, result in enumerate(battle.returns) if result > 0}
