"""The general search for routes, against the quick one where both apply, and against the rolls that are then made."""

import math
import random

import pytest

from mechgym.core.battle import Battle
from mechgym.core.battletech.landscape.ground import is_plain
from mechgym.core.battletech.movement.merits import NO_ROUTE, SURE, hexes_of, mp_of, safety_of
from mechgym.core.battletech.movement.movers import ANY_FACING, BARRED, Mover, forget_places
from mechgym.core.battletech.movement.planning import describe_mover
from mechgym.core.battletech.movement.routes import find_routes
from mechgym.core.battletech.movement.trails import find_trails, note_trail_ends
from mechgym.core.battletech.preparation.demands import scratch_counts
from mechgym.core.battletech.state import Scratch
from mechgym.core.battletech.terms import Edge
from mechgym.core.battletech.terrain import put_mech
from mechgym.core.compiler import allocate
from mechgym.core.hexes import NO_HEX, neighbour
from tests.core.battletech.manoeuvres import FACINGS, HOME, PASS, label_of, labels, lane, rolls, solo, where
from tests.core.battletech.marches import under
from tests.core.battletech.outdoors import go
from tests.core.battletech.tabletop import play

pytestmark = pytest.mark.usefixtures("interpreted")

SPECIAL_RULE = "clearing_woods"  # any would do
BASIC = (0, 0, 0, 1, 1, 2, 3, "woods:1", (1, "woods:2"), "rough:1", "rubble:1", "water:1", "water:2", "water:3")
VARIED = (0, 1, "pavement:1", "pavement:1", "road:1;woods:1", "road:1;mud:1", "ice:1", "sand:1", "jungle:1", "water:1")


def merits(reach):
    return {
        (place.hex, mode, facing): routes[facing]
        for place in (reach.places[index] for index in range(reach.count))
        for mode, routes in (("walk", place.walking), ("run", place.running))
        for facing in range(6)
        if routes[facing] != NO_ROUTE
    }


def assert_searches_agree(battle, *variants):
    """Each variant changes some fields of blue's first 'Mech, as the searches see it."""
    state = battle.state
    assert not is_plain(state.board)
    scratch = allocate(Scratch, scratch_counts(8, state.board.grid.columns, state.board.grid.rows, 0))
    for variant in variants:
        mover = Mover()
        describe_mover(state, 0, mover)
        for field, value in variant.items():
            setattr(mover, field, value)
        forget_places(state.reach)
        find_routes(state.board, scratch, mover, state.reach)
        quick = merits(state.reach)
        forget_places(state.reach)
        find_trails(state, scratch.trails, mover)
        note_trail_ends(scratch.trails, state.reach)
        assert quick
        assert merits(state.reach) == quick, variant


def on_drawn_map(tabletop, seed, walk):
    sides = [{"units": [tabletop.mech(walk=walk)] * 2, "edge": edge} for edge in ("south", "north")]
    return Battle({"game": "battletech", "sides": sides, "optional_rules": [SPECIAL_RULE]}, seed)


@pytest.mark.parametrize("seed", range(4))
def test_both_searches_agree_on_a_drawn_map_among_friends_and_foes(tabletop, seed):
    battle, chance = on_drawn_map(tabletop, seed, 5), random.Random(seed)
    board, mechs = battle.state.board, battle.state.mechs
    start = chance.randrange(2, board.grid.rows - 2) * board.grid.stride + chance.randrange(2, board.grid.columns - 2)
    hexes = [start, *(neighbour(board.grid, start, way) for way in chance.sample(range(6), 2))]
    for unit, hex in enumerate(hexes):
        put_mech(board, mechs[unit], hex)
    mechs[0].facing = chance.randrange(6)
    assert_searches_agree(battle, {}, {"sidesteps": True, "walk_mp": 4, "run_mp": 6, "lunge_mp": 6})


@pytest.mark.parametrize("edge", [Edge.NORTH, Edge.EAST, Edge.SOUTH, Edge.WEST])
def test_both_searches_agree_on_entering_a_drawn_map(tabletop, edge):
    assert_searches_agree(on_drawn_map(tabletop, 10 + edge, 2), {"edge": edge}, {"edge": edge, "sidesteps": True})


@pytest.mark.parametrize("seed", range(3))
def test_both_searches_agree_on_broken_ground_in_every_state_of_a_move(tabletop, seed):
    chance = random.Random(seed)
    hexes = {hex: chance.choice(BASIC) for hex in labels(16, 17)} | {HOME: 1, "0811": 1}
    friend = tabletop.mech("0811", "N", walk=1)
    battle, _ = solo(under(tabletop, SPECIAL_RULE), hexes, friends=[friend], foes=["0912"], walk=5)
    assert_searches_agree(
        battle,
        {},
        {"sidesteps": True, "backs_over_slopes": True},
        {"backs_over_slopes": True, "piloting": 11},
        {"facing": ANY_FACING, "walk_mp": 3, "run_mp": BARRED, "lunge_mp": BARRED},
        {"hexes_moved": 2, "backing": True, "run_mp": BARRED, "lunge_mp": BARRED},
        {"walk_mp": 1, "run_mp": BARRED, "lunge_mp": 1},
        {"hex": NO_HEX, "edge": Edge.SOUTH, "walk_mp": 3, "run_mp": 4, "lunge_mp": 4},
    )


def chance_of(needed):
    return sum(first + second >= needed for first in range(1, 7) for second in range(1, 7)) / 36


@pytest.mark.parametrize(("seed", "quad", "is_reckless"), [(0, False, False), (1, True, False), (2, False, True)])
def test_a_route_over_varied_ground_is_played_as_it_was_rated(tabletop, seed, quad, is_reckless):
    chance = random.Random(seed)
    patch = {hex: chance.choice(VARIED) for hex in labels(10, 13) if hex[:2] >= "06" and hex[2:] >= "09"}
    table = under(tabletop, "backward_level_changes", weather={"wind": "strong_gale"})
    battle, _ = solo(table, lane() | patch | {HOME: "pavement:1", "0811": "ice:1"}, quad=quad)
    play(battle, *["move_recklessly"] * is_reckless)
    for (hex, mode, facing), merit in chance.sample(sorted(merits(battle.state.reach).items()), 8):
        played = battle.clone()
        go(played, label_of(hex), f"{mode}_{FACINGS[facing].lower()}", *[PASS] * 14)
        turn, safety = played.state.mechs[0].turn, math.prod(chance_of(needed) for _, needed in rolls(played))
        assert where(played) == (label_of(hex), FACINGS[facing])
        assert (turn.hexes_moved, turn.mp_spent) == (hexes_of(merit), mp_of(merit))
        assert safety_of(merit) / SURE == pytest.approx(safety, abs=1e-3)
