"""Play each battle of a batch as far as it goes before turning to the next, in one call of machine code.

From Python, every part of a step is a call over the whole batch, and finds each battle gone from the processor's cache.
A relay needs every player to be compiled, and the batch not to be recorded. Either way gives the same battles.
"""

from collections.abc import Sequence
from typing import Any

from mechgym.core.batch import Batch
from mechgym.core.compiler import (
    I32,
    I64,
    Link,
    Mode,
    Record,
    Span,
    Window,
    allocate,
    current_mode,
    entry,
    follow,
    rule,
)
from mechgym.core.compiler.records import address_of
from mechgym.core.engine import FAULT, Shaping
from mechgym.core.observer import Frame, Observer, picks_of
from mechgym.core.players import Player, let_players_answer
from mechgym.core.slots import Pool, Slot

_ROW_ARGUMENT = 4  # of the entry that observes
_ONLY_BATTLE = picks_of([0])


class _Course(Record):
    """Each link sees only the battle and the slot in the two windows. One with no address is left out."""

    battle: Window
    slot: Window
    first_battle: I64  # the windows' offsets for the batch's first row
    first_slot: I64
    advance: Link
    score: Link
    observe: Link
    replies: Span[Link]  # by player


@rule
def _settle(course: _Course, slot: Slot) -> int:
    waiting = follow(course.advance)
    while waiting > 0:
        follow(course.replies[slot.awaited])
        waiting = follow(course.advance)
    return waiting


@entry("the relay")
def run_course(course: _Course, slots: Span[Slot], picks: Span[I32], first_row: int) -> int:
    """Returns how many battles have ended, or FAULT. With a negative `first_row`, none is observed."""
    ended = 0
    for index in picks:
        course.battle.offset = course.first_battle + index * course.battle.stride
        course.slot.offset = course.first_slot + index * course.slot.stride
        if _settle(course, slots[index]) == FAULT:
            return FAULT
        if course.score.address != 0:
            ended += follow(course.score)
        if first_row >= 0:
            course.observe.arguments[_ROW_ARGUMENT] = first_row + index
            follow(course.observe)
    return ended


def _open_window(window: Window, items: Span[Any]) -> int:
    window.count, window.stride = 1, items.stride
    return int(address_of(items) + items.offset - address_of(window))


class Relay:
    """One thread uses it at a time. It holds addresses, and so is made anew for a copy of its batch."""

    def __init__(
        self,
        batch: Batch,
        players: Sequence[Player],
        pool: Pool,
        shaping: Shaping | None = None,
        observer: Observer | None = None,
    ) -> None:
        self._batch, self._players, self._pool, self._shaping, self._observer = batch, players, pool, shaping, observer
        self._everyone = picks_of(range(len(batch)))
        self._may_be_native = batch.logs is None and all(player.is_compiled for player in players)
        self._course = allocate(_Course, {"replies": len(players)})
        self._linked_for: tuple[Mode, Record] | None = None

    def _link(self, scratch: Record) -> None:
        batch, course, scenario = self._batch, self._course, self._batch.scenario
        engine, windows = scenario.game.engine, (course.battle, course.slot)
        course.first_battle = _open_window(course.battle, batch.battle_span)
        course.first_slot = _open_window(course.slot, batch.slot_span)
        engine.advance.link(
            course.advance, *windows, scenario.blank, scenario.stock, scratch, scenario.actions, self._pool
        )
        if self._shaping is not None:
            engine.score.link(course.score, *windows, self._shaping)
        if self._observer is not None:
            engine.observe.link(course.observe, *windows, _ONLY_BATTLE, self._observer.view, 0)
        for index, player in enumerate(self._players):
            player.link(course.replies[index], scenario, windows, index)

    def run(self, frame: Frame | None = None, first_row: int = 0, picks: Span[int] | None = None) -> int:
        """Carry out the slots' orders, and let the players answer until each battle is over or needs the caller.

        Then score the battles, and observe each in its own row of the frame. Returns how many have ended. With `picks`,
        the others must have no order, and already be in the frame.
        """
        batch, mode = self._batch, current_mode()
        if not self._may_be_native or mode is Mode.INTERPRETED:
            return self._run_in_passes(frame, first_row)
        if (wanted := (mode, batch.scenario.scratch)) != self._linked_for:
            self._link(wanted[1])
            self._linked_for = wanted
        if frame is not None and self._observer is not None:
            self._observer.turn_to(frame)
        batch.version += 1
        ended = run_course(self._course, batch.slot_span, picks or self._everyone, -1 if frame is None else first_row)
        return self._run_in_passes(frame, first_row) if ended == FAULT else ended  # which says what went wrong

    def _run_in_passes(self, frame: Frame | None, first_row: int) -> int:
        batch, ended = self._batch, 0
        let_players_answer(batch, self._players, batch.advance(self._pool))
        if self._shaping is not None:
            ended = batch.scenario.game.engine.score(batch.battle_span, batch.slot_span, self._shaping)
        if frame is not None and self._observer is not None:
            self._observer.write(batch, self._everyone, frame, first_row)
        return ended
