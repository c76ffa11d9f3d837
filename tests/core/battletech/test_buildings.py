"""Buildings: their types, moving into and onto them, and their basements (pp. 55, 66-67)."""

import pytest

from mechgym.battletech import sight
from mechgym.core.battletech.landscape.terms import Basement
from mechgym.core.battletech.terms import Fate, Hazard
from mechgym.core.battletech.urban.breaking_in import break_in, speed_modifier, try_basement
from mechgym.core.hexes import Facing
from mechgym.core.scene import Ground
from tests.core.battletech.brawls import BEYOND, HIT, THERE, falls, field, hexes_of, hits_on, piloting, strike
from tests.core.battletech.duels import BLUE, CT, HOME, LT, RED, RT, ahead, alone, rolling, seen
from tests.core.battletech.manoeuvres import (
    CHEST,
    FAIL,
    PASS,
    board,
    cost_of_last_step,
    is_moving,
    jets,
    lane,
    manners,
    solo,
    tumble,
)
from tests.core.battletech.marches import under
from tests.core.battletech.tabletop import offered, play, script, two
from tests.core.battletech.townscape import (
    DOUBLE,
    HARDENED,
    HEAVY,
    LIGHT,
    MEDIUM,
    ROLLED,
    SINGLE,
    building,
    cf_of,
    collapsed,
    go,
    go_to_storey,
    index_of,
    lodge,
    spot_of,
    tile_of,
)


def tower(kind=MEDIUM, **keys):
    """Too tall to step onto from the ground."""
    return building(kind, height=3, **keys)


def test_a_building_is_two_levels_high_with_the_usual_cf_of_its_type(tabletop):
    hexes = {f"0{2 * kind}02": f"building:{kind}" for kind in (LIGHT, MEDIUM, HEAVY, HARDENED)}
    battle, _ = solo(tabletop, hexes, walk=1)
    tiles = [tile_of(battle, label) for label in hexes]
    assert [(tile.height, tile.strength) for tile in tiles] == [(2, 15), (2, 40), (2, 90), (2, 120)]


@pytest.mark.parametrize(("kind", "mp", "needed"), [(LIGHT, 2, 5), (MEDIUM, 3, 6), (HEAVY, 4, 7), (HARDENED, 5, 10)])
def test_building_modifiers_table(tabletop, kind, mp, needed):
    battle, mech = solo(tabletop, lane(0, tower(kind)), walk=5)
    go(battle, THERE, "walk_n", PASS)
    assert (mech.totals.damage_taken, piloting(battle, BLUE)) == (0, [(Hazard.BUILDING, needed)])
    assert cost_of_last_step(0, tower(kind)) == mp


def test_building_movement_modifiers_table():
    rows = {(1, 2): 0, (3, 4): 1, (5, 6): 2, (7, 9): 3, (10, 17): 4, (18, 24): 5, (25, 40): 6}
    assert all(speed_modifier(hexes) == modifier for ends, modifier in rows.items() for hexes in ends)


def test_each_hex_takes_a_roll_that_counts_the_hexes_so_far_and_a_tenth_of_the_tonnage(tabletop):
    battle, _ = solo(tabletop, lane(0, 0, tower(), tower()), walk=7, tons=45)
    go(battle, ahead(3), "walk_n")
    assert piloting(battle, BLUE) == [(Hazard.BUILDING, 6), (Hazard.BUILDING, 7)]
    assert (cf_of(battle, ahead(2)), cf_of(battle, ahead(3))) == (35, 35)


def test_a_failed_entry_costs_a_tenth_of_the_cf_before_it_and_no_fall(tabletop):
    battle, mech = solo(tabletop, lane(0, tower(HEAVY, cf=71), 0), walk=5)
    go(battle, BEYOND, "walk_n", FAIL)
    assert (hits_on(battle, BLUE), cf_of(battle, THERE), mech.prone) == ([5, 3], 66, False)
    assert is_moving(battle)
    assert BEYOND in offered(battle)


@pytest.mark.parametrize(
    ("way", "struck"),
    [("N", (CT, False)), ("NE", (RT, False)), ("SE", (RT, False)), ("S", (CT, True)), ("NW", (LT, False))],
)
def test_the_wall_strikes_the_side_that_leads(tabletop, way, struck):
    battle, _ = alone(tabletop, tower(), quad=True)
    with rolling(battle, FAIL, CHEST):
        break_in(battle.state, BLUE, Facing[way], 0)
    assert seen(battle, "hit", "location", "rear") == [struck]


def test_a_fall_indoors_damages_the_building_as_an_entry_does(tabletop):
    battle, _ = solo(tabletop, lane(tower()), lambda _, mech: setattr(mech, "prone", True))
    script(battle, FAIL, *tumble())
    play(battle, "stand_walking")
    assert cf_of(battle, HOME) == 35


def test_a_building_is_entered_at_the_level_of_the_hex_before_it(tabletop):
    battle, _ = solo(tabletop, lane(2, building(HEAVY, height=6), building(HEAVY, height=6)), walk=8)
    go(battle, BEYOND, "walk_n")
    assert spot_of(battle) == (BEYOND, 2)


def test_a_mech_indoors_cannot_climb_to_the_next_roof(tabletop):
    battle, _ = solo(tabletop, lane(building(HEAVY, height=1), building(HEAVY, height=1)))
    play(battle, THERE)
    assert "other_level" not in offered(battle)
    script(battle, PASS)
    play(battle, "walk_n")
    assert spot_of(battle) == (THERE, 0)


def test_roofs_are_crossed_as_hills_with_no_roll_or_damage(tabletop):
    roofs = [building(HEAVY, height=height) for height in (3, 4)]
    battle, _ = solo(tabletop, lane(3, *roofs), walk=3)
    go(battle, BEYOND, "walk_n")
    assert (spot_of(battle), piloting(battle, BLUE), cf_of(battle, THERE)) == ((BEYOND, 4), [], 90)


def test_a_jump_ends_on_the_roof_and_must_reach_it(tabletop):
    battle, _ = solo(tabletop, lane(0, 0, tower(HEAVY), building(HEAVY, height=4)), walk=4, **jets(3))
    assert ahead(3) not in offered(battle)
    go_to_storey(battle, BEYOND, 3, "jump_n")
    assert (spot_of(battle), piloting(battle, BLUE), cf_of(battle, BEYOND)) == ((BEYOND, 3), [], 90)


def test_a_mech_may_jump_out_of_a_building(tabletop):
    battle, _ = solo(tabletop, lane(building(height=6), 0, 0), walk=2, **jets(2))
    assert "jump_n" in manners(battle, BEYOND)


@pytest.mark.parametrize(("storey", "is_open"), [(0, False), (1, True)])
def test_each_level_has_its_own_stacking_limit(tabletop, storey, is_open):
    hexes = lane(0, tower(HEAVY))
    battle, _ = solo(tabletop, hexes, lambda battle, _: lodge(battle, 3, THERE, storey), foes=[THERE])
    assert (THERE in offered(battle)) == is_open


def test_basements_table(tabletop):
    battle, _ = alone(tabletop, tower(basement=ROLLED), armor=30)
    for roll, levels in zip(range(2, 13), (2, 1, 1, 0, 0, 0, 0, 0, 1, 1, 2), strict=True):
        copy = battle.clone()
        with rolling(copy, two(roll), *(tumble(levels + 1) if levels else [])):
            try_basement(copy.state, BLUE)
        assert falls(copy, BLUE) == [(levels, 5 * (levels + 1))] * (levels > 0)
        assert cf_of(copy, HOME) == 40 - 5 * levels


def test_a_hex_is_rolled_for_only_once(tabletop):
    battle, _ = alone(tabletop, tower(basement=ROLLED))
    with rolling(battle, two(9)):
        assert try_basement(battle.state, BLUE)
        assert try_basement(battle.state, BLUE)


@pytest.mark.parametrize(("tons", "is_borne"), [(40, True), (45, False)])
def test_a_floor_bears_the_cf_with_which_the_phase_began(tabletop, tons, is_borne):
    battle, mech = solo(tabletop, lane(0, tower(basement=SINGLE)), tons=tons)
    go(battle, THERE, "walk_n")
    assert (mech.prone, Ground.PIT in tile_of(battle, THERE).ground) == (not is_borne, not is_borne)


def test_an_open_basement_lowers_the_floor_and_not_the_roof(tabletop):
    def prepare(battle, _):
        lodge(battle, 3, THERE, 3)
        battle.state.mechs[3].tons, battle.state.board.sites[index_of(THERE)].basement = 20, Basement.DOUBLE

    battle, _ = solo(tabletop, lane(0, tower(HEAVY, cf=45)), prepare, foes=[THERE], armor=30)
    go(battle, THERE, "walk_n")
    tile = tile_of(battle, THERE)
    assert (tile.level, tile.level + tile.height, tile.strength) == (-2, 3, 45 - 5 - 10)
    assert (spot_of(battle), spot_of(battle, 3)) == ((THERE, 0), (THERE, 5))


def test_a_mech_in_the_basement_is_destroyed_by_a_collapse(tabletop):
    battle, mech = solo(tabletop, lane(0, tower(cf=10, basement=SINGLE)))
    go(battle, THERE, "walk_n")
    tile = tile_of(battle, THERE)
    assert (mech.fate, collapsed(battle)) == (Fate.BURIED, [THERE])
    assert (tile.level, tile.ground) == (0, (Ground.RUBBLE,))


@pytest.mark.parametrize(("cf", "expected"), [(50, []), (49, [(1, 10)])])
def test_a_floor_that_has_been_weakened_gives_way_as_the_next_movement_phase_begins(tabletop, cf, expected):
    battle, _ = solo(tabletop, lane(0, tower(HEAVY, cf=90, basement=SINGLE)), armor=30)
    go(battle, THERE, "walk_n", two(12))
    site = battle.state.board.sites[index_of(THERE)]
    site.cf = site.cf_before = cf
    next_round = battle.round + 1
    while battle.round < next_round:
        battle.step(battle.default_action())
    assert falls(battle, BLUE) == expected


def test_a_mech_pushed_into_a_building_fails_its_entry_without_a_roll(tabletop):
    battle, _, _ = field(tabletop, hexes={BEYOND: tower(HEAVY)})
    strike(battle, "push", HIT)
    assert (hexes_of(battle), hits_on(battle, RED), cf_of(battle, BEYOND)) == ([THERE, BEYOND], [5, 4], 85)
    assert piloting(battle, RED) == [(Hazard.DISPLACED, 5)]


def test_a_mech_pushed_over_a_double_basement_falls_once(tabletop):
    battle, _, _ = field(tabletop, red={"armor": 30}, hexes={BEYOND: tower(basement=DOUBLE)})
    strike(battle, "push", HIT)
    assert falls(battle, RED) == [(2, 15)]


def test_simplified_buildings_are_hills_that_cannot_be_entered_or_attacked(tabletop):
    hexes = lane(0, building(LIGHT, height=1), building(LIGHT, height=4))
    battle, mech = solo(under(tabletop, "simplified_buildings"), hexes, walk=8)
    assert BEYOND not in offered(battle)
    go(battle, THERE, "walk_n")
    terrain = battle.state.board.terrain[index_of(THERE)]
    assert (terrain.level, terrain.height, cf_of(battle, THERE)) == (1, 0, 0)
    assert (spot_of(battle), mech.prone, piloting(battle, BLUE)) == ((THERE, 0), False, [])


@pytest.mark.parametrize(
    ("hexes", "visible", "cover"),
    [
        ({ahead(2): building(height=2)}, False, False),
        ({ahead(2): building(height=1)}, True, False),
        ({ahead(2): (1, building(height=1))}, False, False),
        ({ahead(3): building(height=1)}, True, True),
        ({HOME: tower(), ahead(4): tower()}, True, False),
        ({ahead(3): tower(), ahead(4): tower()}, False, False),
    ],
)
def test_buildings_block_sight_and_give_cover_as_hills_do(interpreted, hexes, visible, cover):
    line = sight(board(hexes), HOME, ahead(4))
    assert (line.visible, line.partial_cover) == (visible, cover)
