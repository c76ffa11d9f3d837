"""Where a hit lands (pp. 30-33, 38-39, 45)."""

from mechgym.core.battletech.condition import is_arm, is_leg, is_on_board, is_quad
from mechgym.core.battletech.damage.armor import armor_over, piercing_bonus, stops_piercing
from mechgym.core.battletech.damage.hit_tables import BELOW_TABLE, CT, FULL_TABLE, HD, KICK_TABLE, PUNCH_TABLE
from mechgym.core.battletech.damage.resolution import damage_structure, first_intact, roll_criticals, take_hit
from mechgym.core.battletech.damage.warrior import kill_warrior, wound
from mechgym.core.battletech.designs.hardware import Cockpit
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.arcs import bearing_from
from mechgym.core.battletech.record_sheet import Mech, has_quirk, plays_by
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.targets import is_ground
from mechgym.core.battletech.terms import (
    NOWHERE,
    Cover,
    Direction,
    Fate,
    HitTable,
    Impact,
    OptionalRule,
    Piercing,
)
from mechgym.core.battletech.terrain import is_submerged
from mechgym.core.battletech.urban.structures import shelter_of, wear_down
from mechgym.core.compiler import I8, I16, I32, Record, rule
from mechgym.core.dice import Dice, d6, two_d6
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, Grid, relative_bearing

GROUPING = 5  # of falls, collisions and blasts

_QUAD_ROWS = len(FULL_TABLE)
_THROUGH_ARMOR_ROLL = 2
_AIMED_ROLLS = (6, 7, 8)
_LANCE_NUMBER = 10
_LANCE_MODIFIER = -2
_THROWS_ON_LEGS = (8, 18)  # of 36, from ahead: a biped's and a quad's
_THROWS_ON_ARMS = 10


class Hit(Record):
    """How an attack's damage lands, whatever its amount."""

    means: I8  # under which an attacker is credited
    impact: I8  # Impact
    direction: I8  # Direction
    table: I8  # HitTable
    cover: I8  # Cover
    avoids_cover: bool  # a location behind it is rolled again
    is_aimed: bool
    aim: I8  # Location
    piercing: I8  # Piercing
    piercing_modifier: I8
    shelter: I16  # what the building around the target takes of each grouping
    strikes_wall: bool  # if it strikes cover
    wall: I32  # the hex of that building
    meets_cowl: bool


@rule
def describe_blunt_hit(hit: Hit, direction: int, table: int) -> None:
    hit.impact, hit.direction, hit.table = Impact.BLUNT, direction, table


@rule
def is_hidden(mech: Mech, cover: int, location: int) -> bool:
    match cover:
        case Cover.LEGS:
            return is_leg(mech, location) or (is_arm(mech, location) and has_quirk(mech, Quirk.LOW_ARMS))
        case Cover.BODY:
            return not is_leg(mech, location)
        case Cover.ALL_BUT_ARMS:
            return not is_arm(mech, location)
    return False


@rule
def share_exposed(mech: Mech, cover: int) -> float:
    """Of the hits from ahead."""
    on_legs = _THROWS_ON_LEGS[int(is_quad(mech))] / 36
    if cover == Cover.LEGS:
        return 1.0 - on_legs - _THROWS_ON_ARMS / 36 * has_quirk(mech, Quirk.LOW_ARMS)
    return 1.0 if cover == Cover.NONE else on_legs if cover == Cover.BODY else _THROWS_ON_ARMS / 36


@rule
def _roll_on_table(dice: Dice, mech: Mech, hit: Hit, avoids_cover: bool) -> tuple[int, bool]:
    """A location, and whether the roll was a 2. A head that is gone without the warrior is rolled again."""
    row = hit.direction + _QUAD_ROWS * is_quad(mech)
    while True:
        roll = two_d6(dice) if hit.table == HitTable.FULL else d6(dice)
        match hit.table:
            case HitTable.FULL:
                location = FULL_TABLE[hit.direction][roll - 2]
            case HitTable.PUNCH:
                location = PUNCH_TABLE[row][roll - 1]
            case HitTable.BELOW:
                location = BELOW_TABLE[roll - 1]
            case _:
                location = KICK_TABLE[row][roll - 1]
        is_headless = location == HD and mech.sections[HD].destroyed and mech.cockpit == Cockpit.TORSO_MOUNTED
        if not (is_headless or (avoids_cover and is_hidden(mech, hit.cover, location))):
            return location, hit.table == HitTable.FULL and roll == _THROUGH_ARMOR_ROLL


@rule
def roll_location(battle: Battlefield, unit: int, hit: Hit) -> tuple[int, bool]:
    """Where it lands, or NOWHERE if cover stops it, and whether it may do critical damage through armour."""
    mech = battle.mechs[unit]
    if hit.is_aimed:
        roll = two_d6(battle.dice)
        emit(battle, Event.AIM_ROLL, unit, hit.aim, roll)
        if roll in _AIMED_ROLLS and (hit.aim != HD or not mech.sections[HD].destroyed):
            return hit.aim, False
    location, through_armor = _roll_on_table(battle.dice, mech, hit, hit.avoids_cover)
    if is_hidden(mech, hit.cover, location):
        emit(battle, Event.HIT_COVER, unit, location)
        return NOWHERE, False
    if through_armor and plays_by(mech, OptionalRule.FLOATING_CRITICALS):
        location = _roll_on_table(battle.dice, mech, hit, True)[0]
    return location, through_armor


@rule
def _pierce(battle: Battlefield, unit: int, location: int, hit: Hit, had_armor: bool) -> None:
    mech = battle.mechs[unit]
    match hit.piercing:
        case Piercing.AMMUNITION if had_armor and not stops_piercing(mech.armor_type):
            roll_criticals(battle, unit, location, hit.piercing_modifier + piercing_bonus(mech.armor_type))
        case Piercing.LANCE if armor_over(mech, location, hit.direction == Direction.REAR) > 0:
            if passes(battle, Event.PIERCING_ROLL, unit, _LANCE_NUMBER):
                damage_structure(battle, unit, location, 1, 0, _LANCE_MODIFIER)
        case Piercing.BLADE:
            roll_criticals(battle, unit, location)


@rule
def _strike_shelter(battle: Battlefield, unit: int, points: int, count: int) -> int:
    emit(battle, Event.SHELTERED, unit, points)
    wear_down(battle.board, battle.mechs[unit].hex, points * count)
    return points


@rule
def _strike_cowl(battle: Battlefield, unit: int, damage: int) -> int:
    """It is armour, so a hit that it stops still wounds the warrior."""
    temperament = battle.mechs[unit].temperament
    points = min(temperament.cowl, damage)
    temperament.cowl -= points
    if points > 0:
        emit(battle, Event.COWL_STRUCK, unit, points)
    if points == damage:
        wound(battle, unit, 1)
    return points


@rule
def _is_dead_ahead(grid: Grid, mech: Mech, hex: int) -> bool:
    return hex != NO_HEX and relative_bearing(bearing_from(grid, mech, hex), mech.facing) == 0


@rule
def land_hit(battle: Battlefield, unit: int, damage: int, hit: Hit, count: int = 1) -> None:
    """Roll one location, and apply so many hits to it."""
    mech, rear = battle.mechs[unit], hit.direction == Direction.REAR
    struck, through_armor = roll_location(battle, unit, hit)
    if struck == NOWHERE:
        if hit.strikes_wall:
            wear_down(battle.board, hit.wall, damage * count)
        return
    if hit.shelter > 0:
        damage -= _strike_shelter(battle, unit, min(damage, hit.shelter), count)
        if damage == 0:
            return
    location = first_intact(mech, struck)
    had_armor = location != NOWHERE and armor_over(mech, location, rear) > 0
    for index in range(count):
        stopped = _strike_cowl(battle, unit, damage) if hit.meets_cowl and struck == HD and damage > 0 else 0
        if stopped == 0 or stopped < damage:
            take_hit(battle, unit, struck, damage - stopped, rear, through_armor and index == 0, hit.impact)
    if hit.piercing != Piercing.NONE and location != NOWHERE and not mech.sections[location].destroyed:
        _pierce(battle, unit, location, hit, had_armor)


@rule
def land_groups(battle: Battlefield, unit: int, damage: int, grouping: int, hit: Hit, count: int = 1) -> None:
    while damage > 0:
        land_hit(battle, unit, min(damage, grouping), hit, count)
        damage -= grouping


@rule
def land_attack(
    battle: Battlefield, unit: int, target: int, damage: int, grouping: int, hit: Hit, count: int = 1
) -> None:
    """Land an attack that has hit, and credit the attacker with what it does to an enemy."""
    attacker, victim = battle.mechs[unit], battle.mechs[target]
    taken_before, was_alive = victim.totals.damage_taken, victim.fate == Fate.ALIVE
    hit.shelter = shelter_of(battle.board, victim)
    hit.meets_cowl = victim.temperament.cowl > 0 and not _is_dead_ahead(battle.board.grid, victim, attacker.hex)
    land_groups(battle, target, damage, grouping, hit, count)
    hit.shelter, hit.meets_cowl = 0, False
    if attacker.side != victim.side:
        attacker.totals.damage_dealt += victim.totals.damage_taken - taken_before
        attacker.totals.dealt_by[hit.means] += victim.totals.damage_taken - taken_before
        attacker.totals.kills += was_alive and victim.fate != Fate.ALIVE
    if attacker.last_attack.target == target:
        attacker.last_attack.damage += victim.totals.damage_taken - taken_before


@rule
def land_blast(battle: Battlefield, unit: int, damage: int, direction: int, table: int = 0) -> None:
    """An area effect. It spares a 'Mech under water, and kills the warrior of one whose centre it destroys."""
    mech, hit = battle.mechs[unit], Hit()
    had_centre, hit.meets_cowl = not mech.sections[CT].destroyed, mech.temperament.cowl > 0
    describe_blunt_hit(hit, direction, table)
    land_groups(battle, unit, 0 if is_submerged(battle.board, mech) else damage, GROUPING, hit)
    if had_centre and mech.sections[CT].destroyed:
        kill_warrior(mech, Fate.CENTER_TORSO)


@rule
def count_attack(battle: Battlefield, unit: int, target: int, is_hit: bool) -> None:
    mech = battle.mechs[unit]
    mech.totals.attacks += 1
    mech.totals.hits += is_hit
    last = mech.last_attack
    if last.round != battle.round and is_on_board(mech) and not is_ground(target):
        last.round, last.target, last.start, last.end = battle.round, target, mech.hex, battle.mechs[target].hex
        last.attacks = last.hits = last.damage = 0
    if last.target == target:
        last.attacks += 1
        last.hits += is_hit
