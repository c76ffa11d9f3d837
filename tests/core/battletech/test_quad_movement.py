"""How a four-legged 'Mech moves, stands and loses legs (pp. 15, 19, 44, 48)."""

import pytest

from mechgym.core.battletech.condition import is_immobile
from mechgym.core.battletech.movement.mobility import running_mp, walking_mp
from mechgym.core.battletech.terms import Hazard, Mode, Part
from tests.core.battletech.duels import CT, LA, LL, RA, RL, cripple, finish_round, rolling, tear_off
from tests.core.battletech.manoeuvres import (
    HOME,
    PASS,
    beside,
    is_moving,
    lane,
    lying,
    manners,
    move,
    path,
    rolls,
    solo,
    where,
)
from tests.core.battletech.marches import farthest, hexes_offered, long_without
from tests.core.battletech.tabletop import offered, play, two


def quad(tabletop, hexes=None, prepare=None, **build):
    return solo(tabletop, hexes, prepare, quad=True, **{"walk": 2} | build)


@pytest.mark.parametrize(("way", "may_run"), [("NE", True), ("NW", True), ("SE", False), ("SW", False)])
def test_p15_a_lateral_shift_keeps_the_facing_and_a_backward_one_is_walked(tabletop, way, may_run):
    hex = beside(HOME, way)
    battle, mech = quad(tabletop, lane(0) | {hex: 0})
    assert ("run_n" in manners(battle, hex)) == may_run
    move(battle, hex, "walk_n")
    assert (path(battle), where(battle), mech.turn.mp_spent, mech.turn.hexes_moved) == ([hex], (hex, "N"), 2, 1)


@pytest.mark.parametrize(("ground", "cost"), [("woods:1", 3), (1, 3)])
def test_ruling_a_lateral_shift_costs_one_mp_more_than_the_ground(tabletop, ground, cost):
    battle, mech = quad(tabletop, lane(0) | {"0912": ground}, walk=3)
    move(battle, "0912", "walk_n")
    assert mech.turn.mp_spent == cost


def test_a_backward_shift_changes_no_level(tabletop):
    battle, _ = quad(tabletop, lane(0) | {"0913": 1}, walk=3)
    assert "walk_n" not in manners(battle, "0913")


@pytest.mark.parametrize("build", [{}, {"quad": True, "prepare": long_without(LA, prone=False), "walk": 3}])
def test_a_lateral_shift_takes_four_legs(tabletop, build):
    battle, _ = solo(tabletop, lane(0) | {"0912": 0}, **{"walk": 2} | build)
    assert {manner for manner in manners(battle, "0912") if manner.startswith("walk")} == {"walk_ne"}


@pytest.mark.parametrize(("lost", "needed"), [((), 3), ((RA,), 5)])
def test_p53_four_legs_make_rolls_easier_by_two(tabletop, lost, needed):
    battle, _ = quad(tabletop, lane(0, "rubble:1"), long_without(*lost, prone=False), walk=3)
    with rolling(battle, two(needed)):
        move(battle, "0811", "walk_n")
    assert rolls(battle) == [(Hazard.RUBBLE, needed)]


def test_p19_on_four_legs_standing_takes_its_mp_and_heat_but_no_roll(tabletop):
    battle, mech = quad(tabletop, lane(0, 0, 0), lying, walk=3, piloting=8)
    with rolling(battle):
        play(battle, "stand_walking")
    assert (mech.prone, rolls(battle), mech.turn.heat, farthest(battle, "walk_n")) == (False, [], 1, 1)


def test_p44_on_three_legs_standing_takes_a_plain_roll(tabletop):
    battle, mech = quad(tabletop, lane(0), long_without(LL), walk=3)
    with rolling(battle, two(5)):
        play(battle, "stand_walking")
    assert (rolls(battle), mech.prone) == ([(Hazard.STANDING_UP, 5)], False)


@pytest.mark.parametrize("lost", [(LA, RA), (LL, RL), (LA, RL)])
def test_p44_on_two_legs_it_has_one_attempt_as_a_run(tabletop, lost):
    battle, mech = quad(tabletop, lane(0, 0), long_without(*lost), walk=5)
    assert offered(battle) == {"stand_still", "stand_running", "walk_ne", "walk_nw"}
    with rolling(battle, PASS):
        play(battle, "stand_running")
    assert (rolls(battle), mech.turn.mode) == ([(Hazard.STANDING_UP, 10)], Mode.RUN)
    play(battle, "run_s")
    assert (where(battle), is_moving(battle)) == ((HOME, "S"), False)


@pytest.mark.parametrize(
    ("lost", "walking", "running"),
    [((), 6, 9), ((LA,), 5, 8), ((RL,), 5, 8), ((LA, RA), 1, 0), ((LA, RA, LL), 0, 0), ((LA, RA, LL, RL), 0, 0)],
)
def test_p44_mp_by_legs_lost(tabletop, lost, walking, running):
    battle, mech = quad(tabletop, lane(0), walk=6)
    tear_off(battle, *lost)
    assert (walking_mp(mech), running_mp(mech), is_immobile(mech)) == (walking, running, len(lost) == 4)


def test_p44_a_lost_leg_replaces_the_penalties_of_its_actuators(tabletop):
    battle, mech = quad(tabletop, lane(0), walk=6)
    cripple(mech, LA, Part.UPPER_LEG, Part.FOOT)
    assert walking_mp(mech) == 4
    tear_off(battle, LA)
    assert walking_mp(mech) == 5


def test_p48_each_hip_halves_its_mp_and_the_fourth_stops_it(tabletop):
    _, mech = quad(tabletop, lane(0), walk=7)
    left = []
    for leg in (LA, RA, LL, RL):
        cripple(mech, leg, Part.HIP)
        left.append(walking_mp(mech))
    assert (left, is_immobile(mech)) == ([4, 2, 1, 0], False)


def test_p44_landing_on_three_legs_takes_a_roll_at_five_more(tabletop):
    battle, _ = quad(tabletop, lane(0, 0), long_without(LA, prone=False), left_torso=["Jump Jet"])
    with rolling(battle, PASS):
        move(battle, "0811", "jump_n")
    assert rolls(battle) == [(Hazard.LANDING_DAMAGED, 10)]


def test_p19_jets_in_its_front_legs_do_not_fire_in_depth_1_water(tabletop):
    jets = {location: ["Jump Jet"] for location in ("left_arm", "right_leg", "left_torso")}
    battle, _ = quad(tabletop, lane("water:1", 0, 0, 0), **jets)
    assert farthest(battle, "jump_n") == 1


def test_p15_minimum_movement_is_never_sideways(tabletop):
    battle, _ = quad(tabletop, lane(0, "woods:2") | {"0912": "woods:2"}, walk=1)
    assert hexes_offered(battle) == {HOME, "0811"}


@pytest.mark.parametrize(
    ("gyro_hits", "hips", "build", "cause"),
    [
        pytest.param(1, (LL, RL), {"piloting": 8}, "round_cap", id="stands whatever it would need"),
        pytest.param(2, (), {}, "stalemate", id="cannot stand"),
        pytest.param(2, (), {"left_arm": ["Medium Laser"]}, "round_cap", id="can turn a leg's weapon to bear"),
    ],
)
def test_p12_a_prone_quad_is_in_no_stalemate_while_it_can_stand_or_fire(tabletop, gyro_hits, hips, build, cause):
    red = tabletop.mech("0809", "N", quad=True, walk=1, **build)
    battle = tabletop.battle(tabletop.mech(HOME, "N", walk=1), red, max_rounds=1)
    play(battle, HOME, "stand_still")
    tear_off(battle, LL, RL)
    blue, red = battle.state.mechs
    cripple(red, CT, *[Part.GYRO] * gyro_hits)
    for leg in hips:
        cripple(red, leg, Part.HIP)
    blue.prone = red.prone = True
    finish_round(battle)
    assert battle.cause == cause
