"""Declaring a charge or a death from above, which ends a move (pp. 35-37)."""

from mechgym.core.battletech.condition import are_foes, first_leg, has_enhanced_legs, is_on_board, is_ramming
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.sight import side_facing
from mechgym.core.battletech.melee.blows import blow_number, talons_work, with_talons
from mechgym.core.battletech.movement.jumps import hexes_away, take_off_level
from mechgym.core.battletech.movement.merits import NO_ROUTE, SURE, hexes_of, merit_of
from mechgym.core.battletech.movement.movers import Mover, may_stop
from mechgym.core.battletech.movement.waypoints import UNREACHED, merit_within
from mechgym.core.battletech.questions import Question, manner_option
from mechgym.core.battletech.record_sheet import Blow, Mech
from mechgym.core.battletech.state import Battlefield, Board, Ram, Reach, Scratch
from mechgym.core.battletech.terms import HIGHEST_ROLL, LOCATIONS, Direction, Fate, HitTable, Lift, Mode, Strike
from mechgym.core.battletech.terrain import (
    depth_under,
    exits_from,
    floor_of,
    height_of,
    is_submerged,
    level_of,
    lift_mech,
    put_mech,
    submerges,
    woods_around,
)
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, neighbour, turned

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
    is_under_water = submerges(board.terrain[blow.start], False)
    blow.damage = (mech.tons * max(hexes - mech.turn.hexes_before_fall, 0) + 9) // 10 >> is_under_water
    blow.table, blow.cover = HitTable.FULL, depth_under(board, other) == 1 and not is_under_water
    blow.needed += woods_around(board, other) + blow.cover - has_enhanced_legs(mech)


@rule
def _rate_leap(mech: Mech, other: Mech, blow: Blow) -> None:
    has_talons = False
    for leg in range(first_leg(mech), LOCATIONS):
        has_talons |= talons_work(mech.sections[leg])
    blow.damage = with_talons((3 * mech.tons + 9) // 10, has_talons)
    blow.table = HitTable.FULL if other.prone else HitTable.PUNCH
    blow.direction = Direction.REAR if other.prone else blow.direction


@rule
def rate_ram(board: Board, mech: Mech, other: Mech, mode: int, hexes: int, blow: Blow) -> None:
    """What it needs and does, as things stand."""
    blow.needed = blow_number(mech, other, mode) + mech.piloting - other.piloting
    if blow.strike == Strike.CHARGE:
        _rate_charge(board, mech, other, hexes, blow)
    else:
        _rate_leap(mech, other, blow)


@rule
def plan_ram(battle: Battlefield, mech: Mech, ram: Ram, blow: Blow) -> None:
    """A death from above strikes the side that faces where the jump began."""
    other = battle.mechs[ram.target]
    blow.strike, blow.target, blow.start, blow.end = strike_of(mech, ram.mode), ram.target, ram.hex, other.hex
    origin = mech.hex if blow.strike == Strike.DEATH_FROM_ABOVE and is_on_board(mech) else ram.hex
    blow.direction = side_facing(battle.board, other, origin)
    rate_ram(battle.board, mech, other, ram.mode, hexes_of(ram.merit), blow)


@rule
def damage_to_rammer(mech: Mech, other: Mech, strike: int) -> int:
    return (other.tons + 9) // 10 if strike == Strike.CHARGE else (mech.tons + 4) // 5


@rule
def _add_ram(battle: Battlefield, mech: Mech, target: int, hex: int, facing: int, mode: int, merit: int) -> None:
    if merit != NO_ROUTE:
        ram, blow = battle.reach.rams[battle.reach.ram_count], Blow()
        ram.target, ram.hex, ram.facing, ram.mode, ram.merit = target, hex, facing, mode, merit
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
def _find_leap(battle: Battlefield, scratch: Scratch, mech: Mech, mover: Mover, target: int, facing: int) -> None:
    board, other = battle.board, battle.mechs[target]
    hex, hexes = neighbour(board.grid, other.hex, turned(facing, 3)), hexes_away(board, mover, other.hex)
    is_on_the_way = scratch.numbers[hex] != UNREACHED and hexes_away(board, mover, hex) == hexes - 1
    if mover.lift == Lift.JETS:
        top = level_of(board, other) + (0 if other.prone else height_of(False))
        is_able = top <= take_off_level(board, mover) + mover.jump_mp and not is_submerged(board, other)
    else:
        is_able = mover.lift == Lift.UMUS and _may_charge_from(board, mover, hex, other)
    if is_able and is_on_the_way and scratch.numbers[other.hex] != UNREACHED:
        _add_ram(battle, mech, target, hex, facing, Mode.JUMP, merit_of(SURE, hexes - 1, hexes))


@rule
def find_rams(battle: Battlefield, scratch: Scratch, mech: Mech, mover: Mover, by_jumping: bool) -> None:
    """Straight after the search for routes, or for jumps."""
    if mech.turn.will_drop or mech.turn.mode == Mode.SPRINT:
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
                else:
                    _find_charges(battle, scratch, mech, mover, target, facing)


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
        put_mech(board, mech, ram.hex)
    else:
        lift_mech(board, mech, max(board.terrain[ram.hex].level, board.terrain[other.hex].level) + _HEIGHT_OF_LEAP)
        mech.hex = ram.hex
