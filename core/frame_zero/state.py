"""A battle's whole state: the table, the companies, and the dice that lie beside each frame."""

from typing import Annotated

from mechgym.core.compiler import I8, I16, I32, Array, Record, Span, prefetch, rule
from mechgym.core.frame_zero.terms import COLORS, MOST_DICE, RANGES, SYSTEMS, Objective, Progress, Stage, Status
from mechgym.core.hexes import Grid
from mechgym.core.state import MAX_SIDES, State

_MOST_HEXES_PREFETCHED = 1024  # of a larger table, most would be fetched for nothing


class Ground(Record):
    pieces: I16  # that must be broken off to ruin what is built here
    bricks: I8  # its height
    level: I8  # at which a frame stands on it; 0 unless climbing is allowed
    ladder: bool
    roof: bool
    hostile: bool
    debris: bool
    frame: I8  # the unit that stands here, or NO_UNIT
    station: bool
    in_perimeter: bool  # these two serve fielding
    under_fire: bool  # within direct fire range of one of the defender's first two frames


class Table(Record):
    grid: Grid
    ruler: I8
    ground: Span[Ground]
    cover: Span[I8]  # by hex, as it is observed; `note_cover` keeps it in step with the ground


class Pile(Record):
    """The faces of unassigned dice of one colour, highest first. The rest, and always the last, are 0."""

    faces: Annotated[Array[I8], MOST_DICE + 1]


class Turn(Record):
    """What a frame has rolled and done this round."""

    progress: Progress
    order_dice: Annotated[Array[I8], 2]  # under per-unit order: those still to come, lowest first
    target: I32  # the choice that named a frame or a hex of terrain; an option if there is none
    range: I8  # Range
    piles: Annotated[Array[Pile], COLORS]
    sprinting: bool  # it rolled the green d8
    defense: I8
    attack: I8
    attacked: bool  # or has forgone its attack
    moved: bool  # or has forgone its move
    provoked: bool  # its attack began its target's turn, which goes on when its own ends


class Totals(Record):
    attacks: I16
    hits: I16
    damage_dealt: I16
    damage_taken: I16
    kills: I16
    spots: I16
    dealt_at: Annotated[Array[I16], RANGES]


class LastAttack(Record):
    """Kept for pictures."""

    round: I16
    target: I32
    start: I32
    end: I32
    dice: I8
    damage: I8


class Frame(Record):
    status: Status
    side: I8
    design: I16
    hex: I32  # NO_HEX until it is fielded, and once it is destroyed
    last_hex: I32  # where it was destroyed
    destroyed_at: I8  # Range
    systems: Annotated[Array[I8], SYSTEMS]
    underfitted: bool
    whites: I8
    rockets: I8
    spot: I8  # the yellow die beside it
    gave_ground: bool  # to the attack that is being resolved
    turn: Turn
    totals: Totals
    last_attack: LastAttack


class Station(Record):
    hex: I32
    owner: I8  # or NO_SIDE
    special: bool


class Company(Record):
    worth: I8  # its score per asset
    score: I16
    may_move_objective: bool


class Battlefield(State):
    climbing: bool
    per_unit_order: bool
    objective: Objective
    least_frames: I8
    most_frames: I8
    stage: Stage
    doomsday: I8
    attacker: I16  # whose attack is being resolved
    order: Annotated[Array[I8], MAX_SIDES]  # the sides in tactical order
    companies: Annotated[Array[Company], MAX_SIDES]
    frames: Span[Frame]
    stations: Span[Station]  # the special objective, if there is one, is last
    table: Table
    steps: Span[I8]  # by hex: how far it is for the frame that is moving, or UNREACHED


class Scratch(Record):
    reached: Span[I32]
    steps: Span[I8]


@rule
def prefetch_battle(battle: Battlefield) -> None:
    table, hexes = battle.table, len(battle.table.ground)
    prefetch(battle.frames, len(battle.frames))
    prefetch(battle.stations, len(battle.stations))
    if hexes <= _MOST_HEXES_PREFETCHED:
        prefetch(table.grid.cells, hexes)
        prefetch(table.ground, hexes)
        prefetch(table.cover, hexes)
