"""A 'Mech as it was built."""

import functools
from dataclasses import dataclass
from typing import Literal, NamedTuple

from mechgym.core.battletech.designs.equipment import Ammunition, GearType, MeleeType, WeaponType
from mechgym.core.battletech.designs.hardware import ArmorType, Case, Cockpit, Quality, StructureType
from mechgym.core.battletech.designs.quirks import Quirk, WeaponQuirk
from mechgym.core.battletech.terms import ARMS, LOCATIONS, Location, Part

Technology = Literal["introductory", "inner_sphere", "clan", "mixed"]

# By tonnage: the centre torso, a side torso, an arm and a leg. Every head has 3.
STRUCTURE = {
    20: (6, 5, 3, 4),
    25: (8, 6, 4, 6),
    30: (10, 7, 5, 7),
    35: (11, 8, 6, 8),
    40: (12, 10, 6, 10),
    45: (14, 11, 7, 11),
    50: (16, 12, 8, 12),
    55: (18, 13, 9, 13),
    60: (20, 14, 10, 14),
    65: (21, 15, 10, 15),
    70: (22, 15, 11, 15),
    75: (23, 16, 12, 16),
    80: (25, 17, 13, 17),
    85: (27, 18, 14, 18),
    90: (29, 19, 15, 19),
    95: (30, 20, 16, 20),
    100: (31, 21, 17, 21),
}
_HEAD_STRUCTURE = 3
_HEAVIEST_MEDIUM = 55


class Slot(NamedTuple):
    """A slot that cannot be hit, such as one of endo steel or CASE, is EMPTY.

    `item` indexes the design's mounts, loads or fittings. For other parts it tells one piece from the next in
    its location: the three slots of a double heat sink share it, and each slot of an engine has its own.
    """

    part: Part
    item: int = 0
    armored: bool = False
    name: str = ""  # in lower case, for the log; a weapon, a bin and gear have their own


@dataclass(frozen=True)
class Mount:
    """A split weapon's `location` is the one nearer the centre, whose arc it has."""

    weapon: WeaponType
    location: Location
    rear: bool = False
    split_into: Location | None = None
    array: int | None = None  # the mount of the array that this machine gun belongs to
    quirks: frozenset[WeaponQuirk] = frozenset()


@dataclass(frozen=True)
class Load:
    """A bin of ammunition. A one-shot weapon's own has no slot."""

    ammunition: Ammunition
    location: Location
    shots: int
    mount: int | None = None  # the one-shot weapon


@dataclass(frozen=True)
class Fitting:
    """A piece of gear. Stealth armour is one too, with no slot."""

    gear: GearType
    location: Location
    mount: int | None = None  # the launcher or PPC that it serves, or a C3 master's own TAG, which has no slot


@dataclass(frozen=True)
class MechDesign:
    """Tuples of eight go by `Location`. A quad's front legs stand in the place of arms."""

    name: str
    technology: Technology
    tons: int
    walk_mp: int
    heat_sinks: int
    armor: tuple[int, ...]
    rear_armor: tuple[int, ...]
    slots: tuple[tuple[Slot, ...], ...]
    mounts: tuple[Mount, ...] = ()  # in the order of firing: the biggest hits first
    loads: tuple[Load, ...] = ()
    fittings: tuple[Fitting, ...] = ()
    melee: tuple[MeleeType | None, ...] = (None,) * LOCATIONS
    case: tuple[Case, ...] = (Case.NONE,) * LOCATIONS
    qualities: frozenset[Quality] = frozenset()
    armor_type: ArmorType = ArmorType.STANDARD
    structure_type: StructureType = StructureType.STANDARD
    cockpit: Cockpit = Cockpit.STANDARD
    sink_rating: int = 1  # 2 for double heat sinks
    booster_mp: int = 0
    notes: tuple[str, ...] = ()  # whatever of its file is inert, or is not played as it is written
    # These, and the quirks of its mounts, count only where a scenario plays quirks.
    quirks: frozenset[Quirk] = frozenset()
    weak_head: int = 0  # points of armour lost
    melee_modifiers: tuple[int, ...] = (0,) * LOCATIONS  # to hit, for an accurate or inaccurate physical weapon
    quirk_notes: tuple[str, ...] = ()  # on those of its file that are not played as they are written

    def count(self, part: Part, *locations: Location) -> int:
        """Of pieces, however many slots each fills."""
        return sum(len({slot.item for slot in self.slots[at] if slot.part is part}) for at in locations or Location)

    @property
    def is_quad(self) -> bool:
        return Quality.QUAD in self.qualities

    @property
    def is_light_or_medium(self) -> bool:
        return self.tons <= _HEAVIEST_MEDIUM

    @property
    def has_quirks(self) -> bool:
        return bool(self.quirks or self.weak_head or any(self.melee_modifiers)) or any(
            mount.quirks for mount in self.mounts
        )

    @property
    def wing_mp(self) -> int:
        return 0 if not self.count(Part.PARTIAL_WING) else 2 if self.is_light_or_medium else 1

    @functools.cached_property
    def jump_mp(self) -> int:
        """By its jets and wing, or by its boosters."""
        jets = self.count(Part.JUMP_JET)
        return max(jets + self.wing_mp if jets else 0, self.booster_mp)

    @property
    def dissipation(self) -> int:
        """Of its heat sinks."""
        return self.heat_sinks * self.sink_rating

    @property
    def structure(self) -> tuple[int, ...]:
        centre, side, arm, leg = STRUCTURE[self.tons]
        front = leg if self.is_quad else arm
        return _HEAD_STRUCTURE, centre, side, side, front, front, leg, leg

    @property
    def total_armor(self) -> int:
        return sum(self.armor) + sum(self.rear_armor)

    @property
    def total_structure(self) -> int:
        return sum(self.structure)

    @property
    def can_flip_arms(self) -> bool:
        is_tied = self.is_quad or any(mount.split_into in ARMS for mount in self.mounts)
        return not is_tied and self.count(Part.LOWER_ARM, *ARMS) + self.count(Part.HAND, *ARMS) == 0

    def __repr__(self) -> str:
        return f"<MechDesign {self.name}, {self.tons} tons>"
