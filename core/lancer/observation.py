"""What a side sees. Every place comes through `known_spot`, so a hidden foe shows only where it was last placed."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import WAIT, is_option
from mechgym.core.hexes import NO_HEX, row_of
from mechgym.core.lancer.blows import top_blow
from mechgym.core.lancer.conditions import in_danger_zone
from mechgym.core.lancer.engagement import is_engaged, is_grappling, is_held
from mechgym.core.lancer.features import ContextFeature, HexFeature, OptionFeature, UnitFeature
from mechgym.core.lancer.foresight.goals import knows_true_zone
from mechgym.core.lancer.foresight.previews import write_previews
from mechgym.core.lancer.harm import credited
from mechgym.core.lancer.menu import cost_of
from mechgym.core.lancer.mobility import standard_left
from mechgym.core.lancer.potentials import Potential, potential
from mechgym.core.lancer.questions import FIRST_POWER, Question
from mechgym.core.lancer.reactions import can_react, is_driven
from mechgym.core.lancer.relief import PLANES, Plane, start_of
from mechgym.core.lancer.sheet import Power, Sheet, average, has_tag, is_ready
from mechgym.core.lancer.space import altitude_of, known_spot, part_count, part_of, stands_in
from mechgym.core.lancer.state import (
    Battlefield,
    Body,
    Lancer,
    has,
    is_fielded,
    is_known_to,
    lancer_of,
    power_of,
    turn_of,
)
from mechgym.core.lancer.terms import (
    CONDITIONS,
    EXTRACTION_ZONE,
    HARMS,
    LAST_ROUNDS,
    NO_GEAR,
    NO_ZONE,
    PLAYERS,
    Control,
    Cost,
    GearKind,
    Harm,
    Kind,
    Presence,
    Roll,
    Sitrep,
    Stat,
    Tag,
)
from mechgym.core.state import NO_UNIT
from mechgym.core.view import View, put_context, put_hex, put_option, put_plane, put_unit

_PLANE_FEATURES = tuple(int(HexFeature[plane.name]) for plane in Plane)
_SHOWN_STATS = tuple(
    int(Stat[name]) for name in list(UnitFeature.__members__)[UnitFeature.HULL : UnitFeature.RESISTANCES]
)


@rule
def observe(battle: Battlefield, view: View) -> None:
    _write_terrain(battle, view)
    for unit in range(battle.body_count):
        body = battle.bodies[unit]
        if is_fielded(body):
            _write_footprint(battle, view, body, unit == battle.decision.unit and view.deciding)
        if unit < battle.unit_count:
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
    for plane in range(PLANES):
        put_plane(view, _PLANE_FEATURES[plane], battle.relief, start_of(battle, plane))
    if _has_zones(battle):
        _write_zones(battle, view)


@rule
def _has_zones(battle: Battlefield) -> bool:
    for zone in range(1, EXTRACTION_ZONE + 1):
        if battle.zone_centres[zone] != NO_HEX:
            return True
    return False


@rule
def _write_zones(battle: Battlefield, view: View) -> None:
    known_true = battle.true_zone if knows_true_zone(battle, view.side) else NO_ZONE
    for hex in range(len(battle.terrain)):
        zone = battle.terrain[hex].zone
        if zone != NO_ZONE:
            put_hex(view, hex, HexFeature.ZONE, -1 if zone == EXTRACTION_ZONE else 1)
            is_false = known_true != NO_ZONE or includes(battle.scouted, zone)
            put_hex(view, hex, HexFeature.TRUTH, 1 if zone == known_true else -int(is_false))


@rule
def _write_footprint(battle: Battlefield, view: View, body: Body, is_acting: bool) -> None:
    spot, sign = known_spot(battle, body, view.side), 1 if body.side == view.side else -1
    for part in range(part_count(body.size)):
        hex = part_of(battle.grid, spot.hex, part)
        if body.kind <= Kind.PILOT and body.riding == NO_UNIT:
            put_hex(view, hex, HexFeature.OCCUPANT, sign / (1 + body.kind))
        elif body.kind == Kind.MINE:
            put_hex(view, hex, HexFeature.MINE, 1 if is_known_to(body, view.side) else -1)
        elif body.kind == Kind.OBJECTIVE:
            put_hex(view, hex, HexFeature.OBJECTIVE, body.hp / body.stats[Stat.HP])
        elif body.kind != Kind.PILOT:
            put_hex(view, hex, HexFeature.DEVICE, sign * body.hp / body.stats[Stat.HP])
        if is_acting:
            put_hex(view, hex, HexFeature.ACTING_UNIT, 1)


@rule
def _write_unit(battle: Battlefield, view: View, unit: int) -> None:
    body = battle.bodies[unit]
    put_unit(view, unit, UnitFeature.OWN, body.side == view.side)
    if not (is_fielded(body) or body.presence == Presence.AWAITED or (unit == battle.decision.unit and view.deciding)):
        return
    put_unit(view, unit, UnitFeature.PRESENT, 1)
    put_unit(view, unit, UnitFeature.PILOT, body.kind == Kind.PILOT)
    _write_condition(view, unit, body)
    _write_arms(view, unit, body, lancer_of(battle, unit).sheet)
    if body.kind == Kind.MECH:
        _write_reactor(view, unit, body, lancer_of(battle, unit))
    if is_fielded(body):
        _write_position(battle, view, unit)


@rule
def _write_condition(view: View, unit: int, body: Body) -> None:
    put_unit(view, unit, UnitFeature.SIZE, body.size / 2)
    put_unit(view, unit, UnitFeature.HP, body.hp)
    put_unit(view, unit, UnitFeature.HP_SHARE, body.hp / body.stats[Stat.HP])
    put_unit(view, unit, UnitFeature.OVERSHIELD, body.overshield)
    put_unit(view, unit, UnitFeature.BURN, body.burn)
    for position in range(len(_SHOWN_STATS)):
        put_unit(view, unit, UnitFeature.HULL + position, body.stats[_SHOWN_STATS[position]])
    for condition in range(CONDITIONS if body.conditions else 0):
        put_unit(view, unit, UnitFeature.IMMOBILIZED + condition, has(body, condition))
    resisted = 0
    for harm in range(HARMS):
        resisted += includes(body.stats[Stat.RESISTANCE] | body.stats[Stat.HARM_IMMUNITY], harm)
    put_unit(view, unit, UnitFeature.RESISTANCES, resisted)


@rule
def _write_arms(view: View, unit: int, body: Body, sheet: Sheet) -> None:
    melee, ranged, reach, threat, unloaded, counted = 0.0, 0.0, 0, 0, 0, 0
    for index in range(sheet.weapon_count):
        power = sheet.powers[index]
        if power.cost == Cost.NONE or not includes(power.users, body.kind) or includes(counted, power.gear):
            continue
        gear, counted = sheet.gear[power.gear], counted | 1 << power.gear
        unloaded += not gear.destroyed and (gear.unloaded or gear.lies_at != NO_HEX)
        if is_ready(gear):
            melee += average_damage(power) * (power.roll == Roll.MELEE)
            ranged += average_damage(power) * (power.roll == Roll.RANGED)
            reach, threat = max(reach, power.reach, power.size), max(threat, power.threat)
    put_unit(view, unit, UnitFeature.MELEE_DAMAGE, melee)
    put_unit(view, unit, UnitFeature.RANGED_DAMAGE, ranged)
    put_unit(view, unit, UnitFeature.REACH, reach)
    put_unit(view, unit, UnitFeature.THREAT, threat)
    put_unit(view, unit, UnitFeature.UNLOADED, unloaded)


@rule
def average_damage(power: Power) -> float:
    total = 0.0
    for damage in power.damage:
        total += average(damage.throw) * (damage.harm != Harm.HEAT)
    return total


@rule
def _write_reactor(view: View, unit: int, body: Body, lancer: Lancer) -> None:
    put_unit(view, unit, UnitFeature.STRUCTURE, body.structure)
    put_unit(view, unit, UnitFeature.STRESS, body.stress)
    put_unit(view, unit, UnitFeature.HEAT_ROOM, body.stats[Stat.HEAT_CAP] - body.heat)
    put_unit(view, unit, UnitFeature.DANGER_ZONE, in_danger_zone(body))
    put_unit(view, unit, UnitFeature.REPAIRS, lancer.repairs)
    put_unit(view, unit, UnitFeature.OVERCHARGES, lancer.overcharges)
    put_unit(view, unit, UnitFeature.MELTDOWN, 1 / lancer.meltdown if lancer.meltdown else 0.0)
    put_unit(view, unit, UnitFeature.CONTROL, -1 if lancer.control == Control.CASCADE else int(lancer.control))
    for index in range(lancer.sheet.gear_count):
        gear = lancer.sheet.gear[index]
        if gear.kind == GearKind.CORE:
            put_unit(view, unit, UnitFeature.CORE_POWER, -1 if gear.ticks > 0 else int(gear.uses > 0))


@rule
def _write_position(battle: Battlefield, view: View, unit: int) -> None:
    body, lancer, grid = battle.bodies[unit], lancer_of(battle, unit), battle.grid
    spot = known_spot(battle, body, view.side)
    put_unit(view, unit, UnitFeature.COLUMN, grid.cells[spot.hex].column / grid.columns)
    put_unit(view, unit, UnitFeature.ROW, row_of(grid, spot.hex) / grid.rows)
    put_unit(view, unit, UnitFeature.DRIFT, body.drift)
    put_unit(
        view, unit, UnitFeature.ALTITUDE, altitude_of(battle, body) * (1 if body.flying or body.riding >= 0 else -1)
    )
    put_unit(view, unit, UnitFeature.UNMANNED, not is_driven(battle, unit))
    put_unit(view, unit, UnitFeature.ENGAGED, is_engaged(battle, body))
    put_unit(view, unit, UnitFeature.GRAPPLE, is_grappling(battle, unit) - 2 * is_held(battle, unit))
    put_unit(view, unit, UnitFeature.RIDING, body.riding != NO_UNIT)
    put_unit(view, unit, UnitFeature.HAS_GONE, lancer.has_gone)
    put_unit(view, unit, UnitFeature.CAN_OVERWATCH, can_react(battle, unit) and not body.has_overwatched)
    put_unit(view, unit, UnitFeature.PREPARED, lancer.prepared.option != WAIT and lancer.prepared.unit == unit)
    for zone in range(1, EXTRACTION_ZONE + 1 if battle.sitrep != Sitrep.BASIC else 0):
        if stands_in(battle, spot, zone):
            put_unit(view, unit, UnitFeature.IN_ZONE, 1)


@rule
def _write_context(battle: Battlefield, view: View) -> None:
    put_context(view, ContextFeature.ROUND, battle.round / battle.max_rounds)
    put_context(view, ContextFeature.TIME_LEFT, max(LAST_ROUNDS[battle.sitrep] - battle.fight_round, 0))
    put_context(view, ContextFeature.SITREP, battle.sitrep)
    put_context(view, ContextFeature.PLAYERS, view.side == PLAYERS)
    put_context(view, ContextFeature.STANDING, potential(battle, Potential.OBJECTIVE, view.side))
    put_context(view, ContextFeature.FIGHTS_LEFT, battle.fight_count - 1 - battle.fight)
    put_context(view, ContextFeature.FIGHTS_AHEAD, battle.wins[view.side] - battle.wins[1 - view.side])
    put_context(view, ContextFeature.STRENGTH_LEAD, potential(battle, Potential.STRENGTH, view.side))


@rule
def _other_party(battle: Battlefield) -> int:
    match battle.decision.question:
        case Question.OVERWATCH | Question.CURE:
            return battle.decision.target
        case Question.BRACE:
            return credited(battle, top_blow(battle).user)
        case Question.KNOCKBACK if top_blow(battle).target < battle.unit_count:
            return top_blow(battle).target
    return NO_UNIT


@rule
def _write_decision(battle: Battlefield, view: View) -> None:
    unit = battle.decision.unit
    for position in range(battle.decision.count):
        if is_option(battle.choices[position]):
            _write_option(battle, view, unit, battle.choices[position])
    if unit == NO_UNIT:
        return
    turn = turn_of(battle, unit)
    put_unit(view, unit, UnitFeature.ACTING, 1)
    if _other_party(battle) != NO_UNIT:
        put_unit(view, _other_party(battle), UnitFeature.INVOLVED, 1)
    put_context(view, ContextFeature.ACTIONS, turn.actions)
    put_context(view, ContextFeature.FREE_ACTION, turn.free_action)
    put_context(view, ContextFeature.HAS_ACTED, turn.has_acted)
    put_context(view, ContextFeature.HAS_SKIRMISHED, includes(turn.powers_used, 0))
    put_context(view, ContextFeature.MOVE_LEFT, standard_left(battle, unit) + turn.boost)
    put_context(view, ContextFeature.PICKS, lancer_of(battle, unit).volley.picks)


@rule
def _write_option(battle: Battlefield, view: View, unit: int, option: int) -> None:
    put_option(view, option, OptionFeature.OFFERED, 1)
    if battle.decision.question == Question.ACTION:
        cost = cost_of(battle, unit, option)
        put_option(view, option, OptionFeature.ACTIONS, (cost >= Cost.QUICK) + int(cost >= Cost.FULL))
    if option < FIRST_POWER:
        return
    power = power_of(battle, unit, option - FIRST_POWER)
    put_option(view, option, OptionFeature.REACH, max(power.reach, power.size))
    put_option(view, option, OptionFeature.AREA, power.size)
    put_option(view, option, OptionFeature.AVERAGE, average_damage(power))
    if has_tag(power, Tag.LOADING) or has_tag(power, Tag.THROWN):
        put_option(view, option, OptionFeature.LAST_USE, 1)
    elif power.gear != NO_GEAR and lancer_of(battle, unit).sheet.gear[power.gear].uses > 0:
        put_option(view, option, OptionFeature.LAST_USE, 1 / lancer_of(battle, unit).sheet.gear[power.gear].uses)
