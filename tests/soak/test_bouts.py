"""A slice of the soak."""

import pytest

from mechgym.core.game import GAMES
from tests.conformance.games import module_for
from tests.soak import bouts

pytestmark = pytest.mark.checked
SLICE = bouts.Pace(battles=8, decisions=1500, observed=4, audited=16)


@pytest.mark.parametrize("game", GAMES)
def test_scenarios_that_are_drawn_by_chance_play_without_a_fault(game):
    tallies = [bouts.play_bout(GAMES.index(game) + len(GAMES) * turn, SLICE) for turn in range(6)]
    assert [tally.fault for tally in tallies if tally.fault] == []
    assert sum(tally.decisions for tally in tallies) >= 3 * SLICE.decisions


def test_a_broken_invariant_is_reported_with_its_bout(monkeypatch):
    monkeypatch.setattr(module_for(GAMES[1]), "check_invariants", lambda battle: 1 // (battle.round < 1))
    assert bouts.play_bout(1, SLICE).fault.startswith("bout 1 ")


def test_a_battle_that_goes_round_in_circles_is_reported(monkeypatch):
    monkeypatch.setattr(bouts, "MOST_DECISIONS_A_ROUND", 1)
    assert "it hangs" in bouts.play_bout(1, SLICE).fault
