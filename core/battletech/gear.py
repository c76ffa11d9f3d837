"""Which of a 'Mech's gear works, and what is attached to it (pp. 109-119)."""

from mechgym.core.battletech.designs.hardware import PODS, GearKind, Munition, Quality
from mechgym.core.battletech.record_sheet import NO_GEAR, NO_WEAPON, Gear, Mech, has_quality
from mechgym.core.bits import includes
from mechgym.core.compiler import rule

MYOMER_HEAT = 9

_SHIELDED = 1 << GearKind.COOLANT_POD | 1 << GearKind.CAPACITOR  # against its own weapons' interference
_SUITES = 1 << GearKind.ECM | 1 << GearKind.ANGEL_ECM


@rule
def refresh_gear(mech: Mech) -> None:
    """After any is lost or switched. Stealth armour needs an ECM suite, and takes all its power."""
    active = 0
    for index in range(mech.gear_count):
        gear = mech.gear[index]
        is_upset = mech.temperament.is_interfered_with and not includes(_SHIELDED, gear.kind)
        is_active = not (gear.lost or gear.off or is_upset)
        active |= int(is_active) << gear.kind
        if gear.weapon != NO_WEAPON and gear.kind != GearKind.C3_MASTER:
            mech.weapons[gear.weapon].aid = gear.kind if is_active else GearKind.NONE
    if includes(active, GearKind.STEALTH):
        active &= ~_SUITES if active & _SUITES else ~(1 << GearKind.STEALTH)
    mech.active_gear, mech.appraisal.guns_stale = active, True


@rule
def has_gear(mech: Mech, kind: int) -> bool:
    return includes(mech.active_gear, kind) and not mech.shut_down


@rule
def gear_of(mech: Mech, kind: int) -> int:
    """The first of this kind that is not lost, or NO_GEAR."""
    for index in range(mech.gear_count):
        if mech.gear[index].kind == kind and not mech.gear[index].lost:
            return index
    return NO_GEAR


@rule
def gear_in_use(mech: Mech, kind: int) -> Gear:
    """The first of this kind that works and is on. It must have one."""
    index = 0
    while mech.gear[index].kind != kind or mech.gear[index].lost or mech.gear[index].off:
        index += 1
    return mech.gear[index]


@rule
def is_myomer_active(mech: Mech) -> bool:
    return mech.heat >= MYOMER_HEAT and has_quality(mech, Quality.TRIPLE_STRENGTH)


@rule
def refresh_pods(mech: Mech) -> None:
    """A pod takes effect, and one that is destroyed ceases to, as the phase ends."""
    mech.pods, mech.pods_stale = 0, False
    for section in mech.sections:
        for pod in range(0 if section.destroyed else PODS):
            mech.pods |= int(section.pods[pod] > 0) << Munition.HOMING_POD + pod


@rule
def has_large_pods(mech: Mech) -> bool:
    """Those that can be brushed off."""
    return mech.pods >> Munition.IMPROVED_HOMING_POD != 0
