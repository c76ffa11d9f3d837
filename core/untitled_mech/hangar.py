"""Find or generate the designs that a scenario's units name, and stock their sheets."""

from collections.abc import Iterable, Sequence

from mechgym.core.compiler import allocate
from mechgym.core.dice import Split
from mechgym.core.documents import Document, Place
from mechgym.core.untitled_mech.construction.blueprint import PilotSpec
from mechgym.core.untitled_mech.construction.designs import Design, build, design_in
from mechgym.core.untitled_mech.construction.generator import drawn_design
from mechgym.core.untitled_mech.set_up import Stock
from mechgym.core.untitled_mech.settings import UnitSettings, UntitledMechSettings
from mechgym.core.untitled_mech.terms import NONE


class Hangar:
    def __init__(self, document: Document, settings: UntitledMechSettings) -> None:
        self._document, self._settings = document, settings
        self.designs: list[Design] = []  # as in the stock
        self.draws: dict[str, None] = {}
        self._runs: dict[object, range] = {}
        self._pool = [self._named(name, None, ("pool", index)) for index, name in enumerate(settings.pool or ())]

    def _named(self, name: str, pilot: PilotSpec | None, place: Place) -> Design:
        with self._document.blaming(*place):
            return design_in(self._document.beside(name, "untitled_mech", "mech", *place), pilot)

    def _shelve(self, key: object, designs: Iterable[Design]) -> range:
        if key not in self._runs:
            first = len(self.designs)
            self.designs += designs
            self._runs[key] = range(first, len(self.designs))
        return self._runs[key]

    def _generated(self, budget: int, split: Split) -> range:
        variety = self._settings.variety
        self.draws[f"mechs are drawn from {variety} designs of {budget} CP"] = None
        return self._shelve((budget, split), (drawn_design(budget, seed, split) for seed in range(variety)))

    def runs_for(self, unit: UnitSettings, place: Place) -> list[range]:
        """For each split, the designs that it may have."""
        if place in self._runs:  # an entry with a `count`
            run = self._runs[place]
        elif unit.build:
            run = self._shelve(place, [build(self._document, (*place, "build"), unit.build)])
        elif unit.mech is not None:
            run = self._shelve(place, [self._named(unit.mech, unit.pilot, (*place, "mech"))])
        elif self._pool and not unit.budget:
            self.draws[f"mechs are drawn from {len(self._pool)}"] = None
            run = self._shelve("pool", self._pool)
        else:
            return [self._generated(unit.budget or self._settings.budget, split) for split in Split]
        return [run] * len(Split)

    def has_subunits(self, runs: Sequence[range]) -> bool:
        return any(self.designs[index].subunit for run in runs for index in run)

    def stock(self, runs_by_unit: Sequence[Sequence[range]]) -> Stock:
        """Subunits' sheets come after all the others."""
        if self._pool and "pool" not in self._runs:
            raise self._document.error(("pool",), "no unit is drawn from it")
        carried = {index: design.subunit for index, design in enumerate(self.designs) if design.subunit}
        places = dict(zip(carried, self._shelve("subunits", carried.values()), strict=True))
        stock = allocate(
            Stock, {"draws": len(runs_by_unit), "subunits": len(self.designs), "sheets": len(self.designs)}
        )
        for index, design in enumerate(self.designs):
            stock.sheets[index], stock.subunits[index] = design.sheet, places.get(index, NONE)
            stock.sheets[index].design = index
        for draw, runs in zip(stock.draws, runs_by_unit, strict=True):
            for split, run in enumerate(runs):
                draw.first[split], draw.count = run.start, len(run)
        return stock
