"""Damage to components, and critical hits. The book leaves their effects unwritten, so these are ours."""

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.checks import two_d10
from mechgym.core.delta_dust.events import Event
from mechgym.core.delta_dust.protection import Penetration
from mechgym.core.delta_dust.sheet import Component, Sheet
from mechgym.core.delta_dust.state import Battlefield, Unit, is_fielded
from mechgym.core.delta_dust.terms import DEFENSES, Critical, Defense, Hit, Kind, Location, Repair
from mechgym.core.delta_dust.weapons import repair_of
from mechgym.core.delta_dust.wounds import wound
from mechgym.core.dice import roll_die
from mechgym.core.events import emit

BREACHED_BONUS, VITAL_BONUS = 2, 4  # on the roll for a critical hit
_EFFECTS = 5  # of each kind
_CREW_WOUNDS = 3
_VERNIER_LOSS, _ANTENNA_LOSS = 3, 2
_WORST = -20  # that a rating can fall to


@rule
def damage_component(battle: Battlefield, unit: Unit, index: int, damage: int) -> None:
    component = unit.sheet.components[index]
    component.harm = min(component.harm + damage, 2 * component.space)
    emit(battle, Event.COMPONENT_HIT, unit.number, index, damage, repair_of(component))


@rule
def is_in_one_piece(component: Component, is_external: bool) -> bool:
    return component.is_external == is_external and repair_of(component) < Repair.DESTROYED


@rule
def _damage_any(battle: Battlefield, unit: Unit, is_external: bool, damage: int) -> None:
    """With no such component, the hit finds nothing."""
    count = 0
    for index in range(unit.sheet.component_count):
        count += is_in_one_piece(unit.sheet.components[index], is_external)
    chosen = roll_die(battle.dice, count) if count > 1 else count
    for index in range(unit.sheet.component_count):
        if is_in_one_piece(unit.sheet.components[index], is_external):
            chosen -= 1
            if chosen == 0:
                damage_component(battle, unit, index, damage)


@rule
def _lowered(rating: int, loss: int) -> int:
    return max(rating - loss, _WORST)


@rule
def _slowed(rating: int, loss: int) -> int:
    """Whatever could move still can."""
    return max(rating - loss, min(rating, 1))


@rule
def _halved(rating: int) -> int:
    return (rating + 1) // 2


@rule
def _impair(sheet: Sheet, effect: int) -> None:
    match effect:
        case Critical.SENSORS:
            sheet.targeting = _lowered(sheet.targeting, 1)
            sheet.radar, sheet.optics = _lowered(sheet.radar, 1), _lowered(sheet.optics, 1)
        case Critical.VERNIERS:
            sheet.speed, sheet.thrust = _slowed(sheet.speed, _VERNIER_LOSS), _slowed(sheet.thrust, _VERNIER_LOSS)
            sheet.air_thrust = _slowed(sheet.air_thrust, _VERNIER_LOSS)
        case Critical.PLATING:
            sheet.armor = max(sheet.armor - 1, 0)
        case Critical.ANTENNAS:
            sheet.defenses[Defense.ELECTRONIC] = _lowered(sheet.defenses[Defense.ELECTRONIC], _ANTENNA_LOSS)
            sheet.jamming = max(sheet.jamming - _ANTENNA_LOSS, 0)
        case Critical.DRIVE:
            sheet.speed, sheet.thrust = _halved(sheet.speed), _halved(sheet.thrust)
            sheet.air_thrust, sheet.brackets = _halved(sheet.air_thrust), _halved(sheet.brackets)
        case Critical.REACTOR:
            sheet.output, sheet.barrier = sheet.output // 2, sheet.barrier // 2
        case Critical.FRAME:
            for defense in range(DEFENSES):
                sheet.defenses[defense] = _lowered(sheet.defenses[defense], 1)


@rule
def _critical_hit(battle: Battlefield, attacker: Unit, target: Unit, is_vital: bool, outside: int, inside: int) -> None:
    """`outside` is the damage past its barrier, and `inside` that past its armour."""
    effect = (roll_die(battle.dice, 10) - 1) // 2 + _EFFECTS * is_vital
    emit(battle, Event.CRITICAL, target.number, effect)
    if effect in (Critical.EXTERNAL_COMPONENT, Critical.INTERNAL_COMPONENT):
        _damage_any(battle, target, not is_vital, max(inside, 1) if is_vital else outside)
    elif effect == Critical.CREW:
        # A warship's captain is one of many aboard.
        if target.sheet.kind == Kind.WARSHIP:
            _impair(target.sheet, Critical.SENSORS)
        else:
            wound(battle, target, Location.TORSO, _CREW_WOUNDS, 0, attacker)
    else:
        _impair(target.sheet, effect)


@rule
def critical_number(target: Unit, weapon: Component, is_vital: bool) -> int:
    is_breached = 2 * target.sheet.durability < target.sheet.full_durability
    return weapon.critical - BREACHED_BONUS * is_breached - VITAL_BONUS * is_vital


@rule
def roll_criticals(
    battle: Battlefield, attacker: Unit, target: Unit, weapon: Component, outside: int, inside: Penetration
) -> None:
    hit = battle.attack.hit
    is_critical = two_d10(battle.dice) >= critical_number(target, weapon, inside.is_vital)
    for _ in range(int(is_critical) + (hit == Hit.SMASHING)):
        if is_fielded(target):
            _critical_hit(battle, attacker, target, hit != Hit.GLANCING, outside, inside.damage)
