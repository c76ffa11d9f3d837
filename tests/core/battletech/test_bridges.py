"""Bridges (p. 20)."""

import pytest

from mechgym.battletech import reach, sight
from mechgym.core.battletech.terms import Hazard
from mechgym.core.battletech.terrain import level_of
from tests.core.battletech.firefights import number
from tests.core.battletech.manoeuvres import HOME, PASS, board, jets, lane, rolls, solo, tumble, where
from tests.core.battletech.outdoors import (
    ROAD,
    finish_attacks,
    fire_on,
    go,
    hexes_showing,
    in_lane,
    index_of,
    shoot,
)
from tests.core.battletech.tabletop import happened, offered, play, script

pytestmark = pytest.mark.usefixtures("interpreted")

ACROSS = 18  # exits to the north-east and the south-west


def bridge(cf=100, deck=0, depth=1, exits=9):
    return f"bridge:2:{exits};bridge_cf:{cf};bridge_elev:{deck}" + f";water:{depth}" * (depth > 0)


def gorge(levels, **figures):
    """A hex so far below level 0, with a bridge at level 0."""
    return -levels, bridge(deck=levels, depth=0, **figures)


def test_a_bridge_costs_one_mp_a_hex_and_can_be_run_over(tabletop):
    battle, mech = in_lane(tabletop, ROAD, bridge(depth=3), gorge(4), f"woods:2;{ROAD}")
    go(battle, "0809", "run_n")
    assert (mech.turn.mp_spent, rolls(battle)) == (3, [])


@pytest.mark.filterwarnings("ignore:.*played as a medium bridge")
def test_a_road_over_water_is_a_medium_bridge_of_cf_40(tabletop):
    battle, _ = in_lane(tabletop, ROAD, f"water:2;{ROAD}")
    site = battle.state.board.sites[index_of("0811")]
    assert (hexes_showing(battle, "bridge"), site.construction, site.cf) == ({"0811"}, 2, 40)


def test_a_bridge_is_pavement_to_a_run_that_turns_on_it(tabletop):
    battle, _ = solo(tabletop, lane(0, bridge()) | {"0911": 0})
    go(battle, "0911", "run_ne")
    assert rolls(battle) == [(Hazard.SKIDDING, 4)]


def test_a_bridge_bears_as_many_tons_as_its_cf(tabletop):
    battle, _ = in_lane(tabletop, 0, gorge(3, cf=50), 0)
    go(battle, "0810", "walk_n")
    assert (where(battle)[0], happened(battle, "collapsed")) == ("0810", [])


@pytest.mark.parametrize("manner", ["walk_n", "jump_n"])
def test_one_ton_more_brings_it_down_with_an_ordinary_fall(tabletop, manner):
    battle, mech = in_lane(tabletop, 0, gorge(3, cf=49), 0, **jets(1))
    go(battle, "0811", manner, *tumble(4))
    assert [(fell["levels"], fell["damage"]) for fell in happened(battle, "fell", 0)] == [(3, 5 * 4)]
    assert (level_of(battle.state.board, mech), hexes_showing(battle, "bridge")) == (-3, set())


@pytest.mark.parametrize(("strong", "left"), [(0, set()), (1, {"0810"}), (2, {"0810", "0809"})])
def test_a_bridge_outlasts_the_loss_of_up_to_half_its_hexes(tabletop, strong, left):
    battle, _ = in_lane(tabletop, 0, gorge(2, cf=10), *[gorge(2)] * strong, 0)
    go(battle, "0811", "walk_n", *tumble(3))
    assert hexes_showing(battle, "bridge") == left


def test_fire_that_takes_more_than_half_its_hexes_brings_down_the_rest_as_the_phase_ends(tabletop):
    hexes = {"0810": gorge(2, cf=5), "0809": gorge(2, cf=5), "0808": gorge(2)}
    battle = fire_on(tabletop, hexes, "Medium Laser", "Medium Laser", rules=(), red="0808")
    script(battle, PASS, PASS)
    shoot(battle, "0810", "demolish")
    shoot(battle, "0809", "demolish")
    finish_attacks(battle)
    kinds = [event.kind for event in battle.events() if event.kind in ("fired", "collapsed", "fell")]
    assert kinds == ["fired"] * 2 + ["collapsed"] * 3 + ["fell"]
    assert level_of(battle.state.board, battle.state.mechs[1]) == -2


def test_a_mech_passes_under_a_bridge_two_levels_up(tabletop):
    battle, mech = in_lane(tabletop, 0, bridge(cf=10, deck=2, depth=0, exits=ACROSS), 0)
    go(battle, "0810", "walk_n")
    assert (mech.turn.mp_spent, rolls(battle), hexes_showing(battle, "bridge")) == (2, [], {"0811"})


def test_the_headroom_is_measured_from_the_bed_of_the_water(tabletop):
    battle, mech = in_lane(tabletop, "water:1", bridge(deck=1, exits=ACROSS))
    go(battle, "0811", "walk_n")
    assert (mech.turn.mp_spent, rolls(battle)) == (2, [(Hazard.WATER, 4)])


def test_a_bridge_that_is_too_low_to_pass_under_is_entered_as_a_building(tabletop):
    battle, mech = in_lane(tabletop, 0, bridge(cf=40, deck=1, depth=0, exits=ACROSS))
    go(battle, "0811", "walk_n")
    assert (mech.turn.mp_spent, rolls(battle)) == (3, [(Hazard.BUILDING, 6)])


def test_a_hex_with_a_high_bridge_has_two_levels_to_choose_from(tabletop):
    battle, _ = in_lane(tabletop, 1, bridge(deck=2, depth=0))
    play(battle, "0811")
    other, levels = battle.clone(), set()
    play(other, "other_level")
    for each in (battle, other):
        play(each, "walk_n")
        levels.add(level_of(each.state.board, each.state.mechs[0]))
    assert levels == {0, 2}


def test_an_enemy_on_a_bridge_does_not_bar_the_way_under_it(tabletop):
    battle, _ = in_lane(tabletop, 0, bridge(deck=3, depth=0, exits=ACROSS), 0, foes=["0811"])
    assert {"0811", "0810"} <= offered(battle)


def test_nobody_steps_off_a_bridge_that_is_three_levels_up():
    drawn = board({HOME: bridge(deck=3, depth=0)})
    assert {hex for hex, _ in reach(drawn, HOME, "N", 4)["walk"]} == {HOME}


def test_a_bridge_neither_blocks_sight_nor_gives_cover():
    seen = sight(board({"0811": bridge(deck=2, depth=0), "0810": bridge(deck=1, depth=0)}), HOME, "0809")
    assert (seen.visible, seen.partial_cover) == (True, False)


def test_a_mech_on_a_bridge_has_no_cover_from_the_water_under_it(tabletop):
    assert number(fire_on(tabletop, {"0809": bridge()}, "Medium Laser", red="0809")) == 4
