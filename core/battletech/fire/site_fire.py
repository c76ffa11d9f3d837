"""Attacks on a hex: to wreck its building or woods, to set it on fire, or to clear its mines (pp. 61-64, 71, 79)."""

from mechgym.core.battletech.condition import is_in_fight
from mechgym.core.battletech.damage.criticals import CAPACITOR_BONUS
from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.ammunition import profile_of
from mechgym.core.battletech.fire.clusters import cluster_hits
from mechgym.core.battletech.landscape.devastation import fell_trees
from mechgym.core.battletech.landscape.fires import ignite, ignition_modifier, ignition_number, risk_accidental_fire
from mechgym.core.battletech.landscape.ground import has, is_water
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import Mech, Profile, Shot, Weapon
from mechgym.core.battletech.special.mines import DELIBERATE_SWEEP, known_groupings, sweep_mines
from mechgym.core.battletech.special.terms import Goal
from mechgym.core.battletech.state import Battlefield, plays
from mechgym.core.battletech.targets import PURPOSES, ground_target, hex_under, purpose_of
from mechgym.core.battletech.terms import IMPOSSIBLE, OptionalRule, Purpose
from mechgym.core.battletech.terrain import is_inside, level_of
from mechgym.core.battletech.urban.storeys import spot_at_level
from mechgym.core.battletech.urban.structures import has_structure, wear_down
from mechgym.core.battletech.whereabouts import occupant_of
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.dice import Dice, d6, two_d6
from mechgym.core.events import emit
from mechgym.core.hexes import distance
from mechgym.core.state import NO_UNIT

_HIGHEST_ROLL_TO_KEEP_OUT = 4  # an inferno


@rule
def may_be_attacked(battle: Battlefield, hex: int, purpose: int) -> bool:
    board = battle.board
    match purpose:
        case Purpose.DEMOLISH:
            return has_structure(board, hex) or (
                board.terrain[hex].woods > 0 and plays(battle, OptionalRule.CLEARING_WOODS)
            )
        case Purpose.IGNITE:
            return plays(battle, OptionalRule.FIRE_AND_SMOKE) and ignition_modifier(board, hex) != IMPOSSIBLE
    return battle.has_mines and board.terrain[hex].present and not is_water(board.terrain[hex])


@rule
def enemy_in(battle: Battlefield, side: int, hex: int) -> int:
    for unit in range(battle.first_units[1 - side], battle.first_units[2 - side]):
        if battle.mechs[unit].hex == hex and is_in_fight(battle.mechs[unit]):
            return unit
    return NO_UNIT


@rule
def is_to_be_destroyed(battle: Battlefield, side: int, hex: int) -> bool:
    is_its_goal = battle.objective.goal == Goal.DESTROY and battle.objective.attacker == side
    return is_its_goal and has(battle.board.terrain[hex], Surface.OBJECTIVE) and has_structure(battle.board, hex)


@rule
def is_sensible(battle: Battlefield, side: int, hex: int, purpose: int) -> bool:
    """What `assist` offers: its side's objective, whatever an enemy stands in, and enemy mines that it knows of."""
    if not may_be_attacked(battle, hex, purpose):
        return False
    if purpose == Purpose.SWEEP:
        return known_groupings(battle, side, 1 - side, hex) > 0
    return is_to_be_destroyed(battle, side, hex) or enemy_in(battle, side, hex) != NO_UNIT


@rule
def is_worth_attacking(battle: Battlefield, side: int, hex: int) -> bool:
    """A quick test, which most hexes fail."""
    terrain = battle.board.terrain[hex]
    is_marked = has(terrain, Surface.OBJECTIVE) or has(terrain, Surface.MINED) or terrain.holder == 1 - side
    return is_marked or (has_structure(battle.board, hex) and enemy_in(battle, side, hex) != NO_UNIT)


@rule
def first_purpose(purposes: int) -> int:
    for purpose in PURPOSES:
        if includes(purposes, purpose):
            return purpose
    return Purpose.NONE


@rule
def offer_purposes(battle: Battlefield, unit: int, weapon: int, hex: int, purposes: int) -> None:
    """The decision's `target` is the weapon, if it is about one, and its `amount` the hex."""
    ask(battle, Question.PURPOSE, battle.mechs[unit].side, unit, weapon, hex)
    for purpose in PURPOSES:
        if includes(purposes, purpose):
            offer(battle, Option.DEMOLISH + purpose - Purpose.DEMOLISH)


@rule
def target_named(hex: int, option: int) -> int:
    return ground_target(hex, Purpose.DEMOLISH + option - Option.DEMOLISH)


@rule
def risk_kindling(battle: Battlefield, target: int) -> None:
    if purpose_of(target) == Purpose.DEMOLISH and not has_structure(battle.board, hex_under(target)):
        risk_accidental_fire(battle, hex_under(target))


@rule
def infernos_getting_in(dice: Dice, missiles: int) -> int:
    """Of those that strike a building, the ones that also strike a 'Mech inside (p. 107)."""
    inside = 0
    for _ in range(missiles):
        inside += d6(dice) > _HIGHEST_ROLL_TO_KEEP_OUT
    return inside


@rule
def _splash_occupant(battle: Battlefield, mech: Mech, hex: int, profile: Profile, missiles: int) -> None:
    """On the floor that lies level with the attacker."""
    unit = occupant_of(battle, spot_at_level(battle.board, hex, level_of(battle.board, mech)))
    if unit != NO_UNIT and is_inside(battle.board, battle.mechs[unit]):
        heat = profile.heat_dealt * infernos_getting_in(battle.dice, missiles)
        battle.mechs[unit].turn.outside_heat += heat
        emit(battle, Event.HEATED, unit, heat)


@rule
def _demolish(battle: Battlefield, unit: int, hex: int, profile: Profile, shot: Shot) -> None:
    projectiles = max(shot.cluster, 1)
    if shot.cluster > 0 and not shot.is_locked:
        projectiles = cluster_hits(shot.cluster, two_d6(battle.dice) + shot.cluster_modifier)
        emit(battle, Event.CLUSTER_ROLL, unit, projectiles, shot.cluster)
    if not has_structure(battle.board, hex):
        fell_trees(battle, hex, projectiles * shot.damage)
        return
    wear_down(battle.board, hex, projectiles * shot.damage)
    if profile.munition == Munition.INFERNO:
        _splash_occupant(battle, battle.mechs[unit], hex, profile, projectiles)


@rule
def _try_to_ignite(battle: Battlefield, unit: int, hex: int, profile: Profile) -> None:
    """An earlier shot may have done it."""
    modifier = ignition_modifier(battle.board, hex)
    if modifier != IMPOSSIBLE and passes(battle, Event.IGNITION_ROLL, unit, ignition_number(profile, modifier), hex):
        ignite(battle, hex)


@rule
def land_on_site(battle: Battlefield, unit: int, weapon: Weapon) -> None:
    shot, profile = weapon.shot, profile_of(battle.mechs[unit], weapon, weapon.shot.bin)
    hex, purpose, shot.target = hex_under(shot.target), purpose_of(shot.target), NO_UNIT
    if purpose == Purpose.DEMOLISH:
        _demolish(battle, unit, hex, profile, shot)
    elif purpose == Purpose.SWEEP:
        sweep_mines(battle, hex, DELIBERATE_SWEEP)
    else:
        _try_to_ignite(battle, unit, hex, profile)


@rule
def stray_into_building(battle: Battlefield, mech: Mech, weapon: Weapon) -> None:
    """A shot from the next hex that misses a 'Mech indoors strikes its building, with every projectile (p. 72)."""
    board, shot = battle.board, weapon.shot
    other, bracket = battle.mechs[shot.target], profile_of(mech, weapon, shot.bin).brackets[0]
    if is_inside(board, other) and distance(board.grid, mech.hex, other.hex) == 1:
        damage = bracket.against_buildings + CAPACITOR_BONUS * shot.is_charged
        wear_down(board, other.hex, damage * max(shot.cluster, 1))
