"""A battle's whole state: the field, each unit, and what its foes know of it."""

from typing import Annotated

from mechgym.core.compiler import I8, I16, I32, Array, Record, Span, rule
from mechgym.core.delta_dust.sheet import Sheet
from mechgym.core.delta_dust.terms import MAX_COMPONENTS, Fate, Kind, Presence, Progress
from mechgym.core.hexes import Grid, distance
from mechgym.core.state import State
from mechgym.core.tallies import LastShot, Totals


class Terrain(Record):
    cover: I8
    concealment: I8
    is_fixed: bool  # by the scenario, so no map is drawn over it


class Orders(Record):
    """What a unit has declared."""

    destination: I32
    option: I16
    target: I8  # or NO_UNIT
    part: I8  # the component that it aims at, or NONE


class Turn(Record):
    """All that is forgotten as the next turn begins."""

    actions: I8
    dodge: I8
    parry: I8
    carried: I8  # one more than the carried weapon that it has declared an attack with
    attacks_drawn: I8  # that crowd out later ones
    has_sacrificed: bool
    dive_attack: I8  # the levels that it has traded for each
    dive_defense: I8
    dive_speed: I8
    has_climbed: bool
    focus_arc: I8  # one more than the arc, or the foe, on which its barrier is focused
    focus_foe: I8
    has_barrier: bool
    was_launched: bool


class Signature(Record):
    """What it did in the last turn that shows, or helps it to see."""

    has_moved: bool
    radiates: bool
    searches: bool


class Unit(Record):
    number: I8
    side: I8
    presence: Presence
    fate: Fate
    arrival: I16
    carrier: I8  # while it is docked
    is_detected: bool  # by its foes, in this turn
    is_classified: bool
    was_seen: bool  # ever. This and the next are kept in its contact
    unseen_turns: I16
    hex: I32
    came_from: I32  # in its last move
    altitude: I8
    positioning: I16
    tie_break: I16
    progress: Progress
    pushed: I8  # extra thrust, for this turn
    will_push: I8  # and for the next
    power: I32
    orders: Orders
    turn: Turn
    signature: Signature
    sheet: Sheet
    totals: Totals
    dealt_by: Annotated[Array[I32], MAX_COMPONENTS]
    last_shot: LastShot


class Attack(Record):
    """The one whose hits are being resolved."""

    unit: I8
    target: I8
    weapon: I8
    part: I8  # or NONE
    arc: I8
    hit: I8
    damage: I16  # of each hit
    is_parried: bool  # its next hit, by the sacrifice of `part`


class Command(Record):
    is_organised: bool
    planning: I8
    bonus: I8  # to positioning


class Battlefield(State):
    is_in_space: bool
    has_stealth: bool
    has_strategy: bool
    has_declarations: bool
    cover: I32  # how many hexes to draw of each
    concealment: I32
    commands: Annotated[Array[Command], 2]
    cycle: I8  # 0 for first actions, 1 for second ones, and so on
    attack: Attack
    grid: Grid
    terrain: Span[Terrain]
    units: Span[Unit]
    contacts: Span[Unit]  # each unit as its foes have it, where it is not both detected and classified


class Scratch(Record):
    unused: bool


@rule
def is_fielded(unit: Unit) -> bool:
    return unit.presence == Presence.FIELDED


@rule
def is_person(unit: Unit) -> bool:
    return unit.sheet.kind == Kind.PERSON


@rule
def is_exposed(unit: Unit) -> bool:
    return unit.is_detected and unit.is_classified


@rule
def known(battle: Battlefield, side: int, number: int) -> Unit:
    """The one way in which masks, observations, previews and bots come by a unit."""
    unit = battle.units[number]
    return unit if unit.side == side or is_exposed(unit) else battle.contacts[number]


@rule
def is_target_for(unit: Unit, side: int) -> bool:
    return unit.side != side and is_fielded(unit) and unit.is_detected


@rule
def put_in(unit: Unit, hex: int) -> None:
    unit.hex = unit.came_from = unit.orders.destination = hex


@rule
def gap_between(battle: Battlefield, unit: Unit, other: Unit) -> int:
    return distance(battle.grid, unit.hex, other.hex)
