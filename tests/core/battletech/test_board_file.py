import re

import pytest

from mechgym import InputError
from mechgym.battletech import load_board
from mechgym.core.battletech.files.board_file import parse_board
from mechgym.core.battletech.files.grounds import Ground

BOARD = """\
# A valley
size 3 2
option exit_roads_to_pavement false
tag "Grass land"
hex 0101 0 "" ""
hex 0201 1 "woods:1" "grass"
hex 0301 -1 "water:2" ""
hex 0102 2 "woods:2;foliage_elev:2;fluff:4:12" ""
hex 0202 0 "rough:1" ""
hex 0302 0 "rubble:2" ""
end
"""
HEXES = (
    Ground(),
    Ground(level=1, woods=1),
    Ground(level=-1, depth=2),
    Ground(level=2, woods=2),
    Ground(rough=True),
    Ground(rubble=True, girders=7),
)


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        BOARD.upper(),
        BOARD.replace(" ", "\t "),
        BOARD.replace("\n", "  \r\n\r\n"),
        BOARD.replace(' ""\n', "\n"),
        BOARD.removesuffix("\nend\n"),
        re.sub(r"hex \d+", "hex 0000", BOARD),
        BOARD.replace("size 3 2\n", "") + "size 3 2",
        BOARD.replace('"grass"', '"grass" # a grove'),
        BOARD.replace("woods:2;foliage_elev:2", "foliage_elev:2 ; woods : 2;"),
    ],
    ids=["plain", "capitals", "tabs", "crlf", "no themes", "no end", "any labels", "size last", "comment", "reordered"],
)
def test_a_board_is_read_row_by_row(tmp_path, text):
    (tmp_path / "valley.board").write_bytes(text.encode())
    board = load_board(tmp_path / "valley.board")
    assert (board.name, board.width, board.height, board.hexes) == ("valley", 3, 2, HEXES)


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        ("woods:1", "wods:1", ", line 6: hex 0201: the terrain `wods` is unknown. Did you mean 'woods'?"),
        ("woods:1", "bldg_elev:2", ", line 6: hex 0201: the terrain `bldg_elev` is in a hex that has no `building`"),
        ("woods:1", "building:1;bldg_elev:61", ", line 6: hex 0201: `bldg_elev` must be from 1 to 60, not 61"),
        ("woods:1", "building:1;bldg_cf:0", ", line 6: hex 0201: `bldg_cf` must be from 1 to 10000, not 0"),
        ("woods:1", "building:1;bldg_basement_type:8", ", line 6: hex 0201: `bldg_basement_type` must be from 0 to 7"),
        ("woods:1", "building:5", ", line 6: hex 0201: the terrain `building:5` is outside the Manual"),
        ("woods:1", "bridge:1;bridge_elev:-1", ", line 6: hex 0201: `bridge_elev` must be from 0 to 120, not -1"),
        ('1 "woods:1', '120 "building:1;bldg_elev:8', ", line 6: hex 0201: `bldg_elev` must be from 1 to 7, not 8"),
        ("woods:1", "magma:1", ", line 6: hex 0201: the terrain `magma` is outside the Manual"),
        ("woods:1", "woods:3", ", line 6: hex 0201: the terrain `woods:3` is outside the Manual"),
        ("woods:1", "woods", ", line 6: hex 0201: expected terrain as `type:level`, not 'woods'"),
        ("woods:1", "woods:1,rough:1", ", line 6: hex 0201: expected terrain as `type:level`"),
        ("woods:1", "woods:1;woods:2", ", line 6: hex 0201: woods is given twice, as 1 and as 2"),
        ("foliage_elev:2", "foliage_elev:1", ", line 8: hex 0102: the terrain `foliage_elev:1` is outside"),
        ("water:2", "water:-2", ", line 7: hex 0301: the terrain `water:-2` is outside"),
        ("0201 1", "0201 1.5", ", line 6: expected `hex XXYY LEVEL"),
        ("0201 1", "0201 200", ", line 6: hex 0201: its level must be from -120 to 120, not 200"),
        ("hex 0202", "hxe 0202", ", line 9: expected `hex XXYY"),
        ("size 3 2", "size 3 3", ": a 3 x 3 board has 9 hexes, but 6 are listed"),
        ("size 3 2", "size 2 2", ": a 2 x 2 board has 4 hexes, but 6 are listed"),
        ("size 3 2", "size 0 0", ", line 2: width and height must each be from 1 to 250"),
        ("size 3 2", "", ": not a .board file: it has no `size WIDTH HEIGHT` line"),
        ("end", "size 2 3", ", line 11: expected `hex XXYY"),
        pytest.param("end", "\n" * 250_000, ": longer than the limit of 250,000 lines", id="long"),
        (BOARD, "", ": not a .board file"),
    ],
)
def test_a_fault_is_blamed_on_its_line_and_hex(old, new, start):
    with pytest.raises(InputError) as caught:
        parse_board(BOARD.replace(old, new), "x.board")
    assert str(caught.value).startswith(f"x.board{start}")


def test_something_that_is_not_a_path_is_refused():
    with pytest.raises(InputError, match="expected the path of a file, not None"):
        load_board(None)


ODD = BOARD.replace('0101 0 ""', '0101 0 "tundra:1;magma:1"').replace("rough:1", "rough:2;tundra:1")


def test_a_refusal_names_all_that_is_not_played():
    with pytest.raises(InputError, match=r"0101: the terrain `magma` .* `tundra` in hex 0101, `rough:2` in hex 0202"):
        parse_board(ODD, "x.board")


def test_with_inert_a_board_loads_and_lists_what_is_not_played():
    board = parse_board(ODD, "x.board", inert=True)
    assert board.hexes == HEXES
    assert board.notes == (
        "`magma` is inert in 1 hex: 0101",
        "`tundra` is inert in 2 hexes: 0101, 0202",
        "`rough:2` is played as rough:1 in 1 hex: 0202",
        "decoration is passed over: fluff",
    )


def test_hexes_that_are_listed_column_by_column_are_remarked_on():
    text = "size 2 2\nhex 0101 0\nhex 0102 1\nhex 0201 2\nhex 0202 3"
    board = parse_board(text, "x.board")
    assert [ground.level for ground in board.hexes] == [0, 1, 2, 3]
    assert "placed row by row" in board.notes[0]
