"""Answer any question, with the choice of the highest value."""

import math

from mechgym.agents.untitled_mech.acting import (
    Footing,
    footing_of,
    value_of_action,
    value_of_step,
)
from mechgym.agents.untitled_mech.weights import Weights
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_unit, default_choice, is_hex
from mechgym.core.untitled_mech.defense import should_intercept
from mechgym.core.untitled_mech.foresight.batteries import Risk
from mechgym.core.untitled_mech.foresight.outlook import (
    Outlook,
    is_a_move,
    no_prospect,
    survey,
)
from mechgym.core.untitled_mech.foresight.worth import Worth, needs_outlook, worth_of
from mechgym.core.untitled_mech.menu import halves_left
from mechgym.core.untitled_mech.potentials import strength_of
from mechgym.core.untitled_mech.questions import FIRST_CREW, FIRST_WEAPON, Option, Question
from mechgym.core.untitled_mech.state import Battlefield
from mechgym.core.untitled_mech.trials import REROLL_COST
from mechgym.core.untitled_mech.weapons import shots_in


@rule
def _value_of_answer(battle: Battlefield, weights: Weights, worth: Worth, choice: int) -> float:
    question = battle.decision.question
    match question:
        case Question.METTLE | Question.REDIRECT if choice != Option.DECLINE:
            return (
                worth.dealt
                + weights.grit * worth.averted
                - weights.thrift * (REROLL_COST if choice == Option.REROLL else 1)
            )
        case Question.TARGET if not is_hex(choice):
            return worth.dealt * (1.0 + weights.focus * (1.0 - strength_of(battle.mechs[chosen_unit(choice)])))
        case Question.RESUME:
            return 1.0 * (choice == Option.CONFIRM)
        case Question.INTERCEPT:
            return 1.0 * ((choice == Option.CONFIRM) == should_intercept(battle, battle.decision.unit))
        case Question.CREW:
            return -1.0 * abs(choice - FIRST_CREW - 1)
        case Question.GEAR:
            return -1.0 * shots_in(battle.mechs[battle.decision.unit].sheet.weapons[choice - FIRST_WEAPON])
    return worth.dealt + worth.averted


@rule
def _value_of(battle: Battlefield, weights: Weights, outlook: Outlook, footing: Footing, choice: int) -> float:
    question = battle.decision.question
    if is_a_move(question, choice):
        halves = halves_left(battle.mechs[outlook.unit].turn) - (question == Question.ACTION)
        return value_of_step(battle, weights, outlook, footing, choice, halves * (question != Question.SLIP))
    if question == Question.ACTION:
        return value_of_action(battle, weights, outlook, footing, choice)
    return _value_of_answer(battle, weights, worth_of(battle, outlook, footing.here, choice), choice)


@rule
def choose(battle: Battlefield, weights: Weights) -> int:
    decision, outlook, best, most = battle.decision, Outlook(), default_choice(battle), -math.inf
    footing = Footing(no_prospect(), Risk(0.0, 0.0), 0.0)
    if needs_outlook(decision.question):
        survey(battle, outlook, decision.unit)
        if outlook.count == 0:
            return best
        footing = footing_of(battle, weights, outlook)
    for position in range(decision.count):
        value = _value_of(battle, weights, outlook, footing, battle.choices[position])
        if value > most:
            best, most = battle.choices[position], value
    return best
