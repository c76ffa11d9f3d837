"""Jumping (pp. 14, 18-19)."""

import pytest

from mechgym.battletech import reach
from mechgym.core.battletech.terms import Hazard, Location, Mode, Part
from tests.core.battletech.duels import cripple, rolling
from tests.core.battletech.manoeuvres import (
    CHEST,
    FACINGS,
    FAIL,
    HOME,
    PASS,
    beside,
    board,
    is_moving,
    jets,
    lane,
    lying,
    manners,
    move,
    ring,
    rolls,
    solo,
    tumble,
    where,
    without,
)
from tests.core.battletech.tabletop import happened, offered, play, two

pytestmark = pytest.mark.usefixtures("interpreted")

LEG_JETS = {"left_leg": ["Jump Jet"], "right_leg": ["Jump Jet"]}


def landings(hexes, jump_mp):
    return {hex for hex, _ in reach(board(hexes), HOME, "N", 1, jump_mp)["jump"]}


def can_jump_to(battle, hex):
    return "jump_n" in manners(battle, hex)


def test_a_jump_goes_any_way_and_lands_with_any_facing():
    expected = {(hex, facing) for hex in (HOME, *ring(HOME)) for facing in FACINGS}
    assert reach(board(), HOME, "N", 1, 1)["jump"] == expected


def test_a_mech_without_jets_cannot_jump(tabletop):
    battle, _ = solo(tabletop)
    assert not can_jump_to(battle, HOME)


def test_misconception_terrain_and_levels_add_nothing_to_a_jump():
    assert min(landings(lane(0, 6, "woods:2", "water:3", "rough:1", 5, (6, "woods:2"), 0), 6)) == "0806"


@pytest.mark.parametrize(("start", "hill", "clears"), [(0, 3, True), (0, 4, False), (2, 5, True), (2, 6, False)])
def test_a_jump_rises_as_many_levels_as_it_has_mp(start, hill, clears):
    assert landings(lane(start, hill, 0), 3) == ({HOME, "0811", "0810"} if clears else {HOME})


def test_one_mp_jumps_down_any_number_of_levels():
    assert "0811" in landings(lane(12, 0), 1)


def test_a_jump_cannot_go_round_a_hill_by_a_longer_path():
    found = landings({"0811": 9}, 5)
    assert found & {"0810", "0809", "0808"} == set()
    assert {"0911", "0910", "0711"} <= found


@pytest.mark.parametrize(("walls", "lands"), [(["0811"], True), (["0912"], True), (["0811", "0912"], False)])
def test_any_one_of_the_shortest_paths_will_do(walls, lands):
    assert ("0911" in landings(dict.fromkeys(walls, 9), 4)) == lands


# The book's diagram is lost. Its six paths fix the layout: Hex B is two steps north and two north-east of Hex A.
DIAGRAM = {"1": "N", "2": "N N", "3": "N N NE", "4": "NE", "5": "N NE", "6": "NE NE", "7": "NE NE N", "B": "N N NE NE"}
AT = {name: beside(HOME, *steps.split()) for name, steps in DIAGRAM.items()}


@pytest.mark.parametrize(
    ("torso_jets", "walls", "lands"),
    [
        pytest.param(4, "", True, id="as printed"),
        pytest.param(4, "16", True, id="path III, over the trees"),
        pytest.param(4, "15", True, id="path IV"),
        pytest.param(4, "7", False, id="only paths I and II"),
        pytest.param(5, "7", True, id="paths I and II with 5 MP"),
    ],
)
def test_p18_jumping_diagram(tabletop, torso_jets, walls, lands):
    hexes = {HOME: "water:1", AT["3"]: 4, AT["5"]: (1, "woods:1")} | {AT[name]: 20 for name in walls}
    battle, mech = solo(tabletop, hexes, walk=6, **jets(torso_jets), **LEG_JETS)
    assert can_jump_to(battle, AT["B"]) == lands
    if lands:
        move(battle, AT["B"], "jump_sw")
        assert (where(battle), mech.turn.mp_spent) == ((AT["B"], "SW"), 4)


def test_p19_jets_in_the_legs_do_not_fire_in_depth_1_water(tabletop):
    build = {"walk": 5, "center_torso": ["Jump Jet"], **jets(2), **LEG_JETS}
    wet, dry = solo(tabletop, {HOME: "water:1"}, **build)[0], solo(tabletop, **build)[0]
    assert [can_jump_to(wet, hex) for hex in ("0809", "0808")] == [True, False]
    assert [can_jump_to(dry, hex) for hex in ("0807", "0806")] == [True, False]


def test_p20_no_jumping_out_of_deep_water(tabletop):
    battle, _ = solo(tabletop, {HOME: "water:2"}, **jets(4))
    assert not can_jump_to(battle, "0811")
    assert landings({HOME: "water:2"}, 4) == set()


@pytest.mark.parametrize(("hexes", "heat"), [(0, 3), (1, 3), (2, 3), (3, 3), (4, 4), (6, 6)])
def test_p50_a_jump_builds_one_heat_a_hex_and_at_least_three(tabletop, hexes, heat):
    battle, mech = solo(tabletop, lane(*[0] * 7), walk=6, **jets(6))
    move(battle, f"08{12 - hexes:02}", "jump_s")
    assert (mech.turn.mode, mech.turn.hexes_moved, mech.turn.heat) == (Mode.JUMP, hexes, heat)
    assert mech.turn.mp_spent == max(hexes, 1)


def test_a_jump_passes_over_mechs_but_lands_on_none(tabletop):
    battle, _ = solo(tabletop, lane(0, 0, 0, 0), friends=[tabletop.mech("0810", "N")], foes=["0811"], **jets(3))
    assert offered(battle) == {HOME, "0809", "drop_prone"}


def test_each_lost_jet_costs_one_mp(tabletop):
    battle, _ = solo(tabletop, prepare=lambda _, mech: cripple(mech, Location.LEFT_TORSO, Part.JUMP_JET), **jets(4))
    assert [can_jump_to(battle, hex) for hex in ("0809", "0808")] == [True, False]


def test_heat_does_not_shorten_a_jump(tabletop):
    battle, _ = solo(tabletop, prepare=lambda _, mech: setattr(mech, "heat", 20), **jets(4))
    assert can_jump_to(battle, "0808")


def test_only_the_landing_hex_takes_a_roll(tabletop):
    battle, _ = solo(tabletop, lane(0, "water:1", "rubble:1", "rubble:1"), **jets(3))
    with rolling(battle, PASS):
        move(battle, "0809", "jump_n")
    assert rolls(battle) == [(Hazard.RUBBLE, 5)]


def test_a_failed_landing_on_land_is_a_fall_of_no_levels_and_ends_the_move(tabletop):
    battle, mech = solo(tabletop, lane(4, "rubble:1"), **jets(4))
    with rolling(battle, FAIL, *tumble()):
        move(battle, "0811", "jump_n")
    assert [(fall["levels"], fall["damage"]) for fall in happened(battle, "fell")] == [(0, 5)]
    assert (mech.prone, is_moving(battle)) == (True, False)


def test_a_good_landing_in_water_stands_on_the_bottom(tabletop):
    battle, mech = solo(tabletop, lane(0, "water:4"), **jets(2))
    with rolling(battle, PASS):
        move(battle, "0811", "jump_n")
    assert (rolls(battle), mech.prone) == ([(Hazard.WATER, 6)], False)


def test_a_30_ton_mech_that_tumbles_into_depth_4_takes_7_damage(tabletop):
    battle, _ = solo(tabletop, lane(0, "water:4"), tons=30, armor=10, **jets(2))
    no_breach = two(9)
    with rolling(battle, FAIL, *tumble(), no_breach, CHEST, no_breach):
        move(battle, "0811", "jump_n")
    assert [(fall["levels"], fall["damage"]) for fall in happened(battle, "fell")] == [(4, 7)]
    assert rolls(battle) == [(Hazard.WATER, 5 + 1), (Hazard.INJURY, 5 + 1 + 3)]


@pytest.mark.parametrize(
    ("location", "part", "needed"),
    [
        (Location.CENTER_TORSO, Part.GYRO, 8),
        (Location.LEFT_LEG, Part.HIP, 7),
        (Location.LEFT_LEG, Part.UPPER_LEG, 6),
        (Location.RIGHT_LEG, Part.LOWER_LEG, 6),
        (Location.RIGHT_LEG, Part.FOOT, 6),
    ],
)
def test_landing_on_a_damaged_gyro_or_leg_takes_a_roll(tabletop, location, part, needed):
    battle, _ = solo(tabletop, prepare=lambda _, mech: cripple(mech, location, part), **jets(2))
    with rolling(battle, PASS):
        move(battle, "0810", "jump_n")
    assert rolls(battle) == [(Hazard.LANDING_DAMAGED, needed)]


def test_a_one_legged_mech_may_jump_and_rolls_to_land(tabletop):
    battle, _ = solo(tabletop, prepare=without(Location.LEFT_LEG, prone=False), **jets(2))
    with rolling(battle, PASS):
        move(battle, "0810", "jump_n")
    assert rolls(battle) == [(Hazard.LANDING_DAMAGED, 10)]


def test_a_mech_that_began_prone_cannot_jump_once_it_stands(tabletop):
    battle, _ = solo(tabletop, prepare=lying, **jets(4))
    with rolling(battle, PASS):
        play(battle, "stand_walking")
    assert manners(battle, "0811") >= {"walk_n"}
    assert not can_jump_to(battle, "0811")


def test_a_mech_that_will_drop_prone_cannot_jump(tabletop):
    battle, _ = solo(tabletop, **jets(4))
    play(battle, "drop_prone")
    assert manners(battle, "0811") >= {"walk_n"}
    assert not can_jump_to(battle, "0811")
