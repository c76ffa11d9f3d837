"""An attack's target is a unit, or else a hex with a Purpose. One number names either, and every hex's is higher."""

from mechgym.core.battletech.condition import are_foes
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Purpose
from mechgym.core.compiler import rule
from mechgym.core.decisions import MAX_UNITS, hex_choice, unit_choice

_PURPOSE_BIT = 16
_PICK_MASK = (1 << _PURPOSE_BIT) - 1
PURPOSES = (Purpose.DEMOLISH, Purpose.IGNITE, Purpose.SWEEP)


@rule
def ground_target(hex: int, purpose: int) -> int:
    return MAX_UNITS + hex | purpose << _PURPOSE_BIT


@rule
def is_ground(target: int) -> bool:
    return target >= MAX_UNITS


@rule
def hex_under(target: int) -> int:
    return (target & _PICK_MASK) - MAX_UNITS


@rule
def purpose_of(target: int) -> int:
    return target >> _PURPOSE_BIT


@rule
def pick_of(target: int) -> int:
    """The choice that names it."""
    return hex_choice(hex_under(target)) if is_ground(target) else unit_choice(target)


@rule
def hex_aimed_at(battle: Battlefield, target: int) -> int:
    return hex_under(target) if is_ground(target) else battle.mechs[target].hex


@rule
def quarry_of(battle: Battlefield, unit: int, target: int) -> Mech:
    """The sheet of a target. A hex has none, and the attacker's own stands in for it, unread."""
    return battle.mechs[unit if is_ground(target) else target]


@rule
def is_fair_game(battle: Battlefield, mech: Mech, target: int) -> bool:
    return not mech.turn.is_ambushing if is_ground(target) else are_foes(mech, battle.mechs[target])
