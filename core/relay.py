"""Play each battle of a batch as far as it goes before turning to the next, in one call of machine code a thread.

From Python, every part of a step is a call over the whole batch, and threads would queue for the GIL between them.
A relay needs every player to be compiled, and the batch not to be recorded. Either way gives the same battles.
"""

import functools
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np

from mechgym.core.batch import Batch
from mechgym.core.compiler import I32, I64, Mode, Record, Span, allocate, current_mode, dtype_of, entry, rule, span_over
from mechgym.core.compiler.links import Link, Queue, Window, follow, open_window, take_next
from mechgym.core.engine import FAULT, Shaping
from mechgym.core.observer import Frame, Observer, picks_of
from mechgym.core.players import Player, let_players_answer
from mechgym.core.slots import Pool, Slot

MAX_THREADS = 256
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
def _play(course: _Course, slots: Span[Slot], index: int, observes: bool) -> bool:
    """One battle. Says whether every player has played legally."""
    course.battle.offset = course.first_battle + index * course.battle.stride
    course.slot.offset = course.first_slot + index * course.slot.stride
    waiting = follow(course.advance)
    while waiting > 0:
        follow(course.replies[slots[index].awaited])
        waiting = follow(course.advance)
    if course.score.address != 0:
        follow(course.score)
    if observes:
        course.observe.arguments[_ROW_ARGUMENT] = index
        follow(course.observe)
    return waiting != FAULT


@entry("the relay")
def run_course(course: _Course, slots: Span[Slot], picks: Span[I32], observes: bool) -> int:
    """Returns the number of faults."""
    faults = 0
    for index in picks:
        faults += not _play(course, slots, index, observes)
    return faults


@entry("the relay for threads")
def share_course(course: _Course, slots: Span[Slot], queues: Span[Queue], own: int, observes: bool) -> int:
    """A thread begins with its own battles, and then helps with the others', since some take far longer."""
    faults = 0
    for offset in range(len(queues)):
        queue = queues[(own + offset) % len(queues)]
        index = take_next(queue)
        while index < queue.end:
            faults += not _play(course, slots, index, observes)
            index = take_next(queue)
    return faults


class _Runner:
    """What one thread needs of its own."""

    def __init__(self, batch: Batch, players: int, is_observed: bool) -> None:
        scenario = batch.scenario
        self.course, self.observer = (
            allocate(_Course, {"replies": players}),
            Observer(scenario) if is_observed else None,
        )
        self.course.first_battle = open_window(self.course.battle, batch.battle_span)
        self.course.first_slot = open_window(self.course.slot, batch.slot_span)
        self.linked_for: tuple[Mode, Record] | None = None
        self.kept: list[object] = []  # for the players' links


class Relay:
    """It holds addresses, and so is made anew for a copy of its batch. With `shaping`, it scores and can observe."""

    def __init__(
        self, batch: Batch, players: Sequence[Player], pool: Pool, shaping: Shaping | None = None, threads: int = 1
    ) -> None:
        self._batch, self._players, self._pool, self._shaping = batch, players, pool, shaping
        self._everyone = picks_of(np.arange(len(batch)))
        self._may_be_native = batch.logs is None and all(player.is_compiled for player in players)
        count = threads if self._may_be_native else 1
        self._runners = [_Runner(batch, len(players), shaping is not None) for _ in range(count)]
        self._queues, self._bounds = np.zeros(count, dtype_of(Queue)), np.linspace(0, len(batch), count + 1).astype(int)
        self._queues["end"], self._queue_span = self._bounds[1:], span_over(Queue, self._queues)

    def run(self, frame: Frame | None = None, picks: Span[int] | None = None) -> None:
        """Carry out the slots' orders, and let the players answer until each battle is over or needs the caller.

        Then score the battles, and observe each in its own row of the frame. With `picks`, the others must have no
        order, and already be in the frame.
        """
        if self._may_be_native and current_mode() is not Mode.INTERPRETED:
            self._batch.version += 1
            if picks is None and len(self._runners) > 1:
                faults = self._share_out(frame)
            else:
                course = self._ready(self._runners[0], self._batch.scenario.scratch, frame)
                faults = run_course(
                    course, self._batch.slot_span, self._everyone if picks is None else picks, frame is not None
                )
            if not faults:
                return
        self._run_in_passes(frame)  # after a fault, this says what it was

    def _share_out(self, frame: Frame | None) -> int:
        slots, queues, observes = self._batch.slot_span, self._queue_span, frame is not None
        scratches = self._batch.scenario.scratch, *self._spare_scratches
        first, *others = (self._ready(*each, frame) for each in zip(self._runners, scratches, strict=True))
        self._queues["next"] = self._bounds[:-1]
        helpers = [
            _workers().submit(share_course, course, slots, queues, own, observes)
            for own, course in enumerate(others, 1)
        ]
        try:
            faults = share_course(first, slots, queues, 0, observes)
        finally:
            wait(helpers)
        return faults + sum(helper.result() for helper in helpers)

    @functools.cached_property
    def _spare_scratches(self) -> list[Record]:
        return [self._batch.scenario.new_scratch() for _ in self._runners[1:]]

    def _ready(self, runner: _Runner, scratch: Record, frame: Frame | None) -> _Course:
        if (wanted := (current_mode(), scratch)) != runner.linked_for:
            self._link(runner, scratch)
            runner.linked_for = wanted
        if frame is not None and runner.observer is not None:
            runner.observer.turn_to(frame)
        return runner.course

    def _link(self, runner: _Runner, scratch: Record) -> None:
        course, scenario = runner.course, self._batch.scenario
        engine, windows = scenario.game.engine, (course.battle, course.slot)
        fixed = scenario.blank, scenario.stock, scratch, scenario.actions, self._pool
        engine.advance.link(course.advance, *windows, *fixed)
        if runner.observer is not None:
            engine.score.link(course.score, *windows, self._shaping)
            engine.observe.link(course.observe, *windows, _ONLY_BATTLE, runner.observer.view, 0)
        runner.kept = [
            player.link(course.replies[index], scenario, windows, index) for index, player in enumerate(self._players)
        ]

    def _run_in_passes(self, frame: Frame | None) -> None:
        batch, observer = self._batch, self._runners[0].observer
        let_players_answer(batch, self._players, batch.advance(self._pool))
        if observer is not None:
            batch.scenario.game.engine.score(batch.battle_span, batch.slot_span, self._shaping)
            if frame is not None:
                observer.write(batch, self._everyone, frame)


@functools.cache
def _workers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(MAX_THREADS, "mechgym")


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_workers.cache_clear)  # threads do not survive a fork
