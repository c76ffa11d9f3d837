"""Drawing forces and maps, and putting the 'Mechs in their places."""

import pytest

from mechgym import Battle
from mechgym.core.battletech.terms import Edge
from tests.core.battletech.tabletop import question

pytestmark = pytest.mark.usefixtures("interpreted")


def battles(blue, red, count=20, **settings):
    """Battles on a small drawn map, one for each seed."""
    sides = [{"edge": "north", "units": blue}, {"units": red}]
    given = {"game": "battletech", "board": {"width": 4, "height": 4}, "sides": sides} | settings
    scenario = Battle(given, 0).scenario
    return [Battle(scenario, seed) for seed in range(count)]


def tons(battle):
    return tuple(unit["tons"] for unit in battle.stats())


def imbalance(battle):
    totals = [sum(unit["combat_value"] for unit in battle.stats() if unit["side"] == side) for side in (0, 1)]
    return max(totals) / min(totals) - 1


def levels_and_woods(battle):
    return [(terrain.level, terrain.woods) for terrain in battle.state.board.terrain]


def test_a_placed_mech_starts_as_the_scenario_says(tabletop):
    blue = tabletop.mech("0304", "SE", gunnery=2, piloting=3, walk=1)
    battle = tabletop.battle(blue, tabletop.mech("1617", "NW", walk=1))
    assert [(unit["hex"], unit["facing"], unit["side"]) for unit in battle.stats()] == [
        ("0304", "SE", 0),
        ("1617", "NW", 1),
    ]
    assert [(mech.gunnery, mech.piloting) for mech in battle.state.mechs] == [(2, 3), (4, 5)]
    assert (battle.round, question(battle)) == (1, "destination")


def test_a_side_that_names_no_edge_takes_the_opposite_one(tabletop):
    battle = tabletop.battle(tabletop.mech(walk=1), tabletop.mech(walk=1), edges=(None, "west"))
    assert (list(battle.state.edges), question(battle)) == ([Edge.EAST, Edge.WEST], "destination")


def test_a_seed_fixes_the_set_up_and_the_splits_differ():
    (first,) = battles([{"count": 2}], [{"count": 2}], count=1, board={"width": 8, "height": 8})
    again, held_out = Battle(first.scenario, 0), Battle(first.scenario, 0, split="eval")
    assert again.to_bytes() == first.to_bytes()
    assert levels_and_woods(held_out) != levels_and_woods(first)
    assert tons(held_out) != tons(first)


@pytest.mark.parametrize(("blue", "red", "balance"), [(1, 1, 0.1), (3, 3, 0.02), (1, 2, 0.1)])
def test_drawn_forces_vary_and_keep_within_the_balance(blue, red, balance):
    drawn = battles([{"count": blue}], [{"count": red}], count=12, balance=balance)
    assert max(map(imbalance, drawn)) <= balance + 1e-9
    assert len(set(map(tons, drawn))) > 3


def pool_of(tabletop, *weights):
    return [tabletop.mech(tons=weight, armor=weight // 5, walk=1)["mech"] for weight in weights]


def test_only_the_pool_is_drawn_from_and_a_named_mech_is_kept(tabletop):
    named, *pool = pool_of(tabletop, 50, 20, 100)
    drawn = battles([named], [{}], pool=pool, balance=30)
    assert set(map(tons, drawn)) == {(50, 20), (50, 100)}


def test_where_no_draw_is_even_enough_the_most_even_is_taken(tabletop):
    named, *pool = pool_of(tabletop, 50, 20, 55, 100)
    assert set(map(tons, battles([named], [{}], count=4, pool=pool, balance=0))) == {(50, 55)}


def test_named_forces_are_played_however_uneven(tabletop):
    light, heavy = pool_of(tabletop, 20, 100)
    assert tons(battles([light], [heavy], count=1, balance=0)[0]) == (20, 100)


def test_two_mechs_of_one_design_have_their_own_sheets(tabletop):
    (design,) = pool_of(tabletop, 50)
    first, second = battles([{"mech": design, "count": 2}], [design], count=2)
    full = first.stats()[0]["armor"]
    first.state.mechs[0].sections[0].armor -= 4
    assert [unit["armor"] for unit in first.stats()] == [full - 4, full, full]
    assert second.stats()[0]["armor"] == Battle(first.scenario, 0).stats()[0]["armor"] == full


def test_nobody_is_placed_in_a_drawn_lake(tabletop):
    lakes = {"width": 4, "height": 4, "water": 0.6, "hills": 0}
    drawn = battles([tabletop.mech("0202", "N", walk=1)], [tabletop.mech("0303", "N", walk=1)], board=lakes)
    depths = [[terrain.depth for terrain in battle.state.board.terrain] for battle in drawn]
    assert {row[index] for row in depths for index in (5, 10)} == {0}
    assert any(row[6] for row in depths)


def test_a_board_from_a_file_keeps_its_water_under_a_placed_mech(tabletop):
    battle = tabletop.battle(tabletop.mech("0101", "S"), tabletop.mech("0909", "N"), {"0101": "water:2"})
    assert [terrain.depth for terrain in battle.state.board.terrain] == [2] + [0] * (16 * 17 - 1)
