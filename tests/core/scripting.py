"""Script the dice of any game's battle, answer its decisions, and read what happened."""

from mechgym.core import dice
from mechgym.core.agenda import push
from mechgym.core.slots import Order


def script(battle, *rolls):
    """Fix the next dice. A number is one die, and a list is several."""
    dice.script(battle.state.dice, [face for roll in rolls for face in (roll if isinstance(roll, list) else [roll])])


def dice_left(battle):
    return battle.state.dice.scripted


def play(battle, *picks):
    """Answer decisions in turn: a hex by its label, a unit by its number, an option by its name."""
    for pick in picks:
        kind = "unit" if isinstance(pick, int) else "hex" if pick.isdigit() else "option"
        battle.step(battle.encode(kind, pick))


def offered(battle):
    """What is legal now, in the terms of `play`."""
    return {battle.decode(action).value for action in battle.legal_actions()}


def question(battle):
    return battle.scenario.game.vocabulary.questions.at(battle.state.decision.question).key


def play_defaults_until(battle, wanted):
    """Stand still and hold fire until this question is asked."""
    while question(battle) != wanted:
        assert not battle.over, f"the battle ended before asking {wanted}"
        battle.step(battle.default_action())


def resume_with(battle, *task):
    """Drop the open decision, and play on from this task."""
    battle.state.decision.count = 0
    push(battle.state, *task)
    battle.batch.slot_span[0].order = Order.RESUME
    battle.batch.advance()


def happened(battle, kind, unit=None):
    """The values of each event of one kind."""
    return [event.values for event in battle.events() if event.kind == kind and unit in (None, event.unit)]
