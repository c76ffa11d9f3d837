"""What a game declares about the files in which its players keep units and boards."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mechgym.core.folders import StoredFile, contents_of


class Finding(NamedTuple):
    """What a file turned out to be."""

    summary: str
    notes: Sequence[str] = ()


class Reader(NamedTuple):
    noun: str  # for one such file
    read: Callable[[StoredFile], Finding]
    passes_over: bool = False  # such files are only counted, by their summaries
    claims: Callable[[StoredFile], bool] | None = None  # in a folder, where other programs' files share its suffix


@dataclass(frozen=True)
class Formats:
    readers: Callable[[Sequence[Path], bool], Mapping[str, Reader]]  # by suffix, given the libraries and `inert`
    find: Callable[[Sequence[Path], str], StoredFile]  # a unit or board by name, given the libraries
    names: Callable[[Sequence[Path]], Iterable[tuple[str, StoredFile]]]  # of all that `find` can find
    library_suffixes: tuple[str, ...]
    installation_folders: tuple[str, ...]  # any of these marks the program that the files come with

    def is_read_from(self, library: Path) -> bool:
        suffixes = self.library_suffixes
        return StoredFile.at(library).suffix in suffixes or bool(contents_of(library, suffixes).files)

    def is_installation(self, files: Iterable[StoredFile]) -> bool:
        return any(f"/{folder}/" in f"/{file.place.lower()}" for file in files for folder in self.installation_folders)
