"""A 'Mech as the searches for routes and jumps see it, and the places where they let it stop."""

from mechgym.core.battletech.landscape.ground import is_treacherous
from mechgym.core.battletech.spots import hex_of, spot_in, storey_of
from mechgym.core.battletech.state import Place, Reach, Terrain
from mechgym.core.compiler import I8, I16, I32, Record, rule
from mechgym.core.state import NO_SIDE

ANY_FACING = -1
BARRED = -1  # the MP of a mode that it may not use at all


class Mover(Record):
    unit: I16
    hex: I32  # or NO_HEX, to enter by the edge
    storey: I8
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
    # These count only where the board is not plain. There, `piloting` leaves out its footing.
    tons: I16
    gloom: I8  # MP a hex
    on_terrain: I8  # what its quirks add to rolls for terrain
    on_walls: I8
    is_reckless: bool
    is_weaving: bool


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
    reach.count = reach.ram_count = reach.way_out.merit = 0
    reach.calls_for_care = False


@rule
def spot_of(place: Place) -> int:
    return spot_in(place.hex, place.storey)


@rule
def is_first_in_hex(reach: Reach, index: int) -> bool:
    return reach.numbers[reach.places[index].hex] == index + 1


@rule
def link_place(reach: Reach) -> None:
    """Count the one behind the last, and put it after any others in its hex."""
    place = reach.places[reach.count]
    number, place.other = reach.numbers[place.hex], 0
    reach.count += 1
    if number == 0:
        reach.numbers[place.hex] = reach.count
        return
    while reach.places[number - 1].other != 0:
        number = reach.places[number - 1].other
    reach.places[number - 1].other = reach.count


@rule
def place_at(reach: Reach, spot: int) -> Place:
    """A spot's place, which is added if it is new."""
    number = reach.numbers[hex_of(spot)]
    while number != 0 and reach.places[number - 1].storey != storey_of(spot):
        number = reach.places[number - 1].other
    if number == 0:
        reach.places[reach.count] = Place()
        reach.places[reach.count].hex, reach.places[reach.count].storey = hex_of(spot), storey_of(spot)
        link_place(reach)
        number = reach.count
    return reach.places[number - 1]


@rule
def start_of(mover: Mover) -> int:
    return spot_in(mover.hex, mover.storey)
