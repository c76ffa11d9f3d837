"""Damage, step by step: armour, structure, critical rolls, transfer and explosions (pp. 41-47)."""

from mechgym.core.battletech.cargo import damage_cargo
from mechgym.core.battletech.condition import is_arm
from mechgym.core.battletech.damage.armor import (
    after_deflection,
    armor_lost_a_point,
    armor_over,
    critical_bonus,
    critical_modifier,
    structure_lost_a_point,
)
from mechgym.core.battletech.damage.breaches import check_hull
from mechgym.core.battletech.damage.criticals import (
    blow_off,
    break_first_slot,
    break_slot,
    capacitor_of,
    explosion_of,
    first_open_slot,
    holds_explosives,
    location_for_criticals,
    lose_location,
    roll_slot,
)
from mechgym.core.battletech.damage.warrior import doom, kill_warrior, wound
from mechgym.core.battletech.designs.hardware import ArmorType, Case, Cockpit, Munition, Trait
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.ammunition import is_explosive
from mechgym.core.battletech.landscape.terms import Searchlight
from mechgym.core.battletech.quirks.flaws import risk_fittings
from mechgym.core.battletech.record_sheet import NO_BIN, NO_WEAPON, Bin, CriticalSlot, Mech, has_trait
from mechgym.core.battletech.special.ejection import eject_automatically
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import HIGHEST_ROLL, INWARD, NOWHERE, TORSOS, Fate, Location, Part, Phase
from mechgym.core.compiler import rule
from mechgym.core.dice import two_d6
from mechgym.core.events import emit

CRITICALS_BY_ROLL = (0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3)
STAGGERING_DAMAGE = 20  # in one phase

_WOUNDS_AN_EXPLOSION = 2
_VENTING_NUMBER = 8
_MOST_INFERNO_HEAT = 30


@rule
def first_intact(mech: Mech, location: int) -> int:
    """Where a hit on this location lands, or NOWHERE."""
    while location != NOWHERE and mech.sections[location].destroyed:
        location = INWARD[location]
    return location


@rule
def take_hit(
    battle: Battlefield, unit: int, struck: int, damage: int, rear: bool, through_armor: bool, impact: int = 0
) -> None:
    """One hit from outside, resolved from start to finish. Special armour deflects it once at most."""
    mech, may_deflect = battle.mechs[unit], True
    emit(battle, Event.HIT, unit, struck, damage, rear and struck in TORSOS)
    location = first_intact(mech, struck)
    if location != NOWHERE and (mech.searchlight != Searchlight.NONE or mech.temperament.weapon_quirks != 0):
        risk_fittings(battle, unit, location)
    while damage > 0 and location != NOWHERE:
        if mech.dumping and rear and location in TORSOS:  # first, since the hit may take a bin with its location
            _set_off_dumped_bins(battle, unit, 0)
            location = first_intact(mech, location)
            if location == NOWHERE:
                return
        if may_deflect and armor_over(mech, location, rear) > 0:
            damage, may_deflect = _deflect(battle, unit, impact, damage), False
        if damage > 0:
            damage = _damage_location(battle, unit, location, damage, rear, through_armor, impact)
        location, through_armor = first_intact(mech, INWARD[location]), False


@rule
def _deflect(battle: Battlefield, unit: int, impact: int, damage: int) -> int:
    left = after_deflection(battle.mechs[unit].armor_type, impact, damage)
    if left < damage:
        emit(battle, Event.DEFLECTED, unit, damage - left)
    return left


@rule
def _damage_location(
    battle: Battlefield, unit: int, location: int, damage: int, rear: bool, through_armor: bool, impact: int
) -> int:
    """Returns the damage that is left to transfer."""
    mech = battle.mechs[unit]
    if location == Location.HEAD and mech.cockpit != Cockpit.TORSO_MOUNTED:
        wound(battle, unit, 1)
    is_by_cargo = mech.cargo_tons > 0 and (is_arm(mech, location) or (location in TORSOS and not rear))
    if is_by_cargo and not mech.phase.is_landing:  # a fall has damaged it already, wherever it lands
        damage_cargo(battle, unit, damage)
    damage -= _strip_armor(mech, location, damage, rear, armor_lost_a_point(mech.armor_type, impact))
    damage = damage_structure(
        battle, unit, location, damage, int(through_armor), critical_bonus(mech.armor_type, impact)
    )
    check_hull(battle, unit, location)
    return damage


@rule
def _note_damage(mech: Mech, points: int) -> None:
    mech.phase.rolls_due += mech.phase.damage < STAGGERING_DAMAGE <= mech.phase.damage + points
    mech.phase.damage += points
    mech.totals.damage_taken += points
    mech.appraisal.hull_stale = True


@rule
def _strip_armor(mech: Mech, location: int, damage: int, rear: bool, lost_a_point: int) -> int:
    """Returns the damage that is stopped."""
    section, lost = mech.sections[location], min(damage * lost_a_point, armor_over(mech, location, rear))
    if rear and location in TORSOS:
        section.rear_armor -= lost
    else:
        section.armor -= lost
    stopped = (lost + lost_a_point - 1) // lost_a_point
    _note_damage(mech, stopped if mech.armor_type == ArmorType.HARDENED else lost)
    return stopped


@rule
def damage_structure(
    battle: Battlefield,
    unit: int,
    location: int,
    damage: int,
    extra_rolls: int,
    modifier: int = 0,
    vented: bool = False,
) -> int:
    """Returns the damage that is left to transfer."""
    mech = battle.mechs[unit]
    section, lost_a_point = mech.sections[location], structure_lost_a_point(mech)
    lost = min(damage * lost_a_point, section.structure)
    section.structure -= lost
    _note_damage(mech, lost)
    is_lost = section.structure == 0
    if is_lost and location == Location.CENTER_TORSO:  # before a critical in the wreck can claim the kill
        doom(mech, Fate.CENTER_TORSO)
    for _ in range(extra_rolls + (lost > 0)):
        # In a location that is being destroyed, only what can explode is still worth a roll.
        if not section.destroyed and (not is_lost or holds_explosives(mech, location)):
            roll_criticals(battle, unit, location, modifier, vented)
    if is_lost:
        lose_location(battle, unit, location)
    return damage - (lost + lost_a_point - 1) // lost_a_point


@rule
def critical_roll(battle: Battlefield, unit: int, location: int, modifier: int) -> int:
    roll = min(max(two_d6(battle.dice) + modifier, 0), HIGHEST_ROLL)
    emit(battle, Event.CRITICAL_ROLL, unit, location, roll)
    return roll


@rule
def roll_criticals(battle: Battlefield, unit: int, location: int, modifier: int = 0, vented: bool = False) -> None:
    roll = critical_roll(battle, unit, location, modifier + critical_modifier(battle.mechs[unit]))
    suffer_criticals(battle, unit, location, roll, vented)


@rule
def suffer_criticals(battle: Battlefield, unit: int, location: int, roll: int, vented: bool) -> None:
    """CASE II may vent each critical hit, and passes none inward."""
    mech = battle.mechs[unit]
    if roll == HIGHEST_ROLL and location not in TORSOS:
        if not (vented and passes(battle, Event.VENTING_ROLL, unit, _VENTING_NUMBER)):
            _sever(battle, unit, location)
        return
    if mech.sections[location].structure > 0 and not vented:
        location = location_for_criticals(mech, location)
    section = mech.sections[location]
    for _ in range(CRITICALS_BY_ROLL[roll]):
        if section.open_slots > 0 and not (vented and passes(battle, Event.VENTING_ROLL, unit, _VENTING_NUMBER)):
            critical_hit(battle, unit, location, roll_slot(battle.dice, section))


@rule
def _sever(battle: Battlefield, unit: int, location: int) -> None:
    """An armoured shoulder or hip holds on, once."""
    if location != Location.HEAD and battle.mechs[unit].sections[location].slots[0].armored:
        critical_hit(battle, unit, location, 0)
    else:
        blow_off(battle, unit, location)


@rule
def critical_hit(battle: Battlefield, unit: int, location: int, index: int) -> None:
    slot = battle.mechs[unit].sections[location].slots[index]
    if slot.armored:
        slot.armored = False
        emit(battle, Event.COMPONENT_SAVED, unit, location, index)
        return
    damage = _strike_slot(battle, unit, location, index)
    if damage > 0:
        explode(battle, unit, location, damage)


@rule
def _strike_slot(battle: Battlefield, unit: int, location: int, index: int) -> int:
    """Returns the damage of the explosion that is to follow."""
    mech = battle.mechs[unit]
    slot = mech.sections[location].slots[index]
    damage, bin = explosion_of(mech, slot), slot.item if slot.part == Part.AMMUNITION else NO_BIN
    emit(battle, Event.CRITICAL_HIT, unit, location, index)
    if bin != NO_BIN:
        _spill_infernos(battle, mech, mech.bins[bin])
    break_slot(mech, location, index)
    if damage > 0:
        emit(battle, Event.EXPLOSION, unit, bin, damage, location, index)
        _wreck_capacitor(mech, slot)
    return damage


@rule
def _spill_infernos(battle: Battlefield, mech: Mech, bin: Bin) -> None:
    if bin.profile.munition == Munition.INFERNO:
        heat = min(bin.shots * bin.profile.brackets[0].cluster * bin.profile.heat_dealt, _MOST_INFERNO_HEAT)
        if battle.phase >= Phase.HEAT:  # the scale is already set
            mech.heat += heat
        else:
            mech.turn.heat += heat


@rule
def _wreck_capacitor(mech: Mech, slot: CriticalSlot) -> None:
    """A charged one takes every slot of itself and its PPC with it."""
    weapon = slot.item if slot.part == Part.WEAPON else mech.gear[slot.item].weapon if slot.part == Part.GEAR else -1
    if weapon != NO_WEAPON and has_trait(mech.weapons[weapon].profile, Trait.TAKES_CAPACITOR):
        break_first_slot(mech, Part.GEAR, capacitor_of(mech, weapon))
        for _ in range(len(mech.sections[0].slots)):
            break_first_slot(mech, Part.WEAPON, weapon)


@rule
def set_off_bin(battle: Battlefield, unit: int, bin: int) -> None:
    """As a critical hit to its slot would."""
    mech = battle.mechs[unit]
    location = mech.bins[bin].location
    critical_hit(battle, unit, location, first_open_slot(mech, location, Part.AMMUNITION, bin))


@rule
def _set_off_dumped_bins(battle: Battlefield, unit: int, first: int) -> None:
    """All are struck before any explodes, so that none is lost quietly to another's explosion."""
    mech = battle.mechs[unit]
    for bin in range(first, mech.bin_count):
        if mech.bins[bin].dumping and is_explosive(mech.bins[bin]):
            location = mech.bins[bin].location
            damage = _strike_slot(battle, unit, location, first_open_slot(mech, location, Part.AMMUNITION, bin))
            _set_off_dumped_bins(battle, unit, bin + 1)
            explode(battle, unit, location, damage)
            return


@rule
def explode(battle: Battlefield, unit: int, location: int, damage: int) -> None:
    """An explosion starts inside the armour, and travels inward inside it until it meets CASE."""
    mech = battle.mechs[unit]
    wound(battle, unit, _WOUNDS_AN_EXPLOSION)
    eject_automatically(battle, unit)
    while damage > 0 and location != NOWHERE:
        section = mech.sections[location]
        if section.structure > 0:  # else it is already being destroyed, and may have more criticals to come
            inside = 1 if section.case == Case.CASE_II else damage
            if location == Location.CENTER_TORSO and inside * structure_lost_a_point(mech) >= section.structure:
                kill_warrior(mech, Fate.AMMUNITION)
            damage -= inside - damage_structure(battle, unit, location, inside, 0, 0, section.case == Case.CASE_II)
        if section.case == Case.CASE_II:
            _strip_armor(mech, location, damage if location in TORSOS else (section.full_armor + 1) // 2, True, 1)
        if section.structure > 0:
            check_hull(battle, unit, location)
        location = first_intact(mech, INWARD[location]) if section.case == Case.NONE else NOWHERE
