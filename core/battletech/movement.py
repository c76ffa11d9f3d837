"""A 'Mech's move: which hex, then how; and getting up from the ground (pp. 13-19)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import (
    GYRO_HITS_TO_DESTROY,
    could_ever_stand,
    is_helpless,
    is_immobile,
    is_on_board,
    jumping_mp,
    legs_left,
    mp_left,
    walking_mp,
)
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.heat import movement_heat
from mechgym.core.battletech.jumps import find_jumps
from mechgym.core.battletech.merits import NO_ROUTE, SURE, after_risking, hexes_of, merit_of, mp_of, safety_of
from mechgym.core.battletech.movers import ANY_FACING, BARRED, Mover, forget_places, place_at
from mechgym.core.battletech.piloting import keeps_footing, piloting_number, rolls_after_moving, survives_rolls
from mechgym.core.battletech.questions import Option, Question, manner_option, mode_and_facing
from mechgym.core.battletech.retracing import retrace
from mechgym.core.battletech.routes import find_routes
from mechgym.core.battletech.state import Battlefield, Mech, Place, Scratch
from mechgym.core.battletech.terms import Hazard, Mode, Step
from mechgym.core.battletech.terrain import is_treacherous, prefetch_exits, prefetch_ground, put_mech, water_modifier
from mechgym.core.compiler import prefetch, rule
from mechgym.core.decisions import ask, chosen_hex, hex_choice, offer
from mechgym.core.events import emit, is_recording
from mechgym.core.hexes import TURNS_BETWEEN

MOVING_MODES = (Mode.WALK, Mode.RUN, Mode.JUMP)
STANDING_OPTIONS = (Option.STAND_WALKING, Option.STAND_RUNNING)
MP_TO_STAND = 2
MP_TO_DROP = 1

_HEAT_TO_STAND = 1


@rule
def offer_move(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    """Begin a move, or go on with it after a fall or an attempt to stand."""
    mech = battle.mechs[unit]
    if is_helpless(mech) or is_immobile(mech):
        _end_move(battle, unit)
    elif mech.prone:
        _offer_getting_up(battle, unit)
    else:
        _offer_destinations(battle, scratch, unit)


@rule
def _may_use(mech: Mech, mode: int) -> bool:
    """A mode is kept for the whole move, once any MP are spent."""
    return mech.turn.mode == Mode.STILL or mech.turn.mode == mode


@rule
def _mp_to_stride(mech: Mech, mode: int) -> int:
    """One that has stood up may still choose its facing, with no MP left."""
    if not _may_use(mech, mode) or (mp_left(mech, mode) == 0 and mech.turn.mode == Mode.STILL):
        return BARRED
    return max(mp_left(mech, mode) - MP_TO_DROP * mech.turn.will_drop, 0)


@rule
def _describe_mover(battle: Battlefield, mech: Mech, mover: Mover) -> None:
    has_stood = mech.turn.mode != Mode.STILL
    mover.hex, mover.edge, mover.side = mech.hex, battle.edges[mech.side], mech.side
    mover.facing = ANY_FACING if has_stood else mech.facing
    mover.piloting, mover.hexes_moved, mover.backing = piloting_number(mech), mech.turn.hexes_moved, mech.turn.backing
    mover.walk_mp, mover.run_mp = _mp_to_stride(mech, Mode.WALK), _mp_to_stride(mech, Mode.RUN)
    has_whole_move = not (has_stood or mech.turn.will_drop)
    mover.lunge_mp = mp_left(mech, Mode.RUN) if has_whole_move and walking_mp(mech) > 0 else BARRED
    mover.jump_mp = jumping_mp(battle.board, mech) if has_whole_move else 0


@rule
def plan_moves(battle: Battlefield, scratch: Scratch, mech: Mech) -> None:
    prefetch(battle.reach.places, battle.reach.count)
    prefetch_exits(battle.board)
    prefetch_ground(battle.board)
    forget_places(battle.reach)
    if is_on_board(mech):
        place_at(battle.reach, mech.hex)  # first, so that staying is the default
    mover = Mover()
    _describe_mover(battle, mech, mover)
    find_routes(battle.board, scratch, mover, battle.reach)
    if mover.jump_mp > 0:
        find_jumps(battle.board, scratch, mover, battle.reach)


@rule
def _offer_destinations(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    mech = battle.mechs[unit]
    plan_moves(battle, scratch, mech)
    if battle.reach.count == 0:  # it cannot enter the board this turn
        _end_move(battle, unit)
        return
    ask(battle, Question.DESTINATION, mech.side, unit)
    for index in range(battle.reach.count):
        offer(battle, hex_choice(battle.reach.places[index].hex))
    mode = Mode.WALK if mech.turn.mode == Mode.STILL else mech.turn.mode
    if is_on_board(mech) and not mech.turn.will_drop and mp_left(mech, mode) >= MP_TO_DROP:
        offer(battle, Option.DROP_PRONE)


@rule
def may_stand_still(mech: Mech, hex: int) -> bool:
    return hex == mech.hex and mech.turn.mode == Mode.STILL and not mech.turn.will_drop


@rule
def route_to(battle: Battlefield, mech: Mech, place: Place, mode: int, facing: int) -> int:
    """The merit of moving there in this manner, or NO_ROUTE."""
    if mode != Mode.JUMP:
        return place.walking[facing] if mode == Mode.WALK else place.running[facing]
    if place.jump == 0:
        return NO_ROUTE
    merit = merit_of(SURE, 0 if place.hex == mech.hex else place.jump, place.jump)
    terrain = battle.board.terrain[place.hex]
    return after_risking(merit, terrain, piloting_number(mech)) if is_treacherous(terrain) else merit


@rule
def answer_destination(battle: Battlefield, unit: int, choice: int) -> None:
    mech = battle.mechs[unit]
    if choice == Option.DROP_PRONE:
        mech.turn.will_drop = True
        push(battle, Step.MOVE, unit)
        return
    place = place_at(battle.reach, chosen_hex(choice))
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
        _end_move(battle, unit)
        return
    mode, facing = mode_and_facing(option)
    route = route_to(battle, mech, place_at(battle.reach, hex), mode, facing)
    # A route without rolls need not be retraced, unless someone is watching.
    must_retrace = mode != Mode.JUMP and (safety_of(route) < SURE or is_recording(battle))
    mp_before = mech.turn.mp_spent
    if must_retrace and not _follow_route(battle, scratch, unit, mode, hex, facing, route):
        mech.turn.will_drop = False
        push(battle, Step.MOVE, unit)
        return
    put_mech(battle.board, mech, hex)
    mech.facing, mech.turn.mode, mech.turn.backing = facing, mode, False
    mech.turn.hexes_moved, mech.turn.mp_spent = hexes_of(route), mp_before + mp_of(route)
    _end_move(battle, unit)


@rule
def _follow_route(
    battle: Battlefield, scratch: Scratch, unit: int, mode: int, hex: int, facing: int, route: int
) -> bool:
    """Go hex by hex, rolling where the ground calls for it. Returns False after a fall."""
    mech, mover = battle.mechs[unit], Mover()
    _describe_mover(battle, mech, mover)
    find_routes(battle.board, scratch, mover, battle.reach)
    mp_before = mech.turn.mp_spent
    for index in range(retrace(battle.board, scratch, mover, mode, hex, facing, route) - 1, -1, -1):
        stride = scratch.strides[index]
        emit(battle, Event.ENTERED_HEX, unit, stride.hex, stride.facing)
        if is_treacherous(battle.board.terrain[stride.hex]):
            put_mech(battle.board, mech, stride.hex)
            mech.facing, mech.turn.mode, mech.turn.backing = stride.facing, mode, stride.backing
            mech.turn.hexes_moved, mech.turn.mp_spent = hexes_of(stride.merit), mp_before + mp_of(stride.merit)
            if not _crosses_safely(battle, unit, False):
                return False
    return True


@rule
def _crosses_safely(battle: Battlefield, unit: int, from_above: bool) -> bool:
    """Roll for the hex just entered. A 'Mech that jumps into water and fails tumbles to the bottom."""
    terrain = battle.board.terrain[battle.mechs[unit].hex]
    levels = terrain.depth if from_above else 0
    if terrain.depth > 0 and not keeps_footing(battle, unit, Hazard.WATER, water_modifier(terrain), levels):
        return False
    return not terrain.rubble or keeps_footing(battle, unit, Hazard.RUBBLE)


@rule
def _end_move(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    mode = mech.turn.mode
    mech.turn.moved = True
    mech.turn.heat += movement_heat(mode, mech.turn.mp_spent)
    if is_on_board(mech):
        emit(battle, Event.MOVED, unit, mode, mech.hex, mech.facing, mech.turn.hexes_moved)
    if mech.turn.will_drop:
        mech.prone = True
        mech.turn.mp_spent += MP_TO_DROP
        emit(battle, Event.DROPPED_PRONE, unit)
    # A 'Mech that has stood up on one leg is halted, and has made its only roll.
    if mech.prone or mech.turn.halted or (mode == Mode.JUMP and not _crosses_safely(battle, unit, True)):
        return
    hazard = Hazard.LANDING_DAMAGED if mode == Mode.JUMP else Hazard.RUNNING_DAMAGED
    survives_rolls(battle, unit, hazard, rolls_after_moving(mech, mode))


@rule
def may_try_to_stand(mech: Mech, mode: int) -> bool:
    if not (could_ever_stand(mech) and _may_use(mech, mode)) or mech.turn.halted:
        return False
    if legs_left(mech) == 1:  # its one attempt counts as running, and is all that it does
        return mode == Mode.RUN and mech.turn.mode == Mode.STILL and walking_mp(mech) > 0
    return mp_left(mech, mode) >= MP_TO_STAND


@rule
def _hexsides_while_prone(mech: Mech, mode: int) -> int:
    if not _may_use(mech, mode):
        return 0
    is_crippled = mech.gyro_hits >= GYRO_HITS_TO_DESTROY or legs_left(mech) < 2
    return min(mp_left(mech, mode), 1) if is_crippled else mp_left(mech, mode)


@rule
def _offer_getting_up(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    ask(battle, Question.GETTING_UP, mech.side, unit)
    offer(battle, Option.STAND_STILL)
    if may_try_to_stand(mech, Mode.WALK):
        offer(battle, Option.STAND_WALKING)
    if may_try_to_stand(mech, Mode.RUN):
        offer(battle, Option.STAND_RUNNING)
    for facing in range(6):
        turns = TURNS_BETWEEN[mech.facing][facing]
        if 0 < turns <= _hexsides_while_prone(mech, Mode.WALK):
            offer(battle, manner_option(Mode.WALK, facing))
        elif 0 < turns <= _hexsides_while_prone(mech, Mode.RUN):
            offer(battle, manner_option(Mode.RUN, facing))


@rule
def mode_of_standing(option: int) -> Mode:
    return Mode.WALK if option == Option.STAND_WALKING else Mode.RUN


@rule
def answer_getting_up(battle: Battlefield, unit: int, option: int) -> None:
    mech = battle.mechs[unit]
    if option in STANDING_OPTIONS:
        _try_to_stand(battle, unit, mode_of_standing(option))
        push(battle, Step.MOVE, unit)
        return
    if option != Option.STAND_STILL:
        mode, facing = mode_and_facing(option)
        mech.turn.mp_spent += TURNS_BETWEEN[mech.facing][facing]
        mech.turn.mode, mech.facing = mode, facing
    _end_move(battle, unit)


@rule
def _try_to_stand(battle: Battlefield, unit: int, mode: Mode) -> None:
    mech = battle.mechs[unit]
    mech.turn.mode = mode
    mech.turn.mp_spent += MP_TO_STAND
    mech.turn.heat += _HEAT_TO_STAND
    mech.turn.halted = legs_left(mech) == 1
    if keeps_footing(battle, unit, Hazard.STANDING_UP):
        mech.prone = False
