"""Naming a target and a range ("Naming Your Target")."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import (
    chosen_hex,
    chosen_unit,
    hex_choice,
    is_hex,
    is_offered,
    is_option,
    offer,
    unit_choice,
)
from mechgym.core.frame_zero.cover import Cover, cover_of
from mechgym.core.frame_zero.questions import Option
from mechgym.core.frame_zero.state import Battlefield, Frame
from mechgym.core.frame_zero.systems import is_armed_for, is_foe, is_standing, sprints
from mechgym.core.frame_zero.table import measure, units_out_of_range
from mechgym.core.frame_zero.terms import RANGES, Chart, Range
from mechgym.core.hexes import distance


@rule
def range_of(option: int) -> int:
    return int(Range.DIRECT) if option >= Option.ROCKETS_1 else option - Option.HAND_TO_HAND


@rule
def rockets_of(option: int) -> int:
    return max(option - Option.ROCKETS_1 + 1, 0)


@rule
def hex_of(battle: Battlefield, target: int) -> int:
    return chosen_hex(target) if is_hex(target) else battle.frames[chosen_unit(target)].hex


@rule
def units_to(battle: Battlefield, hex: int, target: int) -> int:
    """A structure is measured to its nearest part, whatever its height."""
    if is_hex(target):
        return distance(battle.table.grid, hex, chosen_hex(target))
    return measure(battle.table, hex, hex_of(battle, target))


@rule
def has_target(battle: Battlefield, frame: Frame) -> bool:
    """Whether it has an attack still to make, on something that is still there."""
    target = frame.turn.target
    if is_option(target) or frame.turn.attacked:
        return False
    if is_hex(target):
        return battle.table.ground[chosen_hex(target)].pieces > 0
    return is_standing(battle.frames[chosen_unit(target)])


@rule
def can_attack_from(battle: Battlefield, frame: Frame, hex: int) -> bool:
    if not has_target(battle, frame):
        return False
    return units_out_of_range(battle.table, units_to(battle, hex, frame.turn.target), frame.turn.range) == 0


@rule
def may_name_range(battle: Battlefield, frame: Frame, target: int, range_: int) -> bool:
    """`assist` leaves out a range that no movement die could bring the frame to."""
    if not (is_armed_for(frame, range_) or (range_ == Range.DIRECT and frame.rockets > 0)):
        return False
    out = units_out_of_range(battle.table, units_to(battle, frame.hex, target), range_)
    return not battle.assist or out <= (8 if sprints(frame) else 6)


@rule
def _may_name(battle: Battlefield, frame: Frame, other: Frame) -> bool:
    return is_foe(other, frame.side) if battle.assist else is_standing(other) and other.hex != frame.hex


@rule
def _offer_target(battle: Battlefield, frame: Frame, target: int) -> None:
    for range_ in range(RANGES):
        if may_name_range(battle, frame, target, range_):
            offer(battle, target)
            return


@rule
def offer_targets(battle: Battlefield, frame: Frame) -> None:
    """`assist` leaves out friends, and terrain that neither covers a foe from this frame nor bears one."""
    offer(battle, Option.NO_TARGET)
    for unit in range(battle.unit_count):
        if _may_name(battle, frame, battle.frames[unit]):
            _offer_target(battle, frame, unit_choice(unit))
            if battle.assist:
                _offer_shelter(battle, frame, unit)
    for hex in range(0 if battle.assist else len(battle.table.ground)):
        if battle.table.ground[hex].pieces > 0:
            _offer_target(battle, frame, hex_choice(hex))


@rule
def _offer_shelter(battle: Battlefield, frame: Frame, foe: int) -> None:
    hex = battle.frames[foe].hex
    is_on_top = battle.table.ground[hex].level > 0
    cover = Cover(Chart.BEHIND_TERRAIN, hex) if is_on_top else cover_of(battle, foe, hex, frame.hex)
    if cover.chart == Chart.BEHIND_TERRAIN and not is_offered(battle, hex_choice(cover.hex)):
        _offer_target(battle, frame, hex_choice(cover.hex))


@rule
def offer_ranges(battle: Battlefield, frame: Frame, target: int) -> None:
    for range_ in range(RANGES):
        if is_armed_for(frame, range_) and may_name_range(battle, frame, target, range_):
            offer(battle, Option.HAND_TO_HAND + range_)
    for rockets in range(frame.rockets if may_name_range(battle, frame, target, Range.DIRECT) else 0):
        offer(battle, Option.ROCKETS_1 + rockets)
