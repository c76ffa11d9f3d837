"""Quirks that a jolt, a hit or a shot sets off."""

from mechgym.core.battletech.designs.hardware import Munition, Trait
from mechgym.core.battletech.designs.quirks import Quirk, WeaponQuirk
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.gear import refresh_gear
from mechgym.core.battletech.landscape.light import risk_searchlight
from mechgym.core.battletech.landscape.terms import Searchlight
from mechgym.core.battletech.movement.mobility import walking_mp
from mechgym.core.battletech.record_sheet import Mech, Weapon, has_quirk, has_trait
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import TORSOS, Mode
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, d6

_COOLING_FAILS_NUMBER = 10
_LINKAGE_BREAKS_NUMBER = 10
_MOUNT_SEIZES_NUMBER = 9
_RAMSHACKLE = (
    Quirk.SENSOR_GHOSTS,
    Quirk.EM_INTERFERENCE,
    Quirk.HARD_TO_PILOT,
    Quirk.COOLING_FLAWS,
    Quirk.POOR_PERFORMANCE,
)
_SWIVELS = 1 << WeaponQuirk.DIRECTIONAL_MOUNT | 1 << WeaponQuirk.TURRET


@rule
def roll_ramshackle(dice: Dice, mech: Mech) -> None:
    if has_quirk(mech, Quirk.RAMSHACKLE):
        flaw = d6(dice) - 1
        mech.temperament.quirks |= 1 << _RAMSHACKLE[flaw] if flaw < len(_RAMSHACKLE) else 0


@rule
def strain_cooling(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    if has_quirk(mech, Quirk.COOLING_FLAWS) and not mech.temperament.is_running_hot:
        mech.temperament.is_running_hot = passes(
            battle, Event.FLAW_ROLL, unit, _COOLING_FAILS_NUMBER, Quirk.COOLING_FLAWS
        )


@rule
def can_swivel(weapon: Weapon) -> bool:
    return weapon.quirks & _SWIVELS != 0 and not (weapon.is_seized or weapon.destroyed)


@rule
def jam_for_good(mech: Mech, weapon: Weapon) -> None:
    """A Gauss weapon is only jammed, so that a critical hit can still set it off."""
    weapon.destroyed |= weapon.explosion == 0
    weapon.jammed |= not weapon.destroyed
    weapon.charged = False
    mech.appraisal.guns_stale = mech.appraisal.hull_stale = True


@rule
def _is_exposed(weapon: Weapon) -> bool:
    is_silenced = weapon.jammed and not has_trait(weapon.profile, Trait.CLEARS_JAMS)
    return includes(weapon.quirks, WeaponQuirk.EXPOSED_LINKAGE) and not is_silenced


@rule
def risk_fittings(battle: Battlefield, unit: int, location: int) -> None:
    """Whatever a hit here may break from outside. The weapons of one location share a mount."""
    mech, has_mount = battle.mechs[unit], False
    if mech.searchlight != Searchlight.NONE and location in TORSOS and not mech.phase.is_landing:
        risk_searchlight(battle, unit)
    for index in range(mech.weapon_count):
        weapon = mech.weapons[index]
        is_there = includes(weapon.locations, location) and not weapon.destroyed
        has_mount |= is_there and can_swivel(weapon)
        if is_there and _is_exposed(weapon) and passes(battle, Event.WEAPON_ROLL, unit, _LINKAGE_BREAKS_NUMBER, index):
            jam_for_good(mech, weapon)
    if has_mount and passes(battle, Event.MOUNT_ROLL, unit, _MOUNT_SEIZES_NUMBER, location):
        for index in range(mech.weapon_count):
            mech.weapons[index].is_seized |= includes(mech.weapons[index].locations, location)


@rule
def interferes(mech: Mech, weapon: Weapon) -> bool:
    is_unshielded = has_quirk(mech, Quirk.EM_INTERFERENCE) or includes(weapon.quirks, WeaponQuirk.EM_INTERFERENCE)
    return is_unshielded and has_trait(weapon.profile, Trait.ENERGY)


@rule
def is_upset(mech: Mech, weapon: Weapon) -> bool:
    """Whether interference stops this launcher."""
    is_delicate = has_trait(weapon.profile, Trait.STREAK) or weapon.profile.munition >= Munition.HOMING_POD
    return mech.temperament.is_interfered_with and is_delicate


@rule
def note_pace(mech: Mech) -> None:
    """Before this turn's heat changes its Walking MP."""
    if has_quirk(mech, Quirk.POOR_PERFORMANCE):
        mech.temperament.is_up_to_speed = mech.turn.mode != Mode.JUMP and mech.turn.mp_spent >= max(walking_mp(mech), 1)


@rule
def carry_over(mech: Mech) -> None:
    """What the turn that is ending means for the next."""
    temperament, turn = mech.temperament, mech.turn
    if temperament.is_interfered_with != turn.is_interfering:
        temperament.is_interfered_with = turn.is_interfering
        refresh_gear(mech)
