"""Damage that is past the armour: to modules, to the systems in them, and what is lost with those."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.dice import roll_die
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.armor import ablate, resistance_of
from mechgym.core.untitled_mech.casualties import defeat
from mechgym.core.untitled_mech.environment import is_in_vacuum, is_swamped
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.fitness import refit
from mechgym.core.untitled_mech.holds import tally_control
from mechgym.core.untitled_mech.state import OTHER_MEANS, Battlefield, Mech, Smear, has_tag, is_fielded
from mechgym.core.untitled_mech.terms import NONE, Condition, Fate, Limb, System, Tag

LEAK_DIFFICULTY = 10
_ANY_SYSTEM = -1  # as a set
_ROUNDS_IN_VACUUM = 2  # the end of this one, and of the next


@rule
def record_damage(battle: Battlefield, unit: int, damage: int, source: int) -> None:
    battle.has_bled |= damage > 0
    battle.mechs[unit].totals.damage_taken += damage
    if source != NO_UNIT and battle.mechs[source].side != battle.mechs[unit].side:
        battle.mechs[source].totals.damage_dealt += damage
        battle.mechs[source].dealt_by[battle.attack.weapon if battle.attack.unit == source else OTHER_MEANS] += damage
        battle.mechs[source].last_shot.damage += damage


@rule
def spoil_clips(mech: Mech, place: int, only_external: bool) -> None:
    for index in range(mech.sheet.weapon_count):
        for clip in mech.sheet.weapons[index].clips:
            if clip.place == place and (clip.is_external or not only_external):
                clip.shots = 0


@rule
def _strike_off(battle: Battlefield, unit: int, place: int) -> None:
    mech = battle.mechs[unit]
    location = mech.sheet.locations[place]
    if not location.lost:
        emit(battle, Event.LOST_LOCATION, unit, place)
    location.lost, location.sp, location.fire, location.leak = True, 0, 0, 0
    spoil_clips(mech, place, False)
    if place == mech.tangle.place:
        mech.tangle = Smear()
        tally_control(battle, unit)


@rule
def _wreck(battle: Battlefield, unit: int, index: int) -> None:
    """A fitting, with the location that it has if it is exposed, and whatever is loaded in it."""
    sheet = battle.mechs[unit].sheet
    sheet.fittings[index].sp = 0
    for place in range(sheet.location_count):
        if includes(sheet.fittings[index].places, place) and sheet.locations[place].limb == Limb.EXPOSED:
            _strike_off(battle, unit, place)
    for number in range(sheet.weapon_count):
        weapon = sheet.weapons[number]
        if weapon.fitting == index:
            weapon.lies_at = NO_HEX
            for clip in weapon.clips:
                clip.shots *= clip.place != NONE


@rule
def lose_location(battle: Battlefield, unit: int, place: int, source: int) -> None:
    """Whatever hangs on it goes too, and so does a weapon that it helped to hold."""
    mech = battle.mechs[unit]
    sheet = mech.sheet
    _strike_off(battle, unit, place)
    for index in range(sheet.fitting_count):
        if includes(sheet.fittings[index].places, place):
            _wreck(battle, unit, index)
    refit(battle, mech)
    if place in (sheet.core, sheet.cockpit):
        defeat(battle, unit, Fate.DESTROYED if place == sheet.core else Fate.COCKPIT_LOST, source)


@rule
def pick_fitting(battle: Battlefield, mech: Mech, place: int, systems: int) -> int:
    """At random, among those of these kinds in a location that still have SP; or NONE."""
    count = count_fittings(mech, place, systems)
    chosen = roll_die(battle.dice, count) if count > 1 else count
    for index in range(mech.sheet.fitting_count):
        chosen -= _is_inside(mech, index, place, systems)
        if chosen == 0 and count > 0:
            return index
    return NONE


@rule
def _is_inside(mech: Mech, index: int, place: int, systems: int) -> bool:
    fitting = mech.sheet.fittings[index]
    if fitting.sp == 0 or not (includes(fitting.places, place) and includes(systems, fitting.system)):
        return False
    for other in range(mech.sheet.location_count):
        if includes(fitting.places, other) and mech.sheet.locations[other].limb == Limb.EXPOSED:
            return False
    return True


@rule
def count_fittings(mech: Mech, place: int, systems: int) -> int:
    count = 0
    for index in range(mech.sheet.fitting_count):
        count += _is_inside(mech, index, place, systems)
    return count


@rule
def _lose_weapon(battle: Battlefield, unit: int, index: int) -> None:
    """A manipulator takes with it what it holds."""
    sheet = battle.mechs[unit].sheet
    weapon = sheet.weapons[index]
    emit(battle, Event.LOST_WEAPON, unit, index)
    for other in range(sheet.weapon_count if has_tag(weapon, Tag.MANIPULATOR) else 0):
        held = sheet.weapons[other]
        if held.is_handheld and includes(sheet.fittings[held.fitting].places, weapon.place):
            _wreck(battle, unit, held.fitting)


@rule
def damage_fitting(battle: Battlefield, unit: int, index: int, damage: int, source: int) -> None:
    mech = battle.mechs[unit]
    fitting = mech.sheet.fittings[index]
    damage = min(damage, fitting.sp)
    record_damage(battle, unit, damage, source)
    fitting.sp -= damage
    if fitting.sp > 0 or damage == 0:
        return
    _wreck(battle, unit, index)
    for weapon in range(mech.sheet.weapon_count):
        if mech.sheet.weapons[weapon].fitting == index:
            _lose_weapon(battle, unit, weapon)
    refit(battle, mech)
    if fitting.system == System.COCKPIT:
        defeat(battle, unit, Fate.COCKPIT_LOST, source)


@rule
def _breach(battle: Battlefield, unit: int, place: int, damage: int) -> None:
    mech = battle.mechs[unit]
    sheet = mech.sheet
    if place == sheet.cockpit and is_in_vacuum(battle, mech) and not sheet.pilot.has_suit and mech.vacuum == 0:
        mech.vacuum = _ROUNDS_IN_VACUUM
    if not is_swamped(battle, mech) or sheet.locations[place].limb in (Limb.POD, Limb.EXPOSED):
        return
    if place != sheet.core:
        sheet.locations[place].leak = LEAK_DIFFICULTY + damage // 2
    elif not mech.is_breached:
        mech.is_breached = True
        emit(battle, Event.AFFLICTED, unit, Condition.BREACHED)
    if place == sheet.cockpit and not mech.is_flooded:
        mech.is_flooded = True
        emit(battle, Event.AFFLICTED, unit, Condition.FLOODED)


@rule
def drop_gutted_pod(battle: Battlefield, unit: int, place: int, source: int) -> None:
    mech = battle.mechs[unit]
    pod = mech.sheet.locations[place]
    if pod.limb == Limb.POD and not pod.lost and is_fielded(mech) and count_fittings(mech, place, _ANY_SYSTEM) == 0:
        lose_location(battle, unit, place, source)


@rule
def _wound_pod(battle: Battlefield, unit: int, place: int, damage: int, source: int) -> None:
    index = pick_fitting(battle, battle.mechs[unit], place, _ANY_SYSTEM)
    if index != NONE:
        damage_fitting(battle, unit, index, damage, source)
    drop_gutted_pod(battle, unit, place, source)


@rule
def wound(battle: Battlefield, unit: int, place: int, damage: int, source: int) -> None:
    mech = battle.mechs[unit]
    location = mech.sheet.locations[place]
    if damage <= 0 or location.lost or not is_fielded(mech):
        return
    spoil_clips(mech, place, True)
    _breach(battle, unit, place, damage)
    if location.limb == Limb.POD:
        _wound_pod(battle, unit, place, damage, source)
        return
    record_damage(battle, unit, min(damage, location.sp), source)
    location.sp = max(location.sp - damage, 0)
    if location.sp == 0:
        lose_location(battle, unit, place, source)


@rule
def suffer(battle: Battlefield, unit: int, place: int, damage: int, source: int) -> None:
    """Damage that is no hit, and so needs telling."""
    if damage > 0 and is_fielded(battle.mechs[unit]) and not battle.mechs[unit].sheet.locations[place].lost:
        emit(battle, Event.WOUNDED, unit, place, damage)
        wound(battle, unit, place, damage, source)


@rule
def drop_bare_pod(battle: Battlefield, unit: int, place: int, source: int) -> None:
    """A pod is held together by its armour."""
    pod = battle.mechs[unit].sheet.locations[place]
    if pod.limb == Limb.POD and pod.armor.dr == 0 and not pod.lost and is_fielded(battle.mechs[unit]):
        lose_location(battle, unit, place, source)


@rule
def collide(battle: Battlefield, unit: int, place: int, damage: int, tags: int, source: int) -> int:
    """Damage that only armour lessens. Returns what was left over once the location was destroyed."""
    location = battle.mechs[unit].sheet.locations[place]
    stopped = min(resistance_of(location.armor, tags), damage)
    ablate(location.armor, stopped)
    excess = max(damage - stopped - location.sp, 0)
    suffer(battle, unit, place, damage - stopped, source)
    drop_bare_pod(battle, unit, place, source)
    return excess
