"""Each make of engine, gyro, cockpit and heat sink, and what else heats or cools (pp. 47-52, 115-119)."""

import pytest

from mechgym.core.battletech.condition import could_ever_fire, could_ever_stand
from mechgym.core.battletech.damage.criticals import lose_location
from mechgym.core.battletech.damage.heat import dissipation
from mechgym.core.battletech.damage.hit_location import Hit, land_hit
from mechgym.core.battletech.damage.piloting import feel_damage, piloting_number, rolls_after_moving
from mechgym.core.battletech.movement.mobility import jumping_mp
from mechgym.core.battletech.terms import Fate, Mode, Part
from tests.core.battletech.duels import (
    BLUE,
    CT,
    HD,
    HOME,
    LL,
    LT,
    RED,
    RL,
    RT,
    ahead,
    alone,
    cripple,
    duel,
    finish_round,
    hit,
    points,
    rolling,
    seen,
    tear_off,
)
from tests.core.battletech.tabletop import play, play_defaults_until, question, script, two

PASS, ONE_CRITICAL = two(12), two(8)
HEAVY_DUTY = {"lines": {"gyro": "Heavy Duty Gyro"}}
SMALL = {"lines": {"cockpit": "Small"}, "built_in": {"head": ["Life Support", "Sensors", "Cockpit", "Sensors"]}}
TORSO_MOUNTED = {
    "lines": {"cockpit": "Torso-Mounted Cockpit"},
    "built_in": {"head": ["Sensors"] * 2},
    "center_torso": ["Cockpit", "Sensors"],
    "left_torso": ["Life Support"],
    "right_torso": ["Life Support"],
}
JETS, IMPROVED_JETS = (
    {"left_torso": ["Jump Jet"] * 6},
    dict.fromkeys(("left_torso", "right_torso"), ["Improved Jump Jet"] * 8),
)
WINGED = {"left_torso": ["Partial Wing"] * 4 + ["Jump Jet"] * 4, "right_torso": ["Partial Wing"] * 4}
DOUBLES = {"lines": {"heat sinks": "14 Double"}}


def engine(kind, side):
    return {"lines": {"engine": kind}, "built_in": {"left_torso": ["Engine"] * side, "right_torso": ["Engine"] * side}}


XXL = engine("XXL", 4)


@pytest.mark.parametrize(
    ("kind", "side", "fate"),
    [("Light", 2, Fate.ALIVE), ("XL (Clan)", 2, Fate.ALIVE), ("XL", 3, Fate.ENGINE), ("XXL", 6, Fate.ENGINE)],
)
def test_a_lost_side_torso_counts_its_engine_slots_as_hits(tabletop, kind, side, fate):
    battle, mech = alone(tabletop, **engine(kind, side))
    lose_location(battle.state, BLUE, LT)
    assert (mech.engine_hits, mech.fate, mech.wounds) == (side, fate, 0)


@pytest.mark.parametrize(
    ("lines", "slots", "struck"),
    [
        ({"engine": "Compact"}, ["Engine"] * 3 + ["Gyro"] * 4 + ["Heat Sink"] * 3, (0, 0)),
        ({"gyro": "Compact"}, ["Engine"] * 3 + ["Gyro"] * 2 + ["Engine"] * 3, (1, 0)),
        ({"gyro": "XL"}, ["Engine"] * 3 + ["Gyro"] * 6 + ["Engine"] * 3, (0, 1)),
    ],
)
def test_compact_and_extralight_makes_change_what_the_eighth_slot_holds(tabletop, lines, slots, struck):
    battle, mech = alone(tabletop, armor=0, lines=lines, built_in={"center_torso": slots})
    hit(battle, CT, 1, ONE_CRITICAL, 4, 2)
    assert (mech.engine_hits, mech.gyro_hits) == struck


@pytest.mark.parametrize(
    ("build", "hexes", "manner", "heat"),
    [
        (XXL, 0, "stand_still", 2),
        (XXL, 1, "walk_n", 4),
        (XXL, 1, "run_n", 6),
        (XXL | JETS, 2, "jump_n", 6),
        (XXL | JETS, 5, "jump_n", 10),
        (XXL | IMPROVED_JETS, 2, "jump_n", 3),
        (XXL | IMPROVED_JETS, 7, "jump_n", 7),
        (IMPROVED_JETS, 4, "jump_n", 3),
        (IMPROVED_JETS, 7, "jump_n", 4),
        (WINGED, 6, "jump_n", 4 - 3),
        (WINGED, 4, "jump_n", 3 - 3),
    ],
)
def test_the_heat_of_moving_by_engine_and_jets(tabletop, build, hexes, manner, heat):
    battle, mech, _ = duel(tabletop, build | {"walk": 6, "sinks": 0}, distance=10)
    mech.heat = 1
    play(battle, ahead(hexes), manner)
    finish_round(battle)
    assert mech.heat == 1 + heat


@pytest.mark.parametrize(("state", "heat"), [("unconscious", 2), ("shut_down", 0)])
def test_an_xxl_engine_idles_hot_unless_it_is_shut_down(tabletop, state, heat):
    battle, mech, _ = duel(tabletop, XXL | {"sinks": 0}, first=RED)
    setattr(mech, state, True)
    mech.knocked_out_in = battle.round
    finish_round(battle)
    assert mech.heat == heat


@pytest.mark.parametrize(("hits", "modifier", "rolls", "stands"), [(1, 1, 0, True), (2, 3, 1, True), (3, 6, 1, False)])
def test_a_heavy_duty_gyro_takes_one_hit_more(tabletop, hits, modifier, rolls, stands):
    _, mech = alone(tabletop, **HEAVY_DUTY)
    cripple(mech, CT, *[Part.GYRO] * hits)
    assert (piloting_number(mech), could_ever_stand(mech), mech.phase.must_fall) == (5 + modifier, stands, not stands)
    assert [rolls_after_moving(mech, mode) for mode in (Mode.RUN, Mode.JUMP)] == [rolls] * 2


@pytest.mark.parametrize("build", [SMALL, TORSO_MOUNTED])
def test_a_cramped_cockpit_adds_one_to_piloting(tabletop, build):
    assert piloting_number(alone(tabletop, **build)[1]) == 6


def test_a_warrior_in_the_torso_outlives_the_head_which_is_then_rolled_again(tabletop):
    battle, mech = alone(tabletop, **TORSO_MOUNTED)
    hit(battle, HD, 20)
    assert (mech.fate, mech.wounds, points(mech, CT), mech.sections[HD].destroyed) == (Fate.ALIVE, 0, (20, 16), True)
    with rolling(battle, two(12), two(12), two(7)):
        land_hit(battle.state, BLUE, 5, Hit())
    assert (points(mech, CT), mech.wounds) == ((15, 16), 0)


def test_a_critical_on_a_torso_mounted_cockpit_kills(tabletop):
    battle, mech = alone(tabletop, armor=0, **TORSO_MOUNTED)
    hit(battle, CT, 1, ONE_CRITICAL, 4, 5)
    assert (mech.fate, mech.wounds) == (Fate.COCKPIT, 6)


@pytest.mark.parametrize(
    ("places", "piloting", "fires"), [([HD, CT], 6, True), ([HD, HD], 10, True), ([HD, HD, CT], 10, False)]
)
def test_a_warrior_in_the_torso_has_three_sensors_and_no_window(tabletop, places, piloting, fires):
    _, mech = alone(tabletop, **TORSO_MOUNTED)
    for location in places:
        cripple(mech, location, Part.SENSORS)
    assert (piloting_number(mech), could_ever_fire(mech)) == (piloting, fires)


@pytest.mark.parametrize(("heat", "wounds"), [(0, 0), (1, 1), (14, 1), (15, 2)])
def test_a_warrior_in_the_torso_bakes_sooner(tabletop, heat, wounds):
    battle, mech = alone(tabletop, **TORSO_MOUNTED)
    cripple(mech, RT, Part.LIFE_SUPPORT)
    play(battle, HOME, "stand_still", ahead(3))
    mech.heat = heat + 10
    script(battle, PASS, PASS, PASS)
    finish_round(battle)
    assert mech.wounds == wounds


def test_p51_example_fourteen_double_sinks_shed_28_and_each_is_lost_once(tabletop):
    battle, mech = alone(tabletop, left_torso=["Double Heat Sink"] * 6, **DOUBLES)
    shed = [dissipation(battle.state.board, mech)]
    for _ in range(4):
        cripple(mech, LT, Part.HEAT_SINK)
        shed.append(dissipation(battle.state.board, mech))
    assert shed == [28, 26, 26, 26, 24]


@pytest.mark.parametrize(("depth", "shed"), [(1, 30), (2, 34)])
def test_a_double_sink_under_water_sheds_two_more_up_to_six(tabletop, depth, shed):
    lines = DOUBLES["lines"] | {"techbase": "Clan"}
    battle, mech = alone(tabletop, f"water:{depth}", quad=True, lines=lines, left_arm=["Double Heat Sink"] * 2)
    assert dissipation(battle.state.board, mech) == shed


def test_a_partial_wing_sheds_three_and_loses_one_mp_a_hit(tabletop):
    battle, mech = alone(tabletop, **WINGED)
    found = []
    for _ in range(4):
        found.append((jumping_mp(battle.state.board, mech), dissipation(battle.state.board, mech)))
        cripple(mech, RT, Part.PARTIAL_WING)
    assert found == [(6, 13), (5, 13), (4, 13), (4, 13)]
    tear_off(battle, LT, RT)
    assert dissipation(battle.state.board, mech) == 10


@pytest.mark.parametrize(("off", "answer", "heat"), [(0, "confirm", 0), (4, "confirm", 12), (0, "decline", 12)])
def test_one_coolant_pod_a_turn_adds_a_point_to_each_sink_that_is_on(tabletop, off, answer, heat):
    battle, mech, _ = duel(tabletop, {"left_torso": ["Coolant Pod"] * 2} | DOUBLES, assist=False)
    mech.sinks_off, mech.turn.heat = off, 42 if off else 40
    play_defaults_until(battle, "coolant")
    play(battle, answer)
    assert (mech.heat, question(battle)) == (heat, "upkeep")


@pytest.mark.parametrize(("built", "heat"), [(23, 13), (24, 4)])
def test_assist_spends_a_coolant_pod_to_stay_below_14(tabletop, built, heat):
    battle, mech = alone(tabletop, left_torso=["Coolant Pod"])
    mech.turn.heat = built
    finish_round(battle)
    assert mech.heat == heat


def test_a_spent_coolant_pod_neither_cools_nor_explodes(tabletop):
    battle, mech = alone(tabletop, armor=0, left_torso=["Coolant Pod"])
    for _ in range(2):
        mech.heat, mech.turn.heat = 0, 24
        script(battle, PASS)
        finish_round(battle)
    hit(battle, LT, 1, ONE_CRITICAL, 1)
    assert (seen(battle, "cooled", "heat"), mech.heat, mech.wounds) == ([10], 14, 0)


def test_leg_enhancement_helps_piloting_until_any_of_it_is_hit(tabletop):
    _, mech = alone(tabletop, left_leg=["AES"] * 2, right_leg=["AES"] * 2)
    assert piloting_number(mech) == 3
    cripple(mech, RL, Part.AES)
    assert piloting_number(mech) == 5


@pytest.mark.parametrize(("damage", "needed"), [(39, 6), (40, 7), (59, 7), (60, 8), (79, 8)])
def test_p55_example_expanded_damage_modifiers_add_one_for_every_20_to_a_single_roll(tabletop, damage, needed):
    battle, _, _ = duel(tabletop, {"tons": 100, "armor": 40}, optional_rules=["expanded_damage_modifiers"])
    hit(battle, LT, 39)
    hit(battle, LL, damage - 39)
    with rolling(battle, PASS):
        feel_damage(battle.state, BLUE)
    assert seen(battle, "piloting_roll", "needed") == [needed]
