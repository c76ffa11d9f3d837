"""Critical hits: which results a location can suffer, and what each does."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.dice import d6, two_d6
from mechgym.core.events import emit
from mechgym.core.untitled_mech.casualties import defeat, hit_pilot
from mechgym.core.untitled_mech.damage import (
    LEAK_DIFFICULTY,
    count_fittings,
    damage_fitting,
    drop_gutted_pod,
    lose_location,
    pick_fitting,
    suffer,
    wound,
)
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.fitness import refit
from mechgym.core.untitled_mech.state import Battlefield, Mech, is_fielded
from mechgym.core.untitled_mech.terms import MAX_CLIPS, NONE, Condition, Critical, Family, Fate, Limb, System
from mechgym.core.untitled_mech.weapons import feed_from_next_clip

_OTHER = -1
_RESULTS = (
    int(Critical.COCKPIT),
    _OTHER,
    int(Critical.WEAPON),
    int(Critical.PROPULSION),
    int(Critical.SENSORS),
    int(Critical.POWERPLANT),
)
_ARMAMENT = 1 << System.WEAPON | 1 << System.RESERVOIR
_STAGGERS, _SHUTS_DOWN, _EXPLODES = 6, 9, 11


@rule
def _clip_in(mech: Mech, place: int) -> int:
    """A weapon and its clip in one number, or NONE. What is loaded lies where its weapon does."""
    for index in range(mech.sheet.weapon_count):
        weapon = mech.sheet.weapons[index]
        for number in range(MAX_CLIPS if weapon.family in (Family.PROJECTILE, Family.ORDNANCE) else 0):
            clip = weapon.clips[number]
            is_loaded_here = clip.place == NONE and weapon.place == place and weapon.held_at == NONE
            if clip.shots > 0 and (clip.place == place or is_loaded_here):
                return index * MAX_CLIPS + number
    return NONE


@rule
def can_suffer(mech: Mech, place: int, effect: int) -> bool:
    sheet = mech.sheet
    is_frame = sheet.locations[place].limb != Limb.POD
    match effect:
        case Critical.COCKPIT | Critical.COMMS:
            return place == sheet.cockpit
        case Critical.WEAPON:
            return count_fittings(mech, place, _ARMAMENT) > 0
        case Critical.PROPULSION:
            return count_fittings(mech, place, 1 << System.PROPULSION) > 0
        case Critical.SENSORS:
            return count_fittings(mech, place, 1 << System.SENSORS) > 0
        case Critical.POWERPLANT:
            return place == sheet.core
        case Critical.SHIELD_MOUNT:
            return count_fittings(mech, place, 1 << System.SHIELD) > 0
        case Critical.AMMO:
            return _clip_in(mech, place) != NONE
        case Critical.HYDRAULICS:
            return is_frame and place != sheet.core
        case Critical.LEAKAGE:
            return is_frame
    return True


@rule
def _roll_effect(battle: Battlefield, mech: Mech, place: int) -> int:
    """An electrical fault can befall any module, so the rerolling ends."""
    effect = _RESULTS[d6(battle.dice) - 1]
    while effect != _OTHER and not can_suffer(mech, place, effect):
        effect = _RESULTS[d6(battle.dice) - 1]
    while effect == _OTHER or not can_suffer(mech, place, effect):
        effect = Critical.SHIELD_MOUNT + d6(battle.dice) - 1
    return effect


@rule
def hit_powerplant(battle: Battlefield, unit: int, damage: int, source: int) -> None:
    mech = battle.mechs[unit]
    wound(battle, unit, mech.sheet.core, damage // 2, source)
    if not is_fielded(mech):
        return
    is_hot = mech.sheet.is_hot or mech.is_agitated
    total = two_d6(battle.dice) + mech.powerplant_hits + is_hot - mech.sheet.is_bioenergetic
    mech.powerplant_hits += 1
    if total >= _SHUTS_DOWN:
        defeat(battle, unit, Fate.EXPLODED if total >= _EXPLODES else Fate.SHUT_DOWN, source)
    elif total >= _STAGGERS:
        mech.staggered = max(mech.staggered, damage // 2, 1)
        emit(battle, Event.AFFLICTED, unit, Condition.STAGGERED, mech.staggered)


@rule
def _hit_ammunition(battle: Battlefield, unit: int, place: int, source: int) -> None:
    mech = battle.mechs[unit]
    if d6(battle.dice) > 1:
        found = _clip_in(mech, place)
        weapon = mech.sheet.weapons[found // MAX_CLIPS]
        weapon.clips[found % MAX_CLIPS].shots = 0
        feed_from_next_clip(weapon)
    elif place == mech.sheet.core:
        defeat(battle, unit, Fate.EXPLODED, source)
    else:
        lose_location(battle, unit, place, source)


@rule
def _wreck_fittings(mech: Mech, place: int, system: int) -> None:
    for index in range(mech.sheet.fitting_count):
        fitting = mech.sheet.fittings[index]
        if fitting.system == system and includes(fitting.places, place):
            fitting.sp = 0


@rule
def _impair(battle: Battlefield, unit: int, place: int, effect: int, damage: int, source: int) -> None:
    """These leave the module to take the damage."""
    mech = battle.mechs[unit]
    location = mech.sheet.locations[place]
    match effect:
        case Critical.PROPULSION:
            _wreck_fittings(mech, place, System.PROPULSION)
        case Critical.SHIELD_MOUNT:
            _wreck_fittings(mech, place, System.SHIELD)
        case Critical.AMMO:
            _hit_ammunition(battle, unit, place, source)
        case Critical.COMMS:
            mech.lost_comms = True
        case Critical.HYDRAULICS:
            location.disabled, damage = True, damage // 2
        case Critical.LEAKAGE:
            location.leak = LEAK_DIFFICULTY + damage // 2
        case Critical.ELECTRICAL:
            location.shorted = True
    refit(battle, mech)
    wound(battle, unit, place, damage, source)


@rule
def critical_hit(battle: Battlefield, unit: int, place: int, damage: int, source: int) -> None:
    """`damage` is what has penetrated. An exposed system has nothing inside it to be hit."""
    mech = battle.mechs[unit]
    if damage == 0:
        suffer(battle, unit, place, 1, source)
        return
    if mech.sheet.locations[place].limb == Limb.EXPOSED:
        wound(battle, unit, place, damage, source)
        return
    effect = _roll_effect(battle, mech, place)
    emit(battle, Event.CRITICAL, unit, place, effect)
    battle.has_bled = True
    match effect:
        case Critical.COCKPIT:
            hit_pilot(battle, unit, damage, source)
        case Critical.WEAPON | Critical.SENSORS:
            systems = 1 << System.SENSORS if effect == Critical.SENSORS else _ARMAMENT
            damage_fitting(battle, unit, pick_fitting(battle, mech, place, systems), damage, source)
            drop_gutted_pod(battle, unit, place, source)
        case Critical.POWERPLANT:
            hit_powerplant(battle, unit, damage, source)
        case _:
            _impair(battle, unit, place, effect, damage, source)
