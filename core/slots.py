"""Beside each battle of a batch is a slot: what Python asks of it, and who is playing it."""

import enum
from typing import Annotated

from mechgym.core.compiler import I8, I16, I32, I64, Array, Record, Span, rule
from mechgym.core.dice import Dice, Split, Stream, below, draw_seed, seed_dice
from mechgym.core.state import MAX_SIDES, NO_SIDE, State

CALLER = -1  # a side's player is this, or an index into the pool of opponents


class Order(enum.IntEnum):
    NONE = 0
    PLAY = 1  # the slot's action, if it is legal
    PLAY_OR_DEFAULT = 2
    VET = 3  # only say whether the action is legal
    RESUME = 4
    START = 5  # a battle from the slot's seed, with the players that it names
    DEAL = 6  # the same, with a seat and an opponent drawn from the seed
    DEAL_NEXT = 7  # the same, from the seed that follows the slot's
    SWAP_OPPONENT = 8


ACTION_ORDERS = (Order.PLAY, Order.PLAY_OR_DEFAULT, Order.VET)
SEATING_ORDERS = (Order.DEAL, Order.DEAL_NEXT, Order.SWAP_OPPONENT)
STARTING_ORDERS = (Order.START, Order.DEAL, Order.DEAL_NEXT)


class Slot(Record):
    order: Order
    action: I64
    seed: I64
    split: Split
    wanted_seat: I8  # or NO_SIDE, to draw one
    players: Annotated[Array[I16], MAX_SIDES]
    horizon: I16  # unless it is 0, the round from which the seat's decisions go back to the caller

    seat: I8  # the side that the caller plays, or of several, played last
    to_move: I8
    awaited: I16  # the player who must answer
    viewer: I8  # the side that is shown when the battle is observed, or NO_SIDE for the one to move
    idle: bool  # show it as though the decision were someone else's
    illegal: bool  # the caller's last action was
    faulty: bool  # an opponent's was

    fresh: bool  # not scored since it started
    terminated: bool  # these are as of the last scoring
    truncated: bool
    cause: I8
    rounds: I16
    reward: float  # the seat's
    returns: Annotated[Array[float], MAX_SIDES]
    rewards: Annotated[Array[float], MAX_SIDES]
    potentials: Annotated[Array[float], MAX_SIDES]


class Pool(Record):
    """Each opponent's share of battles, as running totals. With no opponents, the caller plays all sides."""

    shares: Span[I32]


@rule
def following_seed(seed: int) -> int:
    dice = Dice()
    seed_dice(dice, seed, Stream.NEXT_SEED, 0)
    return draw_seed(dice)


@rule
def _draw_opponent(dice: Dice, pool: Pool) -> int:
    if len(pool.shares) == 0:
        return CALLER
    drawn, opponent = below(dice, pool.shares[len(pool.shares) - 1]), 0
    while drawn >= pool.shares[opponent]:
        opponent += 1
    return opponent


@rule
def seat_players(slot: Slot, side_count: int, pool: Pool) -> None:
    """One opponent is drawn for all the other sides, so that a result is against one agent."""
    if slot.order == Order.DEAL_NEXT:
        slot.seed = following_seed(slot.seed)
    dice = Dice()
    seed_dice(dice, slot.seed, Stream.SEATS, 0)
    drawn_seat = below(dice, side_count)
    opponent = _draw_opponent(dice, pool)
    if slot.order != Order.SWAP_OPPONENT:
        slot.seat = drawn_seat if slot.wanted_seat == NO_SIDE else slot.wanted_seat
    for side in range(side_count):
        is_callers = slot.players[side] == CALLER if slot.order == Order.SWAP_OPPONENT else side == slot.seat
        slot.players[side] = CALLER if is_callers else opponent


@rule
def note_position(slot: Slot, battle: State) -> None:
    slot.to_move = battle.decision.side
    is_far_enough = 0 < slot.horizon <= battle.round and slot.to_move == slot.seat
    slot.awaited = CALLER if battle.over or is_far_enough else slot.players[slot.to_move]
    opponent_moved_last = battle.over and slot.players[slot.to_move] != CALLER
    slot.viewer = slot.seat if opponent_moved_last else NO_SIDE
