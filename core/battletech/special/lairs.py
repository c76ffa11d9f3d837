"""Choosing where a 'Mech hides, before play, and where one is to be dropped (pp. 79, 82)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.landscape.ground import depth_at, entry_cost, has, level_at, top_spot
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.hiding import reveal
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.spots import hex_of, spot_in, storey_of
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import Step
from mechgym.core.battletech.terrain import hexes_from_edge, middle_of_edge
from mechgym.core.battletech.whereabouts import known_occupant, lurker_at, whereabouts
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, default_choice, hex_choice, offer
from mechgym.core.hexes import NO_HEX, line_between, neighbour, turned
from mechgym.core.state import NO_UNIT


@rule
def is_hiding_place(board: Board, hex: int) -> bool:
    """Mud, ice or snow on a clear hex leaves it clear."""
    terrain = board.terrain[hex]
    is_covered = entry_cost(terrain) > 1 or has(terrain, Surface.SAND)
    is_open = has(terrain, Surface.PAVED) or has(terrain, Surface.ROAD) or has(terrain, Surface.BRIDGE)
    return terrain.present and (terrain.height > 0 or (is_covered and not is_open))


@rule
def is_in_own_half(battle: Battlefield, side: int, hex: int) -> bool:
    grid = battle.board.grid
    return hexes_from_edge(grid, battle.edges[side], hex) < hexes_from_edge(grid, battle.edges[1 - side], hex)


@rule
def must_lie_low(board: Board, spot: int) -> bool:
    """To be wholly under water."""
    return depth_at(board, spot) == 1


@rule
def offer_lairs(battle: Battlefield, unit: int) -> None:
    """In its own half of the board. With nowhere to hide, it enters by its edge."""
    mech = battle.mechs[unit]
    ask(battle, Question.LAIR, mech.side, unit)
    for hex in range(len(battle.board.terrain)):
        is_suitable = is_hiding_place(battle.board, hex) and is_in_own_half(battle, mech.side, hex)
        if is_suitable and known_occupant(battle, mech.side, hex) == NO_UNIT:
            offer(battle, hex_choice(hex))
    if battle.decision.count == 0:
        mech.absence = Absence.NONE


@rule
def offer_drop_zones(battle: Battlefield, unit: int) -> None:
    """The default is the middle of its own edge."""
    mech = battle.mechs[unit]
    ask(battle, Question.DROP_ZONE, mech.side, unit)
    offer(battle, hex_choice(whereabouts(battle, mech)))
    for hex in range(len(battle.board.terrain)):
        if battle.board.terrain[hex].present and hex_choice(hex) != default_choice(battle):
            offer(battle, hex_choice(hex))


@rule
def _next_floor(battle: Battlefield, mech: Mech) -> int:
    """The next spot up that lies level with the top of a hex beside it, and would bear it. Or NO_HEX."""
    board, hex = battle.board, hex_of(mech.lair.spot)
    for storey in range(
        storey_of(mech.lair.spot) + 1, board.terrain[hex].height if mech.tons <= board.sites[hex].cf else 0
    ):
        spot = spot_in(hex, storey)
        for way in range(6 if known_occupant(battle, mech.side, spot) == NO_UNIT else 0):
            beside = neighbour(board.grid, hex, way)
            if beside != NO_HEX and level_at(board, top_spot(board, beside)) == level_at(board, spot):
                return spot
    return NO_HEX


@rule
def _offer_facings(battle: Battlefield, unit: int) -> None:
    """The default is toward the enemy's edge."""
    mech, grid = battle.mechs[unit], battle.board.grid
    edge = battle.edges[1 - mech.side]
    ahead = line_between(grid, hex_of(mech.lair.spot), middle_of_edge(grid, edge))
    ask(battle, Question.FACING, mech.side, unit)
    for hexsides in range(6):
        offer(battle, Option.FACE_N + turned(turned(ahead.facing, int(ahead.second > ahead.first)), hexsides))
    if mech.absence == Absence.SEEKING_COVER and not mech.lair.prone:
        offer(battle, Option.LIE_LOW)
    if mech.absence == Absence.SEEKING_COVER and _next_floor(battle, mech) != NO_HEX:
        offer(battle, Option.OTHER_LEVEL)


@rule
def answer_lair(battle: Battlefield, unit: int, hex: int) -> None:
    """Or a drop zone."""
    mech = battle.mechs[unit]
    mech.lair.spot, mech.lair.prone = hex, mech.absence == Absence.SEEKING_COVER and must_lie_low(battle.board, hex)
    _offer_facings(battle, unit)


@rule
def answer_facing(battle: Battlefield, unit: int, option: int) -> None:
    """A 'Mech that would hide where an enemy already does finds that one out, and must look again."""
    mech = battle.mechs[unit]
    if option == Option.LIE_LOW or option == Option.OTHER_LEVEL:
        mech.lair.prone |= option == Option.LIE_LOW
        mech.lair.spot = _next_floor(battle, mech) if option == Option.OTHER_LEVEL else mech.lair.spot
        _offer_facings(battle, unit)
    elif mech.absence == Absence.SEEKING_COVER and lurker_at(battle, mech.lair.spot) != NO_UNIT:
        reveal(battle, lurker_at(battle, mech.lair.spot))
        push(battle, Step.HIDE, unit)
    else:
        mech.lair.facing = option - Option.FACE_N
        mech.absence = Absence.HIDDEN if mech.absence == Absence.SEEKING_COVER else Absence.DROPPING
