"""Ways of reading the table that the invariants and the measures share."""

from mechgym.core.frame_zero.terms import Status, System
from tests.conformance.measuring import distance

WEAPONS = {
    "hand_to_hand": (System.HAND_WEAPON, System.HAND_DIRECT_WEAPON, System.HAND_ARTILLERY_WEAPON),
    "direct_fire": (System.DIRECT_WEAPON, System.HAND_DIRECT_WEAPON, System.DIRECT_ARTILLERY_WEAPON),
    "artillery": (System.ARTILLERY_WEAPON, System.HAND_ARTILLERY_WEAPON, System.DIRECT_ARTILLERY_WEAPON),
}


def hex_of(battle, pick):
    return battle.encode(pick)  # a hex's action is its index


def ruler_units(state, start, end):
    """Six bricks of height are as far as a hex."""
    table = state.table
    return max(distance(table.grid, start, end), abs(table.ground[start].level - table.ground[end].level))


def foes_of(state, side):
    return [frame for frame in state.frames if frame.status == Status.STANDING and frame.side != side]


def dice_in(frame, *colors):
    return [face for color in colors for face in frame.turn.piles[color].faces[:] if face]
