"""What a mech can do with what is left of it: its movement, its maneuver value, its lift and its sensors."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.untitled_mech.sheet import Sheet
from mechgym.core.untitled_mech.state import Battlefield, Fitness, Mech, has_system, has_tag
from mechgym.core.untitled_mech.terms import (
    ANIMALS,
    CEILING,
    GRAPPLE,
    NONE,
    RAM,
    STRIKE,
    TRUE_FLIGHT,
    Form,
    Limb,
    Locomotion,
    System,
    Tag,
)

_LOADS = (1, 2, 3, 6)  # times LP: the most at each level of encumbrance but the last
_FORM_MANEUVER = (0, -1, -1, -1, 0, -1, -1)
_ANIMAL_SPEED, _BEAST_SPEED, _ANIMAL_DAMAGE = 6, 2, 2
_GROUND_EFFECT_LIMIT = 20
_MOST_RAM_DAMAGE = 10
_SLENDER_WING = 2  # classes below the core


@rule
def base_allowance(half_tons: int) -> int:
    return min(max(6 - (half_tons // 20 - 1) // 2, 2), 6)


@rule
def base_maneuver(half_tons: int) -> int:
    return -min(max(half_tons // 20, 1), 10)


@rule
def burden_level(hundredths: int, lift: int) -> int:
    """Of encumbrance, and of control points too."""
    level = 0
    for times in _LOADS:
        level += hundredths > 100 * times * lift
    return level


@rule
def slowed(allowance: int, level: int) -> int:
    return allowance * (5 - level) // 5


@rule
def ram_damage(sheet: Sheet) -> int:
    return min((sheet.half_tons + 19) // 20, _MOST_RAM_DAMAGE)


@rule
def charge_of(mech: Mech) -> int:
    return min(mech.sheet.charge + mech.is_agitated, 2)


@rule
def _survey_locations(mech: Mech) -> None:
    sheet, fitness = mech.sheet, mech.fitness
    for place in range(sheet.location_count):
        location = sheet.locations[place]
        if location.lost:
            continue
        fitness.present |= 1 << place
        if not (includes(sheet.stowed[sheet.form], place) or (location.disabled and mech.rigged != place)):
            fitness.usable |= 1 << place
        if location.limb not in (Limb.POD, Limb.EXPOSED):
            fitness.lift, fitness.bulk = fitness.lift + location.full_sp, fitness.bulk + location.base
    if sheet.locomotion == Locomotion.STRONG:
        fitness.lift += fitness.lift // 2


@rule
def load_of(mech: Mech) -> int:
    """Its encumbrance, in hundredths of a point of LP."""
    sheet, load = mech.sheet, 0
    for index in range(sheet.fitting_count):
        fitting = sheet.fittings[index]
        load += fitting.load * (fitting.places & ~mech.fitness.present == 0)
    for index in range(sheet.weapon_count):
        for clip in sheet.weapons[index].clips:
            load += clip.load * max(clip.shots, 0)
    return load


@rule
def _external_weapons(sheet: Sheet) -> int:
    """Their fittings."""
    fittings = 0
    for index in range(sheet.weapon_count):
        fittings |= int(sheet.weapons[index].held_at != NONE) << sheet.weapons[index].fitting
    return fittings


@rule
def _survey_fittings(mech: Mech) -> None:
    sheet, fitness = mech.sheet, mech.fitness
    barred = _external_weapons(sheet) if sheet.form == Form.BEAST else 0
    for index in range(sheet.fitting_count):
        fitting = sheet.fittings[index]
        if fitting.sp > 0 and fitting.places & ~fitness.usable == 0 and not includes(barred, index):
            fitness.working |= 1 << index
            fitness.systems |= 1 << fitting.system
        else:
            fitness.arrays_lost += fitting.system == System.SENSORS
    fitness.encumbrance = burden_level(load_of(mech), fitness.lift)


@rule
def _share_left(mech: Mech, system: int) -> tuple[int, int]:
    left, whole = 0, 0
    for index in range(mech.sheet.fitting_count):
        fitting = mech.sheet.fittings[index]
        if fitting.system == system:
            left, whole = left + fitting.share * includes(mech.fitness.working, index), whole + fitting.share
    return left, max(whole, 1)


@rule
def _survey_sensors(mech: Mech) -> None:
    """A class of sensors costs 2 CP more than the one below."""
    fitness = mech.fitness
    if not has_system(mech, System.SENSORS):
        fitness.systems &= ~(1 << System.ASP | 1 << System.RADAR | 1 << System.RADIO_ANALYZER)
    elif mech.sheet.has_arrays:
        fitness.sensors = 1 + _share_left(mech, System.SENSORS)[0] // 20
    else:
        fitness.sensors = mech.sheet.sensors


@rule
def _count_limbs(mech: Mech, limb: int) -> tuple[int, int, int]:
    """How many work, of how many that its form uses, and the SP that those were built with."""
    working, count, sp = 0, 0, 0
    for place in range(mech.sheet.location_count):
        if mech.sheet.locations[place].limb == limb and not includes(mech.sheet.stowed[mech.sheet.form], place):
            count += 1
            if includes(mech.fitness.usable, place):
                working, sp = working + 1, sp + mech.sheet.locations[place].full_sp
    return working, count, sp


@rule
def _wings_of(mech: Mech, least_base: int) -> int:
    sheet, wings = mech.sheet, 0
    for place in range(sheet.location_count):
        location = sheet.locations[place]
        if location.limb == Limb.WING:
            wings += includes(mech.fitness.usable, place) and location.base >= least_base
        elif sheet.has_variable_wings and location.limb in (Limb.ARM, Limb.LEG):
            wings += not location.lost and location.base >= least_base
    return wings


@rule
def _land_allowance(mech: Mech, base: int) -> int:
    """With legs lost, it has the share of its MA that it has of its legs."""
    sheet = mech.sheet
    legs, all_legs, leg_sp = _count_limbs(mech, Limb.LEG)
    needed = sheet.locations[sheet.core].full_sp - 2
    gear_sp = sheet.gear_sp * includes(sheet.gear_forms, sheet.form)
    if gear_sp >= max(needed, 1):
        mech.fitness.gear = sheet.gear
    rolls = gear_sp > 0 and gear_sp + leg_sp >= needed
    match sheet.form:
        case Form.PISCINE | Form.SUBMARINE:
            return 0
        case Form.FIGHTER:
            return base // 2 * rolls
        case Form.TANK:
            return base * rolls
    base += _BEAST_SPEED * (sheet.form == Form.BEAST)
    if rolls or (all_legs == 0 and sheet.form != Form.HUMANOID and _count_limbs(mech, Limb.TAIL)[0] > 0):
        return base
    return max(base * legs // all_legs, 1) if legs > 0 else 0


@rule
def _survey_flight(battle: Battlefield, mech: Mech, base: int, thrust: int) -> None:
    sheet, fitness = mech.sheet, mech.fitness
    if battle.environment.is_space and not sheet.propulsion.works_in_space:
        thrust = 0
    flight = base + 2 * thrust if sheet.form == Form.FIGHTER and thrust > 0 else thrust
    has_wings = _wings_of(mech, 0) >= 2 or (_count_limbs(mech, Limb.WING)[1] == 0 < _count_limbs(mech, Limb.TAIL)[0])
    soars = sheet.form == Form.AVIAN and has_wings and not battle.environment.is_space
    if soars:
        flight += base + _ANIMAL_SPEED
    if sheet.form == Form.PISCINE or battle.environment.is_underwater:
        return
    if sheet.propulsion.is_ground_effect and thrust > 0 and not soars:
        fitness.flight, fitness.ceiling = min(flight, _GROUND_EFFECT_LIMIT), 1
    elif flight >= TRUE_FLIGHT:
        fitness.flight, fitness.ceiling = flight, 1 if sheet.form == Form.TANK else CEILING
    else:
        fitness.jets = thrust


@rule
def _survey_movement(battle: Battlefield, mech: Mech) -> None:
    sheet, fitness, propulsion = mech.sheet, mech.fitness, mech.sheet.propulsion
    base = base_allowance(sheet.half_tons) + charge_of(mech) + (sheet.locomotion == Locomotion.AGILE)
    left, whole = _share_left(mech, System.PROPULSION)
    left *= includes(propulsion.forms, sheet.form) and propulsion.fuel != 0
    if sheet.locomotion != Locomotion.SPACE or battle.environment.is_space:
        fitness.land = _land_allowance(mech, base)
    fitness.swim = propulsion.water * left // whole
    if sheet.form == Form.SUBMARINE:
        fitness.swim = base + 2 * fitness.swim
    elif sheet.form == Form.PISCINE and _count_limbs(mech, Limb.TAIL)[0] > 0:
        fitness.swim += base + _ANIMAL_SPEED
    _survey_flight(battle, mech, base, propulsion.air * left // whole)


@rule
def _fit_bare_attacks(mech: Mech) -> None:
    """A strike is with its best limb. A grapple is with its best hand, tail or entangling weapon."""
    sheet, fitness = mech.sheet, mech.fitness
    strike, grapple, graspers = sheet.weapons[STRIKE], sheet.weapons[GRAPPLE], 0
    strike.damage = grapple.damage = strike.bonus = grapple.bonus = grapple.accuracy = 0
    grapple.range, grapple.clips[0].tags = 1, 0
    for index in range(sheet.fitting_count):
        if sheet.fittings[index].system == System.HAND and includes(fitness.working, index):
            graspers |= sheet.fittings[index].places * (sheet.form == Form.HUMANOID)
    for place in range(sheet.location_count):
        location = sheet.locations[place]
        if includes(fitness.usable, place):
            graspers |= (location.limb == Limb.TAIL) << place
            if location.limb in (Limb.ARM, Limb.LEG) and location.bonus >= strike.bonus:
                strike.damage, strike.bonus, strike.place = 1, location.bonus, place
            if includes(graspers, place) and location.bonus >= grapple.bonus:
                grapple.damage, grapple.bonus, grapple.place = 1, location.bonus, place
    for index in range(sheet.weapon_count):
        weapon = sheet.weapons[index]
        grasps = has_tag(weapon, Tag.ENTANGLING) or (has_tag(weapon, Tag.MANIPULATOR) and sheet.form == Form.HUMANOID)
        if grasps and includes(fitness.working, weapon.fitting):
            graspers |= 1 << weapon.place
            if weapon.damage + weapon.bonus >= grapple.damage + grapple.bonus:
                grapple.damage, grapple.bonus, grapple.place = weapon.damage, weapon.bonus, weapon.place
                grapple.accuracy, grapple.range = weapon.accuracy, weapon.range
                grapple.clips[0].tags = weapon.clips[0].tags & 1 << Tag.ENTANGLING
    for place in range(sheet.location_count):
        fitness.limbs += includes(graspers, place)


@rule
def refit(battle: Battlefield, mech: Mech) -> None:
    mech.fitness = Fitness()
    _survey_locations(mech)
    _survey_fittings(mech)
    _survey_sensors(mech)
    _survey_movement(battle, mech)
    _fit_bare_attacks(mech)
    sheet = mech.sheet
    maneuver = base_maneuver(sheet.half_tons) + _FORM_MANEUVER[sheet.form] + charge_of(mech) - mech.wear
    for place in range(sheet.location_count):
        pod = sheet.locations[place]
        if pod.limb == Limb.POD and not pod.lost:  # each class of a pod or a core has 2 more Spaces
            maneuver -= max(pod.base - sheet.locations[sheet.core].base, 0) // 4
    mech.fitness.maneuver = maneuver


@rule
def maneuver_value(mech: Mech) -> int:
    """Before encumbrance, which a grapple may replace."""
    least_wing = mech.sheet.locations[mech.sheet.core].base // 2 - _SLENDER_WING
    return mech.fitness.maneuver - mech.posture.crew + (mech.altitude > 0 and _wings_of(mech, least_wing) >= 2)


@rule
def melee_damage(mech: Mech, index: int) -> int:
    weapon, sheet = mech.sheet.weapons[index], mech.sheet
    if index == RAM:
        return weapon.damage
    return (
        weapon.damage
        + weapon.bonus
        + _ANIMAL_DAMAGE * (sheet.form in ANIMALS)
        + (sheet.locomotion == Locomotion.STRONG)
    )
