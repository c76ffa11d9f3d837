import re
import zipfile

import pytest

from mechgym import InputError
from mechgym.battletech import load_board
from mechgym.core.battletech.board_file import Ground, parse_board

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
    Ground(rubble=True),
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
    ],
    ids=["plain", "capitals", "tabs", "crlf", "no themes", "no end", "labels are ignored"],
)
def test_a_board_is_read_row_by_row(tmp_path, text):
    (tmp_path / "valley.board").write_bytes(text.encode())
    board = load_board(tmp_path / "valley.board")
    assert (board.name, board.width, board.height, board.hexes) == ("valley", 3, 2, HEXES)


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        ("woods:1", "wods:1", ", line 6: hex 0201: the terrain 'wods' is not played. Did you mean 'woods'?"),
        ("woods:1", "bldg_elev:2", ", line 6: hex 0201: the terrain 'bldg_elev' is not played. Choose from"),
        ("woods:1", "woods:3", ", line 6: hex 0201: the terrain `woods:3` is not played at that level"),
        ("woods:1", "woods", ", line 6: hex 0201: expected terrain as `type:level`, not 'woods'"),
        ("woods:1", "woods:1,rough:1", ", line 6: hex 0201: expected terrain as `type:level`"),
        ("woods:1", "woods:1;woods:2", ", line 6: hex 0201: woods is given twice, as 1 and as 2"),
        ("foliage_elev:2", "foliage_elev:1", ", line 8: hex 0102: the terrain `foliage_elev:1` is not played"),
        ("water:2", "water:-2", ", line 7: hex 0301: the terrain `water:-2` is not played"),
        ("0201 1", "0201 1.5", ", line 6: expected `hex XXYY LEVEL"),
        ("0201 1", "0201 200", ", line 6: hex 0201: its level must be from -50 to 50, not 200"),
        ("hex 0202", "hxe 0202", ", line 9: expected a `hex` line"),
        ("size 3 2", "size 3 3", ": a 3 x 3 board has 9 hexes, but 6 are listed"),
        ("size 3 2", "size 2 2", ": a 2 x 2 board has 4 hexes, but 6 are listed"),
        ("size 3 2", "size 0 0", ", line 2: width and height must each be from 1 to 250"),
        ("size 3 2", "", ", line 5: expected `size WIDTH HEIGHT`"),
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


def test_megameks_boards_load_unless_they_have_other_terrain(megamek, tmp_path):
    played = re.compile(r"woods:[12]|water:\d+|rough:1|rubble:[1-4]|foliage_elev:2|(\w*fluff|arms|legs):\d+")
    path, loaded = tmp_path / "x.board", 0
    with zipfile.ZipFile(megamek / "boards.zip") as archive:
        for name in (name for name in archive.namelist() if name.endswith(".board")):
            path.write_bytes(archive.read(name))
            hexes = re.findall(r'(?m)^hex \d+ (-?\d+) "([^"]*)"', path.read_text("latin-1"))
            features = {":".join(feature.split(":")[:2]) for _, text in hexes for feature in text.split(";") if feature}
            if hexes and all(map(played.fullmatch, features)) and all(abs(int(level)) <= 50 for level, _ in hexes):
                read = [(ground.level, ground.woods > 0) for ground in load_board(path).hexes]
                assert read == [(int(level), "woods" in text) for level, text in hexes], name
                loaded += 1
            else:
                with pytest.raises(InputError, match=r"x\.board, line \d+: .*(not played|must)"):
                    load_board(path)
    assert loaded > 300
