"""What a side sees. Everything lies open on the table, so nothing is hidden."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import WAIT, chosen_unit, is_hex, is_option
from mechgym.core.frame_zero.attacks import incoming_attack
from mechgym.core.frame_zero.features import ContextFeature, HexFeature, OptionFeature, UnitFeature
from mechgym.core.frame_zero.hands import face_of, highest, whites_to_roll
from mechgym.core.frame_zero.objective import may_move_objective
from mechgym.core.frame_zero.potentials import Potential, potential
from mechgym.core.frame_zero.previews import write_previews
from mechgym.core.frame_zero.questions import DIE_COLORS, Option, Question
from mechgym.core.frame_zero.rounds import frames_available, is_available
from mechgym.core.frame_zero.scoring import lead_of, position_of, stations_of
from mechgym.core.frame_zero.state import Battlefield, Frame
from mechgym.core.frame_zero.systems import hits_to_destroy, is_standing, sprints
from mechgym.core.frame_zero.table import measure
from mechgym.core.frame_zero.targets import has_target, hex_of
from mechgym.core.frame_zero.terms import COLORS, SYSTEMS, Color, Progress, Stage, Status
from mechgym.core.hexes import NO_HEX, row_of
from mechgym.core.state import NO_SIDE, NO_UNIT
from mechgym.core.view import UNOBSERVED, View, put_context, put_hex, put_option, put_plane, put_unit

_OPTIONAL_TERRAIN = (HexFeature.LEVEL, HexFeature.BRICKS, HexFeature.LADDER, HexFeature.ROOF, HexFeature.HOSTILE)


@rule
def observe(battle: Battlefield, view: View) -> None:
    put_plane(view, HexFeature.COVER, battle.table.cover, 0)
    if battle.stage != Stage.BATTLE or _shows_optional_terrain(view):
        _write_ground(battle, view)
    _write_stations(battle, view)
    for unit in range(battle.unit_count):
        frame = battle.frames[unit]
        _write_side(battle, view, unit, frame.side)
        if is_standing(frame) or (frame.status == Status.SPARE and battle.stage == Stage.COMPARING):
            _write_build(view, unit, frame)
        if frame.hex != NO_HEX:
            _write_position(battle, view, unit, frame)
            _write_turn(battle, view, unit, frame)
    _write_context(battle, view)
    if view.deciding:
        _write_decision(battle, view)
        if view.previews:
            write_previews(battle, view)
    else:
        put_option(view, WAIT, OptionFeature.OFFERED, 1)


@rule
def _shows_optional_terrain(view: View) -> bool:
    for feature in _OPTIONAL_TERRAIN:
        if view.hexes.columns[feature].start != UNOBSERVED:
            return True
    return False


@rule
def _write_ground(battle: Battlefield, view: View) -> None:
    is_fielding = battle.stage != Stage.BATTLE
    for hex in range(len(battle.table.ground)):
        ground = battle.table.ground[hex]
        if ground.pieces > 0:
            put_hex(view, hex, HexFeature.BRICKS, ground.bricks)
            put_hex(view, hex, HexFeature.LEVEL, ground.level)
            put_hex(view, hex, HexFeature.LADDER, ground.ladder)
            put_hex(view, hex, HexFeature.ROOF, ground.roof)
        if ground.hostile:
            put_hex(view, hex, HexFeature.HOSTILE, 1)
        if is_fielding:
            put_hex(view, hex, HexFeature.PERIMETER, ground.in_perimeter)


@rule
def _seat_of(battle: Battlefield, view: View, side: int) -> float:
    return (side - view.side + battle.side_count * (side < view.side)) / (battle.side_count - 1)


@rule
def _write_stations(battle: Battlefield, view: View) -> None:
    for station in battle.stations:
        if station.hex == NO_HEX:
            continue
        put_hex(view, station.hex, HexFeature.OBJECTIVE, station.special)
        if station.owner == NO_SIDE:
            put_hex(view, station.hex, HexFeature.OPEN_STATION, 1)
        elif station.owner == view.side:
            put_hex(view, station.hex, HexFeature.OWN_STATION, 1)
        else:
            put_hex(view, station.hex, HexFeature.RIVAL_STATION, _seat_of(battle, view, station.owner))


@rule
def _write_side(battle: Battlefield, view: View, unit: int, side: int) -> None:
    """In every row, since a side with no frames left can still win."""
    put_unit(view, unit, UnitFeature.OWN, side == view.side)
    put_unit(view, unit, UnitFeature.SEAT, _seat_of(battle, view, side))
    put_unit(view, unit, UnitFeature.SIDE_SCORE, battle.companies[side].score)
    put_unit(view, unit, UnitFeature.SIDE_WORTH, battle.companies[side].worth)
    put_unit(view, unit, UnitFeature.SIDE_LEADS, battle.order[0] == side)


@rule
def _write_build(view: View, unit: int, frame: Frame) -> None:
    put_unit(view, unit, UnitFeature.PRESENT if is_standing(frame) else UnitFeature.SPARE, 1)
    put_unit(view, unit, UnitFeature.UNDERFITTED, frame.underfitted)
    for system in range(SYSTEMS):
        put_unit(view, unit, UnitFeature.DEFENSE_SYSTEMS + system, frame.systems[system])
    put_unit(view, unit, UnitFeature.SPRINTS, sprints(frame))
    put_unit(view, unit, UnitFeature.WHITE_DICE, frame.whites)
    put_unit(view, unit, UnitFeature.ROCKETS, frame.rockets)
    put_unit(view, unit, UnitFeature.HITS_LEFT, hits_to_destroy(frame))


@rule
def _write_position(battle: Battlefield, view: View, unit: int, frame: Frame) -> None:
    table, hex = battle.table, frame.hex
    put_hex(view, hex, HexFeature.OWN_UNIT if frame.side == view.side else HexFeature.ENEMY_UNIT, 1)
    put_unit(view, unit, UnitFeature.ON_TABLE, 1)
    put_unit(view, unit, UnitFeature.COLUMN, table.grid.cells[hex].column / table.grid.columns)
    put_unit(view, unit, UnitFeature.ROW, row_of(table.grid, hex) / table.grid.rows)
    put_unit(view, unit, UnitFeature.LEVEL, table.ground[hex].level)
    put_unit(view, unit, UnitFeature.HAMPERED, whites_to_roll(battle, frame) < frame.whites)
    put_unit(view, unit, UnitFeature.GAVE_GROUND, frame.gave_ground)
    for station in battle.stations:
        if station.hex != NO_HEX and measure(table, hex, station.hex) == 1:
            put_unit(view, unit, UnitFeature.GUARDING if station.owner == frame.side else UnitFeature.BESIEGING, 1)


@rule
def _write_turn(battle: Battlefield, view: View, unit: int, frame: Frame) -> None:
    turn = frame.turn
    put_unit(view, unit, UnitFeature.AVAILABLE, is_available(frame))
    put_unit(view, unit, UnitFeature.ORDER_DIE, turn.order_dice[0])
    put_unit(view, unit, UnitFeature.LATER_ORDER_DIE, turn.order_dice[1])
    put_unit(view, unit, UnitFeature.HAS_MOVED, turn.moved)
    put_unit(view, unit, UnitFeature.DEFENSE, turn.defense)
    put_unit(view, unit, UnitFeature.SPOT, frame.spot)
    if turn.progress != Progress.UNDERWAY:
        return
    put_unit(view, unit, UnitFeature.UNDERWAY, 1)
    put_unit(view, unit, UnitFeature.HAS_ATTACK, has_target(battle, frame))
    put_unit(view, unit, UnitFeature.ATTACK, turn.attack)
    for color in range(COLORS):
        put_unit(view, unit, UnitFeature.WHITE_HIGH + color, highest(turn, color))
    put_unit(view, unit, UnitFeature.WHITE_LOW, turn.piles[Color.WHITE].faces[1])
    if not is_option(turn.target) and hex_of(battle, turn.target) != NO_HEX:
        _write_target(battle, view, unit, frame)


@rule
def _write_target(battle: Battlefield, view: View, unit: int, frame: Frame) -> None:
    is_acting, target = unit == battle.decision.unit, frame.turn.target
    if not (is_acting and battle.decision.question == Question.RANGE):
        put_unit(view, unit, UnitFeature.NAMED_HAND_TO_HAND + frame.turn.range, 1)
    if is_acting and battle.decision.question != Question.SPOT_DIE:
        put_hex(view, hex_of(battle, target), HexFeature.TARGETED, 1)
    if not is_hex(target) and not (is_acting and battle.decision.question == Question.SPOT_DIE):
        put_unit(view, chosen_unit(target), UnitFeature.TARGETED if is_acting else UnitFeature.NAMED, 1)


@rule
def _write_context(battle: Battlefield, view: View) -> None:
    side, lead, others = view.side, lead_of(battle, view.side), 0
    for other in range(battle.side_count):
        others += frames_available(battle, other) if other != side else 0
    put_context(view, ContextFeature.ROUND, battle.round / battle.max_rounds)
    put_context(view, ContextFeature.DOOMSDAY, battle.doomsday)
    put_context(view, ContextFeature.LAST_ROUND, battle.doomsday <= 2 - (battle.decision.question == Question.CLOCK))
    put_context(view, ContextFeature.RULER, battle.table.ruler)
    put_context(view, ContextFeature.STAGE, battle.stage)
    put_context(view, ContextFeature.SCORE, battle.companies[side].score)
    put_context(view, ContextFeature.WORTH, battle.companies[side].worth)
    put_context(view, ContextFeature.LEAD, lead)
    put_context(view, ContextFeature.LEADING, min(max(lead, -1), 1))
    put_context(view, ContextFeature.POSITION, position_of(battle, side) / (battle.side_count - 1))
    put_context(view, ContextFeature.STRENGTH_LEAD, potential(battle, Potential.STRENGTH, side))
    put_context(view, ContextFeature.OWN_STATIONS, stations_of(battle, side))
    put_context(view, ContextFeature.OWN_AVAILABLE, frames_available(battle, side))
    put_context(view, ContextFeature.OTHERS_AVAILABLE, others)
    put_context(view, ContextFeature.MAY_MOVE_OBJECTIVE, may_move_objective(battle, side))


@rule
def _write_decision(battle: Battlefield, view: View) -> None:
    decision = battle.decision
    for position in range(decision.count):
        choice = battle.choices[position]
        if is_option(choice):
            put_option(view, choice, OptionFeature.OFFERED, 1)
            put_option(view, choice, OptionFeature.FACE, _face_shown(battle, choice))
    if decision.unit == NO_UNIT:
        return
    hex = decision.target if decision.question == Question.MOVE_DIE else battle.frames[decision.unit].hex
    put_unit(view, decision.unit, UnitFeature.ACTING, 1)
    if hex != NO_HEX:
        put_hex(view, hex, HexFeature.ACTING_UNIT, 1)
    if decision.question == Question.LOSS:
        put_context(view, ContextFeature.HITS_PENDING, decision.amount)
    elif decision.question == Question.SPOT_DIE:
        put_unit(view, decision.target, UnitFeature.TARGETED, 1)
    put_context(view, ContextFeature.INCOMING_ATTACK, incoming_attack(battle))


@rule
def _face_shown(battle: Battlefield, option: int) -> int:
    decision = battle.decision
    if option == Option.USE_SPOT:
        return battle.frames[chosen_unit(battle.frames[decision.unit].turn.target)].spot
    if Option.WHITE_HIGH <= option <= Option.DIE_7:
        return face_of(battle.frames[decision.unit].turn, option, DIE_COLORS[decision.question])
    return 0
