"""What the Manual says of every state."""

import collections
import functools
import math

from mechgym.core.battletech.designs.hardware import Cockpit, GearKind, Quality
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.terms import Absence, Goal
from mechgym.core.battletech.terms import Fate, Location, Mode, Part, Phase, Strike
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_SIDE, NO_UNIT
from tests.conformance.measuring import distance

# Ways to be destroyed that leave no mark on the sheet.
MISADVENTURES = (Fate.OFF_BOARD, Fate.CRUSHED, Fate.EJECTED, Fate.BURIED, Fate.BURNT_UP, Fate.DISARMED)
DEPARTURES = (Fate.WITHDREW, Fate.BROKE_THROUGH)
OBJECTIVES = ("zone_held", "broke_through", "line_held", "demolished", "deadline")
RAMS = (Strike.CHARGE, Strike.DEATH_FROM_ABOVE)


def has(members, member):
    return bool(members >> member & 1)


def check_invariants(battle):
    state = battle.state
    mechs = list(state.mechs)
    for mech in mechs:
        check_sheet(bytes(mech))
    check_stacking(state, mechs)
    check_declarations(state, mechs)
    check_rams(state, mechs)
    check_cargo(state, mechs)
    check_structures(state, mechs)
    assert all(0 <= missile.round - state.round <= 1 for missile in list(state.missiles)[: state.missile_count])
    assert sum(mech.totals.damage_dealt for mech in mechs) <= sum(mech.totals.damage_taken for mech in mechs)
    assert sum(mech.totals.kills for mech in mechs) <= sum(mech.fate != Fate.ALIVE for mech in mechs)
    if battle.over:
        check_victory(battle, {mech.side for mech in mechs if mech.in_play and not mech.is_abandoned})
    elif battle.acting_unit is not None:
        assert mechs[battle.acting_unit].in_play


def check_stacking(state, mechs):
    """Only a 'Mech that is leaping on another, skidding or being displaced shares a level of a hex."""
    placed = [mech for mech in mechs if mech.hex != NO_HEX and not mech.aloft]
    spots = [mech.hex + (mech.storey << 16) for mech in placed]
    spots += [mech.lair.spot for mech in mechs if mech.absence == Absence.HIDDEN]
    assert len(set(spots)) == len(spots)
    holders, grounded = state.board.terrain.as_array()["holder"], [mech for mech in placed if mech.storey == 0]
    assert len(grounded) == (holders != NO_SIDE).sum()
    assert all(mech.in_play and mech.hex >= 0 and holders[mech.hex] == mech.side for mech in grounded)
    assert all(mech.hex == NO_HEX for mech in mechs if mech.absence)
    for mech in (mech for mech in mechs if mech.aloft):
        is_leaping = mech.turn.blows[0].strike == Strike.DEATH_FROM_ABOVE and state.phase < Phase.PHYSICAL_ATTACK
        assert mech.in_play
        assert is_leaping or state.phase == Phase.PHYSICAL_ATTACK or len(state.board.sites)


def check_structures(state, mechs):
    """What stands has some CF left, and nobody stands in the air."""
    terrain, sites = state.board.terrain.as_array(), state.board.sites.as_array()
    is_bridge = terrain["surface"] >> Surface.BRIDGE & 1 == 1
    if len(sites) and not state.board.is_failing:
        assert ((sites["cf"] > 0) == (is_bridge | (terrain["height"] > 0))).all()
    for mech in (mech for mech in mechs if mech.hex != NO_HEX and not mech.aloft and mech.storey):
        hex = mech.hex
        assert mech.storey <= (terrain["depth"][hex] + sites["deck"][hex] if is_bridge[hex] else terrain["height"][hex])


def check_declarations(state, mechs):
    for mech in mechs:
        turn = mech.turn
        assert turn.moved or not mech.in_play or state.phase <= Phase.MOVEMENT
        if turn.blows[0].strike in RAMS:
            assert not any((turn.fired_from, turn.is_spotting))
        if turn.mode == Mode.SPRINT:  # it may still fire at nothing, for the heat
            assert (turn.blows[0].strike, turn.is_spotting) == (Strike.NONE, False)
            assert all(weapon.shot.target == NO_UNIT for weapon in mech.weapons[: mech.weapon_count] if turn.fired_from)
        for weapon in mech.weapons[: mech.weapon_count] if turn.fired_from else ():
            if NO_UNIT < weapon.shot.target < len(mechs) and not turn.is_ambushing:
                check_shot(state, mech, weapon, mechs[weapon.shot.target])


def check_shot(state, mech, weapon, target):
    """Once all have declared, its weapon may be lost, a spotter may spoil it, and a pod may draw it to a friend."""
    assert state.phase == Phase.WEAPON_ATTACK
    assert target.in_play
    profile = mech.bins[weapon.shot.bin].profile if weapon.uses_ammunition else weapon.profile
    assert distance(state.board.grid, mech.hex, target.hex) <= max(profile.ranges.long, profile.underwater.long)
    assert 1 <= weapon.shot.rate <= max(weapon.profile.rate, 4)  # an array has up to four guns
    assert not any((mech.shut_down, mech.unjamming))
    if not all(other.phase.selected for other in state.mechs if other.hex != NO_HEX):
        assert target.side != mech.side
        assert not any((weapon.destroyed, weapon.jammed, mech.unconscious))
        assert weapon.shot.needed <= 12


def check_rams(state, mechs):
    """Until they are resolved, each is on an adjacent enemy, and no 'Mech is the target of two."""
    rammers = [mech for mech in mechs if mech.in_play and mech.turn.blows[0].strike in RAMS]
    rammers = [mech for mech in rammers if mech.turn.blows[0].target < len(mechs)]  # and not a building
    targets = [mech.turn.blows[0].target for mech in rammers]
    assert len(set(targets)) == len(targets)
    for mech, target in zip(rammers, map(mechs.__getitem__, targets), strict=True):
        assert target.side != mech.side
        if target.in_play and state.phase < Phase.PHYSICAL_ATTACK and not len(state.board.sites):  # where none skids
            assert distance(state.board.grid, mech.hex, target.hex) == 1


def check_cargo(state, mechs):
    carried = collections.Counter()
    for cargo in (cargo for cargo in state.cargo if cargo.carrier != NO_UNIT):
        assert cargo.hex == NO_HEX
        carried[cargo.carrier] += cargo.tons
    for unit, mech in enumerate(mechs):
        most = mech.in_play * mech.tons / (5 if has(mech.qualities, Quality.TRIPLE_STRENGTH) else 10)
        assert mech.cargo_tons == carried[unit] <= most


def check_victory(battle, standing):
    if battle.cause in OBJECTIVES:
        check_objective(battle, battle.state.objective)
        return
    assert len(standing) == {"last_standing": 1, "mutual_destruction": 0}.get(battle.cause, 2)
    assert battle.returns == tuple((side in standing) - (1 - side in standing) for side in (0, 1))


def check_objective(battle, objective):
    scores, attackers_result = list(objective.scores), battle.returns[objective.attacker]
    if objective.goal == Goal.HOLD:
        assert battle.returns[0] == (scores[0] > scores[1]) - (scores[0] < scores[1])
    else:
        assert attackers_result == (1 if scores[objective.attacker] >= objective.needed else -1)
    assert (max(scores) >= objective.needed) == (battle.cause not in ("line_held", "deadline"))
    assert battle.cause != "deadline" or battle.round == objective.deadline


@functools.lru_cache(maxsize=256)
def check_sheet(stored):
    """Takes bytes, so that a sheet which a step has left alone is not checked again."""
    mech = Mech.from_buffer_copy(stored)
    dead = [slot for section in mech.sections for slot in check_section(mech, section)]
    hits = collections.Counter(slot.part for slot in dead)
    assert (mech.engine_hits, mech.gyro_hits) == (hits[Part.ENGINE], hits[Part.GYRO])
    assert (mech.sensor_hits, mech.life_support_hit) == (hits[Part.SENSORS], hits[Part.LIFE_SUPPORT] > 0)
    assert all(0 <= bin.shots <= bin.full_shots for bin in mech.bins[: mech.bin_count])
    assert 0 <= mech.totals.hits <= mech.totals.attacks
    check_fate(mech, hits)
    check_body(mech, hits)
    check_move(mech, hits)


def check_section(mech, section):
    """Returns the slots that are hit or flooded."""
    assert 0 <= section.armor <= section.full_armor
    assert 0 <= section.rear_armor <= section.full_rear_armor
    assert 0 <= section.structure <= section.full_structure
    assert section.destroyed == (section.structure == 0)
    fitted = [slot for slot in section.slots if slot.part != Part.EMPTY]
    assert section.open_slots == sum(not slot.hit for slot in fitted)
    assert not section.destroyed or section.armor == section.rear_armor == section.open_slots == 0
    assert all(slot.dead == (slot.hit or section.flooded) for slot in fitted)
    dead = [slot for slot in fitted if slot.dead]
    for slot in dead:
        assert slot.part != Part.WEAPON or mech.weapons[slot.item].destroyed
        assert slot.part != Part.GEAR or mech.gear[slot.item].lost
        assert slot.part != Part.AMMUNITION or not slot.hit or mech.bins[slot.item].shots == 0
    return dead


def check_fate(mech, hits):
    vital = [Location.CENTER_TORSO] + [Location.HEAD] * (mech.cockpit != Cockpit.TORSO_MOUNTED)
    is_gutted = any(mech.sections[location].destroyed or mech.sections[location].flooded for location in vital)
    is_wrecked = is_gutted or hits[Part.ENGINE] >= 3 or hits[Part.COCKPIT] or mech.wounds == 6
    assert mech.fate in MISADVENTURES or (mech.fate not in (Fate.ALIVE, *DEPARTURES)) == bool(is_wrecked)
    assert mech.in_play or mech.fate != Fate.ALIVE


def check_body(mech, hits):
    lost = {location for location in Location if mech.sections[location].destroyed}
    assert Location.LEFT_TORSO not in lost or Location.LEFT_ARM in lost
    assert Location.RIGHT_TORSO not in lost or Location.RIGHT_ARM in lost
    assert 0 <= mech.wounds <= 6
    assert mech.wounds > 0 or not mech.unconscious
    assert mech.heat >= (14 if mech.shut_down and not mech.powered_down else 0)
    assert mech.heat < 30 or mech.shut_down or mech.fate != Fate.ALIVE
    assert 0 <= mech.facing < 6
    first_leg = Location.LEFT_ARM if has(mech.qualities, Quality.QUAD) else Location.LEFT_LEG
    has_no_legs = lost >= set(range(first_leg, len(Location)))
    has_no_gyro = hits[Part.GYRO] >= 2 + has(mech.qualities, Quality.HEAVY_DUTY_GYRO)
    if mech.fate == Fate.ALIVE and (has_no_gyro or has_no_legs):
        assert mech.prone or mech.phase.must_fall or mech.aloft


def check_move(mech, hits):
    """Minimum movement, and a one-legged attempt to stand, count as running. One that stood still may dodge."""
    turn = mech.turn
    walk = mech.walk_mp + 2 * has(mech.qualities, Quality.TRIPLE_STRENGTH)
    boosts = has(turn.engaged, GearKind.MASC) + has(turn.engaged, GearKind.SUPERCHARGER)
    jets = mech.jump_jets + hits[Part.JUMP_JET] + mech.wing_mp + hits[Part.PARTIAL_WING]
    jump = math.inf if hits[Part.JUMP_BOOSTER] else max(jets, mech.booster_mp, mech.umus + hits[Part.UMU])
    run, sprint = (math.ceil((times + boosts / 2) * walk) for times in (1.5, 2))
    most = {Mode.STILL: walk, Mode.WALK: walk, Mode.RUN: run, Mode.SPRINT: sprint, Mode.JUMP: jump}[turn.mode]
    assert 0 <= turn.hexes_moved <= turn.mp_spent <= most
    assert turn.mode != Mode.STILL or turn.hexes_moved == 0
