"""How a mech would fare in another hex, against its nearest foes as they stand."""

from typing import Annotated, NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import I16, Array, Record, rule
from mechgym.core.decisions import chosen_hex, is_hex
from mechgym.core.hexes import bearing, line_between, opposite_bearing, turned
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.defense import mettle_in_defense, plain_defense
from mechgym.core.untitled_mech.foresight.harm import expected_hits, harm_of_hit
from mechgym.core.untitled_mech.modifiers import (
    GROUND_DEFENSE,
    LONG_RANGE_PENALTY,
    limited_rate,
    sight_penalty,
    size_up,
)
from mechgym.core.untitled_mech.movement import facings_at
from mechgym.core.untitled_mech.pools import chance_to_reach, rate_bonus
from mechgym.core.untitled_mech.questions import FIRST_ALTITUDE, FIRST_FACING, Option, Question
from mechgym.core.untitled_mech.routes import allowance_of, manner_for
from mechgym.core.untitled_mech.sight import Sight, open_air, shelter_at, shelter_of, sight_between, sight_into
from mechgym.core.untitled_mech.space import (
    ALL_ROUND,
    FRONT,
    Spot,
    aspect_of,
    facing_toward,
    nearest_foe,
    range_between,
    sides_at,
    sides_toward,
    spot_at,
    spot_of,
)
from mechgym.core.untitled_mech.state import Attack, Battlefield, Mech, is_active, pool_of
from mechgym.core.untitled_mech.targeting import can_arc, threatens
from mechgym.core.untitled_mech.terms import FAR, GRAPPLE, NONE, RAM, Aspect, Cover, Family, Skill, Stroke
from mechgym.core.untitled_mech.weapons import arc_of, combat_range, is_ready, maximum_range, volley_of

_MA_AN_ASPECT = 2
_FOES, _BARRELS = 3, 4  # the most that are weighed


class Barrel(Record):
    """A weapon against one target, with all that does not depend on where the two stand."""

    harm: float  # of one hit
    pool: I16
    needed: I16  # on the dice, with neither rate nor the target's Mettle
    mettle: I16  # in the target's defence from its front
    half_count: I16
    full_count: I16
    half_bonus: I16
    full_bonus: I16
    handling: I16
    family: I16
    range: I16
    most_range: I16
    arc: I16
    is_melee: bool
    can_arc: bool


class Battery(Record):
    count: I16
    barrels: Annotated[Array[Barrel], _BARRELS]


class Rival(Record):
    unit: I16
    allowance: I16
    threatens: bool
    ours: Battery
    theirs: Battery


class Outlook(Record):
    unit: I16
    count: I16
    ours: float  # harm in a whole turn at close quarters with the nearest foe, each way
    theirs: float
    refuges: Annotated[Array[float], int(Cover.TOTAL)]  # by its cover
    rivals: Annotated[Array[Rival], _FOES]  # the nearest first


class Firepower(NamedTuple):
    half: float  # of the best half attack
    full: float


class Prospect(NamedTuple):
    """Harm in a half action and in a whole turn, and that from all foes in their next turns."""

    half: float
    turn: float
    taken: float
    nearest: int
    aspect: int  # of the nearest foe that it would face
    refuge: float  # what its cover would avert in each turn, once that foe has closed in


class Risk(NamedTuple):
    harm: float
    chance: float  # of being stopped


@rule
def _load_barrel(battle: Battlefield, barrel: Barrel, unit: int, index: int, target: int, rate: int) -> None:
    mech, other, attack = battle.mechs[unit], battle.mechs[target], Attack()
    weapon = mech.sheet.weapons[index]
    size_up(battle, attack, unit, index, Stroke.HALF, target, False)
    barrel.harm, barrel.pool = harm_of_hit(battle, attack, target), attack.pool
    defense, barrel.mettle = GROUND_DEFENSE * (attack.area != NONE), 0
    if attack.area == NONE and is_active(other):
        defense = plain_defense(battle, target, Skill.DODGE)
        barrel.mettle = mettle_in_defense(other, attack.is_melee, Aspect.FRONT, 2)
    barrel.needed, barrel.handling, barrel.family = defense - attack.bonus, weapon.handling, weapon.family
    barrel.half_count, barrel.full_count = limited_rate(rate, weapon.family, Stroke.HALF), rate
    barrel.half_bonus, barrel.full_bonus = rate_bonus(barrel.half_count), rate_bonus(rate)
    barrel.range, barrel.most_range = combat_range(battle, mech, weapon), maximum_range(battle, mech, weapon)
    barrel.arc, barrel.is_melee, barrel.can_arc = (
        arc_of(mech, weapon),
        attack.is_melee and weapon.throw == 0,
        can_arc(weapon),
    )


@rule
def _load_battery(battle: Battlefield, battery: Battery, unit: int, target: int) -> None:
    """Its weapons in order, and then its body if there is room."""
    mech, loaded = battle.mechs[unit], 0
    for index in range(GRAPPLE if is_active(mech) else 0):
        if battery.count < _BARRELS and not includes(loaded, index) and is_ready(battle, unit, index):
            members, rate = volley_of(battle, unit, index, ALL_ROUND)
            barrel, loaded = battery.barrels[battery.count], loaded | members
            _load_barrel(battle, barrel, unit, index, target, rate)
            barrel.full_count *= index != RAM
            battery.count += barrel.harm > 0.0


@rule
def survey(battle: Battlefield, outlook: Outlook, unit: int) -> None:
    mech = battle.mechs[unit]
    outlook.unit, spot, passed = unit, spot_of(battle, mech), 0
    for _ in range(_FOES):
        foe = nearest_foe(battle, mech.side, spot, passed)
        if foe != NO_UNIT:
            rival, other = outlook.rivals[outlook.count], battle.mechs[foe]
            rival.unit, rival.allowance = foe, allowance_of(battle, other, manner_for(battle, other, other.altitude))
            rival.threatens = is_active(other) and threatens(battle, foe, spot, 0)
            _load_battery(battle, rival.ours, unit, foe)
            _load_battery(battle, rival.theirs, foe, unit)
            outlook.count, passed = outlook.count + 1, passed | 1 << foe
    if outlook.count > 0:
        _weigh_close_quarters(battle, outlook)


@rule
def _weigh_close_quarters(battle: Battlefield, outlook: Outlook) -> None:
    rival = outlook.rivals[0]
    other = battle.mechs[rival.unit]
    outlook.ours = _onslaught(battle, battle.mechs[outlook.unit], rival.ours, Cover.NONE)
    outlook.theirs = _onslaught(battle, other, rival.theirs, Cover.NONE)
    for cover in (Cover.LIGHT, Cover.HEAVY):
        outlook.refuges[cover] = outlook.theirs - _onslaught(battle, other, rival.theirs, cover)


@rule
def _onslaught(battle: Battlefield, mech: Mech, battery: Battery, cover: int) -> float:
    """A whole turn of its attacks, from the next hex."""
    sight = Sight(True, int(cover == Cover.LIGHT), int(cover == Cover.HEAVY), 0, 0, 0, 0, 0, 0)
    return _in_a_turn(_firepower(battle, mech, battery, sight, 1, FRONT, Aspect.FRONT, 0))


@rule
def _firepower(
    battle: Battlefield, mech: Mech, battery: Battery, sight: Sight, gap: int, sides: int, aspect: int, shift: int
) -> Firepower:
    half, full = 0.0, 0.0
    for number in range(battery.count):
        barrel = battery.barrels[number]
        if gap > barrel.most_range or barrel.arc & sides == 0 or not (sight.is_clear or barrel.can_arc):
            continue
        penalty = sight_penalty(battle, mech, sight, barrel.pool, False) if sight.is_clear else 2 * barrel.pool
        if barrel.can_arc and sight.is_clear:
            penalty = min(penalty, barrel.pool // 2 + 1)
        penalty += LONG_RANGE_PENALTY * (gap > barrel.range)
        needed = barrel.needed + barrel.mettle * (Aspect.REAR - aspect) // 2 + penalty - shift
        hits = expected_hits(barrel.pool, needed - barrel.half_bonus, barrel.half_count, barrel.handling, barrel.family)
        half = max(half, hits * barrel.harm)
        if barrel.full_count > barrel.half_count:
            hits = expected_hits(
                barrel.pool, needed - barrel.full_bonus, barrel.full_count, barrel.handling, barrel.family
            )
        full += hits * barrel.harm * (barrel.full_count > 0)
    return Firepower(half, full)


@rule
def _in_a_turn(firepower: Firepower) -> float:
    return max(2 * firepower.half, firepower.full)


@rule
def _opportunity(battery: Battery, aspect: int) -> Risk:
    best = Risk(0.0, 0.0)
    for number in range(battery.count):
        barrel = battery.barrels[number]
        if barrel.is_melee and barrel.full_count > 0:
            needed = barrel.needed + barrel.mettle * (Aspect.REAR - aspect) // 2 - barrel.half_bonus
            harm = barrel.harm * expected_hits(barrel.pool, needed, barrel.half_count, barrel.handling, barrel.family)
            best = Risk(harm, chance_to_reach(barrel.pool, needed)) if harm > best.harm else best
    return best


@rule
def _threat_after_moving(
    battle: Battlefield, rival: Rival, spot: Spot, sight: Sight, gap: int, aspect: int, shift: int
) -> float:
    """With MA to spare, it comes round to a side or the rear. From further off, it may charge."""
    other = battle.mechs[rival.unit]
    climb = abs(spot.z - spot_of(battle, other).z) * (other.fitness.flight == 0)
    closed, spare = max(gap - rival.allowance, climb, 1), rival.allowance - gap
    near = sight_into(battle, open_air(), spot.hex, shelter_at(battle, spot))
    flanked = min(aspect + max(spare + 1, 0) // _MA_AN_ASPECT, Aspect.REAR)
    threat = _firepower(battle, other, rival.theirs, near if closed <= 2 else sight, closed, FRONT, flanked, shift).half
    if closed > 1 and climb <= 1 and gap <= 3 * rival.allowance:
        charging = shift - pool_of(other, Skill.MELEE)
        threat = max(threat, _firepower(battle, other, rival.theirs, near, 1, FRONT, aspect, charging).half)
    return threat


@rule
def _threat(
    battle: Battlefield, rival: Rival, spot: Spot, sight: Sight, gap: int, ours: int, theirs: int, shift: int
) -> float:
    """The foe stands and fires, turns and attacks once, or moves, if an attack of opportunity does not stop it."""
    other, aspect = battle.mechs[rival.unit], aspect_of(ours)
    facing = _firepower(battle, other, rival.theirs, sight, gap, FRONT, aspect, shift)
    standing = _in_a_turn(
        facing if theirs & FRONT else _firepower(battle, other, rival.theirs, sight, gap, theirs, aspect, shift)
    )
    moving = _threat_after_moving(battle, rival, spot, sight, gap, aspect, shift)
    if gap == 1 and aspect == Aspect.FRONT:
        moving -= _opportunity(rival.ours, aspect_of(theirs)).harm
    return max(standing, facing.half, moving)


@rule
def prospect_at(
    battle: Battlefield, outlook: Outlook, spot: Spot, facing: int, own_shift: int, foe_shift: int
) -> Prospect:
    """The shifts are added to its own rolls, and to its foes'."""
    mech = battle.mechs[outlook.unit]
    half, turn, taken, nearest, first_aspect = 0.0, 0.0, 0.0, FAR, 0
    for number in range(outlook.count):
        rival = outlook.rivals[number]
        other = battle.mechs[rival.unit]
        there, way = spot_of(battle, other), bearing(line_between(battle.grid, spot.hex, other.hex))
        gap, between = range_between(battle, spot, there), sight_between(battle, spot, there)
        ours, theirs = sides_at(way, facing), sides_at(opposite_bearing(way), other.facing)
        out = sight_into(battle, between, other.hex, shelter_of(battle, other))
        firepower = _firepower(battle, mech, rival.ours, out, gap, ours, aspect_of(theirs), own_shift)
        half, turn = max(half, firepower.half), max(turn, _in_a_turn(firepower))
        back = sight_into(battle, between, spot.hex, shelter_at(battle, spot))
        taken += _threat(battle, rival, spot, back, gap, ours, theirs, foe_shift)
        if gap < nearest:
            nearest, first_aspect = gap, int(aspect_of(theirs))
    return Prospect(half, turn, taken, nearest, first_aspect, outlook.refuges[shelter_at(battle, spot)])


@rule
def prospect_here(battle: Battlefield, outlook: Outlook, own_shift: int, foe_shift: int) -> Prospect:
    mech = battle.mechs[outlook.unit]
    return prospect_at(battle, outlook, spot_of(battle, mech), mech.facing, own_shift, foe_shift)


@rule
def harm_on_overwatch(battle: Battlefield, outlook: Outlook) -> float:
    """Of its best shot at the nearest foe, once that has come within combat range."""
    mech, rival, best = battle.mechs[outlook.unit], outlook.rivals[0], 0.0
    sides = sides_toward(battle, mech, battle.mechs[rival.unit].hex)
    for number in range(rival.ours.count):
        barrel = rival.ours.barrels[number]
        if barrel.family != Family.MELEE and barrel.arc & sides:
            needed = barrel.needed + barrel.mettle - barrel.full_bonus
            best = max(
                best,
                barrel.harm * expected_hits(barrel.pool, needed, barrel.full_count, barrel.handling, barrel.family),
            )
    return best


@rule
def facing_the_foe(battle: Battlefield, outlook: Outlook, hex: int, facings: int) -> int:
    """Among these, the one that is nearest to facing the nearest foe."""
    mech = battle.mechs[outlook.unit]
    foe = nearest_foe(battle, mech.side, spot_at(battle, hex, mech.altitude), 0)
    wanted = mech.facing if foe == NO_UNIT else facing_toward(battle, hex, battle.mechs[foe].hex)
    for turn in (0, 1, -1, 2, -2):
        if includes(facings, turned(wanted, turn)):
            return turned(wanted, turn)
    return turned(wanted, 3)


@rule
def prospect_of_choice(battle: Battlefield, outlook: Outlook, choice: int) -> Prospect:
    """For a choice that `is_a_move`."""
    mech, move = battle.mechs[outlook.unit], battle.move
    match battle.decision.question:
        case Question.FACING:
            return prospect_at(battle, outlook, spot_at(battle, move.hex, move.altitude), choice - FIRST_FACING, 0, 0)
        case Question.ALTITUDE:
            return prospect_at(battle, outlook, spot_at(battle, mech.hex, choice - FIRST_ALTITUDE), mech.facing, 0, 0)
    hex, is_slip = chosen_hex(choice), battle.decision.question == Question.SLIP
    facing = facing_the_foe(battle, outlook, hex, ALL_ROUND if is_slip else facings_at(battle, mech, hex))
    return prospect_at(battle, outlook, spot_at(battle, hex, mech.altitude if is_slip else move.altitude), facing, 0, 0)


@rule
def is_a_move(question: int, choice: int) -> bool:
    is_placing = question in (Question.DESTINATION, Question.FACING, Question.ALTITUDE, Question.SLIP)
    return is_placing or (question == Question.ACTION and is_hex(choice))


@rule
def is_a_departure(battle: Battlefield, outlook: Outlook, choice: int) -> bool:
    """Whether a move takes it out of the reach of a foe that threatens it now."""
    mech = battle.mechs[outlook.unit]
    if not is_hex(choice) or battle.move.option == Option.DISENGAGE or battle.decision.question == Question.SLIP:
        return False
    there = spot_at(battle, chosen_hex(choice), mech.altitude)
    for number in range(outlook.count):
        foe = outlook.rivals[number].unit
        if outlook.rivals[number].threatens and not threatens(battle, foe, there, 0):
            return True
    return False


@rule
def risk_of_leaving(outlook: Outlook) -> Risk:
    """From the attacks of opportunity that a move out of its hex would draw. Any hit stops it."""
    harm, unstopped = 0.0, 1.0
    for number in range(outlook.count):
        if outlook.rivals[number].threatens:
            risk = _opportunity(outlook.rivals[number].theirs, Aspect.FRONT)
            harm, unstopped = harm + risk.harm, unstopped * (1.0 - risk.chance)
    return Risk(harm, 1.0 - unstopped)


@rule
def no_prospect() -> Prospect:
    return Prospect(0.0, 0.0, 0.0, 0, 0, 0.0)
