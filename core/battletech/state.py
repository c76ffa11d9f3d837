"""A battle's whole state: the board, the record sheets, and what this turn has declared."""

from typing import Annotated

from mechgym.core.battletech.terms import LOCATIONS, SIDES, Fate
from mechgym.core.compiler import I8, I16, I32, I64, Array, Record, Span
from mechgym.core.compiler.lanes import StoredLanes
from mechgym.core.hexes import Grid
from mechgym.core.state import State

MAX_FORCE = 36  # on one side
MAX_WEAPONS = 48  # a 'Mech has fewer free slots than this
MAX_BINS = 48
MAX_RANGE = 27
TARGET_NUMBERS = 14
SALVOS = 5


class Terrain(Record):
    level: I8  # of the ground, or of the water's surface
    depth: I8
    woods: I8  # 1 for light, 2 for heavy: its cost in MP, its modifier, and its points against sight
    rough: bool
    rubble: bool
    holder: I8  # the side whose 'Mech stands here, or NO_SIDE


class Exits(Record):
    """What the ground makes of each step out of a hex, by direction. Worked out when first needed."""

    known: bool
    level: I8  # one bit a direction, set where the floor stays level
    mp: Annotated[Array[I8], 6]  # or IMPOSSIBLE


class Board(Record):
    grid: Grid
    terrain: Span[Terrain]
    exits: Span[Exits]
    planes: Span[I8]  # the terrain again, by Plane and then by hex, as an observation lays it out


class CriticalSlot(Record):
    part: I8  # Part
    item: I8  # which weapon or bin
    hit: bool


class Section(Record):
    """One location of a record sheet."""

    armor: I16
    rear_armor: I16
    structure: I16
    full_armor: I16
    full_rear_armor: I16
    full_structure: I16
    destroyed: bool
    fitted: I32  # one bit a Part
    damaged: I32
    jump_jets: I8
    heat_sinks: I8
    hobbles: I8  # leg actuator hits that still count: a hip hit cancels those of earlier turns
    open_slots: I8  # that can still take a critical hit
    slots: Annotated[Array[CriticalSlot], 12]


class Weapon(Record):
    kind: I8  # its row in the weapons table; a bin of the same kind feeds it
    location: I8  # Location
    rear: bool
    heat: I8
    damage: I8  # of each projectile
    cluster: I8  # projectiles a shot, or 0 for a single hit
    grouping: I8
    average_damage: I16  # of a hit, in 36ths
    minimum: I8
    short: I8
    medium: I8
    long: I8
    uses_ammunition: bool
    can_heat: bool
    destroyed: bool
    ready: bool  # intact and loaded as the phase began
    # Declared this turn:
    target: I16
    needed: I8
    direction: I8  # Direction
    cover: bool
    as_heat: bool
    bin: I8  # that fed it, when its player chose one


class Bin(Record):
    kind: I8
    location: I8  # Location
    shots: I16
    full_shots: I16
    shot_damage: I16


class Blow(Record):
    strike: I8  # Strike
    limb: I8  # Location
    target: I16
    needed: I8
    damage: I16
    table: I8  # HitTable
    direction: I8  # Direction
    cover: bool


class Turn(Record):
    """What a 'Mech has done this turn."""

    mode: I8  # Mode
    mp_spent: I8
    hexes_moved: I8  # since it last changed between forward and backward
    backing: bool
    will_drop: bool
    halted: bool  # may spend no more MP
    moved: bool
    heat: I16
    outside_heat: I16
    posture: I8  # Posture
    fired_from: I16  # one bit a Location
    hobbles: Annotated[Array[I8], LOCATIONS]
    blows: Annotated[Array[Blow], 2]


class Ordeal(Record):
    """What a 'Mech has been through this phase."""

    selected: bool
    damage: I16
    rolls_due: I8
    must_fall: bool
    criticals_in: I16  # one bit a Location


class Totals(Record):
    damage_dealt: I32
    damage_taken: I32
    attacks: I32
    hits: I32
    falls: I32
    kills: I16


class LastAttack(Record):
    """Kept for pictures."""

    round: I16
    target: I16
    start: I32
    end: I32
    attacks: I8
    hits: I8
    damage: I16


class Appraisal(Record):
    """Worked out from the rest of the sheet whenever that changes, for previews and bots."""

    guns_stale: bool
    hull_stale: bool
    reach: I8  # of its longest weapon
    toughness: Annotated[Array[I16], 4]  # by Direction
    full_toughness: I16
    full_firepower: I16
    arm_share: Annotated[Array[I8], 2]  # percent of its weapons, left and right
    astern_share: I8
    salvo_heat: Annotated[Array[I16], MAX_RANGE + 1]
    firepower: Annotated[Array[Annotated[Array[I16], TARGET_NUMBERS]], MAX_RANGE + 1]


class Mech(Record):
    in_play: bool
    fate: Fate  # a destroyed 'Mech stays in play until the phase ends
    design: I16
    value: I16
    side: I8
    tons: I16
    walk_mp: I8
    jump_jets: I8
    heat_sinks: I16
    can_flip_arms: bool
    gunnery: I8
    piloting: I8

    hex: I32  # NO_HEX before it enters, and once it is removed
    facing: I8
    prone: bool
    heat: I16
    shut_down: bool
    wounds: I8
    wounds_rolled: I8
    unconscious: bool
    knocked_out_in: I16
    engine_hits: I8
    gyro_hits: I8
    sensor_hits: I8
    life_support_hit: bool
    weapon_count: I8
    bin_count: I8

    turn: Turn
    phase: Ordeal
    totals: Totals
    last_attack: LastAttack
    sections: Annotated[Array[Section], LOCATIONS]
    weapons: Annotated[Array[Weapon], MAX_WEAPONS]
    bins: Annotated[Array[Bin], MAX_BINS]
    appraisal: Appraisal


class Place(Record):
    """A hex where a move can end."""

    hex: I32
    jump: I8  # MP to jump here, or 0
    walking: StoredLanes  # merits, by final facing
    running: StoredLanes


class Reach(Record):
    """Everywhere that the 'Mech which is now moving can go."""

    count: I32
    places: Span[Place]
    numbers: Span[I16]  # by hex: one more than its index in `places`, or 0


class Salvo(Record):
    weapons: I64  # one bit a weapon
    heat: I16
    best_needed: I8
    damage: I32  # expected, in 36ths of 36ths


class Salvos(Record):
    """The ways to fire at one target that `assist` offers."""

    posture: I8  # Posture
    plans: Annotated[Array[Salvo], SALVOS]


class Battlefield(State):
    phase: I8  # Phase
    initiative: I8  # the side that won it
    edges: Annotated[Array[I8], SIDES]  # Edge
    selections: Annotated[Array[I8], SIDES]  # still to be made in this pair of turns
    selected_count: I16
    order: Span[I16]  # in which this phase's 'Mechs were selected
    veers: Span[I8]  # by attacker and target, for this turn
    salvos: Salvos
    mechs: Span[Mech]
    board: Board
    reach: Reach


class Waypoint(Record):
    """A hex that a search for routes has reached, or has seen from one that it has reached."""

    hex: I32
    hinders: bool  # someone stands there, or entering takes a roll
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

    hex: I32
    merit: I32
    facing: I8
    backing: bool


class Scratch(Record):
    count: I32
    numbers: Span[I16]  # by hex: its waypoint's, from 1
    waypoints: Span[Waypoint]
    walkable_count: I32  # those after these were found too late for a walk
    charted_count: I32
    charted: Span[I16]  # numbers
    walking: Span[Walking]  # by MP, then by waypoint
    running: Span[StoredLanes]
    strides: Span[Stride]
