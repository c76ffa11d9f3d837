"""Climbing, elevation and falling, and hostile terrain ("Special Cases and Advanced Rule Options")."""

import pytest

from mechgym.core.frame_zero.terms import Chart
from tests.core.frame_zero.tabletop import (
    BARE,
    BLUE,
    RED,
    SOLDIER,
    begin,
    beside,
    destinations,
    dice_offered,
    ground,
    hex_of,
    hits_on,
    last_chart,
    move,
    owner,
    rolled,
    select,
    stay,
    strike,
    tabletop,
    take_losses,
    units_that,
    use,
    walk,
    wall,
    wear_down,
)
from tests.core.scripting import dice_left, happened, offered, play, play_defaults_until, question, script

pytestmark = pytest.mark.usefixtures("interpreted")

HOME, TOWER = "1010", "1012"
WALKER, SPRINTER, CLIMBER = "2Rd", BARE, "2Rd 1G"


def heights(blue, red, *terrain, **settings):
    return tabletop(blue, red, terrain=terrain, climbing=True, **settings)


def cost_of(battle, hex):
    """Of a move with a white 6, or None if it is not allowed."""
    select(battle, BLUE)
    script(battle, 6, [1] * 5)
    play(battle, "no_target", "no_die")
    if hex not in destinations(battle):
        return None
    move(battle, hex, "W6")
    return happened(battle, "moved")[0]["steps"]


def test_nobody_climbs_unless_the_players_agree_to_it():
    assert cost_of(tabletop({HOME: CLIMBER}, {"2020": BARE}, terrain=[wall(TOWER, bricks=6)]), TOWER) is None


@pytest.mark.parametrize(("bricks", "cost"), [(5, None), (6, 3), (11, 3), (12, 4), (24, 6), (30, None)])
def test_each_6_bricks_climbed_cost_one_unit(bricks, cost):
    assert cost_of(heights({HOME: CLIMBER}, {"2020": BARE}, wall(TOWER, bricks=bricks)), TOWER) == cost


def test_climbing_down_costs_the_same():
    assert cost_of(heights({TOWER: CLIMBER}, {"2020": BARE}, wall(TOWER, bricks=12)), HOME) == 4


@pytest.mark.parametrize("dice", [WALKER, SPRINTER])
@pytest.mark.parametrize(("ladder", "cost"), [(False, None), (True, 4)])
@pytest.mark.parametrize(("start", "end"), [(HOME, TOWER), (TOWER, HOME)])
def test_a_frame_with_no_movement_system_climbs_only_by_a_ladder(dice, start, end, ladder, cost):
    assert cost_of(heights({start: dice}, {"2020": BARE}, wall(TOWER, bricks=12, ladder=ladder)), end) == cost


def test_a_frame_walks_from_the_top_of_a_ladder_along_the_roof():
    terrain = wall("1011", bricks=6, ladder=True), wall(TOWER, "1013", bricks=6)
    assert cost_of(heights({HOME: WALKER}, {"2020": BARE}, *terrain), "1013") == 4


@pytest.mark.parametrize(("dice", "cost"), [(WALKER, 3), (SPRINTER, 2), (CLIMBER, 2)])
def test_a_structure_that_can_be_climbed_is_still_cover_to_go_round_or_through(dice, cost):
    assert cost_of(heights({HOME: dice}, {"2020": BARE}, wall("1011", bricks=12)), TOWER) == cost


@pytest.mark.parametrize(("bricks", "range"), [(6, "hand_to_hand"), (12, "direct_fire"), (54, "artillery")])
def test_a_level_counts_as_one_unit_of_range(bricks, range):
    battle = heights({"1011": "2Rh 2Rd 2Ra"}, {TOWER: BARE}, wall(TOWER, bricks=bricks))
    begin(battle, BLUE, "W1 W1 R5 R5", RED, range, "no_die")
    assert "R5" in dice_offered(battle)


def test_a_higher_frame_is_in_cover_behind_the_structure_under_it():
    battle = heights({"1005": SOLDIER}, {HOME: SOLDIER}, wall(HOME, bricks=6, pieces=30), gone={RED: 0})
    strike(battle, [4, 5])
    assert (last_chart(battle), ground(battle, HOME).pieces, hits_on(battle, RED)) == (Chart.BEHIND_TERRAIN, 18, 0)


def test_a_lower_frame_is_out_of_cover_even_behind_a_wall():
    battle = heights({"1005": SOLDIER}, {HOME: SOLDIER}, wall("1005", bricks=6), wall("1009"), gone={RED: 0})
    strike(battle, [1])
    assert last_chart(battle) == Chart.NO_COVER


@pytest.mark.parametrize(("bricks", "chart", "pieces"), [(6, Chart.BEHIND_TERRAIN, 6), (2, Chart.NO_COVER, 12)])
def test_a_roof_is_cover_only_from_above(bricks, chart, pieces):
    roof = {"hexes": [HOME], "roof": True, "pieces": 12}
    battle = heights({"1005": SOLDIER}, {HOME: SOLDIER}, wall("1005", bricks=bricks), roof, gone={RED: 0})
    strike(battle, [4])
    assert (last_chart(battle), ground(battle, HOME).pieces) == (chart, pieces)


@pytest.mark.parametrize(
    ("between", "others", "chart"),
    [
        (6, {}, Chart.NO_COVER),
        (12, {}, Chart.BEHIND_TERRAIN),
        (6, {"1009": BARE}, Chart.BEHIND_FRAME),
        (2, {"1009": BARE}, Chart.NO_COVER),
    ],
)
def test_frames_at_one_elevation_determine_cover_normally_and_ignore_differences_under_6_bricks(between, others, chart):
    terrain = wall("1005", bricks=11), wall(HOME, bricks=6), wall("1009", bricks=between)
    battle = heights({"1005": SOLDIER}, {HOME: SOLDIER, **others}, *terrain, gone={RED: 0})
    strike(battle, [1])
    assert last_chart(battle) == chart


def test_a_frame_with_no_comms_cannot_spot_a_higher_one():
    battle = heights({"1005": BARE}, {HOME: BARE, "1305": BARE}, wall(HOME, bricks=6))
    begin(battle, BLUE, None, defense="no_die")
    stay(battle)
    assert offered(battle) == {"no_die", RED + 1}


def topple(battle, *damage, target=HOME, unit=BLUE):
    begin(battle, unit, "W1 W1 R1 R1 B1 G1 Y1", target, defense="B1")
    use(battle, "R1", *damage)


@pytest.mark.parametrize(("bricks", "dice", "hits"), [(6, 2, 1), (8, 2, 1), (9, 3, 2), (12, 4, 3)])
@pytest.mark.parametrize("target", [HOME, RED])
def test_a_frame_whose_structure_is_ruined_takes_a_die_on_chart_1_for_each_3_bricks(target, bricks, dice, hits):
    battle = heights({"1005": SOLDIER}, {HOME: SOLDIER}, wall(HOME, bricks=bricks, pieces=6), gone={RED: 0})
    topple(battle, 4, 3, 4, 5, 6, target=target)
    take_losses(battle)
    assert (4 - dice_left(battle), last_chart(battle), hits_on(battle, RED)) == (dice, Chart.HAND_TO_HAND, hits)
    assert (hex_of(battle, RED), ground(battle, HOME).level) == (HOME, 0)


def test_a_fall_can_destroy_a_frame_that_has_yet_to_go():
    battle = heights({"1005": SOLDIER}, {HOME: BARE}, wall(HOME, bricks=6, pieces=6))
    topple(battle, 4, 4, 4)
    assert (units_that(battle, "destroyed"), units_that(battle, "rolled")) == ([RED], [BLUE])


def test_a_frame_that_the_attack_itself_destroys_does_not_fall():
    battle = heights({"1005": SOLDIER}, {HOME: BARE}, wall(HOME, bricks=6, pieces=6), gone={RED: 0})
    wear_down(battle, RED)
    strike(battle, [4, 6])
    assert (units_that(battle, "destroyed"), happened(battle, "fell")) == ([RED], [])


def test_ground_is_given_only_once_to_an_attack_and_the_fall_that_it_causes():
    terrain = wall(HOME, bricks=6, pieces=6)
    battle = heights({"1005": SOLDIER}, {HOME: SOLDIER}, terrain, stations=([], ["1009", TOWER]), gone={RED: 0})
    strike(battle, [4, 6])
    script(battle, 6, 6)
    play(battle, "1011")
    assert (len(happened(battle, "fell")), question(battle), destinations(battle)) == (1, "loss", set())


@pytest.mark.parametrize(("bricks", "holder"), [(6, 0), (12, 1)])
def test_a_frame_two_levels_above_a_station_does_not_seize_it(bricks, holder):
    battle = heights({"1007": CLIMBER}, {"2020": BARE}, wall("1009", bricks=bricks), stations=([], [HOME]))
    walk(battle, BLUE, "1009")
    assert owner(battle, HOME) == holder


def test_a_frame_that_falls_beside_a_station_seizes_it():
    battle = heights({"1005": SOLDIER}, {HOME: SOLDIER}, wall(HOME, bricks=12, pieces=6), stations=(["1011"], []))
    topple(battle, 4, 1, 1, 1, 1)
    assert (battle.acting_unit, owner(battle, "1011")) == (BLUE, 1)


def swamp(dice, *labels):
    return tabletop({HOME: dice}, {"1015": BARE}, terrain=[{"hexes": list(labels), "hostile": True}])


@pytest.mark.parametrize(
    ("dice", "hostile", "whites"), [("1B", [HOME], 1), ("1B 1E", [HOME], 2), ("1B", sorted(beside(HOME)), 2)]
)
def test_hostile_terrain_costs_a_white_die_without_an_environmental_system(dice, hostile, whites):
    battle = swamp(dice, *hostile)
    begin(battle, BLUE, None)
    assert len(rolled(battle, BLUE)[0]) == whites


def test_a_frame_with_one_white_die_rolls_none_in_hostile_terrain_and_is_not_destroyed():
    battle = swamp(BARE, HOME)
    wear_down(battle, BLUE)
    begin(battle, BLUE, "G3")
    assert (question(battle), battle.state.frames[BLUE].turn.defense) == ("move", 0)


def test_the_white_die_is_only_set_aside_and_comes_back_on_dry_ground():
    battle = swamp("1B", HOME)
    walk(battle, BLUE, "1008")
    play_defaults_until(battle, "clock")
    play(battle, "pass", "pass")
    begin(battle, BLUE, None)
    assert len(rolled(battle, BLUE)[0]) == 2


def test_an_environmental_system_can_be_lost_like_any_other():
    battle = tabletop({"1005": SOLDIER}, {HOME: "1B 1E"}, gone={RED: 0})
    strike(battle, [6])
    assert offered(battle) == {"lose_defense", "lose_environment"}
