"""What a side sees, which is everything but the dice to come."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import WAIT, is_option
from mechgym.core.hexes import row_of
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.barriers import barrier_value, capacity_at
from mechgym.core.untitled_mech.defense import plain_defense
from mechgym.core.untitled_mech.electronics import jamming_between
from mechgym.core.untitled_mech.features import (
    FIRST_IS_FORM,
    FIRST_LEFT,
    FIRST_SHARE,
    ContextFeature,
    HexFeature,
    OptionFeature,
    UnitFeature,
)
from mechgym.core.untitled_mech.fitness import maneuver_value, melee_damage
from mechgym.core.untitled_mech.foresight.harm import importance_of
from mechgym.core.untitled_mech.holds import hindrance
from mechgym.core.untitled_mech.locations import chance_of_location
from mechgym.core.untitled_mech.menu import halves_for, halves_left, is_weapon
from mechgym.core.untitled_mech.modifiers import is_suppressed
from mechgym.core.untitled_mech.munitions import worst_threat
from mechgym.core.untitled_mech.potentials import Potential, potential, soundness_of, strength_of
from mechgym.core.untitled_mech.previews import write_previews
from mechgym.core.untitled_mech.questions import FIRST_LOCATION, FIRST_WEAPON, Option, Question
from mechgym.core.untitled_mech.repairs import first_fault, worst_fire
from mechgym.core.untitled_mech.sight import shelter_of
from mechgym.core.untitled_mech.space import aspect_of, sides_toward
from mechgym.core.untitled_mech.state import Battlefield, Mech, Terrain, has_system, is_fielded, pool_of
from mechgym.core.untitled_mech.terms import GRAPPLE, NONE, Family, Jamming, Presence, Purpose, Skill, System
from mechgym.core.untitled_mech.trials import margin_of
from mechgym.core.untitled_mech.weapons import combat_range, is_intact, is_ready, rate_of, shots_in
from mechgym.core.view import View, put_context, put_hex, put_option, put_plane, put_unit

_FLARE = -10

_MID_ATTACK = (Question.INTERCEPT, Question.DEFENSE, Question.SHIELD, Question.REDIRECT)


@rule
def observe(battle: Battlefield, view: View) -> None:
    _write_terrain(battle, view)
    for unit in range(battle.unit_count):
        _write_unit(battle, view, unit)
    _write_context(battle, view)
    if not view.deciding:
        put_option(view, WAIT, OptionFeature.OFFERED, 1)
        return
    _write_decision(battle, view)
    if view.previews:
        write_previews(battle, view)


@rule
def _write_terrain(battle: Battlefield, view: View) -> None:
    hexes = len(battle.terrain)
    put_plane(view, HexFeature.LEVEL, battle.relief, 0)
    put_plane(view, HexFeature.GOING, battle.relief, hexes)
    put_plane(view, HexFeature.COVER, battle.relief, 2 * hexes)
    for hex in range(hexes if battle.is_veiled or battle.is_mined else 0):
        _write_ordnance(view, hex, battle.terrain[hex])


@rule
def _write_ordnance(view: View, hex: int, terrain: Terrain) -> None:
    if terrain.smoke or terrain.chaff:
        put_hex(view, hex, HexFeature.VEIL, max(terrain.smoke, terrain.chaff))
    elif terrain.is_lit:
        put_hex(view, hex, HexFeature.VEIL, _FLARE)
    if terrain.mined:
        put_hex(view, hex, HexFeature.MINES, 1 if terrain.mined & ~(1 << view.side) else -1)


@rule
def _write_unit(battle: Battlefield, view: View, unit: int) -> None:
    mech = battle.mechs[unit]
    put_unit(view, unit, UnitFeature.OWN, mech.side == view.side)
    if not Presence.DOCKED <= mech.presence <= Presence.FIELDED:
        return
    put_unit(view, unit, UnitFeature.PRESENT, 1)
    _write_sheet(battle, view, unit)
    _write_body(view, unit, mech)
    if is_fielded(mech):
        _write_arms(battle, view, unit)
        _write_position(battle, view, unit)
        _write_troubles(battle, view, unit)
        _write_posture(view, unit, mech)


@rule
def _write_sheet(battle: Battlefield, view: View, unit: int) -> None:
    mech = battle.mechs[unit]
    sheet, fitness = mech.sheet, mech.fitness
    put_unit(view, unit, FIRST_IS_FORM + sheet.form, 1)
    put_unit(view, unit, UnitFeature.TONS, sheet.half_tons / 2)
    put_unit(view, unit, UnitFeature.LAND, fitness.land)
    put_unit(view, unit, UnitFeature.FLIGHT, max(fitness.flight, fitness.jets))
    put_unit(view, unit, UnitFeature.SWIM, fitness.swim)
    put_unit(view, unit, UnitFeature.MANEUVER, maneuver_value(mech))
    put_unit(view, unit, UnitFeature.LIFT, fitness.lift)
    put_unit(view, unit, UnitFeature.HINDRANCE, hindrance(battle, unit, 0))
    put_unit(view, unit, UnitFeature.DODGE, plain_defense(battle, unit, Skill.DODGE))
    put_unit(view, unit, UnitFeature.PARRY, plain_defense(battle, unit, Skill.PARRY))
    put_unit(view, unit, UnitFeature.GUNNERY, pool_of(mech, Skill.GUNNERY))
    put_unit(view, unit, UnitFeature.MELEE, pool_of(mech, Skill.MELEE))
    put_unit(view, unit, UnitFeature.METTLE, sheet.pilot.mettle)
    put_unit(view, unit, UnitFeature.METTLE_POINTS, sheet.pilot.points)
    put_unit(view, unit, UnitFeature.HEALTH, sheet.pilot.health)
    put_unit(view, unit, UnitFeature.SENSORS, fitness.sensors)
    put_unit(view, unit, UnitFeature.SHIELD, sheet.shield.armor.dr * has_system(mech, System.SHIELD))
    put_unit(view, unit, UnitFeature.BARRIER, capacity_at(sheet.barrier, barrier_value(battle, unit, NO_UNIT)))
    put_unit(view, unit, UnitFeature.ENERGY, sheet.energy / max(sheet.energy_room, 1))


@rule
def _write_body(view: View, unit: int, mech: Mech) -> None:
    sheet = mech.sheet
    put_unit(view, unit, UnitFeature.STRENGTH, strength_of(mech))
    put_unit(view, unit, UnitFeature.CORE_SP, sheet.locations[sheet.core].sp)
    put_unit(view, unit, UnitFeature.CORE_DR, sheet.locations[sheet.core].armor.dr)
    chance, left, count = 0, 0.0, 0
    for place in range(sheet.location_count):  # those of a kind stand together
        location = sheet.locations[place]
        chance, left, count = chance + chance_of_location(mech, place), left + soundness_of(location), count + 1
        if place + 1 == sheet.location_count or sheet.locations[place + 1].limb != location.limb:
            put_unit(view, unit, FIRST_SHARE + location.limb, chance)
            put_unit(view, unit, FIRST_LEFT + location.limb, left / count)
            chance, left, count = 0, 0.0, 0


@rule
def _write_arms(battle: Battlefield, view: View, unit: int) -> None:
    mech = battle.mechs[unit]
    melee, ranged, rate, reach, unready = 0, 0, 0, 0, 0
    for index in range(GRAPPLE):
        weapon = mech.sheet.weapons[index]
        if weapon.damage == 0:
            continue
        if not is_ready(battle, unit, index):
            unready += is_intact(mech, index)
        elif weapon.family == Family.MELEE:
            melee = max(melee, melee_damage(mech, index))
        else:
            ranged, rate, reach = (
                max(ranged, weapon.damage),
                rate + rate_of(weapon),
                max(reach, combat_range(battle, mech, weapon)),
            )
    put_unit(view, unit, UnitFeature.MELEE_DAMAGE, melee)
    put_unit(view, unit, UnitFeature.RANGED_DAMAGE, ranged)
    put_unit(view, unit, UnitFeature.RATE, rate)
    put_unit(view, unit, UnitFeature.COMBAT_RANGE, reach)
    put_unit(view, unit, UnitFeature.UNREADY, unready)


@rule
def _write_position(battle: Battlefield, view: View, unit: int) -> None:
    mech, grid, actor = battle.mechs[unit], battle.grid, battle.mechs[battle.decision.unit]
    put_hex(view, mech.hex, HexFeature.OCCUPANT, 1 if mech.side == view.side else -1)
    put_unit(view, unit, UnitFeature.FIELDED, 1)
    put_unit(view, unit, UnitFeature.COLUMN, grid.cells[mech.hex].column / grid.columns)
    put_unit(view, unit, UnitFeature.ROW, row_of(grid, mech.hex) / grid.rows)
    put_unit(view, unit, UnitFeature.ALTITUDE, mech.altitude)
    put_unit(view, unit, UnitFeature.SHELTER, shelter_of(battle, mech))
    if view.deciding and is_fielded(actor):
        put_unit(view, unit, UnitFeature.FACING_OFF, int(aspect_of(sides_toward(battle, mech, actor.hex))))
        put_unit(view, unit, UnitFeature.BEARING_OFF, int(aspect_of(sides_toward(battle, actor, mech.hex))))


@rule
def _write_troubles(battle: Battlefield, view: View, unit: int) -> None:
    mech, fire = battle.mechs[unit], worst_fire(battle.mechs[unit])
    put_unit(view, unit, UnitFeature.PRONE, mech.is_prone)
    put_unit(view, unit, UnitFeature.STAGGERED, mech.staggered)
    put_unit(view, unit, UnitFeature.SHUT_DOWN, mech.shut_down)
    put_unit(view, unit, UnitFeature.SURPRISED, mech.is_surprised)
    put_unit(view, unit, UnitFeature.SUPPRESSED, is_suppressed(battle, unit))
    put_unit(view, unit, UnitFeature.CONTROL, mech.control / max(mech.fitness.lift, 1))
    put_unit(view, unit, UnitFeature.BURNING, 0 if fire == NONE else mech.sheet.locations[fire].fire)
    put_unit(view, unit, UnitFeature.FAULTY, first_fault(mech, True) != NONE)
    put_unit(
        view,
        unit,
        UnitFeature.SOUGHT,
        worst_threat(battle, unit, True) != NONE or worst_threat(battle, unit, False) != NONE,
    )
    put_unit(view, unit, UnitFeature.JAMMED, jamming_between(battle, Jamming.SENSOR, unit, NO_UNIT))
    put_unit(view, unit, UnitFeature.FLOODED, mech.is_breached or mech.is_flooded or mech.vacuum > 0)


@rule
def _write_posture(view: View, unit: int, mech: Mech) -> None:
    posture, jams = mech.posture, 0
    for centre in mech.jams:
        jams += centre != NO_UNIT
    put_unit(view, unit, UnitFeature.JAMMING, jams)
    put_unit(view, unit, UnitFeature.HOLDING, mech.grip.victim != NO_UNIT)
    put_unit(view, unit, UnitFeature.AIM, mech.aim)
    put_unit(view, unit, UnitFeature.FEINT, mech.feint * (mech.feinted != NO_UNIT))
    put_unit(view, unit, UnitFeature.GUARDING, posture.guards)
    put_unit(view, unit, UnitFeature.RUNNING, posture.runs)
    put_unit(view, unit, UnitFeature.WATCHING, posture.watching > 0 or posture.patrols)
    put_unit(view, unit, UnitFeature.DELAYED, posture.delayed)
    put_unit(view, unit, UnitFeature.HAS_GONE, mech.has_gone)


@rule
def _write_context(battle: Battlefield, view: View) -> None:
    environment = battle.environment
    put_context(view, ContextFeature.ROUND, battle.round / battle.max_rounds)
    put_context(view, ContextFeature.ESCALATION, battle.escalation)
    put_context(view, ContextFeature.DARKNESS, int(environment.light))
    put_context(view, ContextFeature.MEDIUM, int(environment.is_underwater) - int(environment.is_space))
    put_context(view, ContextFeature.PRESSURE, environment.pressure)
    put_context(view, ContextFeature.STRENGTH_LEAD, potential(battle, Potential.STRENGTH, view.side))


@rule
def _other_party(battle: Battlefield) -> int:
    decision = battle.decision
    if decision.question in (Question.REACTION, Question.CALL, Question.SHOVE):
        return decision.target
    if decision.question == Question.METTLE and battle.trial.purpose == Purpose.ATTACK:
        return battle.attack.target
    return battle.attack.unit if decision.question in _MID_ATTACK else NO_UNIT


@rule
def _write_decision(battle: Battlefield, view: View) -> None:
    decision = battle.decision
    mech = battle.mechs[decision.unit]
    put_unit(view, decision.unit, UnitFeature.ACTING, 1)
    put_hex(view, mech.hex, HexFeature.ACTING_UNIT, 1)
    if _other_party(battle) != NO_UNIT:
        put_unit(view, _other_party(battle), UnitFeature.INVOLVED, 1)
    put_context(view, ContextFeature.HALVES, halves_left(mech.turn))
    put_context(view, ContextFeature.CAN_FULL, mech.turn.fulls > 0)
    put_context(view, ContextFeature.MARGIN, margin_of(battle.trial) * (decision.question == Question.METTLE))
    for position in range(decision.count):
        if is_option(battle.choices[position]):
            _write_option(battle, view, mech, battle.choices[position])


@rule
def _write_option(battle: Battlefield, view: View, mech: Mech, option: int) -> None:
    decision = battle.decision
    put_option(view, option, OptionFeature.OFFERED, 1)
    if decision.question == Question.ACTION:
        put_option(view, option, OptionFeature.HALVES, halves_for(battle, decision.unit, option))
    if is_weapon(option):
        _write_weapon(battle, view, mech, option)
    elif FIRST_LOCATION <= option < Option.SWITCH_BARRIER:
        owner, place = (
            battle.mechs[decision.target if decision.question == Question.CALL else decision.unit],
            option - FIRST_LOCATION,
        )
        put_option(view, option, OptionFeature.SP, owner.sheet.locations[place].sp)
        put_option(view, option, OptionFeature.DR, owner.sheet.locations[place].armor.dr)
        put_option(view, option, OptionFeature.IMPORTANCE, importance_of(owner, place))


@rule
def _write_weapon(battle: Battlefield, view: View, mech: Mech, option: int) -> None:
    weapon = mech.sheet.weapons[option - FIRST_WEAPON]
    is_melee = weapon.family == Family.MELEE
    put_option(
        view, option, OptionFeature.DAMAGE, melee_damage(mech, option - FIRST_WEAPON) if is_melee else weapon.damage
    )
    put_option(view, option, OptionFeature.RANGE, -weapon.range if is_melee else combat_range(battle, mech, weapon))
    put_option(view, option, OptionFeature.RATE, rate_of(weapon))
    put_option(view, option, OptionFeature.SHOTS, rate_of(weapon) / max(shots_in(weapon), 1))
