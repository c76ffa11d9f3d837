"""What a side sees. Record sheets are open information (p. 7), but lairs, mines and the aim of artillery are not."""

from mechgym.core.battletech.condition import is_immobile, is_in_fight, is_on_board
from mechgym.core.battletech.damage.heat import dissipation, heat_built
from mechgym.core.battletech.damage.piloting import piloting_number
from mechgym.core.battletech.features import EASTWARD, NORTHWARD, ContextFeature, HexFeature, OptionFeature, UnitFeature
from mechgym.core.battletech.fire.ammunition import shots_left
from mechgym.core.battletech.fire.arcs import twist_of
from mechgym.core.battletech.fire.clusters import average_hits
from mechgym.core.battletech.fire.to_hit import (
    attacker_movement_modifier,
    evasion_of,
    gunner_number,
)
from mechgym.core.battletech.foresight.appraisal import TYPICAL_NUMBER, firepower_at, toughness
from mechgym.core.battletech.foresight.previews import write_previews
from mechgym.core.battletech.landscape.ground import depth_at, is_plain, level_at
from mechgym.core.battletech.landscape.showing import show_landscape
from mechgym.core.battletech.movement.mobility import boosts_engaged, jumping_mp, walking_mp
from mechgym.core.battletech.potentials import Potential, side_share, strength
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.record_sheet import Mech, Weapon
from mechgym.core.battletech.special.showing import show_special_cases
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.spots import hex_of, spot_under, storey_of
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.statuses import write_status
from mechgym.core.battletech.switchboard import weapon_in_question
from mechgym.core.battletech.targets import ground_target, hex_under, is_ground
from mechgym.core.battletech.terms import LOCATIONS, PLANES, TORSOS, Direction, Mode, Phase, Purpose
from mechgym.core.battletech.terrain import level_of, prefetch_ground
from mechgym.core.battletech.upkeep import FIRST_ARRAY, is_switched_on
from mechgym.core.battletech.urban.structures import shelter_at
from mechgym.core.battletech.whereabouts import whereabouts
from mechgym.core.compiler import prefetch, rule
from mechgym.core.decisions import WAIT, is_option
from mechgym.core.hexes import NO_HEX, row_of
from mechgym.core.state import NO_UNIT
from mechgym.core.view import View, put_context, put_hex, put_option, put_plane, put_unit

_IN_A_LAIR = (Absence.HIDDEN, Absence.DROPPING)
_FIREPOWER_RANGES = (1, 3, 6, 9, 14, 18)
_ABOUT_A_UNIT = (Question.SALVO, Question.LINE, Question.BLOW, Question.BLADE, Question.RAM, Question.INTERCEPT)
_ABOUT_A_WEAPON = (Question.WEAPON_TARGET, Question.FLAMER, Question.BIN, Question.RATE, Question.AIM)
_ITEM_IS_ON = 20
_PLENTY = 99


@rule
def observe(battle: Battlefield, view: View) -> None:
    if battle.decision.question == Question.DESTINATION:
        prefetch_ground(battle.board)
        prefetch(battle.reach.places, battle.reach.count)
    _write_terrain(battle.board, view)
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        put_unit(view, unit, UnitFeature.OWN, mech.side == view.side)
        if mech.in_play:
            _write_position(battle, view, unit, mech)
            _write_condition(battle.board, view, unit, mech)
            _write_protection(view, unit, mech)
            write_status(battle, view, unit, mech)
    for cargo in battle.cargo:
        if cargo.hex != NO_HEX:
            put_hex(view, cargo.hex, HexFeature.CARGO, _tons_lying_in(battle, cargo.hex))
    _write_context(battle, view)
    if not is_plain(battle.board):
        show_landscape(battle, view)
        show_special_cases(battle, view)
    if view.deciding:
        _write_decision(battle, view)
        if view.previews:
            write_previews(battle, view)
    else:
        put_option(view, WAIT, OptionFeature.OFFERED, 1)


@rule
def _write_terrain(board: Board, view: View) -> None:
    for plane in range(PLANES):
        put_plane(view, HexFeature.LEVEL + plane, board.planes, plane * len(board.terrain))


@rule
def _tons_lying_in(battle: Battlefield, hex: int) -> int:
    tons = 0
    for cargo in battle.cargo:
        tons += cargo.tons * (cargo.hex == hex)
    return tons


@rule
def _write_position(battle: Battlefield, view: View, unit: int, mech: Mech) -> None:
    grid, hex, turn = battle.board.grid, whereabouts(battle, mech), mech.turn
    put_unit(view, unit, UnitFeature.PRESENT, 1)
    put_unit(view, unit, UnitFeature.HAS_MOVED, turn.moved)
    put_unit(view, unit, UnitFeature.HAS_ACTED, mech.phase.selected)
    if mech.side == view.side and mech.absence in _IN_A_LAIR:
        hex = hex_of(mech.lair.spot)
        _write_stance(battle.board, view, unit, mech.lair.spot, mech.lair.facing, mech.lair.prone)
        put_hex(view, hex, HexFeature.OWN_UNIT, 1)
    put_unit(view, unit, UnitFeature.COLUMN, grid.cells[hex].column / grid.columns)
    put_unit(view, unit, UnitFeature.ROW, row_of(grid, hex) / grid.rows)
    if not is_on_board(mech):
        return
    _write_stance(battle.board, view, unit, spot_under(mech), mech.facing, mech.prone)
    put_hex(view, hex, HexFeature.OWN_UNIT if mech.side == view.side else HexFeature.ENEMY_UNIT, 1)
    put_unit(view, unit, UnitFeature.ON_BOARD, 1)
    put_unit(view, unit, UnitFeature.TWIST, twist_of(turn.posture))
    put_unit(view, unit, UnitFeature.LEVEL, level_of(battle.board, mech))
    put_unit(view, unit, UnitFeature.ATTACKER_MODIFIER, attacker_movement_modifier(turn.mode) + turn.is_weaving)
    put_unit(view, unit, UnitFeature.TARGET_MODIFIER, evasion_of(mech))


@rule
def _write_stance(board: Board, view: View, unit: int, spot: int, facing: int, prone: bool) -> None:
    put_unit(view, unit, UnitFeature.FACING_EAST, EASTWARD[facing])
    put_unit(view, unit, UnitFeature.FACING_NORTH, NORTHWARD[facing])
    put_unit(view, unit, UnitFeature.LEVEL, level_at(board, spot))
    put_unit(view, unit, UnitFeature.WOODS, board.terrain[hex_of(spot)].woods)
    put_unit(view, unit, UnitFeature.DEPTH, depth_at(board, spot))
    put_unit(view, unit, UnitFeature.STOREY, storey_of(spot))
    put_unit(view, unit, UnitFeature.SHELTER, shelter_at(board, spot))
    put_unit(view, unit, UnitFeature.PRONE, prone)


@rule
def _write_condition(board: Board, view: View, unit: int, mech: Mech) -> None:
    put_unit(view, unit, UnitFeature.IMMOBILE, is_immobile(mech))
    put_unit(view, unit, UnitFeature.TONS, mech.tons)
    put_unit(view, unit, UnitFeature.GUNNERY, gunner_number(mech, Mode.STILL, False))
    put_unit(view, unit, UnitFeature.PILOTING, piloting_number(mech))
    put_unit(view, unit, UnitFeature.WALKING_MP, walking_mp(mech))
    put_unit(view, unit, UnitFeature.JUMPING_MP, jumping_mp(board, mech))
    put_unit(view, unit, UnitFeature.HEAT, mech.heat)
    put_unit(view, unit, UnitFeature.HEAT_BUILT, heat_built(mech))
    put_unit(view, unit, UnitFeature.DISSIPATION, dissipation(board, mech))
    put_unit(view, unit, UnitFeature.WOUNDS, mech.wounds)
    put_unit(view, unit, UnitFeature.ENGINE_HITS, mech.engine_hits)
    put_unit(view, unit, UnitFeature.GYRO_HITS, mech.gyro_hits)
    put_unit(view, unit, UnitFeature.STRENGTH, strength(mech))
    ammunition = 0.0
    for index in range(mech.bin_count):
        ammunition += mech.bins[index].shots / mech.bins[index].full_shots
    put_unit(view, unit, UnitFeature.AMMUNITION, ammunition / max(mech.bin_count, 1))
    for index in range(len(_FIREPOWER_RANGES)):
        firepower = firepower_at(mech, _FIREPOWER_RANGES[index], TYPICAL_NUMBER)
        put_unit(view, unit, UnitFeature.FIREPOWER_1 + index, firepower)


@rule
def _write_protection(view: View, unit: int, mech: Mech) -> None:
    for location in range(LOCATIONS):
        put_unit(view, unit, UnitFeature.ARMOR_HEAD + location, mech.sections[location].armor)
        put_unit(view, unit, UnitFeature.STRUCTURE_HEAD + location, mech.sections[location].structure)
    for index in range(len(TORSOS)):
        put_unit(view, unit, UnitFeature.ARMOR_CENTER_REAR + index, mech.sections[TORSOS[index]].rear_armor)
    put_unit(view, unit, UnitFeature.TOUGHNESS_FRONT, toughness(mech, Direction.FRONT))
    put_unit(view, unit, UnitFeature.TOUGHNESS_REAR, toughness(mech, Direction.REAR))


@rule
def _write_context(battle: Battlefield, view: View) -> None:
    enemy_side = 1 - view.side
    put_context(view, ContextFeature.ROUND, battle.round / battle.max_rounds)
    put_context(view, ContextFeature.MOVEMENT_PHASE, battle.phase == Phase.MOVEMENT)
    put_context(view, ContextFeature.WEAPON_PHASE, battle.phase == Phase.WEAPON_ATTACK)
    put_context(view, ContextFeature.PHYSICAL_PHASE, battle.phase == Phase.PHYSICAL_ATTACK)
    put_context(view, ContextFeature.INITIATIVE, battle.initiative == view.side)
    put_context(view, ContextFeature.OWN_STRENGTH, side_share(battle, Potential.STRENGTH, view.side))
    put_context(view, ContextFeature.ENEMY_STRENGTH, side_share(battle, Potential.STRENGTH, enemy_side))
    own_missiles = 0
    for index in range(battle.missile_count):
        own_missiles += battle.mechs[battle.missiles[index].unit].side == view.side
    put_context(view, ContextFeature.OWN_MISSILES, own_missiles)
    put_context(view, ContextFeature.ENEMY_MISSILES, battle.missile_count - own_missiles)
    left, unmoved = 0, 0
    for unit in range(battle.first_units[enemy_side], battle.first_units[enemy_side + 1]):
        left += is_in_fight(battle.mechs[unit])
        unmoved += battle.mechs[unit].in_play and not battle.mechs[unit].turn.moved
    put_context(view, ContextFeature.ENEMIES_TO_MOVE, unmoved / max(left, 1))


@rule
def _write_decision(battle: Battlefield, view: View) -> None:
    decision = battle.decision
    for position in range(decision.count):
        if is_option(battle.choices[position]):
            put_option(view, battle.choices[position], OptionFeature.OFFERED, 1)
    if decision.unit == NO_UNIT:
        return
    mech = battle.mechs[decision.unit]
    put_unit(view, decision.unit, UnitFeature.ACTING, 1)
    put_context(view, ContextFeature.WILL_DROP, mech.turn.will_drop and not mech.turn.moved)
    if decision.question == Question.MANNER:
        _write_choice_of_place(view, decision.target)
    elif decision.question == Question.FACING:
        _write_choice_of_place(view, mech.lair.spot)
    elif is_on_board(mech):
        put_hex(view, mech.hex, HexFeature.ACTING_UNIT, 1)
    if decision.question in _ABOUT_A_UNIT:
        _write_target(view, decision.target)
    elif decision.question == Question.PURPOSE:
        _write_target(view, ground_target(decision.amount, Purpose.NONE))
    elif decision.question in _ABOUT_A_WEAPON:
        _write_weapon(view, mech, mech.weapons[decision.target])
        if decision.question != Question.WEAPON_TARGET and decision.amount != NO_UNIT:
            _write_target(view, decision.amount)
    elif decision.question == Question.SWIVEL or decision.question == Question.JETTISON:
        _write_weapon(view, mech, mech.weapons[weapon_in_question(decision)])
    elif battle.phase == Phase.END:
        _write_item(battle, view, mech, decision.target)
    put_context(view, ContextFeature.SPRINTING, mech.turn.mode == Mode.SPRINT)
    put_context(view, ContextFeature.BOOSTS, boosts_engaged(mech))
    put_context(view, ContextFeature.RECKLESS, mech.turn.is_reckless)
    put_context(view, ContextFeature.WEAVING, mech.turn.is_weaving)


@rule
def _write_choice_of_place(view: View, spot: int) -> None:
    put_hex(view, hex_of(spot), HexFeature.ACTING_UNIT, 1)
    put_context(view, ContextFeature.STOREY, storey_of(spot))


@rule
def _write_target(view: View, target: int) -> None:
    if is_ground(target):
        put_hex(view, hex_under(target), HexFeature.TARGETED, 1)
    else:
        put_unit(view, target, UnitFeature.TARGETED, 1)


@rule
def _write_weapon(view: View, mech: Mech, weapon: Weapon) -> None:
    bracket = weapon.profile.brackets[0]
    put_context(view, ContextFeature.WEAPON_DAMAGE, bracket.damage * average_hits(bracket.cluster, 0) / 36)
    put_context(view, ContextFeature.WEAPON_HEAT, weapon.profile.heat)
    put_context(view, ContextFeature.WEAPON_SHOTS, shots_left(mech, weapon.kind) if weapon.uses_ammunition else _PLENTY)


@rule
def _write_item(battle: Battlefield, view: View, mech: Mech, item: int) -> None:
    match battle.decision.question:
        case Question.SWITCH:
            put_context(view, ContextFeature.ITEM_KIND, mech.gear[item].kind if item < FIRST_ARRAY else 0)
            put_context(view, ContextFeature.ITEM_AMOUNT, _ITEM_IS_ON * is_switched_on(mech, item))
        case Question.HEAT_SINK:
            put_context(view, ContextFeature.ITEM_AMOUNT, item)
        case Question.ITEM:
            put_context(view, ContextFeature.ITEM_AMOUNT, battle.cargo[item].tons)
