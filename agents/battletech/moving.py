"""Where to move, and how."""

from mechgym.agents.battletech.firing import stake
from mechgym.agents.battletech.missions import (
    should_break_out,
)
from mechgym.agents.battletech.weighing import (
    ASTERN,
    Deliberation,
    begin_deliberation,
    consider_spot,
    hope_of_mode,
    worth_of_ground,
    worth_of_pose,
)
from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.designs.hardware import Trait
from mechgym.core.battletech.fire.sight import stance_at
from mechgym.core.battletech.foresight.appraisal import toughness
from mechgym.core.battletech.foresight.blow_forecasts import forecast_ram
from mechgym.core.battletech.foresight.move_previews import pose_after_getting_up
from mechgym.core.battletech.foresight.prospects import (
    Contacts,
    Pose,
    chance_of_falling,
    may_yet_turn,
    off_bearing,
    survey,
    survey_from,
)
from mechgym.core.battletech.movement.declarations import avoid_number, boost_named
from mechgym.core.battletech.movement.getting_up import chance_to_stand
from mechgym.core.battletech.movement.merits import NO_ROUTE, hexes_of, mp_of
from mechgym.core.battletech.movement.mobility import as_declared, boosts_engaged, mp_left, running_mp, walking_mp
from mechgym.core.battletech.movement.movers import spot_of
from mechgym.core.battletech.movement.planning import MOVING_MODES, has_route, may_stand_still, route_to
from mechgym.core.battletech.questions import Option, manner_option, mode_and_facing
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.spots import spot_under
from mechgym.core.battletech.state import Battlefield, Place, Ram
from mechgym.core.battletech.terms import IMPOSSIBLE, Direction, Mode
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import NO_CHOICE, hex_choice, is_offered, unit_choice
from mechgym.core.dice import chance_to_roll
from mechgym.core.hexes import BEARINGS
from mechgym.core.state import NO_UNIT

WORTHLESS = -1e9
_COST_OF_CARE = 2.0  # the rest of the move, which a careful stand gives up


@rule
def _most_hexes(battle: Battlefield, mech: Mech, place: Place, mode: int) -> int:
    if mode == Mode.JUMP:
        return hexes_of(route_to(battle, mech, place, mode, mech.facing))
    most = 0
    for route in place.walking if mode == Mode.WALK else place.running:
        most = max(most, hexes_of(route))
    return most


@rule
def _has_hope(
    battle: Battlefield, mech: Mech, place: Place, mode: int, to_beat: float, weights: Weights, thought: Deliberation
) -> bool:
    if not has_route(place, mode):
        return False
    hexes = _most_hexes(battle, mech, place, mode)
    return hope_of_mode(battle, mech, as_declared(mech, mode), hexes, weights, thought) >= to_beat


@rule
def _best_manner(
    battle: Battlefield, mech: Mech, place: Place, to_beat: float, weights: Weights, thought: Deliberation
) -> tuple[int, float]:
    """The option that ends a move here best, and its worth. A mode that has no hope of `to_beat` is passed over."""
    consider_spot(battle, mech, spot_of(place), weights, thought)
    contacts, best, most = thought.contacts, int(Option.STAND_STILL), WORTHLESS
    if may_stand_still(mech, thought.spot):
        most = worth_of_pose(battle, mech, Pose(Mode.STILL, 0, mech.facing, False), weights, thought)
    has_one_target = contacts.count == 1 and thought.siege.worth == 0.0
    ground = worth_of_ground(battle, mech, thought, weights)
    for mode in MOVING_MODES:
        for facing in range(6 if _has_hope(battle, mech, place, mode, to_beat - ground, weights, thought) else 0):
            # Against one enemy, a jump has no reason to land facing far from it.
            if mode == Mode.JUMP and has_one_target and off_bearing(contacts.enemies[0].bearing, facing) > ASTERN // 2:
                continue
            route = route_to(battle, mech, place, mode, facing)
            if route != NO_ROUTE:
                pose = Pose(as_declared(mech, mode), hexes_of(route), facing, False)
                worth = worth_of_pose(battle, mech, pose, weights, thought)
                worth -= thought.dread * chance_of_falling(contacts, pose.mode, route)
                if worth > most:
                    best, most = manner_option(mode, facing), worth
    return best, most + ground


@rule
def best_manner_or_level(battle: Battlefield, mech: Mech, place: Place, weights: Weights) -> int:
    thought = Deliberation()
    begin_deliberation(battle, mech, weights, thought)
    best, most = _best_manner(battle, mech, place, WORTHLESS, weights, thought)
    while place.other != 0:
        place = battle.reach.places[place.other - 1]
        if _best_manner(battle, mech, place, most, weights, thought)[1] > most:
            return Option.OTHER_LEVEL
    return best


@rule
def _worth_of_ram(battle: Battlefield, mech: Mech, ram: Ram, weights: Weights, thought: Deliberation) -> float:
    """Its weapons stay silent, and what the collision costs it counts in full, whatever its caution."""
    consider_spot(battle, mech, ram.spot, weights, thought)
    contacts, forecast, thought.siege.worth = thought.contacts, forecast_ram(battle, mech, ram), 0.0
    for index in range(contacts.count):
        contacts.enemies[index].outgoing_share, contacts.enemies[index].kick = 0.0, IMPOSSIBLE
    worth = worth_of_pose(battle, mech, Pose(ram.mode, hexes_of(ram.merit), ram.facing, False), weights, thought)
    worth += weights.ramming * forecast.harm * stake(battle, battle.mechs[ram.target])
    worth -= max(weights.caution, 1.0) * forecast.taken / toughness(mech, Direction.FRONT) * thought.stake
    worth -= thought.dread * chance_of_falling(contacts, ram.mode, ram.merit)
    return worth + worth_of_ground(battle, mech, thought, weights)


@rule
def _best_ram(
    battle: Battlefield, mech: Mech, target: int, weights: Weights, thought: Deliberation
) -> tuple[int, float]:
    """Its index and its worth: among the rams on this target, or with NO_UNIT among all."""
    best, most = 0, WORTHLESS
    for index in range(battle.reach.ram_count):
        if target == NO_UNIT or target == battle.reach.rams[index].target:
            worth = _worth_of_ram(battle, mech, battle.reach.rams[index], weights, thought)
            if worth > most:
                best, most = index, worth
    return best, most


@rule
def best_way_to_ram(battle: Battlefield, mech: Mech, target: int, weights: Weights) -> int:
    thought = Deliberation()
    begin_deliberation(battle, mech, weights, thought)
    ram = battle.reach.rams[_best_ram(battle, mech, target, weights, thought)[0]]
    return manner_option(ram.mode, ram.facing)


@rule
def _is_out_of_the_fight(battle: Battlefield, mech: Mech, contacts: Contacts) -> bool:
    """Even at the end of a sprint, and once those who have yet to move have run toward it."""
    for index in range(contacts.count):
        contact = contacts.enemies[index]
        enemy = battle.mechs[contact.unit]
        closing = walking_mp(mech) // 2 + running_mp(enemy) * may_yet_turn(enemy)
        if contact.distance - closing <= mech.appraisal.reach:
            return False
    return not includes(mech.appraisal.traits, Trait.ARTILLERY)


@rule
def _haste(battle: Battlefield, mech: Mech, contacts: Contacts, weights: Weights) -> int:
    """For a 'Mech that would run as far as it can: what is worth declaring first, or NO_CHOICE.

    It never both sprints and boosts, which would risk a fall, and it saves its boosts for the fight.
    """
    if _is_out_of_the_fight(battle, mech, contacts):
        return Option.SPRINT if is_offered(battle, Option.SPRINT) and boosts_engaged(mech) == 0 else NO_CHOICE
    for option in range(Option.ENGAGE_MASC, Option.ENGAGE_SUPERCHARGER + 1):
        may_boost = is_offered(battle, option) and mech.turn.mode != Mode.SPRINT
        if may_boost and 1.0 - chance_to_roll(avoid_number(mech, boost_named(option))) < weights.boosting:
            return option
    return NO_CHOICE


@rule
def best_destination(battle: Battlefield, mech: Mech, weights: Weights) -> int:
    if battle.reach.count == 0 or should_break_out(battle, mech):
        return Option.LEAVE
    thought, best, manner, most = Deliberation(), battle.reach.places[0], 0, WORTHLESS
    begin_deliberation(battle, mech, weights, thought)
    for index in range(battle.reach.count - 1, -1, -1):  # the far ones are likelier to be best, and so rule out more
        option, worth = _best_manner(battle, mech, battle.reach.places[index], most, weights, thought)
        if worth >= most:
            best, manner, most = battle.reach.places[index], option, worth
    index, worth = _best_ram(battle, mech, NO_UNIT, weights, thought)
    if worth > most:
        return unit_choice(battle.reach.rams[index].target)
    mode, facing = mode_and_facing(manner)
    if mode == Mode.RUN and mp_of(best.running[facing]) >= mp_left(mech, Mode.RUN):
        survey(battle, mech, stance_at(spot_of(best), False), thought.contacts)
        declaration = _haste(battle, mech, thought.contacts, weights)
        if declaration != NO_CHOICE:
            return declaration
    return hex_choice(best.hex)


@rule
def best_way_up(battle: Battlefield, mech: Mech, weights: Weights) -> int:
    """Stand if that is likely enough, walking by preference. Otherwise turn toward the enemy."""
    contacts, best, most = Contacts(), battle.choices[0], WORTHLESS
    survey_from(battle, mech, stance_at(spot_under(mech), True), contacts)
    bearing = contacts.enemies[contacts.nearest].bearing
    for position in range(battle.decision.count):
        option = battle.choices[position]
        if option == Option.ABANDON:
            continue
        pose, chance = pose_after_getting_up(mech, option, bearing), chance_to_stand(mech, option)
        worth = -max(off_bearing(bearing, pose.facing), BEARINGS // 6) - pose.mode / 2
        if not pose.prone:
            worth = ASTERN * (1 + chance) - pose.mode - _COST_OF_CARE * (option == Option.STAND_CAREFULLY)
            worth = worth if chance >= weights.least_chance_to_stand else WORTHLESS
        if worth > most:
            best, most = battle.choices[position], worth
    return best
