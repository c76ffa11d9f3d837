"""Quirks that bear on piloting, on aim and on blows."""

from mechgym.core.battletech.condition import is_in_fight, is_on_board, works
from mechgym.core.battletech.designs.quirks import Quirk, WeaponQuirk
from mechgym.core.battletech.landscape.ground import GROUND_HAZARDS
from mechgym.core.battletech.record_sheet import Mech, Profile, Weapon, has_quirk
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Hazard, Location, Mode, Part, Phase
from mechgym.core.bits import bits_of, includes
from mechgym.core.compiler import rule

_BEST_PILOTING_TO_GAIN = 4
_ENTRIES = bits_of((*GROUND_HAZARDS, Hazard.BUILDING))
_EASED = _ENTRIES | bits_of((Hazard.BATTERED, Hazard.RUNNING_DAMAGED, Hazard.LANDING_DAMAGED))
_SHOVES = bits_of((Hazard.BATTERED, Hazard.DISPLACED))
_SHORT, _LONG = 0, 2  # brackets
_NO_JACKET_HEAT = 2


@rule
def knack_for(mech: Mech, hazard: int) -> int:
    """What they add to one kind of piloting roll."""
    is_eased = (
        has_quirk(mech, Quirk.EASY_TO_PILOT) and mech.piloting >= _BEST_PILOTING_TO_GAIN and includes(_EASED, hazard)
    )
    is_unbalanced = has_quirk(mech, Quirk.UNBALANCED) and includes(_ENTRIES, hazard)
    return int(is_unbalanced) + (has_quirk(mech, Quirk.OVERSIZED) and hazard == Hazard.BUILDING) - is_eased


@rule
def is_steadied(battle: Battlefield, mech: Mech, hazard: int) -> bool:
    return has_quirk(mech, Quirk.STABLE) and battle.phase == Phase.PHYSICAL_ATTACK and includes(_SHOVES, hazard)


@rule
def knuckles_of(mech: Mech, arm: int) -> int:
    """What they take off a punch."""
    side, has_hand = arm - Location.LEFT_ARM, works(mech.sections[arm], Part.HAND)
    return int(
        has_quirk(mech, Quirk.BATTLEFIST_LEFT + side) if has_hand else has_quirk(mech, Quirk.BARREL_FIST_LEFT + side)
    )


@rule
def inaccuracy_of(mech: Mech, weapon: Weapon, bracket: int) -> int:
    modifier = int(includes(weapon.quirks, WeaponQuirk.INACCURATE)) - includes(weapon.quirks, WeaponQuirk.ACCURATE)
    modifier -= includes(weapon.quirks, WeaponQuirk.STABILIZED) and mech.turn.mode == Mode.RUN
    modifier += int(has_quirk(mech, Quirk.POOR_SHORT + bracket)) - has_quirk(mech, Quirk.IMPROVED_SHORT + bracket)
    if has_quirk(mech, Quirk.VARIABLE_RANGE) and bracket in (_SHORT, _LONG):
        modifier += -1 if (bracket == _LONG) == mech.temperament.favours_long_range else 1
    return modifier


@rule
def with_jacket(weapon: Weapon, heat: int) -> int:
    extra = _NO_JACKET_HEAT * includes(weapon.quirks, WeaponQuirk.NO_COOLING)
    extra += includes(weapon.quirks, WeaponQuirk.POOR_COOLING)
    return max(heat + extra - includes(weapon.quirks, WeaponQuirk.IMPROVED_COOLING), min(heat, 1))


@rule
def heat_of(weapon: Weapon, profile: Profile) -> int:
    """Of one shot."""
    return with_jacket(weapon, profile.heat)


@rule
def command_bonus(battle: Battlefield, side: int) -> int:
    """To initiative."""
    bonus = 0
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        mech = battle.mechs[unit]
        if is_in_fight(mech) and (is_on_board(mech) or mech.absence == Absence.HIDDEN) and not mech.unconscious:
            bonus = max(bonus, 2 * has_quirk(mech, Quirk.BATTLE_COMPUTER), int(has_quirk(mech, Quirk.COMMAND_MECH)))
    return bonus
