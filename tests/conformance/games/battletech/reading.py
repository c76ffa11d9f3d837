"""Ways of reading the table that the measures share."""

import itertools
import statistics

from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.terms import Edge
from mechgym.core.hexes import NO_HEX
from tests.conformance.measuring import distance, off_facing
from tests.envs.playing import by_name


def hexes_along(state, edge):
    width, hexes = state.board.grid.columns, range(len(state.board.terrain))
    rows = {Edge.NORTH: hexes[:width], Edge.SOUTH: hexes[-width:]}
    return (rows | {Edge.WEST: hexes[::width], Edge.EAST: hexes[width - 1 :: width]})[edge]


def place_of(state, mech):
    """One that has yet to enter counts as being at the middle of its edge, and one that is hidden as suspected."""
    if mech.absence == Absence.HIDDEN and state.suspects[mech.side] != NO_HEX:
        return state.suspects[mech.side]
    return mech.hex if mech.hex != NO_HEX else statistics.median_high(hexes_along(state, state.edges[mech.side]))


def is_enemy(battle, mech):
    return mech.in_play and not mech.is_abandoned and mech.side != battle.to_move


def nearest_enemy(battle, hex):
    enemies = [mech for mech in battle.state.mechs if is_enemy(battle, mech)]
    return min(enemies, key=lambda enemy: range_to(battle.state, hex, enemy), default=None)


def range_to(state, hex, enemy):
    return distance(state.board.grid, hex, place_of(state, enemy))


def behind(state, hex, enemy):
    return 0 if enemy.hex == NO_HEX else off_facing(state.board.grid, enemy.hex, enemy.facing, hex)


def shown(battle, table, names):
    """The previews of each legal action in a table."""
    spec, features = battle.scenario.spec, by_name(battle.observe(), battle.scenario.spec)
    first = 0 if table == "hexes" else spec.action_count - len(spec.options)
    return lambda action: [features[table, name].flat[action - first] for name in names]


def chance_of(needed):
    return sum(first + second >= needed for first, second in itertools.product(range(1, 7), repeat=2)) / 36


def has_passed(roll):
    return (roll["roll"] or 2) >= roll["needed"]
