"""Every decision picks a hex, a unit or an option.

Rules and bots speak of *choices*, which mean the same in every scenario and to every side. Users
speak of *actions*: hexes, then unit rows with the decider's own first, then the scenario's options.
"""

from typing import Annotated

from mechgym.core.compiler import I16, I32, Array, Record, rule
from mechgym.core.state import NO_UNIT, State

MAX_OPTIONS = 256
MAX_UNITS = 120
WAIT = 0  # the first member of every game's enum of options
NO_CHOICE = -1

_FIRST_UNIT = MAX_OPTIONS
_FIRST_HEX = _FIRST_UNIT + MAX_UNITS


@rule
def unit_choice(unit: int) -> int:
    return _FIRST_UNIT + unit


@rule
def hex_choice(hex: int) -> int:
    return _FIRST_HEX + hex


@rule
def is_option(choice: int) -> bool:
    """An option's choice is its own enum value."""
    return choice < _FIRST_UNIT


@rule
def is_hex(choice: int) -> bool:
    return choice >= _FIRST_HEX


@rule
def chosen_unit(choice: int) -> int:
    return choice - _FIRST_UNIT


@rule
def chosen_hex(choice: int) -> int:
    return choice - _FIRST_HEX


@rule
def ask(battle: State, question: int, side: int, unit: int = NO_UNIT, target: int = 0, amount: int = 0) -> None:
    """Open a decision. Its choices are offered next, and the first of them is its default."""
    decision = battle.decision
    decision.question, decision.side, decision.count = question, side, 0
    decision.unit, decision.target, decision.amount = unit, target, amount


@rule
def offer(battle: State, choice: int) -> None:
    battle.choices[battle.decision.count] = choice
    battle.decision.count += 1


@rule
def settle_on(battle: State, choice: int) -> None:
    """Make the open decision for its player, as `assist` does: the engine plays an only choice."""
    battle.choices[0], battle.decision.count = choice, 1


@rule
def default_choice(battle: State) -> int:
    return battle.choices[0]


@rule
def is_offered(battle: State, choice: int) -> bool:
    for position in range(battle.decision.count):
        if battle.choices[position] == choice:
            return True
    return False


class Actions(Record):
    """How one scenario numbers its actions."""

    hex_count: I32
    unit_count: I16
    option_count: I16
    option_in_row: Annotated[Array[I16], MAX_OPTIONS]
    row_of_option: Annotated[Array[I16], MAX_OPTIONS]


@rule
def row_of_unit(battle: State, side: int, unit: int) -> int:
    row = unit - battle.first_units[side]
    return row + battle.unit_count if row < 0 else row


@rule
def action_of(actions: Actions, battle: State, choice: int) -> int:
    if is_hex(choice):
        return chosen_hex(choice)
    if is_option(choice):
        return actions.hex_count + actions.unit_count + actions.row_of_option[choice]
    return actions.hex_count + row_of_unit(battle, battle.decision.side, chosen_unit(choice))


@rule
def choice_of(actions: Actions, battle: State, action: int) -> int:
    row = action - actions.hex_count
    if action < 0 or row >= actions.unit_count + actions.option_count:
        return NO_CHOICE
    if row < 0:
        return hex_choice(action)
    if row < actions.unit_count:
        return unit_choice((row + battle.first_units[battle.decision.side]) % battle.unit_count)
    return actions.option_in_row[row - actions.unit_count]
