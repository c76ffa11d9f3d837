"""Find the mechs that a scenario names: ours, its own builds, and COMP/CON's pilots."""

import functools
import os
from collections.abc import Sequence

from mechgym.core.documents import Document, Place
from mechgym.core.folders import StoredFile
from mechgym.core.lancer.content.catalog import Catalog, Item, shipped_catalog
from mechgym.core.lancer.content.designs import Design, design_of
from mechgym.core.lancer.content.loadouts import Loadout, outfit
from mechgym.core.lancer.files.json_files import JSON
from mechgym.core.lancer.files.library import Library
from mechgym.core.lancer.files.pilots import read_pilot
from mechgym.core.lancer.settings import LancerSettings, UnitSettings
from mechgym.core.lancer.terms import GearKind


class Hangar:
    def __init__(self, document: Document, settings: LancerSettings) -> None:
        self._document, self._settings = document, settings
        own = Catalog()
        own.stock(settings.gear)
        with document.blaming("library"):
            self._library = Library([document.path(text, "library") for text in settings.library or ()])
        self._catalog = shipped_catalog().joined(self._library.catalog).joined(own)
        self._own = own
        self.notes = self._library.faults

    def _loadout(self, name: str, place: Place, reserves: Sequence[Item]) -> Loadout:
        if own := self._own.get("mechs", name):
            return outfit(self._catalog, own.name, own.spec, reserves)
        if name.lower().endswith(JSON) or self._library.has_pilot(name):
            path = self._document.path(name, *place)
            file = (
                self._library.pilot(name)
                if self._library.has_pilot(name) and not os.path.lexists(path)
                else StoredFile.at(path)
            )
            loadout = read_pilot(file, self._catalog, self._settings.inert)
            loadout.gear += [(GearKind.FIXTURE, reserve) for reserve in reserves]
            return loadout
        ours = self._catalog.find("mechs", name)
        return outfit(shipped_catalog().joined(self._own), ours.name, ours.spec, reserves)

    def design_for(self, unit: UnitSettings, place: Place) -> Design | None:
        with self._document.blaming(*place):
            reserves = [self._catalog.find("reserves", name) for name in unit.reserves]
            if unit.build:
                name = unit.build.name or self._catalog.find("frames", unit.build.frame).name
                return design_of(outfit(self._catalog, name, unit.build, reserves))
            return design_of(self._loadout(unit.mech, place, reserves)) if unit.mech else None

    def pool(self, is_used: bool) -> list[Design]:
        names = self._settings.pool
        if not is_used and names:
            raise self._document.error(("pool",), "no mech is drawn from it: give a side a `count` in place of names")
        if not names:
            return list(shipped_designs()) * is_used
        designs = []
        for index, name in enumerate(names):
            with self._document.blaming("pool", index):
                designs.append(design_of(self._loadout(name, ("pool", index), ())))
        return designs


@functools.cache
def shipped_designs() -> tuple[Design, ...]:
    catalog = shipped_catalog()
    return tuple(design_of(outfit(catalog, mech.name, mech.spec)) for mech in catalog.all("mechs"))
