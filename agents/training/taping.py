"""The learner at play: it draws each action by its chance, and writes down all that it will learn from."""

from mechgym.agents.policies.judging import Mind, weigh_up
from mechgym.agents.policies.reading import Role, Table, read_row, role_of, table_of, unit_start
from mechgym.core.compiler import F32, I32, I64, Link, Record, Span, entry, rule
from mechgym.core.compiler.links import follow
from mechgym.core.dice import Dice, below
from mechgym.core.slots import Order, Slot
from mechgym.core.state import State, seed_bot_dice

_DRAWS = 2**30


class Moment(Record):
    """One decision."""

    seed: I64  # of its battle
    action: I32  # to learn from: the teacher's, or else the one that it played
    chance: F32
    potential: F32
    worth: F32


class Reel(Record):
    """Rows of one length. `count` goes on when it is full, so that the room that was needed is known."""

    count: I32
    length: I32
    owners: Span[I32]  # the moment that each belongs to
    labels: Span[I32]  # its action, or a unit's role
    values: Span[F32]


class Tape(Record):
    teacher: Link  # if it is compiled
    has_teacher: bool  # who has left an action in the slot
    obedience: float  # the chance of playing the teacher's action
    moments: Span[Moment]
    situations: Reel
    expectations: Reel
    others: Reel  # its friends and enemies, if it encodes them
    tables: Span[Reel]


@rule
def _write(reel: Reel, owner: int, label: int, values: Span[F32], start: int) -> None:
    if reel.count < len(reel.owners):
        reel.owners[reel.count], reel.labels[reel.count], at = owner, label, reel.count * reel.length
        for index in range(reel.length):
            reel.values[at + index] = values[start + index]
    reel.count += 1


@rule
def _write_decision(mind: Mind, tape: Tape, seed: int, action: int) -> None:
    number, sight, moment = tape.situations.count, mind.sight, Moment()
    moment.seed, moment.action, moment.potential, moment.worth = seed, action, mind.potential, mind.worth
    _write(tape.situations, number, 0, mind.seen, 0)
    _write(tape.expectations, number, 0, mind.expected, 0)
    for unit in range(sight.shelves[Table.UNITS].rows if mind.unit.width > 0 else 0):
        if role_of(sight, unit) >= Role.FRIEND:
            _write(tape.others, number, role_of(sight, unit), sight.values, unit_start(sight, unit))
    for index in range(mind.count):
        rating = mind.ratings[index]
        moment.chance = rating.chance if rating.action == action else moment.chance
        if rating.chance > 0.0 or rating.action == action:
            read_row(sight, rating.action, mind.row)
            _write(tape.tables[table_of(sight, rating.action)], number, rating.action, mind.row, 0)
    if number < len(tape.moments):
        tape.moments[number] = moment


@rule
def _drawn(mind: Mind, dice: Dice) -> int:
    left = below(dice, _DRAWS) / _DRAWS
    for index in range(mind.count):
        left -= mind.ratings[index].chance
        if left < 0.0:
            return mind.ratings[index].action
    return mind.ratings[mind.best].action


@entry("the learner")
def play_and_tape(battles: Span[State], slots: Span[Slot], mind: Mind, tape: Tape) -> None:
    """The one battle that the mind's links see."""
    battle, slot, dice = battles[0], slots[0], Dice()
    if tape.teacher.address != 0:
        follow(tape.teacher)
    seed_bot_dice(battle, dice)
    weigh_up(battle, mind)
    own = _drawn(mind, dice)
    _write_decision(mind, tape, slot.seed, slot.action if tape.has_teacher else own)
    obeys = tape.has_teacher and below(dice, _DRAWS) < tape.obedience * _DRAWS
    slot.action, slot.order = slot.action if obeys else own, Order.PLAY
