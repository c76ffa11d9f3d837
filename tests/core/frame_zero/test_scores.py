"""Scores per asset, and ties ("Comparing Companies", "Ties for Defense", "Ties for Offense")."""

import pytest

from tests.core.frame_zero.tabletop import BARE, SOLDIER, order, scenario, scores, start, units_that
from tests.core.scripting import happened, offered, play, question, script

pytestmark = pytest.mark.usefixtures("interpreted")

BUILDS = (BARE, "1B", "1B 1G", "1B 1G 1Y", SOLDIER)


def company(frames, systems):
    return [BUILDS[min(max(systems - 4 * n, 0), 4)] for n in range(frames)]


def compared(*companies, rolls=(), **settings):
    return start(scenario(list(companies), **settings), *rolls)


def placed(*sizes, rolls=()):
    """Companies that the scenario has already fielded."""
    sides = [
        {
            "frames": [{"dice": dice, "hex": f"{4 * side + 1:02}{n + 1:02}"} for n, dice in enumerate(company(*size))],
            "stations": [f"{4 * side + 1:02}{n + 15}" for n in range({2: 3, 3: 2, 4: 2, 5: 1}[len(sizes)])],
        }
        for side, size in enumerate(sizes)
    ]
    return start(scenario(sides), *rolls)


def worths(battle):
    return [battle.state.companies[side].worth for side in range(battle.state.side_count)]


@pytest.mark.parametrize(
    ("sizes", "expected"),
    [
        ([(4, 16), (5, 20)], [7, 3]),
        ([(4, 15), (4, 16)], [6, 4]),
        ([(4, 16), (5, 16)], [6, 4]),
        ([(4, 16), (6, 12)], [5, 5]),
        ([(4, 16), (4, 16)], [5, 5]),
        ([(3, 10), (4, 14), (5, 18)], [7, 5, 3]),
        ([(3, 12), (5, 20), (5, 20)], [7, 3, 3]),
        ([(3, 12), (3, 12), (4, 13)], [7, 7, 3]),
        ([(3, 9), (3, 12), (4, 9), (4, 16)], [7, 6, 5, 3]),
        ([(3, 8), (3, 9), (3, 10), (4, 11), (4, 12)], [7, 6, 6, 4, 3]),
    ],
)
def test_the_most_frames_or_systems_cost_a_point_and_the_fewest_gain_one_ties_included(sizes, expected):
    battle = placed(*sizes)
    stations = len(battle.state.stations) // len(sizes)
    assert worths(battle) == expected
    assert scores(battle) == [(frames + stations) * worth for (frames, _), worth in zip(sizes, expected, strict=True)]
    assert [scores(battle)[side] for side in order(battle)] == sorted(scores(battle), reverse=True)


def test_rockets_and_spares_are_not_counted():
    blue = {"frames": [f"{SOLDIER} 3Rd8", *company(3, 11)], "spare": SOLDIER}
    battle = compared(blue, ["1Rd8 " + dice for dice in company(3, 12)] + [SOLDIER], rockets=3)
    assert [tuple(values.values()) for values in happened(battle, "compared")] == [(0, 4, 15, 6), (1, 4, 16, 4)]


@pytest.mark.parametrize("winner", [0, 1])
def test_the_winner_of_a_tie_for_defence_adds_removes_or_makes_the_loser_choose(winner):
    battle = compared(company(5, 20), company(5, 20), rolls=[winner + 1])
    assert (question(battle), battle.to_move) == ("tie", winner)
    assert offered(battle) == {"add_frame", "remove_frame", "force_choice"}
    play(battle, "force_choice")
    assert (question(battle), battle.to_move) == ("tie", 1 - winner)
    assert offered(battle) == {"add_frame", "remove_frame"}


def test_companies_are_compared_again_after_a_frame_is_added():
    battle = compared(company(5, 20), company(5, 20), rolls=[1])
    play(battle, "add_frame")
    assert (worths(battle), scores(battle)) == ([3, 7], [27, 56])
    assert (question(battle), battle.to_move) == ("station_site", 1)


def test_the_frame_that_is_added_is_the_companys_own_spare():
    battle = compared({"frames": company(5, 20), "spare": BARE}, company(5, 20), rolls=[1])
    play(battle, "add_frame")
    assert (worths(battle), scores(battle)) == ([4, 6], [36, 48])


def test_the_owner_picks_the_frame_to_remove_and_companies_are_compared_again():
    battle = compared(company(5, 16), company(5, 16), rolls=[1])
    play(battle, "remove_frame")
    assert (question(battle), offered(battle)) == ("dismissal", set(range(5)))
    play(battle, 4)
    assert (worths(battle), scores(battle)) == ([6, 4], [42, 32])
    assert (question(battle), battle.to_move) == ("station_site", 0)


@pytest.mark.parametrize(("frames", "change"), [(4, "add_frame"), (6, "remove_frame")])
def test_breaking_a_tie_keeps_a_company_within_its_limits(frames, change):
    battle = compared(company(frames, 16), company(frames, 16), rolls=[1])
    assert offered(battle) == {change, "force_choice"}


def test_a_removed_frames_rockets_pass_to_others_at_most_three_each():
    frames = ["1B 2Rd8", "1B", "1B", "1B", "1B 3Rd8"]
    battle = compared(frames, frames, rolls=[1], rockets=5)
    play(battle, "remove_frame", 4)
    assert [battle.state.frames[unit].rockets for unit in range(5)] == [3, 2, 0, 0, 0]


def test_a_tie_that_is_left_after_a_change_is_rolled_for_again():
    battle = compared(*[company(4, 16)] * 3, rolls=[1, 1])
    script(battle, 2)
    play(battle, "add_frame")
    assert scores(battle) == [21, 42, 42]
    assert (question(battle), battle.to_move) == ("tie", 2)


@pytest.mark.parametrize("winner", [0, 1])
def test_a_roll_alone_settles_a_tie_between_companies_that_are_already_fielded(winner):
    battle = placed((4, 16), (4, 16), rolls=[winner + 1])
    assert (scores(battle), order(battle)) == ([35, 35], [winner, 1 - winner])
    assert (question(battle), battle.to_move) == ("selection", winner)


@pytest.mark.parametrize(("roll", "loser"), [(1, 2), (2, 1)])
def test_the_loser_of_a_tie_for_offence_places_the_point_frame_and_goes_last(roll, loser):
    battle = compared(company(3, 12), company(4, 16), company(4, 16), rolls=[roll], assist=True)
    assert (scores(battle), order(battle)) == ([35, 18, 18], [0, 3 - loser, loser])
    assert battle.state.frames[units_that(battle, "fielded")[2]].side == loser
    play(battle, "pass", "pass")
    assert (battle.to_move, "pass" in offered(battle)) == (loser, False)
