"""The few ways into compiled code, written once for all games. One battle is a batch of one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from mechgym.core.agenda import pop
from mechgym.core.compiler import I32, Entry, Record, Span, entry, rule, rule_for
from mechgym.core.decisions import NO_CHOICE, WAIT, Actions, action_of, choice_of, default_choice, is_offered
from mechgym.core.dice import Dice, Stream, draw_seed, seed_dice
from mechgym.core.events import log_is_filling
from mechgym.core.slots import (
    ACTION_ORDERS,
    CALLER,
    SEATING_ORDERS,
    STARTING_ORDERS,
    Order,
    Pool,
    Slot,
    note_position,
    seat_players,
)
from mechgym.core.state import NO_SIDE, State, Task, is_truncated, return_of
from mechgym.core.view import View, open_view

S = TypeVar("S", bound=State)
U = TypeVar("U", bound=Record)
W = TypeVar("W", bound=Record)

FAULT = -1  # an opponent played illegally


@dataclass(frozen=True)
class Rules(Generic[S, U, W]):
    """What a game gives the engine: three kinds of record, and the rules that it calls."""

    state: type[S]
    stock: type[U]  # what set-ups are drawn from: read-only, one for a scenario
    scratch: type[W]  # working memory that holds nothing between steps: one for a thread
    set_up: Callable[[S, U, W, Dice], None]  # complete a blank battle, and push its first task
    perform: Callable[[S, W, Task], None]
    answer: Callable[[S, W, int], None]  # apply a legal choice to the decision that was open
    observe: Callable[[S, View], None]
    potential: Callable[[S, int, int], float]  # by the potential's enum value, and the side


class Shaping(Record):
    gamma: float
    weights: Span[float]  # by the potential's enum value


@rule
def seed_chance(battle: State, seed: int, variant: int) -> None:
    """Set all that is left to chance once a battle is set up: its dice, and its bots'."""
    seed_dice(battle.dice, seed, Stream.BOTS, variant)
    battle.bot_seed = draw_seed(battle.dice)
    seed_dice(battle.dice, seed, Stream.DICE, variant)


@rule
def _accepted_choice(battle: State, slot: Slot, actions: Actions) -> int:
    """What to play for the slot's action, or NO_CHOICE. An illegal action is flagged."""
    choice = choice_of(actions, battle, slot.action)
    legal = choice == WAIT if battle.over else is_offered(battle, choice)
    if slot.awaited == CALLER:
        slot.illegal = not legal
        slot.seat = battle.decision.side if slot.viewer == NO_SIDE else slot.viewer
    else:
        slot.faulty = not legal
    if battle.over or slot.order == Order.VET:
        return NO_CHOICE
    if legal:
        return choice
    return default_choice(battle) if slot.order == Order.PLAY_OR_DEFAULT else NO_CHOICE


def _advance_entry(title: str, rules: Rules[S, U, W]) -> Entry[..., int]:
    set_up, perform, answer = rules.set_up, rules.perform, rules.answer
    records = {"S": rules.state, "U": rules.stock, "W": rules.scratch}

    @rule_for(**records)
    def start(battle: S, slot: Slot, stock: U, scratch: W) -> None:
        dice = Dice()
        seed_dice(dice, slot.seed, Stream.SET_UP, slot.split)
        seed_chance(battle, slot.seed, slot.split)
        battle.split = slot.split
        set_up(battle, stock, scratch, dice)
        slot.fresh, slot.illegal, slot.faulty = True, False, False

    @rule_for(**records)
    def play(battle: S, scratch: W, choice: int) -> None:
        battle.decision.count = 0
        answer(battle, scratch, choice)

    @rule_for(**records)
    def run_to_decision(battle: S, scratch: W) -> None:
        task = Task()
        while battle.decision.count <= 1 and not (battle.over or log_is_filling(battle)):
            if battle.decision.count == 1:
                play(battle, scratch, default_choice(battle))
            else:
                pop(battle, task)
                perform(battle, scratch, task)

    @entry(f"{title}'s rules", **records)
    def advance(
        battles: Span[S], slots: Span[Slot], blank: S, stock: U, scratch: W, actions: Actions, pool: Pool
    ) -> int:
        """Carry out every slot's order. Returns how many battles then wait for an opponent, or FAULT."""
        waiting, faults = 0, 0
        for index in range(len(battles)):
            battle, slot = battles[index], slots[index]
            if slot.order in ACTION_ORDERS:
                choice = _accepted_choice(battle, slot, actions)
                if choice != NO_CHOICE:
                    battle.decisions += 1
                    play(battle, scratch, choice)
            elif slot.order in SEATING_ORDERS:
                seat_players(slot, blank.side_count, pool)
            if slot.order in STARTING_ORDERS:
                battles[index] = blank
                start(battle, slot, stock, scratch)
            if slot.order != Order.NONE:
                run_to_decision(battle, scratch)
                slot.order = Order.RESUME if log_is_filling(battle) else Order.NONE
                note_position(slot, battle)
            waiting += slot.awaited != CALLER
            faults += slot.faulty
        return FAULT if faults else waiting

    return advance


def _observe_entry(title: str, rules: Rules[S, U, W]) -> Entry[..., None]:
    write = rules.observe

    @entry(f"{title}'s observations", S=rules.state)
    def observe(battles: Span[S], slots: Span[Slot], picks: Span[I32], view: View, first_row: int) -> None:
        for row in range(len(picks)):
            battle, slot = battles[picks[row]], slots[picks[row]]
            side = battle.decision.side if slot.viewer == NO_SIDE else slot.viewer
            open_view(view, battle, first_row + row, side, slot.idle)
            write(battle, view)

    return observe


def _score_entry(title: str, rules: Rules[S, U, W]) -> Entry[..., None]:
    potential = rules.potential

    @rule_for(S=rules.state)
    def shaped_potential(battle: S, shaping: Shaping, side: int) -> float:
        """Zero once the rules have ended a battle: anything else would change the best policy."""
        total = 0.0
        for which in range(len(shaping.weights)):
            if shaping.weights[which] != 0.0 and (is_truncated(battle) or not battle.over):
                total += shaping.weights[which] * potential(battle, which, side)
        return total

    @entry(f"{title}'s rewards", S=rules.state)
    def score(battles: Span[S], slots: Span[Slot], shaping: Shaping) -> None:
        """Work out each side's reward since the last scoring."""
        for index in range(len(battles)):
            battle, slot = battles[index], slots[index]
            # A battle that is over before the caller's first decision ends on its first step.
            has_ended = battle.over and not slot.fresh
            slot.truncated = has_ended and is_truncated(battle)
            slot.terminated = has_ended and not slot.truncated
            slot.cause, slot.rounds = battle.cause, battle.round
            for side in range(battle.side_count):
                now = shaped_potential(battle, shaping, side)
                slot.returns[side] = return_of(battle, side) if slot.terminated else 0.0
                shaped = 0.0 if slot.fresh else shaping.gamma * now - slot.potentials[side]
                slot.rewards[side], slot.potentials[side] = slot.returns[side] + shaped, now
            slot.reward, slot.fresh = slot.rewards[slot.seat], False

    return score


class Engine:
    """A game's entries. Each compiles when it is first called."""

    def __init__(self, title: str, rules: Rules[Any, Any, Any]) -> None:
        self.advance = _advance_entry(title, rules)
        self.observe = _observe_entry(title, rules)
        self.score = _score_entry(title, rules)


def bot_entry(title: str, state: type[S], weights: type[U], choose: Callable[[S, U], int]) -> Entry[..., None]:
    """A bot's own way in, so that editing a bot does not recompile its game."""

    @entry(title, S=state, U=weights)
    def reply(battles: Span[S], slots: Span[Slot], player: int, actions: Actions, weights: U) -> None:
        for index in range(len(battles)):
            battle, slot = battles[index], slots[index]
            if slot.awaited == player:
                slot.action = action_of(actions, battle, WAIT if battle.over else choose(battle, weights))
                slot.order = Order.PLAY

    return reply
