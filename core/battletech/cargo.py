"""Cargo that a 'Mech carries in its hands (p. 21)."""

from mechgym.core.battletech.condition import works
from mechgym.core.battletech.designs.hardware import MeleeTrait
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.gear import is_myomer_active
from mechgym.core.battletech.record_sheet import Mech, Section, has_quirk
from mechgym.core.battletech.state import Battlefield, Cargo
from mechgym.core.battletech.terms import ARMS, Club, Location, Part
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.dice import d6
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT

_TONS_A_TON_LIFTED = 10
_LEAST_ROLL_TO_SURVIVE = 4


@rule
def has_claw(section: Section) -> bool:
    return works(section, Part.MELEE) and includes(section.melee.traits, MeleeTrait.CLAW)


@rule
def has_claws(mech: Mech) -> bool:
    return has_claw(mech.sections[Location.LEFT_ARM]) or has_claw(mech.sections[Location.RIGHT_ARM])


@rule
def has_both_hands(mech: Mech) -> bool:
    for arm in ARMS:
        if not (works(mech.sections[arm], Part.HAND) or has_claw(mech.sections[arm])):
            return False
    return True


@rule
def can_carry(mech: Mech) -> bool:
    for arm in ARMS:
        section = mech.sections[arm]
        has_stump = has_quirk(mech, Quirk.VESTIGIAL_HAND_LEFT + arm - Location.LEFT_ARM) and not section.destroyed
        if not (works(section, Part.HAND) or has_claw(section) or has_stump):
            return False
    return True


@rule
def may_lift(mech: Mech, cargo: Cargo) -> bool:
    fits = (mech.cargo_tons + cargo.tons) * _TONS_A_TON_LIFTED <= mech.tons * (1 + is_myomer_active(mech))
    return cargo.hex == mech.hex and fits and mech.storey == 0 and can_carry(mech)


@rule
def lift_cargo(battle: Battlefield, unit: int, cargo: Cargo) -> None:
    cargo.hex, cargo.carrier = NO_HEX, unit
    battle.mechs[unit].cargo_tons += cargo.tons
    battle.mechs[unit].club = Club.NONE
    emit(battle, Event.CARGO_LIFTED, unit, cargo.tons)


@rule
def release_cargo(battle: Battlefield, unit: int, cargo: Cargo, is_whole: bool) -> None:
    mech = battle.mechs[unit]
    cargo.hex, cargo.carrier = mech.hex if is_whole else NO_HEX, NO_UNIT
    mech.cargo_tons -= cargo.tons
    emit(battle, Event.CARGO_LEFT if is_whole else Event.CARGO_LOST, unit, cargo.tons)


@rule
def drop_cargo(battle: Battlefield, unit: int) -> None:
    for cargo in battle.cargo:
        if cargo.carrier == unit:
            release_cargo(battle, unit, cargo, d6(battle.dice) >= _LEAST_ROLL_TO_SURVIVE)


@rule
def damage_cargo(battle: Battlefield, unit: int, points: int) -> None:
    """Each point destroys an item, since none weighs less than a ton."""
    for cargo in battle.cargo:
        if cargo.carrier == unit and points > 0:
            release_cargo(battle, unit, cargo, False)
            points -= 1
