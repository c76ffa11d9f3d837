"""What a 'Mech may declare before it picks its hex: a sprint, MASC, boosters, dropping (pp. 14, 21, 116)."""

from mechgym.core.battletech.cargo import drop_cargo
from mechgym.core.battletech.condition import first_leg
from mechgym.core.battletech.damage.criticals import break_first_slot, is_open, location_for_criticals, roll_slot
from mechgym.core.battletech.damage.piloting import feel_damage
from mechgym.core.battletech.damage.resolution import CRITICALS_BY_ROLL, critical_hit, critical_roll
from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.gear import gear_of, has_gear
from mechgym.core.battletech.landscape.ground import top_spot
from mechgym.core.battletech.movement.mobility import has_hips_to_sprint, jumping_mp, mp_left, must_walk, running_mp
from mechgym.core.battletech.movement.planning import MP_TO_DROP
from mechgym.core.battletech.questions import Option
from mechgym.core.battletech.record_sheet import Mech, has_quirk, plays_by
from mechgym.core.battletech.special.ejection import eject, offer_ejection
from mechgym.core.battletech.spots import spot_under
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import IMPOSSIBLE, LOCATIONS, Lift, Location, Mode, OptionalRule, Part
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import offer

_MP_TO_DROP_CARGO = 1
_AVOID_NUMBERS = (3, 5, 7, 11, IMPOSSIBLE)
_SPEED_BOOSTS = (GearKind.MASC, GearKind.SUPERCHARGER)


@rule
def boost_named(option: int) -> int:
    return GearKind.MASC + option - Option.ENGAGE_MASC


@rule
def is_boost(option: int) -> bool:
    return Option.ENGAGE_MASC <= option <= Option.ENGAGE_SUPERCHARGER


@rule
def avoid_number(mech: Mech, kind: int) -> int:
    """For the MASC or the supercharger that it has."""
    return _AVOID_NUMBERS[min(mech.gear[gear_of(mech, kind)].strain, len(_AVOID_NUMBERS) - 1)]


@rule
def offer_declarations(battle: Battlefield, mech: Mech) -> None:
    turn = mech.turn
    if mp_left(mech, turn.mode) >= MP_TO_DROP and not turn.is_weaving:
        if not mech.is_withdrawing:
            offer(battle, Option.DROP_PRONE)
        if mech.cargo_tons > 0:
            offer(battle, Option.DROP_CARGO)
    if turn.mode == Mode.STILL and turn.mp_spent == 0:
        _offer_modes(battle, mech)
    if not turn.is_weaving:
        offer_boosts(battle, mech)
    offer_ejection(battle, mech)


@rule
def offer_recklessness(battle: Battlefield, mech: Mech) -> None:
    turn = mech.turn
    if battle.reach.calls_for_care and turn.hexes_moved == 0 and turn.mode != Mode.JUMP and not turn.is_reckless:
        offer(battle, Option.MOVE_RECKLESSLY)


@rule
def _offer_modes(battle: Battlefield, mech: Mech) -> None:
    """A sprint must be declared before any roll for MASC is seen."""
    if mech.turn.lift != Lift.BOOSTERS and mech.booster_mp > 0 and not must_walk(mech):
        offer(battle, Option.USE_BOOSTERS)
    if plays_by(mech, OptionalRule.SPRINTING) and running_mp(mech) > 0 and has_hips_to_sprint(mech):
        offer(battle, Option.SPRINT)
    if has_quirk(mech, Quirk.NIMBLE_JUMPER) and mech.turn.lift == Lift.JETS and _can_hop(battle, mech):
        offer(battle, Option.WEAVE)


@rule
def _can_hop(battle: Battlefield, mech: Mech) -> bool:
    """If it can come down where it stands, a weaving jump leaves it something to choose."""
    return jumping_mp(battle.board, mech) > 1 and spot_under(mech) == top_spot(battle.board, mech.hex)


@rule
def offer_boosts(battle: Battlefield, mech: Mech) -> None:
    if mech.turn.mp_spent > 0 or running_mp(mech) == 0:
        return
    for option in range(Option.ENGAGE_MASC, Option.ENGAGE_SUPERCHARGER + 1):
        if has_gear(mech, boost_named(option)) and not includes(mech.turn.engaged, boost_named(option)):
            offer(battle, option)


@rule
def declare(battle: Battlefield, unit: int, option: int) -> None:
    turn = battle.mechs[unit].turn
    match option:
        case Option.DROP_PRONE:
            turn.will_drop = True
        case Option.DROP_CARGO:
            turn.mp_spent += _MP_TO_DROP_CARGO
            drop_cargo(battle, unit)
        case Option.SPRINT:
            turn.mode = Mode.SPRINT
        case Option.USE_BOOSTERS:
            turn.lift = Lift.BOOSTERS
        case Option.MOVE_RECKLESSLY:
            turn.is_reckless = True
        case Option.WEAVE:
            turn.mode, turn.is_weaving = Mode.JUMP, True
        case Option.ABANDON:
            eject(battle, unit, False)
        case _:
            _engage(battle, unit, boost_named(option))


@rule
def _engage(battle: Battlefield, unit: int, kind: int) -> None:
    mech = battle.mechs[unit]
    mech.turn.engaged |= 1 << kind
    mech.turn.mode = mech.turn.mode or Mode.RUN
    if passes(battle, Event.ENGAGED, unit, avoid_number(mech, kind), kind):
        return
    if kind == GearKind.MASC:
        _tear_legs(battle, unit)
    else:
        _blow_supercharger(battle, unit)
    feel_damage(battle, unit)


@rule
def _tear_legs(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    for leg in range(first_leg(mech), LOCATIONS):
        location = location_for_criticals(mech, leg)
        if mech.sections[location].open_slots > 0 and not mech.sections[leg].destroyed:
            critical_hit(battle, unit, location, roll_slot(battle.dice, mech.sections[location]))


@rule
def _blow_supercharger(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    break_first_slot(mech, Part.GEAR, gear_of(mech, GearKind.SUPERCHARGER))
    hits = CRITICALS_BY_ROLL[critical_roll(battle, unit, Location.CENTER_TORSO, 0)]
    slots = mech.sections[Location.CENTER_TORSO].slots
    for index in range(len(slots)):
        if hits > 0 and is_open(slots[index]):
            critical_hit(battle, unit, Location.CENTER_TORSO, index)
            hits -= 1


@rule
def rest_boosts(mech: Mech) -> None:
    """As a turn ends. After a rest, the avoid number is one row easier than the last that was rolled."""
    for index in range(mech.gear_count):
        gear = mech.gear[index]
        if gear.kind in _SPEED_BOOSTS:
            is_engaged = includes(mech.turn.engaged, gear.kind)
            change = 1 if is_engaged else -1 - gear.was_engaged
            gear.strain, gear.was_engaged = min(max(gear.strain + change, 0), len(_AVOID_NUMBERS)), is_engaged
