"""Choosing a move, and making it hex by hex, so that foes can interrupt."""

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, hex_choice, offer
from mechgym.core.events import emit
from mechgym.core.hexes import TURNS_BETWEEN, neighbour, turned
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.chart import chart_move, cost_at, least_cost
from mechgym.core.untitled_mech.displacement import settle_in
from mechgym.core.untitled_mech.environment import is_submerged
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.fitness import refit
from mechgym.core.untitled_mech.holds import next_holder, physical_penalty, resisting_roll
from mechgym.core.untitled_mech.mobility import RUN_FACTOR, UNREACHED, allowance_of, jump_of, manner_for, toll_of
from mechgym.core.untitled_mech.points import box_around, point_at, point_of
from mechgym.core.untitled_mech.questions import FIRST_ALTITUDE, FIRST_FACING, RUSH, Option, Question
from mechgym.core.untitled_mech.routes import add_stride, trace_route
from mechgym.core.untitled_mech.space import facing_toward, has_room
from mechgym.core.untitled_mech.state import (
    Battlefield,
    Mech,
    Scratch,
    Stride,
    has_talent,
    is_active,
    is_fielded,
    pool_of,
)
from mechgym.core.untitled_mech.terms import (
    CEILING,
    IN_PASSING,
    MAX_MOVE,
    NONE,
    Going,
    Manner,
    Purpose,
    Skill,
    Step,
    Stroke,
    Talent,
)
from mechgym.core.untitled_mech.trials import begin_trial


@rule
def _share_of_allowance(option: int, allowance: int) -> int:
    if option == RUSH:
        return allowance // 2
    return allowance * (RUN_FACTOR if option == Option.RUN else 2 if option == Option.FULL_MOVE else 1)


@rule
def budget_for(battle: Battlefield, mech: Mech, option: int, altitude: int) -> int:
    """What is left once each level of climb or descent has taken 1 MA."""
    if mech.is_prone:
        return 0
    if option == Option.JUMP:
        return 0 if mech.altitude > 0 or is_submerged(battle, mech) else jump_of(battle, mech)[0]
    budget = _share_of_allowance(option, allowance_of(battle, mech, manner_for(battle, mech, altitude)))
    return min(budget - abs(altitude - mech.altitude), MAX_MOVE)


@rule
def altitudes_for(battle: Battlefield, mech: Mech, option: int) -> int:
    altitudes = 0
    for altitude in range(1 if option == Option.JUMP else max(mech.fitness.ceiling, mech.altitude) + 1):
        is_plain_half_move = option == Option.HALF_MOVE and altitude == mech.altitude
        altitudes |= (not is_plain_half_move and budget_for(battle, mech, option, altitude) > 0) << altitude
    return altitudes


@rule
def offer_altitudes(battle: Battlefield, unit: int, option: int) -> None:
    mech = battle.mechs[unit]
    altitudes = altitudes_for(battle, mech, option)
    ask(battle, Question.ALTITUDE, mech.side, unit, option)
    for step in range(CEILING + 1):
        altitude = (mech.altitude + step) % (CEILING + 1)
        if includes(altitudes, altitude):
            offer(battle, FIRST_ALTITUDE + altitude)


@rule
def plan_move(battle: Battlefield, scratch: Scratch, unit: int, option: int, altitude: int) -> None:
    mech, move = battle.mechs[unit], battle.move
    move.option, move.altitude, move.budget = option, altitude, max(budget_for(battle, mech, option, altitude), 0)
    move.manner = Manner.JUMP if option == Option.JUMP else manner_for(battle, mech, altitude)
    move.allowance = allowance_of(battle, mech, move.manner)
    move.rise = jump_of(battle, mech)[1] if option == Option.JUMP else 0
    chart_move(battle, scratch, mech)


@rule
def facings_at(battle: Battlefield, mech: Mech, hex: int) -> int:
    """Those in which the move that is being chosen can end there. A half move must change something."""
    facings = battle.facings[point_of(battle.grid, hex)]
    if hex == mech.hex and battle.move.option == Option.HALF_MOVE and battle.move.altitude == mech.altitude:
        return facings & ~(1 << mech.facing)
    return facings


@rule
def _may_land_in(battle: Battlefield, hex: int) -> bool:
    return (battle.move.altitude > 0) | (battle.terrain[hex].going != Going.IMPASSABLE)


@rule
def offer_hexes(battle: Battlefield, mech: Mech) -> None:
    """Its own hex comes first. Nobody lands on impassable ground, though one who has fallen there may stay."""
    grid, box = battle.grid, box_around(battle.grid, mech.hex, battle.move.budget)
    if facings_at(battle, mech, mech.hex) != 0 and (mech.altitude == 0 or _may_land_in(battle, mech.hex)):
        offer(battle, hex_choice(mech.hex))
    count = battle.decision.count
    for row in range(box.top, box.bottom):
        for column in range(box.left, box.right):
            hex, is_reached = row * grid.stride + column, battle.facings[point_at(grid, column, row)] != 0
            battle.choices[count] = hex_choice(hex)  # and kept only by being counted, which spares a branch
            count += is_reached & (hex != mech.hex) & _may_land_in(battle, hex)
    battle.decision.count = count


@rule
def offer_destinations(battle: Battlefield, scratch: Scratch, unit: int, option: int, altitude: int) -> None:
    mech = battle.mechs[unit]
    plan_move(battle, scratch, unit, option, altitude)
    ask(battle, Question.DESTINATION, mech.side, unit)
    offer_hexes(battle, mech)


@rule
def _cheapest_facing(battle: Battlefield, hex: int, facings: int) -> int:
    least = least_cost(battle, hex, facings)
    for facing in range(6):
        if includes(facings, facing) and cost_at(battle, hex, facing) == least:
            return facing
    return NONE


@rule
def offer_facings(battle: Battlefield, unit: int, hex: int) -> None:
    """The cheapest comes first."""
    mech, facings = battle.mechs[unit], facings_at(battle, battle.mechs[unit], hex)
    battle.move.hex, cheapest = hex, _cheapest_facing(battle, hex, facings)
    ask(battle, Question.FACING, mech.side, unit)
    for turn in range(6):
        if includes(facings, turned(cheapest, turn)):
            offer(battle, FIRST_FACING + turned(cheapest, turn))


@rule
def commit_to_route(battle: Battlefield, unit: int) -> None:
    mech, move = battle.mechs[unit], battle.move
    add_stride(move, mech.hex, mech.facing, mech.altitude, 0)
    move.count -= 1
    move.provoked, move.watched, move.is_stopped = 0, 0, False
    push(battle, Step.SET_OUT, unit)


@rule
def answer_facing(battle: Battlefield, scratch: Scratch, unit: int, facing: int) -> None:
    """A plain half move is chosen hex and all, and so draws suppressing fire only now."""
    mech, move = battle.mechs[unit], battle.move
    move.facing = facing
    trace_route(battle, scratch, mech)
    commit_to_route(battle, unit)
    if move.option == Option.HALF_MOVE and move.altitude == mech.altitude:
        push(battle, Step.REACT, 0, unit, Stroke.SUPPRESSING)


@rule
def _leaves_its_spot(mech: Mech, ahead: Stride) -> bool:
    return ahead.hex != mech.hex or ahead.altitude != mech.altitude


@rule
def set_out(battle: Battlefield, unit: int, first: int) -> None:
    """To do more than turn, a mech must win an opposed test against each of its holders, from the `first` on."""
    mech, move = battle.mechs[unit], battle.move
    holder = next_holder(battle, unit, first)
    if not is_active(mech):
        return
    if holder == NO_UNIT or not _leaves_its_spot(mech, move.strides[0]):
        push(battle, Step.STRIDE, unit, move.count)
        return
    pool = pool_of(mech, Skill.WRESTLING)
    needed = resisting_roll(battle, holder, Skill.WRESTLING)
    begin_trial(battle, Purpose.BREAK_AWAY, unit, holder, pool, -physical_penalty(battle, unit, pool, 0), needed)


@rule
def can_go_on(battle: Battlefield, mech: Mech, at: int) -> bool:
    move = battle.move
    if at == 0 or move.is_stopped or not is_active(mech) or mech.is_prone or _leaves_its_spot(mech, move.strides[at]):
        return False
    ahead = move.strides[at - 1].hex
    has_means = move.manner == Manner.JUMP or allowance_of(battle, mech, move.manner) > 0
    return has_means and (ahead == mech.hex or battle.terrain[ahead].occupant == NO_UNIT)


@rule
def _burn_fuel(battle: Battlefield, mech: Mech, hexes: int) -> None:
    propulsion = mech.sheet.propulsion
    manner = battle.move.manner
    if propulsion.fuel > 0 and manner != Manner.WALK and (manner != Manner.JUMP or mech.fitness.jets > 0):
        propulsion.fuel = max(propulsion.fuel - hexes, 0)
        if propulsion.fuel == 0:
            refit(battle, mech)


@rule
def _halt(battle: Battlefield, unit: int, at: int) -> None:
    mech, move = battle.mechs[unit], battle.move
    if not is_fielded(mech):
        return
    cost = move.strides[at].cost
    emit(battle, Event.MOVED, unit, mech.hex, mech.facing, cost, mech.altitude, move.manner)
    _burn_fuel(battle, mech, cost)
    if move.option == RUSH:
        mech.rushed = cost
    push(battle, Step.FALL)
    push(battle, Step.REACT, 0, unit, Stroke.OVERWATCH)


@rule
def stride(battle: Battlefield, unit: int, at: int) -> None:
    """`at` counts the strides still to make."""
    if not can_go_on(battle, battle.mechs[unit], at):
        _halt(battle, unit, at)
        return
    push(battle, Step.ADVANCE, unit, at)
    if battle.move.option != Option.DISENGAGE and _leaves_its_spot(battle.mechs[unit], battle.move.strides[at - 1]):
        push(battle, Step.PROVOKE, 0, unit, at)


@rule
def advance(battle: Battlefield, unit: int, at: int) -> None:
    """One stride, once the attacks that it provokes are over."""
    mech, move = battle.mechs[unit], battle.move
    if not can_go_on(battle, mech, at):
        _halt(battle, unit, at)
        return
    push(battle, Step.STRIDE, unit, at - 1)
    if at > 1:
        push(battle, Step.REACT, 0, unit, Stroke.OVERWATCH + IN_PASSING)
    shelter, ahead = mech.posture.shelter, move.strides[at - 1]
    mech.facing = ahead.facing
    if _leaves_its_spot(mech, ahead):
        mech.altitude = ahead.altitude
        settle_in(battle, unit, ahead.hex)
    if move.option == Option.ADVANCE:
        mech.posture.shelter = shelter


@rule
def can_step_into(battle: Battlefield, mech: Mech, hex: int) -> bool:
    """For a single step that a talent or a maneuver gives, and that costs no MA."""
    manner = manner_for(battle, mech, mech.altitude)
    allowance = allowance_of(battle, mech, manner)
    is_free = allowance > 0 and mech.control == 0 and not mech.is_prone
    return is_free and has_room(battle, hex) and toll_of(battle, mech, manner, allowance, hex) != UNREACHED


@rule
def offer_slip(battle: Battlefield, unit: int) -> None:
    """Mobility: one hex, once a round. It then turns as far towards the attacker as it may."""
    mech = battle.mechs[unit]
    is_first_hit, mech.has_slipped = not mech.has_slipped, True
    if not (is_first_hit and is_active(mech) and has_talent(mech, Talent.MOBILITY)) or mech.is_prone or mech.control:
        return
    ask(battle, Question.SLIP, mech.side, unit, battle.attack.origin)
    offer(battle, hex_choice(mech.hex))
    for facing in range(6):
        hex = neighbour(battle.grid, mech.hex, facing)
        if can_step_into(battle, mech, hex):
            offer(battle, hex_choice(hex))


@rule
def slip(battle: Battlefield, unit: int, hex: int, attacker_hex: int) -> None:
    mech = battle.mechs[unit]
    wanted = mech.facing if hex == attacker_hex else facing_toward(battle, hex, attacker_hex)
    mech.facing = turned(wanted, 1) if TURNS_BETWEEN[mech.facing][wanted] == 3 else wanted
    emit(battle, Event.SHOVED, unit, hex, mech.facing)
    if hex != mech.hex:
        settle_in(battle, unit, hex)
