"""Declaring a charge or a death from above, which ends a move (pp. 35-37)."""

from mechgym.core.battletech.condition import are_foes, first_leg, has_enhanced_legs, is_on_board, is_ramming
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.sight import side_facing, skyline_of
from mechgym.core.battletech.landscape.ground import depth_at, floor_of, is_plain, top_spot
from mechgym.core.battletech.landscape.light import darkness_around
from mechgym.core.battletech.landscape.weather import gloom_around
from mechgym.core.battletech.melee.blows import begin_blow, blow_number, talons_work, with_talons
from mechgym.core.battletech.movement.jumps import hexes_away, take_off_level
from mechgym.core.battletech.movement.merits import NO_ROUTE, SURE, hexes_of, merit_of
from mechgym.core.battletech.movement.mobility import mp_left
from mechgym.core.battletech.movement.movers import Mover, may_stop
from mechgym.core.battletech.movement.passages import chart_passage, climb_between, step_mp
from mechgym.core.battletech.movement.trail_records import Gait, Junction, Passage, Trails
from mechgym.core.battletech.movement.trails import best_run, best_trail
from mechgym.core.battletech.movement.waypoints import UNREACHED, merit_within
from mechgym.core.battletech.questions import Question, manner_option
from mechgym.core.battletech.record_sheet import Blow, Mech, has_quirk
from mechgym.core.battletech.rounding import tenth_of
from mechgym.core.battletech.spots import hex_of, spot_under
from mechgym.core.battletech.state import Battlefield, Board, Ram, Reach, Scratch
from mechgym.core.battletech.targets import hex_under
from mechgym.core.battletech.terms import (
    HIGHEST_ROLL,
    IMPOSSIBLE,
    LOCATIONS,
    Direction,
    Fate,
    HitTable,
    Lift,
    Location,
    Mode,
    Strike,
)
from mechgym.core.battletech.terrain import (
    depth_under,
    exits_from,
    height_of,
    is_submerged,
    level_of,
    lift_mech,
    put_mech,
    woods_around,
)
from mechgym.core.battletech.urban.storeys import landing, leads_to
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, neighbour, turned
from mechgym.core.state import NO_UNIT

_HEIGHT_OF_LEAP = 2


@rule
def _may_be_rammed(mech: Mech, other: Mech) -> bool:
    """One that cannot move counts as having moved."""
    is_settled = (other.turn.moved or other.shut_down or other.unconscious) and not is_ramming(other)
    return are_foes(mech, other) and is_settled and other.fate == Fate.ALIVE and not other.turn.is_rammed


@rule
def strike_of(mech: Mech, mode: int) -> Strike:
    return Strike.DEATH_FROM_ABOVE if mode == Mode.JUMP and mech.turn.lift == Lift.JETS else Strike.CHARGE


@rule
def _rate_charge(board: Board, mech: Mech, other: Mech, hexes: int, blow: Blow) -> None:
    """Water halves a charge from under it, and gives no cover against one (p. 35)."""
    is_under_water = depth_at(board, blow.start) >= height_of(False)
    blow.damage = tenth_of(mech.tons * max(hexes - mech.turn.hexes_before_fall, 0)) >> is_under_water
    blow.table, blow.cover = HitTable.FULL, depth_under(board, other) == 1 and not is_under_water
    blow.needed += woods_around(board, other) + (blow.cover and not has_quirk(other, Quirk.OVERSIZED))
    blow.needed -= has_enhanced_legs(mech)


@rule
def _rate_leap(mech: Mech, other: Mech, blow: Blow) -> None:
    has_talons = False
    for leg in range(first_leg(mech), LOCATIONS):
        has_talons |= talons_work(mech.sections[leg])
    blow.damage = with_talons(tenth_of(3 * mech.tons), has_talons)
    blow.table = HitTable.FULL if other.prone else HitTable.PUNCH
    blow.direction = Direction.REAR if other.prone else blow.direction


@rule
def rate_ram(board: Board, mech: Mech, other: Mech, mode: int, hexes: int, blow: Blow) -> None:
    """What it needs and does, as things stand."""
    blow.needed = blow_number(mech, other, mode) + mech.piloting - other.piloting
    blow.needed += darkness_around(board, other, other.hex, True)
    if blow.strike == Strike.CHARGE:
        _rate_charge(board, mech, other, hexes, blow)
    else:
        _rate_leap(mech, other, blow)


@rule
def plan_ram(battle: Battlefield, mech: Mech, ram: Ram, blow: Blow) -> None:
    """A death from above strikes the side that faces where the jump began."""
    other = battle.mechs[ram.target]
    blow.strike, blow.target, blow.start, blow.end = strike_of(mech, ram.mode), ram.target, ram.spot, spot_under(other)
    origin = mech.hex if blow.strike == Strike.DEATH_FROM_ABOVE and is_on_board(mech) else hex_of(ram.spot)
    blow.direction = side_facing(battle.board, other, origin)
    rate_ram(battle.board, mech, other, ram.mode, hexes_of(ram.merit), blow)


@rule
def damage_to_rammer(mech: Mech, other: Mech, strike: int) -> int:
    if strike == Strike.CHARGE:
        return tenth_of(other.tons)
    return (mech.tons + 4) // 5 >> has_quirk(mech, Quirk.REINFORCED_LEGS)


@rule
def plan_charge_at_wall(battle: Battlefield, mech: Mech, target: int, blow: Blow) -> bool:
    """By a 'Mech that has moved on foot, fired nothing, and faces it with the MP to enter."""
    board, hex, turn, mover, passage = battle.board, hex_under(target), mech.turn, Mover(), Passage()
    is_poised = (
        Mode.WALK <= turn.mode <= Mode.RUN and turn.fired_from == 0 and turn.hexes_moved > turn.hexes_before_fall
    )
    if not is_poised or turn.is_spotting or turn.has_backed or neighbour(board.grid, mech.hex, mech.facing) != hex:
        return False
    mover.unit, mover.side, mover.gloom = NO_UNIT, mech.side, gloom_around(board.weather, mech) * (not turn.is_reckless)
    chart_passage(
        battle, mover, spot_under(mech), mech.facing, landing(board, spot_under(mech), mech.facing, False), passage
    )
    begin_blow(mech, target, hex, Strike.CHARGE, Location.CENTER_TORSO, blow)
    blow.needed, blow.damage = 0, tenth_of(mech.tons * (turn.hexes_moved - turn.hexes_before_fall))
    return passage.spot != NO_HEX and passage.mp <= mp_left(mech, turn.mode)


@rule
def _add_ram(battle: Battlefield, mech: Mech, target: int, spot: int, facing: int, mode: int, merit: int) -> None:
    if merit != NO_ROUTE:
        ram, blow = battle.reach.rams[battle.reach.ram_count], Blow()
        ram.target, ram.spot, ram.facing, ram.mode, ram.merit = target, spot, facing, mode, merit
        plan_ram(battle, mech, ram, blow)
        battle.reach.ram_count += blow.needed <= HIGHEST_ROLL


@rule
def _may_charge_from(board: Board, mover: Mover, hex: int, other: Mech) -> bool:
    here, there = board.terrain[hex], board.terrain[other.hex]
    is_reachable = abs(floor_of(there) - floor_of(here)) <= 1 and (here.depth > 1 or there.depth <= 1)
    return is_reachable and may_stop(mover, here, hex) and not other.prone


@rule
def _find_charges(battle: Battlefield, scratch: Scratch, mech: Mech, mover: Mover, target: int, facing: int) -> None:
    other = battle.mechs[target]
    hex = neighbour(battle.board.grid, other.hex, turned(facing, 3))
    if scratch.numbers[hex] != UNREACHED and _may_charge_from(battle.board, mover, hex, other):
        cost = exits_from(battle.board, hex).mp[facing]
        walk = merit_within(scratch, Mode.WALK, hex, mover.walk_mp - cost, facing, False)
        _add_ram(battle, mech, target, hex, facing, Mode.WALK, walk)
        if battle.board.terrain[other.hex].depth == 0:
            run = merit_within(scratch, Mode.RUN, hex, mover.run_mp - cost, facing, False)
            _add_ram(battle, mech, target, hex, facing, Mode.RUN, run)


@rule
def _mp_to_charge(battle: Battlefield, mover: Mover, junction: Junction, facing: int, other: Mech) -> int:
    """Into the target's spot, or IMPOSSIBLE."""
    board, spot, start = battle.board, spot_under(other), junction.spot
    is_reachable = abs(climb_between(board, start, spot)) <= 1 and (
        depth_at(board, start) > 1 or depth_at(board, spot) <= 1
    )
    if junction.is_shared or other.prone or not (is_reachable and leads_to(board, start, facing, spot)):
        return IMPOSSIBLE
    return step_mp(board, mover, start, facing, spot)


@rule
def _find_charges_by_trail(
    battle: Battlefield, trails: Trails, mech: Mech, mover: Mover, target: int, facing: int
) -> None:
    """From the first level of the hex before it that will do."""
    other, found = battle.mechs[target], battle.reach.ram_count
    number = trails.numbers[neighbour(battle.board.grid, other.hex, turned(facing, 3))]
    while number != 0 and battle.reach.ram_count == found:
        junction = trails.junctions[number]
        cost, number = _mp_to_charge(battle, mover, junction, facing, other), junction.other
        walk = best_trail(trails, junction, Gait.FORWARD, facing, mover.walk_mp - cost)
        _add_ram(battle, mech, target, junction.spot, facing, Mode.WALK, walk)
        if depth_under(battle.board, other) == 0:
            run = best_run(trails, junction, facing, mover.run_mp - cost)
            _add_ram(battle, mech, target, junction.spot, facing, Mode.RUN, run)


@rule
def _find_leap(battle: Battlefield, scratch: Scratch, mech: Mech, mover: Mover, target: int, facing: int) -> None:
    board, other = battle.board, battle.mechs[target]
    hex, hexes = neighbour(board.grid, other.hex, turned(facing, 3)), hexes_away(board, mover, other.hex)
    is_on_the_way = scratch.numbers[hex] != UNREACHED and hexes_away(board, mover, hex) == hexes - 1
    if mover.lift == Lift.JETS:
        top = level_of(board, other) + (0 if other.prone else height_of(False))
        is_able = top <= take_off_level(board, mover) + mover.jump_mp and not is_submerged(board, other)
        is_able &= spot_under(other) == top_spot(board, other.hex)
    else:
        is_able = mover.lift == Lift.UMUS and other.storey == 0 and _may_charge_from(board, mover, hex, other)
    if is_able and is_on_the_way and scratch.numbers[other.hex] != UNREACHED:
        _add_ram(battle, mech, target, hex, facing, Mode.JUMP, merit_of(SURE, hexes - 1, hexes))


@rule
def find_rams(battle: Battlefield, scratch: Scratch, mech: Mech, mover: Mover, by_jumping: bool) -> None:
    """Straight after the search for routes, or for jumps."""
    if mech.turn.will_drop or mech.turn.mode == Mode.SPRINT or mech.turn.is_weaving:
        return
    mp = mover.jump_mp if by_jumping else max(mover.walk_mp, mover.run_mp)
    for target in range(battle.unit_count):
        other = battle.mechs[target]
        if _may_be_rammed(mech, other) and hexes_away(battle.board, mover, other.hex) <= mp:
            for facing in range(6):
                if neighbour(battle.board.grid, other.hex, turned(facing, 3)) == NO_HEX:
                    continue
                if by_jumping:
                    _find_leap(battle, scratch, mech, mover, target, facing)
                elif is_plain(battle.board):
                    _find_charges(battle, scratch, mech, mover, target, facing)
                else:
                    _find_charges_by_trail(battle, scratch.trails, mech, mover, target, facing)


@rule
def offer_rams(battle: Battlefield, unit: int, target: int) -> None:
    """Each by the option for its mode and its facing, which points at the target."""
    ask(battle, Question.RAM, battle.mechs[unit].side, unit, target)
    for index in range(battle.reach.ram_count):
        ram = battle.reach.rams[index]
        if ram.target == target:
            offer(battle, manner_option(ram.mode, ram.facing))


@rule
def ram_named(reach: Reach, target: int, option: int) -> Ram:
    index = 0
    while (
        reach.rams[index].target != target or manner_option(reach.rams[index].mode, reach.rams[index].facing) != option
    ):
        index += 1
    return reach.rams[index]


@rule
def declare_ram(battle: Battlefield, unit: int, ram: Ram) -> None:
    """A jumper waits in the air, over a hex that others may share."""
    board, mech, other = battle.board, battle.mechs[unit], battle.mechs[ram.target]
    blow = mech.turn.blows[0]
    plan_ram(battle, mech, ram, blow)
    other.turn.is_rammed = True
    emit(battle, Event.RAMMING, unit, blow.strike, ram.target)
    if blow.strike == Strike.CHARGE:
        put_mech(board, mech, ram.spot)
    else:
        top = max(skyline_of(board, ram.spot), skyline_of(board, other.hex), level_of(board, other))
        lift_mech(board, mech, top + _HEIGHT_OF_LEAP)
        mech.hex = ram.spot
