"""The measure by which drawn forces are matched: the square root of offence times defence."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from mechgym.core.battletech.designs.design import MechDesign, Mount
from mechgym.core.battletech.designs.equipment import Ammunition, WeaponType
from mechgym.core.battletech.designs.hardware import ArmorType, GearKind, Munition, Quality, StructureType, Trait
from mechgym.core.battletech.fire.clusters import average_hits
from mechgym.core.battletech.fire.to_hit import target_movement_modifier
from mechgym.core.battletech.terms import Location, Mode, Part
from mechgym.core.dice import chance_to_roll

_RANGES = range(1, 10)
_NUMBER = 6
_SPARE_HEAT = 3
_USUAL_RATE = 4  # for a rotary autocannon, which jams too often at more
_ONE_SHOT_SHARE = 0.2
_LOSS_A_SIDE_ENGINE_SLOT = 0.025
_ARMOR_WORTH = {
    ArmorType.STANDARD: 1,
    ArmorType.BALLISTIC_REINFORCED: 1.3,
    ArmorType.FERRO_LAMELLOR: 1.25,
    ArmorType.HARDENED: 2,
    ArmorType.REFLECTIVE: 1.3,
}
_STRUCTURE_WORTH = {StructureType.STANDARD: 0.5, StructureType.COMPOSITE: 0.25, StructureType.REINFORCED: 1}


class _Attack(NamedTuple):
    damage: float
    heat: float


def combat_value(design: MechDesign) -> int:
    attacks = [list(_attacks(design, mount)) for mount in design.mounts if not mount.rear]
    offence = sum(_damage_at(design, attacks, distance) for distance in _RANGES) / len(_RANGES)
    offence += design.tons / (20 if Quality.TRIPLE_STRENGTH in design.qualities else 40)
    return round(10 * math.sqrt(offence * _defence(design)))


def _defence(design: MechDesign) -> float:
    running = target_movement_modifier(Mode.RUN, math.ceil(1.5 * design.walk_mp))
    evasion = max(running, target_movement_modifier(Mode.JUMP, design.jump_mp) if design.jump_mp else 0)
    armor = design.total_armor * _ARMOR_WORTH[design.armor_type]
    structure = design.total_structure * _STRUCTURE_WORTH[design.structure_type]
    exposed = design.count(Part.ENGINE, Location.LEFT_TORSO, Location.RIGHT_TORSO)
    return (armor + structure) * (1 + 0.1 * evasion) * (1 - _LOSS_A_SIDE_ENGINE_SLOT * exposed)


def _damage_at(design: MechDesign, attacks: list[list[list[_Attack]]], distance: int) -> float:
    """From the weapons that do most for their heat, up to what it can keep up."""
    best = [max(attack[distance] for attack in choices) for choices in attacks if choices]
    total, room = 0.0, float(design.dissipation + _SPARE_HEAT)
    for attack in sorted(best, key=lambda attack: -attack.damage / max(attack.heat, 0.1)):
        total += attack.damage * min(room / max(attack.heat, 0.1), 1)
        room = max(room - attack.heat, 0)
    return total


def _attacks(design: MechDesign, mount: Mount) -> Iterator[list[_Attack]]:
    """For each kind of ammunition that it has, a list by range. An array's guns count by themselves."""
    weapon = mount.weapon
    loaded = {load.ammunition for load in design.loads if load.ammunition.weapon.feed == weapon.feed}
    has_computer = any(fitting.gear.kind is GearKind.TARGETING_COMPUTER for fitting in design.fittings)
    for ammunition in () if Trait.ARRAY in weapon.traits else loaded if weapon.shots else [Ammunition(weapon)]:
        is_guided = (
            ammunition.munition in (Munition.ARTEMIS_IV, Munition.ARTEMIS_V) or Trait.OWN_ARTEMIS in weapon.traits
        )
        is_computed = has_computer and Trait.MISSILE not in weapon.traits
        yield [_attack(ammunition.fired, distance, is_guided, is_computed) for distance in range(_RANGES.stop)]


def _attack(weapon: WeaponType, distance: int, is_guided: bool, is_computed: bool) -> _Attack:
    bracket, rate = sum(distance > last for last in weapon.ranges), min(weapon.rate, _USUAL_RATE)
    if bracket == len(weapon.ranges):
        return _Attack(0.0, 0.0)
    needed = _NUMBER + 2 * bracket + max(weapon.minimum - distance + 1, 0) + weapon.modifier[bracket] - is_computed
    average = weapon.average_damage(bracket)
    if rate > 1 or is_guided:
        average = average_hits(max(rate, weapon.cluster[bracket]), 2 * is_guided) * weapon.damage[bracket]
    share = _ONE_SHOT_SHARE if Trait.ONE_SHOT in weapon.traits else 1
    return _Attack(average / 36 * chance_to_roll(needed) * share, weapon.heat * rate * share)
