"""The map generator."""

import statistics

import pytest

from mechgym.core.battletech.preparation.boards import board_counts, lay_board
from mechgym.core.battletech.preparation.maps import Landscape, draw_map
from mechgym.core.battletech.state import Board
from mechgym.core.compiler import Mode, allocate, running
from mechgym.core.dice import Dice, Stream, seed_dice
from tests.core.battletech.manoeuvres import labels, ring

pytestmark = pytest.mark.usefixtures("interpreted")

USUAL = {"hills": 200, "woods": 140, "water": 30, "rough": 30}
FIELDS = {"hills": "level", "woods": "woods", "water": "depth", "rough": "rough"}
ALL_FIELDS = ("level", "depth", "woods", "rough", "rubble")


def draw(seed, width=16, height=17, **shares):
    """Each hex's terrain, by its label."""
    board, dice, landscape = allocate(Board, board_counts(width, height, False)), Dice(), Landscape()
    lay_board(board, width, height, None)
    seed_dice(dice, seed, Stream.SET_UP, 0)
    for feature, share in shares.items():
        setattr(landscape, feature, share)
    draw_map(board, dice, landscape)
    return {
        label: {field: int(getattr(terrain, field)) for field in ALL_FIELDS}
        for label, terrain in zip(labels(width, height), board.terrain, strict=True)
    }


@pytest.fixture(scope="module")
def maps():
    with running(Mode.INTERPRETED):
        return [draw(seed, **USUAL) for seed in range(100)]


def share(drawn, field):
    return statistics.mean(terrain[field] > 0 for terrain in drawn.values())


def test_a_seed_gives_one_map_and_no_two_seeds_the_same(maps):
    assert draw(3, **USUAL) == maps[3]
    assert len({repr(drawn) for drawn in maps}) == len(maps)


def test_with_no_shares_a_map_is_flat_and_bare():
    assert {value for terrain in draw(0).values() for value in terrain.values()} == {0}


@pytest.mark.parametrize("feature", USUAL)
def test_each_share_draws_only_its_own_feature(feature):
    drawn = draw(1, **{feature: 200})
    assert {field for field in FIELDS.values() if share(drawn, field) > 0} == {FIELDS[feature]}


@pytest.mark.parametrize("feature", USUAL)
def test_features_cover_about_the_share_asked_for(maps, feature):
    mean = statistics.mean(share(drawn, FIELDS[feature]) for drawn in maps)
    assert mean == pytest.approx(USUAL[feature] / 1000, rel=0.15)


def test_every_kind_of_ground_turns_up(maps):
    found = {field: {terrain[field] for drawn in maps for terrain in drawn.values()} for field in ALL_FIELDS}
    assert found == {"level": {0, 1, 2, 3}, "depth": {0, 1, 2}, "woods": {0, 1, 2}, "rough": {0, 1}, "rubble": {0, 1}}


def test_a_hex_has_one_cover_at_most_and_water_lies_low(maps):
    for terrain in (terrain for drawn in maps for terrain in drawn.values()):
        assert sum(terrain[field] > 0 for field in ("depth", "woods", "rough", "rubble")) <= 1
        assert not (terrain["depth"] and terrain["level"])


def test_no_step_is_too_steep_to_walk(maps):
    for drawn in maps[:30]:
        floors = {hex: terrain["level"] - terrain["depth"] for hex, terrain in drawn.items()}
        assert max(floors[hex] - floors.get(other, floors[hex]) for hex in floors for other in ring(hex)) <= 2


def test_deep_water_touches_no_shore_and_no_edge(maps):
    for drawn in maps:
        for hex in (hex for hex, terrain in drawn.items() if terrain["depth"] > 1):
            assert all(other in drawn and drawn[other]["depth"] > 0 for other in ring(hex))


@pytest.mark.parametrize("field", ["level", "woods"])
def test_neither_home_edge_is_favoured(maps, field):
    leads = [
        sum(terrain[field] * ((hex[2:] < "09") - (hex[2:] > "09")) for hex, terrain in drawn.items()) for drawn in maps
    ]
    assert abs(statistics.mean(leads)) < 3 * statistics.stdev(leads) / len(leads) ** 0.5


@pytest.mark.parametrize(("width", "height"), [(2, 2), (2, 30), (30, 2), (7, 7)])
def test_a_crowded_map_of_any_shape_is_finished(width, height):
    drawn = draw(0, width, height, **dict.fromkeys(USUAL, 600))
    assert share(drawn, "level") > 0
