"""Slices of the soak of libraries."""

import random

import pytest

from mechgym.core.battletech.files.library import Library, shipped_mechs
from tests.core.battletech.unit_files import COLLECTIONS
from tests.soak import libraries

pytestmark = pytest.mark.checked


@pytest.mark.parametrize("collection", COLLECTIONS)
def test_a_slice_of_megameks_units_plays_without_a_fault(megamek, collection):
    library = Library([megamek / f"{collection}.zip"])
    outcome = libraries.soak_mechs(library, random.Random(0).sample(library.mechs, 32))
    assert not outcome.faults, outcome.faults[0]
    assert len(outcome.played) >= 20


def test_a_slice_of_megameks_boards_plays_without_a_fault(megamek):
    outcome = libraries.soak_boards(random.Random(0).sample(Library([megamek / "boards.zip"]).boards, 12))
    assert not outcome.faults, outcome.faults[0]
    assert len(outcome.played) >= 5


def test_the_shipped_mechs_play_without_a_fault():
    outcome = libraries.soak_mechs(Library(), shipped_mechs())
    assert not outcome.faults, outcome.faults[0]
    assert len(outcome.played) == len(shipped_mechs())


def test_a_fault_is_reported_with_the_mechs_that_met_it(monkeypatch):
    monkeypatch.setattr(libraries, "play", lambda settings, bot, seed: 1 // (bot == "random"))
    outcome = libraries.soak_mechs(Library(), shipped_mechs()[:2])
    assert (len(outcome.faults), outcome.suspects) == (2, {"aurochs.mtf", "barbican.mtf"})
    assert "ZeroDivisionError" in outcome.faults[0]
