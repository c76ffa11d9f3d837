"""A 'Mech that is forced into another hex: falls, domino effects and falls from above (pp. 55-57).

It is lifted out of its hex at once, and arrives in a task of its own, when whoever was there has left.
A set of ways is a number with one bit for each direction.
"""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_immobile
from mechgym.core.battletech.damage.hit_location import GROUPING, Hit, describe_blunt_hit, land_groups
from mechgym.core.battletech.damage.piloting import (
    DRY_LANDING,
    crosses_safely,
    fall,
    feel_damage,
    keeps_footing,
    passes_piloting,
    stays_dry,
)
from mechgym.core.battletech.damage.warrior import doom, roll_consciousness
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.to_hit import evasion_of, posture_modifier
from mechgym.core.battletech.landscape.ground import has_road, hazards_at, is_plain, level_at, top_storey
from mechgym.core.battletech.landscape.weather import gloom_around
from mechgym.core.battletech.movement.mobility import mp_left
from mechgym.core.battletech.movement.movers import Mover
from mechgym.core.battletech.movement.passages import chart_passage
from mechgym.core.battletech.movement.trail_records import Passage
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.rounding import tenth_of
from mechgym.core.battletech.special.hiding import flush_out
from mechgym.core.battletech.special.mines import set_off_mines
from mechgym.core.battletech.spots import hex_of, spot_in, spot_under, storey_of
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import IMPOSSIBLE, Direction, Fate, Hazard, HitTable, Jolt, Mode, Phase, Step, Strike
from mechgym.core.battletech.terrain import (
    MOST_LEVELS_A_STEP,
    depth_under,
    height_of,
    is_submerged,
    level_of,
    lift_mech,
    put_mech,
    woods_around,
)
from mechgym.core.battletech.urban.breaking_in import CHARGING_MODIFIER, break_in
from mechgym.core.battletech.urban.storeys import is_walled, leads_to, spot_at_level
from mechgym.core.battletech.urban.structures import try_load
from mechgym.core.battletech.whereabouts import lurker_at, occupant_of
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_hex, hex_choice, offer
from mechgym.core.dice import Dice, d6
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, TURNS_BETWEEN, distance, line_between, neighbour, turned
from mechgym.core.state import NO_SIDE, NO_UNIT

ALL_WAYS = 0b111111

LEVELS_TO_FALL = 2
CRASH_LEVELS = 2
_FALLING_ONTO_NUMBER = 7
_FALLEN_ON_MODIFIER = 2
_FLANKS = (1, 2)  # hexsides from straight ahead


@rule
def spot_forced_into(board: Board, mech: Mech, hex: int) -> int:
    return spot_at_level(board, hex, level_of(board, mech))


@rule
def _is_too_high(board: Board, mech: Mech, hex: int) -> bool:
    return level_at(board, spot_forced_into(board, mech, hex)) - level_of(board, mech) > MOST_LEVELS_A_STEP


@rule
def is_prohibited(board: Board, mech: Mech, way: int) -> bool:
    """The way off the board is not."""
    hex = neighbour(board.grid, mech.hex, way)
    return hex != NO_HEX and _is_too_high(board, mech, hex)


@rule
def open_ways(board: Board, mech: Mech) -> int:
    ways = 0
    for way in range(6):
        ways |= int(neighbour(board.grid, mech.hex, way) != NO_HEX and not is_prohibited(board, mech, way)) << way
    return ways


@rule
def peril_of(board: Board, mech: Mech, hex: int) -> int:
    """How bad a hex is to be forced into: a rough count of falls and rolls."""
    spot = spot_forced_into(board, mech, hex)
    drop, is_held = level_of(board, mech) - level_at(board, spot), board.terrain[hex].holder != NO_SIDE
    is_rough = hazards_at(board, spot, has_road(board, spot)) != 0 or is_walled(board, spot)
    return (2 * drop if drop >= LEVELS_TO_FALL else 0) + is_held + is_rough


@rule
def offer_refuges(battle: Battlefield, mech: Mech, ways: int) -> None:
    """The hexes in those of these ways that are open, the safest first."""
    board, ways = battle.board, ways & open_ways(battle.board, mech)
    while ways != 0:
        safest, least = 0, 2 * IMPOSSIBLE**2
        for way in range(6):
            if includes(ways, way) and peril_of(board, mech, neighbour(board.grid, mech.hex, way)) < least:
                safest, least = way, peril_of(board, mech, neighbour(board.grid, mech.hex, way))
        offer(battle, hex_choice(neighbour(board.grid, mech.hex, safest)))
        ways &= ~(1 << safest)


@rule
def answer_refuge(battle: Battlefield, unit: int, choice: int, jolt: int) -> None:
    displace(battle, unit, line_between(battle.board.grid, battle.mechs[unit].hex, chosen_hex(choice)).facing, jolt)


@rule
def displace(battle: Battlefield, unit: int, way: int, jolt: int) -> None:
    """One that is already destroyed only makes room."""
    board, mech = battle.board, battle.mechs[unit]
    hex = neighbour(board.grid, mech.hex, way)
    if is_prohibited(board, mech, way):
        doom(mech, Fate.CRUSHED)
    elif hex == NO_HEX:
        doom(mech, Fate.OFF_BOARD)
    lift_mech(board, mech, level_of(board, mech))
    if mech.fate == Fate.ALIVE:
        push(battle, Step.ARRIVE, unit, spot_forced_into(board, mech, hex), jolt)


@rule
def come_down_on(battle: Battlefield, unit: int, spot: int, heading: int, levels: int) -> None:
    """From the air: on its feet, or else in a fall of so many levels. Whoever is there is displaced this way."""
    mech = battle.mechs[unit]
    lift_mech(battle.board, mech, level_at(battle.board, spot) + levels)
    mech.hex, mech.turn.heading = hex_of(spot), heading
    push(battle, Step.ARRIVE, unit, spot, Jolt.PLUNGE if levels > 0 else Jolt.LANDING)


@rule
def arrive(battle: Battlefield, unit: int, bound_for: int, jolt: int) -> None:
    """What it was bound for may have collapsed since."""
    board, mech, hex = battle.board, battle.mechs[unit], hex_of(bound_for)
    spot = spot_in(hex, min(storey_of(bound_for), top_storey(board, hex)))
    occupant = occupant_of(battle, spot)
    if mech.fate != Fate.ALIVE:
        return
    if lurker_at(battle, spot) != NO_UNIT:
        push(battle, Step.ARRIVE, unit, spot, jolt)
        flush_out(battle, lurker_at(battle, spot), unit)
    elif occupant == NO_UNIT:
        _land(battle, unit, spot, jolt, False)
    elif battle.mechs[occupant].fate != Fate.ALIVE:
        displace(battle, occupant, 0, Jolt.NONE)
        _land(battle, unit, spot, jolt, False)
    elif mech.aloft_level - level_at(board, spot) >= LEVELS_TO_FALL or jolt == Jolt.PLUNGE:
        _fall_onto(battle, unit, occupant)
    else:
        push(battle, Step.ARRIVE, unit, spot, jolt)
        _topple(
            battle, occupant, mech.turn.heading if mech.hex == hex else line_between(board.grid, mech.hex, hex).facing
        )


@rule
def _land(battle: Battlefield, unit: int, spot: int, jolt: int, on_back: bool) -> None:
    board, mech = battle.board, battle.mechs[unit]
    origin, level, leap = mech.hex, mech.aloft_level, mech.turn.blows[0]
    is_leaping = leap.strike == Strike.DEATH_FROM_ABOVE and hex_of(leap.start) == mech.hex and leap.end == spot
    put_mech(board, mech, spot)
    emit(battle, Event.DISPLACED, unit, mech.hex)
    roll_consciousness(battle, unit)
    if not is_plain(board):
        floor = level_of(board, mech)
        _enter_by_force(battle, unit, origin, jolt)
        level -= floor - level_of(board, mech)  # a fall into the basement is over and done with
    _find_feet(battle, unit, level, jolt, on_back, is_leaping)
    stays_dry(battle, unit)
    if not is_plain(board) and battle.phase == Phase.MOVEMENT:
        feel_damage(battle, unit)


@rule
def _enter_by_force(battle: Battlefield, unit: int, origin: int, jolt: int) -> None:
    """Walls, floors and mines. A skid has met them already, and a fall within a hex meets none."""
    board, mech = battle.board, battle.mechs[unit]
    spot, is_from_above = spot_under(mech), mech.turn.has_landed or jolt == Jolt.LANDING
    mech.has_lain_in_wait, mech.turn.has_alighted = False, True
    if mech.hex != origin and is_walled(board, spot):
        modifier = CHARGING_MODIFIER if jolt == Jolt.CHARGE else IMPOSSIBLE
        break_in(battle, unit, line_between(board.grid, origin, mech.hex).facing, modifier)
    try_load(board, spot, mech.tons)
    if mech.hex != origin or (is_from_above and jolt != Jolt.SLIDE):
        set_off_mines(battle, unit, spot)


@rule
def _find_feet(battle: Battlefield, unit: int, level: int, jolt: int, on_back: bool, is_leaping: bool) -> None:
    """Having come from this level."""
    board, mech = battle.board, battle.mechs[unit]
    drop, above = level - level_of(board, mech), level - board.terrain[mech.hex].level
    is_tripped = jolt == Jolt.FALL or mech.phase.must_fall or (jolt == Jolt.LANDING and mech.turn.has_faltered)
    if jolt == Jolt.CRASH:
        fall(battle, unit, 0, CRASH_LEVELS, True)
    elif drop >= LEVELS_TO_FALL or jolt == Jolt.PLUNGE:
        fall(
            battle,
            unit,
            0,
            max(drop, 0),
            on_back,
            above if depth_under(board, mech) > 0 and above >= 0 else DRY_LANDING,
        )
    elif not mech.prone and is_tripped:
        fall(battle, unit, 0, 0)
    elif not mech.prone and (jolt != Jolt.STAGGER or keeps_footing(battle, unit, Hazard.DISPLACED)):
        crosses_safely(battle, unit, is_leaping or jolt == Jolt.LANDING, has_road(board, mech.hex))


@rule
def _topple(battle: Battlefield, unit: int, way: int) -> None:
    """A domino effect on the 'Mech in the way."""
    mech = battle.mechs[unit]
    is_steady = mech.prone or passes_piloting(battle, unit, Hazard.DOMINO)
    dodges = _ways_to_dodge(battle, mech) if is_steady and TURNS_BETWEEN[mech.facing][way] in _FLANKS else 0
    if dodges == 0:
        displace(battle, unit, way, Jolt.NONE if is_steady else Jolt.FALL)
    else:
        ask(battle, Question.DODGE, mech.side, unit, way)
        offer_refuges(battle, mech, dodges)
        offer(battle, Option.DECLINE)


@rule
def _chart_dodge(battle: Battlefield, mech: Mech, way: int, passage: Passage) -> None:
    board, mover, hex = battle.board, Mover(), neighbour(battle.board.grid, mech.hex, way)
    mover.unit, mover.side, mover.gloom = NO_UNIT, mech.side, gloom_around(board.weather, mech)
    spot = NO_HEX if hex == NO_HEX else spot_forced_into(board, mech, hex)
    if spot != NO_HEX and not leads_to(board, spot_under(mech), way, spot):
        spot = NO_HEX
    chart_passage(battle, mover, spot_under(mech), way, spot, passage)


@rule
def _ways_to_dodge(battle: Battlefield, mech: Mech) -> int:
    """One that stood still has its Walking MP to spend."""
    mode, passage, ways = mech.turn.mode, Passage(), 0
    if mech.prone or is_immobile(mech) or mode == Mode.JUMP:
        return 0
    for way in (mech.facing, turned(mech.facing, 3)):
        _chart_dodge(battle, mech, way, passage)
        if passage.spot != NO_HEX and not passage.is_shared and passage.mp <= mp_left(mech, mode):
            may_run = way == mech.facing and not passage.is_wet
            may_walk = way == mech.facing or passage.climb == 0
            ways |= int(may_walk if mode <= Mode.WALK else may_run) << way
    return ways


@rule
def answer_dodge(battle: Battlefield, unit: int, way: int, choice: int) -> None:
    board, mech = battle.board, battle.mechs[unit]
    if choice == Option.DECLINE:
        displace(battle, unit, way, Jolt.NONE)
        return
    passage = Passage()
    _chart_dodge(battle, mech, line_between(board.grid, mech.hex, chosen_hex(choice)).facing, passage)
    mech.turn.mp_spent += passage.mp
    lift_mech(board, mech, level_at(board, passage.spot))
    push(battle, Step.ARRIVE, unit, passage.spot, Jolt.NONE)


@rule
def _any_way_of(dice: Dice, ways: int) -> int:
    """By a die, on which 1 is north. It is thrown again until it shows one of these ways."""
    way = d6(dice) - 1
    while not includes(ways, way):
        way = d6(dice) - 1
    return way


@rule
def _fall_onto(battle: Battlefield, unit: int, target: int) -> None:
    """A prone 'Mech is easier to hit, and is struck on its back, as in the example of a collapsing building."""
    board, mech, other, hit = battle.board, battle.mechs[unit], battle.mechs[target], Hit()
    needed = _FALLING_ONTO_NUMBER + evasion_of(other) + posture_modifier(other, 1) + woods_around(board, other)
    if not passes(battle, Event.FELL_ONTO, unit, needed, target):
        _fall_beside(battle, unit, other)
        return
    spot, levels = spot_under(other), mech.aloft_level - level_of(board, other) - (height_of(other.prone) - 1)
    side, table = (Direction.REAR, HitTable.FULL) if other.prone else (Direction.FRONT, HitTable.PUNCH)
    describe_blunt_hit(hit, side, table)
    land_groups(battle, target, tenth_of(mech.tons) * levels >> is_submerged(board, other), GROUPING, hit)
    other.phase.modifier += _FALLEN_ON_MODIFIER
    ways = open_ways(board, other)
    if ways == 0:
        doom(other, Fate.CRUSHED)
    is_steered = other.fate != Fate.ALIVE or (mech.turn.has_landed and includes(ways, mech.turn.heading))
    displace(battle, target, mech.turn.heading if is_steered else _any_way_of(battle.dice, ways), Jolt.STAGGER)
    _land(battle, unit, spot, Jolt.PLUNGE if mech.hex == hex_of(spot) else Jolt.FALL, True)


@rule
def _ways_to_fall_beside(board: Board, mech: Mech, other: Mech) -> int:
    """From the 'Mech that it missed, to the hexes that are nearest to the one that it fell from."""
    ways, nearest = 0, IMPOSSIBLE
    for way in range(6):
        hex = neighbour(board.grid, other.hex, way)
        if hex != NO_HEX and hex != mech.hex and not _is_too_high(board, mech, hex):
            hexes = distance(board.grid, mech.hex, hex)
            if hexes <= nearest:
                ways, nearest = (ways if hexes == nearest else 0) | 1 << way, hexes
    return ways


@rule
def _fall_beside(battle: Battlefield, unit: int, other: Mech) -> None:
    """Whoever stands there suffers a domino effect, and not another fall from above."""
    mech = battle.mechs[unit]
    ways = _ways_to_fall_beside(battle.board, mech, other)
    if ways == 0:
        doom(mech, Fate.CRUSHED)
        return
    way = _any_way_of(battle.dice, ways)
    spot = spot_forced_into(battle.board, mech, neighbour(battle.board.grid, other.hex, way))
    occupant = occupant_of(battle, spot)
    push(battle, Step.ARRIVE, unit, spot, Jolt.FALL)
    if occupant != NO_UNIT and battle.mechs[occupant].fate == Fate.ALIVE:
        _topple(battle, occupant, way)
