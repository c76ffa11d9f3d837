"""Checks, saves and contests."""

from mechgym.core.compiler import rule
from mechgym.core.dice import Dice, d6, roll_die
from mechgym.core.events import reckon
from mechgym.core.lancer.conditions import clear, is_stunned
from mechgym.core.lancer.events import Event, Term, tell_of
from mechgym.core.lancer.sheet import Throw
from mechgym.core.lancer.state import Battlefield, Body, has, is_character
from mechgym.core.lancer.terms import CHECK_TARGET, Condition, Skill, Stat

FAILED = -99  # as the total of a roll that fails by itself
_BOLSTERING = 2


@rule
def roll_throw(dice: Dice, throw: Throw) -> int:
    total = throw.flat
    for _ in range(throw.count):
        total += roll_die(dice, throw.faces)
    return total


@rule
def _roll_accuracy(dice: Dice, accuracy: int) -> int:
    """Difficulty is negative accuracy. Of several d6, only the highest counts."""
    highest = 0
    for _ in range(abs(accuracy)):
        highest = max(highest, d6(dice))
    return highest if accuracy > 0 else -highest


@rule
def roll_d20(dice: Dice, bonus: int, accuracy: int) -> int:
    return roll_die(dice, 20) + bonus + _roll_accuracy(dice, accuracy)


@rule
def roll_aloud(battle: Battlefield, bonus: int, accuracy: int) -> int:
    """The same roll, with its arithmetic in the log."""
    total = reckon(battle, Term.D20, roll_die(battle.dice, 20)) + reckon(battle, Term.BONUS, bonus)
    term = Term.ACCURACY if accuracy > 0 else Term.DIFFICULTY
    return total + reckon(battle, term, _roll_accuracy(battle.dice, accuracy), abs(accuracy))


@rule
def fails_outright(body: Body, skill: int) -> bool:
    return not is_character(body) or (is_stunned(body) and skill <= Skill.AGILITY)


@rule
def skill_accuracy(body: Body, skill: int) -> int:
    bolstering = _BOLSTERING * has(body, Condition.BOLSTERED)
    return body.stats[Stat.HULL_ACCURACY + skill] + bolstering - has(body, Condition.IMPAIRED)


@rule
def _roll_skill(battle: Battlefield, unit: int, skill: int) -> int:
    body = battle.bodies[unit]
    if fails_outright(body, skill):
        return FAILED
    total = roll_d20(battle.dice, body.stats[skill], skill_accuracy(body, skill))
    clear(battle, unit, Condition.BOLSTERED)
    return total


@rule
def passes(battle: Battlefield, unit: int, skill: int, needed: int = CHECK_TARGET) -> bool:
    """A check, or with a save target, a save."""
    total = _roll_skill(battle, unit, skill)
    tell_of(battle, Event.CHECKED, unit, skill, total, needed)
    return total >= needed


@rule
def wins_contest(battle: Battlefield, unit: int, skill: int, other: int, others_skill: int) -> bool:
    """Whoever starts a contest wins a tie."""
    total = _roll_skill(battle, unit, skill)
    against = _roll_skill(battle, other, others_skill)
    tell_of(battle, Event.CONTESTED, unit, other, total, against)
    return total >= against and total != FAILED
