"""Of the routes that end alike, a player takes the safest, then the one through most hexes, then the cheapest.

A route's *merit* packs those three into one number, so that the better route is the greater.
"""

from mechgym.core.battletech.landscape.ground import water_modifier
from mechgym.core.battletech.state import Terrain
from mechgym.core.compiler import rule
from mechgym.core.dice import ways_to_roll

NO_ROUTE = 0
SURE = 36**3  # a safety of this cannot fail. Up to three rolls, safety is exact

_FIELD = 7  # bits for the hexes, and for the MP
_MOST = (1 << _FIELD) - 1
_ONE_HEX = 1 << _FIELD

GAIN_OF_TURN = -1  # by one hexside
KEPT_ON_REVERSING = ~(_MOST << _FIELD)  # hexes are counted anew from each change between forward and backward


@rule
def merit_of(safety: int, hexes: int, mp: int) -> int:
    return (safety << _FIELD | hexes) << _FIELD | _MOST - mp


@rule
def safety_of(merit: int) -> int:
    return merit >> 2 * _FIELD


@rule
def hexes_of(merit: int) -> int:
    return merit >> _FIELD & _MOST


@rule
def mp_of(merit: int) -> int:
    return _MOST - (merit & _MOST)


@rule
def route_quality(merit: int) -> int:
    """A merit without its MP, which no longer matter once a move is over."""
    return merit >> _FIELD


@rule
def gain_of_step(mp: int) -> int:
    return _ONE_HEX - mp


@rule
def after_roll(merit: int, needed: int) -> int:
    """NO_ROUTE stays as it is."""
    return merit_of(safety_of(merit) * ways_to_roll(needed) // 36, hexes_of(merit), mp_of(merit))


@rule
def after_odds(merit: int, safety: int) -> int:
    return merit_of(safety_of(merit) * safety // SURE, hexes_of(merit), mp_of(merit))


@rule
def after_risking(merit: int, terrain: Terrain, piloting: int) -> int:
    """The rolls for entering this hex."""
    if terrain.depth > 0:
        merit = after_roll(merit, piloting + water_modifier(terrain))
    return after_roll(merit, piloting) if terrain.rubble else merit
