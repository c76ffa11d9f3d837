"""The grid, checked against the centres of real hexagons."""

import itertools
import math

import pytest

from mechgym import InputError
from mechgym.core import hexes
from mechgym.core.compiler import allocate
from mechgym.core.hexes import NO_HEX, Facing

COLUMNS, ROWS, STRIDE = 7, 6, 9
ALL = [row * STRIDE + column for row in range(ROWS) for column in range(COLUMNS)]


@pytest.fixture
def grid(interpreted):
    grid = allocate(hexes.Grid, {"cells": ROWS * STRIDE})
    hexes.lay_grid(grid, COLUMNS, ROWS, STRIDE)
    return grid


def at(label):
    return hexes.parse_label(label, COLUMNS, ROWS, STRIDE)


def offset(start, end):
    """East and north between two centres, in hexes."""
    (row, column), (end_row, end_column) = divmod(start, STRIDE), divmod(end, STRIDE)
    return (end_column - column) * math.sqrt(3) / 2, row + column % 2 / 2 - end_row - end_column % 2 / 2


def degrees(start, end):
    return round(math.degrees(math.atan2(*offset(start, end))), 6) % 360


def touching(hex):
    return [other for other in ALL if math.isclose(math.hypot(*offset(hex, other)), 1)]


@pytest.mark.parametrize(
    ("label", "around"), [("0303", "0302 0402 0403 0304 0203 0202"), ("0403", "0402 0503 0504 0404 0304 0303")]
)
def test_even_columns_sit_half_a_hex_lower(grid, label, around):
    assert [hexes.label(hexes.neighbour(grid, at(label), facing), STRIDE) for facing in Facing] == around.split()


def test_neighbours_lie_in_their_facings_and_end_at_the_edge(grid):
    for hex in ALL:
        expected = {degrees(hex, other) / 60: other for other in touching(hex)}
        assert [hexes.neighbour(grid, hex, facing) for facing in Facing] == [expected.get(f, NO_HEX) for f in range(6)]


def test_distance_is_the_fewest_steps(grid):
    around = {hex: touching(hex) for hex in ALL}
    for start in ALL:
        steps, queue = {start: 0}, [start]
        for hex in queue:
            for other in around[hex]:
                if other not in steps:
                    steps[other] = steps[hex] + 1
                    queue.append(other)
        assert {end: hexes.distance(grid, start, end) for end in ALL} == steps
        assert {end: hexes.length(hexes.line_between(grid, start, end)) for end in ALL} == steps


def test_a_bearing_is_even_exactly_on_a_multiple_of_30_degrees(grid):
    for start, end in itertools.permutations(ALL, 2):
        line, (sector, beyond) = hexes.line_between(grid, start, end), divmod(degrees(start, end), 30)
        assert hexes.bearing(line) == 2 * sector + (beyond > 0)
        assert hexes.is_divided(line) == (degrees(start, end) % 60 == 30)


def test_a_line_that_stays_in_its_hex_is_not_divided(grid):
    assert not hexes.is_divided(hexes.line_between(grid, 5, 5))


def test_the_way_back_has_the_opposite_bearing(grid):
    for start, end in itertools.permutations(ALL, 2):
        there, back = hexes.line_between(grid, start, end), hexes.line_between(grid, end, start)
        assert hexes.opposite_bearing(hexes.bearing(there)) == hexes.bearing(back)


@pytest.mark.parametrize(("absolute", "facing", "relative"), [(0, Facing.N, 0), (5, Facing.NE, 1), (1, Facing.NW, 5)])
def test_a_relative_bearing_counts_clockwise_from_the_facing(interpreted, absolute, facing, relative):
    assert hexes.relative_bearing(absolute, facing) == relative


def test_turning_wraps_both_ways(interpreted):
    for facing, hexsides in itertools.product(range(6), range(-6, 7)):
        assert hexes.turned(facing, hexsides) == (facing + hexsides) % 6


def test_a_turn_goes_the_shorter_way():
    assert list(hexes.TURNS_BETWEEN[Facing.NW]) == [1, 2, 3, 2, 1, 0]


@pytest.mark.parametrize(
    ("column", "row", "label"),
    [(0, 0, "0101"), (7, 6, "0807"), (98, 98, "9999"), (99, 0, "100001"), (0, 249, "001250")],
)
def test_a_label_is_column_then_row_from_one(column, row, label):
    assert hexes.label(row * 250 + column, 250) == label
    assert hexes.parse_label(label, 250, 250, 250) == row * 250 + column


@pytest.mark.parametrize("label", ["0001", "0100", "0801", "0107"])
def test_a_label_off_the_board_is_refused(label):
    with pytest.raises(InputError, match="from 0101 to 0706"):
        at(label)


@pytest.mark.parametrize("label", [101, None, "", "101", "01011", "01 1", "0101\n", "-101"])
def test_what_is_not_a_label_is_refused(label):
    with pytest.raises(InputError, match="not a hex label"):
        at(label)
