"""The crippling damage that forces a 'Mech to withdraw (p. 81)."""

from mechgym.core.battletech.condition import is_blind
from mechgym.core.battletech.damage.warrior import doom
from mechgym.core.battletech.designs.hardware import Trait
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.ammunition import shots_left
from mechgym.core.battletech.fire.shots import is_gun
from mechgym.core.battletech.fire.weapon_fire import is_clearable
from mechgym.core.battletech.movement.getting_up import could_ever_move
from mechgym.core.battletech.record_sheet import Mech, has_trait
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import IMPOSSIBLE, LOCATIONS, TORSOS, Fate, Location
from mechgym.core.compiler import rule
from mechgym.core.events import emit

_CRIPPLING_WOUNDS = 4
_LIMBS_TO_CRIPPLE = 3
_TORSOS_TO_CRIPPLE = 2
_TOKEN_RANGE = 5
_TOKEN_DAMAGE = 5


@rule
def _armament(mech: Mech) -> tuple[int, int]:
    """The longest range and the whole damage of the weapons that it has left. A jam that can be cleared is no loss."""
    reach, damage = 0, 0
    for index in range(mech.weapon_count):
        weapon = mech.weapons[index]
        is_loaded = not weapon.uses_ammunition or shots_left(mech, weapon.kind) > 0
        is_lost = weapon.destroyed or (weapon.jammed and not is_clearable(weapon))
        if is_gun(weapon) and is_loaded and not (is_lost or has_trait(weapon.profile, Trait.ARRAY)):
            profile, bracket = weapon.profile, weapon.profile.brackets[0]
            reach = max(
                reach,
                IMPOSSIBLE if has_trait(profile, Trait.ARTILLERY) else profile.ranges.long,
                profile.underwater.long,
            )
            damage += bracket.damage * max(bracket.cluster, 1) * profile.rate
    return reach, damage


@rule
def is_well_armed(mech: Mech) -> bool:
    """Enough to be crippled by the loss of its weapons."""
    reach, damage = _armament(mech)
    return reach > _TOKEN_RANGE and damage >= _TOKEN_DAMAGE


@rule
def _is_gutted(mech: Mech) -> bool:
    limbs, torsos = 0, 0
    for location in range(Location.CENTER_TORSO, LOCATIONS):
        section = mech.sections[location]
        is_hurt = section.structure < section.full_structure
        limbs += is_hurt and location not in TORSOS
        torsos += is_hurt and location in TORSOS and section.armor == 0
    has_lost_a_side = mech.sections[Location.LEFT_TORSO].destroyed or mech.sections[Location.RIGHT_TORSO].destroyed
    return has_lost_a_side or limbs >= _LIMBS_TO_CRIPPLE or torsos >= _TORSOS_TO_CRIPPLE


@rule
def is_crippled(mech: Mech) -> bool:
    reach, damage = _armament(mech)
    is_disarmed = mech.was_well_armed and reach <= _TOKEN_RANGE and damage <= _TOKEN_DAMAGE
    is_failing = mech.engine_hits + min(mech.gyro_hits, mech.engine_hits) >= 2
    return mech.wounds >= _CRIPPLING_WOUNDS or is_blind(mech) or is_failing or is_disarmed or _is_gutted(mech)


@rule
def take_stock_of_morale(battle: Battlefield, unit: int) -> None:
    """As a phase ends. One with no weapon and no way to move is destroyed."""
    mech = battle.mechs[unit]
    if not mech.is_withdrawing and is_crippled(mech):
        mech.is_withdrawing = True
        emit(battle, Event.CRIPPLED, unit)
    if _armament(mech)[0] == 0 and not could_ever_move(battle, mech):
        doom(mech, Fate.DISARMED)
