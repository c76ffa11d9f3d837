"""Choose an action by the best whole turn that it can begin."""

from typing import NamedTuple

from mechgym.agents.untitled_mech.weights import Weights
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import is_hex
from mechgym.core.hexes import NO_HEX, along, distance, hex_around, hexes_within, length, line_between
from mechgym.core.untitled_mech.barriers import has_ward
from mechgym.core.untitled_mech.foresight.batteries import Risk
from mechgym.core.untitled_mech.foresight.outlook import (
    Outlook,
    Prospect,
    is_a_departure,
    prospect_at,
    prospect_here,
    prospect_of_choice,
    risk_of_leaving,
)
from mechgym.core.untitled_mech.foresight.worth import Worth, worth_of
from mechgym.core.untitled_mech.menu import halves_for, halves_left
from mechgym.core.untitled_mech.movement import altitudes_for, budget_for
from mechgym.core.untitled_mech.questions import FIRST_ALTITUDE, FIRST_FORM, FIRST_WEAPON, Option, Question
from mechgym.core.untitled_mech.space import facing_toward, has_room, spot_at
from mechgym.core.untitled_mech.state import Battlefield, Mech
from mechgym.core.untitled_mech.terms import CEILING, FAR, FORMS, Cover, Family, Form, Ward

_DETOURS = 0.75  # the share of a long move that is expected to bring it nearer
_NECESSITIES = (Option.STAND, Option.READY, Option.BRACE, Option.DETONATE)
_OUT_OF_REACH = 2  # the altitude
_LEAST_HARM, _MOST_PACE = 0.02, 1.5
_NO_WAY = -1.0 * FAR
_RING = 2  # hexes around a foe, in which a long move is tried


class Footing(NamedTuple):
    here: Prospect
    risk: Risk
    spare_half: float  # what its last half action could add, by an attack or by a move


@rule
def caution_now(battle: Battlefield, weights: Weights, outlook: Outlook) -> float:
    """A fight is a race. The further it is ahead in that, the more the harm that it averts is worth."""
    pace = min((outlook.ours + _LEAST_HARM) / (outlook.theirs + _LEAST_HARM), _MOST_PACE)
    return weights.caution * pace / (1.0 + weights.impatience * battle.round)


@rule
def value_of_place(battle: Battlefield, weights: Weights, outlook: Outlook, there: Prospect, halves: int) -> float:
    """With so many half actions still to attack in."""
    now = there.turn * (halves // 2) + there.half * (halves % 2)
    closing = weights.closing * (1.0 + weights.impatience * battle.round)
    caution = caution_now(battle, weights, outlook)
    later = weights.foresight * there.turn + weights.entrenching * caution * there.refuge
    return now + later - caution * there.taken - closing * there.nearest


@rule
def _if_not_stopped(
    battle: Battlefield, weights: Weights, outlook: Outlook, footing: Footing, value: float, halves: int
) -> float:
    risk, stopped = footing.risk, value_of_place(battle, weights, outlook, footing.here, halves)
    return value + risk.chance * (stopped - value) - caution_now(battle, weights, outlook) * risk.harm


@rule
def value_of_step(
    battle: Battlefield, weights: Weights, outlook: Outlook, footing: Footing, choice: int, halves: int
) -> float:
    value = value_of_place(battle, weights, outlook, prospect_of_choice(battle, outlook, choice), halves)
    if battle.decision.question == Question.ALTITUDE:
        return value + lasting_edge_at(battle, weights, outlook, choice - FIRST_ALTITUDE)
    return (
        _if_not_stopped(battle, weights, outlook, footing, value, halves)
        if is_a_departure(battle, outlook, choice)
        else value
    )


@rule
def footing_of(battle: Battlefield, weights: Weights, outlook: Outlook) -> Footing:
    here, risk = prospect_here(battle, outlook, 0, 0), risk_of_leaving(outlook)
    footing, staying, spare = Footing(here, risk, 0.0), value_of_place(battle, weights, outlook, here, 0), here.half
    if battle.decision.question == Question.ACTION and halves_left(battle.mechs[outlook.unit].turn) > 1:
        for position in range(battle.decision.count):
            if is_hex(battle.choices[position]):
                spare = max(
                    spare, value_of_step(battle, weights, outlook, footing, battle.choices[position], 0) - staying
                )
    return Footing(here, risk, spare)


@rule
def _value_afar(battle: Battlefield, weights: Weights, outlook: Outlook, hex: int, reach: int, foe_shift: int) -> float:
    """Of ending a long move there, facing its nearest foe, if it could expect to."""
    mech, other = battle.mechs[outlook.unit], battle.mechs[outlook.rivals[0].unit]
    if not has_room(battle, hex) or distance(battle.grid, mech.hex, hex) > reach:
        return _NO_WAY
    spot, facing = spot_at(battle, hex, mech.altitude), facing_toward(battle, hex, other.hex)
    return value_of_place(battle, weights, outlook, prospect_at(battle, outlook, spot, facing, 0, foe_shift), 0)


@rule
def _best_afar(
    battle: Battlefield, weights: Weights, outlook: Outlook, reach: int, radius: int, foe_shift: int
) -> float:
    """Of the hexes around its nearest foe, and of those on the way there."""
    mech, other = battle.mechs[outlook.unit], battle.mechs[outlook.rivals[0].unit]
    line, best = line_between(battle.grid, mech.hex, other.hex), _NO_WAY
    for index in range(-length(line), hexes_within(radius)):
        hex = along(battle.grid, line, -index, 0) if index < 0 else hex_around(battle.grid, other.hex, radius, index)
        if hex != NO_HEX and _is_on_its_level(battle, mech, hex):
            best = max(best, _value_afar(battle, weights, outlook, hex, reach, foe_shift))
    return best


@rule
def _best_refuge(battle: Battlefield, weights: Weights, outlook: Outlook, reach: int, foe_shift: int) -> float:
    best = _NO_WAY
    for hex in range(len(battle.terrain) * (weights.entrenching > 0.0)):
        if battle.terrain[hex].cover == Cover.HEAVY:
            best = max(best, _value_afar(battle, weights, outlook, hex, reach, foe_shift))
    return best


@rule
def _is_on_its_level(battle: Battlefield, mech: Mech, hex: int) -> bool:
    return mech.altitude > 0 or battle.terrain[hex].level == battle.terrain[mech.hex].level


@rule
def lasting_edge_at(battle: Battlefield, weights: Weights, outlook: Outlook, altitude: int) -> float:
    """A foe that cannot fly cannot undo a change of altitude, so that counts for turns to come.

    It is weighed beside the nearest foe, where a fight ends up.
    """
    mech, other = battle.mechs[outlook.unit], battle.mechs[outlook.rivals[0].unit]
    hex = along(battle.grid, line_between(battle.grid, other.hex, mech.hex), 1, 0)
    if hex == NO_HEX or other.fitness.flight > 0:
        return 0.0
    facing = facing_toward(battle, hex, other.hex)
    now = prospect_at(battle, outlook, spot_at(battle, hex, mech.altitude), facing, 0, 0)
    then = prospect_at(battle, outlook, spot_at(battle, hex, altitude), facing, 0, 0)
    return weights.soaring * (then.turn - then.taken - now.turn + now.taken)


@rule
def _best_altitude(battle: Battlefield, weights: Weights, outlook: Outlook, halves: int) -> float:
    mech, best = battle.mechs[outlook.unit], _NO_WAY
    for altitude in range(CEILING + 1):
        if includes(altitudes_for(battle, mech, Option.HALF_MOVE), altitude):
            there = prospect_at(battle, outlook, spot_at(battle, mech.hex, altitude), mech.facing, 0, 0)
            value = value_of_place(battle, weights, outlook, there, halves)
            best = max(best, value + lasting_edge_at(battle, weights, outlook, altitude))
    return best


@rule
def _value_of_move(battle: Battlefield, weights: Weights, outlook: Outlook, option: int, halves: int) -> float:
    """A run is harder to hit from afar. What it is left open to in melee is not weighed."""
    mech = battle.mechs[outlook.unit]
    if option == Option.HALF_MOVE:
        return _best_altitude(battle, weights, outlook, halves)
    reach = int(_DETOURS * budget_for(battle, mech, option, mech.altitude))
    shift = -mech.sheet.pilot.mettle * (option == Option.RUN)
    return max(
        _best_afar(battle, weights, outlook, reach, _RING, shift), _best_refuge(battle, weights, outlook, reach, shift)
    )


@rule
def _value_of_form(battle: Battlefield, weights: Weights, outlook: Outlook, form: int) -> float:
    """It leaves a form that cannot move, and takes to the air if it has no gun in hand to give up for that."""
    mech = battle.mechs[outlook.unit]
    if mech.turn.has_transformed:
        return -1.0
    if mech.fitness.land + mech.fitness.flight + mech.fitness.swim == 0:
        return 1.0
    for index in range(mech.sheet.weapon_count):
        if mech.sheet.weapons[index].is_handheld and mech.sheet.weapons[index].family != Family.MELEE:
            return -1.0
    edge = lasting_edge_at(battle, weights, outlook, _OUT_OF_REACH) if form == Form.FIGHTER else 0.0
    return edge / 2 if edge > 0.0 else -1.0


@rule
def _value_of_switching(mech: Mech, here: Prospect) -> float:
    """A barrier that stops its own attacks is left off, and any other on."""
    barrier = mech.sheet.barrier
    return 1.0 if barrier.is_on == has_ward(barrier, Ward.ENCLOSING) and here.taken > 0.0 else -1.0


@rule
def value_of_action(battle: Battlefield, weights: Weights, outlook: Outlook, footing: Footing, option: int) -> float:
    unit, mech, here = outlook.unit, battle.mechs[outlook.unit], footing.here
    staying = value_of_place(battle, weights, outlook, here, 0)
    halves = halves_left(mech.turn) - halves_for(battle, unit, option)
    if option == Option.END_TURN:
        return staying
    if option == Option.SWITCH_BARRIER:
        return staying + FAR * _value_of_switching(mech, here)
    if FIRST_FORM <= option < FIRST_FORM + FORMS:
        return staying + _value_of_form(battle, weights, outlook, option - FIRST_FORM) + here.half * (halves - 1)
    if option == Option.HALF_MOVE or option >= Option.FULL_MOVE:
        value = staying + weights.boldness * (_value_of_move(battle, weights, outlook, option, halves) - staying)
        value -= weights.patience / battle.round * (option != Option.HALF_MOVE)
        return (
            value if option == Option.DISENGAGE else _if_not_stopped(battle, weights, outlook, footing, value, halves)
        )
    worth = worth_of(battle, outlook, here, option)
    if worth.dealt <= 0.0 and worth.averted <= 0.0:
        return _NO_WAY
    if option == Option.CHARGE:
        return staying + worth.dealt + weights.boldness * (_best_afar(battle, weights, outlook, FAR, 1, 0) - staying)
    return (
        staying
        + _gain(battle, weights, outlook, worth, option, halves)
        + (here.half if _needs_an_attack(option) else footing.spare_half) * halves
    )


@rule
def _needs_an_attack(option: int) -> bool:
    return option in (Option.AIM, Option.FEINT, Option.GUARD, Option.BRACE, Option.PINPOINT)


@rule
def _gain(battle: Battlefield, weights: Weights, outlook: Outlook, worth: Worth, option: int, halves: int) -> float:
    """What helps its next attack is worth little if that is not in this turn."""
    averted = caution_now(battle, weights, outlook) * worth.averted
    if FIRST_WEAPON <= option <= Option.CALLED_SHOT or option in _NECESSITIES:
        return worth.dealt + averted
    match option:
        case Option.GUARD | Option.SUPPRESS:
            return worth.dealt + weights.guarding * averted
        case Option.OVERWATCH:
            return weights.ambush * worth.dealt
    dealt = weights.guile * worth.dealt * (1.0 if halves > 0 else weights.foresight / 2)
    return dealt + (weights.tripping if option == Option.KNOCK_DOWN else 1.0) * averted
