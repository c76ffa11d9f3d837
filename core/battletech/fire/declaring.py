"""Declaring a posture or a shot, and what that costs (pp. 24-25, 31)."""

from mechgym.core.battletech.damage.criticals import CAPACITOR_BONUS
from mechgym.core.battletech.damage.piloting import call_for_roll
from mechgym.core.battletech.designs.hardware import GearKind, Trait
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.ammunition import return_shots, spend_shots
from mechgym.core.battletech.fire.artillery import launch_missile
from mechgym.core.battletech.fire.engagements import Engagement
from mechgym.core.battletech.fire.sight import fix_veer
from mechgym.core.battletech.fire.working import note_terms
from mechgym.core.battletech.quirks.flaws import interferes
from mechgym.core.battletech.record_sheet import Mech, Weapon, has_trait
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.targets import is_ground, pick_of
from mechgym.core.battletech.terms import Posture
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT

_WEIGHT_CLASSES = (35, 55, 75)  # the heaviest light, medium and heavy 'Mechs
_LIGHTEST_RECOIL_MODIFIER = -1


@rule
def take_posture(battle: Battlefield, unit: int, posture: int) -> None:
    battle.mechs[unit].turn.posture = posture
    if posture != Posture.STRAIGHT:
        emit(battle, Event.TOOK_POSTURE, unit, posture)


@rule
def pay_for_shot(mech: Mech, weapon: Weapon) -> None:
    """A rapid-fire machine gun pays for the rest when its damage is rolled."""
    shot = weapon.shot
    mech.turn.heat += shot.heat
    mech.turn.fired_from |= weapon.locations
    spend_shots(mech, shot.bin, shot.rate)
    mech.turn.is_interfering |= interferes(mech, weapon)
    if weapon.charged:
        weapon.charged, mech.appraisal.guns_stale = False, True


@rule
def refund_shot(mech: Mech, weapon: Weapon) -> None:
    mech.turn.heat -= weapon.shot.heat
    return_shots(mech, weapon.shot.bin, weapon.shot.rate)


@rule
def declare_shot(battle: Battlefield, unit: int, index: int, engagement: Engagement) -> None:
    """The one that is planned in the weapon's own record."""
    mech = battle.mechs[unit]
    weapon = mech.weapons[index]
    pay_for_shot(mech, weapon)
    if has_trait(weapon.profile, Trait.ARTILLERY):
        launch_missile(battle, unit, index, engagement.target)
        return
    weapon.shot.target = engagement.target
    note_terms(battle, mech, weapon, engagement)
    if not (is_ground(engagement.target) or mech.turn.is_ambushing):
        fix_veer(battle, unit, engagement.target, engagement.air.sight.veer)
    if weapon.shot.spotter != NO_UNIT and battle.mechs[weapon.shot.spotter].turn.fired_from != 0:
        weapon.shot.spotter = NO_UNIT  # already counted


@rule
def _has_declared_interference(mech: Mech) -> bool:
    for index in range(mech.weapon_count):
        if mech.weapons[index].shot.target != NO_UNIT and interferes(mech, mech.weapons[index]):
            return True
    return False


@rule
def withdraw_shot(mech: Mech, index: int) -> None:
    """A shot that turns out to be a certain miss need not be made (p. 25): no heat, no ammunition."""
    weapon = mech.weapons[index]
    weapon.shot.target, weapon.charged = NO_UNIT, weapon.shot.is_charged
    refund_shot(mech, weapon)
    if interferes(mech, weapon):
        mech.turn.is_interfering = _has_declared_interference(mech)
    for other in range(mech.weapon_count):
        if mech.weapons[other].shot.target != NO_UNIT and mech.weapons[other].locations & weapon.locations:
            return
    mech.turn.fired_from &= ~weapon.locations


@rule
def is_firing_at(mech: Mech, target: int) -> bool:
    for index in range(mech.weapon_count):
        if mech.weapons[index].shot.target != NO_UNIT and pick_of(mech.weapons[index].shot.target) == pick_of(target):
            return True
    return False


@rule
def recoil_modifier(tons: int) -> int:
    modifier = _LIGHTEST_RECOIL_MODIFIER
    for heaviest in _WEIGHT_CLASSES:
        modifier += tons <= heaviest
    return modifier


@rule
def feel_recoil(mech: Mech, weapon: Weapon) -> None:
    """Each heavy Gauss rifle fired on the move calls for a roll, but the modifier counts once."""
    if has_trait(weapon.profile, Trait.RECOIL) and mech.turn.mp_spent > 0:
        call_for_roll(mech, 0 if mech.phase.has_recoiled else recoil_modifier(mech.tons))
        mech.phase.has_recoiled = True


@rule
def may_charge_capacitor(weapon: Weapon) -> bool:
    return weapon.aid == GearKind.CAPACITOR and weapon.ready and not weapon.charged and weapon.shot.target == NO_UNIT


@rule
def charge_capacitor(battle: Battlefield, unit: int, index: int) -> None:
    mech = battle.mechs[unit]
    mech.weapons[index].charged = mech.appraisal.guns_stale = True
    mech.turn.heat += CAPACITOR_BONUS
    emit(battle, Event.CHARGED, unit, index)


@rule
def hold_charges(mech: Mech) -> None:
    """As a turn begins. A charge gives the same heat whether it is held or released."""
    for index in range(mech.weapon_count if includes(mech.active_gear, GearKind.CAPACITOR) else 0):
        mech.weapons[index].charged &= not mech.shut_down
        mech.turn.heat += CAPACITOR_BONUS * mech.weapons[index].charged
