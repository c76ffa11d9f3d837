"""What every game that hides something needs, to draw it anew for `determinize`."""

from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, Split, Stream, seed_dice
from mechgym.core.state import State, Task

_VARIANT = len(Split)  # of the set-up dice, with which no battle starts


@rule
def seed_redrawing(dice: Dice, seed: int) -> None:
    seed_dice(dice, seed, Stream.SET_UP, _VARIANT)


@rule
def wipe_past_decisions(battle: State) -> None:
    """Old choices and tasks would show where their units stood."""
    for position in range(battle.decision.count * (not battle.over), len(battle.choices)):
        battle.choices[position] = 0
    for position in range(battle.task_count, len(battle.agenda)):
        battle.agenda[position] = Task()
