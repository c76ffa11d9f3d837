"""The part of a battle's state that every game shares. A game's own record extends `State`."""

from typing import Annotated

from mechgym.core.compiler import I8, I16, I32, I64, Array, Record, Span, rule
from mechgym.core.dice import Dice, Split, Stream, seed_dice

MAX_SIDES = 5
NO_UNIT = -1
NO_SIDE = -1
ROUND_CAP = 0  # the first member of every game's enum of causes


class Task(Record):
    step: I16
    unit: I16
    target: I32
    amount: I32


class Decision(Record):
    """What is being asked. `target` and `amount` carry whatever the answer will need."""

    question: I8
    side: I8
    unit: I16
    target: I32
    amount: I32
    count: I32  # of legal choices; 0 while nothing is asked


class Event(Record):
    kind: I16
    unit: I16
    round: I16
    values: Annotated[Array[I32], 5]


class State(Record):
    dice: Dice
    bot_seed: I64
    round_seed: I64  # unless it is 0, each round's dice come from it, so that clones which differ meet the same luck
    decisions: I32  # how many have been answered
    round: I16
    max_rounds: I16
    assist: bool
    split: Split
    over: bool
    cause: I8
    side_count: I8
    unit_count: I16
    first_units: Annotated[Array[I16], MAX_SIDES + 1]  # units are stored side by side
    standings: Annotated[Array[I32], MAX_SIDES]  # at the end, the higher one has beaten the lower
    decision: Decision
    choices: Span[I32]
    task_count: I32
    agenda: Span[Task]
    event_count: I32
    log: Span[Event]  # empty unless the battle is recorded


@rule
def finish(battle: State, cause: int) -> None:
    """End the battle with the standings as they are."""
    battle.over, battle.cause = True, cause


@rule
def begin_round(battle: State) -> bool:
    """Count a new round, unless our own cap ends the battle, as a draw."""
    if battle.round == battle.max_rounds:
        finish(battle, ROUND_CAP)
        return False
    battle.round += 1
    if battle.round_seed != 0:
        seed_dice(battle.dice, battle.round_seed, Stream.DICE, battle.round)
    return True


@rule
def is_truncated(battle: State) -> bool:
    return battle.over and battle.cause == ROUND_CAP


@rule
def return_of(battle: State, side: int) -> float:
    """+1 for beating every other side and -1 for losing to all. The sides' returns sum to zero."""
    lead = 0
    for other in range(battle.side_count):
        margin = battle.standings[side] - battle.standings[other]
        lead += min(max(margin, -1), 1)
    return lead / (battle.side_count - 1)


@rule
def seed_bot_dice(battle: State, dice: Dice) -> None:
    """Dice for whoever makes this decision. Nothing is stored, so no bot can alter a battle."""
    seed_dice(dice, battle.bot_seed, Stream.BOTS, battle.decisions)
