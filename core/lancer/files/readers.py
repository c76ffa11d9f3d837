"""Say what a user's file is, for `mechgym check`."""

import functools
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from mechgym.core.errors import InputError, counted
from mechgym.core.folders import StoredFile
from mechgym.core.formats import Finding, Formats, Reader
from mechgym.core.lancer.content.catalog import Catalog, noun_for, shipped_catalog
from mechgym.core.lancer.content.designs import design_of
from mechgym.core.lancer.files.json_files import JSON, PACK
from mechgym.core.lancer.files.library import Library, files_in_pack, kind_in, read_shelf
from mechgym.core.lancer.files.pilots import read_pilot


def _read_shelves(files: Iterable[StoredFile]) -> Finding:
    shelves = [read_shelf(file, kind) for file in files if (kind := kind_in(file))]
    items = [item for shelf in shelves for item in shelf.items]
    counts = Counter(noun_for(kind) for kind, _, _ in items)
    notes = [
        *(fault for shelf in shelves for fault in shelf.faults),
        *(note for _, item, _ in items for note in item.notes),
    ]
    return Finding(
        ", ".join(counted(count, noun) for noun, count in counts.items()) or "nothing that is used in combat", notes
    )


def _read_pack(file: StoredFile) -> Finding:
    found = _read_shelves(files_in_pack(file))
    return found._replace(summary=f"a Lancer content pack: {found.summary}")


def _read_json(file: StoredFile, catalog: Callable[[], Catalog], inert: bool) -> Finding:
    if kind_in(file):
        found = _read_shelves([file])
        return found._replace(summary=f"Lancer data: {found.summary}")
    design = design_of(read_pilot(file, catalog(), inert))
    return Finding(f"the Lancer pilot {design.name}: {design.summary}", design.notes)


def _is_ours(file: StoredFile) -> bool:
    try:
        return kind_in(file) is not None or '"mechs"' in file.text()
    except InputError:
        return True


def _readers(libraries: Sequence[Path], inert: bool) -> dict[str, Reader]:
    catalog = functools.cache(lambda: shipped_catalog().joined(Library(libraries).catalog))
    return {
        PACK: Reader("content pack", _read_pack),
        JSON: Reader("Lancer file", functools.partial(_read_json, catalog=catalog, inert=inert), claims=_is_ours),
    }


def _find(libraries: Sequence[Path], name: str) -> StoredFile:
    library = Library(libraries)
    if not library.has_pilot(name):
        raise InputError(f"{name}: no such file, and no library holds a pilot of that name")
    return library.pilot(name)


def _names(libraries: Sequence[Path]) -> list[tuple[str, StoredFile]]:
    return [(name, file) for name, file in Library(libraries).pilots.items() if _is_ours(file)]


FORMATS = Formats(_readers, _find, _names, (JSON, PACK), installation_folders=())
