"""Users' 'Mechs and boards in folders and zip files, found by name and read only when they are needed."""

import difflib
import fnmatch
import functools
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.files.board_file import BoardMap, parse_board
from mechgym.core.battletech.files.mtf import parse_mech
from mechgym.core.battletech.files.names import Name, key_of, name_in_mtf, plain, shorter_names, unit_in_blk
from mechgym.core.errors import InputError, counted, some_of
from mechgym.core.files import shipped
from mechgym.core.folders import StoredFile, contents_of

MECH, BOARD, OTHER_UNIT = SUFFIXES = ".mtf", ".board", ".blk"
FORCE_LIST = ".mul"

_NAMES_SUGGESTED = 3
_LEAST_LIKENESS = 0.7
_SHIPPED = 1_000_000  # the rank of the shipped 'Mechs, which any library's come before

# A run loads its scenario several times. Going by the text, these never hand out what has since been edited.
_parsed_mech = functools.lru_cache(maxsize=2**13)(parse_mech)
_parsed_board = functools.lru_cache(maxsize=2**12)(parse_board)


@dataclass(frozen=True, eq=False)
class Entry:
    name: Name
    file: StoredFile
    rank: int = 0  # of its library: the first that has a name is the one that counts

    @property
    def is_shipped(self) -> bool:
        return self.rank == _SHIPPED

    @property
    def place(self) -> str:
        """In its library, and without the suffix."""
        return self.file.place[: -len(self.file.suffix)]

    def matches(self, patterns: Iterable[str]) -> bool:
        """By any of its names, with * and ? as wildcards. Only a pattern with a slash looks at its folders."""
        *paths, stem = _tails(self.place)
        whole = [str(Name(chassis, self.name.model)) for chassis in self.name.chassis_names]
        names = [*whole, *self.name.short_forms, stem]
        return any(
            fnmatch.filter(map(plain, names + paths * ("/" in pattern)), plain(pattern).replace("[", "[[]"))
            for pattern in patterns
        )


def _tails(place: str) -> list[str]:
    parts = place.split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _entry_for(file: StoredFile, rank: int = 0) -> Entry:
    """A 'Mech whose own name cannot be read goes by its file's, so that asking for it gives the reason."""
    try:
        name = name_in_mtf(file.text()) if file.suffix == MECH else Name("")
    except InputError:
        name = Name("")
    return Entry(name if name.chassis else Name(PurePosixPath(file.place).stem), file, rank)


@functools.cache
def shipped_mechs() -> list[Entry]:
    paths = sorted(shipped("battletech", "mechs").glob(f"*{MECH}"))
    return [_entry_for(StoredFile.at(path), _SHIPPED) for path in paths]


class Catalogue:
    """Looks entries up by whole names, other spellings, parts of names and places. They are in order of rank."""

    def __init__(self, entries: Sequence[Entry], suffix: str) -> None:
        self._entries, self._suffix = entries, suffix

    def _index(self, spellings: Callable[[Entry], Iterable[str]]) -> dict[str, list[Entry]]:
        index = defaultdict(list)
        for entry in self._entries:
            for key in {key_of(spelling) for spelling in spellings(entry)} - {""}:
                index[key].append(entry)
        return index

    @functools.cached_property
    def _whole(self) -> dict[str, list[Entry]]:
        return self._index(lambda entry: [str(entry.name)])

    @functools.cached_property
    def _spelt(self) -> dict[str, list[Entry]]:
        return self._index(lambda entry: entry.name.other_spellings)

    @functools.cached_property
    def _placed(self) -> dict[str, list[Entry]]:
        return self._index(lambda entry: _tails(entry.place))

    @functools.cached_property
    def _short(self) -> dict[str, list[Entry]]:
        return self._index(lambda entry: entry.name.short_forms)

    @functools.cached_property
    def _squeezed(self) -> dict[str, list[Entry]]:
        return self._index(lambda entry: map(_squeezed, [str(entry.name), entry.name.model]))

    def _searches(self, text: str) -> Iterator[list[Entry]]:
        if text.lower().endswith(self._suffix):
            yield self._placed.get(key_of(text[: -len(self._suffix)]), [])
            return
        whole = _of_first_library(self._whole.get(key_of(text), []))
        yield [entry for entry in whole if plain(str(entry.name)) == plain(text)]
        yield whole
        yield self._spelt.get(key_of(text), [])
        yield [entry for name in shorter_names(text) for entry in self._whole.get(key_of(name), [])]
        yield _base_model_among(self._short.get(key_of(text), []))
        yield self._placed.get(key_of(text), [])
        yield self._squeezed.get(_squeezed(text), [])

    def candidates(self, text: str) -> list[Entry]:
        return _of_first_library(next(filter(None, self._searches(text)), []))

    def hint(self, text: str) -> str:
        key = key_of(text[:200].removesuffix(self._suffix))
        names = self._spelt | self._whole
        near = [name for name in self._whole if f" {key} " in f" {name} "]
        near = near or difflib.get_close_matches(key, names, n=_NAMES_SUGGESTED, cutoff=_LEAST_LIKENESS)
        offered = list(dict.fromkeys(repr(str(names[name][0].name)) for name in near))
        return f"Did you mean {some_of(offered, _NAMES_SUGGESTED, ' or ')}?" if offered else ""


def _squeezed(name: str) -> str:
    """So that JR7D is JR7-D."""
    return key_of(name).replace(" ", "")


def _of_first_library(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.rank == entries[0].rank]


def _base_model_among(entries: list[Entry]) -> list[Entry]:
    """A bare "Conjurer" names one 'Mech, although there is a Conjurer 2. A bare "Viper" names two chassis."""
    is_one_chassis = len({key_of(entry.name.chassis) for entry in entries}) == 1
    return [entry for entry in entries if is_one_chassis and entry.name.is_base_model] or entries


class Library:
    """Any number of them as one, with the shipped 'Mechs behind. `notes` grows as things are passed over."""

    def __init__(self, paths: Sequence[Path] = (), inert: bool = False) -> None:
        self.inert, self.title = inert, " and ".join(map(str, paths))
        self.notes: list[str] = []
        self._files: dict[str, list[tuple[StoredFile, int]]] = {suffix: [] for suffix in SUFFIXES}
        for rank, path in enumerate(paths):
            self._add(path, rank)

    def _add(self, path: Path, rank: int) -> None:
        if path.suffix.lower() in (*SUFFIXES, FORCE_LIST):
            raise InputError(f"{path}: a library is a folder or a zip file, not one {path.suffix} file")
        contents = contents_of(path, SUFFIXES)
        for file in contents.files:
            self._files[file.suffix].append((file, rank))
        others = sum(file.suffix == OTHER_UNIT for file in contents.files)
        if others == len(contents.files):
            raise InputError("; ".join([f"{path}: holds no {MECH} or {BOARD} files", *map(str, contents.faults[:1])]))
        self.notes += [f"passed over: {fault}" for fault in contents.faults]
        if others:
            self.notes.append(f"{path}: passed over {counted(others, 'unit')} of other types than 'Mechs")

    @functools.cached_property
    def mechs(self) -> list[Entry]:
        return [_entry_for(file, rank) for file, rank in self._files[MECH]]

    @functools.cached_property
    def boards(self) -> list[Entry]:
        return [_entry_for(file, rank) for file, rank in self._files[BOARD]]

    @functools.cached_property
    def _mech_names(self) -> Catalogue:
        return Catalogue([*self.mechs, *shipped_mechs()], MECH)

    @functools.cached_property
    def _board_names(self) -> Catalogue:
        return Catalogue(self.boards, BOARD)

    @functools.cached_property
    def _other_types(self) -> dict[str, str]:
        types = {}
        for file, _ in self._files[OTHER_UNIT]:
            try:
                name, kind = unit_in_blk(file.text())
            except InputError:
                continue  # it has been counted, and has no name by which to ask for it
            types[key_of(str(name))] = kind
        return types

    def other_type(self, text: str) -> str | None:
        """The type of a unit that is in the library, but is no 'Mech."""
        return None if self._mech_names.candidates(text) else self._other_types.get(key_of(text))

    def design(self, entry: Entry) -> MechDesign:
        return _parsed_mech(entry.file.text(), entry.file.title, inert=self.inert)

    def board(self, entry: Entry) -> BoardMap:
        return _parsed_board(entry.file.text(), entry.file.title, inert=self.inert)

    def find_mech(self, text: str, path: Path | None = None) -> Entry:
        """`path` is where the text leads, if it is taken for a file's name."""
        if path and self._is_file(text, path, MECH, self._mech_names):
            return _entry_for(StoredFile.at(path))
        if found := self._mech_names.candidates(text):
            return _only(text, found, self.design)
        if text.lower().endswith(FORCE_LIST):
            raise InputError(f"{text} is a force list, not one 'Mech: give it as a side's `force`")
        if kind := self.other_type(text):
            raise InputError(f"{text!r} is a unit of the type {kind}, and only 'Mechs are played")
        where = f"It is not in {self.title}" if self.title else "It is not shipped, and no `library` is given"
        hint = self._mech_names.hint(text)
        raise InputError(" ".join(filter(None, (f"unknown 'Mech {text!r:.80}.", hint, where))))

    def find_board(self, text: str, path: Path) -> Entry:
        if self._is_file(text, path, BOARD, self._board_names) or not self.boards:
            return Entry(Name(path.stem), StoredFile.at(path))
        if found := self._board_names.candidates(text):
            return _only(text, found, lambda entry: self.board(entry).hexes)
        if os.path.isfile(path):  # noqa: PTH113 (never raises)
            return Entry(Name(path.stem), StoredFile.at(path))
        hint = self._board_names.hint(text)
        raise InputError(" ".join(filter(None, (f"unknown board {text!r:.80}.", hint, f"It is not in {self.title}"))))

    def find(self, text: str) -> Entry:
        """A 'Mech, or else a board."""
        if self._board_names.candidates(text) and not self._mech_names.candidates(text):
            return self.find_board(text, Path(text))
        if self._mech_names.candidates(text) or self.other_type(text) or text.lower().endswith(MECH):
            return self.find_mech(text, Path(text))
        hint = self._mech_names.hint(text) or self._board_names.hint(text)
        raise InputError(f"{text}: no such file, folder, 'Mech or board{f'. {hint}' * bool(hint)}")

    def _is_file(self, text: str, path: Path, suffix: str, names: Catalogue) -> bool:
        """A file of that name comes before one in a library."""
        if not text.lower().endswith(suffix):
            return False
        return os.path.exists(path) or not (self.title and names.candidates(text))  # noqa: PTH110 (never raises)


def _only(text: str, found: Sequence[Entry], read: Callable[[Entry], object]) -> Entry:
    """Copies of one file are no ambiguity."""
    names = [str(entry.name) for entry in found]
    if len({key_of(name) for name in names}) == 1 and _are_alike(found, read):
        return found[0]
    told = [name if names.count(name) == 1 else entry.file.place for name, entry in zip(names, found, strict=True)]
    raise InputError(f"{text!r} is ambiguous. Give one of these: {some_of(sorted(told), 40, '; ')}")


def _are_alike(entries: Sequence[Entry], read: Callable[[Entry], object]) -> bool:
    first, *others = entries
    try:
        return all(other.file.text() == first.file.text() or read(other) == read(first) for other in others)
    except InputError:
        return False
