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
    keeps_footing,
    passes_piloting,
    stays_dry,
)
from mechgym.core.battletech.damage.warrior import doom, roll_consciousness
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.to_hit import evasion_of, posture_modifier
from mechgym.core.battletech.movement.mobility import mp_left
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import IMPOSSIBLE, Direction, Fate, Hazard, HitTable, Jolt, Mode, Step, Strike
from mechgym.core.battletech.terrain import (
    MOST_LEVELS_A_STEP,
    exits_from,
    floor_of,
    height_of,
    is_submerged,
    is_treacherous,
    level_of,
    lift_mech,
    put_mech,
    woods_around,
)
from mechgym.core.battletech.whereabouts import occupant_of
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
def _is_too_high(board: Board, mech: Mech, hex: int) -> bool:
    return floor_of(board.terrain[hex]) - level_of(board, mech) > MOST_LEVELS_A_STEP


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
    terrain = board.terrain[hex]
    drop = level_of(board, mech) - floor_of(terrain)
    return (2 * drop if drop >= LEVELS_TO_FALL else 0) + (terrain.holder != NO_SIDE) + is_treacherous(terrain)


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
        push(battle, Step.ARRIVE, unit, hex, jolt)


@rule
def arrive(battle: Battlefield, unit: int, hex: int, jolt: int) -> None:
    mech, occupant = battle.mechs[unit], occupant_of(battle, hex)
    if mech.fate != Fate.ALIVE:
        return
    if occupant == NO_UNIT:
        _land(battle, unit, hex, jolt, False)
    elif battle.mechs[occupant].fate != Fate.ALIVE:
        displace(battle, occupant, 0, Jolt.NONE)
        _land(battle, unit, hex, jolt, False)
    elif mech.aloft_level - floor_of(battle.board.terrain[hex]) >= LEVELS_TO_FALL:
        _fall_onto(battle, unit, occupant)
    else:
        push(battle, Step.ARRIVE, unit, hex, jolt)
        _topple(battle, occupant, line_between(battle.board.grid, mech.hex, hex).facing)


@rule
def _land(battle: Battlefield, unit: int, hex: int, jolt: int, on_back: bool) -> None:
    mech, terrain = battle.mechs[unit], battle.board.terrain[hex]
    drop, above = mech.aloft_level - floor_of(terrain), mech.aloft_level - terrain.level
    leap = mech.turn.blows[0]
    is_leaping = leap.strike == Strike.DEATH_FROM_ABOVE and leap.start == mech.hex and leap.end == hex
    put_mech(battle.board, mech, hex)
    emit(battle, Event.DISPLACED, unit, hex)
    roll_consciousness(battle, unit)
    if jolt == Jolt.CRASH:
        fall(battle, unit, 0, CRASH_LEVELS, True)
    elif drop >= LEVELS_TO_FALL:
        fall(battle, unit, 0, drop, on_back, above if terrain.depth > 0 and above >= 0 else DRY_LANDING)
    elif not mech.prone and (jolt == Jolt.FALL or mech.phase.must_fall):
        fall(battle, unit, 0, 0)
    elif not mech.prone and (jolt == Jolt.NONE or keeps_footing(battle, unit, Hazard.DISPLACED)):
        crosses_safely(battle, unit, is_leaping)
    stays_dry(battle, unit)


@rule
def _topple(battle: Battlefield, unit: int, way: int) -> None:
    """A domino effect on the 'Mech in the way."""
    mech = battle.mechs[unit]
    is_steady = mech.prone or passes_piloting(battle, unit, Hazard.DOMINO)
    dodges = _ways_to_dodge(battle.board, mech) if is_steady and TURNS_BETWEEN[mech.facing][way] in _FLANKS else 0
    if dodges == 0:
        displace(battle, unit, way, Jolt.NONE if is_steady else Jolt.FALL)
    else:
        ask(battle, Question.DODGE, mech.side, unit, way)
        offer_refuges(battle, mech, dodges)
        offer(battle, Option.DECLINE)


@rule
def _ways_to_dodge(board: Board, mech: Mech) -> int:
    """One that stood still has its Walking MP to spend."""
    mode, exits, ways = mech.turn.mode, exits_from(board, mech.hex), 0
    if mech.prone or is_immobile(mech) or mode == Mode.JUMP:
        return 0
    for way in (mech.facing, turned(mech.facing, 3)):
        if exits.mp[way] <= mp_left(mech, mode):
            terrain = board.terrain[neighbour(board.grid, mech.hex, way)]
            may_run = way == mech.facing and terrain.depth == 0
            may_walk = way == mech.facing or includes(exits.level, way)
            ways |= int(terrain.holder == NO_SIDE and (may_walk if mode <= Mode.WALK else may_run)) << way
    return ways


@rule
def answer_dodge(battle: Battlefield, unit: int, way: int, choice: int) -> None:
    board, mech = battle.board, battle.mechs[unit]
    if choice == Option.DECLINE:
        displace(battle, unit, way, Jolt.NONE)
        return
    hex = chosen_hex(choice)
    mech.turn.mp_spent += exits_from(board, mech.hex).mp[line_between(board.grid, mech.hex, hex).facing]
    lift_mech(board, mech, floor_of(board.terrain[hex]))
    push(battle, Step.ARRIVE, unit, hex, Jolt.NONE)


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
    hex, levels = other.hex, mech.aloft_level - level_of(board, other) - (height_of(other.prone) - 1)
    side, table = (Direction.REAR, HitTable.FULL) if other.prone else (Direction.FRONT, HitTable.PUNCH)
    describe_blunt_hit(hit, side, table)
    land_groups(battle, target, (mech.tons + 9) // 10 * levels >> is_submerged(board, other), GROUPING, hit)
    other.phase.modifier += _FALLEN_ON_MODIFIER
    ways = open_ways(board, other)
    if ways == 0:
        doom(other, Fate.CRUSHED)
    displace(battle, target, _any_way_of(battle.dice, ways) if other.fate == Fate.ALIVE else 0, Jolt.STAGGER)
    _land(battle, unit, hex, Jolt.FALL, True)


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
    hex = neighbour(battle.board.grid, other.hex, way)
    occupant = occupant_of(battle, hex)
    push(battle, Step.ARRIVE, unit, hex, Jolt.FALL)
    if occupant != NO_UNIT and battle.mechs[occupant].fate == Fate.ALIVE:
        _topple(battle, occupant, way)
