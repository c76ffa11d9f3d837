"""Rate each legal action in the light of the situation, and say what the position is worth.

`training/network.py` is the same network in torch, for learning.
"""

from mechgym.agents.policies.layers import (
    Inputs,
    Layer,
    activate,
    add_inputs,
    exponential,
    only_output,
    outputs_from,
    rectified,
    set_inputs,
)
from mechgym.agents.policies.reading import (
    Role,
    Sight,
    Table,
    add_share,
    clear,
    read_row,
    read_situation,
    role_of,
    share_in_role,
    table_of,
    unit_start,
)
from mechgym.core.compiler import F32, I32, Link, Record, Span, entry, rule
from mechgym.core.compiler.blocks import BLOCK, load_block, plus, store_block, sum_of, times
from mechgym.core.compiler.links import follow
from mechgym.core.slots import Order, Slot
from mechgym.core.state import State

# An action whose logit is this far below the best has no chance at all, which spares the learner most rows.
OUT_OF_THE_RUNNING = 7.0


class Rating(Record):
    action: I32
    logit: float
    chance: float


class Mind(Record):
    """A network, and all that one thread needs to play it in one scenario."""

    observe: Link
    score: Link
    slots: Span[Slot]  # one of its own, for those two
    sight: Sight

    unit: Layer
    situation: Layer
    summary: Layer
    outlook: Layer
    rows: Span[Layer]  # by table
    hunch: Layer
    value: Layer
    embeddings: Span[F32]  # by the scenario's options

    inputs: Inputs
    seen: Span[F32]  # the situation, and then the encoded friends and enemies
    hidden: Span[F32]
    gist: Span[F32]  # what the summary layer gives
    lens: Span[F32]  # what the outlook layer gives: the bias of each row's hidden layer, then the weights of its logit
    row: Span[F32]
    expected: Span[F32]  # the row of each table that it expects to pick

    count: I32
    ratings: Span[Rating]
    best: I32
    potential: float
    worth: float


@rule
def _encode_units(mind: Mind) -> None:
    sight, width = mind.sight, mind.unit.width
    units = sight.shelves[Table.UNITS]
    for role in range(Role.FRIEND, Role.ENEMY + 1):
        at, share = len(mind.seen) - (Role.ENEMY + 1 - role) * width, share_in_role(sight, role)
        for unit in range(units.rows):
            if role_of(sight, unit) == role:
                set_inputs(mind.inputs, sight.values, unit_start(sight, unit), units.features)
                activate(mind.unit, mind.inputs, mind.hidden)
                add_share(mind.seen, at, mind.hidden, 0, width, share)


@rule
def _take_in_situation(mind: Mind) -> None:
    read_situation(mind.sight, mind.seen)
    if mind.unit.width > 0:
        _encode_units(mind)
    set_inputs(mind.inputs, mind.seen, 0, len(mind.seen))
    activate(mind.situation, mind.inputs, mind.hidden)
    set_inputs(mind.inputs, mind.hidden, 0, mind.situation.width)
    activate(mind.summary, mind.inputs, mind.gist)
    set_inputs(mind.inputs, mind.gist, 0, len(mind.gist))
    for first in range(0, mind.outlook.width, BLOCK):
        store_block(mind.lens, first, outputs_from(mind.outlook, mind.inputs, first))


@rule
def _logit_of(mind: Mind, action: int) -> float:
    table = table_of(mind.sight, action)
    layer, shelf, logit = mind.rows[table], mind.sight.shelves[table], 0.0
    read_row(mind.sight, action, mind.row)
    set_inputs(mind.inputs, mind.row, 0, shelf.length)
    for first in range(0, layer.width, BLOCK):
        hidden = plus(outputs_from(layer, mind.inputs, first), load_block(mind.lens, first))
        if table == Table.OPTIONS:
            hidden = plus(hidden, load_block(mind.embeddings, (action - shelf.first_action) * layer.width + first))
        logit += sum_of(times(rectified(hidden), load_block(mind.lens, layer.width + first)))
    return logit


@rule
def rate_actions(mind: Mind) -> None:
    """Those that are legal in the observation. Of equals, the first is the best."""
    _take_in_situation(mind)
    mind.count = mind.best = 0
    for action in range(len(mind.sight.mask)):
        if mind.sight.mask[action] != 0:
            rating = mind.ratings[mind.count]
            rating.action, rating.logit = action, _logit_of(mind, action)
            mind.best = mind.count if rating.logit > mind.ratings[mind.best].logit else mind.best
            mind.count += 1


@rule
def _give_chances(mind: Mind) -> None:
    highest, total = mind.ratings[mind.best].logit, 0.0
    for index in range(mind.count):
        lag = highest - mind.ratings[index].logit
        mind.ratings[index].chance = (
            1.0 if index == mind.best else exponential(-lag) if lag < OUT_OF_THE_RUNNING else 0.0
        )
        total += mind.ratings[index].chance
    for index in range(mind.count):
        mind.ratings[index].chance /= total


@rule
def _expect_row(mind: Mind) -> None:
    clear(mind.expected, 0, len(mind.expected))
    for index in range(mind.count):
        rating, at = mind.ratings[index], 0
        if rating.chance > 0.0:
            table = table_of(mind.sight, rating.action)
            for earlier in range(table):
                at += mind.sight.shelves[earlier].length
            read_row(mind.sight, rating.action, mind.row)
            add_share(mind.expected, at, mind.row, 0, mind.sight.shelves[table].length, rating.chance)


@rule
def weigh_up(battle: State, mind: Mind) -> None:
    """Each action's chance, and the position's worth, which depends on what the policy will do there."""
    follow(mind.observe)
    follow(mind.score)
    rate_actions(mind)
    _give_chances(mind)
    _expect_row(mind)
    set_inputs(mind.inputs, mind.gist, 0, len(mind.gist))
    add_inputs(mind.inputs, len(mind.gist), mind.expected, 0, len(mind.expected))
    activate(mind.hunch, mind.inputs, mind.hidden)
    mind.potential = mind.slots[0].potentials[battle.decision.side]
    mind.worth = mind.potential + only_output(mind.value, mind.hidden)


@entry("playing a policy")
def play_best(battles: Span[State], slots: Span[Slot], mind: Mind) -> None:
    """The one battle that the mind's links see."""
    follow(mind.observe)
    rate_actions(mind)
    slots[0].action, slots[0].order = mind.ratings[mind.best].action, Order.PLAY


@entry("a policy's judgement")
def judge(battles: Span[State], mind: Mind) -> None:
    weigh_up(battles[0], mind)


@entry("a policy's choice")
def best_in_sight(mind: Mind) -> int:
    """For an observation that has been put there."""
    rate_actions(mind)
    return mind.ratings[mind.best].action
