"""Sight, arcs and reach against every answer that MegaMek gave, less the differences that its notes explain."""

import csv
import functools

import pytest

from mechgym.battletech import load_board, reach, sight
from mechgym.core.battletech.fire.arcs import arc_of, side_struck
from mechgym.core.battletech.terms import Arc, Direction, Veer
from mechgym.core.compiler import allocate
from mechgym.core.hexes import Facing, Grid, bearing, is_divided, lay_grid, line_between, parse_label

pytestmark = pytest.mark.usefixtures("interpreted")

SIDE = 32  # of a grid that holds every hex in the answers
EVEN_TRADES = 7  # divided lines with woods on one side, and cover worth as much on the other


def rows_of(megamek, name):
    with (megamek / "answers" / name).open() as file:
        return list(csv.DictReader(file))


@functools.cache
def board_named(megamek, name):
    return load_board(megamek / "answers" / "boards" / name)


@pytest.fixture
def line(interpreted):
    grid = allocate(Grid, {"cells": SIDE * SIDE})
    lay_grid(grid, SIDE, SIDE, SIDE)
    return lambda *ends: line_between(grid, *(parse_label(end, SIDE, SIDE, SIDE) for end in ends))


def test_sight(megamek, line):
    rows, traded = rows_of(megamek, "sight.csv"), 0
    for row in rows:
        seen = sight(board_named(megamek, row["board"]), row["from"], row["to"])
        assert is_divided(line(row["from"], row["to"])) == (row["divided"] == "1"), row
        assert seen.visible == (row["visible"] == "1"), row
        if seen.visible:
            cover = int(row["partial_cover"])
            assert seen.terrain_modifier == int(row["woods"]) + cover, row
            if seen.partial_cover != cover:  # at an equal total, our target takes the cover
                assert (row["divided"], seen.partial_cover) == ("1", True), row
                traded += 1
    assert len(rows) == 12_000
    assert traded <= EVEN_TRADES


def test_arcs(megamek, line):
    rows = rows_of(megamek, "arcs.csv")
    for row in rows:
        outward, facing = line(row["from"], row["other"]), Facing[row["facing"]]
        assert Arc(arc_of(bearing(outward), facing)).name.lower() == row["firing_arc"], row
        assert Direction(side_struck(bearing(outward), facing, Veer.UNDECIDED)).name.lower() == row["attack_side"], row
        assert is_divided(outward) == (row["tie"] == "1"), row
    assert len(rows) == 432


def test_reach(megamek):
    rows, reach_once = rows_of(megamek, "reach.csv"), functools.cache(reach)
    for row in rows:
        board, theirs = board_named(megamek, row["board"]), set(row["ends"].split())
        ours = reach_once(board, row["start"], row["facing"], int(row["walk_mp"]), int(row["jump_mp"]))[row["mode"]]
        if row["mode"] == "jump":
            theirs.add(row["start"])  # MegaMek has no jump in place
            theirs = {f"{hex}:{facing.name}" for hex in theirs for facing in Facing}
        assert {f"{hex}:{facing}" for hex, facing in ours} == theirs, row | {"ends": ""}
    assert len(rows) == 300
