"""Joining boards, and drawing them from a library."""

import numpy as np
import pytest

import mechgym
from mechgym import Battle, InputError
from mechgym.core.compiler import Mode, running
from tests.core.archives import written
from tests.core.battletech.libraries import board, loaded
from tests.core.battletech.tabletop import board_text

BOARDS = {
    "a.board": board(1),
    "b.board": board(2),
    "wide.board": board(3, 8, 2),
    "odd.board": board(4, 5, 3),
    "crater.board": board(5, terrain="magma:1"),
}


@pytest.fixture
def library(tmp_path):
    return written(tmp_path, BOARDS)


def levels(battle):
    return tuple("".join(str(tile.level) for tile in row) for row in battle.scene().tiles)


def areas(scenario, split="train"):
    return {levels(Battle(scenario, seed, split=split)) for seed in range(60)}


def test_sheets_are_joined_in_rows_and_labelled_across_the_whole(library):
    written(library, {"b.board": board_text({"0302": 7}, 4, 3)})
    placed = [{"mech": "Midge", "hex": "0702", "facing": "N"}]
    battle = Battle(loaded(placed, library=library, board=[["a", library / "b.board"], ["wide"]]), 0)
    assert levels(battle) == ("11110000", "11110070", "11110000", "33333333", "33333333")
    assert battle.state.board.terrain[battle.state.mechs[0].hex].level == 7


def test_a_sheet_of_odd_width_may_end_a_row(library):
    assert levels(Battle(loaded(library=library, board=["a", "odd"]), 0)) == ("111144444",) * 3


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["odd", "a"], "no sheet can lie east of 'odd', 5 hexes wide"),
        (["a", "wide"], "equally high: 'a' is 3 hexes high, and 'wide' 2"),
        ([["a"], ["wide"]], "equally wide: row 1 has 4 hexes, and row 2 has 8"),
        (["wide"] * 32, "the sheets make 256 x 2 hexes, and the limit is 250"),
        (["a", "wode"], r"board.sheets.0.1: unknown board 'wode'. Did you mean 'wide'\?"),
        (["a", "crater"], "crater.board, line 2: hex 0101: the terrain `magma`"),
        ([], "board.sheets.0: must list at least 1"),
        ({"pool": {"width": 9}}, "no board in .* passes the filter"),
        ({"pool": ["a", "odd"], "across": 2}, "odd.board: with an odd width"),
        ({"pool": {}, "woods": 0.2}, "cannot also have `woods`"),
        ({"across": 2}, "`across` is for boards from a `pool`"),
    ],
)
def test_boards_that_make_no_playing_area_are_refused(library, given, cause):
    with pytest.raises(InputError, match=cause):
        loaded(library=library, board=given)


@pytest.mark.parametrize(
    ("pool", "drawn"),
    [({}, "1234"), ({"width": [5, 9]}, "34"), ({"width": 4, "height": 3}, "12"), ({"name": "*d*"}, "34"), (["b"], "2")],
)
def test_each_reset_draws_a_board_that_passes_the_filter(library, pool, drawn):
    assert {area[0][0] for area in areas(loaded(library=library, board={"pool": pool}))} == set(drawn)


def test_drawn_sheets_are_joined_with_others_of_their_size(library):
    scenario = loaded(library=library, board={"pool": {}, "across": 2, "down": 2})
    corners = {
        (len(area[0]), len(area), area[0][0] + area[0][-1] + area[-1][0] + area[-1][-1]) for area in areas(scenario)
    }
    assert {(16, 4, "3333"), (8, 6, "1221")} < corners
    assert all(set(levels) <= {"1", "2"} for width, _, levels in corners if width == 8)
    assert (scenario.spec.width, scenario.spec.height) == (16, 6)
    assert "left out of the pool: 2 boards that cannot be played" in scenario.notes


def test_a_smaller_board_is_padded_and_nobody_enters_the_padding(library):
    scenario = loaded(["Midge"], ["Midge"], library=library, board={"pool": ["a", "wide"]})
    plane, bot, shapes = scenario.spec.features["hexes"].index("present"), mechgym.agent("random"), set()
    for seed in range(8):
        battle = Battle(scenario, seed)
        present, tiles = battle.observe()["hexes"][plane], battle.scene().tiles
        shapes.add(shape := (len(tiles), len(tiles[0])))
        assert present.sum() == present[: shape[0], : shape[1]].sum() == np.prod(shape)
        while not battle.over:
            assert not battle.observe()["action_mask"][: present.size][present.ravel() == 0].any()
            battle.step(bot.act(battle))
    assert shapes == {(3, 4), (2, 8)}


def test_boards_of_one_size_need_no_feature_for_padding(library):
    assert "present" not in loaded(library=library, board={"pool": ["a", "b"]}).spec.features["hexes"]


def test_a_placed_mech_must_stand_on_every_board_of_the_pool(library):
    def scenario(hex):
        return loaded([{"hex": hex, "facing": "N"}], library=library, board={"pool": ["a", "wide"]})

    assert {Battle(scenario("0402"), seed).stats()[0]["hex"] for seed in range(6)} == {"0402"}
    with pytest.raises(InputError, match="hex 0502 is off the board, which runs from 0101 to 0402"):
        scenario("0502")


def test_held_out_boards_are_met_only_in_evaluation(tmp_path):
    written(tmp_path, {f"Moor {level}.board": board(level) for level in range(10)})
    scenario = loaded(["Midge"], ["Midge"], library=tmp_path, board={"pool": {}, "across": 2}, held_out=0.4)
    train, held = ({level for area in areas(scenario, split) for level in area[0]} for split in ("train", "eval"))
    assert len(train | held) == len(train) + len(held) == 10


def test_the_interpreter_draws_the_same_sheets(library):
    scenario = loaded(library=library, board={"pool": {}, "down": 2})
    compiled = [Battle(scenario, seed).to_bytes() for seed in range(4)]
    with running(Mode.INTERPRETED):
        assert [Battle(scenario, seed).to_bytes() for seed in range(4)] == compiled
