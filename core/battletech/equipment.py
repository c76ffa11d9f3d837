"""The weapons table, and what the words in a critical slot stand for."""

import functools
import re
from dataclasses import dataclass

import pydantic

from mechgym.core.battletech.hit_location import LARGEST_CLUSTER, THROWS, cluster_hits
from mechgym.core.battletech.state import MAX_RANGE
from mechgym.core.battletech.terms import Part
from mechgym.core.documents import Document, Section
from mechgym.core.errors import InputError
from mechgym.core.files import shipped

PART_NAMES = {
    Part.EMPTY: ("-Empty-",),
    Part.ENGINE: ("Engine", "Fusion Engine"),
    Part.GYRO: ("Gyro",),
    Part.COCKPIT: ("Cockpit",),
    Part.SENSORS: ("Sensors",),
    Part.LIFE_SUPPORT: ("Life Support",),
    Part.SHOULDER: ("Shoulder",),
    Part.UPPER_ARM: ("Upper Arm Actuator",),
    Part.LOWER_ARM: ("Lower Arm Actuator",),
    Part.HAND: ("Hand Actuator",),
    Part.HIP: ("Hip",),
    Part.UPPER_LEG: ("Upper Leg Actuator",),
    Part.LOWER_LEG: ("Lower Leg Actuator",),
    Part.FOOT: ("Foot Actuator",),
    Part.HEAT_SINK: ("Heat Sink", "Single Heat Sink"),
    Part.JUMP_JET: ("Jump Jet",),
    Part.HATCHET: ("Hatchet",),
}

_SUFFIX = re.compile(r"\s*\((r|omnipod|split)\)", re.IGNORECASE)
_AMMUNITION = re.compile(r"(?:ammo(?P<after>.+?)|(?P<before>.+?)ammo)(?P<load>half|full|100|200)?")


class WeaponType(Section):
    name: str
    also: tuple[str, ...] = ()
    heat: int
    damage: int
    cluster: int = pydantic.Field(0, le=LARGEST_CLUSTER)
    grouping: int = 0
    minimum: int = 0
    ranges: tuple[int, int, pydantic.conint(le=MAX_RANGE)]  # type: ignore[valid-type]
    slots: int
    tons: float
    shots: int = 0  # in a ton of ammunition
    can_heat: bool = False

    @property
    def shot_damage(self) -> int:
        return self.damage * max(self.cluster, 1)

    @property
    def hit_size(self) -> int:
        return self.grouping or self.damage

    @property
    def average_damage(self) -> int:
        """Of a hit, in 36ths."""
        if not self.cluster:
            return 36 * self.damage
        return sum(throws * cluster_hits(self.cluster, roll) for roll, throws in enumerate(THROWS, 2)) * self.damage


class _Table(Section):
    weapons: tuple[WeaponType, ...]


@functools.cache
def weapon_types() -> tuple[WeaponType, ...]:
    return Document.read(shipped("battletech", "weapons.yaml")).validate(_Table).weapons


@dataclass(frozen=True)
class Filling:
    """What one slot holds."""

    part: Part
    weapon: WeaponType | None = None  # itself, or the one that this ammunition feeds
    rear: bool = False
    shots: int = 0


def _bare(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.casefold()).removeprefix("is")


@functools.cache
def _by_bare_name() -> dict[str, Part | WeaponType]:
    parts = {_bare(name): part for part, names in PART_NAMES.items() for name in names}
    return parts | {_bare(name): weapon for weapon in weapon_types() for name in (weapon.name, *weapon.also)}


@functools.lru_cache(maxsize=4096)
def filling_named(text: str) -> Filling:
    name, known = _bare(_SUFFIX.sub("", text)), _by_bare_name()
    item = known.get(name)
    if isinstance(item, Part):
        return Filling(item)
    if item is not None:
        return Filling(Part.WEAPON, item, rear="r" in map(str.lower, _SUFFIX.findall(text)))
    if ammunition := _AMMUNITION.fullmatch(name):
        weapon = known.get(ammunition["after"] or ammunition["before"])
        if isinstance(weapon, WeaponType) and weapon.shots:
            is_half = ammunition["load"] in ("half", "100")
            return Filling(Part.AMMUNITION, weapon, shots=weapon.shots // 2 if is_half else weapon.shots)
    raise InputError(f"{text!r:.80} is not introductory equipment, which is all that is played")
