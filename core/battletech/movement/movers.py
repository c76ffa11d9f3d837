"""A 'Mech as the searches for routes and jumps see it, and the places where they let it stop."""

from mechgym.core.battletech.state import Place, Reach, Terrain
from mechgym.core.battletech.terrain import is_treacherous
from mechgym.core.compiler import I8, I32, Record, rule
from mechgym.core.state import NO_SIDE

ANY_FACING = -1
BARRED = -1  # the MP of a mode that it may not use at all


class Mover(Record):
    hex: I32  # or NO_HEX, to enter by the edge
    edge: I8  # Edge
    facing: I8  # or ANY_FACING
    side: I8
    piloting: I8
    hexes_moved: I8
    backing: bool
    walk_mp: I8
    run_mp: I8
    lunge_mp: I8  # what a step by the rule of minimum movement would spend
    jump_mp: I8
    lift: I8  # Lift
    sidesteps: bool
    backs_over_slopes: bool


@rule
def may_stop(mover: Mover, terrain: Terrain, hex: int) -> bool:
    return terrain.holder == NO_SIDE or hex == mover.hex


@rule
def may_pass(mover: Mover, terrain: Terrain, hex: int) -> bool:
    """Through a friend's hex too, or a fallen enemy's, unless it might fall there and so share it."""
    is_let_through = terrain.holder == mover.side or terrain.holder_is_down
    return may_stop(mover, terrain, hex) or (is_let_through and not is_treacherous(terrain))


@rule
def forget_places(reach: Reach) -> None:
    for index in range(reach.count):
        reach.numbers[reach.places[index].hex] = 0
    reach.count = reach.ram_count = 0


@rule
def place_at(reach: Reach, hex: int) -> Place:
    """A hex's place, which is added if it is new."""
    if reach.numbers[hex] == 0:
        reach.places[reach.count] = Place()
        reach.places[reach.count].hex = hex
        reach.count += 1
        reach.numbers[hex] = reach.count
    return reach.places[reach.numbers[hex] - 1]
