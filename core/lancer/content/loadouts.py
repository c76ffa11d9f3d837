"""A build with its gear looked up, and the rules of construction."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mechgym.core.errors import InputError, counted
from mechgym.core.lancer.content.catalog import Catalog, Item
from mechgym.core.lancer.content.vocabulary import MOUNT_SIZES, BuildSpec, FittingSpec, FrameSpec
from mechgym.core.lancer.content.words import tag_value
from mechgym.core.lancer.space import FAR
from mechgym.core.lancer.terms import GearKind, Skill
from mechgym.core.names import names_of

_TAKES = {
    "aux": [["auxiliary"]],
    "aux/aux": [["auxiliary", "auxiliary"]],
    "main": [["main"]],
    "main/aux": [["main", "auxiliary"]],
    "flex": [["main"], ["auxiliary", "auxiliary"]],
    "heavy": [["superheavy"]],
}
_PILOT_WEAPONS = 2


class Fitting(NamedTuple):
    weapon: Item
    mod: Item | None = None


@dataclass
class Loadout:
    name: str
    frame: Item
    level: int
    skills: tuple[int, ...]
    mounts: list[list[Fitting]] = field(default_factory=list)
    gear: list[tuple[GearKind, Item]] = field(default_factory=list)  # besides the frame's own
    suit: Item | None = None
    sidearms: list[Item] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def grit(self) -> int:
        return (self.level + 1) // 2

    @property
    def fittings(self) -> list[Fitting]:
        return [fitting for mount in self.mounts for fitting in mount]

    @property
    def all_gear(self) -> list[tuple[GearKind, Item]]:
        frame: FrameSpec = self.frame.spec
        own = [(GearKind.FIXTURE, Item(*trait)) for trait in frame.traits.items()]
        return [*self.gear, *own, *((GearKind.CORE, Item(*core)) for core in frame.core.items())]

    def total(self, stat: str) -> int:
        """Of a bonus that acts as the mech is built."""
        return sum(bonus.amount for _, item in self.all_gear for bonus in item.spec.bonuses if bonus.stat == stat)

    def add_talent(self, talent: Item, rank: int) -> None:
        ranks = talent.spec[:rank]
        if len(ranks) < rank:
            raise InputError(f"{talent.name} has no rank {rank}")
        self.gear += [(GearKind.TALENT, Item(f"{talent.name} {number}", spec)) for number, spec in enumerate(ranks, 1)]
        self.notes += talent.notes


def _fitting(catalog: Catalog, given: FittingSpec) -> Fitting:
    weapon, mod = catalog.find("weapons", given.weapon), catalog.find("mods", given.mod) if given.mod else None
    if mod and weapon.spec.type not in mod.spec.fits:
        raise InputError(
            f"{mod.name} fits only these weapons: {', '.join(mod.spec.fits)}. {weapon.name} is {weapon.spec.type}"
        )
    return Fitting(weapon, mod)


def _suits_mount(kind: str, sizes: Sequence[str]) -> bool:
    """A slot takes any weapon up to its size."""
    ranks = sorted((MOUNT_SIZES.index(size) if size in MOUNT_SIZES else FAR for size in sizes), reverse=True)
    return any(
        len(ranks) <= len(slots)
        and all(rank <= MOUNT_SIZES.index(slot) for rank, slot in zip(ranks, slots, strict=False))
        for slots in _TAKES[kind]
    )


def _check_mounts(loadout: Loadout) -> None:
    kinds = [*loadout.frame.spec.mounts, *["flex"] * loadout.total("flex_mounts")]
    if len(loadout.mounts) > len(kinds):
        raise InputError(
            f"{loadout.frame.name} has {counted(len(kinds), 'mount')} ({', '.join(kinds)}), not {len(loadout.mounts)}"
        )
    for kind, mount in zip(kinds, loadout.mounts, strict=False):
        if not _suits_mount(kind, [fitting.weapon.spec.mount for fitting in mount]):
            held = " and ".join(f"{fitting.weapon.name} ({fitting.weapon.spec.mount})" for fitting in mount)
            raise InputError(f"a {kind} mount cannot hold {held}")
    superheavies = sum(fitting.weapon.spec.mount == "superheavy" for fitting in loadout.fittings)
    if superheavies > len(kinds) - sum(map(bool, loadout.mounts)):
        raise InputError("a superheavy weapon takes a heavy mount and one more, which must be left empty")


def _check_limits(loadout: Loadout, build: BuildSpec) -> None:
    items = [item for kind, item in loadout.gear if kind == GearKind.SYSTEM]
    items += [item for fitting in loadout.fittings for item in fitting if item]
    points = loadout.frame.spec.sp + loadout.grit + loadout.skills[Skill.SYSTEMS] // 2 + loadout.total("system_points")
    for what, count, most in (
        ("points of mech skills", sum(loadout.skills), build.level + 2),
        ("ranks of talents", sum(build.talents.values()), build.level + 3),
        ("core bonuses", len(build.core_bonuses), build.level // 3),
        ("system points", sum(item.spec.sp for item in items), points),
        (
            "AI systems",
            sum(bool(tag_value(item.spec.tags, "ai") + tag_value(item.spec.tags, "nhp")) for item in items),
            1,
        ),
        ("pilot weapons", len(loadout.sidearms), _PILOT_WEAPONS + loadout.total("pilot_weapons")),
    ):
        if count > most:
            raise InputError(f"it has {count} {what}, and this build at level {build.level} may have {most}")
    for name, copies in Counter(item.name for item in items if tag_value(item.spec.tags, "unique")).items():
        if copies > 1:
            raise InputError(f"{name} is unique, so a mech cannot have {copies}")
    for weapon in loadout.sidearms:
        if weapon.spec.mount != "pilot":
            raise InputError(f"{weapon.name} is a mech's weapon, which a pilot cannot carry")


def outfit(catalog: Catalog, name: str, build: BuildSpec, reserves: Sequence[Item] = ()) -> Loadout:
    """Refuses an illegal build, with the rule that it breaks."""
    skills = tuple(build.skills.get(skill, 0) for skill in names_of(Skill))
    loadout = Loadout(name, catalog.find("frames", build.frame), build.level, skills)
    loadout.mounts = [[_fitting(catalog, given) for given in mount] for mount in build.mounts]
    loadout.gear += [(GearKind.SYSTEM, catalog.find("systems", system)) for system in build.systems]
    loadout.gear += [(GearKind.FIXTURE, catalog.find("core_bonuses", bonus)) for bonus in build.core_bonuses]
    loadout.gear += [(GearKind.FIXTURE, reserve) for reserve in reserves]
    for talent, rank in build.talents.items():
        loadout.add_talent(catalog.find("talents", talent), rank)
    loadout.suit = catalog.find("suits", build.suit) if build.suit else None
    loadout.sidearms = [catalog.find("weapons", weapon) for weapon in build.sidearms]
    _check_mounts(loadout)
    _check_limits(loadout, build)
    loadout.mounts += [
        [Fitting(catalog.find("weapons", weapon))] for _, item in loadout.all_gear for weapon in item.spec.integrated
    ]
    return loadout
