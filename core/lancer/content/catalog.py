"""Frames, gear and builds by name or id: ours, a library's, and a scenario's own."""

import functools
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mechgym.core.documents import Document
from mechgym.core.errors import InputError, choices_hint
from mechgym.core.files import shipped
from mechgym.core.lancer.content.vocabulary import ActionSpec, Armory, GearSpec

_NOUNS = {"core_bonuses": "core bonus", "kit": "pilot's item"}


class Item(NamedTuple):
    name: str
    spec: Any
    notes: tuple[str, ...] = ()  # what of it is not simulated


def noun_for(kind: str) -> str:
    return _NOUNS.get(kind, kind[:-1])


def _folded(name: str) -> str:
    return " ".join(name.casefold().replace("\u2019", "'").split())


@dataclass
class Catalog:
    """Kinds are the keys of an `Armory`. What is added later takes a name over."""

    items: defaultdict[str, dict[str, Item]] = field(default_factory=lambda: defaultdict(dict))

    def add(self, kind: str, item: Item, *other_names: str) -> None:
        self.items[kind] |= {_folded(name): item for name in (item.name, *other_names)}

    def stock(self, armory: Armory) -> None:
        for kind in Armory.model_fields:
            for name, spec in getattr(armory, kind).items():
                self.add(kind, Item(name, spec))

    def joined(self, other: "Catalog") -> "Catalog":
        kinds = dict.fromkeys([*self.items, *other.items])
        return Catalog(defaultdict(dict, {kind: self.items[kind] | other.items[kind] for kind in kinds}))

    def get(self, kind: str, name: str) -> Item | None:
        return self.items[kind].get(_folded(name))

    def find(self, kind: str, name: str) -> Item:
        item = self.get(kind, name)
        if item is None:
            raise InputError(
                f"unknown {noun_for(kind)} {name!r}. {choices_hint(name, [one.name for one in self.all(kind)])}"
            )
        return item

    def all(self, kind: str) -> list[Item]:
        return list({id(item): item for item in self.items[kind].values()}.values())


@functools.cache
def shipped_catalog() -> Catalog:
    catalog = Catalog()
    for name in ("frames", "weapons", "gear", "reserves", "mechs"):
        catalog.stock(Document.read(shipped("lancer", f"{name}.yaml")).validate(Armory))
    return catalog


@functools.cache
def basic_actions() -> list[ActionSpec]:
    """Those that everyone has, in the order of their options."""
    return Document.read(shipped("lancer", "actions.yaml")).validate(GearSpec).actions
