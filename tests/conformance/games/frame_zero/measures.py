"""How to find the truth behind each exact preview."""

import itertools
import math

from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex
from mechgym.core.frame_zero.terms import Color, System
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT
from tests.conformance.games.frame_zero.reading import WEAPONS, dice_in, foes_of, hex_of, ruler_units
from tests.conformance.measuring import distance, happened, in_tables, is_asked, when_asked
from tests.envs.playing import question_of

SHIFTS = ("moved", "gave_ground", "broke_terrain", "destroyed")  # all that can change who is beside a station


def moves_to(battle, pick):
    """The move as it is then told, once for each die that may pay for it."""
    unit = battle.acting_unit
    battle.step(battle.encode(pick))
    if not is_asked(battle, unit, "move_die"):
        return happened(battle, unit, "moved")[:1]
    copies = {action: battle.clone() for action in battle.legal_actions()}
    for action, copy in copies.items():
        copy.step(action)
    return [happened(copy, unit, "moved")[0] for copy in copies.values()]


def steps_on_the_flat(state, frame, end):
    grid = state.table.grid
    if frame.systems[System.MOVEMENT] or frame.turn.sprinting:
        return distance(grid, frame.hex, end)
    ground = enumerate(state.table.ground)
    clear = {hex for hex, it in ground if it.bricks < 3 and it.frame == NO_UNIT and distance(grid, frame.hex, hex) <= 6}
    front = {frame.hex}
    for steps in range(7):
        if end in front:
            return steps
        front = {hex for hex in clear if any(distance(grid, last, hex) == 1 for last in front)}
        clear -= front
    return math.inf


@when_asked("move", "loss")
def steps(battle, pick):
    before, unit, end = battle.clone(), battle.acting_unit, hex_of(battle, pick)
    state, frame = before.state, before.state.frames[unit]
    if question_of(battle) == "loss" or end == frame.hex:
        return ruler_units(state, frame.hex, end)
    moves = moves_to(battle, pick)
    (told,) = {move["steps"] for move in moves}
    assert all(move["hex"] == end and ruler_units(state, frame.hex, end) <= told <= move["die"] for move in moves)
    return told if state.climbing else steps_on_the_flat(state, frame, end)


@when_asked("move")
def white_needed(battle, pick):
    return min((move["die"] if move["color"] == Color.WHITE else 0 for move in moves_to(battle, pick)), default=0)


@when_asked("move", "loss")
def stations_seized(battle, pick):
    """On arriving, or for a frame that stands still, by the end of its turn."""
    side, unit, end = battle.to_move, battle.acting_unit, hex_of(battle, pick)
    is_moving = end != battle.state.frames[unit].hex
    beside = [station.hex for station in battle.state.stations if ruler_units(battle.state, station.hex, end) == 1]
    battle.step(battle.encode(pick))
    while any(is_asked(battle, unit, question) for question in ("move_die", "attack", "spot")):
        battle.step(battle.default_action())
    events = battle.events()
    shifts = [index for index, event in enumerate(events) if event.kind in SHIFTS] + [len(events)]
    changes = [event.values for event in events[: shifts[is_moving]] if event.kind == "station_changed_hands"]
    return sum(change["side"] == side and change["hex"] in beside for change in changes)


@when_asked("move", "loss")
def range_to_nearest_foe(battle, pick):
    foes = foes_of(battle.state, battle.to_move)
    return min((ruler_units(battle.state, hex_of(battle, pick), foe.hex) for foe in foes), default=math.inf)


def range_to_unit(battle, pick):
    if battle.acting_unit is None:
        return 0
    ends = [battle.state.frames[unit].hex for unit in (battle.acting_unit, pick.value)]
    return 0 if NO_HEX in ends else ruler_units(battle.state, *ends)


def range_and_rockets(pick):
    return ("direct_fire", int(pick.value[-1])) if pick.value.startswith("rockets") else (pick.value, 0)


@when_asked("range")
def best_red_by_the_book(battle, pick):
    range_, rockets = range_and_rockets(pick)
    whole, *split = (battle.state.frames[battle.acting_unit].systems[system] for system in WEAPONS[range_])
    dice = [6] * (2 * (whole > 0) + sum(split)) + [8] * ((whole == 2) + rockets)
    return sum(1 - math.prod(min(face / faces, 1) for faces in dice) for face in range(8))


@when_asked("range")
def best_red_rolled(battle, pick):
    unit = battle.acting_unit
    battle.step(battle.encode(pick))
    return max(map(int, str(happened(battle, unit, "rolled")[0]["red"])))


@when_asked("range")
def approach(battle, pick):
    """Terrain is measured to its foot."""
    state, frame = battle.state, battle.state.frames[battle.acting_unit]
    target, ruler = frame.turn.target, battle.scenario.settings.ruler
    if is_hex(target):
        units = distance(state.table.grid, frame.hex, chosen_hex(target))
    else:
        units = ruler_units(state, frame.hex, state.frames[chosen_unit(target)].hex)
    bands = {"hand_to_hand": (1, 1), "direct_fire": (2, ruler), "artillery": (ruler + 1, math.inf)}
    least, most = bands[range_and_rockets(pick)[0]]
    return next(move for move in itertools.count() if units + move >= least and units - move <= most)


@when_asked("defense", "move", "attack")
def move_left(battle, pick):
    unit, frame = battle.acting_unit, battle.state.frames[battle.acting_unit]
    if frame.turn.moved:
        return 0
    dice = [0, *dice_in(frame, Color.WHITE, Color.GREEN), 0]
    battle.step(battle.encode(pick))
    spent = happened(battle, unit, "defended", "declared_attack")[0]
    if spent["color"] == Color.WHITE:
        dice.remove(spent.get("defense", spent.get("attack")))
    return max(dice)


FACTS = {
    **in_tables("hexes", steps=steps, white_needed=white_needed, stations_seized=stations_seized),
    ("hexes", "range"): range_to_nearest_foe,
    ("units", "range"): range_to_unit,
    **in_tables("options", best_red=best_red_by_the_book, approach=approach, move_left=move_left),
}
AVERAGES = in_tables("options", best_red=best_red_rolled)
