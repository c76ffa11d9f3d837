"""Fire and smoke (pp. 63-64)."""

from mechgym.core.battletech.events import Event
from mechgym.core.battletech.landscape.ground import has
from mechgym.core.battletech.landscape.terms import Construction, Surface, Wind
from mechgym.core.battletech.landscape.weather import ignition_in, is_wet
from mechgym.core.battletech.record_sheet import Profile
from mechgym.core.battletech.state import Battlefield, Board, Terrain, plays
from mechgym.core.battletech.terms import IMPOSSIBLE, OptionalRule
from mechgym.core.battletech.urban.structures import sap
from mechgym.core.compiler import rule
from mechgym.core.dice import two_d6
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, neighbour
from mechgym.core.state import NO_UNIT

BLAST_TO_EXTINGUISH = 40
_IGNITION_BY_CONSTRUCTION = (IMPOSSIBLE, -2, -1, 0, 2)
_HIGHEST_ROLL_TO_KINDLE = 5
_SPREADING_NUMBER = 12
_CF_BURNT_A_TURN = 2
_HEXES_OF_SMOKE = 2
_LIGHT_SMOKE, _HEAVY_SMOKE = 1, 2


@rule
def ignition_modifier(board: Board, hex: int) -> int:
    """IMPOSSIBLE where no fire can start."""
    terrain = board.terrain[hex]
    is_damp = is_wet(board.weather) or has(terrain, Surface.SNOW) or has(terrain, Surface.ICE)
    if is_damp or has(terrain, Surface.FIRE) or terrain.height + terrain.woods == 0:
        return IMPOSSIBLE
    if terrain.height > 0:
        return _IGNITION_BY_CONSTRUCTION[board.sites[hex].construction] + ignition_in(board.weather)
    return has(terrain, Surface.JUNGLE) + ignition_in(board.weather)


@rule
def ignition_number(profile: Profile, modifier: int) -> int:
    if modifier == IMPOSSIBLE or profile.ignition == IMPOSSIBLE:
        return IMPOSSIBLE
    return 0 if profile.ignition == 0 else profile.ignition + modifier


@rule
def ignite(battle: Battlefield, hex: int) -> None:
    terrain = battle.board.terrain[hex]
    if not has(terrain, Surface.FIRE):
        terrain.surface |= 1 << Surface.FIRE | 1 << Surface.KINDLED
        terrain.smoke = 0
        emit(battle, Event.CAUGHT_FIRE, NO_UNIT, hex)


@rule
def risk_accidental_fire(battle: Battlefield, hex: int) -> None:
    """Before each attempt to clear woods."""
    can_burn = plays(battle, OptionalRule.FIRE_AND_SMOKE) and ignition_modifier(battle.board, hex) != IMPOSSIBLE
    if can_burn and two_d6(battle.dice) <= _HIGHEST_ROLL_TO_KINDLE:
        ignite(battle, hex)


@rule
def extinguish(battle: Battlefield, hex: int) -> None:
    terrain = battle.board.terrain[hex]
    if has(terrain, Surface.FIRE):
        terrain.surface &= ~(1 << Surface.FIRE | 1 << Surface.KINDLED)
        emit(battle, Event.EXTINGUISHED, NO_UNIT, hex)


@rule
def _downwind_of(board: Board, hex: int) -> int:
    return NO_HEX if hex == NO_HEX else neighbour(board.grid, hex, board.weather.downwind)


@rule
def _catches(board: Board, hex: int) -> bool:
    if hex == NO_HEX or ignition_modifier(board, hex) == IMPOSSIBLE:
        return False
    return board.terrain[hex].height == 0 or board.sites[hex].construction <= Construction.MEDIUM


@rule
def _spread(battle: Battlefield) -> None:
    """A hex that catches does not pass the fire on in the same turn."""
    board = battle.board
    for hex in range(len(board.terrain)):
        onward = _downwind_of(board, hex) if has(board.terrain[hex], Surface.FIRE) else NO_HEX
        if _catches(board, onward) and two_d6(battle.dice) >= _SPREADING_NUMBER:
            board.terrain[onward].surface |= 1 << Surface.CATCHING
            if board.weather.wind != Wind.NONE and _catches(board, _downwind_of(board, onward)):
                board.terrain[_downwind_of(board, onward)].surface |= 1 << Surface.CATCHING
    for hex in range(len(board.terrain)):
        if has(board.terrain[hex], Surface.CATCHING):
            ignite(battle, hex)
        board.terrain[hex].surface &= ~(1 << Surface.CATCHING | 1 << Surface.KINDLED)


@rule
def _lasting_smoke(terrain: Terrain) -> int:
    if has(terrain, Surface.FIRE):
        return 0
    return _HEAVY_SMOKE if has(terrain, Surface.HEAVY_SMOKE) else _LIGHT_SMOKE * has(terrain, Surface.LIGHT_SMOKE)


@rule
def lay_smoke_screen(terrain: Terrain) -> None:
    terrain.surface |= 1 << Surface.HEAVY_SMOKE
    terrain.smoke = _lasting_smoke(terrain)


@rule
def lay_smoke(board: Board) -> None:
    """Anew, so that a fire that is out takes its smoke with it."""
    for terrain in board.terrain:
        terrain.smoke = _lasting_smoke(terrain)
    for hex in range(len(board.terrain)):
        is_thick = board.terrain[hex].height > 0 and board.sites[hex].construction >= Construction.HEAVY
        onward = hex
        for _ in range(_HEXES_OF_SMOKE if has(board.terrain[hex], Surface.FIRE) else 0):
            onward = _downwind_of(board, onward)
            if onward != NO_HEX and not has(board.terrain[onward], Surface.FIRE):
                board.terrain[onward].smoke = max(
                    board.terrain[onward].smoke, _HEAVY_SMOKE if is_thick else _LIGHT_SMOKE
                )


@rule
def let_fires_burn(battle: Battlefield) -> None:
    """In the End Phase."""
    board = battle.board
    _spread(battle)
    for hex in range(len(board.terrain)):
        if has(board.terrain[hex], Surface.FIRE) and board.terrain[hex].height > 0:
            sap(battle, hex, _CF_BURNT_A_TURN)
    lay_smoke(board)
