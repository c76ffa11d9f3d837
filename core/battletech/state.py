"""A battle's whole state: the board, the record sheets, and the working memory of a search for routes."""

from typing import Annotated

from mechgym.core.battletech.movement.trail_records import Trails
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.records import Asset, Backing, Objective
from mechgym.core.battletech.terms import SIDES
from mechgym.core.bits import includes
from mechgym.core.compiler import I8, I16, I32, I64, Array, Record, Span, rule
from mechgym.core.compiler.lanes import StoredLanes
from mechgym.core.hexes import Grid
from mechgym.core.state import State

MAX_FORCE = 36  # on one side
SALVOS = 5


class Terrain(Record):
    level: I8  # of the ground, or of the water's surface
    depth: I8
    woods: I8  # 1 for light, 2 for heavy: its cost in MP, its modifier, and its points against sight
    rough: bool
    rubble: bool
    holder: I8  # the side whose 'Mech stands here, or NO_SIDE
    holder_is_down: bool  # under the optional rule, so that enemies may pass
    girders: I8  # the roll that finds one in the rubble, or 0
    limbs: I8  # that lie here
    present: bool  # not the padding around a smaller board
    height: I8  # of its building
    smoke: I8  # counts as woods do, against sight and fire
    surface: I32  # one bit a Surface


class Site(Record):
    """What only some boards need of a hex: its road, its building or bridge, and the damage done to it."""

    road: I8  # one bit for each direction in which it may lead on. Two hexes are joined if both say so
    construction: I8  # Construction
    joins: I8  # as `road`, for the hexes of one building or bridge
    deck: I8  # a bridge's levels above the hex's own
    basement: I8  # Basement
    pit: I8  # levels by which a fall into the basement has lowered the floor
    is_failing: bool  # it is about to collapse
    cf: I16
    cf_before: I16  # as the phase began
    wear: I16  # from this phase's attacks, which counts as it ends
    felled: I16  # damage to its woods
    blasted: I16  # by this phase's area effects
    whole: I32  # the hex that stands for all of its building or bridge, and keeps the two counts
    hex_count: I32
    fallen_count: I32


class Weather(Record):
    temperature: I16
    fog: I8  # Fog
    light: I8  # Light
    rain: I8  # Rain
    snowfall: I8  # Snowfall
    wind: I8  # Wind
    downwind: I8  # a Facing


class Exits(Record):
    """What the ground makes of each step out of a hex, by direction. Worked out when first needed."""

    known: bool
    level: I8  # one bit a direction, set where the floor stays level
    mp: Annotated[Array[I8], 6]  # or IMPOSSIBLE


class Board(Record):
    grid: Grid
    terrain: Span[Terrain]
    sites: Span[Site]  # by hex, or none if the board is plain: see `terrain.is_plain`
    weather: Weather
    is_worn: bool  # some site has been damaged in this phase
    is_failing: bool  # some site is
    exits: Span[Exits]
    planes: Span[I8]  # the terrain again, by Plane and then by hex, as an observation lays it out


class Place(Record):
    """A spot where a move can end."""

    hex: I32
    storey: I8
    jump: I8  # MP to jump here, or 0
    other: I16  # the number of the next place in the same hex, or 0
    landing: I32  # the safety of a jump, unless the board is plain
    walking: StoredLanes  # merits, by final facing
    running: StoredLanes


class Ram(Record):
    """A way to end a move next to an enemy and facing it, with the MP left for a charge or a death from above."""

    target: I16
    spot: I32
    facing: I8
    mode: I8  # Mode
    merit: I32


class Reach(Record):
    """Everywhere that the 'Mech which is now moving can go."""

    count: I32
    places: Span[Place]
    numbers: Span[I16]  # by hex: one more than the index of its first place, or 0
    calls_for_care: bool  # whether reckless movement would save MP
    way_out: Ram  # the last spot on the way off the board, if it may leave and can
    ram_count: I16
    rams: Span[Ram]


class Missile(Record):
    """An Arrow IV in flight. Only its own side knows its hex."""

    unit: I16
    round: I16  # of its arrival
    start: I32
    hex: I32


class Cargo(Record):
    hex: I32  # NO_HEX while it is carried, and once it is destroyed
    tons: I8
    carrier: I16  # or NO_UNIT


class Salvo(Record):
    weapons: I64  # one bit a weapon
    bursts: I64  # those of them that fire more than one shot
    heat: I16
    best_needed: I8
    damage: I32  # expected, in 36ths of 36ths
    worth: I32


class Salvos(Record):
    """The ways to fire at one target that `assist` offers."""

    posture: I8  # Posture
    plans: Annotated[Array[Salvo], SALVOS]


class Battlefield(State):
    optional_rules: I32
    has_ecm: bool  # whether any 'Mech was built with it
    has_fires: bool  # whether any may ever burn
    has_mines: bool  # whether any may have been laid
    phase: I8  # Phase
    initiative: I8  # the side that won it
    edges: Annotated[Array[I8], SIDES]  # Edge
    selections: Annotated[Array[I8], SIDES]  # still to be made in this pair of turns
    selected_count: I16
    order: Span[I16]  # in which this phase's 'Mechs were selected
    veers: Span[I8]  # by attacker and target, for this turn
    salvos: Salvos
    missile_count: I16
    missiles: Span[Missile]
    cargo: Span[Cargo]
    objective: Objective
    suspects: Annotated[Array[I32], SIDES]  # the hex where the enemy would look next for a side's hidden 'Mechs
    backings: Annotated[Array[Backing], SIDES]
    assets: Span[Asset]
    mechs: Span[Mech]
    board: Board
    reach: Reach


@rule
def plays(battle: Battlefield, optional_rule: int) -> bool:
    return includes(battle.optional_rules, optional_rule)


class Waypoint(Record):
    """A hex that a search for routes has reached, or has seen from one that it has reached."""

    hex: I32
    hinders: bool  # someone stands there, or entering takes a roll
    least_mp: I8  # below this its merits are not kept
    charted: bool  # whether its exits, which go by direction, are filled in
    gains: StoredLanes  # what each step adds to a merit
    level_exits: StoredLanes  # all bits set where the floor stays level
    onward: Annotated[Array[I32], 6]  # where among the merits each step lands, if it is taken with no MP spent


class Walking(Record):
    """The merits of walking to one hex within so many MP: by the direction of the last step, a lane a facing."""

    forward: StoredLanes
    backward: StoredLanes


class Stride(Record):
    """How a route enters one hex."""

    spot: I32
    merit: I32
    facing: I8
    backing: bool
    start: I32  # the spot that it leaves, or NO_HEX
    way: I8
    may_skid: bool


class Scratch(Record):
    count: I32
    numbers: Span[I16]  # by hex: its waypoint's, from 1
    waypoints: Span[Waypoint]
    walkable_count: I32  # those after these were found too late for a walk
    charted_count: I32
    first_uncharted: I32  # all before it are
    charted: Span[I16]  # numbers
    walking: Span[Walking]  # by MP, then by waypoint
    running: Span[StoredLanes]
    strides: Span[Stride]
    trails: Trails
