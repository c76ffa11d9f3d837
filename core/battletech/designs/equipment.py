"""The tables of weapons, ammunition and gear."""

import enum
import functools
import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from mechgym.core.battletech.designs.hardware import GearKind, MeleeTrait, Munition, Tech, Trait
from mechgym.core.battletech.fire.clusters import average_hits
from mechgym.core.battletech.terms import IMPOSSIBLE
from mechgym.core.files import shipped

ByRange = tuple[int, int, int]  # short, medium, long

_NOTHING = (0, 0, 0)
_BLUNTED_BY = 3
_HEAT_AN_INFERNO = 2
_INFERNO_TO_WOODS = 4
_INFERNO_TO_BUILDINGS = 2
# The Fire Table (p. 64), from the most apt. Pulse weapons are energy weapons too.
_AUTOMATIC = 0
_IGNITION = {Trait.FLAMER: 3, Trait.ENERGY: 7, Trait.MISSILE: 9, Trait.BALLISTIC: 9}
_STARTS_NO_FIRE = frozenset({Trait.ANTI_MISSILE, Trait.TORPEDO})
_SHOTS_SHARE = {Munition.ARMOR_PIERCING: 0.5, Munition.PRECISION: 0.5, Munition.CASELESS: 2}
_TORPEDO_MUNITIONS = (Munition.STANDARD, Munition.ARTEMIS_IV, Munition.ARTEMIS_V)


@dataclass(frozen=True)
class WeaponType:
    name: str
    tech: Tech
    heat: int  # a shot
    damage: ByRange  # of each projectile
    tons: float
    slots: int
    traits: frozenset[Trait]
    introductory: bool = False
    ranges: ByRange = _NOTHING  # the last hex of each bracket
    underwater: ByRange = _NOTHING
    minimum: int = 0
    modifier: ByRange = _NOTHING  # to hit
    cluster: ByRange = _NOTHING  # projectiles a shot, or 0 for a single hit
    cluster_modifier: ByRange = _NOTHING
    grouping: int = 0  # points of damage to a hit location
    rate: int = 1  # the most shots in one attack
    heat_dealt: int = 0  # by each projectile
    heat_dice: int = 0
    piercing: int = 0  # to the critical roll of armour-piercing ammunition
    explosion: int = 0  # of the weapon itself, on a critical hit
    shots: int = 0  # in a ton of ammunition
    shot_explosion: int | None = None  # if not the damage of a whole shot
    munitions: tuple[Munition, ...] = (Munition.STANDARD,)  # the first is the usual one
    has_torpedoes: bool = False
    sweeps_mines: bool = False  # p. 79
    # The kinds of missile that one launcher takes, by name, each with the figures that it changes.
    variants: Mapping[str, Mapping[str, Any]] = field(default_factory=lambda: {"": {}}, compare=False)

    @property
    def title(self) -> str:
        return f"Clan {self.name}" if self.tech is Tech.CLAN else self.name

    @property
    def hit_size(self) -> int:
        return self.grouping or self.damage[0]

    def average_damage(self, bracket: int = 0) -> int:
        """Of one shot that hits, in 36ths."""
        size = self.cluster[bracket]
        hits = 36 * size if Trait.STREAK in self.traits else average_hits(size, self.cluster_modifier[bracket])
        return hits * self.damage[bracket]

    def as_one_shot(self) -> "WeaponType":
        return replace(self, name=f"{self.name} (OS)", traits=self.traits | {Trait.ONE_SHOT}, introductory=False)

    def as_torpedo(self) -> "WeaponType":
        munitions = tuple(munition for munition in self.munitions if munition in _TORPEDO_MUNITIONS)
        wet = replace(self, traits=self.traits | {Trait.TORPEDO}, underwater=self.ranges, ranges=_NOTHING)
        return replace(
            wet, name=self.name.replace("RM", "RT"), munitions=munitions, introductory=False, sweeps_mines=False
        )

    def as_array(self) -> "WeaponType":
        tons = 0.25 if self.tech is Tech.CLAN else 0.5
        return replace(
            self, name=f"{self.name} Array", traits=self.traits | {Trait.ARRAY}, tons=tons, introductory=False
        )

    @property
    def feed(self) -> tuple[Tech, str]:
        """Weapons with the same feed share their ammunition."""
        return self.tech, self.name.removesuffix(" Array")


@dataclass(frozen=True)
class Ammunition:
    """`variant` is one of the weapon's `variants`, and `munition` one of that variant's `munitions`."""

    weapon: WeaponType
    variant: str = ""
    munition: Munition = Munition.STANDARD

    @classmethod
    def usual_for(cls, weapon: WeaponType) -> "Ammunition":
        return next(cls.all_for(weapon))

    @classmethod
    def all_for(cls, weapon: WeaponType) -> Iterator["Ammunition"]:
        for variant, changes in weapon.variants.items():
            yield from (cls(weapon, variant, munition) for munition in changes.get("munitions", weapon.munitions))

    @property
    def name(self) -> str:
        special = self.munition.name.replace("_", " ").lower() * (self.munition is not Munition.STANDARD)
        return " ".join(filter(None, (self.weapon.name, self.variant, special)))

    @functools.cached_property
    def _plain(self) -> WeaponType:
        return replace(self.weapon, **self.weapon.variants[self.variant])

    @property
    def shots(self) -> int:
        """In a full bin."""
        if Trait.ONE_SHOT in self.weapon.traits:
            return 1
        return int(self._plain.shots * _SHOTS_SHARE.get(self.munition, 1))

    @property
    def shot_explosion(self) -> int:
        plain = self._plain
        if Trait.ONE_SHOT in self.weapon.traits:
            return 0
        if plain.shot_explosion is None or self.munition is Munition.EXPLOSIVE_POD:
            return plain.damage[0] * max(plain.cluster[0], 1)
        return plain.shot_explosion

    @functools.cached_property
    def fired(self) -> WeaponType:
        """The weapon's figures against a 'Mech, when it fires this."""
        plain = self._plain
        match self.munition:
            case Munition.ARMOR_PIERCING:
                return replace(plain, modifier=(1, 1, 1))
            case Munition.CLUSTER:
                flak = replace(plain, traits=plain.traits | {Trait.FLAK}, modifier=(-1, -1, -1))
                return replace(flak, cluster=plain.damage, damage=(1, 1, 1), grouping=1)
            case Munition.FLECHETTE:
                return replace(plain, damage=_by_range(plain.damage[0] // 2))
            case Munition.INFERNO:
                return replace(plain, damage=_NOTHING, heat_dealt=_HEAT_AN_INFERNO)
            case munition if munition is Munition.FRAGMENTATION or munition >= Munition.HOMING_POD:
                return replace(plain, damage=_NOTHING)
        if Trait.BLUNT in plain.traits:
            return replace(plain, damage=_by_range(max(plain.damage[0] - _BLUNTED_BY, 0)))
        return plain

    @property
    def against_buildings(self) -> ByRange:
        """The damage of one projectile."""
        if self.munition is Munition.INFERNO:
            return _by_range(_INFERNO_TO_BUILDINGS)
        return self._plain.damage if Trait.BLUNT in self._plain.traits else self.fired.damage

    @property
    def against_woods(self) -> ByRange:
        """The damage of one projectile, to jungle as well."""
        if self.munition is Munition.INFERNO:
            return _by_range(_INFERNO_TO_WOODS)
        if self.munition in (Munition.FLECHETTE, Munition.FRAGMENTATION):
            return _by_range(2 * points for points in self._plain.damage)
        return self.against_buildings

    @property
    def sweeps_mines(self) -> bool:
        return self._plain.sweeps_mines

    @property
    def ignition(self) -> int:
        """The roll that it needs to start a fire, or IMPOSSIBLE."""
        plain = self._plain
        if self.munition is Munition.INFERNO:
            return _AUTOMATIC
        if self.munition >= Munition.HOMING_POD or plain.traits & _STARTS_NO_FIRE:
            return IMPOSSIBLE
        if plain.heat_dice:  # only plasma weapons roll for heat, and they burn as flamers do
            return _IGNITION[Trait.FLAMER]
        return next((number for trait, number in _IGNITION.items() if trait in plain.traits), IMPOSSIBLE)


@dataclass(frozen=True)
class MeleeType:
    name: str
    modifier: int
    traits: frozenset[MeleeTrait]
    introductory: bool = False
    tons_a_point: int = 0  # of its wielder, for each point of damage
    bonus: int = 0
    powered_damage: int = 0
    heat: int = 0  # when powered

    def damage(self, tons: int) -> int:
        damage = self.bonus + (math.ceil(tons / self.tons_a_point) if self.tons_a_point else 0)
        return min(damage, self.powered_damage or damage)


@dataclass(frozen=True)
class GearType:
    name: str
    kind: GearKind
    tech: Tech | None = None
    slots: int | None = None
    probe_range: int = 0
    boosted: bool = False  # only an Angel suite jams it


def _by_range(given: int | Iterable[int]) -> ByRange:
    short, medium, long = (given,) * 3 if isinstance(given, int) else given
    return short, medium, long


def _understood(row: Mapping[str, Any], traits: type[enum.IntEnum] = Trait) -> dict[str, Any]:
    """A row of the table, with its words as enums."""

    def value_of(key: str, given: Any) -> Any:
        match key:
            case "tech":
                return Tech[given.upper()]
            case "kind":
                return GearKind[given.upper()]
            case "traits":
                return frozenset(traits[name.upper()] for name in given)
            case "munitions":
                return tuple(Munition[name.upper()] for name in given)
            case "variants":
                return {name: _understood(changes) for name, changes in given.items()}
            case "damage" | "ranges" | "underwater" | "cluster" | "cluster_modifier" | "modifier" if traits is Trait:
                return _by_range(given)
        return given

    return {key: value_of(key, given) for key, given in row.items()}


@functools.cache
def _table() -> dict[str, list[dict[str, Any]]]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # ten times as fast, where it is built
    return dict(yaml.load(shipped("battletech", "equipment.yaml").read_text("utf-8"), loader))


@functools.cache
def weapon_types() -> tuple[WeaponType, ...]:
    rows = (family["family"] | member for family in _table()["weapons"] for member in family["members"])
    weapons = [WeaponType(**_understood(row)) for row in rows]
    weapons += [weapon.as_torpedo() for weapon in weapons if weapon.has_torpedoes]
    weapons += [weapon.as_array() for weapon in weapons if Trait.MACHINE_GUN in weapon.traits]
    launchers = [weapon for weapon in weapons if Trait.MISSILE in weapon.traits and Trait.ONE_SHOT not in weapon.traits]
    return (*weapons, *(weapon.as_one_shot() for weapon in launchers))


@functools.cache
def melee_types() -> tuple[MeleeType, ...]:
    return tuple(MeleeType(**_understood(row, MeleeTrait)) for row in _table()["physical_weapons"])


@functools.cache
def gear_types() -> tuple[GearType, ...]:
    return tuple(GearType(**_understood(row)) for row in _table()["gear"])
