"""Turn a force list into the 'Mechs that take the field, with notes on all that does not."""

from collections.abc import Sequence
from typing import NamedTuple

from mechgym.core.battletech.condition import could_ever_stand
from mechgym.core.battletech.damage.warrior import FATAL_WOUNDS
from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.files.library import MECH, Library
from mechgym.core.battletech.files.mtf import parse_mech
from mechgym.core.battletech.files.mul import Listing, UnitReport, parse_force_list
from mechgym.core.battletech.files.prior_damage import Veteran
from mechgym.core.battletech.movement.mobility import cold_walking_mp
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.terms import Fate
from mechgym.core.errors import InputError, counted
from mechgym.core.folders import StoredFile

_MECH_TYPES = ("", "biped", "quad", "tripod")
_MOST_FAULTS = 10
_RAPID_FIRE = "rapid fire is not set gun by gun: the optional rule `rapid_fire_machine_guns` gives it to all"


class Recruit(NamedTuple):
    design: MechDesign
    sheet: Mech
    report: UnitReport


class Force:
    """Units of other types, and 'Mechs that could never enter the board, are left out with a note."""

    def __init__(self, file: StoredFile, library: Library) -> None:
        self.recruits: list[Recruit] = []
        self.own_designs: list[tuple[str, MechDesign]] = []  # those that are not shipped, each with its place
        self._library, self._remarks = library, list[str]()
        listings, self._left_out = parse_force_list(file.text(), file.title)
        faults = []
        for listing in listings:
            try:
                self._enlist(listing)
            except InputError as error:
                faults.append(error)
                if len(faults) == _MOST_FAULTS:
                    break
        if faults:
            raise _together(faults)
        if not self.recruits:
            raise InputError(f"{file.title}: no 'Mech in it can be played: {'; '.join(self._left_out[:_MOST_FAULTS])}")
        kept = sorted({key for recruit in self.recruits for key in recruit.report.bookkeeping})
        bookkeeping = [f"{file.title}: bookkeeping is passed over: {', '.join(kept)}"] if kept else []
        self.notes = [*self._left_out, *self._remarks, *bookkeeping]

    def _enlist(self, listing: Listing) -> None:
        whose = f"{listing.place}: {listing.name:.80}"
        embedded = listing.embedded_unit()
        if kind := self._other_type(listing, embedded):
            self._left_out.append(f"{whose} is left out: it is no 'Mech, but of the type {kind:.40}")
            return
        report = listing.report()
        try:
            veteran = Veteran(self._design(listing, embedded), report, self._library.inert)
        except InputError as error:
            raise error.within(whose) from None
        if hindrance := _hindrance(veteran.sheet, report):
            self._left_out.append(f"{whose} is left out: {hindrance}")
            return
        unplayed = [f"not played: {', '.join(dict.fromkeys(report.unplayed))}"] if report.unplayed else []
        unplayed += [_RAPID_FIRE] * report.has_rapid_fire
        self._remarks += [f"{whose}: {note}" for note in (*veteran.notes, *unplayed, *veteran.design.notes)]
        self.recruits.append(Recruit(veteran.design, veteran.sheet, report))
        if embedded or not self._library.find_mech(listing.name).is_shipped:
            self.own_designs.append((whose, veteran.design))

    def _other_type(self, listing: Listing, embedded: tuple[str, str] | None) -> str | None:
        """ProtoMechs walk on legs too, and only their own files tell them apart."""
        if listing.motive_type.lower() not in _MECH_TYPES:
            return listing.motive_type
        if embedded:
            return None if embedded[0].lower().endswith(MECH) else embedded[0]
        return self._library.other_type(listing.name)

    def _design(self, listing: Listing, embedded: tuple[str, str] | None) -> MechDesign:
        if embedded:
            return parse_mech(embedded[1], embedded[0], inert=self._library.inert)
        return self._library.design(self._library.find_mech(listing.name))


def _hindrance(mech: Mech, report: UnitReport) -> str:
    if report.has_ejected:
        return "its pilot has ejected"
    if report.wounds == FATAL_WOUNDS:
        return "its pilot is dead"
    if mech.fate != Fate.ALIVE:
        return f"it is destroyed ({Fate(mech.fate).name.replace('_', ' ').lower()})"
    if not could_ever_stand(mech) or cold_walking_mp(mech) == 0:
        return "it cannot walk, and so could never enter the board"
    return ""


def _together(faults: Sequence[InputError]) -> InputError:
    first, *others = faults
    if others:
        count = f"{'at least ' * (len(faults) == _MOST_FAULTS)}{counted(len(others), 'more unit')}"
        first.args = ("\n  ".join([f"{first}\nAnd {count}:", *map(str, others)]),)
    return first


def networks_among(recruits: Sequence[Recruit]) -> list[int | None]:
    """For each 'Mech that has a C3 id, the first of those that are linked with it, which may be itself alone."""
    groups: list[tuple[set[str], list[int]]] = []
    for index, recruit in enumerate(recruits):
        ids, members = set(recruit.report.c3_ids), [index]
        for group in [group for group in groups if group[0] & ids]:
            groups.remove(group)
            ids, members = ids | group[0], members + group[1]
        groups.append((ids, members))
    firsts = {member: min(members) for ids, members in groups if ids for member in members}
    return [firsts.get(index) for index in range(len(recruits))]
