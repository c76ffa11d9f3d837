"""A battle's whole state: the field, each mech, and the test, attack and move that are under way."""

from typing import Annotated

from mechgym.core.bits import includes
from mechgym.core.compiler import I8, I16, I32, I64, Array, Record, Span, rule
from mechgym.core.hexes import Grid
from mechgym.core.state import State
from mechgym.core.tallies import LastShot, Totals
from mechgym.core.untitled_mech.sheet import Sheet, Weapon
from mechgym.core.untitled_mech.terms import (
    ATTACKS,
    JAMMINGS,
    MAX_MOVE,
    MAX_MUNITIONS,
    Cover,
    Family,
    Fate,
    Gear,
    Going,
    Initiative,
    Light,
    Manner,
    Presence,
    Purpose,
    Role,
    Stroke,
    Transfer,
    Trigger,
)

OTHER_MEANS = ATTACKS  # of dealing damage than by an attack of its own
MEANS = ATTACKS + 1
MAX_DICE = 10
MAX_STRIDES = MAX_MOVE + 2  # with its start, and its climb or descent
MOST_COUNTED = 127  # by an I8


class Terrain(Record):
    level: I8
    going: Going
    cover: Cover
    occupant: I8  # or NO_UNIT
    mined: I8  # the sides whose mines lie here
    smoke: I8  # the damage value of the ordnance that made it
    chaff: I8  # likewise, of an anti-beam cloud
    is_lit: bool
    is_fixed: bool  # by the scenario, so no map is drawn over it


class Landscape(Record):
    """How many hexes each is to cover."""

    woods: I32
    rough: I32
    water: I32
    buildings: I32
    mesas: I32


class Environment(Record):
    light: Light
    is_underwater: bool
    pressure: I8  # 1 for high, and 2 for extreme
    is_space: bool
    climate: I8  # the Hazard, if `days` is not 0
    severity: I8  # the difficulty of each day's test
    days: I8


class OptionalRules(Record):
    extra_actions: bool
    commanders: bool
    protective_cover: bool
    dangerous_ejections: bool
    short_term_flight: bool
    transfer: Transfer
    initiative: Initiative
    rerolls_initiative: bool


class Fitness(Record):
    """What a mech can still do. `refit` works it out anew after every change to its sheet."""

    usable: I32  # locations
    present: I32  # those that can be hit
    working: I64  # fittings
    systems: I16
    land: I8  # MA, before encumbrance
    flight: I8
    ceiling: I8
    jets: I8
    swim: I8
    gear: Gear
    maneuver: I8
    lift: I16
    encumbrance: I8
    sensors: I8  # their class, or 0
    arrays_lost: I8
    limbs: I8  # that can grapple
    bulk: I16  # its modules' base Spaces


class Turn(Record):
    fulls: I8
    halves: I8  # these never add up to a full action
    has_acted: bool
    last_was_half_move: bool
    has_momentum: bool  # the action before this one was a half move
    began_staggered: bool
    was_staggered_now: bool  # or shut down, so that this turn does not count towards its end
    is_delayed: bool
    has_transformed: bool
    has_switched: bool
    has_coordinated: bool
    fired: I16  # weapons, in this full attack
    target: I16  # of that attack, under `assist`
    profile: I8  # what its reservoir emulates, or NONE
    kept: I16  # the jamming that it has kept up


class Posture(Record):
    """All that lasts until a mech's next turn."""

    guards: bool
    runs: bool
    is_hard_target: bool
    crew: I8  # the penalty to MV for their actions
    shelter: Cover  # that a tactical advance keeps
    delayed: I8  # half actions
    watching: I8  # one more than the weapon on overwatch
    in_view: I64  # units, as it went on overwatch
    suppressing: I8  # one more than the weapon
    suppressed: I64  # units
    bursts: I8
    patrols: bool
    patrol_left: I8


class Grip(Record):
    victim: I8  # or NO_UNIT
    place: I8
    points: I16
    is_kept: bool  # in this turn


class Smear(Record):
    """Paint or tangler rounds: the largest hit, and one more for each other, up to as much again."""

    largest: I8
    extra: I8
    place: I8
    difficulty: I8


class Munition(Record):
    trigger: Trigger
    weapon: I8
    count: I16
    target: I8  # or NO_UNIT, where it lies in `hex`
    hex: I32
    timer: I8  # rounds, or attacks, still to come


class Entrance(Record):
    hex: I32  # or NO_HEX
    facing: I8  # or NONE
    round: I16
    height: I8  # from which it is dropped
    is_from_orbit: bool


class Mech(Record):
    side: I8
    role: Role
    presence: Presence
    fate: Fate
    pilot_lives: bool
    subunit: I8  # or NO_UNIT
    entrance: Entrance
    hex: I32
    facing: I8
    altitude: I8
    initiative: I16
    is_surprised: bool
    may_seize: bool  # it has not yet been asked in this round
    seizes: bool
    has_gone: bool
    rushed: I8  # the MA that a foolhardy rush took from the first round
    has_slipped: bool  # by Mobility, in this round
    is_prone: bool
    staggered: I8  # turns
    shut_down: I8
    drained: I8  # turns in which another draining shot would shut it down
    powerplant_hits: I8
    is_agitated: bool
    lost_comms: bool
    is_breached: bool  # in its core, under water
    is_flooded: bool
    breath: I16  # rounds for which it has been held
    choking: I8  # the damage that suffocation has done
    vacuum: I8  # ends of rounds until its pilot dies, or 0
    wear: I8  # from ice or grit
    rigged: I8  # the location whose faults are ignored in this round, or NONE
    riggings: I8  # failed jury rigs, since a fault was last mended
    aim: I8  # half actions
    feinted: I8  # or NO_UNIT
    feint: I8
    feint_turns: I8
    pinpointed: I64  # units
    paint: Smear
    tangle: Smear
    grip: Grip
    control: I16  # the points that are applied to it
    jams: Annotated[Array[I8], 2 * JAMMINGS]  # on whom each is centred, the offensive first; or NO_UNIT
    munitions: Annotated[Array[Munition], MAX_MUNITIONS]
    turn: Turn
    posture: Posture
    fitness: Fitness
    sheet: Sheet
    totals: Totals
    dealt_by: Annotated[Array[I32], MEANS]
    last_shot: LastShot


class Trial(Record):
    """A test that is rolled, on which Mettle points may yet be spent."""

    purpose: Purpose
    unit: I8
    target: I16
    pool: I8
    bonus: I16
    needed: I16
    faces: Annotated[Array[I8], MAX_DICE]
    has_added: bool
    has_rerolled: bool


class Attack(Record):
    unit: I8
    weapon: I8
    weapons: I16  # all that fire
    stroke: Stroke
    family: Family
    is_melee: bool  # and not thrown
    tags: I32
    area: I8
    scattershot: I8
    damage: I16
    count: I16
    pool: I8
    bonus: I16  # without that for its rate
    cover: Cover  # the best on its way
    is_indirect: bool
    origin: I32
    target: I8  # or NO_UNIT
    hex: I32
    z: I8
    interceptor: I8  # or NO_UNIT
    defense: I16  # the option that the target takes
    needed: I16
    total: I16
    hits: I16
    trigger: Trigger
    slot: I8  # of the munition that attacks, or NONE
    place: I8  # of the hit that is being resolved
    is_critical: bool
    criticals: I32  # among the locations that a called shot may choose
    was_felt: bool  # by its target, past any barrier


class Stride(Record):
    hex: I32
    facing: I8
    altitude: I8
    cost: I8  # so far


class Move(Record):
    option: I16  # the action, or RUSH
    manner: Manner
    allowance: I8  # its MA
    rise: I8  # the levels that a jump can clear
    budget: I8  # without what its climb or descent costs
    altitude: I8  # at its end
    hex: I32
    facing: I8
    count: I8
    strides: Annotated[Array[Stride], MAX_STRIDES]  # the last first, and its start at `count`
    provoked: I64  # the foes who have had their attack of opportunity
    watched: I64  # and their chance to fire on overwatch
    is_stopped: bool


class Battlefield(State):
    options: OptionalRules
    environment: Environment
    landscape: Landscape
    escalation: I16
    has_bled: bool  # any mech has taken penetrating damage in this round
    players_lost: I8  # in this round
    had_trivials: bool
    is_veiled: bool  # a cloud or a flare is over some hex
    is_mined: bool

    active: I8
    trial: Trial
    attack: Attack
    move: Move
    grid: Grid
    terrain: Span[Terrain]
    relief: Span[I8]  # the terrain's levels, then its going, and then its cover, as they are observed
    skyline: Span[I32]  # by point: the cover that a line of sight meets there, at each height
    footings: Span[I8]  # by point: its level and going
    highest_level: I8
    mechs: Span[Mech]
    costs: Span[I8]  # by facing and point, for the mech that is choosing a move; or UNREACHED
    facings: Span[I8]  # by point: those that are reached


class Scratch(Record):
    planes: Span[I8]  # of the chart
    prices: Annotated[Array[I8], MOST_COUNTED]  # the toll, by footing
    limit: I8  # of a search, in MA
    climb: I8
    goal: I32  # a route's last node
    goal_cost: I8
    goal_from: I32
    pivots: Span[I8]  # these three are by node
    pivot_from: Span[I32]
    is_queued: Span[bool]
    queue: Span[I32]
    head: I32
    tail: I32


@rule
def is_fielded(mech: Mech) -> bool:
    return mech.presence == Presence.FIELDED


@rule
def is_foe(mech: Mech, side: int) -> bool:
    return is_fielded(mech) and mech.side != side


@rule
def is_active(mech: Mech) -> bool:
    return is_fielded(mech) and mech.shut_down == 0


@rule
def has_talent(mech: Mech, talent: int) -> bool:
    return includes(mech.sheet.pilot.talents, talent)


@rule
def has_system(mech: Mech, system: int) -> bool:
    return includes(mech.fitness.systems, system)


@rule
def has_tag(weapon: Weapon, tag: int) -> bool:
    return includes(weapon.clips[weapon.clip].tags, tag)


@rule
def pool_of(mech: Mech, skill: int) -> int:
    return mech.sheet.pilot.pools[skill]
