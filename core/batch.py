"""Battles of one scenario, stored row by row and moved on together."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mechgym.core.compiler import allocate, bytes_of, dtype_of, record_at, span_over
from mechgym.core.dice import Split
from mechgym.core.errors import one_of
from mechgym.core.logs import DEFAULT_ACTION, action_entry, start_entry
from mechgym.core.scenario import Scenario
from mechgym.core.slots import CALLER, STARTING_ORDERS, Order, Pool, Slot
from mechgym.core.state import NO_SIDE, Event

_SHARE_TOTAL = 2**30


def split_named(name: object) -> Split:
    return Split[one_of("split", name, [split.name.lower() for split in Split]).upper()]


def pool_of(weights: Sequence[float]) -> Pool:
    pool = allocate(Pool, {"shares": len(weights)})
    if weights:
        pool.shares.as_array()[:] = np.round(np.cumsum(weights) / sum(weights) * _SHARE_TOTAL)
    return pool


NO_OPPONENTS = pool_of([])


class Batch:
    """Set an order in each slot, then `advance`.

    `logs` holds each battle's events so far, and is None unless the batch is recorded.
    """

    def __init__(
        self,
        scenario: Scenario[Any],
        states: NDArray[np.uint8],
        logs: list[list[bytes]] | None = None,
        slots: NDArray[np.void] | None = None,
    ) -> None:
        self.scenario, self.states, self.logs = scenario, states, logs
        self.slots = self._new_slots(len(states)) if slots is None else slots
        self.battle_span = span_over(scenario.game.rules.state, states)
        self.slot_span = span_over(Slot, self.slots)
        self.version = 0  # counts calls that may have changed a battle
        self._advance = scenario.game.engine.advance

    @classmethod
    def empty(cls, scenario: Scenario[Any], count: int, split: Split, record: bool = False) -> "Batch":
        size = len(bytes_of(scenario.recording_blank() if record else scenario.blank))
        batch = cls(scenario, np.zeros((count, size), np.uint8), [[] for _ in range(count)] if record else None)
        batch.slots["split"] = split
        return batch

    @staticmethod
    def _new_slots(count: int) -> NDArray[np.void]:
        slots = np.zeros(count, dtype_of(Slot))
        slots["players"] = slots["awaited"] = CALLER
        slots["wanted_seat"] = slots["viewer"] = NO_SIDE
        return slots

    @functools.cached_property
    def _blank(self) -> Any:
        return self.scenario.blank if self.logs is None else self.scenario.recording_blank()

    def __len__(self) -> int:
        return len(self.states)

    def state(self, index: int) -> Any:
        return record_at(self.scenario.game.rules.state, self.states[index])

    def advance(self, pool: Pool = NO_OPPONENTS) -> int:
        """Carry out the orders. Returns how many battles then wait for an opponent, or FAULT."""
        self.version += 1
        return self._carry_out(pool) if self.logs is None else self._carry_out_and_log(pool, self.logs)

    def _carry_out(self, pool: Pool) -> int:
        scenario = self.scenario
        return self._advance(
            self.battle_span, self.slot_span, self._blank, scenario.stock, scenario.scratch, scenario.actions, pool
        )

    def _carry_out_and_log(self, pool: Pool, logs: list[list[bytes]]) -> int:
        before = [
            (slot.order, slot.awaited, battle.decisions)
            for slot, battle in zip(self.slot_span, self.battle_span, strict=True)
        ]
        waiting = self._carry_out(pool)
        for slot, battle, log, (order, player, decisions) in zip(
            self.slot_span, self.battle_span, logs, before, strict=True
        ):
            if order in STARTING_ORDERS:
                log[:] = [start_entry(slot.seed, slot.split)]
            elif battle.decisions > decisions:
                log.append(action_entry(DEFAULT_ACTION if slot.illegal and player == CALLER else slot.action))
        while self._empty_logs(logs):
            waiting = self._carry_out(pool)
        return waiting

    def _empty_logs(self, logs: list[list[bytes]]) -> bool:
        """Move new events out of the states. Returns whether any battle has paused for this."""
        for battle, log in zip(self.battle_span, logs, strict=True):
            written = battle.log.as_array()[: battle.event_count].view(np.uint8)
            log.extend(row.tobytes() for row in written.reshape(-1, dtype_of(Event).itemsize))
            written[:], battle.event_count = 0, 0
        return bool((self.slots["order"] == Order.RESUME).any())

    def __reduce__(self) -> tuple[Any, ...]:
        return Batch, (self.scenario, self.states, self.logs, self.slots)
