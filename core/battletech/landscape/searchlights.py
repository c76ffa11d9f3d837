"""Aiming a searchlight, as the Weapon Attack Phase begins (p. 62). The beam holds for the rest of the turn."""

from mechgym.core.battletech.condition import are_foes, is_helpless
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.arcs import arc_of
from mechgym.core.battletech.fire.sight import Sightline, hexes_met, look_at
from mechgym.core.battletech.landscape.light import is_illuminated
from mechgym.core.battletech.landscape.weather import is_shining
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import IMPOSSIBLE, Arc
from mechgym.core.battletech.terrain import height_of, level_of
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, offer, unit_choice
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, distance, first_crossing, length, line_between, next_crossing

_RANGE = 30
_BEAM_HEIGHT = 2


@rule
def _can_light(battle: Battlefield, unit: int, target: int) -> bool:
    mech, sight = battle.mechs[unit], Sightline()
    if not are_foes(mech, battle.mechs[target]):
        return False
    look_at(battle, unit, target, sight)
    return sight.visible and sight.distance <= _RANGE and arc_of(sight.bearing, mech.facing) == Arc.FORWARD


@rule
def offer_beam(battle: Battlefield, unit: int) -> None:
    """The default, which `assist` takes, is the nearest enemy that is still in the dark."""
    board, mech, best, nearest = battle.board, battle.mechs[unit], Option.DECLINE + 0, IMPOSSIBLE
    if not is_shining(mech) or is_helpless(mech):
        return
    for target in range(battle.unit_count):
        other = battle.mechs[target]
        if _can_light(battle, unit, target) and not is_illuminated(board, other, other.hex):
            hexes = distance(board.grid, mech.hex, other.hex)
            best, nearest = (unit_choice(target), hexes) if hexes < nearest else (best, nearest)
    ask(battle, Question.BEAM, mech.side, unit)
    offer(battle, best)
    for target in range(0 if battle.assist else battle.unit_count):
        if unit_choice(target) != best and _can_light(battle, unit, target):
            offer(battle, unit_choice(target))
    if best != Option.DECLINE and not battle.assist:
        offer(battle, Option.DECLINE)


@rule
def _light_up(battle: Battlefield, hex: int, level: int) -> None:
    for mech in battle.mechs:
        if hex != NO_HEX and mech.hex == hex:
            feet = level_of(battle.board, mech)
            mech.turn.is_in_beam |= feet < level + _BEAM_HEIGHT and feet + height_of(mech.prone) > level


@rule
def answer_beam(battle: Battlefield, unit: int, choice: int) -> None:
    """It is aimed at the target's level, and lights whoever else stands in it."""
    if choice == Option.DECLINE:
        return
    board, other, sight = battle.board, battle.mechs[chosen_unit(choice)], Sightline()
    line, level = line_between(board.grid, battle.mechs[unit].hex, other.hex), level_of(board, other)
    look_at(battle, unit, chosen_unit(choice), sight)
    emit(battle, Event.LIT_UP, unit, chosen_unit(choice))
    _light_up(battle, other.hex, level)
    crossing = first_crossing(board.grid, line)
    for _ in range(length(line) - 1):
        for hex in hexes_met(board, line, sight.veer, crossing):
            _light_up(battle, hex, level)
        crossing = next_crossing(board.grid, line, crossing)
