"""Measures that play a move."""

import math

from mechgym.core.battletech.terms import Hazard, Mode
from mechgym.core.dice import script
from tests.conformance.games.battletech.reading import chance_of, has_passed, nearest_enemy, place_of, shown
from tests.conformance.measuring import happened, is_asked, off_facing, when_asked

MOVE_PREVIEWS = ("attacker_modifier", "target_modifier", "fall_chance", "facing_off", "harm_dealt", "harm_taken")
MOVE_HAZARDS = (
    Hazard.WATER,
    Hazard.RUBBLE,
    Hazard.BACKING,
    Hazard.STANDING_UP,
    Hazard.RUNNING_DAMAGED,
    Hazard.LANDING_DAMAGED,
    *(hazard for hazard in Hazard if Hazard.JUNGLE <= hazard <= Hazard.RECKLESS),
)
# These cut a move short without a piloting roll. The previews of floors and mines are tested with their rules.
SURPRISES = ("flooded", "basement", "collapsed", "mine_roll", "mines_found", "revealed", "flaw_roll")
DECLARATIONS = (
    *("drop_prone", "drop_cargo", "sprint", "engage_masc", "engage_supercharger", "use_boosters"),
    *("move_recklessly", "weave", "abandon"),
)
MOVE_QUESTIONS = ("destination", "manner", "ram", "getting_up")
when_moving = when_asked(*MOVE_QUESTIONS, but=DECLARATIONS)
when_moving_on_board = when_asked(*MOVE_QUESTIONS, but=(*DECLARATIONS, "leave"))


def make_move(battle, pick):
    """Returns its rolls, or None if something else cuts it short.

    A hex's previews, and another level's, are those of one manner of moving there, which must be on offer.
    """
    unit, action = battle.acting_unit, battle.encode(pick)
    table = "hexes" if pick.kind == "hex" else "options" if pick.value == "other_level" else None
    promised = table and shown(battle, table, MOVE_PREVIEWS)(action)
    battle.step(action)
    while promised and is_asked(battle, unit, "manner") and not battle.events():
        previews = shown(battle, "options", MOVE_PREVIEWS)
        manners = [manner for manner in battle.legal_actions() if previews(manner) == promised]
        assert manners, f"no manner of moving to {pick.value} has its previews"
        battle.step(manners[0])
    rolls = []
    for event in battle.events():
        if event.kind in SURPRISES and all(map(has_passed, rolls)):
            return None
        if event.unit == unit and event.kind == "piloting_roll" and event.values["hazard"] in MOVE_HAZARDS:
            rolls.append(event.values)
    return rolls


def make_lucky_move(battle, pick):
    script(battle.state.dice, [6] * 40)
    return make_move(battle, pick)


def arrives(battle, pick):
    """If its luck holds."""
    rolls = make_lucky_move(battle, pick)
    return rolls is not None and all(map(has_passed, rolls))


@when_moving
def falls(battle, pick):
    rolls = make_move(battle, pick)
    return None if rolls is None else not all(map(has_passed, rolls))


@when_moving
def chance_of_failing_its_rolls(battle, pick):
    rolls = make_lucky_move(battle, pick)
    return None if rolls is None else 1 - math.prod(chance_of(roll["needed"]) for roll in rolls)


def move_so_far(battle, mech):
    """One that has just stood up may face any way, and is taken to face the nearest enemy."""
    grid, enemy = battle.state.board.grid, place_of(battle.state, nearest_enemy(battle, mech.hex))
    facing = min(range(6), key=lambda facing: off_facing(grid, mech.hex, facing, enemy) or 0)
    return {"mode": mech.turn.mode, "hexes": mech.turn.hexes_moved, "hex": mech.hex, "facing": facing}


def of_move(fact):
    """Of the move as it ends if every roll is passed."""

    @when_moving_on_board
    def measure(battle, pick):
        before, unit = battle.clone(), battle.acting_unit
        if nearest_enemy(battle, 0) is None or not arrives(battle, pick):
            return None
        moves = happened(battle, unit, "moved")
        return fact(before, moves[0] if moves else move_so_far(battle, battle.state.mechs[unit]))

    return measure


def is_weaving(battle):
    return battle.state.mechs[battle.acting_unit].turn.is_weaving


@of_move
def attacker_modifier(before, move):
    return {Mode.STILL: 0, Mode.WALK: 1, Mode.RUN: 2, Mode.SPRINT: 2, Mode.JUMP: 3}[move["mode"]] + is_weaving(before)


@of_move
def target_modifier(before, move):
    for_hexes = sum(move["hexes"] >= least for least in (3, 5, 7, 10, 18, 25))
    return for_hexes + {Mode.JUMP: 1, Mode.SPRINT: -1}.get(move["mode"], 0) + is_weaving(before)


@of_move
def facing_off(before, move):
    enemy = place_of(before.state, nearest_enemy(before, move["hex"]))
    return off_facing(before.state.board.grid, move["hex"], move["facing"], enemy)


def of_nearest_enemy(fact):
    return of_move(lambda before, move: fact(before.state, move["hex"], nearest_enemy(before, move["hex"])))


@when_asked(*MOVE_QUESTIONS, but=(*DECLARATIONS, "leave", "other_level"))
def mp_cost(battle, pick):
    turn, this_round = battle.state.mechs[battle.acting_unit].turn, battle.round
    before = turn.mp_spent
    has_arrived = arrives(battle, pick)
    return turn.mp_spent - before if has_arrived and battle.round == this_round else None
