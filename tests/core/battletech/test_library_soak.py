"""Slices of the soaks in `benchmarks`: published 'Mechs and boards play, observed and narrated, under bounds checks."""

import random

import pytest

from benchmarks import board_soak, library_soak
from mechgym.core.battletech.files.library import Library, shipped_mechs
from mechgym.core.compiler import Mode, running
from tests.core.battletech.unit_files import COLLECTIONS


def soaked(library, entries):
    with running(Mode.CHECKED):
        return library_soak.soak(list(library_soak.playable(library, entries)))


@pytest.mark.parametrize("collection", COLLECTIONS)
def test_a_slice_of_megameks_units_plays_without_a_fault(megamek, collection):
    library = Library([megamek / f"{collection}.zip"])
    outcome = soaked(library, random.Random(0).sample(library.mechs, 64))
    assert not outcome.faults, outcome.faults[0]
    assert len(outcome.played) >= 48


def test_a_slice_of_megameks_boards_plays_without_a_fault(megamek):
    entries = random.Random(0).sample(Library([megamek / "boards.zip"]).boards, 30)
    with running(Mode.CHECKED):
        outcome = board_soak.soak(list(board_soak.playable(entries, inert=False)), rounds=5)
    assert not outcome.faults, outcome.faults[0]
    assert len(outcome.played) >= 15


def test_the_shipped_mechs_play_without_a_fault():
    outcome = soaked(Library(), shipped_mechs())
    assert not outcome.faults, outcome.faults[0]
    assert len(outcome.played) == len(shipped_mechs())


def test_a_fault_is_reported_with_the_mechs_that_met_it(monkeypatch):
    monkeypatch.setattr(library_soak, "play", lambda scenario, bot, seed: 1 // (bot == "random"))
    outcome = soaked(Library(), shipped_mechs()[:2])
    assert (len(outcome.faults), outcome.suspects) == (2, {"aurochs.mtf", "barbican.mtf"})
    assert "ZeroDivisionError" in outcome.faults[0]
