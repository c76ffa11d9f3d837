"""Tests, and the Mettle points that may be spent on one between its roll and its outcome."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.dice import d6
from mechgym.core.events import emit
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.pools import FAILED, past_the_cap, roll_pool
from mechgym.core.untitled_mech.questions import Option, Question
from mechgym.core.untitled_mech.state import MAX_DICE, Battlefield, Trial, is_active
from mechgym.core.untitled_mech.terms import Purpose, Step

REROLL_COST = 2
_POOR_FACE = 3


@rule
def result_of_trial(trial: Trial) -> int:
    total = trial.bonus + past_the_cap(trial.pool)
    for die in range(min(trial.pool, MAX_DICE)):
        total += trial.faces[die]
    return total if trial.pool > 0 else FAILED


@rule
def margin_of(trial: Trial) -> int:
    """Degrees of success, or if it is negative, of failure."""
    return result_of_trial(trial) - trial.needed if trial.pool > 0 else FAILED


@rule
def begin_trial(
    battle: Battlefield, purpose: Purpose, unit: int, target: int, pool: int, bonus: int, needed: int
) -> None:
    """In an opposed test, `needed` is what the other side has rolled. So a tie goes to whoever began it."""
    battle.trial = Trial()
    trial = battle.trial
    trial.purpose, trial.unit, trial.target, trial.pool = purpose, unit, target, pool
    trial.bonus, trial.needed = bonus - battle.mechs[unit].choking, needed
    for die in range(min(pool, MAX_DICE)):
        trial.faces[die] = d6(battle.dice)
    push(battle, Step.OUTCOME, unit)
    push(battle, Step.METTLE, unit)


@rule
def roll_at_once(battle: Battlefield, purpose: Purpose, unit: int, pool: int, needed: int) -> int:
    """A test that is no action, and takes no Mettle points. Returns its margin."""
    total = roll_pool(battle.dice, pool) - battle.mechs[unit].choking
    emit(battle, Event.TESTED, unit, purpose, total, needed)
    return total - needed


@rule
def poor_dice(trial: Trial) -> tuple[int, int]:
    """How many a reroll would pick up, and their sum."""
    count, total = 0, 0
    for die in range(min(trial.pool, MAX_DICE)):
        if trial.faces[die] <= _POOR_FACE:
            count, total = count + 1, total + trial.faces[die]
    return count, total


@rule
def offer_mettle(battle: Battlefield, unit: int) -> None:
    """Under `assist`, only where adding Mettle would turn a failure into a success."""
    trial, mech = battle.trial, battle.mechs[unit]
    pilot = mech.sheet.pilot
    if trial.pool < 1 or not is_active(mech) or (battle.assist and not -pilot.mettle <= margin_of(trial) < 0):
        return
    ask(battle, Question.METTLE, mech.side, unit)
    offer(battle, Option.DECLINE)
    if pilot.points > 0 and not trial.has_added:
        offer(battle, Option.ADD_METTLE)
    if pilot.points >= REROLL_COST and not trial.has_rerolled and poor_dice(trial)[0] > 0:
        offer(battle, Option.REROLL)


@rule
def spend_mettle(battle: Battlefield, unit: int, option: int) -> None:
    trial, pilot = battle.trial, battle.mechs[unit].sheet.pilot
    emit(battle, Event.SPENT_METTLE, unit, option)
    if option == Option.ADD_METTLE:
        pilot.points, trial.bonus, trial.has_added = pilot.points - 1, trial.bonus + pilot.mettle, True
    else:
        pilot.points, trial.has_rerolled = pilot.points - REROLL_COST, True
        for die in range(min(trial.pool, MAX_DICE)):
            if trial.faces[die] <= _POOR_FACE:
                trial.faces[die] = d6(battle.dice)
    push(battle, Step.METTLE, unit)
