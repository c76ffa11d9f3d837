"""Answer any question, with the choice of the highest value."""

import math

from mechgym.agents.delta_dust.weights import Weights
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit, default_choice
from mechgym.core.delta_dust.execution import is_attacking
from mechgym.core.delta_dust.foresight.outlook import Outlook, declared_harm, prospect_at, survey
from mechgym.core.delta_dust.foresight.worth import Worth, committed_against, worth_of, worth_of_plan
from mechgym.core.delta_dust.potentials import share_left
from mechgym.core.delta_dust.questions import FIRST_PACE, Option, Question
from mechgym.core.delta_dust.state import Battlefield, Unit, is_fielded, known
from mechgym.core.delta_dust.terms import Progress
from mechgym.core.hexes import distance

_MOST_PLANNED = 3  # actions


@rule
def _care(battle: Battlefield, weights: Weights) -> float:
    return 1.0 / (1.0 + weights.impatience * battle.round)


@rule
def _distance_to_friends(battle: Battlefield, unit: Unit, hex: int) -> float:
    """On average, to where they will be."""
    total, count = 0, 0
    for number in range(battle.first_units[unit.side], battle.first_units[unit.side + 1]):
        friend = battle.units[number]
        if number != unit.number and is_fielded(friend):
            there = friend.orders.destination if friend.progress == Progress.DECLARED else friend.hex
            total, count = total + distance(battle.grid, hex, there), count + 1
    return total / max(count, 1)


@rule
def _value_of_hex(battle: Battlefield, weights: Weights, outlook: Outlook, hex: int) -> float:
    there, care = prospect_at(battle, outlook, hex), _care(battle, weights)
    danger = weights.caution * there.taken + weights.wariness * there.exposure
    danger += weights.straying * _distance_to_friends(battle, battle.units[outlook.number], hex)
    return there.dealt + weights.foresight * there.later - care * danger - weights.closing / care * there.nearest


@rule
def _value(battle: Battlefield, weights: Weights, worth: Worth) -> float:
    return worth.dealt + weights.bracing * _care(battle, weights) * worth.averted


@rule
def _value_of_plan(battle: Battlefield, weights: Weights, outlook: Outlook, option: int, actions: int) -> float:
    value = _value(battle, weights, worth_of_plan(battle, outlook, option, actions))
    return value * weights.haste if actions > 1 else value


@rule
def _value_of_first_action(battle: Battlefield, weights: Weights, outlook: Outlook, option: int) -> float:
    best = weights.hurrying if option == Option.PUSH else 0.0
    for actions in range(1, 1 + (1 if option in (Option.PASS, Option.DOCK) else _MOST_PLANNED)):
        best = max(best, _value_of_plan(battle, weights, outlook, option, actions))
    return best


@rule
def _value_of_target(battle: Battlefield, weights: Weights, unit: Unit, other: Unit, harm: float) -> float:
    left, committed, threat = share_left(other), committed_against(battle, unit.side, other), 0.0
    if other.progress == Progress.DECLARED and is_attacking(other):
        victim = battle.units[other.orders.target]
        threat = declared_harm(battle, other, victim, victim.hex, 0)
    urgency = 1.0 + weights.focus * (1.0 - max(left - committed, 0.0)) + weights.preemption * threat
    return harm * urgency - weights.overkill * max(committed - left, 0.0)


@rule
def _value_of(battle: Battlefield, weights: Weights, outlook: Outlook, choice: int) -> float:
    unit = battle.units[outlook.number]
    match battle.decision.question:
        case Question.MOVE:
            return _value_of_hex(battle, weights, outlook, chosen_hex(choice))
        case Question.ACTION if battle.cycle == 0:
            return _value_of_first_action(battle, weights, outlook, choice)
        case Question.PACE:
            return _value_of_plan(battle, weights, outlook, unit.orders.option, 1 + choice - FIRST_PACE)
        case Question.TARGET:
            other = known(battle, unit.side, chosen_unit(choice))
            return _value_of_target(battle, weights, unit, other, worth_of(battle, outlook, choice).dealt)
        case Question.ALTITUDE if Option.DIVE_TO_ATTACK <= choice <= Option.DIVE_FOR_SPEED:
            return _value(battle, weights, worth_of(battle, outlook, choice)) - weights.altitude
        case Question.ALTITUDE if choice == Option.CLIMB:
            return _value(battle, weights, worth_of(battle, outlook, choice)) - weights.level_flight
    return _value(battle, weights, worth_of(battle, outlook, choice))


@rule
def choose(battle: Battlefield, weights: Weights) -> int:
    outlook, best, most = Outlook(), default_choice(battle), -math.inf
    survey(battle, outlook, battle.units[battle.decision.unit])
    for place in range(battle.decision.count):
        value = _value_of(battle, weights, outlook, battle.choices[place])
        if value > most:
            best, most = battle.choices[place], value
    return best
