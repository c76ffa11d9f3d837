"""What a recorded battle's log holds beside its events: how it was started, and the actions that were played."""

import enum
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from mechgym.core.compiler import dtype_of
from mechgym.core.dice import Split
from mechgym.core.events import TERM
from mechgym.core.state import Event

DEFAULT_ACTION = -1  # that was played in place of an illegal one

_WORD_BITS, _WORDS_A_SEED = 21, 3


class Entry(enum.IntEnum):
    """Kinds that are no game's events."""

    ACTION = TERM - 1
    START = TERM - 2


class Moves(NamedTuple):
    seed: int
    split: Split
    actions: list[int]


def _entry(kind: Entry, *values: int) -> bytes:
    entry = np.zeros(1, dtype_of(Event))
    entry["kind"], entry["values"][0, : len(values)] = kind, values
    return entry.tobytes()


def start_entry(seed: int, split: int) -> bytes:
    return _entry(Entry.START, split, *((seed >> _WORD_BITS * word) % 2**_WORD_BITS for word in range(_WORDS_A_SEED)))


def action_entry(action: int) -> bytes:
    return _entry(Entry.ACTION, action)


def moves_in(log: Iterable[bytes]) -> Moves | None:
    entries = np.frombuffer(b"".join(log), dtype_of(Event))
    if not len(entries) or entries["kind"][0] != Entry.START:
        return None
    split, *words = entries["values"][0, : 1 + _WORDS_A_SEED].tolist()
    seed = sum(value << _WORD_BITS * word for word, value in enumerate(words))
    return Moves(seed, Split(split), entries["values"][entries["kind"] == Entry.ACTION, 0].tolist())
