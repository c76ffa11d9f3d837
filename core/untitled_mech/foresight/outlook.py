"""How a mech would fare in another hex, against its nearest foes as they stand."""

from typing import Annotated, NamedTuple

from mechgym.core.compiler import I16, I32, Array, Record, rule
from mechgym.core.decisions import chosen_hex, is_hex
from mechgym.core.hexes import bearing, length, line_between, opposite_bearing
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.foresight.batteries import (
    Battery,
    Risk,
    firepower_of,
    in_a_turn,
    load_battery,
    onslaught,
    opportunity,
)
from mechgym.core.untitled_mech.foresight.harm import expected_hits
from mechgym.core.untitled_mech.mobility import allowance_of, manner_for
from mechgym.core.untitled_mech.movement import facings_at
from mechgym.core.untitled_mech.questions import FIRST_ALTITUDE, FIRST_FACING, Option, Question
from mechgym.core.untitled_mech.sight import Sight, open_air, shelter_at, shelter_of, sight_along, sight_into
from mechgym.core.untitled_mech.space import (
    ALL_ROUND,
    FRONT,
    Spot,
    aspect_of,
    facing_toward,
    nearest_foe,
    sides_at,
    sides_toward,
    spot_at,
    spot_of,
)
from mechgym.core.untitled_mech.state import Battlefield, is_active, pool_of
from mechgym.core.untitled_mech.targeting import threatens
from mechgym.core.untitled_mech.terms import FAR, Aspect, Cover, Family, Skill

_MA_AN_ASPECT = 2
_FOES = 3  # the most that are weighed
_NEAREST_FACING = tuple(  # by a set of facings, and the one that is wanted
    next((facing for turn in (0, 1, -1, 2, -2) if facings >> (facing := (wanted + turn) % 6) & 1), (wanted + 3) % 6)
    for facings in range(ALL_ROUND + 1)
    for wanted in range(6)
)


class Rival(Record):
    unit: I16
    allowance: I16
    horizon: I32  # past this, neither could attack the other, so what lies between them does not matter
    z: I16
    shelter: I16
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


class Prospect(NamedTuple):
    """Harm in a half action and in a whole turn, and that from all foes in their next turns."""

    half: float
    turn: float
    taken: float
    nearest: int
    aspect: int  # of the nearest foe that it would face
    refuge: float  # what its cover would avert in each turn, once that foe has closed in


@rule
def survey(battle: Battlefield, outlook: Outlook, unit: int) -> None:
    mech = battle.mechs[unit]
    outlook.unit, spot, passed = unit, spot_of(battle, mech), 0
    for _ in range(_FOES):
        foe = nearest_foe(battle, mech.side, spot, passed)
        if foe != NO_UNIT:
            rival, other = outlook.rivals[outlook.count], battle.mechs[foe]
            rival.unit, rival.allowance = foe, allowance_of(battle, other, manner_for(battle, other, other.altitude))
            rival.z, rival.shelter = spot_of(battle, other).z, shelter_of(battle, other)
            rival.threatens = is_active(other) and threatens(battle, foe, spot, 0)
            load_battery(battle, rival.ours, unit, foe)
            load_battery(battle, rival.theirs, foe, unit)
            rival.horizon = max(rival.ours.reach, rival.theirs.reach + rival.allowance)
            outlook.count, passed = outlook.count + 1, passed | 1 << foe
    if outlook.count > 0:
        _weigh_close_quarters(battle, outlook)


@rule
def _weigh_close_quarters(battle: Battlefield, outlook: Outlook) -> None:
    rival = outlook.rivals[0]
    other = battle.mechs[rival.unit]
    outlook.ours = onslaught(battle, battle.mechs[outlook.unit], rival.ours, Cover.NONE)
    outlook.theirs = onslaught(battle, other, rival.theirs, Cover.NONE)
    for cover in (Cover.LIGHT, Cover.HEAVY):
        outlook.refuges[cover] = outlook.theirs - onslaught(battle, other, rival.theirs, cover)


@rule
def _threat_after_moving(
    battle: Battlefield, rival: Rival, spot: Spot, sight: Sight, gap: int, aspect: int, shift: int
) -> float:
    """With MA to spare, it comes round to a side or the rear. From further off, it may charge."""
    other = battle.mechs[rival.unit]
    climb = abs(spot.z - rival.z) * (other.fitness.flight == 0)
    closed, spare = max(gap - rival.allowance, climb, 1), rival.allowance - gap
    near = sight_into(battle, open_air(), spot.hex, shelter_at(battle, spot))
    flanked = min(aspect + max(spare + 1, 0) // _MA_AN_ASPECT, Aspect.REAR)
    seen = near if closed <= 2 else sight
    threat = firepower_of(battle, other, rival.theirs, seen, closed, FRONT, flanked, shift).half
    if closed > 1 and climb <= 1 and gap <= 3 * rival.allowance:
        charging = shift - pool_of(other, Skill.MELEE)
        threat = max(threat, firepower_of(battle, other, rival.theirs, near, 1, FRONT, aspect, charging).half)
    return threat


@rule
def _threat(
    battle: Battlefield, rival: Rival, spot: Spot, sight: Sight, gap: int, ours: int, theirs: int, shift: int
) -> float:
    """The foe stands and fires, turns and attacks once, or moves, if an attack of opportunity does not stop it."""
    other, aspect = battle.mechs[rival.unit], aspect_of(ours)
    facing = firepower_of(battle, other, rival.theirs, sight, gap, FRONT, aspect, shift)
    standing = in_a_turn(
        facing if theirs & FRONT else firepower_of(battle, other, rival.theirs, sight, gap, theirs, aspect, shift)
    )
    moving = _threat_after_moving(battle, rival, spot, sight, gap, aspect, shift)
    if gap == 1 and aspect == Aspect.FRONT:
        moving -= opportunity(rival.ours, aspect_of(theirs)).harm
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
        there, line = Spot(other.hex, other.altitude, rival.z), line_between(battle.grid, spot.hex, other.hex)
        gap, way = max(length(line), abs(spot.z - there.z)), bearing(line)
        between = sight_along(battle, line, spot, there) if gap <= rival.horizon else open_air()
        ours, theirs = sides_at(way, facing), sides_at(opposite_bearing(way), other.facing)
        out = sight_into(battle, between, other.hex, rival.shelter)
        firepower = firepower_of(battle, mech, rival.ours, out, gap, ours, aspect_of(theirs), own_shift)
        half, turn = max(half, firepower.half), max(turn, in_a_turn(firepower))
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
    foe = outlook.rivals[0].unit
    if outlook.count != 1:
        foe = nearest_foe(battle, mech.side, spot_at(battle, hex, mech.altitude), 0)
    wanted = mech.facing if foe == NO_UNIT else facing_toward(battle, hex, battle.mechs[foe].hex)
    return _NEAREST_FACING[6 * facings + wanted]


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
            risk = opportunity(outlook.rivals[number].theirs, Aspect.FRONT)
            harm, unstopped = harm + risk.harm, unstopped * (1.0 - risk.chance)
    return Risk(harm, 1.0 - unstopped)


@rule
def no_prospect() -> Prospect:
    return Prospect(0.0, 0.0, 0.0, 0, 0, 0.0)
