"""A battle's whole state: the ground, everything that stands on it, and each lancer's turn."""

from typing import Annotated

from mechgym.core.bits import includes
from mechgym.core.compiler import I8, I16, I32, I64, Array, Record, Span, prefetch, rule
from mechgym.core.hexes import Grid
from mechgym.core.lancer.questions import POWERS
from mechgym.core.lancer.sheet import Power, Sheet
from mechgym.core.lancer.terms import (
    EXTRACTION_ZONE,
    HARMS,
    MAX_FIGHTS,
    STATS,
    Allowance,
    Condition,
    Control,
    Downfall,
    Harm,
    Kind,
    Manner,
    Outcome,
    Presence,
    Sitrep,
    Source,
    Trigger,
)
from mechgym.core.state import State
from mechgym.core.tallies import Totals

MELTDOWN_BLAST = POWERS  # the one way to deal damage that is not a power
MEANS = POWERS + 1
MAX_AFFLICTIONS = 12
MOST_BUDGET = 40  # of a move
WIDEST_CHART = MOST_BUDGET + 3  # as a radius. A rider leaps from the edge of its mount
_MOST_PLACES = (2 * WIDEST_CHART + 4) ** 2
_MOST_HEXES_PREFETCHED = 1024  # of a larger field, most would be fetched for nothing


class Terrain(Record):
    level: I8
    height: I8  # of the object that is built here
    hp: I8
    wreck: I8  # the height of a wreck, which gives cover but blocks nothing
    difficult: bool
    dangerous: bool
    hazard: Harm
    foliage: bool
    smoke: I8  # one more than the lancer whose smoke it is
    zone: I8
    deploying: I8  # the set of sides that deploy here
    is_fixed: bool  # by the scenario, so no map is drawn over it


class Crest(Record):
    """The levels to which a hex's terrain rises, as it bears on sight."""

    hex: I32
    wall: I8  # of what blocks a view
    solid: I8  # of that or a wreck
    veil: I8  # of those, or of foliage and smoke


class Landscape(Record):
    """How many hexes each is to cover."""

    cover: I32
    foliage: I32
    difficult: I32
    dangerous: I32
    hills: I32
    has_own_zones: bool


class Affliction(Record):
    """A lancer's clock ticks as its turn starts, and again as it ends."""

    condition: Condition
    source: Source
    clock: I8
    ticks: I8  # 0 in a free slot


class Move(Record):
    """The move that a body is choosing or making."""

    manner: Manner
    allowance: Allowance
    budget: I8
    altitude: I8


class LastShot(Record):
    """Kept for pictures."""

    round: I16
    target: I16
    start: I32
    end: I32
    outcome: Outcome
    damage: I16


class Body(Record):
    """A character or a deployed object. Mechs and pilots come first, and are the battle's units."""

    kind: Kind
    presence: Presence
    side: I8
    lancer: I8
    size: I8
    hex: I32
    z: I8  # the level of its feet
    flying: bool
    seen: I32  # where its enemies last placed it; its hex, unless it is hidden
    drift: I16  # how far from there it may be
    stats: Annotated[Array[I16], STATS]
    hp: I16
    overshield: I16
    heat: I16
    burn: I16
    structure: I8
    stress: I8
    conditions: I32
    afflictions: Annotated[Array[Affliction], MAX_AFFLICTIONS]
    grappling: I16  # whom it has seized, or NO_UNIT
    upper_hand: I8  # the side that won the latest contest over this body, or NO_SIDE
    riding: I16  # the mech on whose back it is, or NO_UNIT
    has_reacted: bool  # in this turn
    has_overwatched: bool  # since its own turn began
    has_risked: bool  # dangerous terrain, in this round
    is_armed: bool  # a mine
    made_by: I8  # the power that deployed it
    move: Move
    totals: Totals
    last_shot: LastShot


class Turn(Record):
    actions: I8  # quick ones, of which a full action takes two
    free_action: bool  # a quick one
    is_braced: bool
    has_acted: bool  # or moved: it is too late for protocols and ordnance
    has_moved: bool
    steps: I8  # of the standard move
    is_spent: bool  # the standard move is over, whatever was left
    boost: I8
    must_boost: bool
    is_underway: bool  # it has moved since its last action, so going on provokes nothing
    allowance: Allowance  # of that move
    disengaged: bool
    is_over: bool
    powers_used: I64
    options_used: I64


class Volley(Record):
    """An action that is made of several attacks, or of two tech options."""

    picks: I8  # of those still to be made, not counting auxiliary weapons
    is_tech: bool
    allows_ordnance: bool
    only: I16  # the target of an overwatch, or NO_UNIT
    mounts: I16  # that have fired
    followed: I16  # the mounts whose auxiliary weapon has fired too
    gear: I64
    is_extra: bool  # this attack deals no bonus damage
    from_hiding: bool
    consumes_lock: bool


class Preparation(Record):
    option: I16  # or WAIT
    unit: I16
    trigger: Trigger
    was_declined: bool  # in this turn


class Lancer(Record):
    """A mech and its pilot, who take their turn together."""

    side: I8
    mech: I16
    pilot: I16
    first_device: I16
    start: I32  # or NO_HEX
    arrival: I16
    control: Control
    has_gone: bool
    turns: Annotated[Array[Turn], 2]  # the second is the pilot's, while an AI has the mech
    volley: Volley
    prepared: Preparation
    bonuses_spent: I64
    overcharges: I8
    repairs: I8
    has_ejected: bool
    meltdown: I8  # ends of its turn until its reactor goes, or 0
    can_avert: bool
    self_destructs: bool
    smoke_ticks: I8
    escorts: bool
    downfall: Downfall
    dealt_by: Annotated[Array[I32], MEANS]
    sheet: Sheet


class Blow(Record):
    """What one power is about to do to one target."""

    user: I16
    power: I8
    target: I16
    origin: I32
    outcome: Outcome
    tags: I32
    knockback: I16
    amounts: Annotated[Array[I16], HARMS]


class Battlefield(State):
    fight_count: I8
    sitreps: Annotated[Array[I8], MAX_FIGHTS]
    repairs_fully: bool
    holdout_points: I8
    landscape: Landscape
    device_count: I8  # for each lancer
    fight: I8
    sitrep: Sitrep
    fight_round: I16
    wins: Annotated[Array[I8], 2]
    scores: Annotated[Array[I16], 2]
    zone_centres: Annotated[Array[I32], EXTRACTION_ZONE + 1]
    true_zone: I8
    scouted: I8  # the set of zones whose truth the players know
    objective: I16  # its body
    next_side: I8
    active: I8  # the lancer whose turn it is
    grid: Grid
    terrain: Span[Terrain]
    crests: Span[Crest]  # by `crest_index`
    relief: Span[I8]  # by plane and hex: the terrain again, as it is observed
    lancers: Span[Lancer]
    bodies: Span[Body]
    body_count: I16  # none past so many has been on the field, so a search for those that are can stop there
    blow_count: I16
    blows: Span[Blow]  # a stack, which keeps step with the agenda
    costs: Span[I8]  # by hex, for the body that is choosing a move: what it costs, or UNREACHED
    risks: Span[bool]  # whether the way there passes dangerous terrain or a known mine


class Scratch(Record):
    """A chart of the ground around a body that is to move. Its places run row by row, within a solid rim."""

    left: I16  # the columns and rows of the board that it covers, up to but not including `right` and `bottom`
    right: I16
    top: I16
    bottom: I16
    width: I16  # even, so that a place's parity tells its column's
    origin: I32  # the place that the board's first hex would have
    steps: Annotated[Array[I16], 12]  # place to place, by the place's parity and the facing
    marks: Annotated[Array[I8], _MOST_PLACES]
    floors: Annotated[Array[I8], _MOST_PLACES]
    costs: Annotated[Array[I8], _MOST_PLACES]
    shortest: Annotated[Array[I8], _MOST_PLACES]  # the costs if no risk is shunned
    headings: Annotated[Array[I8], _MOST_PLACES]  # of the step into it
    queue: Annotated[Array[I16], _MOST_PLACES]


@rule
def prefetch_battle(battle: Battlefield) -> None:
    hexes = len(battle.terrain)
    prefetch(battle.bodies, battle.body_count)
    if hexes <= _MOST_HEXES_PREFETCHED:
        prefetch(battle.grid.cells, hexes)
        prefetch(battle.terrain, hexes)
        prefetch(battle.crests, len(battle.crests))
        prefetch(battle.relief, len(battle.relief))


@rule
def lancer_of(battle: Battlefield, unit: int) -> Lancer:
    return battle.lancers[battle.bodies[unit].lancer]


@rule
def power_of(battle: Battlefield, unit: int, index: int) -> Power:
    return lancer_of(battle, unit).sheet.powers[index]


@rule
def turn_of(battle: Battlefield, unit: int) -> Turn:
    lancer = lancer_of(battle, unit)
    return lancer.turns[1 if unit == lancer.pilot and lancer.control == Control.AI else 0]


@rule
def is_fielded(body: Body) -> bool:
    return body.presence == Presence.FIELDED


@rule
def is_character(body: Body) -> bool:
    return body.kind <= Kind.DRONE


@rule
def is_foe(body: Body, side: int) -> bool:
    return is_fielded(body) and is_character(body) and body.side != side


@rule
def has(body: Body, condition: int) -> bool:
    return includes(body.conditions, condition)


@rule
def is_known_to(body: Body, side: int) -> bool:
    """Whether that side knows just where it is."""
    return body.side == side or not has(body, Condition.HIDDEN)


@rule
def pinpoint(body: Body) -> None:
    """Its enemies learn where it is now, though it may stay hidden."""
    body.seen, body.drift = body.hex, 0


@rule
def place(body: Body, hex: int, z: int) -> None:
    body.hex, body.z = hex, z
    if not has(body, Condition.HIDDEN):
        pinpoint(body)
