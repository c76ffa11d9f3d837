"""BattleTech's invariants and measures, from the BattleMech Manual. Only names come from the rules' code."""

import collections
import functools
import itertools
import math
import statistics
from pathlib import Path

from mechgym import Battle
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.terms import Edge, Fate, Hazard, Location, Mode, Part, Phase
from mechgym.core.dice import script
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_SIDE, NO_UNIT
from tests.conformance.measuring import distance, happened, in_tables, is_asked, off_facing, when_asked
from tests.envs.playing import by_name, question_of

DUEL = "battletech-duel"
# It overheats, and has two equally destructive kinds of ammunition, which no shipped 'Mech has.
FURNACE = str(Path(__file__).with_name("furnace.mtf"))


def forces(count, **unit):
    return {"sides": [{"units": [{"count": count, **unit}]}] * 2}


VARIANTS = {
    "no-room-to-enter": (DUEL, forces(5) | {"board": {"width": 2, "height": 2}, "max_rounds": 6}),
    "largest-forces": (DUEL, forces(36) | {"board": {"width": 9, "height": 8}, "max_rounds": 2}),
    "longest-edge": (DUEL, forces(2) | {"board": {"width": 250, "height": 3}, "max_rounds": 4}),
    "cook-offs": (DUEL, forces(3, mech=FURNACE) | {"board": {"width": 6, "height": 6}, "max_rounds": 6}),
    "roughest-ground": (
        DUEL,
        forces(3) | {"board": dict.fromkeys(("hills", "woods", "water", "rough"), 0.6), "max_rounds": 12},
    ),
}

change_hidden = Battle.determinize


def check_invariants(battle):
    state = battle.state
    mechs = list(state.mechs)
    for mech in mechs:
        check_sheet(bytes(mech))
    check_stacking(state, mechs)
    check_declarations(state, mechs)
    assert sum(mech.totals.damage_dealt for mech in mechs) <= sum(mech.totals.damage_taken for mech in mechs)
    assert sum(mech.totals.kills for mech in mechs) <= sum(mech.fate != Fate.ALIVE for mech in mechs)
    if battle.over:
        check_victory(battle, {mech.side for mech in mechs if mech.in_play})
    elif battle.acting_unit is not None:
        assert mechs[battle.acting_unit].in_play


def check_stacking(state, mechs):
    placed, holders = [mech for mech in mechs if mech.hex != NO_HEX], state.board.terrain.as_array()["holder"]
    assert len({mech.hex for mech in placed}) == len(placed) == (holders != NO_SIDE).sum()
    assert all(mech.in_play and mech.hex >= 0 and holders[mech.hex] == mech.side for mech in placed)


def check_declarations(state, mechs):
    for mech in mechs:
        assert mech.turn.moved or not mech.in_play or state.phase <= Phase.MOVEMENT
        for weapon in mech.weapons[: mech.weapon_count]:
            if weapon.target != NO_UNIT:
                target = mechs[weapon.target]
                assert state.phase == Phase.WEAPON_ATTACK
                assert (target.in_play, target.side) == (True, 1 - mech.side)
                assert distance(state.board.grid, mech.hex, target.hex) <= weapon.long
                assert not any((weapon.destroyed, mech.shut_down, mech.unconscious))
                assert weapon.needed <= 12


def check_victory(battle, standing):
    assert len(standing) == {"last_standing": 1, "mutual_destruction": 0}.get(battle.cause, 2)
    assert battle.returns == tuple((side in standing) - (1 - side in standing) for side in (0, 1))


@functools.lru_cache(maxsize=256)
def check_sheet(stored):
    """Takes bytes, so that a sheet which a step has left alone is not checked again."""
    mech = Mech.from_buffer_copy(stored)
    for section in mech.sections:
        check_section(mech, section)
    hits = collections.Counter(slot.part for section in mech.sections for slot in section.slots if slot.hit)
    assert (mech.engine_hits, mech.gyro_hits) == (hits[Part.ENGINE], hits[Part.GYRO])
    assert (mech.sensor_hits, mech.life_support_hit) == (hits[Part.SENSORS], hits[Part.LIFE_SUPPORT] > 0)
    assert all(0 <= bin.shots <= bin.full_shots for bin in mech.bins[: mech.bin_count])
    assert 0 <= mech.totals.hits <= mech.totals.attacks
    check_body(mech, hits)
    check_move(mech.turn, mech.walk_mp, mech.jump_jets + hits[Part.JUMP_JET])


def check_section(mech, section):
    assert 0 <= section.armor <= section.full_armor
    assert 0 <= section.rear_armor <= section.full_rear_armor
    assert 0 <= section.structure <= section.full_structure
    assert section.destroyed == (section.structure == 0)
    fitted = [slot for slot in section.slots if slot.part != Part.EMPTY]
    assert section.open_slots == sum(not slot.hit for slot in fitted)
    assert not section.destroyed or section.armor == section.rear_armor == section.open_slots == 0
    for slot in (slot for slot in fitted if slot.hit):
        assert slot.part != Part.WEAPON or mech.weapons[slot.item].destroyed
        assert slot.part != Part.AMMUNITION or mech.bins[slot.item].shots == 0


def check_body(mech, hits):
    lost = {location for location in Location if mech.sections[location].destroyed}
    assert Location.LEFT_TORSO not in lost or Location.LEFT_ARM in lost
    assert Location.RIGHT_TORSO not in lost or Location.RIGHT_ARM in lost
    is_wrecked = lost & {Location.HEAD, Location.CENTER_TORSO} or hits[Part.ENGINE] >= 3 or hits[Part.COCKPIT]
    assert (mech.fate != Fate.ALIVE) == bool(is_wrecked or mech.wounds == 6)
    assert mech.in_play or mech.fate != Fate.ALIVE
    assert 0 <= mech.wounds <= 6
    assert mech.wounds > 0 or not mech.unconscious
    assert mech.heat >= (14 if mech.shut_down else 0)
    assert mech.heat < 30 or mech.shut_down
    assert 0 <= mech.facing < 6
    if mech.fate == Fate.ALIVE and (hits[Part.GYRO] >= 2 or lost >= {Location.LEFT_LEG, Location.RIGHT_LEG}):
        assert mech.prone or mech.phase.must_fall


def check_move(turn, walk_mp, jump_mp):
    """Minimum movement, and a one-legged attempt to stand, count as running."""
    most = {Mode.STILL: 0, Mode.WALK: walk_mp, Mode.RUN: math.ceil(1.5 * walk_mp), Mode.JUMP: jump_mp}[turn.mode]
    assert 0 <= turn.hexes_moved <= turn.mp_spent <= most


# Measures of where the enemy is.


def hexes_along(state, edge):
    width, hexes = state.board.grid.columns, range(len(state.board.terrain))
    rows = {Edge.NORTH: hexes[:width], Edge.SOUTH: hexes[-width:]}
    return (rows | {Edge.WEST: hexes[::width], Edge.EAST: hexes[width - 1 :: width]})[edge]


def place_of(state, mech):
    """One that has yet to enter counts as being at the middle of its edge."""
    return mech.hex if mech.hex != NO_HEX else statistics.median_high(hexes_along(state, state.edges[mech.side]))


def nearest_enemy(battle, hex):
    enemies = [mech for mech in battle.state.mechs if mech.in_play and mech.side != battle.to_move]
    return min(enemies, key=lambda enemy: distance(battle.state.board.grid, hex, place_of(battle.state, enemy)))


def range_to(state, hex, enemy):
    return distance(state.board.grid, hex, place_of(state, enemy))


def behind(state, hex, enemy):
    return 0 if enemy.hex == NO_HEX else off_facing(state.board.grid, enemy.hex, enemy.facing, hex)


def of_enemy(fact):
    def measure(battle, pick):
        state, other = battle.state, battle.state.mechs[pick.value]
        if battle.acting_unit is None or other.side == battle.to_move or not other.in_play:
            return 0
        mech = state.mechs[battle.acting_unit]
        return 0 if mech.hex == NO_HEX else fact(state, mech, other)

    return measure


# Measures that play the row's action.


def shown(battle, table, names):
    """The previews of each legal action in a table."""
    spec, features = battle.scenario.spec, by_name(battle.observe(), battle.scenario.spec)
    first = 0 if table == "hexes" else spec.action_count - len(spec.options)
    return lambda action: [features[table, name].flat[action - first] for name in names]


def chance_of(needed):
    return sum(first + second >= needed for first, second in itertools.product(range(1, 7), repeat=2)) / 36


def has_passed(roll):
    return (roll["roll"] or 2) >= roll["needed"]


MOVE_PREVIEWS = ("attacker_modifier", "target_modifier", "fall_chance", "facing_off", "harm_dealt", "harm_taken")
MOVE_HAZARDS = (Hazard.WATER, Hazard.RUBBLE, Hazard.STANDING_UP, Hazard.RUNNING_DAMAGED, Hazard.LANDING_DAMAGED)
when_moving = when_asked("destination", "manner", "getting_up", but=["drop_prone"])


def make_move(battle, pick):
    """A hex's previews are those of one manner of moving there, which must be on offer."""
    unit, action = battle.acting_unit, battle.encode(pick)
    promised = shown(battle, "hexes", MOVE_PREVIEWS)(action) if pick.kind == "hex" else None
    battle.step(action)
    if promised and is_asked(battle, unit, "manner"):
        previews = shown(battle, "options", MOVE_PREVIEWS)
        manners = [manner for manner in battle.legal_actions() if previews(manner) == promised]
        assert manners, f"no manner of moving to {pick.value} has its previews"
        battle.step(manners[0])
    return [roll for roll in happened(battle, unit, "piloting_roll") if roll["hazard"] in MOVE_HAZARDS]


def make_lucky_move(battle, pick):
    script(battle.state.dice, [6] * 40)
    return make_move(battle, pick)


@when_moving
def falls(battle, pick):
    return not all(map(has_passed, make_move(battle, pick)))


@when_moving
def chance_of_failing_its_rolls(battle, pick):
    return 1 - math.prod(chance_of(roll["needed"]) for roll in make_lucky_move(battle, pick))


def move_so_far(battle, mech):
    """One that has just stood up may face any way, and is taken to face the nearest enemy."""
    grid, enemy = battle.state.board.grid, place_of(battle.state, nearest_enemy(battle, mech.hex))
    facing = min(range(6), key=lambda facing: off_facing(grid, mech.hex, facing, enemy) or 0)
    return {"mode": mech.turn.mode, "hexes": mech.turn.hexes_moved, "hex": mech.hex, "facing": facing}


def of_move(fact):
    """Of the move as it ends if every roll is passed."""

    @when_moving
    def measure(battle, pick):
        before, unit = battle.clone(), battle.acting_unit
        if not all(map(has_passed, make_lucky_move(battle, pick))):
            return None
        moves = happened(battle, unit, "moved")
        return fact(before, moves[0] if moves else move_so_far(battle, battle.state.mechs[unit]))

    return measure


@of_move
def attacker_modifier(before, move):
    return {Mode.STILL: 0, Mode.WALK: 1, Mode.RUN: 2, Mode.JUMP: 3}[move["mode"]]


@of_move
def target_modifier(before, move):
    return sum(move["hexes"] >= least for least in (3, 5, 7, 10, 18, 25)) + (move["mode"] == Mode.JUMP)


@of_move
def facing_off(before, move):
    enemy = place_of(before.state, nearest_enemy(before, move["hex"]))
    return off_facing(before.state.board.grid, move["hex"], move["facing"], enemy)


def of_nearest_enemy(fact):
    return of_move(lambda before, move: fact(before.state, move["hex"], nearest_enemy(before, move["hex"])))


@when_moving
def mp_cost(battle, pick):
    turn, this_round = battle.state.mechs[battle.acting_unit].turn, battle.round
    before = turn.mp_spent
    has_arrived = all(map(has_passed, make_lucky_move(battle, pick)))
    return turn.mp_spent - before if has_arrived and battle.round == this_round else None


def follow_up(battle, unit, target):
    """The rest of the attack that a target's row previews, and otherwise nothing more."""
    if battle.acting_unit != unit:
        return battle.default_action()
    legal = {battle.decode(action).value: action for action in battle.legal_actions()}
    if is_asked(battle, unit, "salvo"):  # a salvo is not offered if it is the same as a cooler one
        return next(legal[name] for name in ("fire_warm", "fire_cool", "fire_hot", "fire_all") if name in legal)
    if is_asked(battle, unit, "blow"):
        return max(legal.values(), key=shown(battle, "options", ["damage_dealt"]))
    return legal[target] if is_asked(battle, unit, "primary") and target in legal else battle.default_action()


def may_be_primary(state, mech, target):
    """Not if it is outside the forward arc, and another target may be inside."""
    others = {weapon.target for weapon in mech.weapons[: mech.weapon_count]} - {NO_UNIT, target}
    return not others or (
        mech.turn.posture == 0 and off_facing(state.board.grid, mech.hex, mech.facing, state.mechs[target].hex) <= 4
    )


def likeliest_attack(battle, pick):
    """Declare the attack, and play on to its roll."""
    state, unit, question = battle.state, battle.acting_unit, question_of(battle)
    target = pick.value if pick.kind == "unit" else state.decision.target
    weapon = state.decision.target if question == "weapon_target" else None
    if weapon is not None and not may_be_primary(state, state.mechs[unit], target):
        return None
    now = (state.round, state.phase)
    battle.step(battle.encode(pick))
    while not battle.over and (state.round, state.phase) == now:
        battle.step(follow_up(battle, unit, target))
    rolls = [roll for roll in happened(battle, unit, "fired", "struck") if roll["target"] == target]
    return min((roll for roll in rolls if weapon in (None, roll.get("weapon"))), key=lambda roll: roll["needed"])


def of_attack(fact):
    @when_asked("target", "salvo", "weapon_target", "primary", "blow_target", "blow", but=["hold"])
    def measure(battle, pick):
        roll = likeliest_attack(battle, pick)
        return roll and fact(roll)

    return measure


def of_bin(fact):
    """Of the bin that then feeds the weapon or explodes, as it was before."""

    @when_asked("bin", "cook_off")
    def measure(battle, pick):
        before, unit = battle.clone(), battle.acting_unit
        battle.step(battle.encode(pick))
        if question_of(before) == "bin":
            index = battle.state.mechs[unit].weapons[before.state.decision.target].bin
        else:
            index = happened(battle, unit, "explosion")[0]["bin"]
        return fact(before.state.mechs[unit], before.state.mechs[unit].bins[index])

    return measure


armor_over_bin = of_bin(lambda mech, bin: mech.sections[bin.location].armor)


def armor_over_bin_drawn(battle, pick):
    """Which of equally full bins explodes is left to chance, so that is only measured as an average."""
    return None if question_of(battle) == "cook_off" else armor_over_bin(battle, pick)


def along_edge(field):
    @when_asked("edge")
    def measure(battle, pick):
        side, state = battle.to_move, battle.state
        battle.step(battle.encode(pick))
        return statistics.mean(
            getattr(state.board.terrain[hex], field) for hex in hexes_along(state, state.edges[side])
        )

    return measure


FACTS = {
    **in_tables("hexes options", attacker_modifier=attacker_modifier, target_modifier=target_modifier),
    **in_tables("hexes options", fall_chance=chance_of_failing_its_rolls, facing_off=facing_off),
    **in_tables("hexes", range=of_nearest_enemy(range_to), behind_enemy=of_nearest_enemy(behind)),
    **in_tables("units options", hit_chance=of_attack(lambda roll: chance_of(roll["needed"]))),
    ("units", "range"): of_enemy(lambda state, mech, enemy: range_to(state, mech.hex, enemy)),
    ("units", "behind_enemy"): of_enemy(lambda state, mech, enemy: behind(state, mech.hex, enemy)),
    ("units", "facing_off"): of_enemy(
        lambda state, mech, enemy: off_facing(state.board.grid, mech.hex, mech.facing, place_of(state, enemy))
    ),
    ("options", "mp_cost"): mp_cost,
    ("options", "bin_shots"): of_bin(lambda mech, bin: bin.shots / bin.full_shots),
    ("options", "bin_armor"): armor_over_bin_drawn,
    **in_tables("options", edge_level=along_edge("level"), edge_woods=along_edge("woods")),
}
AVERAGES = {
    **in_tables("hexes options", fall_chance=falls),
    **in_tables("units options", hit_chance=of_attack(has_passed)),
    ("options", "bin_armor"): armor_over_bin,
}
