"""The quick ways of charting a move and tracing a sight agree with the slow ones."""

import random

import pytest

from mechgym.core.hexes import line_between
from mechgym.core.untitled_mech.sight import _sight_over_terrain, sight_between
from mechgym.core.untitled_mech.space import spot_at
from tests.core.scripting import question
from tests.core.untitled_mech.footwork import arena, cost_of, move
from tests.core.untitled_mech.tabletop import BLUE, ground, mech, red, state_of

RUGGED = {"width": 14, "height": 12, "woods": 0.2, "rough": 0.1, "water": 0.05, "buildings": 0.05, "mesas": 0.1}


def test_the_skyline_shows_what_the_terrain_does():
    state, dice = (
        arena(mech("0101", "S"), mech("1412", "N"), ground("0706 0803", level=3), board=RUGGED).state,
        random.Random(0),
    )
    for _ in range(1000):
        start, end = (spot_at(state, dice.randrange(len(state.terrain)), dice.randrange(4)) for _ in range(2))
        line = line_between(state.grid, start.hex, end.hex)
        assert sight_between(state, start, end) == _sight_over_terrain(state, line, start, end)


@pytest.mark.parametrize("action", [None, "full_move", "run"])
def test_a_route_that_is_searched_costs_what_was_charted(action):
    """A foe that has pinpointed anyone makes every move one of single strides."""
    quick = arena(mech("0706", "NE"), mech("0101", "S"), board=RUGGED)
    slow = quick.clone()
    state_of(slow, red(slow)).pinpointed = 1 << BLUE
    hexes = [f"{column:02}{row:02}" for column in range(1, 15, 2) for row in range(1, 13, 2)]
    costs = [cost_of(quick, hex, action=action) for hex in hexes]
    assert any(costs)
    assert costs == [cost_of(slow, hex, action=action) for hex in hexes]


def test_a_move_that_passes_a_foe_provokes_it_though_both_ends_are_out_of_its_reach():
    battle = arena(mech("1012", "N"), mech("1110", "SW"))
    move(battle, "1007", "N")
    assert question(battle) == "reaction"
