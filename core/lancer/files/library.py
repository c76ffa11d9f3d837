"""The items and pilots in lancer-data folders and `.lcp` packs."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from mechgym.core.errors import InputError
from mechgym.core.folders import StoredFile, contents_of, contents_of_zip
from mechgym.core.lancer.content.catalog import Catalog, Item
from mechgym.core.lancer.files.items import ITEM_KINDS, read_item
from mechgym.core.lancer.files.json_files import JSON, PACK, read_json, text_at

_KINDS_BY_STEM = {kind: kind for kind in ITEM_KINDS} | {"core_bonus": "core_bonuses"}
_MOST_ITEMS = 20_000


def stem_of(file: StoredFile) -> str:
    return file.place.rpartition("/")[2].rpartition(".")[0].lower()


def kind_in(file: StoredFile) -> str | None:
    """Of item, as a pack's file names tell."""
    return _KINDS_BY_STEM.get(stem_of(file))


class Shelf(NamedTuple):
    """What one file of items holds."""

    items: list[tuple[str, Item, str]]  # each with its kind and its id
    faults: list[str]


def read_shelf(file: StoredFile, kind: str) -> Shelf:
    """An item that cannot be read is left out, and named."""
    data, shelf = read_json(file), Shelf([], [])
    if not isinstance(data, list) or len(data) > _MOST_ITEMS:
        raise InputError(f"{file.title}: should be a list of up to {_MOST_ITEMS:,} {kind.replace('_', ' ')}")
    for position, raw in enumerate(data, 1):
        try:
            if not isinstance(raw, Mapping):
                raise InputError("it is not an object")
            shelf.items.append((*read_item(kind, raw), text_at(raw, "id")))
        except InputError as error:
            name = text_at(raw, "name") if isinstance(raw, Mapping) else ""
            shelf.faults.append(f"{file.title}: item {position}{f' ({name})' * bool(name)} is left out: {error}")
    return shelf


def files_in_pack(file: StoredFile) -> list[StoredFile]:
    contents = contents_of_zip(file, [JSON])
    if not any(stem_of(one) == "lcp_manifest" for one in contents.files):
        raise InputError(f"{file.title}: not a content pack, since it has no lcp_manifest.json")
    return contents.files


class Library:
    def __init__(self, paths: Sequence[Path]) -> None:
        self.catalog, self.faults = Catalog(), list[str]()
        self.pilots: dict[str, StoredFile] = {}  # or any other JSON file that holds no items
        for path in paths:
            file = StoredFile.at(path)
            if file.suffix in (JSON, PACK) and not path.is_dir():
                self.add(file)
                continue
            contents = contents_of(path, (JSON, PACK))
            self.faults += map(str, contents.faults)
            for one in contents.files:
                self.add(one)

    def add(self, file: StoredFile) -> None:
        if file.suffix == PACK:
            for one in files_in_pack(file):
                self.add(one)
        elif kind := kind_in(file):
            shelf = read_shelf(file, kind)
            self.faults += shelf.faults
            for item_kind, item, item_id in shelf.items:
                self.catalog.add(item_kind, item, *[item_id] * bool(item_id))
        else:
            self.pilots[stem_of(file)] = file

    def has_pilot(self, name: str) -> bool:
        return name.lower().removesuffix(JSON) in self.pilots

    def pilot(self, name: str) -> StoredFile:
        """By its file's name."""
        return self.pilots[name.lower().removesuffix(JSON)]
