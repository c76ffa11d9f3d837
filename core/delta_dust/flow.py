"""Which rule carries out each step, and each answer."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit
from mechgym.core.delta_dust.attacks import land_hit, sacrifice
from mechgym.core.delta_dust.declaration import (
    declare_action,
    declare_focus,
    declare_move,
    declare_pace,
    declare_target,
    offer_pace,
)
from mechgym.core.delta_dust.detection import search
from mechgym.core.delta_dust.execution import act, execute, offer_order
from mechgym.core.delta_dust.hangars import launch
from mechgym.core.delta_dust.initiative import roll_positioning
from mechgym.core.delta_dust.motion import change_altitude, make_move, next_altitude
from mechgym.core.delta_dust.questions import FIRST_COMPONENT, FIRST_PACE, Option, Question
from mechgym.core.delta_dust.state import Battlefield, Scratch
from mechgym.core.delta_dust.terms import NONE, Step
from mechgym.core.delta_dust.turns import begin_battle, begin_turn, end_cycle, next_declaration, next_execution
from mechgym.core.state import Task


@rule
def perform(battle: Battlefield, scratch: Scratch, task: Task) -> None:
    match task.step:
        case Step.BEGIN_BATTLE:
            begin_battle(battle)
        case Step.BEGIN_TURN:
            begin_turn(battle)
        case Step.SEARCH:
            search(battle)
        case Step.ALTITUDE:
            next_altitude(battle, task.unit)
        case Step.POSITION:
            roll_positioning(battle)
        case Step.NEXT_DECLARATION:
            next_declaration(battle)
        case Step.NEXT_EXECUTION:
            next_execution(battle)
        case Step.EXECUTE:
            offer_order(battle, battle.units[task.unit])
        case Step.MOVE:
            make_move(battle, battle.units[task.unit])
        case Step.ACT:
            act(battle, battle.units[task.unit])
        case Step.HIT:
            land_hit(battle, battle.units[task.unit], task.target)
        case Step.END_CYCLE:
            end_cycle(battle)


@rule
def answer(battle: Battlefield, scratch: Scratch, choice: int) -> None:
    unit = battle.units[battle.decision.unit]
    match battle.decision.question:
        case Question.ALTITUDE:
            change_altitude(battle, unit, choice)
        case Question.MOVE:
            declare_move(battle, unit, chosen_hex(choice))
        case Question.ACTION:
            declare_action(battle, unit, choice)
        case Question.TARGET:
            declare_target(battle, unit, chosen_unit(choice))
        case Question.PART:
            unit.orders.part = NONE if choice == Option.DECLINE else choice - FIRST_COMPONENT
            offer_pace(battle, unit)
        case Question.PACE:
            declare_pace(battle, unit, 1 + choice - FIRST_PACE)
        case Question.FOCUS:
            declare_focus(battle, unit, choice)
        case Question.ORDER:
            execute(battle, unit, choice)
        case Question.LAUNCH if choice != Option.DECLINE:
            launch(battle, unit, battle.units[chosen_unit(choice)], battle.decision.target)
        case Question.SACRIFICE if choice != Option.DECLINE:
            sacrifice(battle, unit, choice - FIRST_COMPONENT)
