"""The conditions that the Manual sets on design quirks (pp. 82-89). A fault is the reason why one is barred."""

from collections.abc import Set

from mechgym.core.battletech.designs.design import MechDesign, Mount
from mechgym.core.battletech.designs.equipment import Ammunition
from mechgym.core.battletech.designs.hardware import Cockpit, Trait
from mechgym.core.battletech.designs.quirks import Quirk, WeaponQuirk
from mechgym.core.battletech.terms import ARMS, Location, Part

MOST_JETTISONABLE = 2
OF_A_WHOLE_TYPE = (WeaponQuirk.EXPOSED_LINKAGE, WeaponQuirk.STATIC_FEED)

_ARM_OF = {
    quirk: arm
    for left in (Quirk.BARREL_FIST_LEFT, Quirk.BATTLEFIST_LEFT, Quirk.VESTIGIAL_HAND_LEFT)
    for quirk, arm in zip((left, Quirk(left + 1)), ARMS, strict=True)
}
# Each gives way to its rivals, which are named so in the note.
_RIVALS = {
    Quirk.EXTENDED_TWIST: ({Quirk.NO_TWIST}, "no torso twist"),
    Quirk.OVERHEAD_ARMS: ({Quirk.LOW_ARMS}, "low-mounted arms"),
    Quirk.OVERSIZED: ({Quirk.LOW_PROFILE}, "a low profile"),
    Quirk.VARIABLE_RANGE: ({Quirk.IMPROVED_SHORT, Quirk.IMPROVED_MEDIUM, Quirk.IMPROVED_LONG}, "improved targeting"),
}
_DIRECT_FIRE = frozenset({Trait.BALLISTIC, Trait.ENERGY})
_FED = frozenset({Trait.BALLISTIC, Trait.MISSILE})


def fault_of(quirk: Quirk, design: MechDesign, written: Set[Quirk]) -> str:
    """`written` is all of the 'Mech's quirks, this one among them."""
    if quirk in _ARM_OF:
        return _hand_fault(quirk, design, _ARM_OF[quirk])
    if quirk in _RIVALS and _RIVALS[quirk][0] & written:
        return f"it cannot be combined with {_RIVALS[quirk][1]}"
    match quirk:
        case Quirk.NIMBLE_JUMPER if not design.is_light_or_medium:
            return "it is only for light and medium 'Mechs"
        case Quirk.NIMBLE_JUMPER if design.jump_mp < design.walk_mp:
            return "it needs as many jumping MP as walking MP"
        case Quirk.OVERSIZED if design.is_light_or_medium:
            return "it is only for heavy and assault 'Mechs"
        case Quirk.CRAMPED_COCKPIT if design.cockpit is Cockpit.SMALL:
            return "it cannot be combined with a small cockpit"
        case Quirk.OVERHEAD_ARMS if not any(mount.weapon.traits & _DIRECT_FIRE for mount in _in_arms(design)):
            return "it needs a direct-fire weapon in an arm"
        case Quirk.LOW_ARMS if not _in_arms(design):
            return "it needs a weapon in an arm"
    return ""


def _in_arms(design: MechDesign) -> list[Mount]:
    return [] if design.is_quad else [mount for mount in design.mounts if mount.location in ARMS]


def _hand_fault(quirk: Quirk, design: MechDesign, arm: Location) -> str:
    has_hand = design.count(Part.HAND, arm) > 0
    if design.is_quad:
        return "a quad has no arms"
    if quirk in (Quirk.BATTLEFIST_LEFT, Quirk.BATTLEFIST_RIGHT):
        return "" if has_hand else "it needs a hand actuator"
    if has_hand:
        return "it is only for an arm without a hand actuator"
    is_barrel = quirk in (Quirk.BARREL_FIST_LEFT, Quirk.BARREL_FIST_RIGHT)
    return "it needs a lower arm actuator" if is_barrel and not design.count(Part.LOWER_ARM, arm) else ""


def weapon_fault_of(quirk: WeaponQuirk, mount: Mount, others: list[Mount]) -> str:
    """`others` have the quirk already."""
    weapon = mount.weapon
    match quirk:
        case WeaponQuirk.DIRECTIONAL_MOUNT | WeaponQuirk.TURRET if Trait.RECOIL in weapon.traits:
            return "a weapon that is tied to certain locations cannot be turned"
        case WeaponQuirk.DIRECTIONAL_MOUNT | WeaponQuirk.TURRET if mount.location >= Location.LEFT_ARM:
            return "it is only for weapons in the torso or the head"
        case WeaponQuirk.JETTISONABLE if len(others) >= MOST_JETTISONABLE:
            return f"a 'Mech can jettison only {MOST_JETTISONABLE} weapons"
        case WeaponQuirk.FEED_PROBLEM if not weapon.traits & _FED:
            return "it is only for ballistic and missile weapons"
        case WeaponQuirk.EM_INTERFERENCE if Trait.ENERGY not in weapon.traits:
            return "it is only for energy weapons"
        case WeaponQuirk.EXPOSED_LINKAGE if others:
            return f"it is for one type of weapon only, and the {others[0].weapon.name} has it"
        case WeaponQuirk.STATIC_FEED if len(list(Ammunition.all_for(weapon))) == 1:
            return "it is only for weapons with a choice of ammunition"
    return ""


def has_mixed_bins(design: MechDesign, mount: Mount) -> bool:
    return len({load.ammunition for load in design.loads if load.ammunition.weapon.feed == mount.weapon.feed}) > 1
