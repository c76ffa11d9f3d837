"""A scenario's 'Mechs: those that it names, those of its force lists, and the pools that the rest are drawn from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.files.forces import Force, networks_among
from mechgym.core.battletech.files.library import Entry, Library, shipped_mechs
from mechgym.core.battletech.files.names import tons_in_mtf
from mechgym.core.battletech.keys.filters import MAX_DESIGNS
from mechgym.core.battletech.preparation.demands import has_fitting
from mechgym.core.battletech.preparation.pools import Member, by_split, gather, is_within, summary_of
from mechgym.core.battletech.preparation.sheets import fill_sheet
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.set_up import DRAWN, Stock
from mechgym.core.battletech.settings import BattleTechSettings, MechPool, UnitSettings
from mechgym.core.battletech.state import MAX_FORCE
from mechgym.core.battletech.terms import SIDES
from mechgym.core.documents import Document, Place
from mechgym.core.errors import counted
from mechgym.core.folders import StoredFile
from mechgym.core.game import SIDE_NAMES

_MOST_QUIRK_NOTES = 24
_TO_PLAY_QUIRKS = "add `quirks` to `optional_rules` to play them"
_FIRST_LISTED_NETWORK = MAX_FORCE + 1  # above any that a scenario can give, so that the two never mix
_NEEDED_FOR = {
    "stealth": ("stealth armour", (GearKind.STEALTH,)),
    "c3_network": ("C3 computer", (GearKind.C3_MASTER, GearKind.C3_SLAVE, GearKind.C3I)),
}


class Berthed(NamedTuple):
    side: int
    unit: UnitSettings
    place: Place  # where the scenario lists it
    design: int  # or DRAWN


def _on_quirks_that_are_off(designs: Sequence[tuple[str, MechDesign]]) -> list[str]:
    """Nearly every published 'Mech has some, and a pool's would bury all other notes."""
    titles = [title for title, design in designs if design.has_quirks]
    if len(titles) <= _MOST_QUIRK_NOTES:
        return [f"{title}: its design quirks are off: {_TO_PLAY_QUIRKS}" for title in titles]
    return [f"{len(titles):,} 'Mechs have design quirks, which are off, as in {titles[0]}: {_TO_PLAY_QUIRKS}"]


def _on_quirks_in_play(designs: Sequence[tuple[str, MechDesign]]) -> list[str]:
    notes = [f"{title}: {note}" for title, design in designs for note in design.quirk_notes]
    if len(notes) <= _MOST_QUIRK_NOTES:
        return notes
    mechs = counted(sum(bool(design.quirk_notes) for _, design in designs), "'Mech")
    return [f"the design quirks of {mechs} are not all played as they are written, as in {notes[0]}"]


class Muster:
    def __init__(self, document: Document, settings: BattleTechSettings, library: Library) -> None:
        self._document, self._settings, self._library = document, settings, library
        self.designs: list[MechDesign] = []
        self.notes: list[str] = []
        self.draws: list[str] = []
        self._numbers: dict[str, int] = {}  # of the designs, by their files
        self._worn: dict[int, Mech] = {}  # the sheets of those from force lists
        self._own_notes: list[str] = []
        # The user's, by their titles. The quirks of shipped 'Mechs are nothing that the user asked for.
        self._own_designs: list[tuple[str, MechDesign]] = []
        self._pools: dict[str, list[list[int]]] = {}  # by their settings, so that sides can share one
        self._check_lists_are_used()
        self._shelves = [self._shelves_of(side) for side in range(SIDES)]  # designs, by side and then by Split
        self.berthed = [berthed for side in range(SIDES) for berthed in (*self._listed(side), *self._units(side))]
        on_quirks = _on_quirks_in_play if "quirks" in settings.optional_rules else _on_quirks_that_are_off
        self.notes += [*self._own_notes, *on_quirks(self._own_designs)]
        if len(self.designs) > MAX_DESIGNS:
            fault = f"it holds {len(self.designs):,} designs, and the limit is {MAX_DESIGNS:,}: narrow its filter"
            raise document.error(("pool",), fault)

    def _check_lists_are_used(self) -> None:
        """A filter may go unused, so that a shipped scenario's units can be replaced."""
        sides, fault = self._settings.sides, "no unit is drawn from it: leave out a unit's `mech` to have it drawn"
        if self._settings.pool.mechs and not any(side.is_drawn and side.pool is None for side in sides):
            raise self._document.error(("pool",), fault)
        for index, side in enumerate(sides):
            if side.pool and side.pool.mechs and not side.is_drawn:
                raise self._document.error(("sides", index, "pool"), fault)

    def _number_of(self, member: Member[MechDesign]) -> int:
        if member.entry.file.title not in self._numbers:
            self._numbers[member.entry.file.title] = len(self.designs)
            self.designs.append(member.item)
            self._own_notes += member.notes(member.item.notes)
            if not member.entry.is_shipped:
                self._own_designs.append((member.entry.file.title, member.item))
        return self._numbers[member.entry.file.title]

    def _named(self, text: str, *place: str | int) -> Member[MechDesign]:
        with self._document.blaming(*place):
            entry = self._library.find_mech(text, self._document.path(text, *place))
            return Member(entry, self._library.design(entry))

    def _units(self, side: int) -> Iterator[Berthed]:
        for index, unit in enumerate(self._settings.sides[side].units or ()):
            place = "sides", side, "units", index
            design = DRAWN if unit.mech is None else self._number_of(self._named(unit.mech, *place, "mech"))
            if design != DRAWN:
                self._check_is_fitted(self.designs[design], unit, place)
            yield from [Berthed(side, unit, place, design)] * unit.count

    def _check_is_fitted(self, design: MechDesign, unit: UnitSettings, place: Place) -> None:
        for key, (what, kinds) in _NEEDED_FOR.items():
            if getattr(unit, key) and not has_fitting(design, *kinds):
                raise self._document.error((*place, key), f"the {design.name} has no {what}")

    def _listed(self, side: int) -> Iterator[Berthed]:
        settings, place = self._settings.sides[side], ("sides", side, "force")
        if settings.force is None:
            return
        with self._document.blaming(*place):
            force = Force(StoredFile.at(self._document.path(settings.force, *place)), self._library)
        if (count := len(force.recruits) + settings.unit_count) > MAX_FORCE:
            raise self._document.error(place, f"a side has at most {MAX_FORCE} 'Mechs, and this would have {count}")
        self.notes += force.notes
        self._own_designs += force.own_designs
        for (design, sheet, report), first in zip(force.recruits, networks_among(force.recruits), strict=True):
            self._worn[len(self.designs)] = sheet
            network = 0 if first is None else _FIRST_LISTED_NETWORK + first
            unit = UnitSettings.model_construct(gunnery=report.gunnery, piloting=report.piloting, c3_network=network)
            yield Berthed(side, unit, place, len(self.designs))
            self.designs.append(design)

    def _shelves_of(self, side: int) -> list[list[int]]:
        own = self._settings.sides[side]
        if not own.is_drawn:
            return []
        pool = self._settings.pool.refined_by(own.pool)
        place: Place = ("pool",) if own.pool is None else ("sides", side, "pool")
        if (key := pool.model_dump_json()) not in self._pools:
            members = self._filtered(pool, place) if pool.mechs is None else self._members(pool.mechs, place)
            with self._document.blaming(*place):
                train, held = by_split(members, self._settings.held_out, "'Mech")
            self._pools[key] = [[self._number_of(member) for member in shelf] for shelf in (train, held)]
        train_count, held_count = map(len, self._pools[key])
        drawn_from = summary_of(train_count, held_count, self._settings.held_out, "'Mech")
        self.draws.append(f"{SIDE_NAMES[side]} is drawn from {drawn_from}")
        return self._pools[key]

    def _members(self, names: Sequence[str], place: Place) -> list[Member[MechDesign]]:
        return [self._named(text, *place, "mechs", index) for index, text in enumerate(names)]

    def _filtered(self, pool: MechPool, place: Place) -> list[Member[MechDesign]]:
        def read(entry: Entry) -> MechDesign | None:
            tons = tons_in_mtf(entry.file.text()) if pool.tons else None
            if tons is not None and not is_within(tons, pool.tons):
                return None
            design = self._library.design(entry)
            return design if is_within(design.tons, pool.tons) and pool.admits(design.technology) else None

        entries = self._library.mechs or shipped_mechs()
        members, notes = gather(
            (entry for entry in entries if not pool.name or entry.matches(pool.name)), read, "'Mech"
        )
        if not members:
            where = f"in {self._library.title}" if self._library.mechs else "that is shipped"
            fault = f"no 'Mech {where} passes the filter and can be played"
            raise self._document.error(place, "; ".join([fault, *notes[:2]]))
        self.notes += notes
        return sorted(members, key=lambda member: member.item.tons)

    def stock_counts(self) -> dict[str, int]:
        """The room that the 'Mechs need behind a `Stock`."""
        picks = sum(len(shelf) for shelves in self._shelves for shelf in shelves)
        return {"designs": len(self.designs), "berths": len(self.berthed), "picks": picks}

    def _skill_of(self, berthed: Berthed, skill: str) -> int:
        """What the scenario gives a unit comes first, then what it gives its side, and then what a force list does."""
        is_its_own = berthed.design not in self._worn and skill in berthed.unit.model_fields_set
        of_side: int | None = getattr(self._settings.sides[berthed.side], skill)
        return getattr(berthed.unit, skill) if is_its_own or of_side is None else of_side

    def fill_stock(self, stock: Stock) -> None:
        for index, design in enumerate(self.designs):
            if index in self._worn:
                stock.designs[index] = self._worn[index]
            else:
                fill_sheet(stock.designs[index], design)
            stock.designs[index].design = index
        for berth, berthed in zip(stock.berths, self.berthed, strict=True):
            berth.design, berth.side, unit = berthed.design, berthed.side, berthed.unit
            berth.gunnery, berth.piloting = self._skill_of(berthed, "gunnery"), self._skill_of(berthed, "piloting")
            berth.network, berth.stealth = unit.c3_network, unit.stealth
        picks: list[int] = []
        for side, shelves in enumerate(self._shelves):
            for shelf, numbers in zip(stock.pools[side], shelves, strict=False):
                shelf.first, shelf.count = len(picks), len(numbers)
                picks += numbers
        stock.picks.as_array()[:] = picks
