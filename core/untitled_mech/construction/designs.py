"""From a blueprint to a finished design, and the designs that are shipped."""

import functools
import math
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mechgym.core.bits import includes
from mechgym.core.documents import Document, Place
from mechgym.core.errors import InputError
from mechgym.core.files import YAML_SUFFIXES, shipped_file, shipped_files
from mechgym.core.names import spaced
from mechgym.core.untitled_mech.construction.armament import arm
from mechgym.core.untitled_mech.construction.blueprint import Blueprint, PilotSpec
from mechgym.core.untitled_mech.construction.frames import build_frame, draw_up_hit_table
from mechgym.core.untitled_mech.construction.outfit import fit_cockpit, fit_drive, fit_systems
from mechgym.core.untitled_mech.construction.pilots import seat_pilot
from mechgym.core.untitled_mech.construction.prices import multipliers_of, tenths
from mechgym.core.untitled_mech.construction.printing import sheet_text
from mechgym.core.untitled_mech.construction.yard import Yard, require
from mechgym.core.untitled_mech.fitness import load_of, ram_damage, refit
from mechgym.core.untitled_mech.sheet import Sheet
from mechgym.core.untitled_mech.state import Battlefield, Mech
from mechgym.core.untitled_mech.terms import MAX_WEAPONS, NONE, RAM, STRIKE, TRUE_FLIGHT, Form


@dataclass(frozen=True, repr=False)
class Design:
    """A legal mech, with all that follows from its blueprint. It prints as its sheet."""

    name: str
    description: str
    sheet: Sheet
    locations: tuple[str, ...]
    weapons: tuple[str, ...]
    bill: Mapping[str, int]  # in tenths of a CP
    multipliers: Mapping[str, float]
    spaces: Mapping[str, tuple[int, int]]  # of each module, in tenths: used, and in all
    notes: tuple[str, ...]
    subunit: "Design | None"

    def __str__(self) -> str:
        return "\n".join([sheet_text(self), *(f"  note: {note}" for note in self.notes)])

    def __repr__(self) -> str:
        return f"<{self.name}: {self.summary}>"

    @property
    def cost(self) -> float:
        """In CP."""
        return self.sheet.cost / 10

    @property
    def tons(self) -> float:
        return self.sheet.half_tons / 2

    @property
    def forms(self) -> list[Form]:
        """The one in which it starts comes first."""
        return sorted(
            (form for form in Form if includes(self.sheet.forms, form)), key=lambda form: form != self.sheet.form
        )

    @property
    def summary(self) -> str:
        return f"{' and '.join(map(spaced, self.forms))}, {self.cost:g} CP, {self.tons:g} tons"

    def attack_name(self, index: int) -> str:
        return self.weapons[index] if index < MAX_WEAPONS else ("strike", "ram", "grapple")[index - STRIKE]

    def fresh(self, form: int) -> Mech:
        """Undamaged, in one of its forms, on dry land."""
        mech = Mech()
        mech.sheet, mech.rigged = self.sheet, NONE
        mech.sheet.form = Form(form)
        refit(_DRY_LAND, mech)
        return mech


_DRY_LAND = Battlefield()
_DEAREST_DESIGN = 1_000_000
_MOST_BURDEN = 10  # times LP: the table of encumbrance ends there


def _bulk_of(subunit: Design) -> int:
    """The Spaces of its modules and of its exposed systems."""
    return math.ceil(sum(total for _, total in subunit.spaces.values()) / 10)


def _finish(yard: Yard, subunit: Design | None) -> Design:
    blueprint, sheet = yard.blueprint, yard.sheet
    multipliers = {name: value for name, value in multipliers_of(blueprint).items() if value}
    cost = sum(yard.bill.values()) / 10 * (1 + sum(multipliers.values()))
    with yard.blaming():
        require(cost <= _DEAREST_DESIGN, f"the limit for one design is {_DEAREST_DESIGN:,} CP")
    sheet.cost = tenths(cost) + (subunit.sheet.cost if subunit else 0)
    sheet.weapons[RAM].damage = ram_damage(sheet)
    # An exposed system has twice the Spaces that count in the hit location table.
    spaces = {
        name: (total - yard.room[name], total) if name in yard.room else (2 * total, 2 * total)
        for name, total in yard.spaces.items()
    }
    notes = (*yard.notes, *(subunit.notes if subunit else ()))
    names = tuple(yard.names), tuple(blueprint.weapons)
    return Design(
        blueprint.design, blueprint.description or "", sheet, *names, yard.bill, multipliers, spaces, notes, subunit
    )


def _check_flight(yard: Yard, mech: Mech) -> None:
    form, flight = mech.sheet.form, mech.fitness.flight
    require(form != Form.FIGHTER or flight >= TRUE_FLIGHT, f"a fighter needs a flight MA of {TRUE_FLIGHT} or more")
    require(
        form != Form.TANK or flight or includes(yard.sheet.gear_forms, form),
        f"a tank with no wheels or treads needs a ground effect system, or a flight MA of {TRUE_FLIGHT} or more",
    )


def _check_burden(mech: Mech) -> None:
    load, most = load_of(mech) / 100, _MOST_BURDEN * mech.fitness.lift
    require(load <= most, f"its ammunition, ordnance and fuel weigh {load:g} LP, and it can carry {most} at the most")


def _check_whole(yard: Yard, design: Design) -> None:
    budget = yard.blueprint.budget
    with yard.blaming("budget"):
        require(budget is None or design.cost <= budget, f"it costs {design.cost:g} CP, which is over its budget")
    for form in design.forms:
        mech = design.fresh(form)
        with yard.blaming("propulsion"):
            _check_flight(yard, mech)
        with yard.blaming():
            _check_burden(mech)


def build(document: Document, place: Place, blueprint: Blueprint) -> Design:
    """`place` is where the blueprint stands in its document, for errors."""
    subunit = None
    if blueprint.subunit:
        with document.blaming(*place, "subunit"):
            require(blueprint.subunit.subunit is None, "a subunit cannot have one of its own")
            require(blueprint.subunit.pilot == PilotSpec(), "a subunit is flown by the mech's own `pilot`")
        subunit = build(document, (*place, "subunit"), blueprint.subunit)
    yard = Yard(document, place, blueprint)
    build_frame(yard)
    with yard.blaming("cockpit"):
        fit_cockpit(yard, _bulk_of(subunit) if subunit else 0)
    fit_systems(yard)
    arm(yard)
    yard.sheet.half_tons += subunit.sheet.half_tons if subunit else 0
    fit_drive(yard)
    seat_pilot(yard)
    draw_up_hit_table(yard)
    design = _finish(yard, subunit)
    _check_whole(yard, design)
    return design


def design_in(document: Document, pilot: PilotSpec | None = None) -> Design:
    blueprint = document.validate(Blueprint)
    return build(document, (), blueprint.model_copy(update={"pilot": pilot}) if pilot else blueprint)


def load_design(source: str | os.PathLike[str] | Mapping[str, Any]) -> Design:
    """A design from the name of a shipped one, the path of a YAML file, or the same data as a dict.

    One that breaks a rule of construction is refused with that rule.
    """
    if isinstance(source, Mapping):
        return design_in(Document("design", dict(source)))
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"a design is a name, a path or a dict, not {source!r:.60}")
    if isinstance(source, str) and Path(source).suffix.lower() not in YAML_SUFFIXES:
        return design_in(Document.read(shipped_file("untitled_mech", "mech", source)))
    return design_in(Document.read(Path(source)))


@functools.cache
def roster() -> tuple[Design, ...]:
    return tuple(design_in(Document.read(path)) for path in shipped_files("untitled_mech").values())
