import pytest

import mechgym
from mechgym.agents.arena.matches import Match, finished_battles, play_match
from mechgym.core.loading import load_scenario


def test_draws_and_capped_games_count_half_but_a_strict_score_loses_the_capped():
    match = Match(("win", "win", "win", "draw", "capped", "capped", "loss", "loss"), 2, 10)
    assert (match.score, match.strict_score) == (4.5 / 8, 3.5 / 8)


def test_the_interval_of_a_clean_sweep_is_wilsons_for_its_pairs():
    """For n successes in n, Wilson's lower bound is n / (n + z squared)."""
    assert Match(("win",) * 40, 2, 10).interval == pytest.approx((20 / (20 + 1.959964**2), 1))


def test_pairs_that_agree_within_themselves_widen_the_interval():
    def width(outcomes):
        low, high = Match(outcomes * 100, 2, 10).interval
        return high - low

    # 200 pairs that are each won or lost whole are 200 coin tosses.
    assert width(("win", "win", "loss", "loss")) == pytest.approx(2 * 1.96 * (0.25 / 200) ** 0.5, rel=0.02)
    assert width(("win", "loss", "win", "loss", "win", "win", "loss", "loss")) < width(
        ("win", "win", "loss", "loss") * 2
    )


def test_the_games_of_a_pair_share_a_set_up_and_swap_seats():
    players = mechgym.agent("brawler"), mechgym.agent("random")
    games = list(finished_battles(load_scenario("battletech-duel"), *players, games=8, seed=3))
    maps = [battle.scene().tiles for battle, _ in games]
    assert [seat for _, seat in games] == [0, 1] * 4
    assert maps[0::2] == maps[1::2]
    assert len(set(maps)) == 4


def test_an_agent_scores_exactly_half_against_itself():
    bot = mechgym.agent("tactician")
    assert play_match(load_scenario("battletech-duel"), bot, bot, 40, seed=0).score == 0.5


def test_a_users_agent_that_plays_illegally_is_named():
    class Wayward:
        def act(self, battle):
            return battle.scenario.spec.action_count - 1

    with pytest.raises(mechgym.InputError, match="Wayward played illegally"):
        play_match(load_scenario("battletech-duel"), mechgym.agent(Wayward()), mechgym.agent("random"), 2, seed=0)
