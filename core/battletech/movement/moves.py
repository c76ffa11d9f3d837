"""A 'Mech's move: which hex, then how (pp. 13-19)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_helpless, is_immobile, is_on_board
from mechgym.core.battletech.damage.breaches import would_flood
from mechgym.core.battletech.damage.piloting import crosses_safely, fall, passes_piloting, piloting_number, stays_dry
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.melee.rams import declare_ram, offer_rams, ram_named
from mechgym.core.battletech.movement.arrival import end_move
from mechgym.core.battletech.movement.declarations import declare, offer_declarations
from mechgym.core.battletech.movement.getting_up import offer_getting_up
from mechgym.core.battletech.movement.merits import NO_ROUTE, SURE, hexes_of, mp_of, safety_of
from mechgym.core.battletech.movement.mobility import as_declared
from mechgym.core.battletech.movement.movers import Mover, place_at
from mechgym.core.battletech.movement.planning import (
    MOVING_MODES,
    describe_mover,
    may_stand_still,
    plan_moves,
    route_to,
)
from mechgym.core.battletech.movement.retracing import retrace
from mechgym.core.battletech.movement.routes import find_routes
from mechgym.core.battletech.questions import Option, Question, manner_option, mode_and_facing
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Battlefield, Board, Place, Scratch, Stride
from mechgym.core.battletech.terms import LOWEST_ROLL, Hazard, Mode, Step, Strike
from mechgym.core.battletech.terrain import floor_of, is_treacherous, put_mech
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
from mechgym.core.hexes import NO_HEX


@rule
def offer_move(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    """Begin a move, or go on with it after a declaration, a fall or an attempt to stand."""
    mech = battle.mechs[unit]
    if is_helpless(mech) or is_immobile(mech):
        end_move(battle, unit)
    elif mech.prone:
        offer_getting_up(battle, unit)
    else:
        _offer_destinations(battle, scratch, unit)


@rule
def _offer_destinations(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    mech = battle.mechs[unit]
    plan_moves(battle, scratch, mech)
    if battle.reach.count == 0:  # it cannot enter the board this turn
        end_move(battle, unit)
        return
    ask(battle, Question.DESTINATION, mech.side, unit)
    for index in range(battle.reach.count):
        offer(battle, hex_choice(battle.reach.places[index].hex))
    for index in range(battle.reach.ram_count):
        if not is_offered(battle, unit_choice(battle.reach.rams[index].target)):
            offer(battle, unit_choice(battle.reach.rams[index].target))
    if is_on_board(mech) and not mech.turn.will_drop:
        offer_declarations(battle, mech)


@rule
def answer_destination(battle: Battlefield, unit: int, choice: int) -> None:
    if is_option(choice):
        declare(battle, unit, choice)
        push(battle, Step.MOVE, unit)
    elif is_hex(choice):
        _offer_manners(battle, unit, place_at(battle.reach, chosen_hex(choice)))
    else:
        offer_rams(battle, unit, chosen_unit(choice))


@rule
def _offer_manners(battle: Battlefield, unit: int, place: Place) -> None:
    mech = battle.mechs[unit]
    ask(battle, Question.MANNER, mech.side, unit, place.hex)
    if may_stand_still(mech, place.hex):
        offer(battle, Option.STAND_STILL)
    for mode in MOVING_MODES:
        for facing in range(6):
            if route_to(battle, mech, place, mode, facing) != NO_ROUTE:
                offer(battle, manner_option(mode, facing))


@rule
def answer_manner(battle: Battlefield, scratch: Scratch, unit: int, hex: int, option: int) -> None:
    mech = battle.mechs[unit]
    if option == Option.STAND_STILL:
        end_move(battle, unit)
        return
    mode, facing = mode_and_facing(option)
    route = route_to(battle, mech, place_at(battle.reach, hex), mode, facing)
    if _travel(battle, scratch, unit, as_declared(mech, mode), hex, facing, route):
        put_mech(battle.board, mech, hex)
        end_move(battle, unit)


@rule
def answer_ram(battle: Battlefield, scratch: Scratch, unit: int, target: int, option: int) -> None:
    """A 'Mech that falls on its way never declares the attack."""
    mech, ram = battle.mechs[unit], ram_named(battle.reach, target, option)
    if not _travel(battle, scratch, unit, ram.mode, ram.hex, ram.facing, ram.merit):
        return
    declare_ram(battle, unit, ram)
    end_move(battle, unit)
    if mech.prone:
        mech.turn.blows[0].strike, battle.mechs[target].turn.is_rammed = Strike.NONE, False


@rule
def _travel(battle: Battlefield, scratch: Scratch, unit: int, mode: int, hex: int, facing: int, route: int) -> bool:
    """Spend the MP, and take the facing. Returns False if it is stopped on the way, and must choose again."""
    mech = battle.mechs[unit]
    mp_before = mech.turn.mp_spent
    # A route on which nothing can happen need not be retraced, unless someone is watching.
    must_retrace = mode != Mode.JUMP and (safety_of(route) < SURE or is_recording(battle) or _may_wade_unrolled(mech))
    if must_retrace and not _follow_route(battle, scratch, unit, mode, hex, facing, route):
        mech.turn.will_drop = mech.turn.has_risen = False
        push(battle, Step.MOVE, unit)
        return False
    mech.facing, mech.turn.mode, mech.turn.backing = facing, mode, False
    mech.turn.hexes_moved, mech.turn.mp_spent = hexes_of(route), mp_before + mp_of(route)
    return True


@rule
def _may_wade_unrolled(mech: Mech) -> bool:
    """Water that cannot trip a 'Mech may still flood it."""
    return piloting_number(mech) <= LOWEST_ROLL + 1 and would_flood(mech, 2)


@rule
def _follow_route(
    battle: Battlefield, scratch: Scratch, unit: int, mode: int, hex: int, facing: int, route: int
) -> bool:
    """Go hex by hex, rolling where the ground calls for it. Returns False after a fall or a flood."""
    mech, mover = battle.mechs[unit], Mover()
    describe_mover(battle, mech, mover)
    find_routes(battle.board, scratch, mover, battle.reach)
    mp_before = mech.turn.mp_spent
    for index in range(retrace(battle.board, scratch, mover, mode, hex, facing, route) - 1, -1, -1):
        stride = scratch.strides[index]
        emit(battle, Event.ENTERED_HEX, unit, stride.hex, stride.facing)
        if is_treacherous(battle.board.terrain[stride.hex]) or _climb_of(battle.board, stride) != 0:
            put_mech(battle.board, mech, stride.hex)
            mech.facing, mech.turn.mode, mech.turn.backing = stride.facing, mode, stride.backing
            mech.turn.hexes_moved, mech.turn.mp_spent = hexes_of(stride.merit), mp_before + mp_of(stride.merit)
            if not (_backs_safely(battle, unit, stride) and crosses_safely(battle, unit, False)):
                return False
            if not stays_dry(battle, unit):
                return False
    return True


@rule
def _climb_of(board: Board, stride: Stride) -> int:
    """The levels that it rises by, if it is taken backward."""
    if not stride.backing or stride.start == NO_HEX:
        return 0
    return floor_of(board.terrain[stride.hex]) - floor_of(board.terrain[stride.start])


@rule
def _backs_safely(battle: Battlefield, unit: int, stride: Stride) -> bool:
    """A 'Mech that trips while backing over a slope falls in the lower hex."""
    mech, climb = battle.mechs[unit], _climb_of(battle.board, stride)
    if climb == 0 or passes_piloting(battle, unit, Hazard.BACKING):
        return True
    if climb > 0:
        put_mech(battle.board, mech, stride.start)
        mech.turn.hexes_moved -= 1
    fall(battle, unit, 0, 0)
    return False
