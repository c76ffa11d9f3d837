"""What special armour and structure make of damage and of critical rolls (pp. 45, 114-117)."""

from mechgym.core.battletech.designs.hardware import ArmorType, Quality, StructureType, Trait
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.record_sheet import Mech, Profile, has_quality, has_quirk, has_trait
from mechgym.core.battletech.terms import TORSOS, Impact
from mechgym.core.compiler import rule

_LAMELLOR_STEP = 5
_HARDENED_MODIFIER = -2
_REINFORCED_MODIFIER = -1
_PRIMITIVE_MODIFIER = 2
_PROTOTYPE_MODIFIER = 2
_GLANCING_MODIFIER = -2
_REFLECTIVE_PIERCING = 2


@rule
def armor_over(mech: Mech, location: int, rear: bool) -> int:
    section = mech.sections[location]
    return section.rear_armor if rear and location in TORSOS else section.armor


@rule
def impact_of(profile: Profile) -> Impact:
    if has_trait(profile, Trait.ENERGY):
        return Impact.REENGINEERED if has_trait(profile, Trait.REENGINEERED) else Impact.ENERGY
    is_projectile = has_trait(profile, Trait.BALLISTIC) or has_trait(profile, Trait.MISSILE)
    return Impact.PROJECTILE if is_projectile else Impact.PLAIN


@rule
def after_deflection(armor_type: int, impact: int, damage: int) -> int:
    """What is left of one hit, where there is armour."""
    if armor_type == ArmorType.FERRO_LAMELLOR and impact != Impact.REENGINEERED:
        return damage - (damage + _LAMELLOR_STEP - 1) // _LAMELLOR_STEP
    reflects = armor_type == ArmorType.REFLECTIVE and impact == Impact.ENERGY
    absorbs = armor_type == ArmorType.BALLISTIC_REINFORCED and impact == Impact.PROJECTILE
    return (damage // 2 or min(damage, 1)) if reflects or absorbs else damage


@rule
def armor_lost_a_point(armor_type: int, impact: int) -> int:
    shatters = armor_type == ArmorType.REFLECTIVE and impact == Impact.BLUNT
    return 2 if shatters or (armor_type == ArmorType.HARDENED and impact == Impact.REENGINEERED) else 1


@rule
def structure_lost_a_point(mech: Mech) -> int:
    return 2 if mech.structure_type == StructureType.COMPOSITE else 1


@rule
def critical_modifier(mech: Mech) -> int:
    modifier = _HARDENED_MODIFIER * (mech.armor_type == ArmorType.HARDENED)
    modifier += _REINFORCED_MODIFIER * (mech.structure_type == StructureType.REINFORCED)
    modifier += has_quirk(mech, Quirk.POOR_WORKMANSHIP) + _PROTOTYPE_MODIFIER * has_quirk(mech, Quirk.PROTOTYPE)
    modifier += _GLANCING_MODIFIER * mech.phase.is_grazed
    return modifier + _PRIMITIVE_MODIFIER * has_quality(mech, Quality.PRIMITIVE)


@rule
def critical_bonus(armor_type: int, impact: int) -> int:
    """Against a re-engineered laser, hardened armour gives no protection of any kind (p. 101)."""
    return -_HARDENED_MODIFIER * (armor_type == ArmorType.HARDENED and impact == Impact.REENGINEERED)


@rule
def stops_piercing(armor_type: int) -> bool:
    return armor_type == ArmorType.HARDENED or armor_type == ArmorType.FERRO_LAMELLOR


@rule
def piercing_bonus(armor_type: int) -> int:
    return _REFLECTIVE_PIERCING * (armor_type == ArmorType.REFLECTIVE)
