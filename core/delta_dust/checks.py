"""The four kinds of check, on 2D10, and the attributes that go into them."""

from typing import NamedTuple

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.sheet import Character
from mechgym.core.delta_dust.terms import Attribute, Difficulty
from mechgym.core.dice import Dice, roll_die

LEAST_ROLL, MOST_ROLL = 2, 20
_MULTIPLIERS = (3, 2, 1, 2)  # by difficulty


class Check(NamedTuple):
    fixed: int
    is_trained: bool
    is_severe: bool


@rule
def two_d10(dice: Dice) -> int:
    return roll_die(dice, 10) + roll_die(dice, 10)


@rule
def chance_of_roll(roll: int) -> float:
    return (10 - abs(roll - 11)) / 100


@rule
def adrenaline_steps(character: Character) -> int:
    return character.adrenaline // character.temper


@rule
def toughness_of(character: Character) -> int:
    return character.attributes[Attribute.PHYSIQUE]


@rule
def adrenaline_bonus(character: Character, attribute: int) -> int:
    """It is situational, so no check multiplies it."""
    return adrenaline_steps(character) * (1 if attribute < Attribute.CLARITY else -1)


@rule
def effective(character: Character, attribute: int) -> int:
    return character.attributes[attribute] + adrenaline_bonus(character, attribute)


@rule
def skill_check(character: Character, difficulty: int, attribute: int, skill: int, bonus: int) -> Check:
    rank = character.skills[skill]
    fixed = effective(character, attribute) + _MULTIPLIERS[difficulty] * rank + bonus
    return Check(fixed, rank > 0, difficulty == Difficulty.SEVERE)


@rule
def attribute_check(character: Character, difficulty: int, attribute: int, bonus: int) -> Check:
    fixed = _MULTIPLIERS[difficulty] * character.attributes[attribute] + adrenaline_bonus(character, attribute) + bonus
    return Check(fixed, True, difficulty == Difficulty.SEVERE)


@rule
def total_of(check: Check, roll: int) -> int:
    total = check.fixed + (roll if check.is_trained else roll // 2)
    return total // 2 if check.is_severe else total


@rule
def roll_check(dice: Dice, check: Check) -> int:
    return total_of(check, two_d10(dice))


@rule
def chance_to_pass(check: Check, target: int) -> float:
    chance = 0.0
    for roll in range(LEAST_ROLL, MOST_ROLL + 1):
        chance += chance_of_roll(roll) * (total_of(check, roll) >= target)
    return chance


@rule
def chance_of_at_least(roll: int) -> float:
    return chance_to_pass(Check(0, True, False), roll)


@rule
def action_penalty(actions: int, cycle: int) -> int:
    """For one of a turn's actions, counted from 0."""
    return 2 * actions + 2 * cycle if actions > 1 else 0
