"""A 'Mech's move: which hex, then how (pp. 13-19)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_helpless, is_immobile, is_on_board
from mechgym.core.battletech.damage.breaches import would_flood
from mechgym.core.battletech.damage.piloting import crosses_safely, piloting_number, stays_dry
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.landscape.ground import is_plain, is_treacherous
from mechgym.core.battletech.melee.displacement import come_down_on
from mechgym.core.battletech.melee.rams import declare_ram, offer_rams, ram_named, strike_of
from mechgym.core.battletech.movement.arrival import end_move
from mechgym.core.battletech.movement.declarations import declare, offer_declarations, offer_recklessness
from mechgym.core.battletech.movement.getting_up import offer_getting_up
from mechgym.core.battletech.movement.leaving import depart
from mechgym.core.battletech.movement.merits import NO_ROUTE, SURE, hexes_of, mp_of, safety_of
from mechgym.core.battletech.movement.mobility import as_declared, mp_left
from mechgym.core.battletech.movement.movers import Mover, is_first_in_hex, place_at, spot_of
from mechgym.core.battletech.movement.planning import (
    MOVING_MODES,
    describe_mover,
    has_route,
    may_stand_still,
    plan_moves,
    route_to,
)
from mechgym.core.battletech.movement.retracing import retrace
from mechgym.core.battletech.movement.routes import find_routes
from mechgym.core.battletech.movement.trails import find_trails, retrace_trail
from mechgym.core.battletech.movement.treading import backs_safely, backward_climb, interrupt_move, take_stride, tread
from mechgym.core.battletech.questions import Option, Question, manner_option, mode_and_facing
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.ejection import offer_to_abandon
from mechgym.core.battletech.special.hiding import flush_out_near, has_lurkers_near
from mechgym.core.battletech.spots import hex_of
from mechgym.core.battletech.state import Battlefield, Place, Scratch
from mechgym.core.battletech.terms import LOWEST_ROLL, Mode, Step, Strike
from mechgym.core.battletech.terrain import put_mech
from mechgym.core.battletech.whereabouts import lurker_at, whereabouts
from mechgym.core.compiler import rule
from mechgym.core.decisions import (
    ask,
    chosen_hex,
    chosen_unit,
    hex_choice,
    is_hex,
    is_offered,
    is_option,
    offer,
    unit_choice,
)
from mechgym.core.events import emit, is_recording
from mechgym.core.hexes import line_between
from mechgym.core.state import NO_UNIT


@rule
def offer_move(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    """Begin a move, or go on with it after a declaration, an interruption or an attempt to stand."""
    mech = battle.mechs[unit]
    if is_helpless(mech) or is_immobile(mech):
        end_move(battle, unit)
        offer_to_abandon(battle, unit)
    elif mech.prone:
        offer_getting_up(battle, unit)
    else:
        offer_destinations(battle, scratch, unit)


@rule
def offer_destinations(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    mech, reach = battle.mechs[unit], battle.reach
    plan_moves(battle, scratch, unit)
    if reach.count == 0 and reach.way_out.merit == NO_ROUTE:  # it cannot enter the board this turn
        end_move(battle, unit)
        return
    ask(battle, Question.DESTINATION, mech.side, unit)
    for index in range(reach.count):
        if is_first_in_hex(reach, index):
            offer(battle, hex_choice(reach.places[index].hex))
    for index in range(reach.ram_count):
        if not is_offered(battle, unit_choice(reach.rams[index].target)):
            offer(battle, unit_choice(reach.rams[index].target))
    if reach.way_out.merit != NO_ROUTE:
        offer(battle, Option.LEAVE)
    if is_on_board(mech) and not mech.turn.will_drop:
        offer_declarations(battle, mech)
    offer_recklessness(battle, mech)


@rule
def answer_destination(battle: Battlefield, scratch: Scratch, unit: int, choice: int) -> None:
    if choice == Option.LEAVE:
        _leave(battle, scratch, unit)
    elif is_option(choice):
        declare(battle, unit, choice)
        push(battle, Step.MOVE, unit)
    elif is_hex(choice):
        _offer_manners(battle, unit, battle.reach.places[battle.reach.numbers[chosen_hex(choice)] - 1])
    else:
        offer_rams(battle, unit, chosen_unit(choice))


@rule
def _leave(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    out = battle.reach.way_out
    if _travel(battle, scratch, unit, as_declared(battle.mechs[unit], out.mode), out.spot, out.facing, out.merit):
        depart(battle, unit)


@rule
def _offer_manners(battle: Battlefield, unit: int, place: Place) -> None:
    """The decision's `target` is the spot."""
    mech = battle.mechs[unit]
    ask(battle, Question.MANNER, mech.side, unit, spot_of(place))
    if may_stand_still(mech, spot_of(place)):
        offer(battle, Option.STAND_STILL)
    for mode in MOVING_MODES:
        for facing in range(6 if has_route(place, mode) else 0):
            if route_to(battle, mech, place, mode, facing) != NO_ROUTE:
                offer(battle, manner_option(mode, facing))
    if place.other != 0:
        offer(battle, Option.OTHER_LEVEL)


@rule
def answer_manner(battle: Battlefield, scratch: Scratch, unit: int, spot: int, option: int) -> None:
    mech, place = battle.mechs[unit], place_at(battle.reach, spot)
    if option == Option.OTHER_LEVEL:
        _offer_manners(battle, unit, battle.reach.places[place.other - 1])
    elif option == Option.STAND_STILL:
        end_move(battle, unit)
    else:
        mode, facing = mode_and_facing(option)
        if _travel(
            battle, scratch, unit, as_declared(mech, mode), spot, facing, route_to(battle, mech, place, mode, facing)
        ):
            _stop_at(battle, unit, spot)


@rule
def _stop_at(battle: Battlefield, unit: int, spot: int) -> None:
    """A 'Mech on foot that turns out to be next to a hidden one may go on, once it has been fired at."""
    board, mech = battle.board, battle.mechs[unit]
    if not is_plain(board) and lurker_at(battle, spot) != NO_UNIT:
        push(battle, Step.END_MOVE, unit)
        heading = line_between(board.grid, whereabouts(battle, mech), hex_of(spot)).facing
        come_down_on(battle, unit, spot, heading, 0)
        return
    put_mech(board, mech, spot)
    may_go_on = not is_plain(board) and mech.turn.mode != Mode.JUMP and mp_left(mech, mech.turn.mode) > 0
    if may_go_on and has_lurkers_near(battle, mech, 1):
        interrupt_move(battle, unit)
        flush_out_near(battle, unit, 1)
    else:
        end_move(battle, unit)


@rule
def answer_ram(battle: Battlefield, scratch: Scratch, unit: int, target: int, option: int) -> None:
    """A 'Mech that falls on its way never declares the attack. One that goes by UMUs may find its hex taken."""
    mech, ram = battle.mechs[unit], ram_named(battle.reach, target, option)
    if not _travel(battle, scratch, unit, ram.mode, ram.spot, ram.facing, ram.merit):
        return
    if strike_of(mech, ram.mode) == Strike.CHARGE and lurker_at(battle, ram.spot) != NO_UNIT:
        _stop_at(battle, unit, ram.spot)
        return
    declare_ram(battle, unit, ram)
    end_move(battle, unit)
    if mech.prone:
        mech.turn.blows[0].strike, battle.mechs[target].turn.is_rammed = Strike.NONE, False


@rule
def _travel(battle: Battlefield, scratch: Scratch, unit: int, mode: int, spot: int, facing: int, route: int) -> bool:
    """Spend the MP, and take the facing. Returns False if it is stopped on the way, and must choose again."""
    mech = battle.mechs[unit]
    mp_before = mech.turn.mp_spent
    if mode == Mode.JUMP:
        mech.has_lain_in_wait = False
    elif not is_plain(battle.board):
        if not _follow_trail(battle, scratch, unit, mode, spot, facing, route):
            return False
    elif _needs_retracing(battle, mech, route) and not _follow_route(battle, scratch, unit, mode, spot, facing, route):
        interrupt_move(battle, unit)
        return False
    mech.facing, mech.turn.mode, mech.turn.backing = facing, mode, False
    mech.turn.hexes_moved, mech.turn.mp_spent = hexes_of(route), mp_before + mp_of(route)
    return True


@rule
def _follow_trail(
    battle: Battlefield, scratch: Scratch, unit: int, mode: int, spot: int, facing: int, route: int
) -> bool:
    mover = Mover()
    describe_mover(battle, unit, mover)
    find_trails(battle, scratch.trails, mover)
    battle.mechs[unit].turn.mode = mode
    return tread(battle, scratch, unit, retrace_trail(scratch, mover, spot, mode, facing, route))


@rule
def _needs_retracing(battle: Battlefield, mech: Mech, route: int) -> bool:
    """Not if nothing can happen on it, and nobody is watching. Water that cannot trip a 'Mech may still flood it."""
    may_wade_unrolled = piloting_number(mech) <= LOWEST_ROLL + 1 and would_flood(mech, 2)
    return safety_of(route) < SURE or is_recording(battle) or may_wade_unrolled


@rule
def _follow_route(
    battle: Battlefield, scratch: Scratch, unit: int, mode: int, hex: int, facing: int, route: int
) -> bool:
    """On a plain board, hex by hex, rolling where the ground calls for it. Returns False after a fall or a flood."""
    mech, mover = battle.mechs[unit], Mover()
    describe_mover(battle, unit, mover)
    find_routes(battle.board, scratch, mover, battle.reach)
    mp_before = mech.turn.mp_spent
    for index in range(retrace(battle.board, scratch, mover, mode, hex, facing, route) - 1, -1, -1):
        stride = scratch.strides[index]
        emit(battle, Event.ENTERED_HEX, unit, stride.spot, stride.facing)
        if is_treacherous(battle.board.terrain[stride.spot]) or backward_climb(battle.board, stride) != 0:
            take_stride(battle.board, mech, stride, mp_before)
            mech.turn.mode = mode
            if not (backs_safely(battle, unit, stride) and crosses_safely(battle, unit, False, False)):
                return False
            if not stays_dry(battle, unit):
                return False
    return True
