"""Moving on foot (pp. 13-20)."""

import pytest

from mechgym import Battle, InputError
from mechgym.battletech import reach
from mechgym.core.battletech.movement.mobility import walking_mp
from mechgym.core.battletech.terms import Hazard, Location, Mode, Part
from tests.core.battletech.duels import cripple, rolling
from tests.core.battletech.manoeuvres import (
    FAIL,
    HOME,
    PASS,
    board,
    cost_of_last_step,
    is_moving,
    lane,
    manners,
    move,
    path,
    rolls,
    solo,
    tumble,
    where,
    without,
)
from tests.core.battletech.tabletop import happened, offered, play, play_defaults_until, script, two

pytestmark = pytest.mark.usefixtures("interpreted")


def ends(hexes, walk_mp, mode):
    return reach(board(hexes), HOME, "N", walk_mp)[mode]


def test_standing_still_is_the_default_and_costs_nothing(tabletop):
    battle, mech = solo(tabletop)
    battle.step(battle.default_action())
    battle.step(battle.default_action())
    assert (where(battle), mech.turn.mode, mech.turn.heat, is_moving(battle)) == ((HOME, "N"), Mode.STILL, 0, False)


@pytest.mark.parametrize(("manner", "mode", "heat"), [("walk_ne", Mode.WALK, 1), ("run_ne", Mode.RUN, 2)])
@pytest.mark.parametrize("hex", [HOME, "0809"])
def test_heat_follows_the_mode_however_few_mp_are_spent(tabletop, hex, manner, mode, heat):
    battle, mech = solo(tabletop)
    move(battle, hex, manner)
    assert (where(battle), mech.turn.mode, mech.turn.heat) == ((hex, "NE"), mode, heat)


def test_one_walking_mp_buys_one_turn_or_one_hex_either_way():
    assert ends({}, 1, "walk") == {(HOME, "N"), (HOME, "NE"), (HOME, "NW"), ("0811", "N"), ("0813", "N")}


def test_p14_turning_about_costs_three_mp():
    assert (HOME, "S") not in ends({}, 2, "walk")
    assert (HOME, "S") in ends({}, 3, "walk")


@pytest.mark.parametrize(("walking", "running"), [(1, 2), (2, 3), (3, 5), (4, 6), (5, 8), (7, 11)])
def test_running_mp_are_half_again_rounded_up(walking, running):
    assert min(hex for hex, _ in ends(lane(*[0] * 12), walking, "run")) == f"08{12 - running:02}"


def test_a_running_mech_cannot_back_up():
    assert ("0813", "N") in ends({}, 2, "walk") - ends({}, 2, "run")


@pytest.mark.parametrize(
    ("start", "ground", "cost"),
    [
        (0, 0, 1),
        (0, "rough:1", 2),
        (0, "rubble:1", 2),
        (0, "woods:1", 2),
        pytest.param(0, "woods:2", 3, id="p15 heavy woods"),
        (0, "water:0", 1),
        pytest.param(0, "water:1", 3, id="misconception depth 1"),
        pytest.param(0, "water:2", 6, id="misconception depth 2"),
        ("water:1", "water:1", 2),
        ("water:2", "water:3", 5),
        ("water:1", 0, 2),
        (0, 1, 2),
        (0, 2, 3),
        (2, 0, 3),
        (0, -1, 2),
        pytest.param(0, (2, "rough:1;rubble:1"), 5, id="p15 stacked terrain"),
        (0, 3, None),
        (3, 0, None),
        (0, "water:3", None),
        (2, "water:1", None),
    ],
)
def test_movement_costs_table(start, ground, cost):
    assert cost_of_last_step(start, ground) == cost


@pytest.mark.parametrize("behind", [1, -1, "water:1"])
def test_misconception_no_change_of_level_backward(behind):
    assert ("0813", "N") not in ends(lane(0) | {"0813": behind}, 5, "walk")


def test_backing_pays_for_terrain():
    assert ("0813", "N") in ends({"0813": "woods:2"}, 3, "walk") - ends({"0813": "woods:2"}, 2, "walk")


def test_p26_only_the_hexes_since_the_last_reversal_count(tabletop):
    battle, mech = solo(tabletop, lane(0) | {"0813": 0, "0814": 0, "0815": 0}, walk=5)
    move(battle, "0813", "walk_n")
    assert (path(battle), mech.turn.hexes_moved) == (["0813", "0814", "0815", "0814", "0813"], 2)


def test_misconception_no_running_into_water():
    assert "0810" in {hex for hex, _ in ends(lane(0, 0, "water:1"), 4, "walk")}
    assert "0810" not in {hex for hex, _ in ends(lane(0, 0, "water:1"), 8, "run")}


def test_p20_a_mech_in_water_may_run_to_turn_or_to_reach_land():
    found = ends(lane("water:2", 0) | {"0813": "water:2"}, 6, "run")
    assert {hex for hex, _ in found} == {HOME, "0811"}
    assert (HOME, "S") in found


def test_p20_wading_into_a_deep_waterway(tabletop):
    battle, mech = solo(tabletop, lane(0, "water:2", "water:2"), walk=10)
    with rolling(battle, two(5), two(5)):
        move(battle, "0810", "walk_n")
    assert (rolls(battle), mech.turn.mp_spent, mech.prone) == ([(Hazard.WATER, 5)] * 2, 6 + 4, False)


def test_each_water_hex_takes_a_roll_by_its_depth(tabletop):
    battle, _ = solo(tabletop, lane(0, "water:1", "water:2", "water:3", "water:4"), walk=18)
    with rolling(battle, PASS, PASS, PASS, PASS):
        move(battle, "0808", "walk_n")
    assert [needed for _, needed in rolls(battle)] == [4, 5, 6, 6]


def test_turning_in_water_or_rubble_and_leaving_it_take_no_roll(tabletop):
    battle, _ = solo(tabletop, lane("water:1;rubble:1", 0), facing="NE")
    with rolling(battle):
        move(battle, "0811", "walk_n")
    assert where(battle) == ("0811", "N")


def test_stacked_terrain_takes_every_roll(tabletop):
    battle, _ = solo(tabletop, lane(0, "water:1;rubble:1"))
    with rolling(battle, PASS, PASS):
        move(battle, "0811", "walk_n")
    assert sorted(rolls(battle)) == [(Hazard.WATER, 4), (Hazard.RUBBLE, 5)]


def test_p56_a_mech_falls_in_the_rubble_that_it_entered(tabletop):
    battle, mech = solo(tabletop, lane(0, "rubble:1", 0), walk=3)
    with rolling(battle, two(4), *tumble(hexsides=2)):
        move(battle, "0810", "walk_n")
    assert (where(battle), mech.prone, mech.turn.mp_spent) == (("0811", "SE"), True, 2)
    assert mech.sections[Location.RIGHT_TORSO].armor == 15


def test_a_fall_out_of_deep_water_into_rubble_is_a_dry_fall(tabletop):
    battle, _ = solo(tabletop, lane("water:2", "rubble:1"))
    with rolling(battle, FAIL, *tumble()):
        move(battle, "0811", "walk_n")
    assert where(battle)[0] == "0811"
    assert [(fall["levels"], fall["damage"]) for fall in happened(battle, "fell")] == [(0, 5)]


@pytest.mark.parametrize(
    ("location", "part", "manner", "expected"),
    [
        (Location.CENTER_TORSO, Part.GYRO, "run_n", [8]),
        (Location.CENTER_TORSO, Part.GYRO, "walk_n", []),
        (Location.LEFT_LEG, Part.HIP, "run_n", [7]),
        (Location.LEFT_LEG, Part.HIP, "walk_n", []),
        (Location.LEFT_LEG, Part.FOOT, "run_n", []),
    ],
)
def test_running_on_a_damaged_gyro_or_hip_takes_a_roll(tabletop, location, part, manner, expected):
    battle, _ = solo(tabletop, prepare=lambda _, mech: cripple(mech, location, part))
    with rolling(battle, *[PASS] * len(expected)):
        move(battle, "0810", manner)
    assert rolls(battle) == [(Hazard.RUNNING_DAMAGED, needed) for needed in expected]


def test_the_roll_for_running_comes_after_the_move_and_ends_it(tabletop):
    battle, mech = solo(tabletop, lane(0, 0), lambda _, mech: cripple(mech, Location.CENTER_TORSO, Part.GYRO))
    with rolling(battle, two(7), *tumble()):
        move(battle, "0811", "run_n")
    assert (where(battle), mech.prone, is_moving(battle)) == (("0811", "N"), True, False)


def test_running_mp_are_worked_out_again_from_reduced_walking_mp(tabletop):
    battle, _ = solo(tabletop, lane(*[0] * 9), lambda _, mech: setattr(mech, "heat", 5))
    assert [manners(battle, hex) >= {"walk_n"} for hex in ("0809", "0808")] == [True, False]
    assert min(offered(battle)) == "0807"


@pytest.mark.parametrize("ground", ["woods:2", (2, "woods:2"), "water:1", "water:2"])
def test_minimum_movement_runs_one_hex_ahead_and_does_nothing_else(ground):
    assert {end for end in ends(lane(0, ground, 0), 1, "run") if end[0] != HOME} == {("0811", "N")}
    assert {hex for hex, _ in ends(lane(0, ground, 0), 1, "walk")} == {HOME}


def test_minimum_movement_cannot_follow_a_turn():
    assert "0912" not in {hex for hex, _ in ends({"0912": "woods:2"}, 1, "run")}


def test_minimum_movement_climbs_no_cliff():
    assert {hex for hex, _ in ends(lane(0, 3), 1, "run")} == {HOME}


def test_minimum_movement_needs_one_mp():
    assert ends(lane(0, "woods:2"), 0, "run") == set()


def test_minimum_movement_into_water_takes_the_roll_and_every_mp(tabletop):
    battle, mech = solo(tabletop, lane(0, "water:1"), walk=6)
    no_breach = two(9)
    with rolling(battle, FAIL, *tumble(), no_breach):
        move(battle, "0811", "run_n")
    assert (where(battle), mech.prone, mech.turn.heat, is_moving(battle)) == (("0811", "N"), True, 2, False)


def test_a_one_legged_mech_walks_one_mp_or_uses_minimum_movement(tabletop):
    battle, _ = solo(tabletop, {"0811": "woods:2"}, without(Location.LEFT_LEG, prone=False))
    assert offered(battle) == {HOME, "0811", "0813", "drop_prone"}
    assert manners(battle, HOME) == {"stand_still", "walk_n", "walk_ne", "walk_nw"}
    assert manners(battle, "0811") == {"run_n"}


def test_a_mech_built_without_mp_gains_none_by_losing_a_leg(tabletop):
    _, mech = solo(tabletop, walk=0)
    mech.sections[Location.LEFT_LEG].destroyed = True
    assert walking_mp(mech) == 0


def test_a_one_legged_mech_that_falls_in_minimum_movement_cannot_also_try_to_stand(tabletop):
    battle, mech = solo(tabletop, {"0811": "rubble:1"}, without(Location.LEFT_LEG, prone=False))
    with rolling(battle, FAIL, *tumble()):
        move(battle, "0811", "run_n")
    assert (mech.prone, is_moving(battle)) == (True, False)


def test_a_mech_passes_through_a_friend_but_cannot_stop_there(tabletop):
    battle, _ = solo(tabletop, lane(0, 0, 0), friends=[tabletop.mech("0811", "N")])
    assert offered(battle) == {HOME, "0810", "drop_prone"}


def test_a_mech_cannot_enter_an_enemys_hex(tabletop):
    battle, _ = solo(tabletop, lane(0, 0, 0), foes=["0811"])
    assert offered(battle) == {HOME, "drop_prone"}


def test_ruling_no_passing_a_friend_where_a_fall_would_stack_them(tabletop):
    battle, _ = solo(tabletop, lane(0, "rubble:1", 0), friends=[tabletop.mech("0811", "N")])
    assert offered(battle) == {HOME, "drop_prone"}


def test_a_move_frees_one_hex_and_fills_another(tabletop):
    battle, _ = solo(tabletop, lane(0, 0, 0) | {"0813": 0}, friends=[tabletop.mech("0813", "N")])
    move(battle, "0811", "walk_n")
    while battle.acting_unit != 1:
        battle.step(battle.default_action())
    assert offered(battle) == {"0813", HOME, "0810", "drop_prone"}


def test_a_mech_cannot_leave_the_board():
    assert {hex for hex, _ in reach(board(width=1, height=2), "0101", "N", 6)["run"]} == {"0101", "0102"}


def test_a_longer_way_round_is_preferred_to_a_roll(tabletop):
    battle, _ = solo(tabletop, {"0811": "rubble:1"}, walk=5)
    with rolling(battle):
        move(battle, "0810", "run_n")
    assert "0811" not in path(battle)


def test_recording_does_not_change_a_move(tabletop):
    recorded, _ = solo(tabletop, {"0811": "rubble:1", "0810": "water:1"}, walk=6)
    outcomes = []
    for battle in (Battle(recorded.scenario, 1, record=record) for record in (True, False)):
        play_defaults_until(battle, "destination")
        while battle.acting_unit != 0:
            battle.step(battle.default_action())
        script(battle, PASS, FAIL, *tumble(hexsides=3))
        play(battle, "0810", "walk_n")
        turn = battle.state.mechs[0].turn
        outcomes.append((battle.stats(), turn.mp_spent, turn.hexes_moved, battle.state.dice.scripted))
    assert outcomes[0] == outcomes[1]
    assert outcomes[0][0][0]["prone"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("1701", "N", 4), "off the board"),
        ((812, "N", 4), "not a hex label"),
        ((HOME, "E", 4), "unknown facing"),
        ((HOME, "N", -1), "walk_mp"),
        ((HOME, "N", 4, 2.5), "jump_mp"),
    ],
)
def test_reach_refuses_bad_input(arguments, complaint):
    with pytest.raises(InputError, match=complaint):
        reach(board(), *arguments)
