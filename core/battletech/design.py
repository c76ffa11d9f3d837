"""A 'Mech as it was built, and its combat value."""

import functools
import math
from dataclasses import dataclass

from mechgym.core.battletech.condition import running_mp_for
from mechgym.core.battletech.equipment import WeaponType
from mechgym.core.battletech.terms import ARMS, Location, Mode, Part
from mechgym.core.battletech.to_hit import target_movement_modifier
from mechgym.core.dice import chance_to_roll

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

_VALUE_RANGES = range(1, 10)
_VALUE_NUMBER = 6
_SPARE_HEAT = 3


@dataclass(frozen=True)
class Mount:
    weapon: WeaponType
    location: Location
    rear: bool


@dataclass(frozen=True)
class Load:
    """A bin of ammunition."""

    weapon: WeaponType
    location: Location
    shots: int


@dataclass(frozen=True)
class MechDesign:
    """Tuples of eight go by `Location`. A slot is a part, with the index of its mount or load."""

    name: str
    tons: int
    walk_mp: int
    heat_sinks: int
    armor: tuple[int, ...]
    rear_armor: tuple[int, ...]
    slots: tuple[tuple[tuple[Part, int], ...], ...]
    mounts: tuple[Mount, ...]
    loads: tuple[Load, ...]

    def count(self, part: Part, *locations: Location) -> int:
        return sum(held is part for location in locations or Location for held, _ in self.slots[location])

    @property
    def jump_mp(self) -> int:
        return self.count(Part.JUMP_JET)

    @property
    def structure(self) -> tuple[int, ...]:
        centre, side, arm, leg = STRUCTURE[self.tons]
        return _HEAD_STRUCTURE, centre, side, side, arm, arm, leg, leg

    @property
    def total_armor(self) -> int:
        return sum(self.armor) + sum(self.rear_armor)

    @property
    def total_structure(self) -> int:
        return sum(self.structure)

    @property
    def can_flip_arms(self) -> bool:
        return self.count(Part.LOWER_ARM, *ARMS) + self.count(Part.HAND, *ARMS) == 0

    @functools.cached_property
    def combat_value(self) -> int:
        """The measure by which drawn forces are matched: the square root of offence times defence."""
        offence = sum(map(self._damage_at, _VALUE_RANGES)) / len(_VALUE_RANGES) + self.tons / 40
        running = target_movement_modifier(Mode.RUN, running_mp_for(self.walk_mp))
        evasion = max(running, target_movement_modifier(Mode.JUMP, self.jump_mp) if self.jump_mp else 0)
        defence = (self.total_armor + self.total_structure / 2) * (1 + 0.1 * evasion)
        return round(10 * math.sqrt(offence * defence))

    def _damage_at(self, distance: int) -> float:
        """From the loaded forward weapons that do most for their heat, up to what it can keep up."""
        loaded = {load.weapon for load in self.loads}
        weapons = [m.weapon for m in self.mounts if not m.rear and (not m.weapon.shots or m.weapon in loaded)]
        total, room = 0.0, self.heat_sinks + _SPARE_HEAT
        for weapon in sorted(weapons, key=lambda weapon: -_expected(weapon, distance) / max(weapon.heat, 0.1)):
            total += _expected(weapon, distance) * min(room / max(weapon.heat, 0.1), 1)
            room = max(room - weapon.heat, 0)
        return total

    def __repr__(self) -> str:
        return f"<MechDesign {self.name}, {self.tons} tons>"


def _expected(weapon: WeaponType, distance: int) -> float:
    bracket = sum(distance > last for last in weapon.ranges)
    modifier = 2 * bracket + max(weapon.minimum - distance + 1, 0)
    return (
        0.0 if bracket == len(weapon.ranges) else weapon.average_damage / 36 * chance_to_roll(_VALUE_NUMBER + modifier)
    )
