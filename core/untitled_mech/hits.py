"""What one hit does where it lands: through the barrier and the armour, or as a hold, paint or fire."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.armor import penetration, wear_armor
from mechgym.core.untitled_mech.barriers import has_ward, strain_barrier, surge_of
from mechgym.core.untitled_mech.criticals import critical_hit
from mechgym.core.untitled_mech.damage import drop_bare_pod, lose_location, suffer, wound
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.holds import add_to_smear, let_go, strength_of_smear, tally_control
from mechgym.core.untitled_mech.locations import damage_of_hit
from mechgym.core.untitled_mech.sheet import Location
from mechgym.core.untitled_mech.state import Battlefield, Mech, has_system, has_tag, is_fielded
from mechgym.core.untitled_mech.terms import GRAPPLE, Condition, Limb, Stroke, System, Tag, Ward
from mechgym.core.untitled_mech.weapons import drop_weapon

_HALF_ACTION_CONTROL, _FULL_ACTION_CONTROL = 2, 6  # times LP
_UNTANGLING_A_POINT = 3  # of difficulty, for each of damage


@rule
def _absorb(battle: Battlefield, unit: int, energy: int) -> None:
    """A reservoir that is filled past its maximum explodes."""
    mech = battle.mechs[unit]
    sheet = mech.sheet
    if sheet.energy_room == 0 or not has_system(mech, System.RESERVOIR):
        return
    sheet.energy += energy
    if sheet.energy <= sheet.energy_room:
        return
    sheet.energy = 0
    for index in range(sheet.fitting_count):
        for place in range(sheet.location_count if sheet.fittings[index].system == System.RESERVOIR else 0):
            if includes(sheet.fittings[index].places, place) and not sheet.locations[place].lost and is_fielded(mech):
                lose_location(battle, unit, place, battle.attack.unit)


@rule
def _past_barrier(battle: Battlefield, unit: int, damage: int) -> int:
    attack = battle.attack
    stopped = strain_barrier(battle, attack, unit, damage)
    if includes(attack.tags, Tag.ENERGY) and has_ward(battle.mechs[unit].sheet.barrier, Ward.ABSORBING):
        _absorb(battle, unit, stopped)
    attack.was_felt |= damage > stopped and unit == attack.target
    return damage - stopped


@rule
def _wrench(battle: Battlefield, unit: int, place: int) -> None:
    """Disarm an exposed weapon, or dismember a module."""
    mech, source = battle.mechs[unit], battle.attack.unit
    location, lift = mech.sheet.locations[place], mech.fitness.lift
    force = (mech.control > 2 * lift) + int(mech.control > 6 * lift)
    damage = force * battle.mechs[source].fitness.limbs
    if location.limb == Limb.POD:
        location.armor.dr = max(location.armor.dr - damage, 0)
        drop_bare_pod(battle, unit, place, source)
    elif location.limb != Limb.EXPOSED:
        suffer(battle, unit, place, damage, source)
    for index in range(mech.sheet.weapon_count if force == 2 else 0):
        if mech.sheet.weapons[index].held_at == place:
            drop_weapon(battle, mech, mech.sheet.weapons[index], mech.hex)
            emit(battle, Event.LOST_WEAPON, unit, index)


@rule
def _take_hold(battle: Battlefield, unit: int, place: int, points: int) -> None:
    attack = battle.attack
    holder = battle.mechs[attack.unit]
    grip = holder.grip
    if grip.victim != unit:
        let_go(battle, holder)
    is_full = attack.stroke in (Stroke.FULL, Stroke.CALLED, Stroke.CHARGE)
    most = max(holder.fitness.lift * (_FULL_ACTION_CONTROL if is_full else _HALF_ACTION_CONTROL), grip.points)
    grip.victim, grip.place, grip.is_kept = unit, place, True
    grip.points = min(grip.points + points * (attack.stroke != Stroke.SHIFT_GRIP), most)
    tally_control(battle, unit)
    emit(battle, Event.AFFLICTED, unit, Condition.GRAPPLED, battle.mechs[unit].control)
    if attack.stroke in (Stroke.WRENCH, Stroke.CALLED):
        _wrench(battle, unit, place)


@rule
def _struggle(battle: Battlefield, holder: int, points: int) -> None:
    grip, unit = battle.mechs[holder].grip, battle.attack.unit
    grip.points = max(grip.points - points, 0)
    if grip.points == 0:
        let_go(battle, battle.mechs[holder])
    tally_control(battle, unit)
    emit(battle, Event.AFFLICTED, unit, Condition.GRAPPLED, battle.mechs[unit].control)


@rule
def destroyer_bonus(mech: Mech, index: int) -> int:
    weapon = mech.sheet.weapons[index]
    return max(weapon.bonus, 1) * has_tag(weapon, Tag.DESTROYER)


@rule
def _kindle(battle: Battlefield, unit: int, location: Location, fire: int) -> None:
    """It first burns in the next round, so a hit in the attacker's own turn waits out that turn's end."""
    arsonist = battle.attack.unit
    if fire > location.fire and not location.lost:
        location.fire, location.arsonist, location.is_catching = fire, arsonist, battle.active == arsonist
        emit(battle, Event.AFFLICTED, unit, Condition.BURNING, fire)


@rule
def _batter(battle: Battlefield, unit: int, place: int, damage: int, is_critical: bool) -> None:
    attack, mech = battle.attack, battle.mechs[unit]
    location = mech.sheet.locations[place]
    if location.limb == Limb.EXPOSED:
        damage += destroyer_bonus(battle.mechs[attack.unit], attack.weapon)
    penetrating = penetration(battle, attack, unit, place, damage)
    wear_armor(battle, attack, mech, place, damage)
    emit(battle, Event.HIT, unit, place, damage, penetrating)
    if is_critical:
        critical_hit(battle, unit, place, penetrating, attack.unit)
    else:
        wound(battle, unit, place, penetrating, attack.unit)
    drop_bare_pod(battle, unit, place, attack.unit)
    if includes(attack.tags, Tag.INCENDIARY) and is_fielded(mech):
        _kindle(battle, unit, location, penetrating // 2)


@rule
def _strike(battle: Battlefield, unit: int, place: int, damage: int, is_critical: bool) -> None:
    attack, mech = battle.attack, battle.mechs[unit]
    if damage == 0 or not is_fielded(mech) or not includes(mech.fitness.present, place):
        return
    if attack.weapon == GRAPPLE:
        _take_hold(battle, unit, place, damage)
    elif includes(attack.tags, Tag.PAINTBALL):
        add_to_smear(mech.paint, damage, place)
        emit(battle, Event.AFFLICTED, unit, Condition.PAINTED, strength_of_smear(mech.paint))
    elif includes(attack.tags, Tag.TANGLER):
        add_to_smear(mech.tangle, damage, place)
        mech.tangle.difficulty = max(mech.tangle.difficulty, _UNTANGLING_A_POINT * attack.damage)
        tally_control(battle, unit)
        emit(battle, Event.AFFLICTED, unit, Condition.GRAPPLED, mech.control)
    else:
        _batter(battle, unit, place, damage, is_critical)


@rule
def _next_present(mech: Mech, place: int) -> int:
    place = (place + 1) % mech.sheet.location_count
    while not includes(mech.fitness.present, place) and is_fielded(mech):
        place = (place + 1) % mech.sheet.location_count
    return place


@rule
def land_hit(battle: Battlefield, unit: int) -> None:
    attack, mech = battle.attack, battle.mechs[unit]
    if attack.stroke == Stroke.ESCAPE:
        _struggle(battle, unit, attack.damage)
    elif includes(attack.tags, Tag.MEGA_BEAM):
        damage = _past_barrier(battle, unit, attack.damage)
        for place in range(mech.sheet.location_count):
            _strike(battle, unit, place, damage, False)
    elif includes(attack.tags, Tag.PAINTBALL):
        _strike(battle, unit, attack.place, max(attack.damage - surge_of(battle, unit, NO_UNIT), 0), False)
    else:
        place = attack.place
        for pellet in range(attack.scattershot):
            if is_fielded(mech):
                damage = _past_barrier(battle, unit, damage_of_hit(attack))
                _strike(battle, unit, place, damage, attack.is_critical and pellet == 0)
                place = _next_present(mech, place)
