"""Footprints, terrain, engagement, jumping, flight and falling."""

import pytest

from tests.core.lancer.tabletop import (
    BLADE,
    BLUE,
    FAIL,
    GUN,
    HIT,
    PASS,
    body,
    conditions,
    damage_to,
    field,
    give,
    ground,
    harm_to,
    hexes_offered,
    mech,
    own_next_turn,
    pass_turn,
    red,
    shoot,
    turn_to,
    where,
)
from tests.core.scripting import happened, offered, play, question, script

FAR_FOE = mech("2323")


def cost_to(battle, hex):
    play(battle, hex)
    return happened(battle, "moved")[-1]["steps"]


def ring(**features):
    return ground("1009 1110 1111 1011 0911 0910", **features)


def test_a_standard_move_reaches_every_hex_within_its_speed():
    assert len(hexes_offered(field(mech("1010"), FAR_FOE))) == 6 + 12 + 18 + 24


@pytest.mark.parametrize(
    ("features", "cost"), [({}, 1), ({"difficult": True}, 2), ({"level": 1}, 2), ({"level": 2}, 4), ({"size": 1}, 2)]
)
def test_difficult_terrain_and_climbing_are_at_half_speed(features, cost):
    assert cost_to(field(mech("1010"), FAR_FOE, ring(**features)), "1011") == cost


@pytest.mark.parametrize(("level", "cost"), [(2, 1), (3, 6)])
def test_it_steps_down_two_spaces_and_climbs_down_more(level, cost):
    assert cost_to(field(mech("1010", speed=6), FAR_FOE, ground("1010", level=level)), "1011") == cost


def test_a_boost_is_another_move_of_at_least_a_space():
    battle = field(mech("1010"), FAR_FOE)
    play(battle, "1014", "boost")
    assert offered(battle) == hexes_offered(battle)
    play(battle, "1018")
    assert (where(battle, BLUE), hexes_offered(battle)) == ("1018", set())


@pytest.mark.parametrize(
    ("size", "foe", "spaces"), [(0.5, "1015", 5), (1, "1015", 5), (2, "1015", 4), (2, "1005", 5), (3, "1005", 4)]
)
def test_range_is_measured_from_the_edge_of_a_footprint(size, foe, spaces):
    for reach in (spaces - 1, spaces):
        battle = field(mech("1010", GUN | {"range": reach}, size=size), mech(foe))
        assert ("weapon_1" in offered(battle)) == (reach == spaces)


def corridor(gap):
    """A wall across the whole field, too high to climb."""
    hexes = [f"{column:02}12" for column in range(1, 25) if column not in gap]
    return ground(" ".join(hexes), size=5)


@pytest.mark.parametrize(
    ("size", "gap", "passes"),
    [(1, [10], True), (2, [10], False), (2, [10, 11], True), (3, [10, 11], False), (3, [9, 10, 11], True)],
)
def test_a_footprint_must_fit_through_a_gap(size, gap, passes):
    assert ("1014" in offered(field(mech("1009", size=size, speed=6), FAR_FOE, corridor(gap)))) == passes


def test_a_larger_mech_strides_over_a_smaller_object_but_cannot_stop_on_it():
    battle = field(mech("1009", size=2), FAR_FOE, corridor([]) | {"size": 1})
    assert not {"1011", "1012"} & offered(battle)
    assert cost_to(battle, "1013") == 4


def test_a_friend_is_passed_through_but_not_stopped_on():
    battle = field([mech("1010"), mech("1012")], FAR_FOE, corridor([10]))
    turn_to(battle, BLUE)
    assert offered(battle) & {"1012", "1013"} == {"1013"}


@pytest.mark.parametrize(("size", "passes"), [(0.5, True), (1, False)])
def test_a_smaller_foe_is_passed_through_and_an_equal_obstructs(size, passes):
    assert ("1013" in offered(field(mech("1011"), mech("1012", size=size), corridor([10])))) == passes


@pytest.mark.parametrize(("size", "goes_on"), [(0.5, True), (1, False), (2, False)])
def test_becoming_engaged_with_an_equal_or_larger_foe_ends_the_move(size, goes_on):
    battle = field(mech("1010"), mech("1012", size=size))
    play(battle, "1011")
    assert bool(hexes_offered(battle)) == goes_on


def test_once_engaged_it_may_boost_around_its_foe():
    battle = field(mech("1010"), mech("1012"))
    play(battle, "1011", "boost", "1013")
    assert where(battle, BLUE) == "1013"


def test_disengaging_ignores_engagement_and_overwatch():
    battle = field(mech("1010"), [mech("1009", BLADE), mech("1012")])
    play(battle, "disengage", "1011")
    assert (question(battle), happened(battle, "reacted"), bool(hexes_offered(battle))) == ("action", [], True)


@pytest.mark.parametrize(
    ("harm", "die", "taken"), [("energy", 10, []), ("energy", 9, [(5, 0, 0)]), ("burn", 9, [(0, 5, 0)])]
)
def test_dangerous_terrain_calls_for_one_engineering_check_a_round(harm, die, taken):
    battle = field(mech("1010"), FAR_FOE, ground("1011 1012", dangerous=harm))
    script(battle, die)
    play(battle, "1011", "1012")
    assert (harm_to(battle, BLUE), len(happened(battle, "checked"))) == (taken, 1)


def test_ending_a_turn_in_dangerous_terrain_calls_for_the_check():
    battle = field(mech("1010"), FAR_FOE, ground("1010", dangerous="kinetic"))
    pass_turn(battle, FAIL)
    assert damage_to(battle, BLUE) == [5]


def test_the_path_goes_around_danger_where_the_move_allows():
    battle = field(mech("1010"), FAR_FOE, ground("1011", dangerous="kinetic"))
    assert (cost_to(battle, "1012"), happened(battle, "checked")) == (3, [])


def test_a_jump_goes_half_the_speed_over_a_pit_and_is_the_whole_move():
    battle = field(mech("1010"), FAR_FOE, ground("1010 1012 1013", level=5))
    play(battle, "jump")
    assert offered(battle) & {"1012", "1013"} == {"1012"}
    play(battle, "1012")
    assert (body(battle, BLUE).z, hexes_offered(battle), harm_to(battle, BLUE)) == (5, set(), [])


def test_a_jump_goes_up_by_its_size_into_the_next_hex():
    battle = field(mech("1010"), FAR_FOE, ground("1011 1008", level=1), ground("1009", level=2))
    play(battle, "jump")
    assert offered(battle) & {"1011", "1008", "1009"} == {"1011"}


@pytest.mark.parametrize(("level", "damage"), [(2, []), (3, [3]), (5, [3]), (6, [6]), (9, [9]), (12, [9])])
def test_a_fall_deals_3_through_armour_for_every_three_spaces_up_to_9(level, damage):
    battle = field(mech("1010", armor=2), FAR_FOE, ground("1010", level=level))
    play(battle, "jump", "1011")
    assert damage_to(battle, BLUE) == damage


def flyer(kind="flight", foe=FAR_FOE, *terrain):
    return field(mech("1010", systems=[{"bonuses": [kind]}]), foe, *terrain)


def aloft(kind="flight", foe=FAR_FOE):
    battle = flyer(kind, foe)
    play(battle, "fly", "altitude_4", "1012")
    return battle


def test_flight_covers_its_speed_across_and_up_at_once_and_ignores_the_ground():
    battle = flyer("flight", FAR_FOE, ring(size=3))
    play(battle, "fly")
    assert offered(battle) == {f"altitude_{height}" for height in range(5)}
    play(battle, "altitude_4", "1014")
    assert (where(battle, BLUE), body(battle, BLUE).z, "fly" in offered(battle)) == ("1014", 4, False)


@pytest.mark.parametrize(("kind", "goes_on"), [("flight", False), ("hover", True)])
def test_only_a_hovering_mech_may_change_course_within_a_move(kind, goes_on):
    battle = flyer(kind)
    play(battle, "fly", "altitude_1", "1011")
    assert ("fly" in offered(battle)) == goes_on


def test_jump_jets_must_land():
    battle = flyer("jump_jets", FAR_FOE, ring(size=3))
    play(battle, "fly", "1014")
    assert (body(battle, BLUE).z, body(battle, BLUE).flying) == (0, False)


@pytest.mark.parametrize(("kind", "damage"), [("flight", [3]), ("hover", [])])
def test_a_flyer_that_does_not_move_falls_unless_it_hovers(kind, damage):
    battle = aloft(kind)
    own_next_turn(battle)
    assert body(battle, BLUE).z == 4
    pass_turn(battle)
    assert damage_to(battle, BLUE) == damage


@pytest.mark.parametrize(
    ("condition", "falls"), [("immobilized", True), ("stunned", True), ("prone", False), ("slowed", False)]
)
def test_a_flyer_falls_when_it_cannot_move_and_is_never_prone(condition, falls):
    battle = aloft()
    give(battle, BLUE, condition)
    pass_turn(battle)
    assert (body(battle, BLUE).z == 0, "prone" in conditions(battle, BLUE)) == (falls, False)


@pytest.mark.parametrize(("save", "z"), [(PASS, 4), (FAIL, 0)])
def test_a_flyer_that_loses_structure_saves_on_agility_or_falls(save, z):
    battle = aloft("hover", mech("1018", GUN | {"damage": "10 kinetic"}))
    turn_to(battle, red(battle))
    shoot(battle, HIT, 6, save, target=BLUE)
    pass_turn(battle)
    assert body(battle, BLUE).z == z


def test_a_flyer_is_out_of_a_blades_reach():
    battle = aloft("hover", mech("1013", BLADE))
    turn_to(battle, red(battle))
    assert "weapon_1" not in offered(battle)


def knock(reds, *terrain):
    battle = field(mech("1010", GUN | {"tags": ["knockback 3"]}), reds, *terrain)
    shoot(battle, HIT, 1)
    play(battle, "confirm")
    return battle


def test_knockback_is_straight_away_and_provokes_nothing():
    battle = knock(mech("1012"))
    assert (where(battle, red(battle)), happened(battle, "reacted")) == ("1015", [])


def test_knockback_stops_at_an_object_or_a_character():
    battles = knock(mech("1012"), ground("1014", size=1)), knock([mech("1012"), mech("1014")])
    assert [where(battle, red(battle)) for battle in battles] == ["1013", "1013"]


def test_one_who_is_knocked_off_a_ledge_falls_as_the_turn_ends():
    battle = knock(mech("1012"), ground("1010 1011 1012", level=3))
    assert body(battle, red(battle)).z == 3
    pass_turn(battle)
    assert (body(battle, red(battle)).z, damage_to(battle, red(battle))) == (0, [1, 3])
