"""Everywhere that a 'Mech can go this turn, and everyone whom it can run into."""

from mechgym.core.battletech.condition import is_immobile, is_on_all_fours, is_on_board
from mechgym.core.battletech.damage.piloting import piloting_number
from mechgym.core.battletech.landscape.ground import is_plain, is_treacherous
from mechgym.core.battletech.landscape.weather import gloom_around
from mechgym.core.battletech.melee.rams import find_rams
from mechgym.core.battletech.movement.jumps import find_jumps
from mechgym.core.battletech.movement.leaving import find_way_out, keep_homeward
from mechgym.core.battletech.movement.merits import NO_ROUTE, SURE, after_odds, after_risking, merit_of
from mechgym.core.battletech.movement.mobility import (
    jumping_mp,
    lift_of,
    may_use,
    may_use_minimum_movement,
    mp_left,
    mp_on_foot,
)
from mechgym.core.battletech.movement.movers import ANY_FACING, BARRED, Mover, forget_places, place_at
from mechgym.core.battletech.movement.routes import find_routes
from mechgym.core.battletech.movement.trails import find_trails, note_trail_ends
from mechgym.core.battletech.quirks.handling import knack_for
from mechgym.core.battletech.record_sheet import Mech, plays_by
from mechgym.core.battletech.spots import spot_under
from mechgym.core.battletech.state import Battlefield, Place, Scratch
from mechgym.core.battletech.terms import Hazard, Lift, Mode, OptionalRule
from mechgym.core.battletech.terrain import prefetch_exits, prefetch_ground
from mechgym.core.compiler import prefetch, rule
from mechgym.core.compiler.lanes import any_lane, load

MOVING_MODES = (Mode.WALK, Mode.RUN, Mode.JUMP)
MP_TO_DROP = 1


@rule
def _mp_to_stride(mech: Mech, mode: int) -> int:
    """One that has begun its move may still end it where it is, with no MP left."""
    if not may_use(mech, mode) or (mp_on_foot(mech, mode) == 0 and mech.turn.mode == Mode.STILL):
        return BARRED
    return max(mp_left(mech, mode) - MP_TO_DROP * mech.turn.will_drop, 0)


@rule
def describe_mover(battle: Battlefield, unit: int, mover: Mover) -> None:
    mech = battle.mechs[unit]
    turn = mech.turn
    mover.unit, mover.hex, mover.storey = unit, mech.hex, mech.storey
    mover.edge, mover.side = battle.edges[mech.side], mech.side
    mover.facing = ANY_FACING if turn.has_risen else mech.facing
    mover.piloting = piloting_number(mech) - mech.footing
    mover.hexes_moved, mover.backing = turn.hexes_moved, turn.backing
    mover.walk_mp, mover.run_mp = _mp_to_stride(mech, Mode.WALK), _mp_to_stride(mech, Mode.RUN)
    has_whole_move = turn.mp_spent == 0 and not turn.will_drop
    may_lunge = has_whole_move and may_use_minimum_movement(mech)
    mover.lunge_mp = max(mp_left(mech, Mode.RUN), 1) if may_lunge else BARRED  # on one leg it has no Running MP
    mover.jump_mp = jumping_mp(battle.board, mech) if has_whole_move and may_use(mech, Mode.JUMP) else 0
    mover.lift, mover.sidesteps = lift_of(battle.board, mech), is_on_all_fours(mech)
    mover.backs_over_slopes = plays_by(mech, OptionalRule.BACKWARD_LEVEL_CHANGES)
    mover.tons, mover.gloom = mech.tons, gloom_around(battle.board.weather, mech)
    mover.on_terrain, mover.on_walls = knack_for(mech, Hazard.RUBBLE), knack_for(mech, Hazard.BUILDING)
    mover.is_reckless, mover.is_weaving = turn.is_reckless, turn.is_weaving


@rule
def search_on_foot(battle: Battlefield, scratch: Scratch, mover: Mover) -> None:
    if is_plain(battle.board):
        find_routes(battle.board, scratch, mover, battle.reach)
    else:
        find_trails(battle, scratch.trails, mover)
        note_trail_ends(scratch.trails, battle.reach)


@rule
def plan_moves(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    mech, mover = battle.mechs[unit], Mover()
    prefetch(battle.reach.places, battle.reach.count)
    prefetch_exits(battle.board)
    prefetch_ground(battle.board)
    forget_places(battle.reach)
    if is_on_board(mech):
        place_at(battle.reach, spot_under(mech))  # first, so that staying is the default
    if plays_by(mech, OptionalRule.PARTIALLY_OCCUPIED_HEXES):
        _note_who_is_down(battle)
    describe_mover(battle, unit, mover)
    mech.turn.lift = mover.lift
    search_on_foot(battle, scratch, mover)
    find_rams(battle, scratch, mech, mover, False)
    if mover.jump_mp > 0:
        find_jumps(battle, scratch, mover)
        find_rams(battle, scratch, mech, mover, True)
    if not is_plain(battle.board):
        find_way_out(battle, scratch, mech, mover)
        keep_homeward(battle, mech)


@rule
def _note_who_is_down(battle: Battlefield) -> None:
    for mech in battle.mechs:
        if is_on_board(mech) and not mech.aloft:
            battle.board.terrain[mech.hex].holder_is_down = mech.prone or is_immobile(mech)


@rule
def may_stand_still(mech: Mech, spot: int) -> bool:
    is_idle = mech.turn.mode == Mode.STILL and mech.turn.mp_spent == 0
    return spot == spot_under(mech) and is_idle and not mech.turn.will_drop


@rule
def cannot_steer(mech: Mech) -> bool:
    """Boosters land it facing as it took off."""
    return mech.turn.lift == Lift.BOOSTERS and is_on_board(mech)


@rule
def has_route(place: Place, mode: int) -> bool:
    """To some facing."""
    return (
        place.jump > 0 if mode == Mode.JUMP else any_lane(load(place.walking if mode == Mode.WALK else place.running))
    )


@rule
def route_to(battle: Battlefield, mech: Mech, place: Place, mode: int, facing: int) -> int:
    """The merit of moving there in this manner, or NO_ROUTE."""
    if mode != Mode.JUMP:
        return place.walking[facing] if mode == Mode.WALK else place.running[facing]
    if place.jump == 0 or (cannot_steer(mech) and facing != mech.facing):
        return NO_ROUTE
    merit = merit_of(SURE, 0 if place.hex == mech.hex else place.jump, place.jump)
    if not is_plain(battle.board):
        return after_odds(merit, place.landing)
    terrain = battle.board.terrain[place.hex]
    is_risky = is_treacherous(terrain) and mech.turn.lift != Lift.UMUS
    return after_risking(merit, terrain, piloting_number(mech)) if is_risky else merit
