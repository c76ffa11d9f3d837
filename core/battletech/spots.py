"""A spot is where a 'Mech can stand: a hex, and its storey, which counts the levels above that hex's floor.

On the floor, as everywhere but in buildings and on bridges, a spot's number is its hex's.
"""

from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.compiler import rule

STOREY_BIT = 16
_HEX_MASK = (1 << STOREY_BIT) - 1


@rule
def spot_in(hex: int, storey: int) -> int:
    return hex | storey << STOREY_BIT


@rule
def hex_of(spot: int) -> int:
    return spot & _HEX_MASK


@rule
def storey_of(spot: int) -> int:
    return spot >> STOREY_BIT


@rule
def spot_under(mech: Mech) -> int:
    """NO_HEX for one that is not on the board."""
    return spot_in(mech.hex, mech.storey)
