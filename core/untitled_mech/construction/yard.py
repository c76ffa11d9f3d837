"""A mech under construction: its sheet so far, its bill, and the Spaces that each module has left."""

import contextlib
import re
from collections.abc import Iterable, Sequence

from mechgym.core.bits import bits_of
from mechgym.core.compiler import allocate
from mechgym.core.documents import Document, Place
from mechgym.core.errors import InputError, one_of
from mechgym.core.names import member
from mechgym.core.untitled_mech.construction.blueprint import Blueprint
from mechgym.core.untitled_mech.construction.parts import ModuleSpec, Placed
from mechgym.core.untitled_mech.construction.prices import SPACE_SAVED, SPLIT, tenths
from mechgym.core.untitled_mech.construction.tables import level_of
from mechgym.core.untitled_mech.sheet import Fitting, Sheet
from mechgym.core.untitled_mech.terms import MAX_FITTINGS, MAX_LOCATIONS, MAX_MODULES, Limb, System

RADAR = "spotting radar"
HEAVIEST_LOAD = 30_000  # in hundredths of a point of LP, of one thing: a sheet holds little more
_LEAST_SHARE = 4  # a compact system keeps a quarter of its Spaces


def require(holds: object, rule: str) -> None:
    if not holds:
        raise InputError(rule)


def limb_of(name: str, module: ModuleSpec) -> Limb:
    """Its `kind`, or else the word in its name that is one: "left arm", "foreleg 2"."""
    if module.kind:
        return member(Limb, module.kind)
    found = re.findall(r"(head|core|arm|wing|tail|pod|leg)(?![a-z])", name.lower())
    require(found, f"the module {name!r} needs a `kind`: head, core, arm, leg, wing, tail or pod")
    return member(Limb, found[-1])


class Yard:
    """Costs and Spaces are in tenths."""

    def __init__(self, document: Document, place: Place, blueprint: Blueprint) -> None:
        self.blueprint, self._document, self._place = blueprint, document, place
        self.sheet = allocate(Sheet)
        self.bill: dict[str, int] = {}
        self.spaces: dict[str, int] = {}  # by location
        self.room: dict[str, int] = {}  # by module
        self.grips: dict[str, int] = {}  # what each module's hand can still hold
        self.notes: list[str] = []
        with self.blaming("modules"):
            limbs = {name: limb_of(name, module) for name, module in blueprint.modules.items()}
            exposed = [name for name, weapon in blueprint.weapons.items() if weapon.mount in ("external", "handheld")]
            exposed += [RADAR] * blueprint.sensors.radar
            require(
                len({*limbs, *exposed}) == len(limbs) + len(exposed),
                "each module and exposed system needs a name of its own",
            )
            require(len(limbs) <= MAX_MODULES, f"a mech has no more than {MAX_MODULES} modules, not {len(limbs)}")
            require(
                len(limbs) + len(exposed) <= MAX_LOCATIONS, f"the limit is {MAX_LOCATIONS} modules and exposed systems"
            )
            require(list(limbs.values()).count(Limb.CORE) == 1, "every mech has one core module")
        limbs |= dict.fromkeys(exposed, Limb.EXPOSED)
        self.limbs = dict(sorted(limbs.items(), key=lambda pair: pair[1]))
        self.names = list(self.limbs)
        self.core = self.named(Limb.CORE)[0]

    def blaming(self, *keys: str | int) -> contextlib.AbstractContextManager[None]:
        return self._document.blaming(*self._place, *keys)

    def named(self, limb: Limb) -> list[str]:
        return [name for name, kind in self.limbs.items() if kind is limb]

    def place_of(self, module: str) -> int:
        return self.names.index(one_of("module", module, self.blueprint.modules))

    def level_of(self, module: str) -> int:
        return level_of(self.blueprint.modules[module].size or self.blueprint.size)

    def charge(self, item: str, points: float) -> None:
        if points:
            self.bill[item] = self.bill.get(item, 0) + tenths(points)

    def take_room(
        self, item: str, modules: Sequence[str], spaces: float, is_compact: bool, room: dict[str, int]
    ) -> list[int]:
        """Spread it over the modules, as evenly as they allow. Returns what each takes."""
        needed, free = tenths(spaces), sum(room[name] for name in modules)
        if is_compact and free < needed <= _LEAST_SHARE * free:
            self.charge(f"{item}, made compact", SPACE_SAVED * (needed - free) / 10)
            needed = free
        where = f"the {'grip of the ' * (room is self.grips)}{' and '.join(modules)}"
        require(needed <= free, f"{item} needs {needed / 10:g} Spaces, but {where} can only spare {free / 10:g}")
        shares = {}
        for done, name in enumerate(sorted(modules, key=room.__getitem__)):
            shares[name] = min(room[name], -(-needed // (len(modules) - done)))
            room[name], needed = room[name] - shares[name], needed - shares[name]
        return [shares[name] for name in modules]

    def stow(self, item: str, placed: Placed, spaces: float) -> dict[int, int]:
        """Find a system its Spaces. Returns how many it has in each location."""
        modules = placed.places or [self.core]
        places = [self.place_of(name) for name in modules]
        self.charge(f"{item}, split", SPLIT * (len(modules) - 1))
        return dict(zip(places, self.take_room(item, modules, spaces, placed.compact, self.room), strict=True))

    def fit(self, system: System, places: Iterable[int], sp: int = 0) -> Fitting:
        """SP weighs half a ton a point."""
        sheet = self.sheet
        require(sheet.fitting_count < MAX_FITTINGS, f"the limit is {MAX_FITTINGS} systems")
        fitting = sheet.fittings[sheet.fitting_count]
        fitting.system, fitting.places, fitting.sp = system, bits_of(places), max(sp, 1)
        sheet.fitting_count, sheet.half_tons = sheet.fitting_count + 1, sheet.half_tons + sp
        return fitting

    def install(self, item: str, system: System, placed: Placed, cost: float, spaces: float, sp: int = 0) -> Fitting:
        self.charge(item, cost)
        return self.fit(system, self.stow(item, placed, spaces), sp)

    def expose(self, name: str, parent: int, spaces: float, sp: int) -> int:
        """Half of its Spaces count in the hit location table."""
        place = self.names.index(name)
        location = self.sheet.locations[place]
        location.limb, location.parent, location.sp, location.full_sp = Limb.EXPOSED, parent, sp, sp
        self.spaces[name] = tenths(spaces / 2)
        return place
