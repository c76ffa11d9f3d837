"""Which rule carries out each answer."""

from mechgym.core.battletech.damage.cook_offs import answer_cook_off
from mechgym.core.battletech.damage.heat import answer_coolant
from mechgym.core.battletech.fire.artillery import answer_homing
from mechgym.core.battletech.fire.assisted_fire import answer_salvo, answer_target, offer_salvos
from mechgym.core.battletech.fire.manual_fire import (
    answer_aim,
    answer_bin,
    answer_mode,
    answer_primary,
    answer_weapon_target,
    offer_loads,
)
from mechgym.core.battletech.fire.postures import answer_line, answer_posture, answer_second_posture
from mechgym.core.battletech.fire.site_fire import target_named
from mechgym.core.battletech.fire.spotting import answer_designation, answer_spot
from mechgym.core.battletech.fire.weapon_hits import answer_interception
from mechgym.core.battletech.initiative import answer_edge, answer_selection
from mechgym.core.battletech.landscape.searchlights import answer_beam
from mechgym.core.battletech.melee.displacement import answer_dodge, answer_refuge
from mechgym.core.battletech.melee.physical import answer_blade, answer_blow, answer_blow_target
from mechgym.core.battletech.movement.getting_up import answer_getting_up
from mechgym.core.battletech.movement.moves import answer_destination, answer_manner, answer_ram
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.quirks.mounts import swivel
from mechgym.core.battletech.special.calls import answer_call, answer_cover, answer_observer, answer_support_hex
from mechgym.core.battletech.special.ejection import eject
from mechgym.core.battletech.special.hiding import answer_revealing
from mechgym.core.battletech.special.lairs import answer_facing, answer_lair
from mechgym.core.battletech.special.procurement import answer_preparation
from mechgym.core.battletech.state import Battlefield, Scratch
from mechgym.core.battletech.switchboard import answer_adjustment
from mechgym.core.battletech.upkeep import answer_item, answer_upkeep
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex


@rule
def answer(battle: Battlefield, scratch: Scratch, choice: int) -> None:
    unit, target = battle.decision.unit, battle.decision.target
    match battle.decision.question:
        case Question.EDGE:
            answer_edge(battle, choice)
        case Question.SELECTION:
            answer_selection(battle, choice)
        case Question.DESTINATION:
            answer_destination(battle, scratch, unit, choice)
        case Question.MANNER:
            answer_manner(battle, scratch, unit, target, choice)
        case Question.RAM:
            answer_ram(battle, scratch, unit, target, choice)
        case Question.GETTING_UP:
            answer_getting_up(battle, unit, choice)
        case _:
            _answer_in_fire(battle, choice)


@rule
def _answer_in_fire(battle: Battlefield, choice: int) -> None:
    unit, target, amount = battle.decision.unit, battle.decision.target, battle.decision.amount
    match battle.decision.question:
        case Question.TARGET:
            answer_target(battle, unit, choice)
        case Question.PURPOSE if battle.assist:
            offer_salvos(battle, unit, target_named(amount, choice))
        case Question.PURPOSE:
            offer_loads(battle, unit, target, target_named(amount, choice))
        case Question.SALVO:
            answer_salvo(battle, unit, target, choice)
        case Question.DESIGNATION:
            answer_designation(battle, unit, choice)
        case Question.SPOT:
            answer_spot(battle, unit, choice)
        case Question.LINE:
            answer_line(battle, unit, target, choice)
        case Question.POSTURE:
            answer_posture(battle, unit, choice)
        case Question.SECOND_POSTURE:
            answer_second_posture(battle, unit, choice)
        case Question.WEAPON_TARGET:
            answer_weapon_target(battle, unit, target, choice)
        case Question.BIN:
            answer_bin(battle, unit, target, amount, choice)
        case Question.FLAMER | Question.RATE:
            answer_mode(battle, unit, target, amount, choice)
        case Question.AIM:
            answer_aim(battle, unit, target, amount, choice)
        case Question.PRIMARY:
            answer_primary(battle, unit, choice)
        case Question.INTERCEPT:
            answer_interception(battle, unit, target, amount, choice)
        case Question.HOMING:
            answer_homing(battle, target, choice)
        case _:
            _answer_after_fire(battle, choice)


@rule
def _answer_after_fire(battle: Battlefield, choice: int) -> None:
    unit, target, amount = battle.decision.unit, battle.decision.target, battle.decision.amount
    match battle.decision.question:
        case Question.BLOW_TARGET:
            answer_blow_target(battle, unit, choice)
        case Question.BLOW:
            answer_blow(battle, unit, target, choice)
        case Question.BLADE:
            answer_blade(battle, unit, target, choice)
        case Question.GIVE_WAY | Question.SWERVE:
            answer_refuge(battle, unit, choice, amount)
        case Question.DODGE:
            answer_dodge(battle, unit, target, choice)
        case Question.COOLANT:
            answer_coolant(battle, unit, choice)
        case Question.COOK_OFF:
            answer_cook_off(battle, unit, choice)
        case Question.UPKEEP:
            answer_upkeep(battle, unit, choice)
        case Question.DUMP | Question.SWITCH | Question.HEAT_SINK | Question.ITEM:
            answer_item(battle, unit, target, amount, choice)
        case _:
            _answer_special(battle, choice)


@rule
def _answer_special(battle: Battlefield, choice: int) -> None:
    side, unit, target = battle.decision.side, battle.decision.unit, battle.decision.target
    match battle.decision.question:
        case Question.BEAM:
            answer_beam(battle, unit, choice)
        case Question.SEARCHLIGHT | Question.AUTO_EJECT | Question.RANGE_FOCUS | Question.JETTISON:
            answer_adjustment(battle, unit, target, choice)
        case Question.LAIR | Question.DROP_ZONE:
            answer_lair(battle, unit, chosen_hex(choice))
        case Question.FACING:
            answer_facing(battle, unit, choice)
        case Question.REVEAL:
            answer_revealing(battle, side, choice)
        case Question.ABANDON if choice == Option.ABANDON:
            eject(battle, unit, False)
        case Question.PURCHASE | Question.MINEFIELD | Question.PLOT:
            answer_preparation(battle, side, target, choice)
        case Question.CALL:
            answer_call(battle, side, choice)
        case Question.SUPPORT_HEX:
            answer_support_hex(battle, side, target, chosen_hex(choice))
        case Question.STRAFING_END:
            battle.assets[target].last_hex = chosen_hex(choice)
        case Question.OBSERVER:
            answer_observer(battle, target, choice)
        case Question.AIR_COVER:
            answer_cover(battle, side, target, choice)
        case Question.SWIVEL:
            swivel(battle, unit, target, choice - Option.FACE_N)
