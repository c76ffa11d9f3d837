import zipfile

import pytest

from mechgym import InputError
from mechgym.core import folders
from mechgym.core.folders import contents_of
from tests.core.archives import written, zipped

FILES = {
    "b/One.MTF": "one".encode("utf-16"),
    "a.zip": zipped({"deep\\two.mtf": "two\r\n", "notes.txt": ""}),
    "readme.txt": "",
    "__MACOSX/b/._One.MTF": b"\0",
}


def texts(path):
    return {file.place: file.text() for file in contents_of(path, [".mtf"]).files}


def test_a_folder_and_a_zip_file_of_it_hold_the_same(tmp_path):
    written(tmp_path / "folder", FILES)
    written(tmp_path, {"all.zip": zipped(FILES)})
    for path in (tmp_path / "folder", tmp_path / "all.zip"):
        assert texts(path) == {"a.zip/deep/two.mtf": "two\n", "b/One.MTF": "one"}
        assert contents_of(path, [".mtf"]).others == 3


def test_links_are_followed_but_not_in_circles(tmp_path):
    written(tmp_path, {"elsewhere/x.mtf": "x", "library/y.mtf": "y"})
    (tmp_path / "library" / "more").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere" / "back").symlink_to(tmp_path / "library")
    assert texts(tmp_path / "library") == {"more/x.mtf": "x", "y.mtf": "y"}


def test_what_cannot_be_listed_within_is_reported_and_the_rest_is_found(tmp_path):
    written(tmp_path, {"x.mtf": "x", "broken.zip": "text"})
    (tmp_path / "gone.mtf").symlink_to("nowhere")
    contents = contents_of(tmp_path, [".mtf"])
    assert [file.place for file in contents.files] == ["x.mtf"]
    assert [str(fault).removeprefix(f"{tmp_path}/")[:22] for fault in contents.faults] == [
        "broken.zip: neither a ",
        "gone.mtf: not a regula",
    ]


def nested(depth):
    return zipped({"x.mtf": "x"} if depth == 1 else {"inner.zip": nested(depth - 1)})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"text", "neither a folder nor a readable zip file"),
        (zipped({"x.mtf": "x" * 99})[:-30], "neither a folder nor a readable zip file"),
        (zipped({"x.mtf": "text"}, zipfile.ZIP_STORED).replace(b"text", b"test"), "x.mtf: .* zip file is damaged"),
        (zipped({"x.mtf": "x"}, zipfile.ZIP_BZIP2), "x.mtf: cannot be unpacked: .* deflate"),
        (zipped({"x.mtf": " " * 17 * 2**20}), "x.mtf: larger than the limit of 16 MB"),
        (nested(4), "nested deeper than the limit of 3"),
    ],
    ids=["text", "cut short", "corrupt", "bzip2", "large", "nested"],
)
def test_a_bad_zip_file_is_refused(tmp_path, data, cause):
    with pytest.raises(InputError, match=cause):
        texts(written(tmp_path, {"x.zip": data}) / "x.zip")


@pytest.mark.parametrize(("limit", "cause"), [("MAX_BYTES", "once unpacked"), ("MAX_FILES", "limit of 1,000 files")])
def test_a_library_past_a_limit_is_refused_before_anything_is_read(tmp_path, monkeypatch, limit, cause):
    monkeypatch.setattr(folders, limit, 1000)
    written(tmp_path, {"x.zip": zipped({f"{number}.mtf": "x" for number in range(1001)})})
    with pytest.raises(InputError, match=cause):
        contents_of(tmp_path, [".mtf"])
