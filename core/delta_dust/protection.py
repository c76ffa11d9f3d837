"""What barriers and armour leave of a hit."""

from typing import NamedTuple

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.arcs import armor_in, barrier_against
from mechgym.core.delta_dust.checks import toughness_of
from mechgym.core.delta_dust.odds import is_melee
from mechgym.core.delta_dust.sheet import Component
from mechgym.core.delta_dust.state import Battlefield, Unit, is_person

SCALE = 4  # between the damage of machines and that of people
_VITAL_MULTIPLIER = 2


class Penetration(NamedTuple):
    damage: int
    may_be_critical: bool
    is_vital: bool


@rule
def to_scale(attacker: Unit, target: Unit, damage: int) -> int:
    if is_person(attacker) == is_person(target):
        return damage
    return damage * SCALE if is_person(target) else damage // SCALE


@rule
def _pierced(value: int, weapon: Component) -> int:
    return (value + weapon.pierce - 1) // weapon.pierce


@rule
def past_barrier(weapon: Component, damage: int, barrier: int, is_spaced: bool) -> int:
    """A spaced barrier may stop a hit outright before Pierce has divided it."""
    barrier *= weapon.barrier_weakness * (not weapon.ignores_barriers)
    if is_spaced and barrier >= damage + weapon.barrier_piercing:
        return 0
    return max(damage - max(_pierced(barrier, weapon) - weapon.barrier_piercing, 0), 0)


@rule
def past_armor(weapon: Component, damage: int, armor: int) -> Penetration:
    """Armour that is pierced below 0 is overpenetrated, which wastes as much damage."""
    armor = _pierced(armor, weapon) - weapon.armor_piercing
    if damage == 0 or armor < 0:
        return Penetration(max(damage - abs(armor), 0) * weapon.after_armor, damage > 0, False)
    through = max(damage - armor, int(armor <= 2 * damage))
    return Penetration(through * weapon.after_armor, armor <= 3 * damage, False)


@rule
def reaching_hull(attacker: Unit, target: Unit, weapon: Component, arc: int, damage: int) -> int:
    barrier = barrier_against(target, attacker, arc)
    return past_barrier(weapon, to_scale(attacker, target, damage), barrier, target.sheet.has_spaced_barriers)


@rule
def into_hull(target: Unit, weapon: Component, arc: int, damage: int) -> Penetration:
    """Of damage that is past any barrier."""
    penetration = past_armor(weapon, damage, armor_in(target, arc))
    if 0 < target.sheet.vital_protection < penetration.damage:
        return Penetration(_VITAL_MULTIPLIER * penetration.damage, True, True)
    return penetration


@rule
def into_body(battle: Battlefield, target: Unit, weapon: Component, location: int, damage: int) -> int:
    """The wounds. Cover and Toughness soak damage as armour does, but are not overpenetrated."""
    soak = target.sheet.body_armor[location] + battle.terrain[target.hex].cover * (not is_melee(weapon))
    soak = max(_pierced(soak, weapon) - weapon.armor_piercing, 0) + toughness_of(target.sheet.pilot)
    return max(damage - soak, int(damage > 0 and soak <= 2 * damage)) * weapon.after_armor
