"""Read footprints and distances off a state, by trigonometry and not by the engine's steps."""

import functools
import itertools

from mechgym.core.lancer.terms import Condition, Presence, Size
from tests.conformance.measuring import centre, distance

# From the centre of its own hex, in columns and rows.
_OFFSETS = {
    Size.HALF: [(0, 0)],
    Size.ONE: [(0, 0)],
    Size.TWO: [(0, 0), (0, 1), (1, 0.5)],
    Size.THREE: [(0, 0), (0, 1), (0, -1), (1, 0.5), (1, -0.5), (-1, 0.5), (-1, -0.5)],
}


def footprint(state, hex, size):
    """With None for a part that is off the field."""
    (x, y), grid = centre(state.grid, hex), state.grid
    places = [(x + across, round(y + down - (x + across) % 2 / 2)) for across, down in _OFFSETS[size]]
    return [
        row * grid.stride + column if 0 <= column < grid.columns and 0 <= row < grid.rows else None
        for column, row in places
    ]


def height(size):
    return max(size // 2, 1)


def floor(state, hex, size):
    grounds = [state.terrain[part] for part in footprint(state, hex, size)]
    return max(ground.level + ground.height * (ground.height >= height(size)) for ground in grounds)


def place_of(state, body, side=None):
    """Its hex, its feet and its size, as a side has them."""
    if side in (None, body.side) or not holds(body, Condition.HIDDEN):
        return body.hex, body.z, body.size
    return body.seen, floor(state, body.seen, body.size) + body.z - floor(state, body.hex, body.size), body.size


def spaces_between(state, a, b):
    pairs = itertools.product(footprint(state, a[0], a[2]), footprint(state, b[0], b[2]))
    layers = itertools.product(*(range(z, z + height(size)) for _, z, size in (a, b)))
    return max(
        min(itertools.starmap(functools.partial(distance, state.grid), pairs)),
        min(abs(low - high) for low, high in layers),
    )


def holds(body, condition):
    return bool(body.conditions >> condition & 1)


def on_field(state):
    return [body for body in state.bodies if body.presence == Presence.FIELDED]
