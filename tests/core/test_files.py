import codecs
from pathlib import Path

import pytest

from mechgym import InputError
from mechgym.core.files import MAX_TEXT_BYTES, read_text, write_atomically

TEXT = "chassis:Café\nmass:20\n"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("cp1252"),
        codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.encode() + b"\x1a",
    ],
    ids=["utf-8", "bom", "cp1252", "utf-16-le", "utf-16-be", "utf-32", "crlf", "crcrlf", "cr", "ctrl-z"],
)
def test_text_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "x.mtf").write_bytes(data)
    assert read_text(tmp_path / "x.mtf") == TEXT


def test_a_missing_file_suggests_a_neighbour_of_its_kind(tmp_path):
    (tmp_path / "valley.board").touch()
    (tmp_path / "valey.mtf").touch()
    with pytest.raises(InputError, match=r"valey\.board: no such file\. Did you mean 'valley\.board'"):
        read_text(tmp_path / "valey.board")
    with pytest.raises(InputError, match=r"no such file$"):
        read_text(tmp_path / "elsewhere" / "valley.board")


def test_what_is_not_text_is_refused(tmp_path):
    with pytest.raises(InputError, match="cannot be read"):
        read_text(tmp_path)
    (tmp_path / "units.zip").write_bytes(b"PK\x03\x04\x14\x00\x00\x00")
    with pytest.raises(InputError, match=r"units\.zip: not a text file"):
        read_text(tmp_path / "units.zip")
    with (tmp_path / "huge.mtf").open("wb") as file:
        file.truncate(MAX_TEXT_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit of 16 MB"):
        read_text(tmp_path / "huge.mtf")


def test_writing_makes_the_folder_and_replaces_the_file(tmp_path):
    path = tmp_path / "run" / "result.json"
    write_atomically(path, b"old")
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
    assert list(path.parent.iterdir()) == [path]


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError("disk full")

    path = tmp_path / "result.json"
    path.write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(OSError, match="disk full"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]
