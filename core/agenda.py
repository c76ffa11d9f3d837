"""Turn flow as a stack of tasks, so that a battle can pause at any decision, be cloned, and resume.

A step either finishes, pushes follow-ups, or asks one decision. The task pushed last runs first.
"""

from mechgym.core.compiler import rule
from mechgym.core.state import NO_UNIT, State, Task


@rule
def push(battle: State, step: int, unit: int = NO_UNIT, target: int = 0, amount: int = 0) -> None:
    assert battle.task_count < len(battle.agenda), "the agenda is full"
    task = battle.agenda[battle.task_count]
    task.step, task.unit, task.target, task.amount = step, unit, target, amount
    battle.task_count += 1


@rule
def pop(battle: State, task: Task) -> None:
    assert battle.task_count > 0, "the battle is not over, yet has nothing left to do"
    battle.task_count -= 1
    top = battle.agenda[battle.task_count]
    task.step, task.unit, task.target, task.amount = top.step, top.unit, top.target, top.amount
