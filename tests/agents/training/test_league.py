import pytest

from mechgym.agents.arena.matches import Match
from mechgym.agents.training.curve import Point, points_of
from mechgym.agents.training.league import League
from mechgym.agents.training.trials import is_as_good_as_any


def match(wins, losses):
    return Match(("win",) * wins + ("loss",) * losses, 1, 0)


def test_the_league_favours_those_that_it_loses_to(policy):
    league = League(scores={"tactician": 0.3, "random": 1.0})
    league.admit(policy, 10, size=2)
    # Threats of 0.49, 0 and 0.25, each with 0.01 more.
    expected = {"tactician": 0.5 * 0.5 / 0.77 + 0.125, "random": 0.5 * 0.01 / 0.77 + 0.375, "itself at 10": 0.13 / 0.77}
    assert league.shares({"tactician": 1, "random": 3, "brawler": 0}, 0.5) == pytest.approx(expected)
    assert league.shares({"tactician": 1, "random": 3}, 0) == {"tactician": 0.25, "random": 0.75, "itself at 10": 0}


def test_a_full_league_drops_the_copy_that_is_beaten_most(policy):
    league = League()
    for steps in (1, 2):
        league.admit(policy, steps, size=2)
    league.note({"itself at 1": match(50, 150), "itself at 2": match(200, 0), "random": match(600, 0)})
    league.admit(policy, 3, size=2)
    assert list(league.past) == ["itself at 1", "itself at 3"]
    assert league.scores == {"itself at 1": 0.375, "random": 0.875}


def test_the_curve_takes_its_past_selves_together():
    matches = {"itself at 1": match(3, 0), "itself at 2": match(0, 1), "random": match(1, 0)}
    assert list(points_of(9, matches)) == [Point(9, "itself", 4, 0.75), Point(9, "random", 1, 1.0)]


@pytest.mark.parametrize(("score", "is_kept"), [(0.6, True), (0.46, True), (0.44, False)])
def test_a_later_policy_is_kept_unless_it_is_a_standard_error_below_the_best(score, is_kept):
    trials = [Point(1, "tactician", 100, 0.5), Point(2, "tactician", 100, 0.47), Point(3, "tactician", 100, score)]
    assert is_as_good_as_any(trials[-1], trials) == is_kept
