"""Hidden 'Mechs, and what brings them out (p. 82). One has no hex until then, but only its lair."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import are_foes, is_on_board
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import Lair, Mech
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.spots import hex_of, storey_of
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import Phase, Step
from mechgym.core.battletech.terrain import depth_under, height_of, is_inside, put_mech
from mechgym.core.battletech.urban.structures import is_same_building
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, offer, unit_choice
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, distance, neighbour
from mechgym.core.state import NO_UNIT


@rule
def _stand_in_lair(mech: Mech) -> None:
    lair = mech.lair
    mech.hex, mech.storey, mech.facing, mech.prone = hex_of(lair.spot), storey_of(lair.spot), lair.facing, lair.prone


@rule
def peek_out(battle: Battlefield, side: int) -> int:
    """Lend a side's hidden 'Mechs their hexes, to work out what they see. Returns them, for `duck_back`."""
    lurkers, first = 0, battle.first_units[side]
    for unit in range(first, battle.first_units[side + 1]):
        if battle.mechs[unit].absence == Absence.HIDDEN and not is_on_board(battle.mechs[unit]):
            _stand_in_lair(battle.mechs[unit])
            lurkers |= 1 << unit - first
    return lurkers


@rule
def duck_back(battle: Battlefield, side: int, lurkers: int) -> None:
    first = battle.first_units[side]
    for unit in range(first, battle.first_units[side + 1] if lurkers != 0 else 0):
        if includes(lurkers, unit - first):
            mech = battle.mechs[unit]
            mech.hex, mech.storey, mech.facing, mech.prone = NO_HEX, 0, 0, False


@rule
def reveal(battle: Battlefield, unit: int) -> None:
    """In the Movement Phase, it may not move after that."""
    mech = battle.mechs[unit]
    mech.facing, mech.prone, mech.absence, mech.has_lain_in_wait = mech.lair.facing, mech.lair.prone, Absence.NONE, True
    mech.phase.selected = battle.phase == Phase.MOVEMENT
    put_mech(battle.board, mech, mech.lair.spot)
    mech.temperament.immersion = height_of(False) * (depth_under(battle.board, mech) > 0)  # it lay wholly under
    mech.lair = Lair()
    emit(battle, Event.REVEALED, unit, mech.hex, mech.facing)


@rule
def reveal_all_in(battle: Battlefield, hex: int) -> None:
    for unit in range(battle.unit_count):
        if battle.mechs[unit].absence == Absence.HIDDEN and hex_of(battle.mechs[unit].lair.spot) == hex:
            reveal(battle, unit)


@rule
def flush_out(battle: Battlefield, lurker: int, intruder: int) -> None:
    """An enemy that has come right up to it may be shot at before anything else happens."""
    mech, other = battle.mechs[lurker], battle.mechs[intruder]
    reveal(battle, lurker)
    if are_foes(mech, other) and distance(battle.board.grid, mech.hex, other.hex) <= 1 and not mech.turn.has_ambushed:
        push(battle, Step.AMBUSH, lurker, intruder)


@rule
def is_exposed_to(board: Board, hex: int, intruder: int, radius: int) -> bool:
    """Whether a hex, or its building, lies within so many hexes, 0 or 1, of an intruder's."""
    if distance(board.grid, hex, intruder) <= radius or is_same_building(board, hex, intruder):
        return True
    for way in range(6 * radius):
        beside = neighbour(board.grid, intruder, way)
        if beside != NO_HEX and is_same_building(board, hex, beside):
            return True
    return False


@rule
def _lurks_near(board: Board, mech: Mech, other: Mech, radius: int) -> bool:
    is_lurking = other.absence == Absence.HIDDEN and other.side != mech.side and is_on_board(mech)
    return is_lurking and is_exposed_to(board, hex_of(other.lair.spot), mech.hex, radius)


@rule
def has_lurkers_near(battle: Battlefield, mech: Mech, radius: int) -> bool:
    for other in battle.mechs:
        if _lurks_near(battle.board, mech, other, radius):
            return True
    return False


@rule
def flush_out_near(battle: Battlefield, unit: int, radius: int) -> None:
    """With a radius of 0, only from the building that it is in."""
    mech = battle.mechs[unit]
    for lurker in range(battle.unit_count if radius > 0 or is_inside(battle.board, mech) else 0):
        if _lurks_near(battle.board, mech, battle.mechs[lurker], radius):
            flush_out(battle, lurker, unit)


@rule
def hidden_count(battle: Battlefield, side: int) -> int:
    count = 0
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        count += battle.mechs[unit].absence == Absence.HIDDEN
    return count


@rule
def offer_revealing(battle: Battlefield, side: int) -> None:
    """As the Movement Phase or the Weapon Attack Phase begins."""
    ask(battle, Question.REVEAL, side)
    offer(battle, Option.DECLINE)
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        if battle.mechs[unit].absence == Absence.HIDDEN:
            offer(battle, unit_choice(unit))


@rule
def answer_revealing(battle: Battlefield, side: int, choice: int) -> None:
    if choice != Option.DECLINE:
        mech = battle.mechs[chosen_unit(choice)]
        reveal(battle, chosen_unit(choice))
        mech.phase.selected, mech.turn.moved = False, battle.phase != Phase.MOVEMENT
        push(battle, Step.REVEAL, NO_UNIT, side)
