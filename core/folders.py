"""List the files in a folder or a zip file, and in the zip files within either, without reading them."""

import functools
import io
import os
import zipfile
import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from mechgym.core.errors import InputError
from mechgym.core.files import MAX_TEXT_BYTES, read_bytes, text_of, unreadable

ZIP = ".zip"
MAX_FILES = 200_000
MAX_BYTES = 512 * 2**20  # once unpacked, of the files that may be read and the zip files that hold them
MAX_ZIP_DEPTH = 3

# The others are unpacked a whole block at a time, however large that turns out to be.
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_ENCRYPTED = 1


@dataclass(frozen=True)
class StoredFile:
    title: str  # for messages: its path, with a zip file as though it were a folder
    place: str  # the same from the top of its library, with forward slashes
    read: Callable[[int], bytes] = field(repr=False)  # at most so many bytes

    @classmethod
    def at(cls, path: Path, place: str = "") -> "StoredFile":
        return cls(str(path), place or path.name, functools.partial(read_bytes, path))

    @property
    def suffix(self) -> str:
        return _suffix_of(self.place)

    def text(self) -> str:
        return text_of(self.read(MAX_TEXT_BYTES + 1), self.title)


@dataclass
class Contents:
    files: list[StoredFile] = field(default_factory=list)  # of the kinds that are wanted
    others: int = 0
    faults: list[InputError] = field(default_factory=list)  # of folders and zip files within, which are passed over


def contents_of(path: Path, suffixes: Collection[str]) -> Contents:
    """Hidden files and folders count as others, such as those that macOS adds to a zip file."""
    search = _Search(path, suffixes)
    if os.path.isdir(path):  # noqa: PTH112 (never raises)
        search.add_folder()
    else:
        search.add_zip(_opened(path, str(path)), str(path), "", 1)
    search.contents.files.sort(key=lambda file: file.place)
    return search.contents


def contents_of_zip(file: StoredFile, suffixes: Collection[str]) -> Contents:
    """Of a file that is a zip file under another suffix."""
    search = _Search(Path(file.title), suffixes)
    search.add_zip(_opened(io.BytesIO(file.read(MAX_BYTES)), file.title), file.title, "", 1)
    return search.contents


def _suffix_of(place: str) -> str:
    return "." + place.rpartition(".")[2].lower() if "." in place else ""


def _opened(source: Path | IO[bytes], title: str) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(source)
    except _ZIP_FAULTS as error:
        if isinstance(error, FileNotFoundError | PermissionError):
            raise unreadable(Path(title), error) from None
        raise InputError(f"{title}: neither a folder nor a readable zip file") from None


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, title: str, most: int) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise InputError(f"{title}: cannot be unpacked without a password")
    if member.compress_type not in _BOUNDED_METHODS:
        raise InputError(f"{title}: cannot be unpacked: make the zip file with the usual method, deflate")
    try:
        with archive.open(member) as file:
            return file.read(min(most, member.file_size + 1))
    except _ZIP_FAULTS as error:
        raise InputError(f"{title}: cannot be unpacked, so the zip file is damaged: {error}") from None


class _Search:
    def __init__(self, top: Path, suffixes: Collection[str]) -> None:
        self.contents, self._top, self._suffixes = Contents(), top, suffixes
        self._count = self._bytes = 0

    def _is_wanted(self, place: str) -> bool:
        self._count += 1
        if self._count > MAX_FILES:
            raise InputError(f"{self._top}: holds more than the limit of {MAX_FILES:,} files")
        suffix, is_hidden = _suffix_of(place), any(_is_hidden(name) for name in place.split("/"))
        is_wanted = (suffix == ZIP or suffix in self._suffixes) and not is_hidden
        self.contents.others += not is_wanted
        return is_wanted

    def _weigh(self, size: int) -> None:
        self._bytes += size
        if self._bytes > MAX_BYTES:
            raise InputError(f"{self._top}: larger than the limit of {MAX_BYTES // 2**20} MB, once unpacked")

    def _blame(self, error: OSError) -> None:
        self.contents.faults.append(unreadable(Path(error.filename), error))

    def add_folder(self) -> None:
        seen: set[Path] = set()
        for name, folders, files in os.walk(self._top, onerror=self._blame, followlinks=True):
            folder = Path(name)
            if folder.resolve() in seen:  # by a link
                folders.clear()
                continue
            seen.add(folder.resolve())
            self.contents.others += sum(map(_is_hidden, folders))
            folders[:] = sorted(name for name in folders if not _is_hidden(name))
            prefix = "".join(f"{part}/" for part in folder.relative_to(self._top).parts)
            for file in sorted(files):
                if self._is_wanted(prefix + file):
                    self._add_path(folder / file, prefix + file)

    def _add_path(self, path: Path, place: str) -> None:
        if not os.path.isfile(path):  # noqa: PTH113 (never raises)
            self.contents.faults.append(InputError(f"{path}: not a regular file, or a link that leads nowhere"))
        elif _suffix_of(place) == ZIP:
            self._add_inner_zip(StoredFile.at(path, place), lambda: path, 1)
        else:
            self._weigh(path.stat().st_size)
            self.contents.files.append(StoredFile.at(path, place))

    def add_zip(self, archive: zipfile.ZipFile, title: str, prefix: str, depth: int) -> None:
        for member in archive.infolist():
            name = member.filename.replace("\\", "/").removeprefix("./")
            if not name.endswith("/") and self._is_wanted(prefix + name):
                self._weigh(member.file_size)  # no more than this is ever unpacked, whether or not it is true
                unpack = functools.partial(_unpack, archive, member, f"{title}/{name}")
                self._add_member(StoredFile(f"{title}/{name}", prefix + name, unpack), depth)

    def _add_member(self, file: StoredFile, depth: int) -> None:
        if file.suffix != ZIP:
            self.contents.files.append(file)
        elif depth == MAX_ZIP_DEPTH:
            raise InputError(f"{file.title}: zip files are nested deeper than the limit of {MAX_ZIP_DEPTH}")
        else:
            self._add_inner_zip(file, lambda: io.BytesIO(file.read(MAX_BYTES)), depth + 1)

    def _add_inner_zip(self, file: StoredFile, source: Callable[[], Path | IO[bytes]], depth: int) -> None:
        try:
            archive = _opened(source(), file.title)
        except InputError as error:
            self.contents.faults.append(error)
        else:
            self.add_zip(archive, file.title, f"{file.place}/", depth)


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "__MACOSX")) and name != ".."
